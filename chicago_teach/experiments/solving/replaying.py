"""Calling the student's own function: down every branch, or at random to check an answer."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from math import lcm
from typing import Any, NamedTuple

from chicago_teach.experiments.branches import (
    OUTSIDE_LUCK,
    STEPS_A_BRANCH,
    NoExactAnswer,
    Replay,
    TooManyBranches,
)
from chicago_teach.experiments.luck import Luck, RealLuck, Rejected
from chicago_teach.experiments.solving.work import Work

SECOND_LOOKS = 200
"""Branches are followed again, to see that they end the same way."""
STEPS_A_SLICE, PROBES = 8000, 100
LONGEST_GLANCE = 12
"""In steps. Even of coins, that many would make too many branches."""

Trial = Callable[[Luck], Any]


class Caller(NamedTuple):
    """No guard can stay on across a pause, so each slice of work asks for its own."""

    calling: Callable[[bool], AbstractContextManager[tuple[Trial, Callable[[], None]]]]
    """Given whether to hide prints, it gives the trial, and a check that trials leave no trace."""
    blaming: Callable[[], AbstractContextManager[None]]
    require_values: Callable[[Iterable[Any]], None]


def counts_of(chances: Iterable[tuple[Any, int, int]]) -> Counter[Any]:
    """From results, each with the top and the bottom of a chance."""
    chances, counts = list(chances), Counter[Any]()
    scale = lcm(*{bottom for _, _, bottom in chances})
    for result, top, bottom in chances:
        counts[result] += top * (scale // bottom)
    return counts


def replay(caller: Caller, most: int, *, is_a_glance: bool = False) -> Work[Counter[Any]]:
    """A glance gives up as soon as one branch suggests that there are too many."""
    luck, is_more = Replay(most, LONGEST_GLANCE) if is_a_glance else Replay(most), True
    ways: Counter[tuple[Any, int]] = Counter()
    while is_more:
        with caller.calling(luck.followed > 0) as (trial, check):
            end = luck.steps_taken + STEPS_A_SLICE
            while is_more and luck.steps_taken < end:
                number, result = luck.followed, luck.follow(trial)
                if is_a_glance and luck.width > most:
                    raise TooManyBranches("")
                try:
                    ways[result, luck.bottom] += luck.top
                except TypeError:
                    caller.require_values([result])
                if number < 4:
                    check()
                # The first branch many times, the next few once more, and then one in a hundred.
                looks = int(number <= SECOND_LOOKS or number % 100 == 0) if number else SECOND_LOOKS
                if looks and any(luck.follow(trial) != result for _ in range(looks)):
                    caller.require_values([result])
                    raise NoExactAnswer(OUTSIDE_LUCK)
                is_more = luck.turn()
        if is_more:
            yield
    return counts_of((result, top, bottom) for (result, bottom), top in ways.items())


class _Probe(Replay):
    """Goes down one branch at random. The mean of `one_in` is the number of branches."""

    def __init__(self, most: int, seed: int) -> None:
        super().__init__(most)
        self._random, self._weights = random.Random(seed), list[int]()
        self.one_in, self._is_weighted = 1.0, seed % 2

    def _by_weight(self, weights: Sequence[int]) -> int:
        self._weights = list(weights) if self._is_weighted else []
        return super()._by_weight(weights)

    def _choose(self, size: int) -> int:
        super()._choose(size)
        weights, self._weights = self._weights, []
        if not weights or max(weights) > 10**9:
            self.one_in *= size
            return self._random.randrange(size)
        (chosen,) = self._random.choices(range(size), weights)
        self.one_in *= sum(weights) / weights[chosen]
        return chosen


def require_few_branches(caller: Caller, most: int) -> Work[None]:
    """Refuse at once a tree that is plainly too big, and not after following `most` branches.

    Half of the probes choose evenly, and half by chance, since each way is blind to some trees.
    """
    found = [0.0, 0.0]
    for first in range(0, 2 * PROBES, 10):
        with caller.calling(True) as (trial, _):
            for seed in range(first, first + 10):
                (luck := _Probe(most, seed)).follow(trial)
                size = luck.one_in / most * max(1, (len(luck.path) + 1) / STEPS_A_BRANCH)
                found[seed % 2] += min(size, 10)
        if max(found) > 1.05 * PROBES:
            raise TooManyBranches(f"it has over {most:,} branches.")
        yield


class _Enough(BaseException):
    pass


class _Rationed(RealLuck):
    """Real luck that runs out, even in the middle of a trial."""

    def __init__(self, calls: float) -> None:
        super().__init__(seed=0)
        self.left = calls

    def roll(self, sides: int = 6) -> int:
        self.left -= 1  # This is `_use`, spelt out for the commonest two.
        if self.left < 0:
            raise _Enough
        return RealLuck.roll(self, sides)

    def flip(self, chance: Any = 0.5) -> bool:
        self.left -= 1
        if self.left < 0:
            raise _Enough
        return RealLuck.flip(self, chance)

    def pick(self, things: Any) -> Any:
        self._use(2)
        return super().pick(things)

    def _take(self, left: list[Any], count: int) -> tuple[Any, ...]:
        self._use(2 + len(left) / 10)
        return super()._take(left, count)

    def _use(self, calls: float) -> None:
        self.left -= calls
        if self.left < 0:
            raise _Enough


def simulate(caller: Caller, calls: float) -> Work[list[Any]]:
    """The results of as many trials as take luck this many times."""
    luck, results = _Rationed(calls), []
    while luck.left >= 0:
        with caller.calling(True) as (trial, _):
            end = luck.left - STEPS_A_SLICE / 4
            while luck.left > end and luck.left >= 0:
                luck.left -= 2
                try:
                    results.append(Luck._afresh(luck, trial))
                except (Rejected, _Enough):
                    continue
        yield
    return results
