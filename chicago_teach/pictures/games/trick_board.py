"""The middle of the trick table: the comparisons, and the tricks as they fall."""

from collections.abc import Sequence

from markupsafe import Markup

from chicago_teach.cards import Card
from chicago_teach.pictures.games.card_faces import card_face
from chicago_teach.pictures.markup import classes, symbol, tag
from chicago_teach.tricks.events import ORDINALS, Compared
from chicago_teach.tricks.position import Trick


def trick_row(
    players: Sequence[str], tricks: Sequence[Trick], led: Card | None, leader: int, places: int
) -> Markup:
    """Every trick stays in its place, with the card that was led on the left."""

    def place(number: int) -> Markup:
        name = "Last trick" if number == places - 1 else f"Trick {number + 1}"
        faces: list[object] = []
        caption: object = name
        if number < len(tricks):
            trick = tricks[number]
            best = trick.card_of(trick.winner)
            faces = [
                tag("span", card_face(card), cls=classes("ct-fallen", best=card == best))
                for card in (trick.led, trick.reply)
            ]
            caption = (symbol("✓ ", f"{name} went to "), players[trick.winner])
        elif number == len(tricks) and led:
            faces = [tag("span", card_face(led), cls="ct-fallen")]
            caption = f"{players[leader]} led"
        return tag(
            "li",
            tag("div", faces),
            tag("small", caption),
            cls=classes("ct-trick", last=number == places - 1),
        )

    return tag("ol", map(place, range(places)), cls="ct-tricks", aria_label="The tricks")


def comparison_row(
    comparisons: Sequence[Compared], places: int, *, is_last_late: bool = False
) -> Markup:
    def place(number: int) -> Markup:
        result = "After the tricks" if is_last_late and number == places - 1 else "…"
        if number < len(comparisons):
            made = comparisons[number]
            won = f"{made.player}: {str(made.category).lower()}, +{made.points}"
            result = "An exact tie" if made.is_tie else won
        return tag(
            "li",
            tag("small", f"{ORDINALS[number]} comparison"),
            tag("b", result),
            cls=classes("ct-plaque", made=number < len(comparisons)),
        )

    return tag("ol", map(place, range(places)), cls="ct-tricks", aria_label="The comparisons")
