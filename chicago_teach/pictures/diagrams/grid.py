"""Every way that two dice can fall, as a table."""

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase
from typing import Any

from chicago_teach.base.inputs import InputError, as_list, quoted, whole_number
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import Markup, div, join, span, tag, unseen

Cell = tuple[int, int]
"""What the red die shows, and what the blue one shows."""
MOST_SIDES = 6


def letters() -> Iterator[str]:
    """What blanks are called: a to z, and then aa, ab and so on."""
    return ("".join(each) for n in count(1) for each in product(ascii_lowercase, repeat=n))


class DiceGrid:
    """A row for each face of the red die, and a column for each of the blue.

    A cell holds `show(red, blue)`, or with `show=None`, the two dice. `blanks` lists the cells
    that are to be filled in, or is a function of the two faces that says which.

    >>> DiceGrid(4, 6, blanks=[(4, 6), (1, 2)]).answers
    {'a': 3, 'b': 10}
    """

    def __init__(
        self,
        red: int = 6,
        blue: int = 6,
        *,
        show: Callable[[int, int], Any] | None = operator.add,
        blanks: Sequence[Cell] | Callable[[int, int], object] = (),
    ) -> None:
        self.rows, self.columns = (
            range(1, whole_number(sides, "A die's sides", 2, MOST_SIDES) + 1)
            for sides in (red, blue)
        )
        self.cells: list[Cell] = list(product(self.rows, self.columns))
        self.values = {cell: show(*cell) for cell in self.cells} if show else {}
        if callable(blanks):
            blanks = [cell for cell in self.cells if blanks(*cell)]
        for cell in as_list(blanks, "blanks", "[(1, 2)]"):
            if cell not in self.cells or not show:
                raise InputError(f"The grid has no number at {quoted(cell)} to leave blank.")
        self.blanks = dict(zip(sorted(set(blanks)), letters(), strict=False))
        self.answers = {letter: self.values[cell] for cell, letter in self.blanks.items()}

    def name_of(self, cell: Cell) -> str:
        return f"red {cell[0]}, blue {cell[1]}"

    def face(self, cell: Cell) -> Markup:
        if self.values:
            return span(f"({self.blanks[cell]})" if cell in self.blanks else self.values[cell])
        return span(die(cell[0], cls="is-red"), die(cell[1], cls="is-blue"), cls="ct-two-dice")

    def table(self, draw: Callable[[Cell], object]) -> Markup:
        def heading(colour: str, face: int, scope: str) -> Markup:
            return tag("th", die(face, cls=f"is-{colour}"), unseen(f"{colour} {face}"), scope=scope)

        top = tag("tr", tag("td"), (heading("blue", blue, "col") for blue in self.columns))
        rows = (
            join(heading("red", red, "row"), (tag("td", draw((red, b))) for b in self.columns))
            for red in self.rows
        )
        return tag("table", top, (tag("tr", row) for row in rows), cls="ct-dice-grid")

    def __html__(self) -> Markup:
        return div("ct-figure", self.table(self.face))
