"""The entries in a match's log. Each prints as a sentence, and holds only what is public."""

from dataclasses import dataclass, field

from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card, Category

ORDINALS = ("First", "Second", "Third", "Fourth")


@dataclass(frozen=True)
class Event:
    """Something that one seat did or won. `points` went onto that seat's score."""

    seat: int
    player: str
    points: int = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Dealt(Event):
    round: int
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return f"Round {self.round}: {self.player} dealt."


@dataclass(frozen=True)
class Exchanged(Event):
    count: int

    def __str__(self) -> str:
        if not self.count:
            return f"{self.player} kept all five cards."
        return f"{self.player} exchanged {counted(self.count, 'card')}."


@dataclass(frozen=True)
class Compared(Event):
    """`seat` had the better hand. In a tie neither did, and it is the dealer's."""

    number: int
    category: Category
    is_tie: bool = False

    def __str__(self) -> str:
        opening = f"{ORDINALS[self.number - 1]} comparison:"
        if self.is_tie:
            return f"{opening} the hands tied exactly, so nobody scored."
        gain = counted(self.points, "point") if self.points else "no points"
        return f"{opening} {self.player} won with {self.category.phrase}, for {gain}."


@dataclass(frozen=True)
class Hung(Event):
    score: int

    def __str__(self) -> str:
        return f"{self.player} reached {self.score}: hanging, with no more exchanges."


@dataclass(frozen=True)
class Declared(Event):
    is_call: bool

    def __str__(self) -> str:
        return f"{self.player} called Chicago!" if self.is_call else f"{self.player} passed."


@dataclass(frozen=True)
class Played(Event):
    card: Card
    led: Card | None

    def __str__(self) -> str:
        if self.led is None:
            return f"{self.player} led {self.card}."
        if self.card.suit == self.led.suit:
            return f"{self.player} followed with {self.card}."
        return f"{self.player} had no {self.led.suit}, and threw {self.card}."


@dataclass(frozen=True)
class TrickWon(Event):
    number: int
    is_last: bool
    is_part_of_call: bool = False

    def __str__(self) -> str:
        if self.is_part_of_call:
            return f"{self.player} took the last trick, which is part of the call."
        if self.is_last:
            return f"{self.player} took the last trick, for {counted(self.points, 'point')}."
        return f"{self.player} took trick {self.number}."


@dataclass(frozen=True)
class CallSettled(Event):
    is_kept: bool
    includes_last_trick: bool = False

    def __str__(self) -> str:
        points = counted(abs(self.points), "point")
        if self.is_kept:
            gain = f"{points} in all" if self.includes_last_trick else f"{points} more"
            return f"{self.player} took all five tricks as promised, for {gain}."
        return f"{self.player} called Chicago and failed, losing {points}."


@dataclass(frozen=True)
class Result(Event):
    scores: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.player} won the match, {max(self.scores)} to {min(self.scores)}."
