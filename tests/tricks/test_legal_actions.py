"""A bot may ask any question of the containers in its view, in either card game."""

import copy

import pytest

from chicago_teach import cards, stud, tricks
from tests.card_games import play
from tests.tricks.matches import NO_EXCHANGES, game_with, random_positions

ODD = ["chicago", "pass", "fold", "", "Kh", "As Ks", "As As", "spades", None, 7, 2.5, b"As"]
ODD += [[], ["Kh"], [None], {"As": 1}, {1}, cards.PACK[0], cards.PACK[:2], cards.Cards(), print]


def views():
    for game in random_positions(1, rules=tricks.Rules(goal=10, call_needs=0)):
        yield game.view(game.turn or 0)
    hand = stud.Game(seed=1)
    while not hand.is_over:
        yield hand.view(hand.turn)
        hand.play(next(action for action in hand.legal_actions if action != "fold"))
    yield hand.view(0)


def test_in_count_and_index_take_any_value_and_agree():
    for view in views():
        parts = (getattr(view, name) for name in dir(view) if not name.startswith("_"))
        for held in (part for part in parts if isinstance(part, tuple)):
            for value in [*ODD, *held[:2]]:
                assert (value in held) == (held.count(value) > 0)
                assert (held == value) == (tuple(held) == value)
                if value in held:
                    assert held[held.index(value)] in held
                else:
                    with pytest.raises(ValueError, match="not"):
                        held.index(value)


def test_a_call_is_not_among_the_cards_to_play():
    legal = game_with(rules=NO_EXCHANGES).view(0).legal_actions
    assert [move in legal for move in ("chicago", "pass", "", "As Ks", "2c")] == [False] * 5
    assert ("k♠" in legal, legal.count("Ks"), legal.index("Ks")) == (True, 1, 1)


@pytest.mark.parametrize("move", [*ODD, "Ks As", ["9h", "As"], {"Qs"}, "Js"], ids=repr)
def test_a_discard_is_among_the_legal_actions_just_when_it_can_be_played(move):
    game = game_with()
    if move in copy.deepcopy(game.view(0)).legal_actions:
        assert play(game, move).moves_made == 1
    else:
        with pytest.raises(ValueError, match=r"exchange|cannot throw"):
            game.play(move)


def test_the_odds_and_the_coach_can_be_asked_about_anything():
    view = game_with().view(0)
    for lookup in (cards.all_draw_odds(view.hand), tricks.coach(view, seed=1)):
        assert [move in lookup for move in ODD] == [move in view.legal_actions for move in ODD]
