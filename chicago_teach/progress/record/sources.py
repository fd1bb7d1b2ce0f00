"""Where a tally's results came from, which is told by the names of its ledger's parts."""

import re
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

TAPS, TYPED = "taps", "="
"""Two sources. The second also begins the name of each part that was typed."""
EDITION = re.compile(r"([0-9a-f]{5})([0-9a-f]{4})(0|[1-9][0-9]{0,8})/(.*)", re.DOTALL)
LONGEST_LABEL = 20
"""In bytes. A work code spells each one out."""


class Edition(NamedTuple):
    """One adding of a file or a paste. As text, it is the name of its part."""

    source: str
    """A print of the first edition's counts, so that two computers give a file the same one."""
    maker: str
    revision: int
    label: str
    """The file's name. A paste has none."""

    def __str__(self) -> str:
        return f"{self.source}{self.maker}{self.revision}/{self.label}"


class Source(NamedTuple):
    """What still counts of the taps, of the typed counts, or of one file or paste."""

    key: str
    label: str
    counts: Counter[Any]

    @property
    def is_file(self) -> bool:
        return self.key not in (TAPS, TYPED)


def edition_of(part: str) -> Edition | None:
    found = EDITION.fullmatch(part)
    return Edition(found[1], found[2], int(found[3]), found[4]) if found else None


def source_of(part: str) -> str:
    if edition := edition_of(part):
        return edition.source
    return TYPED if part.startswith(TYPED) else TAPS


def print_of(text: str, size: int) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:size]


def label_for(name: str) -> str:
    """A long name keeps both ends, since that is where names differ.

    >>> label_for("Rolls of period 3, table 12.xlsx")
    'Rolls of … 12.xlsx'
    """
    data = "".join(filter(str.isprintable, name)).encode()
    if len(data) > LONGEST_LABEL:
        data = data[:9] + "…".encode() + data[-8:]
    return data.decode(errors="ignore")


def has_grown(earlier: Mapping[Any, int], later: Mapping[Any, int]) -> bool:
    """Whether `later` is `earlier` and a few more. A far larger sample would hold it by luck."""
    before, after = Counter(earlier), Counter(later)
    return before <= after and after.total() <= 1.5 * before.total()
