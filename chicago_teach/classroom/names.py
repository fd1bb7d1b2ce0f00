"""Students' names in a table: a form's export, or a roster."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from chicago_teach.base.files.reading import read_sheets
from chicago_teach.base.files.rows import Row
from chicago_teach.base.files.sources import Source, read_source
from chicago_teach.base.inputs import InputError, listed

WHOSE = r"(?:what(?: is| s) )?(?:your |student s |student |pupil s |pupil |legal )?"
WHOLE = re.compile(rf"{WHOSE}(?:full ?|display ?|nick ?)?names?\d?|students?|pupils?|namn|elev")
FIRST = re.compile(rf"{WHOSE}(?:first|fore|given) ?names?|first|fornamn")
LAST = re.compile(rf"{WHOSE}(?:last|sur|family) ?name|last|efternamn")
HEADING_ROWS, MOST_STUDENTS = 10, 2000


def words_of(name: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


@dataclass(frozen=True)
class NameColumns:
    heading: Row
    choices: Sequence[Sequence[int]]
    """Each is one column with the whole name, or two with its parts."""

    @staticmethod
    def find(rows: Sequence[Row]) -> "NameColumns | None":
        found = []
        for row in rows[:HEADING_ROWS]:
            titles = [" ".join(words_of(re.sub(r"\(.*", "", cell[:80]))) for cell in row.cells]
            whole, first, last = (
                [place for place, title in enumerate(titles) if kind.fullmatch(title)]
                for kind in (WHOLE, FIRST, LAST)
            )
            # "Name" beside "Surname" is a first name.
            parts = [[*(first or whole)[:1], *last[:1]]]
            wholes = [[place] for place in whole]
            if choices := [c for c in (parts + wholes if last else wholes + parts) if c]:
                found.append(NameColumns(row, choices))
        # A title above the table, such as "Students", has only one cell.
        wide = [each for each in found if len(each.heading.cells) > 1]
        return next(iter(wide or found[-1:]), None)

    def name_in(self, row: Row) -> str:
        names = (" ".join(filter(None, map(row.cell, choice))) for choice in self.choices)
        return next((name for name in names if words_of(name) not in ([], ["anonymous"])), "")


@dataclass(frozen=True)
class Roster:
    """A class list, with all of its own columns."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    names: Sequence[str]
    name_column: int = 0

    @staticmethod
    def of(names: Sequence[str]) -> "Roster":
        return Roster(["Name"], [[name] for name in names], names)

    def fits(self, name: str) -> list[int]:
        """The rows that could be meant. "Ana", "Ana L" and "Lee, Ana" all fit "Ana Lee"."""
        typed = sorted(words_of(name))
        rows = [sorted(words_of(each)) for each in self.names]

        def has(words: list[str]) -> bool:
            left = list(words)
            for word in sorted(typed, key=len, reverse=True):
                like = [w for w in left if w == word or (len(word) == 1 and w.startswith(word))]
                if not like:
                    return False
                left.remove(like[0])
            return any(len(word) > 1 for word in typed)

        exact = [place for place, words in enumerate(rows) if typed and words == typed]
        partly = [place for place, words in enumerate(rows) if has(words)]
        return exact if len(typed) > 1 and exact else partly or exact

    def is_sure(self, name: str, row: int) -> bool:
        """One word must be the first name. James may be Jim Stone, and not Ella James."""
        first = words_of(self.names[row].rpartition(",")[2])[:1]
        return len(typed := words_of(name)) > 1 or typed == first


def read_roster(source: Source) -> Roster:
    sheets = [sheet for sheet in read_sheets(read_source(source)) if sheet.rows]
    headed = {s.name: (s.rows, found) for s in sheets if (found := NameColumns.find(s.rows))}
    if len(headed) > 1:
        raise InputError(f"The roster has names on the sheets {listed(headed)}. Keep only one.")
    if sum(len(sheet.rows) for sheet in sheets) > MOST_STUDENTS:
        raise InputError(f"A roster can have up to {MOST_STUDENTS:,} rows.")
    if not headed:
        if len(sheets) == 1 and all(len(row.cells) == 1 for row in sheets[0].rows):
            return Roster.of([row.cell(0) for row in sheets[0].rows])
        raise InputError(
            "The roster has no column of names. Give one the heading Name, or two the headings "
            "First name and Last name."
        )
    [(rows, columns)] = headed.values()
    rows = tuple(row for row in rows if row.number > columns.heading.number)
    if len(columns.heading.cells) == 1:  # So the comma in "Lee, Ana" divides nothing.
        rows = tuple(Row(row.number, (", ".join(row.cells),)) for row in rows)
    if not any(names := list(map(columns.name_in, rows))):
        raise InputError("The roster has a heading for names, but no names under it.")
    width = max(len(row.cells) for row in (columns.heading, *rows))
    headings, *cells = ([row.cell(n) for n in range(width)] for row in (columns.heading, *rows))
    return Roster(headings, cells, names, columns.choices[0][0])
