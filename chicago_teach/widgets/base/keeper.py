"""The one piece of code that saves, restores, undoes and swaps a widget's state."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Generic, TypeVar

from chicago_teach.progress.formats import screens, version_2
from chicago_teach.progress.formats.screens import Screen, Wiped, print_of
from chicago_teach.progress.record.progress import HISTORY, Progress, Stamped
from chicago_teach.progress.students.seat import LOCK
from chicago_teach.progress.students.student_work import APP, StudentWork

S = TypeVar("S")
CLICKS_TO_NOTICE, MOST_WIPED = 10, 4


class Keeper(Generic[S]):
    """Holds one student's screen of one widget. With no `work`, nothing outlasts the widget."""

    screen: Screen[S]
    name: str
    """Of the memo that holds the screen."""

    def __init__(self, widget: str, key: str, hear: Callable[[], None]) -> None:
        self._widget, self.key, self._hear = widget, key, hear
        self.student_id, self._own_record = "", Progress(lesson="")
        self._listeners: list[Callable[[], None]] = []

    def use(self, work: StudentWork | None, old_name: str) -> None:
        """A widget with a key and no lesson has a record of its own, which is no student's."""
        self.work = work or (StudentWork(f"key-{print_of(self.key)}", APP) if self.key else None)
        self._old_name = old_name

    def listen(self) -> None:
        self.stop_listening()
        self._listeners = self.work.listeners if self.work else []
        self._listeners.append(self._hear)

    def stop_listening(self) -> None:
        if self._hear in self._listeners:
            self._listeners.remove(self._hear)

    @property
    def record(self) -> Progress:
        """That of the student on screen, even as another takes over."""
        work = self.work
        return work.seat.record(work.slug, self.student_id) if work else self._own_record

    def together(self) -> AbstractContextManager[object]:
        return self.work.seat.together() if self.work else LOCK

    @contextmanager
    def changing(self) -> Iterator[Progress]:
        with self.together():
            yield (record := self.record)
            if self.work:
                self.work.seat.changed(record)

    @property
    def _seated(self) -> str:
        return self.work.seat.student_id(self.work.slug) if self.work else ""

    @property
    def has_new_student(self) -> bool:
        return self._seated != self.student_id

    def begin(self, state: S, played: str) -> None:
        """With a fresh screen, for whoever is in the seat now."""
        self.screen, self.student_id = Screen(state, played), self._seated
        self.name = screens.screen_name(self._widget, self.key, played)
        self._last_seen = ""
        """The stored text that was last taken up, written, or found to be no use."""

    def settle(self, is_dealt: bool) -> None:
        """A fresh screen is not work. A first deal is kept, but must lose to any game in play."""
        self._as_shown = self._text()
        if is_dealt and self.work and not self._stored().at:
            self._store_as_of(0)

    @property
    def has_newer_screen(self) -> bool:
        """As when it has come from another tab, or from a work file."""
        return self._stored().text not in ("", self._last_seen)

    def take_up(self, try_out: Callable[[], object]) -> bool:
        """Show the stored screen, unless it makes no sense, as one edited by hand may not."""
        before, stored = self.screen, self._stored()
        is_old, self._last_seen = stored is not self.record.memos.get(self.name), stored.text
        try:
            text = version_2.screen_text(self._widget, stored.text) if is_old else stored.text
            self.screen = before.loaded(text)
            try_out()
        except Exception:
            self.screen = before
        if not stored.at and self.screen.played != before.played:  # An unplayed deal is no loss.
            self.screen = before
        self._as_shown = self._text()
        if is_old and self.screen is not before:
            self._store_as_of(stored.at)
        return self.screen is not before

    def store(self) -> None:
        if (text := self._text()) != self._as_shown:
            with self.changing() as record:
                record.keep_memo(self.name, text)
            self._last_seen = self._as_shown = text

    def pass_over(self) -> None:
        """What is on screen is to replace what is stored."""
        self._last_seen, self._as_shown = self._stored().text, ""

    def _store_as_of(self, time: int) -> None:
        with self.changing() as record:
            record.memos[self.name] = Stamped(time, self._as_shown)
        self._last_seen = self._as_shown

    def _text(self) -> str:
        return self.screen.dumps() if self.work else ""

    def _stored(self) -> Stamped:
        """An older release may have been used since this one."""
        memos = self.record.memos
        found = (memos[name] for name in (self.name, self._old_name) if name in memos)
        return max(found, key=lambda memo: memo.at, default=Stamped())

    def offer_undo(self, words: str, samples: tuple[str, ...], memos: tuple[str, ...]) -> None:
        """What is wiped waits in a ring, so neither wiping again nor bringing back loses any."""
        screen = self.screen
        screen.wiped = (*screen.wiped, self._as_it_stands(words, samples, memos))[-MOST_WIPED:]
        screen.clicks_since, screen.is_back = 0, False

    def count_click(self) -> None:
        screen = self.screen
        screen.clicks_since += bool(screen.wiped)
        if screen.clicks_since > CLICKS_TO_NOTICE:
            screen.wiped, screen.clicks_since, screen.is_back = (), 0, False

    def bring_back(self) -> None:
        screen = self.screen
        *others, wiped = screen.wiped
        now = self._as_it_stands(wiped.words, tuple(wiped.samples), tuple(wiped.memos))
        was_used = screen.clicks_since or screen.is_back
        is_work = any(now.samples.values()) if now.samples else was_used
        screen.state = screens.state_from(json.loads(wiped.state), screen.state)
        screen.wiped = (now, *others) if is_work else tuple(others)
        screen.clicks_since, screen.is_back = 0, True
        with self.changing() as record:
            for name, held in wiped.samples.items():
                record.clear_sample(name)
                record.put_back(name, held)
            for name, text in wiped.memos.items():
                record.keep_memo(name, text)

    def _as_it_stands(self, words: str, samples: tuple[str, ...], memos: tuple[str, ...]) -> Wiped:
        record = self.record
        held = {name: record.held(name) for name in samples}
        texts = {name: record.memo(name) for name in (*memos, *(HISTORY + s for s in samples))}
        return Wiped(words, screens.state_text(self.screen.state), held, texts)
