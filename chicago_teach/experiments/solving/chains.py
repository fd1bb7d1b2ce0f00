"""The chances of the ends of a graph of states, in whole numbers and fractions.

State 0 is the start. A state with no steps out of it is an end.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from chicago_teach.experiments.solving.work import Budget, Work

Step = tuple[int, int, int, Any]
"""The state that it leads to, the top and the bottom of its chance, and what it gains."""
Steps = Sequence[Sequence[Step]]
Chance = tuple[int, int]
"""A top and a bottom. They are not cancelled, so that two dice still have 36 ways."""
Tally = tuple[dict[int, int], int]
"""The top of the chance of each total, and the bottom that they share."""
NOWHERE = -1
"""The end of a trial that goes round for ever."""


def settle(
    steps: Steps, budget: Budget, *, with_gains: bool = False
) -> Work[tuple[dict[int, Chance], Fraction]]:
    """The chance of each end, and the mean of all that is gained on the way."""
    waiting = _ways_in(steps)
    tops, bottoms = [0] * len(steps), [1] * len(steps)
    tops[0], ready, gained = 1, [0], Fraction(0)
    for state in ready:  # A state is ready once all its chance has come in.
        here, below = tops[state], bottoms[state]
        for to, top, bottom, gain in steps[state]:
            top, bottom = top * here, bottom * below
            if gain and with_gains:
                gained += Fraction(top * gain, bottom)
            if not tops[to]:
                tops[to], bottoms[to] = top, bottom
            elif bottoms[to] == bottom:
                tops[to] += top
            else:
                both = lcm(bottom, bottoms[to])
                tops[to] = tops[to] * (both // bottoms[to]) + top * (both // bottom)
                bottoms[to] = both
            waiting[to] -= 1
            if not waiting[to]:
                ready.append(to)
        if budget.is_due(len(steps[state]) * (0.4 + below.bit_length() / 2000)):
            yield
    ends = {state: (tops[state], bottoms[state]) for state in ready if not steps[state]}
    if len(ready) < len(steps):
        looped = [state for state, count in enumerate(waiting) if count]
        chances = {state: Fraction(tops[state], bottoms[state]) for state in looped}
        gained += yield from _eliminate(steps, chances, budget)
        ends |= {end: (each.numerator, each.denominator) for end, each in chances.items() if each}
    return dict(sorted(ends.items())), gained


def tally(steps: Steps, budget: Budget) -> Work[dict[int, Tally] | None]:
    """All that can be gained on the way to each end, if gains are whole and no state recurs."""
    if any(type(step[3]) is not int for row in steps for step in row):
        return None
    waiting, ready = _ways_in(steps), [0]
    found: dict[int, Tally] = {0: ({0: 1}, 1)}
    for state in ready:
        if not steps[state]:
            if budget.is_due(len(found[state][0]) * 10):  # For all that is done with each result.
                yield
            continue
        here, below = found.pop(state)
        cost = 0.3 + below.bit_length() / 2000
        for to, top, bottom, gain in steps[state]:
            bottom *= below
            there, under = found.get(to) or (defaultdict(int), bottom)
            both = bottom if bottom == under else lcm(bottom, under)
            if (scale := both // under) > 1:
                budget.spent += len(there) * cost
                for total in there:
                    there[total] *= scale
            found[to], top = (there, both), top * (both // bottom)
            for total, ways in here.items():
                there[total + gain] += ways * top
            budget.spared += 4 * (len(here) - 1)
            waiting[to] -= 1
            if not waiting[to]:
                ready.append(to)
            if budget.is_due(1 + len(here) * cost):
                yield
    return found if len(ready) == len(steps) else None


def _ways_in(steps: Steps) -> list[int]:
    counts = [0] * len(steps)
    for row in steps:
        for step in row:
            counts[step[0]] += 1
    return counts


def _eliminate(steps: Steps, chances: dict[int, Fraction], budget: Budget) -> Work[Fraction]:
    """Take out one state at a time, passing on its chance and the steps that led to it.

    A row holds whole-number weights. Dropping a step from a state to itself shares out its weight.
    """
    rows: dict[int, dict[int, int]] = {}
    gains: dict[int, Any] = {}
    sources: dict[int, set[int]] = defaultdict(set)
    for state in (each for each in chances if steps[each]):
        scale = lcm(*[step[2] for step in steps[state]])
        rows[state], gains[state] = defaultdict(int), 0
        for to, top, bottom, gain in steps[state]:
            rows[state][to] += top * (scale // bottom)
            gains[state] += top * (scale // bottom) * gain
            sources[to].add(state)
        if budget.is_due(len(steps[state])):
            yield
    gained, queue = Fraction(0), [(0, state) for state in rows]
    while queue:
        guess, state = heapq.heappop(queue)
        if state not in rows:
            continue
        sources[state].discard(state)
        if (cost := len(sources[state]) * len(rows[state])) > guess:  # The cheapest goes first.
            heapq.heappush(queue, (cost, state))
            continue
        row, gain = rows.pop(state), gains.pop(state)
        row.pop(state, None)
        row = row or {NOWHERE: 1}
        total = sum(row.values())
        size = 1 + (total.bit_length() / 600) ** 1.7
        for source in sources.pop(state):
            theirs = rows[source]
            weight = theirs.pop(state)
            common = gcd(weight, total)
            weight, scale = weight // common, total // common
            for to in theirs:
                theirs[to] *= scale
            for to, share in row.items():
                theirs[to] += weight * share
                sources[to].add(source)
            theirs.pop(source, None)
            gains[source] = gains[source] * scale + weight * gain
            if (common := gcd(*theirs.values(), gains[source].numerator)) > 1:
                for to in theirs:
                    theirs[to] //= common
                gains[source] = _divided(gains[source], common)
            if budget.is_due(2 + (len(theirs) + len(row)) * size / 2):
                yield
        share_of = chances.pop(state) / total
        gained += share_of * gain
        for to, share in row.items():
            sources[to].discard(state)
            if share_of:
                chances[to] = chances.get(to, 0) + share_of * share
            if to in rows:
                heapq.heappush(queue, (len(sources[to]) * len(rows[to]), to))
        if budget.is_due(3 * len(row) * (size + (share_of.denominator.bit_length() / 600) ** 1.7)):
            yield
    return gained


def _divided(gain: Any, factor: int) -> Any:
    return gain // factor if type(gain) is int else gain / factor


def gains_for_ever(steps: Steps) -> bool:
    """True if it finds a round trip that changes the count."""
    on_path, done = {0: 0}, set()
    path = [(0, iter(steps[0]))]
    while path:
        state, rest = path[-1]
        for to, _, _, gain in rest:
            if to in on_path and on_path[to] != on_path[state] + gain:
                return True
            if to not in on_path and to not in done:
                on_path[to] = on_path[state] + gain
                path.append((to, iter(steps[to])))
                break
        else:
            done.add(path.pop()[0])
            del on_path[state]
    return False


class Spread:
    """Lower limits for the chances of the ends, from following the likely ways a step at a time.

    Each chance is a whole number of parts of `whole`, and is always rounded down.
    """

    def __init__(self, within: float) -> None:
        self.whole = 2**64 * 2 ** int(1 / Fraction(within)).bit_length()
        self.ends: dict[tuple[int, Any], int] = defaultdict(int)
        """For each end, with what was gained on the way there."""

    def follow(
        self,
        steps: Sequence[Sequence[Step] | None],
        find: Callable[[int], Work[Any]],
        budget: Budget,
    ) -> Work[None]:
        """A state whose steps are None is given to `find`."""
        moving: dict[tuple[int, Any], int] = {(0, 0): self.whole}
        while sum(moving.values()) > 2**63:
            moving, before = defaultdict(int), moving
            for (state, gained), parts in before.items():
                if parts < 2**40:
                    continue
                if (row := steps[state]) is None:
                    row = yield from find(state)
                if not row:
                    self.ends[state, gained] += parts
                for to, top, bottom, gain in row:
                    moving[to, gained + gain] += parts * top // bottom
                if budget.is_due(0.5 + 0.4 * len(row)):
                    yield
