"""The spades in order, and how a chance moved as cards turned up."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from chicago_teach.base.numerals import percent
from chicago_teach.cards import Card
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, path, percent_mark
from chicago_teach.pictures.games.card_faces import card_face
from chicago_teach.pictures.markup import Markup, classes, tag
from chicago_teach.stud.rules import Rules
from chicago_teach.stud.spades import best_spade, dangers, ladder


def spade_ladder(hole: Sequence[Card], showing: Collection[Card], rules: Rules) -> Markup:
    best = best_spade(hole, rules)
    threats = dangers(best, {*hole, *showing}, rules)

    def rung(card: Card) -> Markup:
        is_risk = card in threats
        word = "yours" if card in hole else "seen" if card in showing else "risk" * is_risk
        look = classes("ct-rung", best=card == best, risk=is_risk, faded=word in ("", "seen"))
        return tag("li", card_face(card), tag("small", word), cls=look)

    return tag("ol", map(rung, ladder(rules)), cls="ct-rungs", aria_label="The spades, best first")


def chance_trail(chances: Sequence[Fraction], frame: Frame) -> Markup:
    """The first chance is with no card showing."""
    span = max(20, 4 * -(-(len(chances) - 1) // 4))
    points = [(frame.x(n / span), frame.y(float(chance))) for n, chance in enumerate(chances)]
    return frame.chart(
        f"Your chance as each card showed: {', '.join(map(percent, chances))}.",
        "Cards face up",
        "",
        frame.gridlines((share, percent_mark(share)) for share in (0, 0.5, 1)),
        frame.ticks((frame.x(n / span), str(n)) for n in range(0, span + 1, 4)),
        path(points, "ct-trail"),
        svg.circle(points[-1][0], points[-1][1], 5, "ct-dot"),
    )
