"""Exact spade chances, simulated equity, ruin, and the bots."""

import random
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import InputError, cards, stud
from chicago_teach.play.bots import LEVELS
from chicago_teach.stud import odds
from chicago_teach.stud.events import Awarded
from chicago_teach.stud.ruin import play_to_ruin
from chicago_teach.stud.spades import chance_of_best, chance_of_none
from tests.card_games import of_kind, play
from tests.stud.hands import RANKED, always_call, always_raise, call_down, game_with, short_stacked


def test_the_published_figures():
    assert [1 - chance_of_none(13, 52, n) for n in (2, 3)] == [
        Fraction(15, 34),
        Fraction(997, 1700),
    ]
    assert chance_of_none(13, 52, 6) == Fraction(2109, 13160)
    assert round(float(chance_of_none(13, 52, 12)), 6) == 0.018950


@pytest.mark.parametrize("has_spade", [False, True])
@pytest.mark.parametrize(
    ("dangers", "to_come", "theirs"), [(0, 1, 2), (2, 0, 3), (3, 1, 2), (5, 1, 4), (4, 2, 3)]
)
def test_the_spade_formula_against_every_placing(has_spade, dangers, to_come, theirs):
    places = ["mine"] * to_come + ["theirs"] * theirs + [""] * (7 - to_come - theirs)
    firsts = [next(filter(None, order), "") for order in permutations(places, dangers)]
    wins = firsts.count("mine") + has_spade * firsts.count("")
    assert chance_of_best(has_spade, dangers, 7, to_come, theirs) == Fraction(wins, len(firsts))


def test_a_folded_players_up_cards_stay_seen():
    game = play(game_with("Qs 7d 2c", "3h 4h As", "3d 4d 5d"), "bring-in", "fold")
    assert stud.equity(game.view(0), 10).spade == Fraction(47 - 3, 47)


def played_out(game, seat, rng):
    """The same position with the hidden cards dealt again, called down by the real engine."""
    view = game.view(seat)
    pool = iter(rng.sample(view.unseen, len(view.unseen)))
    hands = [[next(pool), next(pool), *up] if up else [] for up in view.showing]
    hands[seat] = view.hand
    copy = stud.Game(
        game.players, game.rules, rng.getrandbits(60), stacks=game.log[0].stacks, hands=hands
    )
    return call_down(play(copy, *(step.action for step in game._steps[1:])))


EIGHT = ["Js 7d 2c", *(f"{r}h {r}d {r}c" for r in "345689T")]
POSITIONS = {
    "three players": lambda: game_with("Ts 7d 2c", "", ""),
    "low, and a fold": lambda: play(
        game_with("9h 9d 2c", "", "", "", spade="low"), "complete", "fold"
    ),
    "two hole cards": lambda: call_down(game_with("9s 9d 2c", "", hole_cards=2), 5),
    "side pot": lambda: play(
        game_with("Ts Td 2c", "", "", stacks=[200, 5, 200]), "complete", "call"
    ),
    "common card": lambda: game_with(*EIGHT),
    "eight, and a fold": lambda: play(game_with(*EIGHT), "bring-in", "fold"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", POSITIONS)
def test_equity_agrees_with_really_playing_the_hand_out(name):
    game, rng, results = POSITIONS[name](), random.Random(1), []
    for _ in range(500):
        awards = of_kind(played_out(game, 0, rng), Awarded)
        mine = [
            sum(c for s, c in zip(a.prize.seats, a.prize.chips, strict=True) if s == 0)
            for a in awards
        ]
        share = sum(mine) / sum(sum(award.prize.chips) for award in awards)
        has_spade_half = awards[0].prize.part == "poker" and awards[1].prize.seats == (0,)
        results.append(
            (
                0 in awards[0].prize.seats,
                has_spade_half,
                awards[0].prize.part == "whole",
                share == 1,
                share,
            )
        )
    equity = stud.equity(game.view(0), seed=1)
    expected = [equity.hand, equity.spade, equity.no_spade, equity.scoop, equity.share]
    for value, seen in zip(map(float, expected), np.transpose(results), strict=True):
        assert abs(seen.mean() - value) <= 3.5 * (value * (1 - value) / len(seen)) ** 0.5


def test_in_any_position_the_simulated_spades_match_the_exact_chance():
    rng = np.random.default_rng(1)
    for seed in range(60):
        for view in (
            g.view(g.turn) for g in short_stacked(seed) if not g.is_over and g.moves_made % 5 == 0
        ):
            _, spades = odds.showdowns(view, odds.imagine(view, 4000, rng))
            seen = np.mean(spades[0] > spades[1:].max(axis=0)), np.mean(spades.max(axis=0) == 0)
            assert seen == pytest.approx(tuple(map(float, odds.spade_chances(view))), abs=0.035)
            assert 0 <= stud.equity(view, 20, seed=1).share.value <= 1


def test_equity_says_what_it_assumes_and_refuses_a_seat_with_no_stake():
    game = play(game_with(*RANKED), "bring-in", "fold")
    assert "nobody else folds" in repr(stud.equity(game.view(0)))
    for view, reason in ((game, "needs a view"), (game.view(1), "out of the hand")):
        with pytest.raises(InputError, match=reason):
            stud.equity(view)
    with pytest.raises(InputError, match="is over"):
        stud.equity(call_down(game).view(0))


def test_pot_odds_count_only_the_chips_that_a_short_stack_can_win():
    view = play(game_with(*RANKED, stacks=[200, 200, 5]), "complete", "raise").view(2)
    assert (view.to_call, view.pot, view.pot_odds) == (4, 11, Fraction(4, 15))


def test_impossible_spade_questions_are_refused():
    for arguments, reason in (
        (("As", "As"), "A♠"),
        (("As Ks Qs", "", 7), "only two in the hole"),
        (("As Ks", cards.PACK[:32], 6), "too few are left"),
    ):
        with pytest.raises(InputError, match=reason):
            stud.spade_chance(*arguments)


@pytest.mark.parametrize("chance", [Fraction(9, 20), Fraction(1, 2), Fraction(3, 5)])
def test_ruin_satisfies_its_recurrence_and_matches_play(chance):
    ruin = [1, *(stud.ruin_chance(chance, mine, 7 - mine) for mine in range(1, 7)), 0]
    assert all(ruin[n] == chance * ruin[n + 1] + (1 - chance) * ruin[n - 1] for n in range(1, 7))
    rng = np.random.default_rng(1)
    ends = [play_to_ruin(float(chance), 3, 4, rng)[-1] for _ in range(4000)]
    assert (set(ends), ends.count(0) / 4000) == ({0, 7}, pytest.approx(ruin[3], abs=0.03))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_is_legal_anywhere(level):
    bot = stud.bot(level, seed=1)
    for view in (
        g.view(g.turn) for seed in range(80) for g in short_stacked(seed) if not g.is_over
    ):
        assert bot(view) in view.legal_actions


@pytest.mark.parametrize(
    ("spade", "hole", "move"),
    [
        ("high", "As", "raise"),
        ("high", "2s", "fold"),
        ("low", "2s", "raise"),
        ("high", "Qs", "call"),
    ],
)
def test_steady_knows_what_a_top_spade_is_worth(spade, hole, move):
    game = play(game_with(RANKED[0], f"{hole} 7d 9c", spade=spade), "complete")
    assert stud.bot("steady")(game.view(1)) == move


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rival", "hands"), [(stud.bot("steady"), 1500), (always_call, 300), (always_raise, 400)]
)
def test_the_expert_beats_steady_and_the_two_simple_plans(rival, hands):
    standings = ct.arena(stud, {"expert": stud.bot("expert", 1), "rival": rival}, hands, seed=1)
    assert standings["expert"].low > 0
    assert "chips a hand" in repr(standings)


def test_an_arena_of_three_rotates_the_seats():
    standings = ct.arena(stud, dict.fromkeys("abc", always_call), games=90, seed=1)
    assert [standings[name].value for name in "abc"] == [0, 0, 0]
    assert standings.results.any()
