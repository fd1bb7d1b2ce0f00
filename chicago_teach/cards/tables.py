"""The tables behind the fast evaluator, built on first use from the plain one.

Without a flush, a hand's strength depends only on how many cards it has of each rank. Those
thirteen counts, each from 0 to 4, are the digits of a base-5 number, so giving each card the key
5 ** rank makes the sum of a hand's keys spell out its ranks.

One table for every such number would need 5 ** 13 entries. So the number is kept in two parts,
for the seven low ranks and the six high ones. Few values of either part can arise from seven
cards; numbering those gives the row and the column of a small table.

With five cards of a suit, the other two cannot make a full house or four of a kind. So a flush's
strength depends only on the ranks held in that suit, and a second table has those 8,192 sets.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from chicago_teach.cards.ranking import every_five, strength_of_values

Strengths = NDArray[np.int16]

MOST_CARDS = 7
LOW_RANKS, HIGH_RANKS = 7, 6
HIGH_SHIFT = (5**LOW_RANKS).bit_length()
LOW_MASK = 2**HIGH_SHIFT - 1
RANK_KEYS = np.array(
    [5**rank for rank in range(LOW_RANKS)] + [5**rank << HIGH_SHIFT for rank in range(HIGH_RANKS)],
    dtype=np.int64,
)


@dataclass(frozen=True)
class Tables:
    row_starts: NDArray[np.int32]
    columns: NDArray[np.int16]
    by_ranks: Strengths
    by_suited_ranks: Strengths
    """Indexed by a bit for each rank held in one suit. 0 where there are fewer than five."""
    categories: NDArray[np.uint8]
    """Indexed by strength."""

    def places(self, keys: NDArray[np.int64]) -> NDArray[np.int32]:
        # The keys are in range, and "clip" spares NumPy from checking each one.
        rows = self.row_starts.take(keys & LOW_MASK, mode="clip")
        return np.asarray(rows + self.columns.take(keys >> HIGH_SHIFT, mode="clip"))

    def ignoring_suits(self, keys: NDArray[np.int64]) -> Strengths:
        return self.by_ranks.take(self.places(keys), mode="clip")


@cache
def rank_counts(size: int) -> NDArray[np.uint8]:
    """Every way to share `size` cards among the ranks, as a row of thirteen counts."""
    if size == 0:
        return np.zeros((1, 13), dtype=np.uint8)
    fewer, grown = rank_counts(size - 1), []
    for rank in range(13):
        # Adding only at or above the highest rank so far makes each row just once.
        rows = fewer[(fewer[:, rank] < 4) & ~fewer[:, rank + 1 :].any(axis=1)]
        rows[:, rank] += 1
        grown.append(rows)
    return np.concatenate(grown)


def rank_bits(counts: NDArray[np.uint8]) -> NDArray[np.int64]:
    return np.asarray(counts @ (1 << np.arange(13, dtype=np.int64)))


@cache
def tables() -> Tables:
    numbering = strength_of_values()
    low, high = _cards_in_part(LOW_RANKS), _cards_in_part(HIGH_RANKS)
    # Columns are sorted by their number of cards, so each row needs only the columns that fit.
    by_size = np.argsort(high, kind="stable")
    columns = np.empty(len(high), dtype=np.int16)
    columns[by_size] = np.arange(len(high))
    widths = np.searchsorted(high[by_size], MOST_CARDS - low, side="right")
    built = Tables(
        row_starts=(np.cumsum(widths) - widths).astype(np.int32),
        columns=columns,
        by_ranks=np.zeros(widths.sum(), dtype=np.int16),
        by_suited_ranks=np.zeros(2**13, dtype=np.int16),
        categories=np.array([0, *(category for category, _ in numbering)], dtype=np.uint8),
    )
    ranks = np.array([hand[0] for hand in every_five()]) - 2
    is_flush = np.array([hand[1] for hand in every_five()])
    strength = np.array([numbering[value] for value in every_five().values()])
    built.by_ranks[built.places(RANK_KEYS[ranks[~is_flush]].sum(axis=1))] = strength[~is_flush]
    built.by_suited_ranks[(1 << ranks[is_flush]).sum(axis=1)] = strength[is_flush]
    for size in range(6, MOST_CARDS + 1):
        _fill_from_smaller_hands(built, rank_counts(size))
    return built


def _cards_in_part(ranks: int) -> NDArray[np.int64]:
    """For each base-5 number with this many digits, the sum of its digits."""
    return np.asarray(np.indices((5,) * ranks).sum(axis=0).ravel(), dtype=np.int64)


def _fill_from_smaller_hands(built: Tables, counts: NDArray[np.uint8]) -> None:
    """A hand is as strong as the best hand that is left when one card is taken out."""
    keys, bits, are_distinct = counts @ RANK_KEYS, rank_bits(counts), counts.max(axis=1) == 1
    for rank in range(13):
        has_it = counts[:, rank] > 0
        without = built.ignoring_suits(keys[has_it] - RANK_KEYS[rank])
        np.maximum.at(built.by_ranks, built.places(keys[has_it]), without)
        suited = bits[has_it & are_distinct]
        np.maximum.at(built.by_suited_ranks, suited, built.by_suited_ranks[suited - (1 << rank)])
