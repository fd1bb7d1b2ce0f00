"""A fault in a student's function names their own line, with advice that fits."""

import random
from dataclasses import dataclass

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import cards
from tests.base.places import PLACES, STEADY, assert_blames, everywhere, marked


def in_random(_):
    return random.choice([])  # This one.


def in_numpy(_):
    return np.linalg.inv(np.zeros((2, 2)))  # This one.


def in_ours(_):
    return cards.parse("nonsense")  # This one.


@dataclass(order=True)
class Box:
    thing: object


def in_a_dataclass(_):
    return Box(1) < Box("a")  # This one.


@everywhere
@pytest.mark.parametrize("function", [in_random, in_numpy, in_ours, in_a_dataclass])
def test_a_failure_in_a_library_names_the_students_line(tried, function):
    assert_blames(__file__, tried(function))


def doubled(number):
    return 2 * number


def blank(_):
    return ...


@pytest.mark.parametrize("place", [place for place in PLACES if place != "judge"])
@pytest.mark.parametrize("function", [lambda x: blank(x), lambda x: blank(x) + 1])
def test_an_unfinished_helper_is_named(place, function):
    message = PLACES[place](function)
    assert "`blank`" in message
    assert "Put your code" not in message


def test_a_blank_helper_is_named_when_it_only_makes_the_answer_wrong():
    assert "`blank`" in PLACES["cases"](lambda x: 5 if blank(x) else 1)


@pytest.mark.parametrize("place", ["arena", "table", "run", "map, exact", "event", "tree"])
def test_a_blank_function_is_named_except_in_its_own_cell(place):
    assert "`blank` still says" in PLACES[place](blank)
    assert "Put your code in place of `return ...`" in PLACES["cases"](blank)


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        (lambda legal: min(legal).rank, "`.rank`"),
        (lambda legal: [card.rank for card in legal], "`.rank`"),
        (lambda legal: min(legal).suit, "`.suit`"),
        (lambda legal: len(legal) > 0, "a test"),
        (lambda legal: [list(legal)], "inside another"),
        (lambda legal: list(legal), "one card from that list"),
        (lambda legal: [], "empty"),
        (lambda legal: min, "`min(…)`"),
    ],
)
def test_a_near_miss_gets_advice_about_what_it_is(wrong, advice):
    def bot(view):
        return wrong(view.legal_actions) if view.phase == "trick" else STEADY(view)

    assert advice in PLACES["arena"](bot)
    assert advice in marked(wrong, answer=min, cases=[cards.parse("2c 9h")])


def given_the_view(view):
    return ranks_of(view)


def ranks_of(hand):
    return [card.rank for card in hand]


def test_the_line_that_called_a_helper_is_named_too():
    reason = PLACES["arena"](given_the_view)
    assert reason.index("for card in hand") < reason.index("return ranks_of(view)")


def for_ever(number):
    return for_ever(number)  # This one.


def test_endless_recursion_names_the_call():
    assert_blames(__file__, PLACES["cases"](for_ever))


@pytest.mark.parametrize(
    ("function", "tip"),
    [
        (lambda view: view.lead, "`.led`"),
        (lambda view: view.hand.sort(), "`sorted`"),
        (lambda view: view.led.suit, "before `.suit` is `None`"),
        (lambda view: sqrt(4), "from math import sqrt"),  # noqa: F821
        (lambda view: true, "`True`"),  # noqa: F821
        (lambda view: choose_card(view), "run that cell"),  # noqa: F821
        (lambda view: 0.5 ^ 2, "`**`"),
        (lambda: "pass", "`def` line"),
    ],
)
def test_a_usual_error_gets_a_tip(function, tip):
    assert tip in PLACES["table"](function)


@pytest.mark.parametrize(
    ("function", "model", "advice"),
    [
        (lambda n: round(n / 36, 2), lambda n: n / 36, "rounded"),
        (lambda n: (n - 1) / 36, lambda n: n / 36, "by hand"),
        (lambda n: n ^ 2, lambda n: n**2, "`**`"),
        (lambda thing: Box(7).thing, lambda n: n, "never uses `thing`"),
        (lambda n: doubled(n), lambda n: n, "uses `doubled`"),
        (lambda n: n / 10, lambda n: n > 1, "`True` or `False`"),
        (lambda n: n > 1, lambda n: n, "a number"),
        (lambda n: cards.PACK[n], lambda n: list(cards.PACK[:n]), "a list"),
        (lambda n: [cards.PACK[0]] * n, lambda n: list(cards.PACK[:n]), "twice"),
        (lambda n: iter(cards.PACK[n:3]), lambda n: list(cards.PACK[:n]), "`[2♥]`"),
    ],
)
def test_a_wrong_answer_gets_the_advice_that_fits_it(function, model, advice):
    assert advice in marked(function, answer=model, cases=[2])


def test_an_argument_that_is_used_is_never_said_to_be_unused():
    def in_pairs(first, second, inner):
        return first + second + sum(inner for _ in range(2))

    assert "never uses" not in marked(in_pairs, answer=max, cases=[(1, 2, 3)])


def test_a_judges_own_mistake_is_not_put_down_to_the_student():
    with pytest.raises(ZeroDivisionError):
        marked(doubled, answer=abs, judge=lambda given: ("", str(1 / given(0))))


@pytest.mark.parametrize(
    ("trial", "tip"),
    [
        (lambda luck: luck.roll, r"`luck\.roll\(…\)`"),
        (lambda luck: luck.cards()[0] > 10, r"`\.rank`"),
    ],
)
def test_an_experiment_with_a_beginners_slip_gets_its_tip(trial, tip):
    for work in (lambda each: each.exact(), lambda each: each.run(5)):
        with pytest.raises(ct.InputError, match=tip):
            work(ct.Experiment(trial))
