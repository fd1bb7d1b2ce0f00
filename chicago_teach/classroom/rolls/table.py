"""A sheet sorted into its header, its rows of data, and the rows that are something else."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from chicago_teach.base.files.rows import Sheet, require_few_cells
from chicago_teach.classroom.rolls.cells import TOTALS, count_in
from chicago_teach.classroom.rolls.columns import Column, shown
from chicago_teach.classroom.rolls.header import Line, find_header
from chicago_teach.classroom.rolls.results import Layout
from chicago_teach.classroom.rolls.words import LABEL, role_of, summary_in, words_in

A_SUM = "it is a sum row"
STROKES = re.compile(r"([|/\\Il1xX卌\s]+)([.,]0+)?")


@dataclass(frozen=True)
class Table:
    """`rows` are the data among the sheet's `lines`. `left_out` gives reasons by row number."""

    sheet: str
    lines: list[Line]
    header: Line | None
    rows: list[Line]
    columns: list[Column]
    left_out: dict[int, str]
    skipped: tuple[int, ...]
    kept: Collection[int]
    """Rows that are labelled as summaries, but would do as rolls."""


@dataclass(frozen=True)
class Plan:
    """One way to read a table: a layout, and its columns in order."""

    layout: Layout
    columns: tuple[Column, ...]

    @property
    def is_tally(self) -> bool:
        return self.layout in ("counts", "students")

    @property
    def counted(self) -> Sequence[Column]:
        """The columns that hold rolls or counts: not the totals beside a tally."""
        return self.columns[self.layout == "counts" :]

    @property
    def totals(self) -> Sequence[int]:
        """The total that each column of a student's row counts."""
        headed = [column.total for column in self.columns if column.total]
        return headed if len(headed) == len(self.columns) else TOTALS

    @property
    def pairs(self) -> list[Sequence[Column]]:
        return [self.columns[at : at + 2] for at in range(0, len(self.columns), 2)]


def find_table(
    sheet: Sheet, layout: Layout | None = None, skip: Sequence[int] = (), kept: Collection[int] = ()
) -> Table | None:
    """The table on a sheet, or None if the sheet has no numbers."""
    lines = list(map(Line, sheet.rows))
    rows = [row for row in lines if row.number not in skip]
    if not any(row.places for row in rows):
        return None
    width = max(len(row.cells) for row in lines)
    require_few_cells(width * len(rows))
    header, totals = find_header(rows, may_be_tally=layout not in ("dice", "totals"))
    top = header or next(row for row in rows if row.places)
    titles = {row.cells for row in rows[: rows.index(top)]}
    left_out = {row.number: "you asked to skip it" for row in lines if row.number in skip}
    for row in rows:
        if row.number < top.number:
            left_out[row.number] = f"{_opening(row)} is above the table"
        elif header and row is not header and _repeats(row, header, totals):
            left_out[row.number] = "the header appears again"
        elif row is not header and (row.cells in titles or _is_remark(row, width)):
            left_out[row.number] = f"{_opening(row)} is a heading or a remark"
    rows = [row for row in rows if row is not header and row.number not in left_out]
    # Above named rolls, a line such as "Class: 7" is no student.
    details = list(takewhile(lambda r: role_of(r.label) == "label" and len(r.places) == 1, rows))
    if not header and len(details) < len(rows) and rows[len(details)].label:
        left_out |= {row.number: f"{_opening(row)} is above the table" for row in details}
    if all(row.places and not row.words and row.cells[row.places[-1] + 1 :] for row in rows):
        for row in rows:  # The names come after the numbers.
            row.words, row.label = [row.cells[-1]], row.cells[-1]
    left_out |= {at: why for at, why in _labelled_summaries(rows).items() if at not in kept}
    has_counts = header is not None and "count" in map(role_of, header.cells)
    numbered = [row for row in rows if row.places and row.number not in left_out]
    if len(numbered) > 2 and _is_a_sum(numbered[-1], numbered[:-1], has_counts):
        left_out[numbered[-1].number] = A_SUM
    rows = [row for row in rows if row.number not in left_out]
    columns = [
        Column(at, header.cell(at) if header else "", [r.cell(at) for r in rows], totals.get(at))
        for at in range(width)
    ]
    columns = _with_marks_counted(columns)
    return Table(sheet.name, lines, header, rows, columns, left_out, tuple(skip), kept)


def _opening(row: Line) -> str:
    return shown(", ".join(filter(None, row.cells)))


def _repeats(row: Line, header: Line, totals: Collection[int]) -> bool:
    if len(totals) > 5 and all(row.cell(at) == header.cell(at) for at in totals):
        return True
    is_same = list(map(str.casefold, row.cells)) == list(map(str.casefold, header.cells))
    return is_same and bool(header.label or not header.places)


def _is_remark(row: Line, width: int) -> bool:
    """Words alone on a row. Anything that may be a mistyped roll stays, to be named later."""
    if row.places:
        return False
    text, words = row.words[0], words_in(row.words[0])
    if len(row.words) > 1 or not text[0].isalpha():
        return text.startswith("#") and " " in text
    if re.search(r"\d", text):
        return bool(words & (LABEL | {"page"})) or sum(map(str.isalpha, words)) >= 2
    return len(words) > 1 or text.endswith(":") or (width > 1 and len(row.cells) == 1)


def _labelled_summaries(rows: Sequence[Line]) -> dict[int, str]:
    found: dict[int, str] = {}
    labels = [row.label for row in rows if row.places and summary_in(row.label) != "statistic"]
    # In a tally laid sideways, the row of data may itself be labelled "Total" or "Count".
    has_plain_rows = any(summary_in(label) != "sum" for label in labels)
    first = role_of(labels[0]) if labels else ""
    for row in (row for row in rows if row.places):
        kinds = set(map(summary_in, row.words))
        is_last_count = row is rows[-1] and role_of(row.label) == "count" != first
        if "statistic" in kinds:
            found[row.number] = f"{shown(row.label)} is worked out, not rolled"
        elif has_plain_rows and ("sum" in kinds or is_last_count):
            found[row.number] = A_SUM
    return found


def _is_a_sum(last: Line, above: Sequence[Line], has_counts: bool) -> bool:
    """Whether a last row adds up the others, and has nothing in it that could be a roll."""
    if has_counts and not any(last.cells[: above[0].places[0] + 1]):
        return True
    sums = {at: sum(count_in(row.cell(at)) or 0 for row in above) for at in last.places}
    least = 13 if len(sums) > 1 else 20  # A lone 13 under a 6 and a 7 is as likely a slip.
    return all(count_in(last.cell(at)) == total >= least for at, total in sums.items())


def _with_marks_counted(columns: list[Column]) -> list[Column]:
    """Turn the strokes of a tally into numbers, even where they were typed as 111."""
    groups = [[column for column in columns if column.total]]
    if any(column.role == "count" or column.lists_totals for column in columns):
        groups += [[c] for c in columns if not c.total and c.role not in ("total", "label")]
    for column in (column for group in groups if _are_marks(group) for column in group):
        found = (STROKES.fullmatch(text.replace("卌", "11111")) for text in column.texts)
        counts = [str(len("".join(marks[1].split()))) if marks else "" for marks in found]
        columns[column.index] = Column(column.index, column.header, counts, column.total)
        columns[column.index].is_marks = True
    return columns


def _are_marks(columns: Sequence[Column]) -> bool:
    cells = [cell for column in columns for cell in column.filled if count_in(cell) != 0]
    if not all(map(STROKES.fullmatch, cells)) or set(cells) <= {"1", "1.0", "x", "X"}:
        return False
    is_said = words_in(columns[0].header) & {"tally", "marks"} or None in map(count_in, cells)
    return bool(is_said) or (len(cells) >= 4 and len(set(cells)) > 1)
