"""Turning the sheet, layout and columns that a teacher names into plans."""

from collections.abc import Sequence
from contextlib import suppress

from chicago_teach.base.files.rows import Sheet
from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.classroom.rolls.columns import Column, named, shown
from chicago_teach.classroom.rolls.counting import Plan, count_rolls
from chicago_teach.classroom.rolls.plans import candidates, find_plans
from chicago_teach.classroom.rolls.results import LAYOUTS, Layout
from chicago_teach.classroom.rolls.sums import in_sum_columns, sum_columns
from chicago_teach.classroom.rolls.table import Table


def choose_sheets(sheets: list[Sheet], name: object) -> list[Sheet]:
    if name is None:
        return sheets
    if not any(sheet.name for sheet in sheets):
        raise InputError("This is a text file, which has no sheets. Leave out sheet=.")
    found = [sheet for sheet in sheets if sheet.name == name]
    found = found or [sheet for sheet in sheets if _plain(sheet.name) == _plain(str(name))]
    if not found:
        names = listed([repr(sheet.name) for sheet in sheets], "or")
        raise InputError(f"There is no sheet called {quoted(name)}. Choose {names}.")
    return found[:1]


def plans_for(table: Table, layout: Layout | None, names: object) -> list[Plan]:
    """The readings that are left once the teacher's choices are followed."""
    if layout == "counts" and table.totals:
        layout = "students"  # A tally laid sideways is one student's row.
    if names is None:
        plans = find_plans(table)
        if layout is None:
            return plans + _disputed_totals(table, plans[0])
        return [Plan(layout, plan.columns) for plan in plans if plan.layout == layout] or [
            Plan(layout, [column for column in candidates(table) if not column.counts_up])
        ]
    columns = _choose_columns(table, names)
    if layout is not None:
        return [Plan(layout, columns)]
    likely = [plan for plan in find_plans(table, columns) if len(plan.columns) == len(columns)]
    if likely:
        return [Plan(plan.layout, plan.columns) for plan in likely]
    possible = []
    for each in LAYOUTS:
        with suppress(InputError):
            count_rolls(table, Plan(each, columns))
            possible.append(Plan(each, columns))
    return possible or [Plan("totals", columns)]


def _disputed_totals(table: Table, plan: Plan) -> list[Plan]:
    """Where the dice and their totals disagree, either may be the one to trust."""
    if plan.layout != "dice" or not any(in_sum_columns(table, plan)):
        return []
    return [Plan("totals", list(sum_columns(table, plan)))]


def _choose_columns(table: Table, names: object) -> Sequence[Column]:
    wanted = [names] if isinstance(names, str) else as_list(names, "The columns", "['B', 'C']")
    letters = {column.letter: column for column in table.columns}
    columns = [_choose_column(letters, name) for name in wanted]
    if not columns or len(set(columns)) < len(columns):
        raise InputError("Name each column that you want once, as in columns=['B', 'C'].")
    return columns


def _choose_column(letters: dict[str, Column], name: object) -> Column:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"Name a column by its letter or its header, not {quoted(name)}.")
    if name in letters:
        return letters[name]
    headed = [column for column in letters.values() if _plain(column.header) == _plain(name)]
    if len(headed) > 1:
        choices = listed([column.letter for column in headed], "or")
        raise InputError(f"More than one column is headed {shown(name)}. Choose {choices}.")
    column = headed[0] if headed else letters.get(name.strip().upper())
    if column is None:
        known = named(list(letters.values()))
        raise InputError(f"There is no column {quoted(name)}. The columns are {known}.")
    return column


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
