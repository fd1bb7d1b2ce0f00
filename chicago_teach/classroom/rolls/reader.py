"""From a file to a class's rolls, or to a question about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chicago_teach.base.files.reading import Sheet, Source, read_sheets, read_source
from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.classroom.rolls.account import as_option, notes_on
from chicago_teach.classroom.rolls.choices import choose_sheets, plans_for
from chicago_teach.classroom.rolls.columns import shown
from chicago_teach.classroom.rolls.counting import Count, Plan, count_rolls
from chicago_teach.classroom.rolls.header import value_places
from chicago_teach.classroom.rolls.results import (
    LAYOUTS,
    AmbiguousRolls,
    ClassRolls,
    ColumnPreview,
    Layout,
    Option,
)
from chicago_teach.classroom.rolls.sums import disagreements
from chicago_teach.classroom.rolls.table import Table, find_table

PREVIEW_VALUES = 5
MAX_DOUBTS_NAMED = 3


@dataclass(frozen=True)
class _Reading:
    option: Option
    count: Count
    notes: list[str]
    mismatches: list[str]


@dataclass
class _Findings:
    """What one sheet gave: the readings that work, reasons to ask, and why others failed."""

    sheet: str
    readings: list[_Reading] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def read_rolls(
    source: Source,
    *,
    layout: Layout | None = None,
    columns: str | Sequence[str] | None = None,
    sheet: str | None = None,
) -> ClassRolls:
    r"""The totals of a class's two-dice rolls, from a CSV, TSV, text or .xlsx file.

    `source` is a path, bytes or an open file. If the file could mean two things, this raises
    `AmbiguousRolls`, which lists the `layout`, `columns` and `sheet` to pass for each.

    >>> rolls = read_rolls(b"Name;Red;Blue\nRita;3;4\nSam;6;1\nAli;2;2")
    >>> rolls
    Distribution({4: 1, 7: 2})
    >>> rolls.description
    'Read 3 rolls from one column for each die: B “Red” and C “Blue”.'
    """
    if layout is not None:
        layout = one_of(layout, "The layout", LAYOUTS)
    sheets = read_sheets(read_source(source))
    wanted = choose_sheets(sheets, sheet)
    found = [findings for each in wanted if (findings := _examine(each, layout, columns))]
    if not found:
        raise InputError(
            "There are no rolls here. Put one total, or one number for each die, in each row, "
            "and save the file again."
        )
    # Beside real rolls, a sheet with a stray number or two is a cover page.
    small = {each.name for each in wanted if _count_numbers(each) <= 2}
    found = [each for each in found if each.readings or each.sheet not in small] or found
    reading = _decide(found, trust_columns=columns is not None)
    reason = "it has no rolls" if sheet is None else "you chose another"
    others = [each.name for each in sheets if each.rows and each.name != found[0].sheet]
    notes = [f"Left out sheet {shown(name)}: {reason}." for name in others]
    notes = [*reading.mismatches, *reading.notes, *notes]
    return ClassRolls(reading.count.totals, reading.option, notes)


def list_columns(source: Source, *, sheet: str | None = None) -> list[ColumnPreview]:
    r"""The columns that `read_rolls` can be asked for, on one sheet or on all with numbers.

    >>> list_columns(b"Name,Total\nRita,7\nSam,9")[1]
    ColumnPreview(letter='B', header='Total', values=('7', '9'), sheet=None)
    """
    tables = map(find_table, choose_sheets(read_sheets(read_source(source)), sheet))
    return [
        ColumnPreview(
            column.letter, column.header, tuple(column.filled[:PREVIEW_VALUES]), table.sheet or None
        )
        for table in tables
        if table
        for column in table.columns
        if column.filled or column.header
    ]


def _examine(sheet: Sheet, layout: Layout | None, columns: object) -> _Findings | None:
    table = find_table(sheet, may_be_tally=layout not in ("dice", "totals"))
    if table is None:
        return None
    findings = _Findings(sheet.name)
    try:
        plans = plans_for(table, layout, columns)
    except InputError as error:
        plans, findings.failures = [], [str(error)]
    for plan in plans:
        try:
            if table.totals and plan.layout == "totals":
                # In this reading the heading is a row of rolls too.
                letters = [column.letter for column in plan.columns]
                as_rolls = find_table(sheet, may_be_tally=False) or table
                reading = _follow(as_rolls, plans_for(as_rolls, "totals", letters)[0])
            else:
                reading = _follow(table, plan)
        except InputError as error:
            findings.failures.append(str(error))
        else:
            findings.readings.append(reading)
            findings.doubts += [plan.doubt] if plan.doubt else []
    return findings


def _follow(table: Table, plan: Plan) -> _Reading:
    count = count_rolls(table, plan)
    notes = list(notes_on(table, plan, count))
    return _Reading(as_option(table, plan, count), count, notes, disagreements(table, plan))


def _decide(found: list[_Findings], trust_columns: bool) -> _Reading:
    readings = [reading for findings in found for reading in findings.readings]
    failures = [
        f"On sheet {shown(findings.sheet)}: {failure}" if findings.sheet else failure
        for findings in found
        for failure in findings.failures[:1]
    ]
    if not readings:
        raise InputError(" ".join(failures[:MAX_DOUBTS_NAMED]))
    doubts = list(dict.fromkeys(doubt for findings in found for doubt in findings.doubts))
    mismatches = [] if trust_columns else readings[0].mismatches
    if len(readings) == 1 and not (failures or doubts or mismatches):
        return readings[0]
    if len(found) > 1:
        doubts = ["More than one sheet has numbers in it."]
    elif mismatches:
        more = len(mismatches) - MAX_DOUBTS_NAMED
        doubts += [
            *mismatches[:MAX_DOUBTS_NAMED],
            *[f"Sums that also disagree: {more}."] * (more > 0),
        ]
    question = [*(doubts or ["This file could mean more than one thing."])]
    question += [f"One reading fails. {failure}" for failure in failures[:MAX_DOUBTS_NAMED]]
    question.append("Choose how to read it." if len(readings) > 1 else "It can still be read.")
    raise AmbiguousRolls(" ".join(question), [reading.option for reading in readings])


def _count_numbers(sheet: Sheet) -> int:
    return sum(len(value_places(row)) for row in sheet.rows)
