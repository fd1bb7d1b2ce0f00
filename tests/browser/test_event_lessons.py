"""Lessons 13 and 14, worked through by clicking."""

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import (
    answer,
    answer_questions,
    assert_accessible,
    assert_fits,
    guess,
    reveal,
)


def test_lesson_13(run):
    notebook = run(file=ROOT / "notebooks/13_and_or_not.ipynb")
    guess(notebook.widget("Guess 1"), "About 26")
    guess(notebook.widget("Guess 2"), "Rita")
    click(notebook.widget("Lab: Bets won"), "Run 1,000")
    venn = notebook.widget("Question 1")
    answer(venn, "10")
    expect(venn).to_contain_text("double six twice")
    assert_accessible(notebook, venn)
    answer_questions(notebook, 1, "9", "19", "17/36", "1/6", "20")
    answer_questions(notebook, 6, "Independent", "Mutually exclusive")
    events = notebook.widget("Events")
    click(events, "or")
    expect(events).to_contain_text("P(A ∪ B) = 17/36")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("of your 1,000 throws")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("wins in your 1,000 throws")


def test_lesson_14(run):
    notebook = run(file=ROOT / "notebooks/14_whose_dice_are_these.ipynb")
    guess(notebook.widget("Guess 1"), "About 67%")
    guess(notebook.widget("Guess 2"), "About 90%")
    game = notebook.widget("Whose die is it?")
    for _ in range(3):
        click(game, "Throw until a six")
        click(game, "Sam's")
    expect(game).to_contain_text("right out of 3")
    assert_fits(game)
    assert_accessible(notebook, game, notebook.widget("Question 1"))
    answer_questions(notebook, 1, "20", "75", "27%", "1/12", "0.3", "48/110", "18/116")
    expect(notebook.widget("Tree diagram")).to_contain_text("4/15")
    click(notebook.widget("Lab: People"), "Run 1,000")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("of your 3 sixes")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("of your 1,000 positives")
