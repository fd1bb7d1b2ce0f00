"""The many ways to write a number, rewritten as the plain signs that the grammar reads."""

import re
import unicodedata
from collections.abc import Iterable

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
ORDINALS = {re.sub("y$", "ie", word) + "th": n for word, n in CARDINALS.items() if n > 3} | {
    **{"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12},
    **{"half": 2, "halve": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000},
}
# Only words that cannot change a number's value may be skipped.
HARMLESS = (
    "about|approx(?:imately)?|around|roughly|exactly|~|it is|the|is|answer|chance|probability"
    "|different|possible|in all|in total|altogether|on average|each|(?:per|a) (?:game|hand|roll)"
)
NOUNS = ("way", "outcome", "card", "hand", "roll", "throw", "move", "game", "point", "chip", "time")
SHORT_FOR = {
    **{
        "second": "s|sec",
        "minute": "min|m",
        "hour": "hr|h",
        "day": "d",
        "week": "wk",
        "year": "yr",
    },
    **{"gram": "g|gm", "kilogram": "kg", "millimetre": "mm", "centimetre": "cm", "metre": "m"},
    **{"kilometre": "km", "litre": "l", "millilitre": "ml", "point": "pt", "degree": "°|deg"},
}
"""Each is skipped only in a question that has that unit, so 1.5 kg is not 1.5 grams."""
PLURAL = (
    r"(?!(?:dozens|tens|hundreds|thousands|[mb]illions|plus|minus|less)\b)[a-z]{2,}s|people|dice"
)
ASIDES = re.compile(
    r"^(?:i think|maybe|it'?s)\b|\?+$"
    r"| ?[ (](?:to )?\d ?(?:d\.?p|s\.?f|decimal places?|sig(?:nificant)?\.? fig(?:ure)?s?)\.?\)?$"
)
SIGNS = {
    r"\b(?:fifty[ -]fifty|50 ?[-:/] ?50)$": "1/2",
    r"\*\*|\bto the power(?: of)?\b": "^",
    r"[×·⋅]|(?<![a-z])x(?![a-z])|\btimes\b": "*",
    r" / ?|/ |\bdivided by\b|\bover\b": "÷",
    r"\bplus\b": "+",
    r"\b(?:minus|negative)\b": "-",
    r"\bsquared\b": "^2",
    r"\bcubed\b": "^3",
    r"\bfactorial\b": "!",
    r"(?<=!) ?(?=\d)": "*",
    r"√|\b(?:square )?root(?: of)?\b": " sqrt ",
    r"\bper ?cent\b": "%",
    r"(?<=\d) ?k\b": " thousand",
    r"\b(?:c|ncr|comb|choose) ?\( ?(\d+) ?[,;] ?(\d+) ?\)": r"(\1 choose \2)",
    r"\b(?:p|npr|perm) ?\( ?(\d+) ?[,;] ?(\d+) ?\)": r"(\1 permute \2)",
    r"(?<=\d) ?(?:c|ncr) ?(?=\d)": " choose ",
    r"(?<=\d) ?(?:p|npr) ?(?=\d)": " permute ",
    r"^(.+?) ?\b(?:out of|in)\b(?: every)? ?(.+)": r"(\1)÷(\2)",
    # A mixed number. With three digits on top, the space is taken as a thousands mark.
    r"(?<![\d.,/^])(\d+) (?:and )?(\d\d?/\d+)": r"(\1+\2)",
}
GOES_ON = re.compile(r"(\d*[.,])(\d+) ?(%?) ?(?:\.{2,}|r(?:ec(?:urring)?|epeating)?\b)")
_DOTTED = re.compile("(\\d[\u0305\u0307](?:\\d*[\u0305\u0307])*)")
_SUPERSCRIPT = re.compile(r"(?<=[0-9)])⁻?[⁰¹²³⁴-⁹]+")
_LOOKALIKES = str.maketrans("⁄\u2215−\u02d7\u2043\u2796[]{}", "//----()()")
# A blank's letter, or the sign of a "give or take", before the number itself.
_LEAD_IN = re.compile(
    r"^(?:(?:\([a-z]{1,2}\)|[a-z]\)) ?[=:]? ?)?(?:(?:±|\+/-|give or take) ?)?(?=.)"
)


def tidied(typed: str) -> str:
    """In small letters, with one form of each sign."""
    # Normalising alone would glue 1½ into 11/2, and 6² into 62.
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", _SUPERSCRIPT.sub(r"^\g<0>", typed))
    text = "".join(map(_plain_sign, unicodedata.normalize("NFKC", text).lower()))
    text = _LEAD_IN.sub("", " ".join(text.translate(_LOOKALIKES).split()))
    text = _DOTTED.sub(lambda dotted: f"({re.sub(r'[^0-9]', '', dotted[0])})", text)
    return re.sub(r"(?<!\.)\.$", "", ASIDES.sub("", text).strip())


def _plain_sign(sign: str) -> str:
    """Any dash is a minus, and a mark that cannot be seen is nothing."""
    return {"Pd": "-", "Cf": ""}.get(unicodedata.category(sign), sign)


def as_signs(text: str, nouns: Iterable[str] = ()) -> str:
    """`nouns` are what the question counts, and are dropped.

    >>> as_signs("about five thirty-sixths"), as_signs("7 out of 42 cards"), as_signs("2 11/12")
    ('5/36', '(7)÷(42)', '(2+11/12)')
    """
    text = re.sub(rf"(?<![a-z])(?:{HARMLESS})(?![a-z])(?:(?<=approx)\.)?", " ", text)
    text = _in_digits(" ".join(text.split()))
    singular = [noun.lower().removesuffix("s") for noun in (*NOUNS, *nouns) if noun]
    named = [*map(re.escape, singular), *(SHORT_FOR[n] for n in singular if n in SHORT_FOR)]
    thing = rf"(?<![a-z])(?:{PLURAL}|{'|'.join(named)})(?![a-z]) ?"
    text = re.sub(rf"(?:{thing}(?:of (?=[a-z]))?)+(?=$|out of|in\b|of\b)", "", text)
    for written, sign in SIGNS.items():
        text = re.sub(written, sign, text.strip())
    return text


def recurrences(text: str) -> list[str]:
    """The text with its decimals cut off, and then with each tail that could be what recurs.

    >>> recurrences("0.16...")
    ['0.16', '0.1(6)', '0.(16)']
    """

    def with_tail(length: int) -> str:
        return GOES_ON.sub(lambda m: f"{m[1]}{m[2][:-length]}({m[2][-length:]}){m[3]}", text)

    longest = max((len(found[2]) for found in GOES_ON.finditer(text)), default=0)
    return [GOES_ON.sub(r"\1\2\3", text), *map(with_tail, range(1, longest + 1))]


def _in_digits(text: str) -> str:
    cardinal, ordinal = "|".join(CARDINALS), "|".join(ORDINALS)
    tens, units = _TENS.replace(" ", "|"), "|".join(_SMALL.split()[1:10])
    text = re.sub(rf"\ban? (?={ordinal}|{tens}|hundred|thousand|million)|^(?=half$)", "1 ", text)
    text = re.sub(r"^an? (?=\d|one)", "", text)
    text = re.sub(
        rf"\b({tens})[ -]({units})\b|\b({cardinal})\b",
        lambda m: str(sum(CARDINALS[word] for word in m.groups() if word)),
        text,
    )
    text = re.sub(
        rf"(\d+)(?:[ -]([2-9]0))?[ -]({ordinal})s?\b",
        lambda m: f"{m[1]}/{int(m[2] or 0) + ORDINALS[m[3]]}",
        text,
    )
    text = re.sub(r"(\d+)[ /](\d+)(?:th|rd|nd|st)s?\b", r"\1/\2", text)
    for word, size in (("hundred", 100), ("thousand", 1000)):
        scaled = re.finditer(rf"(?<![\d.,])(\d+) {word}(?: (?:and )?(\d+))?", text)
        for found in reversed(list(scaled)):
            number = int(found[1]) * size + int(found[2] or 0)
            text = f"{text[: found.start()]}{number}{text[found.end() :]}"
    return re.sub(r"(?<=\d) point ((?:\d ?)+)", lambda m: f".{m[1].replace(' ', '')} ", text)
