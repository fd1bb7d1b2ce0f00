"""Best play with both hands open, looked up for millions of positions a second.

Only the order of the cards within each suit matters. So line both hands up by suit and then by
rank, and note two things: which places hold the leader's cards, and where each suit begins. That
leaves 85,532 positions. Those with one card each are solved first, then two from those, and so on.

A hand here is a whole number, with one bit for each card. `solver.search` is the plain version.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from chicago_teach.cards import PACK, Card
from chicago_teach.tricks.rules import HAND

Bits = NDArray[np.int64]
Verdicts = NDArray[np.uint8]

TAKES_LAST, SWEEPS, IS_SWEPT = 1, 2, 4
"""A verdict adds up those of these that are true for one player."""

LANE = 13
PLACES = 2 * HAND
# The width is spelt out, because in a browser NumPy's own whole numbers have only 32 bits.
CARD_BITS = np.array([1 << (LANE * (card.id % 4) + card.id // 4) for card in PACK], dtype=np.int64)
_SUIT_BITS = np.array([(2**LANE - 1) << (LANE * suit) for suit in range(4)], dtype=np.int64)
_OTHER_SIDE = np.array(
    [(~v & TAKES_LAST) | (v & SWEEPS) << 1 | (v & IS_SWEPT) >> 1 for v in range(8)], dtype=np.uint8
)


def bits_of(cards: Iterable[Card]) -> Bits:
    return np.array([sum(int(CARD_BITS[card.id]) for card in cards)], dtype=np.int64)


def bits_of_ids(ids: NDArray[np.integer]) -> Bits:
    """A hand for each row of card ids."""
    return np.asarray(sum(CARD_BITS.take(ids[..., place]) for place in range(ids.shape[-1])))


def on_lead(mine: Bits, theirs: Bits, size: int) -> Verdicts:
    """The verdicts for a player who is to lead, with `size` cards in each hand."""
    return _verdicts(size).take(_key(mine, theirs, size))


def other_side(verdicts: Verdicts) -> Verdicts:
    return _OTHER_SIDE.take(verdicts)


def after_lead(mine: Bits, theirs: Bits, led: Bits, size: int) -> Verdicts:
    """The verdicts for a player who has led, once the other makes the best reply for each aim."""
    following = theirs & _SUIT_BITS.take(np.bitwise_count(led - 1) // LANE)
    replies = []
    for reply in _each_card(theirs, size):
        is_legal = (following == 0) | (following & reply != 0)
        verdicts = after_reply(theirs ^ reply, mine, led, reply, size - 1)
        replies.append(np.where(is_legal, verdicts, IS_SWEPT))
    return other_side(_best_of(replies))


def after_reply(mine: Bits, theirs: Bits, led: Bits, reply: Bits, size: int) -> Verdicts:
    """The verdicts for a player who has replied, leaving `size` cards in each hand."""
    wins = (reply > led) & (reply & _SUIT_BITS.take(np.bitwise_count(led - 1) // LANE) != 0)
    rest = on_lead(np.where(wins, mine, theirs), np.where(wins, theirs, mine), size)
    return np.where(wins, rest & (TAKES_LAST | SWEEPS), other_side(rest) & (TAKES_LAST | IS_SWEPT))


def _best_of(choices: list[Verdicts]) -> Verdicts:
    """An aim needs just one card that reaches it. To be swept, every card must fail."""
    some, every = np.bitwise_or.reduce(choices), np.bitwise_and.reduce(choices)
    return np.asarray(some & (TAKES_LAST | SWEEPS) | every & IS_SWEPT, dtype=np.uint8)


def _each_card(hands: Bits, size: int) -> Iterator[Bits]:
    for _ in range(size):
        lowest = hands & -hands
        hands = hands ^ lowest
        yield lowest


def _key(mine: Bits, theirs: Bits, size: int) -> NDArray[np.int32]:
    both = mine | theirs
    key = np.zeros(both.shape, dtype=np.int32)
    for suit in (1, 2, 3):
        key = key * (2 * size + 1) + np.bitwise_count(both & (1 << LANE * suit) - 1)
    key <<= 2 * size
    for card in _each_card(mine, size):
        key += np.int32(1) << np.bitwise_count(both & card - 1)
    return key


@cache
def _verdicts(size: int) -> Verdicts:
    if size == 0:  # Whoever would lead next has just taken the last trick.
        return np.array([TAKES_LAST | SWEEPS], dtype=np.uint8)
    mine, theirs = every_position(size)
    table = np.zeros((2 * size + 1) ** 3 << 2 * size, dtype=np.uint8)
    leads = [after_lead(mine ^ led, theirs, led, size) for led in _each_card(mine, size)]
    table[_key(mine, theirs, size)] = _best_of(leads)
    return table


def every_position(size: int) -> tuple[Bits, Bits]:
    """One pair of hands for each way that they can be lined up."""
    places = range(2 * size)
    suits = np.array(list(combinations_with_replacement(range(4), len(places))), dtype=np.int64)
    cards = 1 << (LANE * suits + np.array(places))
    is_mine = np.array([[place in own for place in places] for own in combinations(places, size)])
    return (cards @ is_mine.T).ravel(), (cards @ ~is_mine.T).ravel()
