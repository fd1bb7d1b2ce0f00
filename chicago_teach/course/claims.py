"""Statements about the dice game, for a student to put to the test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from chicago_teach.course.items import Item
from chicago_teach.dice.sheets import Sheets
from chicago_teach.dice.simulation import Flags

if TYPE_CHECKING:
    from chicago_teach.progress.record.progress import Progress

ABOUT = Fraction(1, 200)
"""How far from a stated figure the chance may be: enough for rounding to a whole percentage."""


@dataclass(frozen=True)
class Measure:
    """An event that bears on a claim: its exact chance, and how to spot it in simulated games."""

    label: str
    chance: Fraction
    happened: Callable[[Sheets], Flags]
    """Takes sheets shaped (games, players), and says in which games the event happened."""


class Claim(Item):
    """A statement about the standard three-player game, for a student to put to the test.

    With `stated`, it puts a figure on one chance. Without, it says that the first is the largest.
    """

    noun, series = "claim", "Claim"

    def __init__(
        self,
        key: str,
        prompt: str,
        *,
        measures: Sequence[Measure],
        working: str = "",
        stated: Fraction | None = None,
        **common: Any,
    ) -> None:
        super().__init__(key, prompt, **common)
        self._offer({"true": "True", "false": "False"})
        self.measures, self.working, self.stated = measures, self._text(working, "working"), stated
        first, *others = (measure.chance for measure in measures)
        self.allowed: tuple[Fraction, Fraction] | None = None
        """The lowest and highest chances that make a stated figure true."""
        if stated is None:
            self.is_true = all(first > other for other in others)
        else:
            low, high = max(stated - ABOUT, Fraction(0)), min(stated + ABOUT, Fraction(1))
            self.allowed, self.is_true = (low, high), low <= first <= high
        self.truth = str(self.is_true).lower()
        self.checked_memo = f"checked:{key}"
        """A student's record has this memo once they have simulated it and seen the exact value."""

    def is_done(self, record: "Progress") -> bool:
        return self.key in record.guesses and bool(record.memo(self.checked_memo))

    def texts(self) -> list[str]:
        return [*super().texts(), self.working]
