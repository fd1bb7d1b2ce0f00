"""A class's samples as a wall of tiny charts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from chicago_teach import dice
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import Markup, classes, div, span
from chicago_teach.probability import Distribution


@dataclass(frozen=True)
class Desk:
    name: str
    totals: Distribution[int]
    flag: str = ""
    """A tick or a warning, written beside the name."""


def wall(desks: Sequence[Desk], places: int, finding: str, marked: Collection[int] = ()) -> Markup:
    """All on one scale. With no desks, it shows empty places."""
    ceiling = max((float(max(desk.totals.values())) for desk in desks), default=1.0)

    def tile(desk: Desk) -> Markup:
        shape = Histogram(desk.totals, dice.Rules().totals, marked=marked).thumbnail(ceiling)
        is_warned = desk.flag not in ("", "✓")
        name = f"{desk.flag} {desk.name}" if is_warned else f"{desk.name} {desk.flag}"
        is_ticked, is_you = desk.flag == "✓", desk.name == "You"
        look = classes("ct-desk", ticked=is_ticked, flagged=is_warned, you=is_you)
        return div(look, shape, span(name))

    empty = (div("ct-desk", span(place + 1)) for place in range(places))
    description = f"A small bar chart for each of {places} students. {finding}"
    return div("ct-wall", map(tile, desks) if desks else empty, role="img", aria_label=description)
