"""Checks on what people pass in, with errors that say what to do instead."""

import math
import reprlib
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import islice
from numbers import Integral, Rational, Real
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")
LONGEST_LIST = 10**6


class InputError(ValueError):
    """A value that cannot be used. The message says why, and nothing has changed.

    >>> whole_number(-5, "The number of rolls")
    Traceback (most recent call last):
    chicago_teach.base.inputs.InputError: The number of rolls must be 0 or more, not -5.
    """


def quoted(value: object) -> str:
    """A value as an error message shows it: recognisable, and never pages long."""
    if isinstance(value, np.generic):
        value = value.item()
    if type(value) is int:
        return f"{value:,}" if abs(value) < 10**30 else "a number that large"
    shortener = reprlib.Repr()
    shortener.maxstring = 60
    return shortener.repr(value)


def whole_number(value: Any, what: str, low: int = 0, high: int | None = None) -> int:
    """The value as an int. Floats such as 1e6 count as whole; True and False do not."""
    is_whole = isinstance(value, Integral) or (
        isinstance(value, Real) and math.isfinite(value) and value == math.floor(value)
    )
    if isinstance(value, bool) or not is_whole:
        raise InputError(f"{what} must be a whole number, not {quoted(value)}.")
    number = int(value)
    if number < low or (high is not None and number > high):
        allowed = f"{low:,} or more" if high is None else f"from {low:,} to {high:,}"
        raise InputError(f"{what} must be {allowed}, not {quoted(number)}.")
    return number


def one_of(value: object, what: str, options: Iterable[T]) -> T:
    """The option that the value names."""
    options = list(options)
    for option in options:
        if isinstance(value, type(option)) and value == option:
            return option
    choices = listed([repr(option) for option in options], "or")
    raise InputError(f"{what} must be {choices}, not {quoted(value)}.")


def switch(value: object, what: str) -> bool:
    """True or False and nothing else, because the text "no" would count as true."""
    return one_of(value.item() if isinstance(value, np.bool_) else value, what, [True, False])


def made_by(maker: str, kind: type[T], value: object, what: str) -> T:
    if not isinstance(value, kind):
        raise InputError(f"{what} must come from {maker}(...), not be {quoted(value)}.")
    return value


def text_value(value: object) -> str:
    """A stored value that has to be text."""
    if not isinstance(value, str):
        raise InputError(f"It has {quoted(value)} where there should be text.")
    return value


def as_list(value: object, what: str, example: str) -> list[Any]:
    """The items of any list-like value. Text is refused: it would fall apart into letters."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise InputError(f"{what} must be a list such as {example}, not {quoted(value)}.")
    items = list(islice(value, LONGEST_LIST + 1))
    if len(items) > LONGEST_LIST:
        raise InputError(f"{what} can have {LONGEST_LIST:,} items at most.")
    return items


def as_fraction(value: object, what: str) -> Fraction:
    """A float is taken as what was meant: 0.6 as 3/5, and 1 / 6 as a sixth."""
    if isinstance(value, Rational) and not isinstance(value, bool):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise InputError(f"{what} must be a number, not {quoted(value)}.")
    written = Fraction(str(value))
    if len(str(value).partition("e")[0].replace(".", "").strip("-0")) <= 12:
        return written
    number = float(value)
    if abs((in_binary := Fraction(number)).numerator) < 2**20:
        return in_binary
    near = simple_fraction(number, 1e-14, 10**12) or written.limit_denominator(10**7)
    if math.isclose(near, written, rel_tol=1e-14):
        return near
    return simple_fraction(number, 0, 2**50) or written


def simple_fraction(number: float, within: float, size: int) -> Fraction | None:
    """The simplest that is `within` this share of it, unless top times bottom is over `size`.

    >>> simple_fraction(1 / 13983816, 0, 10**12), simple_fraction(math.pi, 0, 10**12)
    (Fraction(1, 13983816), None)
    """
    above, below = abs(number).as_integer_ratio()
    top, bottom, last_top, last_bottom = 1, 0, 0, 1
    while below:  # Each term of its continued fraction gives a closer one.
        term, above, below = above // below, below, above % below
        top, last_top = term * top + last_top, top
        bottom, last_bottom = term * bottom + last_bottom, bottom
        if top * bottom > size:
            break
        if math.isclose(top / bottom, abs(number), rel_tol=within):
            return Fraction(top if number > 0 else -top, bottom)
    return None


def chance_value(value: object, what: str = "A chance") -> Fraction:
    chance = as_fraction(value, what)
    if not 0 <= chance <= 1:
        raise InputError(f"{what} must be from 0 to 1, as in 0.6 for 60%, not {quoted(value)}.")
    return chance


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Words as a sentence lists them.

    >>> listed(["You", "Rita", "Sam"])
    'You, Rita and Sam'
    """
    texts = [str(word) for word in words]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {joiner} {texts[-1]}"
