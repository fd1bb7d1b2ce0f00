"""Counting work, so that a slow computer stops where a quick one does, and the ways to stop.

The clock is read only when a pause is overdue.
"""

import gc
from collections.abc import Generator
from enum import IntEnum
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
"""It pauses every few milliseconds, and in the end returns its answer."""

SLICE, LONGEST_RUN = 3000, 300_000
LONGEST_WAIT, LONGEST_GAP = 2.0, 0.1
"""Seconds for which a pause may be overdue, and the most that count between two looks."""


class Daring(IntEnum):
    """How many short cuts are taken. When one turns out not to hold, the next lower is tried."""

    NONE = 0
    """States merge only if they are equal."""
    SOME = 1
    """They merge if they agree on all that is read, and draws may be unordered."""
    ALL = 2
    """Draws may also stay face down, and a pack may be used up by one hand."""


class Declined(BaseException):
    """The solver cannot prove that it understands the function. The text, if any, says where."""


class RunsOn(Declined):
    """The code has gone on for a long time without taking any luck."""


class TooClever(BaseException):
    """A short cut has turned out not to hold, so the function must be solved with fewer."""


class NotACount(TooClever):
    """What looked like a count is no exact number, so it must be kept in the states."""


class TooBig(BaseException):
    """The budget is spent. The text, once there is one, says on what."""


class Budget:
    """A unit is about a microsecond on a laptop."""

    def __init__(self, most: float) -> None:
        self.most, self.spent, self._pause_at = most, 0.0, float(SLICE)
        self.spared = 0.0
        """What the big short cuts have saved. An answer is checked as if it had been spent."""
        self._overdue, self._looked = 0.0, 0.0

    def spend(self, units: float = 0.3) -> None:
        self.spent += units
        if self.spent > self.most:
            raise TooBig
        if self.spent > self._pause_at:
            # A round of a loop can be slow, as when it adds up a list that keeps growing.
            before, self._looked = self._looked, monotonic()
            self._overdue += min(self._looked - before, LONGEST_GAP)
            if self.spent > self._pause_at + LONGEST_RUN or self._overdue > LONGEST_WAIT:
                raise RunsOn

    def is_due(self, units: float) -> bool:
        """Spend this much, and say whether it is time for a pause."""
        self.spent += units
        if self.spent < self._pause_at:
            return False
        self._pause_at, self._overdue = self.spent + SLICE, 0.0
        self.spend(0)
        return True

    @property
    def is_spent(self) -> bool:
        return self.spent > self.most

    def allow(self, more: float) -> None:
        self.most = self.spent + more


def collecting_at_pauses(work: Work[T]) -> Work[T]:
    """The same work. The garbage collector would spend half its time searching the states."""
    while True:
        was_on = gc.isenabled()
        gc.disable()
        try:
            next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
        finally:
            if was_on:
                gc.enable()
        yield


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
