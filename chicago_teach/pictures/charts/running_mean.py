"""How a sample's mean settles as it grows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10, sqrt
from typing import Any

from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, landmarks, path, round_ticks, short_number
from chicago_teach.pictures.markup import Markup, table
from chicago_teach.probability import Distribution
from chicago_teach.probability.estimates import Z


def mean_and_sd(sample: Distribution[Any]) -> tuple[float, float]:
    """In floats, which is quick enough for every frame of a live chart."""
    total = sample.total_count
    shares = [(float(value), count / total) for value, count in sample.counts.items()]
    mean = round(sum(value * share for value, share in shares), 12)
    return mean, sqrt(sum((value - mean) ** 2 * share for value, share in shares))


@dataclass(frozen=True)
class RunningMean:
    """With `expected`, the true mean is drawn, inside a funnel that holds about 95% of means."""

    snapshots: Sequence[Distribution[Any]]
    expected: Distribution[Any] | None = None
    noun: str = "trials"

    @property
    def key(self) -> str:
        return "About 95% of means fit" if self.expected else ""

    def means(self) -> dict[int, float]:
        shown = (each for each in self.snapshots if each.total_count >= 10)
        return {each.total_count: mean_and_sd(each)[0] for each in shown}

    def chart(self, frame: Frame) -> Markup:
        means = self.means()
        last_power = max(4, ceil(log10(max(means, default=1))))
        sizes = [10 ** (1 + step / 4) for step in range(4 * last_power - 3)]
        true, sd = mean_and_sd(self.expected) if self.expected else (0.0, 0.0)
        sides = (-1, 1) if self.expected else ()
        edges = [[(n, true + side * Z * sd / sqrt(n)) for n in sizes] for side in sides]
        heights = [*means.values(), *(height for edge in edges for _, height in edge)] or [0.0]
        step = round_ticks((max(heights) - min(heights)) * 1.2 or 1)[1]
        low, high = floor(min(heights) / step), floor(max(heights) / step) + 1

        def point(size: float, mean: float) -> tuple[float, float]:
            across = (log10(size) - 1) / (last_power - 1)
            return frame.x(across), frame.y((mean / step - low) / (high - low))

        def label(steps: int) -> str:
            return f"{steps * step:,.6g}".replace("-", "−") if means or edges else ""

        powers = [10**power for power in range(1, last_power + 1)]
        yours = [point(size, mean) for size, mean in means.items()]
        told = " ".join(f"{mean:.4g} after {size:,}." for size, mean in landmarks(means).items())
        return frame.chart(
            f"Line chart of the mean so far. {told or 'It starts at 10.'}",
            f"{self.noun.capitalize()} so far",
            "Mean so far",
            frame.gridlines(((n - low) / (high - low), label(n)) for n in range(low, high + 1)),
            frame.ticks((point(n, 0)[0], short_number(n)) for n in powers),
            svg.group(path((point(*each) for each in edge), "ct-typical") for edge in edges),
            svg.group(edges and path((point(n, true) for n in (10, 10**last_power)), "ct-exact")),
            path(yours, "ct-trail"),
            (svg.circle(x, y, 5, "ct-dot") for x, y in yours[-1:]),
        )

    def numbers(self) -> Markup:
        means = landmarks(self.means())
        headings = [self.noun.capitalize(), *(f"{size:,}" for size in means)]
        return table("The mean so far", headings, [["Mean", *(f"{m:.4g}" for m in means.values())]])
