"""How many hands there are of each kind, counted without dealing them."""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import whole_number
from chicago_teach.cards.category import CATEGORIES, Category
from chicago_teach.cards.tables import MOST_CARDS, RANK_KEYS, rank_bits, rank_counts, tables
from chicago_teach.probability import Distribution


def census(size: int = 5) -> Distribution[Category]:
    """Every possible hand of 5, 6 or 7 cards, by its category.

    >>> census(5).total_count, census(7).counts[Category.ROYAL_FLUSH]
    (2598960, 4324)
    """
    return _census(read_size(size))


def read_size(size: int) -> int:
    return whole_number(size, "The number of cards in a hand", 5, MOST_CARDS)


def by_category(counts: list[int]) -> Distribution[Category]:
    return Distribution._unchecked(zip(CATEGORIES, counts, strict=True))


@cache
def _census(size: int) -> Distribution[Category]:
    """Count as if suits did not matter, then move each flush to where it belongs."""
    built, hands = tables(), np.zeros(len(Category), dtype=np.int64)

    def add(strengths: NDArray[np.int16], ways: NDArray[np.int64]) -> None:
        np.add.at(hands, built.categories[strengths], ways)

    add(built.ignoring_suits(rank_counts(size) @ RANK_KEYS), _suit_choices(rank_counts(size), 4))
    for suited_cards in range(5, size + 1):
        suited = rank_counts(suited_cards)[rank_counts(suited_cards).max(axis=1) == 1]
        others = rank_counts(size - suited_cards)
        # Any of four suits can be the flush, and the other cards come from the other three.
        ways = np.tile(4 * _suit_choices(others, 3), (len(suited), 1))
        add(built.ignoring_suits((suited @ RANK_KEYS)[:, None] + others @ RANK_KEYS), -ways)
        add(built.by_suited_ranks[rank_bits(suited)], ways.sum(axis=1))
    return by_category(hands.tolist())


def _suit_choices(counts: NDArray[np.uint8], suits: int) -> NDArray[np.int64]:
    """For each row of rank counts, the ways to give its cards suits."""
    return np.asarray(np.array([comb(suits, count) for count in range(5)])[counts].prod(axis=1))
