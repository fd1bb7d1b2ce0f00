"""Copies of a teacher's classes in their browser, for a computer whose disk does not last."""

import sys
from collections import defaultdict
from contextlib import suppress

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.classes import copies
from chicago_teach.classroom.classes.facts import Fact
from chicago_teach.classroom.classes.shelf import Shelf
from chicago_teach.inbox.folders import is_on_binder
from chicago_teach.widgets.base.script import shared
from chicago_teach.widgets.base.storage import Storage

PREFIX = "chicago-teach:class:"


def disk_lasts() -> bool:
    return not (is_on_binder() or sys.platform == "emscripten")


class BrowserCopies:
    """Each part is an entry of its own, so a student's post rewrites only a little."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.storage = shared((Storage, PREFIX, shelf.root), lambda: Storage(PREFIX))
        self._read: dict[str, tuple[str, copies.Parts | None]] = {}
        """Each entry's text, and what it holds. One that cannot be read is left alone."""
        self._written: dict[str, Fact] = {}
        """Each is written once, or two machines that disagree would overwrite it for ever."""

    def _held(self) -> dict[str, copies.Parts]:
        """By class."""
        held: dict[str, copies.Parts] = defaultdict(dict)
        for entry, text in self.storage.entries.items():
            if entry not in self._read or self._read[entry][0] != text:
                self._read[entry] = text, None
                with suppress(InputError):
                    class_id, parts = copies.loads(text)
                    if [entry] == [f"{class_id}:{key}" for key in parts]:
                        self._read[entry] = text, parts
            if found := self._read[entry][1]:
                held[entry.partition(":")[0]] |= found
        return held

    def on_offer(self) -> dict[str, str]:
        """The names of the classes that only the browser has, by id."""
        here = {kept.id for kept in self._shelf.by_name().values()}
        return {
            key: copies.name_in(parts) for key, parts in self._held().items() if key not in here
        }

    def parts_of(self, class_id: str) -> copies.Parts:
        if not (parts := self._held().get(class_id)):
            raise InputError("This browser no longer has that class.")
        return parts

    def keep_up(self) -> None:
        """Nothing is written before the page has reported, or it could bury newer work."""
        if not self.storage.is_listening or self.storage.refuses:
            return
        held = self._held()
        for kept in self._shelf.by_name().values():
            if kept.id not in held and kept.is_empty:
                continue
            ours, theirs = copies.parts_of(kept), held.get(kept.id, {})
            if any(key not in ours or fact.at > ours[key].at for key, fact in theirs.items()):
                try:
                    ours = copies.parts_of(copies.take_in(self._shelf, kept.id, theirs))
                except InputError:  # The disk is full, so the browser's copy is the better one.
                    continue
            for key, fact in ours.items():
                entry = f"{kept.id}:{key}"
                is_news = key in theirs and fact not in (theirs[key], self._written.get(entry))
                if is_news or entry not in self.storage.entries:
                    self.storage.store(entry, copies.dumps(kept.id, {key: fact}))
                self._written[entry] = fact

    def forget(self, class_id: str) -> None:
        for entry in list(self.storage.entries):
            if entry.startswith(f"{class_id}:"):
                self.storage.store(entry, None)
