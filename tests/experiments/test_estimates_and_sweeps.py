"""Continuous luck, shuffles, parameters, estimates and sweeps."""

import copy
from fractions import Fraction
from statistics import NormalDist

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import Experiment
from chicago_teach.experiments import NoExactAnswer
from chicago_teach.experiments.luck import Luck, RealLuck
from chicago_teach.pictures.sweeps import sweep_picture


def birthday(luck, people, days=5):
    return len({luck.roll(days) for _ in range(people)}) < people


def test_continuous_luck_is_simulated_and_has_no_exact_answer():
    wait = Experiment(lambda luck: luck.uniform(2, 10))
    height = Experiment(lambda luck: luck.normal(170, 10))
    assert 6 in wait.run(4000, seed=1).mean()
    assert 0.25 in wait.run(4000, seed=1).chance(lambda minutes: minutes < 4)
    assert NormalDist().cdf(1) in height.run(4000, seed=1).chance(lambda cm: cm < 180)
    for made in (wait, height.map(round), wait.mean_of(2)):
        with pytest.raises(NoExactAnswer, match=r"`luck\.(uniform|normal)`, at line"):
            made.exact()


def test_a_shuffle_is_a_new_list_in_any_order():
    hats = [0, 1, 2, 3]
    orders = Experiment(lambda luck: tuple(luck.shuffle(hats)))
    assert set(orders.exact().values()) == {Fraction(1, 24)}
    assert set(orders.run(500, seed=1)) == set(orders.exact()) and hats == [0, 1, 2, 3]
    assert Experiment(lambda luck: luck.shuffle({"a": 1, "b": 3}).pop()).exact()["a"] == 0.25


def forgets_the_shuffle(luck):
    hats = [1, 2, 3]
    luck.shuffle(hats)
    return hats[0]


@pytest.mark.parametrize(
    ("trial", "advice"),
    [
        (forgets_the_shuffle, "order = luck.shuffle"),
        (lambda luck: luck.uniform(3, 1), "lower number first"),
        (lambda luck: luck.uniform(0, float("inf")), "must be a number"),
        (lambda luck: luck.normal("1"), "must be a number"),
        (lambda luck: luck.normal(0, -1), "below 0"),
    ],
)
def test_a_slip_with_the_new_luck_gets_advice(trial, advice):
    with pytest.raises(ct.InputError, match=advice):
        Experiment(trial).run(1)


def test_parameters_are_kept_through_maps_and_means():
    two = Experiment(birthday, people=2)
    assert two.exact()[True] == Fraction(1, 5)
    assert Experiment(two, days=4).exact()[True] == Fraction(1, 4)
    three = two.map(lambda shared: 10 * shared).mean_of(2).with_parameters(people=3)
    assert three.exact()[10] == Fraction(13, 25) ** 2
    assert (two.parameters, three.parameters) == ({"people": 2}, {"people": 3})
    with pytest.raises(ct.InputError, match="no parameter called `poeple`"):
        Experiment(birthday, poeple=2)
    with pytest.raises(ct.InputError, match=r"ct.Experiment\(birthday, people="):
        Experiment(birthday)


def test_margins_hold_about_95_times_in_100():
    runs = [Experiment(ct.die(6)).run(200, seed) for seed in range(200)]
    assert 180 <= sum(Fraction(1, 6) in run.chance(6) for run in runs) < 200
    assert 180 <= sum(3.5 in run.mean() for run in runs) < 200
    assert 0.001 in Experiment(lambda luck: luck.flip(0.001)).run(50, seed=1).mean()


def test_a_simulated_chance_does_not_look_exact_but_is_still_a_fraction():
    results = Experiment(lambda luck: luck.flip()).run(200, seed=1)
    tally, heads = results.tally, results.count(True)
    for share in (tally[True], tally.p(bool), tally.mean(), tally.map(int)[1]):
        assert share == copy.deepcopy(share) == Fraction(heads, 200) == 1 - tally[False]
        assert repr(share) == f"≈{heads / 200} (from 200 trials)"
    assert results.chance().value == heads / 200


@pytest.mark.parametrize(
    ("ask", "advice"),
    [
        (lambda die: die.run(0).mean(), "no results"),
        (lambda die: die.run(50).chance(), "which results"),
        (lambda die: die.run(50).chance("6"), "not text"),
        (lambda die: die.run(50).chance(lambda face: None), "`return`"),
        (lambda die: die.map(str).run(50).mean(), "needs numbers"),
        (lambda _: ct.sweep(birthday, people=3), "list of values"),
        (lambda _: ct.sweep(birthday, people=[]), "from 1 to 500"),
        (lambda _: ct.sweep(birthday, people=[2], days=[3]), "Only one"),
    ],
)
def test_a_question_with_no_answer_gets_advice(ask, advice):
    with pytest.raises(ct.InputError, match=advice):
        ask(Experiment(ct.die(6)))


def test_a_sweep_is_exact_where_it_can_be():
    curve = ct.sweep(birthday, people=range(2, 5), days=4)
    assert curve.answers == {2: Fraction(1, 4), 3: Fraction(5, 8), 4: Fraction(29, 32)}
    assert curve[3].parameters == {"people": 3, "days": 4}
    assert "29/32" in sweep_picture(curve) and 'ct-whisker"' not in sweep_picture(curve)


def test_a_sweep_estimates_the_rest_with_margins():
    def wait(luck, most):
        return luck.uniform(0, most) if most > 0.25 else 0

    curve = ct.sweep(wait, most=np.arange(1, 5) * 0.1)
    assert list(curve) == [0.1, 0.2, 0.3, 0.4] and curve.answers[0.2] == 0
    assert curve.answers[0.4].value == pytest.approx(0.2, abs=0.005)
    assert sweep_picture(curve).count('class="ct-whisker"') == 2
    assert curve.chance(lambda w: w > 0.3).answers[0.4].value == pytest.approx(0.25, abs=0.02)


def test_a_sweep_of_words_asks_which_to_count():
    curve = ct.sweep(lambda luck, bag: luck.pick(bag), bag=["<a", "<ab"])
    assert ".chance(" in sweep_picture(curve) and ".chance(" in repr(curve)
    assert curve.chance("a").answers == {"<a": Fraction(1, 2), "<ab": Fraction(1, 3)}
    assert "<ab" not in sweep_picture(curve.chance("a"))


class PlainLuck(RealLuck):
    flip, pick, _take = Luck.flip, Luck.pick, Luck._take


def test_the_quick_draws_are_the_plain_ones():
    def draws(luck):
        flips = [luck.flip(chance) for chance in (0.5, 0.5, 0, 1, 18 / 38, Fraction(1, 3))]
        bags = ("HT", [1, 2], {"a": 0, "b": 0.5, "c": 2, "d": 0}, ct.die(6), ct.die(9), {1, 2})
        flips.append(luck.pick(np.arange(9)))
        return flips, [*map(luck.pick, bags)], luck.draw({"r": 2, "b": 3}, 3), luck.cards(3)

    assert all(draws(RealLuck(seed)) == draws(PlainLuck(seed)) for seed in range(100))
