"""Diagrams with controls in them. The controls are HTML, so they keep their size on a phone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

from chicago_teach.experiments.models.words import capital
from chicago_teach.pictures import svg
from chicago_teach.pictures.diagrams import events
from chicago_teach.pictures.diagrams.events import Point, Region, TwoWayTable, VennDiagram
from chicago_teach.pictures.diagrams.grid import DiceGrid
from chicago_teach.pictures.diagrams.tree import Route, TreeDiagram
from chicago_teach.pictures.markup import Markup, classes, div, span, table, tag, unseen

Fillable = TreeDiagram | VennDiagram | TwoWayTable | DiceGrid
Box = Callable[[str, str], Markup]
"""It draws a blank, given its letter and words for where it is."""
Ending = Callable[[Route, Markup], Markup]
"""It wraps the end of a path."""
Pattern = tuple[bool | None, ...]
"""For each event, whether it happens, or None for either way."""
Term = str | Fraction
"""A blank's letter, or a number that the student is given."""
Sum = tuple[list[Term], Term]


class Plan(NamedTuple):
    """A Venn diagram whose overlaps are each wide enough for a finger."""

    size: Point
    radius: float
    centres: list[Point]
    letters: list[Point]
    spots: dict[str, Point]
    """The middle of each region, in the order that they are read."""


PLANS = {
    2: Plan(
        (400, 280),
        108,
        [(144, 126), (256, 126)],
        [(44, 46), (356, 46)],
        {"10": (92, 126), "11": (200, 126), "01": (308, 126), "00": (356, 240)},
    ),
    3: Plan(
        (360, 330),
        104,
        [(125, 118), (235, 118), (180, 213)],
        [(28, 42), (332, 42), (80, 300)],
        {"100": (74, 100), "110": (180, 76), "010": (286, 100), "101": (116, 187)}
        | {"111": (180, 150), "011": (244, 187), "001": (180, 268), "000": (320, 292)},
    ),
}


def with_boxes(diagram: Fillable, box: Box) -> Markup:
    if isinstance(diagram, TreeDiagram):
        return tree_with(diagram, box)
    if isinstance(diagram, DiceGrid):
        blanks, face, name = diagram.blanks, diagram.face, diagram.name_of
        return diagram.table(lambda at: box(blanks[at], name(at)) if at in blanks else face(at))

    def figure(pattern: Pattern, where: str) -> object:
        letter = diagram._blanks.get(pattern)
        return box(letter, where) if letter else diagram._text(pattern)

    if isinstance(diagram, TwoWayTable):
        return two_way(diagram, figure)
    return venn(diagram.names, lambda region: figure(region, diagram._words(region)))


def written(diagram: Fillable) -> Mapping[str, object]:
    """What goes in each blank. A draw's chance is not cancelled, as elsewhere in its tree."""
    if isinstance(diagram, TreeDiagram) and not diagram._out_of:
        return {letter: diagram._odds(node) for node, letter in diagram._blanks.items()}
    return {k: v if v != int(v) else int(v) for k, v in diagram.answers.items()}


def sums_in(diagram: Fillable) -> Iterator[Sum]:
    """Figures that add up to another, by which a student can find one from the rest."""
    if isinstance(diagram, TreeDiagram):
        yield from _tree_sums(diagram)
    elif not isinstance(diagram, DiceGrid):
        yield from _event_sums(diagram)


def shares_in(diagram: Fillable) -> Iterator[tuple[str, str, Fraction]]:
    """In a frequency tree, each blank that is a share of the blank before it, and that share."""
    if isinstance(diagram, TreeDiagram) and diagram._out_of:
        blanks = diagram._blanks
        for route in diagram._branches:
            if len(route) > 1 and route[-1] in blanks and route[-2] in blanks:
                yield blanks[route[-1]], blanks[route[-2]], route[-1].chance


def regions_for(size: int) -> list[Region]:
    """Each overlap comes after the larger parts that it is painted over."""
    groups = (group for number in range(size + 1) for group in combinations(range(size), number))
    return [tuple(n in group for n in range(size)) for group in groups]


def region_key(region: Region) -> str:
    return "".join(str(int(is_in)) for is_in in region)


def venn(
    names: Sequence[str], figure: Callable[[Region], object], shaded: Sequence[Region] = ()
) -> Markup:
    """`figure` gives what goes in the middle of a region."""
    (width, height), radius, centres, corners, spots = PLANS[len(names)]

    def shape(region: Region) -> Markup:
        look = {"cls": classes("ct-region", lit=region in shaded), "data_for": region_key(region)}
        if inside := [centre for centre, is_in in zip(centres, region, strict=True) if is_in]:
            return tag("path", d=events._overlap(inside, radius), **look)
        return svg.rect(1, 1, width - 2, height - 2, rx=8, **look)

    def spot(key: str) -> Markup:
        (x, y), region = spots[key], tuple(each == "1" for each in key)
        return div("ct-spot", figure(region), style=f"left:{x / width:.1%};top:{y / height:.1%}")

    picture = tag(
        "svg",
        map(shape, regions_for(len(names))),
        (svg.circle(x, y, radius, "ct-ring") for x, y in centres),
        (svg.text(name, *at, "ct-set") for name, at in zip(events.LETTERS, corners, strict=False)),
        cls="ct-diagram",
        viewBox=f"0 0 {width} {height}",
        aria_hidden="true",
    )
    pairs = zip(events.LETTERS, names, strict=False)
    key = (span(tag("b", letter), " ", name) for letter, name in pairs if name != letter)
    parts = div("ct-set-names", key), div("ct-spots", picture, map(spot, spots))
    return div(classes("ct-sets", three=len(names) == 3), parts)


def two_way(diagram: TwoWayTable, figure: Callable[[Pattern, str], object]) -> Markup:
    """`figure` gives what goes in a cell, from its events and the words for them."""

    def headings(axis: int) -> dict[str, bool | None]:
        name = diagram.names[axis]
        # The two sides match: "Fruit" and "Not fruit", and never "fruit" and "Not fruit".
        return {capital(name): True, f"Not {name}": False, "Total": None}

    def cell(down: str, across: str) -> object:
        chosen = dict(zip(diagram.axes, (downs[down], acrosses[across]), strict=True))
        return figure(tuple(map(chosen.get, range(len(diagram.names)))), f"{down}, {across}")

    downs, acrosses = map(headings, diagram.axes)
    rows = ([down, *(cell(down, across) for across in acrosses)] for down in downs)
    return div("ct-two-way", table("", [unseen("Event"), *acrosses], rows))


def tree_with(tree: TreeDiagram, box: Box | None, ending: Ending | None = None) -> Markup:
    """A grid with a row for each path, and two columns for each level: lines, and their ends."""

    def rows(route: Route) -> tuple[int, int]:
        below = [n for n, each in enumerate(tree.routes) if each[: len(route)] == route]
        return below[0], below[-1] + 1

    def area(route: Route, column: int) -> str:
        top, bottom = rows(route)
        return f"grid-area:{top + 1}/{column}/{bottom + 1}"

    def fork(route: Route) -> Markup:
        top, bottom = rows(route)
        ends = (sum(rows(each)) / 2 - top for each in tree._branches if each[:-1] == route)
        lines = (tag("line", x1=0, y1=(bottom - top) / 2, x2=1, y2=end) for end in ends)
        box = {"viewBox": f"0 0 1 {bottom - top}", "preserveAspectRatio": "none"}
        drawn = tag("svg", lines, aria_hidden="true", **box)
        return div("ct-fork", drawn, style=area(route, 2 * len(route) + 2))

    def end(route: Route) -> Markup:
        node, path = route[-1], tree.name_of(route)
        given = tree._text(tree._figure(route)) if tree._out_of else tree._odds(node)
        letter = tree._blanks.get(node)
        given = f"({letter})" if letter else given
        figure = span(unseen(f"{path}: "), given, cls="ct-given")
        figure = box(letter, path) if letter and box else figure
        label = ", ".join(map(str, node.label)) if type(node.label) is tuple else str(node.label)
        name = tag("b", label, aria_hidden="true")
        twig = div("ct-twig", figure, name)
        return div(
            None,
            ending(route, twig) if ending and route in tree.routes else twig,
            style=area(route, 2 * len(route) + 1),
        )

    depth = max(map(len, tree.routes))
    root = tree._out_of and span(f"{tree._out_of:,}", cls="ct-given")
    return div(
        classes("ct-fill-tree", counts=tree._out_of, deep=depth > 2),
        div("ct-twig", root or None, style=area((), 1)),
        map(fork, dict.fromkeys(route[:-1] for route in tree._branches)),
        map(end, tree._branches),
        style=f"--depth:{depth}",
        role="group",
        aria_label="Tree diagram",
    )


def _tree_sums(tree: TreeDiagram) -> Iterator[Sum]:
    def term(route: Route) -> Term:
        if not route:
            return Fraction(tree._out_of or 1)
        return tree._blanks.get(route[-1]) or tree._figure(route)

    for parent in dict.fromkeys(route[:-1] for route in tree._branches):
        children = [term(route) for route in tree._branches if route[:-1] == parent]
        yield children, term(parent) if tree._out_of else Fraction(1)


def _event_sums(diagram: VennDiagram | TwoWayTable) -> Iterator[Sum]:
    def term(pattern: Sequence[bool | None]) -> Term:
        return diagram._blanks.get(tuple(pattern)) or Fraction(diagram._count(pattern))

    for whole in product((True, False, None), repeat=len(diagram.names)):
        if None in whole:
            yield list(map(term, diagram._matching(whole))), term(whole)
        for at in (at for at, side in enumerate(whole) if side is None):
            yield (
                [term((*whole[:at], side, *whole[at + 1 :])) for side in (True, False)],
                term(whole),
            )
