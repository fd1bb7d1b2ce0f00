"""A player's wins, shared wins and losses, kept in the browser."""

import json
import secrets
from collections import Counter
from collections.abc import Mapping

from chicago_teach.pictures.charts.results import RESULTS
from chicago_teach.widgets.base.script import shared
from chicago_teach.widgets.base.storage import Storage


class WinRecord:
    """Each table writes only its own entry, so two open tables never overwrite each other."""

    PREFIX = "chicago-teach:record:dice:"

    def __init__(self) -> None:
        self.storage = shared(WinRecord, lambda: Storage(self.PREFIX))
        self._own = secrets.token_hex(4)

    @property
    def totals(self) -> Counter[str]:
        return sum(map(_counts, self.storage.entries.values()), Counter())

    def add(self, result: str) -> None:
        own = _counts(self.storage.entries.get(self._own, "")) + Counter([result])
        self.storage.store(self._own, json.dumps([own[name] for name in RESULTS]))
        self.storage.tell_watchers()

    def clear(self) -> None:
        for key in list(self.storage.entries):
            self.storage.store(key, None)
        self.storage.tell_watchers()


def record_words(totals: Mapping[str, int]) -> str:
    return f"Record: won {totals['win']:,}, shared {totals['share']:,}, lost {totals['lose']:,}"


def _counts(text: str) -> Counter[str]:
    """A damaged entry counts as no games."""
    try:
        counts = dict(zip(RESULTS, json.loads(text), strict=True))
    except (TypeError, ValueError):
        return Counter()
    return Counter(counts if all(type(n) is int and n >= 0 for n in counts.values()) else {})
