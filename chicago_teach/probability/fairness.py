"""Could fair dice have done this? Set a sample among simulated fair ones, and see."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.probability.distribution import Distribution, require_distribution
from chicago_teach.probability.estimates import Estimate
from chicago_teach.probability.seeds import generator

ALARM = Fraction(1, 20)
"""A sample is suspicious when no more than this share of fair samples is as far out."""
LARGEST_SAMPLE = 10**9
MOST_SAMPLES = 10**5


@dataclass(frozen=True)
class FairnessTest:
    """A sample's distance from the expected shape, beside the distances of fair samples.

    >>> FairnessTest(Fraction(1, 2), Distribution({Fraction(1, 4): 99, Fraction(1, 2): 1})).as_far
    Estimate(successes=1, trials=100)
    """

    distance: Fraction
    fair_distances: Distribution[Fraction]

    @property
    def as_far(self) -> Estimate:
        """How often a fair sample is at least as far out: an estimate of the p-value."""
        counts = self.fair_distances.counts
        further = sum(count for distance, count in counts.items() if distance >= self.distance)
        return Estimate(further, self.fair_distances.total_count)

    @property
    def is_too_neat(self) -> bool:
        """Whether fewer than 1 fair sample in 100 is this close, as made-up results often are."""
        return self.fair_distances.p(lambda distance: distance <= self.distance) < Fraction(1, 100)

    @property
    def is_suspicious(self) -> bool:
        return self.distance > alarm_distance(self.fair_distances)


def compare_with_fair(
    observed: Distribution[Any],
    expected: Distribution[Any],
    samples: int = 1000,
    seed: int | None = None,
) -> FairnessTest:
    """Test a sample against fair samples of the same size.

    >>> coin = Distribution.of(["heads", "tails"])
    >>> compare_with_fair(Distribution({"heads": 90, "tails": 10}), coin).is_suspicious
    True
    >>> compare_with_fair(Distribution({"heads": 52, "tails": 48}), coin).is_suspicious
    False
    """
    require_possible(observed, expected)
    distance = observed.distance(expected)
    return FairnessTest(distance, fair_distances(expected, observed.total_count, samples, seed))


def require_possible(observed: Distribution[Any], expected: Distribution[Any]) -> None:
    require_distribution(expected, "The expected shape")
    for outcome in require_distribution(observed, "The rolls"):
        if outcome not in expected:
            raise InputError(
                f"The rolls include {quoted(outcome)}, which these dice cannot make. "
                "Look for a slip in the tally."
            )
    whole_number(observed.total_count, "The number of rolls", high=LARGEST_SAMPLE)


def fair_distances(
    expected: Distribution[Any], size: int, samples: int, seed: int | None = None
) -> Distribution[Fraction]:
    """The distances of many honest samples, as fractions so that ties are exact."""
    samples = whole_number(samples, "The number of fair samples", 1, MOST_SAMPLES)
    # Drawing each sample's counts at once takes no longer for a million rolls than for ten.
    counts = generator(seed).multinomial(size, [*map(float, expected.values())], samples)
    whole = object if size * expected.total_count >= 2**63 else np.int64
    due = np.array([size * ways for ways in expected.counts.values()], dtype=whole)
    too_many = np.maximum(counts.astype(whole) * expected.total_count - due, 0).sum(axis=1)
    scale = size * expected.total_count
    return Distribution.of(too_many.tolist()).map(lambda excess: Fraction(excess, scale))


def alarm_distance(distances: Distribution[Fraction]) -> Fraction:
    """The largest distance that raises no alarm."""
    as_far = 0
    for distance in reversed(list(distances)):
        as_far += distances.counts[distance]
        if as_far > ALARM * distances.total_count:
            return distance
    raise InputError("There are no fair samples to compare with.")
