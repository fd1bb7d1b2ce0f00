"""Lesson 6's topics, solved by listing every order or group."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

import pytest

from tests.practice.solving import check_topics, numbers_in

WORDS = {"Four": "4", "Five": "5", "Six": "6", "Seven": "7", "Eight": "8"}


def figures(text):
    first, rest = text.split(" ", 1)
    return [int(number) for number in numbers_in(f"{WORDS.get(first, first)} {rest}")]


@cache
def lists(n, r):
    return sum(1 for _ in permutations(range(n), r))


def orders(text):
    ways = lists(max(figures(text)), min(figures(text)))
    return Fraction(1, ways) if "chance" in text else ways


def groups(text):
    r, n = sorted(figures(text))
    every = list(combinations(range(n), r))
    if "include" in text:
        return sum(0 in group for group in every)
    return sum(0 not in group for group in every) if "leave out" in text else len(every)


def lists_to_groups(text):
    r, n = sorted(figures(text)[:2])
    return [lists(n, r), lists(r, r), len(list(combinations(range(n), r)))]


def mixed_groups(text):
    """The groups that are as asked, and all of them."""
    a, b, r = figures(text)[:3]
    first, second = re.search(r"\d+ (\w+)s and \d+ (\w+)s", text).groups()
    amount, kind = re.search(r"(\d+|only|no) (\w+?)s?\?", text).groups()
    wanted = int({"only": r, "no": 0}.get(amount, amount))
    every = list(combinations([first] * a + [second] * b, r))
    return sum(group.count(kind) == wanted for group in every), len(every)


@pytest.mark.slow
def test_the_topics_agree_with_listing():
    check_topics(
        6,
        {
            "lists-to-groups": lists_to_groups,
            "factorials": orders,
            "combinations": groups,
            "build-in-steps": lambda text: mixed_groups(text)[0],
            "count-and-divide": lambda text: Fraction(*mixed_groups(text)),
        },
    )
