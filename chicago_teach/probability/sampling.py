"""How far honest samples stray from the distribution that they come from."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import exp, floor, lgamma, log, log1p
from statistics import NormalDist
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import whole_number
from chicago_teach.probability.distribution import Distribution, require_distribution
from chicago_teach.probability.estimates import CONFIDENCE

T = TypeVar("T", bound=Hashable)
Limits = tuple[int, int]

LARGEST_CALIBRATED_SAMPLE = 10_000


def typical_distance(expected: Distribution[T], size: int) -> float:
    """The average of `sample.distance(expected)` over all honest samples of this size.

    >>> typical_distance(Distribution.of(["heads", "tails"]), 2)
    0.25
    """
    size = whole_number(size, "The size of the sample", low=1)
    return round(sum(_mean_excess(size, chance) for chance in _chances(expected)) / size, 12)


def honest_band(expected: Distribution[T], size: int) -> dict[T, Limits]:
    """The lowest and highest count for each outcome, such that 95% of samples fit everywhere.

    A 95% range for each bar alone would not do: with eleven bars, about a third of honest
    samples would poke out somewhere.

    >>> honest_band(Distribution.of(["heads", "tails"]), 100)
    {'heads': (40, 60), 'tails': (40, 60)}
    """
    size = whole_number(size, "The size of the sample", low=1)
    return dict(zip(expected, _band(_chances(expected), size), strict=True))


def chance_inside(chances: Sequence[float], size: int, band: Sequence[Limits]) -> float:
    """The chance that every count of a sample falls inside its limits.

    A sample's counts behave like independent Poisson counts that happen to add up to `size`
    (Levin's method), which turns a sum over every possible sample into a few convolutions.
    """
    spare = size - sum(low for low, _ in band)
    if spare < 0 or any(low > high for low, high in band):
        return 0.0
    sums = np.ones(1)
    for chance, (low, high) in zip(chances, band, strict=True):
        sums = np.convolve(sums, _poisson(low, high, size * chance))[: spare + 1]
    return float(sums[spare] / _poisson(size, size, size)[0]) if spare < len(sums) else 0.0


def _chances(expected: Distribution[T]) -> tuple[float, ...]:
    return tuple(map(float, require_distribution(expected, "The expected shape").values()))


@lru_cache(maxsize=256)
def _band(chances: tuple[float, ...], size: int) -> tuple[Limits, ...]:
    def band(allowed: float) -> tuple[Limits, ...]:
        limits = {chance: _limits(size, chance, allowed) for chance in set(chances)}
        return tuple(limits[chance] for chance in chances)

    if size > LARGEST_CALIBRATED_SAMPLE:
        # Counts this large are close to normal, where Šidák's share of the 5% for each bar holds.
        return band(NormalDist().inv_cdf((1 + CONFIDENCE ** (1 / len(chances))) / 2))
    too_narrow, wide_enough = 0.0, 6.0
    for _ in range(10):
        middle = (too_narrow + wide_enough) / 2
        if chance_inside(chances, size, band(middle)) >= CONFIDENCE:
            wide_enough = middle
        else:
            too_narrow = middle
    return band(wide_enough)


def _limits(size: int, chance: float, allowed: float) -> Limits:
    """The counts whose surprise is within `allowed`, on a scale like standard deviations."""
    mean = size * chance
    if chance == 1:
        return size, size

    def fits(count: int) -> bool:
        # The likelihood ratio, unlike mean ± a margin, is fair to rare outcomes' lopsided counts.
        return 2 * (_surprise(count, mean) + _surprise(size - count, size - mean)) <= allowed**2

    counts, above = range(size + 1), floor(mean) + 1
    low = bisect_left(counts, True, hi=above, key=fits)
    high = bisect_left(counts, True, lo=above, key=lambda count: not fits(count)) - 1
    return low, high


def _surprise(seen: int, due: float) -> float:
    return seen * log(seen / due) if seen else 0.0


@lru_cache(maxsize=64)  # Outcomes share chances, and the search for a band repeats limits.
def _poisson(low: int, high: int, mean: float) -> NDArray[np.float64]:
    """The chance of each count from `low` to `high`, each worked out from the one before."""
    first = low * log(mean) - mean - lgamma(low + 1)
    steps = np.log(mean / np.arange(low + 1, high + 1))
    return np.asarray(np.exp(np.append(first, steps).cumsum()))


def _mean_excess(size: int, chance: float) -> float:
    """By how much a count tops its mean on average (0 when below), by de Moivre's formula."""
    if chance == 1:
        return 0.0
    count = floor(size * chance) + 1
    log_ways = lgamma(size + 1) - lgamma(count + 1) - lgamma(size - count + 1)
    return count * exp(log_ways + count * log(chance) + (size - count + 1) * log1p(-chance))
