"""Deciding whether an answer is right, and what to say when it is not."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import cast

from chicago_teach.base.inputs import InputError
from chicago_teach.course.checking_code import SIMULATION_CALLS, check_function
from chicago_teach.course.feedback import (
    BLANK,
    CORRECT,
    UNREADABLE,
    Feedback,
    known_slip,
    not_yet,
    told_of,
)
from chicago_teach.course.hands_on.form import Form, pieces_in
from chicago_teach.course.items import Question
from chicago_teach.course.numbers import LONGEST_ANSWER, NumberKind, Reading, read_number
from chicago_teach.pictures.prose import plain

__all__ = [
    "BLANK",
    "CORRECT",
    "SIMULATION_CALLS",
    "UNREADABLE",
    "Feedback",
    "as_typed",
    "check",
    "giveaways",
    "marked_again",
    "not_yet",
    "reading_of",
    "recalled",
]

STATED = re.compile(r"[-−]?\d+(?:,\d{3})*(?:\.\d+)?(?:(?: ?/ ?| out of | in )\d+(?:,\d{3})*| ?%)?")
LABEL = re.compile(r"\b(?:questions?|lessons?|guess|claim) \d+", re.IGNORECASE)


def check(question: Question, answer: object) -> Feedback:
    """Judge an answer by its value. No answer makes this raise."""
    if _is_blank(answer):
        return BLANK
    try:
        if question.form:
            return _check_by_hand(question, question.form, answer)
        if question.kind == "choice":
            return _check_choice(question, answer)
        if question.kind == "function":
            return check_function(question, answer)
        return _check_number(question, answer)
    except InputError as error:
        return Feedback("incorrect", str(error), UNREADABLE)


@lru_cache(maxsize=20_000)
def marked_again(question: Question, answer: str) -> Feedback:
    """A stored answer, by the question as it is now. A class gives few different ones."""
    feedback = check(question, answer)
    if feedback.slip == UNREADABLE and question.options:
        return replace(feedback, message="What you chose is no longer one of the options.")
    return feedback


def _is_blank(answer: object) -> bool:
    return answer is None or answer is ... or (isinstance(answer, str) and not answer.strip(" ."))


def as_typed(answer: object, right: object, longest: int = LONGEST_ANSWER) -> str:
    """Text that is marked as this Python number is."""
    try:
        if isinstance(answer, Fraction) and answer.denominator == 1 and answer != right:
            answer = f"{answer}/1"  # It is exact, and must not be read back as a rounding.
        return str(answer).strip()[:longest]
    except ValueError:  # Python will not print a number of over 4,300 digits.
        return "a very long number"


def recalled(question: Question, slip: str, message: str) -> Feedback:
    """The feedback on a stored attempt. A known slip gets the words that the lesson has now."""
    known = next((each for each in question.slips if each.key == slip), None)
    if known and not question.judge:
        return told_of(question, known)
    return Feedback("incorrect", message or "Not yet.", slip)


def _check_by_hand(question: Question, form: Form, answer: object) -> Feedback:
    is_empty = isinstance(answer, list | tuple | set | dict) and not answer
    given = () if is_empty else form.split(answer)
    if not any(piece.strip() for piece in given):
        return BLANK
    feedback = form.mark(pieces := form.tidy(given))
    if feedback.status != "incorrect" or feedback.slip == UNREADABLE:
        return feedback
    for slip in question.slips:
        is_like = (form.is_like(pieces, pieces_in(wrong)) for wrong in slip.answers)
        if slip not in form.slips and any(is_like):
            return replace(told_of(question, slip), marks=feedback.marks)
    return replace(feedback, author=question)


def _check_choice(question: Question, answer: object) -> Feedback:
    chosen = question.option(answer)
    if chosen == question.answer:
        return CORRECT
    return known_slip(question, lambda key: key == chosen) or not_yet(
        "Try a hint." if question.hints else "Think again."
    )


def reading_of(question: Question, answer: object) -> Reading:
    nouns = [question.unit, *question.unit.split()]
    return read_number(answer, cast(NumberKind, question.kind), nouns)


def _check_number(question: Question, answer: object) -> Feedback:
    reading = reading_of(question, answer)
    if question.one_number and not reading.is_worked_out:
        raise InputError("Work that out, and give a single number or fraction.")

    def fits(value: Fraction) -> bool:
        return reading.value == value if question.kind == "count" else reading.matches(value)

    right, slip = question.answer, known_slip(question, fits)
    if fits(right) and slip and not reading.is_exactly(right):
        raise InputError(
            "Rounded that far, a right and a wrong method give the same. Give one more figure, "
            "or a fraction."
        )
    if fits(right):
        return Feedback("correct", f"Correct. {reading.remark}") if reading.remark else CORRECT
    if slip:
        return slip
    if question.kind == "probability" and not 0 <= reading.value <= 1:
        return not_yet(
            "The answer is between 0 and 1. If yours is a count, what is it out of? "
            "If it is a percentage, add the % sign.",
            "range",
        )
    if question.kind == "count" and (reading.value.denominator > 1 or reading.value < 0):
        return not_yet("This asks how many, so the answer is a whole number.", "range")
    if question.kind == "count" and reading.matches(right):
        return not_yet("That is close, but a count must be exact.", "close")
    if question.kind != "count" and reading.is_close(right):
        advice = (
            "If you rounded, keep more digits."
            if reading.may_be_rounded
            else "Check the top and the bottom."
        )
        return not_yet(f"That is close, but not right. {advice}", "close")
    return not_yet(f"Look over your working{', or try a hint' if question.hints else ''}.")


def giveaways(question: Question) -> Iterator[tuple[str, str]]:
    """Each piece of help that states the answer, and how. The prompt's own numbers do not count."""
    if question.kind in ("choice", "function"):
        return

    def is_answer(number: str) -> bool:
        if not question.form:
            return check(question, number).status == "correct"
        with suppress(InputError):
            return read_number(number, "probability").value in question.form.secrets()
        return False

    in_prompt = STATED.findall(plain(question.prompt))
    early = {f"Hint {place}": hint for place, hint in enumerate(question.hints, start=1)}
    early |= {f"The feedback for the slip {slip.key}": slip.feedback for slip in question.slips}
    for name, words in early.items():
        for number in STATED.findall(LABEL.sub("", plain(words))):
            if number not in in_prompt and is_answer(number):
                yield name, number
