"""Exchanges for many hands at once, by the steady bot's rules."""

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.long_work import silent
from chicago_teach.cards import Category, categories, strengths
from chicago_teach.tricks.rules import HAND, Rules
from chicago_teach.tricks.steady import QUEEN

Ids = NDArray[np.uint8]
Flags = NDArray[np.bool_]


def steady_throws(hands: Ids) -> Flags:
    """The cards that `steady.cards_to_keep` does not keep."""
    kinds = categories(strengths(hands, progress=silent))[:, None]
    suited = in_four_flush(hands)
    goes_for_flush = (kinds == Category.HIGH_CARD) & suited.any(axis=1, keepdims=True)
    keeps = np.where(goes_for_flush, suited, is_paired(hands) | (hands >= 4 * (QUEEN - 2)))
    return np.asarray(~keeps & (kinds < Category.STRAIGHT))


def worst_cards(hands: Ids, count: int) -> Flags:
    """The cards to throw, when it is known how many were."""
    worth = hands + 64 * ~steady_throws(hands) + 64 * is_paired(hands)
    return np.asarray(worth.argsort(axis=1).argsort(axis=1) < count)


def redrawn(hands: Ids, throws: Flags, fresh: Ids) -> Ids:
    """Each place in a hand has its own fresh card, so that rival discards share their luck."""
    return np.where(throws, fresh, hands)


def poker_points(mine: Ids, theirs: Ids, rules: Rules) -> tuple[NDArray[np.int64], ...]:
    """What each side scores at a comparison."""
    ours, others = (strengths(hands, progress=silent) for hands in (mine, theirs))
    prize = np.take(rules.points, categories(np.maximum(ours, others)))
    return prize * (ours > others), prize * (others > ours)


def is_paired(hands: Ids) -> Flags:
    """For each card, whether its hand has another of its rank."""
    return _alike(hands // 4) > 1


def in_four_flush(hands: Ids) -> Flags:
    return np.asarray(_alike(hands % 4) == 4)


def _alike(values: Ids) -> NDArray[np.int64]:
    # Each value has a four-bit counter in one long number.
    shifts = 4 * values.astype(np.int64)
    counters = sum(1 << shifts[:, place] for place in range(HAND))
    return np.asarray(np.asarray(counters)[:, None] >> shifts & 15)
