"""The last guard: whether a short simulation could have come from an answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import inf, log, sqrt
from statistics import fmean, pstdev
from typing import Any

from chicago_teach.probability.decimals import tidy

MOST_SURPRISE = 40
"""By Chernoff's bound, a right answer fails any one comparison less than once in 10^17 times."""


def agrees(weights: Mapping[Any, int], unknown: int, results: Sequence[Any]) -> bool:
    """Each result's weight is at least its count, and `unknown` could go to any of them.

    It compares each result alone, and the first so many of them together.
    """
    counts = Counter[Any]()
    for result, count in weights.items():
        counts[tidy(result)] += count
    tally, total, trials = Counter(map(tidy, results)), sum(counts.values()) + unknown, len(results)
    order = [*counts, *(tally.keys() - counts.keys())]
    if all(isinstance(each, int | float | Fraction) for each in order):
        order.sort()
    ways, times = [counts.get(each, 0) for each in order], [tally[each] for each in order]
    together = zip(accumulate(ways), accumulate(times), times, strict=True)
    pairs = {*zip(ways, times, strict=True), *((w, seen) for w, seen, last in together if last)}
    for weight, seen in pairs if trials else ():
        nearest = min(max(seen * total, weight * trials), (weight + unknown) * trials)
        if _surprise(seen, trials, nearest, total * trials) > MOST_SURPRISE:
            return False
    return True


def _surprise(seen: int, trials: int, top: int, bottom: int) -> float:
    found = 0.0
    for times, share in ((seen, top), (trials - seen, bottom - top)):
        if times and not share:
            return inf
        if times:
            found += times * (log(times / trials) - log(share) + log(bottom))
    return found


def is_near(mean: Fraction, results: Sequence[Any]) -> bool:
    """A rare, huge result can make this false of a right mean, so it is only a first look."""
    if len(results) < 30:
        return True
    numbers = list(map(float, results))
    return abs(fmean(numbers) - mean) <= 5 * pstdev(numbers) / sqrt(len(numbers))
