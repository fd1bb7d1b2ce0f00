"""The engine, the bulk simulator and the exact odds, each against the others."""

import tracemalloc
from itertools import product

import numpy as np
import pytest

from chicago_teach import Distribution, InputError, dice
from chicago_teach.dice import Rules
from chicago_teach.dice.events import PotSettled, Throw
from chicago_teach.dice.simulation import score_games
from chicago_teach.dice.tally import Tally
from tests.dice.oracles import result

SHAPES = [
    *[{"order": order} for order in ("ascending", "descending", "outward", "shuffled")],
    *[{"order": order, "elimination": True} for order in ("ascending", "descending")],
    {"dice": 1},
    {"dice": 3, "sides": 4, "order": "shuffled"},
]
EVERY_COMBINATION = [
    Rules(scoring=scoring, ante=ante, tie_break=tie_break, **shape)
    for shape, scoring, ante, tie_break in product(SHAPES, ["one", "round"], [0, 2], [False, True])
]


def assert_fits(sample, exact):
    """No outcome is impossible, and none is five standard deviations from its expected count."""
    assert set(sample) <= set(exact)
    for outcome, chance in exact.items():
        due = float(chance) * sample.total_count
        assert abs(sample.counts[outcome] - due) <= 5 * due**0.5 + 2, outcome


def finished_games(rules, players, count):
    for seed in range(count):
        game = dice.Game([f"P{seat}" for seat in range(players)], rules, seed)
        game.finish()
        yield game


@pytest.mark.parametrize("rules", EVERY_COMBINATION, ids=str)
def test_the_simulator_scores_a_sheet_as_the_engine_does(rules):
    games = list(finished_games(rules, 4, 15))
    # Throws that the engine never made are marked as hits, which the simulator must strike out.
    hits = np.ones((len(rules.targets), 4, len(games)), dtype=bool)
    for number, game in enumerate(games):
        for event in game.log:
            if isinstance(event, Throw) and not event.is_tie_break:
                hits[event.round - 1, event.seat, number] = event.is_hit
    targets = np.array([game.targets for game in games], dtype=np.uint8).T[:, None, :]
    scores, chips = score_games(hits, targets, rules)
    assert scores.T.tolist() == [list(game.scores) for game in games]
    assert chips.T.tolist() == [list(game.chips) for game in games]


@pytest.mark.parametrize("rules", EVERY_COMBINATION, ids=str)
def test_the_simulator_follows_the_exact_odds(rules):
    games = dice.simulate(40_000, 3, rules, seed=1)
    assert_fits(Distribution.of(games.scores[:, 0].tolist()), dice.score_distribution(rules, 3))
    for seat in (0, 2):
        assert_fits(games.results(seat), dice.win_chances(3, rules))
    assert not games.chips.sum(axis=1).any()
    assert (games.scores == games.scores.max(axis=1, keepdims=True))[games.won].all()
    assert sum(rules.points(t) * n for t, n in games.hits.counts.items()) == games.scores.sum()


@pytest.mark.parametrize("players", [1, 2, 100])
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(elimination=True, scoring="round"), Rules(tie_break=True, ante=1000)],
    ids=str,
)
def test_any_number_of_players(rules, players):
    games = dice.simulate(20_000, players, rules, seed=2)
    assert games.scores.shape == games.won.shape == games.chips.shape == (20_000, players)
    assert_fits(games.results(), dice.win_chances(players, rules))
    assert_fits(
        Distribution.of(games.scores[:, 0].tolist()), dice.score_distribution(rules, players)
    )
    assert not games.chips.sum(axis=1).any()


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [Rules(ante=1, elimination=True), Rules(ante=1, tie_break=True, dice=1)], ids=str
)
def test_the_engine_follows_the_exact_odds(rules):
    games = list(finished_games(rules, 3, 1500))
    results = (result([seat in game.winners for seat in range(3)]) for game in games)
    assert_fits(Distribution.of(results), dice.win_chances(3, rules))
    assert_fits(Distribution.of(game.scores[0] for game in games), dice.score_distribution(rules))
    pots = np.array([[e.pot for e in game.log if isinstance(e, PotSettled)] for game in games])
    exact = np.array([float(pot) for pot in dice.expected_pots(3, rules).values()])
    assert (abs(pots.mean(axis=0) - exact) <= 5 * pots.std(axis=0) / len(games) ** 0.5).all()


@pytest.mark.parametrize(("count", "sides"), [(1, 6), (2, 6), (4, 20)])
def test_rolled_totals_follow_the_exact_shape(count, sides):
    rolled = dice.roll_totals(1_000_003, count, sides, seed=1)
    assert rolled.total_count == 1_000_003
    assert_fits(rolled, dice.totals(count, sides))


def test_seeds_repeat_and_no_seed_does_not():
    assert dice.roll_totals(1000, seed=1) == dice.roll_totals(1e3, seed=1) != dice.roll_totals(1000)
    assert (dice.simulate(100, seed=1).scores == dice.simulate(100, seed=1).scores).all()
    assert (dice.simulate(100).scores != dice.simulate(100).scores).any()


def test_nothing_at_all_can_be_simulated():
    assert dice.roll_totals(0).total_count == dice.simulate(0).results().total_count == 0


def test_rolling_takes_constant_memory():
    tracemalloc.start()
    dice.roll_totals(20_000_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000


def test_a_tally_keeps_its_milestones_however_it_grows():
    rng, tally = np.random.default_rng(1), Tally()
    for rolls in (1, 1, 33, 1, 7, 100):
        tally = tally.rolled(rolls, rng)
    assert [counts.total_count for counts in tally.snapshots] == [10, 15, 22, 36, 50, 70, 100, 143]
    assert all(tally.first(36).counts[t] <= tally.totals.counts[t] for t in range(2, 13))
    with pytest.raises(InputError, match="at most"):
        tally.rolled(10**9, rng)
