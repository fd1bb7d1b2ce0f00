"""Answers as students write them."""

import unicodedata
from fractions import Fraction
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chicago_teach as ct
from chicago_teach.course.checking import check
from chicago_teach.course.items import Question
from chicago_teach.course.numbers import read_number
from tests.helpers import page, submit, text

RIGHT = {
    "1/9": (
        "0.111...; 0.111…; 0.1...; 0.(1); 0.1 recurring; 0.1r; 0.1\u0307; 11.1...%; 4/36 (11%); "
        "1/9th; one in nine; approx 0.11; approx. 11%; 2*2/36; 1-32/36; a ninth; one ninth; "
        "four thirty-sixths; 4 36ths; (1/3)²; 3^-2; 1/3 x 1/3; 1/3 of 1/3; (1/3)(1/3); "
        "P(5) = 4/36 = 1/9 ≈ 0.11; P(T = 5) = 1/9; 4/36 or 11%; a 1 in 9 chance; 4 of 36; "
        "4 ways out of 36 outcomes; 1/18 ÷ 1/2; 1/18 / 1/2; eleven percent; one over nine; "
        "zero point one one; 1 time in every 9; the answer is 1/9; 11 1/9%; "
        "0·11; 11·1%; 0.11 (2dp); 0.111 3 s.f.; 0.11 to 2 decimal places; 1/9?; "
        "i think 1/9; its 1/9"
    ),
    "217/729": "1-(8/9)^3; 1 − (8/9)³; 1-(8/9)**3; 1 - 8^3/9^3; 1-[8/9] cubed; 0.297; 0.298",
    "1/6": "0.166666; .1666; 16.66%; 7 out of 42 cards; 0.16...; 0.1(6); 0.16\u0305; 16⅔%",
    "1/7": "0.1\u030742857\u0307; 0.142857 recurring",
    "1/2": "50/50; 50-50; fifty-fifty; half; a half; one half; ½; two quarters",
    "1/216": "one in two hundred and sixteen; 1/6^3",
    "5108/2598960": "5,108/2,598,960; 5 108 / 2 598 960; 5.108/2.598.960; 5108/C(52,5); 0.197%",
    "3/2": "1 1/2; 1½; one and a half; 1.5 points; three halves; 1,5",
    "35/12": "2 11/12; 2.916...; 91/6 - 3.5^2",
    "-5/2": "-2 1/2; minus 2.5; −2½ chips",
    36: "36 ways; 6 x 6; 6×6 = 36; 36 (6x6); thirty-six; 6²; 6 squared; 36 buses; 25% of 144",
    9: "9 pairs of shorts; 9 mins; 9 spins; 3·3; 9 people",
    3: "3 outcomes; three; 3 times; 3!/2",
    2_598_960: (
        "C(52,5); 52C5; 52 choose 5; 2,598,960 ways; 52!/(5!47!); 52!/(5! × 47!); ⁵²C₅; "
        "52*51*50*49*48/120; 52P5/5!; 2598960 ≈ 2.6 million; nCr(52, 5)"
    ),
    sqrt(35 / 12): "sqrt(35/12); √(35/12); (35/12)^0.5; 1.7; 1.71; 1.707; root 2.9167 = 1.71",
}


def asking(answer, **more):
    return Question("q", "How many buses?", answer=answer, **more)


@pytest.mark.parametrize(
    ("answer", "typed"), [(a, typed) for a, ways in RIGHT.items() for typed in ways.split("; ")]
)
def test_right(answer, typed):
    assert repr(check(asking(answer), typed)) == "Correct."


@pytest.mark.parametrize(
    ("answer", "typed", "slip"),
    [
        (2_598_960, "2.6 million", "close"),
        ("5/36", "1/7 = 0.14", ""),
        ("1/6", "0.16", "close"),
        ("1/6", "0.(16)", ""),
        ("1/3", "0.3", "close"),
        ("3/10", "0.3 recurring", "close"),
        (36, "36 hundreds", "unreadable"),
        (36, "35", ""),
        (36, "6+6", ""),
        (36, "6*6 = 35", "unreadable"),
        (36, "36 or 35", "unreadable"),
        (36, "not 36", "unreadable"),
        (36, "36 dozen", "unreadable"),
        (36, "3600%", "unreadable"),
        ("1/6", "1/6 = 0.9", "unreadable"),
        ("1/6", "1/7 = 1/6", "unreadable"),
        ("1/6", "(1/6", "unreadable"),
    ],
)
def test_wrong(answer, typed, slip):
    feedback = check(asking(answer), typed)
    assert (feedback.status, feedback.slip) == ("incorrect", slip)


@pytest.mark.parametrize(
    ("answer", "unit", "right", "not_right"),
    [
        (20, "", "(c) = 20; (c) 20; c) 20; (c): 20; (C)20; c = 20", "(c); (2) 20"),
        (2.8, "minutes", "±2.8; ± 2.8 min; +/-2.8; give or take 2.8; 2.8min", "2.8 g; 5 ± 2.8"),
        (1.5, "grams", "1.5g; 1.5 g; 1.5 G; ±1.5g", "1.5 kg; 1.5 min"),
        (2, "hours", "2h; 2 hr; 2 hrs", "2 min"),
        (
            -0.13,
            "",
            "\u200e-0.13\u200f; \u202a-0.13\u202c; -\u20660.13\u2069; \ufeff-0.13",
            "±0.13",
        ),
    ],
)
def test_labels_units_and_unseen_marks(answer, unit, right, not_right):
    question = asking(answer, unit=unit)
    assert {check(question, typed).status for typed in right.split("; ")} == {"correct"}
    assert {check(question, typed).status for typed in not_right.split("; ")} == {"incorrect"}


def test_every_dash_is_a_minus():
    dashes = [chr(n) for n in range(0x11000) if unicodedata.category(chr(n)) == "Pd"]
    for dash in (*dashes, "\u2212", "\u02d7", "\u207b"):
        assert check(asking(-0.13), f"{dash}0.13").status == "correct"


def test_a_right_fraction_beside_a_badly_rounded_decimal():
    feedback = check(asking("1/6", slips={"4/25": "Unrelated."}), "1/6 = 0.16")
    assert feedback.status == "correct"
    assert "0.167" in feedback.message


@pytest.mark.parametrize(
    "typed",
    [
        *["9**9**9", "9^9^9^9", "99999999!", "9!!!!", "C(999999999,99999999)", "(9^999)^999"],
        *["2^-99999999", "(" * 49 + "1" + ")" * 49, "1e99^1e99", "sqrt(-1)", "2.5!", "0^-1"],
    ],
)
def test_what_cannot_be_worked_out_is_refused(typed):
    assert check(asking(36), typed).slip == "unreadable"


def test_a_question_can_want_one_number():
    question = asking("1/9", one_number=True)
    assert check(question, "1-32/36").slip == "unreadable"
    for typed in ("4/36", "1-32/36 = 1/9", "11%", "1 in 9", "0.(1)"):
        assert check(question, typed).status == "correct"


def test_a_rounding_that_fits_a_slip_too_is_asked_for_again():
    question = asking("9/47", slips={"9/48": "Count the unseen cards."})
    marks = [check(question, typed) for typed in ("19%", "19.1%", "18.8%", "9/47")]
    assert [(mark.status, mark.slip) for mark in marks] == [
        ("incorrect", "unreadable"),
        ("correct", ""),
        ("incorrect", "3/16"),
        ("correct", ""),
    ]


def sums(inner):
    def joined(left, sign, right):
        values = {"+": left[1] + right[1], "-": left[1] - right[1], "*": left[1] * right[1]}
        return f"({left[0]}{sign}{right[0]})", values[sign]

    return st.builds(joined, inner, st.sampled_from("+-*"), inner)


FRACTIONS = st.builds(
    lambda a, b, n: (f"{a}/{b}^{n}", Fraction(a, b**n)),
    *(st.integers(low, 9) for low in (0, 1, 0)),
)


@given(st.recursive(FRACTIONS, sums, max_leaves=8))
def test_arithmetic_agrees_with_fractions(case):
    assert read_number(case[0], "value").value == case[1]


PIECES = [*"0123456789.,/%()^!=-+* ²½…√", "one ", "sixth", " in ", "C", " of ", "hundred", " or "]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_mixture_raises(typed):
    for answer in (36, "1/6", "35/12"):
        assert check(asking(answer), typed).message


@pytest.mark.parametrize("how", ["draft", "answer"])
def test_old_feedback_does_not_stay_under_a_new_answer(how):
    card = ct.lesson(1).ask("outcomes")
    card._after = ()
    submit(card, "12")
    assert "Not yet" in text(card)
    card.press(how, "lots")
    assert "Not yet" not in text(card)
    assert page(card).input["value"] == "lots"
