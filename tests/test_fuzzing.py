"""Whatever the readers are given, they give the right result or a clear error."""

import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chicago_teach as ct
from chicago_teach import InputError, classroom
from chicago_teach.classroom import summary
from chicago_teach.course.lesson import Lesson
from chicago_teach.play.game import _checksum
from chicago_teach.progress.formats import work_codes
from chicago_teach.progress.formats.codes.packing import ALPHABET
from chicago_teach.progress.formats.stored_record import dumps, loads
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.teacher import results_view, student_view, together
from chicago_teach.widgets.teacher.teaching import Teaching
from tests.helpers import SAMPLES

TESTS = Path(__file__).parent
SAVES = [path.read_text("utf-8") for path in sorted(TESTS.glob("*/saved_*_v1.json"))]
CODES = [path.read_text("utf-8").strip() for path in sorted(SAMPLES.glob("work_code_v*.txt"))]
RECORDS = [
    (SAMPLES / "work_file_v1.txt").read_text("utf-8").splitlines()[-1],
    (SAMPLES / "progress_v2.json").read_text("utf-8"),
]
EVERY_CODE = pytest.mark.parametrize("code", CODES, ids=lambda code: code[:4])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just(10**30),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("27a", max_size=2), inner, max_size=3)
    ),
    max_leaves=5,
)
MANY = settings(max_examples=max(400, settings().max_examples))


@st.composite
def spliced(draw, text, alphabet=st.characters()):  # noqa: B008
    start = draw(st.integers(0, len(text)))
    return (
        text[:start] + draw(st.text(alphabet, max_size=6)) + text[start + draw(st.integers(0, 6)) :]
    )


@st.composite
def with_one_value_changed(draw, text):
    holder = data = json.loads(text)
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 4))):
            holder[key] = draw(VALUES)
            return data
        holder = holder[key]


def show_everything(work):
    content = work.lesson.content if work.lesson else Lesson("", "", ())
    assert summary.as_csv(work).count("\r\n") == len(work.students) + 1
    for student in work.students:
        assert set(student.rolls) <= set(range(2, 13))
        for item in content.items:
            together.together(item, together.answers_to(item, [student.record]), True, str)
        for table in (results_view.questions_table, results_view.students_table):
            table([student], content)
        [standing] = summary.standings([student], content)
        student_view.student_panel(Teaching(work.lesson, None), standing, str)
        assert classroom.collect(work_codes.work_code(student.record)).rolls == student.rolls


@pytest.mark.parametrize("save", SAVES, ids=lambda save: json.loads(save)["game"])
@MANY
@given(data=st.data())
def test_a_damaged_save_is_refused_or_is_the_same_game(save, data):
    with contextlib.suppress(InputError):
        assert ct.loads(data.draw(spliced(save))).dumps() == ct.loads(save).dumps()


@pytest.mark.slow
@pytest.mark.parametrize("save", SAVES, ids=lambda save: json.loads(save)["game"])
@MANY
@given(data=st.data())
def test_an_edited_save_with_a_good_checksum_is_refused_or_playable(save, data):
    edited = data.draw(with_one_value_changed(save))
    edited["check"] = _checksum({part: edited[part] for part in ("game", "setup", "actions")})
    with contextlib.suppress(InputError):
        game = ct.loads(json.dumps(edited))
        assert ct.loads(game.dumps()).log == game.log


@EVERY_CODE
@MANY
@given(data=st.data())
def test_a_damaged_code_is_reported_or_is_the_same_work(code, data):
    work = classroom.collect(data.draw(spliced(code)))
    if work.students:
        assert work.students[0].record == classroom.collect(code).students[0].record
    else:
        assert work.problems


@EVERY_CODE
@MANY
@given(data=st.data())
def test_a_forged_code_with_a_good_checksum_breaks_nothing(code, data):
    version = int(code[3])
    body = data.draw(
        spliced(code[5 + work_codes.LENGTH_LETTERS[version] : -6], st.sampled_from(ALPHABET))
    )
    work = classroom.collect(work_codes.sealed(body, version))
    assert work.students or work.problems
    show_everything(work)


@MANY
@given(st.sampled_from(RECORDS).flatmap(with_one_value_changed))
def test_an_edited_record_breaks_nothing(edited):
    text = json.dumps(edited, separators=(",", ":"))
    with contextlib.suppress(InputError):
        assert loads(dumps(loads(text))) == loads(text)
    show_everything(classroom.collect(text))


@MANY
@given(st.binary(max_size=200) | st.text('0123456789,;.\t\n "+-aé', max_size=80).map(str.encode))
def test_any_file_gives_a_result_or_a_clear_error(contents):
    with contextlib.suppress(InputError):
        assert classroom.collect(contents).students == ()
    with contextlib.suppress(InputError):
        assert set(classroom.read_rolls(contents)) <= set(range(2, 13))


def test_deep_nesting_is_refused_but_brackets_in_a_sentence_are_not():
    with pytest.raises(InputError, match="damaged"):
        ct.loads(SAVES[0].replace("{", '{"extra":' + "[" * 60 + "]" * 60 + ",", 1))
    record = Progress("roll-for-a-2")
    record.explain("why_seven", '\\"' + "[" * 500)
    assert loads(dumps(record)) == record
