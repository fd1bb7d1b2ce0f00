"""The bots, the coach, and the estimates behind them."""

from dataclasses import replace
from fractions import Fraction
from math import comb

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import InputError, cards, tricks
from chicago_teach.cards import PACK, Category
from chicago_teach.play.arena import play_out
from chicago_teach.play.bots import LEVELS
from chicago_teach.probability import Estimate
from chicago_teach.tricks import race
from chicago_teach.tricks.drawing import steady_throws
from chicago_teach.tricks.hidden_hand import imagine
from chicago_teach.tricks.solver import best_card
from chicago_teach.tricks.steady import cards_to_keep, steady
from tests.card_games import play
from tests.tricks.matches import NO_EXCHANGES, game_with, random_positions


def as_cards(ids):
    return cards.Cards(PACK[card] for card in ids)


def choices_in(seed, **setup):
    return [g.view(g.turn) for g in random_positions(seed, **setup) if not g.is_over]


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("2s 3h 4d 5c 6c", ""),
        ("2s 2h 4d Jc Qc", "4d Jc"),
        ("2h 5h 7h 9h Ac", "Ac"),
        ("Ah Qs Jd 9c 3c", "Jd 9c 3c"),
    ],
)
def test_steady_keeps_made_hands_pairs_four_flushes_and_queens(hand, thrown):
    assert tricks.bot("steady")(game_with(hand, "").view(0)) == cards.parse(thrown)


def test_steady_wins_cheaply_and_saves_its_top_card():
    game = play(game_with("9h 2c 3c 4c 5c", "Ah Th 4h Ks 2d", rules=NO_EXCHANGES), "9h")
    assert str(steady(game.view(1))) == "10♥"
    assert str(steady(play(game, "Th").view(1))) == "2♦"


def test_the_fast_exchange_is_steadys():
    hands = cards.deal_ids(5000, seed=1)
    for ids, throws in zip(hands, steady_throws(hands), strict=True):
        assert list(as_cards(ids[~throws])) == cards_to_keep(as_cards(ids))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_is_legal_anywhere_and_gives_the_same_view_the_same_answer(level):
    rules = tricks.Rules(goal=25, hang_at=20, call_needs=5, exchanges=3)
    bot = tricks.bot(level, seed=1)
    for view in choices_in(3, rules=rules):
        assert bot(view) == bot(view)
        assert bot(view) in view.legal_actions


def test_the_beginner_never_calls_and_the_others_call_a_certainty():
    view = game_with("As Ks Qs Js Ts", rules=NO_EXCHANGES, scores=[15, 0]).view(0)
    assert {tricks.bot("beginner", seed)(view) for seed in range(30)} == {"pass"}
    assert tricks.bot("steady")(view) == tricks.bot("expert")(view) == "chicago"


def test_the_expert_does_not_call_when_the_last_trick_would_win_the_match():
    view = game_with("As Ks Qs Js Ts", rules=NO_EXCHANGES, scores=[47, 0]).view(0)
    assert tricks.bot("expert")(view) == "pass"


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse", "games"), [(1, 0, 20), (2, 1, 70)])
def test_each_level_beats_the_one_below(better, worse, games):
    bots = {LEVELS[level]: tricks.bot(LEVELS[level], seed=1) for level in (better, worse)}
    assert ct.arena(tricks, bots, games, seed=1)[LEVELS[better]].low > 0.5


@pytest.mark.parametrize("seed", range(3))
def test_every_imagined_hand_fits_what_was_seen(seed):
    rng = np.random.default_rng(seed)
    for view in (view for view in choices_in(seed)[:80] if view.phase != "exchange"):
        theirs = {card for card in view.played if card not in view.compared[-1]}
        mine, latest = cards.evaluate(view.compared[-1]), view.comparisons[-1]
        for hand in map(as_cards, imagine(view, 20, rng)):
            assert theirs <= {*hand} <= {*theirs, *view.unseen}
            assert not {card.suit for card in {*hand} - theirs} & view.voids
            ranked = cards.evaluate(hand)
            assert (ranked > mine) == (latest.seat == view.opponent and not latest.is_tie)
            assert max(ranked, mine).category == latest.category


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("2c 2d 5h 7c 8c", "As Ks Qs Js Ts"),
        ("Ah Kh Qh Jh Th", "As Ks Qs Js Ts"),
        ("7c 5d 4h 3c 2c", "7d 5h 4c 3d 2d"),
    ],
)
def test_the_rarest_announcements_can_be_imagined(mine, theirs):
    view = play(game_with(mine, theirs), "", "", "", "").view(0)
    hands = imagine(view, 10, np.random.default_rng(1))
    assert {cards.evaluate(as_cards(hand)).name for hand in hands} == {cards.evaluate(theirs).name}


def test_the_coach_gives_exact_poker_chances_that_allow_for_earlier_discards():
    game = play(game_with("2h 6h 9h Kh 4c", pile="Qh"), "Kh", "")
    advice = tricks.coach(game.view(0), seed=1)
    assert len(advice) == 32
    assert advice["4c"].poker[Category.FLUSH] == Fraction(8, 46)
    assert "a flush 17.4%; the last trick about" in advice["4c"].sentence
    assert "±" in advice["4c"].sentence
    assert "assumes" in advice.assumes


def test_the_coachs_intervals_cover_the_exact_chance():
    view = game_with("As Ks Ah Ad 6c", "", rules=NO_EXCHANGES, scores=[20, 20]).view(0)
    exact = Fraction(comb(39, 5), comb(47, 5))
    advice = [tricks.coach(view, seed) for seed in range(60)]
    assert sum(exact in each["chicago"].all_five for each in advice) >= 52
    assert "below the break-even" in advice[0]["chicago"].sentence
    assert advice[0].best.action == "pass"


def test_the_coach_weighs_each_card_by_the_last_trick():
    view = game_with("As 3h 9d Tc 5c", "", rules=NO_EXCHANGES).view(0)
    for card, choice in tricks.coach(view, seed=1).items():
        exact = tricks.trick_odds(view.hand, card).last_trick
        assert choice.last_trick.value == pytest.approx(float(exact), abs=0.04)


def test_the_coach_needs_a_view_with_a_choice():
    for wrong, reason in ((game_with(), "needs a view"), (game_with().view(1), "other seat")):
        with pytest.raises(InputError, match=reason):
            tricks.coach(wrong)


def test_the_match_model_is_even_handed_and_good_to_a_point():
    chances = race.chances(tricks.Rules())
    assert chances + chances.transpose(1, 0, 3, 2) == pytest.approx(1)
    assert np.abs(chances - race.chances(tricks.Rules(), seed=1)).max() < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("scores", [(44, 38), (40, 47)])
def test_the_match_model_agrees_with_really_playing_that_way(scores):
    def is_won(seed):
        game = tricks.Game(rules=replace(tricks.Rules(), call_needs=999), seed=seed, scores=scores)

        def modelled(view):
            return steady(view) if view.phase == "exchange" else best_card(game._state.position)

        assert play_out(game, dict.fromkeys(game.players, modelled)) is None
        return game.winners == (0,)

    played = Estimate(sum(map(is_won, range(150))), 150)
    assert race.match_chance(*scores, (False, False), tricks.Rules()) in played


def test_calling_and_passing_are_level_at_the_break_even():
    stakes = tricks.call_stakes([20, 45])
    chance = stakes.break_even
    calling = chance * stakes.call_and_sweep + (1 - chance) * stakes.call_and_fail
    assert calling == pytest.approx(
        chance * stakes.pass_and_sweep + (1 - chance) * stakes.pass_and_fail
    )
    assert chance < 0.5 < tricks.call_stakes([40, 10]).break_even
