"""Lessons 15 and 16, worked through by clicking."""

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


def take_turn(notebook, number, words):
    answer(card := notebook.widget(f"Your turn {number}"), words)
    expect(card).to_contain_text("✓ Correct")


def test_lesson_15(run):
    notebook = run(file=ROOT / "notebooks/15_round_the_clock.ipynb")
    guess(notebook.widget("Guess 1"), "It is certain")
    guess(notebook.widget("Guess 2"), "The sixth")
    race = notebook.widget("Round the Clock")
    for _ in range(6):
        click(race, "Roll until I hit")
        assert_fits(race)
    expect(race).to_contain_text("Your lap took")
    assert_accessible(notebook, race)
    click(notebook.widget("Lab: Wait"), "Run 1,000")

    take_turn(notebook, 1, "18/125")
    answer(first := notebook.widget("Question 1"), "1/6")
    expect(first).to_contain_text("every try before it must miss")
    answer_questions(notebook, 1, "(5/6)^3 * 1/6", "0.665", "36", "12 throws")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("your 1,006 waits")

    guess(notebook.widget("Guess 3"), "About 80%")
    click(notebook.widget("Lab: Hits"), "Run 100")
    answer_questions(notebook, 5, "56")
    take_turn(notebook, 2, "0.311")
    answer_questions(notebook, 6, "C(10,3) * (1/6)^3 * (5/6)^7", "46%")
    expect(reveal(notebook, "Back to Guess 3")).to_contain_text("your 100 trials")
    expect(notebook.widget("Your progress")).to_contain_text("7 of 7 questions right")


def test_lesson_16(run):
    notebook = run(file=ROOT / "notebooks/16_the_triangle_becomes_a_bell.ipynb")
    for number, option in enumerate(("Eight dice", "Four times as wide", "Flat"), start=1):
        guess(notebook.widget(f"Guess {number}"), option)
    for place in (0, 1):
        click(notebook.widget("Dice lab", place), "Roll 1,000")
    lopsided = notebook.widget("Lab: Lopsided die")
    lopsided.get_by_label("Totals of").select_option("50")
    click(lopsided, "Run 100")

    answer_questions(notebook, 1, "12")
    take_turn(notebook, 1, "13")
    answer_questions(notebook, 2, "sqrt(20 * 35/12)", "17", "4 chips", "196")
    means = notebook.widget("Lab: Ordinary die")
    means.get_by_label("Means of").select_option("16")
    click(means, "Run 100")
    expect(means).to_contain_text("100 means")
    for lab in (lopsided, means):
        assert_fits(lab)
    assert_accessible(notebook, lopsided, means)

    take_turn(notebook, 2, "330")
    answer_questions(notebook, 6, "About 2.5%")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("1,000 rolls of two dice")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("1,000 totals of two dice")
    expect(reveal(notebook, "Back to Guess 3")).to_contain_text("your 100 totals")
    expect(notebook.widget("Your progress")).to_contain_text("6 of 6 questions right")
