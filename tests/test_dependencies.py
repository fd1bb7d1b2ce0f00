"""pyproject.toml names what the package imports. `make lowest-check` tries its bounds."""

import ast
import json
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from chicago_teach.publish.site import pyodide
from chicago_teach.publish.site.building import LIBRARIES

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = [Requirement(line) for line in PROJECT["dependencies"]]
OPTIONAL = [Requirement(r) for extra in PROJECT["optional-dependencies"].values() for r in extra]


def sources():
    for path in (*ROOT.glob("chicago_teach/**/*.py"), *ROOT.glob("lessons/*/*.py")):
        yield path, path.read_text("utf-8")
    for path in ROOT.glob("notebooks/*.ipynb"):
        for cell in json.loads(path.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                yield path, "".join(cell["source"])


def imported_by(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def imports():
    """Each file, with each distribution that it imports. An extra may not be installed."""
    homes = packages_distributions()
    return {
        (path.relative_to(ROOT).as_posix(), canonicalize_name(homes.get(top, [top])[0]))
        for path, source in sources()
        for top in (module.partition(".")[0] for module in imported_by(source))
        if top not in sys.stdlib_module_names and top not in ("chicago_teach", "maths")
    }


def test_every_import_is_declared():
    declared = {each.name for each in REQUIRED + OPTIONAL}
    assert {(file, name) for file, name in imports() if name not in declared} == set()


def test_every_dependency_is_pinned_within_its_bounds():
    pins = map(Requirement, (ROOT / "binder/pins.txt").read_text().splitlines())
    pinned = [(pin.name, str(pin.specifier).removeprefix("==")) for pin in pins]
    for needed in REQUIRED:
        versions = [version for name, version in pinned if name == needed.name]
        assert versions and all(v in needed.specifier for v in versions), f"Run make pins: {needed}"


def test_the_site_has_all_that_a_browser_needs():
    in_browser = {
        each.name
        for each in REQUIRED
        if not each.marker or each.marker.evaluate({"sys_platform": "emscripten"})
    }
    loaded = {*LIBRARIES, *pyodide.KERNEL_PACKAGES, *pyodide.COURSE_PACKAGES, pyodide.PLOTTING}
    assert in_browser - loaded == {"pillow", "traitlets"}  # They come with matplotlib and IPython.
