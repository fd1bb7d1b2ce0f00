"""What a school's system needs of a file of marks. A system is known by the file that it gave."""

import re
from collections.abc import Sequence

from chicago_teach.classroom.names import words_of

Cells = Sequence[str]
SUFFIX = re.compile(r"(?: \([0-9]+\)| \(Real\)| Points Grade(?: <.*>)?)?")
"""What Canvas, Moodle or Brightspace adds to a heading of ours, once it has been imported."""


class System:
    """Any spreadsheet."""

    name, no_mark, heading_ending, for_excel = "", "", "", True

    def is_student(self, cells: Cells) -> bool:
        return True

    def holds_totals(self, cells: Cells) -> bool:
        return False

    def place_for_marks(self, headings: Cells) -> int:
        return len(headings)


class Canvas(System):
    # It compares the first heading with "LastName", which a byte-order mark would spoil.
    name, for_excel = "Canvas", False

    def __init__(self, id_column: int) -> None:
        self._id_column = id_column

    def is_student(self, cells: Cells) -> bool:
        name = words_of(" ".join(cells[: self._id_column]))
        return not self.holds_totals(cells) and sorted(name) != ["student", "test"]

    def holds_totals(self, cells: Cells) -> bool:
        return "Points Possible" in cells[0]


class Moodle(System):
    # In a new grade item, it takes anything else for a grade.
    name, no_mark = "Moodle", "-"


class Brightspace(System):
    name, heading_ending, for_excel = "Brightspace", " Points Grade", False
    LAST_HEADING = "end-of-line indicator"

    def place_for_marks(self, headings: Cells) -> int:
        return [each.strip().casefold() for each in headings].index(self.LAST_HEADING)


def system_of(headings: Cells, rows: Sequence[Cells]) -> System:
    titles = [each.strip().casefold() for each in headings]
    if Brightspace.LAST_HEADING in titles:
        return Brightspace()
    for start in (["student", "id"], ["lastname", "firstname", "id"]):
        if titles[: len(start)] == start and "section" in titles:
            return Canvas(len(start) - 1)
    # In any language, Moodle ends each row with the time of the download, in seconds.
    ends = {cells[-1].strip() for cells in rows}
    is_stamped = len(rows) > 1 and len(ends) == 1 and re.fullmatch("[12][0-9]{9}", ends.pop())
    if is_stamped or "last downloaded from this course" in titles:
        return Moodle()
    return System()


def column_of(heading: str, headings: Cells) -> int | None:
    """Where an earlier export put these marks."""
    for place, each in enumerate(headings):
        own = each.strip().removeprefix("'")
        if own.startswith(heading) and SUFFIX.fullmatch(own, len(heading)):
            return place
    return None
