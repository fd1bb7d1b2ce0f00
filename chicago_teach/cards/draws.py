"""Exact odds for throwing some cards away and drawing as many.

There are 2,598,960 draws over the 32 discards, but only 8,555 sets of ranks to draw. So we count
the ways to draw each set from the cards that are left, look up what it makes with the cards
kept, and then correct for flushes.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.cards.card import ACE, SUITS, Card
from chicago_teach.cards.category import CATEGORIES, Category
from chicago_teach.cards.counting import by_category
from chicago_teach.cards.pack import PACK, Cards, CardsLike, cards_named, parse, parse_hand
from chicago_teach.cards.ranking import LOWEST_STRAIGHT
from chicago_teach.cards.tables import RANK_KEYS, rank_counts, tables
from chicago_teach.probability import Distribution

HAND = 5
STRAIGHTS = [
    frozenset(LOWEST_STRAIGHT),
    *(frozenset(range(top - 4, top + 1)) for top in range(6, ACE + 1)),
]
_CHOOSE = np.array([[comb(left, wanted) for wanted in range(5)] for left in range(5)], dtype=float)
_KEYS = RANK_KEYS.tolist()


class DrawOdds(Mapping[Cards, Distribution[Category]]):
    """The odds for each discard. Look one up by its cards or their text, in any order."""

    def __init__(self, hand: Cards, odds: dict[Cards, Distribution[Category]]) -> None:
        self.hand = hand
        self._odds = odds

    def __getitem__(self, discard: CardsLike) -> Distribution[Category]:
        thrown = parse(discard)
        in_order = Cards(card for card in self.hand if card in thrown)
        if len(in_order) < len(thrown):
            raise KeyError(f"{thrown} cannot be thrown from {self.hand}")
        return self._odds[in_order]

    def __contains__(self, discard: object) -> bool:
        named = cards_named(discard)
        return named is not None and super().__contains__(named)

    def __iter__(self) -> Iterator[Cards]:
        return iter(self._odds)

    def __len__(self) -> int:
        return len(self._odds)

    def __repr__(self) -> str:
        return f"<Odds for {len(self)} discards from {self.hand}>"


def draw_odds(
    hand: CardsLike, discard: CardsLike = "", seen: CardsLike = ""
) -> Distribution[Category]:
    """What five cards become when `discard` is replaced. `seen` cards are known to be gone.

    >>> draw_odds("2h 6h 9h Qh 4c", discard="4c")[Category.FLUSH]
    Fraction(9, 47)
    >>> draw_odds("2h 6h 9h Qh 4c", discard="4c", seen="Kh 3h 7d")[Category.FLUSH]
    Fraction(7, 44)
    """
    stock, thrown = Stock(hand, seen), parse(discard)
    for card in thrown:
        if card not in stock.hand:
            raise InputError(f"You cannot throw {card}: it is not in the hand {stock.hand}.")
    stock.require(len(thrown))
    return stock.odds([tuple(card for card in stock.hand if card not in thrown)])[0]


def all_draw_odds(hand: CardsLike, seen: CardsLike = "") -> DrawOdds:
    """`draw_odds` for all 32 discards, from keeping everything to keeping nothing.

    >>> odds = all_draw_odds("8s 8d 2c 5h Kd")
    >>> len(odds), odds["Kd 2c 5h"].counts[Category.FOUR_OF_A_KIND]
    (32, 45)
    """
    stock = Stock(hand, seen)
    odds: dict[Cards, Distribution[Category]] = {}
    stock.require(HAND)
    for size in range(HAND + 1):
        # Listed backwards, the sets of one size are the complements of those of the other.
        keeps = list(combinations(stock.hand, HAND - size))[::-1]
        discards = map(Cards, combinations(stock.hand, size))
        odds.update(zip(discards, stock.odds(keeps), strict=True))
    return DrawOdds(stock.hand, odds)


class Stock:
    """The cards that could still be drawn: all but the hand, discards included, and those seen."""

    def __init__(self, hand: CardsLike, seen: CardsLike) -> None:
        self.hand, self.seen = parse_hand(hand, HAND, HAND), parse(seen)
        self._gone: dict[str, set[int]] = {suit: set() for suit in SUITS}
        left = [4] * 13
        for card in (*self.hand, *self.seen):
            if card.rank in self._gone[card.suit]:
                raise InputError(f"{card} is in the hand, so it cannot also be among those seen.")
            self._gone[card.suit].add(card.rank)
            left[card.rank - 2] -= 1
        self._choices = _CHOOSE[left].ravel()

    @property
    def cards(self) -> Cards:
        return Cards(card for card in PACK if card.rank not in self._gone[card.suit])

    def require(self, count: int) -> None:
        if count > (left := len(PACK) - HAND - len(self.seen)):
            raise InputError(f"You cannot draw {count} with only {counted(left, 'card')} left.")

    def redraw(self, discard: Cards, times: int, rng: np.random.Generator) -> NDArray[np.int64]:
        """Really make the exchange many times. Each row is the new hand, as ids."""
        hands = np.tile([card.id for card in self.hand], (times, 1))
        shuffled = rng.permuted(np.tile([card.id for card in self.cards], (times, 1)), axis=1)
        hands[:, [card in discard for card in self.hand]] = shuffled[:, : len(discard)]
        return hands

    def odds(self, keeps: list[tuple[Card, ...]]) -> list[Distribution[Category]]:
        """For each of some keeps of one size, the hands that it can become."""
        keys, picks = _rank_sets(HAND - len(keeps[0]))
        # Floats hold these counts exactly, and are what bincount adds.
        ways = self._choices.take(picks).prod(axis=0)
        keys, ways = keys[ways > 0], ways[ways > 0]
        kept = np.array([sum(_KEYS[card.rank - 2] for card in keep) for keep in keeps])
        made = _categories_by_ranks().take(tables().places(kept[:, None] + keys))
        odds = []
        for keep, row in zip(keeps, made, strict=True):
            counts = np.bincount(row, ways, len(CATEGORIES)).astype(int).tolist()
            self._move_flushes(keep, counts)
            odds.append(by_category(counts))
        return odds

    def _move_flushes(self, keep: tuple[Card, ...], counts: list[int]) -> None:
        """So far a flush has counted as a high card, and a straight flush as a straight."""
        suits = {card.suit for card in keep}
        if len(suits) > 1:
            return
        ranks = {card.rank for card in keep}
        for suit in suits or SUITS:
            out_of_reach = self._gone[suit] - ranks
            flushes = comb(13 - len(self._gone[suit]), HAND - len(keep))
            runs = [run for run in STRAIGHTS if ranks <= run and run.isdisjoint(out_of_reach)]
            royal = STRAIGHTS[-1] in runs
            counts[Category.HIGH_CARD] -= flushes - len(runs)
            counts[Category.FLUSH] += flushes - len(runs)
            counts[Category.STRAIGHT] -= len(runs)
            counts[Category.STRAIGHT_FLUSH] += len(runs) - royal
            counts[Category.ROYAL_FLUSH] += royal


@cache
def _categories_by_ranks() -> NDArray[np.intp]:
    return tables().categories[tables().by_ranks].astype(np.intp)


@cache
def _rank_sets(size: int) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """Each set of ranks to draw: its key, and a column of `5 * rank + how many` for its ranks."""
    counts = rank_counts(size)
    ranks = np.argsort(counts == 0, axis=1, kind="stable")[:, :size]
    picks = 5 * ranks + np.take_along_axis(counts, ranks, axis=1)
    return counts @ RANK_KEYS, np.ascontiguousarray(picks.T)
