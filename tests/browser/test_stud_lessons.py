"""Lessons 10 and 11 and their widgets, worked through by clicking."""

from playwright.sync_api import expect

from chicago_teach.pictures.markup import AS_TEXT
from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import answer_questions, assert_accessible, assert_fits, guess, reveal

FULL_TABLE = """
from chicago_teach import stud, widgets
game = stud.Game(list("ABCDEFGH"), seed=2, stacks=[200, 4, 14, 200, 30, 200, 200, 200])
widgets.StudTable(game=game, bot=lambda view: view.legal_actions[0], coach=True, speed="instant")
"""


def test_a_full_table_by_keyboard(run):
    notebook = run(FULL_TABLE)
    table = notebook.widget("Stud table")
    click(table, "Complete to 10")
    assert_accessible(notebook, table)
    table.locator(".is-primary").focus()
    heard = ""
    while "The hand is over" not in heard:
        notebook.page.keyboard.press("Enter")
        expect(table).not_to_have_attribute("aria-busy", "true")
        assert_fits(table)
        heard += table.get_by_role("status").inner_text()
    assert "everyone shares" in heard
    assert "spade half of the side pot" in heard
    click(table, "Back")
    assert_accessible(notebook, table)


def test_lesson_10(run):
    notebook = run(file=ROOT / "notebooks/10_a_spade_in_the_hole.ipynb")
    guess(notebook.widget("Guess 1"), "About 95%")
    guess(notebook.widget("Guess 2"), "It has risen")
    table = notebook.widget("Stud table")
    table.get_by_label("Game").select_option("Low")
    expect(table.locator(".is-primary")).to_be_visible()
    expect(table).to_contain_text("Chicago Low")
    assert_fits(table)
    click(notebook.widget("Spade lab"), "Deal 10,000")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("with 4 cards up")
    answer_questions(notebook, 1, "0.41", "59%", "16%")
    lab = notebook.widget("Spade lab", 1)
    for name in ("Deal 10,000", *["Turn a card"] * 12, "Deal 10,000"):
        click(lab, name)
    expect(lab).to_contain_text("Best spade: 73.5%")
    assert_fits(lab)
    assert_accessible(notebook, lab)
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("with 16 cards up")
    answer_questions(notebook, 4, "3", "41/47", "16/19", "It is certain", f"5♠{AS_TEXT}")
    free = notebook.widget("Spade lab", 2)
    for name in ("ace of spades", "king of spades"):
        click(free, name)
    expect(free).to_contain_text("Best spade: 100%")
    assert_fits(free)
    assert_accessible(notebook, free)


def test_lesson_11(run):
    notebook = run(file=ROOT / "notebooks/11_half_the_pot.ipynb")
    guess(notebook.widget("Guess 1"), "Call")
    guess(notebook.widget("Guess 2"), "About 45%")
    click(prices := notebook.widget("Price lab"), "Call 1,000 times")
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("1,000 calls")
    answer_questions(notebook, 1, "1/7", "2/7", "40", "Neither")
    splitter = notebook.widget("Pot splitter")
    splitter.get_by_label("Your guess for Ana").fill("60")
    splitter.get_by_label("Your guess for Bo").fill("50")
    click(splitter, "Divide")
    expect(splitter).to_contain_text("You had 2 of 2 right")
    answer_questions(notebook, 5, "80", "45", "800")
    splitter.get_by_label("Players").select_option("4")
    expect(splitter).to_contain_text("Dee")
    ruin = notebook.widget("Long game lab")
    for name in ("Play 1,000 games", "Exact"):
        click(ruin, name)
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("1,000 games")
    for widget in (prices, splitter, ruin):
        assert_fits(widget)
    assert_accessible(notebook, prices, splitter, ruin)
