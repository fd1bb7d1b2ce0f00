"""One test for each rule and ruling of stud."""

import pytest

from chicago_teach import IllegalAction, InputError, cards, stud
from chicago_teach.cards import Category
from chicago_teach.stud.events import Acted, Awarded, Dealt, Opened, Returned, Shown
from chicago_teach.stud.pots import Pot
from chicago_teach.stud.settling import settle
from tests.card_games import of_kind, play
from tests.stud.hands import RANKED, call_down, game_with

FULL_TABLE = [f"{a}h {a}d {a}c" for a in "23456789"]


def costs(game):
    return {action: game.cost(action) for action in game.legal_actions}


def fourth_street(*stacks):
    """With these stacks left, and seat 0 to act."""
    hands = [*RANKED, "2h 3d 5c 6d"][: len(stacks)]
    return call_down(game_with(*hands, stacks=[stack + 6 for stack in stacks]), 4)


def spade_taken_by(*hands, **rules):
    awards = of_kind(call_down(game_with(*hands, **rules)), Awarded)
    return [seat for a in awards if a.prize.part == "spade" for seat in a.prize.seats]


def paid(put_in, kinds, spades=()):
    hands = {seat: Category(kind) for seat, kind in enumerate(kinds) if kind is not None}
    held = dict.fromkeys(hands) | {seat: cards.parse(card)[0] for seat, card in spades}
    return settle("ABCD"[: len(put_in)], put_in, hands, held).payouts


def test_two_down_four_up_and_one_down_with_small_then_big_bets():
    game, seen = game_with(*RANKED), []
    while not game.is_over:
        view = game.view(0)
        seen.append((len(view.hole), len(view.showing[0]), game.cost(game.legal_actions[1])))
        call_down(game, game.street + 1)
    assert seen == [(2, 1, 10), (2, 2, 10), (2, 3, 20), (2, 4, 20), (3, 4, 20)]


@pytest.mark.parametrize(
    ("doors", "seat"), [("As 3d Kc", 1), ("2s 2h 2d", 2), ("2d 2c 2h", 1), ("2h 2s Ac", 0)]
)
def test_the_lowest_door_card_brings_it_in_with_aces_high_and_ties_by_suit(doors, seat):
    game = game_with(*(f"9{s} 8{s} {door}" for s, door in zip("cdh", doors.split(), strict=True)))
    assert (game.turn, costs(game)) == (seat, {"bring-in": 5, "complete": 10})


def test_the_last_player_in_takes_everything_and_shows_nothing():
    game = play(game_with(*RANKED), "bring-in", "complete", "fold", "fold")
    assert (game.scores, game.winners, of_kind(game, Shown)) == ((-6, 7, -1), (1,), [])


def test_all_three_down_cards_count_unless_hole_cards_is_2():
    hands = "Ah Ad 2c Ac 2d 9h As", "3s Kd 3c Kc 5d 8h Jd"
    assert (spade_taken_by(*hands), spade_taken_by(*hands, hole_cards=2)) == ([0], [1])


def test_up_cards_and_folded_cards_never_count():
    game = game_with("Ah Ad 2c As 2d 9h 4d", "Ks Kd 3c", "3s Qd 4c 6c 7d Th 3h")
    call_down(play(game, "bring-in", "fold"))
    assert str(of_kind(game, Awarded)[1].cards) == "3♠"


@pytest.mark.parametrize(
    ("spade", "ace", "taker"),
    [
        ("high", "high", [0]),
        ("high", "low", [1]),
        ("low", "high", [2]),
        ("low", "low", [0]),
        (None, "high", []),
    ],
)
def test_the_ace_is_the_highest_spade_unless_it_is_low(spade, ace, taker):
    hands = (f"{hole} {hand[3:]}" for hole, hand in zip(["As", "Ks", "2s"], RANKED, strict=True))
    assert spade_taken_by(*hands, spade=spade, ace=ace) == taker


def test_one_player_may_take_both_halves():
    assert call_down(game_with("As" + RANKED[0][2:], RANKED[1])).scores == (6, -6)


def test_there_is_a_pot_for_each_amount_that_live_players_put_in():
    game = game_with(*RANKED, "2h 3d 5c", stacks=[4, 8, 200, 200])
    play(game, "bring-in", "complete", "complete", "call")
    assert game.pots == (Pot(16, (0, 1, 2, 3)), Pot(12, (1, 2, 3)), Pot(6, (2, 3)))


@pytest.mark.parametrize(("last", "received"), [("3h", (30, 80, 0)), ("3s", (15, 40, 55))])
def test_each_pot_is_split_on_its_own(last, received):
    game = game_with(*RANKED[:2], RANKED[2][:-2] + last, stacks=[10, 50, 50])
    while not game.is_over:
        game.play([action for action in game.legal_actions if action != "fold"][-1])
    assert game.stacks == received


def test_a_side_pot_with_no_hole_spade_goes_whole_to_the_best_hand():
    assert paid([10, 50, 50], [0, 2, 1], [(0, "As")]) == (15, 95, 0)


def test_folded_chips_stay_in_the_pots_and_make_none_of_their_own():
    assert paid([10, 30, 50, 50], [3, None, 2, 1]) == (40, 0, 100, 0)


def test_an_uncalled_bet_returns():
    game = play(game_with(*RANKED[:2], stacks=[200, 8]), "complete", "call")
    assert [(event.seat, event.chips) for event in of_kind(game, Returned)] == [(0, 3)]
    assert game.scores == (8, -8)


def test_the_odd_chip_goes_to_the_poker_half():
    assert paid([5, 5, 5], [1, 2, 0], [(0, "2s")]) == (7, 8, 0)


def test_tied_hands_share_their_half_with_odd_chips_in_seat_order():
    assert paid([7, 7, 7, 7], [0, 1, 1, 1], [(0, "2s")]) == (14, 5, 5, 4)


def test_completing_is_the_first_bet_and_a_street_allows_four():
    game = play(game_with(*RANKED), "bring-in", "complete", "raise", "raise", "raise")
    assert [event.total for event in of_kind(game, Acted)] == [5, 10, 20, 30, 40]
    with pytest.raises(IllegalAction, match="only 4 bets"):
        game.play("raise")
    assert play(game_with(*RANKED, max_bets=1), "complete").legal_actions == ("call", "fold")


def test_if_the_bring_in_is_only_called_the_street_ends():
    assert play(game_with(*RANKED), "bring-in", "call", "call").street == 4


def test_a_bring_in_of_the_whole_small_bet_is_the_first_bet():
    game = game_with(*RANKED, bring_in=10)
    assert costs(game) == {"bring-in": 10}
    assert costs(play(game, "bring-in")) == {"call": 10, "raise": 20, "fold": 0}


def test_check_raising_is_allowed():
    assert costs(play(fourth_street(99, 99), "check", "bet"))["raise"] == 20


def test_folding_with_no_bet_is_allowed_but_not_in_place_of_the_bring_in():
    assert play(fourth_street(99, 99), "fold").winners == (1,)
    with pytest.raises(IllegalAction, match="must open with the bring-in"):
        game_with(*RANKED).play("fold")


def test_an_open_pair_does_not_change_the_bet_size():
    assert call_down(game_with("Ah Ad 2c 2d", RANKED[1]), 4).cost("bet") == 10


def test_nobody_may_raise_when_no_opponent_can_put_in_more():
    assert costs(play(fourth_street(10, 99), "bet")) == {"call": 10, "fold": 0}
    assert "raise" in play(fourth_street(11, 99), "bet").legal_actions


def test_only_groups_and_high_cards_count_among_the_showing_cards():
    game = call_down(game_with("2c 3c Ah Kh Qh Jh", "4c 5c 2d 3d 7s 2s"), 6)
    assert [event.seat for event in of_kind(game, Opened)] == [1, 0, 0, 1]


def test_a_tie_for_opener_goes_to_the_earliest_seat():
    assert call_down(game_with("2c 3c 4d 5d", "4c 5c Kc 9c", "6c 7c Ks 9s"), 4).turn == 1


def test_the_duty_passes_clockwise_from_a_player_who_is_all_in():
    game = game_with(*RANKED, stacks=[1, 200, 200])
    assert (game.turn, game.legal_actions) == (1, ("bring-in", "complete"))
    assert call_down(game, 4).turn == 1
    assert "had no chips left, so B must go first" in str(game.log[-1])


def test_a_short_stack_acts_with_all_that_it_has():
    game = play(fourth_street(99, 7, 99), "bet")
    assert costs(game) == {"call": 7, "fold": 0}
    assert str(play(game, "call").log[-1]) == "B called 7, all-in."


def test_a_short_bring_in_leaves_the_price_at_the_full_bring_in():
    game = game_with(*RANKED, stacks=[3, 200, 200])
    assert costs(game) == {"bring-in": 2}
    assert costs(play(game, "bring-in")) == {"call": 5, "complete": 10, "fold": 0}


def test_an_all_in_of_half_a_bet_counts_as_a_full_bet():
    game = play(fourth_street(99, 15, 99), "bet", "raise")
    assert costs(game) == {"call": 15, "raise": 25, "fold": 0}
    assert costs(play(game, "call")) == {"call": 5, "raise": 15, "fold": 0}


def test_a_smaller_all_in_lets_only_those_who_have_not_acted_raise():
    game = play(fourth_street(99, 14, 99), "bet", "raise")
    assert costs(game) == {"call": 14, "raise": 20, "fold": 0}
    assert costs(play(game, "call")) == {"call": 4, "fold": 0}
    with pytest.raises(IllegalAction, match="does not reopen"):
        game.play("raise")


def test_two_short_all_ins_can_add_up_to_a_full_bet():
    assert (
        costs(play(fourth_street(99, 13, 16, 99), "bet", "raise", "raise", "call"))["raise"] == 16
    )


def test_on_third_street_nothing_below_the_small_bet_is_a_full_bet():
    game = play(game_with(*RANKED, stacks=[200, 10, 200]), "bring-in", "complete")
    assert costs(game) == {"call": 9, "complete": 10, "fold": 0}
    assert costs(play(game, "call")) == {"call": 4, "fold": 0}


def test_eight_players_share_a_face_up_last_card_that_is_no_hole_spade():
    game = call_down(game_with(*FULL_TABLE, common="As"), 7)
    assert str(game.view(0).common) == str(of_kind(game, Dealt)[-1].common) == "A♠"
    assert of_kind(game, Opened)[-1] == of_kind(game, Opened)[-2]
    shown = of_kind(call_down(game), Shown)
    assert all("As" in each.hand.cards and each.spade is None for each in shown)


def test_no_cards_are_burned_so_one_early_fold_leaves_enough():
    game = call_down(play(game_with(*FULL_TABLE), "bring-in", "fold"))
    dealt = [card for seat in range(8) for card in game.view(seat).hand]
    assert (game.view(0).common, sorted(dealt)) == (None, list(cards.PACK))


def test_next_hand_carries_the_stacks_and_players_without_chips_sit_out():
    first = game_with(*RANKED, stacks=[200, 200, 3])
    with pytest.raises(IllegalAction, match="not over"):
        first.next_hand()
    second = call_down(first).next_hand()
    assert second.stacks == (first.stacks[0] - 1, first.stacks[1] - 1, 0)
    assert (second.view(2).hand, call_down(second).scores[2]) == ((), 0)
    with pytest.raises(InputError, match="only A has any"):
        call_down(game_with(*RANKED[:2], stacks=[200, 3])).next_hand()


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("check", "bet of 5 to meet"),
        ("raise", '"complete"'),
        ("bring-in", "only once"),
        (10, "sizes are fixed"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(action, reason):
    game = play(game_with(*RANKED), "bring-in")
    saved = game.dumps()
    for attempt in (game.play, game.cost):
        with pytest.raises(IllegalAction, match=reason):
            attempt(action)
    assert game.dumps() == saved


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: stud.Game(list("ABCDEFGHI")), "2 to 8"),
        (lambda: stud.Game(stacks=[200]), "2 players, but 1"),
        (lambda: stud.Game(stacks=[200, -1]), "A stack must be"),
        (lambda: stud.Game(stacks=[200, 2.5]), "whole number"),
        (lambda: stud.Game(stacks="200"), "must be a list"),
        (lambda: stud.Game(stacks=0), "nobody has any"),
        (lambda: stud.Game(hands=["As", "As"]), "A♠"),
        (lambda: stud.Game(hands=[cards.PACK[:8]]), "0 to 7"),
        (lambda: stud.Game(common="As"), "table of eight"),
        (lambda: game_with(*RANKED, stacks=[0, 9, 9]), "sits out"),
        (
            lambda: game_with(*(cards.PACK[n : n + 7] for n in range(0, 35, 7)), "", "", ""),
            "more than 52",
        ),
        (lambda: stud.Rules(spade="middle"), "'high', 'low' or None"),
        (lambda: stud.Rules(bring_in=11), "cannot be more than the small_bet"),
        (lambda: stud.Rules(big_bet=5), "cannot be more than the big_bet"),
        (lambda: stud.Rules(ante=0.5), "whole number"),
    ],
)
def test_a_set_up_that_makes_no_sense_is_refused(make, reason):
    with pytest.raises(InputError, match=reason):
        make()
