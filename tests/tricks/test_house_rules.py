"""The three house rules, alone and together: scoring, secrecy and saves."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach import InputError, cards, tricks
from chicago_teach.progress.formats import version_2
from chicago_teach.tricks.events import CallSettled, Compared, Declared, Result, TrickWon
from chicago_teach.tricks.rules import HOUSE_RULES
from chicago_teach.tricks.walkthrough import walk_through
from tests.card_games import of_kind, play
from tests.tricks.matches import EVERY_HOUSE, LOW, SWEEPER, finish_round, game_with

TESTS = Path(__file__).parents[1]
LEADS = tricks.Rules(exchanges=0, caller_leads=True)
INCLUDES = tricks.Rules(exchanges=0, call_includes_last_trick=True)
LATE = tricks.Rules(last_hand_after_tricks=True)
PAIR = "As Ah Qs Js 9h"


class PlainScorer:
    """Runs a round as the rules page tells it, and checks that the engine asks whom it should."""

    def __init__(self, game, house, seed):
        self.game, self.house, self.rng = game, house, random.Random(seed)
        self.scores, self.hanging, self.seen = list(game.scores), set(), Counter()

    def move(self, seat, phase, action):
        assert (self.game.turn, self.game.phase) == (seat, phase)
        self.game.play(action)

    def hang(self):
        self.hanging |= {seat for seat in (0, 1) if self.scores[seat] >= 42}

    def compare(self, hands):
        first, second = map(cards.evaluate, hands)
        if first != second:
            self.scores[second > first] += max(first, second).category.points

    def exchanges(self, order):
        hands = [self.game.view(seat).hand for seat in (0, 1)]
        for number in (1, 2):
            for seat in (seat for seat in order if seat not in self.hanging):
                self.move(seat, "exchange", [card for card in hands[seat] if card.rank < 11])
                hands[seat] = self.game.view(seat).hand
            if number == 1 or not self.house["last_hand_after_tricks"]:
                self.compare(hands)
                self.hang()
        assert self.game.scores == tuple(self.scores)
        return hands

    def calls(self, order):
        callers = []
        for seat in order:
            if self.scores[seat] >= 15 and not (callers and self.house["caller_leads"]):
                is_call = self.rng.random() < 0.3
                self.move(seat, "call", "chicago" if is_call else "pass")
                callers += [seat] if is_call else []
        return callers

    def tricks(self, hands, leader):
        left, winners = [list(hand) for hand in hands], []
        for _ in range(5):
            led = max(left[leader])
            reply = min([c for c in left[1 - leader] if c.suit == led.suit] or left[1 - leader])
            for seat, card in ((leader, led), (1 - leader, reply)):
                self.move(seat, "trick", card)
                left[seat].remove(card)
            if reply.suit == led.suit and reply.rank > led.rank:
                leader = 1 - leader
            winners.append(leader)
        return winners

    def round(self):
        order = 1 - self.game.dealer, self.game.dealer
        hands = self.exchanges(order)
        callers = self.calls(order)
        leader = callers[0] if callers and self.house["caller_leads"] else order[0]
        winners = self.tricks(hands, leader)
        self.scores[winners[-1]] += 5
        for seat in callers:
            if winners == [seat] * 5:
                self.scores[seat] += 10 if self.house["call_includes_last_trick"] else 15
            else:
                self.scores[seat] -= 15
            self.seen[winners == [seat] * 5, winners[-1] == seat] += 1
        if self.house["last_hand_after_tricks"]:
            self.compare(hands)
        self.hang()


@EVERY_HOUSE
def test_matches_agree_with_a_plain_scorer(house):
    calls = Counter()
    for seed in range(12):
        game = tricks.Game(rules=tricks.Rules(**house), seed=seed, scores=[25, 30])
        plain = PlainScorer(game, house, seed)
        while max(plain.scores) < 52 or plain.scores[0] == plain.scores[1]:
            plain.round()
        assert game.scores == tuple(plain.scores)
        assert game.winners == (plain.scores.index(max(plain.scores)),)
        calls += plain.seen
    assert len(calls) == 3  # Kept, and failed both with the last trick and without.


def test_a_dealer_who_calls_leads_and_the_stepper_starts_there():
    game = play(game_with(LOW, SWEEPER, rules=LEADS, scores=[15, 15]), "pass")
    assert game.view(1).first_leader == 0
    assert play(game, "chicago").turn == game.view(0).first_leader == 1
    walk = walk_through(finish_round(game))
    assert (game.scores, walk.start.leader, walk.line[0]) == ((15, 35), 1, *cards.parse("As"))


def test_the_dealer_is_not_asked_once_the_other_has_called():
    game = play(game_with(rules=LEADS, scores=[15, 15]), "chicago")
    assert (game.phase, game.turn, len(of_kind(game, Declared))) == ("trick", 0, 1)


@pytest.mark.parametrize(("call", "gain"), [("chicago", 15), ("pass", 5)])
def test_a_kept_call_includes_the_last_trick(call, gain):
    game = finish_round(play(game_with(rules=INCLUDES, scores=[15, 0]), call))
    assert game.scores == (15 + gain, 0)
    assert [event.points for event in game.log if event.points] == [gain]


def test_a_failed_call_does_not_include_the_last_trick():
    game = game_with("As Ks Qs Js 2h", "3h 2s 3s 4s 5s", rules=INCLUDES, scores=[15, 0])
    assert finish_round(play(game, "chicago", "2h", "3h")).scores == (5, 0)


def test_a_late_comparison_does_not_count_towards_calling():
    game = play(game_with(PAIR, rules=LATE, scores=[13, 0]), *[""] * 4)
    assert (game.phase, game.scores) == ("trick", (14, 0))
    assert finish_round(game).scores == (20, 0)


def test_a_late_comparison_can_hang_a_player_but_only_after_a_failed_call_is_paid():
    def hanging(call):
        game = game_with("2s 2h 4h 6h 9d", "As Kd Qd Jc 8c", rules=LATE, scores=[40, 0])
        return finish_round(play(game, *[""] * 4, call)).hanging[0]

    assert (hanging("pass"), hanging("chicago")) == (True, False)


def test_a_late_comparison_comes_last_and_can_decide_the_match():
    game = game_with(theirs="2c 4c 5c 7c 8c", rules=LATE, scores=[32, 43])
    finish_round(play(game, "", "", "chicago", "pass"))
    assert [type(event) for event in game.log[-4:]] == [TrickWon, CallSettled, Compared, Result]
    assert (game.scores, game.winners) == ((52, 53), (1,))


@pytest.mark.parametrize("exchanges", range(5))
def test_each_exchange_has_one_comparison_and_only_the_last_waits(exchanges):
    game = game_with(rules=tricks.Rules(exchanges=exchanges, last_hand_after_tricks=True))
    assert len(of_kind(play(game, *[""] * 2 * exchanges), Compared)) == max(exchanges - 1, 0)
    assert len(of_kind(finish_round(game), Compared)) == exchanges


def test_a_comparison_that_waits_gives_nothing_away():
    """One opponent draws to a flush and the other misses, and only the last card shows it."""
    games = [
        game_with("As Ks Qs Js Ts", "2c 4c 5c 7c 8d", pile=card, rules=rules, scores=[15, 15])
        for rules in [tricks.Rules(last_hand_after_tricks=True, exchanges=1)]
        for card in ("Kc", "Kh")
    ]
    tricks_played = ["As", "2c", "Ks", "4c", "Qs", "5c", "Js", "7c", "Ts"]
    for move in ["", "8d", "chicago", "pass", *tricks_played]:
        first, second = (play(game, move) for game in games)
        assert (first.view(0), first.log) == (second.view(0), second.log)
        assert first.view(0).compared == first.view(0).comparisons == ()


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_is_true_or_false(name):
    with pytest.raises(InputError, match=name):
        tricks.Rules(**{name: "no"})


@EVERY_HOUSE
def test_only_a_house_rule_needs_a_version_2_save_or_shows_in_the_repr(house):
    rules = tricks.Rules(**house)
    save = game_with(rules=rules).dumps()
    assert json.loads(save)["version"] == (2 if any(house.values()) else 1)
    assert ct.loads(save).rules == rules
    assert {name: f"{name}=True" in repr(rules) for name in house} == house


def test_a_version_2_save_opens_whole():
    game = ct.loads((TESTS / "tricks/saved_match_v2.json").read_text(encoding="utf-8"))
    assert game.rules == tricks.Rules(**dict.fromkeys(HOUSE_RULES, True))
    assert (game.players, game.moves_made, game.round) == (("Åsa", "Bo"), 19, 2)
    assert (game.scores, game.view(0).hand) == ((15, 46), cards.parse("2d 6s Kc Tc 7s"))


def test_stored_screens_are_found_by_the_marks_that_they_had_before_house_rules():
    def saved(name):
        return {"game": ct.loads((TESTS / name).read_text(encoding="utf-8"))}

    def mark(given):
        return version_2.screen_name("TrickTable", given).rpartition(":")[2]

    arguments = {
        "58cc5c4b": {"rules": tricks.Rules()},
        "143b046c": {"rules": tricks.Rules(exchanges=0, goal=15, call_needs=99, hang_at=99)},
        "99605837": saved("tricks/saved_match_v1.json"),
        "72fec9d8": saved("play/saved_game_v1.json"),
        "9ed06898": saved("stud/saved_hand_v1.json"),
    }
    assert [mark(given) for given in arguments.values()] == list(arguments)
    assert mark({"rules": LATE}) not in arguments
