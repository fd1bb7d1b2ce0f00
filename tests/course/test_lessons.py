"""Every exercise of every lesson, with right, wrong and blank answers."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from chicago_teach import Distribution, InputError, dice
from chicago_teach.base.numerals import rounded
from chicago_teach.course.checking import check
from chicago_teach.course.items import Exercise, Explanation, Prediction
from chicago_teach.course.lessons import watch_the_triangle_appear as lesson_2
from chicago_teach.course.lessons.are_these_dice_fair import SAMS_ROLLS
from chicago_teach.course.samples import Data
from chicago_teach.course.syllabus import LESSONS, find_lesson

EXERCISES = [
    pytest.param(exercise, id=f"{entry.number}-{exercise.key}")
    for entry in LESSONS
    for exercise in entry.content.all(Exercise)
]


def as_given(exercise, answer):
    """An answer from the lesson's own records, as a student would hand it in."""
    if isinstance(answer, Distribution):
        return iter(answer.sample(20_000, seed=1)).__next__
    return answer if exercise.kind in ("choice", "function") else str(answer)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_right_answer_passes(exercise):
    assert check(exercise, as_given(exercise, exercise.answer)).status == "correct"
    if exercise.kind in ("probability", "value"):
        assert check(exercise, float(rounded(Fraction(exercise.answer), 2))).status == "correct"


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_likely_wrong_answer_gets_its_own_feedback(exercise):
    assert len(exercise.slips) >= 2
    for slip in exercise.slips:
        for answer in slip.answers:
            feedback = check(exercise, as_given(exercise, answer))
            assert (feedback.status, feedback.slip) == ("incorrect", slip.key)
            if exercise.kind in ("probability", "value"):
                assert check(exercise, float(rounded(Fraction(answer), 2))).status == "incorrect"


@pytest.mark.parametrize("exercise", EXERCISES)
def test_blanks_are_unanswered_and_nonsense_is_wrong(exercise):
    assert {check(exercise, blank).status for blank in (None, ..., "", "  ")} == {"unanswered"}
    assert check(exercise, 987_654).status == "incorrect"


@pytest.mark.parametrize("exercise", EXERCISES)
def test_only_the_solution_states_the_answer(exercise):
    before = [*exercise.hints, *(slip.feedback for slip in exercise.slips)]
    assert len(set(exercise.hints)) == 2
    if exercise.kind == "function":
        assert "def " in exercise.solution
    elif exercise.kind == "choice":
        assert set(exercise.options) == {exercise.answer} | {
            a for s in exercise.slips for a in s.answers
        }
    else:
        stated = re.findall(r"\*\*(.+?)\*\*", exercise.solution)[0]
        assert check(exercise, stated).status == "correct"
        alone = rf"(?<![\d/.,]){re.escape(stated)}(?![\d/]|[.,]\d)"
        assert not [words for words in before if re.search(alone, words)]


@pytest.mark.parametrize("entry", LESSONS, ids=lambda entry: entry.slug)
def test_a_lesson_is_complete(entry):
    content, seen = entry.content, set()
    parts = [exercise.part for exercise in content.all(Exercise)]
    assert parts.count("Question") >= 6
    assert parts.count("Stretch") == 1
    assert "function" in {exercise.kind for exercise in content.all(Exercise)}
    assert content.all(Explanation)
    for item in content.items:
        assert item.key not in seen
        assert set(item.after) <= seen, "An item may wait only for those above it."
        seen.add(item.key)
    for prediction in content.all(Prediction):
        assert prediction.truth in prediction.options
        assert set(prediction.reveal_after) <= seen
        assert prediction.evidence(Data()).headline


def test_seven_is_tallest_agrees_with_trying_every_sample():
    exact, chance = dice.totals(), 0
    for rolls in product(exact, repeat=4):
        if Distribution.of(rolls).modes() == (7,):
            chance += exact[rolls[0]] * exact[rolls[1]] * exact[rolls[2]] * exact[rolls[3]]
    assert lesson_2.chance_seven_is_tallest(4) == chance


def test_lessons_are_found_by_number_or_slug():
    assert find_lesson(1) is find_lesson("01") is find_lesson("roll-for-a-2")
    for unknown in (0, 99, "roll", True, None):
        with pytest.raises(InputError, match="The lessons are 1"):
            find_lesson(unknown)


def test_sams_rolls_are_the_same_in_the_notebook_and_the_question():
    notebook = Path(__file__).parents[2] / "lessons/05_are_these_dice_fair/solution.ipynb"
    assert repr(SAMS_ROLLS) in notebook.read_text(encoding="utf-8")
