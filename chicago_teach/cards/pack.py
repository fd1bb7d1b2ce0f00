"""Several cards, the whole pack, and getting some from whatever names them."""

from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

from chicago_teach.base.inputs import InputError, as_list, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.cards.card import RANKS, SUITS, Card
from chicago_teach.cards.notation import cards_in

T = TypeVar("T")
CardsLike = str | Card | Iterable[str | Card]


class Searchable(tuple[T, ...]):
    """A tuple whose `in`, `count` and `index` take any value, and know an item by its text too."""

    __slots__ = ()

    def _item_named(self, value: object) -> T | None:
        raise NotImplementedError

    def __contains__(self, value: object) -> bool:
        return super().__contains__(self._item_named(value))

    def count(self, value: object, /) -> int:
        return super().count(self._item_named(value))

    def index(self, value: object, /, *within: SupportsIndex) -> int:
        if value not in self:
            raise InputError(f"{quoted(value)} is not there. Ask first with `in`.")
        return super().index(self._item_named(value), *within)


class Cards(Searchable[Card]):
    """A tuple of cards that prints as people write it, and shows as drawn cards in a notebook.

    >>> Cards(PACK[:3])
    2♣ 2♦ 2♥
    >>> "Kh" in PACK, "chicago" in PACK
    (True, False)
    """

    __slots__ = ()

    def _item_named(self, value: object) -> Card | None:
        if isinstance(value, Card):
            return value
        named = cards_named(value) if isinstance(value, str) else None
        return named[0] if named and len(named) == 1 else None

    def __repr__(self) -> str:
        return " ".join(map(str, self)) or "no cards"


PACK = Cards(Card(rank, suit) for rank in RANKS for suit in SUITS)


def parse(cards: CardsLike) -> Cards:
    """Cards from text, or from a list. A repeated card is an error.

    >>> parse("As K♠ 10h td")
    A♠ K♠ 10♥ 10♦
    >>> parse("ace of spades, 2c3c")
    A♠ 2♣ 3♣
    """
    pieces = [cards] if isinstance(cards, str | Card) else as_list(cards, "Cards", '["As", "10h"]')
    found: dict[Card, None] = {}
    for piece in pieces:
        for card in cards_in(piece):
            if card in found:
                raise InputError(f"The {card.name} ({card}) is there twice. A pack has only one.")
            found[card] = None
    return Cards(found)


def cards_named(value: object) -> Cards | None:
    """For a look-up, where whatever names no cards is simply not found."""
    try:
        return parse(value)  # type: ignore[arg-type]
    except InputError:
        return None


def parse_hand(cards: CardsLike, fewest: int, most: int) -> Cards:
    hand = parse(cards)
    if not fewest <= len(hand) <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        shown = f": {hand}" if 0 < len(hand) < 12 else ""
        raise InputError(f"This needs {wanted} cards, but has {counted(len(hand), 'card')}{shown}.")
    return hand


def parse_hands(hands: Iterable[CardsLike], seats: int, most: int) -> list[Cards]:
    """Up to `most` cards for each seat. Seats that are left out have none."""
    given = as_list(hands, "The hands", '["As Ks", "3c 3d"]')
    if len(given) > seats:
        raise InputError(f"There are {len(given)} hands, but only {seats} players.")
    return [parse_hand(hand, 0, most) for hand in given] + [Cards()] * (seats - len(given))


def codes(cards: Iterable[Card]) -> str:
    """Plain text that `parse` reads back."""
    return " ".join(card.code for card in cards)
