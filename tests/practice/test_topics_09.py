"""Lesson 9's topics, solved from their words by listing results and by searching."""

import re
from fractions import Fraction

import pytest

from tests.practice.solving import check_topics, numbers_in


def hundred_tries(gain, loss, chance):
    return [gain if ticket < 100 * chance else -loss for ticket in range(100)]


def balancing_chance(good, bad, safe_if_good, safe_if_bad):
    """The first mix of good and bad days on which the two choices come to the same."""
    return next(
        Fraction(lucky, days)
        for days in range(1, 100)
        for lucky in range(days + 1)
        if lucky * good + (days - lucky) * bad
        == lucky * safe_if_good + (days - lucky) * safe_if_bad
    )


def risk_worth(prompt):
    gain, loss, chance, *times = numbers_in(prompt)
    return sum(hundred_tries(gain, loss, chance)) / 100 * (times[0] if times else 1)


def break_even(prompt):
    match numbers_in(prompt.split("**")[0]):
        case [gain, loss]:
            return balancing_chance(gain, -loss, 0, 0)
        case [safe, good, bad]:
            return balancing_chance(good, bad, safe, safe)


def missing_stake(prompt):
    bets = ((x, numbers_in(prompt.replace("$x$", str(x)))[:3]) for x in range(1, 100))
    return next(x for x, bet in bets if sum(hundred_tries(*bet)) == 0)


def what_you_want(prompt):
    return balancing_chance(*map(int, re.findall(r"(\d+)%", prompt)))


@pytest.mark.slow
def test_topics():
    solvers = {
        "risk-worth": risk_worth,
        "break-even": break_even,
        "place-break-even": break_even,
        "missing-stake": missing_stake,
        "what-you-want": what_you_want,
    }
    check_topics(9, solvers)
