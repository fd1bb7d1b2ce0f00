"""Which of a player's cards are face up, and whom they make speak first."""

from collections import Counter
from collections.abc import Mapping, Sequence

from chicago_teach.cards import Card, Cards
from chicago_teach.cards.card import RANK_WORDS, plural
from chicago_teach.stud.rules import FIRST_STREET


def hole_of(hand: Sequence[Card]) -> Cards:
    return Cards((*hand[:2], *hand[6:]))


def up_of(hand: Sequence[Card]) -> Cards:
    return Cards(hand[2:6])


def value_showing(cards: Sequence[Card]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The sizes of the groups, then their ranks. Straights and flushes do not count."""
    groups = Counter(card.rank for card in cards)
    largest_first = sorted(((n, rank) for rank, n in groups.items()), reverse=True)
    sizes, ranks = zip(*largest_first, strict=True)
    return sizes, ranks


def name_showing(cards: Sequence[Card]) -> str:
    """
    >>> from chicago_teach.cards import parse
    >>> name_showing(parse("9s Kd 9h")), name_showing(parse("2s Qs"))
    ('a pair of nines', 'queen high')
    """
    sizes, ranks = value_showing(cards)
    if sizes[:2] == (2, 2):
        return f"{plural(ranks[0])} and {plural(ranks[1])}"
    if sizes[0] == 1:
        return f"{RANK_WORDS[ranks[0]]} high"
    return f"{('a pair of', 'three', 'four')[sizes[0] - 2]} {plural(ranks[0])}"


def opener(street: int, showing: Mapping[int, Cards]) -> int:
    """The lowest door card, or later the best hand showing, with ties to the earliest seat."""
    if street == FIRST_STREET:
        return min(showing, key=lambda seat: showing[seat][0])
    return max(showing, key=lambda seat: value_showing(showing[seat]))
