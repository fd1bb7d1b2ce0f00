"""A student's place in a live class, and what their browser sends to it."""

import secrets
from dataclasses import replace
from typing import Any

from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.inbox.folders import read_link
from chicago_teach.progress.formats.codes.contents import travelling_memos
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import EXPLAINED, ROLLS, Progress
from chicago_teach.progress.students.seat import NO_LESSON, Seat

CLASS, SECRET = "class", "secret"
"""Memos in the record that belongs to no lesson, which no code or file carries."""


class Outbox:
    """The present student's."""

    def __init__(self, seat: Seat, lesson: str) -> None:
        self._seat, self._lesson = seat, lesson
        self._codes: dict[str, tuple[int, str]] = {}

    @property
    def _settings(self) -> Progress:
        return self._seat.record(NO_LESSON, self._seat.student_id(self._lesson))

    @property
    def link(self) -> str:
        return read_link(self._settings.memo(CLASS))

    def join(self, link: str) -> None:
        """A blank link leaves the class."""
        self._settings.keep_memo(CLASS, link)
        self._settings.keep_memo(SECRET, self._settings.memo(SECRET) or secrets.token_hex(16))
        self._seat.changed(self._settings)

    def contents(self) -> dict[str, Any]:
        if not self.link:
            return {}
        student = self._seat.student(self._settings.student_id)
        # The open lesson goes even while it is blank, so that the teacher sees who has arrived.
        slugs = {*student.work, self._lesson} - {NO_LESSON}
        for slug in slugs:
            record = self._seat.record(slug, student.id)
            if slug == self._lesson or self._codes.get(slug, [-1])[0] != record.clock:
                self._codes[slug] = record.clock, whole_code(for_the_teacher(record))
        work = {slug: self._codes[slug] for slug in sorted(slugs)}
        return {"link": self.link, "secret": self._settings.memo(SECRET), "work": work}


def for_the_teacher(record: Progress) -> Progress:
    """Without drafts, games in play, or any simulation but rolls of two dice."""
    written = {name: memo for name, memo in record.memos.items() if name.startswith(EXPLAINED)}
    rolls = {name: each for name, each in record.ledgers.items() if name in (ROLLS, REAL_ROLLS)}
    return replace(record, memos=dict(travelling_memos(record)) | written, ledgers=rolls)
