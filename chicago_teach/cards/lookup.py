"""Ranking millions of hands at once. `tables` explains how; `ranking` is the plain version."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chicago_teach.base.inputs import InputError
from chicago_teach.base.long_work import Report, batches, reporting
from chicago_teach.cards.pack import PACK
from chicago_teach.cards.tables import RANK_KEYS, Strengths, tables

HANDS_PER_BATCH = 2**14  # Small enough that every working array stays in the processor's cache.
STRONGEST = 7462

_IDS = np.arange(len(PACK), dtype=np.int64)
# Above its rank key, a card adds 1 to a four-bit counter for its suit. Starting each counter
# at 3 makes a fifth card of the suit set the counter's top bit.
_SUIT_SHIFT = 32
_CARD_KEYS = RANK_KEYS[_IDS // 4] + (1 << (_SUIT_SHIFT + 4 * (_IDS % 4)))
_HEAD_START, _FIVE_OF_A_SUIT = 0x3333 << _SUIT_SHIFT, 0x8888 << _SUIT_SHIFT
# A second number has one bit for each card, in a 16-bit lane for each suit. It shows up repeats.
_CARD_BITS = 1 << (_IDS // 4 + 16 * (_IDS % 4))


def strengths(ids: ArrayLike, *, progress: Report | None = None) -> Strengths:
    """The strength of each row of 5 to 7 card ids, as `evaluate(...).strength` would give.

    >>> strengths([[51, 47, 43, 39, 35], [0, 4, 8, 12, 21]])
    array([7462,    1], dtype=int16)
    """
    hands = _read_hands(ids)
    result = np.empty(len(hands), dtype=np.int16)
    with reporting(progress, "Ranking") as report:
        for batch in batches(len(hands), HANDS_PER_BATCH, report):
            result[batch] = _rank_batch(hands[batch], batch.start)
    return result


def categories(of_strengths: ArrayLike) -> NDArray[np.uint8]:
    """The number of each strength's `Category`.

    >>> categories([1, 7462])
    array([0, 9], dtype=uint8)
    """
    values = np.asarray(of_strengths)
    is_whole = values.dtype.kind in "iu"
    if values.size and not (is_whole and values.min() >= 1 and values.max() <= STRONGEST):
        raise InputError(f"Strengths are whole numbers from 1 to {STRONGEST:,}.")
    return np.asarray(tables().categories[values.astype(np.intp)])


@cache
def _card_table() -> NDArray[np.int64]:
    return np.stack([_CARD_KEYS, _CARD_BITS], axis=1)


def _rank_batch(hands: NDArray[Any], first_row: int) -> Strengths:
    by_card = np.ascontiguousarray(hands.T, dtype=np.int64)
    if by_card.view(np.uint64).max() >= len(PACK):  # Read this way, a negative id is huge.
        raise _complaint(hands, first_row)
    keys, bits = _card_table().take(by_card, axis=0, mode="clip").sum(axis=0).T
    # Adding a bit to itself carries, which leaves fewer bits than cards.
    if np.bitwise_count(bits).min() < len(by_card):
        raise _complaint(hands, first_row)
    built = tables()
    result = built.ignoring_suits(keys & (2**_SUIT_SHIFT - 1))
    flushes = np.flatnonzero((keys + _HEAD_START) & _FIVE_OF_A_SUIT != 0)
    suits = bits[flushes].view(np.uint16).reshape(-1, 4).T
    result[flushes] = built.by_suited_ranks.take(suits).max(axis=0)
    return result


def _read_hands(ids: ArrayLike) -> NDArray[Any]:
    advice = "Give a row of 5 to 7 card ids for each hand, such as [[0, 4, 8, 12, 21]]."
    try:
        hands = np.asarray(ids)
    except ValueError:
        raise InputError(f"The hands are not all the same size. {advice}") from None
    if hands.ndim != 2 or not 5 <= hands.shape[1] <= 7:
        raise InputError(f"For one hand, use evaluate. {advice} This has the shape {hands.shape}.")
    if hands.dtype.kind not in "iu" and hands.size:
        raise InputError(f"Card ids are whole numbers, but these are {hands.dtype}. {advice}")
    return hands


def _complaint(hands: NDArray[Any], first_row: int) -> InputError:
    for row, hand in enumerate(hands.tolist(), start=first_row):
        for card in hand:
            if not 0 <= card < len(PACK):
                return InputError(f"Row {row} has the id {card}. Card ids go from 0 to 51.")
            if hand.count(card) > 1:
                return InputError(f"Row {row} has {PACK[card]} (id {card}) twice.")
    raise AssertionError("The fast checks found a fault that the plain ones did not.")
