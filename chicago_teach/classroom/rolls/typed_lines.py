"""Splitting lines that were typed by hand, such as "Rita: 7 8 11", into cells."""

import re

from chicago_teach.base.files.rows import Row
from chicago_teach.classroom.rolls.cells import is_value, pair_in, words_of
from chicago_teach.classroom.rolls.words import means_absent

NAME_THEN_NUMBERS = re.compile(r"([^\W\d_][^:]{0,60}):\s*(\d.*)|(\D{1,60}?)[\s,]+(\d.*)", re.DOTALL)


def split_typed_lines(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Give names and numbers cells of their own, where no separator has done so.

    >>> split_typed_lines((Row(1, ("Rita Ek: 7 8",)),))[0].cells
    ('Rita Ek', '7', '8')
    """
    numbered = [row for row in rows if re.search(r"\d", " ".join(row.cells))]
    if sum(len(row.cells) == 1 for row in numbered) * 2 > len(numbered):
        return _split_at_spaces(rows, len(numbered))
    has_header = any(len(row.cells) > 1 and not any(map(is_value, row.cells)) for row in rows[:1])
    starts = [start for row in numbered if (start := _named(row.cells[0]))]
    # "Rita 7, 8" starts with a roll, but "Student 7, 8" does not.
    are_rolls = len({start[0] for start in starts}) * 2 > max(len(starts), 2)
    are_rolls |= all(":" in row.cells[0] for row in numbered[-len(starts) :])
    if has_header or len(starts) * 2 <= len(numbered) or not are_rolls:
        return rows
    return tuple(
        Row(row.number, (_named(row.cells[0]) or row.cells[:1]) + row.cells[1:]) for row in rows
    )


def _split_at_spaces(rows: tuple[Row, ...], numbered: int) -> tuple[Row, ...]:
    # Where few lines start with a name, a line such as "Period 3" is a title.
    with_names = sum(len(row.cells) == 1 and bool(_named(row.cells[0])) for row in rows)
    use_names = with_names * 2 > numbered
    split = [
        ((use_names and _named(row.cells[0])) or _numbers(row.cells[0]) or row.cells)
        if len(row.cells) == 1
        else row.cells
        for row in rows
    ]
    first = next((index for index, cells in enumerate(split) if any(map(is_value, cells))), 0)
    if first and len(split[first - 1]) == 1 and len(split[first]) > 1:
        split[first - 1] = _headers(split[first - 1][0], len(split[first]))
    return tuple(Row(row.number, cells) for row, cells in zip(rows, split, strict=True))


def _numbers(text: str) -> tuple[str, ...]:
    """The parts of a line that is mostly numbers, so that a slip among them can be named."""
    if pair_in(text) and ("," in text or "(" in text):
        return (text,)
    parts = tuple(part.rstrip(",:") for part in words_of(text))
    values = sum(is_value(part) or means_absent(part) for part in parts)
    return parts if parts and is_value(parts[0]) and values * 2 >= len(parts) else ()


def _named(text: str) -> tuple[str, ...]:
    match = NAME_THEN_NUMBERS.fullmatch(text)
    numbers = _numbers(match[2] or match[4]) if match else ()
    if not match or not numbers or not all(re.search(r"\d|^.$", part) for part in numbers):
        return ()
    return (match[1] or match[3], *numbers)


def _headers(line: str, width: int) -> tuple[str, ...]:
    for pattern in (r"\s{2,}", r"\s+(?!\d)"):
        if len(parts := re.split(pattern, line)) == width:
            return tuple(parts)
    return (line,)
