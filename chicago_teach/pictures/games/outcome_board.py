"""The 36 outcomes as a grid, and the stacks that they make when sorted by total."""

from collections.abc import Collection
from itertools import product

from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import Markup, classes, div, span, table

FACES = range(1, 7)


def ways_to_make(total: int) -> list[tuple[int, int]]:
    return [(red, blue) for red, blue in product(FACES, FACES) if red + blue == total]


def outcome_board(stacked: Collection[int], lit: int | None, description: str) -> Markup:
    """Every outcome has a twin, hidden on top of it, which slides to its stack when picked."""
    labels, cells, twins = [], [], []
    for face in FACES:
        labels.append(_at(0, face, "ct-edge", die(face, cls="is-red")))
        labels.append(_at(face, 0, "ct-edge", die(face, cls="is-blue")))
    for red, blue in product(FACES, FACES):
        total = red + blue
        pair = span(die(red, cls="is-red"), die(blue, cls="is-blue"), cls="ct-thrown")
        is_lit, is_stacked = total == lit, total in stacked
        height = ways_to_make(total).index((red, blue))
        cells.append(_at(blue, red, classes("ct-cell", lit=is_lit), pair, is_stacked and total))
        column, row = (total - 2, 6 - height) if is_stacked else (blue, red)
        twins.append(_at(column, row, classes("ct-twin", lit=is_lit, stacked=is_stacked), pair))
    ways = {total: len(ways_to_make(total)) for total in sorted(stacked)}
    heights = (_at(total - 2, 6 - count, "ct-height", count) for total, count in ways.items())
    return div("ct-board", labels, cells, twins, heights, role="img", aria_label=description)


def stacks_table(stacked: Collection[int]) -> Markup:
    sums = {total: [f"{red} + {blue}" for red, blue in ways_to_make(total)] for total in stacked}
    rows = ([total, len(ways), ", ".join(ways)] for total, ways in sorted(sums.items()))
    return table("The totals that you have stacked", ["Total", "Ways", "Red + blue"], rows)


def _at(column: int, row: int, cls: str, *children: object) -> Markup:
    """A place in the grid, or among the stacks. The stylesheet decides where those two go."""
    return div(cls, *children, style=f"--column:{column};--row:{row}")
