"""Finding the counts in a table that has totals across the top or down the side."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from chicago_teach.classroom.rolls.cells import TOTALS
from chicago_teach.classroom.rolls.columns import Column, mostly
from chicago_teach.classroom.rolls.sums import holds_the_others
from chicago_teach.classroom.rolls.surprise import CLEAR, chance_of, kinds_of, surprise
from chicago_teach.classroom.rolls.table import Plan, Table
from chicago_teach.classroom.rolls.words import is_known, role_of, words_in


def under_heading(table: Table, headed: tuple[Column, ...]) -> list[Plan]:
    """Beneath 2 to 12 are counts, or on a score sheet the total thrown in each round."""
    counts, rolls = Plan("students", headed), Plan("totals", headed)
    labels = [row.label for row in (table.header, *table.rows) if row]
    could_be_rolls = mostly([value for column in headed for value in column.values], TOTALS)
    if not could_be_rolls or "count" in map(role_of, labels):
        return [counts]
    if len(headed) < 9:
        return [counts] if is_known(labels[0]) else [counts, rolls]
    odds = surprise(table, rolls, headed) - surprise(table, counts, headed)
    for score in table.columns[headed[-1].index + 1 :][:1]:
        scored = [(at, points) for at, points in enumerate(score.numbers) if points is not None]
        hits = [[c.total or 0 for c in headed if c.numbers[at] == c.total] for at, _ in scored]
        fits = sum(n in (len(h), sum(h)) for (_, n), h in zip(scored, hits, strict=True))
        if (fits * 2 > len(hits) and odds < CLEAR) or (
            "score" in words_in(score.header) and odds < 0
        ):
            return [rolls]
    return [counts, rolls] if odds < CLEAR / 2 else [counts]


def down_the_side(columns: list[Column]) -> list[Plan]:
    """A column of totals with its counts. If it is unclear which counts are meant, each choice."""
    if sum(column.role == "die" for column in columns) > 1:
        return []
    # 1, 2, 3 numbers the rows, unless it is a list of totals that leaves room for a 1.
    rising = [(c, beside) for c, beside in pairwise(columns) if c.counts_up and c.role != "count"]
    numbering = {c for c, beside in rising if beside.numbers[0] or max(c.values) not in (12, 13)}
    columns = [column for column in columns if column not in numbering]
    plain = [column for column in columns if column.role != "count"]
    keys = [column for column in plain if column.lists_totals]
    if 1 < len(keys) <= min(10, len(columns) / 2) and all(key.role == "total" for key in keys):
        tables = pairwise([*map(columns.index, keys), len(columns)])
        return [plan for start, end in tables for plan in down_the_side(columns[start:end])]
    if not keys and len(plain) < len(columns):
        keys = [c for c in plain if c.role == "total"] or [c for c in plain if not c.counts_up][-1:]
    if not keys:
        return []
    key = min(keys, key=lambda column: column.role != "total")
    others = [c for c in columns if c is not key and (c.index > key.index or not c.counts_up)]
    # A longer column is another table, such as the rolls that this one counts.
    counts = _without_derived(key, [c for c in others if len(c.filled) <= len(key.filled) + 2])
    said = [column for column in counts if column.role == "count"]
    numbers, ways = [c.numbers for c in counts], [round(36 * chance_of(t)) for t in key.numbers]
    groups = [said, counts]
    if "series" not in kinds_of(counts):
        groups[:0] = [[counts[at]] for at in holds_the_others(numbers)]
        if len(said) > 1 or (ways in numbers and len(counts) < 4):
            groups += [[column] for column in said or counts]
    return list(dict.fromkeys(Plan("counts", (key, *group)) for group in groups if group))


def _without_derived(key: Column, columns: list[Column]) -> list[Column]:
    """Leave out sums, percentages, running totals and expected counts, whatever their headers."""
    for column in (columns[-1], columns[0]) if len(columns) > 2 else ():
        parts = [other for other in columns if other is not column]
        is_sum = column.adds_up(parts) and all(map(_holds_counts, parts))
        if is_sum or column.role == "total" != parts[0].role:
            return _without_derived(key, parts)
    for column in sorted(columns, key=lambda column: (not column.is_marks, -column.index)):
        rest = [other for other in columns if other is not column]
        if rest and _is_derived(column, key, rest):
            columns = rest
    return columns


def _holds_counts(column: Column) -> bool:
    return sum(number is not None for number in column.numbers) * 2 >= len(column.filled)


def _is_derived(column: Column, key: Column, sources: list[Column]) -> bool:
    if not _holds_counts(column):
        return any(source.values for source in sources) and not column.is_uncalculated
    guesses: list[Iterable[float]] = []
    for source in sources[:3] if column.role != "count" or column.is_marks else ():
        counts = [number or 0 for number in source.numbers]
        if size := sum(counts):
            guesses += [[100 * count / size for count in counts], *[counts] * column.is_marks]
        if size >= 10:
            products = [(total or 0) * n for total, n in zip(key.numbers, counts, strict=True)]
            guesses += [accumulate(counts), products]
        if size >= 18 and len(sources) <= 2:
            guesses.append([size * chance_of(total) for total in key.numbers])
    stated: Sequence[int] = [number or 0 for number in column.numbers]
    return any(all(abs(a - b) <= 0.5 for a, b in zip(stated, g, strict=True)) for g in guesses)
