"""Which of a class's names a typed name could mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache

PLAIN_LETTER = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})(?: WITH .*)?")
APOSTROPHES = "'`\u2018\u2019\u02bb\u02bc"
NEAR, MOST_WORDS = 0.7, 12
Words = tuple[str, ...]


@lru_cache(maxsize=8192)
def words_of(name: str) -> Words:
    """Without case, accents or punctuation.

    >>> words_of("Søren O'Wał-Åby")
    ('soren', 'owal', 'aby')
    """
    return tuple("".join(map(_plain, unicodedata.normalize("NFKD", name.casefold()))).split())


def name_key(name: str) -> Words:
    """The same for "Lee, Ana" as for "ana lee"."""
    return tuple(sorted(words_of(name))) or (name,)


@cache
def _plain(letter: str) -> str:
    if letter in APOSTROPHES or "\u0300" <= letter <= "\u036f":
        return ""
    if latin := PLAIN_LETTER.fullmatch(unicodedata.name(letter, "")):
        return latin[1].lower()
    # In many scripts a mark is a vowel, which tells one name from another.
    return letter if unicodedata.category(letter)[0] in "LMN" else " "


class Names:
    """One for each row. Unless `in_order`, it is not known which word is the first name."""

    def __init__(self, names: Sequence[str], in_order: bool = True) -> None:
        spoken = (" ".join(reversed(name.split(",", 1))) for name in names)
        self._words, self._in_order = [words_of(name)[:MOST_WORDS] for name in spoken], in_order
        self._rows: dict[str, set[int]] = defaultdict(set)
        for row, words in enumerate(self._words):
            for word in words:
                self._rows[word].add(row)
        # A live class is drawn again whenever work arrives.
        self.could_be, self.likeliest = cache(self._could_be), cache(self._likeliest)

    def is_sure(self, name: str, row: int) -> bool:
        """Nobody else could be meant, and it has the first name, or else the whole name.

        >>> names = Names(["Ana Lee", "Ella James"])
        >>> [names.is_sure(name, 0) for name in ("ana", "Ana L", "Lee, Ana", "Lee", "A Lee")]
        [True, True, True, False, False]
        """
        if self.could_be(name) != {row}:
            return False
        typed, words = words_of(name), self._words[row]
        whole = [word for word in typed if word in words]
        has_first = words[0] in whole if self._in_order else len(whole) >= min(2, len(words))
        rest = [word for word in typed if word not in words]
        return has_first and all(len(word) == 1 for word in rest) and _within(typed, words)

    def _could_be(self, name: str) -> set[int]:
        """Generously, since a rival only leads to a question. Sam could be Samuel."""
        typed = words_of(name)
        return {
            row
            for word, rows in self._rows.items()
            if any(word == t or (min(len(word), len(t)) > 1 and _alike(word, t)) for t in typed)
            for row in rows
            if _within(typed, self._words[row]) or _within(self._words[row], typed)
        }

    def _likeliest(self, name: str) -> list[int]:
        """Those that it could be, and then those that are spelt nearly the same."""
        typed, fits = words_of(name), self.could_be(name)
        close = {word for t in typed for word in get_close_matches(t, self._rows, 20, 0.6)}
        rows = fits.union(*(self._rows[word] for word in close))
        scores = {row: _likeness(typed, self._words[row]) for row in rows}
        return sorted(
            (row for row in rows if row in fits or scores[row] >= NEAR),
            key=lambda row: (row not in fits, -scores[row], row),
        )


def _alike(one: str, other: str) -> bool:
    """Whether either is the start of the other. A number has no short form."""
    return one == other or (not one.isdigit() and (one.startswith(other) or other.startswith(one)))


def _within(few: Words, many: Words) -> bool:
    """Whether each of the few has a word of its own among the many."""
    left = list(many)
    for word in sorted(few, key=lambda each: (each not in many, -len(each))):
        if not (like := [each for each in left if _alike(word, each)]):
            return False
        left.remove(word if word in like else like[0])
    return True


def _likeness(typed: Words, words: Words) -> float:
    def ratio(one: str, other: str) -> float:
        near = SequenceMatcher(None, one, other).ratio()
        return max(near, 0.9) if other.startswith(one) else near

    word_by_word = sum(max(ratio(t, word) for word in words) for t in typed) / len(typed)
    run_together = SequenceMatcher(None, "".join(typed), "".join(words)).ratio()
    return max(word_by_word, run_together) + 0.05 * _alike(typed[0], words[0])
