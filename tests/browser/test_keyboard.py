"""Where the focus goes, at the card tables and in widgets with many controls."""

from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible, assert_fits

FULL_TABLE = """
from chicago_teach import stud
game = stud.Game(list("ABCDEFGH"), seed=2, stacks=[200, 4, 14, 200, 30, 200, 200, 200])
widgets.StudTable(game=game, bot=lambda view: view.legal_actions[0], coach=True, speed="instant")
"""


def press(widget, control, key="Enter"):
    control.press(key)
    expect(widget).not_to_have_attribute("aria-busy", "true")


def test_a_round_of_tricks(show):
    notebook = show(IMPORTS + "widgets.TrickTable(scores=(20, 41), coach=True, seed=1)")
    table = notebook.widget("Trick table")
    table.get_by_label("Speed").select_option("Instant")
    expect(table).not_to_contain_text("is thinking")
    table.locator("[data-action=mark]").first.click()
    assert_accessible(notebook, table)
    while not table.get_by_role("button", name="Step through it").count():
        assert_fits(table)
        move = table.locator(".ct-baize .is-primary")
        press(table, (move if move.count() else table.locator(".ct-baize [data-refocus]")).first)
        assert table.evaluate("table => table.contains(document.activeElement)")
    expect(table.get_by_role("status")).to_contain_text("took the last trick")
    assert_fits(table)


def test_a_hand_at_a_full_stud_table(show):
    notebook = show(IMPORTS + FULL_TABLE)
    table = notebook.widget("Stud table")
    click(table, "Complete to 10")
    assert_accessible(notebook, table)
    table.locator(".is-primary").focus()
    heard = ""
    while "The hand is over" not in heard:
        press(table, notebook.page.keyboard)
        assert_fits(table)
        heard += table.get_by_role("status").inner_text()
    assert "everyone shares" in heard
    assert "spade half of the side pot" in heard
    click(table, "Back")
    assert_accessible(notebook, table)


def test_arrows_space_and_tab(show):
    notebook = show(
        IMPORTS + "widgets.HandBuilder()",
        'widgets.DrawLab("Ks Qs Js Jd 4c")',
        "widgets.MysteryDice(ct.Distribution())",
    )
    builder, keyboard = notebook.widget("Hand builder"), notebook.page.keyboard
    builder.get_by_role("button", name="ace of spades").focus()
    for key in [*["ArrowLeft"] * 4, "ArrowDown", *["ArrowLeft"] * 5]:
        press(builder, keyboard)
        keyboard.press(key)
    expect(builder.get_by_role("status")).to_contain_text(
        "Hand A wins. A royal flush beats a straight flush."
    )
    keyboard.press("Tab")
    expect(builder.get_by_role("button", name="Add to A")).to_be_focused()

    lab = notebook.widget("Draw lab")
    for name in ("king of spades", "queen of spades", "four of clubs"):
        press(lab, lab.get_by_role("button", name=f"Throw the {name}"), "Space")
    click(lab, "Draw 3")
    expect(lab.locator(".ct-chosen")).to_be_in_viewport()
    click(lab, "Choose again")
    for card in lab.locator('[data-action="toggle"]').all():
        card.click()
    expect(lab).to_contain_text("1,533,939 possible draws")
    assert_fits(lab)

    real = notebook.widget("Judge these rolls")
    real.get_by_label("Box 2", exact=True).focus()
    for count in (30, *[1] * 9, 21):
        keyboard.type(str(count))
        keyboard.press("Tab")
    expect(real).to_contain_text("60 rolls")
