"""Telling the extension which cells of a notebook it may run. The notebook is never read."""

import json
import re
from itertools import chain
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import url_path_join
from tornado.web import authenticated

from chicago_teach.course.folders import MATHS, PRACTICE, QUESTIONS, Course, materials
from chicago_teach.publish.lab import cell_list
from chicago_teach.publish.lab.cell_list import Listed

ROUTE = "chicago-teach/cells"
"""Followed by a notebook's path and `.json`. The static site has files at the same addresses."""
IMPORTABLE = (".py", ".pyw", ".pyc", ".pyd", ".so")
NEVER_IMPORTED = (MATHS, PRACTICE, QUESTIONS)


def editions(root: Path, path: str) -> list[list[Listed]]:
    """The forms in which this notebook was built: by the course that is served, and by us."""
    root, file = root.resolve(), (root / path).resolve()
    if not (file.is_relative_to(root) and file.is_file()):
        return []
    packaged = cell_list.read(materials())
    # Only the course that the server was started in vouches for itself. Any other folder could
    # have come from anyone, and its list with it.
    if served := Course.around(root):
        name = file.relative_to(served.root).as_posix()
        if found := [
            made[name] for made in (cell_list.read(served.root), packaged) if name in made
        ]:
            return found
    names = ("/".join(file.parts[-3:]), "/".join(file.parts[-2:]), f"notebooks/{file.name}")
    found = [packaged[name] for name in names if name in packaged][:1]
    return [] if not found or _brings_code(file.parent) else found


def _brings_code(folder: Path) -> bool:
    """Even our own cells would import a `numpy.py` beside them, or load a lesson from there."""
    near = chain(folder.glob("*"), folder.glob("[!.]*/*"))
    if any(file.suffix.lower() in IMPORTABLE and file.name not in NEVER_IMPORTED for file in near):
        return True
    course = Course.around(folder)
    return course is not None and not _questions(course) <= _questions(Course(materials()))


def _questions(course: Course) -> set[bytes]:
    return {data for entry in course.own for data in entry.files.values()}


class CellsHandler(APIHandler):
    def initialize(self, root: Path) -> None:
        self._root = root

    @authenticated
    def get(self, path: str) -> None:
        try:
            found = editions(self._root, path)
        except (OSError, ValueError):
            found = []
        self.finish(json.dumps(found))


def install(server: Any) -> None:
    route = url_path_join(re.escape(server.base_url), ROUTE, r"(.+)\.json")
    server.web_app.add_handlers(".*", [(route, CellsHandler, {"root": Path(server.root_dir)})])
