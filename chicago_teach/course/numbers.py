"""Reading a number the way a student typed it. Text is parsed, never evaluated."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Literal

from chicago_teach.base.inputs import InputError, as_fraction, quoted
from chicago_teach.base.numerals import rounded

NumberKind = Literal["count", "probability", "value"]

LONGEST_ANSWER = 60
FLOAT_NOISE = Fraction(1, 10**6)
CLOSE = Fraction(1, 20)

HOW_TO_WRITE = {
    "count": "Write a whole number in digits, like 45.",
    "probability": "Write a fraction like 3/8, a decimal like 0.375, or a percentage like 37.5%.",
    "value": "Write a number like 45, 4.5 or 9/2.",
}

# Only words that cannot change a number's value may be skipped.
_HARMLESS_WORDS = "chance|different|possible|move|roll|time|in all"
_RATIO = re.compile(r"(.+?) ?(?:/|÷|\bin\b|\bout of\b|\bof\b|\bover\b) ?(.+)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*")
_GROUPED_DECIMAL = re.compile(r"([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d+)")
_DECIMAL = re.compile(r"(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[-+]?\d{1,2})?")


@dataclass(frozen=True)
class Reading:
    value: Fraction
    may_be_rounded: bool
    """Decimals may stand for a longer number. Fractions and counts mean just what they say."""

    def matches(self, answer: Fraction) -> bool:
        """Whether this is the answer, or the answer rounded to two or more significant figures."""
        if not self.may_be_rounded:
            return self.value == answer
        if abs(self.value - answer) <= FLOAT_NOISE * (abs(answer) or FLOAT_NOISE):
            return True
        return any(self._is_rounding(answer, figures) for figures in range(2, 7))

    def is_close(self, answer: Fraction) -> bool:
        gap = abs(self.value - answer)
        if not self.may_be_rounded:
            return answer.denominator > 1 and gap <= CLOSE * abs(answer) / 2
        return gap <= CLOSE * abs(answer) or (abs(answer) < 1 and self._is_rounding(answer, 1))

    def _is_rounding(self, answer: Fraction, figures: int) -> bool:
        # School rounds a half up and Python's round() rounds it to even, so allow both.
        school = rounded(answer, figures)
        return self.value in (Fraction(school), round(answer, figures - 1 - school.adjusted()))


def read_number(answer: object, kind: NumberKind, unit: str = "") -> Reading:
    """Read typed text or a Python number. The kind settles what a comma means.

    >>> read_number("5,108", "count").value, read_number("0,25", "probability").value
    (Fraction(5108, 1), Fraction(1, 4))
    """
    try:
        reading = _read_text(answer, kind, unit) if isinstance(answer, str) else _read(answer)
    except ZeroDivisionError:
        raise InputError("A fraction cannot have 0 on the bottom.") from None
    if reading is None and isinstance(answer, str) and re.search(r"[\d)] ?[-+*×x^] ?[\d(]", answer):
        raise InputError(f"Work that out to a single number first. {HOW_TO_WRITE[kind]}")
    if reading is None:
        raise InputError(f"I cannot read {quoted(answer)} as a number. {HOW_TO_WRITE[kind]}")
    return Reading(reading.value, may_be_rounded=False) if kind == "count" else reading


def _read(number: object) -> Reading | None:
    if isinstance(number, bool):
        return None
    if isinstance(number, Rational):
        value = Fraction(int(number.numerator), int(number.denominator))
        return Reading(value, may_be_rounded=not isinstance(number, Fraction))
    if isinstance(number, Real | Decimal) and math.isfinite(number):
        # The printed digits are what the student meant: 0.167, not its binary neighbour.
        return Reading(Fraction(str(number)), may_be_rounded=True)
    return None


def _read_text(typed: str, kind: NumberKind, unit: str) -> Reading | None:
    if len(typed) > LONGEST_ANSWER:
        return None
    # Normalising would glue 1½ into 11/2 and 6² into 62.
    if re.search(r"\d[¼-¾⅐-⅞]|[²³¹⁰-⁹]", typed):
        return None
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    text = text.replace("⁄", "/").replace("−", "-").removesuffix(".")
    text = re.split("[=≈]", text)[-1].strip()  # Working may come first, as in 4/36 = 1/9.
    text = re.sub(r"^(?:about|roughly|~) ?", "", text)
    nouns = "|".join(filter(None, [_HARMLESS_WORDS, re.escape(unit.removesuffix("s"))]))
    text = re.sub(rf"(?: ?(?:{nouns})s?)+$", "", text)
    sign = -1 if text.startswith("-") else 1
    text = text[1:].lstrip() if text.startswith(("-", "+")) else text
    if kind == "probability" and (share := re.fullmatch(r"(.+?) ?(?:%|per ?cent)", text)):
        number = _plain_number(share[1], kind)
        return None if number is None else Reading(sign * number / 100, may_be_rounded=True)
    if ratio := _RATIO.fullmatch(text):
        top, bottom = (_plain_number(part, "count") for part in ratio.groups())
        if top is None or bottom is None:
            return None
        is_exact = top.denominator == bottom.denominator == 1
        return Reading(sign * top / bottom, may_be_rounded=not is_exact)
    scale = 1
    if large := re.fullmatch(r"(.+?) ?(k|thousand|million)", text):
        text, kind, scale = large[1], "value", 10**6 if large[2] == "million" else 1000
    number = _plain_number(text, kind)
    return None if number is None else Reading(sign * number * scale, may_be_rounded=True)


def _plain_number(text: str, kind: NumberKind) -> Fraction | None:
    if grouped := _GROUPED.fullmatch(text):
        digits = text.replace(grouped[1], "")
        could_be_decimal = grouped[1] in ",." and text.count(grouped[1]) == 1
        if kind == "count" or not could_be_decimal:
            return Fraction(digits)
        if kind == "value" and grouped[1] == ",":
            raise InputError(
                f"{text} could mean two things. Write {digits} or {text.replace(',', '.')}."
            )
    if both := _GROUPED_DECIMAL.fullmatch(text):
        return Fraction(f"{both[1].replace(both[2], '')}.{both[3]}")
    return Fraction(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def exact_value(answer: object) -> Fraction:
    """An author's number. A float such as 15 / 36 is taken as the fraction that it came from."""
    if isinstance(answer, float):
        return as_fraction(answer, "An answer")
    return read_number(answer, "probability").value
