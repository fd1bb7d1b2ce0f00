"""Running a student's function: a time limit, only a few printed lines, and their own line."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from math import inf
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.student_code.blame import came_from, explain, their_lines
from chicago_teach.base.student_code.hooks import new_watch
from chicago_teach.base.student_code.printing import few_lines
from chicago_teach.base.student_code.reading import has_students_code, may_loop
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

    Watching costs more than a small trial does, so work that `is_hurried` watches only a function
    that may loop for ever.
    """
    needs_watching = may_loop if is_hurried else has_students_code
    with few_lines(), ExitStack() as watches:

        def timed(function: Callable[..., Any]) -> Callable[..., Any]:
            if Watch.seconds == inf or not needs_watching(function):
                return function
            return watches.enter_context(closing(new_watch())).over(function)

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
