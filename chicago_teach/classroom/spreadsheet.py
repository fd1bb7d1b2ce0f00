"""Writing a table as CSV, so that no spreadsheet will run any of it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Some spreadsheets split at semicolons or tabs, and then also at a line break inside quotes.
PIECE = re.compile(r"[^;\t\r\n]+")
FORMULA = re.compile(r'[\s"]*[=+\-@]')
HARMLESS = re.compile(r"\s*(?:[+-]?[0-9][0-9.,]*(?:[eE][+-]?[0-9]+| ?%)?|-[.,][0-9]+|-+|\+)\s*")


def csv_text(rows: Iterable[Sequence[object]], *, for_excel: bool = True) -> str:
    r"""Excel needs a byte-order mark for accents.

    >>> csv_text([["-1.00", "-", "-1+1", " a;=b"]], for_excel=False)
    "-1.00,-,'-1+1, a;'=b\r\n"
    """
    csv.writer(out := io.StringIO()).writerows(map(_as_text, cells) for cells in rows)
    return "\N{ZERO WIDTH NO-BREAK SPACE}" * for_excel + out.getvalue()


def _as_text(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return PIECE.sub(lambda piece: "'" * _would_run(piece[0]) + piece[0], cell)


def _would_run(text: str) -> bool:
    return bool(FORMULA.match(text)) and not HARMLESS.fullmatch(text)
