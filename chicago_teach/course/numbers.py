"""Reading a number the way a student typed it. Text is parsed, never evaluated."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from numbers import Rational, Real
from typing import Literal

from chicago_teach.base.inputs import InputError, as_fraction, quoted
from chicago_teach.base.numerals import decimal_text, rounded
from chicago_teach.course.arithmetic import NUMBER, RECURRING, Arithmetic, NotArithmetic
from chicago_teach.course.spelling import as_signs, recurrences, tidied

NumberKind = Literal["count", "probability", "value"]

LONGEST_ANSWER = 100
FLOAT_NOISE = Fraction(1, 10**6)
CLOSE = Fraction(1, 20)

HOW_TO_WRITE = {
    "count": "Write a whole number, like 45.",
    "probability": "Write a fraction like 3/8, a decimal like 0.375, or a percentage like 37.5%.",
    "value": "Write a number like 45, 4.5 or 9/2.",
}

_ONE = rf"[-+]? ?(?:{RECURRING}|({NUMBER})) ?(?:%|thousand|million|billion)?"
_ONE_FRACTION = re.compile(rf"\(?{_ONE}\)?(?: ?(?:/|÷|of) ?\(?{NUMBER}\)?)?|-?\(\d+\+\d+/\d+\)")
# An equals sign outside brackets, "or", or a bracket that says it again, as in 4/36 (11%).
_BETWEEN_SIDES = re.compile(r"(?:[=≈]|\bor\b)(?![^(]*\))|(?<=[\d%s]) \((?=[^()]*\)$)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*")
_GROUPED_DECIMAL = re.compile(r"([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d+)")
_DECIMAL = re.compile(r"(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[-+]?\d{1,2})?")


@dataclass(frozen=True)
class Reading:
    value: Fraction
    may_be_rounded: bool
    """Decimals may stand for a longer number. Fractions mean just what they say."""
    figures: int = 0
    """How many were typed, if it is one decimal."""
    recurring: tuple[Fraction, ...] = ()
    """What a decimal that goes on, such as 0.16…, could stand for."""
    is_worked_out: bool = True
    remark: str = ""
    """About a decimal beside it that is slightly off."""

    def is_exactly(self, answer: Fraction) -> bool:
        noise = FLOAT_NOISE * (abs(answer) or FLOAT_NOISE) if self.may_be_rounded else 0
        return answer in self.recurring if self.recurring else abs(self.value - answer) <= noise

    def matches(self, answer: Fraction) -> bool:
        """The answer itself, rounded to two or more figures, or cut off after three or more."""
        if self.is_exactly(answer) or not self.may_be_rounded or self.value == answer:
            return self.is_exactly(answer)
        return any(
            self._is_rounding(answer, figures) or (figures > 2 and self._is_cut(answer, figures))
            for figures in range(max(2, self.figures), 8)
        )

    def is_close(self, answer: Fraction) -> bool:
        gap = abs(self.value - answer)
        if not self.may_be_rounded:
            return answer.denominator > 1 and gap <= CLOSE * abs(answer) / 2
        return gap <= CLOSE * abs(answer) or (abs(answer) < 1 and self._is_rounding(answer, 1))

    def _is_rounding(self, answer: Fraction, figures: int) -> bool:
        # School rounds a half up and Python's round() rounds it to even, so allow both.
        school = rounded(answer, figures)
        return self.value in (Fraction(school), round(answer, figures - 1 - school.adjusted()))

    def _is_cut(self, answer: Fraction, figures: int) -> bool:
        step = Fraction(10) ** (rounded(answer, 12).adjusted() + 1 - figures)
        return self.value == math.trunc(answer / step) * step


def read_number(answer: object, kind: NumberKind, nouns: Sequence[str] = ()) -> Reading:
    """Read typed text or a Python number. The kind settles what a comma means.

    >>> read_number("5,108", "count").value, read_number("0,25", "probability").value
    (Fraction(5108, 1), Fraction(1, 4))
    """
    if isinstance(answer, str) and len(answer) > LONGEST_ANSWER:
        raise InputError(f"That is too long. Keep it under {LONGEST_ANSWER} letters.")
    try:
        return _read_sides(answer, kind, nouns) if isinstance(answer, str) else _read(answer)
    except NotArithmetic:
        advice = HOW_TO_WRITE[kind]
        raise InputError(f"I cannot read {quoted(answer)} as a number. {advice}") from None


def _read(number: object) -> Reading:
    if isinstance(number, bool):
        raise NotArithmetic
    if isinstance(number, Rational):
        value = Fraction(int(number.numerator), int(number.denominator))
        return Reading(value, may_be_rounded=not isinstance(number, Fraction))
    if isinstance(number, Real | Decimal) and math.isfinite(number):
        # The printed digits are what the student meant: 0.167, not its binary neighbour.
        return Reading(Fraction(str(number)), may_be_rounded=True)
    raise NotArithmetic


def _read_sides(typed: str, kind: NumberKind, nouns: Sequence[str]) -> Reading:
    """All must agree, and the most exact one is the answer."""
    texts = [side.strip(" ,") for side in _BETWEEN_SIDES.split(tidied(typed)) if side.strip(" ,")]
    if len(texts) > 1 and texts[-1].count(")") > texts[-1].count("("):
        texts[-1] = texts[-1].removesuffix(")")
    sides: dict[str, Reading] = {}
    for text in texts:
        try:
            sides[text] = _read_side(text, kind, nouns)
        except NotArithmetic:
            is_label = text == texts[0] and text[0].isalpha() and re.search("[=≈]", typed)
            if not is_label:  # As in P(A) = 1/6.
                raise
    if not sides:
        raise NotArithmetic
    exact = [text for text, side in sides.items() if kind == "count" or not side.may_be_rounded]
    chosen = exact[0] if exact else list(sides)[-1]
    is_worked_out = any(side.is_worked_out for side in sides.values())
    answer, remark = sides.pop(chosen), ""
    for text, side in sides.items():
        if side.matches(answer.value) or (not exact and answer.matches(side.value)):
            continue
        could_be_a_slip = side.may_be_rounded and answer.value.denominator > 1
        if not (could_be_a_slip and side.is_close(answer.value)):
            first, second = sorted([chosen, text], key=texts.index)
            raise InputError(f"{first} is not equal to {second}. Check them, and give one answer.")
        if side.is_worked_out:
            remark = f"But {chosen} is about {decimal_text(answer.value, 3)}, and not {text}."
    return replace(answer, is_worked_out=is_worked_out, remark=remark)


def _read_side(typed: str, kind: NumberKind, nouns: Sequence[str]) -> Reading:
    if kind != "count":  # A raised dot is a decimal point, except in a longer product.
        typed = re.sub(r"(?:(?<![\d.])(0)|^(-?\d+)(?=·\d+\D*$))·(?=\d)", r"\1\2.", typed)
    text, *endless = (as_signs(each, nouns) for each in recurrences(typed))
    alone = re.fullmatch(_ONE, text)
    if alone and text.endswith("%") and kind != "probability":
        raise NotArithmetic
    if alone:
        marks: NumberKind = "value" if text[-1].isalpha() else kind
    else:
        marks = "value" if kind == "value" and "," not in text else "count"
    read = partial(_plain_number, kind="probability" if "%" in text else marks)
    total = Arithmetic(text, read)
    is_decimal = alone is not None and "(" not in text
    has_point = alone and is_decimal and re.fullmatch(r"\d*[.,]\d+", alone[1]) and kind != "count"
    return Reading(
        total.value,
        may_be_rounded=is_decimal or not total.is_exact,
        figures=len(re.sub(r"\D", "", text).lstrip("0")) if has_point else 0,
        recurring=tuple(Arithmetic(each, read).value for each in endless),
        is_worked_out=bool(_ONE_FRACTION.fullmatch(text)),
    )


def _plain_number(text: str, kind: NumberKind) -> Fraction:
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
    if not _DECIMAL.fullmatch(text):
        raise NotArithmetic
    return Fraction(text.replace(",", "."))


def exact_value(answer: object) -> Fraction:
    """An author's number. A float such as 15 / 36 is taken as the fraction that it came from."""
    if isinstance(answer, float):
        return as_fraction(answer, "An answer")
    is_thousands = isinstance(answer, str) and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", answer)
    return read_number(answer, "count" if is_thousands else "probability").value
