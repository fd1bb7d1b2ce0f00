"""Sorting any outcomes into the bars of a chart: words, whole numbers, decimals, or hundreds.

A bar's name says what it holds, and no outcome is ever put in a bar whose name does not cover it.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, floor, gcd, isclose, log10
from typing import Any

from chicago_teach.base.numerals import decimal_text
from chicago_teach.probability.distribution import Distribution, is_number

MOST_WORDS, MOST_SCATTERED = 36, 24
TAILS = (0.0001, 0.001, 0.005, 0.02, 0.05)
"""The shares that an end of the chart may gather into one bar, such as "40 or more"."""
MOST_STEPS = 2000
"""Decimals that are spaced more finely than this across the chart are taken as continuous."""
Number = int | Fraction


@dataclass(frozen=True)
class Bins:
    """The bars are numbered from 0. `ticks` are places along them, in bars, with their labels."""

    names: Sequence[str]
    find: Callable[[Any], int | None]
    """The bar for an outcome, if it has one."""
    ticks: Sequence[tuple[float, str]]
    are_words: bool = False
    start: float = 0.0
    width: float = 1.0
    """With `start`, where the bars lie on the number line."""
    open_ends: tuple[str, str] = ("", "")
    """A short label for the first bar and the last, if it also holds all that lies beyond."""
    is_continuous: bool = False

    def place(self, outcome: Any) -> int:
        if (bar := self.find(outcome)) is None:
            raise LookupError(f"No bar holds {outcome!r}.")
        return bar

    def sort(self, outcomes: Distribution[Any]) -> Distribution[int]:
        return outcomes.map(self.place)

    def hold(self, outcomes: Iterable[Any]) -> bool:
        return all(self.find(outcome) is not None for outcome in outcomes)

    def coarsened(self, value: float) -> float:
        """A nearby number that belongs in the same bar, so that a tally of decimals stays small.

        It is the middle of a small round cell, so the mean is not pulled up or down.
        """
        beyond = max(self.start - value, value - self.start - self.width * len(self.names))
        places = -floor(log10(max(self.width / 4.9, beyond / 50)))
        if round(value, places) == value:
            return value
        return round((floor(value * 10.0**places) + 0.5) / 10.0**places, places + 1)


def bins_for(
    shape: Distribution[Any],
    most: int = 40,
    *,
    trim: bool = False,
    is_sample: bool = False,
    also: Iterable[Any] = (),
) -> Bins:
    """Bars for `shape`, with room for the outcomes in `also`.

    With `trim`, rare ends share one bar, and a few scattered numbers get a bar each.

    >>> bins_for(Distribution.of([-1, 5, 1000]), trim=True).names
    ['−1', '5', '1,000']
    >>> bins_for(Distribution.waiting_time(1 / 36, most=1000), trim=True).names[:2]
    ['1 to 10', '11 to 20']
    """
    if strays := dict.fromkeys((each for each in also if each not in shape), 1):
        shape = Distribution({o: count * 10**6 for o, count in shape.counts.items()} | strays)
    if not shape or not all(map(is_number, shape)):
        return _for_words(shape)
    numbers = shape.map(_meant)
    values = list(numbers)
    step = _step_between(values, most)
    low, high = _likely_range(numbers, step, most) if trim else (values[0], values[-1])
    # Until some results of a sample have come twice, the next may well fall between them.
    is_settled = not is_sample or numbers.total_count >= 2 * len(values)
    is_scattered = len(values) <= MOST_SCATTERED and values[-1] - values[0] >= most * step
    if trim and is_scattered and is_settled:
        return _one_each(values)
    if step.denominator > 1 and high - low > MOST_STEPS * step:
        return _for_continuous(values, low, high, most)
    return _for_steps(numbers, low, high, step, most)


def _for_words(shape: Distribution[Hashable]) -> Bins:
    counts = shape.counts
    room = MOST_WORDS if len(counts) <= MOST_WORDS else MOST_WORDS // 2
    commonest = set(sorted(counts, key=counts.__getitem__, reverse=True)[:room])
    places = {outcome: n for n, outcome in enumerate(o for o in counts if o in commonest)}
    write = str if len(set(map(str, places))) == len(places) else repr
    rest = len(places) if len(places) < len(counts) else None
    names = [*map(write, places), *(["the rest"] if rest else [])] or [""]
    return _labelled(names, lambda outcome: places.get(outcome, rest))


def _one_each(values: Sequence[Number]) -> Bins:
    places = {value: place for place, value in enumerate(values)}
    closest = min(second - first for first, second in pairwise(values))
    names = [_text(value, closest) for value in values]
    return _labelled(names, lambda each: places.get(_meant(each)) if is_number(each) else None)


def _labelled(names: Sequence[str], find: Callable[[Any], int | None]) -> Bins:
    return Bins(names, find, [(bar + 0.5, name) for bar, name in enumerate(names)], are_words=True)


def _for_steps(
    numbers: Distribution[Number], low: Number, high: Number, step: Number, most: int
) -> Bins:
    """Every bar holds the same number of steps, or some would stand out by that alone."""
    least, *_, greatest = *numbers, max(numbers)
    each = ceil(((high - low) // step + 1) / most)
    if each > 1 and (tidy := _round_up(each * step)) % step == 0:
        each, round_low = tidy // step, low - (low % tidy) // step * step
        # A first bar that began below the lowest result would look too short, unless it is tiny.
        if numbers.p(lambda value: value < round_low + tidy) < TAILS[2]:
            low = round_low
    width = _whole_if_so(each * step)
    count = (high - low) // width + 1
    is_open = least < low, greatest >= low + count * width

    def name(bar: int) -> str:
        first, last = low + bar * width, low + (bar + 1) * width - step
        if bar == 0 and is_open[0]:
            return f"{_text(last, step)} or less"
        if bar == count - 1 and is_open[1]:
            return f"{_text(first, step)} or more"
        return " to ".join(_text(end, step) for end in dict.fromkeys((first, last)))

    def find(outcome: Any) -> int | None:
        if not is_number(outcome) or (along := _meant(outcome) - low) % step:
            return None
        return _within(along // width, count, is_open)

    is_roomy = each == 1 and count <= 20 and step.denominator <= 10
    gap = step if is_roomy else _round_up(max(Fraction(count * width, 10), step))
    marks = _marks(low if gap == step else ceil(low / gap) * gap, low + count * width - step, gap)
    if each == 1 and marks and marks[0] - low > 0.7 * gap:  # As for a wait, which begins at 1.
        marks.insert(0, low)
    origin = low - Fraction(step, 2)
    return Bins(
        [name(bar) for bar in range(count)],
        find,
        [(float((mark - origin) / width), _text(mark, step)) for mark in marks],
        start=float(origin),
        width=float(width),
        open_ends=(
            f"≤{_text(low + width - step, step)}" if is_open[0] else "",
            f"{_text(low + (count - 1) * width, step)}+" if is_open[1] else "",
        ),
    )


def _for_continuous(values: Sequence[Number], low: Number, high: Number, most: int) -> Bins:
    """A bar holds its lower edge, and not its upper one."""
    width = _round_up(Fraction(high - low, most))
    low = low // width * width
    count = (high - low) // width + 1
    edges = [_text(low + bar * width, width) for bar in range(count + 1)]
    is_open = values[0] < low, values[-1] >= low + count * width
    names = [f"{first} to under {last}" for first, last in pairwise(edges)]
    names[0] = f"under {edges[1]}" if is_open[0] else names[0]
    names[-1] = f"{edges[-2]} or more" if is_open[1] else names[-1]

    def find(outcome: Any) -> int | None:
        if not is_number(outcome):
            return None
        return _within((_meant(outcome) - low) // width, count, is_open)

    gap = _round_up(max(count * width / 10, width))
    marks = _marks(ceil(low / gap) * gap, low + count * width, gap)
    return Bins(
        names,
        find,
        [(float((mark - low) / width), _text(mark, width)) for mark in marks],
        start=float(low),
        width=float(width),
        open_ends=(f"<{edges[1]}" if is_open[0] else "", f"{edges[-2]}+" if is_open[1] else ""),
        is_continuous=True,
    )


def _within(bar: int, count: int, is_open: tuple[bool, bool]) -> int | None:
    if bar < 0:
        return 0 if is_open[0] else None
    return bar if bar < count else count - 1 if is_open[1] else None


def _likely_range(numbers: Distribution[Number], step: Number, most: int) -> tuple[Number, Number]:
    """The least trimming that gives each number a bar, or that spreads out a crushed chart."""
    values, total = list(numbers), numbers.total_count
    best = values[0], values[-1]
    if best[1] - best[0] < most * 3 // 4 * step:
        return best
    below = list(accumulate(numbers.counts.values(), initial=0))
    outside = [min(below[n + 1], total - below[n]) / total for n in range(len(values))]
    for tail in TAILS:
        low, *_, high = [v for v, share in zip(values, outside, strict=True) if share > tail] * 2
        span, before = high - low, best[1] - best[0]
        is_better = 4 * span < before or (span < most * step <= before and tail < TAILS[-1])
        # Fewer than four bars would be mostly ends.
        if span >= 3 * step and (tail == TAILS[0] or is_better):
            best = low, high
        if best[1] - best[0] < most * step:
            break
    return best


def _step_between(values: Sequence[Number], most: int) -> Number:
    """The widest even spacing that takes in every value. Whole numbers keep their gaps."""
    span = values[-1] - values[0]
    if span < most and all(isinstance(value, int) for value in values):
        return 1
    top, bottom = 0, 1
    for first, second in pairwise(values):
        gap = second - first
        top, bottom = gcd(top * gap.denominator, gap.numerator * bottom), bottom * gap.denominator
        top, bottom = Fraction(top, bottom).as_integer_ratio()
        if bottom > 10**400:  # No chart could tell this from continuous.
            break
    return _whole_if_so(Fraction(top, bottom)) or Fraction(1, values[0].denominator)


@lru_cache(maxsize=20_000)
def _meant(number: Any) -> Number:
    """0.1 is a tenth, and 10 / 3 is ten thirds."""
    if not isinstance(number, float):
        return _whole_if_so(Fraction(number))
    written = Fraction(str(number))
    near = written.limit_denominator(1000)
    return _whole_if_so(near if isclose(near, written, rel_tol=1e-11) else written)


def _whole_if_so(number: Number) -> Number:
    return int(number) if number.denominator == 1 else number


def _marks(first: Number, last: Number, gap: Number) -> list[Number]:
    return [first + n * gap for n in range((last - first) // gap + 1)]


def _round_up(size: Number) -> Fraction:
    """To 1, 2 or 5 times a power of ten."""
    power = Fraction(10) ** _magnitude(size)
    return next(times * power for times in (1, 2, 5, 10, 20) if times * power >= size)


def _magnitude(size: Number) -> int:
    return floor(log10(size.numerator) - log10(size.denominator))


def _text(number: Number, step: Number) -> str:
    """A short decimal in full, and any other with enough figures to tell it from its neighbours."""
    is_short = 10**6 % number.denominator == 0
    figures = 30 if is_short else max(4, _magnitude(abs(Fraction(number, step))) + 2)
    words = f"{int(number):,}" if number.denominator == 1 else decimal_text(number, figures)
    return words.replace("-", "−")
