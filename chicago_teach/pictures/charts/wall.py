"""A class's samples as a wall of tiny charts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import classes, tag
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
    tiles = [
        tag(
            "div",
            Histogram(desk.totals, dice.Rules().totals, marked=marked).thumbnail(ceiling),
            tag(
                "span",
                f"{desk.name} {desk.flag}" if desk.flag in "✓" else f"{desk.flag} {desk.name}",
            ),
            cls=classes(
                "ct-desk",
                ticked=desk.flag == "✓",
                flagged=desk.flag not in ("", "✓"),
                you=desk.name == "You",
            ),
        )
        for desk in desks
    ] or [tag("div", tag("span", place + 1), cls="ct-desk") for place in range(places)]
    description = f"A small bar chart for each of {places} students. {finding}"
    return tag("div", tiles, cls="ct-wall", role="img", aria_label=description)
