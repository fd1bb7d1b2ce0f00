"""The race to 52, with the scores at which the rules change."""

from collections.abc import Sequence

from markupsafe import Markup

from chicago_teach.pictures.markup import classes, tag
from chicago_teach.tricks import Rules


def score_track(players: Sequence[str], scores: Sequence[int], rules: Rules) -> Markup:
    def along(score: int) -> str:
        return f"{100 * min(max(score, 0), rules.goal) / rules.goal:.1f}%"

    marks: dict[int, str] = {}
    for score, words in ((rules.call_needs, "may call"), (rules.hang_at, "hangs")):
        if 0 < score < rules.goal:
            marks[score] = f"{marks[score]}, {words}" if score in marks else words
    marks[rules.goal] = "wins"
    lanes = (
        (
            tag("span", name, cls="ct-name"),
            tag("b", str(score).replace("-", "−")),
            tag(
                "span",
                tag("i", cls=classes("ct-run", second=seat), style=f"width:{along(score)}"),
                (tag("i", cls="ct-post", style=f"left:{along(mark)}") for mark in marks),
                cls="ct-lane",
            ),
        )
        for seat, (name, score) in enumerate(zip(players, scores, strict=True))
    )
    key = (
        tag("small", tag("b", score), f" {words}", style=f"left:{along(score)}")
        for score, words in marks.items()
    )
    return tag("div", lanes, tag("span", key, cls="ct-posts"), cls="ct-track")
