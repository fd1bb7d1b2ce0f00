import re

import pytest
from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible, assert_fits, assert_no_crash


def open_table(show, arguments=""):
    notebook = show(f"{IMPORTS}table = widgets.DiceTable({arguments})\ntable")
    return notebook, notebook.widget("Chicago dice")


def test_a_whole_game_by_keyboard_with_the_record_kept_in_the_browser(show):
    notebook, table = open_table(show, "['<b>Bo</b>'], speed='instant', seed=4")
    roll = table.get_by_role("button", name="Roll", exact=True)
    roll.focus()
    for target in range(2, 13):
        expect(table.locator(".ct-status")).to_contain_text(f"Round {target}")
        notebook.page.keyboard.press("Enter" if target % 2 else "Space")
        notebook.page.keyboard.press("x")  # JupyterLab's shortcut for cutting the cell.
    expect(table.get_by_role("status")).to_contain_text(re.compile("won with|shared the win"))
    expect(roll).to_be_focused()
    expect(table.locator("td[title]")).to_have_count(33)
    expect(table.get_by_role("rowheader").first).to_contain_text("<b>Bo</b>")
    assert_fits(table)
    assert_accessible(notebook, table)

    record = table.get_by_text("Record:").inner_text()
    assert sorted(re.findall(r"\d", record)) == ["0", "0", "1"]
    _, on_another_machine = open_table(show)
    expect(on_another_machine).to_contain_text(record)


def test_the_dice_tumble_and_a_hit_turns_them_green(show):
    notebook, table = open_table(show, "computers=[]")
    notebook.value("setattr(widgets.dice.dice_table, 'TUMBLE_SECONDS', 600)")
    notebook.value("setattr(table._state, 'game', dice.Game(['You'], rolls=[(1, 1)]))")
    click(table, "Roll")
    tumbling = table.locator(".is-tumbling").first
    expect(tumbling).to_have_css("animation-name", "ct-tumble")
    notebook.page.emulate_media(reduced_motion="reduce")
    expect(tumbling).to_have_css("animation-name", "none")
    table.get_by_label("Speed").select_option("instant")
    expect(table.locator(".ct-caption")).to_contain_text("You rolled 1 + 1 = 2. ✓ Hit!")
    expect(table.locator(".ct-big-dice rect").first).to_have_css("fill", "rgb(31, 138, 76)")


def test_new_game_in_the_middle_of_a_computers_roll(show):
    notebook, table = open_table(show)
    notebook.value("setattr(widgets.dice.dice_table, 'TUMBLE_SECONDS', 2)")
    click(table, "Roll")
    table.get_by_text("Rita is rolling").wait_for()
    notebook.value("globals().update(ritas_roll=table._animation._task)")
    click(table, "New Game")
    notebook.wait_until("not ritas_roll or ritas_roll.done()")
    expect(table.locator("td[title]")).to_have_count(0)
    expect(table.locator(".ct-caption")).to_contain_text("Your turn")


def test_fast_clicks_roll_once_and_never_for_the_next_person(show):
    notebook, table = open_table(show, "['Ana', 'Bo'], [], speed='instant'")
    roll = table.locator('[data-action="roll"]')
    roll.evaluate("button => { for (let i = 0; i < 20; i++) button.click() }")
    expect(roll).to_have_text("Roll for Bo")
    roll.click(click_count=3, delay=100)
    expect(roll).to_have_text("Roll for Ana")
    assert notebook.value("table.game.moves_made") == "2"


def test_house_rules_from_the_controls(show):
    notebook, table = open_table(show, "house_rules=True, speed='instant', seed=1")
    table.get_by_text("House rules and players").click()
    for menu, option in [
        ("Order", "Outward"),
        ("Elimination", "On"),
        ("Ante", "1"),
        ("Tie-break", "On"),
    ]:
        table.get_by_label(menu, exact=True).select_option(label=option)
    expect(table.get_by_role("alert").first).to_contain_text("ascending or descending")
    table.get_by_label("Order").select_option(label="Descending")
    table.get_by_label("Computers").select_option("29")
    table.get_by_label("People").fill("Ana")
    click(table, "Start a game with these")
    expect(table).to_contain_text("Pot: 30 chips")
    while "Game over" not in table.inner_text():
        click(table, "Roll")
    expect(table.locator("td.is-out").first).to_be_attached()
    expect(table.locator("tr.is-winner")).to_have_count(1)
    table.get_by_text("House rules and players").click()
    assert_fits(table)
    assert_accessible(notebook, table)


def test_a_planted_exception_shows_in_the_widget_and_fails_the_test(show):
    notebook, table = open_table(show)
    notebook.value("setattr(table, '_do_new_game', lambda value: 1 / 0)")
    click(table, "New Game")
    expect(table.get_by_role("alert").first).to_contain_text("ZeroDivisionError")
    click(table, "Roll")
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        assert_no_crash(notebook)
    notebook.page.evaluate("window.widgetCrash = undefined")
