"""What students' work on a lesson depends on, in a form that a built notebook can hold."""

import zlib
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.items import Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.probability import Distribution


class Keyed(NamedTuple):
    """It is stored as a list, so the order must not change."""

    noun: str
    options: list[str]
    answer: int
    """A print, since students get the notebook."""
    is_python: bool


Keys = dict[str, Keyed]


def keys_of(lesson: Lesson) -> Keys:
    return {
        item.key: Keyed(
            item.noun,
            list(item.options),
            answer_print(item.key, _answer(item)),
            isinstance(item, Question) and item.kind == "function",
        )
        for item in lesson.items
    }


def answer_print(key: str, answer: object) -> int:
    return zlib.crc32(f"{key} {answer}".encode(errors="replace"))


def is_packaged(course: Course, entry: Entry) -> bool:
    """Whether its questions are the package's, to the letter."""
    if (ours := course.packaged.get(entry.slug)) is None:
        return False
    return entry.files == ours.files


def _answer(item: Item) -> object:
    """Of a model function, what it gives: its source can change and mean the same."""
    if not isinstance(item, Question):
        return None
    if isinstance(item.answer, Distribution):
        return sorted(f"{outcome} {item.answer[outcome]}" for outcome in item.answer)
    if callable(item.answer):
        with suppress(Exception):  # The author's own function, whose faults `check` reports.
            return [item.answer(*deepcopy(case)) for case in item.cases]
        return None
    return item.answer
