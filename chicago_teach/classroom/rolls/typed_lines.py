"""Text that no spreadsheet saved: lines such as "Rita: 7 8 11", and what Python prints."""

import re
from collections.abc import Sequence

from chicago_teach.base.files.rows import Row
from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.rolls.cells import is_value, parts_of, total_of_pair
from chicago_teach.classroom.rolls.words import LABEL, means_absent, words_in

NAME_THEN_NUMBERS = re.compile(r"([^\W\d_][^:]{0,60}):\s*(\d.*)|(\D{1,60}?)[\s,]+(\d.*)", re.DOTALL)
TOTAL_THEN_MARKS = re.compile(r"^(\d\d?)[: ]([|/ ]*)$", re.MULTILINE)
AROUND_A_NUMBER = re.compile(r"np\.\w+\((\d+)(?:\.0)?\)|(?<=[\[{ ])'(\d+)'(?=[\],:])")
AROUND_A_LIST = re.compile(
    r"^(Out ?\[\d+\]:|\w{1,40} ?=) *(?=[\w.]*[\[({])|\b(np\.)?array(?=\()|,\s*dtype=\w+"
    r"|^(Name: .{1,40}, )?dtype: \w+$",
    re.MULTILINE,
)
LIST = re.compile(r"[\[(]{1,4}(\s*\d+\.?[\s,][\d\s,.]*)[\])]{1,4}")
DICTIONARY = re.compile(r"(?:\b[A-Z]\w{1,20}\()?\{(\s*\d+:[\d\s,:]*)\}\)?")


def without_python(text: str) -> str:
    r"""Printed lists, arrays, pairs and counters, as they would have been typed.

    >>> without_python("array([7, 5, 9])"), without_python("[(3, 4), (6, 1)]")
    ('7, 5, 9', '3+4, 6+1')
    """
    text = AROUND_A_LIST.sub("", AROUND_A_NUMBER.sub(r"\1\2", text))
    lists = [match[1].strip(" ,\n") for match in LIST.finditer(text)]
    if any("..." in numbers for numbers in lists):
        raise InputError("Python left out some of these rolls (...). Print rolls.tolist() instead.")
    pairs = sum(total_of_pair(numbers) is not None for numbers in lists)
    are_pairs = pairs > len(lists) * 0.8 and (pairs > 2 or "(" in text)
    if not are_pairs and {len(re.findall(r"\d+", numbers)) for numbers in lists} == {2}:
        # Such as Counter.most_common() gives: each is a row.
        text = re.sub(r"(?<=[\])]), *(?=[\[(])", "\n", text)
    text = LIST.sub(lambda m: "+".join(re.findall(r"\d+", m[1])) if are_pairs else m[1], text)
    text = re.sub(r"(?m)^[\[\](), ]+$", "", text) if lists else text
    return DICTIONARY.sub(
        lambda match: "Total,Count\n" + match[1].replace(",", "\n").replace(":", ","), text
    )


def with_marks_apart(text: str) -> str:
    """Give the strokes in lines such as "7: ||||" a cell of their own."""
    apart, lines = TOTAL_THEN_MARKS.subn(r"\1,\2", text)
    return apart if lines >= 5 and re.search(r"[|/] *$", text, re.MULTILINE) else text


def split_typed_lines(rows: Sequence[Row]) -> Sequence[Row]:
    """Give names and numbers cells of their own, where no separator has done so."""
    numbered = [row for row in rows if re.search(r"\d", " ".join(row.cells))]
    starts = [start for row in numbered if (start := _named(row.cells[0]))]
    # Where few lines start with a name, a line such as "Period 3" is a title.
    has_names = len(starts) * 2 > len(numbered)
    if sum(len(row.cells) == 1 for row in numbered) * 2 > len(numbered):
        split = [
            row.cells
            if len(row.cells) > 1
            else (has_names and _named(row.cells[0])) or _numbers(row.cells[0]) or row.cells
            for row in rows
        ]
        first = next((at for at, cells in enumerate(split) if any(map(is_value, cells))), 0)
        if first and len(split[first - 1]) == 1 and len(split[first]) > 1:
            split[first - 1] = _headers(split[first - 1][0], len(split[first]))
        return [Row(row.number, cells) for row, cells in zip(rows, split, strict=True)]
    # "Rita 7, 8" starts with a roll, but "Student 7, 8" does not.
    are_rolls = len({start[0] for start in starts}) * 2 > max(len(starts), 2)
    are_rolls |= len(starts) == 1 and not words_in(starts[0][0]) & LABEL
    are_rolls |= all(":" in row.cells[0] for row in numbered[-len(starts) :])
    if not (has_names and are_rolls) or (
        rows[0].cells[1:] and not any(map(is_value, rows[0].cells))
    ):
        return rows
    return [Row(r.number, (_named(r.cells[0]) or r.cells[:1]) + r.cells[1:]) for r in rows]


def _numbers(text: str) -> tuple[str, ...]:
    """The parts of a line that is mostly numbers, so that a slip among them can be named."""
    if total_of_pair(text) and re.search("[,(]", text):
        return (text,)
    parts = tuple(part.rstrip(",:") for part in parts_of(text))
    values = sum(is_value(part) or means_absent(part) for part in parts)
    return parts if parts and is_value(parts[0]) and values * 2 >= len(parts) else ()


def _named(text: str) -> tuple[str, ...]:
    match = NAME_THEN_NUMBERS.fullmatch(text)
    numbers = _numbers(match[2] or match[4]) if match else ()
    if not match or not numbers or not all(re.search(r"\d|^.$", part) for part in numbers):
        return ()
    return (match[1] or match[3], *numbers)


def _headers(line: str, width: int) -> tuple[str, ...]:
    splits = (tuple(re.split(gap, line)) for gap in (r"\s{2,}", r"\s+(?!\d)"))
    return next((parts for parts in splits if len(parts) == width), (line,))
