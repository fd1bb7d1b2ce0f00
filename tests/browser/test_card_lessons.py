"""Lessons 6 and 7 and their widgets, worked through by clicking."""

import re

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


def test_lesson_6(run):
    notebook = run(file=ROOT / "notebooks/06_counting_poker_hands.ipynb")
    guess(notebook.widget("Guess 1"), "Hand B")
    guess(notebook.widget("Guess 2"), "About 20")

    builder, keyboard = notebook.widget("Hand builder"), notebook.page.keyboard
    builder.get_by_role("button", name="ace of spades").focus()
    for key in [*["ArrowLeft"] * 4, "ArrowDown", *["ArrowLeft"] * 5]:
        keyboard.press("Enter")
        expect(builder).not_to_have_attribute("aria-busy", "true")
        keyboard.press(key)
    expect(builder.get_by_role("status")).to_contain_text(
        "Hand A wins. A royal flush beats a straight flush."
    )
    keyboard.press("Tab")
    expect(builder.get_by_role("button", name="Add to A")).to_be_focused()
    builder.get_by_label("Example").select_option("Unused cards")
    expect(builder).to_contain_text("A tie.")
    answer_questions(notebook, 1, "Rita")

    dealer = notebook.widget("Poker dealer")
    click(dealer, "Deal 100,000 hands")
    expect(dealer.get_by_role("button", name="Exact")).to_have_count(0)
    click(dealer, "7 cards")
    click(dealer, "Deal until it comes")
    expect(dealer.get_by_role("status")).to_contain_text(
        re.compile("Full house.*Found after"), timeout=30_000
    )
    answer_questions(notebook, 2, "1326", "2,598,960", "5 148", "10240", "215")
    click(dealer, "Exact")
    guide = notebook.widget("The poker hands")
    for widget in (guide, builder, dealer):
        assert_fits(widget)
    assert_accessible(notebook, guide, builder, dealer, notebook.widget("Guess 1"))
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("100,000 deals")
    expect(reveal(notebook, "Back to Guess 2")).to_contain_text("for every 100")


def test_lesson_7(run):
    notebook = run(file=ROOT / "notebooks/07_keep_or_draw.ipynb")
    guess(notebook.widget("Guess 1"), "Keep the three spades")
    guess(notebook.widget("Guess 2"), "It makes no difference")
    answer_questions(notebook, 1, "47")
    lab = notebook.widget("Draw lab")
    for thrown in (["jack of diamonds"], ["king of spades", "queen of spades"]):
        for name in (*thrown, "four of clubs"):
            lab.get_by_role("button", name=f"Throw the {name}").press("Space")
        expect(lab.get_by_role("status")).to_contain_text(f"Throwing {len(thrown) + 1}")
        click(lab, f"Draw {len(thrown) + 1}")
        lab.get_by_role("button", name="Draw 1,000 times").press("Enter")
        expect(lab).to_contain_text("Mean of your 1,001 draws")
        expect(lab.locator(".ct-chosen")).to_be_in_viewport()
        assert_fits(lab)
        assert_accessible(notebook, lab)
        click(lab, "Choose again")
    for card in lab.locator('[data-action="toggle"]').all():
        card.click()
    expect(lab).to_contain_text("1,533,939 possible draws")
    assert_fits(lab)
    assert_accessible(notebook, lab)
    expect(reveal(notebook, "Back to Guess 1")).to_contain_text("Your mean points")
    answer_questions(notebook, 2, "8 outs")
    answer(flush := notebook.widget("Question 3"), "19%")
    expect(flush).to_contain_text("one more figure")
    answer_questions(notebook, 3, "19.1%", "7/42", "4.2%", "12", "1.21")
    expect(notebook.widget("Your progress")).to_contain_text("7 of 7 questions right")
