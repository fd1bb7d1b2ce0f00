"""Estimates drawn with their margins, so that a reader can see what could be luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from chicago_teach.base.numerals import percent
from chicago_teach.pictures.charts.axes import Frame, percent_mark, round_ticks
from chicago_teach.pictures.markup import join, table, tag
from chicago_teach.probability import Estimate

ROW_HEIGHT = 46


@dataclass(frozen=True)
class Row:
    label: str
    estimate: Estimate | None
    exact: Fraction | None = None

    @property
    def count(self) -> str:
        seen = self.estimate
        return f"{seen.successes:,} of {seen.trials:,}" if seen else "none yet"

    def __str__(self) -> str:
        exact = "" if self.exact is None else f" Exactly {percent(self.exact)}."
        return f"{self.label}: {self.estimate or 'none yet'}.{exact}"


@dataclass(frozen=True)
class Intervals:
    rows: Sequence[Row]
    x_title: str
    stated: Fraction | None = None
    """A claimed value, drawn as a dashed line."""

    def description(self) -> str:
        return " ".join(map(str, self.rows))

    def chart(self, width: int = 900) -> Markup:
        height = ROW_HEIGHT * len(self.rows) + 62
        frame = Frame(width, height, left=220, top=20, foot=42, margin_right=24)
        reach = [row.estimate.high for row in self.rows if row.estimate]
        reach += [float(value) for value in (self.stated, *(r.exact for r in self.rows)) if value]
        ticks = round_ticks(min(1.0, 1.2 * max(reach, default=1.0)))

        def x(share: Fraction | float) -> float:
            return frame.x(float(share) / ticks[-1])

        def upright(share: Fraction | float, top: float, bottom: float, cls: str) -> Markup:
            return tag("line", x1=x(share), x2=x(share), y1=top, y2=bottom, cls=cls)

        def draw(place: int, row: Row) -> Markup:
            y, seen = frame.top + ROW_HEIGHT * (place + 0.5) + 5, row.estimate
            return tag(
                "g",
                tag("text", row.label, x=4, y=y - 6, cls="ct-row-name"),
                tag("text", row.count, x=4, y=y + 12, cls="ct-y-title"),
                seen
                and join(
                    tag("line", x1=x(seen.low), x2=x(seen.high), y1=y, y2=y, cls="ct-margin"),
                    tag("circle", cx=x(seen.value), cy=y, r=5, cls="ct-dot"),
                ),
                row.exact is not None and upright(row.exact, y - 11, y + 15, "ct-exact"),
                seen and tag("text", str(seen), x=inside(x(seen.value)), y=y - 14, cls="ct-value"),
            )

        def inside(middle: float) -> float:
            return min(max(middle, frame.left + 75), frame.real_width - 100)

        grid = (
            join(
                upright(tick, frame.top, frame.bottom, "ct-rule"),
                tag("text", percent_mark(tick), x=x(tick), y=frame.bottom + 17),
            )
            for tick in ticks
        )
        claim = self.stated is not None and join(
            upright(self.stated, frame.top - 4, frame.bottom, "ct-claimed"),
            tag("text", "The claim", x=x(self.stated), y=12),
        )
        rows = (draw(place, row) for place, row in enumerate(self.rows))
        return frame.chart(
            self.description(), self.x_title, "", tag("g", grid), tag("g", claim), rows
        )

    def numbers(self) -> Markup:
        return table(
            self.x_title,
            ["Event", "Count", "Share (95% interval)", "Exact"],
            (
                [
                    r.label,
                    r.count,
                    r.estimate or "–",
                    "?" if r.exact is None else percent(r.exact, 2),
                ]
                for r in self.rows
            ),
        )
