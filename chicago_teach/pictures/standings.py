"""An arena's result as it ends a cell. Styles are inline, so that untrusted notebooks keep them."""

from itertools import pairwise, starmap
from math import isfinite

from chicago_teach.pictures.charts.axes import percent_mark, round_ticks
from chicago_teach.pictures.charts.figures import DATA_COLOUR
from chicago_teach.pictures.markup import Markup, join, panel, tag, with_cards
from chicago_teach.play.standings import Fault, Standings

GRID, PAR = "1px solid rgba(136,146,160,0.35)", "2px dashed #8892a0"
DOT = (
    "position:relative;top:5px;left:-8px;width:16px;height:16px;box-sizing:border-box;"
    "border:3px solid #153b80;border-radius:8px;background-color:#fff"
)


def standings_table(standings: Standings) -> Markup:
    if standings.fault:
        return fault_report(standings.fault)
    title, ticks = _axis(standings)
    low, high = min(ticks), max(ticks)
    # The scale is inset by half a label, so that each label is centred on its line.
    label_width = 100 / len(ticks)

    def width(start: float, stop: float) -> float:
        return 100 * (min(stop, high) - max(start, low)) / (high - low)

    def gridline(at: float, following: float) -> Markup:
        line = f"border-left:{PAR if at == standings.par else GRID};box-sizing:border-box"
        return tag("div", style=f"float:left;width:{width(at, following):.2f}%;height:26px;{line}")

    def row(name: str) -> Markup:
        mean = standings[name]
        start, length = width(low, mean.low), width(mean.low, mean.high)
        bar = f"margin-left:{max(start, 0):.1f}%;width:{length:.1f}%;background-color:{DATA_COLOUR}"
        dot = f"margin-left:{width(low, mean.value):.1f}%;height:0"
        scale = tag(
            "div",
            starmap(gridline, pairwise(sorted({*ticks, standings.par}))),
            tag("div", tag("div", style=DOT), style=dot),
            tag("div", tag("div", style=f"{bar};height:10px"), style="padding-top:8px"),
            style=f"height:26px;margin:2px {label_width / 2:.2f}% 6px;border-right:{GRID}",
            aria_hidden="true",
        )
        return join(tag("div", tag("b", name), f" won {standings.describe(name)}"), scale)

    label_style = f"float:left;width:{label_width:.2f}%"
    labels = (tag("div", words, style=label_style) for words in ticks.values())
    axis = tag("div", labels, tag("b", title), style="font-size:13px;text-align:center")
    key = (
        "Each dot is what happened, and its bar is a 95% interval. The dashed line is what equal "
        "bots would get. Trust the bars only if you chose the length of the run first, and did not "
        "pick the best of several runs."
    )
    chart_style = "max-width:640px;margin-bottom:12px;font-size:15px"
    chart = tag("div", map(row, standings.ranking), axis, style=chart_style)
    return chart + panel(join(tag("p", tag("b", standings.verdict)), tag("p", key)))


def _axis(standings: Standings) -> tuple[str, dict[float, str]]:
    """Its title, and five labels by their values."""
    if standings.judged_by == "wins":
        return "Share of games won", {n / 4: percent_mark(n / 4) for n in range(5)}
    ends = (end for mean in standings.values() for end in vars(mean).values() if isfinite(end))
    step = round_ticks(max(map(abs, ends)) / 2 or 1)[-1]
    marks = {n * step: f"{n * step:+,.10g}".replace("-", "−") if n else "0" for n in range(-2, 3)}
    return "Chips won a hand", marks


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
