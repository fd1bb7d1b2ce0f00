"""Where records are kept. A place only holds copies: merging them is the record's own business."""

from collections.abc import Iterable
from typing import Protocol

from chicago_teach.progress.record.progress import Progress


class Place(Protocol):
    def students(self) -> Iterable[str]:
        """The ids that have work here."""

    def news(self, student_id: str) -> Iterable[Progress]:
        """That student's copies, leaving out those that were handed over before."""

    def keep(self, record: Progress) -> bool:
        """The record holds all the news so far. Returns False if it must be offered again."""
