"""A sheet sorted into its header, its rows of data, and the rows that are something else."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from chicago_teach.base.files.rows import Row, Sheet, require_few_cells
from chicago_teach.classroom.rolls.cells import count_in, is_value
from chicago_teach.classroom.rolls.columns import Column, shown
from chicago_teach.classroom.rolls.header import find_top, label_of, value_places
from chicago_teach.classroom.rolls.typed_lines import split_typed_lines
from chicago_teach.classroom.rolls.words import (
    EXTREMES,
    LABEL,
    names_a_statistic,
    names_a_sum,
    role_of,
    words_in,
)


@dataclass(frozen=True)
class Table:
    """`totals` gives the total that heads a column. `left_out` gives a reason by row number."""

    sheet: str
    titles: list[Row]
    header: Row | None
    totals: dict[int, int]
    rows: list[Row]
    columns: list[Column]
    sum_rows: list[Row]
    left_out: dict[int, str]


def find_table(sheet: Sheet, may_be_tally: bool = True) -> Table | None:
    """The table on a sheet, or None if the sheet has no numbers."""
    rows = sheet.rows if sheet.name else split_typed_lines(sheet.rows)
    if not any(map(value_places, rows)):
        return None
    width = max(len(row.cells) for row in rows)
    require_few_cells(width * len(rows))
    top = find_top(rows, may_be_tally)
    titles = [row for row in rows[: top.start] if row is not top.header]
    left_out = {row.number: f"{_opening(row)} is above the table" for row in titles}

    body = []
    for row in rows[top.start :]:
        if top.header and _repeats(row, top.header, top.totals):
            left_out[row.number] = "the header appears again"
        elif any(row.cells == title.cells for title in titles) or _is_remark(row, width):
            left_out[row.number] = f"{_opening(row)} is a heading or a remark"
        else:
            body.append(row)
    data, sum_rows = _set_summaries_aside(body, left_out)
    has_counts = top.header is not None and "count" in map(role_of, top.header.cells)
    for row in _unlabelled_sums(data, has_counts):
        data.remove(row)
        sum_rows.append(row)
    left_out |= {row.number: "it is a sum row" for row in sum_rows}

    headers = top.header or Row(0, ())
    columns = [
        Column(index, headers.cell(index), tuple(row.cell(index) for row in data))
        for index in range(width)
    ]
    return Table(sheet.name, titles, top.header, top.totals, data, columns, sum_rows, left_out)


def _opening(row: Row) -> str:
    return shown(", ".join(cell for cell in row.cells if cell))


def _repeats(row: Row, header: Row, totals: dict[int, int]) -> bool:
    if len(totals) > 5 and all(row.cell(index) == header.cell(index) for index in totals):
        return True
    if any(map(is_value, header.cells)) and not label_of(header):
        return False
    return len(row.cells) == len(header.cells) and all(
        cell.casefold() == above.casefold()
        for cell, above in zip(row.cells, header.cells, strict=True)
    )


def _is_remark(row: Row, width: int) -> bool:
    """Words alone on a row. Anything that may be a mistyped roll stays, to be named later."""
    if any(map(is_value, row.cells)):
        return False
    texts = [cell for cell in row.cells if cell]
    words = words_in(texts[0])
    if texts[0].startswith("#") and " " in texts[0]:
        return True
    if len(texts) > 1 or not texts[0][0].isalpha():
        return False
    if re.search(r"\d", texts[0]):
        return bool(words & (LABEL | {"page"})) or sum(map(str.isalpha, words)) >= 2
    return len(words) > 1 or texts[0].endswith(":") or (width > 1 and len(row.cells) == 1)


def _set_summaries_aside(body: list[Row], left_out: dict[int, str]) -> tuple[list[Row], list[Row]]:
    """Separate the rows that are labelled as sums, averages and the like from the data."""
    data: list[Row] = []
    sum_rows: list[Row] = []
    labels = [label_of(row) for row in body if value_places(row)]
    labels = [label for label in labels if not names_a_statistic(label)] or [""]
    # In a tally laid sideways, the row of data may itself be labelled "Total" or "Count".
    has_plain_rows = not all(map(names_a_sum, labels))
    starts_with_counts = role_of(labels[0]) == "count" and len(labels) <= 4
    in_summary = False
    for row in body:
        label, before = label_of(row), row.cells[: min(value_places(row), default=0)]
        is_extreme = in_summary and words_in(label) & EXTREMES
        is_about_counts = starts_with_counts and role_of(label) != "count" and _holds_shares(row)
        # Antal is a count in Swedish, and a student in Hungarian.
        is_at_end = in_summary or row is body[-1]
        is_count = is_at_end and role_of(label) == "count" and role_of(labels[0]) != "count"
        in_summary = bool(data)
        if before and (is_extreme or is_about_counts or any(map(names_a_statistic, before))):
            left_out[row.number] = f"{shown(label)} is worked out, not rolled"
        elif before and has_plain_rows and (is_count or any(map(names_a_sum, before))):
            sum_rows.append(row)
        else:
            data.append(row)
            in_summary = False
    return data, sum_rows


def _holds_shares(row: Row) -> bool:
    """Whether a row has decimals, or percentages that add up to about 100."""
    counts = [count_in(row.cell(index)) for index in value_places(row)]
    return counts.count(None) * 2 > len(counts) or 97 <= sum(filter(None, counts)) <= 103


def _unlabelled_sums(rows: Sequence[Row], has_counts: bool) -> list[Row]:
    """Rows that are the sum of those above them, where that cannot be luck."""
    found = []
    overall: Counter[int] = Counter()
    recent: Counter[int] = Counter()
    above = 0
    numbered = [row for row in rows if value_places(row)]
    for row in numbered:
        numbers = {at: number for at, cell in enumerate(row.cells) if (number := count_in(cell))}
        is_last = row is numbered[-1]
        lacks_a_total = (
            has_counts and is_last and not any(row.cells[: min(value_places(numbered[0])) + 1])
        )
        is_sum = any(_is_sum(numbers, sums, is_last) for sums in (overall, recent))
        if above >= 2 and (is_sum or lacks_a_total):
            found.append(row)
            recent = Counter()
        else:
            overall.update(numbers)
            recent.update(numbers)
            above += 1
    return found


def _is_sum(numbers: dict[int, int], sums: Counter[int], is_last: bool) -> bool:
    matches = [number for at, number in numbers.items() if sums[at] == number]
    if len(matches) >= 6 and len(matches) >= len(numbers) - 1 and sum(matches) >= 20:
        return True
    # A lone 13 under a 6 and a 7 is as likely to be a slip.
    beyond_doubt = 12 if len(matches) > 1 else 19

    return is_last and len(matches) == len(numbers) > 0 and max(matches) > beyond_doubt
