"""Estimates drawn with their margins, so that a reader can see what could be luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from chicago_teach.base.numerals import percent
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import (
    Frame,
    legend,
    percent_mark,
    real_width,
    round_ticks,
    text_width,
)
from chicago_teach.pictures.markup import Markup, join, table
from chicago_teach.probability import Estimate

ROW_HEIGHT, NAMES_WIDTH = 46, 220
NARROW, NARROW_ROW_HEIGHT = 560, 72
"""In a narrow chart, each name goes above its interval."""
CLAIM_HEIGHT = 16


@dataclass(frozen=True)
class Row:
    label: str
    estimate: Estimate | None
    exact: Fraction | None = None
    claimed: tuple[Fraction, Fraction] | None = None
    """The range that a claim allows, drawn as a box behind the interval."""

    @property
    def count(self) -> str:
        seen = self.estimate
        return f"{seen.successes:,} of {seen.trials:,}" if seen else "none yet"

    @property
    def cells(self) -> list[object]:
        exact = "?" if self.exact is None else percent(self.exact, 2)
        return [self.label, self.count, self.estimate or "–", exact]

    def __str__(self) -> str:
        exact = "" if self.exact is None else f" True chance {percent(self.exact)}."
        return f"{self.label}: {self.estimate or 'none yet'}.{exact}"


@dataclass(frozen=True)
class Intervals:
    rows: Sequence[Row]
    x_title: str

    def description(self) -> str:
        return " ".join(map(str, self.rows))

    def chart(self, width: int = 900) -> Markup:
        is_narrow = real_width(width) < NARROW
        row_height, left = (NARROW_ROW_HEIGHT, 14) if is_narrow else (ROW_HEIGHT, NAMES_WIDTH)
        below = CLAIM_HEIGHT * any(row.claimed for row in self.rows)
        height = (row_height + below) * len(self.rows) + 62
        frame = Frame(width, height, left=left, top=20, foot=42, margin_right=24)
        reach = [row.estimate.high for row in self.rows if row.estimate]
        reach += [float(row.exact) for row in self.rows if row.exact]
        reach += [float(row.claimed[1]) for row in self.rows if row.claimed]
        ticks = round_ticks(min(1.0, 1.2 * max(reach, default=1.0)))

        def x(share: Fraction | float) -> float:
            return frame.x(float(share) / ticks[-1])

        def name(row: Row, y: float) -> Markup:
            if not is_narrow:
                count = svg.text(row.count, 4, y + 12, "ct-y-title")
                return svg.text(row.label, 4, y - 6, "ct-row-name") + count
            has_room = text_width(row.label, 17) + text_width(row.count) < frame.right
            count = svg.text(row.count, frame.real_width - 4, y - 33, "ct-end ct-value")
            return join(svg.text(row.label, 4, y - 33, "ct-row-name ct-value"), has_room and count)

        def claim(low: float, high: float, y: float) -> Markup:
            """It starts under the figures, and is named on whichever side has more room."""
            aside = text_width("The claim") / 2 + 4
            middle = low - aside if low > frame.x(0.5) else high + aside
            box = svg.rect(low, y - 9, high - low, 27 + below, cls="ct-claimed")
            return box + label("The claim", middle, y + 28, "ct-value")

        def draw(place: int, row: Row) -> Markup:
            y, seen = frame.top + (row_height + below) * (place + 1) - below - 18, row.estimate
            return svg.group(
                name(row, y),
                row.claimed and claim(x(row.claimed[0]), x(row.claimed[1]), y),
                seen and svg.level(x(seen.low), x(seen.high), y, "ct-margin"),
                seen and svg.circle(x(seen.value), y, 5, "ct-dot"),
                row.exact is not None and svg.upright(x(row.exact), y - 9, y + 15, "ct-exact"),
                seen and label(str(seen), max(x(seen.value), left + 75), y - 14, "ct-value"),
            )

        def label(words: str, middle: float, y: float, cls: str | None = None) -> Markup:
            return svg.text(words, frame.inside(middle, words), y, cls)

        rules = (svg.upright(x(tick), frame.top, frame.bottom, "ct-rule") for tick in ticks)
        grid = svg.group(rules, frame.ticks((x(tick), percent_mark(tick)) for tick in ticks))
        rows = (draw(place, row) for place, row in enumerate(self.rows))
        return frame.chart(self.description(), self.x_title, "", grid, rows)

    def key(self) -> Markup:
        has_exact = any(row.exact is not None for row in self.rows)
        return legend(margin="95% interval", exact=has_exact and "Exact")

    def numbers(self) -> Markup:
        headings = ["Event", "Count", "Share (95% interval)", "Exact"]
        return table(self.x_title, headings, (row.cells for row in self.rows))
