import dataclasses
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chicago_teach as ct
from chicago_teach import dice


def played(moves, **options):
    game = dice.Game(**options)
    for _ in range(moves):
        game.play("roll")
    return game


def test_undo_and_replay_give_the_same_roll():
    game = played(5)
    log = game.log
    for _ in range(3):
        game.undo()
    assert game.log == log[:2]
    for _ in range(3):
        game.play("roll")
    assert game.log == log


def test_illegal_moves_change_nothing():
    game = dice.Game()
    with pytest.raises(ct.IllegalAction, match="nothing to undo"):
        game.undo()
    with pytest.raises(ct.IllegalAction, match="only move"):
        game.play(7)
    game.finish()
    before = game.dumps()
    with pytest.raises(ct.IllegalAction, match="game is over"):
        game.play("roll")
    assert (game.dumps(), game.turn, game.legal_actions) == (before, None, ())
    assert issubclass(ct.IllegalAction, ValueError)


def test_a_view_is_frozen_and_offers_moves_only_on_its_turn():
    game = played(1)
    assert (game.view(0).legal_actions, game.view(1).legal_actions) == ((), ("roll",))
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.view(0).scores = (9, 9, 9)
    with pytest.raises(ct.InputError, match="from 0 to 2"):
        game.view(3)


def test_a_view_does_not_know_the_rolls_to_come():
    assert dice.Game(rolls=[(1, 1)]).view(0) == dice.Game(rolls=[(6, 6)]).view(0)


def test_seeds():
    assert played(33, seed=1).log == played(33, seed=1).log != played(33, seed=2).log
    assert played(33).log != played(33).log


@pytest.mark.parametrize("moves", [0, 7, 33])
def test_a_loaded_game_goes_on_as_the_saved_one_does(moves):
    game = played(moves, players=["Zoë", "<b>Bo</b>", "李"])
    loaded = ct.loads(game.dumps())
    assert (loaded.log, loaded.turn, loaded.players) == (game.log, game.turn, game.players)
    game.finish()
    loaded.finish()
    assert loaded.log == game.log


def test_a_save_does_not_rely_on_numpys_streams(monkeypatch):
    game = played(9, rules=dice.Rules(order="shuffled"))
    game.undo()
    save = game.dumps()
    game.play("roll")
    monkeypatch.setattr("chicago_teach.play.chance.generator", None)
    monkeypatch.setattr("chicago_teach.dice.game.generator", None)
    loaded = ct.loads(save)
    loaded.play("roll")
    assert (loaded.log, loaded.targets) == (game.log, game.targets)


def test_a_version_1_save_opens():
    game = ct.loads((Path(__file__).parent / "saved_game_v1.json").read_text())
    assert game.players == ("You", "Rita", "Sam")
    assert (game.scores, game.chips, game.target, game.turn) == ((12, 0, 0), (1, -2, -2), 11, 1)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text + "\r\n",
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_save_survives_an_editor(resave):
    game = played(4, players=["Zoë", "Bo"])
    assert ct.loads(resave(game.dumps())).log == game.log


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[[1,1]]", "[[1,7]]", "from 1 to 6, not 7"),
        ("[[1,1]]", "[[1,2]]", "changed after it was saved"),
        ("[[1,1]]", "[]", "rolls are missing"),
        ('"version":1', '"version":3', "newer chicago_teach"),
        ('"game":"dice"', '"game":"chess"', "no game called 'chess'"),
        ('"players"', '"people"', "'players' is missing"),
        ('"ante"', '"antes"', "wrong shape"),
        ('["roll"]', '["cheat"]', "only move"),
        ("chicago-teach/game", "other", "not a saved game"),
        ('"check"', "", "cut short"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(old, new, cause):
    save = played(1, rolls=[(1, 1)]).dumps()
    assert old in save
    with pytest.raises(ct.InputError, match=cause):
        ct.loads(save.replace(old, new))


@pytest.mark.parametrize("text", [None, 7, "", "[]", "[" * 100_000, b"\x80\x04\x95"])
def test_things_that_are_not_saves(text):
    with pytest.raises(ct.InputError, match="saved game"):
        ct.loads(text)


SAVE = played(6, seed=1).dumps()


@given(st.integers(0, len(SAVE) - 1), st.text(max_size=2))
def test_no_damage_gives_another_game_or_another_kind_of_error(place, damage):
    try:
        loaded = ct.loads(SAVE[:place] + damage + SAVE[place + 1 :]).dumps()
    except ct.InputError:
        loaded = SAVE
    assert loaded == SAVE
