"""One column of a table, and what its values look like."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import sqrt
from statistics import fmean

from chicago_teach.base.inputs import listed
from chicago_teach.classroom.rolls.cells import (
    FACES,
    TOTALS,
    count_in,
    is_formula,
    is_value,
    numbers_in,
    pair_in,
)
from chicago_teach.classroom.rolls.words import Role, means_absent, role_of

SPREAD_OF_A_TOTAL = 2.42


@dataclass(frozen=True, eq=False)
class Column:
    """`cells` has one entry for each row of data."""

    index: int
    header: str
    cells: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.letter} {shown(self.header)}" if self.header else self.letter

    @cached_property
    def letter(self) -> str:
        letters, rest = "", self.index + 1
        while rest:
            rest, place = divmod(rest - 1, 26)
            letters = chr(ord("A") + place) + letters
        return letters

    @cached_property
    def role(self) -> Role:
        return role_of(self.header)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell and not means_absent(cell)]

    @cached_property
    def values(self) -> list[int]:
        """Every whole number in the column, including those that share a cell."""
        return [number for cell in self.filled for number in numbers_in(cell)]

    @cached_property
    def numbers(self) -> list[int | None]:
        """Each row's one whole number, if it has one."""
        return [count_in(cell) for cell in self.cells]

    @cached_property
    def is_numeric(self) -> bool:
        return bool(self.filled) and sum(map(is_value, self.filled)) * 2 >= len(self.filled)

    @cached_property
    def is_uncalculated(self) -> bool:
        return bool(self.filled) and all(map(is_formula, self.filled))

    @cached_property
    def holds_faces(self) -> bool:
        return mostly(self.values, FACES)

    @cached_property
    def holds_totals(self) -> bool:
        return mostly(self.values, TOTALS)

    @cached_property
    def holds_pairs(self) -> bool:
        pairs = sum(pair_in(cell) is not None for cell in self.filled)
        return pairs > 0 and pairs >= len(self.filled) * 0.8

    @cached_property
    def holds_no_rolls(self) -> bool:
        """Whether nearly every value is impossible, as in a column of ages or percentages."""
        possible = sum(1 <= value <= 12 for value in self.values)
        return len(self.filled) >= 3 and possible <= len(self.filled) / 5 and not self.holds_pairs

    @cached_property
    def counts_up(self) -> bool:
        """Whether it numbers the rows: 1, 2, 3, perhaps with gaps or starting again."""
        values = self.values
        if len(values) < 2:
            return False
        steps = [after - before for before, after in pairwise(values)]
        if values[0] in (0, 1) and set(steps) == {1}:
            return True
        restarts = sum(step < 0 and values[at + 1] == 1 for at, step in enumerate(steps))
        is_regular = steps.count(1) + restarts >= len(steps) * 0.85 and len(values) >= 8
        return (is_regular and 1 in values) or (min(steps) > 0 and values[-1] > 13 < len(values))

    @cached_property
    def comes_in_blocks(self) -> bool:
        """Whether values repeat from row to row, as group numbers do and rolls do not."""
        changes = sum(before != after for before, after in pairwise(self.values))
        return len(self.values) >= 6 and changes <= (len(self.values) - 1) * 0.4

    @cached_property
    def holds_counts(self) -> bool:
        return sum(number is not None for number in self.numbers) * 2 >= len(self.filled)

    @cached_property
    def is_distinct(self) -> bool:
        return len(set(self.values)) == len(self.values)


def mostly(values: Sequence[int], allowed: Container[int]) -> bool:
    """Whether the values are allowed, but for a slip or two that will be named later."""
    slips = sum(value not in allowed for value in values)
    return bool(values) and slips <= max(len(values) // 10, len(values) >= 5)


def centre_on_seven(values: Sequence[int]) -> bool:
    """Whether these could be totals of two real dice, with room for luck and a little bias."""
    possible = [value for value in values if value in TOTALS]
    if not possible:
        return False
    return abs(fmean(possible) - 7) <= 1 + 3 * SPREAD_OF_A_TOTAL / sqrt(len(possible))


def adds_up(total: Column, parts: Sequence[Column]) -> bool:
    """Whether a column is the sum of others in most rows."""
    rows = [
        (stated, sum(part.numbers[at] or 0 for part in parts))
        for at, stated in enumerate(total.numbers[:500])
        if stated is not None
    ]
    agreements = [stated == actual for stated, actual in rows if stated or actual]
    return len(parts) >= 2 and sum(agreements) * 2 > len(agreements)


def shown(text: str) -> str:
    """A cell's text as a message quotes it."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def named(columns: Sequence[Column]) -> str:
    """Columns as a sentence names them: a few in full, many by their ends."""
    if len(columns) <= 4:
        return listed(columns)
    if all(after.index == before.index + 1 for before, after in pairwise(columns)):
        return f"{columns[0]} to {columns[-1]}"
    return listed(column.letter for column in columns)
