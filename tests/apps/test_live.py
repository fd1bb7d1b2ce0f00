"""Calling an app's function twice stands for reloading its page."""

import json
import shutil

import pytest

import chicago_teach as ct
from chicago_teach.apps import live
from tests.helpers import SAMPLES, after_restart, buttons, page, text


def test_dice_carry_on_and_stay_out_of_the_students_lesson():
    table = live.dice_app()
    table.roll()
    assert table.game.moves_made == 3
    assert live.dice_app().game.log == table.game.log
    assert ct.lesson(1).record.is_empty


@pytest.mark.parametrize("app", [live.tricks_app, live.stud_app])
def test_a_card_game_carries_on(app):
    table = app()
    assert app().game.log == table.game.log
    if not table.game.is_over:  # All the bots may have folded.
        table.play(table.game.legal_actions[0])
    assert app().game.log == table.game.log


def test_rolls_and_deals_are_kept():
    live.triangle_app().roll(70)
    live.poker_app().deal(30)
    assert (live.triangle_app().data.total_count, live.poker_app().data.total_count) == (70, 30)


def test_a_reload_keeps_two_people_apart_and_the_switches_set():
    table = live.tricks_app()
    for action, value in (("rival", "person"), ("speed", "fast"), ("coach", ""), ("show", "1")):
        table.press(action, value)
    table.play("")
    table.press("show", "1")
    after_restart(1)
    again = live.tricks_app()
    assert again.game.log == table.game.log
    assert "No peeking" in text(again)
    assert [menu["data-chosen"] for menu in page(again).select("select")[:2]] == ["person", "fast"]
    assert buttons(again)["Coach"]["aria-pressed"] == "true"


def test_a_second_tab_joins_the_game_and_does_not_overwrite_it():
    first = live.dice_app()
    after_restart(1)
    second = live.dice_app()
    for table in (first, first, second, first):
        table.roll()
    assert first.game.moves_made == 12


def test_a_finished_game_still_names_its_winner():
    table = live.dice_app()
    for _ in range(11):
        table.roll()
    after_restart(1)
    assert str(table.game.log[-1]) in text(live.dice_app())


def test_version_1_games_carry_on(progress_folder):
    shutil.copytree(SAMPLES / "folder_v1", progress_folder)
    for _ in range(2):
        assert live.triangle_app().data.total_count == 70
        for app, slug in (
            (live.dice_app, "roll-for-a-2"),
            (live.tricks_app, "should-you-call-chicago"),
            (live.stud_app, "a-spade-in-the-hole"),
        ):
            stored = json.loads((progress_folder / f"{slug}.app.json").read_text())
            assert app().game.log == ct.loads(stored["notes"]["game"]).log
        after_restart(1)
    live.dice_app().roll()
    after_restart(1)
    assert live.dice_app().game.moves_made == 6
