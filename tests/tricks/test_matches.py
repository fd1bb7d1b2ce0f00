"""What must hold all through random matches, and what a seat may know."""

from dataclasses import replace
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach import cards, tricks
from chicago_teach.tricks.events import Played
from tests.card_games import cards_in, of_kind, play
from tests.tricks.matches import HOUSES, game_with, random_positions

SHORT = tricks.Rules(goal=25, hang_at=18, call_needs=5, call_points=6, exchanges=3)
MATCHES = pytest.mark.parametrize(
    ("seed", "rules"),
    [(seed, tricks.Rules()) for seed in range(4)]
    + [(seed, replace(SHORT, **house)) for seed, house in enumerate(HOUSES)],
)


def everything_about(game):
    return game.view(0), game.view(1), game.log, game.scores, game.winners


@MATCHES
def test_no_card_appears_twice_and_the_log_accounts_for_every_point(seed, rules):
    for game in random_positions(seed, rules=rules, scores=[3, 0]):
        first, second = game.view(0), game.view(1)
        placed = [*first.hand, *first.discards, *second.hand, *second.discards, *first.played]
        assert sorted([*placed, *game._state.pile]) == sorted(cards.PACK)
        logged = [sum(e.points for e in game.log if e.seat == seat) for seat in (0, 1)]
        assert game.scores == (3 + logged[0], logged[1])
    assert game.scores[game.winners[0]] == max(game.scores) >= rules.goal


@MATCHES
def test_undo_and_saving_change_nothing(seed, rules):
    seen = []
    for game in random_positions(seed, rules=rules):
        seen.append(everything_about(game))
        if len(seen) % 40 == 0 or game.is_over:
            assert everything_about(ct.loads(game.dumps())) == seen[-1]
    actions = [step.action for step in game._steps[1:]]
    for expected in reversed(seen[:-1]):
        game.undo()
        assert everything_about(game) == expected
    assert everything_about(play(ct.loads(game.dumps()), *actions)) == seen[-1]


@MATCHES
def test_a_view_holds_no_hidden_card_and_the_log_only_those_played(seed, rules):
    for game in random_positions(seed, rules=rules):
        for seat in (0, 1):
            view, other = game.view(seat), game.view(1 - seat)
            assert cards_in(view) == {*view.hand, *view.discards, *view.played}
            assert {*other.hand, *other.discards} <= {*view.unseen}
    assert cards_in(game.log) == {event.card for event in of_kind(game, Played)}


def test_games_that_differ_only_in_hidden_cards_give_equal_views():
    first = game_with(theirs="2c 2d 5d 7c 8c", pile="3h Td Qd 4h 6s", scores=[15, 15])
    second = game_with(theirs="2c 2h 6d Tc Jh", pile="3h Kc 4d 5s 7s", scores=[15, 15], seed=2)
    mine = [("9h", "9h"), ("5d 7c", "6d Tc"), ("", ""), ("8c", "Jh")]
    for moves in [*mine, ("pass",) * 2, ("chicago",) * 2, ("As", "As")]:
        for game, move in zip((first, second), moves, strict=True):
            game.play(move)
        assert (first.view(0), first.log) == (second.view(0), second.log)
        assert first.view(1) != second.view(1)


def test_a_view_remembers_all_that_its_seat_saw():
    game = game_with(pile="Ts 2h 3h", scores=[15, 0])
    view = play(game, "9h", "2c", "", "3d", "chicago", "As", "5d", "Ks").view(0)
    assert (view.discards, view.played) == (cards.parse("9h"), cards.parse("As 5d Ks"))
    assert [(each.seat, each.count) for each in view.exchanges] == [(0, 1), (1, 1), (0, 0), (1, 1)]
    assert [each.category for each in view.comparisons] == [cards.Category.ROYAL_FLUSH] * 2
    assert (view.called, view.voids, view.legal_actions) == ((True, False), {"spades"}, ())


def test_a_version_1_save_opens_whole():
    game = ct.loads(Path(__file__).with_name("saved_match_v1.json").read_text(encoding="utf-8"))
    assert (game.players, game.rules, game.moves_made) == (("Åsa", "Bo"), SHORT, 40)
    assert (game.round, game.scores, game.view(0).hand) == (
        3,
        (7, 14),
        cards.parse("2♠ K♥ 3♣ 9♦ A♣"),
    )
