"""What a selection is made from: lines, the outcome grid, regions, paths, bars or cards."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from math import lcm, prod
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.cards import PACK, Card, parse
from chicago_teach.cards.card import SUITS
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.diagrams.events import LETTERS, Region, TwoWayTable, VennDiagram
from chicago_teach.pictures.diagrams.grid import DiceGrid
from chicago_teach.pictures.diagrams.to_handle import (
    Pattern,
    region_key,
    regions_for,
    tree_with,
    two_way,
    venn,
)
from chicago_teach.pictures.diagrams.tree import Route, TreeDiagram
from chicago_teach.pictures.markup import AS_TEXT, Markup, div, join, span, suit_colour, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.probability import Distribution

MOST_LINES, MOST_BARS = 24, 25
Pick = Callable[[str, object], Markup]
"""It draws one thing so that it can be picked, given its key and its face."""


class Thing(NamedTuple):
    value: Any
    """As an author's function gets it."""
    name: str
    ways: int = 1


class Board:
    things: dict[str, Thing]
    """By the keys that are stored."""
    look: str
    noun = "outcomes"
    is_tall = False

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        raise NotImplementedError

    def keys_in(self, text: str) -> Iterable[str]:
        """Of the things that an author's line of text names."""
        return [text] if text in self.things else map(self.key_of, re.split(r"\s*[,;]\s*", text))

    def key_of(self, given: object) -> str:
        """Whatever is not on the board keeps its own words, to be refused by name."""
        found = (key for key, thing in self.things.items() if given in (key, *thing[:2]))
        return next(found, given if isinstance(given, str) else quoted(given))

    def chance(self, keys: Iterable[str]) -> tuple[int, int]:
        """Their ways, and all the ways."""
        return sum(self.things[key].ways for key in keys), sum(t.ways for t in self.things.values())


class Lines(Board):
    look, noun = "lines", "lines"

    def __init__(self, lines: Any) -> None:
        if not isinstance(lines, Mapping):
            lines = {
                str(line): line for line in as_list(lines, "What to select from", '["A", "B"]')
            }
        self.texts = {str(key): str(line) for key, line in lines.items()}
        self.things = {str(key): Thing(line, plain(str(line))) for key, line in lines.items()}
        if not 2 <= len(self.things) <= MOST_LINES:
            raise InputError(f"It needs from 2 to {MOST_LINES} different lines to select from.")

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        return join(pick(key, inline(line)) for key, line in self.texts.items())


class Cells(Board):
    look, is_tall = "cells", True

    def __init__(self, grid: DiceGrid) -> None:
        self.grid = grid
        makes = {cell: f", {value}" for cell, value in grid.values.items()}
        self.things = {
            "{},{}".format(*cell): Thing(cell, grid.name_of(cell) + makes.get(cell, ""))
            for cell in grid.cells
        }

    def keys_in(self, text: str) -> Iterable[str]:
        """As in "5 and 6; 6 and 5", or "(5, 6), (6, 5)"."""
        if not (faces := re.findall(r"\d+", text)) or len(faces) % 2:
            raise InputError(
                f"Name each outcome by its two faces, as in (5, 6), not {quoted(text)}."
            )
        return map(",".join, zip(faces[::2], faces[1::2], strict=True))

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        return self.grid.table(lambda cell: pick("{},{}".format(*cell), self.grid.face(cell)))


class Regions(Board):
    """With no diagram, its circles have only their letters."""

    look, is_tall = "regions", True

    def __init__(self, diagram: VennDiagram | TwoWayTable | None, size: int = 2) -> None:
        self.diagram, self.names = diagram, diagram.names if diagram else list(LETTERS[:size])

        def thing(region: Region) -> Thing:
            pairs = zip(self.names, region, strict=True)
            name = listed(name if is_in else f"not {name}" for name, is_in in pairs)
            return Thing(region, name, diagram.regions.counts[region] if diagram else 1)

        self.things = {region_key(r): thing(r) for r in regions_for(len(self.names))}

    def keys_in(self, text: str) -> Iterable[str]:
        """As in "A′ ∩ B" or "not (A or B)"."""
        signs = {"and": "∩", "or": "∪", "'": "′", "’": "′"}
        tokens = [signs.get(each, each) for each in re.findall(r"[a-z]+|\S", text)][:60]
        refusal = InputError(f"I cannot read {quoted(text)} as a set. Write it as in (A′ ∩ B) ∪ C.")

        def take(sign: str) -> bool:
            return tokens[:1] == [sign] and bool(tokens.pop(0))

        def single() -> set[str]:
            if take("not"):
                return set(self.things) - single()
            if take("("):
                keys = joined()
                if not take(")"):
                    raise refusal
            elif tokens and tokens[0] in LETTERS[: len(self.names)]:
                place = LETTERS.index(tokens.pop(0))
                keys = {key for key in self.things if key[place] == "1"}
            else:
                raise refusal
            while take("′"):
                keys = set(self.things) - keys
            return keys

        def joined() -> set[str]:
            """Without brackets, a mixture of the two signs could mean two things."""
            keys, sign = single(), "∪" if tokens[:1] == ["∪"] else "∩"
            while take(sign):
                keys = keys | single() if sign == "∪" else keys & single()
            return keys

        keys = joined()
        if tokens:
            raise refusal
        return keys

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        def figure(region: Region) -> Markup:
            return pick(region_key(region), self.diagram._text(region) if self.diagram else "")

        return venn(self.names, figure, [self.things[key].value for key in picked])


class TableCells(Regions):
    look = "table"

    def __init__(self, diagram: TwoWayTable) -> None:
        if len(diagram.names) > 2:
            raise InputError("A table to select from has two events.")
        super().__init__(diagram)
        self.table = diagram

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        def figure(pattern: Pattern, _: str) -> object:
            count = self.table._text(pattern)
            return count if None in pattern else pick(region_key(tuple(map(bool, pattern))), count)

        return two_way(self.table, figure)


class Paths(Board):
    """An author's function gets a path's labels."""

    look, noun, is_tall = "paths", "paths", True

    def __init__(self, tree: TreeDiagram) -> None:
        self.tree = tree
        chances = {r: prod((node.chance for node in r), start=Fraction(1)) for r in tree.routes}
        total = lcm(*(chance.denominator for chance in chances.values()))
        total = tree._out_of if tree._out_of and tree._out_of % total == 0 else total
        self.things = {
            self._key(route): Thing(
                tuple(n.label for n in route), tree.name_of(route), int(chance * total)
            )
            for route, chance in chances.items()
        }

    def keys_in(self, text: str) -> Iterable[str]:
        """As in "red, blue; blue, red"."""
        return (", ".join(re.split(r"\s*,\s*", path.strip())) for path in text.split(";"))

    def key_of(self, given: object) -> str:
        return super().key_of(tuple(given) if isinstance(given, list) else given)

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        return tree_with(self.tree, None, lambda route, twig: pick(self._key(route), twig))

    def _key(self, route: Route) -> str:
        return ", ".join(str(node.label) for node in route)


class Bars(Board):
    look = "bars"

    def __init__(self, chart: Histogram | Distribution[Any]) -> None:
        if isinstance(chart, Distribution):
            self.title, bars = "", [(o, str(o), ways) for o, ways in chart.counts.items()]
        else:
            self.title = chart.x_title
            counts = (chart.observed or chart.expected or chart.observed).counts
            bars = [(o, chart.name(o), counts[o]) for o in chart.outcomes]
        if not 2 <= len(bars) <= MOST_BARS or not any(ways for *_, ways in bars):
            raise InputError(
                f"It needs from 2 to {MOST_BARS} bars to select from, not {len(bars)}."
            )
        self.things = {bar[1]: Thing(*bar) for bar in bars}

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        heights, (_, total) = {thing.ways for thing in self.things.values()}, self.chance(())
        tallest = max(heights)
        # On a die, a 1 over every face would be read as the face.
        has_figures = total < 1000 and len(self.things) < 14 and heights != {1}

        def bar(thing: Thing) -> Markup:
            figure = has_figures and tag("small", thing.ways)
            block = tag("i", figure, style=f"--height:{thing.ways / tallest:.3f}")
            return join(span(block), tag("b", thing.name))

        bars = (pick(key, bar(thing)) for key, thing in self.things.items())
        return join(div("ct-picked-bars", bars), self.title and div("ct-axis-title", self.title))


class Pack(Board):
    look, noun = "cards", "cards"

    def __init__(self, cards: Collection[Card] = PACK) -> None:
        self.things = {card.code: Thing(card, card.name) for card in PACK if card in cards}

    def keys_in(self, text: str) -> Iterable[str]:
        return (card.code for card in parse(text))

    def key_of(self, given: object) -> str:
        if isinstance(given, str) and len(given) < 5 and len(cards := parse(given)) == 1:
            return cards[0].code
        return super().key_of(given)

    def draw(self, pick: Pick, picked: Collection[str], inline: Callable[[str], Markup]) -> Markup:
        def place(card: Card) -> Markup:
            """A card that is not in the pack leaves a gap."""
            face = span(f"{card}{AS_TEXT}", style=f"color:{suit_colour(str(card)[-1])}")
            return pick(card.code, face) if card.code in self.things else span()

        if len(self.things) <= 7:  # A hand, which would be lost among the gaps.
            return div("ct-suit", (place(card) for card in PACK if card.code in self.things))
        suits = ([card for card in PACK if card.suit == suit] for suit in reversed(SUITS))
        in_use = (suit for suit in suits if any(card.code in self.things for card in suit))
        return join(div("ct-suit", map(place, suit)) for suit in in_use)


NAMED: dict[str, Callable[[], Board]] = {
    "grid": lambda: Cells(DiceGrid(show=None)),
    "totals": lambda: Cells(DiceGrid()),
    "pack": Pack,
    "venn": lambda: Regions(None, 2),
    "venn3": lambda: Regions(None, 3),
}


def board_of(among: Any) -> Board:
    if isinstance(among, str):
        if among not in NAMED:
            raise InputError(f"The diagram must be {listed(NAMED, 'or')}, not {quoted(among)}.")
        return NAMED[among]()
    if isinstance(among, DiceGrid):
        return Cells(among)
    if isinstance(among, VennDiagram):
        return Regions(among)
    if isinstance(among, TwoWayTable):
        return TableCells(among)
    if isinstance(among, TreeDiagram):
        return Paths(among)
    if isinstance(among, Histogram | Distribution):
        return Bars(among)
    if not isinstance(among, Mapping):
        among = as_list(among, "What to select from", '["A", "B"]')
    return Pack(among) if among and all(isinstance(c, Card) for c in among) else Lines(among)
