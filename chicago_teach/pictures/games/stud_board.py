"""The seats and pots of a stud table."""

from collections.abc import Collection

from chicago_teach.cards import Card, Cards
from chicago_teach.pictures.games.card_faces import backs, card_face
from chicago_teach.pictures.games.score_sheet import signed
from chicago_teach.pictures.markup import Markup, classes, div, span, symbol, tag, unseen
from chicago_teach.stud.rules import STREET_NAMES
from chicago_teach.stud.scene import Place, Scene


def place_tile(
    place: Place, *, hole: Cards | None = None, lit: Collection[Card] = (), is_on: bool = False
) -> Markup:
    """`hole` is for the viewer's own seat. When some cards are `lit`, the rest are dimmed."""
    known = Cards((hole or place.hole)[: place.hidden])
    face_down = place.is_live and place.hidden > 0 and backs(place.hidden)
    is_all_in = place.is_live and not place.stack
    notes = [place.latest if place.is_dealt_in else "Sitting out", "all-in" * is_all_in]
    name = span(place.name, is_on and unseen(" (to act)") * (not lit), cls="ct-name")
    stack = span(unseen("Stack "), f"{place.stack:,}", cls="ct-stack")
    down = (unseen("In the hole: "), _faces(known, lit)) if known else face_down
    up = span(bool(place.up) and unseen("Face up: "), _faces(place.up, lit))
    return div(
        classes("ct-place", on=is_on, out=not place.is_live),
        tag("div", name, stack, tag("small", ", ".join(filter(None, notes))), _chips(place)),
        div("ct-dealt", span(down, cls="ct-hole"), up),
    )


def others(tiles: list[Markup]) -> Markup:
    return div(classes("ct-places", roomy=len(tiles) < 4), tiles)


def middle(scene: Scene, title: str, lit: Collection[Card] = (), notice: str = "") -> Markup:
    street = f"{STREET_NAMES[scene.street]} street" if scene.street else "Antes"
    pots = scene.pots or {"pot": 0}
    return div(
        "ct-middle",
        span(f"{title} · {street}" if len(pots) < 3 else street),
        scene.common and span("Shared ", _faces([scene.common], lit), cls="ct-common"),
        (tag("b", f"{pot_label(name)} {chips:,}", cls="ct-pile") for name, chips in pots.items()),
        notice and span(notice, cls="ct-badge"),
    )


def pot_label(name: str) -> str:
    return f"{name[0].upper()}{name[1:]}:".replace(" pot ", " ")


def _chips(place: Place) -> Markup | None:
    """Only a bet looks like a chip. A sign is kept for the whole hand's gain or loss."""
    if place.gain is not None:
        look = classes("ct-takings", lost=place.gain <= 0)
        return tag("b", unseen("This hand: "), signed(place.gain), cls=look)
    if place.won:
        return tag("b", symbol("★", "Takes "), f"{place.won:,}", cls="ct-takings")
    return tag("b", unseen("Bet "), f"{place.bet:,}", cls="ct-bet") if place.bet else None


def _faces(cards: Collection[Card], lit: Collection[Card]) -> Markup:
    def face(card: Card) -> Markup:
        look = classes("ct-fallen", best=card in lit, faded=lit and card not in lit)
        return span(card_face(card), cls=look)

    return span(map(face, cards))
