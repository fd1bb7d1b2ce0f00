"""A lesson, laid out for paper. What needs Python stays off it."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from chicago_teach.course.claims import Claim
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Explain, Guess, Item, Note, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.steps import Text
from chicago_teach.pictures.markup import Markup, div, join, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.publish.plans import for_paper
from chicago_teach.publish.printables.items import answered, unanswered
from chicago_teach.publish.printables.sheets import handed_out

HOMEWORK = 0
"""In place of a part's number."""


@dataclass
class Sheet:
    items: list[tuple[Markup, Item]] = field(default_factory=list)
    """Each with the steps' own words that lead up to it."""
    ending: Markup = field(default_factory=Markup)


def pack(entry: Entry) -> Markup:
    """The teacher's own copy of everything: the plan, the sheets and the answers."""
    parts = {
        entry.heading: worksheet(entry),
        f"Homework: {entry.title}": homework(entry),
        f"Answers: {entry.title}": answer_key(entry),
    }
    sheets = (div("overleaf", tag("h1", title), part) for title, part in parts.items() if part)
    return join(div("plan", prose(for_paper(entry), entry.folder)), sheets)


def worksheet(entry: Entry) -> Markup:
    """The core. Each part begins a page."""
    parts = {part: sheet for part, sheet in _sheets(entry).items() if part != HOMEWORK}
    recap = entry.content.recap and div("recap", prose(entry.content.recap, entry.folder))
    return join(
        div(
            "overleaf" if part > 1 else None,
            handed_out(
                len(parts) > 1 and tag("h2", f"Part {part}", cls="part"),
                part == 1 and recap,
                _with_guesses_first(entry.content, sheet),
            ),
        )
        for part, sheet in parts.items()
    )


def homework(entry: Entry) -> Markup:
    """The optional steps, if any of them asks something."""
    sheet = _sheets(entry).get(HOMEWORK, Sheet())
    if all(isinstance(item, Note) for _, item in sheet.items):
        return Markup()
    return handed_out(_blanks(entry.content, sheet), sheet.ending)


def answer_key(entry: Entry) -> Markup:
    items = (item for item in entry.content.items if not item.needs_python)
    return join(answered(entry.content.heading(item), item) for item in items)


def _sheets(entry: Entry) -> dict[int, Sheet]:
    lesson = entry.content
    sheets: dict[int, Sheet] = {}
    for part, each in _in_order(lesson):
        sheet = sheets.setdefault(part, Sheet())
        if isinstance(each, Text):
            sheet.ending += prose(each.markdown, entry.folder)
        else:
            sheet.items.append((sheet.ending, each))
            sheet.ending = Markup()
    return sheets


def _in_order(lesson: Lesson) -> Iterator[tuple[int, Text | Item]]:
    """All that is printed, with its part."""
    on_screen = [note for note in lesson.all(Note) if note.screen_only]
    items = [item for item in lesson.contents if not (item.needs_python or item in on_screen)]
    if not lesson.steps:
        yield from ((1, item) for item in items)
        return
    pieces = (piece for step in lesson.steps for piece in step.pieces)
    lines: dict[int, Text | Item] = {lesson.lines[item.key]: item for item in items}
    lines |= {each.line: each for each in pieces if isinstance(each, Text) and each.is_printed}
    starts = [step.line for step in lesson.steps[1:]]
    for line, each in sorted(lines.items()):
        if not (step := lesson.steps[bisect(starts, line)]).needs_python:
            yield HOMEWORK if step.is_optional else step.part, each


def _blanks(lesson: Lesson, sheet: Sheet) -> list[Markup]:
    return [unanswered(lesson.heading(item), item, words) for words, item in sheet.items]


def _with_guesses_first(lesson: Lesson, sheet: Sheet) -> Markup:
    """The first guesses and the experiment have the front, since what follows gives them away."""
    items, blanks = [item for _, item in sheet.items], _blanks(lesson, sheet)
    front = list(takewhile(lambda item: not isinstance(item, Question | Explain), items))
    while front and isinstance(last := front[-1], Note) and not last.paper_only:
        front.pop()
    has_guesses = any(isinstance(item, Guess | Claim) for item in front)
    space = div("box", tag("h2", "Results from the experiment that your teacher sets"))
    return join(
        has_guesses and prose("**Make your guesses before you read on.** A guess is never marked."),
        blanks[: len(front)],
        has_guesses and not lesson.all(Note) and space,
        div("overleaf" if has_guesses else None, blanks[len(front) :], sheet.ending),
    )
