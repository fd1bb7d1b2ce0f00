"""Checking a reading against the sums that the file itself gives."""

from collections.abc import Iterator, Sequence

from chicago_teach.classroom.rolls.cells import count_in, numbers_in
from chicago_teach.classroom.rolls.columns import Column, adds_up, named
from chicago_teach.classroom.rolls.counting import Plan, pairs_of, totals_of
from chicago_teach.classroom.rolls.table import Table


def sum_columns(table: Table, plan: Plan) -> dict[Column, Sequence[Column]]:
    """The columns that add up those being read, each with the columns that it adds."""
    used = set(plan.columns)
    spare = [c for c in table.columns if c not in used and c.is_numeric and c.values]
    groups: Sequence[Sequence[Column]] = [plan.columns[plan.layout == "counts" :]]
    if plan.layout == "dice":
        groups = pairs_of(plan.columns)
    found: dict[Column, Sequence[Column]] = {}
    for parts in groups:
        beside = (max(part.index for part in parts) + 1, min(part.index for part in parts) - 1)
        for column in sorted(spare, key=lambda column: column.index not in beside):
            is_named = column.role == "total" or (column.role, plan.layout) == ("count", "students")
            is_for_these = column.index == beside[0] or (
                len(groups) == 1 and len(column.filled) >= len(parts[0].filled)
            )
            is_sum = (is_named and is_for_these) or (
                column.role != "label" and not column.counts_up and adds_up(column, parts)
            )
            if len(parts) > 1 and column not in found and is_sum:
                found[column] = parts
                break
    return found


def disagreements(table: Table, plan: Plan) -> list[str]:
    """A sentence for each sum in the file that the reading does not bear out."""
    return [*in_sum_columns(table, plan), *_in_sum_rows(table, plan), *_in_last_row(table, plan)]


def in_sum_columns(table: Table, plan: Plan) -> Iterator[str]:
    for column, parts in sum_columns(table, plan).items():
        for at, (row, stated) in enumerate(zip(table.rows, column.numbers, strict=True)):
            values = [_amount(part.cells[at], plan) for part in parts]
            fair = {sum(values)}
            if plan.layout == "students":
                fair.add(sum(map(int.__mul__, values, totals_of(table, plan))))
            elif plan.layout == "totals":
                fair.add(sum(map(bool, values)))
            if stated is not None and stated not in fair:
                yield (
                    f"In row {row.number}, column {column} says {stated:,}, "
                    f"but {named(parts)} add up to {sum(values):,}."
                )


def _in_sum_rows(table: Table, plan: Plan) -> Iterator[str]:
    columns = plan.columns[plan.layout == "counts" :]
    start = 0
    for row in sorted(table.sum_rows, key=lambda row: row.number):
        end = sum(data.number < row.number for data in table.rows)
        spans = [slice(start, end), slice(end), slice(None)]
        start = end
        for column in columns:
            stated = count_in(row.cell(column.index))
            # A sum may be of one column or of all, and of the values or of how many there are.
            lists = [column.cells[span] for span in spans]
            if sum(count_in(row.cell(other.index)) is not None for other in columns) == 1:
                lists.append(tuple(cell for other in columns for cell in other.cells))
            fair = {sum(_amount(cell, plan) for cell in cells) for cells in lists}
            if plan.layout == "students":
                # AutoSum takes in a heading that is a number.
                fair |= {amount + table.totals.get(column.index, 0) for amount in fair}
            if plan.layout in ("dice", "totals"):
                fair |= {sum(len(numbers_in(cell)) for cell in cells) for cells in lists}
            if stated is not None and stated not in fair:
                actual = sum(_amount(cell, plan) for cell in column.cells[: end or None])
                yield (
                    f"The sum in row {row.number} says {stated:,}, "
                    f"but column {column} adds up to {actual:,}."
                )


def _in_last_row(table: Table, plan: Plan) -> Iterator[str]:
    """A sum row with no label and a slip in it would otherwise double every count."""
    if plan.layout != "students":
        return
    *above, last = [sum(c.numbers[at] or 0 for c in plan.columns) for at in range(len(table.rows))]
    if len(above) >= 2 and last > max(above) * 1.5 and abs(last - sum(above)) <= sum(above) / 5:
        yield (
            f"Row {table.rows[-1].number} is counted as a student's, but it holds about as many "
            "rolls as all the others together. If it is a sum row, delete it."
        )


def _amount(cell: str, plan: Plan) -> int:
    return sum(numbers_in(cell)) if plan.layout in ("dice", "totals") else count_in(cell) or 0
