"""Lesson 4's topics, solved by listing equally likely results and taking their plain mean."""

import re
from fractions import Fraction
from itertools import product
from math import prod
from statistics import mean, pstdev, pvariance

import pytest

from chicago_teach.authoring import markdown_table
from tests.practice.solving import check_topics, numbers_in

TOTALS = [red + blue for red, blue in product(range(1, 7), repeat=2)]


def hundred_results(prompt):
    top, _, bottom = (line for line in prompt.splitlines() if line.startswith("|"))
    times = [100 * sum(numbers_in(cell)) for cell in bottom.split("|")[2:-1]]
    assert (sum(times) < 100) == ("?" in bottom)
    times = [int(each or 100 - sum(times)) for each in times]
    return [x for x, each in zip(numbers_in(top), times, strict=True) for _ in range(each)]


def expected_value(prompt):
    if "raffle" in prompt:
        tickets, few, high, many, low = numbers_in(prompt)
        return sum([high] * int(few) + [low] * int(many)) / tickets
    if "two dice" in prompt:
        low, first, high, second = numbers_in(prompt)
        return mean(low * (total == first) + high * (total == second) for total in TOTALS)
    return mean(hundred_results(prompt))


def fair_prizes(prompt):
    if "test" in prompt:
        questions, options, right, wrong = numbers_in(prompt)
        return questions * mean([right] + [-wrong] * int(options - 1))
    price, *rest = map(int, numbers_in(prompt))
    if "two dice" in prompt:
        wins = [total == rest[0] for total in TOTALS]
    elif "wheel" in prompt:
        wins = [part < rest[1] for part in range(rest[0])]
    else:
        wins = [True] * rest[0] + [False] * rest[1]

    def profit(prize):
        return mean(Fraction(price - prize * win) for win in wins)

    if "profit" in prompt:
        return rest[-1] * profit(rest[-2])
    return next(prize for prize in range(1000) if profit(prize) == 0)


def adding_means(prompt):
    """Over every pattern of hits and misses, so as not to assume that expected values add."""
    numbers = numbers_in(prompt)
    if "targets" in prompt:
        targets = numbers_in(prompt.split(".")[0])
        chances = [Fraction(TOTALS.count(target), 36) for target in targets]
        prizes = targets if "as many" in prompt else [numbers[-1]] * len(targets)
    elif "basketball" in prompt:
        prizes, chances = numbers[:3], numbers[3:]
    else:
        prizes, chances = [1] * len(numbers), numbers
    return sum(
        prod(chance if hit else 1 - chance for hit, chance in zip(hits, chances, strict=True))
        * sum(prize for hit, prize in zip(hits, prizes, strict=True) if hit)
        for hits in product((True, False), repeat=len(chances))
    )


def find_the_spread(prompt):
    results = numbers_in(prompt) if "bag" in prompt else hundred_results(prompt)
    return pvariance(results) if "variance" in prompt else pstdev(results)


def mean_table(prompt):
    top, chances = re.search(r"Value x,(.*?)P\(X=x\),(.*?)Value ×", prompt, re.S).groups()
    cells = ["?" if "Blank" in cell else cell for cell in chances.splitlines() if cell.strip()]
    values = numbers_in(top)
    results = hundred_results(markdown_table(["Value", *values], ["Chance", *cells]))
    missing = Fraction(results.count(values[cells.index("?")]), 100)
    return [missing, *(x * results.count(x) / 100 for x in values), mean(results)]


@pytest.mark.slow
def test_the_topics():
    solvers = {
        "mean-table": mean_table,
        "expected-value": expected_value,
        "fair-prizes": fair_prizes,
        "adding-means": adding_means,
        "find-the-spread": find_the_spread,
    }
    check_topics(4, solvers)
