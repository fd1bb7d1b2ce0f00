"""Bringing a course's `notebooks` folder up to date with its lessons."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from chicago_teach.base.files.reading import decode
from chicago_teach.base.files.writing import write_whole
from chicago_teach.course.folders import (
    PLAN,
    SOLUTION,
    BrokenLesson,
    Course,
    Entry,
    materials,
    short_name,
)
from chicago_teach.publish import notebooks
from chicago_teach.publish.keys import Keyed, Keys, is_packaged, keys_of
from chicago_teach.publish.lab import cell_list
from chicago_teach.publish.notebooks import code_cells, locked, tags, without_views
from chicago_teach.publish.plans import plan_of
from chicago_teach.publish.running import run
from chicago_teach.publish.start_page import START_PAGE, list_lessons, listing

STAMP = "chicago_teach"
"""In a notebook's metadata: what was built, so that someone's work in it can be told apart."""
KEPT = ".kept-"


def build(course: Course) -> Iterator[str]:
    """Write what has changed, and say what was done. If a lesson is broken, nothing is written."""
    folder, wanted = course.root / "notebooks", published(course)
    solutions = {entry: solution(entry) for entry in course.own if entry.is_markdown}
    for path in _in_use(course):
        # Someone's Save As of a lesson has another name than its stamp, and is left alone.
        if path.name not in wanted and _built_as(notebooks.read(path)) == path.name:
            yield from _keep_any_work(path)
            path.unlink()
            yield f"Removed notebooks/{path.name}, which has no lesson now."
    for name, notebook in wanted.items():
        yield from _write_if_new(folder / name, notebook)
    for entry, notebook in solutions.items():
        yield from _write_if_new(entry.folder / SOLUTION, notebook)
        file, plan = entry.folder / PLAN, plan_of(entry)
        if plan != (decode(file.read_bytes()) if file.exists() else ""):
            write_whole(file, plan)
            yield f"Wrote the timings in {short_name(file)}."
    cells = listed_cells(course, wanted) | _teachers_cells(course)
    write_whole(course.root / cell_list.FILE, cell_list.as_bytes(cells))


def _write_if_new(path: Path, notebook: NotebookNode) -> Iterator[str]:
    stored = _stored(path)
    if stored is None or _summary(stored) != _summary(notebook):
        yield from _keep_any_work(path)
        write_whole(path, notebooks.as_bytes(notebook))
        yield f"Wrote {short_name(path)}."


def listed_cells(
    course: Course, made: Mapping[str, NotebookNode]
) -> dict[str, list[cell_list.Listed]]:
    """What may run by itself in the students' notebooks.

    Anyone's notebook may be lying in a teacher's folder, so only the lessons are listed there.
    The other pages have the package's list.
    """
    lessons = {course.notebook(entry).name for entry in course.lessons}
    return {
        f"notebooks/{name}": _listed(notebook)
        for name, notebook in made.items()
        if name in lessons or course.root == materials()
    }


def _teachers_cells(course: Course) -> dict[str, list[cell_list.Listed]]:
    paths = [entry.folder / SOLUTION for entry in course.own]
    if course.root == materials():
        paths += course.root.glob("lessons/*.ipynb")
    return {
        path.relative_to(course.root).as_posix(): _listed(notebooks.read(path))
        for path in paths
        if path.exists()
    }


def _listed(notebook: NotebookNode) -> list[cell_list.Listed]:
    return cell_list.listed(cell.source for cell in code_cells(notebook))


def published(course: Course) -> dict[str, NotebookNode]:
    """Every notebook that students get, by its file name. Lessons have nobody's work in them."""
    made = {course.notebook(entry).name: built(course, entry) for entry in course.lessons}
    for path in _in_use(course):
        if path.name not in made:
            notebook = without_views(notebooks.read(path))
            if not _built_as(notebook):
                made[path.name] = notebook
    if page := made.get(START_PAGE):
        list_lessons(page, course)
        page.metadata[STAMP] = {"list": _digest(_sources(listing(page)[:1]))}
    return made


def built(course: Course, entry: Entry, *, afresh: bool = False) -> NotebookNode:
    """The students' notebook, with its previews."""
    path, notebook = course.notebook(entry), notebooks.for_students(course, entry)
    _fill_in(notebook, entry, path, afresh)
    if not is_packaged(course, entry):  # The package can speak for its own.
        keys = {key: list(each) for key, each in keys_of(entry.content).items()}
        notebook.metadata[STAMP]["keys"] = keys
    return locked(notebook)


def solution(entry: Entry, *, afresh: bool = False) -> NotebookNode:
    """A lesson.md laid out for the teacher, and for nbval."""
    notebook = notebooks.for_teacher(entry)
    _fill_in(notebook, entry, entry.folder / SOLUTION, afresh)
    return notebook


def _fill_in(notebook: NotebookNode, entry: Entry, path: Path, afresh: bool) -> None:
    """It is run for its outputs only if its code or its lesson has changed since it was stored."""
    shown: list[object] = [[it.key, it.title, it.prompt, it.after] for it in entry.content.contents]
    if entry.is_markdown:  # A check's output quotes the solution, and a widget's its arguments.
        shown = [entry.number, *(sha256(data).hexdigest() for data in entry.files.values())]
    stored = None if afresh else _stored(path)
    if stored and _has_outputs_for(notebook, stored, _digest(shown)):
        for cell, earlier in zip(code_cells(notebook), code_cells(stored), strict=True):
            cell.update(outputs=earlier.outputs, execution_count=earlier.execution_count)
    else:
        run(notebook, path.parent, notebooks.written_in(entry))
    stamp = {"name": path.name, "items": _digest(shown), "cells": _digest(_sources(notebook.cells))}
    without_views(notebook).metadata[STAMP] = stamp


def keys_as_built(course: Course, entry: Entry) -> Keys | None:
    """From its notebook, even if its folder has been renumbered since."""
    ending = entry.file_stem.lstrip("0123456789")
    paths = (p for p in _in_use(course) if p.stem.lstrip("0123456789") == ending)
    for stored in filter(None, map(_stored, paths)):
        with suppress(AttributeError, KeyError, TypeError):
            return {key: Keyed(*each) for key, each in stored.metadata[STAMP]["keys"].items()}
    return None


def _has_outputs_for(notebook: NotebookNode, stored: NotebookNode, items: str) -> bool:
    return (
        stored.metadata.get(STAMP, {}).get("items") == items
        and _sources(code_cells(stored)) == _sources(code_cells(notebook))
        and all(cell.execution_count for cell in code_cells(stored))
    )


def _keep_any_work(path: Path) -> Iterator[str]:
    if path.exists() and not _is_as_built(path):
        names = (path.with_name(f"{path.stem}{KEPT}{number}.ipynb") for number in count(1))
        kept = next(name for name in names if not name.exists())
        write_whole(kept, path.read_bytes())
        yield f"{short_name(path)} had been changed. A copy is kept as {kept.name}."


def _is_as_built(path: Path) -> bool:
    """Running a notebook is not work in it: answers are kept elsewhere."""
    if (stored := _stored(path)) is None:
        return False
    stamp = stored.metadata.get(STAMP, {})
    if path.name == START_PAGE:  # Only its list is rewritten.
        return not listing(stored) or stamp.get("list") == _digest(_sources(listing(stored)))
    return bool(stamp.get("cells") == _digest(_sources(stored.cells)))


def _built_as(notebook: NotebookNode) -> str:
    """For a lesson's notebook, the name that it was written under."""
    return str(notebook.metadata.get(STAMP, {}).get("name", ""))


def _in_use(course: Course) -> list[Path]:
    found = sorted(course.root.glob("notebooks/[!.]*.ipynb"))
    return [path for path in found if KEPT not in path.name]


def _stored(path: Path) -> NotebookNode | None:
    try:
        return notebooks.read(path)
    except BrokenLesson:
        return None


def _summary(notebook: NotebookNode) -> object:
    cells = [(cell.source, tags(cell)) for cell in notebook.cells]
    has_run = all(cell.execution_count for cell in code_cells(notebook))
    return cells, has_run, notebook.metadata.get(STAMP)


def _sources(cells: list[NotebookNode]) -> list[str]:
    # Shift + Enter on the last cell adds an empty one.
    return [cell.source for cell in cells if cell.source]


def _digest(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:16]
