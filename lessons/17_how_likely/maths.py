"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import cos, sin, tau

from chicago_teach import Distribution
from chicago_teach.authoring import Data, Finding, Luck, counted, listed, percent

PAINTS = {"red": "#f4a09a", "blue": "#9cc2f7", "green": "#a3e0b8", "yellow": "#ffe08a"}
BAGS = {"A": {"red": 3, "blue": 2}, "B": {"red": 8, "blue": 12}}
SPINNER = ("green", "blue", "red", "green", "blue", "green", "blue", "blue")
FIVE = ("red", "yellow", "red", "blue", "green")
IN_ORDER = (
    {"red": 6, "blue": 18},
    {"red": 4, "blue": 6},
    {"red": 5, "blue": 5},
    {"red": 3, "blue": 1},
)
PRIZES = Distribution({"Pen": 1, "Badge": 2, "Ball": 3, "Book": 1, "Sweet": 5})


class Drawing:
    """Each colour has its first letter too, for paper and for anyone who cannot tell them apart."""

    def __init__(
        self, kind: str, words: str, width: int, height: int, shapes: Sequence[str]
    ) -> None:
        self._kind = kind
        self._svg = (
            f'<svg role="img" aria-label="{words}" viewBox="0 0 {width} {height}" '
            f'style="display:block;width:{width}px;max-width:100%;margin:4px 0" '
            f'font-size="15" font-weight="700" text-anchor="middle">{"".join(shapes)}</svg>'
        )

    def __html__(self) -> str:
        return f'<div class="ct-{self._kind}">{self._svg}</div>'


def _letter(colour: str, x: float, y: float) -> str:
    return f'<text x="{x:.1f}" y="{y + 5:.1f}" style="fill:#1b2430">{colour[0].upper()}</text>'


def spinner(colours: Sequence[str]) -> Drawing:
    def at(place: float, radius: int) -> tuple[float, float]:
        angle = tau * place / len(colours)
        return round(72 + radius * sin(angle), 1), round(72 - radius * cos(angle), 1)

    shapes = [
        '<path d="M72 72L{} {}A70 70 0 0 1 {} {}Z" '.format(*at(n, 70), *at(n + 1, 70))
        + f'fill="{PAINTS[colour]}" stroke="#566172"/>{_letter(colour, *at(n + 0.5, 52))}'
        for n, colour in enumerate(colours)
    ]
    arrow = '<path d="M66 74L83 40L77 77Z" fill="#1b2430"/>'
    words = f"A spinner with equal parts: {listed(colours)}."
    return Drawing("spinner", words, 144, 144, [*shapes, arrow])


def bag(counts: Mapping[str, int], name: str = "") -> Drawing:
    colours = [colour for colour, count in counts.items() for _ in range(count)]
    rows = -(-len(colours) // 7)
    height = 44 + 28 * rows
    shapes = [
        f'<rect x="1" y="26" width="208" height="{height - 28}" rx="20" '
        'fill="none" stroke="#8892a0" stroke-width="2"/>',
        f'<text x="105" y="17" style="fill:currentColor">{name}</text>',
    ]
    for n, colour in enumerate(colours):
        x, y = 21 + 28 * (n % 7), 49 + 28 * (n // 7)
        shapes += [
            f'<circle cx="{x}" cy="{y}" r="13" fill="{PAINTS[colour]}"/>',
            _letter(colour, x, y),
        ]
    return Drawing("bag", f"{name or 'A bag'} holds {in_words(counts)}.", 210, height, shapes)


def in_words(counts: Mapping[str, int]) -> str:
    return listed(f"{count} {colour}" for colour, count in counts.items())


def chance_of(colour: str, things: Sequence[str] | Mapping[str, int]) -> Fraction:
    return (Distribution(things) if isinstance(things, Mapping) else Distribution.of(things))[
        colour
    ]


def six_or_not(luck: Luck) -> str:
    return "Six" if luck.roll() == 6 else "Not six"


def from_a_bag(luck: Luck) -> str:
    name = luck.pick(list(BAGS))
    return f"{name}: {'win' if luck.pick(BAGS[name]) == 'red' else 'lose'}"


def your_sixes(data: Data) -> Finding:
    if not (throws := data.lab("sixes")):
        return Finding("No throws yet", "Go back, and run some throws.", is_missing=True)
    detail = f"The share of sixes in your {counted(throws.total_count, 'throw')}."
    return Finding(percent(throws["Six"], 0), detail)


def your_reds(data: Data) -> Finding:
    counts = data.lab("bags").counts
    goes = {name: counts[f"{name}: win"] + counts[f"{name}: lose"] for name in BAGS}
    if not all(goes.values()):
        return Finding("No goes yet", "Go back, and run some goes.", is_missing=True)
    shares = (f"{n} {percent(Fraction(counts[f'{n}: win'], goes[n]), 0)}" for n in BAGS)
    few = " That is too few goes to trust." * (sum(goes.values()) < 200)
    return Finding(", ".join(shares), f"How often each bag gave you red.{few}")


def chance_of_red(red: int, blue: int) -> float:
    return red / (red + blue)


def red_over_blue(red: int, blue: int) -> float:
    return red / blue


def blue_instead(red: int, blue: int) -> float:
    return blue / (red + blue)
