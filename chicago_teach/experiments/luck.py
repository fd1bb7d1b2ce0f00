"""Where an experiment's chance comes from: really at random, or down one chosen branch."""

import dis
import random
import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import floor, isfinite, lcm
from numbers import Real
from types import CodeType
from typing import Any

import numpy as np

from chicago_teach.base.inputs import (
    InputError,
    as_fraction,
    as_list,
    chance_value,
    quoted,
    whole_number,
)
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.probability.distribution import Distribution

MOST_SIDES = 10**9
IN_ORDER = (list, tuple, str, range)
NUMBERS, HUGE = (int, float), 1e300
MOST_TRIES = 200_000
"""In a row, for a trial whose `given` is false."""
NEVER_TRUE = (
    "Check the condition in luck.given(...), which leaves out every trial where it is false."
)


class Rejected(BaseException):
    """A `given` was false. It is no Exception, so that a student's `except` lets it through."""


class Continuous(BaseException):
    """Luck that can give any number at all has no branches to follow."""


class Luck:
    """What an experiment's function is given. All of its chance must come from here."""

    def __init__(self) -> None:
        self._pack: list[Any] | None = None

    def roll(self, sides: int = 6) -> int:
        """The face of a fair die."""
        raise NotImplementedError

    def flip(self, chance: Fraction | float = 0.5) -> bool:
        """True with this chance, and otherwise False."""
        return bool(self._weighted(*_coin(chance)))

    def pick(self, things: Any) -> Any:
        """From a list, from a Distribution, or from a dictionary of weights."""
        if isinstance(things, Mapping):
            return self._weighted(*_weights(things))
        things = _in_order(things)
        if not things:
            raise InputError("There is nothing to pick from.")
        return things[self._place(things)]

    def draw(self, things: Any, count: int) -> tuple[Any, ...]:
        """Several, in order, without putting any back. A dictionary says how many of each."""
        return self._take(_one_of_each(things), count)

    def shuffle(self, things: Any) -> list[Any]:
        """A new list of them all, in a random order. A dictionary says how many of each."""
        caller = sys._getframe(1)
        if _is_thrown_away(caller.f_code, caller.f_lasti):
            raise InputError(
                "luck.shuffle gives a new list, and leaves the old one as it was. Keep the new "
                "one, as in order = luck.shuffle(things)."
            )
        left = _one_of_each(things)
        return list(self._take(left, len(left)))

    def uniform(self, low: float = 0, high: float = 1) -> float:
        """Any number between these two, with no part of the way likelier than another."""
        raise Continuous("uniform")

    def normal(self, mean: float = 0, sd: float = 1) -> float:
        """A number from the bell curve with this mean and standard deviation."""
        raise Continuous("normal")

    def cards(self, count: int = 1) -> Cards:
        """Cards from a shuffled pack. Later calls in one trial deal on from the same pack."""
        self._pack = list(PACK) if self._pack is None else self._pack
        return Cards(self._take(self._pack, count))

    def given(self, condition: object) -> None:
        """A trial in which this is false does not count."""
        if type(condition) is not bool:
            _require_one_condition(condition)
        if not condition:
            raise Rejected

    def __repr__(self) -> str:
        return "luck"

    def _take(self, left: list[Any], count: int) -> tuple[Any, ...]:
        if type(count) is not int or not 0 <= count <= len(left):
            count = whole_number(count, "The number to take", high=len(left))
        return tuple([left.pop(self._place(left)) for _ in range(count)])

    def _place(self, things: Sequence[Any]) -> int:
        raise NotImplementedError

    def _weighted(self, things: Sequence[Any], weights: Sequence[int]) -> Any:
        raise NotImplementedError

    def _afresh(self, trial: Callable[["Luck"], Any]) -> Any:
        """One whole trial, with a pack of its own."""
        self._pack = None
        return trial(self)


class RealLuck(Luck):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._source = random.Random(seed)
        self._random = self._source.random
        self._chance: object = self
        """The latest that `flip` was given, and `_odds` is for."""
        self._odds = (0, 1, 1, self._source.getrandbits)
        self._bag: object = None
        """The latest Distribution that `pick` was given, and `_ends` is for."""
        self._ends: tuple[list[Any], list[int]] = [], []

    def roll(self, sides: int = 6) -> int:
        if type(sides) is not int or not 0 < sides <= MOST_SIDES:
            sides = read_sides(sides)
        return floor(self._random() * sides) + 1

    def flip(self, chance: Fraction | float = 0.5) -> bool:
        if chance is not self._chance:
            odds = _odds(chance if type(chance) is float else chance_value(chance))
            self._odds = *odds, self._source.getrandbits
            self._chance = chance
        top, bottom, size, bits = self._odds
        # This is `randrange` spelt out. Stored practice questions depend on the very same draws.
        while (ticket := bits(size)) >= bottom:
            pass
        return ticket < top

    def pick(self, things: Any) -> Any:
        if type(things) in IN_ORDER and things:
            return things[floor(self._random() * len(things))]
        if type(things) is np.ndarray and things.ndim and len(things):
            return things[floor(self._random() * len(things))]
        if type(things) is dict:
            outcomes, ends = list(things), _ends(*things.values())
        elif isinstance(things, Distribution):
            if things is not self._bag:
                self._ends = list(things), list(accumulate(things.counts.values()))
                self._bag = things
            outcomes, ends = self._ends
        else:
            return super().pick(things)
        if not (ends and ends[-1]):
            raise InputError("There is nothing to pick from.")
        return outcomes[bisect_right(ends, self._source.randrange(ends[-1]))]

    def uniform(self, low: float = 0, high: float = 1) -> float:
        if not (type(low) in NUMBERS and type(high) in NUMBERS and 0 <= high - low < HUGE):
            low, high = _number(low, "The lowest number"), _number(high, "The highest number")
            if low > high:
                raise InputError(f"Put the lower number first: luck.uniform({high:g}, {low:g}).")
        return low + (high - low) * self._random()

    def normal(self, mean: float = 0, sd: float = 1) -> float:
        if not (type(mean) in NUMBERS and type(sd) in NUMBERS and 0 <= sd < HUGE > abs(mean)):
            mean, sd = _number(mean, "The mean"), _number(sd, "The standard deviation")
            if sd < 0:
                raise InputError(f"A standard deviation cannot be below 0, as {sd:g} is.")
        return self._source.gauss(mean, sd)

    def _take(self, left: list[Any], count: int) -> tuple[Any, ...]:
        size, random = len(left), self._random
        if type(count) is not int or not 0 <= count <= size:
            count = whole_number(count, "The number to take", high=size)
        return tuple([left.pop(floor(random() * n)) for n in range(size, size - count, -1)])

    def _place(self, things: Sequence[Any]) -> int:
        return floor(self._random() * len(things))

    def _weighted(self, things: Sequence[Any], weights: Sequence[int]) -> Any:
        ends = list(accumulate(weights))
        return things[bisect_right(ends, self._source.randrange(ends[-1]))]

    def _afresh(self, trial: Callable[[Luck], Any]) -> Any:
        tries = 0
        while tries < MOST_TRIES:
            self._pack = None
            try:
                return trial(self)
            except Rejected:
                tries += 1
        raise InputError(f"Not one of {MOST_TRIES:,} trials in a row counted. {NEVER_TRUE}")


def read_sides(sides: object) -> int:
    return whole_number(sides, "The number of sides", 1, MOST_SIDES)


def alike(things: Sequence[Any]) -> tuple[list[int], list[int]]:
    """The first place of each different thing, and how many there are of it."""
    kinds = list(map(identity, things := list(things)))
    counts = Counter(kinds)
    firsts = {kind: place for place, kind in reversed(list(enumerate(kinds)))}
    return [firsts[kind] for kind in counts], list(counts.values())


def identity(thing: Any) -> Hashable:
    """Equal only for things that no program could tell apart, which `==` does not promise.

    >>> identity((1, 2)) == identity((1, 2)), identity((1, 2)) == identity((True, 2))
    (True, False)
    """
    kind: Any = type(thing)
    if kind in (int, str, bool, Card, Fraction, bytes) or isinstance(thing, Enum):
        return kind, thing
    if kind is float:
        return kind, repr(thing)
    if isinstance(thing, tuple) and not hasattr(thing, "__dict__"):
        return kind, tuple(map(identity, thing))
    return id(thing)


def _require_one_condition(condition: object) -> None:
    if callable(condition) or isinstance(condition, str):
        raise InputError("luck.given needs True or False, as in luck.given(total > 9).")
    # A list of the sixes that were rolled is a fair condition. A list of True and False is not.
    is_several = isinstance(condition, Iterator) or (
        isinstance(condition, list | tuple | Set | np.ndarray)
        and any(isinstance(each, bool | np.bool_) for each in condition)
    )
    if is_several:
        raise InputError(
            "luck.given needs one True or False, and this is several. Write luck.given(any(…)) if "
            "at least one must be true, or luck.given(all(…)) if every one must be."
        )


@lru_cache(maxsize=256)
def _is_thrown_away(code: CodeType, offset: int) -> bool:
    """Whether the call that is being made at this offset is a statement by itself."""
    after = (step.opname for step in dis.get_instructions(code) if step.offset > offset)
    return next((name for name in after if name != "CALL"), "") == "POP_TOP"


def _number(value: Any, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not isfinite(value):
        raise InputError(f"{what} must be a number, not {quoted(value)}.")
    return float(value)


def _one_of_each(things: Any) -> list[Any]:
    if type(things) in IN_ORDER:
        return list(things)
    if type(things) is dict and all(type(t) is str and type(n) is int for t, n in things.items()):
        return _bagful(*things.items()).copy()
    return Distribution(things).to_list() if isinstance(things, Mapping) else [*_in_order(things)]


@lru_cache(maxsize=16)
def _bagful(*counts: tuple[str, int]) -> list[str]:
    return Distribution(dict(counts)).to_list()


def _in_order(things: Any) -> Sequence[Any]:
    if isinstance(things, list | tuple | range | str):
        return things
    if isinstance(things, Set):
        return sorted(things, key=repr)
    if not isinstance(things, Iterable):
        raise InputError(f'This needs a list, such as ["red", "blue"], not {quoted(things)}.')
    return as_list(things, "The things", '["red", "blue"]')


def _coin(chance: Any) -> tuple[Sequence[bool], Sequence[int]]:
    return _checked_coin(chance if isinstance(chance, float | Fraction) else chance_value(chance))


@lru_cache(maxsize=256)
def _checked_coin(chance: float | Fraction) -> tuple[Sequence[bool], Sequence[int]]:
    exact = chance_value(chance)
    return _weights({True: exact.numerator, False: exact.denominator - exact.numerator})


@lru_cache(maxsize=256)
def _odds(chance: float | Fraction) -> tuple[int, int, int]:
    """Its top, its bottom, and the number of bits that a draw below the bottom takes."""
    top, bottom = chance_value(chance).as_integer_ratio()
    return top, bottom, bottom.bit_length()


@lru_cache(maxsize=256)
def _ends(*weights: object) -> list[int]:
    return list(accumulate(_whole(*weights)))


def _weights(things: Mapping[Any, Any]) -> tuple[list[Any], list[int]]:
    """The things that can happen, with whole-number weights."""
    counts = things.counts if isinstance(things, Distribution) else things
    weights = _whole(*counts.values())
    possible = [thing for thing, weight in zip(counts, weights, strict=True) if weight]
    if not possible:
        raise InputError("There is nothing to pick from.")
    return possible, [weight for weight in weights if weight]


@lru_cache(maxsize=256)
def _whole(*weights: object) -> list[int]:
    shares = [as_fraction(weight, "A weight") for weight in weights]
    if any(share < 0 for share in shares):
        raise InputError("A weight cannot be below 0.")
    scale = lcm(*(share.denominator for share in shares))
    return [int(share * scale) for share in shares]
