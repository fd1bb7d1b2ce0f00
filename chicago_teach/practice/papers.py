"""A quiz's first answers, kept beside its marks so that a corrected topic can mark them again."""

import json
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from chicago_teach.course.folders import SOURCE, Course, Entry
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import Offer, find_offer
from chicago_teach.practice.quizzes import (
    MOST_QUESTIONS,
    Mark,
    as_memo,
    marks_in,
    marks_of,
    outcome_of,
)
from chicago_teach.progress.record.progress import PAPER, QUIZ, Progress, Stamped


class Answered(NamedTuple):
    """It is stored as a list, so the order must not change."""

    topic: str
    seed: int
    wording: int
    edition: int
    """Of its lesson, when it was marked. Setting a question again is slow, and seldom needed."""
    answer: str


def keep_paper(record: Progress, title: str, paper: list[Asked], answers: list[str]) -> None:
    """With its marks. The first sitting's stand."""
    if QUIZ + title in record.memos:
        return
    paper = [replace(asked) for asked in paper]  # Forget any question that was set before an edit.
    record.keep_memo(QUIZ + title, as_memo(marks_of(paper, answers)))
    editions = QuizMarker(Course.here()).editions
    answered = [
        Answered(a.topic, a.seed, _wording(a), editions.get(a.topic.partition("/")[0], 0), answer)
        for a, answer in zip(paper, answers, strict=True)
    ]
    record.keep_memo(_name(record, title), json.dumps(answered, separators=(",", ":")))


class QuizMarker:
    """By the course as it is when first needed. Each lesson's file is read once."""

    def __init__(self, course: Course) -> None:
        self._course = course

    @cached_property
    def editions(self) -> dict[str, int]:
        return {entry.slug: _edition(entry) for entry in self._course.lessons}

    def marks_in(self, record: Progress) -> dict[str, list[Mark]]:
        return {title: self._again(record, title, old) for title, old in marks_in(record).items()}

    def memos(self, record: Progress) -> dict[str, Stamped]:
        """For a view of the record, which is never stored."""
        return record.memos | {
            QUIZ + title: record.memos[QUIZ + title]._replace(text=as_memo(marks))
            for title, marks in self.marks_in(record).items()
        }

    def _again(self, record: Progress, title: str, marks: list[Mark]) -> list[Mark]:
        try:
            rows = json.loads(record.memo(_name(record, title)))[:MOST_QUESTIONS]
            return [self._mark(Answered(*row), old) for row, old in zip(rows, marks, strict=True)]
        except (LookupError, RecursionError, TypeError, ValueError):
            return marks  # It came in a work code, or from an earlier release.

    def _mark(self, answered: Answered, old: Mark) -> Mark:
        topic, seed, wording, edition, answer = answered
        with suppress(Exception):  # The topic may be gone, or its author may have broken it.
            if edition != self.editions[topic.partition("/")[0]]:
                asked = _asked(find_offer(self._course, topic), seed)
                if _wording(asked) == wording:
                    return Mark(old.topic, outcome_of(asked, answer))
        return old


@lru_cache(maxsize=4096)
def _asked(offer: Offer, seed: int) -> Asked:
    return Asked.of(offer, seed)


def _name(record: Progress, title: str) -> str:
    """Tied to its own sitting's marks, whichever sitting a merge finds to be the first."""
    return f"{PAPER}{_print([title, *record.memos[QUIZ + title]])}"


def _wording(asked: Asked) -> int:
    return _print([asked.mark, asked.options])


def _edition(entry: Entry) -> int:
    """Of the Python, where its topics are."""
    return zlib.crc32(b"".join(data for name, data in entry.files.items() if name != SOURCE))


def _print(value: object) -> int:
    return zlib.crc32(json.dumps(value).encode())
