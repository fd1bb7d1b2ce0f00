"""What can be wrong with the steps of a lesson.md, once it loads."""

import re
from collections.abc import Iterator

from chicago_teach.course.folders import PRACTICE, BrokenLesson, Entry
from chicago_teach.course.items import Question
from chicago_teach.course.steps import Box, Code, Text
from chicago_teach.pictures.prose import flaws_in


def located(entry: Entry, flaw: str) -> str:
    """A flaw that begins with an item's key, with the file and the line put before it."""
    return str(BrokenLesson(entry.source, flaw, entry.content.lines.get(flaw.partition(":")[0])))


def flaws_in_steps(entry: Entry) -> Iterator[tuple[str, int]]:
    """Each with its line."""
    lesson = entry.content
    pieces = [piece for step in lesson.steps for piece in step.pieces]
    for text in (piece for piece in pieces if isinstance(piece, Text)):
        yield from ((flaw, text.line) for flaw in flaws_in(text.markdown, entry.folder))
    if lesson.topics and Box("practice") not in pieces:
        yield (
            f"It has a {PRACTICE}, so add a step with a {{practice}} block.",
            lesson.steps[-1].line,
        )
    code = "\n".join(piece.source for piece in pieces if isinstance(piece, Code))
    for key in (each.key for each in lesson.all(Question) if each.kind == "function"):
        if not re.search(rf"""lesson\.check\(\s*["']{key}["']""", code):
            cure = f'Add a {{python}} block that ends with lesson.check("{key}", their_function).'
            yield f"{key}: Students have nowhere to answer it. {cure}", lesson.lines[key]
    for step in lesson.steps:
        for item in (item for item in lesson.contents if item.key in step.keys):
            for key in (k for k in item.after if lesson.lines.get(k, 0) > lesson.lines[item.key]):
                cure = f"Move it below {key}, or take {key} out of its :after: line."
                yield f"{item.key}: It waits for what comes later. {cure}", lesson.lines[item.key]
