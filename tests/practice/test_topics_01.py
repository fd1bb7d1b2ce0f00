"""Lesson 1's practice, solved by listing every outcome."""

import re
from fractions import Fraction
from itertools import count, product

import pytest

from tests.practice.solving import check_topics


def whole_numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def share_that_fit(results, prompt):
    wanted = prompt.rpartition(" is ")[2].rstrip("?*")
    [n] = whole_numbers(wanted)
    below, above = set(range(n)), set(range(n + 1, 100))
    fitting = {
        f"{n}": {n},
        f"not {n}": below | above,
        f"{n} or more": above | {n},
        f"{n} or less": below | {n},
        f"more than {n}": above,
        f"less than {n}": below,
    }[wanted]
    return Fraction(sum(result in fitting for result in results), len(results))


def one_pick(prompt):
    story, question, _ = prompt.split("**")
    things = [kind for n, kind in re.findall(r"(\d+) (\w+)", story) for _ in range(int(n))]
    named = [kind for kind in things if re.search(rf"\b{kind.removesuffix('s')}", question)]
    return Fraction(len(things) - len(named) if " not " in question else len(named), len(things))


def count_outcomes(prompt):
    def pairs(rows, columns):
        return len(list(product(range(rows), range(columns))))

    first, *rest = whole_numbers(prompt)
    if prompt.endswith("are there?**"):
        return next(columns for columns in count() if pairs(first, columns) == rest[0])
    return pairs(first, sum(rest))


def two_totals(prompt):
    sides = [range(1, int(top) + 1) for top in re.findall(r"1 to (\d+)", prompt)]
    sides = sides or map(whole_numbers, re.findall(r"(?:\d+, )+\d+ (?:and|or) \d+", prompt))
    return share_that_fit([one + other for one, other in product(*sides)], prompt)


def other_grids(prompt):
    top = int(re.search(r"1 to (\d+)", prompt)[1])
    pairs = map(sorted, product(range(1, top + 1), repeat=2))
    word = re.search("difference|multiply|higher|comes first", prompt)[0]
    results = [
        {"difference": high - low, "multiply": high * low, "higher": high, "comes first": low}[word]
        for low, high in pairs
    ]
    return share_that_fit(results, prompt)


def scores_in(prompt):
    reds, blues = map(int, re.findall(r"1 to (\d)", prompt))
    word = re.search("adding|multiplying|taking|keeping", prompt)[0][:3]
    return {
        (r, b): {"add": r + b, "mul": r * b, "tak": max(r - b, b - r), "kee": max(r, b)}[word]
        for r, b in product(range(1, reds + 1), range(1, blues + 1))
    }


def sample_space(prompt):
    scores, wanted = scores_in(prompt), int(re.search(r"score is (\d+)", prompt)[1])
    blanks = [scores[int(r), int(b)] for r, b in re.findall(r"red (\d), blue (\d)", prompt, re.I)]
    return [*blanks, Fraction([*scores.values()].count(wanted), len(scores))]


def pick_the_event(prompt):
    wanted = int(re.search(r"scores (\d+)", prompt)[1])
    return {cell for cell, score in scores_in(prompt).items() if score == wanted}


@pytest.mark.slow
def test_every_topic_agrees_with_a_list_of_its_outcomes():
    check_topics(
        1,
        {
            "pick-the-event": pick_the_event,
            "sample-space": sample_space,
            "one-pick": one_pick,
            "count-outcomes": count_outcomes,
            "two-totals": two_totals,
            "other-grids": other_grids,
        },
    )
