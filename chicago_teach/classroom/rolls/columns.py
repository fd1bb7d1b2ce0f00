"""One column of a table, and what its values look like."""

from collections.abc import Container, Sequence
from itertools import pairwise

from chicago_teach.base.inputs import listed
from chicago_teach.classroom.rolls import cells
from chicago_teach.classroom.rolls.cells import FACES, TOTALS
from chicago_teach.classroom.rolls.words import ROLLED, means_absent, role_of, words_in


class Column:
    """It has a text for each row of data, and a `total` if it is under a heading of 2 to 12."""

    def __init__(self, index: int, header: str, texts: Sequence[str], total: int | None) -> None:
        self.index, self.letter, self.header, self.total = index, letter_of(index), header, total
        self.role = role_of(header)
        self.is_said = self.role in ("die", "total", "count")
        self.kind = "roll" if words_in(header) & ROLLED and not self.is_said else self.role
        self.is_marks = False
        self.texts = ["" if means_absent(text) else text for text in texts]
        self.filled = filled = list(filter(None, self.texts))
        self.numbers = list(map(cells.count_in, texts))
        self.values = values = [number for text in filled for number in cells.numbers_in(text)]
        self.is_numeric = sum(map(cells.is_value, filled)) * 2 >= len(filled) > 0
        self.is_uncalculated = bool(filled) and all(map(cells.is_formula, filled))
        self.is_distinct = len(set(values)) == len(values)
        self.holds_faces, self.holds_totals = mostly(values, FACES), mostly(values, TOTALS)
        pairs = [text for text in filled if cells.total_of_pair(text) and "=" not in text]
        self.holds_pairs = len(pairs) >= len(filled) * 0.8 > 0
        possible = sum(1 <= value <= 12 for value in values)
        self.holds_no_rolls = len(filled) >= max(3, possible * 5) and not self.holds_pairs
        self.counts_up, self.lists_totals = _counts_up(values), _lists_totals(values)
        repeats = sum(before == after for before, after in pairwise(values))
        self.numbers_groups = repeats >= (len(values) - 1) * 0.6 >= 3 and 1 in values[:6]

    def __str__(self) -> str:
        return f"{self.letter} {shown(self.header)}" if self.header else self.letter

    def adds_up(self, parts: Sequence["Column"]) -> bool:
        """Whether it is the sum of those columns in most rows."""
        stated = [(at, n) for at, n in enumerate(self.numbers[:500]) if n is not None]
        sums = [(n, sum(part.numbers[at] or 0 for part in parts)) for at, n in stated]
        agreements = [number == actual for number, actual in sums if number or actual]
        return len(parts) >= 2 and sum(agreements) * 2 > len(agreements)


def _counts_up(values: Sequence[int]) -> bool:
    """Whether they number the rows: 1, 2, 3, perhaps with gaps or starting again."""
    regular = [after == before + 1 or after == 1 < before for before, after in pairwise(values)]
    if len(values) >= 8 and sum(regular) >= len(regular) * 0.85 and 1 in values:
        return True
    steps = {after - before for before, after in pairwise(values)}
    return (steps == {1} and values[0] <= 1) or (len(values) > 13 and min(steps) > 0)


def _lists_totals(values: Sequence[int]) -> bool:
    """Whether they are the totals in order: with no repeats, or nearly all for each group."""
    totals = [value for value in values if value in TOTALS]
    if len(totals) < 5 or len(values) - len(totals) > max(2, len(totals) // 10):
        return False
    steps = [after - before for before, after in pairwise(totals)]
    is_for_groups = len(totals) > 11 and len(set(totals)) >= 8
    return min(steps) > 0 or max(steps) < 0 or (is_for_groups and steps.count(1) > len(steps) * 0.7)


def mostly(values: Sequence[int], allowed: Container[int]) -> bool:
    """Whether the values are allowed, but for a slip or two that will be named later."""
    slips = sum(value not in allowed for value in values)
    return bool(values) and slips <= max(len(values) // 10, len(values) >= 5)


def letter_of(index: int) -> str:
    return (letter_of(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def shown(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def named(columns: Sequence[Column]) -> str:
    """Columns as a sentence names them: a few in full, many by their ends."""
    if len(columns) <= 4:
        return listed(columns)
    if all(after.index == before.index + 1 for before, after in pairwise(columns)):
        return f"{columns[0]} to {columns[-1]}"
    return few([column.letter for column in columns], 12)


def few(names: Sequence[str], most: int) -> str:
    return listed([*names[:most], *[f"{len(names) - most:,} more"] * (len(names) > most)])
