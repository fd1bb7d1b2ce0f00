"""A task with many right answers says what is wrong with each kind of wrong one."""

import pytest

import chicago_teach as ct
from chicago_teach.course.checking import check


@pytest.mark.parametrize(
    ("number", "key", "picked", "said"),
    [
        (9, "own_rule", ["Gain 6", "Gain 15"], "one gain and one loss"),
        (9, "own_rule", ["Gain 15", "Lose 6"], "gain 30, but the other three lose 18"),
        (9, "own_rule", ["Gain 6", "Lose 4"], "Correct"),
        (10, "own_table", "Js Qs Ks", "picked 3 spades"),
        (10, "own_table", "Js Qs Ks As 2s", "leaves no higher"),
        (10, "own_table", "Js As 2s 3s 4s", "leaves 2 higher"),
        (10, "own_table", "Js Qs Ks 8s 9s", "Correct"),
        (11, "own_bet", ["Pot 40"], "one pot and one price"),
        (11, "own_bet", ["Pot 40", "Price 40"], "whole pot, since she needs 50%"),
        (11, "own_bet", ["Pot 80", "Price 10"], "half, since she needs only 22%"),
        (11, "own_bet", ["Pot 140", "Price 40"], "Correct"),
        (14, "invent_a_clue", [(3, 3), (3, 4)], "= 1/2, and P(B | double) = 1/6"),
        (14, "invent_a_clue", [(3, 3), (6, 6), (3, 4), (1, 5)], "Correct"),
        (16, "build_a_spread", ["An SD of 3", "An SD of 4"], "25, so the SD is 5."),
        (16, "build_a_spread", ["An SD of 4", "An SD of 5", "An SD of 7"], "Correct"),
        (16, "rare_prize", [19, 24], "19 is too near"),
        (16, "rare_prize", [4, 24], "win 0.15% of the time"),
        (16, "rare_prize", [20, 21, 22, 23, 24], "Correct"),
    ],
)
def test_the_feedback_fits_the_selection(number, key, picked, said):
    [question] = (item for item in ct.lesson(number).content.items if item.key == key)
    assert said in check(question, picked).message
