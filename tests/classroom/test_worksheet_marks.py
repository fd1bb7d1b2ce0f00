"""Work from the released worksheets keeps the marks and totals that it was given then.

The sample's codes were made with 0.2.0, and its marks and standings are 0.2.0's own.
"""

import csv
import io
import json
import time

import pytest

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.classroom import summary
from chicago_teach.course.items import Question
from chicago_teach.progress.counting import counted_out_of
from tests.helpers import SAMPLES, click, page
from tests.routes import right_answer

THEN = json.loads((SAMPLES / "class_marked_by_0.2.0.json").read_text("utf-8"))
CODES = "\n".join(THEN["codes"])


def core_of(lesson):
    return [each for each in lesson.content.all(Question) if each.part == "Question"]


def new_work(slug):
    """Every question of today's core, right first time."""
    lesson = ct.lesson(slug, "Newt", profile="newt")
    lesson.steps()
    for question in core_of(lesson):
        lesson.check(question.key, right_answer(question))
    return lesson


@pytest.mark.parametrize("is_mixed", [False, True])
def test_the_gradebook_gives_the_same_marks(is_mixed):
    new = [new_work(slug).code() for slug in THEN["standings"] if is_mixed]
    book = classroom.gradebook("\n".join([CODES, *new]))
    now = {each.heading: dict(zip(book.names, each.marks, strict=True)) for each in book.columns}
    for heading, marks in now.items():
        marks.pop("Newt", None)
        assert marks == THEN["marks"].get(heading, dict.fromkeys(marks)), heading
    assert now.keys() >= THEN["marks"].keys()


@pytest.mark.parametrize("is_mixed", [False, True])
@pytest.mark.parametrize("slug", THEN["standings"])
def test_the_standings_are_the_same(slug, is_mixed):
    codes, wanted = CODES, dict(THEN["standings"][slug])
    if is_mixed:
        codes += f"\n{(newt := new_work(slug)).code()}"
        wanted["Newt"] = [size := len(core_of(newt)), [summary.FIRST_TIME] * size]
    work = classroom.collect(codes, slug)
    standings = summary.standings(work.students, work.lesson.content)
    assert {s.student.name: [s.right, list(s.outcomes.values())] for s in standings} == wanted
    rows = csv.DictReader(io.StringIO(summary.as_csv(work).removeprefix("\ufeff")))
    rights = {name: right for name, (right, _) in wanted.items()}
    assert {row["Student"]: int(row["Questions right"]) for row in rows} == rights
    (board := widgets.ClassDashboard(codes)).press("lesson", slug)
    click(board, "Results")
    shown = {row.th.text: row.select("td")[1].text for row in page(board).select("tbody tr")}
    assert shown == {name: f"{right} of {len(each)}" for name, (right, each) in wanted.items()}


def answer_a_released_question(lesson):
    assert lesson.check("p_five", "1/9").status == "correct"
    return lesson


def out_of(lesson):
    return counted_out_of(lesson.record, lesson.content)


def test_an_answer_before_the_first_move_is_counted_out_of_todays_questions():
    (lesson := ct.lesson(1)).steps()
    todays = [[question.key for question in core_of(lesson)]]
    assert out_of(answer_a_released_question(lesson)) == todays
    assert out_of(answer_a_released_question(ct.lesson(1, profile="worksheet"))) != todays


def test_beginning_again_on_another_computer_makes_no_earlier_answer_a_worksheets(monkeypatch):
    school, home = ct.lesson(1, "Ada"), ct.lesson(1, "Ada", profile="home")
    school.steps(), home.steps()
    todays = out_of(answer_a_released_question(school))
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    answer_a_released_question(home).restore(school.code())
    assert len(home.record.questions["p_five"].tries) == 2
    assert out_of(home) == todays
