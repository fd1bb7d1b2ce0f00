"""The race to 52, with the scores at which the rules change."""

from collections.abc import Sequence
from itertools import pairwise

from chicago_teach.pictures.markup import Markup, classes, div, join, span, tag
from chicago_teach.tricks import Rules


def score_track(players: Sequence[str], scores: Sequence[int], rules: Rules) -> Markup:
    def along(score: int) -> str:
        return f"{100 * min(max(score, 0), rules.goal) / rules.goal:.1f}%"

    marks: dict[int, str] = {}
    for score, words in ((rules.call_needs, "may call"), (rules.hang_at, "hangs")):
        if 0 < score < rules.goal:
            marks[score] = f"{marks[score]}, {words}" if score in marks else words
    marks[rules.goal] = "wins"

    def lane(seat: int, name: str, score: int) -> Markup:
        run = tag("i", cls=classes("ct-run", second=seat), style=f"width:{along(score)}")
        posts = (tag("i", cls="ct-post", style=f"left:{along(mark)}") for mark in marks)
        points = tag("b", str(score).replace("-", "−"))
        return join(span(name, cls="ct-name"), points, span(run, posts, cls="ct-lane"))

    lanes = map(lane, range(len(players)), players, scores)
    # Each label ends at its post, and gives way if its neighbour needs the room.
    key = (
        tag("small", tag("b", score), f" {marks[score]}", style=f"flex-basis:{along(score - last)}")
        for last, score in pairwise([0, *sorted(marks)])
    )
    return div("ct-track", lanes, span(key, cls="ct-posts"))
