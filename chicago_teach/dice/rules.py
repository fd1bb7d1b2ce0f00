"""The standard rules, and the house rules that change them."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Literal, get_args

from chicago_teach.base.inputs import InputError, as_list, one_of, quoted, switch, whole_number
from chicago_teach.base.numerals import counted

Scoring = Literal["one", "round"]
Order = Literal["ascending", "descending", "outward", "shuffled"]

MAX_PLAYERS = 100
MAX_DICE = 4
MAX_SIDES = 20
MAX_ANTE = 1000
ELIMINATION_TARGET = 7


def read_dice(dice: int, sides: int, most: tuple[int, int] = (100, 100)) -> tuple[int, int]:
    """A game allows fewer than can simply be rolled."""
    return (
        whole_number(dice, "The number of dice", 1, most[0]),
        whole_number(sides, "The number of sides on a die", 2, most[1]),
    )


def read_player_count(players: int) -> int:
    return whole_number(players, "The number of players", 1, MAX_PLAYERS)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a table plays. With no arguments, the standard game.

    >>> Rules(order="outward").targets
    (7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12)
    >>> print(Rules(scoring="round", ante=2))
    A hit scores its target; ante of 2 chips
    """

    scoring: Scoring = "one"
    order: Order = "ascending"
    dice: int = 2
    sides: int = 6
    ante: int = 0
    elimination: bool = False
    tie_break: bool = False

    def __post_init__(self) -> None:
        dice, sides = read_dice(self.dice, self.sides, (MAX_DICE, MAX_SIDES))
        checked = {
            "scoring": one_of(self.scoring, "The scoring", get_args(Scoring)),
            "order": one_of(self.order, "The order", get_args(Order)),
            "dice": dice,
            "sides": sides,
            "ante": whole_number(self.ante, "The ante", high=MAX_ANTE),
            "elimination": switch(self.elimination, "Elimination"),
            "tie_break": switch(self.tie_break, "The tie-break"),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        if self.elimination and (dice, sides) != (2, 6):
            raise InputError(
                "Elimination needs two six-sided dice: it comes after round 7, and with other "
                "dice round 7 is not the middle of the game."
            )
        if self.elimination and self.order not in ("ascending", "descending"):
            raise InputError(
                "Elimination needs the rounds in ascending or descending order: it comes after "
                f"round 7, and in {self.order} order round 7 can be the very first."
            )

    @property
    def totals(self) -> range:
        """Every total that the dice can make."""
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def targets(self) -> tuple[int, ...]:
        """The rounds in playing order. With a shuffled order, each game shuffles these."""
        if self.order == "outward":
            return self._outward()
        return tuple(reversed(self.totals) if self.order == "descending" else self.totals)

    @property
    def tie_break_target(self) -> int:
        return self._outward()[0]

    def points(self, target: int) -> int:
        """What a hit scores in the round with this target."""
        return target if self.scoring == "round" else 1

    def __repr__(self) -> str:
        changed = [f.name for f in fields(self) if getattr(self, f.name) != f.default]
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"

    def __str__(self) -> str:
        changes = {
            "a hit scores its target": self.scoring == "round",
            f"{self.order} order": self.order != "ascending",
            dice_name(self.dice, self.sides): (self.dice, self.sides) != (2, 6),
            f"ante of {counted(self.ante, 'chip')}": self.ante > 0,
            "elimination": self.elimination,
            "tie-break": self.tie_break,
        }
        text = "; ".join(words for words, applies in changes.items() if applies)
        return text.capitalize() or "Standard rules"

    def _outward(self) -> tuple[int, ...]:
        twice_the_middle = self.totals[0] + self.totals[-1]
        return tuple(sorted(self.totals, key=lambda total: abs(2 * total - twice_the_middle)))


STANDARD = Rules()


def dice_name(dice: int, sides: int) -> str:
    """Some dice in words.

    >>> dice_name(2, 6), dice_name(1, 20)
    ('two dice', 'one 20-sided die')
    """
    shape = "" if sides == 6 else f"{sides}-sided "
    number = {1: "one", 2: "two", 3: "three", 4: "four"}.get(dice, dice)
    return f"{number} {shape}{'die' if dice == 1 else 'dice'}"


def read_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise InputError(
            f"The rules must be made with dice.Rules(...), such as dice.Rules(ante=1), "
            f"not {quoted(rules)}."
        )
    return rules


def read_targets(targets: Iterable[int], rules: Rules) -> tuple[int, ...]:
    """An order of rounds that these rules could produce."""
    order = tuple(whole_number(t, "A target") for t in as_list(targets, "The targets", "[7, 2, 9]"))
    if sorted(order) != list(rules.totals):
        raise InputError(
            f"The targets must be each total from {rules.totals[0]} to {rules.totals[-1]}, once."
        )
    if rules.order != "shuffled" and order != rules.targets:
        raise InputError(
            f'Those targets are not in {rules.order} order. Use Rules(order="shuffled") with them.'
        )
    return order
