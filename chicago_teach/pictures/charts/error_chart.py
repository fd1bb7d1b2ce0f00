"""How a sample's error shrinks as it grows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from chicago_teach.base.numerals import percent
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, landmarks, path, percent_mark, short_number
from chicago_teach.pictures.markup import Markup, table
from chicago_teach.probability import Distribution, typical_distance

FIRST_POWER = 1
"""The chart starts at 10 rolls."""


@dataclass(frozen=True)
class ErrorChart:
    """Both axes step by tens, which turns the square-root law into a straight line."""

    snapshots: Sequence[Distribution[int]]
    expected: Distribution[int]
    noun: str = "rolls"
    titles: tuple[str, str] = "Rolls (each step is × 10)", "Error (each step is ÷ 10)"
    key = "Typical error"

    def errors(self) -> dict[int, float]:
        shown = (each for each in self.snapshots if each.total_count >= 10**FIRST_POWER)
        return {each.total_count: float(each.distance(self.expected)) for each in shown}

    def chart(self, frame: Frame) -> Markup:
        errors = self.errors()
        last_power = max(4, ceil(log10(max(errors, default=1))))
        lowest_power = floor(log10(max(typical_distance(self.expected, 10**last_power), 1e-9) / 2))

        def point(rolls: float, error: float) -> tuple[float, float]:
            across = (log10(rolls) - FIRST_POWER) / (last_power - FIRST_POWER)
            # A perfect sample has no logarithm, so it sits on the floor.
            up = 1 - log10(max(error, 10**lowest_power)) / lowest_power
            return frame.x(across), frame.y(up)

        powers = [10**power for power in range(FIRST_POWER, last_power + 1)]
        yours = [point(rolls, error) for rolls, error in errors.items()]
        marks = landmarks(errors).items()
        told = " ".join(f"{percent(e, 2)} after {n:,} {self.noun}." for n, e in marks)
        told = told or f"It starts at 10 {self.noun}."
        lines = ((1 - n / lowest_power, percent_mark(10**n)) for n in range(lowest_power, 1))
        return frame.chart(
            f"Line chart of error against number of {self.noun}. {told}",
            *self.titles,
            frame.gridlines(lines),
            frame.ticks((point(n, 1)[0], short_number(n)) for n in powers),
            path((point(n, typical_distance(self.expected, n)) for n in powers), "ct-typical"),
            path(yours, "ct-trail"),
            (svg.circle(x, y, 5, "ct-dot") for x, y in yours[-1:]),
        )

    def numbers(self) -> Markup:
        errors = landmarks(self.errors())
        headings = [self.noun.capitalize(), *(f"{rolls:,}" for rolls in errors)]
        yours = ["Your error", *(percent(error, 2) for error in errors.values())]
        typical = [self.key, *(percent(typical_distance(self.expected, n), 2) for n in errors)]
        return table(f"Error as the {self.noun} grew", headings, [yours, typical])
