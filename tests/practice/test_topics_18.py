"""Lesson 18's practice, solved by listing outcomes and by a confidence interval."""

import re
from itertools import permutations, product
from math import sqrt

import pytest

from chicago_teach import Distribution
from tests.practice.solving import check_topics, numbers_in


def stand_in(shown):
    chance, sides, *_ = numbers_in(shown)
    return {face for face in range(1, int(sides) + 1) if face > sides * (1 - chance)}


def design(shown):
    numbers = numbers_in(shown.partition(".**")[0])
    if re.search("socks|sweets", shown):
        first, second, draws = map(int, numbers)
        return Distribution.of(map(sum, permutations([1] * first + [0] * second, draws)))
    chance, draws = numbers
    faces = [face < chance.numerator for face in range(chance.denominator)]
    return Distribution.of(map(sum, product(faces, repeat=int(draws))))


def trust_it(shown):
    trials, wins, claim, *_ = numbers_in(shown)
    is_near = abs(wins / trials - claim) < 1.96 * sqrt(claim * (1 - claim) / trials)
    verdict = "could be right" if is_near else "is probably wrong"
    return [wins / trials, str(1 / sqrt(trials)), verdict]


@pytest.mark.slow
def test_every_topic_agrees_with_a_second_solution():
    check_topics(18, {"stand-in": stand_in, "design-a-model": design, "trust-a-run": trust_it})
