"""Playing the tricks: follow suit if you can, and the highest card of the suit led wins."""

from collections.abc import Iterable
from dataclasses import dataclass

from chicago_teach.cards import Card, Cards
from chicago_teach.play import IllegalAction


def playable(hand: Cards, led: Card | None) -> Cards:
    """The cards that may be played.

    >>> from chicago_teach.cards import parse
    >>> playable(parse("As 9h 4h"), led=Card(13, "hearts"))
    9♥ 4♥
    """
    return Cards(card for card in hand if led and card.suit == led.suit) or hand


def beats(reply: Card, led: Card) -> bool:
    return reply.suit == led.suit and reply.rank > led.rank


def refusal(card: Card, hand: Cards, led: Card | None) -> str:
    """Why a card may not be played, or nothing if it may."""
    if card not in hand:
        return f"You cannot play {card}: your cards are {hand}."
    if led and card not in playable(hand, led):
        return f"You hold a {led.suit[:-1]}, so you must follow {led.suit}."
    return ""


def without(hand: Iterable[Card], *gone: Card) -> Cards:
    return Cards(card for card in hand if card not in gone)


def by_suit(hand: Iterable[Card]) -> Cards:
    """As people hold cards for tricks: suits together, and high to low."""
    return Cards(sorted(hand, key=lambda card: (card.suit, card.rank), reverse=True))


@dataclass(frozen=True)
class Trick:
    leader: int
    led: Card
    reply: Card

    @property
    def winner(self) -> int:
        return 1 - self.leader if beats(self.reply, self.led) else self.leader

    def card_of(self, seat: int) -> Card:
        return self.led if seat == self.leader else self.reply


@dataclass(frozen=True)
class Position:
    """Both hands, at any point in the tricks. `leader` leads, or has led, the present trick."""

    hands: tuple[Cards, ...]
    leader: int = 0
    led: Card | None = None
    tricks: tuple[Trick, ...] = ()

    @property
    def turn(self) -> int:
        return self.leader if self.led is None else 1 - self.leader

    @property
    def is_over(self) -> bool:
        return not self.hands[self.turn]

    @property
    def playable(self) -> Cards:
        return playable(self.hands[self.turn], self.led)

    def after(self, card: Card) -> "Position":
        if reason := refusal(card, self.hands[self.turn], self.led):
            raise IllegalAction(reason)
        hands = tuple(without(hand, card) for hand in self.hands)
        if self.led is None:
            return Position(hands, self.leader, card, self.tricks)
        trick = Trick(self.leader, self.led, card)
        return Position(hands, trick.winner, None, (*self.tricks, trick))


def voids(tricks: Iterable[Trick], seat: int) -> set[str]:
    """The suits that a seat has shown it lacks, by failing to follow."""
    return {t.led.suit for t in tricks if t.leader != seat and t.reply.suit != t.led.suit}
