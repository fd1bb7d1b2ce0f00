"""Running a student's function: a time limit, only a few printed lines, and their own line."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from math import inf
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.student_code.blame import came_from, explain, their_lines
from chicago_teach.base.student_code.hooks import new_watch
from chicago_teach.base.student_code.printing import few_lines
from chicago_teach.base.student_code.reading import all_functions_of
from chicago_teach.base.student_code.ticks import Ticker, can_tick, needs_ticks, ticking
from chicago_teach.base.student_code.time_limit import Watch, set_time_limit
from chicago_teach.base.student_code.tips import (
    NO_RETURN,
    is_blank,
    unfinished_helpers,
    why_blank,
    why_wrong,
)

Timed = Callable[[Callable[..., Any]], Callable[..., Any]]


@contextmanager
def supervising(*, is_hurried: bool = False) -> Iterator[Timed]:
    """Gives `timed`, which puts the limit on a function. Pass what that raises to `explain`.

    Hooks cost more than a small trial does. So for work that `is_hurried`, the student's loops
    look at the clock themselves, if the source of them all can be found.
    """
    with few_lines(), ExitStack() as watches:

        def timed(function: Callable[..., Any]) -> Callable[..., Any]:
            if Watch.seconds == inf or (theirs := all_functions_of(function)) == []:
                return function
            if not (is_hurried and theirs and all(map(can_tick, theirs))):
                return watches.enter_context(closing(new_watch())).over(function)
            looping = list(filter(needs_ticks, theirs))
            for each in looping:
                watches.enter_context(ticking(each))
            return Ticker().over(function) if looping else function

        yield timed


def call_on_each(function: Callable[[Any], Any], values: Iterable[Any], name: str) -> list[Any]:
    """A failure is an InputError that gives the function's `name`, the value and the line."""
    results = []
    with supervising() as timed:
        call = timed(function)
        for value in values:
            try:
                results.append(result := call(value))
            except Exception as error:
                why = explain(error, function)
                raise InputError(f"{name} stopped on {quoted(value)}. {why}") from error
            if result is ...:
                raise InputError(f"{name} is not finished. {why_blank(function)}")
    return results
