"""Lessons 3 to 5 and their widgets, worked through by clicking."""

import re

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import answer_questions, assert_accessible, assert_fits, guess, reveal


def test_lesson_3(run):
    notebook = run(file=ROOT / "notebooks/03_fact_check_the_rulebook.ipynb")
    guess(notebook.widget("Guess 1"), "Sam: he is due")
    guess(notebook.widget("Guess 2"), "5")
    streaks = notebook.widget("Streak explorer")
    click(streaks, "Play 10,000 games")
    streaks.get_by_label("Streak").select_option("2")
    expect(streaks.get_by_role("status")).to_contain_text("After 2 misses in a row")
    assert_fits(streaks)
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("Your hit rates in round 7")
    answer_questions(notebook, 1, "5/36", "20/1296", "0.298", "26%")

    checker = notebook.widget("Claim checker")
    for number in range(1, 9):
        for name in (f"Claim {number}", "True", "Simulate 10,000 games", "Exact value"):
            checker.get_by_role("button", name=name, exact=True).press("Enter")
            expect(checker).not_to_have_attribute("aria-busy", "true")
        expect(checker.get_by_role("status")).to_contain_text("False" if number == 6 else "True")
        assert_fits(checker)
    assert_accessible(notebook, streaks, checker)
    answer_questions(notebook, 5, "Not much yet: simulate more games", "5")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("10,000 games")
    expect(notebook.widget("Your progress")).to_contain_text("6 of 6 questions right")


def test_lesson_4(run):
    notebook = run(file=ROOT / "notebooks/04_one_point_a_game.ipynb")
    guess(notebook.widget("Guess 1"), "About 50")
    assert_fits(notebook.widget("Chicago dice"))
    click(notebook.widget("Rules lab"), "Play 10,000 games")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("of 10,000 games")
    answer_questions(notebook, 1, "2.9 chips", "1,5", "90", "4/9")
    guess(notebook.widget("Guess 2"), "It goes up")
    lab = notebook.widget("Rules lab", 1)
    lab.get_by_label("Right", exact=True).select_option("Three dice")
    click(lab, "Play 10,000 games")
    assert_fits(lab)
    assert_accessible(notebook, lab)
    click(lab, "More players")
    assert_fits(lab)
    assert_accessible(notebook, lab)
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("Your mean over 10,000 games")
    answer_questions(
        notebook, 5, "It changes neither", "It changes only the spread", "It changes the mean"
    )
    deviation = notebook.widget("Question 8")
    deviation.get_by_label("Your answer").fill("14")
    click(deviation, "Check")
    expect(deviation).to_contain_text("That is the variance")
    answer_questions(notebook, 8, "sqrt(14)")
    assert_accessible(notebook, deviation, notebook.widget("Same mean, different spread"))


def test_lesson_5(run):
    notebook = run(file=ROOT / "notebooks/05_are_these_dice_fair.ipynb")
    guess(notebook.widget("Guess 1"), "About 1 in 20")
    click(notebook.widget("Dice lab"), "Roll 36")
    expect(notebook.widget("Judge these rolls")).to_contain_text("No evidence of loading")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("Your own fair dice")
    expect(notebook.widget("What would fair dice do?")).to_contain_text("They hold 385 samples")
    answer_questions(notebook, 1, "12%")

    mystery = notebook.widget("Mystery dice")
    click(mystery, "Roll 1,000")
    expect(mystery).to_contain_text("of 1,000 fair samples")
    click(mystery, "I say fair")
    expect(mystery.get_by_role("status")).to_contain_text(
        re.compile("These dice are (fair|loaded)")
    )
    answer_questions(notebook, 2, "Bo's", "These rolls give no evidence of loading")
    guess(notebook.widget("Guess 2"), "About 5%")
    room = notebook.widget("Test a whole class")
    click(room, "Test 100 classes")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("of 100 classes")
    answer_questions(
        notebook, 4, "7", "0.4", "Agree on a number of fresh rolls, and test only those"
    )

    real = notebook.widget("Judge these rolls", 1)
    real.get_by_label("Box 2", exact=True).focus()
    for count in (30, *[1] * 9, 21):
        notebook.page.keyboard.type(str(count))
        notebook.page.keyboard.press("Tab")
    expect(real).to_contain_text("60 rolls")
    expect(real).to_contain_text("Suspicious")
    for widget in (mystery, room, real):
        assert_fits(widget)
    assert_accessible(notebook, mystery, room, real)

    reader = notebook.widget("Class rolls")
    reader.get_by_role("textbox").fill("[7, 5, 9, 8, 6]")
    click(reader, "Read")
    reader.get_by_role("button", name="Add to my tally").dblclick(delay=150)
    expect(notebook.widget("Tally pad")).to_contain_text("65 rolls")
    click(notebook.widget("Class rolls"), "Take them out")
    expect(notebook.widget("Tally pad")).to_contain_text("60 rolls")
    assert_fits(reader)
