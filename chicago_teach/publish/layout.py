"""The cells of the two notebooks that are made from a `lesson.md`."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from nbformat import NotebookNode, v4

from chicago_teach.course.folders import PLAN, SOURCE, Entry
from chicago_teach.course.items import Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.numbers import LONGEST_ANSWER
from chicago_teach.course.steps import Box, Code, Step, Text, WidgetCall

TEACHER, PYTHON, JUPYTERLAB, MAY_FAIL = "teacher", "python", "jupyterlab", "raises-exception"
"""The tags that a cell can have."""
VARIES = "nbval-ignore-output"
PARTS = ("cards", "dice", "stud", "tricks", "widgets")
"""A cell can use these without importing them."""
HEADER = f"""\
> **Teacher's copy.** It is built from [{SOURCE}]({SOURCE}), so make any changes there. It holds \
the answers, and keeps its progress apart from a student's. The lesson plan is [{PLAN}]({PLAN})."""


def for_playing(entry: Entry) -> list[NotebookNode]:
    """The player, and under it the steps that have Python in them."""
    lesson = entry.content
    steps = [step for step in lesson.steps if step.needs_python]
    below = [cell for step in steps for cell in _step(lesson, step, step.title)]
    for cell in below:
        cell.metadata["tags"] = [*cell.metadata.get("tags", []), PYTHON]
    return _named([_set_up(entry, "", "lesson.steps()"), *below])


def laid_out(entry: Entry) -> list[NotebookNode]:
    """Every step on one page, with the teacher's notes, and with every answer checked."""
    lesson = entry.content
    question = f"\n\n**{lesson.question}**" if lesson.question else ""
    cells = [
        v4.new_markdown_cell(f"# {entry.heading}{question}"),
        _for_teacher(v4.new_markdown_cell(HEADER)),
        _set_up(entry, ', profile="solution"', "lesson.start()"),
    ]
    for number, step in enumerate(lesson.steps, 1):
        title = f"{number}. {step.title}{' (optional)' * step.is_optional}"
        cells += _step(lesson, step, title)
    return _named([*cells, v4.new_code_cell("lesson.progress()")])


def _set_up(entry: Entry, profile: str, shown: str) -> NotebookNode:
    pieces = (piece for step in entry.content.steps for piece in step.pieces)
    code = "\n".join(piece.source for piece in pieces if isinstance(piece, Code))
    used = [name for name in PARTS if re.search(rf"\b{name}\.", code)]
    lines = [
        "# The lesson. If it does not appear, choose Run ▸ Run All Cells.",
        "import chicago_teach as ct",
        *([f"from chicago_teach import {', '.join(used)}"] if used else []),
        f'\nlesson = ct.lesson("{entry.slug}"{profile})',
        shown,
    ]
    cell: NotebookNode = v4.new_code_cell("\n".join(lines))
    cell.metadata["jupyter"] = {"source_hidden": True}
    return cell


def _step(lesson: Lesson, step: Step, title: str) -> Iterator[NotebookNode]:
    yield v4.new_markdown_cell(f"## {title}")
    for piece in step.pieces:
        match piece:
            case Text(markdown):
                yield v4.new_markdown_cell(markdown)
            case Code(source):
                yield v4.new_code_cell(source, metadata={"tags": [VARIES]} if piece.varies else {})
            case WidgetCall(key):
                yield v4.new_code_cell(f"lesson.widget({_python(key)})")
            case Box(verb, key):
                yield v4.new_code_cell(f"lesson.{verb}({_python(key) if key else ''})")
                if verb == "ask" and (question := lesson.find(key, Question)).kind != "function":
                    form = question.form
                    answer = form.as_python(form.right) if form else question.answer
                    check = f"lesson.check({_python(key)}, {_python(answer)})"
                    yield _for_teacher(v4.new_code_cell(check))
    if step.notes or step.minutes:
        minutes = f", {step.minutes} min" if step.minutes else ""
        notes = f"**Teacher{minutes}.** {step.notes}".strip().replace("\n", "\n> ")
        yield _for_teacher(v4.new_markdown_cell(f"> {notes}"))


def _python(value: object) -> str:
    if isinstance(value, Fraction):
        is_too_long_to_type = len(str(value)) > LONGEST_ANSWER
        exact = value.numerator if value.denominator == 1 else str(value)
        value = round(float(value), 4) if is_too_long_to_type else exact
    if isinstance(value, set | frozenset):  # Its own order changes from run to run.
        return f"{{{', '.join(sorted(map(_python, value)))}}}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _for_teacher(cell: NotebookNode) -> NotebookNode:
    cell.metadata["tags"] = [TEACHER]
    return cell


def _named(cells: Iterable[NotebookNode]) -> list[NotebookNode]:
    """A student's Python is kept under its cell's id, which must outlast edits round about it."""
    cells, taken = list(cells), Counter[str]()
    for cell in cells:
        defined = re.search(r"^def \w+", cell.source, re.M)
        name = f"{zlib.crc32((defined[0] if defined else cell.source).encode()):08x}"
        cell.id = f"{name}-{taken[name]}"
        taken[name] += 1
    return cells
