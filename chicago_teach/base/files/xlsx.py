"""The sheets of an Excel workbook, as text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from chicago_teach.base.files import number_formats
from chicago_teach.base.files.rows import Row, Sheet, require_few_cells, tidy_row
from chicago_teach.base.files.sources import UNREADABLE
from chicago_teach.base.inputs import InputError

MAX_UNPACKED_BYTES = 50_000_000
LAST_ROW = 1_048_576


def read_workbook(data: bytes, as_shown: bool = False) -> list[Sheet]:
    """Every sheet. A formula that was saved without its result appears as the formula."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError("This workbook is too large. Copy the part that you need.")
        with warnings.catch_warnings():
            # They are about styles and extensions, which do not change a value.
            warnings.simplefilter("ignore")
            return _read_sheets(data, as_shown)
    except InputError:
        raise
    except Exception:  # A damaged file can fail anywhere in the zip and XML readers.
        raise InputError(UNREADABLE) from None


def _read_sheets(data: bytes, as_shown: bool) -> list[Sheet]:
    from openpyxl import load_workbook

    # openpyxl gives either the results or the formulas, so a missing result takes both to see.
    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as results,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        sheets, cell_count = [], 0
        for shown, typed in zip(results.worksheets, formulas.worksheets, strict=True):
            rows = []
            for row, width in _rows(shown, typed, as_shown):
                cell_count += width
                require_few_cells(cell_count)
                if row.cells:
                    rows.append(row)
            sheets.append(Sheet(shown.title, tuple(rows)))
        return sheets


def _rows(shown: Any, typed: Any, as_shown: bool) -> Iterator[tuple[Row, int]]:
    # Some programs state the wrong size, and openpyxl would stop reading there.
    shown.reset_dimensions()
    typed.reset_dimensions()
    for number, (results, formulas) in enumerate(zip(shown.rows, typed.rows, strict=True), 1):
        if number > LAST_ROW:
            raise ValueError("No spreadsheet has this many rows.")
        if results:
            cells = list(map(_formatted if as_shown else _text, results, formulas))
            yield tidy_row(number, cells, as_shown), len(results)


def _formatted(result: Any, formula: Any) -> str:
    text = number_formats.shown(result.value, result.number_format or "")
    return _text(result, formula) if text is None else text


def _text(result: Any, formula: Any) -> str:
    value = result.value
    if value is None:
        # The type "str" marks a formula whose result really is empty text.
        if formula.data_type != "f" or result.data_type == "str":
            return ""
        return str(getattr(formula.value, "text", formula.value) or "=")
    return f"{value:.15g}" if isinstance(value, float) else str(value)
