"""The entries in a hand's log. Each prints as a sentence, and holds only what is public."""

from dataclasses import dataclass

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card, Cards, Hand
from chicago_teach.play.players import as_object
from chicago_teach.stud.pots import Prize
from chicago_teach.stud.rules import FIRST_STREET, LAST_STREET, STREET_NAMES
from chicago_teach.stud.showing import name_showing

VERBS = {
    "bring-in": "brought in",
    "complete": "completed",
    "check": "checked",
    "bet": "bet",
    "call": "called",
    "raise": "raised",
    "fold": "folded",
}


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Anted(Event):
    stacks: tuple[int, ...]
    """Before the antes."""
    antes: tuple[int, ...]

    def __str__(self) -> str:
        if not any(self.antes):
            return "There is no ante."
        return f"The antes start the pot with {counted(sum(self.antes), 'chip')}."


@dataclass(frozen=True)
class Dealt(Event):
    street: int
    showing: tuple[Cards, ...]
    """All that each seat now has face up."""
    common: Card | None = None

    def __str__(self) -> str:
        if self.common:
            return f"Seventh street: too few cards are left, so everyone shares {self.common}."
        cards = {FIRST_STREET: "two cards down and one up", LAST_STREET: "a last card, face down"}
        return f"{STREET_NAMES[self.street]} street: {cards.get(self.street, 'one more card up')}."


@dataclass(frozen=True)
class Opened(Event):
    """`seat` speaks first, because of the cards that `owner` shows."""

    seat: int
    player: str
    owner: str
    showing: Cards

    def __str__(self) -> str:
        if len(self.showing) == 1:
            reason, duty = f"the lowest card, {self.showing}", "must bring it in"
        else:
            reason, duty = f"the best face-up cards, {name_showing(self.showing)}", "must go first"
        opening = f"{self.owner} showed {reason}"
        if self.owner == self.player:
            return f"{opening}, and {duty}."
        return f"{opening}, but had no chips left, so {as_object(self.player)} {duty}."


@dataclass(frozen=True)
class Acted(Event):
    seat: int
    player: str
    action: str
    chips: int
    total: int
    """The seat's whole bet on this street."""
    is_all_in: bool

    @property
    def verb(self) -> str:
        return VERBS[self.action]

    def __str__(self) -> str:
        amount = f" {self.chips:,}" if self.chips else ""
        if self.action in ("complete", "raise"):
            amount = f" to {self.total:,}"
        return f"{self.player} {self.verb}{amount}{', all-in' * self.is_all_in}."


@dataclass(frozen=True)
class Returned(Event):
    seat: int
    player: str
    chips: int

    def __str__(self) -> str:
        return f"{self.player} took back {self.chips:,} that nobody matched."


@dataclass(frozen=True)
class Shown(Event):
    seat: int
    player: str
    hole: Cards
    hand: Hand
    spade: Card | None

    def __str__(self) -> str:
        spade = f", with {self.spade} in the hole" if self.spade else ""
        return f"{self.player} showed {self.hand.phrase}{spade}."


@dataclass(frozen=True)
class Awarded(Event):
    prize: Prize
    players: tuple[str, ...]
    pot: str
    pot_chips: int
    cards: Cards
    """Those that won it. There are none when everyone else has folded."""
    reason: str

    def __str__(self) -> str:
        the = "" if self.pot[-1].isupper() else "the "
        pot = f"{the}{self.pot} of {self.pot_chips:,}"
        part = "whole" if self.prize.part == "whole" else f"{self.prize.part} half"
        takings = zip(self.players, self.prize.chips, strict=True)
        paid = listed(f"{chips:,} to {as_object(name)}" for name, chips in takings)
        return f"The {part} of {pot}: {paid}, {self.reason}."


@dataclass(frozen=True)
class Result(Event):
    players: tuple[str, ...]
    scores: tuple[int, ...]

    def __str__(self) -> str:
        scores = zip(self.players, self.scores, strict=True)
        gains = [f"{name} gained {score:,}." for name, score in scores if score > 0]
        return f"The hand is over. {' '.join(gains) or 'Nobody gained or lost.'}"
