"""Lesson 2's practice, solved by laying the trials out one by one."""

import re
from fractions import Fraction
from itertools import count, product

import pytest

from chicago_teach import dice
from chicago_teach.probability import typical_distance
from tests.lessons import COURSE, defined_in
from tests.practice.solving import check_topics, numbers_in

OPPOSITES = "fail|on time|miss|other way|another (number|colour)|something else|dry"


def is_opposite(prompt):
    return bool(re.search(OPPOSITES, prompt.split("**")[-2]))


def share(trials):
    return Fraction(sum(trials), len(trials))


def laid_out(prompt):
    """Every trial in the story, as whether it is one that the question wants."""
    figures = [int(n) for n in numbers_in(prompt.split("**")[0])]
    pairs = zip(figures[::2], figures[1::2], strict=True)
    return [(n < some) != is_opposite(prompt) for trials, some in pairs for n in range(trials)]


def expected_count(prompt):
    if "dice" in prompt:
        rolls, total = numbers_in(prompt)
        low, high = (0 if "less" in prompt else total), (12 if "more" in prompt else total)
        return rolls * share([low <= a + b <= high for a, b in product(range(1, 7), repeat=2)])
    if "spinner" in prompt:
        gold, grey, spins = map(int, numbers_in(prompt))
        return sum(spin % (gold + grey) < gold for spin in range(spins))
    chance, trials = numbers_in(prompt)
    return sum((n % 20 < 20 * chance) != is_opposite(prompt) for n in range(int(trials)))


def relative_frequency(prompt):
    if "|" not in prompt:
        return share(laid_out(prompt))
    *_, row, _, question = prompt.splitlines()
    spins = [number for number, n in enumerate(numbers_in(row), start=1) for _ in range(int(n))]
    return share([spin in numbers_in(question) for spin in spins])


def predict_from_data(prompt):
    chance, [asked] = share(laid_out(prompt)), numbers_in(prompt.split("**")[1])
    if "would it take" in prompt:
        return next(trials for trials in count() if trials * chance >= asked)
    return asked * chance


def sample_error(prompt):
    if "level" in prompt:
        trials, _, _, *bars = numbers_in(prompt)
        for moves in count():
            bars.sort()
            if bars[0] == bars[-1]:
                return moves / trials
            bars[0], bars[-1] = bars[0] + 1, bars[-1] - 1
    trials, error, asked = numbers_in(prompt)
    if "would give an error" in prompt:
        return trials * (error / asked) ** 2
    return float(error * (trials / asked) ** 0.5)


def frequency_table(prompt):
    trials, first, second_share, later, _ = numbers_in(prompt)
    second = next(n for n in count() if Fraction(n, trials) == second_share)
    is_third = [n >= first + second for n in range(int(trials))]
    return [second, sum(is_third), first / trials, share(is_third), later * share(is_third)]


def test_only_trials_of_the_same_thing_are_pooled():
    [topic] = [each for each in COURSE.find(2).content.topics if each.key == "relative-freq"]
    pooled = [prompt for seed in range(60) if "pool" in (prompt := topic.problem(seed=seed).prompt)]
    assert pooled and all(re.search("the same|one (packet|line|road)", each) for each in pooled)


@pytest.mark.slow
def test_every_topic_agrees_with_a_count_of_its_trials():
    check_topics(
        2,
        {
            "frequency-table": frequency_table,
            "expected-count": expected_count,
            "relative-freq": relative_frequency,
            "predict-from-data": predict_from_data,
            "sample-error": sample_error,
        },
    )


def test_the_printed_errors_bear_out_the_rule_that_they_are_evidence_for():
    rows = [numbers_in(row)[1:] for row in defined_in(2, "errors_table")().splitlines()[2:7]]
    at_100, at_10_000 = (float(sum(row[column] for row in rows)) / 5 for column in (1, 3))
    assert at_100 == pytest.approx(typical_distance(dice.totals(), 100), rel=0.4)
    assert 6 < at_100 / at_10_000 < 16
