"""Following one plan: counting its rolls, naming any slip, and saying what was left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.rolls import cells, sums
from chicago_teach.classroom.rolls.cells import FACES, TOTALS
from chicago_teach.classroom.rolls.columns import Column, few, named, shown
from chicago_teach.classroom.rolls.results import LAYOUTS, Option
from chicago_teach.classroom.rolls.table import A_SUM, Plan, Table

A_TOTAL = "the total of two dice is a whole number from 2 to 12"
MAX_SLIPS_NAMED = 3

Found = tuple[Column, dict[int, int] | str | None]
"""A cell's rolls, or the rule that it breaks, or None if it has no number."""


class Reading:
    """`places` are the cells counted in each row. `warnings` are sums that disagree."""

    def __init__(self, table: Table, plan: Plan) -> None:
        _require_fitting_columns(plan)
        self.table, self.plan, self.totals = table, plan, Counter[int]()
        self.places: dict[int, list[int]] = {}
        self._left_out, self._gaps, slips = dict(table.left_out), [], []
        for at, row in enumerate(table.rows):
            found = list(_rolls_in(plan, at)) if any(c.texts[at] for c in plan.columns) else []
            if not found:
                self._left_out[row.number] = "there are no rolls there"
            for column, rolls in found:
                if isinstance(rolls, str):
                    slips.append((row.number, column, row.cell(column.index), rolls))
                elif rolls is not None:
                    self.totals.update(rolls)
                    self.places.setdefault(row.number, []).append(column.index)
                elif row.cell(column.index) or plan.is_tally:
                    self._gaps.append(f"{column.letter}{row.number}")
        if slips:
            words = " ".join(_slip(*slip) for slip in slips[:MAX_SLIPS_NAMED])
            more = f" There are {len(slips):,} like these." if len(slips) > MAX_SLIPS_NAMED else ""
            raise InputError(f"{words}{more} Correct the file, or choose the columns yourself.")
        if not self.totals.total():
            raise InputError("There are no rolls in this table yet. Fill it in and save it again.")
        self.odd = sums.odd_rows(table, plan)
        self.warnings = [*sums.wrong_in_columns(table, plan), *sums.wrong_in_rows(table, plan)]

    def option(self) -> Option:
        sheet, skip, columns = self.table.sheet, self.table.skipped, self.plan.columns
        layout, size = self.plan.layout, len(columns)
        shape = LAYOUTS[layout]
        if layout == "dice" and size != 2:
            shape = "a column with both dice" if size == 1 else f"{size // 2} pairs of dice columns"
        elif layout == "totals" and size > 1:
            shape = f"{size:,} columns of totals"
        elif layout == "students" and len(self.table.rows) == 1:
            shape = "a row with a count for each total"
        where = f" on sheet {shown(sheet)}" if sheet else ""
        label = f"{counted(self.totals.total(), 'roll')} from {shape}{where}: {named(columns)}"
        label += f", with {rows_named(self.odd)}" if self.odd else ""
        label += f", without {rows_named(skip)}" if skip else ""
        letters, odd = tuple(c.letter for c in columns), "count" if self.odd else ""
        return Option(label, layout, letters, sheet or None, skip, odd)

    def notes(self) -> Iterator[str]:
        """A sentence for every row and column that has something in it and was not counted."""
        rows: dict[str, list[int]] = {}
        for number, reason in sorted(self._left_out.items()):
            rows.setdefault(reason, []).append(number)
        for reason, numbers in rows.items():
            why = "they are sum rows" if len(numbers) > 1 and reason == A_SUM else reason
            yield f"Left out {rows_named(numbers)}: {why}."
        used, added = set(self.plan.columns), sums.sum_columns(self.table, self.plan)
        for column in self.table.columns:
            if column not in used and (column.filled or column.header):
                why = f"it adds up {named(added[column])}" if column in added else _why_not(column)
                yield f"Left out column {column}: {why}."
        if marks := [column for column in self.plan.columns if column.is_marks]:
            yield f"Counted each stroke in {named(marks)} as one roll."
        if self._gaps:
            yield f"Counted no rolls where there is no number: {few(self._gaps, 12)}."


def rows_named(numbers: Sequence[int]) -> str:
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"row{'s' * (len(numbers) > 1)} {few(parts, 100)}"


def _require_fitting_columns(plan: Plan) -> None:
    size = len(plan.columns)
    if plan.layout == "dice" and size % 2 and not (size == 1 and plan.columns[0].holds_pairs):
        raise InputError(f"A roll needs two columns, one for each die, and here there are {size}.")
    if plan.layout == "counts" and size < 2:
        raise InputError("Choose two columns: first the totals, and then their counts.")
    if plan.layout == "students" and size != len(plan.totals):
        raise InputError(f"Choose 11 columns, one for each total from 2 to 12, not {size}.")
    values = [value for column in plan.columns for value in column.values]
    if plan.layout == "totals" and sum(value > 12 for value in values) > max(5, len(values) / 10):
        raise InputError(f"These totals go above 12, up to {max(values)}, which two dice cannot.")


def _rolls_in(plan: Plan, at: int) -> Iterator[Found]:
    first = plan.columns[0]
    if plan.layout == "totals":
        for column in plan.columns:
            totals = cells.numbers_in(column.texts[at])
            is_slip = column.texts[at] and not (totals and set(totals) <= set(TOTALS))
            yield column, A_TOTAL if is_slip else Counter(totals) or None
    elif plan.layout == "students":
        yield from map(_tallied, plan.columns, plan.totals, [at] * len(plan.columns))
    elif plan.layout == "counts":
        total = cells.whole(first.texts[at])
        if total and total in TOTALS:
            yield from (_tallied(column, total, at) for column in plan.counted)
        elif any(column.texts[at] and column.numbers[at] != 0 for column in plan.counted):
            yield first, A_TOTAL
    elif len(plan.columns) == 1:
        total = cells.total_of_pair(first.texts[at])
        yield first, {total: 1} if total else "a roll is two numbers from 1 to 6, such as 3+4"
    elif any(die.texts[at] and die.numbers[at] != 0 for die in plan.columns):
        for pair in plan.pairs:
            wrong = [die for die in pair if die.numbers[at] not in FACES]
            if not any(die.texts[at] for die in pair):
                yield pair[0], None
            elif wrong:
                yield from ((die, "a die shows a whole number from 1 to 6") for die in wrong)
            else:
                yield pair[0], {sum(die.numbers[at] or 0 for die in pair): 1}
                yield pair[1], {}


def _tallied(column: Column, total: int, at: int) -> Found:
    if cells.THOUSANDS_OR_DECIMAL.fullmatch(column.texts[at]):
        return column, "that mark could mean thousands or decimals: write digits only"
    if (times := column.numbers[at]) is None:
        return column, "a count is a whole number, 0 or more" if column.texts[at] else None
    return column, A_TOTAL if times and total not in TOTALS else {total: times}


def _slip(number: int, column: Column, text: str, rule: str) -> str:
    if cells.is_formula(text):
        rule = "that formula was saved without its result: save it again in a spreadsheet program"
    holds = f"holds {shown(text)}" if text else "is empty"
    return f"In row {number}, column {column} {holds}, but {rule}."


def _why_not(column: Column) -> str:
    reasons = {
        "it is empty": not column.filled,
        "its formulas were saved without their results": column.is_uncalculated,
        "it holds words or times": not column.is_numeric,
        "it holds tally marks": column.is_marks,
        "it numbers the rows": column.counts_up,
        "it is worked out, not rolled": column.role == "derived",
        "it labels the rows": column.role == "label",
    }
    return next(filter(reasons.get, reasons), "its numbers are not part of this layout")
