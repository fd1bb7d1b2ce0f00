"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Callable, Collection
from fractions import Fraction
from math import comb
from typing import Any

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Data,
    Finding,
    Luck,
    TreeDiagram,
    counted,
    spade_sample,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Estimate

SPADES = [card for card in cards.PACK if card.suit == "spades"]  # Lowest first.
JACK, KING = cards.parse("Js 7d"), cards.parse("Ks 7d")
DOORS = cards.parse("2c 9h Jd 4h")
LATER = cards.parse([*DOORS, "8c 3d Qh 5s Ah 6c Td 2h 9c Kd 4s 8h"])
JACK_WINS = stud.spade_chance(JACK, DOORS, 3)
KING_WINS = [stud.spade_chance(KING, showing, 3) for showing in (DOORS, LATER)]
SHARES = {"25": "About 25%", "50": "About half", "75": "About 75%", "95": "About 95%"}
NONE_IN_THREE, NONE_IN_SIX = (Fraction(comb(39, n), comb(52, n)) for n in (3, 6))
LAST_CHANCE = stud.spade_chance("Qh 7d", DOORS[:2], 1)
TEN, TABLE = cards.parse("Ts")[0], cards.parse("8d 4s As 9h 7c")
NINE, SHOWING = cards.parse("9s")[0], cards.parse("Qs Jd 3s As 6h")


def dangers_to(mine: Card, showing: Collection[Card]) -> list[Card]:
    return [spade for spade in SPADES if spade > mine and spade not in showing]


def leaves_one_danger(showing: set[Card]) -> bool | str:
    if len(showing) != 5:
        return f"You have picked {counted(len(showing), 'spade')}, and you need five."
    left = len(dangers_to(TEN, showing))
    return left == 1 or f"That leaves {left or 'no'} higher spades hidden."


def your_deals(hole: Cards, *showings: Cards) -> Callable[[Data], Finding]:
    def finding(data: Data) -> Finding:
        shares = []
        for showing in showings:
            if not (sample := data.sample(spade_sample(hole, showing, 3, stud.Rules()))):
                advice = f"In the spade lab, deal 10,000 times with {len(showing)} cards face up."
                return Finding("No deals yet", advice, is_missing=True)
            shares.append(Estimate(sample.counts[1], sample.total_count).rough)
        moments = ", and then ".join(f"with {len(showing)} cards up" for showing in showings)
        return Finding(", then ".join(shares), f"Best spades in your deals, {moments}.")

    return finding


def chance_of_a_spade(hole_cards: int) -> float:
    return 1 - comb(39, hole_cards) / comb(52, hole_cards)


def spade_holds(dangers: int, unseen: int, hidden: int) -> float:
    return comb(unseen - dangers, hidden) / comb(unseen, hidden)


def chance_of_none(wanted: int, total: int, draws: int) -> Fraction:
    return Fraction(comb(total - wanted, draws), comb(total, draws))


def until_one(name: str, wanted: int, total: int, draws: int) -> Callable[[Any], str]:
    """A path stops at the first hit, which keeps the tree small."""

    def trial(luck: Luck) -> str:
        for gone in range(draws):
            if luck.pick({name: wanted, "other": total - wanted - gone}) == name:
                return "some"
        return "none"

    return trial


def two_hole_cards(luck: Luck) -> str:
    return counted(luck.draw({"spade": 13, "other": 39}, 2).count("spade"), "spade")


def find_the_joker(luck: Luck) -> str:
    if luck.pick({"Rita has it": 3, "on the table": 7}) == "Rita has it":
        luck.pick(["no joker"])
        return "you lose"
    luck.given(luck.pick({"joker shows": 1, "no joker": 6}) == "no joker")
    return "you are safe"


TWO_MISSES = chance_of_none(3, 8, 2)

TURN_SWEETS_DIAGRAM = TreeDiagram(
    until_one("mint", 3, 10, 2), blanks=[["other", "mint"], ["other", "other"]]
)

THREE_MISSES_DIAGRAM = TreeDiagram(
    until_one("spade", 13, 52, 3),
    blanks=[["other", "other", "spade"], ["other", "other", "other"]],
)


def chance_of_a_spade_added(n):
    return n / 4


def chance_of_a_spade_replaced(n):
    return 1 - 0.75**n


def chance_of_a_spade_opposite(n):
    return 1 - chance_of_a_spade(n)


def spade_holds_added(d, u, h):
    return 1 - d * h / u


def spade_holds_replaced(d, u, h):
    return (1 - d / u) ** h
