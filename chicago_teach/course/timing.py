"""How long each part of a lesson should take. The rates are estimated, and not measured."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from chicago_teach.base.numerals import counted
from chicago_teach.course.claims import Claim
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.items import Explain, Guess, Item, Note, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.steps import Box, Code, Piece, Step, Text, WidgetCall
from chicago_teach.pictures.prose import plain

PERIOD = 50
WORDS_A_MINUTE = 100
# In minutes, on top of the reading.
SETTLING, VOTE, CHOICE, WORKING, WRITING, WIDGET, REVEAL = 4, 1, 2, 3, 4, 3, 1


@dataclass(frozen=True)
class Timing:
    steps: int
    words: int
    tasks: int
    by_hand: int
    minutes: int

    def __str__(self) -> str:
        size = f"{counted(self.steps, 'step')}, {counted(self.words, 'word')}"
        tasks = f"{counted(self.tasks, 'task')} ({self.by_hand} by hand)"
        return f"{size}, {tasks}, about {counted(self.minutes, 'minute')}"


def timings(lesson: Lesson) -> list[Timing]:
    """For the core of each part."""
    core = (step for step in lesson.steps if not step.is_optional)
    return [_timing(lesson, list(steps)) for _, steps in groupby(core, lambda step: step.part)]


def _timing(lesson: Lesson, steps: list[Step]) -> Timing:
    pieces = [piece for step in steps for piece in step.pieces]
    items = [lesson.find(key, Item) for step in steps for key in step.keys]
    # A claim has no box, so it belongs where it is written.
    later = (step.line for step in lesson.steps if step.line > steps[-1].line)
    lines = range(steps[0].line, next(later, 10**9))
    items += [claim for claim in lesson.all(Claim) if lesson.lines[claim.key] in lines]
    texts = [text for piece in pieces for text in _read_in(piece, lesson)]
    texts += [text for it in items for text in (it.prompt, it.on_screen, *it.options.values())]
    words = sum(any(map(str.isalpha, word)) for text in texts for word in plain(text).split())
    tasks = [item for item in items if not isinstance(item, Note)]
    doing = sum(map(_minutes_for, tasks)) + sum(map(_minutes_with, pieces))
    minutes = ceil(SETTLING + words / WORDS_A_MINUTE + doing)
    return Timing(len(steps), words, len(tasks), sum(bool(it.form) for it in tasks), minutes)


def _read_in(piece: Piece, lesson: Lesson) -> Iterator[str]:
    if isinstance(piece, Text):
        yield piece.markdown
    elif isinstance(piece, Box) and piece.verb == "reveal":
        guess = lesson.find(piece.key, Guess)
        yield from (guess.exact, guess.moral)


def _minutes_for(item: Item) -> int:
    if isinstance(item, Question):
        return CHOICE if item.options or isinstance(item.form, Place) else WORKING
    if isinstance(item, Explain):
        return WRITING
    return VOTE if item.options else CHOICE


def _minutes_with(piece: Piece) -> int:
    if isinstance(piece, Box):
        return REVEAL if piece.verb == "reveal" else 0
    return WIDGET if isinstance(piece, WidgetCall) else REVEAL if isinstance(piece, Code) else 0
