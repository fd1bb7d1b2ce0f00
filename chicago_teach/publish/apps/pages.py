"""Writing the notebooks that Voilà runs. They are made afresh, and never committed."""

import json
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from nbformat import NotebookNode, v4

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.publish.apps.catalogue import FOLDER, GAMES, find_page, lessons_with_apps
from chicago_teach.publish.layout import JUPYTERLAB, PYTHON
from chicago_teach.publish.notebooks import (
    METADATA,
    as_bytes,
    calls_on,
    for_students,
    link_to,
    tags,
)

TEMPLATE = "chicago-teach"
MARK = "chicago_teach_app"
SET_UP = """\
import os

from chicago_teach.apps import live

# Progress is kept beside the notebooks, so the app and JupyterLab share it.
os.chdir("../notebooks")"""


def write_pages(course: Course) -> None:
    """Put every app's page in a folder beside the course's `notebooks`."""
    pages = {find_page(course, name): game_notebook(name) for name in GAMES}
    for entry in lessons_with_apps(course):
        pages[find_page(course, lesson=entry.slug)] = lesson_notebook(course, entry)
    folder = course.root / FOLDER
    for name in pages:
        if (folder / name).exists() and not _is_generated(folder / name):
            raise InputError(f"{folder / name} is in the way of an app's page. Move or rename it.")
    folder.mkdir(exist_ok=True)
    for name, notebook in pages.items():
        write_whole(folder / name, as_bytes(notebook))


def game_notebook(name: str) -> NotebookNode:
    """A title, the game, and below it any rules."""
    title, sheet, link = GAMES[name], RULE_SHEETS.get(name), "\n\n[Rules](#Rules)"
    cells = [
        v4.new_markdown_cell(f"# {title}{link if sheet else ''}"),
        v4.new_code_cell(f"live.{name}_app()"),
    ]
    if sheet:
        cells += [
            v4.new_markdown_cell(f"## Rules\n\n[Back to the game](#{title.replace(' ', '-')})"),
            v4.new_code_cell(f"from chicago_teach import widgets\n\nwidgets.RuleBook({name!r})"),
            *[v4.new_code_cell("widgets.HandGuide()")] * sheet.uses_poker_hands,
        ]
    return _notebook(title, cells, layout="game")


def lesson_notebook(course: Course, entry: Entry) -> NotebookNode:
    """The part of a lesson that needs neither Python nor JupyterLab."""
    python_keys = {item.key for item in entry.content.items if item.needs_python}
    cells = [
        cell
        for cell in for_students(course, entry).cells
        if {PYTHON, JUPYTERLAB}.isdisjoint(tags(cell))
        and python_keys.isdisjoint(key for _, key in calls_on("lesson", cell))
    ]
    later = course.lessons[course.lessons.index(entry) + 1 :]
    # Its link was left out, and it has no app.
    if later and later[0].content.needs_python and not entry.is_markdown:
        cells += islice((link_to(each) for each in later if not each.content.needs_python), 1)
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = cell.source.replace("lesson.progress()", "live.CoreProgress(lesson)")
            cell.update(metadata={}, outputs=[], execution_count=None)
    return _notebook(entry.heading, cells, layout="lesson")


def _notebook(title: str, cells: Iterable[NotebookNode], layout: str) -> NotebookNode:
    notebook: NotebookNode = v4.new_notebook(
        cells=[v4.new_code_cell(SET_UP), *cells],
        metadata={
            "title": title,
            "kernelspec": METADATA["kernelspec"],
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
