"""A student's sketch of a histogram. It is HTML, so the page can redraw it as a finger moves."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil

from chicago_teach.pictures.markup import Markup, classes, div, span, tag

LETTERS_ON_A_PHONE, LETTERS_ON_A_LAPTOP = 36, 90


def sketch_pad(labels: Sequence[str], x_title: str, heights: Sequence[int], tallest: int) -> Markup:
    """Each bar has a slider that is never seen, for the keyboard and for screen readers."""

    def column(label: str, height: int) -> Markup:
        limits = {"min": 0, "max": tallest, "value": height}
        slider = tag(
            "input", type="range", aria_label=f"{x_title} {label}", data_bar=label, **limits
        )
        return div("ct-upright", slider, _block("ct-drawn", height / tallest))

    invitation = not any(heights) and div("ct-draw-here", span("Draw here"), aria_hidden="true")
    columns = map(column, labels, heights)
    plot = div("ct-plot", columns, invitation, role="group", aria_label="How tall each bar is")
    return _framed(plot, labels, x_title)


@dataclass(frozen=True)
class Layers:
    """A sketch, the results over it, and the exact shape on top, all in one unit."""

    labels: Sequence[str]
    x_title: str
    sketch: Sequence[float]
    results: Sequence[float] = ()
    exact: Sequence[float] = ()
    captions: Sequence[str] = ()
    """For over each bar of the results."""
    others: Sequence[Sequence[float]] = ()
    """More sketches, each drawn as a faint line."""

    def drawn(self, top: float | None, description: str) -> Markup:
        ceiling = top or 1.1 * max(*self.sketch, *self.results, *self.exact) or 1

        def column(place: int) -> Markup:
            caption = tag("small", self.captions[place]) if self.captions else None
            grown = self.results and _block("ct-grown", self.results[place] / ceiling, caption)
            return div(
                "ct-upright", _block("ct-drawn", self.sketch[place] / ceiling), grown or None
            )

        corners = (
            f"{place + side},{1 - height / ceiling:.3f}"
            for place, height in enumerate(self.exact)
            for side in (0, 1)
        )
        line = tag("polyline", points=f"0,1 {' '.join(corners)} {len(self.labels)},1")
        outline = bool(self.exact) and self._over_the_bars("ct-true-shape", line)
        columns = map(column, range(len(self.labels)))
        look = classes(
            "ct-plot", crowded=len(self.labels) * max(map(len, ["", *self.captions])) > 33
        )
        plot = div(look, columns, self._lines(ceiling), outline, role="img", aria_label=description)
        return _framed(plot, self.labels, self.x_title)

    def _lines(self, ceiling: float) -> Markup | None:
        def line(heights: Sequence[float]) -> Markup:
            points = (f"{n + 0.5},{1 - height / ceiling:.3f}" for n, height in enumerate(heights))
            return tag("polyline", points=" ".join(points))

        return self._over_the_bars("ct-others", map(line, self.others)) if self.others else None

    def _over_the_bars(self, cls: str, lines: object) -> Markup:
        box = f"0 0 {len(self.labels)} 1"
        return tag("svg", lines, cls=cls, viewBox=box, preserveAspectRatio="none")


def _block(cls: str, height: float, *inside: object) -> Markup:
    return tag("i", *inside, cls=cls, style=f"--height:{min(height, 1):.3f}")


def _framed(plot: Markup, labels: Sequence[str], x_title: str) -> Markup:
    return div(
        "ct-pad",
        div("ct-side-title", "How often", aria_hidden="true"),
        plot,
        div("ct-bar-names", _names(labels), aria_hidden="true"),
        div("ct-axis-title", x_title, aria_hidden="true"),
    )


def _names(labels: Sequence[str]) -> Iterable[Markup]:
    """Numbers are thinned where they would touch. Words wrap instead."""
    letters = len(labels) * (max(map(len, labels)) + 1)
    are_words = any(label[:1].isalpha() for label in labels)
    narrow, wide = (
        1 if are_words else ceil(letters / room)
        for room in (LETTERS_ON_A_PHONE, LETTERS_ON_A_LAPTOP)
    )
    for place, label in enumerate(labels):
        look = classes(words=are_words, thin=place % narrow, thinnest=place % wide)
        yield span(tag("b", label), cls=look or None)
