"""Lesson 5's topics, solved from their words."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest

from tests.lessons import defined_in
from tests.practice.solving import check_topics, numbers_in


def p_value(prompt):
    size, *counts = numbers_in(prompt.split("Count how many")[0])
    assert sum(counts) == size
    moves = 0
    while max(counts) > min(counts):
        counts.sort()
        counts[0], counts[-1], moves = counts[0] + 1, counts[-1] - 1, moves + 1
    top, _, bottom = (numbers_in(line) for line in prompt.splitlines() if line.startswith("|"))
    assert f"for {sum(bottom)} fair samples" in prompt
    return sum(n for fair, n in zip(top, bottom, strict=True) if fair >= moves) / sum(bottom)


def chances_of_alarms(tests, line):
    return [comb(tests, n) * line**n * (1 - line) ** (tests - n) for n in range(tests + 1)]


def false_alarms(prompt):
    tests, other = numbers_in(prompt)
    if "What significance level" in prompt:
        return next(Fraction(n, 100) for n in range(100) if tests * n == 100 * other)
    alarms = sum(n * chance for n, chance in enumerate(chances_of_alarms(int(tests), float(other))))
    return tests - alarms if "to pass" in prompt else alarms


def any_alarm(prompt):
    tests, line = numbers_in(prompt)
    none, *some = chances_of_alarms(int(tests), line)
    return sum(some) if "at least one" in prompt else none


def only_guessing(prompt):
    boast, test = prompt.split("In a test")
    options, score = 2 if "coin" in boast else int(*numbers_in(boast)), numbers_in(test)
    guesses = list(product(range(options), repeat=int(score[-1])))
    return Fraction(sum(each.count(0) >= score[0] for each in guesses), len(guesses))


def judge(prompt):
    line, samples, further, tied, *_ = numbers_in(prompt)
    is_alarm = further + tied <= line * samples
    verdict = "evidence that it is biased" if is_alarm else "too little evidence to say"
    return [(further + tied) / samples, verdict]


@pytest.mark.slow
def test_the_topics():
    solvers = {
        "p-value": p_value,
        "false-alarms": false_alarms,
        "judge-a-test": judge,
        "any-alarm": any_alarm,
        "only-guessing": only_guessing,
    }
    check_topics(5, solvers)


@pytest.mark.parametrize("perfect", [[4, 4], [2, 2, 2]])
def test_a_pile_agrees_with_trying_every_sample(perfect):
    bars = range(len(perfect))
    moves = [
        sum(abs(sample.count(bar) - perfect[bar]) for bar in bars) // 2
        for sample in product(bars, repeat=sum(perfect))
    ]
    pile = defined_in(5, "pile_of")(len(moves), defined_in(5, "fair_moves")(perfect))
    assert pile.to_list() == sorted(moves)
