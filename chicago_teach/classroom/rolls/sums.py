"""Checking a reading against the file's own sums, and spotting rows that may be summaries."""

import re
from collections.abc import Iterator, Sequence

from chicago_teach.classroom.rolls.cells import FACES, TOTALS, count_in, numbers_in
from chicago_teach.classroom.rolls.columns import Column, named
from chicago_teach.classroom.rolls.header import Line
from chicago_teach.classroom.rolls.table import A_SUM, Plan, Table
from chicago_teach.classroom.rolls.words import is_about_rolls, summary_in


def sum_columns(table: Table, plan: Plan) -> dict[Column, Sequence[Column]]:
    """The columns that add up those being read, each with the columns that it adds."""
    used = set(plan.columns)
    spare = {c.index: c for c in table.columns if c not in used and c.is_numeric and c.values}
    others = list(spare)[: 20 * (len(used) <= 200)]
    groups = plan.pairs if plan.layout == "dice" else [plan.counted]
    found: dict[Column, Sequence[Column]] = {}
    for parts in (parts for parts in groups if len(parts) > 1):
        beside = (max(part.index for part in parts) + 1, min(part.index for part in parts) - 1)
        for column in (spare[at] for at in (*sorted(beside), *others) if at in spare):
            roles = ("total", "count") if plan.layout == "students" else ("total",)
            is_named = column.role in roles and column.role != parts[0].role
            is_full = len(groups) == 1 and len(column.filled) >= len(parts[0].filled)
            is_sum = column.role != "label" and not column.counts_up and column.adds_up(parts)
            if is_sum or (is_named and (column.index == beside[0] or is_full)):
                found[spare.pop(column.index)] = parts
                break
    return found


def wrong_in_columns(table: Table, plan: Plan) -> Iterator[str]:
    for column, parts in sum_columns(table, plan).items():
        for at, (row, stated) in enumerate(zip(table.rows, column.numbers, strict=True)):
            values = [_amount(part.texts[at], plan) for part in parts]
            fair = {None, sum(values)}
            if plan.layout == "students":
                fair.add(sum(map(int.__mul__, values, plan.totals)))
            elif plan.layout == "totals":
                fair.add(sum(map(bool, values)))
            if stated not in fair:
                actual = f"{named(parts)} add up to {sum(values):,}"
                yield f"In row {row.number}, column {column} says {stated:,}, but {actual}."


def wrong_in_rows(table: Table, plan: Plan) -> Iterator[str]:
    start = 0
    for row in (row for row in table.lines if table.left_out.get(row.number) == A_SUM):
        end = sum(data.number < row.number for data in table.rows)
        stated = {c: n for c in plan.counted if (n := count_in(row.cell(c.index))) is not None}
        for column, number in stated.items():
            # A sum may be of one column or of all, and of the values or of how many there are.
            lists = [column.texts[: end or None], column.texts[start:end], column.texts]
            lists += [[cell for c in plan.counted for cell in c.texts]] if len(stated) == 1 else []
            fair = [sum(_amount(cell, plan) for cell in cells) for cells in lists]
            fair += [amount + (column.total or 0) for amount in fair]  # AutoSum adds the heading.
            if not plan.is_tally:
                fair += [sum(len(numbers_in(cell)) for cell in cells) for cells in lists]
            if number not in fair:
                actual = f"column {column} adds up to {fair[0]:,}"
                yield f"The sum in row {row.number} says {number:,}, but {actual}."
        start = end


def may_be_rolls(table: Table, plan: Plan) -> Iterator[int]:
    """Rows that only their label keeps out. A sum is not among them, since it can be checked."""
    allowed = {"dice": FACES, "totals": TOTALS, "students": range(10**6)}.get(plan.layout, ())
    for row in (row for row in table.lines if row.number in table.left_out and row.places):
        values = [count_in(cell) for column in plan.columns if (cell := row.cell(column.index))]
        is_whole = values and (plan.layout != "dice" or len(values) % 2 == 0)
        if is_whole and summary_in(row.label) != "sum" and all(v in allowed for v in values):
            yield row.number


def odd_rows(table: Table, plan: Plan) -> list[int]:
    """Rows that would be counted, but are unlike the others."""
    rows = [r for r in table.rows if any(column.index in r.places for column in plan.columns)]
    odd = [row for row in rows if row.number in table.kept]
    rows = [row for row in rows if row.number not in table.kept]
    if plan.layout == "students":
        tallies = [[count_in(row.cell(c.index)) or 0 for c in plan.columns] for row in rows]
        odd += [rows[at] for at in (*holds_the_others(tallies), *_subtotals(tallies))]
    ends = ((rows[-size:], rows[:-size]) for size in range(min(4, len(rows) - 2), 0, -1))
    odd += next((last for last, above in ends if _are_unlike(last, above, plan.columns[0])), [])
    return sorted({row.number for row in odd})


def _subtotals(tallies: Sequence[list[int]]) -> Iterator[int]:
    start, sums = 0, [0] * max(map(len, tallies), default=0)
    for at, tally in enumerate(tallies):
        if is_sum := tally == sums and any(sums) and at - start > 1:
            yield at
            start = at + 1
        sums = [0 if is_sum else a + b for a, b in zip(sums, tally, strict=True)]


def holds_the_others(tallies: Sequence[Sequence[int | None]]) -> list[int]:
    """The place of any tally that may include the rest, as the class's does one student's."""
    counts = [[count or 0 for count in tally] for tally in tallies]
    if sum(map(any, counts)) < 2:
        return []
    *others, largest = sorted(counts, key=sum)
    slips = sum(mine < max(theirs) for mine, *theirs in zip(largest, *others, strict=True))
    is_large = sum(largest) >= max(12, 1.5 * sum(others[-1]), 0.8 * sum(map(sum, others)))
    return [counts.index(largest)] if is_large and slips <= (len(others) > 1) else []


def _are_unlike(last: Sequence[Line], above: Sequence[Line], column: Column) -> bool:
    """Whether the last rows stand apart: by a gap, by their labels, or as the ends of a range."""
    labels, forms = [row.label for row in above], set(map(_form, {row.label for row in above}))
    *values, a, b, spread = (count_in(r.cell(column.index)) or 0 for r in (*above, *last))
    return not any(row.label in labels for row in last) and (
        last[0].number - above[0].number > len(above) == above[-1].number - above[0].number + 1
        or len(set(labels)) <= len(above) / 3
        or (len(above) > 4 and labels == sorted(labels) and last[0].label < labels[-1])
        or (len(last) == 3 and {a, b} == {min(values), max(values)} - {0} and abs(a - b) == spread)
        or all(is_about_rolls(row.label) or _form(row.label) not in forms for row in last)
    )


def _form(label: str) -> str:
    """Both "Ana Ek" and "Zoë" are "A", but "Top roll:" is "Aa"."""
    kinds = ("A" if word.istitle() else "a" for word in re.findall(r"[^\W\d_]+|[\d:]", label))
    return re.sub("(.)\\1+", "\\1", "".join(kinds))


def _amount(cell: str, plan: Plan) -> int:
    return count_in(cell) or 0 if plan.is_tally else sum(numbers_in(cell))
