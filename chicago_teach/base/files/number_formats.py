"""A workbook's numbers and dates, as a spreadsheet shows them."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Decimal

LITERAL = r'"[^"]*"|\\.|\[[^]]*\]|[_*].'
DATE_PART = re.compile(rf"{LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.IGNORECASE)
NUMBER_PART = re.compile(rf"{LITERAL}|.")
LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
"""Each computer shows these in its own way, so they are given in the way that all can read."""


def shown(value: object, number_format: str) -> str | None:
    """None if the format changes nothing, or is one of the rare ones, such as fractions.

    >>> shown(123, "000000"), shown(0.125, "0%"), shown(date(2011, 3, 4), "dd/mm/yyyy")
    ('000123', '13%', '04/03/2011')
    """
    pattern = LOCAL_DATES.get(number_format, number_format).partition(";")[0]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), pattern)
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    elif isinstance(value, date) and not isinstance(value, datetime):
        value = datetime.combine(value, time())
    return _moment(value, pattern) if isinstance(value, datetime) else None


def _literal(part: str) -> str:
    if part.startswith("[$"):  # A currency, and then a locale.
        return part[2:-1].partition("-")[0]
    return "" if part[0] in "[_*" else part.strip('"').removeprefix("\\")


def _number(value: Decimal, pattern: str) -> str | None:
    parts = NUMBER_PART.findall(pattern)
    digits = [place for place, part in enumerate(parts) if part in ("0", "#")]
    if not digits or {"E", "e", "?", "/"} & set(parts):
        return None
    start, end = digits[0], digits[-1] + 1
    body = parts[start:end]
    point = body.index(".") if "." in body else len(body)
    whole, decimals = body[:point], body[point + 1 :]
    places = sum(part in ("0", "#") for part in decimals)
    size = abs(value).scaleb(places + 2 * parts.count("%")).to_integral_value(ROUND_HALF_UP)
    units, fraction = divmod(int(size), 10**places)
    text = f"{units:,}" if "," in whole else _spread(str(units), whole)
    if tail := f"{fraction:0{places}}".rstrip("0").ljust(decimals.count("0"), "0"):
        text += f".{tail}"
    before, after = ("".join(map(_literal, some)) for some in (parts[:start], parts[end:]))
    return f"{'-' * (value < 0)}{before}{text}{after}"


def _spread(digits: str, parts: list[str]) -> str:
    """Over a pattern such as 000-0000, from the right."""
    text = ""
    for part in reversed(parts):
        if part in ("0", "#"):
            digits, text = digits[:-1], (digits[-1:] or part.strip("#")) + text
        else:
            text = _literal(part) + text
    return digits + text


def _moment(when: datetime, pattern: str) -> str:
    parts = DATE_PART.findall(pattern)
    hour = (when.hour % 12 or 12) if "am/pm" in pattern.lower() else when.hour
    numbers = {"d": when.day, "m": when.month, "h": hour, "s": when.second}
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    kinds = [part[0].lower() if part[0].lower() in "ymdhs" else "" for part in parts]
    text = ""
    for place, (part, kind) in enumerate(zip(parts, kinds, strict=True)):
        if part.lower() == "am/pm":
            text += "AM" if when.hour < 12 else "PM"
        elif part.lower() in names:
            text += when.strftime(names[part.lower()])
        elif kind:
            # An "m" is the minute after an hour or before a second, and otherwise the month.
            before, after = "".join(kinds[:place]), "".join(kinds[place + 1 :])
            is_minute = kind == "m" and (before.endswith("h") or after.startswith("s"))
            text += f"{when.minute if is_minute else numbers.get(kind, when.year):0{len(part)}}"
        else:
            text += _literal(part)
    return text
