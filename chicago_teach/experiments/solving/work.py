"""Counting work, so that a slow computer stops where a quick one does, and the ways to stop."""

from collections.abc import Generator
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
"""It pauses every few milliseconds, and in the end returns its answer."""

SLICE, LONGEST_RUN = 3000, 300_000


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


class TooBig(BaseException):
    """The budget is spent. The text, once there is one, says on what."""


class Budget:
    """A unit is about a microsecond on a laptop."""

    def __init__(self, most: float) -> None:
        self.most, self.spent, self._pause_at = most, 0.0, float(SLICE)

    def spend(self, units: float = 0.3) -> None:
        self.spent += units
        if self.spent > self.most:
            raise TooBig
        if self.spent > self._pause_at + LONGEST_RUN:
            raise RunsOn

    def is_due(self, units: float) -> bool:
        """Spend this much, and say whether it is time for a pause."""
        self.spent += units
        if self.spent < self._pause_at:
            return False
        self._pause_at = self.spent + SLICE
        self.spend(0)
        return True

    @property
    def is_spent(self) -> bool:
        return self.spent > self.most

    def allow(self, more: float) -> None:
        self.most = self.spent + more


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
