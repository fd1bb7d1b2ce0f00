"""A chance estimated from trials, with the margin that it deserves."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, inf, sqrt
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import whole_number
from chicago_teach.base.numerals import percent
from chicago_teach.probability.distribution import Distribution

CONFIDENCE = 0.95
ENOUGH_FOR_A_MARGIN = 30
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True)
class Estimate:
    """How often something happened, with Wilson's 95% interval for its true chance.

    Unlike "share ± two standard errors", this interval still works when the count is 0.

    >>> print(Estimate(successes=170, trials=1000))
    17.0% (14.8% to 19.5%)
    >>> Fraction(1, 6) in Estimate(170, 1000)
    True
    """

    successes: int
    trials: int

    def __post_init__(self) -> None:
        whole_number(self.trials, "The number of trials", low=1)
        whole_number(self.successes, "The number of successes", high=self.trials)

    @property
    def value(self) -> float:
        return self.successes / self.trials

    @property
    def low(self) -> float:
        return self._end(-1) if self.successes else 0.0

    @property
    def high(self) -> float:
        return self._end(+1) if self.successes < self.trials else 1.0

    @property
    def rough(self) -> str:
        """In whole percents, with the margin rounded up.

        >>> Estimate(170, 1000).rough
        '17% ± 3'
        """
        return Mean(self.value, self.low, self.high).rough

    def __float__(self) -> float:
        return self.value

    def __contains__(self, chance: Fraction | float) -> bool:
        return self.low <= chance <= self.high

    def __str__(self) -> str:
        return f"{percent(self.value)} ({percent(self.low)} to {percent(self.high)})"

    def _end(self, direction: int) -> float:
        spread = Z * sqrt(self.successes * (1 - self.value) + Z**2 / 4)
        return (self.successes + Z**2 / 2 + direction * spread) / (self.trials + Z**2)


def success_rate(results: Distribution[int]) -> Estimate | None:
    """Of results that are 1 for a success and 0 for a failure. None until there are some."""
    return Estimate(results.counts[1], results.total_count) if results else None


@dataclass(frozen=True)
class Mean:
    """An average, with a 95% interval for its long-run value.

    >>> 0 in Mean(value=0.4, low=-0.1, high=0.9)
    True
    """

    value: float
    low: float
    high: float

    @property
    def rough(self) -> str:
        """For a share: in whole percents, with the margin rounded up."""
        margin = max(self.high - self.value, self.value - self.low)
        return f"{round(100 * self.value)}% ± {ceil(100 * margin)}"

    def __float__(self) -> float:
        return self.value

    def __contains__(self, number: Fraction | float) -> bool:
        return self.low <= number <= self.high


def mean_of(results: NDArray[np.float64]) -> Mean:
    """Of independent results. The interval needs a few dozen of them to hold."""
    value = float(results.mean())
    margin = Z * float(results.std(ddof=1)) / sqrt(len(results)) if len(results) > 1 else inf
    return Mean(value, value - margin, value + margin)


def bounded_mean(results: NDArray[np.float64], least: float, most: float) -> Mean:
    """Of results between two limits.

    Adding one made-up result at each limit keeps the interval honest when there are few results,
    or all are alike. For paired wins this is close to Bonett and Price's interval.
    """
    padded, value = mean_of(np.append(results, (least, most))), float(results.mean())
    return Mean(value, max(least, min(padded.low, value)), min(most, max(padded.high, value)))


def mean_with_margin(sample: Distribution[Any]) -> str:
    """A sample's mean and its 95% margin, which needs a few dozen results to hold.

    >>> mean_with_margin(Distribution({0: 50, 1: 50})), mean_with_margin(Distribution({3: 2}))
    ('0.50 ± 0.10', '3.00 (too few to trust)')
    """
    mean, size = f"{float(sample.mean()):.2f}", sample.total_count
    if size < ENOUGH_FOR_A_MARGIN:
        return f"{mean} (too few to trust)"
    # Rounded up, so that an estimate never claims a margin of nothing.
    return f"{mean} ± {ceil(100 * Z * sqrt(sample.variance() / (size - 1))) / 100:.2f}"
