"""The poker hands, for someone who has never played."""

from markupsafe import Markup

from chicago_teach import cards
from chicago_teach.classroom.workbook import Workbook
from chicago_teach.pictures.card_faces import fan
from chicago_teach.pictures.markup import join, tag
from chicago_teach.probability.numerals import counted
from chicago_teach.widgets.controls import status
from chicago_teach.widgets.surface import Keys, Surface

EXAMPLES = {
    "As Ks Qs Js Ts": "Ten to ace, all one suit.",
    "9h 8h 7h 6h 5h": "Five in a row, all one suit.",
    "7s 7h 7d 7c Kd": "All four cards of one rank.",
    "Qs Qd Qc 4h 4c": "Three of one rank and two of another.",
    "Kd Td 8d 5d 2d": "All one suit, not in a row.",
    "8c 7d 6s 5h 4c": "Five in a row, in mixed suits.",
    "5s 5h 5c Jd 9c": "Three cards of one rank.",
    "Js Jh 3d 3c 8s": "Two of one rank and two of another.",
    "Th Tc Ad 6s 2c": "Two cards of one rank.",
    "Kc Jh 9s 4d 3h": "None of the others.",
}


class HandGuide(Surface):
    """The ten kinds of hand, best first, each with an example and its points.

    >>> HandGuide()
    <HandGuide: The poker hands>
    """

    def __init__(self, *, lesson: Workbook | None = None, after: Keys = ()) -> None:
        super().__init__(
            "The poker hands", "The ten kinds of hand, from best to worst.", lesson, after
        )

    def _draw(self) -> Markup:
        def rung(example: str) -> Markup:
            hand = cards.evaluate(example)
            title = tag("strong", f"{hand.category}: {counted(hand.category.points, 'point')}")
            return tag("li", fan(hand.best_five), tag("span", title, EXAMPLES[example]))

        return join(
            status(
                tag("strong", "The poker hands, from best to worst"),
                tag("span", "Read down each column."),
            ),
            tag("ol", map(rung, EXAMPLES), cls="ct-ladder"),
        )
