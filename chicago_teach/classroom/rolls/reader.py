"""From a file to a class's rolls, or to a question about it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from chicago_teach.base.files.reading import decode, is_workbook, read_sheets, read_text
from chicago_teach.base.files.rows import Sheet
from chicago_teach.base.files.sources import Source, read_source
from chicago_teach.base.inputs import InputError, as_list, one_of, whole_number
from chicago_teach.classroom.rolls import results
from chicago_teach.classroom.rolls.choices import chosen_sheets, plans_for
from chicago_teach.classroom.rolls.columns import shown
from chicago_teach.classroom.rolls.counting import Reading, rows_named
from chicago_teach.classroom.rolls.plans import doubts
from chicago_teach.classroom.rolls.results import ClassRolls, ColumnPreview, Layout
from chicago_teach.classroom.rolls.sums import likely_summaries
from chicago_teach.classroom.rolls.table import Plan, Table, find_table
from chicago_teach.classroom.rolls.typed_lines import (
    split_typed_lines,
    with_marks_apart,
    without_python,
)

MAX_REASONS, MAX_OPTIONS = 3, 4
NO_ROLLS = "There are no rolls here. Give each total, or each die, a cell or a line of its own."


def read_rolls(
    source: Source,
    *,
    layout: Layout | None = None,
    columns: str | Sequence[str] | None = None,
    sheet: str | None = None,
    skip_rows: Iterable[int] = (),
) -> ClassRolls:
    r"""The totals of a class's two-dice rolls, from a CSV, TSV, text or .xlsx file.

    `source` is a path, bytes or an open file. If the file could mean two things, this raises
    `AmbiguousRolls`, which lists the arguments to pass for each.

    >>> rolls = read_rolls(b"Name;Red;Blue\nRita;3;4\nSam;6;1\nAli;2;2")
    >>> rolls, rolls.description
    (Distribution({4: 1, 7: 2}), 'Read 3 rolls from one column for each die: B “Red” and C “Blue”.')
    """
    layout = None if layout is None else one_of(layout, "The layout", results.LAYOUTS)
    skip = [whole_number(n, "A row", 1) for n in as_list(skip_rows, "skip_rows", "[5, 6]")]
    sheets = _sheets_in(source)
    tables = [find_table(each, layout, skip) for each in chosen_sheets(sheets, sheet)]
    found = [_Findings(table, layout, columns) for table in tables if table]
    reading = _decide([each for each in found if not each.is_cover_page] or found)
    reason = "it has no rolls" if sheet is None else "you chose another"
    others = [each.name for each in sheets if each.rows and each.name != reading.table.sheet]
    notes = [*reading.warnings, *reading.notes()]
    notes += [f"Left out sheet {shown(name)}: {reason}." for name in others]
    rows = [(row, reading.places.get(row.number, [])) for row in reading.table.lines]
    return ClassRolls(reading.totals, reading.option(), notes, rows)


def list_columns(source: Source, *, sheet: str | None = None) -> list[ColumnPreview]:
    r"""The columns that `read_rolls` can be asked for, on one sheet or on all with numbers.

    >>> list_columns(b"Name,Total\nRita,7\nSam,9")[1]
    ColumnPreview(letter='B', header='Total', values=('7', '9'), sheet=None)
    """
    return [
        ColumnPreview(column.letter, column.header, tuple(column.filled[:5]), table.sheet or None)
        for table in filter(None, map(find_table, chosen_sheets(_sheets_in(source), sheet)))
        for column in table.columns
        if column.filled or column.header
    ]


def _sheets_in(source: Source) -> list[Sheet]:
    if is_workbook(data := read_source(source)):
        return read_sheets(data)
    text = with_marks_apart(without_python(decode(data)))
    return [Sheet("", tuple(split_typed_lines(read_text(text).rows)))]


class _Findings:
    """What one sheet gives: the readings that work, reasons to ask, and why the likeliest fails."""

    def __init__(self, table: Table, layout: Layout | None, columns: object) -> None:
        self.readings: list[Reading] = []
        self.doubts: list[str] = []
        self.failure, others = "", []
        try:
            plan, *others = plans_for(table, layout, columns)
            self.doubts += doubts(table, plan) if layout is columns is None else ()
            self.readings.append(best := _follow(table, plan))
            if rows := [row.number for row in likely_summaries(table, plan)]:
                best.warnings.append(f"What is in {rows_named(rows)} may sum up the other rows.")
                rest = [row.number for row in table.rows if row.number not in rows]
                skips = [rows, rest][: 1 + plan.is_tally] if columns is None else []
                self.readings += [_follow(table, plan, skip) for skip in skips]
            self.doubts += best.warnings if columns is None else ()
        except InputError as error:
            self.failure = f"On sheet {shown(table.sheet)}: {error}" if table.sheet else str(error)
        for plan in others:
            with suppress(InputError):
                reading = _follow(table, plan)
                if all(reading.totals != other.totals for other in self.readings):
                    self.readings.append(reading)
        self.is_cover_page = not self.readings and sum(len(r.places) for r in table.lines) <= 2


def _follow(table: Table, plan: Plan, skip: Sequence[int] = ()) -> Reading:
    # Read as totals, a row that seemed a heading may be rolls too.
    if skip or (plan.layout == "totals" and any(column.total for column in plan.columns)):
        sheet = Sheet(table.sheet, tuple(table.lines))
        table = find_table(sheet, plan.layout, [*table.skipped, *skip]) or table
        plan = Plan(plan.layout, tuple(table.columns[column.index] for column in plan.columns))
    return Reading(table, plan)


def _decide(found: list[_Findings]) -> Reading:
    readings = [reading for each in found for reading in each.readings[:MAX_OPTIONS]]
    failures = [each.failure for each in found if each.failure][:MAX_REASONS]
    reasons = [doubt for each in found for doubt in each.doubts][:MAX_REASONS]
    if not readings:
        raise InputError(" ".join(failures) or NO_ROLLS)
    if len(readings) == 1 and not failures and not reasons:
        return readings[0]
    if len(found) > 1:
        reasons = ["More than one sheet has numbers in it."]
    question = reasons or ["This file could mean more than one thing."]
    question += [f"One reading fails. {failure}" for failure in failures]
    question.append("Choose how to read it." if len(readings) > 1 else "It can still be read.")
    raise results.AmbiguousRolls(" ".join(question), [reading.option() for reading in readings])
