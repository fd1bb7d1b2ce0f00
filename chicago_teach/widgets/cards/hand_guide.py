"""The poker hands, for someone who has never played."""

from chicago_teach import cards
from chicago_teach.base.numerals import counted
from chicago_teach.pictures.games.card_faces import fan
from chicago_teach.pictures.games.hand_examples import EXAMPLES
from chicago_teach.pictures.markup import Markup, span, strong, tag
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.base.controls import news_line


class HandGuide(Surface[None]):
    """The ten kinds of hand, best first, each with an example and its points.

    >>> HandGuide()
    <HandGuide: The poker hands>
    """

    _title, _summary = "The poker hands", "The ten kinds of hand, from best to worst."

    def _draw(self) -> Markup:
        def rung(example: str) -> Markup:
            hand = cards.evaluate(example)
            title = strong(f"{hand.category}: {counted(hand.category.points, 'point')}")
            return tag("li", fan(hand.best_five), span(title, EXAMPLES[example]))

        title = news_line("The poker hands, from best to worst", "Read down each column.")
        return title + tag("ol", map(rung, EXAMPLES), cls="ct-ladder")
