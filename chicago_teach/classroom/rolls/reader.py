"""From a file to a class's rolls, or to a question about it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from chicago_teach.base.files.reading import decode, is_workbook, read_sheets, read_text
from chicago_teach.base.files.rows import Sheet
from chicago_teach.base.files.sources import Source, read_source
from chicago_teach.base.inputs import InputError, as_list, one_of, whole_number
from chicago_teach.classroom.rolls import results, typed_lines
from chicago_teach.classroom.rolls.cells import DATE
from chicago_teach.classroom.rolls.choices import chosen_sheets, plans_for
from chicago_teach.classroom.rolls.columns import letter_of, shown
from chicago_teach.classroom.rolls.counting import Reading, rows_named
from chicago_teach.classroom.rolls.plans import doubts
from chicago_teach.classroom.rolls.results import ClassRolls, ColumnPreview, Layout
from chicago_teach.classroom.rolls.sums import may_be_rolls
from chicago_teach.classroom.rolls.table import Plan, Table, find_table
from chicago_teach.classroom.rolls.words import role_of

MAX_REASONS, MAX_OPTIONS = 3, 4
AS_DATES = "A spreadsheet turns 3-4 into a date. Type such rolls again as 3+4, in a new column."
NO_ROLLS = "There are no rolls here. Give each total, or each die, a cell or a line of its own."


def read_rolls(
    source: Source,
    *,
    layout: Layout | None = None,
    columns: str | Sequence[str] | None = None,
    sheet: str | None = None,
    skip_rows: Iterable[int] = (),
    odd_rows: str = "",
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
    odd = one_of(odd_rows, "odd_rows", ("ask", "count")) if odd_rows else "ask" * (columns is None)
    chosen = chosen_sheets(sheets := _sheets_in(source), sheet)
    tables = [find_table(each, layout, skip) for each in chosen]
    found = [_Findings(table, layout, columns, odd) for table in tables if table]
    dates = [words for each in chosen if columns is None for words in _dates_in(each)]
    reading = _decide([each for each in found if not each.is_cover_page] or found, dates[:1])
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
    text = typed_lines.with_marks_apart(typed_lines.without_python(decode(data)))
    return [Sheet("", tuple(typed_lines.split_typed_lines(read_text(text).rows)))]


def _dates_in(sheet: Sheet) -> Iterator[str]:
    found = [(at, c) for row in sheet.rows for at, c in enumerate(row.cells) if DATE.fullmatch(c)]
    for at, cell in sorted(dict(reversed(found)).items()):
        if not any(role_of(row.cell(at)) == "label" for row in sheet.rows[:20]):
            yield f"Column {letter_of(at)} holds dates, such as {shown(cell)}. {AS_DATES}"


class _Findings:
    """What one sheet gives: the readings that work, reasons to ask, and why the likeliest fails."""

    def __init__(self, table: Table, layout: Layout | None, columns: object, odd: str) -> None:
        self.readings: list[Reading] = []
        self.doubts: list[str] = []
        self.failure, self._odd, others = "", odd, []
        try:
            plan, *others = plans_for(table, layout, columns)
            self.doubts += doubts(table, plan) if layout is columns is None else ()
            self.readings.append(best := _follow(table, plan, (), odd))
            self.doubts += best.warnings if columns is None else ()
            if best.odd and odd != "count":
                words = f"What is in {rows_named(best.odd)} may sum up the other rows."
                (self.doubts if odd else best.warnings).append(words)
                rest = [row.number for row in best.table.rows if row.number not in best.odd]
                for skip in [best.odd, best.odd[-1:], rest][: 2 + plan.is_tally] if odd else ():
                    self._offer(table, plan, skip)
        except InputError as error:
            self.failure = f"On sheet {shown(table.sheet)}: {error}" if table.sheet else str(error)
        for plan in others:
            self._offer(table, plan)
        self.is_cover_page = not self.readings and sum(len(r.places) for r in table.lines) <= 2

    def _offer(self, table: Table, plan: Plan, skip: Sequence[int] = ()) -> None:
        with suppress(InputError):
            reading = _follow(table, plan, skip, self._odd)
            if all(reading.totals != other.totals for other in self.readings):
                self.readings.append(reading)
                if reading.odd and self._odd == "ask" and not skip:
                    self._offer(table, plan, reading.odd)


def _follow(table: Table, plan: Plan, skip: Sequence[int], odd: str) -> Reading:
    kept = set(may_be_rolls(table, plan) if odd else ())
    # Read as totals, a row that seemed a heading may be rolls too.
    if skip or kept or (plan.layout == "totals" and any(column.total for column in plan.columns)):
        sheet = Sheet(table.sheet, tuple(table.lines))
        table = find_table(sheet, plan.layout, [*table.skipped, *skip], kept) or table
        plan = Plan(plan.layout, tuple(table.columns[column.index] for column in plan.columns))
    return Reading(table, plan)


def _decide(found: list[_Findings], dates: list[str]) -> Reading:
    readings = [reading for each in found for reading in each.readings[:MAX_OPTIONS]]
    failures = [each.failure for each in found if each.failure][:MAX_REASONS]
    reasons = [*dates, *(doubt for each in found for doubt in each.doubts)][:MAX_REASONS]
    if not readings:
        raise InputError(" ".join(dates or failures) or NO_ROLLS)
    if len(readings) == 1 and not failures and not reasons:
        return readings[0]
    reasons = ["More than one sheet has numbers in it."] if len(found) > 1 else reasons
    question = reasons or ["This file could mean more than one thing."]
    question += [f"One reading fails. {failure}" for failure in failures]
    question.append("Choose how to read it." if len(readings) > 1 else "It can still be read.")
    raise results.AmbiguousRolls(" ".join(question), [reading.option() for reading in readings])
