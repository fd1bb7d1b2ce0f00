from fractions import Fraction

import icepool
import pytest

from chicago_teach import dice
from chicago_teach.dice import Rules
from tests.dice.oracles import chances, icepool_table, plain_pots, result


def test_the_published_score_figures():
    scores = dice.score_distribution()
    assert (scores.mean(), scores.variance(), scores.modes()) == (1, Fraction(575, 648), (1,))
    assert scores[0] == Fraction(205831905125, 595077871104)
    figures = [scores[1], scores[2], scores.p(lambda s: s >= 3), scores[0] ** 3]
    assert figures == pytest.approx([0.390576, 0.194859, 0.068675, 0.041382], abs=5e-7)
    assert 1 - scores.p(lambda s: s <= 2) ** 2 == pytest.approx(0.132633, abs=5e-7)
    assert 1 - (1 - dice.totals()[7]) ** 3 == Fraction(91, 216)


def test_the_published_round_number_figures():
    scores = dice.score_distribution(Rules(scoring="round"))
    assert (scores.mean(), scores.variance()) == (7, Fraction(3962, 81))
    assert (max(scores), scores.modes()) == (77, (0,))


@pytest.mark.parametrize(
    ("rules", "figures"),
    [
        (Rules(), [0.213326, 0.276196, 0.510478]),
        (Rules(scoring="round"), [0.304029, 0.072825, 0.623146]),
        (Rules(dice=1), [0.209829, 0.283920, 0.506251]),
        (Rules(elimination=True), [0.250567, 0.186370, 0.563063]),
    ],
)
def test_the_published_win_figures(rules, figures):
    odds = dice.win_chances(3, rules)
    assert [odds["win"], odds["share"], odds["lose"]] == pytest.approx(figures, abs=5e-7)


@pytest.mark.parametrize(("count", "sides"), [(1, 2), (2, 6), (3, 8), (4, 20)])
def test_totals_agree_with_icepool(count, sides):
    assert dict(dice.totals(count, sides).counts) == dict(count @ icepool.d(sides))


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *[(Rules(), players) for players in (1, 2, 3, 4)],
        *[(Rules(elimination=True), players) for players in (1, 2, 3)],
        (Rules(scoring="round"), 2),
        (Rules(scoring="round", dice=1, order="outward"), 3),
        (Rules(dice=3, sides=4, order="shuffled", ante=2), 3),
        (Rules(scoring="round", elimination=True, order="descending"), 1),
        (Rules(elimination=True, order="descending", ante=1), 2),
    ],
    ids=str,
)
def test_scores_and_results_agree_with_icepool(rules, players):
    table = icepool_table(rules, players)
    assert dict(dice.win_chances(players, rules)) == chances(table.map(result, star=False))
    assert dict(dice.score_distribution(rules, players)) == chances(table.marginals[0])


def test_a_tie_break_shares_out_the_ties_as_icepool_does():
    def winner(scores):
        return icepool.Die([seat for seat, score in enumerate(scores) if score == max(scores)])

    seats = chances(icepool_table(Rules(elimination=True), 3).map(winner, star=False))
    odds = dice.win_chances(3, Rules(elimination=True, tie_break=True))
    assert (odds["win"], odds["share"]) == (seats[0], 0)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(ante=1),
        Rules(ante=2, order="outward", dice=1),
        Rules(ante=1, order="shuffled", sides=3),
        Rules(ante=1, elimination=True),
        Rules(ante=3, elimination=True, order="descending"),
    ],
    ids=str,
)
def test_pots_and_prices_agree_with_trying_every_pattern(rules, players):
    targets = dice.Game(rules=rules, seed=1).targets
    pots, prices = plain_pots(rules, players, targets)
    assert dice.expected_pots(players, rules, targets=targets) == pots
    assert dice.fair_prices(players, rules, targets=targets) == prices


def test_a_hundred_players_give_exact_odds_that_still_print():
    odds = dice.win_chances(100, Rules(dice=4))
    assert odds["win"].denominator > 10**4300
    assert sum(odds.values()) == 1
    assert all(len(text) < 120 for text in (repr(odds), str(odds["win"]), repr(odds["win"])))


@pytest.mark.parametrize(
    "work",
    [
        lambda progress: dice.win_chances(progress=progress),
        lambda progress: dice.expected_pots(progress=progress),
        lambda progress: dice.roll_totals(10**6, progress=progress),
        lambda progress: dice.simulate(10**5, progress=progress),
    ],
)
def test_long_work_reports_and_can_be_stopped(work):
    reports = []
    work(lambda done, total: reports.append(done / total))
    assert len(reports) > 2
    assert reports == sorted(reports)
    assert reports[-1] == 1

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        work(interrupt)
