"""A player's wins, shared wins and losses, kept in the browser."""

import json
import secrets
from collections import Counter
from collections.abc import Callable, Mapping

from chicago_teach.pictures.charts.results import RESULTS


class WinRecord:
    """Each table writes only its own entry, so two open tables never overwrite each other."""

    PREFIX = "chicago-teach:record:dice:"

    def __init__(self, store: Callable[[str, str | None], None]) -> None:
        self._store = store
        self._own = secrets.token_hex(4)
        self._entries: dict[str, Counter[str]] = {}

    @property
    def totals(self) -> Counter[str]:
        return sum(self._entries.values(), Counter())

    def add(self, result: str) -> None:
        own = self._entries.setdefault(self._own, Counter())
        own[result] += 1
        self._store(self._own, json.dumps([own[name] for name in RESULTS]))

    def clear(self) -> None:
        for key in self._entries:
            self._store(key, None)
        self._entries = {}

    def read(self, entries: Mapping[str, str]) -> None:
        self._entries = {key: _counts(text) for key, text in entries.items()}


def record_words(totals: Mapping[str, int]) -> str:
    return f"Record: won {totals['win']:,}, shared {totals['share']:,}, lost {totals['lose']:,}"


def _counts(text: str) -> Counter[str]:
    """A damaged entry counts as no games."""
    try:
        counts = dict(zip(RESULTS, json.loads(text), strict=True))
    except (TypeError, ValueError):
        return Counter()
    return Counter(counts if all(type(n) is int and n >= 0 for n in counts.values()) else {})
