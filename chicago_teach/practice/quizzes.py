"""Setting a quiz's paper, and spelling its marks so that a work code carries them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice, zip_longest

import numpy as np

from chicago_teach.base.inputs import InputError, listed, whole_number
from chicago_teach.course.folders import Course, Entry
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import offers
from chicago_teach.progress.formats.codes.packing import fingerprint
from chicago_teach.progress.record.progress import QUIZ, Progress

MOST_QUESTIONS, TOPIC_BITS = 40, 20
OUTCOMES = ("not answered", "wrong", "right")
BLANK, WRONG, RIGHT = range(3)


@dataclass(frozen=True)
class Mark:
    topic: int
    """The fingerprint of the topic's name."""
    outcome: int


def quiz_size(questions: object) -> int:
    return whole_number(questions, "The number of questions", 1, MOST_QUESTIONS)


def lessons_in_words(entries: Sequence[Entry]) -> str:
    numbers = [entry.number for entry in entries]
    if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)):
        return f"lessons {numbers[0]} to {numbers[-1]}"
    return f"lesson{'s' if len(numbers) > 1 else ''} {listed(numbers)}"


def set_paper(
    entries: Sequence[Entry], size: int, rng: np.random.Generator, seen: Collection[int] = ()
) -> list[Asked]:
    """Every paper on these lessons has the same topics in the same order, spread over them."""
    every = offers(entries)
    if not every:
        raise InputError(f"There are no practice topics in {lessons_in_words(entries)}.")
    mixed = sorted(every, key=lambda offer: topic_print(offer.name))
    lessons = dict.fromkeys(offer.entry for offer in mixed)
    by_lesson = ([offer for offer in mixed if offer.entry == entry] for entry in lessons)
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_lesson)))
    paper: list[Asked] = []
    for offer in sorted(islice(cycle(in_turn), size), key=every.index):
        paper.append(Asked.afresh(offer, rng, {*seen, *(asked.mark for asked in paper)}))
    return paper


def outcome_of(asked: Asked, answer: str) -> int:
    return {"unanswered": BLANK, "correct": RIGHT}.get(asked.problem.check(answer).status, WRONG)


def marks_of(paper: Sequence[Asked], answers: Sequence[str]) -> list[Mark]:
    return [
        Mark(topic_print(asked.topic), outcome_of(asked, answer))
        for asked, answer in zip(paper, answers, strict=True)
    ]


def topic_print(name: str) -> int:
    return fingerprint(name, TOPIC_BITS)


def topic_titles(last: Entry) -> dict[int, str]:
    """By fingerprint. A quiz's marks go with its last lesson, so no later one need be loaded."""
    earlier = (entry for entry in Course.here().lessons if entry.number <= last.number)
    return {topic_print(o.name): f"{o.entry.number}. {o.topic.title}" for o in offers(earlier)}


def as_memo(marks: Sequence[Mark]) -> str:
    """Numbers between colons are what a work code packs best."""
    return ":".join(str(3 * mark.topic + mark.outcome) for mark in marks)


def marks_in(record: Progress) -> dict[str, list[Mark]]:
    """By each quiz's title."""
    sat = {name: memo.text for name, memo in record.memos.items() if name.startswith(QUIZ)}
    return {name.removeprefix(QUIZ): _marks_from(text) for name, text in sat.items()}


def _marks_from(text: str) -> list[Mark]:
    return [Mark(*divmod(int(n), 3)) for n in re.findall("[0-9]{1,9}", text)[:MOST_QUESTIONS]]


def right_in(marks: Sequence[Mark]) -> int:
    return sum(mark.outcome == RIGHT for mark in marks)
