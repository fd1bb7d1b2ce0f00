"""Distributions, estimates and seeds: the ground that every game stands on."""

from chicago_teach.base.inputs import InputError
from chicago_teach.probability.distribution import Distribution
from chicago_teach.probability.estimates import Estimate
from chicago_teach.probability.fairness import ALARM, FairnessTest, compare_with_fair
from chicago_teach.probability.families import combine, die
from chicago_teach.probability.sampling import honest_band, typical_distance

__all__ = [
    "ALARM",
    "Distribution",
    "Estimate",
    "FairnessTest",
    "InputError",
    "combine",
    "compare_with_fair",
    "die",
    "honest_band",
    "typical_distance",
]
