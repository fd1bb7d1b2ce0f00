"""The rules and each ruling, played out with given rolls."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chicago_teach as ct
from chicago_teach import dice
from chicago_teach.dice import Rules
from chicago_teach.dice.events import Throw

NAMES = ("You", "Rita", "Sam")


def faces(total):
    return (total // 2, total - total // 2)


def scripted(rules, hits, players=NAMES, tie_breaks=(), until=None):
    """Play a game in which `hits` names the seats that hit each target, and all else misses."""
    rolls, tie_breaks = [], list(tie_breaks)
    while True:
        game = dice.Game(players, rules, rolls=rolls)
        for _ in rolls:
            game.play("roll")
        if game.is_over or game.target == until:
            return game
        hitters = tie_breaks[game.round - 12] if game.is_tie_break else hits.get(game.target, ())
        miss = 3 if game.target == 2 else 2
        rolls.append(faces(game.target if game.turn in hitters else miss))


def test_the_sample_game():
    rolls = [(1, 1), (4, 2), (3, 3), *[(1, 1)] * 12, (5, 2), (6, 1), (4, 4), *[(1, 1)] * 15]
    game = dice.Game(NAMES, rolls=rolls)
    game.finish()
    assert (game.scores, game.winners) == ((2, 1, 0), (0,))
    assert str(game.log[-1]) == "You won with 2 points."


def test_level_leaders_share_the_win():
    game = scripted(Rules(), {2: [0], 12: [2]})
    assert (game.winners, str(game.log[-1])) == (
        (0, 2),
        "You and Sam shared the win with 1 point each.",
    )
    assert scripted(Rules(), {}).winners == (0, 1, 2)


def test_one_player_may_practise_alone():
    assert scripted(Rules(), {}, ["Ana"]).winners == (0,)


def test_round_number_scoring():
    assert scripted(Rules(scoring="round"), {2: [0], 3: [0], 9: [1]}).scores == (5, 9, 0)


@pytest.mark.parametrize(
    ("rules", "targets"),
    [
        (Rules(order="descending"), (12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2)),
        (Rules(order="outward"), (7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12)),
        (Rules(order="outward", dice=1), (3, 4, 2, 5, 1, 6)),
        (Rules(dice=3, sides=2), (3, 4, 5, 6)),
    ],
)
def test_the_rounds_come_in_order(rules, targets):
    game = dice.Game(["Ana"], rules)
    game.finish()
    assert tuple(event.target for event in game.log[:-1]) == targets


def test_a_shuffled_order_comes_from_the_seed():
    first, again, other = (
        dice.Game(rules=Rules(order="shuffled"), seed=s).targets for s in (1, 1, 2)
    )
    assert first == again != other
    assert sorted(first) == list(range(2, 13))


def test_ruling_the_pot_carries_over_until_a_hit():
    game = scripted(Rules(ante=1), {4: [1]}, until=5)
    assert (game.chips, game.pot) == ((-4, 5, -4), 3)


def test_ruling_hitters_split_the_pot_once_everyone_has_thrown_and_the_remainder_carries():
    game = scripted(Rules(ante=1), {2: [0, 2]}, until=3)
    assert (game.chips, game.pot) == ((-1, -2, -1), 4)


def test_ruling_the_last_pot_is_shared_with_odd_chips_in_seat_order():
    assert scripted(Rules(ante=1), {12: [1, 2]}).chips == (-10, 5, 5)


def test_ruling_chips_do_not_decide_the_winner():
    game = scripted(Rules(ante=1), {2: [0], 3: [0], 12: [1]})
    assert (game.winners, game.chips) == ((0,), (-5, 16, -11))


def test_ruling_eliminated_players_pay_no_more_antes_but_share_the_last_pot():
    game = scripted(Rules(ante=1, elimination=True), {7: [0, 1]})
    assert (game.eliminated, game.chips) == ((2,), (2, 1, -3))


@pytest.mark.parametrize(("order", "early", "late"), [("ascending", 3, 9), ("descending", 9, 3)])
def test_elimination_comes_after_round_7(order, early, late):
    game = scripted(Rules(order=order, elimination=True), {early: [0], 7: [1], late: [2]})
    assert (game.eliminated, game.scores) == ((2,), (1, 1, 0))


def test_ruling_if_nobody_has_scored_nobody_drops_out():
    game = scripted(Rules(elimination=True), {9: [2]})
    assert (game.eliminated, game.winners) == ((), (2,))


def test_ruling_a_lone_survivor_finishes_the_sheet():
    assert scripted(Rules(elimination=True), {5: [1], 12: [1]}).scores == (0, 2, 0)


def test_ruling_tie_break_drops_leaders_who_miss_when_another_hits_and_changes_no_score():
    game = scripted(
        Rules(tie_break=True, ante=1), {12: [0, 1, 2]}, tie_breaks=[[], [1, 2], [1, 2], [2]]
    )
    assert (game.winners, game.scores, game.chips, game.round) == ((2,), (1, 1, 1), (0, 0, 0), 15)


def test_ruling_only_leaders_play_the_tie_break():
    game = scripted(Rules(tie_break=True), {5: [0, 2]}, tie_breaks=[[0, 1]])
    assert [e.seat for e in game.log if isinstance(e, Throw) and e.is_tie_break] == [0, 2]


def test_ruling_other_dice_break_ties_on_the_first_outward_target():
    game = dice.Game(["Ana", "Bo"], Rules(dice=1, tie_break=True), rolls=[*[6] * 12, 4, 3])
    game.finish()
    assert (game.winners, game.target) == ((1,), 3)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: dice.Game([]), "needs players"),
        (lambda: dice.Game("You"), "must be a list"),
        (lambda: dice.Game(3), "must be a list"),
        (lambda: dice.Game(["Bo", " Bo"]), "Two players are called 'Bo'"),
        (lambda: dice.Game(["Bo", " "]), "must be some text"),
        (lambda: dice.Game(["x" * 41]), "too long"),
        (lambda: dice.Game(map(str, range(101))), "1 to 100 players"),
        (lambda: dice.Game(rolls=[(1, 7)]), r"\(1, 7\).*from 1 to 6, not 7"),
        (lambda: dice.Game(rolls=[(1, 2.5)]), "whole number"),
        (lambda: dice.Game(rolls=[7]), "uses 2 dice"),
        (lambda: dice.Game(rules="round"), r"dice\.Rules"),
        (lambda: dice.Game(targets=range(12, 1, -1)), "not in ascending order"),
        (lambda: dice.Game(rules=Rules(order="shuffled"), targets=[7]), "each total"),
        (lambda: Rules(scoring="two"), "'one' or 'round'"),
        (lambda: Rules(order="up"), "'ascending'"),
        (lambda: Rules(dice=5), "from 1 to 4"),
        (lambda: Rules(sides=1), "from 2 to 20"),
        (lambda: Rules(ante=-1), "ante must be from 0"),
        (lambda: Rules(tie_break="no"), "True or False"),
        (lambda: Rules(elimination=True, dice=1), "two six-sided dice"),
        (lambda: Rules(elimination=True, sides=8), "two six-sided dice"),
        (lambda: Rules(elimination=True, order="outward"), "ascending or descending"),
        (lambda: Rules(elimination=True, order="shuffled"), "ascending or descending"),
        (lambda: dice.roll_totals(-1), "from 0 to"),
        (lambda: dice.roll_totals(2.5), "whole number"),
        (lambda: dice.roll_totals(10**9 + 1), "to 1,000,000,000"),
        (lambda: dice.roll_totals(10**5000), "that large"),
        (lambda: dice.simulate(4 * 10**6), "at most 3,333,333 games"),
        (lambda: dice.simulate(10, players=0), "from 1 to 100"),
        (lambda: dice.win_chances(players=101), "from 1 to 100"),
        (lambda: dice.expected_pots(rules=Rules()), "no ante"),
        (lambda: dice.fair_prices(rules=Rules(ante=1, order="shuffled")), "targets=game.targets"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ct.InputError, match=cause):
        attempt()


common = {
    "scoring": st.sampled_from(["one", "round"]),
    "ante": st.integers(0, 3),
    "tie_break": st.booleans(),
}
any_rules = st.builds(
    Rules,
    order=st.sampled_from(["ascending", "descending", "outward", "shuffled"]),
    dice=st.integers(1, 4),
    sides=st.integers(2, 7),
    **common,
) | st.builds(
    Rules, order=st.sampled_from(["ascending", "descending"]), elimination=st.just(True), **common
)


@given(any_rules, st.integers(1, 6), st.integers(0, 10**6))
def test_any_game_keeps_its_books(rules, players, seed):
    game = dice.Game([f"P{seat}" for seat in range(players)], rules, seed)
    while not game.is_over:
        assert sum(game.chips) + game.pot == 0
        assert game.turn not in game.eliminated
        game.play("roll")
    throws = [event for event in game.log if isinstance(event, Throw)]
    assert game.scores == tuple(
        sum(t.points for t in throws if t.seat == s) for s in range(players)
    )
    assert (game.pot, sum(game.chips)) == (0, 0)
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
    assert len(game.winners) == 1 or not rules.tie_break
    assert ct.loads(game.dumps()).log == game.log
