"""Playing each game's table by clicking, wherever it is shown."""

import re

from playwright.sync_api import expect

from scripts.jupyterlab import click


def press(table, control):
    control.first.click()
    expect(table).not_to_have_attribute("aria-busy", "true", timeout=60_000)


def play_dice(table, rolls=11):
    table.get_by_label("Speed").select_option("instant")
    for _ in range(rolls):
        click(table, "Roll")
    expect(table.get_by_role("status")).to_contain_text(re.compile("won with|shared the win"))


def play_a_round_of_tricks(table):
    table.get_by_label("Speed").select_option("instant")
    expect(table).not_to_contain_text("is thinking")
    while not table.get_by_role("button", name="Step through it").count():
        move = table.locator(".ct-baize .is-primary")
        press(table, move if move.count() else table.locator(".ct-baize [data-refocus]"))
    expect(table.get_by_role("status")).to_contain_text("took the last trick")


def play_a_hand_of_stud(table):
    table.get_by_label("Speed").select_option("instant")
    for _ in range(60):
        table.locator(".is-primary").wait_for()
        if table.get_by_role("button", name="Next hand").count():
            return
        press(table, table.locator(".is-primary"))
    raise AssertionError("The hand did not end.")
