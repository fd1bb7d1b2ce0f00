"""Lesson 17's practice, solved by counting and by trying every hundredth."""

import re
from fractions import Fraction

import pytest

from tests.practice.solving import check_topics, numbers_in

HUNDREDTHS = [Fraction(n, 100) for n in range(101)]


def on_the_scale(shown):
    is_opposite, colour = re.search(r"P\((not )?(\w+)\)", shown).groups()
    parts = re.findall("red|blue|green", re.search(r"equal parts: (.*?)\.", shown)[1])
    return Fraction(sum((part == colour) != bool(is_opposite) for part in parts), len(parts))


def best_bag(shown):
    bags = re.finditer(r"(\d) red and (\d) blue", shown)
    return [bag[0] for bag in sorted(bags, key=lambda bag: int(bag[1]) / int(bag[2]))]


def missing_chance(shown):
    return [each for each in HUNDREDTHS if sum(numbers_in(shown)) + each == 1]


def in_a_ratio(shown):
    times, known = numbers_in(shown)
    return next([each, times * each] for each in HUNDREDTHS if known + each + times * each == 1)


@pytest.mark.slow
def test_every_topic_agrees_with_a_second_solution():
    solvers = {"on-the-scale": on_the_scale, "best-bag": best_bag, "missing-chance": missing_chance}
    check_topics(17, solvers | {"chances-in-ratio": in_a_ratio})
