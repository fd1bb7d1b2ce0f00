"""Lesson 15's topics, solved by following every path rather than by formula."""

import re
from fractions import Fraction
from itertools import product

import pytest

from tests.practice.solving import check_topics, numbers_in

PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"]


def chance_in(text):
    if found := re.search(r"(\d+)%", text):
        return Fraction(int(found[1]), 100)
    if found := re.search(r"total of (\d+)", text):
        throws = list(product(range(1, 7), repeat=2))
        return Fraction(sum(sum(throw) == int(found[1]) for throw in throws), len(throws))
    first, second, *_ = numbers_in(text)
    return 1 / first if "sides" in text else second / first


def asked_in(text):
    return text.split("**")[1]


def chance_of(event, tries, chance):
    paths = [path for path in product([True, False], repeat=tries) if event(path)]
    weights = [chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1)]
    return sum(weights[sum(path)] for path in paths)


def first_hit(text):
    asked, chance = asked_in(text), chance_in(text)
    if found := re.search(rf"comes \w+ the ({'|'.join(PLACES)})", asked):
        return chance_of(
            lambda path: path[-1] and sum(path) == 1, PLACES.index(found[1]) + 1, chance
        )
    event = any if "at least one" in asked else lambda path: not any(path)
    return chance_of(event, int(numbers_in(asked)[0]), chance)


def means(text):
    asked, chance = asked_in(text), float(chance_in(text))
    [count] = numbers_in(asked) or [1]
    if "expected number" in asked:
        return sum(chance for _ in range(int(count)))
    wait = sum(tries * (1 - chance) ** (tries - 1) * chance for tries in range(1, 2000))
    return int(count) * wait


def orders(text):
    chosen = int(re.search(r"exactly (\d+)", text)[1])
    places = int(max(numbers_in(text)))
    return sum(pattern.bit_count() == chosen for pattern in range(2**places))


def binomial(text):
    asked = asked_in(text)
    *exactly, tries = map(int, numbers_in(asked))
    wanted = exactly or (range(2) if "at most one" in asked else range(2, tries + 1))
    return chance_of(lambda path: sum(path) in wanted, tries, chance_in(text))


def shaded(text):
    tries = int(re.search(r"number of .*? in (\d+)", text)[1])
    words, edge = re.search(r"bars for (\D+) (\d+)", text).groups()
    is_negated = words.startswith(("no ", "at "))
    is_over = words.endswith(("more than", "most"))
    return {
        hits
        for hits in range(tries + 1)
        if (hits > int(edge) if is_over else hits < int(edge)) != is_negated
    }


@pytest.mark.slow
def test_every_topic_agrees_with_a_second_solution():
    solvers = {
        "shade-the-bars": shaded,
        "first-hit": first_hit,
        "waits-and-means": means,
        "orders-of-hits": orders,
        "binomial-chances": binomial,
    }
    check_topics(15, solvers)
