"""Stud against pokerkit and phevaluator, and its expert against simpler bots."""

import random
from collections.abc import Iterator

import phevaluator
from pokerkit import Automation, FixedLimitSevenCardStud

import chicago_teach as ct
from benchmarks.measuring import Result, race, versus
from chicago_teach import stud
from chicago_teach.stud.steady import first_legal

PLAYERS, HANDS, DEALS, ARENA_HANDS = list("ABCD"), 300, 100_000, 10_000
RIVALS = {
    "`steady`": stud.bot("steady"),
    "always-call": lambda view: first_legal(view, "check", "call", "bring-in"),
    "always-raise": lambda view: first_legal(
        view, "complete", "bet", "raise", "call", "check", "bring-in"
    ),
}


def our_hands() -> None:
    """Like pokerkit's players, these never fold with no bet to face."""
    rng, rules = random.Random(1), stud.Rules(spade=None)
    for seed in range(HANDS):
        game = stud.Game(PLAYERS, rules, seed, stacks=1000)
        while actions := game.legal_actions:
            game.play(rng.choice(actions[:-1] if "check" in actions else actions))


def their_hands() -> None:
    rng = random.Random(1)
    for _ in range(HANDS):
        state = FixedLimitSevenCardStud.create_state(tuple(Automation), True, 1, 5, 10, 20, 1000, 4)
        moves = (
            (state.can_post_bring_in, state.post_bring_in),
            (state.can_check_or_call, state.check_or_call),
            (state.can_complete_bet_or_raise_to, state.complete_bet_or_raise_to),
            (state.can_fold, state.fold),
        )
        while state.status:
            rng.choice([move for is_legal, move in moves if is_legal()])()


def best_hand_by_loop(view: stud.View) -> float:
    """Only the poker half, which is less than `equity` works out."""
    rng, pool, evaluate = (
        random.Random(1),
        [card.id for card in view.unseen],
        phevaluator.evaluate_cards,
    )
    mine, doors = [card.id for card in view.hand], [view.showing[s][0].id for s in view.opponents]
    wins = 0
    for _ in range(DEALS):
        drawn = rng.sample(pool, 22)
        theirs = min(evaluate(door, *drawn[4 + 6 * n : 10 + 6 * n]) for n, door in enumerate(doors))
        wins += evaluate(*mine, *drawn[:4]) <= theirs
    return wins / DEALS


def run() -> Iterator[Result]:
    ours, theirs = race(our_hands, their_hands, repeats=5)
    what = "Random four-player stud hands, times quicker than pokerkit"
    yield Result(what, versus(ours / HANDS, theirs / HANDS), theirs / ours, "×", at_least=3)
    view = stud.Game(PLAYERS, seed=1).view(0)
    assert abs(stud.equity(view, DEALS, seed=1).hand.value - best_hand_by_loop(view)) < 0.01
    ours, theirs = race(
        lambda: stud.equity(view, DEALS), lambda: best_hand_by_loop(view), repeats=5
    )
    what = f"Equity over {DEALS:,} deals, times quicker than a phevaluator loop"
    yield Result(what, versus(ours, theirs), theirs / ours, "×", at_least=10)
    for name, rival in RIVALS.items():
        result = ct.arena(stud, {"expert": stud.bot("expert", 1), name: rival}, ARENA_HANDS, seed=1)
        what = f"Stud: `expert` against {name}, {ARENA_HANDS:,} hands, low end of the interval"
        yield Result(what, result.describe("expert"), result["expert"].low, " chips", at_least=0)
