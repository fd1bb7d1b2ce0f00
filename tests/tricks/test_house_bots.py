"""The bots and the coach under the house rules, and the coach's chances against play."""

import re
from dataclasses import astuple, replace

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import InputError, cards, tricks
from chicago_teach.cards import PACK
from chicago_teach.cards.dealing import ids_of
from chicago_teach.play.bots import LEVELS
from chicago_teach.probability.estimates import mean_of
from chicago_teach.tricks import hidden_hand, outlook, race
from chicago_teach.tricks.drawing import steady_throws
from chicago_teach.tricks.hidden_hand import imagine
from chicago_teach.tricks.steady import steady
from tests.card_games import play
from tests.tricks.matches import EVERY_HOUSE, HOUSES, LOW, game_with, random_positions

ROYAL, RISKY = "As Ks Qs Js Ts", "As Ks Ah Ad Jc"
LEADS = tricks.Rules(exchanges=0, caller_leads=True)
LATE = tricks.Rules(last_hand_after_tricks=True)
SWEDISH = tricks.Rules(**HOUSES[-1])


@EVERY_HOUSE
def test_every_bot_is_legal_and_imagines_only_possible_hands(house):
    rules = tricks.Rules(goal=15, hang_at=8, call_needs=0, call_points=6, **house)
    bots, rng = [tricks.bot(level, 1) for level in LEVELS], np.random.default_rng(1)
    for game, _ in zip(random_positions(HOUSES.index(house), rules=rules), range(36), strict=False):
        if game.is_over:
            break
        view = game.view(game.turn)
        assert all(bot(view) in view.legal_actions for bot in bots)
        theirs = {*view.played} - {trick.card_of(view.seat) for trick in view.tricks}
        for ids in imagine(view, 20, rng):
            hidden = {PACK[card] for card in ids} - theirs
            assert len(hidden) == 5 - len(theirs) and hidden <= {*view.unseen}
            assert not {card.suit for card in hidden} & view.voids


@pytest.mark.parametrize("thrown", ["", "5c", "5c 6c", "5c 6c 7c 8c", "5c 6c 7c 8c 9c"])
def test_the_rarest_hand_can_be_imagined_after_any_exchange(thrown):
    game = game_with("As Ah Ad Ac 2d", "5c 6c 7c 8c 9c", rules=LATE, pile="2h 3h 4h 5h 7h")
    play(game, "", "", "", thrown)
    for _ in range(9):
        game.play(game.legal_actions[0])
        assert imagine(game.view(game.turn), 10, np.random.default_rng(1)).shape == (10, 5)


def test_a_hand_after_an_unseen_exchange_is_imagined_as_plain_dealing_finds_it(monkeypatch):
    monkeypatch.setattr(hidden_hand, "ODD_PLAY", 1)
    rules, rng = replace(LATE, exchanges=1), np.random.default_rng(1)
    game = game_with(RISKY, "8c 8d Qh 3d 4h", rules=rules, pile="5d 6h")
    view = play(game, "", "3d 4h", "As", "8c").view(0)

    packs = np.tile(ids_of(cards.parse([*view.unseen, "8c"])), (400_000, 1))
    packs = rng.permuted(packs, axis=1)
    slips = rng.random((len(packs), 5)) < hidden_hand.slip_chances(packs[:, :5])
    throws = steady_throws(packs[:, :5]) ^ slips
    dealt = np.where(throws, packs[:, 5:10], packs[:, :5])[throws.sum(axis=1) == 2]
    has_eight, has_spade = (dealt == view.played[1].id).any(axis=1), (dealt % 4 == 3).any(axis=1)

    def shares(hands):
        kinds = np.bincount(cards.categories(cards.strengths(hands)), minlength=10)
        return np.append(kinds, np.bincount(hands.ravel(), minlength=52)) / len(hands)

    plain = shares(dealt[has_eight & ~has_spade])
    assert shares(imagine(view, 4000, rng)) == pytest.approx(plain, abs=0.035)


def test_a_hand_that_won_a_comparison_is_no_longer_known_after_a_late_exchange():
    def kinds(rules):
        game = game_with(LOW.replace("5d", "Jd"), "9s 9h 9d 4h 6h", rules=rules, pile="Kd Qh")
        hands = imagine(play(game, "", "", "", "4h 6h").view(0), 2000, np.random.default_rng(1))
        return np.bincount(cards.categories(cards.strengths(hands)), minlength=10) / 2000

    assert kinds(tricks.Rules())[cards.Category.THREE_OF_A_KIND] == 1
    assert sum(kinds(LATE)[cards.Category.FULL_HOUSE :]) == pytest.approx(0.104, abs=0.03)


def test_an_opponent_who_threw_a_high_card_is_thought_to_hold_few_lower_ones():
    view = play(game_with(ROYAL, "Td Jd Qh Kc Ac", rules=LEADS), "As", "Td").view(0)
    hands = imagine(view, 1000, np.random.default_rng(1))
    assert (hands < view.played[1].id).sum() / 4000 < 0.3  # By chance, it would be 25 of 37.


@pytest.mark.parametrize("level", ["steady", "expert"])
@pytest.mark.parametrize("score", [20, 47])
def test_a_dealer_calls_a_certainty_only_if_the_caller_leads(level, score):
    def choice(rules):
        game = game_with(ROYAL, dealer=0, rules=rules, scores=[score, 0])
        return tricks.bot(level, 1)(game.view(0))

    assert (choice(LEADS), choice(replace(LEADS, caller_leads=False))) == ("chicago", "pass")


def test_the_coach_gives_a_dealer_the_chance_with_the_lead_and_counts_what_the_lead_is_worth():
    def advice(dealer):
        game = game_with(RISKY, "", dealer=dealer, rules=LEADS, scores=[20, 14])
        return tricks.coach(game.view(0), seed=1)["chicago"]

    assert tricks.trick_odds(RISKY).every_trick in advice(0).all_five
    assert advice(0).break_even < advice(1).break_even - 0.01


@pytest.mark.parametrize(("includes", "total"), [(False, 40), (True, 35)])
def test_the_stakes_count_what_a_kept_call_brings(includes, total):
    rules = tricks.Rules(call_includes_last_trick=includes)

    def chance(*scores):
        return race.match_chance(*scores, (False, False), rules)

    assert astuple(tricks.call_stakes([20, 20], rules, last_anyway=0)) == pytest.approx(
        (chance(total, 20), chance(25, 20), chance(5, 25), chance(20, 25))
    )
    rival = tricks.call_stakes([20, 20], rules, last_anyway=0, they_called=True)
    assert rival.pass_and_fail == pytest.approx(chance(20, total))


def test_the_stakes_count_a_comparison_that_is_still_to_come():
    """On 37, a royal flush and the last trick make 52, so a call has nothing to add."""
    game = game_with(ROYAL, rules=replace(LATE, exchanges=1), scores=[37, 0])
    advice = tricks.coach(play(game, "", "").view(0), seed=1)
    assert (advice.best.action, advice.best.break_even) == ("pass", 1)
    assert tricks.call_stakes([47, 51]).gain == 0 < tricks.call_stakes([47, 51], LATE).gain


def test_nobody_weighs_a_second_call_when_the_caller_leads():
    with pytest.raises(InputError, match="only one"):
        tricks.call_stakes([20, 20], LEADS, they_called=True)


def test_the_coachs_verdict_follows_from_the_figures_that_it_shows():
    verdicts = set()
    for seed in range(60):
        game = game_with("As Ks Ah Ad 9c", "", rules=LEADS, scores=[15 + seed // 2, seed % 50])
        sentence = tricks.coach(game.view(0), seed).best.sentence
        *figures, verdict, needed = re.search(r"(\d+)% ± (\d+), (\w+).* (\d+)%", sentence).groups()
        gap, margin = int(figures[0]) - int(needed), int(figures[1])
        assert verdict == ("above" if gap > margin else "below" if gap < -margin else "too")
        verdicts.add(verdict)
    assert len(verdicts) == 3


@pytest.mark.slow
@EVERY_HOUSE
def test_the_chances_of_all_five_are_borne_out_by_the_hands_really_held(house):
    rng, said, found = np.random.default_rng(1), [], []
    for seed in range(200):
        game = tricks.Game(rules=tricks.Rules(**house), seed=seed, scores=[15, 15])
        while game.phase == "exchange":
            game.play(steady(game.view(game.turn)))
        view = play(game, *["pass"] * (seed % 2)).view(game.turn)
        said.append(outlook.for_call(view, imagine(view, 200, rng, variety=2))[0].value)
        leader = view.seat if house["caller_leads"] else 1 - view.dealer
        best = tricks.solve(game.view(leader).hand, game.view(1 - leader).hand)
        found.append(best.leader_sweeps if leader == view.seat else best.follower_sweeps)
    errors = np.subtract(said, found)
    assert mean_of(errors).low < 0.03 and mean_of(errors).high > 0
    assert np.mean(errors**2) < 0.85 * np.var(found)


@pytest.mark.slow
def test_the_expert_beats_steady_under_all_three():
    bots = {level: tricks.bot(level, seed=1) for level in ("expert", "steady")}
    assert ct.arena(tricks, bots, 50, rules=SWEDISH, seed=1)["expert"].low > 0.5
