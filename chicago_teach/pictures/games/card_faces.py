"""Drawn cards. Their styles are inline, so that they show in untrusted notebooks too."""

from collections.abc import Collection, Iterable
from functools import cache

from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card, Hand
from chicago_teach.pictures.markup import AS_TEXT, Markup, span, suit_colour, tag

_CARD = (
    "display:inline-block;box-sizing:border-box;width:3em;height:4.2em;margin:0.12em;"
    "border-radius:0.35em;vertical-align:bottom;text-align:center;line-height:1;"
)
_IN_PLAY = "border:1px solid #566172;background-color:#fffdf7"
_SET_ASIDE = "border:2px dashed #566172;background-color:#dde1e7;font-size:0.8em"
_FACE_DOWN = (
    "border:0.2em solid #fffdf7;background-color:#a3312b;"
    "background-image:repeating-linear-gradient(45deg,#fff3 0 0.2em,#0000 0.2em 0.5em)"
)
_RANK = "display:block;padding:0.15em 0 0 0.2em;font-size:1.35em;text-align:left"


@cache
def card_face(card: Card, *, is_aside: bool = False) -> Markup:
    """About three times as wide as the surrounding font is high."""
    rank, suit = str(card)[:-1], str(card)[-1]
    return span(
        tag("b", rank, style=_RANK),
        span(suit + AS_TEXT, style="display:block;font-size:2.3em"),
        cls="ct-card",
        style=f"{_CARD}color:{suit_colour(suit)};{_SET_ASIDE if is_aside else _IN_PLAY}",
        role="img",
        aria_label=card.name + ", not counted" * is_aside,
    )


def fan(cards: Iterable[Card], aside: Collection[Card] = ()) -> Markup:
    return span((card_face(card, is_aside=card in aside) for card in cards), cls="ct-fan")


def ranked_fan(hand: Hand) -> Markup:
    """The five that count, most important first, and then the rest, smaller and greyed."""
    unused = sorted((card for card in hand.cards if card not in hand.best_five), reverse=True)
    return fan([*hand.best_five, *unused], unused)


def backs(count: int) -> Markup:
    """Cards that are face down. Nothing about them reaches the page."""
    back = span(cls="ct-back", style=_CARD + _FACE_DOWN)
    label = counted(count, "hidden card")
    return span([back] * count, cls="ct-fan", role="img", aria_label=label)
