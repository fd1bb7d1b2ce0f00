"""Naming a student, changing student, and bringing work back."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from chicago_teach.base.files.sources import Source
from chicago_teach.base.inputs import InputError, listed, quoted, switch
from chicago_teach.course.folders import Course
from chicago_teach.play.players import read_name
from chicago_teach.progress.disk import progress_folder
from chicago_teach.progress.finding import merged, require_modest, texts_in
from chicago_teach.progress.record import DRAFT, EXPLAINED, SCREEN, Progress, Stamped, new_id
from chicago_teach.progress.seat import NO_LESSON, Seat, Student, seat_for
from chicago_teach.progress.work_codes import find_work, work_file

BORROWED = "borrowed"
"""The id of the last student who first came to this computer in a work code."""
MISSING = {
    "explanations": "the words of your explanation",
    "drafts": "what you had typed but not sent",
    "screens": "games in play and the labs' settings",
    "simulations": "your largest simulations",
}


@dataclass(frozen=True)
class Arrival:
    """One student's work, from a code, a file or this computer, before anything is done with it."""

    student: Student
    left_out: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class Restored:
    """What came back. `missing` is what did not."""

    name: str
    missing: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()

    def __repr__(self) -> str:
        words = [f"Your work is back{f', {self.name}' if self.name else ''}."]
        if self.missing:
            lost = listed((MISSING[kind] for kind in self.missing), "or")
            words.append(f"A code does not carry {lost}. A work file does.")
        return " ".join([*words, *self.problems])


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
    def changing(self, *, quietly: bool = False) -> Iterator[Progress]:
        """Change the record, then save it and tell the widgets."""
        with self.seat.together():
            record = self.record
            yield record
            self.seat.changed(record, quietly=quietly)

    def rename(self, name: str) -> None:
        """Someone who borrowed a friend's code must not replace the friend on the dashboard."""
        tidy = read_own_name(name)
        with self.seat.together():
            old = self.student
            is_other = tidy and old.name and tidy.casefold() != old.name.casefold()
            if is_other and self.seat.computer.note(BORROWED) == old.id:
                self.seat.note(BORROWED, "")
                self.seat.hand_over(old.id, self._copy_of(old).id)
            self.correct_name(tidy)

    def correct_name(self, name: str) -> None:
        tidy = read_own_name(name)
        with self.changing() as record:
            if tidy != record.name:
                record.named = Stamped(record.tick(), tidy)
                for slug in self.student.work:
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
                return self.open(arrival)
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
                found[0].problem
                if found
                else "There is no work code there. A code begins with CHI."
            )
        ids = {record.student_id for record in records if self.slug in (record.lesson, NO_LESSON)}
        if not ids and len(records) == 1:
            other = self.course.find(records[0].lesson)
            raise InputError(
                f"That code is for lesson {other.number}, {other.title}. Paste it there."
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
            tuple(dict.fromkeys(each.problem for each in found if each.problem)),
        )

    def must_ask(self, arrival: Arrival) -> bool:
        """Whether there is work here that may or may not be the same person's."""
        here, there = self.student, arrival.student
        return bool(here.work) and here.id != there.id and not here.covers(there)

    def open(self, arrival: Arrival) -> Restored:
        """Carry on as that student. Anyone else's work here is left as it is."""
        with self.seat.together():
            here, there = self.student, arrival.student
            is_from_outside = there.records is not self.seat.student(there.id).records
            owner = here.id if is_from_outside and here.covers(there) else there.id
            if not self.seat.student(owner).work:
                self.seat.note(BORROWED, owner)
            for record in list(there.records.values()):
                self.seat.take_in(record, owner)
            if owner != here.id:
                self.seat.switch_to(owner)
                if is_from_outside and not (here.work or self.student.name):
                    self.correct_name(here.name)
            return self._restored(arrival)

    def put_together(self, arrival: Arrival) -> Restored:
        """Both are one person's. Each is kept as it was first, in case that was a mistake."""
        with self.seat.together():
            here = self.student
            is_old = all(record.is_version_1 for record in arrival.student.work.values())
            for record in list(arrival.student.records.values()):
                self.seat.take_in(record)
            there = self.seat.student(arrival.student.id)
            # The arrival's id is the one that its other copies have, unless it is one lesson's own.
            stays, joins = (
                (here, there) if is_old and here.work.keys() - there.work.keys() else (there, here)
            )
            name, was = there.name or here.name, self._copy_of(stays)
            for record in (*was.work.values(), *joins.work.values()):
                self.seat.take_in(record, stays.id)
                self.seat.record(record.lesson, stays.id).tick()
            self.seat.hand_over(joins.id, stays.id)
            self.correct_name(name)
            return self._restored(arrival)

    def _copy_of(self, student: Student) -> Student:
        copy_id = new_id()
        for slug in list(student.records):
            self.seat.take_in(self.seat.record(slug, student.id).copy(copy_id))
        return self.seat.student(copy_id)

    def _has_nothing_to_lose(self, arrival: Arrival) -> bool:
        """Someone else's code, in a lesson that this student has not begun."""
        here, there = self.student, arrival.student
        return not here.could_be(there) and here.work.keys().isdisjoint(there.work)

    def _difference(self, there: Student) -> str:
        here = self.student
        if not here.could_be(there):
            return "has another name on it"
        for slug in here.work.keys() & there.work.keys():
            mine, theirs = here.work[slug].predictions, there.work[slug].predictions
            if any(mine[key] != theirs[key] for key in mine.keys() & theirs.keys()):
                return "has a different guess"
        return ""

    def _restored(self, arrival: Arrival) -> Restored:
        """What was on this computer already is not missing."""
        records = [self.seat.record(slug, self.student.id) for slug in arrival.student.records]
        notes = [
            (name, record) for record in records for name, note in record.notes.items() if note.at
        ]
        is_missing = {
            "explanations": any(
                name.startswith(EXPLAINED) and name.removeprefix(EXPLAINED) not in record.writing
                for name, record in notes
            ),
            "drafts": "drafts" in arrival.left_out
            and not any(n.startswith(DRAFT) for n, _ in notes),
            "screens": "screens" in arrival.left_out
            and not any(n.startswith(SCREEN) for n, _ in notes),
            "simulations": "simulations" in arrival.left_out,
        }
        return Restored(
            self.record.name, tuple(kind for kind in MISSING if is_missing[kind]), arrival.problems
        )


def read_own_name(name: object) -> str:
    """It may be blank."""
    return "" if isinstance(name, str) and not name.strip() else read_name(name)
