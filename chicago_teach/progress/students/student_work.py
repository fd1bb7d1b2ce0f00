"""Naming a student, changing student, and bringing work back."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256

from chicago_teach.base.files.sources import Source
from chicago_teach.base.inputs import InputError, quoted, switch
from chicago_teach.course.folders import Course
from chicago_teach.play.players import read_name
from chicago_teach.progress.formats.cells import rival_cells
from chicago_teach.progress.formats.finding import merged, require_modest, texts_in
from chicago_teach.progress.formats.screens import rival_screens
from chicago_teach.progress.formats.work_codes import find_work, work_file
from chicago_teach.progress.places.disk import progress_folder
from chicago_teach.progress.record.progress import (
    ALWAYS,
    DRAFT,
    EXPLAINED,
    SCREEN,
    Progress,
    Stamped,
    new_id,
)
from chicago_teach.progress.students.seat import NO_LESSON, TYPED, Seat, Student, seat_for

APP = "app"
"""The profile for games that belong to the computer, and to no student."""
BORROWED = "borrowed"
"""The id of the last student who first came to this computer in a work code."""
IN_DOUBT = "First say whose work this is, at the top of the lesson or of the start page."
OLD_COPIES = "Two codes from an older release have different rolls, and only one set could be kept."
MISSING = {
    "explanations": "the words of your explanation",
    "drafts": "what you had typed but not sent",
    "screens": "games in play, and settings",
    "simulations": "any other simulations",
}


@dataclass(frozen=True)
class Arrival:
    """One student's work, from a code, a file or this computer, before anything is done with it."""

    student: Student
    left_out: tuple[str, ...] = ()
    complaints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Restored:
    """What came back. `missing` is what did not."""

    name: str
    missing: tuple[str, ...] = ()
    complaints: tuple[str, ...] = ()

    def __repr__(self) -> str:
        words = [f"Your work is back{f', {self.name}' if self.name else ''}."]
        if self.missing:
            lost = "; ".join(MISSING[kind] for kind in self.missing)
            words.append(f"These do not fit in a code, and need a work file: {lost}.")
        return " ".join([*words, *self.complaints])


class StudentWork:
    """Whoever is in the seat, as one page sees them."""

    def __init__(
        self, slug: str = NO_LESSON, profile: str = "student", seat: Seat | None = None
    ) -> None:
        if not isinstance(profile, str) or not re.fullmatch(r"[a-z0-9_-]{1,40}", profile):
            raise InputError(
                f'A profile is one word in small letters, such as "ana", not {quoted(profile)}.'
            )
        self.slug, self.profile, self.course = slug, profile, Course.here()
        self.seat = seat or seat_for(progress_folder(), profile)

    @property
    def record(self) -> Progress:
        return self.seat.record(self.slug)

    @property
    def student(self) -> Student:
        return self.seat.student(self.seat.student_id(self.slug))

    @property
    def name(self) -> str:
        with self.seat.together():
            return self.record.name

    @property
    def listeners(self) -> list[Callable[[], None]]:
        return self.seat.listeners

    @contextmanager
    def changing(self) -> Iterator[Progress]:
        """Change the record, then save it and tell its listeners."""
        with self.seat.together():
            self.require_settled()
            record = self.record
            yield record
            self.seat.changed(record)

    @property
    def typed_name(self) -> str | None:
        """While there is one, nothing is recorded, on any page of this computer."""
        typed = self.seat.computer.memo(TYPED)
        return typed[1:] if typed else None

    def require_settled(self) -> None:
        if self.typed_name is not None:
            raise InputError(IN_DOUBT)

    def doubt(self, name: str | None) -> None:
        with self.seat.together():
            self.seat.keep_memo(TYPED, "" if name is None else f":{name}")

    def type_name(self, typed: str) -> None:
        """It is taken at once if no work is at stake. Even the same name may be someone else's."""
        name = read_own_name(typed)
        with self.seat.together():
            me = self.student
            if (me.work and (name or me.name)) or self.namesakes(name):
                self.doubt(name)
            else:
                self.correct_name(name)

    def rename(self, name: str) -> None:
        """A cell that gives a name may be run again, when someone else has taken the seat."""
        tidy = read_own_name(name)
        with self.seat.together():
            old = self.student
            if tidy and old.name and tidy.casefold() != old.name.casefold():
                if namesakes := self.namesakes(tidy):
                    return self.seat.switch_to(namesakes[0].id)
                if self.seat.computer.memo(BORROWED) == old.id:
                    # Or someone who borrowed a friend's code would replace them on the dashboard.
                    self.seat.keep_memo(BORROWED, "")
                    self.seat.hand_over(old.id, fork := new_id())
                    for record in old.work.values():
                        self.seat.take_in(replace(record.copy(fork), absorbed={}))
            if tidy != old.name:  # Running the cell again is no answer to who has typed a name.
                self.correct_name(tidy)
            return None

    def namesakes(self, name: str) -> list[Student]:
        """The other students on this computer who have that name, the latest first."""
        me, everyone = self.student, self.seat.everyone() if name else []
        return [
            each
            for each in everyone
            if each.id != me.id
            and each.name.casefold() == name.casefold()
            and not any(other.covers(each) for other in everyone)
        ]

    def correct_name(self, name: str) -> None:
        tidy = read_own_name(name)
        with self.seat.together():
            self.doubt(None)
            if tidy != (record := self.record).name:
                record.named = Stamped(record.tick(), tidy)
                for slug in {self.slug, *self.student.work}:
                    self.seat.changed(self.seat.record(slug, record.student_id))

    def start_afresh(self, name: str = "") -> None:
        """Hand the computer to a new student, in every lesson. Nobody's work is deleted."""
        tidy = read_own_name(name)
        with self.seat.together():
            self.seat.switch_to(new_id())
            self.correct_name(tidy)

    def course_file(self) -> str:
        """A work file for all of this student's lessons."""
        with self.seat.together():
            student = self.student
            slugs = [entry.slug for entry in self.course.lessons if entry.slug in student.work]
            if not slugs:
                raise InputError("There is no work to save yet.")
            return work_file([self.seat.record(slug, student.id) for slug in slugs], self.course)

    def restore(self, code: Source, *, replace: bool = False) -> Restored:
        """Carry on from a work code or a work file, and say what it could not bring.

        The same student's work is always merged. Anyone else's is merged too, with a copy of each
        kept, unless the two disagree on the name or a guess. With `replace=True` it never is: the
        code's student takes over, and the work here stays on this computer.
        """
        arrival, replace = self.read(code), switch(replace, "replace")
        with self.seat.together():
            if replace or not self.must_ask(arrival) or self._has_nothing_to_lose(arrival):
                unnamed_work_is_for = "" if self.student.work else self.student.name
                restored = self.open(arrival)
                self.correct_name(restored.name or unnamed_work_is_for)
                return restored
            if difference := self._difference(arrival.student):
                raise InputError(
                    f"The work here and that code do not agree: it {difference}. To use the code, "
                    "and keep this work apart, pass replace=True."
                )
            return self.put_together(arrival)

    def read(self, code: Source) -> Arrival:
        texts = texts_in(code)
        require_modest(texts)
        found = [each for text in texts for each in find_work(text.words)]
        records = merged(each.record for each in found if each.record)
        if not records:
            raise InputError(
                found[0].complaint
                if found
                else "There is no work code there. A code begins with CHI."
            )
        ids = {record.student_id for record in records if self.slug in (record.lesson, NO_LESSON)}
        if not ids and len(records) == 1:
            other = self.course.find(records[0].lesson)
            raise InputError(
                f"That code is for lesson {other.number} ({other.title}). Paste it there."
            )
        if len(ids := ids or {record.student_id for record in records}) > 1:
            raise InputError(
                f"There is work from {len(ids)} students there. Paste only your own code."
            )
        [student_id] = ids
        whole = {each.record.lesson for each in found if each.record and each.is_whole_record}
        partial = (each for each in found if each.record and each.record.lesson not in whole)
        return Arrival(
            Student(student_id, {r.lesson: r for r in records if r.student_id == student_id}),
            tuple(kind for each in partial for kind in each.left_out),
            tuple(dict.fromkeys(each.complaint for each in found if each.complaint)),
        )

    def must_ask(self, arrival: Arrival) -> bool:
        """Whether there is work here that may or may not be the same person's."""
        here, there = self.student, arrival.student
        return bool(here.work) and not (here.ids & there.ids or here.covers(there))

    def open(self, arrival: Arrival) -> Restored:
        """Carry on with that work, merging it only with what is known to be the same student's."""
        with self.seat.together():
            here, there = self.student, arrival.student
            if not (here.work and not self.must_ask(arrival)):
                if not self.seat.student(there.id).work:
                    self.seat.keep_memo(BORROWED, there.id)
                self._take_in(there, there.id)
                self.seat.switch_to(there.id)
            elif here.id in there.ids - {there.id}:  # It has been put together elsewhere.
                self._take_in(there, there.id)
                self._take_in(here, there.id)
                self.seat.hand_over(here.id, there.id)
            else:
                self._take_in(there, here.id)
            return self._restored(arrival)

    def reopen(self, student: Student) -> Restored:
        """Go back to work on this computer as it is, even if it was once put with another's."""
        with self.seat.together():
            if any(other.covers(student) for other in self.seat.everyone()):
                for record in student.work.values():
                    record.tick()
            self.seat.switch_to(student.id)
            return Restored(self.record.name)

    def put_together(self, arrival: Arrival) -> Restored:
        """Both are one person's. The whole gets a new id, so that each also stays as it was."""
        with self.seat.together():
            here = self.student
            self._take_in(arrival.student, arrival.student.id)
            there = self.seat.student(arrival.student.id)
            # The same id wherever these two meet, and whichever of them is the arrival.
            both = sha256(repr(sorted([here.id, there.id])).encode()).hexdigest()[:12]
            for record in here.work.values():
                # Whoever left the work here may come back for it, and is then a student apart.
                earlier = {each: until or record.clock for each, until in record.absorbed.items()}
                self.seat.take_in(replace(record.copy(), absorbed=earlier), both)
            self._take_in(there, both)
            for record in self.seat.student(both).records.values():
                record.absorbed[there.id] = ALWAYS
                record.named = Stamped(max(record.tick(), there.clock + 1), there.name or here.name)
            for old in (here.id, there.id):
                self.seat.hand_over(old, both)
            return self._restored(arrival)

    def _take_in(self, student: Student, owner: str) -> None:
        for record in list(student.records.values()):
            mine = self.seat.record(record.lesson, owner)
            rivals = rival_screens(mine, record) | rival_cells(mine, record)
            self.seat.take_in(record, owner)
            for name, text in rivals.items():
                mine.keep_memo(name, text)

    def _has_nothing_to_lose(self, arrival: Arrival) -> bool:
        """Someone else's code, in a lesson that this student has not begun."""
        here, there = self.student, arrival.student
        return not here.could_be(there) and here.work.keys().isdisjoint(there.work)

    def _difference(self, there: Student) -> str:
        here = self.student
        if not here.could_be(there):
            return "has another name on it"
        for slug in here.work.keys() & there.work.keys():
            mine, theirs = here.work[slug].guessed, there.work[slug].guessed
            if any(mine[key] != theirs[key] for key in mine.keys() & theirs.keys()):
                return "has a different guess"
        return ""

    def _restored(self, arrival: Arrival) -> Restored:
        """What was on this computer already is not missing."""
        self.doubt(None)
        records = [self.seat.record(slug, self.student.id) for slug in arrival.student.records]
        memos = [
            (name, record) for record in records for name, memo in record.memos.items() if memo.at
        ]
        is_missing = {
            "explanations": any(
                name.startswith(EXPLAINED) and name.removeprefix(EXPLAINED) not in record.writing
                for name, record in memos
            ),
            "drafts": "drafts" in arrival.left_out
            and not any(n.startswith(DRAFT) for n, _ in memos),
            "screens": "screens" in arrival.left_out
            and not any(n.startswith(SCREEN) for n, _ in memos),
            "simulations": "simulations" in arrival.left_out,
        }
        has_lost = any(each.has_uncounted_copies for r in records for each in r.ledgers.values())
        return Restored(
            self.record.name,
            tuple(kind for kind in MISSING if is_missing[kind]),
            (*arrival.complaints, *([OLD_COPIES] if has_lost else [])),
        )


def read_own_name(name: object) -> str:
    """It may be blank."""
    return "" if isinstance(name, str) and not name.strip() else read_name(name)
