"""Lesson 11's topics, solved from their words by paying out chip by chip."""

import re
from fractions import Fraction
from itertools import count

import pytest

from tests.practice.solving import check_topics, numbers_in

NAME = r"Ana|Bo|Cai|Dee"


def pot_odds(prompt):
    pot, *_, price = map(int, numbers_in(prompt))
    collected = (pot + price) / (2 if "half" in prompt else 1)
    return next(
        Fraction(wins, calls)
        for calls in count(1)
        for wins in range(calls)
        if wins * collected == calls * price
    )


def call_or_fold(prompt):
    offer, rest = prompt.split("Your chance of winning")
    price, chance, needed = numbers_in(offer)[-1], numbers_in(rest)[0], pot_odds(offer)
    collected = price / needed
    gain = sum(collected * (ticket < 100 * chance) - price for ticket in range(100))
    return [collected, needed, *(("more", "pay") if gain > 0 else ("less", "walk away"))]


def sunk_costs(prompt):
    spent, price, chance, prize = numbers_in(prompt)
    trying = [prize * (ticket < 100 * chance) - price - spent for ticket in range(100)]
    stopping = [-spent] * 100
    return (sum(trying) - sum(stopping)) / 100


def side_pots(prompt):
    short, low = re.search(rf"({NAME}) is all-in for (\d+)", prompt).groups()
    high = int(re.search(r"each put in (\d+)", prompt)[1])
    ranking = re.search(r"hands rank (.+?)\.", prompt)[1].split(", ")
    spades = re.findall(rf"({NAME}) has the only spade", prompt)
    asked, chips = re.search(rf"does ({NAME}) collect", prompt)[1], 0
    for height in range(high):
        players = [name for name in ranking if name != short or height < int(low)]
        spade = next((name for name in spades if name in players), players[0])
        chips += Fraction(len(players), 2) * [players[0], spade].count(asked)
    return chips


def slow_leak(prompt):
    chance, up, down, last = numbers_in(prompt)
    each = sum(-up if ticket < 100 * chance else down for ticket in range(100)) / 100
    if "After how many" in prompt:
        return next(tries for tries in count() if tries * each >= last)
    return each * last


@pytest.mark.slow
def test_topics():
    solvers = {
        "call-or-fold": call_or_fold,
        "pot-odds": pot_odds,
        "sunk-costs": sunk_costs,
        "side-pots": side_pots,
        "slow-leak": slow_leak,
    }
    check_topics(11, solvers)
