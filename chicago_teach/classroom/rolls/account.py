"""Saying in plain words what was read, and what was left out."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from chicago_teach.base.inputs import listed
from chicago_teach.classroom.rolls.columns import Column, named, shown
from chicago_teach.classroom.rolls.counting import Count, Plan
from chicago_teach.classroom.rolls.results import LAYOUTS, Option
from chicago_teach.classroom.rolls.sums import sum_columns
from chicago_teach.classroom.rolls.table import Table

MAX_GAPS_NAMED = 12


def as_option(table: Table, plan: Plan, count: Count) -> Option:
    size = count.totals.total()
    where = f" on sheet {shown(table.sheet)}" if table.sheet else ""
    label = f"{size:,} roll{'s' * (size != 1)} from {_shape(table, plan)}{where}"
    letters = tuple(column.letter for column in plan.columns)
    return Option(f"{label}: {named(plan.columns)}", plan.layout, letters, table.sheet or None)


def notes_on(table: Table, plan: Plan, count: Count) -> Iterator[str]:
    """A sentence for every row and column that has something in it and was not counted."""
    rows: dict[str, list[int]] = {}
    for number, reason in sorted((table.left_out | count.left_out).items()):
        rows.setdefault(reason, []).append(number)
    for reason, numbers in rows.items():
        reason = "they are sum rows" if len(numbers) > 1 and "a sum row" in reason else reason
        yield f"Left out row{'s' * (len(numbers) > 1)} {_ranges(numbers)}: {reason}."
    used, sums = set(plan.columns), sum_columns(table, plan)
    for column in table.columns:
        if column not in used and (any(column.cells) or column.header):
            reason = f"it adds up {named(sums[column])}" if column in sums else _why_not(column)
            yield f"Left out column {column}: {reason}."
    if count.gaps:
        more = len(count.gaps) - MAX_GAPS_NAMED
        cells = count.gaps[:MAX_GAPS_NAMED] + [f"{more:,} more"] * (more > 0)
        yield f"Counted no rolls where there is no number: {listed(cells)}."


def _shape(table: Table, plan: Plan) -> str:
    size = len(plan.columns)
    if plan.layout == "dice" and size != 2:
        return "a column with both dice" if size == 1 else f"{size // 2} pairs of dice columns"
    if plan.layout == "totals" and size > 1:
        return f"{size:,} columns of totals"
    if plan.layout == "students" and len(table.rows) == 1:
        return "a row with a count for each total"
    return LAYOUTS[plan.layout]


def _why_not(column: Column) -> str:
    if not column.filled:
        return "it is empty"
    if column.is_uncalculated:
        return "its formulas were saved without their results"
    if not column.is_numeric:
        return "it holds words or times"
    if column.counts_up:
        return "it numbers the rows"
    if column.role == "derived":
        return "it is worked out, not rolled"
    if column.role == "label":
        return "it labels the rows"
    return "its numbers are not part of this layout"


def _ranges(numbers: Iterable[int]) -> str:
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else [str(number) for number in run]
    return listed(parts)
