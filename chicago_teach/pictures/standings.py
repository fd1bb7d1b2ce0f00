"""An arena's result as it ends a cell. Styles are inline, so that untrusted notebooks keep them."""

from math import isfinite

from markupsafe import Markup

from chicago_teach.pictures.cells import panel
from chicago_teach.pictures.charts.figures import DATA_COLOUR
from chicago_teach.pictures.markup import join, tag, with_cards
from chicago_teach.play.standings import Fault, Standings

WIDTH = 320


def standings_table(standings: Standings) -> Markup:
    if standings.fault:
        return fault_report(standings.fault)
    low, high = 0.0, 1.0
    if standings.judged_by == "chips":
        ends = [end for mean in standings.values() for end in vars(mean).values() if isfinite(end)]
        high = 1.1 * max(map(abs, ends)) or 1.0
        low = -high

    def block(start: float, stop: float, height: int, colour: str) -> Markup:
        left, right = (
            WIDTH * (min(max(at, low), high) - low) / (high - low) for at in (start, stop)
        )
        return tag(
            "div",
            style=f"margin-left:{left:.0f}px;width:{max(right - left, 3):.0f}px;height:{height}px;"
            f"background-color:{colour}",
        )

    def row(name: str) -> Markup:
        mean, par = standings[name], block(standings.par, standings.par, 9, "#8892a0")
        interval = block(mean.low, mean.high, 12, DATA_COLOUR)
        return tag(
            "tr",
            tag("th", name, scope="row"),
            tag("td", f"won {standings.describe(name)}", style="text-align:left"),
            tag("td", tag("div", par, interval, par, style=f"width:{WIDTH + 3}px")),
        )

    key = (
        "Each bar is a 95% interval. The grey mark is what equal bots would get. "
        "Trust the bars only if you chose the length of the run first, and did not pick the best "
        "of several runs."
    )
    return join(
        tag("table", tag("tbody", map(row, standings.ranking)), style="font-size:15px;margin:0"),
        panel(join(tag("p", tag("b", standings.verdict)), tag("p", key))),
    )


def fault_report(fault: Fault) -> Markup:
    if fault.is_unfinished:
        return panel(_paragraph(f"The bot {fault.name!r} cannot play yet. {fault.reason}"))
    headline, *details = repr(fault).split("\n")
    advice = (
        "The result's `.fault.game` is that game, stopped just before the move. `.fault.replay()` "
        "asks the bot again, and `.fault.replay(mended_bot)` tries a mended one."
    )
    lines = map(_paragraph, (*details, advice))
    return panel(join(tag("p", tag("b", headline)), lines), "incorrect")


def _paragraph(text: str) -> Markup:
    parts = enumerate(text.split("`"))
    return tag("p", (tag("code", part) if place % 2 else with_cards(part) for place, part in parts))
