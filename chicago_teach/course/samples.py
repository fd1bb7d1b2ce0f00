"""A student's own data, and the names that it is stored under. Those names never change."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from chicago_teach.cards import Card, Cards
from chicago_teach.dice import Rules
from chicago_teach.dice.tally import Tally
from chicago_teach.probability import Distribution

if TYPE_CHECKING:
    from chicago_teach import stud

FIRST_ROLLS = 36
"""The size of the small sample that a class compares."""
REAL_ROLLS = "tally:2-12"
"""The name of the sample that holds a student's real dice."""
MYSTERY = "mystery:dice"
"""The memo that holds the mystery dice: their weights, their number, and any verdict."""


@dataclass(frozen=True)
class Data:
    """What one student has rolled in a lesson's widgets."""

    tally: Tally = field(default_factory=Tally)
    samples: Mapping[str, Distribution[Any]] = field(default_factory=dict)

    def sample(self, name: str) -> Distribution[Any]:
        return self.samples.get(name, Distribution())

    def lab(self, name: str, mean_of: int = 1) -> Distribution[Any]:
        """The results in the `Lab` that was given this name."""

        def built(stored: dict[str, Any]) -> object:
            [(kind, parts)] = stored.items()
            return Fraction(*parts) if kind == "fraction" else tuple(parts)

        return self.sample(lab_sample(name, mean_of)).map(
            lambda each: json.loads(each, object_hook=built) if isinstance(each, str) else each
        )

    def scores(self, rules: Rules) -> Distribution[int]:
        """The scores simulated under these rules, at tables of any size."""
        prefix = table_sample("scores", rules, "")
        names = (name for name in self.samples if name.startswith(prefix))
        return Distribution.pool(map(self.sample, names))


def lab_sample(name: str, mean_of: int) -> str:
    return f"lab:{name}:{mean_of}"


def draw_sample(hand: Cards, discard: Cards, seen: Iterable[Card] = ()) -> str:
    """The name under which the results of one discard are kept."""
    parts = ("".join(card.code for card in sorted(part)) for part in (hand, discard, seen))
    return f"draws:{':'.join(parts)}"


def trick_sample(hand: Cards, lead: Card | None) -> str:
    """The name for one lead's last tricks, or with no lead, for a hand's calls. 1 is a success."""
    return f"tricks:{''.join(card.code for card in sorted(hand))}:{lead.code if lead else 'call'}"


def score_sample(mine: int) -> str:
    """The name for the opponent's score that was last looked at beside this one."""
    return f"break_even:{mine}"


def contest_sample(skill: int, games: int) -> str:
    return f"contests:{skill}:{games}"


def spade_sample(hole: Cards, showing: Cards, opponents: int, rules: "stud.Rules") -> str:
    """Positions with the same counts have the same chance, so they share their deals."""
    from chicago_teach.stud.spades import best_spade, dangers  # Most lessons need no stud.

    best = best_spade(hole, rules)
    threats = dangers(best, {*hole, *showing}, rules)
    return f"spades:{int(bool(best))}:{len(threats)}:{len(hole)}:{len(showing)}:{opponents}"


def price_sample(pot: int, price: int, chance: int, prize: int) -> str:
    return f"calls:{pot}:{price}:{chance}:{prize}"


def ruin_sample(chance: int, mine: int, theirs: int) -> str:
    return f"long_games:{chance}:{mine}:{theirs}"


def table_sample(what: str, rules: Rules, players: int | str) -> str:
    """The name under which results from one kind of table are kept."""
    return f"{what}:{rules!r}:{players}"
