"""Lesson 16's topics, solved by building whole distributions rather than by the rules."""

import re
from fractions import Fraction
from functools import cache
from statistics import NormalDist

import pytest

from chicago_teach import die
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import offers
from tests.lessons import COURSE
from tests.practice.solving import check_topics, numbers_in


def counter(sd):
    """Something with a mean of 0 and this SD."""
    return die([-int(sd), int(sd)])


@cache
def sd_of_total(sd, count):
    return counter(sd).repeat(int(count)).sd()


def variances(text):
    first, second = numbers_in(text)
    asked = text.split("**")[1]
    if "The SD of" in text:
        low, high = 0.0, float(second)
        for _ in range(50):  # The missing SD that gives the total's.
            middle = (low + high) / 2
            totals = [a + b for a in (-first, first) for b in (-middle, middle)]
            is_wide = sum(total**2 for total in totals) / 4 > second**2
            low, high = (low, middle) if is_wide else (middle, high)
        return low
    one, other = counter(first), counter(second)
    return (one.minus(other) if "minus" in asked else one.plus(other)).sd()


def totals(text):
    *given, count = numbers_in(text)
    if "marked" in text:
        return die(map(int, given)).repeat(int(count)).sd()
    return sd_of_total(given[1], count)


def root_law(text):
    _, sd, last = numbers_in(text)
    if "How many" in text:
        return next(n for n in range(1, 1000) if counter(sd).variance() * n / n**2 <= last**2)
    return sd_of_total(sd, last) / int(last) * (2 if "margin" in text else 1)


def shape_in(text):
    mean, sd, count, *_ = numbers_in(text)
    scale = 1 if "find the total" in text else count
    return NormalDist(float(mean * count / scale), sd_of_total(sd, count) / scale)


def bell_in_steps(text):
    shape = shape_in(text)
    return [round(shape.mean), round(shape.stdev, 6), bell(text)]


def bell(text):
    shape, marks = shape_in(text), numbers_in(text)[5:]

    def below(mark):
        """The rule gives the middle of the bell to a whole percentage."""
        return (1 + Fraction(round(200 * shape.cdf(float(mark)) - 100), 100)) / 2

    match re.search(r"it is (\w+)", text)[1]:
        case "between":
            return below(marks[1]) - below(marks[0])
        case "not":
            return 1 - below(marks[1]) + below(marks[0])
        case side:
            return below(marks[0]) if side == "less" else 1 - below(marks[0])


def z_scores(text):
    mean, sd, given, size = map(float, numbers_in(text)[:4])
    shape = NormalDist(mean, sd)
    z = -size if "z-score of −" in text else size
    other = next(value for value in range(300) if shape.zscore(value) == z)
    return [
        shape.zscore(given),
        other,
        "first" if shape.pdf(given) < shape.pdf(other) else "second",
    ]


def compared(text):
    def share_beaten(card):
        mark, mean, sd = map(float, numbers_in(card))
        return NormalDist(mean, sd).cdf(mark)

    return sorted(re.findall(r"[A-Z][a-z]+: \d.*? SD \d+", text), key=share_beaten, reverse=True)


@pytest.mark.parametrize("key", ["bell-shares", "bell-steps"])
def test_the_bell_is_for_large_samples_and_a_tables_figure_is_recognised(key):
    [offer] = (it for it in offers([COURSE.find(16)]) if it.topic.key == key)
    tables = {"0.475": "0.4772", "0.025": "0.0228", "0.16": "0.1587", "0.815": "0.8185"}
    seen = set()
    for problem in (Asked.of(offer, seed).problem for seed in range(120)):
        assert numbers_in(problem.prompt)[2] >= 30
        *steps, chance = bell_in_steps(problem.prompt)
        if figure := tables.get(f"{float(chance):g}"):
            seen.add(figure)
            told = problem.check([*steps, figure] if problem.form else figure)
            assert "right for a table" in told.message
    assert seen >= ({*tables.values()} if problem.form else {"0.0228", "0.1587"})


@pytest.mark.slow
def test_every_topic_agrees_with_a_second_solution():
    solvers = {
        "z-scores": z_scores,
        "compare-by-z": compared,
        "variances-add": variances,
        "spread-of-totals": totals,
        "square-root-law": root_law,
        "bell-steps": bell_in_steps,
        "bell-shares": bell,
    }
    check_topics(16, solvers)
