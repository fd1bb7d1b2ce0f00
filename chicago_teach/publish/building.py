"""Bringing a course's `notebooks` folder up to date with its lessons."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from nbformat import NotebookNode

from chicago_teach.base.files.writing import write_whole
from chicago_teach.course.folders import SOLUTION, BrokenLesson, Course, Entry, materials
from chicago_teach.publish import notebooks
from chicago_teach.publish.keys import Keyed, Keys, is_packaged, keys_of
from chicago_teach.publish.lab import cell_list
from chicago_teach.publish.notebooks import code_cells, locked, tags, without_views
from chicago_teach.publish.running import run
from chicago_teach.publish.start_page import START_PAGE, list_lessons, listing

STAMP = "chicago_teach"
"""In a notebook's metadata: what was built, so that someone's work in it can be told apart."""
KEPT = ".kept-"


def build(course: Course) -> Iterator[str]:
    """Write what has changed, and say what was done. If a lesson is broken, nothing is written."""
    folder, wanted = course.root / "notebooks", published(course)
    cells = cell_list.as_bytes(listed_cells(course, wanted) | _teachers_cells(course))
    for path in _in_use(course):
        # Someone's Save As of a lesson has another name than its stamp, and is left alone.
        if path.name not in wanted and _built_as(notebooks.read(path)) == path.name:
            yield from _keep_any_work(path)
            path.unlink()
            yield f"Removed notebooks/{path.name}, which has no lesson now."
    for name, notebook in wanted.items():
        stored = _stored(folder / name)
        if stored is None or _summary(stored) != _summary(notebook):
            yield from _keep_any_work(folder / name)
            write_whole(folder / name, notebooks.as_bytes(notebook))
            yield f"Wrote notebooks/{name}."
    write_whole(course.root / cell_list.FILE, cells)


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
    """With its previews. It is run for those only if its code or its questions have changed."""
    path, notebook = course.notebook(entry), notebooks.for_students(course, entry)
    shown = [[item.key, item.title, item.prompt, item.after] for item in entry.content.contents]
    stamp: dict[str, object] = {"name": path.name, "items": _digest(shown)}
    if not is_packaged(course, entry):  # The package can speak for its own.
        stamp["keys"] = {key: list(each) for key, each in keys_of(entry.content).items()}
    stored = None if afresh else _stored(path)
    if stored and _has_outputs_for(notebook, stored, _digest(shown)):
        for cell, earlier in zip(code_cells(notebook), code_cells(stored), strict=True):
            cell.update(outputs=earlier.outputs, execution_count=earlier.execution_count)
    else:
        run(notebook, path.parent, entry.folder / SOLUTION)
    notebook.metadata[STAMP] = stamp | {"cells": _digest(_sources(notebook.cells))}
    return without_views(locked(notebook))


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
        yield f"notebooks/{path.name} had been changed. A copy is kept as {kept.name}."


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
