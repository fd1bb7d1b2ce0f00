"""Where one sample's error falls among the errors of fair samples."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from chicago_teach.base.numerals import percent
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, percent_mark, round_ticks, short_number
from chicago_teach.pictures.markup import Markup, table
from chicago_teach.probability import FairnessTest

BINS = 30


@dataclass(frozen=True)
class FairSamples:
    test: FairnessTest

    def finding(self) -> str:
        as_far = self.test.as_far
        count = f"{as_far.successes:,} of {as_far.trials:,}"
        return f"{count} fair samples are at least this far out: {as_far}."

    def chart(self, frame: Frame) -> Markup:
        marks, near, far = self._binned()
        ticks = round_ticks(max((near + far).values()) * 1.15, smallest_step=1)
        width = (frame.right - frame.left) / BINS

        def block(place: int, low: int, high: int, cls: str) -> Markup:
            top, bottom = frame.y(high / ticks[-1]), frame.y(low / ticks[-1])
            x = frame.left + place * width
            return svg.rect(x, top, width - 1, bottom - top, cls=cls)

        def bar(place: int) -> Markup:
            nearer = block(place, 0, near[place], "ct-fair")
            return nearer + block(place, near[place], near[place] + far[place], "ct-fair is-far")

        yours = frame.x(float(self.test.distance) / marks[-1])
        words = f"This sample: {percent(self.test.distance)}"
        return frame.chart(
            f"Histogram of the errors of fair samples. {words}. {self.finding()}",
            "Error",
            "Fair samples of the same size",
            frame.gridlines((tick / ticks[-1], short_number(tick)) for tick in ticks),
            svg.group(map(bar, range(BINS))),
            frame.ticks((frame.x(mark / marks[-1]), percent_mark(mark)) for mark in marks),
            svg.upright(yours, frame.top + 12, frame.bottom, "ct-yours"),
            svg.text(
                words, frame.inside(max(yours, frame.left + 70), words), frame.top + 6, "ct-value"
            ),
        )

    def numbers(self) -> Markup:
        marks, near, far = self._binned()
        counts, edges = near + far, range(0, BINS + 1, 3)
        ends = (percent_mark(marks[-1] * edge / BINS) for edge in edges)
        ranges = map(" to ".join, pairwise(ends))
        sums = [sum(counts[place] for place in range(low, high)) for low, high in pairwise(edges)]
        return table("The errors of the fair samples", ["Error", *ranges], [["Samples", *sums]])

    def _binned(self) -> tuple[list[float], Counter[int], Counter[int]]:
        """The axis marks, and the samples in each bin that are nearer, and at least as far."""
        distances = self.test.fair_distances
        marks = round_ticks(float(max(*distances, self.test.distance, Fraction(1, 10**6))))
        near: Counter[int] = Counter()
        far: Counter[int] = Counter()
        for distance, count in distances.counts.items():
            place = min(BINS - 1, int(float(distance) / marks[-1] * BINS + 1e-9))
            (far if distance >= self.test.distance else near)[place] += count
        return marks, near, far
