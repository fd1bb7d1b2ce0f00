"""Plain stud with deep stacks, move by move against pokerkit.

pokerkit burns cards, forbids folding with no bet, and has its own rule for odd chips. So these
hands have at most six players, never fold for free, and use stakes that divide evenly.
"""

import random

import pytest
from pokerkit import Automation, FixedLimitSevenCardStud

from chicago_teach import stud
from tests.stud.hands import NAMES

STAKES = {"ante": 60, "bring_in": 300, "small_bet": 600, "big_bet": 1200}
STACK = 100_000
BY_HAND = (Automation.HOLE_DEALING, Automation.CARD_BURNING)


def deal_like(oracle, game):
    while oracle.can_burn_card("??") or oracle.can_deal_hole():
        if oracle.can_burn_card("??"):
            oracle.burn_card("??")
        else:
            seat = oracle.hole_dealee_index
            oracle.deal_hole(game.view(seat).hand[len(oracle.hole_cards[seat])].code)


def their_moves(oracle):
    """Each one's cost, and the way to make it."""
    bet, moves = oracle.bets[oracle.actor_index], {}
    if oracle.can_post_bring_in():
        moves["stay"] = oracle.effective_bring_in_amount, oracle.post_bring_in
    if oracle.can_check_or_call():
        moves["stay"] = oracle.checking_or_calling_amount, oracle.check_or_call
    if oracle.can_complete_bet_or_raise_to():
        cost = oracle.min_completion_betting_or_raising_to_amount - bet
        moves["raise"] = cost, oracle.complete_bet_or_raise_to
    if oracle.can_fold():
        moves["fold"] = 0, oracle.fold
    return moves


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
def test_turn_order_legal_actions_and_results(players):
    automations = tuple(each for each in Automation if each not in BY_HAND)
    for seed in range(80):
        rng, rules = random.Random(seed), stud.Rules(spade=None, **STAKES)
        game = stud.Game(list(NAMES[:players]), rules, seed, stacks=STACK)
        oracle = FixedLimitSevenCardStud.create_state(
            automations, True, *STAKES.values(), STACK, players
        )
        while not game.is_over:
            deal_like(oracle, game)
            ours = {
                "raise"
                if a in ("complete", "bet", "raise")
                else "fold"
                if a == "fold"
                else "stay": a
                for a in game.legal_actions
                if a != "fold" or "check" not in game.legal_actions
            }
            theirs = their_moves(oracle)
            assert game.turn == oracle.actor_index
            assert {k: game.cost(a) for k, a in ours.items()} == {
                k: m[0] for k, m in theirs.items()
            }
            [kind] = rng.choices(list(ours), [{"stay": 6, "raise": 3, "fold": 1}[k] for k in ours])
            game.play(ours[kind])
            theirs[kind][1]()
        assert (oracle.status, tuple(oracle.stacks)) == (False, game.stacks)
