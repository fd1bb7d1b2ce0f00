"""Drawing the histogram that you expect, and later seeing results grow over it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from math import sqrt
from numbers import Real
from typing import Any, Literal, get_args

from chicago_teach import dice
from chicago_teach.base.inputs import InputError, as_fraction, as_list, listed, one_of, quoted
from chicago_teach.base.numerals import decimal_text
from chicago_teach.course.checking import CORRECT, Feedback, not_yet
from chicago_teach.course.hands_on.form import Form, Pieces, in_pairs
from chicago_teach.pictures.charts.sketches import Layers, sketch_pad
from chicago_teach.pictures.markup import Markup, div
from chicago_teach.probability import Distribution

Shape = Literal["close", "flat", "peaked", "misplaced", "narrow", "wide", "rough"]
TALLEST, MOST_BARS = 20, 25
CLOSE = 0.1
"""The most of a close sketch's area that can be in the wrong place."""
REMARKS: dict[Shape, str] = {
    "close": "Your sketch was close to the exact shape.",
    "flat": "Your sketch was flat, but some results are likelier than others.",
    "peaked": "Your sketch went up and down, but every result is as likely as any other.",
    "misplaced": "Your sketch had its peak in a different place.",
    "narrow": "Your peak was about right, but the results spread out more than you drew.",
    "wide": "Your peak was about right, but the results bunch up more than you drew.",
    "rough": "Your peak was about right, but the rest of the shape is different.",
}


class Sketch(Form):
    """The student draws a bar for each result of `truth`. Only the shape counts, not the size.

    With `bars`, a list of numbers, each result goes in the nearest. `remarks` has the lesson's own
    words for any kind of sketch. Results in the `Lab` that is named by `lab` grow over it too.

    >>> from chicago_teach import dice
    >>> totals = Sketch(dice.totals())
    >>> totals.shape(totals.read([5] * 11)), totals.shape(totals.read(range(1, 12)))
    ('flat', 'misplaced')
    """

    kind = "sketch"
    direction = "Drag across the chart to draw the bars. Only the shape matters."
    with_a_pencil = "Draw a bar for each. Only the shape matters."
    by_keyboard = "Up and Down set a bar's height. Left and Right choose the bar."

    def __init__(
        self,
        truth: Any,
        *,
        bars: Iterable[object] | None = None,
        x_title: str = "",
        remarks: Mapping[Shape, str] | None = None,
        lab: str = "",
    ) -> None:
        truth = truth.exact() if hasattr(truth, "exact") else truth
        if not (isinstance(truth, Distribution) and truth):
            raise InputError(f"A sketch's truth must be a Distribution, not {quoted(truth)}.")
        self.is_two_dice = bars is None and truth == dice.totals()
        """If so, the lesson's own rolls are the ones that grow over it."""
        self.x_title, self.lab = x_title or ("Total" if self.is_two_dice else "Result"), lab
        self._is_binned = bars is not None
        self.bars: list[Any] = _every_result(truth) if bars is None else _in_order(bars, truth)
        if not 2 <= len(self.bars) <= MOST_BARS:
            raise InputError(
                f"A sketch has from 2 to {MOST_BARS} bars, not {len(self.bars):,}. Say where they "
                "stand, as in bars=range(1, 21), and each result will go in the nearest."
            )
        self.labels = [_label(bar) for bar in self.bars]
        if self._is_binned and max(truth) > 2 * self.bars[-1] - self.bars[-2] - Fraction(1, 10**9):
            self.labels[-1] += "+"
        self.truth = self.binned(truth)
        self.exact = [float(self.truth[label]) for label in self.labels]
        self.remarks = REMARKS | {
            one_of(shape, "A kind of sketch", get_args(Shape)): words
            for shape, words in (remarks or {}).items()
        }
        self.right = self.read([share / max(self.exact) * TALLEST for share in self.exact])

    def binned(self, results: Distribution[Any]) -> Distribution[str]:
        """By the labels of the bars. A result that has no bar is left out."""
        counts, places = Counter[str](), range(len(self.bars))
        for result, count in results.counts.items():
            if self._is_binned and isinstance(result, Real):
                nearest = min(places, key=lambda place: abs(self.bars[place] - result))
                counts[self.labels[nearest]] += count
            elif result in self.bars:
                counts[self.labels[self.bars.index(result)]] += count
        return Distribution(counts)

    def pieces_of(self, given: Any) -> Iterable[str]:
        if isinstance(given, Mapping):
            if stray := [each for each in given if _label(each) not in map(_label, self.bars)]:
                raise InputError(f"There is no bar for {quoted(stray[0])}.")
            by_label = {_label(each): given[each] for each in given}
            given = [by_label.get(_label(bar), 0) for bar in self.bars]
        heights = [as_fraction(h, "A height") for h in as_list(given, "A sketch", "[1, 2, 1]")]
        if len(heights) != len(self.bars) or min(heights) < 0:
            raise InputError(f"Give a height of 0 or more for each of the {len(self.bars)} bars.")
        is_as_drawn = all(h.denominator == 1 and h <= TALLEST for h in heights)
        scale = 1 if is_as_drawn else TALLEST / max(heights)
        return self._paired(round(height * scale) for height in heights)

    def tidy(self, pieces: Pieces) -> Pieces:
        if pieces and set(in_pairs(pieces)) != set(self.labels):
            raise InputError("That sketch has other bars than this one.")
        if not any(heights := self.heights(pieces)):
            raise InputError("Draw some bars first. A guess cannot be marked wrong.")
        return self._paired(heights)

    def heights(self, pieces: Pieces) -> list[int]:
        """From 0 to TALLEST."""
        drawn, allowed = in_pairs(pieces), {str(n): n for n in range(TALLEST + 1)}
        return [allowed.get(drawn.get(label, ""), 0) for label in self.labels]

    def shares(self, pieces: Pieces) -> list[float]:
        heights = self.heights(pieces)
        return [height / max(sum(heights), 1) for height in heights]

    def shape(self, pieces: Pieces) -> Shape:
        drawn, exact = self.shares(pieces), self.exact
        if sum(abs(a - b) for a, b in zip(drawn, exact, strict=True)) / 2 <= CLOSE:
            return "close"
        if min(exact) == max(exact):
            return "peaked"
        if _is_flat(drawn):
            return "flat"
        tops = (abs(mine - true) for mine in _peaks(drawn) for true in _peaks(exact))
        if min(tops) > len(exact) // 10:
            return "misplaced"
        ratio = _spread(drawn) / (_spread(exact) or 1e-9)
        return "narrow" if ratio < 0.85 else "wide" if ratio > 1.1 else "rough"

    def mark(self, pieces: Pieces) -> Feedback:
        shape = self.shape(pieces)
        return CORRECT if shape == "close" else not_yet(self.remarks[shape])

    def remark(self, guessed: Pieces) -> str:
        return self.remarks[self.shape(guessed)]

    def words(self, pieces: Pieces) -> str:
        pairs = zip(self.labels, self.heights(pieces), strict=True)
        return "; ".join(f"{label}: {height}" for label, height in pairs)

    def as_python(self, pieces: Pieces) -> object:
        return self.heights(pieces)

    def texts(self) -> list[str]:
        return list(self.remarks.values())

    def flaws(self) -> Iterator[str]:
        if self.item and self.item.noun != "prediction":
            yield "A sketch is a guess, so make it the truth of a Guess."

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        heights = self.heights(pieces)
        if is_live:
            return sketch_pad(self.labels, self.x_title, heights, TALLEST)
        return Layers(self.labels, self.x_title, heights).drawn(TALLEST, self.described(pieces))

    def compared(self, guessed: Pieces) -> Markup:
        layers = Layers(self.labels, self.x_title, self.shares(guessed), exact=self.exact)
        return div("ct-hands is-sketch is-still", layers.drawn(None, self.described(guessed)))

    def described(self, pieces: Pieces) -> str:
        if not any(heights := self.heights(pieces)):
            return "An empty chart."
        if _is_flat(heights):
            return "A sketch with bars of about one height."
        return f"A sketch that is tallest at {listed(self.labels[n] for n in _peaks(heights)[:4])}."

    def _paired(self, heights: Iterable[int]) -> Pieces:
        return tuple(chain.from_iterable(zip(self.labels, map(str, heights), strict=True)))


def _every_result(truth: Distribution[Any]) -> list[Any]:
    """Whole numbers have no gaps, since a missing bar would say that it cannot happen."""
    if all(type(result) is int for result in truth) and max(truth) - min(truth) < MOST_BARS:
        return list(range(min(truth), max(truth) + 1))
    return list(truth)


def _in_order(bars: Iterable[object], truth: Distribution[Any]) -> list[Fraction]:
    if not all(isinstance(result, Real) for result in truth):
        raise InputError("bars= is only for results that are numbers.")
    return sorted({as_fraction(bar, "A bar") for bar in as_list(bars, "bars", "[1, 2, 3]")})


def _label(bar: object) -> str:
    is_number = isinstance(bar, Real) and not isinstance(bar, bool)
    return decimal_text(as_fraction(bar, "A bar")) if is_number else str(bar)


def _is_flat(heights: Sequence[float]) -> bool:
    return min(heights) >= 2 / 3 * max(heights)


def _peaks(heights: Sequence[float]) -> list[int]:
    return [place for place, height in enumerate(heights) if height >= 0.99 * max(heights)]


def _spread(shares: Sequence[float]) -> float:
    middle = sum(place * share for place, share in enumerate(shares))
    return sqrt(sum((place - middle) ** 2 * share for place, share in enumerate(shares)))
