"""A student's place in a live class, what their browser sends to it, and what it brings back."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.inbox.folders import read_link
from chicago_teach.inbox.notes import TeachersNote
from chicago_teach.progress import teachers_notes
from chicago_teach.progress.formats.codes.contents import travelling_memos
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import EXPLAINED, PAPER, ROLLS, Progress
from chicago_teach.progress.students.seat import NO_LESSON, Seat
from chicago_teach.progress.unfinished import in_place_of_games

CLASS, SECRET = "class", "secret"
"""Memos in the record that belongs to no lesson, which no code or file carries."""


class Parcel(NamedTuple):
    shown: Progress
    """What the code holds, but with the clock at which that was last found to be so."""
    clock: int
    code: str


class Outbox:
    """The present student's."""

    def __init__(self, seat: Seat, lesson: str) -> None:
        self._seat, self._lesson = seat, lesson
        self._parcels: dict[str, Parcel] = {}

    @property
    def _settings(self) -> Progress:
        return self._seat.record(NO_LESSON, self._seat.student_id(self._lesson))

    @property
    def link(self) -> str:
        return read_link(self._settings.memo(CLASS))

    @property
    def sender(self) -> tuple[str, str]:
        """The class, and the secret. News that came for any other is not this student's."""
        return self.link, self._settings.memo(SECRET)

    def receive(self, notes: Iterable[TeachersNote]) -> None:
        student = self._seat.student(self._settings.student_id)
        for note in notes:
            if note.student in student.ids and note.lesson in {*student.work, self._lesson}:
                record = self._seat.record(note.lesson, student.id)
                if teachers_notes.take_in(record, note):
                    self._seat.changed(record)

    def join(self, link: str) -> None:
        """A blank link leaves the class."""
        self._settings.keep_memo(CLASS, link)
        self._settings.keep_memo(SECRET, self._settings.memo(SECRET) or secrets.token_hex(16))
        self._seat.changed(self._settings)

    def contents(self) -> dict[str, Any]:
        """The same as last time, unless the teacher would see a difference."""
        if not self.link:
            return {}
        student = self._seat.student(self._settings.student_id)
        # The open lesson goes even while it is blank, so that the teacher sees who has arrived.
        slugs = {*student.work, self._lesson} - {NO_LESSON}
        work = {slug: self._packed(self._seat.record(slug, student.id)) for slug in sorted(slugs)}
        # From these the server can tell at once that the work must wait for the teacher's Accept.
        shown = (self._parcels[slug].shown for slug in work)
        ids = sorted({each for record in shown for each in (record.student_id, *record.absorbed)})
        notes = sorted(n for each in student.work.values() for n in teachers_notes.note_ids(each))
        link, secret = self.sender
        return {"link": link, "secret": secret, "students": ids, "notes": notes, "work": work}

    def _packed(self, record: Progress) -> tuple[int, str]:
        parcel = self._parcels.get(record.lesson)
        if parcel is None or self._has_changed(record, parcel.shown):
            shown = for_the_teacher(record)
            parcel = Parcel(shown.copy(), record.clock, whole_code(shown))
            self._parcels[record.lesson] = parcel
        return parcel.clock, parcel.code

    def _has_changed(self, record: Progress, shown: Progress) -> bool:
        is_as_old = (record.student_id, record.clock) == (shown.student_id, shown.clock)
        # A merge can bring work without moving the clock, so the open lesson is always compared.
        if is_as_old and record.lesson != self._lesson:
            return False
        shown.clock = record.clock
        return for_the_teacher(record) != shown


def for_the_teacher(record: Progress) -> Progress:
    """Without drafts, or anything from a game or a simulation but rolls of two dice."""
    written = {n: memo for n, memo in record.memos.items() if n.startswith((EXPLAINED, PAPER))}
    rolls = {name: each for name, each in record.ledgers.items() if name in (ROLLS, REAL_ROLLS)}
    memos = dict(travelling_memos(record)) | written | in_place_of_games(record)
    return replace(record, memos=memos, ledgers=rolls)
