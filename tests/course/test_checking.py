import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach.course.checking import check
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Question

P_FIVE = find_lesson(1).content.find("p_five", Question)
WAYS = find_lesson(1).content.find("ways", Question)
ROLL_TWO = find_lesson(2).content.find("roll_two", Question)
SIXTH = Question("sixth", "?", answer=Fraction(1, 6))
COUNT = Question("count", "?", answer=5108, unit="hands")
VALUE = Question("value", "?", answer=Fraction(-2501, 2))


@pytest.mark.parametrize(
    "answer",
    [
        *[
            1 / 6,
            0.167,
            0.17,
            Fraction(1, 6),
            Decimal("0.167"),
            np.float32(1 / 6),
            np.float64(0.167),
        ],
        *["6/36", " 1 / 6 ", "0,167", ".17", "0.1666667", "16.7%", "16,7 %", "17 percent", "⅙"],
        *[
            "1 in 6",
            "1 in 6 chance",
            "6/36 = 1/6",
            "6 out of 36",
            "1 In 6.",
            "= 1/6",
            "about 0.17",
            "1÷6",
            "\uff11/\uff16",
        ],
    ],
    ids=repr,
)
def test_ways_to_write_a_sixth(answer):
    assert check(SIXTH, answer).status == "correct"


@pytest.mark.parametrize(
    ("answer", "slip"),
    [
        *[
            (answer, "close")
            for answer in (
                0.2,
                0.16,
                "0.165",
                "0.170",
                "16%",
                "0.1676",
                "17/100",
                Fraction(167, 1000),
            )
        ],
        *[(answer, "") for answer in ("5/36", 0.5, 0)],
        *[(answer, "range") for answer in ("16.7", -1 / 6, 6, "6 in 1", "1½")],
        *[(answer, "unreadable") for answer in ("a lot", "1/0", "1:6", True, [1], "1e999")],
        *[(answer, "unreadable") for answer in (float("nan"), float("inf"), 1j, "9" * 5000)],
    ],
    ids=lambda value: repr(value)[:20],
)
def test_things_that_are_not_a_sixth(answer, slip):
    feedback = check(SIXTH, answer)
    assert (feedback.status, feedback.slip) == ("incorrect", slip)


@pytest.mark.parametrize(
    "answer",
    [5108, 5108.0, np.int64(5108), "5,108", "5.108", "5 108", "5108 different hands", "5.108k"],
)
def test_ways_to_write_a_count(answer):
    assert check(COUNT, answer).status == "correct"


@pytest.mark.parametrize("answer", [5100, "5,1", "51,08", "5108 million", 5108.4])
def test_a_count_must_be_exact(answer):
    assert check(COUNT, answer).status == "incorrect"


@pytest.mark.parametrize("answer", ["-1250.5", "−1,250.5", "-1.250,5", "-2501/2", -1300])
def test_ways_to_write_a_value(answer):
    assert check(VALUE, answer).status == "correct"


def test_an_ambiguous_value_is_not_guessed():
    assert "Write 1250 or 1.250" in check(VALUE, "1,250").message


@pytest.mark.parametrize("answer", [0.12, 0.13])
def test_a_half_may_round_either_way(answer):
    assert check(Question("eighth", "?", answer=Fraction(1, 8)), answer).status == "correct"


def test_typed_text_is_never_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert check(SIXTH, "open('x', 'w') and 1/6").slip == "unreadable"
    assert not list(tmp_path.iterdir())


@given(st.text() | st.text("0123456789.,/% -ein") | st.floats() | st.integers())
def test_no_answer_raises(answer):
    for exercise in (SIXTH, COUNT, VALUE, WAYS):
        assert check(exercise, answer).message


@pytest.mark.parametrize(
    ("answer", "slip"),
    [
        *[(answer, "equally_likely") for answer in ("1/11", 1 / 12, "9.1%")],
        *[(answer, "order") for answer in ("2/21", "2/36")],
        ("1/6", "one_die"),
    ],
)
def test_p_five_names_the_slip(answer, slip):
    assert check(P_FIVE, answer).slip == slip


@pytest.mark.parametrize(
    ("function", "status", "words"),
    [
        (lambda total: ..., "unanswered", "Not answered"),
        (lambda total: None, "incorrect", "`return`"),
        (lambda total: 1 / 0, "incorrect", "ZeroDivisionError"),
        (lambda: 1, "incorrect", "TypeError"),
        (lambda total: 1, "incorrect", "(3)` gave `1`"),
        (lambda total: "1", "incorrect", "gave `'1'`"),
        (lambda total: 10**400, "incorrect", "gave"),
        (lambda total: float("nan"), "incorrect", "gave `nan`"),
        (lambda total: WAYS.answer(total) + 0.001, "incorrect", "rounding"),
        (6, "incorrect", "no brackets"),
        (lambda total: np.maximum(0, 6 - abs(total - 7)), "correct", "Correct"),
    ],
)
def test_functions(function, status, words):
    feedback = check(WAYS, function)
    assert feedback.status == status
    assert words in feedback.message


@pytest.mark.parametrize("seed", range(25))
def test_a_correct_simulation_passes_on_any_seed(seed):
    rng = random.Random(seed)
    assert check(ROLL_TWO, lambda: rng.randint(1, 6) + rng.randint(1, 6)).status == "correct"


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda: 7, "same result every time"),
        (lambda: random.randint(0, 6) + random.randint(1, 6), "gave 1, which cannot happen"),
        (lambda: sum(random.sample(range(1, 7), 2)), "too often to be luck"),
        (lambda: [3, 4], "one number"),
    ],
)
def test_wrong_simulations_fail(function, words):
    assert words in check(ROLL_TWO, function).message


def test_a_simulation_that_prints_does_not_flood_the_page(capsys):
    check(ROLL_TWO, lambda: print("debugging") or 7)
    assert capsys.readouterr().out.count("debugging") == 10
