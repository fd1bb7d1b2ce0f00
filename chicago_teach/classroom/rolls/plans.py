"""Working out what a table could mean. One plan with no doubt is read; anything else is asked.

Plans allow for a slip or two, so that a 13 is named and does not tip a file into another layout.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.rolls import tally_plans
from chicago_teach.classroom.rolls.cells import FACES, is_formula, is_value
from chicago_teach.classroom.rolls.columns import Column, centre_on_seven
from chicago_teach.classroom.rolls.counting import Plan
from chicago_teach.classroom.rolls.header import label_of
from chicago_teach.classroom.rolls.table import Table
from chicago_teach.classroom.rolls.value_plans import (
    ENOUGH_ROWS,
    from_values,
    ways_to_pair,
    without_bystanders,
)
from chicago_teach.classroom.rolls.words import is_known, role_of


def find_plans(table: Table, chosen: Sequence[Column] | None = None) -> list[Plan]:
    """The likely readings of the table, or of the chosen columns."""
    if plans := tally_plans.under_heading(table, chosen or table.columns):
        return plans
    dice_rows = [row for row in table.rows if role_of(label_of(row)) == "die"]
    if (
        len(dice_rows) >= max(2, len(table.rows) / 2)
        and len(table.columns) > 3
        and not _is_headed(table)
    ):
        raise InputError(
            "The dice are in rows here, and each needs a column. Copy the table, "
            "paste it with Paste Special > Transpose, and save it again."
        )
    columns = list(chosen or candidates(table))
    if not columns:
        raise InputError("No column here holds rolls. Choose the layout and columns yourself.")
    if not chosen and len(columns) == 1 and tally_plans.lists_totals(columns[0]):
        # Beside 2 to 12, a header such as "No." or "Class" is over counts.
        after = table.columns[columns[0].index + 1 :]
        if counts := [column for column in after if column.role == "label" and column.values]:
            return [Plan("counts", columns + counts[:1])]
    plans = (
        _headed_dice(columns)
        or tally_plans.down_the_side([c for c in columns if not _is_roll_number(c, columns)])
        or tally_plans.without_heading(table, columns)
        or from_values(without_bystanders(columns))
    )
    return [replace(plan, doubt=plan.doubt or _doubt(table, plan)) for plan in plans]


def candidates(table: Table) -> list[Column]:
    """The columns that may hold rolls or counts."""
    numeric = [c for c in table.columns if c.is_numeric and c.role not in ("label", "derived")]
    if not numeric:
        return [column for column in table.columns if column.role in ("die", "total")]
    inside = range(numeric[0].index, numeric[-1].index + 1)
    kept = set(numeric)
    for column in table.columns:
        has_digits = any(re.fullmatch(r".?\d.?.?", cell) for cell in column.filled)
        # In a short typed list, a slip can be all that its column holds.
        is_slip = 0 < len(column.filled) < 3 and (column.index in inside or has_digits)
        is_said = column.role in ("die", "total") and column.values
        is_unfilled = column.role == "count" and not column.filled and len(numeric) == 1
        if is_said or is_unfilled or (not column.header and is_slip):
            kept.add(column)
    return [column for column in table.columns if column in kept]


def _is_headed(table: Table) -> bool:
    return any(column.role in ("die", "total", "count") for column in table.columns)


def _headed_dice(columns: list[Column]) -> list[Plan]:
    dice = [column for column in columns if column.role == "die"]
    # "Red dice" and "Blue dice" may be two sets, each with a column of totals.
    are_totals = all(not die.holds_faces and len(die.values) >= ENOUGH_ROWS for die in dice)
    if len(dice) < 2 or (are_totals and all(centre_on_seven(die.values) for die in dice)):
        return []
    if len(dice) == 2:
        return [Plan("dice", dice)]
    firsts, seconds = ({die.header[-1] for die in dice[start::2]} for start in (0, 1))
    if len(dice) % 2 == 0 and len(firsts) == len(seconds) == 1:
        return [Plan("dice", dice)]
    return ways_to_pair(dice)


def _is_roll_number(column: Column, columns: list[Column]) -> bool:
    """1, 2, 3 numbers the rows, unless it is a list of totals that leaves room for a 1."""
    if not column.counts_up or column.role == "count" or column is columns[-1]:
        return False
    beside = columns[columns.index(column) + 1]
    return not (
        column.values[-1] in (12, 13) and len(column.values) <= 13 and not beside.numbers[0]
    )


def _doubt(table: Table, plan: Plan) -> str:
    """Signs that a column which the plan leaves out would change the result."""
    used = set(plan.columns)
    rows = len(plan.columns[0].filled)
    for column in table.columns:
        if column in used or not column.is_numeric or column.role in ("label", "derived"):
            continue
        is_beside = column.index == plan.columns[-1].index + 1
        is_formula_sum = all(cell.upper().startswith("=SUM") for cell in column.filled)
        if any(map(is_formula, column.filled)) and plan.layout != "dice" and not is_formula_sum:
            return f"Column {column} has formulas that were saved without their results."
        if is_beside and table.header and not column.header and len(column.filled) * 2 <= rows:
            row = table.rows[column.cells.index(column.filled[0])]
            return f"Row {row.number} has more values than the header has columns."
        if plan.layout not in ("dice", "totals") or column.counts_up:
            continue
        if column.role == "count" and len(column.filled) >= rows:
            return f"Column {column} seems to say how often each row came up."
        if is_beside and len(used) == 1 and plan.columns[0].is_distinct and column.holds_no_rolls:
            return f"Column {column} may say how often each total came up."
    for row in table.titles[-1:]:
        is_adjacent = table.header is not None and table.header.number == row.number + 1
        is_like_data = all(is_value(row.cell(column.index)) for column in plan.columns)
        if is_adjacent and is_like_data and not is_known(label_of(row)):
            return f"Row {row.number} may be a roll, but it is above the header and is left out."
    if [column.header for column in plan.columns] == [str(face) for face in FACES]:
        return "The headers 1 to 6 could number six rolls, or be the faces of a die."
    return ""
