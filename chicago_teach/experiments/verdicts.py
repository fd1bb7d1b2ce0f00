"""Asking a student's event about each result."""

from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.student_code import NO_RETURN, call_on_each
from chicago_teach.probability.decimals import as_meant


def verdicts(
    event: Callable[[Any], object], results: Collection[Any], name: str
) -> dict[Any, bool]:
    """An event that returns True for some results may fall off its end for the others.

    One that never gives True, and sometimes gives nothing, has lost a `return`.
    """
    has_fractions = Fraction in map(type, results)
    found = call_on_each(event, (as_meant(each, has_fractions) for each in results), name)
    if any(each is None for each in found) and not any(found):
        raise InputError(f"{name} gave nothing back. {NO_RETURN}")
    for each in found:
        if isinstance(each, Iterator) or callable(each):
            advice = "Add its brackets." if callable(each) else "Put it inside any(…) or all(…)."
            raise InputError(f"{name} must give True or False, not {quoted(each)}. {advice}")
    return dict(zip(results, map(bool, found), strict=True))
