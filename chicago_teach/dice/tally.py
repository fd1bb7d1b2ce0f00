"""A growing tally of totals that remembers how it looked along the way."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.dice.simulation import MAX_ROLLS, roll_totals
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import next_seed

# About evenly spread on a logarithmic axis, with 36 among them because lessons ask about it.
_MILESTONES_TO_100 = (10, 15, 22, 36, 50, 70)


@dataclass(frozen=True)
class Tally:
    """The counts now, and as they stood at each milestone: 10, 15, 22, 36 ... 100, 150 ... rolls.

    >>> tally = Tally().rolled(1000, np.random.default_rng())
    >>> tally.size, tally.first(36).total_count
    (1000, 36)
    """

    snapshots: tuple[Distribution[int], ...] = ()

    @property
    def totals(self) -> Distribution[int]:
        return self.snapshots[-1] if self.snapshots else Distribution()

    @property
    def size(self) -> int:
        return self.totals.total_count

    def first(self, rolls: int) -> Distribution[int]:
        """The counts after exactly this many rolls. Empty if that was not kept."""
        kept = (counts for counts in self.snapshots if counts.total_count == rolls)
        return next(kept, Distribution())

    def added(self, more: Distribution[int]) -> "Tally":
        is_milestone = self.size == _next_milestone(self.size - 1)
        kept = self.snapshots if is_milestone else self.snapshots[:-1]
        return Tally((*kept, Distribution.pool([self.totals, more])))

    def rolled(
        self, rolls: int, rng: np.random.Generator, dice: int = 2, sides: int = 6
    ) -> "Tally":
        return self.grown(rolls, lambda more: roll_totals(more, dice, sides, seed=next_seed(rng)))

    def grown(self, rolls: int, draw: Callable[[int], Distribution[Any]]) -> "Tally":
        """`draw` is asked for results a milestone at a time."""
        goal = self.size + whole_number(rolls, "The number of rolls")
        if goal > MAX_ROLLS:
            raise InputError(f"A tally holds {MAX_ROLLS:,} rolls at most. Reset to start again.")
        tally = self
        while tally.size < goal:
            more = min(goal, _next_milestone(tally.size)) - tally.size
            tally = tally.added(draw(more))
        return tally


def _next_milestone(after: int) -> int:
    milestones = (base * 10**power for power in count() for base in _MILESTONES_TO_100)
    return int(next(milestone for milestone in milestones if milestone > after))
