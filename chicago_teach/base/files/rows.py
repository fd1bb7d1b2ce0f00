"""Rows of text cells: what every kind of table file is read into."""

from dataclasses import dataclass

from chicago_teach.base.inputs import InputError

MAX_CELLS = 1_000_000


@dataclass(frozen=True)
class Row:
    """A row that is not empty, with the number that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        """The text in a column, counting from 0. Past the end of the row it is empty."""
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """One sheet of a workbook. A text file is one sheet with an empty name."""

    name: str
    rows: tuple[Row, ...]


def tidy_row(number: int, cells: list[str], keep_spaces: bool = False) -> Row:
    """A row without the spaces around its cells, or the empty cells at its end."""
    texts = [cell if keep_spaces else cell.strip() for cell in cells]
    while texts and not texts[-1].strip():
        texts.pop()
    return Row(number, tuple(texts))


def require_few_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(
            f"This table is too large: it spans more than {MAX_CELLS:,} cells. "
            "Copy the part that you need into a new file."
        )
