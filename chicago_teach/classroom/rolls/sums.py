"""Checking a reading against the file's own sums, and spotting rows that may be summaries."""

import re
from collections.abc import Iterator, Sequence
from statistics import median, multimode

from chicago_teach.classroom.rolls.cells import count_in, numbers_in
from chicago_teach.classroom.rolls.columns import Column, named
from chicago_teach.classroom.rolls.header import Line
from chicago_teach.classroom.rolls.table import A_SUM, Plan, Table
from chicago_teach.classroom.rolls.words import summary_in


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


def likely_summaries(table: Table, plan: Plan) -> Sequence[Line]:
    """Rows that are counted, but look as if they were worked out from the others."""
    rows = table.rows
    if plan.layout == "students":
        tallies = list(zip(*(column.numbers for column in plan.columns), strict=True))
        return [] if (at := holds_the_others(tallies)) is None else [rows[at]]
    for size in range(min(4, len(rows) - 3) if plan.layout != "counts" else 0, 0, -1):
        if all(row.label for row in rows[-size:]) and not any(r.label for r in rows[:-size]):
            return rows[-size:]
        are_unlike = _are_unlike(rows[-size:], rows[:-size])
        if rows[-1].label and all(_ends_in_summaries(c, size, are_unlike) for c in plan.columns):
            return rows[-size:]
    return []


def holds_the_others(tallies: Sequence[Sequence[int | None]]) -> int | None:
    """The place of a tally that may include the rest, as the class's does one student's."""
    counts = [[count or 0 for count in tally] for tally in tallies]
    if sum(map(any, counts)) < 2:
        return None
    *others, largest = sorted(counts, key=sum)
    slips = sum(mine < max(theirs) for mine, *theirs in zip(largest, *others, strict=True))
    is_large = sum(largest) >= max(12, 1.5 * sum(others[-1]), 0.8 * sum(map(sum, others)))
    return counts.index(largest) if is_large and slips <= (len(others) > 1) else None


def _ends_in_summaries(column: Column, size: int, are_unlike: bool) -> bool:
    above, last = sorted(filter(None, column.numbers[:-size])), column.numbers[-size:]
    if not above:
        return False
    ends = [above[0], above[-1], above[-1] - above[0]]
    middles = [median(above), round(sum(above) / len(above)), len(above), *multimode(above)]
    if are_unlike:
        return set(last) <= {*ends, *middles}
    return last in (ends, [ends[1], ends[0], ends[2]])


def _are_unlike(last: Sequence[Line], above: Sequence[Line]) -> bool:
    """Whether rows stand apart from those above: by a gap, or by the form of their labels."""
    names = {row.label for row in above}
    forms = set(map(_form, names))
    is_apart = (
        last[0].number - above[0].number > len(above) == above[-1].number - above[0].number + 1
    )
    is_roll_call = len(names) <= len(above) / 3
    return all(
        row.label not in names
        and (is_apart or is_roll_call or summary_in(row.label) or _form(row.label) not in forms)
        for row in last
    )


def _form(label: str) -> str:
    """Both "Ana Ek" and "Zoë" are "A", but "Top roll:" is "Aa"."""
    kinds = ("A" if word.istitle() else "a" for word in re.findall(r"[^\W\d_]+|[\d:]", label))
    return re.sub("(.)\\1+", "\\1", "".join(kinds))


def _amount(cell: str, plan: Plan) -> int:
    return count_in(cell) or 0 if plan.is_tally else sum(numbers_in(cell))
