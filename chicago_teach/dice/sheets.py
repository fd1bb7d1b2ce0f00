"""A player's row of the standard score sheet, packed into one number.

Bit 0 is set for a hit in round 2, bit 1 for round 3, and so on. Questions about streaks and
about particular rounds need this pattern, which a score alone has lost.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chicago_teach.dice.odds import totals
from chicago_teach.dice.rules import STANDARD
from chicago_teach.dice.simulation import Flags, throw_many
from chicago_teach.probability import Distribution

Sheets = NDArray[np.unsignedinteger[Any]]
TARGETS = STANDARD.targets


def rounds(*targets: int) -> int:
    """The sheet with a hit in just these rounds.

    >>> bin(rounds(2, 4))
    '0b101'
    """
    return sum(1 << TARGETS.index(target) for target in targets)


def throw_sheets(rng: np.random.Generator, *shape: int) -> Sheets:
    """An array of sheets, with every die really rolled."""
    sheets = np.zeros(shape, dtype=np.uint16)
    for target in TARGETS:
        sheets[throw_many(rng, STANDARD.dice, STANDARD.sides, shape) == target] += rounds(target)
    return sheets


def points(sheets: Sheets) -> NDArray[np.uint8]:
    return np.asarray(np.bitwise_count(sheets))


def hit_any(sheets: Sheets, *targets: int) -> Flags:
    return np.asarray(sheets & rounds(*targets) > 0)


@cache
def exact_sheets() -> Distribution[int]:
    """All 2,048 sheets, each with its number of ways.

    >>> exact_sheets().p(lambda sheet: sheet & rounds(7))
    Fraction(1, 6)
    """
    throw, sheets = totals(), Distribution({0: 1})
    for target in TARGETS:
        ways = throw.counts[target]
        sheets = sheets.plus(Distribution({rounds(target): ways, 0: throw.total_count - ways}))
    return sheets


def after_a_streak(
    sheets: Distribution[int], targets: Iterable[int], length: int, of_hits: bool
) -> Distribution[bool]:
    """Whether the throw hit, for each of these rounds that followed `length` hits or misses.

    >>> after_a_streak(exact_sheets(), [7], length=2, of_hits=False)[True]
    Fraction(1, 6)
    """
    throws: Counter[bool] = Counter()
    for target in targets:
        before, this = rounds(*range(target - length, target)), rounds(target)
        for sheet, count in sheets.counts.items():
            if sheet & before == (before if of_hits else 0):
                throws[bool(sheet & this)] += count
    return Distribution(throws)
