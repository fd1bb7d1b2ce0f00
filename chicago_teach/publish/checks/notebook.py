"""What can be wrong with a lesson's notebook."""

import re
import secrets
import subprocess
import sys
from collections.abc import Iterator
from urllib.parse import unquote

from nbformat import NotebookNode

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.items import Guess, Item, Note, Question
from chicago_teach.course.source.reading import SHOWN_BY
from chicago_teach.pictures.prose import PICTURE_TYPES
from chicago_teach.publish import notebooks
from chicago_teach.publish.layout import TEACHER, VARIES
from chicago_teach.publish.notebooks import calls_on, code_cells, tags
from chicago_teach.publish.running import CELL_SECONDS, cell_name, run, scratch_environment

NAMED_BY: dict[str, type[Item]] = {
    **{str(verb): kind for verb, kind in SHOWN_BY.items()},
    "reveal": Guess,
    "check": Question,
    "hint": Question,
    "solution": Question,
}


def flaws_in_cells(entry: Entry, cells: list[NotebookNode]) -> Iterator[str]:
    lesson = entry.content
    for cell in cells:
        is_students_text = cell.cell_type == "markdown" and TEACHER not in tags(cell)
        for target in re.findall(r"\]\(([\w. %-]+)\)", cell.source if is_students_text else ""):
            path = entry.folder / unquote(target)
            if path.is_file() and path.suffix.lower() not in PICTURE_TYPES:
                yield f"It links to {path.name}, which students do not get. Only pictures go along."
        for method, which in calls_on("ct", cell):
            if method == "lesson" and which != entry.slug:
                yield f"It opens the lesson {which!r}. Write {entry.slug!r} there."
        for method, key in calls_on("lesson", cell):
            try:
                if method in NAMED_BY:
                    lesson.find(key, NAMED_BY[method])
            except InputError as error:
                yield f'lesson.{method}("{key}"): {error}'
    calls = [c for cell in cells if TEACHER not in tags(cell) for c in calls_on("lesson", cell)]
    if lesson.topics and not any("lesson.practice(" in cell.source for cell in cells):
        yield "It has topics, so students need a cell with lesson.practice()."
    for item in lesson.contents:
        if isinstance(item, Note) and item.paper_only:
            continue
        needed = [method for method, kind in NAMED_BY.items() if isinstance(item, kind)]
        optional = ("hint", "solution", *(() if _takes_a_function(item) else ("check",)))
        for method in needed:
            if method not in optional and (method, item.key) not in calls:
                given = f'"{item.key}", their_function' if method == "check" else f'"{item.key}"'
                yield f"{item.key}: Students need a cell with lesson.{method}({given})."
    shown = list(dict.fromkeys(key for method, key in calls if method in SHOWN_BY))
    in_order = [item.key for item in lesson.contents if item.key in shown]
    for found, wanted in zip([key for key in shown if key in in_order], in_order, strict=True):
        if found != wanted:
            yield f"{found}: It comes before {wanted} here, but after it in questions.py."
            break


def flaws_in_running(course: Course, entry: Entry) -> Iterator[str]:
    """The teacher's copy is run, and must say the same again under nbval. Then the students'."""
    path = notebooks.written_in(entry)
    solution = run(notebooks.for_teacher(entry), entry.folder, path)
    for cell in code_cells(solution):
        for output in cell.outputs:
            mark = output.get("metadata", {}).get("text/html", {})
            if mark.get("status", "correct") != "correct":
                said = output.data["text/plain"]
                yield f"{cell_name(cell)} should hold a right answer, but is told: {said}"
    yield from _flaws_under_nbval(solution, entry)
    run(notebooks.for_students(course, entry), course.notebook(entry).parent, path)


def _takes_a_function(item: Item) -> bool:
    return isinstance(item, Question) and item.kind == "function"


def _flaws_under_nbval(notebook: NotebookNode, entry: Entry) -> Iterator[str]:
    """A fresh copy is validated, so that it does not matter when the teacher last saved."""
    options = ["--nbval", "--nbval-current-env", f"--nbval-cell-timeout={CELL_SECONDS}"]
    # Nothing around the course, such as another project's settings, may have a say.
    options += ["--noconftest", "-p", "no:cacheprovider", "-o", "addopts=", "--tb=no", "-rf"]
    copy = entry.folder.absolute() / f".{secrets.token_hex(4)}.ipynb"
    write_whole(copy, notebooks.as_bytes(notebook))
    try:
        with scratch_environment() as environment:
            command = [sys.executable, "-m", "pytest", *options, str(copy)]
            result = subprocess.run(command, env=environment, cwd=entry.folder, capture_output=True)
    finally:
        copy.unlink()
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    failed = re.findall(rb"^FAILED .*::Cell (\d+)", result.stdout, re.M)
    cure = "a last line :varies: yes" if entry.is_markdown else f"the tag {VARIES}"
    for number in failed:
        yield (
            f"{cell_name(cells[int(number)])} shows something different each time it runs. If it "
            f"is meant to, give it {cure}."
        )
    if result.returncode and not failed:
        yield f"nbval could not run it:\n{(result.stdout + result.stderr).decode(errors='replace')}"
