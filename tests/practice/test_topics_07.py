"""Lesson 7's topics, solved by trying every draw, and without the card engine."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from chicago_teach.course.checking import check
from chicago_teach.course.items import Question
from tests.lessons import COURSE
from tests.practice.solving import check_topics, numbers_in

RANKS = [*map(str, range(2, 11)), *"JQKA"]
SHAPES = {
    (1, 1, 1, 2): "pair",
    (1, 2, 2): "two pair",
    (1, 1, 3): "three of a kind",
    (2, 3): "full house",
    (1, 4): "four of a kind",
}


def share(results):
    results = list(results)
    return Fraction(sum(results), len(results))


def kind_of(hand):
    places = sorted(RANKS.index(rank) for rank, _ in hand)
    is_run = places in (list(range(places[0], places[0] + 5)), [0, 1, 2, 3, 12])
    if len({suit for _, suit in hand}) == 1:
        return "straight flush" if is_run else "flush"
    return "straight" if is_run else SHAPES.get(tuple(sorted(Counter(places).values())), "")


def kinds_drawn(text):
    named = re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", text)
    kept = [card for card in named[:5] if card != named[5]]
    return [kind_of([*kept, card]) for card in product(RANKS, "♣♦♥♠") if card not in named]


def outs(text):
    if "You hold" in text:
        return share(f"make a {kind}?" in text for kind in kinds_drawn(text))
    a, b, c, d = map(int, numbers_in(text))
    return share([True] * (a - c) + [False] * (b - d))


def pick_the_outs(text):
    story = text.split("**")[0]
    named = re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", story)
    unseen = [card for card in product(RANKS, "♣♦♥♠") if card not in named]
    kinds = zip(unseen, kinds_drawn(story), strict=True)
    return {"".join(card) for card, kind in kinds if f"make a {kind}." in text}


def draws(text, size):
    (a, one), (b, other) = re.findall(r"(\d+) (\w+)", text)[:2]
    return permutations([one] * int(a) + [other] * int(b), size)


def next_branch(text):
    blank = re.search(r"(\w+), then (\w+): blank a", text)
    *known, wanted = blank.groups() if blank else re.findall(r"(?<!what) is (\w+)", text)
    every = draws(text, len(known) + 1)
    return share(last == wanted for *first, last in every if first == known)


def dependent_tree(text):
    every, kind = list(draws(text, 2)), re.search(r"both are (\w+)", text)[1]
    blanks = sorted(re.findall(r"Blank ([abc]): (?:(\w+), then )?(\w+):", text))
    branches = [
        share(b == last for a, b in every if a == first)
        if first
        else share(a == last for a, _ in every)
        for _, first, last in blanks
    ]
    return [*branches, share(two == (kind, kind) for two in every)]


def two_draws(text):
    tests = {
        r"both (\w+) or both (\w+)": lambda two, *_: two[0] == two[1],
        r"first is (\w+) and the second is (\w+)": lambda two, *kinds: two == kinds,
        r"both are (\w+)": lambda two, kind: two.count(kind) == 2,
        r"neither is (\w+)": lambda two, kind: kind not in two,
        r"exactly one is (\w+)": lambda two, kind: two.count(kind) == 1,
        r"at least one is (\w+)": lambda two, kind: kind in two,
    }
    [(found, test)] = [(m, test) for words, test in tests.items() if (m := re.search(words, text))]
    return share(test(two, *found.groups()) for two in draws(text, 2))


def draw_worth(text):
    if "You hold" in text:
        table = dict(re.findall(r" ([a-z ]+) (\d)", text.split("Points:")[1]))
        return share(int(table[kind]) if kind else 0 for kind in kinds_drawn(text))
    total, a, big, b, small, gone, won = map(int, numbers_in(text))
    tub = [big] * a + [small] * b + [0] * (total - a - b)
    for prize in [won] + [0] * (gone - 1):
        tub.remove(prize)
    return share(tub)


@pytest.mark.slow
def test_the_topics_agree_with_trying_every_draw():
    check_topics(
        7,
        {
            "pick-the-outs": pick_the_outs,
            "dependent-tree": dependent_tree,
            "outs": outs,
            "next-branch": next_branch,
            "no-replacement": two_draws,
            "draw-worth": draw_worth,
        },
    )


def test_19_percent_could_be_the_slip_9_in_48_so_it_is_asked_for_again():
    question = COURSE.find(7).content.find("flush_draw", Question)
    assert check(question, "9/48").slip == "thrown_returns"
    for vague in ("19%", "0.19"):
        feedback = check(question, vague)
        assert feedback.status == "incorrect" and "one more figure" in feedback.message
    assert {check(question, exact).status for exact in ("19.1%", "9/47")} == {"correct"}
    assert check(question, "18.8%").slip == "thrown_returns"
