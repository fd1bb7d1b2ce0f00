"""Making distributions, summing them up, and drawing them."""

import statistics
from fractions import Fraction
from itertools import count
from operator import sub

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

import chicago_teach as ct
from chicago_teach import Distribution, cards, dice

RESULTS = st.lists(st.integers(-20, 20), min_size=1, max_size=12)


@given(RESULTS, RESULTS)
def test_summaries_agree_with_the_standard_library(first, second):
    a, b = Distribution.of(first), Distribution.of(second)
    assert (a.median(), a.sd()) == (
        statistics.median(first),
        pytest.approx(statistics.pstdev(first)),
    )
    assert (
        a.minus(b) == ct.combine(sub, a, b) == Distribution.of(x - y for x in first for y in second)
    )
    assert a.to_numpy().tolist() == sorted(first)


@pytest.mark.parametrize(("number", "sides"), [(1, 2), (5, 6), (100, 6), (3, 100)])
def test_many_dice_agree_with_adding_them_one_by_one(number, sides):
    exact = dice.totals(number, sides)
    assert exact.counts == ct.die(sides).repeat(number).counts
    assert (
        abs(dice.roll_totals(2000, number, sides, seed=1).mean() - exact.mean()) < exact.sd() / 10
    )
    assert set(dice.roll(500, number, sides).sum(axis=1)) <= set(exact)


def test_binomial_and_waiting_times_agree_with_following_every_branch():
    def wait(luck):
        return next((n for n in range(1, 5) if luck.flip(0.3)), 5)

    assert Distribution.waiting_time(0.3, most=5) == ct.Experiment(wait).exact()
    assert Distribution.binomial(6, 1 / 3) == Distribution({1: 1, 0: 2}).repeat(6)
    assert Distribution.from_chances(dict.fromkeys("abc", 1 / 3))["a"] == Fraction(1, 3)
    assert dice.totals().to_pandas().loc[7].tolist() == [6, 1 / 6]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Distribution.of(range(10**7)), "1,000,000 different"),
        (lambda: cards.parse(range(10**9)), "1,000,000 items"),
        (lambda: ct.die(count()), "different outcomes"),
        (lambda: ct.die([]), "number of faces"),
        (lambda: ct.die(6).repeat(10**6), "too many combinations"),
        (lambda: ct.combine(max, *[ct.die(100)] * 4), "too many combinations"),
        (lambda: dice.totals(100).to_numpy(), "ct.plot"),
        (lambda: dice.roll(10**9), "number of rolls"),
        (lambda: Distribution.from_chances({"a": 0.6, "b": 0.3}), "add up to 0.9"),
        (lambda: dice.roll_totals(10, progress=True), "progress must be"),
        (lambda: ct.plot([1], ax="left"), "ax must be"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(ct.InputError, match=cause):
        attempt()


def test_an_operator_names_the_method():
    with pytest.raises(TypeError, match="minus"):
        ct.die(6) - ct.die(6)


def test_matplotlibs_own_histogram_sees_the_real_shape():
    rolls = dice.roll_totals(1000)
    heights = Figure().subplots().hist(rolls, bins=range(2, 14))[0]
    assert heights.tolist() == [rolls.counts[total] for total in range(2, 13)]


def test_plot_takes_lists_and_keeps_numbers_on_a_number_line():
    def bars(results):
        patches = ct.plot(results, counts=True, ax=Figure().subplots()).patches
        return {
            round(p.get_center()[0], 6): round(p.get_height()) for p in patches if p.get_height()
        }

    assert bars([0, 0.5, 0.5, 10]) == {0: 1, 0.5: 2, 10: 1}
    binned = bars([n / 997 for n in range(1000)])
    assert (10 <= len(binned) <= 51, sum(binned.values())) == (True, 1000)
