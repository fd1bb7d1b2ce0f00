"""Exact numbers written so that people can read them."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

READABLE_DIGITS = 15
"""A fraction with more digits than this above or below the line is shown as a decimal."""


def is_readable(number: Fraction | int) -> bool:
    return bool(max(abs(number.numerator), number.denominator) < 10**READABLE_DIGITS)


def rounded(number: Fraction | int, figures: int = 6) -> Decimal:
    """A number to some significant figures, even one far too large or small for a float."""
    top, bottom = abs(number.numerator), number.denominator
    if top == 0:
        return Decimal(0)
    # Dividing as integers first is much quicker than making a Decimal of 40,000 digits.
    shift = figures + 3 - math.floor(math.log10(top) - math.log10(bottom))
    digits = top * 10**shift // bottom if shift >= 0 else top // (bottom * 10**-shift)
    context = Context(prec=figures, rounding=ROUND_HALF_UP)
    return context.scaleb(Decimal(digits if number > 0 else -digits), -shift)


def decimal_text(number: Fraction | int, figures: int = 6) -> str:
    """A number to some significant figures, with no trailing zeros.

    >>> decimal_text(Fraction(1, 6), 3), decimal_text(2500), decimal_text(Fraction(1, 10**400))
    ('0.167', '2,500', '1e-400')
    """
    value = rounded(number, figures).normalize()
    return f"{value:,f}" if -7 <= value.adjusted() < READABLE_DIGITS else f"{value:e}"


def exact_text(number: Fraction | int) -> str:
    """A fraction while it is short enough to read, and a decimal after that."""
    if not is_readable(number):
        return f"≈{decimal_text(number)}"
    return str(number)


def percent(share: Fraction | float, places: int = 1) -> str:
    """A share as a percentage that never rounds the possible to 0% or the uncertain to 100%.

    >>> percent(Fraction(1, 6)), percent(0.00001), percent(1)
    ('16.7%', '<0.1%', '100%')
    """
    step = 10.0**-places
    hundredths = float(share) * 100
    if share in (0, 1):
        return f"{hundredths:.0f}%"
    if 0 < share < 1 and hundredths <= step / 2:
        return f"<{step:.{places}f}%"
    if 0 < share < 1 and hundredths >= 100 - step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{hundredths:.{places}f}%"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """A count with its noun.

    >>> counted(1, "roll"), counted(1000, "roll"), counted(2, "die", "dice")
    ('1 roll', '1,000 rolls', '2 dice')
    """
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


class LongFraction(Fraction):
    """An exact fraction that prints as a decimal, since Python refuses to print 4,300 digits."""

    def __repr__(self) -> str:
        return exact_text(self)

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        # From Python 3.13, Fraction formats itself without asking __str__.
        return format(float(self), spec) if spec else str(self)


def exact(top: int | Fraction, bottom: int = 1) -> Fraction:
    """A fraction that is always safe to print."""
    value = Fraction(top, bottom)
    return value if is_readable(value) else LongFraction(value)
