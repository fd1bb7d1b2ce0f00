"""Marking a student's function: on cases, as a simulation, or by a lesson's judge."""

import copy
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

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
from chicago_teach.course.feedback import (
    BLANK,
    CORRECT,
    Feedback,
    known_slip,
    not_yet,
)
from chicago_teach.course.items import Question
from chicago_teach.play.advice import not_called, not_cards, shown
from chicago_teach.probability import Distribution, typical_distance

SIMULATION_CALLS = 20_000
FALSE_ALARM = 1e-9


class _Stopped(Exception):
    """A student's function gave nothing that could be judged."""

    def __init__(self, feedback: Feedback) -> None:
        self.feedback = feedback


def check_function(question: Question, function: object) -> Feedback:
    try:
        return _try_out(question, function)
    except _Stopped as stopped:
        return stopped.feedback


def _try_out(question: Question, function: object) -> Feedback:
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
    if slip := known_slip(question, lambda model: all(agreement(model))):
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
    if slip := known_slip(question, follows):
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
