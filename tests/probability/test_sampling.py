from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from chicago_teach import Distribution, InputError, dice
from chicago_teach.probability import Estimate, honest_band, typical_distance
from chicago_teach.probability.sampling import chance_inside

SPINNER = Distribution({"a": 1, "b": 2, "c": 3})
EVERY_SAMPLE_OF_5 = [Distribution.of(spins) for spins in product("abbccc", repeat=5)]


def test_typical_distance_is_the_average_over_every_sample():
    average = sum(sample.distance(SPINNER) for sample in EVERY_SAMPLE_OF_5) / 6**5
    assert typical_distance(SPINNER, 5) == pytest.approx(average)


def test_a_hundred_times_the_rolls_gives_a_tenth_of_the_error():
    errors = [typical_distance(dice.totals(), rolls) for rolls in (100, 10**4, 10**6)]
    assert [errors[0] / errors[1], errors[1] / errors[2]] == pytest.approx([10, 10], rel=0.005)


def test_chance_inside_agrees_with_counting_every_sample():
    band = {"a": (0, 1), "b": (1, 3), "c": (2, 4)}
    inside = sum(
        all(low <= sample.counts[side] <= high for side, (low, high) in band.items())
        for sample in EVERY_SAMPLE_OF_5
    )
    found = chance_inside([1 / 6, 2 / 6, 3 / 6], 5, list(band.values()))
    assert found == pytest.approx(inside / 6**5)


@pytest.mark.parametrize("rolls", [10, 36, 100, 1000, 10_000, 10_001, 10**6, 10**9])
def test_the_band_holds_all_eleven_bars_of_95_percent_of_samples(rolls):
    exact = dice.totals()
    low, high = np.array(list(honest_band(exact, rolls).values())).T
    counts = np.random.default_rng(1).multinomial(rolls, [*map(float, exact.values())], 100_000)
    held = ((low <= counts) & (counts <= high)).all(axis=1).mean()
    # Small counts move in steps too large to land on 95%.
    assert 0.947 < held < (0.975 if rolls < 100 else 0.956)


def test_a_certain_outcome_never_strays():
    sure = Distribution({7: 1})
    assert (honest_band(sure, 9), typical_distance(sure, 9)) == ({7: (9, 9)}, 0)


@pytest.mark.parametrize("chance", [Fraction(1, 25), Fraction(1, 6), Fraction(1, 2)])
def test_intervals_cover_the_truth_about_95_percent_of_the_time(chance):
    successes = np.random.default_rng(1).binomial(1000, float(chance), 10_000)
    covered = np.mean([chance in Estimate(int(count), 1000) for count in successes])
    assert 0.935 < covered < 0.965


def test_an_event_never_seen_is_not_called_impossible():
    assert (Estimate(0, 100).low, Estimate(0, 100).high) == (0, pytest.approx(0.037, abs=1e-3))
    with pytest.raises(InputError, match="from 0 to 10"):
        Estimate(11, 10)
