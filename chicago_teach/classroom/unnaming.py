"""Taking a class's names out of what its students wrote."""

import re
import unicodedata
from collections.abc import Iterable

from chicago_teach.classroom.names import APOSTROPHES, words_of

BLOT = "▒▒▒"
LETTERS = r"[^\W\d_]+"
WORD = re.compile(f"{LETTERS}(?:[{APOSTROPHES}]{LETTERS})*")


class Unnamer:
    """Any word of any name goes, in any case and with any accents, even if it is a common word.

    >>> Unnamer(["Zoë O'Neil", "Will B"])("I copied ZOE's, and oneil will too. B is a letter.")
    "I copied ▒▒▒'s, and ▒▒▒ ▒▒▒ too. B is a letter."
    """

    def __init__(self, names: Iterable[str]) -> None:
        tidy = {_composed(name) for name in names}
        words = (_key(word) for name in tidy for word in WORD.findall(name))
        self._words = {word for word in words if len(word) > 1}
        self._words |= {_key(name) for name in tidy if len(words_of(name)) > 1}
        # Other scripts may have no spaces, or endings that change. A name may have no letters.
        parts = {part for name in tidy for part in re.split(r"[\s,]+", name)}
        anywhere = {part for part in parts if not _key(part).isascii()}
        anywhere |= {name for name in tidy if name.strip() and not words_of(name)}
        longest_first = sorted(anywhere, key=len, reverse=True)
        self._anywhere = re.compile("|".join(map(re.escape, longest_first)) or "(?!)", re.I)

    def __call__(self, text: str) -> str:
        return WORD.sub(self._whole, self._anywhere.sub(BLOT, _composed(text)))

    def _whole(self, found: re.Match[str]) -> str:
        return BLOT if _key(found[0]) in self._words else re.sub(LETTERS, self._part, found[0])

    def _part(self, found: re.Match[str]) -> str:
        key = _key(found[0])
        singular = key.removesuffix("s") if len(key) > 3 else key
        return BLOT if self._words & {key, singular} else found[0]


def _key(text: str) -> str:
    return "".join(words_of(text))


def _composed(text: str) -> str:
    """Without the unseen characters that could split a word."""
    seen = (letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", "".join(seen))
