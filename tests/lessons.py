"""The package's own lessons."""

import ast
import json
import runpy

import pytest
from IPython.display import display

from chicago_teach.course.folders import MATHS, Course, materials

COURSE = Course(materials())
LESSONS = COURSE.lessons
EVERY_LESSON = pytest.mark.parametrize("entry", LESSONS, ids=lambda entry: entry.slug)


def defined_in(lesson, name):
    """Something that a lesson's questions work with."""
    return runpy.run_path(str(COURSE.find(lesson).folder / MATHS))[name]


def code_in(path):
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def shown_by(cells):
    """Runs a notebook's code with no kernel, and returns the value that each cell would show."""
    names = {"__name__": "__main__", "display": display}  # As IPython supplies.
    return [_run_cell(source, names) for source in cells]


def _run_cell(source, names):
    tree = ast.parse(source)
    if isinstance(tree.body[-1], ast.Expr):
        tree.body[-1] = ast.Assign([ast.Name("_", ast.Store())], tree.body[-1].value)
    names["_"] = None
    exec(compile(ast.fix_missing_locations(tree), "<cell>", "exec"), names)  # noqa: S102
    return names["_"]
