"""Lesson 10's topics, solved from their words by listing every draw."""

import re
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from tests.practice.solving import check_topics, numbers_in

RANKS = [*map(str, range(2, 11)), *"JQKA"]


def share(results):
    results = list(results)
    return Fraction(sum(results), len(results))


def some_or_none(prompt):
    total, wanted, draws = map(int, numbers_in(prompt))
    has_some = (min(hand) < wanted for hand in combinations(range(total), draws))
    return share(some == ("at least one" in prompt) for some in has_some)


def tree_paths(prompt):
    story, event = prompt.split("**")[:2]
    kinds = re.findall(r"(\d+) ([a-z]+?)s?\b", story)
    things = [kind for count, kind in kinds for _ in range(int(count))]
    named = re.findall(r"\b({}|{})\b".format(*(kind for _, kind in kinds)), event)

    def fits(pair):
        if "same kind" in event:
            return pair[0] == pair[1]
        if "the first" in event:
            return list(pair) == named
        return pair.count(named[0]) == (0 if "neither" in event else 1)

    return share(map(fits, permutations(things, 2)))


def places_left(prompt):
    total, held, seen = map(int, numbers_in(prompt))
    wants_others = bool(re.search(r"\b(no|not|this side)\b", prompt.split("**")[1]))
    searched = range(held, held + seen)
    return share((at >= held) == wants_others for at in range(total) if at not in searched)


def dangers(prompt):
    order = RANKS if "Chicago High" in prompt else RANKS[::-1]
    mine, *shown = re.findall(r"(\w+)♠", prompt.split("**")[0])
    return {f"{rank}♠" for rank in order[order.index(mine) + 1 :] if rank not in shown}


def spade_showdown(prompt):
    unseen = 52 - 3 - int(re.search(r"(\d+) cards face up", prompt)[1])
    rivals = 1 + ["One", "Two", "Three"].index(re.search(r"(\w+) rivals? \w+ left", prompt)[1])
    count = len(dangers(prompt))
    if rivals == 1:
        is_safe = (min(hole) >= count for hole in combinations(range(unseen), 3))
    else:
        is_safe = (min(places) >= 3 * rivals for places in combinations(range(unseen), count))
    return share(safe != ("beaten" in prompt) for safe in is_safe)


@pytest.mark.slow
def test_topics():
    solvers = {
        "some-or-none": some_or_none,
        "tree-paths": tree_paths,
        "places-left": places_left,
        "pick-the-dangers": dangers,
        "spade-showdown": spade_showdown,
    }
    check_topics(10, solvers)
