"""Hands-on problems in practice and in a quiz."""

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from tests import by_hand
from tests.helpers import click, page, submit, text
from tests.tutorial import replace_in

TOPIC = """
from chicago_teach.authoring import Fill, Problem, Topic

def halves(luck):
    n = 2 * luck.roll(500)
    return Problem("Fill it in.", answer=Fill(f"Half of {n} is [[{n // 2}]], and one is [[1]]."))

LESSON.topics = (Topic("halves", "Halves", halves),)
"""


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    by_hand.write_course(tmp_path, TOPIC)
    monkeypatch.chdir(tmp_path)


def test_a_problem_is_marked_blank_by_blank_and_the_next_one_differs():
    practice = widgets.Practice([90], seed=1)
    click(practice, "Start practising")
    first = practice._state.asked
    submit(practice, '["0","1"]')
    assert "Not yet" in text(practice)
    submit(practice, first.answer)
    assert "Correct" in text(practice)
    click(practice, "Try another")
    assert practice._state.asked.mark != first.mark


def test_a_quiz_keeps_the_answer_secret_until_it_is_handed_in():
    quiz = ct.quiz([90], 2, seed=1)
    click(quiz, "Start the quiz")
    first, second = quiz._state.paper
    assert [field["value"] for field in page(quiz).select(".ct-hands input")] == [""] * 3
    submit(quiz, first.answer)
    submit(quiz, '["0","1"]')
    click(quiz, "Hand it in")
    assert "1 of 2 right" in text(quiz) and "A right answer" in text(quiz)
    assert second.problem.form.right[0] in page(quiz).select_one(".ct-compared").get_text()


def test_an_answer_outlasts_its_topic(tmp_path):
    quiz = ct.quiz([90], 1, seed=1)
    click(quiz, "Start the quiz")
    submit(quiz, quiz._state.paper[0].answer)
    replace_in(tmp_path / "lessons/90_by_hand/questions.py", "Half of", "A half of")
    click(again := ct.quiz([90], 1, seed=1), "Hand it in")
    assert "1 of 1 right" in text(again) and "has been changed" in text(again)
