from fractions import Fraction
from math import comb

import pytest

from chicago_teach import Distribution, InputError, dice
from chicago_teach.dice.mystery import MysteryPair
from chicago_teach.probability import FairnessTest, compare_with_fair, typical_distance
from chicago_teach.probability.fairness import fair_distances
from tests.lessons import defined_in

COIN = Distribution.of(["heads", "tails"])
TOTALS = dice.totals()


def test_the_share_as_far_out_agrees_with_the_binomial_and_counts_ties():
    exact = Fraction(sum(comb(10, heads) for heads in (0, 1, 2, 8, 9, 10)), 2**10)
    assert (
        exact
        in compare_with_fair(Distribution({"heads": 8, "tails": 2}), COIN, 50_000, seed=1).as_far
    )


def test_fair_distances_agree_with_the_exact_count_and_with_really_rolled_samples():
    exact = defined_in(5, "moves_in_36_rolls")().map(lambda moves: Fraction(moves, 36))
    assert exact.total_count == 36**36
    assert float(exact.mean()) == pytest.approx(typical_distance(TOTALS, 36))
    assert fair_distances(TOTALS, 36, 50_000, seed=1).distance(exact) < 0.015
    rolled = (dice.roll_totals(36, seed=seed).distance(TOTALS) for seed in range(3000))
    assert Distribution.of(rolled).distance(exact) < 0.05


def test_huge_weights_do_not_overflow():
    huge = Distribution(dict.fromkeys(COIN, 10**30))
    assert fair_distances(huge, 10, 100, seed=1) == fair_distances(COIN, 10, 100, seed=1)


@pytest.mark.parametrize(
    ("distance", "is_suspicious"), [(1, False), (2, False), (3, True), (4, True)]
)
def test_the_alarm_is_at_five_percent_or_less(distance, is_suspicious):
    assert FairnessTest(distance, Distribution({1: 94, 2: 1, 3: 5})).is_suspicious == is_suspicious


def test_fair_dice_raise_the_alarm_about_one_time_in_twenty():
    alarms = sum(
        compare_with_fair(
            dice.roll_totals(200, seed=seed), TOTALS, 200, seed=seed + 10**6
        ).is_suspicious
        for seed in range(1000)
    )
    assert 30 <= alarms <= 72


def test_half_of_mystery_pairs_are_fair_and_each_rolls_as_its_die_says():
    pairs = [MysteryPair.from_seed(seed) for seed in range(2000)]
    assert 920 < sum(pair.is_fair for pair in pairs) < 1080
    assert len(set(pairs)) == 7
    for pair in set(pairs):
        rolled = pair.roll(20_000, seed=1)
        assert rolled.distance(pair.die.plus(pair.die)) < 0.02
        assert (rolled.distance(TOTALS) < 0.02) == pair.is_fair


@pytest.mark.parametrize(
    ("rolls", "cause"),
    [
        (Distribution({13: 1}), "include 13"),
        (Distribution(), "no results"),
        ([7], "must be a Distribution"),
    ],
)
def test_bad_rolls(rolls, cause):
    with pytest.raises(InputError, match=cause):
        compare_with_fair(rolls, TOTALS)
