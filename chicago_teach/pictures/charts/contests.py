"""Many contests side by side, each as a share of wins with its margin."""

from collections.abc import Sequence

from markupsafe import Markup

from chicago_teach.pictures.charts.axes import Frame, percent_mark
from chicago_teach.pictures.markup import classes, tag
from chicago_teach.probability import Estimate

PLACES = 50


def contests_chart(contests: Sequence[Estimate], frame: Frame, description: str) -> Markup:
    radius = min(5, (frame.right - frame.left) / PLACES / 2)

    def draw(place: int, contest: Estimate) -> Markup:
        x = frame.x((place + 0.5) / PLACES)
        return tag(
            "g",
            tag(
                "line",
                x1=x,
                x2=x,
                y1=frame.y(contest.low),
                y2=frame.y(contest.high),
                stroke_width=radius,
            ),
            tag("circle", cx=x, cy=frame.y(contest.value), r=radius),
            cls=classes("ct-contest", clear=0.5 not in contest),
        )

    level = frame.y(0.5)
    return frame.chart(
        description,
        f"The latest {PLACES} contests",
        "Your bot's share of the wins",
        frame.gridlines((quarter / 4, percent_mark(quarter / 4)) for quarter in range(5)),
        tag("g", (draw(place, contest) for place, contest in enumerate(contests))),
        tag("line", x1=frame.left, x2=frame.right, y1=level, y2=level, cls="ct-claimed"),
    )
