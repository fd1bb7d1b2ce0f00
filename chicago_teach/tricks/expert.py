"""The expert bot: imagine the hidden hand many times, and take the choice that does best."""

import numpy as np

from chicago_teach.cards import Card, Cards
from chicago_teach.tricks import outlook
from chicago_teach.tricks.hidden_hand import imagine
from chicago_teach.tricks.position import playable
from chicago_teach.tricks.state import Action, every_discard
from chicago_teach.tricks.steady import card_to_play
from chicago_teach.tricks.view import View

DEALS = 400
HEATS = ((100, 8), (700, 1))
"""Deals for each discard, and how many go through. Poor discards show up quickly."""


def expert(view: View, rng: np.random.Generator) -> Action:
    if view.phase == "exchange":
        return _discard(view, rng)
    if view.phase == "call":
        chance, stakes = outlook.for_call(view, imagine(view, DEALS, rng, variety=2))
        return "chicago" if chance.value > stakes.break_even else "pass"
    return _card(view, rng)


def _discard(view: View, rng: np.random.Generator) -> Cards:
    discards = list(every_discard(view.hand))
    imagined = imagine(view, max(deals for deals, _ in HEATS), rng, variety=1)
    for deals, places in HEATS:
        outlooks = outlook.for_discards(view, discards, imagined[:deals], rng)
        worth = {thrown: each.worth for thrown, each in zip(discards, outlooks, strict=True)}
        discards = sorted(discards, key=worth.__getitem__, reverse=True)[:places]
    return discards[0]


def _card(view: View, rng: np.random.Generator) -> Card:
    choices = in_order_of_habit(view)
    if len(choices) == 1:
        return choices[0]
    outlooks = outlook.for_cards(view, choices, imagine(view, DEALS, rng, variety=2))
    return choices[int(np.argmax([each.worth for each in outlooks]))]


def in_order_of_habit(view: View) -> list[Card]:
    """Of cards that do equally well, take steady's choice, and otherwise the lowest."""
    habit = card_to_play(view.hand, view.led)
    return sorted(playable(view.hand, view.led), key=lambda card: (card != habit, card))
