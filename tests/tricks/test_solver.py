"""The table of positions, against trying everything."""

from fractions import Fraction
from itertools import combinations

import pytest

from chicago_teach import InputError, cards, tricks
from chicago_teach.tricks import table
from chicago_teach.tricks.position import Position, without
from chicago_teach.tricks.puzzles import SIZES
from chicago_teach.tricks.solver import read_position, search


def can_sweep(position, seat):
    if any(trick.winner != seat for trick in position.tricks):
        return False
    outcomes = (can_sweep(position.after(card), seat) for card in position.playable)
    return position.is_over or (any if position.turn == seat else all)(outcomes)


def assert_solved(leader, follower, led=None):
    position, found = read_position(leader, follower, led), tricks.solve(leader, follower, led)
    assert found.leader_takes_last == (search(position) == 0)
    assert found.leader_sweeps == can_sweep(position, 0)
    assert found.follower_sweeps == can_sweep(position, 1)
    winners = [card for card in position.playable if search(position.after(card)) == position.turn]
    assert list(found.winning_cards) == winners
    for card in found.line:
        position = position.after(card)
    assert position.is_over
    assert (position.tricks[-1].winner == 0) == found.leader_takes_last


def from_bits(bits):
    return [card for card in cards.PACK if bits & table.CARD_BITS[card.id]]


@pytest.mark.slow
@pytest.mark.parametrize("size", [1, 2, 3])
def test_every_small_position(size):
    for mine, theirs in zip(*table.every_position(size), strict=True):
        assert_solved(from_bits(mine), from_bits(theirs))


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 4, 5])
def test_dealt_hands_before_and_after_the_lead(size):
    for seed in range(120):
        dealt = cards.deal(2 * size, seed=seed)
        assert_solved(dealt[:size], dealt[size:])
        assert_solved(dealt[:size], dealt[size:], led=dealt[0])


def test_the_number_of_positions():
    assert sum(len(table.every_position(size)[0]) for size in range(1, 6)) == 85_532


@pytest.mark.parametrize(
    ("hands", "reason"),
    [(("As Ks", "2h"), "same size"), (("As", "As"), "A♠"), (("", ""), "has 0 cards")],
)
def test_impossible_hands_are_refused(hands, reason):
    with pytest.raises(InputError, match=reason):
        tricks.solve(*hands)


@pytest.mark.parametrize("difficulty", SIZES)
def test_a_puzzle_has_exactly_one_winning_lead(difficulty):
    puzzles = {tricks.puzzle(difficulty, seed) for seed in range(15)}
    assert len(puzzles) == 15
    for puzzle in puzzles:
        winners = [card for card in puzzle.leader if search(puzzle.position.after(card)) == 0]
        assert (winners, len(puzzle.leader)) == ([puzzle.answer], SIZES[difficulty])


@pytest.mark.parametrize("lead", [None, "As", "9h"])
def test_trick_odds_against_every_opposing_hand(lead):
    mine = cards.parse("As 9h")
    starts = [
        Position((mine, cards.Cards(two))) for two in combinations(without(cards.PACK, *mine), 2)
    ]
    starts = [start.after(*cards.parse(lead)) if lead else start for start in starts]
    odds = tricks.trick_odds(mine, lead)
    assert odds.last_trick == Fraction(sum(search(start) == 0 for start in starts), len(starts))
    assert odds.every_trick == Fraction(sum(can_sweep(start, 0) for start in starts), len(starts))
