"""One card, several cards, and the pack."""

from dataclasses import dataclass

from chicago_teach.base.inputs import one_of, whole_number

ACE = 14
RANKS = range(2, ACE + 1)
SUITS = ("clubs", "diamonds", "hearts", "spades")
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_WORDS = dict(zip(RANKS, _WORDS.split(), strict=True))


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """Ranks run from 2 to 14, the ace. Cards sort by rank, then clubs, diamonds, hearts, spades.

    >>> card = Card(10, "hearts")
    >>> str(card), card.code, card.id, card.name
    ('10♥', 'Th', 34, 'ten of hearts')
    """

    rank: int
    suit: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "rank", whole_number(self.rank, "A card's rank", 2, ACE))
        one_of(self.suit, "A card's suit", SUITS)

    @property
    def id(self) -> int:
        """Its place in `PACK`: 0 for 2♣, 1 for 2♦, and so on up to 51 for A♠."""
        return 4 * (self.rank - 2) + SUITS.index(self.suit)

    @property
    def code(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit[0]

    @property
    def name(self) -> str:
        return f"{RANK_WORDS[self.rank]} of {self.suit}"

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank].replace("T", "10") + SUIT_SYMBOLS[self.suit]


def plural(rank: int) -> str:
    return RANK_WORDS[rank] + ("es" if rank == 6 else "s")
