"""The whole pack as buttons, for picking cards."""

from collections.abc import Mapping

from chicago_teach.cards import PACK, Card
from chicago_teach.cards.card import RANKS, SUITS
from chicago_teach.pictures.markup import AS_TEXT, Markup, div, join, suit_colour, tag
from chicago_teach.widgets.base.controls import button


def pack_grid(picked: Mapping[Card, tuple[str, str]], focus: Card) -> Markup:
    """Each button sends "pick". A picked card has one caption to show, and one to read out."""

    def card_button(card: Card) -> Markup:
        caption, spoken = picked.get(card, ("", ""))
        return button(
            join(f"{card}{AS_TEXT}", caption and tag("small", caption)),
            "pick",
            card.code,
            pressed=card in picked,
            aria_label=card.name + (f", {spoken}" if spoken else ""),
            style=f"color:{suit_colour(str(card)[-1])}",
            # One tab stop for the whole pack. The arrow keys move within it.
            tabindex=0 if card == focus else -1,
        )

    buttons = (card_button(card) for suit in reversed(SUITS) for card in PACK if card.suit == suit)
    label = "The pack. Use the arrow keys to move."
    return div("ct-pack", buttons, data_columns=len(RANKS), role="group", aria_label=label)
