"""The ways to read a table, and the reasons to ask before following even the likeliest."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.rolls.cells import FACES, is_formula, whole
from chicago_teach.classroom.rolls.columns import Column, named
from chicago_teach.classroom.rolls.sums import sum_columns
from chicago_teach.classroom.rolls.surprise import (
    CLEAR,
    as_bystander,
    as_die,
    as_totals,
    kinds_of,
    surprise,
)
from chicago_teach.classroom.rolls.table import Plan, Table
from chicago_teach.classroom.rolls.tallies import down_the_side, under_heading
from chicago_teach.classroom.rolls.words import is_known, role_of, words_in

NAME_AND_ROLL = re.compile(r"(\S+)( \D+)? (1[0-2]|[2-9]) ?($|[(!])")
ONE_DIE = "This looks like a tally of one die, with faces 1 to 6, and not the totals of two."


def find_plans(
    table: Table, chosen: Sequence[Column] = (), layout: str | None = None
) -> list[Plan]:
    """The likeliest reading of the table or the chosen columns, and then any worth offering."""
    if headed := tuple(column for column in chosen or table.columns if column.total):
        return under_heading(table, headed)
    dice_rows = sum(role_of(row.label) == "die" for row in table.rows)
    is_headed = any(column.is_said for column in table.columns)
    if dice_rows >= max(2, len(table.rows) / 2) and len(table.columns) > 3 and not is_headed:
        raise InputError("Each die needs a column. Paste this with Paste Special > Transpose.")
    if not (columns := list(chosen or candidates(table))):
        raise InputError("No column here holds rolls. Choose the layout and columns yourself.")
    if _lists_faces(columns) and (columns[1].role == "count" or not columns[1].holds_totals):
        raise InputError(ONE_DIE)
    tallies = down_the_side(columns)
    if tallies and _is_plainly_a_tally(tallies[0]):
        return tallies
    dice = [] if tallies and not tallies[0].columns[0].holds_faces else _dice(columns)
    plans = [*dice, *tallies[:1], *_unlabelled_tallies(table, columns), *_totals(columns)]
    plans = [plan for plan in plans if plan.layout == layout] or plans
    costs = {plan: surprise(table, plan, columns) for plan in plans}
    best, *rest = sorted(costs, key=costs.__getitem__)
    is_close = any(costs[plan] < costs[best] + CLEAR for plan in rest)
    is_close = is_close or (not layout and any(doubts(table, best)))
    rivals = [plan for plan in rest if is_close and costs[plan] < costs[best] + 2 * CLEAR]
    return list(dict.fromkeys([best, *rivals, *tallies]))


def candidates(table: Table) -> list[Column]:
    """The columns that may hold rolls or counts."""
    numeric = [c for c in table.columns if c.is_numeric and c.role not in ("label", "derived")]
    kept = set(numeric)
    for column in table.columns:
        # In a short typed list, a slip can be all that its column holds.
        is_inside = numeric and numeric[0].index <= column.index <= numeric[-1].index
        texts = [
            text for text in column.filled[:2] if role_of(re.sub(r"\d", "", text)) == "unknown"
        ]
        has_digits = any(re.fullmatch(r".?\d.?.?|.*(?<!\S)\d\d?[.!]?", text) for text in texts)
        is_slip = not column.header and 0 < len(column.filled) < 3 and (is_inside or has_digits)
        if is_slip or (column.role in ("die", "total") and (column.values or not numeric)):
            kept.add(column)
    return [column for column in table.columns if column in kept]


def _is_plainly_a_tally(plan: Plan) -> bool:
    is_said = plan.columns[0].role == "total"
    return is_said or any(c.role == "count" or not c.holds_totals for c in plan.counted)


def _lists_faces(columns: Sequence[Column]) -> bool:
    if len(columns) != 2 or columns[0].values != list(FACES) or columns[0].filled[0] == "1.":
        return False
    return columns[0].kind != "roll" and columns[1].role not in ("total", "die")


def _dice(columns: list[Column]) -> Iterator[Plan]:
    yield from (Plan("dice", (column,)) for column in columns[:6] if column.holds_pairs)
    plain = [column for column in columns if not column.holds_pairs]
    faces = [c for c in plain if c.role == "die" or as_die(c) < as_totals(c) + 2 * CLEAR]
    could_be_dice = set(faces)
    groups = [faces, [c for c in faces if c.role == "die"], [c for c in faces if not c.counts_up]]
    spaced = [[c for at, c in enumerate(plain) if at % 3 != total] for total in (0, 2)]
    groups += [[c for c in group if c in could_be_dice] for group in spaced]
    for dice in [*combinations(faces[:6] if len(columns) < 50 else [], 2), *groups]:
        if dice and len(dice) % 2 == 0:
            yield Plan("dice", tuple(dice))


def _totals(columns: list[Column]) -> Iterator[Plan]:
    fits = {column: as_bystander(column, columns) - as_totals(column) for column in columns}
    likely = [column for column in columns if fits[column] > 0]
    unsure = min(columns, key=lambda column: abs(fits[column]))
    kinds = dict(zip(columns, kinds_of(columns), strict=True))
    groups = [columns, likely, likely[:-1], [c for c in columns if (fits[c] > 0) != (c is unsure)]]
    groups += [[c for c in columns if kinds[c] == kind] for kind in sorted(set(kinds.values()))]
    groups += [[column] for column in columns if len(columns) <= 4]
    return (Plan("totals", tuple(group)) for group in groups if group)


def _unlabelled_tallies(table: Table, columns: list[Column]) -> Iterator[Plan]:
    if len(columns) == 2 and columns[0].is_distinct and not columns[0].counts_up:
        yield Plan("counts", tuple(columns))
    # A total that nobody rolled may have an empty column.
    names = [c.index + 1 for c in table.columns[:3] if c.filled and not c.is_numeric]
    for block in (columns, [] if table.header else table.columns[max(names, default=0) :]):
        if len(block) in (11, 12):
            yield from (Plan("students", tuple(part)) for part in (block[:11], block[-11:]))


def doubts(table: Table, plan: Plan) -> Iterator[str]:
    first, last, columns = plan.columns[0], plan.columns[-1], candidates(table)
    explained = {*plan.columns, *sum_columns(table, plan)}
    spare = [c for c in columns if c not in explained and not (c.counts_up or c.numbers_groups)]
    yield from _about_other_rows(table, plan)
    yield from _about_other_columns(table, plan, columns, spare)
    if _lists_faces(columns) or [c.header for c in plan.columns] == list(map(str, FACES)):
        yield ONE_DIE
    if len(plan.columns) == 2 and len(last.values) < _rows_needed(plan, columns, spare):
        yield "This file could mean more than one thing, and is too short to tell."
    if plan.layout == "dice":
        dice = [*plan.columns, *(c for c in spare if c.kind == first.kind and c.holds_faces)]
        are_paired = first.role == "die" and len({die.header[-1:] for die in dice[::2]}) == 1
        if len(dice) > 2 and len(explained) == len(plan.columns) and not are_paired:
            yield f"Columns {named(dice)} could each be a die, but a roll has two."
        if len(columns) == 2 and first.counts_up and not first.is_said:
            yield f"Column {first} may number the rolls."
    elif plan.layout == "totals":
        if first.role == "count":
            yield f"Column {first} has counts, but nothing says of what."
        if first.role != "total" and all(max(c.values, default=7) <= 6 for c in plan.columns):
            yield f"Column {first} never passes 6, so it may be one die."
        if len(columns) == 1 and (first.counts_up or first.lists_totals):
            yield f"Column {first} is in order, so it may not be rolls."
        points = sum(value for column in spare for value in column.values)
        if len(spare) > 1 and (first.adds_up(spare) or first.values[-1:] == [points]):
            yield f"Column {first} adds up {named(spare)}, which are not two dice."
    elif plan.layout == "counts" and len(down_the_side(columns)) > 1:
        yield "There is more than one tally here, and one may already include another."
    elif plan.layout == "students":
        roles = {role_of(row.label) for row in table.rows if row.places}
        if "count" in roles and len(roles) > 1 and len(table.rows) <= 4:
            yield "One row is labelled as the counts. If the others are not counts, delete them."
        for column in (column for column in plan.columns if column.total):
            if str(column.total) not in {str(whole(column.header)), *words_in(column.header)}:
                yield f"Column {column} stands where {column.total} belongs, and is read as that."


def _about_other_rows(table: Table, plan: Plan) -> Iterator[str]:
    for row in (r for r in table.lines if table.header and r.number + 1 == table.header.number):
        if all(column.index in row.places for column in plan.columns) and not is_known(row.label):
            yield f"Row {row.number} may be a roll, but it is above the header and is left out."
    openings = Counter(row.label.partition(" ")[0] for row in table.lines)
    for row in (r for r in table.lines if table.rows and r.number > table.rows[0].number):
        found = NAME_AND_ROLL.match(row.label) if not row.places else None
        if found and openings[found[1]] == 1 and not is_known(found[1]):
            yield f"Row {row.number} may hold a roll, but it is not in a cell of its own."


def _about_other_columns(
    table: Table, plan: Plan, columns: list[Column], spare: list[Column]
) -> Iterator[str]:
    first, last = plan.columns[0], plan.columns[-1]
    for column in spare:
        is_sum = plan.layout == "dice" or all(t.upper().startswith("=SUM") for t in column.filled)
        if any(map(is_formula, column.filled)) and not is_sum:
            yield f"Column {column} has formulas that were saved without their results."
        if last.header and not column.header and column.index == last.index + 1 and column.filled:
            row = table.rows[column.texts.index(column.filled[0])]
            yield f"Row {row.number} has more values than the header has columns."
        is_said = column.role == "count" and len(column.filled) >= len(first.filled)
        is_likely = [first, column] == columns and first.is_distinct and column.holds_no_rolls
        if not plan.is_tally and (is_said or is_likely):
            yield f"Column {column} may say how often each row came up."


def _rows_needed(plan: Plan, columns: list[Column], spare: list[Column]) -> int:
    """With fewer, two columns can look like this layout by luck."""
    first = plan.columns[0]
    if plan.layout == "dice" and first.is_said:
        return 0
    if plan.layout == "dice" and any(c.holds_faces or 0 in c.values for c in spare):
        return 5
    if first.lists_totals or first.total or any(c.role in ("total", "count") for c in columns):
        return 0
    return {"dice": 2, "totals": 5}.get(plan.layout, 8)
