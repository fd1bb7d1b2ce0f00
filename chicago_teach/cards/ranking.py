"""Ranking a poker hand the plain way. The fast tables are built from this."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, combinations_with_replacement

from chicago_teach.cards.card import ACE, RANK_WORDS, RANKS, Card, plural
from chicago_teach.cards.category import Category
from chicago_teach.cards.pack import Cards, CardsLike, parse_hand

Value = tuple[Category, tuple[int, ...]]
"""A category, then the ranks that break ties within it, most important first."""

LOWEST_STRAIGHT = (ACE, 5, 4, 3, 2)
BY_GROUP_SIZES = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
}


def value_of_five(ranks: Sequence[int], is_flush: bool) -> Value:
    """Better hands have greater values.

    >>> value_of_five([4, 13, 9, 4, 13], is_flush=False)
    (Category.TWO_PAIR, (13, 4, 9))
    """
    groups = sorted(((size, rank) for rank, size in Counter(ranks).items()), reverse=True)
    sizes, order = zip(*groups, strict=True)
    if sizes in BY_GROUP_SIZES:
        return BY_GROUP_SIZES[sizes], order
    if order != LOWEST_STRAIGHT and order[0] - order[4] != 4:
        return Category.FLUSH if is_flush else Category.HIGH_CARD, order
    top = 5 if order == LOWEST_STRAIGHT else order[0]
    if not is_flush:
        return Category.STRAIGHT, (top,)
    return Category.ROYAL_FLUSH if top == ACE else Category.STRAIGHT_FLUSH, (top,)


_remembered_value = cache(value_of_five)  # Sorted hands have only 7,462 values.


@cache
def every_five() -> dict[tuple[tuple[int, ...], bool], Value]:
    """Each different hand, as its ranks and whether it is a flush. There are 7,462."""
    mixed = (r for r in combinations_with_replacement(RANKS, 5) if r[0] != r[4])
    hands = [*((r, False) for r in mixed), *((r, True) for r in combinations(RANKS, 5))]
    return {hand: value_of_five(*hand) for hand in hands}


@cache
def strength_of_values() -> dict[Value, int]:
    """The values numbered from 1, the worst, upwards."""
    return {value: place for place, value in enumerate(sorted(every_five().values()), start=1)}


@dataclass(frozen=True, order=True, repr=False)
class Hand:
    """A ranked hand. The better one compares greater, and hands that tie are equal.

    >>> evaluate("As Ks Qs Js Ts") > evaluate("9c 9d 9h 9s Ac")
    True
    """

    category: Category
    tie_breakers: tuple[int, ...]
    best_five: Cards = field(compare=False)
    """The cards that count, most important first."""
    cards: Cards = field(compare=False)

    @property
    def strength(self) -> int:
        """From 1, for 7-5-4-3-2, up to 7,462, for a royal flush."""
        return strength_of_values()[self.category, self.tie_breakers]

    @property
    def name(self) -> str:
        first, second = self.tie_breakers[0], self.tie_breakers[:2][-1]
        match self.category:
            case Category.ROYAL_FLUSH:
                return str(self.category)
            case Category.HIGH_CARD:
                return f"High card, {RANK_WORDS[first]}"
            case Category.PAIR:
                return f"Pair of {plural(first)}"
            case Category.TWO_PAIR:
                return f"Two pair, {plural(first)} and {plural(second)}"
            case Category.FULL_HOUSE:
                return f"Full house, {plural(first)} over {plural(second)}"
            case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
                return f"{self.category}, {plural(first)}"
            case _:
                return f"{self.category}, {RANK_WORDS[first]} high"

    @property
    def phrase(self) -> str:
        """The name, as it reads inside a sentence."""
        return "a " * self.category.phrase.startswith("a ") + self.name.lower()

    def __iter__(self) -> Iterator[Card]:
        """So that whatever takes cards takes a ranked hand too."""
        return iter(self.cards)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}: {self.best_five}>"


def evaluate(cards: CardsLike) -> Hand:
    """Rank five to seven cards by the best five among them.

    >>> evaluate("Ah 2c 3d 4s 5h Kd Kc")
    <Straight, five high: 5♥ 4♠ 3♦ 2♣ A♥>
    """
    held = parse_hand(cards, 5, 7)
    five = max(combinations(sorted(held, reverse=True), 5), key=_value_of)
    category, order = _value_of(five)
    best: Sequence[Card]
    if len(order) == 1:  # A straight, where only the lowest has its ace at the wrong end.
        best = (*five[1:], five[0]) if five[0].rank != order[0] else five
    else:
        best = tuple(sorted(five, key=lambda card: order.index(card.rank)))
    return Hand(category, order, Cards(best), held)


def _value_of(five: Sequence[Card]) -> Value:
    is_flush = len({card.suit for card in five}) == 1
    return _remembered_value(tuple([card.rank for card in five]), is_flush)
