"""Writing a table as CSV, so that no spreadsheet will run any of it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Some spreadsheets split at semicolons or tabs, and then also at a line break inside quotes.
PIECE = re.compile(r"[^;\t\r\n]+")
FORMULA = re.compile(r'[\s"]*[=+\-@]')
HARMLESS = re.compile(r"\s*(?:[+-]?[0-9][0-9.,]*(?:[eE][+-]?[0-9]+| ?%)?|-[.,][0-9]+|-+|\+)\s*")


def csv_text(
    rows: Iterable[Sequence[object]], *, for_excel: bool = True, has_roster: bool = False
) -> str:
    r"""Excel needs a byte-order mark for accents. A roster's signed numbers must stay numbers.

    >>> csv_text([["-1.00", "-", "-1+1", " a;=b"]], for_excel=False, has_roster=True)
    "-1.00,-,'-1+1, a;'=b\r\n"
    """

    def marked(piece: re.Match[str]) -> str:
        is_own = has_roster and HARMLESS.fullmatch(piece[0])
        return "'" * bool(FORMULA.match(piece[0]) and not is_own) + piece[0]

    safe = ([PIECE.sub(marked, c) if isinstance(c, str) else c for c in cells] for cells in rows)
    csv.writer(out := io.StringIO()).writerows(safe)
    return "\N{ZERO WIDTH NO-BREAK SPACE}" * for_excel + out.getvalue()
