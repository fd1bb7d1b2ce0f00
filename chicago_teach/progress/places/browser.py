"""Records in the browser."""

import os
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256

from chicago_teach.base.inputs import InputError
from chicago_teach.inbox.folders import is_on_binder
from chicago_teach.progress.formats.stored_record import dumps, loads
from chicago_teach.progress.record.progress import Progress


class Browser:
    """The page's storage, which outlasts a wiped machine. A widget passes the messages."""

    PREFIX = "chicago-teach:progress:"

    def __init__(self, profile: str) -> None:
        self.refuses = False
        self._profile, self._shelf = profile, profile + _login()
        self._entries: dict[tuple[str, str], str] = {}
        self._students: set[str] = set()
        self._unread: set[tuple[str, str]] = set()
        self._unreadable: set[tuple[str, str]] = set()
        self._store: Callable[[str, str], None] | None = None

    def report(self, entries: Mapping[str, str] | None, store: Callable[[str, str], None]) -> None:
        """All that the page holds. Nothing is written before this, or it could bury newer work."""
        self.refuses = entries is None
        if entries is None:
            return
        self._store, known, self._entries = store, self._entries, {}
        self._students = set()
        for key, text in entries.items():
            match key.split(":"):
                case [lesson, self._shelf, student_id]:
                    self._entries[student_id, lesson] = text
                    self._students.add(student_id)
                case [lesson, self._profile, student_id]:  # From before logins were told apart.
                    self._entries.setdefault((student_id, lesson), text)
        self._unread |= {key for key, text in self._entries.items() if known.get(key) != text}
        self._unread &= self._entries.keys()

    def students(self) -> set[str]:
        return set(self._students)

    def news(self, student_id: str) -> Iterable[Progress]:
        for key in sorted(key for key in self._unread if key[0] == student_id):
            self._unread.remove(key)
            try:
                record = loads(self._entries[key])
            except InputError:
                self._unreadable.add(key)  # It stays, since a newer release may read it.
                continue
            if key == (record.student_id, record.lesson):
                yield record

    def keep(self, record: Progress) -> bool:
        key = (record.student_id, record.lesson)
        is_wanted = key not in self._unreadable and not record.is_empty
        if self._store and is_wanted and self._entries.get(key) != (text := dumps(record)):
            self._entries[key] = text
            self._students.add(record.student_id)
            self._store(f"{record.lesson}:{self._shelf}:{record.student_id}", text)
        return True

    def nudge(self, token: str) -> None:
        """Any change to the storage has every open lesson look at the disk again."""
        if self._store:
            self._store(self._shelf, token)


def _login() -> str:
    """A hub's users share one web address, and so one storage. Binder's logins are made up."""
    user = "" if is_on_binder() else os.environ.get("JUPYTERHUB_USER", "")
    return user and f"@{sha256(user.encode()).hexdigest()[:12]}"
