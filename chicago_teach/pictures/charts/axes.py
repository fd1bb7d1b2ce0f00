"""The frame that every live chart is drawn in."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor, log10

from chicago_teach.pictures import svg
from chicago_teach.pictures.markup import Markup, span, tag

NARROWEST = 220
LETTER_WIDTHS = dict.fromkeys(" ,.:'()/fijlrt", 0.35) | dict.fromkeys("%−×…MWmw", 0.95)
_real_widths: ContextVar[Mapping[str, int]] = ContextVar("real_widths")


@contextmanager
def fitted_to(widths: Mapping[str, int]) -> Iterator[None]:
    """Draw each picture as wide as the page has made it, since scaling one would scale its text.

    The keys are the widths that the pictures asked for, which each carries as `data-wanted`.
    """
    token = _real_widths.set(widths)
    try:
        yield
    finally:
        _real_widths.reset(token)


def real_width(wanted: int) -> int:
    """The width to draw at.

    >>> with fitted_to({"900": 320}):
    ...     real_width(900), real_width(440)
    (320, 440)
    """
    return max(NARROWEST, _real_widths.get({}).get(str(wanted), wanted))


def text_width(words: str, size: float = 14) -> float:
    """About how wide some words are, in the widest of the usual fonts."""
    return size * sum(LETTER_WIDTHS.get(letter, 0.65) for letter in words)


@dataclass(frozen=True)
class Frame:
    """The size that a chart asks for, and the margins around its plotting area."""

    width: int = 900
    height: int = 270
    left: int = 62
    top: int = 30
    foot: int = 46
    margin_right: int = 10

    @property
    def real_width(self) -> int:
        return real_width(self.width)

    @property
    def is_squeezed(self) -> bool:
        return self.real_width < self.width

    @property
    def right(self) -> int:
        return self.real_width - self.margin_right

    @property
    def bottom(self) -> int:
        return self.height - self.foot

    def x(self, share: float) -> float:
        return self.left + share * (self.right - self.left)

    def y(self, share: float) -> float:
        return self.bottom - share * (self.bottom - self.top)

    def gridlines(self, marks: Iterable[tuple[float, str]]) -> Markup:
        """A labelled line across the chart at each share of its height."""

        def gridline(y: float, label: str) -> Markup:
            words = svg.text(label, max(self.left - 8, text_width(label)), y + 5)
            return svg.level(self.left, self.right, y) + words

        return svg.group((gridline(self.y(at), label) for at, label in marks), cls="ct-grid")

    def ticks(self, marks: Iterable[tuple[float, str]], cls: str = "", size: int = 14) -> Markup:
        """A label under the chart at each x, or at every second or third if they would touch."""
        labels = [(self.inside(x, words, size), words) for x, words in marks]

        def are_apart(step: int) -> bool:
            return all(
                abs(second - first) >= (text_width(one, size) + text_width(other, size)) / 2 + 3
                for (first, one), (second, other) in pairwise(labels[::step])
            )

        shown = labels[:: next(filter(are_apart, count(1)))]
        y = self.bottom + 19
        return svg.group((svg.text(words, x, y, cls or None) for x, words in shown))

    def inside(self, x: float, words: str, size: int = 14) -> float:
        """The nearest place to x at which to centre these words, with none of them cut off."""
        half = text_width(words, size) / 2
        return min(max(x, half), self.real_width - half)

    def chart(self, description: str, x_title: str, y_title: str, *layers: object) -> Markup:
        narrowest, tallest = round(self.width * 0.7), round(self.height * 1.1)
        return tag(
            "svg",
            svg.text(y_title, 4, 14, "ct-y-title"),
            svg.text(x_title, self.inside(self.x(0.5), x_title), self.height - 5, "ct-x-title"),
            *layers,
            cls="ct-chart",
            viewBox=f"0 0 {self.real_width} {self.height}",
            data_wanted=self.width,
            role="img",
            aria_label=description,
            style=f"flex:{self.width} 1 {narrowest}px;max-height:{tallest}px",
        )


def round_ticks(highest: float, smallest_step: float = 0.0) -> list[float]:
    """Round numbers from 0 to at least `highest`.

    >>> round_ticks(17)
    [0, 5, 10, 15, 20]
    """
    power = 10 ** floor(log10(highest / 5))
    step = max(smallest_step, next(m * power for m in (1, 2, 5, 10) if 5 * m * power >= highest))
    return [step * number for number in range(ceil(highest / step - 1e-9) + 1)]


def short_number(number: float) -> str:
    """A number that fits beside an axis.

    >>> short_number(2500), short_number(20_000), short_number(1_500_000)
    ('2,500', '20k', '1.5M')
    """
    for size, suffix, start in ((10**9, "B", 10**9), (10**6, "M", 10**6), (10**3, "k", 10**4)):
        if number >= start:
            return f"{round(number / size, 1 if number < 100 * size else 0):g}{suffix}"
    return f"{number:,.4g}"


def percent_mark(share: float) -> str:
    return f"{share * 100:.3g}%"


def landmarks(by_size: Mapping[int, float]) -> dict[int, float]:
    """The values after 10, 100, 1,000 ... trials, and now."""
    return {n: value for n, value in by_size.items() if log10(n).is_integer() or n == max(by_size)}


def path(points: Iterable[tuple[float, float]], cls: str) -> Markup:
    return tag("polyline", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points), cls=cls)


def legend(**entries: str | bool | None) -> Markup:
    """A key to the marks. Each keyword names a swatch in the stylesheet."""
    shown = {swatch: words for swatch, words in entries.items() if words}
    keys = (span(tag("i", cls=f"ct-swatch is-{swatch}"), shown[swatch]) for swatch in shown)
    return span(keys, cls="ct-legend")
