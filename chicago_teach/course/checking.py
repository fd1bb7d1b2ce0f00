"""Deciding whether an answer is right, and what to say when it is not."""

import copy
import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from numbers import Real
from typing import Any, Literal, cast

import numpy as np
from markupsafe import Markup

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.long_work import batches, reporting
from chicago_teach.base.numerals import percent
from chicago_teach.base.student_code import (
    NO_RETURN,
    came_from,
    explain,
    is_blank,
    supervising,
    unfinished_helpers,
    why_blank,
    why_wrong,
)
from chicago_teach.cards import Card, Cards, parse
from chicago_teach.course.hands_on.form import Form, pieces_in
from chicago_teach.course.items import Question, Slip
from chicago_teach.course.numbers import LONGEST_ANSWER, NumberKind, Reading, read_number
from chicago_teach.pictures.markup import panel
from chicago_teach.pictures.prose import plain, remark
from chicago_teach.play.advice import not_called, not_cards, shown
from chicago_teach.probability import Distribution, typical_distance

Status = Literal["correct", "incorrect", "unanswered"]

UNREADABLE = "unreadable"
SIMULATION_CALLS = 20_000
FALSE_ALARM = 1e-9
STATED = re.compile(r"[-−]?\d+(?:,\d{3})*(?:\.\d+)?(?:(?: ?/ ?| out of | in )\d+(?:,\d{3})*| ?%)?")
LABEL = re.compile(r"\b(?:questions?|lessons?|guess|claim) \d+", re.IGNORECASE)


@dataclass(frozen=True)
class Feedback:
    """The result of a check. `slip` names the mistake when it is a known one."""

    status: Status
    message: str
    slip: str = ""
    author: Question | None = field(default=None, compare=False)
    """Set if the message is a lesson's own Markdown. Any other may quote a student."""
    marks: tuple["Feedback", ...] = ()
    """For each blank or card of a hands-on answer."""

    @property
    def parts(self) -> list[Status]:
        """The status of each blank or card."""
        return [mark.status for mark in self.marks]

    def markup(self) -> Markup:
        return self.author.prose(self.message) if self.author else remark(self.message)

    def __repr__(self) -> str:
        return (
            plain(self.message) if self.author else " ".join(self.message.replace("`", "").split())
        )

    def _repr_html_(self) -> tuple[str, dict[str, str]]:
        """`chicago-teach check` reads the status from the output's metadata."""
        return str(panel(self.markup(), self.status)), {"status": self.status}


CORRECT = Feedback("correct", "Correct.")
BLANK = Feedback("unanswered", "Not answered yet.")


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
            return _check_function(question, answer)
        return _check_number(question, answer)
    except InputError as error:
        return Feedback("incorrect", str(error), UNREADABLE)
    except _Stopped as stopped:
        return stopped.feedback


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


def not_yet(message: str, slip: str = "") -> Feedback:
    return Feedback("incorrect", f"Not yet. {message}", slip)


def _known_slip(question: Question, fits: Callable[[Any], bool]) -> Feedback | None:
    slip: Slip | None = next((s for s in question.slips if any(map(fits, s.answers))), None)
    return _told(question, slip) if slip else None


def _told(question: Question, slip: Slip) -> Feedback:
    return Feedback("incorrect", f"Not yet. {slip.feedback}", slip.key, question)


def recalled(question: Question, slip: str, message: str) -> Feedback:
    """The feedback on a stored attempt. A known slip gets the words that the lesson has now."""
    known = next((each for each in question.slips if each.key == slip), None)
    if known and not question.judge:
        return _told(question, known)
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
            return replace(_told(question, slip), marks=feedback.marks)
    return replace(feedback, author=question)


def _check_choice(question: Question, answer: object) -> Feedback:
    chosen = question.option(answer)
    if chosen == question.answer:
        return CORRECT
    return _known_slip(question, lambda key: key == chosen) or not_yet(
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

    right, slip = question.answer, _known_slip(question, fits)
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


class _Stopped(Exception):
    """A student's function gave nothing that could be judged."""

    def __init__(self, feedback: Feedback) -> None:
        self.feedback = feedback


def _check_function(question: Question, function: object) -> Feedback:
    if not callable(function):
        raise InputError("Give the function itself: its name, with no brackets after it.")
    with supervising() as timed:
        if question.judge:
            return _ask_judge(question, question.judge, timed(function))
        is_simulation = isinstance(question.answer, Distribution)
        feedback = (_check_simulation if is_simulation else _check_cases)(question, timed(function))
    # A blank counts as true, so it can give a wrong answer and no error.
    if feedback.status == "incorrect" and (advice := unfinished_helpers(function)):
        return replace(feedback, message=f"{feedback.message}\n\n{advice}")
    return feedback


def _check_cases(question: Question, function: Callable[..., object]) -> Feedback:
    results = [_call(function, case) for case in question.cases]

    def agreement(model: Callable[..., Any]) -> list[bool]:
        return [_same(got, model(*case)) for got, case in zip(results, question.cases, strict=True)]

    right = agreement(question.answer)
    if all(right):
        return CORRECT
    first = right.index(False)
    case, got = question.cases[first], results[first]
    if slip := _known_slip(question, lambda model: all(agreement(model))):
        return slip
    advice = _near_miss(got, question.answer(*case)) or (
        f"Work that case out by hand and compare. {why_wrong(function)}"
    )
    return not_yet(f"`{_call_text(function, case)}` gave `{shown(got)}`. {advice}".strip())


def _near_miss(got: Any, wanted: Any) -> str:
    """Advice for a value of the wrong kind, or one that is only rounded."""
    if isinstance(wanted, Card | list):
        is_one = isinstance(wanted, Card)
        if isinstance(got, Card) and not is_one:
            return "It should return a list. A `return` inside a loop stops at the first card."
        try:
            parse(got)
        except InputError as error:
            kind = "a card" if is_one else "a list of cards"
            why = str(error) if isinstance(got, str | list | tuple) else f"It should return {kind}."
            return not_cards(got, one=is_one) or why
        return not_cards(got, one=is_one)
    is_test = isinstance(wanted, bool)
    if not isinstance(got, Real) or (got not in (0, 1) if is_test else isinstance(got, bool)):
        kind = "`True` or `False`" if is_test else "a number"
        return not_called(got) or f"It should return {kind}."
    is_rounded = any(_same(got, round(wanted, places)) for places in range(1, 9))
    if not is_test and ((got and is_rounded) or _same(got, wanted, abs(wanted) / 500)):
        return "If you rounded it, leave the rounding out."
    return ""


def _unfinished(function: object) -> Feedback:
    advice = (
        "Put your code in place of `return ...`." if is_blank(function) else why_blank(function)
    )
    return Feedback("unanswered", f"{BLANK.message} {advice}")


def _ask_judge(
    question: Question, judge: Callable[[Any], tuple[str, str]], function: Callable[..., object]
) -> Feedback:
    try:
        key, seen = judge(function)
    except Exception as error:
        if not came_from(error, function):
            raise
        return not_yet(explain(error, function), "error")
    if key == BLANK.status:
        return _unfinished(function)
    if not key:
        return Feedback("correct", f"Correct. {seen}")
    advice = next(slip.feedback for slip in question.slips if slip.key == key)
    return not_yet(f"{seen}\n\n{advice}", key)


def _check_simulation(question: Question, function: Callable[..., object]) -> Feedback:
    results = []
    with reporting(None, "Trying your function") as report:
        for batch in batches(SIMULATION_CALLS, 100, report):
            results += [_call(function, ()) for _ in range(batch.start, batch.stop)]
    is_test = set(question.answer) == {0, 1}
    kind = "1 or 0, or `True` or `False`" if is_test else "one number"
    if odd := [result for result in results if not isinstance(result, Real | np.bool_)]:
        advice = not_called(odd[0]) or f"It should return {kind}."
        return not_yet(f"Your function gave `{shown(odd[0])}`. {advice}")
    sample = Distribution.of(results)
    # One result moves the distance by at most 1/n, so by McDiarmid's inequality a correct
    # simulation passes this margin with a chance below FALSE_ALARM.
    margin = math.sqrt(math.log(1 / FALSE_ALARM) / (2 * SIMULATION_CALLS))

    def follows(model: Distribution[Any]) -> bool:
        limit = typical_distance(model, SIMULATION_CALLS) + margin
        return all(result in model for result in sample) and sample.distance(model) <= limit

    if follows(question.answer):
        return CORRECT
    if slip := _known_slip(question, follows):
        return slip
    if len(sample) == 1:
        return not_yet("Your function gave the same result every time. Roll afresh inside it.")
    if impossible := [result for result in sample if result not in question.answer]:
        advice = f" It should return {kind}." if is_test else ""
        return not_yet(f"Your function gave {quoted(impossible[0])}, which cannot happen.{advice}")
    worst = max(sample, key=lambda result: sample[result] - question.answer[result])
    return not_yet(
        f"Over {SIMULATION_CALLS:,} calls, {quoted(worst)} came up {percent(sample[worst])} of the "
        "time, which is too often to be luck."
    )


def _call(function: Callable[..., object], case: tuple[Any, ...]) -> object:
    try:
        result = function(*copy.deepcopy(case)) if case else function()
        if isinstance(result, Iterator):  # It could be read only once.
            result = list(islice(result, 1000))
    except Exception as error:
        tried = f"`{_call_text(function, case)}` went wrong."
        raise _Stopped(not_yet(f"{tried} {explain(error, function)}", "error")) from error
    if result is ...:
        raise _Stopped(_unfinished(function))
    if isinstance(result, np.bool_):
        return bool(result)
    if result is None:
        advice = f"`{_call_text(function, case)}` gave nothing back. {NO_RETURN}"
        if any(each is None for each in case):
            advice += " Or does it return the `None` that it was given?"
        raise _Stopped(not_yet(advice, "no_return"))
    return result


def _call_text(function: object, case: tuple[Any, ...]) -> str:
    given = (f"[{each}]" if isinstance(each, Cards) else quoted(each) for each in case)
    return f"{getattr(function, '__name__', 'your function')}({', '.join(given)})"


def _as_cards(value: Any) -> set[Card] | None:
    try:
        return set(parse(value))
    except InputError:
        return None


def _same(got: object, wanted: Any, within: float = 1e-9) -> bool:
    if isinstance(wanted, Card | list):
        return _as_cards(got) == _as_cards(wanted)
    # Comparing, unlike subtracting, copes with a whole number too large for a float.
    return isinstance(got, Real) and not got < wanted - within and got <= wanted + within
