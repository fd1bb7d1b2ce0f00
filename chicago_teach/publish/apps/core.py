"""The part of a lesson that needs no Python, picked out of the student's notebook by rule."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from nbformat import NotebookNode

from chicago_teach.course.items import Content, Exercise, Item
from chicago_teach.publish.apps.catalogue import CORE_LESSONS, lesson_page

PYTHON_TAG = "python"
"""Leaves a cell out of the app, where the rules below would keep it."""

PYTHON_PART = "Code it"
SECTION_HEADING = re.compile(r"##? +(.*)")
START_ADVICE = re.compile(r"^\*\*To start:\*\*.*Run All.*$", re.MULTILINE)
NEXT_LESSON = re.compile(r"^\*\*Next:\*\* .*\((\w+\.ipynb)\).*$", re.MULTILINE)


def needs_python(item: Item) -> bool:
    return isinstance(item, Exercise) and (item.part == PYTHON_PART or item.kind == "function")


def core_cells(cells: Sequence[NotebookNode], content: Content) -> Iterator[tuple[str, str]]:
    """The type and the source of each cell that an app keeps."""
    python_keys = {item.key for item in content.items if needs_python(item)}
    for section in _sections(cells):
        if _heading(section[0]) == PYTHON_PART:
            continue
        kept = [
            cell
            for cell, following in zip_longest(section, section[1:])
            if not _is_python(cell, python_keys) and not _introduces_code(cell, following)
        ]
        had_code, has_code = (any(c.cell_type == "code" for c in some) for some in (section, kept))
        if had_code and not has_code:
            continue  # Its heading and its text would lead up to nothing.
        for cell in kept:
            is_text = cell.cell_type == "markdown"
            if source := _without_jupyterlab(cell.source) if is_text else cell.source:
                yield cell.cell_type, source


def _sections(cells: Sequence[NotebookNode]) -> list[list[NotebookNode]]:
    sections: list[list[NotebookNode]] = []
    for cell in cells:
        if not sections or _heading(cell):
            sections.append([])
        sections[-1].append(cell)
    return sections


def _heading(cell: NotebookNode) -> str:
    found = SECTION_HEADING.match(cell.source) if cell.cell_type == "markdown" else None
    return found[1].strip() if found else ""


def _is_visible_code(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and not cell.metadata.get("jupyter", {}).get("source_hidden")


def _is_python(cell: NotebookNode, python_keys: set[str]) -> bool:
    asked = re.findall(r"""lesson\.ask\(\s*["'](\w+)""", cell.source)
    return (
        PYTHON_TAG in cell.metadata.get("tags", [])
        or _is_visible_code(cell)
        or not python_keys.isdisjoint(asked)
    )


def _introduces_code(cell: NotebookNode, following: NotebookNode | None) -> bool:
    """Whether this is text, such as "run the cell again", about the visible code below it."""
    if cell.cell_type != "markdown" or _heading(cell) or following is None:
        return False
    return _is_visible_code(following) and bool(re.search(r"\bcell\b", cell.source))


def _without_jupyterlab(text: str) -> str:
    """An app has no Run menu, and can lead on only to another app."""
    pages = {lesson_page(entry) for entry in CORE_LESSONS}
    text = NEXT_LESSON.sub(lambda line: line[0] * (line[1] in pages), text)
    return START_ADVICE.sub("", text).strip()
