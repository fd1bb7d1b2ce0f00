"""Many contests side by side, each as a share of wins with its margin."""

from collections.abc import Sequence

from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, percent_mark
from chicago_teach.pictures.markup import Markup, classes
from chicago_teach.probability import Estimate

PLACES = 50


def contests_chart(contests: Sequence[Estimate], frame: Frame, description: str) -> Markup:
    radius = min(5, (frame.right - frame.left) / PLACES / 2)

    def draw(place: int, contest: Estimate) -> Markup:
        x = frame.x((place + 0.5) / PLACES)
        margin = svg.upright(x, frame.y(contest.low), frame.y(contest.high), stroke_width=radius)
        dot = svg.circle(x, frame.y(contest.value), radius)
        return svg.group(margin, dot, cls=classes("ct-contest", clear=0.5 not in contest))

    level = frame.y(0.5)
    return frame.chart(
        description,
        f"The latest {PLACES} contests",
        "Your bot's share of the wins",
        frame.gridlines((quarter / 4, percent_mark(quarter / 4)) for quarter in range(5)),
        svg.group((draw(place, contest) for place, contest in enumerate(contests))),
        svg.level(frame.left, frame.right, level, "ct-claimed"),
    )
