"""How surprising some numbers would be if they were dice, totals, counts or something else.

Surprise is minus the log of a chance. A slip adds little, so that a 13 is named later and does not
tip a file into another layout.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import lgamma, log

from chicago_teach import dice
from chicago_teach.classroom.rolls.cells import FACES, TOTALS
from chicago_teach.classroom.rolls.columns import Column
from chicago_teach.classroom.rolls.sums import sum_columns
from chicago_teach.classroom.rolls.table import Plan, Table
from chicago_teach.classroom.rolls.words import series_in

CHANCES = {total: float(dice.totals()[total]) for total in TOTALS}
CLEAR = log(50)
"""A reading is followed without a question if it is fifty times as likely as any other."""
SLIP, AGAINST_HEADER, ANY_RANGE = 7, 12, 4
MOST_EVIDENCE = 24
"""A longer column weighs no more, since real dice never fit the ideal exactly."""


def surprise(table: Table, plan: Plan, columns: Sequence[Column]) -> float:
    """Every column is accounted for, whether the plan reads it or not."""
    first, counted = plan.columns[0], plan.counted
    role = {"dice": "die", "totals": "total"}.get(plan.layout, "count")
    explained = {*plan.columns, *sum_columns(table, plan)}
    costs = [as_bystander(column, columns) for column in columns if column not in explained]
    costs += [CLEAR / 2 for column in explained.difference(plan.columns) if not column.is_said]
    costs += [AGAINST_HEADER for column in counted if column.is_said and column.role != role]
    costs += [_oddness(columns)] * (len(counted) - max(Counter(kinds_of(counted)).values()))
    if plan.layout == "counts":
        costs += [_as_tally(column.numbers, first.numbers) for column in counted]
        # Totals that label counts have no repeats, so all that is left to chance is their order.
        order = lgamma(12) - lgamma(max(1, 12 - len(first.values)))
        costs.append(
            1 if first.lists_totals else max(order, as_totals(first) * (not first.holds_totals))
        )
    elif plan.layout == "students":
        tallies = zip(*(column.numbers for column in counted), strict=True)
        costs.append(_weighed([_as_tally(tally, plan.totals) for tally in tallies]))
    elif plan.layout == "dice":
        rows = [row for pair in plan.pairs for row in zip(*(d.texts for d in pair), strict=True)]
        costs += [*map(as_die, counted), _weighed([SLIP * (any(r) != all(r)) for r in rows])]
    else:
        # A sum of just two columns suggests that they are dice.
        costs += [*map(as_totals, counted), CLEAR * (len(counted) == 2 < len(explained))]
    return sum(costs)


def kinds_of(columns: Sequence[Column]) -> list[str]:
    """Columns that belong together have headers of a kind, as "Roll 1" and "Roll 2" do."""
    series = series_in([column.header for column in columns])
    is_series = len(series) * 2 > len(columns)
    return ["series" if is_series and at in series else c.kind for at, c in enumerate(columns)]


def chance_of(total: int | None) -> float:
    return CHANCES.get(total or 0, 0)


def as_die(column: Column) -> float:
    if column.holds_pairs:
        return _weighed([0 if "+" in text else log(36) for text in column.filled]) / 2
    # A zero may mark where a new game starts.
    return _of_cells(
        column, (log(6) if v in FACES else SLIP + 2 if v else 5 for v in column.values)
    )


def as_totals(column: Column) -> float:
    costs = (-log(0.8 * chance_of(v) + 0.2 / 11) if v in TOTALS else SLIP for v in column.values)
    return _of_cells(column, costs)


def as_bystander(column: Column, among: Sequence[Column]) -> float:
    is_stray = among[0].is_said and not column.header and len(column.filled) == 1
    if not column.filled or column.is_uncalculated or is_stray:
        return 0
    if column.holds_no_rolls or column.counts_up or column.numbers_groups:
        return CLEAR + 2 * AGAINST_HEADER * column.is_said
    anything = ANY_RANGE + _of_cells(column, _as_any(column.values), other_cell=3)
    least = min(2 if column.lists_totals else anything, as_die(column), as_totals(column))
    return _oddness(among) + least + AGAINST_HEADER * column.is_said


def _oddness(among: Sequence[Column]) -> float:
    """The surprise that this very column is unlike the others."""
    return 5.5 + 1.5 * log(len(among))


def _as_tally(tally: Sequence[int | None], totals: Sequence[int | None]) -> float:
    """By Poisson's law if the counts rise and fall as two dice's do, or else as any numbers."""
    counts = [count or 0 for count, total in zip(tally, totals, strict=True) if total]
    chances = [chance_of(total) or 0.001 for total in totals if total]
    if not sum(counts):
        return 0
    means = [chance * sum(counts) / sum(chances) for chance in chances]
    fits = [m - n * log(m) + lgamma(n + 1) for n, m in zip(counts, means, strict=True)]
    return min(1 + _weighed(fits), ANY_RANGE + CLEAR + _weighed(_as_any(counts)))


def _as_any(values: Sequence[int]) -> list[float]:
    return [log(max(values) - min(values) + 1)] * len(values) if values else []


def _of_cells(column: Column, costs: Iterable[float], other_cell: float = SLIP) -> float:
    return _weighed([*costs, *[other_cell] * (len(column.filled) - len(column.values))])


def _weighed(costs: Sequence[float]) -> float:
    return sum(costs) * MOST_EVIDENCE / max(len(costs), MOST_EVIDENCE)
