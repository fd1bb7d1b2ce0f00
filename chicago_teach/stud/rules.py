"""The stakes, and which spade wins."""

from dataclasses import dataclass
from typing import Literal

from chicago_teach.base.inputs import InputError, made_by, one_of, whole_number

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
FIRST_STREET, LAST_STREET = 3, 7
"""A street is named for the number of cards that each player then has."""
STREET_NAMES = {3: "Third", 4: "Fourth", 5: "Fifth", 6: "Sixth", 7: "Seventh"}
STACK, MOST_CHIPS = 200, 10**9


@dataclass(frozen=True)
class Rules:
    """`spade` is "high", "low", or None for plain stud. Stakes are whole play chips.

    >>> print(Rules(spade="low"))
    Chicago Low
    """

    spade: Literal["high", "low"] | None = "high"
    ante: int = 1
    bring_in: int = 5
    small_bet: int = 10
    big_bet: int = 20
    max_bets: int = 4
    ace: Literal["high", "low"] = "high"
    """Where the ace ranks among the spades. It does not affect poker hands."""
    hole_cards: int = 3
    """With 2, the last card cannot win the spade half."""

    def __post_init__(self) -> None:
        one_of(self.spade, "The rule spade", ("high", "low", None))
        one_of(self.ace, "The rule ace", ("high", "low"))
        for name, low, high in (
            ("ante", 0, MOST_CHIPS),
            ("bring_in", 1, MOST_CHIPS),
            ("small_bet", 1, MOST_CHIPS),
            ("big_bet", 1, MOST_CHIPS),
            ("max_bets", 1, 100),
            ("hole_cards", 2, 3),
        ):
            number = whole_number(getattr(self, name), f"The rule {name}", low, high)
            object.__setattr__(self, name, number)
        for lesser, greater in (("bring_in", "small_bet"), ("small_bet", "big_bet")):
            if getattr(self, lesser) > getattr(self, greater):
                raise InputError(
                    f"The {lesser} ({getattr(self, lesser):,}) cannot be more than the {greater} "
                    f"({getattr(self, greater):,})."
                )

    def bet_size(self, street: int) -> int:
        return self.small_bet if street <= 4 else self.big_bet

    def __str__(self) -> str:
        return f"Chicago {self.spade.capitalize()}" if self.spade else "Seven-card stud"


STANDARD = Rules()
VARIANTS = {"high": STANDARD, "low": Rules(spade="low")}


def read_variant(spade: object) -> Rules:
    return VARIANTS[one_of(spade, "The spade", VARIANTS)]


def read_rules(rules: object) -> Rules:
    return made_by("stud.Rules", Rules, rules, "The rules")
