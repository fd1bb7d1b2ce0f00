"""Calling whose die threw a six."""

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.widgets.dice import whose_die
from tests.helpers import after_restart, buttons, click, text
from tests.lessons import defined_in


def test_the_box_is_the_one_that_lesson_14_asks_about():
    asked = defined_in(14, "BOX")
    assert whose_die.BOX["Sam"] == asked.base
    assert (whose_die.FACES["Sam"][6], whose_die.FACES["Rita"][6]) == (asked.if_so, asked.if_not)


def test_sam_throws_about_four_sixes_in_fifteen_and_the_record_agrees():
    game = widgets.WhoseDie(seed=1)
    for _ in range(400):
        game.throw()
        game.call("Sam")
    counts = game.data.counts
    assert counts["Sam, six"] + counts["Rita, six"] == 400
    assert 80 < counts["Sam, six"] < 134
    assert 1650 < game.data.total_count < 2200
    assert f"{counts['Sam, six']} right out of 400" in text(game)
    assert f"{counts['Sam, six']} sixes in {counts['Sam, six'] + counts['Sam, no six']} " in text(
        game
    )


def test_a_six_keeps_its_secret_and_cannot_be_thrown_again_or_called_twice():
    game = widgets.WhoseDie(lesson=ct.lesson(14), seed=2)
    click(game, "Throw until a six")
    waiting = game.html
    game.throw()
    assert game.html == waiting == widgets.WhoseDie(lesson=after_restart(14), seed=2).html
    assert not game.data and "It was" not in text(game)
    assert set(buttons(game)) == {"Rita's", "Sam's"}
    with pytest.raises(ct.InputError, match="The owner"):
        game.call("Jo")
    click(game, "Rita's")
    with pytest.raises(ct.InputError, match="Throw for a six first"):
        game.call("Sam")
    assert "right out of 1" in text(game)


def test_the_game_is_evidence_for_the_first_guess():
    lesson = ct.lesson(14)
    game = widgets.WhoseDie(lesson=lesson, seed=3)
    for _ in range(12):
        game.throw()
        game.call("Rita")
    finding = lesson.content.items[0].evidence(lesson.record.data)
    assert f"threw {game.data.counts['Sam, six']} of your 12 sixes" in finding.detail
