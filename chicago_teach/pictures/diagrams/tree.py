"""A tree diagram, with chances or with natural frequencies."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import compress
from math import lcm, prod
from string import ascii_lowercase
from typing import Any

from chicago_teach.base.inputs import InputError, listed, quoted, whole_number
from chicago_teach.base.numerals import decimal_text, percent
from chicago_teach.experiments import Experiment
from chicago_teach.experiments.branches import LEFT_OUT
from chicago_teach.experiments.paths import GOES_ON
from chicago_teach.experiments.results import event_test
from chicago_teach.experiments.trees import MOST_ROWS, Node, tree_of
from chicago_teach.experiments.verdicts import verdicts
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import real_width, text_width
from chicago_teach.pictures.markup import Markup, classes, join, scrolling, span, table, tag

DEEPEST, ROW, LETTER, BOLD_SIZE = 4, 25, 8.4, 15
SMALLEST_SCALE = 0.86
"""Any smaller, and its text would be under 11 pixels."""
WIDE_BOX, NARROW_BOX = 60, 30
ROOM_TO_WRITE = 6
"""In a wide box, after its letter, in letters."""
UNCOUNTED = {LEFT_OUT: "left out", GOES_ON: "goes on…"}
Route = tuple[Node, ...]


class TreeDiagram:
    """`event` is a result, or a function of one, whose paths light up.

    With `out_of`, it shows how many of that many trials go each way. Each of the `blanks` is a path
    of labels, whose last figure becomes a lettered box. `answers` holds what goes in each.
    `decimals` writes 3/10 as 0.3, and `results=False` leaves out the column of results.

    >>> coins = TreeDiagram(lambda luck: luck.flip(0.6) + luck.flip(), blanks=[[False]])
    >>> coins.answers
    {'a': Fraction(2, 5)}
    """

    def __init__(
        self,
        experiment: Any,
        event: Any = None,
        *,
        out_of: int | None = None,
        blanks: Sequence[Sequence[object]] = (),
        decimals: bool = False,
        results: bool = True,
    ) -> None:
        self._chance_text, self._has_results = _decimal if decimals else _fraction, results
        is_grown = isinstance(experiment, Node)
        self.root: Node = experiment if is_grown else tree_of(Experiment(experiment))
        self._has_event = event is not None
        test = event if callable(event) else event_test(event)
        self._event = verdicts(test, self.root.endings, "The event").get
        self._out_of = None if out_of is None else whole_number(out_of, "out_of", 1, 10**12)
        self._shown = _unfolded(self.root, lambda _: True)
        self.routes = list(self._routes(()))
        if not blanks and any(
            route[-1].children and self._lit(route) for route in self.routes if route
        ):
            self._shown = _unfolded(self.root, lambda node: bool(node.chance_of(self._event)))
            self.routes = list(self._routes(()))
        self._branches = dict.fromkeys(r[: n + 1] for r in self.routes for n in range(len(r)))
        """The route to the end of each branch."""
        found = [self._find(labels) for labels in blanks]
        self._blanks = dict(zip((route[-1] for route in found), ascii_lowercase, strict=False))
        self.answers = {self._blanks[route[-1]]: self._figure(route) for route in found}

    @property
    def chance(self) -> Fraction | None:
        """Of the event, among the trials that count. None if only the first levels are known."""
        if self.root.is_cut:
            return None
        counted = self.root.chance_of(lambda _: True)
        return self.root.chance_of(self._event) / counted if self._has_event and counted else None

    @property
    def round_total(self) -> int:
        """A number of trials that puts a whole number on every branch, if a modest one does."""
        least = lcm(*(_along(route).denominator for route in self.routes))
        tens = (10**power for power in range(2, 7) if 10**power % least == 0)
        return next(tens, least if least <= 10**6 else 10**6)

    def working(self) -> str:
        """The lit paths added up, and divided by all that count if some do not."""
        if (chance := self.chance) is None and not (self._has_event and self.root.is_cut):
            return ""
        scale, counted = self._out_of or 1, self.root.chance_of(lambda _: True)
        parts = [share * scale for route in self.routes if (share := self._lit(route))]
        words = " + ".join(map(self._text, parts)) or "0"
        if len(parts) > 1:
            words += f" = {self._text(sum(parts, Fraction(0)))}"
        if chance is None:
            return f"{words} on the paths that end here. Those that go on may add more."
        if self._out_of:
            return f"{words} of the {self._text(counted * scale)}, a chance of {_fraction(chance)}."
        if counted < 1:
            words += f". Divide by the {_fraction(counted)} that counts: {_fraction(chance)}"
        return f"{words}, or {percent(chance)}."

    def numbers(self) -> Markup:
        rows = ([self.name_of(route), *self._ending(route)] for route in self.routes)
        return table("Every path", ["Path", "Result", "Trials" if self._out_of else "Chance"], rows)

    def name_of(self, route: Route) -> str:
        return ", then ".join(str(node.label) for node in route)

    def __html__(self) -> Markup:
        depth = max(map(len, self.routes))
        reach = 40 if self._out_of else 78 if depth > 2 else 120
        # A frequency tree's last figures are already on its branches.
        wanted = self._has_results, self._has_results or not (self._out_of or self._blanks)
        picture, width = self._picture(reach, wanted, WIDE_BOX)
        room, endings = real_width(width), None
        if room < SMALLEST_SCALE * width:
            # Shorter branches, and what was at their ends goes underneath.
            spare = room / SMALLEST_SCALE - self._starts(0, NARROW_BOX)[-1] - 4
            reach = min(reach, max(12 if self._out_of else 36, int(spare) // max(depth, 1)))
            picture, _ = self._picture(reach, (False, False), NARROW_BOX)
            endings = any(wanted) and self._endings(wanted)
        return scrolling("Tree diagram", picture, endings, data_wanted=width, data_fitted=room)

    def _endings(self, wanted: tuple[bool, bool]) -> Markup:
        def line(route: Route) -> Markup:
            (result, product), is_lit = self._ending(route), bool(self._lit(route))
            is_news = wanted[0] and result != _short(tuple(node.label for node in route), 18)
            path = span(is_lit and "✓ ", self.name_of(route), is_news and f" → {result}")
            return tag("li", path, wanted[1] and span(product), cls=classes(lit=is_lit))

        return tag("ul", map(line, self.routes), cls="ct-endings")

    def _starts(self, reach: int, box_width: int) -> list[float]:
        """Where each level's branches start, and then where the last captions end."""
        starts = [LETTER * len(self._caption(())) + 14]

        def room_for(route: Route) -> float:
            caption = self._caption(route)
            ends_in_box = self._out_of and route[-1] in self._blanks
            if box_width == NARROW_BOX:
                return text_width(caption, BOLD_SIZE) + (22 if ends_in_box else 10)
            return LETTER * (len(caption) + (ROOM_TO_WRITE if ends_in_box else 0)) + 14

        for level in range(1, max(map(len, self.routes)) + 1):
            captions = (room_for(route[:level]) for route in self.routes if len(route) >= level)
            starts.append(starts[-1] + reach + max(captions))
        return starts

    def _picture(self, reach: int, wanted: tuple[bool, bool], box_width: int) -> tuple[Markup, int]:
        """With its width. `wanted` says whether there are columns of results and of chances."""
        starts = self._starts(reach, box_width)
        endings = list(map(self._ending, self.routes))
        results, products = (max(map(len, column)) for column in zip(*endings, strict=True))
        before = 20 + LETTER * max(results + 2, 6) if wanted[0] else 0
        ends = starts[-1] + 14, starts[-1] + 14 + before
        row = min(46, max(ROW, 280 // len(self.routes)))

        def height(route: Route) -> float:
            below = [n for n, each in enumerate(self.routes) if each[: len(route)] == route]
            return 24 + row * (below[0] + below[-1] + 1) / 2

        def branch(route: Route) -> Markup:
            x, y, from_y = starts[len(route) - 1], height(route), height(route[:-1])
            is_lit, node = bool(self._lit(route)), route[-1]
            box = self._blanks.get(node)
            odds = "" if self._out_of or box else self._odds(node)
            along = min(0.68, 1 - 18 / reach)
            odds_x, odds_y = x + along * reach, from_y + along * (y - from_y)
            caption, blank = self._caption(route), None
            if box and self._out_of:
                caption = caption.removesuffix(f" ({box})")
                blank = _box(box, starts[len(route)] - box_width - 6, y, box_width)
            elif box:
                blank = _box(box, odds_x - 0.6 * box_width, odds_y, box_width)
            return svg.group(
                tag("line", x1=x, y1=from_y, x2=x + reach, y2=y),
                svg.text(odds, odds_x, odds_y + 4, "ct-odds"),
                svg.text(caption, x + reach + 6, y + 5),
                blank,
                cls=classes("ct-branch", lit=is_lit, blank=box),
            )

        def columns(cells: tuple[str, str], y: float, cls: str | None = None) -> Markup:
            shown = compress(zip(cells, ends, strict=True), wanted)
            return join(svg.text(words, x, y, cls) for words, x in shown)

        def ending(route: Route) -> Markup:
            is_lit, (result, product) = bool(self._lit(route)), self._ending(route)
            look = classes("ct-ending", lit=is_lit, out=route and route[-1].result in UNCOUNTED)
            cells = f"✓ {result}" if is_lit else result, product
            return svg.group(columns(cells, height(route) + 5), cls=look)

        titles = "Result", "" if self._blanks else "Trials" if self._out_of else "Chance"
        right = ends[1] + LETTER * max(products, 6) if wanted[1] else starts[-1]
        size = round(right + 4), 28 + row * len(self.routes)
        picture = tag(
            "svg",
            svg.text(self._caption(()), 4, height(()) + 5),
            columns(titles, 14, "ct-column"),
            map(branch, self._branches),
            map(ending, self.routes),
            cls="ct-diagram",
            width=size[0],
            style=f"min-width:{SMALLEST_SCALE * size[0]:.0f}px",
            viewBox="0 0 {} {}".format(*size),
            role="img",
            aria_label=self._description(),
        )
        return picture, size[0]

    def _description(self) -> str:
        def told(route: Route) -> str:
            box = self._blanks.get(route[-1])
            figure = f"blank {box}" if box else self._text(self._figure(route))
            return f"{self.name_of(route)}: {figure}."

        opening = f"Tree diagram with {len(self.routes)} paths."
        return " ".join([opening, *map(told, self._branches)])

    def _routes(self, route: Route) -> Iterator[Route]:
        children = self._shown.get(route[-1] if route else self.root)
        if not children:
            yield route
        for child in children or ():
            yield from self._routes((*route, child))

    def _find(self, labels: Sequence[object]) -> Route:
        wanted = [str(label) for label in ([labels] if isinstance(labels, str) else labels)]
        for route in self.routes:
            if wanted and [str(node.label) for node in route[: len(wanted)]] == wanted:
                return route[: len(wanted)]
        known = listed((repr(self.name_of(route)) for route in self.routes), "or")
        raise InputError(f"The tree has no path {quoted(labels)}. Its paths are {known}.")

    def _figure(self, route: Route) -> Fraction:
        return _along(route) * self._out_of if self._out_of else route[-1].chance

    def _lit(self, route: Route) -> Fraction:
        return _along(route) * (route[-1] if route else self.root).chance_of(self._event)

    def _text(self, number: Fraction) -> str:
        if self._out_of:
            return decimal_text(number, 7 if number.denominator == 1 else 3)
        return self._chance_text(number)

    def _odds(self, node: Node) -> str:
        """Not cancelled, so that a draw shows what is left: 4/6, and not 2/3."""
        ways, short = node.chance * node.out_of, self._chance_text(node.chance)
        is_countable = "/" in short and ways.denominator == 1 and node.out_of < 10**4
        return f"{ways}/{node.out_of}" if is_countable else short

    def _caption(self, route: Route) -> str:
        label = _short(route[-1].label) if route else ""
        if not self._out_of:
            return label
        box = self._blanks.get(route[-1]) if route else None
        count = f"({box})" if box else self._text(_along(route) * self._out_of)
        return f"{label}: {count}" if route else count

    def _ending(self, route: Route) -> tuple[str, str]:
        """What the path gives, and its chance. A folded path counts only its lit part."""
        node = route[-1] if route else self.root
        count = len(node.results)
        result = f"{count} results" if count > 1 else next(iter(node.results))
        name = UNCOUNTED.get(result) or _short(result, 18)
        name = "what follows" if count > 1 and node.is_cut else name
        factors = [each.chance for each in route]
        if count > 1 and (inside := node.chance_of(self._event)):
            name, factors = f"part of {name}", [*factors, inside]
        whole = prod(factors, start=Fraction(1))
        if self._blanks or self._out_of:
            return name, "" if self._blanks else self._text(whole * (self._out_of or 1))
        written = [*map(self._odds, route), *map(self._text, factors[len(route) :])]
        working = f"{' × '.join(written)} = " if len(factors) > 1 else ""
        return name, working + self._text(whole)


def _unfolded(root: Node, matters: Callable[[Node], bool]) -> dict[Node, list[Node]]:
    """The children that are drawn, level by level, for as long as they fit.

    Below the first level, those that do not matter share one row, and stay folded.
    """
    shown: dict[Node, list[Node]] = {}
    level, rows = [root], 1
    for _ in range(DEEPEST):
        for node in level:
            children, rest = node.children, [each for each in node.children if not matters(each)]
            if len(rest) > 1 and (node is not root or len(children) > MOST_ROWS // 2):
                children = [*filter(matters, children), _bundled("other", rest)]
            if node is root and len(rest := children[MOST_ROWS - 1 :]) > 1:
                children = [*children[: MOST_ROWS - 1], _bundled(f"{len(rest)} more", rest)]
            if children and rows + len(children) - 1 <= MOST_ROWS:
                shown[node], rows = children, rows + len(children) - 1
        below = (child for node in level for child in shown.get(node, ()))
        level = [child for child in below if matters(child) and not child.is_bundle]
    return shown


def _bundled(label: str, nodes: list[Node]) -> Node:
    share = sum((node.chance for node in nodes), Fraction(0))
    inside = [Node(node.label, node.chance / share, node.children, node.result) for node in nodes]
    return Node(label, share, inside, out_of=nodes[0].out_of, is_bundle=True)


def _along(route: Route) -> Fraction:
    return prod((node.chance for node in route), start=Fraction(1))


def _fraction(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 10**6 else decimal_text(chance, 3)


def _decimal(chance: Fraction) -> str:
    """One that would have to be rounded stays a fraction."""
    return decimal_text(chance) if 10**6 % chance.denominator == 0 else _fraction(chance)


def _box(letter: str, left: float, middle: float, width: int) -> Markup:
    box = svg.rect(left, middle - 11, width, 22, rx=4, cls="ct-region")
    return box + svg.text(f"({letter})", left + 3, middle + 5)


def _short(label: object, most: int = 14) -> str:
    words = ", ".join(map(str, label)) if type(label) is tuple else str(label)
    return words if len(words) <= most else f"{words[: most - 1]}…"
