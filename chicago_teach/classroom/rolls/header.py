"""Finding where a table starts: its title rows, its header, and any heading of 2 to 12."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from chicago_teach.base.files.rows import Row
from chicago_teach.classroom.rolls.cells import TOTALS, is_value, whole
from chicago_teach.classroom.rolls.words import is_known, means_absent, role_of

MAX_TITLE_ROWS = 20


@dataclass(frozen=True)
class Top:
    """The rows before `start` are titles, except the header. `totals` is by column index."""

    start: int
    header: Row | None = None
    totals: dict[int, int] = field(default_factory=dict)


def value_places(row: Row) -> frozenset[int]:
    return frozenset(index for index, cell in enumerate(row.cells) if is_value(cell))


def label_of(row: Row) -> str:
    """The last words before the row's first number."""
    before = row.cells[: min(value_places(row), default=len(row.cells))]
    return next((cell for cell in reversed(before) if cell), "")


def find_top(rows: Sequence[Row], may_be_tally: bool = True) -> Top:
    """Where the data starts. There must be a row with a number in it."""
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        below = rows[index + 1 : index + 3]
        totals = _totals_across(row, below)
        places = value_places(row)
        # Under a header in words, a row such as 1, 2 is rolls.
        is_headed = any(
            places
            and all(map(above.cell, places))
            and not value_places(above)
            and _is_known_header(above)
            for above in rows[:index]
        )
        if is_headed and len(totals) < len(TOTALS):
            break
        if totals and (may_be_tally or is_known(label_of(row))):
            return Top(index + 1, row, totals)
        if below and _numbers_the_columns(row, below[0]):
            return Top(index + 1, row)
        if len(places) > 3:
            break
    shapes = Counter(places for row in rows[:200] if (places := value_places(row)))
    usual = max(reversed(shapes), key=lambda shape: shapes[shape], default=frozenset())
    first = _first_data_row(rows, usual)
    headers = [
        index
        for index, row in enumerate(rows[:first])
        if not value_places(row) and _could_head(row, usual, rows[first])
    ]
    if not headers:
        return Top(first)
    best = max(headers, key=lambda index: (_is_known_header(rows[index]), index))
    return Top(best + 1, rows[best])


def _first_data_row(rows: Sequence[Row], usual: frozenset[int]) -> int:
    """The first row with a number, unless it is a line such as "Period, 3" above the header."""
    first = next(index for index, row in enumerate(rows) if value_places(row))
    above: list[frozenset[int]] = []
    for index in range(first, min(len(rows) - 1, MAX_TITLE_ROWS)):
        row = rows[index]
        if places := value_places(row):
            is_detail = len(places) <= 2 and all(row.cell(at - 1) and at for at in places)
            is_year = len(row.cells) == 1 and (whole(row.cells[0]) or 0) > 1900
            if not is_year and (not is_detail or any(at - 1 in places for at in places)):
                break
            above.append(frozenset() if is_year else places)
        elif _could_head(row, usual, rows[index + 1]) and (
            usual not in above or (_is_known_header(row) and len(above) <= 3)
        ):
            was_headed = first and _could_head(rows[first - 1], usual, rows[first])
            if was_headed and _is_known_header(rows[first - 1]) and usual in above:
                break
            return next((at for at in range(index, len(rows)) if value_places(rows[at])), first)
    return first


def _could_head(row: Row, usual: frozenset[int], first_data: Row) -> bool:
    covered = sum(bool(row.cell(index)) and not means_absent(row.cell(index)) for index in usual)
    if sum(map(bool, row.cells)) == 1:
        is_adjacent = row.number + 1 == first_data.number
        return covered == len(usual) and (is_adjacent or _is_known_header(row))
    return covered * 2 >= len(usual)


def _is_known_header(row: Row) -> bool:
    return any(map(is_known, row.cells))


def _totals_across(row: Row, below: Sequence[Row]) -> dict[int, int]:
    """The total that each column counts, if this row is a heading such as 2, 3 ... 12."""
    plain = {at: total for at in sorted(value_places(row)) if (total := whole(row.cell(at)))}
    found = plain if value_places(row) else _numbers_in_headers(row)
    totals = list(found.values())
    if totals[:12] == list(range(1, 13)) and len(totals) <= 13 and below:
        # Either someone left room for a total of 1, or these are twelve numbered rolls.
        return found if all(whole(under.cell(min(found))) in (0, None) for under in below) else {}
    if totals[:11] == list(TOTALS) and len(totals) <= 12:
        return found if below or label_of(row) else {}
    if below and (mended := _with_odd_headers(row, plain, below)):
        return mended
    if not below or not plain or len(plain) < len(value_places(row)):
        return {}
    if role_of(label_of(row)) != "count" and role_of(label_of(below[0])) == "count":
        return found if role_of(label_of(row)) == "total" or len(set(totals)) > 2 else {}
    is_in_order = totals in (sorted(set(totals)), sorted(set(totals), reverse=True))
    enough = 3 if is_known(label_of(row)) and not re.search(r"\d", label_of(row)) else 6
    return found if is_in_order and len(totals) >= enough and set(totals) <= set(TOTALS) else {}


def _with_odd_headers(row: Row, plain: dict[int, int], below: Sequence[Row]) -> dict[int, int]:
    """A heading of 2 to 12 in which a total or two is mistyped, or is a word."""
    offsets = Counter(at - total for at, total in plain.items() if total in TOTALS)
    offset, matches = max(offsets.items(), key=lambda pair: pair[1], default=(0, 0))
    totals = list(plain.values())
    if matches < 9 or len(totals) > 12 or offset + TOTALS[0] < 0:
        return {}
    heading = {offset + total: total for total in TOTALS}
    odd = [at for at in heading if plain.get(at) != heading[at]]
    if all(at in plain for at in odd):
        return heading
    has_counts = all(any(is_value(under.cell(at)) for under in below) for at in odd)
    return heading if has_counts and not any(is_known(row.cell(at)) for at in odd) else {}


def _numbers_in_headers(row: Row) -> dict[int, int]:
    """The numbers in headers that are worded alike, such as "How many 2s?"."""
    alike: dict[str, dict[int, int]] = {}
    for index, cell in enumerate(row.cells):
        if numbers := re.findall(r"\d{1,4}", cell):
            wording = re.sub(r"\d+|\ban?\b", "", cell)
            alike.setdefault(wording, {})[index] = int(numbers[-1])
    return max(alike.values(), key=len, default={})


def _numbers_the_columns(row: Row, under: Row) -> bool:
    """Whether this is a header such as "Name, 1, 2, 3"."""
    numbers = [whole(row.cell(index)) for index in sorted(value_places(row))]
    while numbers and numbers[-1] is None:
        numbers.pop()
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return False
    label, label_under = label_of(row), label_of(under)
    is_heading = is_known(label) and label != label_under and role_of(label) != "die"
    return len(numbers) >= 5 or is_heading or (not row.cells[0] and bool(under.cells[0]))
