"""Distributions made from dice, and from other distributions."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product
from math import prod
from numbers import Number
from typing import Any

from chicago_teach.base.inputs import whole_number
from chicago_teach.probability.distribution import (
    MOST_OUTCOMES,
    Distribution,
    require_distribution,
    require_few_pairs,
    require_function,
)


def die(faces: int | Iterable[Any] = 6) -> Distribution[Any]:
    """A fair die, by its number of sides or by its faces.

    >>> die(6)[3], die([2, 2, 4, 4, 9, 9])[9]
    (Fraction(1, 6), Fraction(1, 3))
    """
    if isinstance(faces, Number):
        sides = whole_number(faces, "The number of sides", 1, MOST_OUTCOMES)
        return Distribution.of(range(1, sides + 1))
    made = Distribution.of(faces)  # type: ignore[arg-type]
    whole_number(made.total_count, "The number of faces", low=1)
    return made


def combine(function: Callable[..., Any], *parts: Distribution[Any]) -> Distribution[Any]:
    """What a function gives from one outcome of each, taken as independent.

    >>> combine(max, die(6), die(6))[6]
    Fraction(11, 36)
    """
    require_function(function)
    each = [require_distribution(part, "Each thing to combine").counts for part in parts]
    require_few_pairs(prod(map(len, each)))
    counts: Counter[Any] = Counter()
    for outcomes, weights in zip(product(*each), product(*(c.values() for c in each)), strict=True):
        result = function(*outcomes)
        counts[tuple(result) if isinstance(result, list) else result] += prod(weights)
    return Distribution(counts)
