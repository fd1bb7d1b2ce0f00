"""Calling an app's function twice stands for reloading its page."""

import pytest

import chicago_teach as ct
from chicago_teach import dice
from chicago_teach.apps import live


def test_dice_carry_on_and_stay_out_of_the_students_lesson():
    table = live.dice_app()
    table.roll()
    assert table.game.moves_made == 3
    assert live.dice_app().game.log == table.game.log
    assert ct.lesson(1).record.is_empty


def test_computers_finish_their_rolls_after_a_reload():
    game = dice.Game(["Ana", "Bo", "Rita"])
    game.play("roll")
    assert live.ResumedDiceTable(game, people=2).game.moves_made == 1
    game.play("roll")
    assert live.ResumedDiceTable(game, people=2).game.moves_made == 3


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


def test_a_damaged_game_gives_way_to_a_new_one(progress_folder):
    live.dice_app().roll()
    (saved,) = progress_folder.iterdir()
    saved.write_text(saved.read_text().replace("Rita", "Ruth"))
    assert live.dice_app().game.moves_made == 0
