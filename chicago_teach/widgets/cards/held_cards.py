"""A seat at a card table: its name, and a hand of cards that can be clicked."""

from collections.abc import Iterable, Sequence

from chicago_teach.cards import Card
from chicago_teach.pictures.games.card_faces import card_face
from chicago_teach.pictures.markup import Markup, classes, div, folded, join, span, tag
from chicago_teach.widgets.base.controls import button, row, text_field


def card_button(
    card: Card,
    action: str,
    value: str,
    *,
    verb: str = "Play",
    caption: str = "",
    pressed: bool | None = None,
    refusal: str = "",
    is_advised: bool = False,
) -> Markup:
    """A card with a `refusal` is dimmed. It still takes a click, so that the widget can say why."""
    return button(
        join(card_face(card), tag("small", caption)),
        action,
        value,
        pressed=pressed,
        look=classes(dim=refusal, advised=is_advised),
        aria_label=f"{verb} the {card.name}",
        title=refusal or None,
        data_key=card.code,
        data_refocus=not refusal,
        # Cards close up after one is played, so a double click would play its neighbour too.
        data_once=pressed is None,
    )


def still_card(card: Card, caption: str = "") -> Markup:
    return span(card_face(card), tag("small", caption), data_key=card.code)


def held(faces: Iterable[object]) -> Markup:
    return div("ct-hand is-held", faces)


def seat(name: str, *children: object, is_far: bool = False) -> Markup:
    label = name and span(name, cls="ct-name")
    return div(classes("ct-seat", far=is_far), label, *children)


def names_drawer(players: Sequence[str]) -> Markup:
    fields = (
        text_field(f"Player {place + 1}", name, name=place, size=10, data_action="rename")
        for place, name in enumerate(players)
    )
    return folded("Names", row(fields))


def badge(words: str, *, is_loud: bool = False) -> Markup:
    return span(words, cls=classes("ct-badge", loud=is_loud))


def patter(*children: object, is_warning: bool = False) -> Markup:
    """What has just happened on the table, and what to do next."""
    return tag("p", *children, cls=classes("ct-patter", warn=is_warning))
