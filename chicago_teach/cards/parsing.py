"""Reading cards as people type them. Every character must be accounted for, or nothing is."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from chicago_teach.base.inputs import InputError, as_list, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.cards.card import PACK, RANK_LETTERS, RANK_WORDS, SUITS, Card, Cards

CardsLike = str | Card | Iterable[str | Card]

_SHORT_RANKS = {"10": 10, **{letter.lower(): rank for rank, letter in RANK_LETTERS.items()}}
_WORD_RANKS = {"deuce": 2, **{word: rank for rank, word in RANK_WORDS.items()}}
_RANKS = _WORD_RANKS | _SHORT_RANKS
_SUIT_WORDS = {word: suit for suit in SUITS for word in (suit, suit[:-1])}
_SUIT_SYMBOLS = {
    symbol: suit
    for suit, symbols in zip(SUITS, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for symbol in symbols
}
_SUITS = _SUIT_WORDS | _SUIT_SYMBOLS | {suit[0]: suit for suit in SUITS}
_BY_RANK_AND_SUIT = {(card.rank, card.suit): card for card in PACK}

# Words need their "of", or "three hearts" would be 3♥ and "kings" would be K♠.
_CARD = re.compile(
    "|".join(
        f"({'|'.join(ranks)}){between}({'|'.join(suits)})"
        for ranks, between, suits in [
            (_RANKS, " of ", [*_SUIT_WORDS, *_SUIT_SYMBOLS]),
            (_SHORT_RANKS, " ?", _SUIT_SYMBOLS),
            (_SHORT_RANKS, "", "cdhs"),
        ]
    )
)
_GAP = re.compile(r"""(?:[ ,;()\[\]'"]|\band\b|\bthe\b|\.$)*""")
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b"))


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
        for card in _cards_in(piece):
            if card in found:
                raise InputError(f"The {card.name} ({card}) is there twice. A pack has only one.")
            found[card] = None
    return Cards(found)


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


def _cards_in(piece: object) -> Iterator[Card]:
    if isinstance(piece, Card):
        yield piece
        return
    if not isinstance(piece, str):
        raise InputError(f'{quoted(piece)} is not a card. Write a card as text, such as "As".')
    typed = " ".join(unicodedata.normalize("NFKC", piece).translate(_INVISIBLE).split())
    text, place = typed.lower(), 0
    while (place := _past_gap(text, place)) < len(text):
        match = _CARD.match(text, place)
        if match is None:
            raise InputError(
                f"{quoted(_word_at(typed if len(typed) == len(text) else text, place))} is not a "
                "card. Write a rank (2 to 10, J, Q, K or A) and then a suit (c, d, h or s), as in "
                '"As", "10h" or "ace of spades".'
            )
        rank, suit = filter(None, match.groups())
        yield _BY_RANK_AND_SUIT[_RANKS[rank], _SUITS[suit]]
        place = match.end()


def _past_gap(text: str, place: int) -> int:
    gap = _GAP.match(text, place)
    return gap.end() if gap else place


def _word_at(text: str, place: int) -> str:
    """The word or "this of that" phrase that holds the trouble, for the error to name."""
    phrases = re.finditer(r"[^ ,;]+(?: of [^ ,;]+)?", text, re.IGNORECASE)
    return next(phrase[0] for phrase in phrases if phrase.end() > place)
