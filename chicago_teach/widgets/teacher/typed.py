"""A class's typed or chosen answers to one question, gathered by what they mean."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from chicago_teach.course.checking import UNREADABLE, marked_again, reading_of
from chicago_teach.course.items import Question


class Given(NamedTuple):
    text: str
    """The commonest way to write it."""
    students: int
    is_right: bool


def commonest(question: Question, answers: Iterable[str]) -> list[Given]:
    """The commonest first. What cannot be read could say anything, so it is left out."""
    groups: dict[object, Counter[str]] = {}
    for text, count in Counter(answers).items():
        told = marked_again(question, text)
        if told.status != "unanswered" and told.slip != UNREADABLE:
            value = text if question.options else reading_of(question, text).value
            groups.setdefault(told.status == "correct" or (value,), Counter())[text] = count
    given = (
        Given(spellings.most_common(1)[0][0], spellings.total(), value is True)
        for value, spellings in groups.items()
    )
    return sorted(given, key=lambda each: (-each.students, each.text))
