"""What reading a file gives back: the rolls, or a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from chicago_teach.base.files.rows import Row
from chicago_teach.base.inputs import InputError
from chicago_teach.probability import Distribution

Layout = Literal["dice", "totals", "counts", "students"]

LAYOUTS: Mapping[Layout, str] = {
    "dice": "one column for each die",
    "totals": "a column of totals",
    "counts": "a table of totals and counts",
    "students": "a row of counts for each student",
}


@dataclass(frozen=True)
class Option:
    """One way to read a file. All but its `label` are arguments for `read_rolls`."""

    label: str
    layout: Layout
    columns: tuple[str, ...]
    sheet: str | None
    skip_rows: tuple[int, ...] = ()
    odd_rows: str = ""

    @property
    def arguments(self) -> str:
        """The arguments as they are typed."""
        sheet = "" if self.sheet is None else f", sheet={self.sheet!r}"
        skip = f", skip_rows={list(self.skip_rows)}" if self.skip_rows else ""
        odd = f", odd_rows={self.odd_rows!r}" if self.odd_rows else ""
        return f"layout={self.layout!r}, columns={list(self.columns)!r}{sheet}{skip}{odd}"


class AmbiguousRolls(InputError):
    """The file needs a decision. `question` says why, and `options` are the readings that work."""

    def __init__(self, question: str, options: Sequence[Option] = ()) -> None:
        super().__init__(question)
        self.question = question
        self.options = tuple(options)

    def __str__(self) -> str:
        lines = [self.question]
        for at, option in enumerate(self.options):
            how = f"what options[{at}] has" if len(option.columns) > 20 else option.arguments
            lines.append(f"- For {option.label}, pass {how}")
        return "\n".join(lines)


class ClassRolls(Distribution[int]):
    """The totals that a class rolled, with an account of how the file was read."""

    __slots__ = ("_notes", "_reading", "_rows")

    def __init__(
        self,
        counts: Mapping[int, int],
        reading: Option,
        notes: Sequence[str],
        rows: Sequence[tuple[Row, Sequence[int]]] = (),
    ) -> None:
        super().__init__(counts)
        self._reading, self._notes, self._rows = reading, tuple(notes), rows

    @property
    def rows(self) -> Sequence[tuple[Row, Sequence[int]]]:
        """Each row of the sheet, with the places of its cells that were counted."""
        return self._rows

    @property
    def layout(self) -> Layout:
        """Which of the `LAYOUTS` was read."""
        return self._reading.layout

    @property
    def columns(self) -> tuple[str, ...]:
        """The letters of the columns that were read."""
        return self._reading.columns

    @property
    def sheet(self) -> str | None:
        """The name of the sheet that was read, or None for a text file."""
        return self._reading.sheet

    @property
    def description(self) -> str:
        """One sentence that says what was read."""
        return f"Read {self._reading.label}."

    @property
    def notes(self) -> tuple[str, ...]:
        """Every row, column and sheet that was left out and why, and any sum that disagrees."""
        return self._notes


@dataclass(frozen=True)
class ColumnPreview:
    """Enough of a column to recognise it."""

    letter: str
    header: str
    values: tuple[str, ...]
    sheet: str | None
