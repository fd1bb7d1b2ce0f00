"""Lines that wander up and down as hands are played."""

from collections.abc import Mapping, Sequence
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, path, round_ticks, short_number
from chicago_teach.pictures.markup import Markup

MOST_POINTS = 250
FRAME = Frame(900, 262, margin_right=24)


def walks_chart(
    walks: Sequence[tuple[NDArray[np.int64], str]],
    titles: tuple[str, str, str],
    *,
    covering: tuple[int, int],
    levels: Mapping[int, str],
) -> Markup:
    """Each walk comes with its style. `titles` are the description and the two axes' names."""
    low = min([covering[0], *(int(walk.min()) for walk, _ in walks)])
    high = max([covering[1], *(int(walk.max()) for walk, _ in walks)])
    step = round_ticks(high - low)[1]
    marks = [step * n for n in range(floor(low / step), ceil(high / step) + 1)]
    hands = round_ticks(max([10, *(len(walk) - 1 for walk, _ in walks)]))

    def height(chips: float) -> float:
        return (chips - marks[0]) / (marks[-1] - marks[0])

    def line(walk: NDArray[np.int64], cls: str) -> Markup:
        shown = np.linspace(0, len(walk) - 1, min(len(walk), MOST_POINTS)).round().astype(int)
        points = ((FRAME.x(at / hands[-1]), FRAME.y(height(int(walk[at])))) for at in shown)
        return path(points, cls)

    def level(chips: int, words: str) -> Markup:
        y = FRAME.y(height(chips))
        across = path([(FRAME.left, y), (FRAME.right, y)], "ct-typical")
        return svg.group(across, svg.text(words, FRAME.right, y - 6, "ct-end ct-value"))

    return FRAME.chart(
        *titles,
        FRAME.gridlines((height(m), "−" * (m < 0) + short_number(abs(m))) for m in marks),
        FRAME.ticks((FRAME.x(n / hands[-1]), short_number(n)) for n in hands),
        svg.group(line(*walk) for walk in walks),
        (level(*each) for each in levels.items()),
    )
