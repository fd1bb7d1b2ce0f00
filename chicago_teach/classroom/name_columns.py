"""Which columns of a table hold names. For a roster this is a first reading, which is shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from chicago_teach.base.files.rows import Row
from chicago_teach.classroom.names import words_of

WHOSE = r"(?:what(?: is|s) )?(?:your |students? |pupils? |legal )?"
WHOLE = re.compile(rf"{WHOSE}(?:full ?|display ?|nick ?)?names?\d?|students?|pupils?|namn|elev")
FIRST = re.compile(rf"{WHOSE}(?:first|fore|given) ?names?|first|fornamn")
LAST = re.compile(rf"{WHOSE}(?:last|sur|family) ?name|last|efternamn")
HEADING_ROWS = 10
Columns = tuple[int, ...]
"""One with the whole name, or two with the first name and the last."""


@dataclass(frozen=True)
class NameHeadings:
    """A row of headings that say where the names are."""

    heading: Row
    choices: Sequence[Columns]
    last: int | None = None

    @staticmethod
    def find(rows: Sequence[Row]) -> "NameHeadings | None":
        found = []
        for row in rows[:HEADING_ROWS]:
            titles = [" ".join(words_of(re.sub(r"\(.*", "", cell[:80]))) for cell in row.cells]
            whole, first, last = (
                [place for place, title in enumerate(titles) if kind.fullmatch(title)]
                for kind in (WHOLE, FIRST, LAST)
            )
            wholes: list[Columns] = [(place,) for place in whole]
            # "Name" beside "Surname" is a first name.
            parts: list[Columns] = [(place, *last[:1]) for place in first[:1] or whole]
            if choices := (parts or [(last[0],)]) + wholes if last else wholes + parts:
                found.append(NameHeadings(row, choices, last[0] if last else None))
        # A title above the table, such as "Students", has only one cell.
        wide = [each for each in found if len(each.heading.cells) > 1]
        return next(iter(wide or found[-1:]), None)


def name_in(row: Row, columns: Columns) -> str:
    return " ".join(" ".join(map(row.cell, columns)).split())


def first_reading(rows: Sequence[Row], headings: NameHeadings | None) -> tuple[Columns, bool]:
    """The columns, if any will do, and whether it is known which holds the first names."""
    width = max((len(row.cells) for row in rows), default=0)
    cells = [[text for row in rows if (text := row.cell(n).strip())] for n in range(width)]
    like_names = [n for n in range(width) if _mostly(cells[n], r"(?=.*[^\W\d_]{2})[^\d@_]+")]
    lettered = [n for n in range(width) if _mostly(cells[n], r".*[^\W\d_].*")]
    worded = [n for n in lettered if _mostly(cells[n], r".*[^\W\d_]{2}.*")]
    headed = [c for c in (headings.choices if headings else ()) if c[0] in lettered]
    headed.sort(key=lambda columns: columns[0] not in like_names)  # "Student" may be S1001.
    # A class or a house is the same for many, and a login has no capitals.
    varied = [
        n
        for n in like_names
        if len(set(cells[n])) > len(rows) / 2 and not all(map(str.islower, cells[n]))
    ]
    columns = next(iter(headed or [(n,) for n in varied or like_names or worded]), ())
    if len(columns) != 1:
        return columns, True
    [only] = columns
    is_last = headings is not None and headings.last == only
    beside = [n for n in (only + 1, only - 1) if n in varied]
    if is_last:
        return ((beside[0], only), True) if beside else (columns, False)
    if beside and _mostly(cells[only], r"\S+") and _mostly(cells[beside[0]], r"\S+( \S+)?"):
        return tuple(sorted((only, beside[0]))), False
    return columns, True


def form_columns(rows: Sequence[Row]) -> Sequence[Columns]:
    """Those to try in turn. Nobody is shown this reading, so it goes only by the headings."""
    if headings := NameHeadings.find(rows):
        return headings.choices
    # A form's headings are questions, such as "Enter your name". "Partner's name" is not theirs.
    titles = [cell[:200].casefold() for cell in rows[0].cells] if rows else []
    asking = {
        place: set(words_of(title)) & {"first", "last"}
        for place, title in enumerate(titles)
        if re.search(r"\bname\b", title) and not re.search(r"['\u2019]s\b|name of", title)
    }
    is_one_name = len(asking) == 1 or list(asking.values()) == [{"first"}, {"last"}]
    return [tuple(asking)] if is_one_name else []


def _mostly(cells: Sequence[str], pattern: str) -> bool:
    return sum(bool(re.fullmatch(pattern, cell[:80], re.DOTALL)) for cell in cells) > len(cells) / 2
