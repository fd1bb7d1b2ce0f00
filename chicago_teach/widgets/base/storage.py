"""A few strings in the browser's storage, which outlasts a wiped machine."""

from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from chicago_teach.progress.places.browser import Browser
from chicago_teach.progress.students.seat import LOCK, Seat
from chicago_teach.widgets.base.script import Errand, shared


class Storage(Errand):
    """`entries` are those whose keys begin with `prefix`, less that prefix.

    When the page reports them, `on_report` is called, and then the watchers are told.
    """

    prefix = traitlets.Unicode().tag(sync=True)

    def __init__(self, prefix: str, on_report: Callable[["Storage"], None] | None = None) -> None:
        self.entries: dict[str, str] = {}
        self.refuses = False
        self._on_report = on_report
        self.is_listening = False
        super().__init__("storage", prefix=prefix)

    def store(self, key: str, text: str | None) -> None:
        """Keep some text, or with None, remove it."""
        self._note({key: text})
        if self.is_listening:
            self.send({"store": key, "text": text})

    def _note(self, changes: Mapping[str, str | None]) -> None:
        merged = {**self.entries, **changes}
        self.entries = {key: text for key, text in merged.items() if text is not None}

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        with LOCK:
            unsent, self.is_listening = {} if self.is_listening else self.entries, True
            if not message.get("is_update"):  # After its first report, a page sends only changes.
                self.entries = {}
            self._note(message["stored"] or {})
            self.refuses = message["stored"] is None
            for key, text in unsent.items():
                self.store(key, text)
            if self._on_report:
                self._on_report(self)
            self.tell_watchers()


def storage_for(seat: Seat) -> Storage:
    """It keeps a copy of the seat's records."""

    def report(storage: Storage) -> None:
        seat.hear_from_browser(None if storage.refuses else storage.entries, storage.store)

    return shared((Storage, seat), lambda: Storage(Browser.PREFIX, report))
