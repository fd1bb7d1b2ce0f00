"""Working something out a little at a time, so that a widget shows at once and still answers."""

from collections.abc import Callable, Generator, Hashable
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from itertools import count
from math import inf
from time import perf_counter
from typing import Any, Generic, TypeVar

from chicago_teach.base.inputs import InputError
from chicago_teach.base.student_code import few_lines
from chicago_teach.widgets.base import Steps, Surface
from chicago_teach.widgets.base.animation import Animation, can_animate
from chicago_teach.widgets.base.surface import S

T = TypeVar("T")
HEAD_START = 40
"""Steps that are taken before drawing. Most experiments need no more, and so never flicker."""
SPELL_SECONDS, MOST_KEPT = 0.08, 200


class Work(Generic[T]):
    """A generator's progress towards the value that it returns, or the InputError that stops it."""

    def __init__(self, steps: Generator[None, None, T]) -> None:
        self._steps, self.is_done = steps, False
        self.value: T | None = None
        self.error: InputError | None = None

    def advance(self, steps: float = inf, seconds: float = inf) -> None:
        if self.is_done:
            return
        end = perf_counter() + seconds
        try:
            with few_lines(quiet=steps == inf):  # The first few steps print enough.
                for taken in count(1):
                    next(self._steps)
                    if taken >= steps or perf_counter() >= end:
                        return
        except StopIteration as finish:
            self.value, self.is_done = finish.value, True
        except InputError as error:
            self.error, self.is_done = error, True
        except BaseException:
            self.error, self.is_done = InputError("The working out was interrupted."), True
            raise


class Solving(Surface[S]):
    """It has an animation of its own for the work, so that Play can run at the same time."""

    _wanted: Work[Any]
    _is_waiting = False

    @cached_property
    def _works(self) -> dict[Hashable, Work[Any]]:
        return {}

    def _worked_out(self, key: Hashable, steps: Callable[[], Generator[None, None, T]]) -> Work[T]:
        """The work of this name. What is left of it goes on in the background, and redraws."""
        if key not in self._works:
            if len(self._works) >= MOST_KEPT:
                del self._works[next(iter(self._works))]
            self._works[key] = Work(steps())
            self._works[key].advance(HEAD_START)
        work = self._works[key]
        if self._is_waiting or not can_animate():
            work.advance()
        if not work.is_done:
            self._wanted = work
            if not self._background.is_running:
                self._background.start(self._working())
        return work

    def _waiting(self, look: Callable[[], T]) -> T:
        """For code in a cell, which wants the answer however long it takes."""
        before, self._is_waiting = self._is_waiting, True
        try:
            return look()
        finally:
            self._is_waiting = before

    @cached_property
    def _background(self) -> Animation:
        def each_step() -> AbstractContextManager[None]:
            return self._guarded() if self._is_open else nullcontext()

        return Animation(each_step)

    @property
    def _is_open(self) -> bool:
        """It is not once it is closed, nor if its constructor refused an argument."""
        return getattr(self, "comm", None) is not None

    def _working(self) -> Steps:
        while not self._wanted.is_done:
            yield 0.0
            if not self._is_open:
                return
            self._wanted.advance(seconds=SPELL_SECONDS)
