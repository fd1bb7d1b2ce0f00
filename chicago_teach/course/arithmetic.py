"""The value of typed arithmetic, by a grammar. Nothing is ever run, and every size is bounded.

sum     = product {("+" | "-") product}
product = ratio {["*" | "÷" | "of"] ratio}       with no sign, only before a bracket
ratio   = signed {"/" signed}                    so 1/6 ÷ 1/2 divides one fraction by another
signed  = {"+" | "-"} power
power   = choice ["^" signed]
choice  = marked [("choose" | "permute") marked]
marked  = atom {"!" | "%" | "thousand" | "million" | "billion"}
atom    = number | "(" sum ")" | "sqrt" marked
"""

import math
import re
from collections.abc import Callable
from fractions import Fraction

from chicago_teach.base.inputs import InputError

NUMBER = r"(?:\d+(?:[.,'’_]\d+| \d{3}(?!\d))*|[.,]\d+)(?:e[-+]?\d{1,2}(?!\d))?"
RECURRING = r"\d*[.,]\d*\(\d+\)"
TOKEN = re.compile(rf"{RECURRING}|{NUMBER}|[a-z]+|\S")
SCALES: dict[str, Fraction | int] = {
    "%": Fraction(1, 100),
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}
MOST_BITS, DEEPEST, ROOT_DIGITS = 20_000, 10, 20


class NotArithmetic(Exception):
    """The text does not follow the grammar."""


class Arithmetic:
    """`read` gives the value of one run of digits, since that depends on the question.

    >>> Arithmetic("1-(8/9)^3", Fraction).value, Arithmetic("52 choose 2", Fraction).value
    (Fraction(217, 729), Fraction(1326, 1))
    """

    def __init__(self, text: str, read: Callable[[str], Fraction]) -> None:
        self._tokens, self._read, self._depth = TOKEN.findall(text)[::-1], read, 0
        self.is_exact = True
        """False once a decimal, a percentage or an endless root has gone into it."""
        try:
            self.value = self._sum()
        except ZeroDivisionError:
            raise InputError("A fraction cannot have 0 on the bottom.") from None
        if self._tokens:
            raise NotArithmetic

    def _take(self, *wanted: str) -> str:
        return str(self._tokens.pop()) if self._tokens and self._tokens[-1] in wanted else ""

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value += self._product() if sign == "+" else -self._product()
        return value

    def _product(self) -> Fraction:
        value = self._ratio()
        while (sign := self._take("*", "÷", "of")) or self._tokens[-1:] in (["("], ["sqrt"]):
            # "6 of 36" is a share, but "1/6 of 36" is a product.
            divides = sign == "÷" or (sign == "of" and value.denominator == 1)
            value = value / self._ratio() if divides else value * self._ratio()
        return value

    def _ratio(self) -> Fraction:
        value = self._signed()
        while self._take("/"):
            value /= self._signed()
        return value

    def _signed(self) -> Fraction:
        factor = 1
        while sign := self._take("+", "-"):
            factor *= -1 if sign == "-" else 1
        return factor * self._power()

    def _power(self) -> Fraction:
        base = self._choice()
        if not self._take("^"):
            return base
        exponent = self._signed()
        if exponent == Fraction(1, 2):
            return self._root(base)
        if exponent.denominator > 1:
            raise InputError("A power must be a whole number. For a square root, write sqrt(2).")
        _require_room(abs(exponent) * max(abs(base.numerator), base.denominator).bit_length())
        return base ** int(exponent)

    def _choice(self) -> Fraction:
        value = self._marked()
        if not (how := self._take("choose", "permute")):
            return value
        things, taken = _whole(value), _whole(self._marked())
        _require_room(taken * things.bit_length())
        return Fraction((math.comb if how == "choose" else math.perm)(things, taken))

    def _marked(self) -> Fraction:
        value = self._atom()
        while mark := self._take("!", *SCALES):
            if mark == "!":
                _require_room(_whole(value) * _whole(value).bit_length())
                value = Fraction(math.factorial(int(value)))
            else:
                value, self.is_exact = value * SCALES[mark], False
        return value

    def _atom(self) -> Fraction:
        if self._take("sqrt"):
            return self._root(self._marked())
        if self._take("("):
            self._depth += 1
            if self._depth > DEEPEST:
                raise InputError("That has too many brackets inside each other.")
            value = self._sum()
            self._depth -= 1
            if not self._take(")"):
                raise InputError("A bracket is opened but not closed.")
            return value
        digits = self._tokens.pop() if self._tokens else ""
        if recurring := re.fullmatch(r"(\d*)[.,](\d*)\((\d+)\)", digits):
            whole, once, again = recurring.groups()
            tail = Fraction(int(again), (10 ** len(again) - 1) * 10 ** len(once))
            return Fraction(f"0{whole}.{once}0") + tail
        if not re.fullmatch(NUMBER, digits):
            raise NotArithmetic
        value = self._read(digits)
        self.is_exact &= value.denominator == 1
        return value

    def _root(self, square: Fraction) -> Fraction:
        if square < 0:
            raise InputError("A number below 0 has no square root.")
        bottom = square.denominator * 10**ROOT_DIGITS
        root = Fraction(math.isqrt(int(square * bottom**2)), bottom)
        self.is_exact &= root * root == square
        return root


def _whole(value: Fraction) -> int:
    if value.denominator > 1 or value < 0:
        raise InputError("Factorials and combinations need whole numbers, from 0 up.")
    return int(value)


def _require_room(bits: Fraction | int) -> None:
    if bits > MOST_BITS:
        raise InputError("That number is far too large to work out.")
