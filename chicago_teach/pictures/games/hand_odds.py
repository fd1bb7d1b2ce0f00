"""How common each kind of poker hand is."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import log10

from chicago_teach.base.numerals import counted, decimal_text, percent
from chicago_teach.cards import Cards, Category
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, short_number, text_width
from chicago_teach.pictures.markup import (
    Markup,
    classes,
    join,
    scrolling,
    span,
    symbol,
    table,
    tag,
    with_cards,
)
from chicago_teach.probability import Distribution

POWERS = 6
"""The scale runs from one in a million up to certain."""
BEST_FIRST = sorted(Category, reverse=True)


def one_in(chance: Fraction) -> str:
    """A chance the way players say it.

    >>> one_in(Fraction(4, 2598960)), one_in(Fraction(2, 5))
    ('1 in 649,740', '1 in 2.5')
    """
    if not chance:
        return "never"
    return f"1 in {round(1 / chance):,}" if chance < 0.01 else f"1 in {decimal_text(1 / chance, 3)}"


@dataclass(frozen=True)
class CategoryBars:
    """Each gridline is ten times the last, or a royal flush would be too thin to see."""

    observed: Distribution[Category]
    expected: Distribution[Category] | None = None
    marked: Category | None = None

    def description(self) -> str:
        counts = ", ".join(f"{kind} {count:,}" for kind, count in self.observed.counts.items())
        return f"Bar chart of {counted(self.observed.total_count, 'hand')} by kind. {counts}"

    def chart(self) -> Markup:
        frame = Frame(570, 310, left=122, top=6, foot=42, margin_right=84)
        if frame.is_squeezed:
            longest = f"{max(self.observed.counts.values(), default=0):,}"
            frame = replace(frame, left=114, margin_right=round(text_width(longest)) + 8)
        slot = (frame.bottom - frame.top) / len(Category)

        def x(share: Fraction) -> float:
            return frame.x(max(0.004, 1 + log10(share) / POWERS)) if share else frame.left

        def draw(place: int, kind: Category) -> Markup:
            top, count = frame.top + slot * place, self.observed.counts[kind]
            end, middle = x(self.observed[kind]) if count else frame.left, top + slot / 2 + 5
            exact = x(self.expected[kind]) if self.expected else None
            bar = classes("ct-bar", marked=kind is self.marked)
            return svg.group(
                svg.text(str(kind), frame.left - 8, middle, "ct-end"),
                svg.rect(frame.left, top + 4, end - frame.left, slot - 8, cls=bar),
                exact and svg.upright(exact, top + 1, top + slot - 1, "ct-exact"),
                svg.text(f"{count:,}", frame.real_width - 2, middle, "ct-end"),
            )

        powers = {x(Fraction(1, 10**power)): 10**power for power in range(POWERS + 1)}
        rules = (svg.upright(at, frame.top, frame.bottom, "ct-rule") for at in powers)
        ticks = ((at, short_number(n).replace("1,000", "1k")) for at, n in powers.items())
        grid, bars = svg.group(rules, frame.ticks(ticks)), map(draw, range(10), BEST_FIRST)
        return frame.chart(self.description(), "One hand in … (each step is × 10)", "", grid, bars)

    def numbers(self) -> Markup:
        seen, exact = self.observed, self.expected
        headings = ["Hand", "Dealt", "So far"]
        so_far = {kind: one_in(seen[kind]) if kind in seen else "–" for kind in BEST_FIRST}
        rows = [[str(kind), f"{seen.counts[kind]:,}", so_far[kind]] for kind in BEST_FIRST]
        if exact:
            headings += ["True chance", f"Ways, of {exact.total_count:,}"]
            for row, kind in zip(rows, BEST_FIRST, strict=True):
                row += [one_in(exact[kind]), f"{exact.counts[kind]:,}"]
        return table("Hands by kind", headings, rows)


def draw_chances(odds: Distribution[Category]) -> Markup:
    """What one discard can lead to: a table whose last column is its own bar chart."""

    def row(kind: Category) -> list[object]:
        bar = _inline_bar(max(1, 80 * float(odds[kind])))
        return [str(kind), kind.points, f"{odds.counts[kind]:,}", join(bar, percent(odds[kind]))]

    rows = (row(kind) for kind in BEST_FIRST if kind in odds)
    caption = f"What the {counted(odds.total_count, 'possible draw')} would make"
    if odds.total_count == 1:
        caption = "If you keep all five"
    return table(caption, ["Hand", "Points", "Ways", "Chance"], rows)


def rank_among(points: Mapping[Cards, Fraction], discard: Cards) -> int:
    """1 for the best. Equally good discards share a rank."""
    return 1 + sum(other > points[discard] for other in points.values())


def discard_ranking(hand: Cards, points: Mapping[Cards, Fraction], chosen: Cards) -> Markup:
    best = max(points.values()) or 1

    def row(discard: Cards) -> list[object]:
        kept = " ".join(str(card) for card in hand if card not in discard) or "nothing"
        place: object = rank_among(points, discard)
        if discard == chosen:
            place = span(symbol("▸ ", "Your choice: "), place, data_follow=True, cls="ct-chosen")
        bar = _inline_bar(80 * float(points[discard] / best))
        return [place, with_cards(kept), join(bar, f"{float(points[discard]):.3f}")]

    ranked = sorted(points, key=lambda discard: (-points[discard], discard != chosen))
    headings = ["Place", "Keep", "Expected points"]
    ranking = table(f"All {len(points)} choices", headings, map(row, ranked))
    return scrolling("All the choices, best first", ranking, cls="ct-ranking")


def _inline_bar(pixels: float) -> Markup:
    return tag("i", cls="ct-inline-bar", style=f"width:{pixels:.0f}px")
