"""Recognising tables of counts: totals down the side, totals across the top, or neither."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from chicago_teach.classroom.rolls.cells import TOTALS, whole
from chicago_teach.classroom.rolls.columns import Column, adds_up, mostly
from chicago_teach.classroom.rolls.counting import Plan
from chicago_teach.classroom.rolls.header import label_of, value_places
from chicago_teach.classroom.rolls.table import Table
from chicago_teach.classroom.rolls.words import is_known, role_of, words_in

WAYS = [6 - abs(total - 7) for total in TOTALS]


def under_heading(table: Table, columns: Sequence[Column]) -> list[Plan]:
    """Counts beneath a heading of totals."""
    counts = [column for column in columns if column.index in table.totals]
    if not counts or table.header is None:
        return []
    roles = [role_of(label_of(row)) for row in table.rows if value_places(row)]
    is_mixed = "count" in roles and len(set(roles)) > 1 and len(roles) <= 4
    doubt = "One row is labelled as the counts. If the others are not counts too, delete them."
    doubt = doubt if is_mixed else ""
    for column in counts:
        total = table.totals[column.index]
        if whole(column.header) != total and str(total) not in words_in(column.header):
            doubt = f"Column {column} stands where {total} belongs, and is read as that total."
    plans = [Plan("students", counts, doubt)]
    could_be_rolls = mostly([value for column in counts for value in column.values], TOTALS)
    if len(table.totals) < 9 and could_be_rolls and not is_known(label_of(table.header)):
        plans.append(Plan("totals", counts))
    return plans


def without_heading(table: Table, columns: Sequence[Column]) -> list[Plan]:
    """Eleven columns of counts that nothing labels as 2 to 12."""
    # A total that nobody rolled may have an empty column.
    after_names = max(
        (c.index + 1 for c in table.columns[:3] if c.filled and not c.is_numeric), default=0
    )
    block = table.columns[after_names:]
    if not table.header and len(block) in (11, 12) and not all(column.filled for column in block):
        columns = block if after_names or len(columns) > 6 else columns
    if len(columns) == 12 and (columns[-1].role == "total" or adds_up(columns[-1], columns[:-1])):
        columns = columns[:-1]
    elif len(columns) == 12 and (columns[0].counts_up or columns[0].holds_no_rolls):
        columns = columns[1:] if 0 not in columns[0].values else columns
    if len(columns) != 11:
        return []
    values = [value for column in columns for value in column.values]
    sums = [sum(column.values) for column in columns]
    is_peaked = sum(sums[3:8]) / 5 > 1.5 * sum(sums[:2] + sums[-2:]) / 4
    as_counts, as_totals = Plan("students", columns), Plan("totals", columns)
    if mostly(values, TOTALS):
        return [as_counts, as_totals] if is_peaked or len(values) < 33 else [as_totals]
    if is_peaked and (len(table.rows) > 1 or not table.header):
        return [as_counts]
    doubt = "Nothing says that these 11 columns are counts of the totals from 2 to 12."
    return [Plan("students", columns, doubt)]


def down_the_side(columns: Sequence[Column]) -> list[Plan]:
    """A column of totals, with their counts beside it."""
    said_counts = [column for column in columns if column.role == "count"]
    keys = [column for column in columns if column.role != "count" and lists_totals(column)]
    if (
        1 < len(keys) <= 10
        and all(key.role == "total" for key in keys)
        and len(columns) >= 2 * len(keys)
    ):
        starts = [columns.index(key) for key in keys]
        blocks = [columns[start:end] for start, end in pairwise([*starts, len(columns)])]
        doubt = "There are several tables side by side."
        return [replace(plan, doubt=doubt) for block in blocks for plan in down_the_side(block)]
    if not keys and said_counts:
        keys = [column for column in columns if column.role == "total"]
        keys = keys or [c for c in columns if c.role != "count" and not c.counts_up][-1:]
    if not keys:
        return []
    key = min(keys, key=lambda column: column.role != "total")
    others = [column for column in columns if column is not key and column.role != "label"]
    others = [c for c in others if c.index > key.index or not c.counts_up]
    # A longer column is another table, such as the rolls that this one counts.
    apart = [column for column in others if len(column.filled) > len(key.filled) + 2]
    counts = _without_derived(key, [column for column in others if column not in apart])
    if not counts:
        return []
    said = [column for column in counts if column.role == "count"]
    plans = [Plan("counts", [key, *counts])]
    if said and len(said) < len(counts):
        plans.insert(0, Plan("counts", [key, *said]))
    elif len(said) > 1 and not all(any(map(str.isdigit, c.header)) for c in said):
        plans += [Plan("counts", [key, column]) for column in said]
    may_number_rolls = len(counts) == 1 and counts[0].counts_up and not lists_totals(key)
    if may_number_rolls and (len(key.values) > 3 or not key.is_distinct):
        plans.append(Plan("totals", [key]))
    elif key.role != "total" and counts[0].role == "total" and counts[0].holds_totals:
        plans.append(Plan("totals", counts[:1]))
    elif not said and 1 < len(counts) < 4 and any(c.values == WAYS for c in counts):
        plans += [Plan("counts", [key, column]) for column in counts]
    elif not said and key.holds_faces and len(counts) == 1 and counts[0].holds_faces:
        plans.append(Plan("dice", [key, *counts]))
    elif not said and len(key.values) < 8 and all(column.holds_totals for column in counts):
        plans += [] if key.role == "total" else [Plan("totals", [key, *counts])]
    return plans + [Plan("totals", [column]) for column in apart if column.holds_totals]


def lists_totals(column: Column) -> bool:
    """Whether a column lists the totals in order, once or once for each group."""
    values = [value for value in column.values if value in TOTALS]
    if len(values) < 5 or len(column.values) - len(values) > max(2, len(values) // 10):
        return False
    steps = [after - before for before, after in pairwise(values)]
    if min(steps) > 0 or max(steps) < 0:
        return True
    return len(values) >= 11 and steps.count(1) >= len(steps) * 0.7


def _without_derived(key: Column, columns: list[Column]) -> list[Column]:
    """Leave out sums, percentages, running totals and expected counts, whatever their headers."""
    if len(columns) > 2:
        for column in (columns[-1], columns[0]):
            parts = [other for other in columns if other is not column]
            if (adds_up(column, parts) and all(part.holds_counts for part in parts)) or (
                column.role == "total" and parts[0].role != "total"
            ):
                return _without_derived(key, parts)
    kept = list(columns)
    for column in reversed(columns):
        rest = [other for other in kept if other is not column]
        if rest and column.role != "count" and _is_derived(column, key, rest):
            kept = rest
    return kept


def _is_derived(column: Column, key: Column, sources: list[Column]) -> bool:
    if not column.holds_counts:
        return any(source.values for source in sources) and not column.is_uncalculated
    values = [number or 0 for number in column.numbers]
    totals = [number or 0 for number in key.numbers]
    for source in sources[:3]:
        counts = [number or 0 for number in source.numbers]
        size = sum(counts)
        if not size:
            continue
        guesses: list[Sequence[float]] = [[100 * count / size for count in counts]]
        if size >= 10:
            guesses.append(list(accumulate(counts)))
            guesses.append([total * count for total, count in zip(totals, counts, strict=True)])
        if size >= 30 and len(sources) <= 2:
            guesses.append([size * max(0, 6 - abs(total - 7)) / 36 for total in totals])
        if any(all(abs(a - b) <= 0.5 for a, b in zip(values, g, strict=True)) for g in guesses):
            return True
    return False
