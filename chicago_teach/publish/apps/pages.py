"""Writing the notebooks that Voilà runs. They are made afresh, and never committed."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

import nbformat
from nbformat import NotebookNode, v4

from chicago_teach.base.inputs import InputError
from chicago_teach.course.syllabus import Entry
from chicago_teach.publish.apps.catalogue import CORE_LESSONS, FOLDER, GAMES, find_page, lesson_page
from chicago_teach.publish.apps.core import core_cells
from chicago_teach.publish.course_files import materials

TEMPLATE = "chicago-teach"
MARK = "chicago_teach_app"
NEW_CELL: dict[str, Callable[[str], NotebookNode]] = {
    "code": v4.new_code_cell,
    "markdown": v4.new_markdown_cell,
    "raw": v4.new_raw_cell,
}
SET_UP = """\
import os

from chicago_teach.apps import live

# Progress is kept beside the notebooks, so the app and JupyterLab share it.
os.chdir("../notebooks")"""


def write_pages(course: Path) -> None:
    """Put every app's page in a folder beside the course's `notebooks`."""
    pages = {find_page(name): game_notebook(name) for name in GAMES}
    pages |= {lesson_page(entry): lesson_notebook(entry) for entry in CORE_LESSONS}
    folder = course / FOLDER
    for name in pages:
        if (folder / name).exists() and not _is_generated(folder / name):
            raise InputError(f"{folder / name} is in the way of an app's page. Move or rename it.")
    folder.mkdir(exist_ok=True)
    for name, notebook in pages.items():
        nbformat.write(notebook, folder / name)


def game_notebook(name: str) -> NotebookNode:
    return _notebook(GAMES[name], [("code", f"live.{name}_app()")], layout="game")


def lesson_notebook(entry: Entry) -> NotebookNode:
    student = nbformat.read(materials() / "notebooks" / f"{entry.file_stem}.ipynb", as_version=4)
    cells = [
        (kind, source.replace("lesson.progress()", "live.CoreProgress(lesson)"))
        for kind, source in core_cells(student.cells, entry.content)
    ]
    return _notebook(f"Lesson {entry.number}: {entry.title}", cells, layout="lesson")


def _notebook(title: str, cells: Iterable[tuple[str, str]], layout: str) -> NotebookNode:
    notebook: NotebookNode = v4.new_notebook(
        cells=[NEW_CELL[kind](source) for kind, source in [("code", SET_UP), *cells]],
        metadata={
            "title": title,
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            # Named here, because on Binder the server's settings are not ours to choose.
            "voila": {"template": TEMPLATE},
            MARK: {"layout": layout},
        },
    )
    return notebook


def _is_generated(path: Path) -> bool:
    try:
        return MARK in json.loads(path.read_bytes())["metadata"]
    except (KeyError, TypeError, ValueError):
        return False
