"""Who is working at this computer, and the records of everyone who has.

Every lesson and widget reads its record from here, so a change of student is one change.
"""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from chicago_teach.progress.formats.version_1 import DECLINED
from chicago_teach.progress.places import Place
from chicago_teach.progress.places.browser import Browser
from chicago_teach.progress.places.disk import Disk, is_fleeting
from chicago_teach.progress.record.progress import ALWAYS, Progress, Stamped

LOCK = threading.RLock()
"""The kernel may run clicks on one thread and cells on another. All changes take this lock."""

COMPUTER = "computer"
"""In place of a student's id, for the record whose memos say who is in the seat."""
STUDENT, PINNED, IMPORTED, PYTHON = "student", "pinned:", "imported:", "python:"
TYPED = "typed"
"""After a colon, a name that has been typed, but is not yet known to be the seated student's."""
NO_LESSON = "_"
"""In place of a lesson, for a name that was given on the start page."""
ANY_CODE = "*"


@dataclass(frozen=True)
class Student:
    """One person's records, by lesson."""

    id: str
    records: dict[str, Progress]

    @property
    def named(self) -> Stamped:
        return max((record.named for record in self.records.values()), default=Stamped())

    @property
    def name(self) -> str:
        return self.named.text

    @property
    def clock(self) -> int:
        return max((record.clock for record in self.records.values()), default=0)

    @property
    def work(self) -> dict[str, Progress]:
        return {slug: record for slug, record in self.records.items() if not record.is_empty}

    @property
    def begun(self) -> set[str]:
        return {slug for slug, record in self.records.items() if record.is_begun}

    def could_be(self, other: "Student") -> bool:
        return len({self.name.casefold(), other.name.casefold()} - {""}) < 2

    @property
    def ids(self) -> set[str]:
        return {self.id}.union(*(record.ids for record in self.records.values()))

    def covers(self, other: "Student") -> bool:
        """Whether all of that work was put into this, and has not gone on by itself."""
        theirs = other.work.items()
        return bool(theirs) and all(
            slug in self.records and self.records[slug].covers(record) for slug, record in theirs
        )


class Seat:
    """One profile in one folder. Each kernel has its own, and they meet on the disk."""

    def __init__(self, folder: Path, profile: str) -> None:
        self.disk, self.browser = Disk(folder, profile), Browser(profile)
        self.places: list[Place] = [self.disk, self.browser]
        self.listeners: list[Callable[[], None]] = []
        self.computer = Progress(
            NO_LESSON, COMPUTER, memos={STUDENT: Stamped(0, self.disk.first_student())}
        )
        self._records: dict[str, dict[str, Progress]] = {}
        self._unsaved: dict[tuple[str, str], Progress] = {}
        self._depth, self._has_news = 0, False
        with self.together():
            self._import_version_1()

    def student_id(self, lesson: str) -> str:
        """Until someone changes student, a version 1 folder's lessons stay with their owners."""
        return self.computer.memo(PINNED + lesson) or self.computer.memo(STUDENT)

    def student(self, student_id: str) -> Student:
        if student_id not in self._records:
            self._fetch(student_id)
        return Student(student_id, self._records[student_id])

    def record(self, lesson: str, student_id: str = "") -> Progress:
        """With its student's name and other ids, in whichever lesson they got them."""
        student = self.student(student_id or self.student_id(lesson))
        if lesson not in student.records:
            student.records[lesson] = Progress(lesson, student.id)
        record = student.records[lesson]
        record.named = student.named
        record.absorbed |= dict.fromkeys(student.ids - {student.id}, ALWAYS)
        record.clock = max(record.clock, record.named.at)
        return record

    def everyone(self) -> list[Student]:
        """All who have work on this computer or in this browser, the latest first."""
        ids = {*self._records, *(each for place in self.places for each in place.students())}
        for student_id in ids - {COMPUTER}:
            self._fetch(student_id)
        students = (self.student(student_id) for student_id in sorted(ids - {COMPUTER}))
        return sorted((each for each in students if each.work), key=lambda each: -each.clock)

    @contextmanager
    def together(self) -> Iterator[None]:
        """One step, for one student: take in other kernels' saves first, and save at the end."""
        with LOCK:
            self._depth += 1
            try:
                if self._depth == 1:
                    self._catch_up()
                yield
            finally:
                try:
                    if self._depth == 1:
                        self._finish()
                finally:
                    self._depth -= 1

    def changed(self, record: Progress) -> None:
        """Call this inside `together`, which ends by saving it and calling the `listeners`."""
        self._unsaved[record.student_id, record.lesson] = record
        self._has_news = True

    def keep_memo(self, name: str, text: str) -> None:
        """Remember something about this computer."""
        if text != self.computer.memo(name):
            self.computer.keep_memo(name, text)
            self.changed(self.computer)

    def take_in(self, copy: Progress, student_id: str = "") -> None:
        """Merge a copy into its student's record, or into the one named."""
        self.record(copy.lesson, student_id or copy.student_id).merge(copy)
        self.changed(self.record(copy.lesson, student_id or copy.student_id))

    def switch_to(self, student_id: str) -> None:
        with self.together():
            for name in [name for name in self.computer.memos if name.startswith(PINNED)]:
                self.keep_memo(name, "")
            self.keep_memo(STUDENT, student_id)
            self.keep_memo(TYPED, "")
            self._fetch(student_id)
            for record in self.student(student_id).records.values():
                self.changed(record)

    def hear_from_browser(
        self, entries: Mapping[str, str] | None, store: Callable[[str, str], None]
    ) -> None:
        """Take in what it holds of the present student's, and give it what it lacks."""
        with self.together():
            self.browser.report(entries, store)
            if is_fleeting():
                self._keep_seat_in_browser()
            for student_id in self.in_use():
                self._fetch(student_id)
                for record in self.student(student_id).work.values():
                    self.browser.keep(record)

    def _keep_seat_in_browser(self) -> None:
        """With no disk to share, this is how a reload or the next lesson finds the same student."""
        for copy in self.browser.news(COMPUTER):
            self.computer.merge(copy)
            self._has_news = True
        if not (seated := self.computer.memos[STUDENT]).at:  # It must beat a later kernel's first.
            self.computer.memos[STUDENT] = Stamped(1, seated.text)
        self.browser.keep(self.computer)

    def hand_over(self, old: str, new: str) -> None:
        """The same person now has another id, so what was theirs on this computer still is."""
        for name, memo in list(self.computer.memos.items()):
            if memo.text.startswith(old):
                self.keep_memo(name, memo.text.replace(old, new))

    def _fetch(self, student_id: str) -> None:
        records = self._records.setdefault(student_id, {})
        for place in self.places:
            for copy in place.news(student_id):
                known = records.setdefault(copy.lesson, copy.copy())
                known.merge(copy)
                if student_id in self.in_use():
                    self.changed(known)

    def in_use(self) -> set[str]:
        memos = self.computer.memos.items()
        return {memo.text for name, memo in memos if name.startswith((STUDENT, PINNED))} - {""}

    def _catch_up(self) -> None:
        for copy in self.disk.news(COMPUTER):
            self.computer.merge(copy)
            self._has_news = True
        for student_id in {*self.in_use(), *(student_id for student_id, _ in self._unsaved)} - {
            COMPUTER
        }:
            self._fetch(student_id)

    def _finish(self) -> None:
        """Widgets may change the record as they hear of a change, so go on until it is quiet."""
        while True:
            self._save()
            if not self._has_news:
                return
            self._has_news = False
            for listener in list(self.listeners):
                listener()

    def _save(self) -> None:
        if not self._unsaved:
            return
        failure, has_moved = self.disk.failure, self._unsaved.pop((COMPUTER, NO_LESSON), None)
        for key, record in list(self._unsaved.items()):
            is_blank = not (record.clock or record.memos)
            if is_blank or all([place.keep(record) for place in self.places]):  # noqa: C419
                del self._unsaved[key]
        if not self._unsaved:
            self.disk.keep(self.computer)  # Every time, in case the folder was wiped.
        if has_moved and is_fleeting():
            self.browser.keep(self.computer)
        if has_moved:
            self.browser.nudge(f"{self.computer.memo(STUDENT)} {self.computer.clock}")
        self._has_news |= failure != self.disk.failure

    def _import_version_1(self) -> None:
        """Lessons saved under one name become one student. Each goes on opening its own work."""
        by_name: dict[str, str] = {}
        owners = []
        for path in self.disk.version_1_files():
            if self.computer.memo(IMPORTED + path.name) or not (old := self.disk.open(path)):
                continue
            owner = old.student_id
            if path.stem == f"{old.lesson}.{self.disk.folder.name}":  # Not one that was set aside.
                owner = by_name.setdefault(old.name.casefold(), owner)
                owners.append((bool(old.name), old.clock, owner))
                self.keep_memo(PINNED + old.lesson, owner)
                for key, work in old.questions.items():
                    if any(not attempt.answer for attempt in work.attempts):
                        self.keep_memo(f"{PYTHON}{old.lesson}:{key}", f"{owner} {ANY_CODE}")
            declined = old.memos.pop(DECLINED, Stamped()).text
            self.keep_memo(DECLINED, f"{self.computer.memo(DECLINED)} {declined}".strip())
            record = self.record(old.lesson, owner)
            record.named = max(record.named, old.named)
            self.take_in(old, owner)
            if owner != old.student_id:
                record.absorbed[old.student_id] = ALWAYS
            self.keep_memo(IMPORTED + path.name, "yes")
        if owners and not self.student(self.computer.memo(STUDENT)).work:
            self.keep_memo(STUDENT, max(owners)[2])


_seats: dict[tuple[Path, str], Seat] = {}


def seat_for(folder: Path, profile: str) -> Seat:
    if (folder, profile) not in _seats:
        _seats[folder, profile] = Seat(folder, profile)
    return _seats[folder, profile]
