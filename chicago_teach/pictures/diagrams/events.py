"""Two or three events, as a Venn diagram and as a two-way table."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, product
from math import atan2, dist, sqrt
from string import ascii_lowercase
from textwrap import wrap
from typing import Any

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.base.numerals import decimal_text
from chicago_teach.base.student_code import few_lines
from chicago_teach.experiments import Experiment
from chicago_teach.experiments.verdicts import verdicts
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import text_width
from chicago_teach.pictures.markup import Markup, classes, div, join, span, table, tag, unseen
from chicago_teach.probability import Distribution

Region = tuple[bool, ...]
"""For each event, whether it happens."""
Point = tuple[float, float]
Shade = Callable[..., object]
LETTERS, WIDTH, HEIGHT = "ABC", 400, 290
MOST_LISTED = 20
CIRCLES: dict[int, tuple[float, list[Point]]] = {
    2: (98, [(148, 160), (252, 160)]),
    3: (80, [(156, 116), (244, 116), (200, 192)]),
}
SPOTS: dict[str, Point] = {
    **{"10": (100, 160), "11": (200, 160), "01": (300, 160), "00": (360, 268)},
    **{"100": (124, 100), "010": (276, 100), "001": (200, 234), "000": (360, 268)},
    **{"110": (200, 86), "101": (153, 168), "011": (247, 168), "111": (200, 141)},
}
NAME_SPOTS = {
    True: (((12, 24), "start"), ((388, 24), "end"), ((12, 276), "start")),
    False: (((62, 72), "start"), ((338, 72), "end"), ((112, 258), "start")),
}
"""For whole names, and for bare letters."""
NAME_SIZE, ROOM_FOR_C = 16, 150


def read_events(events: object) -> list[str]:
    """Their names."""
    named = events if isinstance(events, Mapping) else {}
    if len(named) not in CIRCLES or not all(map(callable, named.values())):
        raise InputError(
            'Give two or three events, each a name and a function: {"Even": is_even, …}.'
        )
    return list(map(str, named))


def regions_of(
    experiment: Any, events: Mapping[str, Callable[[Any], object]]
) -> Distribution[Region]:
    with few_lines():
        outcomes = Experiment(experiment).exact()
        return outcomes.map(_regions(outcomes, events).__getitem__)


def _regions(
    outcomes: Distribution[Any], events: Mapping[str, Callable[[Any], object]]
) -> dict[Any, Region]:
    found = [verdicts(test, outcomes, f"The event {quoted(name)}") for name, test in events.items()]
    return {outcome: tuple(each[outcome] for each in found) for outcome in outcomes}


class _Diagram:
    """`shade` and `among` take True or False for each event, and say which regions are marked.

    Each of the `blanks` is such a list of True and False. Its number becomes a lettered box, and
    `answers` holds what goes in it. In a table, None stands for a row's or a column's total.
    With `listing`, each region names its outcomes instead of counting them.
    """

    def __init__(
        self,
        experiment: Any,
        events: Mapping[str, Callable[[Any], object]],
        shade: Shade | None = None,
        *,
        among: Shade | None = None,
        blanks: Sequence[Sequence[bool | None]] = (),
        listing: bool = False,
    ) -> None:
        self.names, self.regions = read_events(events), regions_of(experiment, events)
        self._shade, self._among = shade, among
        self._blanks = dict(zip(map(tuple, blanks), ascii_lowercase, strict=False))
        if any(len(blank) != len(events) for blank in self._blanks):
            raise InputError("Each blank needs a True or a False for every event.")
        self.answers = {letter: self._count(blank) for blank, letter in self._blanks.items()}
        self._members = _members(experiment, events) if listing else None

    def _count(self, pattern: Sequence[bool | None]) -> int | Fraction:
        """Ways, or where those are too many to read, a chance."""
        counts, total = self.regions.counts, self.regions.total_count
        ways = sum(counts[region] for region in self._matching(pattern))
        return ways if total < 10**7 else Fraction(ways, total)

    def _matching(self, pattern: Sequence[bool | None]) -> list[Region]:
        return list(product(*((True, False) if each is None else (each,) for each in pattern)))

    def _text(self, pattern: Sequence[bool | None]) -> str:
        if letter := self._blanks.get(tuple(pattern)):
            return f"({letter})"
        if self._members is not None and None not in pattern:
            return ", ".join(self._members.get(tuple(pattern), ()))
        count = self._count(pattern)
        return f"{count:,}" if isinstance(count, int) else decimal_text(count, 3)

    def _shading(self, pattern: Sequence[bool | None]) -> str:
        return ", shaded" if "is-lit" in self._look(pattern) else ""

    def _look(self, pattern: Sequence[bool | None]) -> str:
        regions = self._matching(pattern)
        is_among = self._among is not None and all(self._among(*each) for each in regions)
        is_lit = self._shade is not None and all(self._shade(*each) for each in regions)
        return classes("ct-region", lit=is_lit and (is_among or not self._among), among=is_among)


class VennDiagram(_Diagram):
    __doc__ = _Diagram.__doc__

    @property
    def _labels(self) -> list[str]:
        return [f"{LETTERS[n]}: {name}" for n, name in enumerate(self.names)]

    @property
    def do_names_fit(self) -> bool:
        """Names that would touch each other or a circle go under the picture instead, whole."""
        widths = [text_width(label, NAME_SIZE) for label in self._labels]
        return sum(widths[:2]) <= WIDTH - 36 and sum(widths[2:]) <= ROOM_FOR_C

    def __html__(self) -> Markup:
        size = len(self.names)
        radius, centres = CIRCLES[size]
        shapes = [svg.rect(1, 1, WIDTH - 2, HEIGHT - 2, rx=8, cls=self._look([False] * size))]
        # Each overlap is painted over the larger parts, which needs no clipping.
        for number in range(1, size + 1):
            for chosen in combinations(range(size), number):
                outline = _overlap([centres[n] for n in chosen], radius)
                look = self._look([n in chosen for n in range(size)])
                shapes.append(tag("path", d=outline, cls=look))
        regions = self._matching([None] * size)
        spots = {region: SPOTS["".join(str(int(each)) for each in region)] for region in regions}
        told = (f"{self._words(r)}: {self._text(r)}{self._shading(r)}." for r in regions)
        labels, do_fit = self._labels, self.do_names_fit
        names = zip(labels if do_fit else LETTERS[:size], NAME_SPOTS[do_fit], strict=False)
        picture = tag(
            "svg",
            shapes,
            (svg.circle(x, y, radius, "ct-ring") for x, y in centres),
            (self._figure(region, *spot) for region, spot in spots.items()),
            (svg.text(words, x, y, f"ct-event is-{end}") for words, ((x, y), end) in names),
            cls="ct-diagram is-venn",
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            aria_label=" ".join(["Venn diagram.", *told]),
        )
        key = tag("ul", (tag("li", label) for label in labels), cls="ct-venn-key")
        return picture if do_fit else div("ct-venn", picture, key)

    def _figure(self, region: Region, x: float, y: float) -> Markup:
        words, look = self._text(region), self._look(region).replace("region", "tally")
        if region in self._blanks:
            # A box, with room to write in it on paper.
            width = 62 if len(region) == 2 else 46
            box = svg.rect(x - width / 2, y - 14, width, 28, rx=4, cls="ct-region")
            return join(box, svg.text(words, x - width / 2 + 3, y + 5, font_size=14))
        if self._members is None:
            return svg.text(words, x, y + 6, look)
        if not any(region):
            return svg.text(words, WIDTH - 12, y + 10, look, style="text-anchor:end")
        lines = wrap(words, 8)
        top = y + 17 - 11 * len(lines)
        return join(svg.text(line, x, top + 22 * n, look) for n, line in enumerate(lines))

    def _words(self, region: Region) -> str:
        pairs = zip(self.names, region, strict=True)
        return listed(name if is_in else f"not {name}" for name, is_in in pairs)


class TwoWayTable(_Diagram):
    __doc__ = _Diagram.__doc__
    axes = (0, 1)
    """Of three events, the two that its rows and its columns are for."""
    has_names = True
    """Letters are enough beside a Venn diagram that spells the names out."""

    def __html__(self) -> Markup:
        def headings(axis: int) -> list[str]:
            letter, name = LETTERS[axis], self.names[axis]
            if not self.has_names:
                return [letter, f"{letter}′: not {letter}", "Total"]
            return [f"{letter}: {name}", f"{letter}′: not {name}", "Total"]

        def cell(*sides: bool | None) -> Markup:
            chosen = dict(zip(self.axes, sides, strict=True))
            pattern = [chosen.get(n) for n in range(len(self.names))]
            shading = unseen(self._shading(pattern))
            return span(self._text(pattern), shading, cls=self._look(pattern))

        sides = (True, False, None)
        names = zip(headings(self.axes[0]), sides, strict=True)
        rows = ([name, *(cell(down, across) for across in sides)] for name, down in names)
        return div("ct-two-way", table("", [unseen("Event"), *headings(self.axes[1])], rows))


def _members(
    experiment: Any, events: Mapping[str, Callable[[Any], object]]
) -> dict[tuple[bool | None, ...], list[str]]:
    outcomes = Experiment(experiment).exact()
    if len(outcomes) > MOST_LISTED:
        raise InputError(f"There is room to list {MOST_LISTED} outcomes, not {len(outcomes):,}.")
    members: dict[tuple[bool | None, ...], list[str]] = {}
    for outcome, region in _regions(outcomes, events).items():
        members.setdefault(region, []).append(str(outcome))
    return members


def _overlap(centres: Sequence[Point], radius: float) -> str:
    """The outline of what lies inside all of these circles."""
    if len(centres) == 1:
        [(x, y)] = centres
        corners = [(x - radius, y), (x + radius, y)]
    else:
        crossings = (p for pair in combinations(centres, 2) for p in _crossings(*pair, radius))
        corners = [p for p in crossings if all(dist(p, c) < radius + 0.01 for c in centres)]
        x, y = (sum(each) / len(corners) for each in zip(*corners, strict=True))
        corners.sort(key=lambda corner: atan2(corner[1] - y, corner[0] - x))
    arcs = (f"A{radius} {radius} 0 0 1 {x:.1f} {y:.1f}" for x, y in (*corners[1:], corners[0]))
    return f"M{corners[0][0]:.1f} {corners[0][1]:.1f}{''.join(arcs)}Z"


def _crossings(first: Point, second: Point, radius: float) -> list[Point]:
    (x, y), (u, v) = first, second
    out = sqrt((radius / dist(first, second)) ** 2 - 0.25)
    across, down = out * (v - y), out * (u - x)
    return [((x + u) / 2 + side * across, (y + v) / 2 - side * down) for side in (-1, 1)]
