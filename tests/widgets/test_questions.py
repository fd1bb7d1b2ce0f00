import pytest

import chicago_teach as ct
from chicago_teach import widgets
from tests.helpers import after_restart, buttons, click, page, submit, text

pytestmark = pytest.mark.usefixtures("released_lessons")


def test_a_question_gives_feedback_then_the_working():
    lesson = ct.lesson(1)
    card = lesson.ask("outcomes")
    submit(card, "")
    assert "Give an answer first" in text(card)
    submit(card, "<b>lots</b>")
    assert "cannot read '<b>lots</b>'" in text(card)
    assert not lesson.work("outcomes").attempts
    submit(card, "12")
    assert "added the faces" in text(after_restart(1).ask("outcomes"))
    assert "36" not in card.html
    submit(card, "36")
    assert "Correct: 36" in text(card)


def test_the_solution_follows_two_hints_and_unlocks_the_next_question():
    lesson = ct.lesson(1)
    card, following = lesson.ask("outcomes"), lesson.ask("ways_ten")
    assert "Opens after Question 1" in text(following)
    following.press("answer", "3")
    assert not lesson.is_done("ways_ten")
    for label in ("Hint", "Another hint", "Show the solution"):
        assert "36" not in card.html
        click(card, label)
    assert "36" in text(card)
    assert "total of 10" in text(following)
    assert "Question 1 read the solution" in text(lesson.progress())


def test_a_reveal_waits_for_the_guess_and_then_shows_all_three():
    lesson = ct.lesson(1)
    guess, reveal = lesson.predict("most_common_total"), lesson.reveal("most_common_total")
    assert not buttons(reveal)
    submit(guess, "")
    assert "Pick an answer" in text(guess)
    submit(guess, "same")
    assert page(guess).form is None
    lesson.check("p_five", "1/9")
    widgets.RoundsLab(lesson=lesson, seed=1).play(10_000)
    click(reveal, "How did my guess do?")
    headlines = [tile.get_text() for tile in page(reveal).select(".ct-tile strong")]
    assert [words.removeprefix("Round ") for words in headlines] == ["All about the same", "7", "7"]


def test_the_model_answer_follows_the_students_own():
    lesson = ct.lesson(1)
    lesson.check("p_five", "1/9")
    card = lesson.explain("why_seven")
    submit(card, "idk")
    assert "One good answer" not in text(card)
    submit(card, "</textarea><b>more</b> ways to make it")
    assert "One good answer" in text(card)
    assert page(card).b is None


def test_a_check_in_code_reaches_the_cards():
    lesson = ct.lesson(1)
    progress = lesson.progress()
    lesson.check("outcomes", 36)
    assert "1 of 6 questions right" in text(progress)


def test_an_unsent_sentence_and_the_stacks_outlast_a_restart():
    lesson = ct.lesson(1)
    lesson.check("p_five", "1/9")
    lesson.explain("why_seven").press("draft", "Half a thou", "answer")
    widgets.OutcomeGrid(lesson=lesson).pick(4)
    lesson = after_restart(1)
    assert page(lesson.explain("why_seven")).textarea.get_text() == "Half a thou"
    assert widgets.OutcomeGrid(lesson=lesson).stacked == (4,)
