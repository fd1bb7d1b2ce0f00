"""Counting the rolls in chosen columns. An impossible value stops it, and is named."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from chicago_teach.base.files.rows import Row
from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.rolls.cells import (
    FACES,
    THOUSANDS_OR_DECIMAL,
    TOTALS,
    count_in,
    is_formula,
    numbers_in,
    pair_in,
    whole,
)
from chicago_teach.classroom.rolls.columns import Column, shown
from chicago_teach.classroom.rolls.results import Layout
from chicago_teach.classroom.rolls.table import Table
from chicago_teach.classroom.rolls.words import means_absent

MAX_SLIPS_NAMED = 5
A_FACE = "a die shows a whole number from 1 to 6"
A_TOTAL = "the total of two dice is a whole number from 2 to 12"


@dataclass(frozen=True)
class Plan:
    """A layout, and its columns in order. A `doubt` is a reason to ask before following it."""

    layout: Layout
    columns: Sequence[Column]
    doubt: str = ""


@dataclass
class Count:
    """The rolls so far. `left_out` is by row number, and `gaps` are cells that held no roll."""

    totals: Counter[int] = field(default_factory=Counter)
    left_out: dict[int, str] = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)
    slips: list[str] = field(default_factory=list)

    def slip(self, row: Row, column: Column, rule: str) -> None:
        text = row.cell(column.index)
        if is_formula(text):
            rule = (
                "that formula was saved without its result: open the file in a spreadsheet "
                "program and save it again"
            )
        holds = f"holds {shown(text)}" if text else "is empty"
        self.slips.append(f"In row {row.number}, column {column} {holds}, but {rule}.")


def count_rolls(table: Table, plan: Plan) -> Count:
    _require_fitting_columns(table, plan)
    count = Count()
    for row in table.rows:
        if all(_is_blank(row, column) for column in plan.columns):
            count.left_out[row.number] = "there are no rolls there"
        elif plan.layout == "dice":
            _count_dice(count, row, plan.columns)
        elif plan.layout == "totals":
            _count_totals(count, row, plan.columns)
        elif plan.layout == "counts":
            _count_tally(count, row, plan.columns[0], plan.columns[1:])
        else:
            for column, total in zip(plan.columns, totals_of(table, plan), strict=True):
                _add(count, row, column, total)
    if count.slips:
        more = len(count.slips) - MAX_SLIPS_NAMED
        rest = [f"There are {more:,} more like these."] if more > 1 else count.slips[-1:] * more
        advice = "Correct the file, or choose the layout and columns yourself."
        raise InputError(" ".join([*count.slips[:MAX_SLIPS_NAMED], *rest, advice]))
    if not count.totals.total():
        raise InputError("There are no rolls in this table yet. Fill it in and save it again.")
    return count


def totals_of(table: Table, plan: Plan) -> list[int]:
    """The total that each column of a student's row counts."""
    if all(column.index in table.totals for column in plan.columns):
        return [table.totals[column.index] for column in plan.columns]
    return list(TOTALS)


def pairs_of(columns: Sequence[Column]) -> list[tuple[Column, Column]]:
    return list(zip(columns[::2], columns[1::2], strict=False))


def _require_fitting_columns(table: Table, plan: Plan) -> None:
    size = len(plan.columns)
    if plan.layout == "dice" and size % 2 and not (size == 1 and plan.columns[0].holds_pairs):
        raise InputError(f"A roll needs two columns, one for each die, and here there are {size}.")
    if plan.layout == "counts" and size < 2:
        raise InputError("Choose two columns: first the totals, and then their counts.")
    if plan.layout == "students" and size != len(totals_of(table, plan)):
        raise InputError(f"Choose 11 columns, one for each total from 2 to 12, not {size}.")


def _is_blank(row: Row, column: Column) -> bool:
    return not row.cell(column.index) or means_absent(row.cell(column.index))


def _note_gap(count: Count, row: Row, column: Column) -> None:
    count.gaps.append(f"{column.letter}{row.number}")


def _count_dice(count: Count, row: Row, columns: Sequence[Column]) -> None:
    if len(columns) == 1:
        if faces := pair_in(row.cell(columns[0].index)):
            count.totals[sum(faces)] += 1
        else:
            count.slip(row, columns[0], "a roll is two numbers from 1 to 6, such as 3+4")
    for pair in pairs_of(columns):
        if all(_is_blank(row, die) for die in pair):
            if any(row.cell(die.index) for die in pair):
                _note_gap(count, row, pair[0])
            continue
        values = [whole(row.cell(die.index)) or 0 for die in pair]
        for die, value in zip(pair, values, strict=True):
            if value not in FACES:
                count.slip(row, die, A_FACE)
        count.totals[sum(values)] += 1


def _count_totals(count: Count, row: Row, columns: Sequence[Column]) -> None:
    for column in columns:
        text = row.cell(column.index)
        totals = numbers_in(text)
        if totals and all(total in TOTALS for total in totals):
            count.totals.update(totals)
        elif means_absent(text):
            _note_gap(count, row, column)
        elif text:
            wrong = [total for total in totals if total not in TOTALS] if len(totals) > 1 else []
            count.slip(row, column, f"{A_TOTAL}, not {wrong[0]}" if wrong else A_TOTAL)


def _count_tally(count: Count, row: Row, key: Column, columns: Sequence[Column]) -> None:
    total = whole(row.cell(key.index))
    if total is not None and total in TOTALS:
        for column in columns:
            _add(count, row, column, total)
    elif all(_is_blank(row, column) or whole(row.cell(column.index)) == 0 for column in columns):
        count.left_out[row.number] = "there are no rolls there"
    else:
        count.slip(row, key, A_TOTAL)


def _add(count: Count, row: Row, column: Column, total: int) -> None:
    text = row.cell(column.index)
    times = count_in(text)
    if _is_blank(row, column):
        _note_gap(count, row, column)
    elif THOUSANDS_OR_DECIMAL.fullmatch(text):
        count.slip(row, column, "that mark could mean thousands or decimals: write digits only")
    elif times is None:
        count.slip(row, column, "a count is a whole number, 0 or more")
    elif times and total not in TOTALS:
        count.slip(row, column, f"two dice cannot total {total}")
    else:
        count.totals[total] += times
