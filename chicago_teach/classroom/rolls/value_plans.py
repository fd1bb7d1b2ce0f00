"""Telling dice from totals by their values, where the headers do not say."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from chicago_teach.classroom.rolls import tally_plans
from chicago_teach.classroom.rolls.cells import FACES, TOTALS
from chicago_teach.classroom.rolls.columns import Column, adds_up, centre_on_seven, mostly, named
from chicago_teach.classroom.rolls.counting import Plan

# Fewer rows than this can look like another layout by luck.
ENOUGH_ROWS = 5


def without_bystanders(columns: list[Column]) -> list[Column]:
    """Leave out roll numbers, group numbers, and columns that no dice could have made."""
    kept = [column for column in columns if column.filled and not column.is_uncalculated]
    kept = [c for c in kept if c.role == "total" or not c.holds_no_rolls] or kept or columns
    for column in kept[:3] + kept[3:][-1:]:
        rest = [other for other in kept if other is not column]
        is_group = column.comes_in_blocks and 1 in column.values
        if column.role == "total" or not rest or not (column.counts_up or is_group):
            continue
        is_short = len(column.values) < ENOUGH_ROWS
        makes_a_pair = len(rest) == 1 and column.holds_faces and rest[0].holds_faces
        makes_a_sum = len(rest) == 2 and any(adds_up(a, [column, b]) for a, b in (rest, rest[::-1]))
        if not (makes_a_pair or makes_a_sum or (is_short and column is not kept[0])):
            kept = rest
    return kept


def from_values(columns: list[Column]) -> list[Plan]:
    if len(columns) == 1:
        return _one_column(columns[0])
    if dice := _dice_beside_their_totals(columns):
        return dice
    *parts, last = columns
    if len(parts) > 1 and not last.holds_totals and (last.role == "total" or adds_up(last, parts)):
        return from_values(parts)
    said = [column for column in columns if column.role == "total"]
    rest = [column for column in columns if column.role != "total"]
    if said:
        plans = [Plan("totals", said)]
        if (
            len(said) == 1
            and len(rest) == 1
            and said[0].is_distinct
            and len(rest[0].filled) * 2 > len(said[0].filled)
        ):
            plans.append(Plan("counts", said + rest))
        if len(columns) == 2 and rest and all(column.holds_faces for column in columns):
            plans.append(Plan("dice", columns))
        if rolled := [c for c in rest if _look_rolled([c]) and not c.holds_faces]:
            plans += [
                Plan("totals", rolled),
                Plan("totals", sorted(said + rolled, key=lambda column: column.index)),
            ]
        return plans
    return _two_columns(*columns) if len(columns) == 2 else _many_columns(columns)


def _one_column(column: Column) -> list[Plan]:
    totals = Plan("totals", [column])
    if column.holds_pairs:
        is_clear = (
            len(column.filled) >= ENOUGH_ROWS or not column.holds_totals or 1 in column.values
        )
        if all(re.search(r"\+", cell) for cell in column.filled):
            return [Plan("dice", [column])]
        if any("+" in cell for cell in column.filled):
            return [totals]
        doubt = "" if is_clear else f"Each cell of column {column} could be one roll or two."
        return [Plan("dice", [column], doubt)] + ([] if is_clear else [totals])
    if column.role == "count":
        return [replace(totals, doubt=f"Column {column} has counts, but nothing says of what.")]
    if column.role != "total" and column.values and max(column.values) <= 6:
        return [replace(totals, doubt=f"Column {column} never passes 6, so it may be one die.")]
    if column.counts_up or tally_plans.lists_totals(column):
        return [replace(totals, doubt=f"Column {column} is in order, so it may not be rolls.")]
    return [totals]


def _dice_beside_their_totals(columns: list[Column]) -> list[Plan]:
    if len(columns) % 3:
        return []
    dice: list[Column] = []
    for a, b, c in zip(columns[::3], columns[1::3], columns[2::3], strict=True):
        for total, pair in ((c, [a, b]), (a, [b, c])):
            is_total = adds_up(total, pair) or total.role == "total"
            if is_total and all(die.holds_faces and die.role != "total" for die in pair):
                dice += pair
                break
        else:
            return []
    plans = [Plan("dice", dice)]
    if len(dice[0].values) < 3 and not any(column.role == "total" for column in columns):
        plans.append(Plan("totals", columns))
    first = columns[0]
    may_label = first.counts_up or len(set(first.values)) == 1
    if may_label and len(first.values) < ENOUGH_ROWS and columns[-1].role != "total":
        plans += [Plan("dice", columns[1:])] * (len(columns) == 3 and columns[2].holds_faces)
    return plans


def _two_columns(first: Column, second: Column) -> list[Plan]:
    both = [first, second]
    values = first.values + second.values
    is_short = min(len(first.values), len(second.values)) < ENOUGH_ROWS
    as_counts = [Plan("counts", both)] if first.is_distinct and first.holds_totals else []
    if first.holds_faces and second.holds_faces:
        plans = [Plan("dice", both), *as_counts]
        if is_short and 1 not in values:
            plans.append(Plan("totals", both))
        if (first.counts_up or first.values == [1]) and (
            len(first.values) > 2 or second.holds_totals
        ):
            doubt = f"Column {first} may number the rolls."
            plans = [Plan("dice", both, doubt), Plan("totals", [second])]
        return plans
    if not is_short and not as_counts and _look_rolled(both):
        return [Plan("totals", both)]
    doubt = f"It is not clear what columns {named(both)} hold."
    if as_counts and len(first.values) >= 8 and not second.holds_totals:
        return as_counts
    plans = as_counts or [Plan("counts", both)] * (first.holds_totals and not is_short)
    if sum(value in FACES for value in values) >= len(values) * 0.75:
        plans.insert(0, Plan("dice", both))
    plans.append(Plan("totals", both))
    plans += [Plan("totals", [column]) for column in both if column.holds_totals]
    return [replace(plan, doubt=doubt) for plan in plans]


def _many_columns(columns: list[Column]) -> list[Plan]:
    values = [value for column in columns for value in column.values]
    as_totals = Plan("totals", columns)
    if _look_rolled(columns) and max(values) > 6:
        return [as_totals]
    dice = [column for column in columns if column.holds_faces]
    totals = [column for column in columns if _look_rolled([column]) and not column.holds_faces]
    plans = ways_to_pair(dice) if len(dice) > 2 else [Plan("dice", dice)] * (len(dice) == 2)
    if 0 < len(totals) < len(columns):
        plans.append(Plan("totals", totals))
    if not plans or mostly(values, TOTALS):
        plans.append(as_totals)
    doubt = f"It is not clear what columns {named(columns)} hold."
    return [replace(plan, doubt=plan.doubt or doubt) for plan in plans]


def _look_rolled(columns: Sequence[Column]) -> bool:
    values = [value for column in columns for value in column.values]
    return (
        mostly(values, TOTALS)
        and all(
            len(column.values) < ENOUGH_ROWS
            or (
                centre_on_seven(column.values)
                and not column.comes_in_blocks
                and not _is_die(column)
            )
            for column in columns
        )
        and centre_on_seven(values)
    )


def _is_die(column: Column) -> bool:
    return len(column.values) >= 8 and max(column.values) <= 6


def ways_to_pair(dice: Sequence[Column]) -> list[Plan]:
    doubt = f"Columns {named(dice)} could each be a die, but a roll has two."
    if len(dice) == 3:
        return [Plan("dice", pair, doubt) for pair in combinations(dice, 2)]
    everything = [Plan("dice", dice, doubt)] if len(dice) % 2 == 0 else []
    return everything + [Plan("dice", pair, doubt) for pair in list(pairwise(dice))[:4]]
