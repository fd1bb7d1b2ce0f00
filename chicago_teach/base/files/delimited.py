"""Splitting text into cells, at whichever separator it uses."""

import csv
import io
import re
from contextlib import suppress

from chicago_teach.base.files.rows import Row, require_few_cells, tidy_row

# The likeliest to be meant comes first: commas also turn up in names and decimals.
SEPARATORS = "\t;,|"
DECLARED_SEPARATOR = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)
QUOTED_CELL = re.compile(r'(?<![^\n\t;,| ])"(?:[^"]|"")*+"')
COMMA_NUMBER = re.compile(r"([0-9]{1,9}),([0-9]{1,20})")
WHOLE_WITH_COMMA = re.compile(r"[0-9]+,0+")
# Text never holds this, so it keeps each line whole.
NO_SEPARATOR = "\x1f"


def split_text(text: str, keep_spaces: bool = False) -> tuple[Row, ...]:
    r"""The rows that are not empty.

    >>> split_text("Rita;7,0\n\nSam;9,0")
    (Row(number=1, cells=('Rita', '7,0')), Row(number=3, cells=('Sam', '9,0')))
    """
    if declared := DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        require_few_cells(text.count("\n"))
        separator = _find_separator(text)
    require_few_cells(text.count(separator) + text.count("\n"))
    try:
        records = _records(text, separator)
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        records = [_lone_record(line, separator) for line in text.split("\n")]
    if keep_spaces:
        records = _with_spaces(records, text, separator)
    rows = (tidy_row(number, cells, keep_spaces) for number, cells in enumerate(records, 1))
    return tuple(row for row in rows if row.cells)


def _records(text: str, separator: str, strict: bool = True) -> list[list[str]]:
    lines = io.StringIO(text)
    return list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict))


def _with_spaces(records: list[list[str]], text: str, separator: str) -> list[list[str]]:
    """Unless a space comes before a quoted cell, where keeping it would change the cells."""
    with suppress(csv.Error):
        spaced = list(csv.reader(io.StringIO(text), delimiter=separator))
        if [[c.strip() for c in r] for r in spaced] == [[c.strip() for c in r] for r in records]:
            return spaced
    return records


def _lone_record(line: str, separator: str) -> list[str]:
    if line.count('"') % 2 == 0:
        with suppress(csv.Error):
            return next(iter(_records(line, separator, strict=False)), [])
    return line.split(separator)


def _find_separator(text: str) -> str:
    lines = [line.strip(" ") for line in QUOTED_CELL.sub("x", text).split("\n")]
    lines = [line for line in lines if line.strip()]
    uses = {mark: sum(mark in line.rstrip(mark) for line in lines) for mark in SEPARATORS}
    if not any(uses.values()):
        uses = {mark: sum(mark in line for line in lines) for mark in SEPARATORS}
    if uses["\t"] or uses[";"]:
        uses[","] -= sum(bool(WHOLE_WITH_COMMA.fullmatch(line)) for line in lines)
    most = max(uses.values())
    separator = next(mark for mark in SEPARATORS if uses[mark] >= most * 2 / 3)
    if separator == "," and _commas_are_decimal([line.rstrip(";\t") for line in lines]):
        return next((mark for mark in "\t;" if mark in text), NO_SEPARATOR)
    return separator


def _commas_are_decimal(lines: list[str]) -> bool:
    """Whether lines such as 7,0 are one column of numbers, and not two."""
    matches = [COMMA_NUMBER.fullmatch(line) for line in lines]
    found = [match for match in matches if match]
    if not found:
        return False
    start = matches.index(found[0])
    if sum("," in line for line in lines[start:]) > len(found):
        return False
    if sum(line.isdecimal() for line in lines) > len(found):
        return True
    if start and "," in lines[start - 1]:
        return False
    wholes = [int(match[1]) for match in found]
    zeros = sum(not int(match[2]) for match in found)
    is_keyed_table = len(set(wholes)) == len(wholes)
    return zeros == len(found) or (zeros > len(found) * 3 / 4 and not is_keyed_table)
