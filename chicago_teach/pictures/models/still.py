"""A model with no controls: as it was answered, or as a form to fill in with a pencil."""

from typing import Any

from chicago_teach.experiments.models.words import capital
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.bins import bins_for
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import Markup, div, join, span, tag
from chicago_teach.probability import Distribution

_LINE = "display:flex;align-items:flex-end;gap:0.5em;min-height:2.1em"
_RULE = "flex:1;min-width:3em;border-bottom:1px solid #8892a0"
_BOX = "flex:0 1 13em;min-height:8em;padding:0.3em 0.6em;border:1px solid #8892a0;border-radius:8px"


def with_its_chances(words: str, shape: Distribution[Any] | None, recorded: str) -> Markup:
    chart = None
    if shape:
        bins = bins_for(shape, trim=True)
        title = capital(recorded) if 0 < len(recorded) <= 40 else "Result"
        bars = Histogram(
            bins.sort(shape), range(len(bins.names)), as_shares=True, x_title=title, bins=bins
        )
        chances = ", ".join(f"{bars.name(n)}: {float(bars.observed[n]):.1%}" for n in bars.outcomes)
        drawn = bars.chart(Frame(520, 170), title="Exact chance")
        chart = div(
            "ct-figure", div(None, drawn, aria_hidden="true"), role="img", aria_label=chances
        )
    return join(tag("p", words, cls="ct-story-of"), chart)


def for_a_pencil(*, has_more: bool) -> Markup:
    """Its styles are inline, so that it prints the same from any page."""
    rule = span(style=_RULE)
    lines = [
        join(span("In one trial, I use it"), rule, span("times, or until"), rule),
        span("☐ putting each back   ☐ keeping each out   ☐ neither", style="white-space:pre-wrap"),
        has_more and join(span("If there is a second stage:"), rule),
        join(span("I record"), rule),
        has_more and join(span("If only some trials count:"), rule),
    ]
    return div(
        None,
        div(None, "Draw and label your bag, spinner, die, coin or cards.", style=_BOX),
        div(None, (div(None, line, style=_LINE) for line in lines if line), style="flex:1 1 18em"),
        style="display:flex;flex-wrap:wrap;gap:0.3em 1em",
    )
