"""One test for each rule and ruling of the trick game."""

import pytest

from chicago_teach import IllegalAction, InputError, cards, tricks
from chicago_teach.cards import Category
from chicago_teach.tricks.events import CallSettled, Compared, Declared, Exchanged, TrickWon
from tests.card_games import of_kind, play
from tests.tricks.matches import NO_EXCHANGES, finish_round, game_with

PAIR, TRIPS = "As Ah Qs Js 9h", "2c 2d 2h 7c 8c"


def test_the_first_dealer_is_random_and_then_the_deal_alternates():
    assert 70 < sum(tricks.Game(seed=seed).dealer for seed in range(200)) < 130
    game = game_with()
    assert [finish_round(game).dealer for _ in range(3)] == [0, 1, 0]


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_non_dealer_exchanges_declares_and_leads_first(dealer):
    game, turns = game_with(dealer=dealer, scores=[15, 15]), []
    for action in ("", "", "", "", "pass", "pass"):
        turns.append(game.turn)
        game.play(action)
    assert [*turns, game.turn] == [1 - dealer, dealer] * 3 + [1 - dealer]


def test_discards_never_return():
    game, thrown = game_with(rules=tricks.Rules(exchanges=4)), []
    while game.phase == "exchange":
        thrown += game.view(game.turn).hand
        game.play(game.view(game.turn).hand)
    assert len({*thrown, *game.view(0).hand, *game.view(1).hand}) == 50


def test_only_the_better_hand_scores_and_it_scores_at_both_comparisons():
    game = play(game_with(PAIR, TRIPS), "", "")
    assert game.scores == (0, 3)
    assert play(game, "", "").scores == (0, 6)


def test_high_card_scores_nothing():
    game = play(game_with(), "", "")
    assert (game.scores, of_kind(game, Compared)[0].seat) == ((0, 0), 0)


def test_kickers_decide_a_comparison():
    assert play(game_with(PAIR, "Ad Ac Qd Jd 8h"), "", "").scores == (1, 0)


def test_hands_that_tie_exactly_score_nothing():
    game = play(game_with(PAIR, "Ad Ac Qd Jd 9c"), "", "")
    assert game.scores == (0, 0)
    assert "tied exactly" in str(game.log[-1])


def test_counts_and_the_winning_category_are_public():
    view = play(game_with(PAIR, TRIPS, pile="3h 4h 5s"), "9h", "7c 8c").view(0)
    assert [exchange.count for exchange in view.exchanges] == [1, 2]
    assert [(c.seat, c.category) for c in view.comparisons] == [(1, Category.THREE_OF_A_KIND)]


def test_poker_points_count_at_once_towards_calling():
    game = play(game_with(PAIR, scores=[13, 14]), "", "", "", "")
    assert (game.phase, game.turn) == ("call", 0)
    assert play(game, "pass").phase == "trick"


def test_reaching_42_at_the_first_comparison_forfeits_the_second_exchange():
    game = play(game_with(PAIR, scores=[41, 0]), "", "", "")
    assert [event.seat for event in of_kind(game, Exchanged)] == [0, 1, 1]
    assert game.hanging == (True, False)


def test_hanging_lasts_even_if_a_failed_call_takes_the_score_below_42():
    game = finish_round(play(game_with("2s 3h 4c 6h 9h", scores=[42, 0]), "", "", "chicago"))
    assert game.scores[0] < 42
    assert game.hanging == (True, False)
    assert [event.seat for event in of_kind(finish_round(game), Exchanged)] == [1] * 4


def test_a_hanging_player_still_scores_at_both_comparisons_and_may_call():
    game = game_with(PAIR, scores=[42, 42])
    assert game.scores == (44, 42)
    assert (game.turn, game.legal_actions) == (0, ("chicago", "pass"))


def test_both_may_call_and_each_call_is_settled_on_its_own():
    game = play(game_with(rules=NO_EXCHANGES, scores=[15, 15]), "chicago", "chicago")
    assert finish_round(game).scores == (35, 0)


def test_a_call_does_not_change_who_leads():
    game = play(game_with(rules=NO_EXCHANGES, scores=[0, 15]), "chicago")
    assert (of_kind(game, Declared)[0].seat, game.turn) == (1, 0)


def test_all_five_tricks_are_played_after_a_call_fails():
    game = play(game_with(rules=NO_EXCHANGES, scores=[0, 15]), "chicago", "As", "2c")
    assert (game.phase, game.scores) == ("trick", (0, 15))
    assert len(of_kind(finish_round(game), TrickWon)) == 5


def test_a_kept_call_brings_20_with_the_last_trick():
    game = play(game_with(rules=NO_EXCHANGES, scores=[15, 0]), "chicago")
    assert finish_round(game).scores == (35, 0)


def test_a_failed_caller_may_still_take_the_last_trick():
    game = game_with("As Ks Qs Js 2h", "3h 2s 3s 4s 5s", rules=NO_EXCHANGES, scores=[15, 0])
    assert finish_round(play(game, "chicago", "2h", "3h")).scores == (5, 0)


def test_52_is_checked_only_when_the_round_is_settled():
    game = play(game_with("2s 2h 4h 6h 9d", "As Kd Qd Jc 8c", scores=[51, 0]), "", "")
    assert (game.scores[0], game.is_over) == (53, False)
    finish_round(play(game, "chicago"))
    assert (of_kind(game, CallSettled)[0].is_kept, game.is_over) == (False, False)


def test_the_higher_score_wins_when_both_reach_52():
    game = finish_round(game_with(rules=NO_EXCHANGES, scores=[48, 54]))
    assert (game.scores, game.winners, game.turn) == ((53, 54), (1,), None)


def test_level_scores_play_another_round():
    game = finish_round(game_with(rules=NO_EXCHANGES, scores=[47, 52]))
    assert (game.scores, game.is_over, game.round) == ((52, 52), False, 2)
    assert finish_round(game).is_over


def test_the_highest_card_of_the_suit_led_wins_and_leads_next():
    game = game_with("Kd 4h 2c 3c 4c", "Ad As Ks Qs Js", rules=NO_EXCHANGES)
    assert play(game, "4h", "As").turn == 0
    assert play(game, "Kd", "Ad").turn == 1


def test_every_number_is_a_rule():
    rules = tricks.Rules(
        goal=20,
        hang_at=7,
        call_needs=7,
        call_points=4,
        last_trick=9,
        exchanges=1,
        points={Category.PAIR: 7},
    )
    game = play(game_with(PAIR, rules=rules), "", "")
    assert (game.scores, game.hanging, game.phase) == ((7, 0), (True, False), "call")
    assert (finish_round(play(game, "chicago")).scores, game.winners) == ((20, 0), (0,))


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ((), "2h", "You cannot throw 2♥"),
        ((), "As As", "A♠"),
        ((), "chicago", "time to exchange"),
        ((), 7, "time to exchange"),
        (("",) * 4, "As", 'Say "chicago" or "pass"'),
        ((*("",) * 4, "pass"), "As Ks", "That is 2 cards"),
        ((*("",) * 4, "pass"), "2c", "You cannot play 2♣"),
        ((*("",) * 4, "pass", "9h"), "2c", "You hold a heart, so you must follow hearts"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(before, action, reason):
    game = play(game_with(theirs="2c 3h 5d 7c 8c", scores=[15, 0]), *before)
    saved = game.dumps()
    with pytest.raises(IllegalAction, match=reason):
        game.play(action)
    assert game.dumps() == saved


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: tricks.Game(["Ana"]), "for 2 players"),
        (lambda: tricks.Game(hands=["As", "As"]), "A♠"),
        (lambda: tricks.Game(hands=["As"], pile="As"), "A♠"),
        (lambda: tricks.Game(hands=["As Ks Qs Js Ts 9s"]), "6"),
        (lambda: tricks.Game(scores=[1]), "each of the two seats"),
        (lambda: tricks.Game(dealer=2), "dealer"),
        (lambda: tricks.Game(rules={"goal": 3}), "tricks.Rules"),
        (lambda: tricks.Rules(exchanges=5), "exchanges"),
        (lambda: tricks.Rules(points=[1, 2]), "10 numbers"),
        (lambda: tricks.Rules(last_trick=0, exchanges=0), "never end"),
    ],
)
def test_a_set_up_that_makes_no_sense_is_refused(make, reason):
    with pytest.raises(InputError, match=reason):
        make()


def test_chance_fills_in_a_partial_set_up():
    game = play(tricks.Game(hands=["As Ks"], pile="2h", dealer=1), "As")
    assert {*cards.parse("Ks 2h")} < {*game.view(0).hand}
    assert len({*game.view(0).hand, *game.view(1).hand}) == 10
