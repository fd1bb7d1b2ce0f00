"""A bag, a spinner, a die, a coin or a pack, and what has come from one."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, count, pairwise
from math import cos, pi, sin, sqrt

from chicago_teach.cards import Card
from chicago_teach.experiments.models.devices import Device, Kind, Label
from chicago_teach.pictures import svg
from chicago_teach.pictures.games.card_faces import backs, card_face
from chicago_teach.pictures.games.dice_faces import die, tumbling_die
from chicago_teach.pictures.markup import AS_TEXT, Markup, classes, join, span, suit_colour, tag

DARK, LIGHT = "#1b2430", "#fff"
PAINTS = {
    "red": ("#cf3a32", LIGHT),
    "blue": ("#2f6bd6", LIGHT),
    "green": ("#4cc27e", DARK),
    "yellow": ("#ffd166", DARK),
    "purple": ("#8552cf", LIGHT),
    "orange": ("#f59a3c", DARK),
    "pink": ("#f7a1c8", DARK),
    "white": ("#f4f7fb", DARK),
    "black": ("#14171c", LIGHT),
    "brown": ("#8a5a35", LIGHT),
    "grey": ("#aab3bf", DARK),
    "gray": ("#aab3bf", DARK),
    "gold": ("#e3b23c", DARK),
    "silver": ("#cfd6df", DARK),
}
"""A label that names a colour is painted in it. Each comes with an ink that shows on it."""
SPARE = ("orange", "blue", "green", "purple", "yellow", "pink", "red", "white")
MOST_COUNTERS = 100
"""A fuller bag is drawn with this many, in the same shares."""
GOLDEN = 0.6180339887
SACK = (
    "M47 30C26 46 10 68 12 95C14 121 38 128 65 128C92 128 116 121 118 95C120 68 104 46 83 30"
    "L93 12Q79 18 65 13Q51 18 37 12Z"
)


def paints(device: Device) -> dict[Label, tuple[str, str]]:
    named: dict[Label, tuple[str, str]] = {}
    for label, _ in device.parts:
        asked = (PAINTS[word] for word in str(label).casefold().split() if word in PAINTS)
        if (paint := next(asked, None)) and paint not in named.values():
            named[label] = paint
    spare = (PAINTS[name] for name in SPARE if PAINTS[name] not in named.values())
    return {label: named.get(label) or next(spare) for label, _ in device.parts}


def swatch(device: Device, label: Label) -> Markup:
    return tag("i", cls="ct-counter", style=f"background:{paints(device)[label][0]}")


def picture(
    device: Device, drawn: Sequence[Label] = (), *, keeps_out: bool = False, is_moving: bool = False
) -> Markup:
    """It shows the last of what was `drawn`. If it is moving, that one is still on its way."""
    landed = drawn[: len(drawn) - is_moving]
    latest = None if is_moving or not drawn else drawn[-1]
    if device.kind is Kind.BAG:
        body = _bag(device, landed if keeps_out else [latest] if latest is not None else [], latest)
    elif device.kind is Kind.SPINNER:
        body = _spinner(device, drawn)
    elif device.kind is Kind.DIE:
        face = None if latest is None else int(latest)
        body = (
            tumbling_die(device.sides, 0) if is_moving else die(face or device.sides, device.sides)
        )
    elif device.kind is Kind.COIN:
        side = str(latest or "heads")
        body = span(not is_moving and side[0].upper(), cls=f"ct-coin is-{side}")
    else:
        dealt = cards_for(device, landed)
        body = join(backs(1), latest is not None and card_face(dealt[-1]))
    look = classes("ct-device", f"is-{'pack' if device.is_pack else device.kind}", moving=is_moving)
    return span(body, cls=look, aria_hidden="true", data_key=device.kind)


def tokens(device: Device, drawn: Sequence[Label], *, are_named: bool) -> list[Markup]:
    """One for each draw. Unless they `are_named`, a word is cut to its first letter."""
    if device.kind is Kind.DIE:
        return [span(die(int(face), device.sides), cls="ct-token is-die") for face in drawn]
    if device.is_pack:
        return [
            span(f"{card}{AS_TEXT}", cls="ct-token is-card", style=f"color:{_ink(card)}")
            for card in cards_for(device, drawn)
        ]
    colours = paints(device)

    def token(label: Label) -> Markup:
        fill, ink = colours.get(label, PAINTS["gold" if label == "heads" else "silver"])
        words = label if are_named or isinstance(label, int) else label[0].upper()
        return span(words, cls="ct-token", style=f"background:{fill};color:{ink}")

    return list(map(token, drawn))


def cards_for(device: Device, drawn: Sequence[Label]) -> list[Card]:
    """Real cards to show for some suits or ranks. None comes twice until all of its kind have."""
    start, seen, cards = sum(map(len, map(str, drawn[:1]))), Counter[Label](), []
    for label in drawn:
        alike = device.cards_called(label)
        cards.append(alike[(start + len(str(label)) + 5 * seen[label]) % len(alike)])
        seen[label] += 1
    return cards


def _ink(card: Card) -> str:
    return suit_colour(str(card)[-1])


def _bag(device: Device, out: Sequence[Label], latest: Label | None) -> Markup:
    scale, colours, gone = min(1, MOST_COUNTERS / device.size), paints(device), Counter(out)
    counters = [
        (label, nth < round(gone[label] * scale))
        for label, amount in device.parts
        for nth in range(max(1, round(amount * scale)))
    ]
    radius, spots = _heap(len(counters))
    mixed = sorted(range(len(counters)), key=lambda place: place * GOLDEN % 1)

    def counter(label: Label, x: float, y: float, cls: str) -> Markup:
        return svg.circle(x, y, radius - 0.6, cls, fill=colours[label][0])

    heap = (
        counter(counters[place][0], x, y, classes("ct-chip", gone=counters[place][1]))
        for place, (x, y) in zip(mixed, spots, strict=False)
    )
    return _drawing(
        tag("path", d=SACK, cls="ct-sack"),
        svg.group(heap, cls="ct-in-bag"),
        tag("path", d="M45 30Q65 37 85 30", cls="ct-string"),
        latest is not None and svg.circle(65, 12, 11, "ct-chip is-drawn", fill=colours[latest][0]),
    )


@cache
def _heap(counters: int) -> tuple[float, list[tuple[float, float]]]:
    """The largest counters that fit in the bag, and their places from the bottom up."""
    for shrunk in count():
        radius = 13 * 0.96**shrunk
        spots = [
            (65 + radius * across, 121 - radius * (1 + sqrt(3) * row))
            for row in range(16)
            for across in sorted(range(-16 + row % 2, 17, 2), key=abs)
        ]
        inside = [(x, y) for x, y in spots if _is_in_the_bag(x, y, radius)]
        if len(inside) >= counters:
            break
    return radius, inside


def _is_in_the_bag(x: float, y: float, radius: float) -> bool:
    across, down = abs(x - 65) / (51 - radius), abs(y - 90) / (50 if y < 90 else 37)
    fullness = 1.7 if y < 90 else 3  # It narrows to its neck, and sits flat.
    return bool(across**fullness + (down + radius / 60) ** fullness <= 1)


def _spinner(device: Device, drawn: Sequence[Label]) -> Markup:
    colours = paints(device)
    ends = [0, *(n / device.size for n in accumulate(amount for _, amount in device.parts))]
    arcs = dict(zip(colours, pairwise(ends), strict=True))

    def rim(share: float) -> str:
        return f"{65 + 60 * sin(2 * pi * share):.2f} {65 - 60 * cos(2 * pi * share):.2f}"

    def wedge(label: Label) -> Markup:
        start, end = arcs[label]
        arc = " ".join(f"A60 60 0 0 1 {rim(share)}" for share in ((start + end) / 2, end))
        return tag("path", d=f"M65 65L{rim(start)}{arc}Z", fill=colours[label][0], cls="ct-wedge")

    def degrees(draws: int) -> float:
        if draws < 1:
            return 40
        start, end = arcs[drawn[draws - 1]]
        return 360 * (start + (end - start) * (0.2 + 0.6 * (draws * GOLDEN % 1)))

    turn = f"rotate:{degrees(len(drawn)):.2f}deg;--from:{degrees(len(drawn) - 1) - 720:.0f}deg"
    return _drawing(
        map(wedge, colours),
        svg.circle(65, 65, 61, "ct-rim"),
        tag("path", d="M65 12L73 34H68V80H62V34H57Z", cls="ct-needle", style=turn),
        svg.circle(65, 65, 5, "ct-pin"),
    )


def _drawing(*shapes: object) -> Markup:
    return tag("svg", shapes, viewBox="0 0 130 130")
