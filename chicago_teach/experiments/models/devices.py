"""What a model takes its luck from: a bag, a spinner, a die, a coin or a pack of cards."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from chicago_teach.base.inputs import InputError, one_of, quoted, whole_number
from chicago_teach.cards import PACK, Card
from chicago_teach.cards.card import RANK_WORDS, SUITS

MOST_PARTS, MOST_OF_ONE, MOST_SIDES = 8, 1000, 365
LONGEST_LABEL, LARGEST_LABEL = 16, 9999
Label = int | str
EnumT = TypeVar("EnumT", bound=StrEnum)


class Kind(StrEnum):
    BAG = "bag"
    SPINNER = "spinner"
    DIE = "die"
    COIN = "coin"
    SUITS = "suits"
    RANKS = "ranks"
    """These two are a pack, of which only the suits are read, or only the ranks."""


@dataclass(frozen=True)
class Device:
    """A bag or a spinner has `parts`, which are labels with their amounts. A die has `sides`."""

    kind: Kind
    parts: tuple[tuple[Label, int], ...] = ()
    sides: int = 0

    def __post_init__(self) -> None:
        kind = member(Kind, self.kind, "A device")
        parts = _read_parts(self.parts) if kind in (Kind.BAG, Kind.SPINNER) else ()
        sides = kind is Kind.DIE and whole_number(self.sides, "A die's sides", 2, MOST_SIDES)
        settle(self, kind=kind, parts=parts, sides=int(sides))

    @property
    def amounts(self) -> Mapping[Label, int]:
        """How many it has of each thing."""
        return dict(self.parts or _FIXED.get(self.kind) or _each(range(1, self.sides + 1), 1))

    @property
    def size(self) -> int:
        return sum(self.amounts.values())

    @property
    def is_pack(self) -> bool:
        return self.kind in (Kind.SUITS, Kind.RANKS)

    @property
    def can_run_out(self) -> bool:
        return self.is_pack or self.kind is Kind.BAG

    def cards_called(self, label: Label) -> list[Card]:
        return [card for card in PACK if label in (card.suit, RANK_WORDS[card.rank])]


def read_label(value: object) -> Label:
    """A short name, or a whole number. Text that spells a whole number is that number."""
    if isinstance(value, str):
        words = " ".join(value.split())
        if not re.fullmatch(r"[-−+]?[0-9]{1,12}", words):
            if not 0 < len(words) <= LONGEST_LABEL:
                raise InputError(f"A name needs from 1 to {LONGEST_LABEL} letters.")
            if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in words):
                raise InputError(f"The name {quoted(words)} has a character that cannot be shown.")
            return words
        value = int(words.replace("−", "-"))
    return whole_number(value, "A label that is not text", -LARGEST_LABEL, LARGEST_LABEL)


def member(kinds: type[EnumT], value: object, what: str) -> EnumT:
    return kinds(one_of(value, what, [each.value for each in kinds]))


def settle(frozen: object, **values: object) -> None:
    """Put checked values in a frozen dataclass, as it is made."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)


def _read_parts(parts: object) -> tuple[tuple[Label, int], ...]:
    if not isinstance(parts, list | tuple) or not 0 < len(parts) <= MOST_PARTS:
        raise InputError(f"A bag or a spinner holds from 1 to {MOST_PARTS} different things.")
    amounts: dict[Label, int] = {}
    for part in parts:
        if not isinstance(part, list | tuple) or len(part) != 2:
            raise InputError(f"Each part is a name and an amount, not {quoted(part)}.")
        if (label := read_label(part[0])) in amounts:
            raise InputError(f"There is already one called {quoted(label)}.")
        amounts[label] = whole_number(part[1], f"The amount of {quoted(label)}", 1, MOST_OF_ONE)
    return tuple(amounts.items())


def _each(labels: range | tuple[str, ...], amount: int) -> list[tuple[Label, int]]:
    return [(label, amount) for label in labels]


_FIXED = {
    Kind.COIN: _each(("heads", "tails"), 1),
    Kind.SUITS: _each(SUITS, 13),
    Kind.RANKS: _each(tuple(RANK_WORDS.values()), 4),
}
