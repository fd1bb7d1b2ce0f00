"""Following the sheet, layout and columns that a teacher names."""

from chicago_teach.base.files.rows import Sheet
from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.classroom.rolls import sums
from chicago_teach.classroom.rolls.columns import Column, named, shown
from chicago_teach.classroom.rolls.plans import candidates, find_plans
from chicago_teach.classroom.rolls.results import LAYOUTS, Layout
from chicago_teach.classroom.rolls.table import Plan, Table


def chosen_sheets(sheets: list[Sheet], name: object) -> list[Sheet]:
    if name is None:
        return sheets
    if not any(sheet.name for sheet in sheets):
        raise InputError("This is a text file, which has no sheets. Leave out sheet=.")
    if not (found := [sheet for sheet in sheets if _plain(sheet.name) == _plain(str(name))]):
        names = listed([repr(sheet.name) for sheet in sheets], "or")
        raise InputError(f"There is no sheet called {quoted(name)}. Choose {names}.")
    return [min(found, key=lambda sheet: sheet.name != name)]


def plans_for(table: Table, layout: Layout | None, names: object) -> list[Plan]:
    if layout == "counts" and any(column.total for column in table.columns):
        layout = "students"  # A tally laid sideways is one student's row.
    if names is not None:
        wanted = [names] if isinstance(names, str) else as_list(names, "The columns", "['B', 'C']")
        columns = tuple(_column(table, name) for name in wanted)
        if not columns or len(set(columns)) < len(columns):
            raise InputError("Name each column that you want once, as in columns=['B', 'C'].")
        if layout:
            return [Plan(layout, columns)]
        plans = [plan for plan in find_plans(table, columns) if len(plan.columns) == len(columns)]
        return plans or [Plan(each, columns) for each in LAYOUTS]
    plans = find_plans(table, layout=layout)
    if layout:
        rolled = tuple(column for column in candidates(table) if not column.counts_up)
        return [plan for plan in plans if plan.layout == layout] or [Plan(layout, rolled)]
    # Where the dice and their totals disagree, either may be the one to trust.
    if plans[0].layout == "dice" and any(sums.wrong_in_columns(table, plans[0])):
        plans.append(Plan("totals", tuple(sums.sum_columns(table, plans[0]))))
    return plans


def _column(table: Table, name: object) -> Column:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"Name a column by its letter or its header, not {quoted(name)}.")
    found = (
        [column for column in table.columns if column.letter == name]
        or [column for column in table.columns if _plain(column.header) == _plain(name)]
        or [column for column in table.columns if _plain(column.letter) == _plain(name)]
    )
    if len(found) > 1:
        choices = listed([column.letter for column in found], "or")
        raise InputError(f"More than one column is headed {shown(name)}. Choose {choices}.")
    if not found:
        raise InputError(f"There is no column {quoted(name)}. There are {named(table.columns)}.")
    return found[0]


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
