"""Put the course inside the wheel, leaving out what JupyterLab and students add to a checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDERS = ("binder", "notebooks", "lessons", "docs")
CELL_LIST = ".chicago-teach-cells.json"


class CourseHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the course from the checkout.
        if self.target_name != "wheel" or version == "editable":
            return
        root = Path(self.root)
        build_data["force_include"][str(root / CELL_LIST)] = f"chicago_teach/materials/{CELL_LIST}"
        for folder in FOLDERS:
            for path in (root / folder).rglob("*"):
                name = path.relative_to(root)
                if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
                    packed = f"chicago_teach/materials/{name.as_posix()}"
                    build_data["force_include"][str(path)] = packed
