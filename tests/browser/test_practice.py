"""Practice and a quiz, by keyboard, with a reload."""

from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, answer, assert_accessible


def test_a_new_question_has_an_empty_box_and_no_old_feedback(show):
    notebook = show(IMPORTS + "card = widgets.Practice([1], seed=2)\ncard")
    card = notebook.widget("Practice")
    click(card, "Start practising")
    answer(card, "987")
    expect(card).to_contain_text("Not yet")
    card.get_by_label("Your answer").press_sequentially("6")
    expect(card.locator(".ct-callout")).to_have_count(0)
    click(card, "Try another")
    expect(card.get_by_label("Your answer")).to_have_value("")
    answer(card, notebook.value("str(card._state.asked.answer)").strip("'"))
    expect(card).to_contain_text("1 of 3 in a row")
    assert_accessible(notebook, card)


def test_a_quiz_is_typed_straight_through_and_survives_a_restart(show):
    notebook = show(IMPORTS + "quiz = ct.quiz([4], questions=3)\nquiz")
    quiz = notebook.widget("Quiz")
    click(quiz, "Start the quiz")
    right = (
        notebook.value("' '.join(str(each.answer) for each in quiz._state.paper)")
        .strip("'")
        .split()
    )
    for number, typed in enumerate([right[0], "987654"], start=2):
        notebook.page.keyboard.type(f"{typed}\n")
        expect(quiz.locator("small")).to_have_text(f"Question {number}")
        expect(quiz.get_by_label("Your answer")).to_have_value("")
    notebook.page.keyboard.type(right[2])
    click(quiz, "Finish")
    notebook.restart_kernel()
    notebook.run_all()
    click(quiz := notebook.widget("Quiz"), "Hand it in")
    expect(quiz).to_contain_text("2 of 3 right")
    expect(quiz).to_contain_text("Wrong: 987654")
    assert_accessible(notebook, quiz)
