"""What the text of one cell says: a number, two dice, or several totals."""

import re
import unicodedata
from functools import lru_cache

FACES = range(1, 7)
TOTALS = range(2, 13)

# Brackets or a star stand for the circle on a score sheet.
WHOLE = re.compile(r"['(]?\+?(\d{1,15})(?:[.,]0*)?[)*]?")
NUMBER = re.compile(r"'?[-+−]?(\d+([.,]\d*)*|[.,]\d+)([eE][-+]?\d+)?\s?%?")
SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?[eE]\+0[0-9]")
THOUSANDS = re.compile(r"\d{1,3}(?:[\s'’]\d{3}){1,4}")
# 1,000 is a thousand in Chicago and one in Stockholm.
THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
ADDITION = re.compile(r"=?(\d)\+(\d)(?:=(\d\d?))?")
MONTH = "(jan|ene|f[eé][bv]|m[äa]r|mrz|a[pbv]r|ma[yij]|jui?n)[a-z]?[.]?"
DATE = re.compile(  # What a spreadsheet makes of 3-4 or 3/4.
    rf"(?i)(0?[1-6][-./ ]+{MONTH}|{MONTH}[- ]0?[1-6]|0?[1-6][-./]0?[1-6](?=[-./]))([-./ ]\d\d+)?"
    r"|\d{4}-0[1-6]-0[1-6]( 00:00:00)?"
)
PAIR = re.compile(r"[(\[]?(\d\d?)(?:\s*(?:[-+,;/&]|and|och|und|y|et)\s*|\s+)(\d\d?)[)\]]?")


@lru_cache(maxsize=4096)
def whole(text: str) -> int | None:
    if SCIENTIFIC.fullmatch(text):
        text = str(float(text.replace(",", ".")))
    match = WHOLE.fullmatch(unicodedata.normalize("NFKC", text))
    return int(match[1]) if match else None


@lru_cache(maxsize=4096)
def count_in(text: str) -> int | None:
    """A number of rolls, or None if the cell holds anything else or could be read two ways."""
    if THOUSANDS.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    return None if THOUSANDS_OR_DECIMAL.fullmatch(text) else whole(text)


@lru_cache(maxsize=4096)
def total_of_pair(text: str) -> int | None:
    """The total of two faces written as 3+4, 3+4=7 or (3, 4)."""
    match = PAIR.fullmatch(text) or ADDITION.fullmatch("".join(text.split()))
    if match is None:
        return None
    first, second, *stated = (int(number) for number in match.groups() if number)
    is_right = first in FACES and second in FACES and stated in ([], [first + second])
    return first + second if is_right else None


@lru_cache(maxsize=4096)
def numbers_in(text: str) -> tuple[int, ...]:
    """The whole numbers that a cell lists. If any part is something else, there are none.

    >>> numbers_in("7, 8, 11"), numbers_in("3 + 4"), numbers_in("7,0"), numbers_in("7,5")
    ((7, 8, 11), (7,), (7,), ())
    """
    parts = [part.rstrip(",") for part in parts_of(text.replace(";", " "))]
    if len(parts) == 1 and parts[0].count(",") > 1:
        parts = parts[0].split(",")
    numbers = [total_of_pair(p) if ADDITION.fullmatch(p) else whole(p) for p in parts if p]
    return () if None in numbers else tuple(number or 0 for number in numbers)


def parts_of(text: str) -> list[str]:
    """Split at spaces, keeping 3 + 4 = 7 together."""
    return re.sub(r" ?([+=]) ?", r"\1", " ".join(text.split())).split()


def is_formula(text: str) -> bool:
    return text.startswith("=") and not numbers_in(text) and bool(text.strip("= ") or text == "=")


@lru_cache(maxsize=4096)
def is_value(text: str) -> bool:
    """Whether a cell holds numbers, possible or not, as opposed to words, a date or nothing."""
    is_sum = ADDITION.fullmatch("".join(text.split())) or is_formula(text)
    return bool(is_sum or numbers_in(text) or NUMBER.fullmatch(text) or PAIR.fullmatch(text))
