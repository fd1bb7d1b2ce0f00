from fractions import Fraction
from itertools import chain, combinations, pairwise

import numpy as np
import phevaluator
import pytest

from chicago_teach import InputError, cards
from chicago_teach.cards import PACK, Category
from chicago_teach.cards.tables import tables

PUBLISHED = {
    5: [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4],
    7: [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324],
}


def oracle(rows):
    """phevaluator numbers the same 7,462 hands from the best down, and uses the same ids."""
    return [7463 - phevaluator.evaluate_cards(*row) for row in rows]


@pytest.mark.slow
def test_every_five_card_hand_agrees_with_phevaluator_and_the_census():
    ids = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    strengths = cards.strengths(ids)
    assert len(ids) == 2_598_960
    assert np.array_equal(strengths, oracle(combinations(range(52), 5)))
    assert np.bincount(cards.categories(strengths)).tolist() == PUBLISHED[5]
    # One hand of each strength is enough to hold the plain evaluator to the same standard.
    values, examples = np.unique(strengths, return_index=True)
    assert [
        cards.evaluate(PACK[i] for i in ids[row]).strength for row in examples
    ] == values.tolist()
    assert len(values) == 7462


@pytest.mark.slow
@pytest.mark.parametrize("size", [6, 7])
@pytest.mark.parametrize(
    "pack",
    [range(52), [*range(16), *range(48, 52)], range(0, 52, 2), range(28, 52)],
    ids=["whole pack", "low ranks and aces", "two suits", "high ranks"],
)
def test_larger_hands_agree_with_phevaluator(size, pack):
    ids = np.random.default_rng(size).permuted(np.tile(pack, (60_000, 1)), axis=1)[:, :size]
    wanted = oracle(ids.tolist())
    assert cards.strengths(ids).tolist() == wanted
    for row, strength in zip(ids[:1000], wanted, strict=False):
        hand = cards.evaluate(PACK[i] for i in row)
        assert hand.strength == cards.evaluate(hand.best_five).strength == strength
        assert set(hand.best_five) <= set(hand.cards)


@pytest.mark.parametrize("size", [5, 7])
def test_the_census(size):
    assert list(cards.census(size).counts.values()) == PUBLISHED[size]


def test_the_six_card_census_agrees_with_dealing():
    census = cards.census(6)
    assert (census.total_count, census.counts[Category.ROYAL_FLUSH]) == (20_358_520, 4 * 47)
    assert cards.deal_categories(2_000_000, 6, seed=1).distance(census) < 0.0015


def test_the_mean_points_of_a_dealt_hand():
    assert cards.expected_points(cards.census(5)) == Fraction(80179, 129948)
    with pytest.raises(InputError, match="not a number"):
        cards.census(5).mean()


@pytest.mark.parametrize(
    ("held", "name", "best_five"),
    [
        ("Ah 2c 3d 4s 5h", "Straight, five high", "5h 4s 3d 2c Ah"),
        ("Ah 2c 3d 4s 5h 6c", "Straight, six high", "6c 5h 4s 3d 2c"),
        ("Ah 2h 3h 4h 5h 6c", "Straight flush, five high", "5h 4h 3h 2h Ah"),
        ("Qs Kd Ah 2c 3d", "High card, ace", "Ah Kd Qs 3d 2c"),
        ("6s 6d 6h 9c 9d 9h As", "Full house, nines over sixes", "9h 9d 9c 6s 6h"),
        ("Ks Kd 4h 4c 3s 3d 2h", "Two pair, kings and fours", "Ks Kd 4h 4c 3s"),
        ("Ks Kd 4h 4c 3s 3d 9h", "Two pair, kings and fours", "Ks Kd 4h 4c 9h"),
        ("2h 4h 7h 9h Jh Kh As", "Flush, king high", "Kh Jh 9h 7h 4h"),
        ("5h 6h 7h 8h 9c Kh", "Flush, king high", "Kh 8h 7h 6h 5h"),
        ("7s 7h 7d 7c 2s 2d Kd", "Four of a kind, sevens", "7s 7h 7d 7c Kd"),
        ("9s Ts Js Qs Ks As", "Royal flush", "As Ks Qs Js Ts"),
        ("2c 5s 5h 5c Jd", "Three of a kind, fives", "5s 5h 5c Jd 2c"),
        ("2c 6s 6h 5c Jd", "Pair of sixes", "6s 6h Jd 5c 2c"),
    ],
)
def test_names_and_the_five_that_count(held, name, best_five):
    hand = cards.evaluate(held)
    assert (hand.name, hand.best_five) == (name, cards.parse(best_five))


@pytest.mark.parametrize(
    ("winner", "loser", "words"),
    [
        ("2h 4h 7h 9h Jh", "Ac Kd Qs Jc Td", "A flush beats a straight."),
        ("2c 3d 4s 5h 6c", "Ah 2d 3c 4h 5s", "the six beats the five, since the ace counts low"),
        ("Kh Jh 9h 7h 4h", "Ks Js 9s 7s 3s", "the fifth card decides: the four beats the three"),
        ("4s 4d 4h 2s 2d", "3s 3d 3h As Ad", "the set of three decides: fours beat threes"),
        ("Ks Kd 6h 6c 2s", "Kh Kc 5h 5c As", "the lower pair decides: sixes beat fives"),
        ("9s 9d Ah 7c 4d", "9h 9c Ad 7s 3d", "the third side card decides"),
    ],
)
def test_why_one_hand_wins(winner, loser, words):
    assert cards.evaluate(winner) > cards.evaluate(loser)
    assert words in cards.why(winner, loser) == cards.why(cards.evaluate(loser), winner)


def test_neither_suits_nor_unused_cards_break_ties():
    first, second = "As Ad Kh Qc 9s 8d 7h", "Ah Ac Ks Qd 9c 3h 2s"
    assert len({cards.evaluate(first), cards.evaluate(second)}) == 1
    assert "nor do unused cards" in cards.why(first, second)


def test_every_kind_of_showdown_has_a_sentence():
    ids = cards.deal_ids(1_000_000, 7, seed=1)
    _, examples = np.unique(cards.strengths(ids), return_index=True)
    hands = [cards.evaluate(PACK[i] for i in ids[row]) for row in examples]
    for lower, higher in pairwise(hands):
        assert " beat" in cards.why(lower, higher)


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int32, np.uint64, ">i4"])
def test_strengths_takes_any_integer_array(dtype):
    ids = cards.deal_ids(100, 7, seed=1)
    assert cards.strengths(np.asfortranarray(ids.astype(dtype))).tolist() == oracle(ids.tolist())
    assert cards.strengths(ids[:0]).size == 0


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: cards.evaluate("As Ks Qs Js"), "needs 5 to 7 cards, but has 4 cards: A♠ K♠ Q♠ J♠"),
        (lambda: cards.evaluate(PACK[:8]), "has 8 cards"),
        (
            lambda: cards.strengths([[0, 1, 2, 3, 4]] * 20_000 + [[0, 1, 2, 3, 3]]),
            "Row 20000 has 2♠",
        ),
        (lambda: cards.strengths([[51] * 7]), "A♠ .id 51. twice"),
        (lambda: cards.strengths([[0, 1, 2, 3, 52]]), "the id 52"),
        (lambda: cards.strengths([[0, 1, 2, 3, -1]]), "the id -1"),
        (lambda: cards.strengths([[0, 1, 2, 3, 260]]), "the id 260"),
        (lambda: cards.strengths([[0, 1, 2, 3, 4.5]]), "whole numbers"),
        (lambda: cards.strengths([0, 1, 2, 3, 4]), "use evaluate"),
        (lambda: cards.strengths([[0, 1, 2, 3, 4], [0]]), "same size"),
        (lambda: cards.categories([0]), "from 1 to 7,462"),
        (lambda: cards.census(8), "from 5 to 7"),
        (lambda: cards.deal(53), "from 0 to 52"),
        (lambda: cards.deal_categories(-1), "number of hands"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()


def test_dealing_is_even_in_every_position_and_pair_of_positions():
    ids = cards.deal_ids(520_000, 7, seed=1).astype(int)
    for position in ids.T:
        assert abs(np.bincount(position) - 10_000).max() < 450
    pairs = np.bincount(52 * ids[:, 2] + ids[:, 6], minlength=52 * 52).reshape(52, 52)
    assert not pairs.diagonal().any()
    assert abs(pairs[~np.eye(52, dtype=bool)] - 520_000 / (52 * 51)).max() < 70
    assert cards.deal(seed=1) == cards.deal(seed=1) != cards.deal(seed=2)


def test_the_tables_are_small():
    assert sum(table.nbytes for table in vars(tables()).values()) < 1_000_000
