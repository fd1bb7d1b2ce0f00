"""Hands of stud to test on."""

import random

from chicago_teach import stud
from chicago_teach.stud.steady import first_legal

NAMES = "ABCDEFGH"
# Seat 0 has the lowest door card and then shows the best hand. The hands rank in seat order.
RANKED = ("Ah Ad 2c Ac 2d 9h 4d", "Kh Kd 3c Kc 5d 8h Jd", "Qh Qd 4c 6c 7d Th 3h")


def game_with(*hands, stacks=200, seed=1, common="", **rules):
    players = NAMES[: len(hands)]
    return stud.Game(
        list(players), stud.Rules(**rules), seed, stacks=stacks, hands=hands, common=common
    )


def always_call(view):
    return first_legal(view, "check", "call", "bring-in")


def always_raise(view):
    return first_legal(view, "complete", "bet", "raise", "call", "check", "bring-in")


def call_down(game, to_street=8):
    while not game.is_over and game.street < to_street:
        game.play(always_call(game.view(game.turn)))
    return game


def short_stacked(seed):
    """One game with odd rules and stacks, yielded before each random move and again at the end."""
    rng = random.Random(seed)
    small, players = rng.randint(2, 12), rng.choice([2, 3, 4, 5, 6, 7, 8, 8])
    rules = stud.Rules(
        spade=rng.choice(["high", "low", None]),
        ante=rng.randint(0, 3),
        bring_in=rng.randint(1, small),
        small_bet=small,
        big_bet=small * rng.randint(1, 2),
        max_bets=rng.randint(1, 5),
        ace=rng.choice(["high", "low"]),
        hole_cards=rng.randint(2, 3),
    )
    stacks = [rng.randint(seat < 2, rng.choice([4, 30, 150])) for seat in range(players)]
    rng.shuffle(stacks)
    game, folding = stud.Game(list(NAMES[:players]), rules, seed, stacks=stacks), rng.random() ** 3
    while not game.is_over:
        yield game
        weights = [folding if action == "fold" else 1 for action in game.legal_actions]
        game.play(rng.choices(game.legal_actions, weights)[0])
    yield game
