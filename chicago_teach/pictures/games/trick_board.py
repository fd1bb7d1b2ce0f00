"""The middle of the trick table: the comparisons, the tricks as they fall, and a call's end."""

from collections.abc import Collection, Sequence

from chicago_teach.base.inputs import listed
from chicago_teach.cards import Card
from chicago_teach.pictures.games.card_faces import card_face
from chicago_teach.pictures.games.score_sheet import signed
from chicago_teach.pictures.markup import Markup, classes, div, span, strong, symbol, tag
from chicago_teach.play.players import as_object
from chicago_teach.tricks.events import ORDINALS, CallSettled, Compared
from chicago_teach.tricks.position import Trick


def trick_row(
    players: Sequence[str],
    tricks: Sequence[Trick],
    led: Card | None,
    leader: int,
    places: int,
    callers: Collection[int] = (),
) -> Markup:
    """Every trick stays in its place, with the card that was led on the left."""
    # The first trick that a caller loses is the one that breaks the call.
    fatal = {next((n for n, t in enumerate(tricks) if t.winner != seat), None) for seat in callers}

    def place(number: int) -> Markup:
        name = "Last trick" if number == places - 1 else f"Trick {number + 1}"
        faces: list[object] = []
        caption: object = name
        if number < len(tricks):
            trick = tricks[number]
            best = trick.card_of(trick.winner)
            faces = [_fallen(card, card == best) for card in (trick.led, trick.reply)]
            caption = (symbol("✓ ", f"{name} went to "), players[trick.winner])
        elif number == len(tricks) and led:
            faces = [_fallen(led)]
            caption = f"{players[leader]} led"
        look = classes("ct-trick", last=number == places - 1, fatal=number in fatal)
        return tag("li", tag("div", faces), tag("small", caption), cls=look)

    return tag("ol", map(place, range(places)), cls="ct-tricks", aria_label="The tricks")


def _fallen(card: Card, is_best: bool = False) -> Markup:
    return span(card_face(card), cls=classes("ct-fallen", best=is_best))


def call_banner(call: CallSettled, players: Sequence[str], tricks: Sequence[Trick]) -> Markup:
    title, story = "Chicago!", f"{call.player} took all five tricks, as promised."
    if not call.is_kept:
        lost = [str(n) for n, trick in enumerate(tricks, start=1) if trick.winner != call.seat]
        which = f"trick{'s' * (len(lost) > 1)} {listed(lost)}"
        title = "Chicago broken"
        story = f"{call.player} called, but {as_object(players[1 - call.seat])} took {which}."
    return div(
        classes("ct-banner", kept=call.is_kept),
        symbol("★" if call.is_kept else "✗"),
        tag("div", strong(title), " ", span(story)),
        tag("b", signed(call.points), " ", tag("small", "points")),
    )


def comparison_row(
    comparisons: Sequence[Compared], places: int, *, is_last_late: bool = False
) -> Markup:
    def place(number: int) -> Markup:
        result = "After the tricks" if is_last_late and number == places - 1 else "…"
        if number < len(comparisons):
            made = comparisons[number]
            won = f"{made.player}: {str(made.category).lower()}, +{made.points}"
            result = "An exact tie" if made.is_tie else won
        look = classes("ct-plaque", made=number < len(comparisons))
        return tag("li", tag("small", f"{ORDINALS[number]} comparison"), tag("b", result), cls=look)

    return tag("ol", map(place, range(places)), cls="ct-tricks", aria_label="The comparisons")
