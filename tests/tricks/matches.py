"""Matches to test on."""

import random
from itertools import product

import pytest

from chicago_teach import tricks
from chicago_teach.tricks.rules import HOUSE_RULES

NO_EXCHANGES = tricks.Rules(exchanges=0)
SWEEPER, LOW = "As Ks Qs Js 9h", "2c 3d 5d 7c 8c"
HOUSES = [dict(zip(HOUSE_RULES, on, strict=True)) for on in product((False, True), repeat=3)]
EVERY_HOUSE = pytest.mark.parametrize(
    "house", HOUSES, ids=lambda house: "+".join(filter(house.get, house)) or "standard"
)


def game_with(mine=SWEEPER, theirs=LOW, **setup):
    """Seat 0 exchanges, calls and leads first."""
    return tricks.Game(**{"hands": [mine, theirs], "dealer": 1, "seed": 1, **setup})


def finish_round(game):
    """Keep every card, pass, and play the first legal card."""
    number = game.round
    while game.round == number and not game.is_over:
        game.play("pass" if game.phase == "call" else game.legal_actions[0])
    return game


def random_positions(seed, **setup):
    """One game, yielded before each random move and once more at the end."""
    game, rng = tricks.Game(seed=seed, **setup), random.Random(seed)
    while not game.is_over:
        yield game
        is_call = game.phase == "call"
        game.play(rng.choices(game.legal_actions, [1, 9] if is_call else None)[0])
    yield game
