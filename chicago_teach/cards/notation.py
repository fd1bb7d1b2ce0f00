"""Reading cards as people type them. Every character must be accounted for, or nothing is."""

import re
import unicodedata
from collections.abc import Iterator

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.cards.card import RANK_LETTERS, RANK_WORDS, SUITS, Card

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
_BY_RANK_AND_SUIT = {(rank, suit): Card(rank, suit) for rank in RANK_WORDS for suit in SUITS}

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


def cards_in(piece: object) -> Iterator[Card]:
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
