import copy
import random
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach import Distribution, InputError, dice

TWO_DICE = dice.totals()
samples = st.lists(st.integers(-5, 5), min_size=1, max_size=30)


def test_lookups_are_exact_and_missing_outcomes_are_impossible():
    assert (TWO_DICE[7], TWO_DICE[13]) == (Fraction(1, 6), 0)
    assert (TWO_DICE.counts[7], TWO_DICE.counts[13], TWO_DICE.total_count) == (6, 0, 36)
    assert 13 not in TWO_DICE
    assert 13 not in TWO_DICE.counts


def test_equality_and_hash_compare_probabilities():
    small, large = Distribution({1: 1, 2: 2}), Distribution({2: 20, 1: 10, 3: 0})
    assert small == large
    assert hash(small) == hash(large)
    assert small != Distribution({1: 2, 2: 1})


def test_it_cannot_be_changed():
    source = {1: 1}
    distribution = Distribution(source)
    source[1] = 9
    with pytest.raises(TypeError):
        distribution.counts[1] = 5
    assert distribution.counts == {1: 1}


@given(samples)
def test_summaries_agree_with_the_list(values):
    distribution, mean = Distribution.of(values), Fraction(sum(values), len(values))
    assert distribution.mean() == mean
    assert distribution.variance() == sum((v - mean) ** 2 for v in values) / len(values)
    assert distribution.p(lambda v: v > 0) == Fraction(sum(v > 0 for v in values), len(values))
    assert distribution.map(abs).counts == Distribution.of(map(abs, values)).counts
    most = max(map(values.count, values))
    assert distribution.modes() == tuple(sorted({v for v in values if values.count(v) == most}))


@given(samples, samples)
def test_combinations_agree_with_the_lists(first, second):
    a, b = Distribution.of(first), Distribution.of(second)
    assert a.plus(b).counts == Distribution.of(x + y for x in first for y in second).counts
    assert Distribution.pool([a, b]).counts == Distribution.of(first + second).counts
    assert a.distance(b) == sum(abs(a[v] - b[v]) for v in {*first, *second}) / 2


def test_given():
    assert TWO_DICE.given(lambda total: total > 10).counts == {11: 2, 12: 1}


def test_numbers_are_sorted_and_words_keep_their_order():
    assert list(Distribution.of([3, 1, 2])) == [1, 2, 3]
    assert list(Distribution.of(["win", "share", "lose"])) == ["win", "share", "lose"]


def test_numpy_values_become_plain_ones():
    assert repr(Distribution.of(np.array([7, 7, 2]))) == "Distribution({2: 1, 7: 2})"


def test_samples_follow_the_seed_and_the_weights_but_not_global_state():
    before = random.getstate()
    assert TWO_DICE.sample(20, seed=1) == TWO_DICE.sample(20, seed=1)
    assert TWO_DICE.sample(50) != TWO_DICE.sample(50)
    assert Distribution.of(TWO_DICE.sample(50_000, seed=2)).distance(TWO_DICE) < 0.012
    assert random.getstate() == before


def test_sampling_copes_with_huge_weights():
    drawn = Distribution({"a": 3 * 10**400, "b": 10**400}).sample(4000, seed=1)
    assert 2880 < drawn.count("a") < 3120


def test_plus_sign_offers_both_meanings():
    with pytest.raises(TypeError, match=r"plus.*pool"):
        TWO_DICE + TWO_DICE
    with pytest.raises(TypeError, match=r"plus.*pool"):
        sum([TWO_DICE, TWO_DICE])


def test_it_can_be_copied():
    assert copy.deepcopy(TWO_DICE).counts == TWO_DICE.counts


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Distribution({7: -1}), "count for 7 must be 0 or more, not -1"),
        (lambda: Distribution({7: 0.5}), "whole number, not 0.5"),
        (lambda: Distribution({7: True}), "whole number, not True"),
        (lambda: Distribution({7: float("nan")}), "whole number, not nan"),
        (lambda: Distribution([7, 7]), "Distribution.of"),
        (lambda: Distribution.of("772"), "must be a list"),
        (lambda: Distribution.of({7: 2}), "must be a list"),
        (lambda: Distribution.of([[1, 2]]), "not a list"),
        (lambda: Distribution.pool([{7: 1}]), "must be a Distribution"),
        (lambda: Distribution.pool(TWO_DICE), "must be a list"),
        (lambda: Distribution()[7], "no results"),
        (lambda: Distribution().mean(), "no results"),
        (lambda: Distribution.of(["win"]).mean(), "'win' is not a number"),
        (lambda: TWO_DICE["7"], "not text"),
        (lambda: TWO_DICE.p(7), "needs a function"),
        (lambda: TWO_DICE.given(lambda total: total > 12), "never happens"),
        (lambda: TWO_DICE.sample(-1), "from 0 to"),
        (lambda: TWO_DICE.sample(1, seed="x"), "seed must be a whole number"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()
