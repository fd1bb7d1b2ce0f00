"""Sorting any outcomes into the bars of a chart: words, whole numbers, decimals, or hundreds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, gcd, lcm, log10
from typing import Any

from chicago_teach.base.numerals import decimal_text
from chicago_teach.probability.distribution import Distribution, is_number

MOST_WORDS = 36
UNSEEN_TAIL = Fraction(1, 10**4)
"""Past this, the ends of a long distribution would only be empty bars, so each joins the last."""


@dataclass(frozen=True)
class Bins:
    """The bars are numbered from 0. `ticks` are places along them, in bars, with their labels."""

    names: Sequence[str]
    place: Callable[[Any], int]
    ticks: Sequence[tuple[float, str]]
    are_words: bool = False
    start: float = 0.0
    width: float = 1.0
    """With `start`, where the bars lie on the number line."""

    def sort(self, outcomes: Distribution[Any]) -> Distribution[int]:
        return outcomes.map(self.place)


def bins_for(shape: Distribution[Any], most: int = 40, *, trim: bool = False) -> Bins:
    """With `trim`, `shape` is exact, and its unlikeliest ends need no room of their own."""
    if not shape or not all(map(is_number, shape)):
        return _for_words(shape)
    values = [Fraction(str(o)) if isinstance(o, float) else Fraction(o) for o in shape]
    # Bars hold a whole number of steps between outcomes, or some would stand out by that alone.
    scale = lcm(*{value.denominator for value in values[:1000]})
    scale = scale if all(scale % value.denominator == 0 for value in values) else 10**20
    is_whole = scale == 1 and values[-1] - values[0] < most
    gaps = (int((value - values[0]) * scale) for value in values)
    step = Fraction(1 if is_whole else gcd(*gaps) or scale, scale)
    low, high = values[0], values[-1]
    if trim and (high - low) / step >= most * 3 // 4:
        below = list(accumulate(shape.counts.values(), initial=0))
        tail, total = UNSEEN_TAIL * shape.total_count, shape.total_count
        likely = [v for n, v in enumerate(values) if min(below[n + 1], total - below[n]) > tail]
        low, high = likely[0], likely[-1]
    steps = int((high - low) / step) + 1
    each = ceil(steps / most)
    if each > 1 and (tidy := _round_up(each * step)) % step == 0:
        each, low = int(tidy / step), low - (low % tidy) // step * step
    width = each * step
    count, origin, size = int((high - low) / width) + 1, float(low - step / 2), float(width)

    def name(bar: int) -> str:
        first, last = low + bar * width, low + (bar + 1) * width - step
        if bar == 0 and values[0] < low:
            return f"{_text(last)} or less"
        if bar == count - 1 and values[-1] > last:
            return f"{_text(first)} or more"
        return _text(first) if each == 1 else f"{_text(first)} to {_text(last)}"

    gap = step if each == 1 and count <= 20 and scale <= 10 else _round_up(count * width / 10)
    start = low if gap == step else ceil(low / gap) * gap
    marks = (start + n * gap for n in range(floor((low + count * width - step - start) / gap) + 1))
    return Bins(
        [name(bar) for bar in range(count)],
        lambda outcome: min(max(floor((outcome - origin) / size), 0), count - 1),
        [((float(mark) - origin) / size, _text(mark)) for mark in marks],
        start=origin,
        width=size,
    )


def _for_words(shape: Distribution[Hashable]) -> Bins:
    counts = shape.counts
    room = MOST_WORDS if len(counts) <= MOST_WORDS else MOST_WORDS // 2
    commonest = set(sorted(counts, key=counts.__getitem__, reverse=True)[:room])
    places = {outcome: n for n, outcome in enumerate(o for o in counts if o in commonest)}
    names = [*map(str, places), *(["the rest"] if len(places) < len(counts) else [])] or [""]
    ticks = [(bar + 0.5, name) for bar, name in enumerate(names)]
    return Bins(names, lambda outcome: places.get(outcome, len(names) - 1), ticks, are_words=True)


def _round_up(size: Fraction) -> Fraction:
    """To 1, 2 or 5 times a power of ten."""
    power = Fraction(10) ** floor(log10(size))
    return next(times * power for times in (1, 2, 5, 10) if times * power >= size)


def _text(number: Fraction) -> str:
    words = f"{int(number):,}" if number.denominator == 1 else decimal_text(number, 4)
    return words.replace("-", "−")
