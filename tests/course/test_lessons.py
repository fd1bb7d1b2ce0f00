"""Every exercise of every lesson, with right, wrong and blank answers."""

import ast
import re
from importlib import import_module
from itertools import product

import pytest

from chicago_teach import Distribution, InputError, dice
from chicago_teach.base.numerals import is_readable, rounded
from chicago_teach.course.checking import check
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Explain, Guess, Note, Question
from chicago_teach.course.samples import Data
from chicago_teach.publish import checks
from tests.lessons import COURSE, EVERY_LESSON, LESSONS, defined_in

EXERCISES = [
    pytest.param(exercise, id=f"{entry.number}-{exercise.key}")
    for entry in LESSONS
    for exercise in entry.content.all(Question)
]


@EVERY_LESSON
def test_a_lesson_passes_the_checks_that_teachers_get(entry):
    assert list(checks.flaws_in_lesson(COURSE, entry, run=False)) == []


def test_the_folders_pass_them_too():
    assert list(checks.flaws_in_folders(COURSE)) == []


@EVERY_LESSON
def test_a_lesson_uses_nothing_that_a_teacher_cannot(entry):
    """Its lesson.md is given only public names, so it is the Python files that could."""
    tree = ast.parse(b"\n".join(path.read_bytes() for path in entry.folder.glob("*.py")))
    used = [
        (node.module, name.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("chicago_teach")
        for name in node.names
    ]
    used += [
        (f"chicago_teach.{node.value.id}", node.attr)
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and ("chicago_teach", getattr(node.value, "id", "")) in used
        and node.value.id.islower()
    ]
    assert used
    assert [pair for pair in used if pair[1] not in import_module(pair[0]).__all__] == []


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_answer_passes_as_typed_and_as_rounded(exercise):
    if exercise.kind in ("count", "probability", "value") and is_readable(exercise.answer):
        assert check(exercise, str(exercise.answer)).status == "correct"
    if exercise.kind in ("probability", "value"):
        short, longer = (check(exercise, float(rounded(exercise.answer, n))) for n in (2, 3))
        assert short.status == "correct" or "one more figure" in short.message
        assert longer.status == "correct"
    assert len(exercise.slips) >= 2 or exercise.form


@pytest.mark.parametrize("exercise", EXERCISES)
def test_blanks_are_unanswered_and_nonsense_is_wrong(exercise):
    assert {check(exercise, blank).status for blank in (None, ..., "", "  ")} == {"unanswered"}
    assert exercise.form or check(exercise, 987_654).status == "incorrect"


@pytest.mark.parametrize("exercise", EXERCISES)
def test_only_the_solution_states_the_answer(exercise):
    before = [*exercise.hints, *(slip.feedback for slip in exercise.slips)]
    assert len(set(exercise.hints)) == 2
    if exercise.kind == "function":
        assert "def " in exercise.solution
    elif exercise.form:
        assert exercise.solution and check(exercise, exercise.answer).status == "correct"
    elif exercise.kind == "choice":
        assert set(exercise.options) == {exercise.answer} | {
            a for s in exercise.slips for a in s.answers
        }
    else:
        stated = re.findall(r"\*\*(.+?)\*\*", exercise.solution)[0]
        assert check(exercise, stated).status == "correct"
        alone = rf"(?<![\d/.,]){re.escape(stated)}(?![\d/]|[.,]\d)"
        assert not [words for words in before if re.search(alone, words)]


@EVERY_LESSON
def test_a_lesson_is_complete(entry):
    content, seen = entry.content, set()
    parts = [exercise.part for exercise in content.all(Question)]
    assert sum(part not in ("Code it", "Stretch") for part in parts) >= 8
    assert parts.count("Stretch") == 1
    assert "function" in {exercise.kind for exercise in content.all(Question)}
    assert parts.count("Exit ticket") >= 2
    assert {"Your turn", "Real life"} <= set(parts)
    assert {"example", "summary", "by_hand"} <= {note.key for note in content.all(Note)}
    assert any(item.diagram for item in content.contents)
    assert len(content.topics) >= 3
    assert content.all(Explain)
    assert content.question
    for item in content.contents:
        assert item.key not in seen
        assert set(item.after) <= seen, "An item may wait only for those above it."
        seen.add(item.key)
    for prediction in content.all(Guess):
        assert prediction.form or prediction.truth in prediction.options
        assert set(prediction.reveal_after) <= seen
        assert prediction.form or prediction.evidence(Data()).headline


def test_seven_is_tallest_agrees_with_trying_every_sample():
    exact, chance = dice.totals(), 0
    for rolls in product(exact, repeat=4):
        if Distribution.of(rolls).modes() == (7,):
            chance += exact[rolls[0]] * exact[rolls[1]] * exact[rolls[2]] * exact[rolls[3]]
    assert defined_in(2, "chance_seven_is_tallest")(4) == chance


def test_lessons_are_found_by_number_or_slug():
    assert find_lesson(1) == find_lesson("01") == find_lesson("roll-for-a-2")
    for unknown in (0, 99, "roll", True, None):
        with pytest.raises(InputError, match="The lessons are 1"):
            find_lesson(unknown)
