from fractions import Fraction
from itertools import chain, combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach import Distribution, InputError, cards
from chicago_teach.cards import PACK, Category
from chicago_teach.cards.draws import Stock


def brute_force(hand, discard, seen=()):
    """Rank every possible draw."""
    kept = tuple(card.id for card in hand if card not in discard)
    stock = [card.id for card in PACK if card not in (*hand, *seen)]
    draws = (kept + draw for draw in combinations(stock, len(discard)))
    ids = np.fromiter(chain.from_iterable(draws), np.uint8).reshape(-1, 5)
    counts = np.bincount(cards.categories(cards.strengths(ids)))
    return {Category(kind): count for kind, count in enumerate(counts.tolist()) if count}


def test_the_published_figures():
    eights = cards.draw_odds("8♠ 8♦ 2♣ 5♥ K♦", discard="2c 5h Kd")
    assert list(eights.counts.values()) == [11_559, 2592, 1854, 165, 45]
    hearts = "2h 6h 9h Qh 4c"
    assert cards.draw_odds(hearts, "4c")[Category.FLUSH] == Fraction(9, 47)
    assert cards.draw_odds(hearts, "4c", seen="Kh 3h 7d")[Category.FLUSH] == Fraction(7, 44)


@pytest.mark.parametrize(
    ("hand", "seen"),
    [("As Ks Qs Js Ts", ""), ("Ah 2h 3h 4h 9c", "5h Kh Ac"), ("7s 7h 7d 7c 8c", "6c 9d")],
)
def test_all_32_draws_agree_with_brute_force(hand, seen):
    odds = cards.all_draw_odds(hand, seen)
    assert len(odds) == 32
    for discard, result in odds.items():
        assert result.counts == brute_force(cards.parse(hand), discard, cards.parse(seen))
        assert result.counts == cards.draw_odds(hand, discard, seen).counts


@given(st.permutations(PACK), st.integers(5, 18), st.booleans())
def test_draws_from_any_small_stock_agree_with_brute_force(shuffled, left, by_suit):
    if by_suit:
        shuffled = sorted(shuffled, key=lambda card: card.suit)
    hand, seen = shuffled[:5], shuffled[5 + left :]
    for discard, result in cards.all_draw_odds(hand, seen).items():
        assert result.counts == brute_force(hand, discard, seen)


def test_discards_are_looked_up_by_text_in_any_order():
    odds = cards.all_draw_odds("8s 8d 2c 5h Kd")
    assert odds["kd, 2♣"] is odds[cards.parse("2c Kd")]
    assert odds[""].counts == odds[()].counts == {Category.PAIR: 1}
    assert "As" not in odds


def test_real_draws_follow_the_odds_and_avoid_cards_that_are_gone():
    stock, thrown = Stock("2h 6h 9h Qs 4c", "Kh 3h"), cards.parse("Qs 4c")
    ids = stock.redraw(thrown, 50_000, np.random.default_rng(1))
    drawn = Distribution.of(map(Category, cards.categories(cards.strengths(ids)).tolist()))
    assert drawn.distance(cards.draw_odds(stock.hand, thrown, stock.seen)) < 0.008
    assert not np.isin(ids, [card.id for card in (*thrown, *stock.seen)]).any()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("As Ks Qs Js",), "needs 5 cards"),
        (("As Ks Qs Js Ts", "2c"), "cannot throw 2♣"),
        (("As Ks Qs Js Ts", "As As"), "twice"),
        (("As Ks Qs Js Ts", "", "Ks"), "K♠ is in the hand"),
        ((PACK[:5], PACK[:2], PACK[6:]), "draw 2 with only 1 card left"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        cards.draw_odds(*arguments)
