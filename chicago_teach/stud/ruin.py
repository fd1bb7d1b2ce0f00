"""Playing until someone has nothing, when each hand moves one stake between two players."""

from fractions import Fraction
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.base.numerals import exact

MOST_STAKES = 1000


def ruin_chance(chance: Fraction | float, mine: int, theirs: int) -> Fraction:
    """That you run out first, with `mine` stakes against `theirs` and this chance in each hand.

    >>> ruin_chance(0.45, mine=2, theirs=2)
    Fraction(121, 202)
    """
    if isinstance(chance, bool) or not isinstance(chance, Real) or not 0 < chance < 1:
        raise InputError(f"The chance of a hand must be between 0 and 1, not {quoted(chance)}.")
    mine = whole_number(mine, "Your number of stakes", 1, MOST_STAKES)
    theirs = whole_number(theirs, "Their number of stakes", 1, MOST_STAKES)
    against = 1 / Fraction(str(chance)) - 1  # Through text, so that 0.45 means 45/100.
    if against == 1:
        return Fraction(theirs, mine + theirs)
    return exact(1 - (1 - against**mine) / (1 - against ** (mine + theirs)))


def play_to_ruin(
    chance: float, mine: int, theirs: int, rng: np.random.Generator
) -> NDArray[np.int64]:
    """Your stakes at the start and after each hand, until one side has them all."""
    path = np.array([mine])
    while not len(ends := np.flatnonzero((path == 0) | (path == mine + theirs))):
        steps = np.where(rng.random(max(len(path), mine * theirs)) < chance, 1, -1)
        path = np.append(path, path[-1] + steps.cumsum())
    return path[: ends[0] + 1]
