"""Lesson 16's topics, solved by building whole distributions rather than by the rules."""

import re
from fractions import Fraction
from functools import cache
from statistics import NormalDist

import pytest

from chicago_teach import die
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


def bell(text):
    mean, sd, count, _, _, *marks = numbers_in(text)
    scale = 1 if "find the total" in text else count
    shape = NormalDist(float(mean * count / scale), sd_of_total(sd, count) / scale)

    def below(mark):
        """The rule gives the middle of the bell to a whole percentage."""
        return (1 + Fraction(round(200 * shape.cdf(float(mark)) - 100), 100)) / 2

    match re.search(r"it is (\w+)", text)[1]:
        case "between":
            return below(marks[1]) - below(marks[0])
        case side:
            return below(marks[0]) if side == "less" else 1 - below(marks[0])


@pytest.mark.slow
def test_every_topic_agrees_with_a_second_solution():
    solvers = {
        "variances-add": variances,
        "spread-of-totals": totals,
        "square-root-law": root_law,
        "bell-shares": bell,
    }
    check_topics(16, solvers)
