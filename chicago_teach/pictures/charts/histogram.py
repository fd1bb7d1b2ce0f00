"""Bars for what happened, under an outline of what should happen."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap
from math import ceil
from textwrap import wrap

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import decimal_text, percent
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import (
    Frame,
    path,
    percent_mark,
    round_ticks,
    short_number,
    text_width,
)
from chicago_teach.pictures.charts.bins import Bins
from chicago_teach.pictures.markup import Markup, classes, div, table, tag
from chicago_teach.probability import Distribution, Estimate

SHORT_FRACTION = 10**4
UNDER_THE_TITLE, WIDEST_BAR = 30, 150
LOWEST_PILE, TALLEST_PILE = 4, 18
"""While there are few results, each is a block of its own, with room above for more."""
SLANTED_SLOT = 14
"""The least room along the axis for a slanted name."""
LABEL_STEPS = [base * 10**power for power in range(6) for base in (1, 2, 5)]


@dataclass(frozen=True)
class Histogram:
    """One set of results, which can be drawn, described in words, or set out as a table."""

    observed: Distribution[int]
    outcomes: Sequence[int]
    expected: Distribution[int] | None = None
    band: Mapping[int, tuple[int, int]] = field(default_factory=dict)
    marked: Collection[int] = ()
    as_shares: bool = False
    x_title: str = "Total"
    noun: str = "rolls"
    mean: float | None = None
    bins: Bins | None = None
    """What the outcomes stand for, if they only number the bars."""
    has_margins: bool = False
    within: float = 0.0
    """How far each chance in `expected` may be from the true one."""
    invitation: str = ""
    """What to say in place of the bars, while there are no results."""
    balance: float | None = None
    """A mean, on the number line of `bins`, to mark as the point where the bars would balance."""

    @property
    def is_waiting(self) -> bool:
        return bool(self.invitation) and not self.observed and not self.expected

    def name(self, outcome: int) -> str:
        return self.bins.names[outcome] if self.bins else str(outcome)

    @property
    def outside_band(self) -> list[int]:
        counts = self.observed.counts
        return [o for o, (low, high) in self.band.items() if not low <= counts[o] <= high]

    def description(self) -> str:
        words = f"Bar chart of {self.noun} by {self.x_title.lower()}. "
        if not self.observed:
            return words + f"No {self.noun} yet."
        modes = self.observed.modes()
        most = self.observed.counts[modes[0]]
        size = self.observed.total_count
        height = percent(most / size) if self.as_shares else f"{most:,} of {size:,}"
        return words + f"Tallest at {listed(map(self.name, modes[:4]))}, with {height}."

    def __html__(self) -> Markup:
        """As an item's diagram."""
        return div("ct-figure", self.chart(Frame(440, 190)))

    def chart(self, frame: Frame, at_least: float = 0.0, title: str = "") -> Markup:
        """`at_least` is a share that the axis must reach, to give two charts one scale."""
        size = self.observed.total_count
        as_shares = self.as_shares or not size
        unit = 1 / max(size, 1) if as_shares else 1
        heights = [self.observed.counts[outcome] * unit for outcome in self.outcomes]
        whole = 1 if as_shares else size
        outline = [float(self.expected[o]) * whole for o in self.outcomes] if self.expected else []
        band_tops = [high * unit for _, high in self.band.values()]
        margins = [self._margin(outcome) for outcome in self.outcomes if self.has_margins]
        band_tops += [margin.high * whole for margin in margins]
        highest = max(*heights, *outline, *band_tops, at_least * whole) or 0.2
        is_a_pile = bool(self.invitation) and not as_shares and max(heights) <= TALLEST_PILE
        highest = max(highest, LOWEST_PILE) if is_a_pile else highest
        ticks = round_ticks(min(highest * 1.06, 1)) if as_shares else round_ticks(highest * 1.06, 1)
        write = percent_mark if as_shares else short_number
        slot = (frame.right - frame.left) / len(self.outcomes)
        words = self.bins.names if self.bins and self.bins.are_words else [""]
        is_slanted = max(9 * len(each) + 5 * sum(map(str.isupper, each)) for each in words) > slot
        drop = 52 if max(map(len, words)) > 9 else 38
        frame = replace(frame, foot=frame.foot + drop) if is_slanted else frame

        def y(height: float) -> float:
            return frame.y(height / ticks[-1])

        def block(place: int, low: float, high: float, fill: float, cls: str) -> Markup:
            x = frame.left + slot * (place + (1 - fill) / 2)
            corner = min(3.0, slot / 8)
            return svg.rect(x, y(high), slot * fill, y(low) - y(high), rx=corner, cls=cls)

        write_value = percent if as_shares else short_number
        values = [write_value(height) if height else "" for height in heights]
        values, value_style = _fitted(values, 0 if margins and len(values) > 20 else slot)
        bands, bars, joints, labels = [], [], [], []
        outside, fill = self.outside_band, min(0.86 if slot < 30 else 0.72, WIDEST_BAR / slot)
        for place, (outcome, height) in enumerate(zip(self.outcomes, heights, strict=True)):
            middle = frame.left + slot * (place + 0.5)
            style = classes("ct-bar", marked=outcome in self.marked, outside=outcome in outside)
            bars.append(block(place, 0, height, fill, style))
            for level in range(1, int(height) if is_a_pile else 0):
                edges = (middle + side * slot * fill / 2 for side in (-1, 1))
                joints.append(svg.level(next(edges), next(edges), y(level), "ct-joint"))
            if outcome in self.band:
                low, high = self.band[outcome]
                bands.append(block(place, low * unit, high * unit, 1, "ct-band"))
            if margins and height:
                low_y, high_y = y(margins[place].low * whole), y(margins[place].high * whole)
                bands.append(svg.upright(middle, low_y, high_y, "ct-whisker"))
            value = f"! {values[place]}".strip() if outcome in outside else values[place]
            # A label that the outline would strike through goes above the outline.
            is_struck = outline and 0 < y(height) - y(outline[place]) < 20
            above = y(outline[place] if is_struck else height) - 6
            above = max(high_y - 6 if margins and height else above, UNDER_THE_TITLE)
            labels.append(svg.text(value, middle, above, value_style))
        steps = [(frame.x(0), y(0))]
        for place, height in enumerate(outline):
            steps += [(frame.left + slot * (place + side), y(height)) for side in (0, 1)]
        lines = ((t / ticks[-1], write(t) if size or self.as_shares else "") for t in ticks)
        title = title or f"{'Share' if self.as_shares else 'Number'} of {self.noun}"
        return frame.chart(
            self.description(),
            self.x_title,
            "" if self.is_waiting else title,
            self._waiting(frame, slot, fill) if self.is_waiting else frame.gridlines(lines),
            svg.group(bars),
            svg.group(joints),
            svg.group(bands),
            svg.group(outline and path([*steps, (frame.right, y(0))], "ct-exact")),
            self._mean_line(frame),
            self._pivot(frame, slot),
            svg.group(labels),
            self._slanted_names(frame, slot) if is_slanted else self._names(frame, slot),
        )

    def _waiting(self, frame: Frame, slot: float, fill: float) -> Markup:
        """An empty place for each bar to grow from."""
        lefts = (frame.left + slot * (n + (1 - fill) / 2) for n in range(len(self.outcomes)))
        lines = wrap(self.invitation, frame.real_width // 11)
        top = frame.y(0.55) - 12 * len(lines)
        return svg.group(
            (svg.rect(x, frame.bottom - 6, slot * fill, 6, rx=3, cls="ct-slot") for x in lefts),
            (
                svg.text(line, frame.inside(frame.x(0.5), line, 18), top + 24 * n, "ct-invitation")
                for n, line in enumerate(lines, start=1)
            ),
        )

    def _names(self, frame: Frame, slot: float) -> Markup:
        # On a phone, smaller figures leave room for every total of two dice.
        size, least = (12, 17) if frame.is_squeezed and slot < 30 else (16, 26)
        step = next(s for s in LABEL_STEPS if s * slot >= (least if s == 1 else 36))
        whole = [(at + 0.5, str(o)) for at, o in enumerate(self.outcomes) if o % step == 0]
        ticks = self.bins.ticks if self.bins else whole
        style = classes("ct-outcome", small=size < 16)
        # A bar that holds a whole tail always says so, and the labels near it give way.
        open_ends = self.bins.open_ends if self.bins else ("", "")
        middles = frame.left + slot / 2, frame.right - slot / 2
        pairs = zip(middles, open_ends, strict=True)
        ends = [(frame.inside(x, words, size + 4), words) for x, words in pairs if words]

        def is_clear(x: float, name: str) -> bool:
            x = frame.inside(x, name, size)
            return all(abs(x - end) > text_width(name + words, size) / 2 + 8 for end, words in ends)

        marks = ((frame.left + slot * at, name) for at, name in ticks)
        inner = frame.ticks((mark for mark in marks if is_clear(*mark)), style, size)
        return inner + frame.ticks(ends, style, size) if ends else inner

    def _slanted_names(self, frame: Frame, slot: float) -> Markup:
        def label(at: float, name: str) -> Markup:
            x, base = frame.left + slot * at, frame.bottom + 13
            # Names that begin alike, such as a pair of colours, differ at their ends.
            name = f"{name[:6]}…{name[-6:]}" if len(name) > 13 else name
            turn = f"rotate(-40 {x:.0f} {base})"
            return tag("text", name, x=x, y=base, transform=turn, cls="ct-outcome is-slanted")

        ticks = self.bins.ticks if self.bins else ()
        return svg.group(starmap(label, ticks[:: ceil(SLANTED_SLOT / slot)]))

    def _margin(self, outcome: int) -> Estimate:
        return Estimate(self.observed.counts[outcome], self.observed.total_count)

    def _mean_line(self, frame: Frame) -> Markup | None:
        if self.mean is None:
            return None
        x = frame.x((self.mean - self.outcomes[0] + 0.5) / len(self.outcomes))
        line = svg.upright(x, frame.top - 4, frame.top + 12, "ct-yours")
        foot = svg.upright(x, frame.bottom - 22, frame.bottom + 4, "ct-yours")
        return svg.group(line, foot, svg.text("mean", x + 24, frame.top + 4, "ct-value"))

    def _pivot(self, frame: Frame, slot: float) -> Markup | None:
        if self.balance is None or self.bins is None:
            return None
        along = (self.balance - self.bins.start) / self.bins.width
        # A bar that holds a whole tail has no place on the number line.
        first, last = map(bool, self.bins.open_ends)
        if not first <= along <= len(self.outcomes) - last:
            return None
        shape = f"M{frame.left + slot * along:.1f} {frame.bottom - 5}l7 11h-14z"
        return tag("path", d=shape, cls="ct-pivot")

    def thumbnail(self, ceiling: float) -> Markup:
        """The bare shape, for a wall of many samples. `ceiling` is the share at the top."""

        def bar(place: int, outcome: int) -> Markup:
            height = 70 * min(1.0, float(self.observed[outcome]) / ceiling)
            look = classes("ct-bar", marked=outcome in self.marked)
            return svg.rect(10 * place + 1, 70 - height, 8, height, cls=look)

        bars = starmap(bar, enumerate(self.outcomes))
        return tag("svg", bars, viewBox=f"0 0 {10 * len(self.outcomes)} 70", aria_hidden="true")

    def numbers(self, caption: str | None = None, band_name: str = "band") -> Markup:
        counts, expected = self.observed.counts, self.expected
        rows: list[list[object]] = [["Count", *(f"{counts[o]:,}" for o in self.outcomes)]]
        if self.observed:
            rows.append(["Share", *(percent(self.observed[o]) for o in self.outcomes)])
        if expected and self.within:
            heading = f"Chance, to within {ceil(self.within * 10**4) / 100:g}%"
            rows.append([heading, *(percent(expected[o]) for o in self.outcomes)])
        elif expected:
            rows.append(["Exact share", *(percent(expected[o]) for o in self.outcomes)])
            rows.append(["Exact chance", *(chance_text(expected, o) for o in self.outcomes)])
        if self.band:
            bands = (self.band.get(outcome, (0, 0)) for outcome in self.outcomes)
            rows.append([band_name.capitalize(), *(f"{low:,} to {high:,}" for low, high in bands)])
        if self.has_margins:
            rows.append(["With its interval", *map(self._margin, self.outcomes)])
        caption = caption or f"{self.noun.capitalize()} by {self.x_title.lower()}"
        return table(caption, [self.x_title, *map(self.name, self.outcomes)], rows)


def _fitted(values: list[str], slot: float) -> tuple[list[str], str]:
    """The bars' labels, and their style. They shrink together, and any still too wide is left out.

    >>> _fitted(["7", "85", "1,200"], 20)
    (['7', '85', ''], 'ct-value is-small')
    """
    # The "<" of "<0.1%" is wider than a figure.
    if all(9 * len(value) + 5 * value.count("<") <= slot for value in values):
        return values, "ct-value"
    # Over very thin bars, a few lone digits would only be clutter.
    room = slot + 0.5 if slot >= text_width("00", 12) else 0
    kept = [v if text_width(v, 12) + 3 * v.count("<") <= room else "" for v in values]
    return kept, "ct-value is-small"


def chance_text(distribution: Distribution[int], outcome: int) -> str:
    """Ways over all ways while that is short, as in 6/36, and otherwise a decimal."""
    if distribution.total_count < SHORT_FRACTION:
        return f"{distribution.counts[outcome]}/{distribution.total_count}"
    return decimal_text(distribution[outcome], 3)
