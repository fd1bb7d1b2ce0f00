"""The ten kinds of poker hand."""

from enum import IntEnum
from fractions import Fraction

from chicago_teach.base.inputs import InputError
from chicago_teach.probability import Distribution


class Category(IntEnum):
    """A better kind of hand compares greater.

    >>> Category.FLUSH > Category.STRAIGHT, str(Category.FULL_HOUSE), Category.FULL_HOUSE.points
    (True, 'Full house', 6)
    """

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def points(self) -> int:
        """What the hand scores in Chicago, the Swedish card game."""
        return 10 if self is Category.ROYAL_FLUSH else int(self)

    @property
    def phrase(self) -> str:
        """As it reads inside a sentence: "a flush", but "two pair"."""
        words = str(self).lower()
        return words if words.startswith(("high", "two", "three", "four")) else f"a {words}"

    def __str__(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Category.{self.name}"


CATEGORIES = tuple(Category)


def expected_points(odds: Distribution[Category]) -> Fraction:
    """The mean of the hands' points.

    >>> expected_points(Distribution({Category.HIGH_CARD: 3, Category.FLUSH: 1}))
    Fraction(5, 4)
    """
    if not isinstance(odds, Distribution) or not all(isinstance(k, Category) for k in odds):
        raise InputError(
            "This needs the odds of one draw: what cards.draw_odds gives, or one of the "
            ".values() of cards.all_draw_odds."
        )
    return odds.map(lambda category: category.points).mean()
