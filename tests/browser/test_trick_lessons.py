"""Lessons 8, 9 and 12 and their widgets, worked through by clicking."""

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import answer_questions, assert_accessible, assert_fits, guess, reveal


def play_a_round_by_keyboard(table):
    table.get_by_label("Speed").select_option("Instant")
    expect(table).not_to_contain_text("is thinking")
    while not table.get_by_role("button", name="Step through it").count():
        assert_fits(table)
        move = table.locator(".ct-baize .is-primary")
        (move if move.count() else table.locator(".ct-baize [data-refocus]")).first.press("Enter")
        expect(table).not_to_have_attribute("aria-busy", "true")
        assert table.evaluate("table => table.contains(document.activeElement)")
    expect(table.get_by_role("status")).to_contain_text("took the last trick")
    assert_fits(table)


def test_lesson_8(run):
    notebook = run(file=ROOT / "notebooks/08_the_last_trick.ipynb")
    stepper = notebook.widget("Trick stepper")
    for _ in range(7):
        click(stepper, "Next card")
    expect(stepper.get_by_role("status")).to_contain_text("Rita led")
    answer_questions(notebook, 1, "Rita")
    guess(notebook.widget("Guess 1"), "Never")
    guess(notebook.widget("Guess 2"), "The ace")
    play_a_round_by_keyboard(notebook.widget("Trick table"))
    answer_questions(notebook, 2, "12/51")
    for place in (0, 1):
        click(lab := notebook.widget("Lead lab", place), "Deal 1,000 times")
        expect(reveal(notebook, f"Back to Guess {place + 1}")).to_contain_text("1,000 deals")
    # A card's label ends with the mark that stops its suit from becoming an emoji.
    answer_questions(notebook, 3, "132", "5♦\ufe0e", "31", "5/31", "5♠\ufe0e")
    click(lab, "Exact")
    puzzles = notebook.widget("Last-trick puzzles")
    puzzles.get_by_label("Level").select_option("Fiendish: 5 cards")
    expect(puzzles.locator("[data-action=try]")).to_have_count(5)
    puzzles.locator("[data-action=try]").first.click()
    expect(puzzles).to_contain_text("of 1")
    for widget in (stepper, lab, puzzles):
        assert_fits(widget)
    assert_accessible(notebook, stepper, lab, puzzles)


def test_lesson_9(run):
    notebook = run(file=ROOT / "notebooks/09_should_you_call_chicago.ipynb")
    guess(notebook.widget("Guess 1"), "Yes, it gains")
    guess(notebook.widget("Guess 2"), "Yes, call")
    table = notebook.widget("Trick table")
    expect(table.locator("[data-action=mark]").first).to_be_visible()
    expect(table).not_to_contain_text("Coach")
    click(calls := notebook.widget("Call lab"), "Call 1,000 times")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("1,000 calls")
    answer_questions(notebook, 1, "9", "50%", "1 in 4", "42/47", "Only Ana")
    answer_questions(notebook, 6, "23%")
    lab = notebook.widget("Break-even lab")
    lab.get_by_label("Your score").select_option("47")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("47 to 20")
    answer_questions(notebook, 7, "From 22, a kept call leaves you hanging")
    click(table, "Coach")
    expect(table).to_contain_text("Coach:")
    table.locator("[data-action=mark]").first.click()
    assert_accessible(notebook, table)
    play_a_round_by_keyboard(table)
    for widget in (calls, lab):
        assert_fits(widget)
    assert_accessible(notebook, table, calls, lab)


def test_lesson_12(run):
    notebook = run(file=ROOT / "lessons/12_build_a_bot/solution.ipynb")
    guess(notebook.widget("Guess 1"), "About 2%")
    guess(notebook.widget("Guess 2"), "About 95%")
    lab = notebook.widget("Skill or luck?")
    click(lab, "Hold 1,000 contests")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("1,000 contests")
    assert_fits(lab)
    assert_accessible(notebook, lab)
    expect(notebook.widget("Worked example: is the lead").get_by_role("img")).to_be_visible()
    expect(notebook.page.get_by_text("new and old are level")).to_have_count(1)
    play_a_round_by_keyboard(notebook.widget("Trick table"))
