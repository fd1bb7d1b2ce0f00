"""What must hold all through random hands with short stacks."""

from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach.stud.events import Acted, Shown
from chicago_teach.stud.scene import Scene
from tests.card_games import cards_in, of_kind, play
from tests.stud.hands import RANKED, call_down, game_with, short_stacked


def everything_about(game):
    return [game.view(seat) for seat in range(len(game.players))], game.scores, game.winners


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 3000, 500))
def test_chips_are_conserved_and_nobody_wins_more_than_they_staked(first):
    for seed in range(first, first + 500):
        for game in short_stacked(seed):
            before = game.log[0].stacks
            assert sum(game.stacks) + sum(pot.chips for pot in game.pots) == sum(before)
            assert min(game.stacks) >= 0
            assert game.moves_made < 5 * 8 * 14
        staked = list(game.log[0].antes)
        for event in of_kind(game, Acted):
            staked[event.seat] += event.chips
        assert (sum(game.scores), game.pots) == (0, ())
        assert game.winners
        for seat, mine in enumerate(staked):
            assert -mine <= game.scores[seat] <= sum(min(mine, other) for other in staked) - mine


def test_views_hide_hole_cards_until_they_are_shown_and_no_card_is_dealt_twice():
    for seed in range(150):
        for game in short_stacked(seed):
            views = everything_about(game)[0]
            held = [card for view in views for card in view.hand]
            assert len({*held, views[0].common}) == len(held) + 1
            shown = {event.seat for event in of_kind(game, Shown)}
            secret = {card for view in views if view.seat not in shown for card in view.hole}
            assert game.is_over or not shown
            for view in views:
                assert cards_in(view) == {*view.seen}
                assert {*view.seen} & secret <= {*view.hole}


def test_hands_that_differ_only_in_hidden_cards_give_equal_views():
    first, second = (
        game_with(*RANKED),
        game_with(RANKED[0], "2s 3s 3c Kc 5d 8h As", RANKED[2], seed=2),
    )
    assert call_down(first, 7).view(0) == call_down(second, 7).view(0)
    assert first.view(1) != second.view(1)


def test_the_log_is_enough_to_draw_the_table():
    for seed in range(200):
        for game in short_stacked(seed):
            scene = Scene(game.players, game.log)
            assert tuple(place.stack for place in scene.places) == game.stacks
            assert [chips for chips in scene.pots.values() if chips] == [p.chips for p in game.pots]


def test_undo_and_saving_change_nothing():
    for seed in range(150):
        seen = [everything_about(game := each) for each in short_stacked(seed)]
        assert everything_about(ct.loads(game.dumps())) == seen[-1]
        actions = [event.action for event in of_kind(game, Acted)]
        for expected in reversed(seen[:-1]):
            game.undo()
            assert everything_about(game) == expected
        assert everything_about(play(ct.loads(game.dumps()), *actions)) == seen[-1]


def test_a_version_1_save_opens_whole():
    game = ct.loads(Path(__file__).with_name("saved_hand_v1.json").read_text(encoding="utf-8"))
    assert (str(game.rules), len(game.players), game.street) == ("Chicago Low", 8, 5)
    assert (call_down(game).stacks, str(game.view(0).common)) == (
        (194, 0, 31, 194, 47, 194, 194, 194),
        "J♣",
    )
