"""A class list, with all of its own cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from chicago_teach.base.files.reading import read_sheets
from chicago_teach.base.files.rows import Row
from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.classroom.name_columns import (
    HEADING_ROWS,
    Columns,
    NameHeadings,
    first_reading,
    name_in,
)
from chicago_teach.classroom.names import Names, Words, name_key
from chicago_teach.classroom.school_systems import System, system_of
from chicago_teach.progress.formats.work_codes import find_work

MOST_STUDENTS, LONGEST_ID = 2000, 40


@dataclass(frozen=True)
class Roster:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    names: Sequence[str]
    """For each row. One that is not a student's has none."""
    name_columns: Columns = (0,)
    in_order: bool = True
    system: System = field(default_factory=System)
    heading_row: int = 0
    top: Sequence[Row] = ()
    """The rows of its file that could be the headings. A list of names has no file."""

    @staticmethod
    def of(names: Sequence[str]) -> "Roster":
        return Roster(["Name"], [[name] for name in names], names)

    @cached_property
    def index(self) -> Names:
        return Names(self.names, self.in_order)

    @cached_property
    def labels(self) -> list[str]:
        """What a match calls each row: its name, and for namesakes a cell that tells them apart."""
        labels = list(self.names)
        for rows in (rows for rows in self._namesakes.values() if len(rows) > 1):
            column = self._telling_column(rows)
            for row in rows:
                tag = f"no. {row + 1}" if column is None else self._tag(row, column)
                labels[row] += f" ({tag})"
        return labels

    def find(self, label: str) -> int | None:
        """The row, even if the label is from an earlier copy of the roster, in another order."""
        if label and label in self.labels:
            return self.labels.index(label)
        rows = self._namesakes.get(name_key(label)) or [
            row
            for opening in re.finditer(r" \(", label)
            for row in self._namesakes.get(name_key(label[: opening.start()]), ())
            for column in range(len(self.headings))
            if label[opening.end() : -1] == self._tag(row, column)
        ]
        return rows[0] if len(set(rows)) == 1 else None

    @cached_property
    def _namesakes(self) -> dict[Words, list[int]]:
        rows = defaultdict(list)
        for row, name in enumerate(self.names):
            if name:
                rows[name_key(name)].append(row)
        return dict(rows)

    def _tag(self, row: int, column: int) -> str:
        return " ".join(f"{self.headings[column]} {self.rows[row][column]}".split())

    def _telling_column(self, rows: Sequence[int]) -> int | None:
        """An ID if there is one. A mark or a place in the list may be another's next time."""
        students = [cells for cells, name in zip(self.rows, self.names, strict=True) if name]

        def doubts(column: int) -> tuple[bool, ...]:
            cells = [each[column].strip() for each in students]
            return (
                any(re.fullmatch(r"-?[0-9]+[.,][0-9]+", cell) for cell in cells),
                len(set(cells)) < len(cells),
                cells == [str(place + 1) for place in range(len(cells))],
            )

        telling = [
            column
            for column in range(len(self.headings))
            if len({self._tag(row, column) for row in rows}) == len(rows)
        ]
        return min(telling, key=doubts, default=None)


@lru_cache(maxsize=4)
def read_roster(
    data: bytes, name_columns: tuple[int | str, ...] = (), heading_row: int | None = None
) -> Roster:
    """A column is a heading, or a place from 0. Row 0 means that there are no headings."""
    rows = _only_table(data)
    top, found = rows[:HEADING_ROWS], NameHeadings.find(rows)
    if not found and all(len(row.cells) == 2 and row.cells[1][0] == " " for row in rows):
        top = (rows := _undivided(rows))[:HEADING_ROWS]
    if heading_row is None:
        heading_row = found.heading.number if found else _likely_heading_row(top)
    heading = next((row for row in rows if row.number == heading_row), Row(0, ()))
    if heading.number != heading_row:
        raise InputError(f"The roster has no headings in row {quoted(heading_row)}.")
    rows = [row for row in rows if row.number > heading.number]
    if len(heading.cells) == 1:
        rows = _undivided(rows)
    width = max(len(row.cells) for row in (heading, *rows))
    headings, *cells = ([row.cell(n) for n in range(width)] for row in (heading, *rows))
    if not heading_row:
        headings = ["Name"] if width == 1 else [f"Column {n + 1}" for n in range(width)]
    system = system_of(headings, cells)
    students = [row for row, own in zip(rows, cells, strict=True) if system.is_student(own)]
    if name_columns:
        columns, in_order = tuple(_place_of(each, headings) for each in name_columns), True
    else:
        columns, in_order = first_reading(students, NameHeadings.find([heading]))
    if not (columns or found):
        raise InputError("The roster has no column of names. Is it the right file?")
    named = {row.number: name_in(row, columns) for row in students}
    if not any(names := [named.get(row.number, "") for row in rows]):
        raise InputError("The roster has a heading for names, but no names under it.")
    return Roster(headings, cells, names, columns, in_order, system, heading.number, top)


def _only_table(data: bytes) -> Sequence[Row]:
    sheets = [sheet for sheet in read_sheets(data, as_shown=True) if sheet.rows]
    if sum(len(sheet.rows) for sheet in sheets) > MOST_STUDENTS:
        raise InputError(f"A roster can have up to {MOST_STUDENTS:,} rows.")
    text = "\n".join(",".join(row.cells) for sheet in sheets for row in sheet.rows)
    if any(found.record or len(found.letters) > LONGEST_ID for found in find_work(text)):
        raise InputError(
            "That is students' work, and not a roster. In the dashboard, add it under Codes."
        )
    if not sheets:
        raise InputError("The roster is empty.")
    sheets = [sheet for sheet in sheets if NameHeadings.find(sheet.rows)] or sheets
    if len(sheets) > 1:
        names = listed(sheet.name for sheet in sheets)
        raise InputError(f"The roster could be on the sheets {names}. Keep only one.")
    return sheets[0].rows


def _undivided(rows: Sequence[Row]) -> list[Row]:
    """In a list of names, the comma in "Lee, Ana" divides nothing."""
    return [Row(row.number, (",".join(row.cells),)) for row in rows]


def _likely_heading_row(top: Sequence[Row]) -> int:
    """The first that spans the table, unless it has a number in it, as a student's row may."""
    filled = {row: sum(bool(cell.strip()) for cell in row.cells) for row in top}
    wide = [row for row in top if filled[row] > max(1, max(filled.values()) / 2)]
    if not wide:
        return 0
    has_number = any(cell.strip().isdigit() for cell in wide[0].cells[:3])
    return 0 if has_number else wide[0].number


def _place_of(column: int | str, headings: Sequence[str]) -> int:
    titles = [heading.strip().casefold() for heading in headings]
    if isinstance(column, str) and column.strip().casefold() in titles:
        return titles.index(column.strip().casefold())
    if isinstance(column, int) and 0 <= column < len(headings):
        return column
    raise InputError(
        f"The roster has no column {quoted(column)}. It has {listed(map(quoted, headings[:20]))}."
    )
