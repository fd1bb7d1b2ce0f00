"""Lesson 12's topics, solved by searching and by listing every order of results."""

from fractions import Fraction
from itertools import count, product

import pytest

from tests.practice.solving import check_topics, numbers_in

PARTS = {"half": 2, "a third": 3, "a quarter": 4, "a fifth": 5}


def lucky_score(prompt):
    games, least = int(numbers_in(prompt)[0]), numbers_in(prompt)[-1]
    rivals = "ab" if "that one " in prompt else "a"
    orders = list(product("ab", repeat=games))
    lucky = [order for order in orders if any(order.count(who) >= least for who in rivals)]
    return Fraction(len(lucky), len(orders))


def poll_interval(prompt):
    wins, size, _ = map(float, numbers_in(prompt))
    margin = size**-0.5
    ends = {"low end": wins / size - margin, "high end": wins / size + margin}
    return next((end for name, end in ends.items() if name in prompt), margin)


def clear_lead(prompt):
    size = numbers_in(prompt)[0]
    outwards = count(size // 2, 1 if "above" in prompt else -1)
    return next(wins for wins in outwards if (wins / size - Fraction(1, 2)) ** 2 > 1 / size)


def plan_a_sample(prompt):
    *earlier, last = map(float, numbers_in(prompt))
    if "too wide" in prompt:
        margin = last**-0.5 / next(n for part, n in PARTS.items() if f"give {part}" in prompt)
    else:
        margin = (last - earlier[-1]) / 2 if "interval" in prompt else last
    return next(size for size in count(1) if size**-0.5 < margin + 1e-12)


def judge_a_lead(prompt):
    wins, size, *_ = map(float, numbers_in(prompt))
    low, high = (round(wins / size + side * size**-0.5, 4) for side in (-1, 1))
    return [low, high, "is" if (2 * wins - size) ** 2 > 4 * size else "is not"]


@pytest.mark.slow
def test_the_topics():
    solvers = {
        "judge-a-lead": judge_a_lead,
        "lucky-score": lucky_score,
        "poll-interval": poll_interval,
        "clear-lead": clear_lead,
        "plan-a-sample": plan_a_sample,
    }
    check_topics(12, solvers)
