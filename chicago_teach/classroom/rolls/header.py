"""Finding where a table starts: its header, and any heading of 2 to 12."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from chicago_teach.base.files.rows import Row
from chicago_teach.classroom.rolls.cells import TOTALS, is_value, whole
from chicago_teach.classroom.rolls.words import is_known, means_absent, role_of, series_in

MAX_TITLE_ROWS = 20


class Line(Row):
    """`places` are the columns in which it has numbers, and `words` are what comes before them."""

    def __init__(self, row: Row) -> None:
        super().__init__(row.number, row.cells)
        self.places = tuple(at for at, cell in enumerate(row.cells) if is_value(cell))
        self.words = list(filter(None, row.cells[: min(self.places, default=None)]))
        self.label = self.words[-1] if self.words else ""


def find_header(rows: Sequence[Line], may_be_tally: bool) -> tuple[Line | None, dict[int, int]]:
    """The header, and the total that it gives to each column, if it gives any."""
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        below = rows[index + 1 : index + 3]
        totals = _totals_across(row, below)
        # Under a header in words, a row such as 1, 2 is rolls.
        headers = [above for above in rows[:index] if not above.places and _is_known(above)]
        is_headed = row.places and any(all(map(above.cell, row.places)) for above in headers)
        if is_headed and len(totals) < len(TOTALS):
            break
        if totals and (may_be_tally or is_known(row.label) or len(totals) >= len(TOTALS)):
            return row, totals
        if below and _numbers_the_columns(row, below[0]):
            return row, {}
        if len(row.places) > 3:
            break
    return _header_in_words(rows), {}


def _header_in_words(rows: Sequence[Line]) -> Line | None:
    """The last row that could be one, with at most lines such as "Period, 3" above it."""
    shapes = Counter(row.places for row in rows[:200] if row.places)
    usual = max(reversed(shapes), key=lambda shape: shapes[shape], default=())
    best: Line | None = None
    details: list[tuple[int, ...]] = []
    for row, under in pairwise(rows):
        if not row.places:
            gain = _is_known(row) - bool(best and _is_known(best))
            is_better = gain > 0 and len(details) <= 3 if usual in details else gain >= 0
            best = row if is_better and _could_head(row, usual, under) else best
        elif len(row.cells) > 1 or (whole(row.cells[0]) or 0) < 1900:
            labels = [row.cell(at - 1) for at in row.places if at and at - 1 not in row.places]
            is_labelled = sum(map(bool, labels)) == len(row.places)
            if len(row.places) > 2 or not is_labelled or len(details) == MAX_TITLE_ROWS:
                break
            details.append(row.places)
    return best


def _could_head(row: Line, usual: Sequence[int], under: Line) -> bool:
    covered = sum(bool(row.cell(at)) and not means_absent(row.cell(at)) for at in usual)
    if sum(map(bool, row.cells)) > 1:
        return covered * 2 >= len(usual)
    is_adjacent = row.number + 1 == under.number and bool(under.places)
    return covered == len(usual) and (is_adjacent or _is_known(row))


def _is_known(row: Row) -> bool:
    return any(map(is_known, row.cells))


def _totals_across(row: Line, below: Sequence[Line]) -> dict[int, int]:
    plain = {at: total for at in row.places if (total := whole(row.cell(at)))}
    found = plain if row.places else series_in(row.cells)
    totals = list(found.values())
    if totals[:12] == list(range(1, 13)) and len(totals) <= 13 and below:
        # Either someone left room for a total of 1, or these are twelve numbered rolls.
        return found if all(whole(under.cell(min(found))) in (0, None) for under in below) else {}
    if totals[:11] == list(TOTALS) and len(totals) <= 12:
        return found if below or row.label else {}
    if not below or not plain:
        return {}
    if mended := _with_odd_headers(row, plain, below):
        return mended
    if len(plain) < len(row.places):
        return {}
    if role_of(row.label) != "count" == role_of(below[0].label):
        return found if role_of(row.label) == "total" or len(set(totals)) > 2 else {}
    is_in_order = sorted(set(totals) & set(TOTALS)) in (totals, totals[::-1])
    enough = 3 if is_known(row.label) and not re.search(r"\d", row.label) else 6
    return found if is_in_order and len(totals) >= enough else {}


def _with_odd_headers(row: Line, plain: dict[int, int], below: Sequence[Line]) -> dict[int, int]:
    """A heading of 2 to 12 in which a total or two is mistyped, or is a word."""
    offset, matches = Counter(at - total for at, total in plain.items()).most_common(1)[0]
    heading = {offset + total: total for total in TOTALS}
    if matches < 9 or len(plain) > 12 or min(heading) < 0:
        return {}
    worded = (at for at in heading if at not in plain)
    fits = (not is_known(row.cell(at)) and any(at in r.places for r in below) for at in worded)
    return heading if all(fits) else {}


def _numbers_the_columns(row: Line, under: Line) -> bool:
    """Whether this is a header such as "Name, 1, 2, 3"."""
    numbers = [number for at in row.places if (number := whole(row.cell(at))) is not None]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return False
    is_heading = is_known(row.label) and row.label != under.label and role_of(row.label) != "die"
    return len(numbers) >= 5 or is_heading or (not row.cells[0] and bool(under.cells[0]))
