"""What the text of one cell says: a number, two dice, or several totals."""

import re
import unicodedata
from functools import lru_cache

FACES = range(1, 7)
TOTALS = range(2, 13)

WHOLE = re.compile(r"'?\+?(\d{1,15})(?:[.,]0*)?")
SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?[eE]\+0[0-9]")
NUMBER = re.compile(r"'?[-+−]?(\d+([.,]\d*)*|[.,]\d+)([eE][-+]?\d+)?\s?%?")
THOUSANDS = re.compile(r"\d{1,3}(?:[\s'’]\d{3}){1,4}")
# 1,000 is a thousand in Chicago and one in Stockholm.
THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
ADDITION = re.compile(r"=?(\d)\+(\d)(?:=(\d\d?))?")
PAIR = re.compile(r"[(\[]?(\d\d?)(?:\s*(?:[-+,;/&]|and|och|und|y|et)\s*|\s+)(\d\d?)[)\]]?")


@lru_cache(maxsize=4096)
def whole(text: str) -> int | None:
    """The whole number in a cell, however the spreadsheet wrote it.

    >>> whole("7"), whole("7,0"), whole("7.5")
    (7, 7, None)
    """
    match = WHOLE.fullmatch(unicodedata.normalize("NFKC", text))
    if not match and SCIENTIFIC.fullmatch(text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else None
    return int(match[1]) if match else None


def count_in(text: str) -> int | None:
    """A number of rolls, or None if the cell holds anything else or could be read two ways."""
    if THOUSANDS.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    return None if THOUSANDS_OR_DECIMAL.fullmatch(text) else whole(text)


def pair_in(text: str) -> tuple[int, int] | None:
    """The two faces in a cell such as 3+4 or (3, 4)."""
    match = PAIR.fullmatch(text)
    if match and int(match[1]) in FACES and int(match[2]) in FACES:
        return int(match[1]), int(match[2])
    return None


@lru_cache(maxsize=4096)
def numbers_in(text: str) -> tuple[int, ...]:
    """The whole numbers that a cell lists. If any part is something else, there are none.

    >>> numbers_in("7, 8, 11"), numbers_in("3 + 4"), numbers_in("7,5")
    ((7, 8, 11), (7,), ())
    """
    parts = [part.rstrip(",") for part in words_of(text.replace(";", " "))]
    if len(parts) == 1 and parts[0].count(",") > 1:
        parts = parts[0].split(",")
    numbers = [_added(part) or whole(part) for part in parts if part]
    return () if None in numbers else tuple(number for number in numbers if number is not None)


def words_of(text: str) -> list[str]:
    """Split at spaces, keeping 3 + 4 = 7 together."""
    return re.sub(r" ?([+=]) ?", r"\1", " ".join(text.split())).split()


def is_formula(text: str) -> bool:
    return text.startswith("=") and not numbers_in(text) and bool(text.strip("= ") or text == "=")


@lru_cache(maxsize=4096)
def is_value(text: str) -> bool:
    """Whether a cell holds numbers, possible or not, as opposed to words, a date or nothing."""
    return bool(
        numbers_in(text)
        or NUMBER.fullmatch(text)
        or PAIR.fullmatch(text)
        or ADDITION.fullmatch("".join(text.split()))
        or is_formula(text)
    )


def _added(text: str) -> int | None:
    match = ADDITION.fullmatch(text)
    if not match or int(match[1]) not in FACES or int(match[2]) not in FACES:
        return None
    total = int(match[1]) + int(match[2])
    return total if match[3] is None or int(match[3]) == total else None
