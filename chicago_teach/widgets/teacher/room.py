"""Teaching one lesson to a live class: pacing it, seeing where it is, and notes to its students."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.classroom.classes.facts import saving
from chicago_teach.classroom.live import LiveClass
from chicago_teach.course.folders import Entry
from chicago_teach.inbox import pacing
from chicago_teach.inbox.notes import LONGEST_NOTE, MOST_NOTES, Pigeonhole, TeachersNote
from chicago_teach.inbox.pacing import Pacing
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.lesson.steps.naming import StepNames
from chicago_teach.widgets.lesson.steps.route import PLACE, Place, Route

LONGEST_MESSAGE = 200
NOT_LIVE = "This class is not live. Press Go live first."
NOT_HERE = "This student has not joined the live class, so a note cannot reach them."
IN_DOUBT = (
    "This student's work has come from two computers. Accept or remove the second one first, so "
    "that the note goes to the right person."
)


@dataclass(frozen=True)
class Pace:
    """Steps are numbered as students see them. `Pace()` is a class that runs freely."""

    steps: range | None = None
    is_paused: bool = False
    message: str = ""


@dataclass(frozen=True)
class SentNote:
    step: int | None
    """None if the lesson no longer has that step."""
    text: str
    has_arrived: bool


class Room:
    """All that it sets is in the class's folder, so any number of dashboards agree."""

    def __init__(self, live: LiveClass, entry: Entry) -> None:
        if not entry.content.steps:
            raise InputError(f"Lesson {entry.number} has no steps, since it has no lesson.md.")
        self._live, self._inbox, self._entry = live, live.inbox, entry
        self.route = Route(entry.content)
        self._names = StepNames(self.route.steps)

    def be_present(self) -> None:
        """Call this every few seconds, for as long as the teacher's page is open."""
        if self._inbox.setting("key"):
            pacing.be_present(self._inbox)
            notebook = f"{self._entry.file_stem}.ipynb"  # The short address opens it.
            if not self.paced_elsewhere and self._inbox.setting("notebook") != notebook:
                with suppress(OSError):
                    self._inbox.set("notebook", notebook)

    # Pacing.

    @property
    def pace(self) -> Pace:
        now = self._pacing
        numbers = [number for name in now.steps if (number := self._names.number(name))]
        steps = range(min(numbers), max(numbers) + 1) if numbers else None
        return Pace(steps, now.is_paused, now.message)

    @property
    def paced_elsewhere(self) -> str:
        """The slug of another lesson in which this class is being paced, if there is one."""
        now = pacing.pacing_of(self._inbox)
        return now.lesson if now and now.lesson != self._entry.slug else ""

    def free(self) -> None:
        """In whichever lesson it was paced."""
        with saving():
            pacing.pace(self._inbox, None)

    def limit(self, first: int, last: int) -> None:
        """It also ends a pause."""
        first = whole_number(first, "The first step", 1, len(self.route.steps))
        last = whole_number(last, "The last step", first, len(self.route.steps))
        self._set(Pacing(self._entry.slug, tuple(map(self._names.name, range(first, last + 1)))))

    def gather(self, step: int) -> None:
        self.limit(step, step)

    def pause(self, message: str = "") -> None:
        words = _checked(message, "A message", LONGEST_MESSAGE)
        self._set(replace(self._pacing, is_paused=True, message=words))

    def resume(self) -> None:
        """With the steps that were open before the pause."""
        if steps := self._pacing.steps:
            self._set(Pacing(self._entry.slug, steps))
        elif self._pacing.is_paused:
            self.free()

    @property
    def _pacing(self) -> Pacing:
        now = pacing.pacing_of(self._inbox) if self._inbox.setting("key") else None
        return now if now and now.lesson == self._entry.slug else Pacing(self._entry.slug)

    def _set(self, wanted: Pacing) -> None:
        if not self._inbox.setting("key"):
            raise InputError(NOT_LIVE)
        with saving():
            pacing.pace(self._inbox, wanted)

    # Students.

    def step_of(self, record: Progress) -> int | None:
        """None if their step is not in this copy of the lesson, or their lesson has no steps."""
        if text := record.memo(PLACE):
            return _step_named(text, self.route)
        later = (key for key, home in self.route.homes.items() if home > 1)
        return None if any(map(record.has_touched, later)) else 1

    def why_no_note(self, record: Progress) -> str:
        """Blank if a note can be sent to the student whose record that is."""
        try:
            self._recipients(record)
        except InputError as error:
            return str(error)
        return ""

    def send_note(self, record: Progress, step: int, text: str) -> None:
        """It waits for them, if they are away or the class is shut."""
        name = self._names.name(whole_number(step, "The step", 1, len(self.route.steps)))
        words = checked_note(text)
        self._live.refresh()
        holes = self._recipients(record)
        earlier = [hole.notes() for hole in holes]
        if max(map(len, earlier)) >= MOST_NOTES:
            raise InputError(f"One student can be sent {MOST_NOTES} notes, and no more.")
        at = max([time.time_ns() // 10**6, *(note.at + 1 for some in earlier for note in some)])
        note = TeachersNote(secrets.token_hex(6), "", self._entry.slug, name, words, at)
        with saving():
            for hole, student in holes.items():
                hole.put(replace(note, student=student))

    def notes_to(self, record: Progress) -> list[SentNote]:
        """In this lesson, oldest first."""
        holes = [Pigeonhole(self._inbox, sender.id) for sender in self._live.senders_of(record)]
        arrived = {each for hole in holes for each in hole.arrived()}
        ids = {record.student_id, *record.absorbed}
        notes = {note.id: note for hole in holes for note in hole.notes() if note.student in ids}
        return [
            SentNote(self._names.number(note.step), note.text, note.id in arrived)
            for note in sorted(notes.values(), key=lambda note: note.at)
            if note.lesson == self._entry.slug
        ]

    def _recipients(self, record: Progress) -> dict[Pigeonhole, str]:
        """Each of the student's computers, with the id that they have there."""
        senders = [each for each in self._live.senders_of(record) if not each.is_removed]
        if any(sender.is_held for sender in senders):
            raise InputError(IN_DOUBT)
        holes = {
            Pigeonhole(self._inbox, sender.id): student
            for sender in senders
            if (student := sender.id_for(record))
        }
        if not holes:
            raise InputError(NOT_HERE)
        return holes


def _step_named(memo: str, route: Route) -> int | None:
    """A student's own player falls back on the nearest step, which here would be a guess."""
    place = Place.loads(memo, route)
    return place.number if place.dumps(route).split()[1:2] == memo.split()[1:2] else None


def checked_note(text: str) -> str:
    if not (words := _checked(text, "A note", LONGEST_NOTE)):
        raise InputError("Type the note first.")
    return words


def _checked(text: object, what: str, longest: int) -> str:
    if not isinstance(text, str):
        raise InputError(f"{what} is some text, not {quoted(text)}.")
    if len(words := text.strip().encode(errors="replace").decode()) > longest:
        raise InputError(f"{what} can have {longest} letters, and that has {len(words):,}.")
    return words
