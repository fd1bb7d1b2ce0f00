"""A sheet as its spreadsheet shows it, with the cells that were counted marked."""

from collections.abc import Sequence

from chicago_teach.base.files.rows import Row
from chicago_teach.classroom.rolls.columns import letter_of
from chicago_teach.pictures.markup import Markup, table, tag

FIRST_ROWS, LAST_ROWS, MOST_COLUMNS, MOST_LETTERS = 60, 10, 40, 11


def counted_cells(rows: Sequence[tuple[Row, Sequence[int]]]) -> Markup:
    """A long sheet keeps its last rows, since that is where sums and averages are."""
    hidden = len(rows) - FIRST_ROWS - LAST_ROWS
    shown = [*rows[:FIRST_ROWS], *rows[-LAST_ROWS:]] if hidden > 0 else rows
    width = max(len(row.cells) for row, _ in shown)
    columns = range(min(width, MOST_COLUMNS))

    def cell(text: str, is_counted: bool) -> object:
        text = text if len(text) <= MOST_LETTERS else text[: MOST_LETTERS - 1] + "…"
        return tag("mark", text) if is_counted else text

    lines = [
        [row.number, *(cell(row.cell(at), at in places) for at in columns)] for row, places in shown
    ]
    if hidden > 0:
        lines.insert(FIRST_ROWS, ["⋮"] * (len(columns) + 1))
    caption = "The marked cells were counted."
    if hidden > 0 or width > MOST_COLUMNS:
        caption += " Only part of the sheet is shown."
    return table(caption, ["Row", *map(letter_of, columns)], lines)
