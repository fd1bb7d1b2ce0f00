"""A teacher's notes, each kept for the one sender that it was written to."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from chicago_teach.inbox.folders import SLUG, Inbox, names_in, read_or_blank

NOTE_ID = "[0-9a-f]{12}"
LONGEST_NOTE, MOST_NOTES = 500, 200


@dataclass(frozen=True)
class TeachersNote:
    id: str
    student: str
    """The id of the student, since a computer's secret can pass from one to another."""
    lesson: str
    step: str
    """The step's name."""
    text: str
    at: int
    """Milliseconds since 1970."""

    @staticmethod
    def read(data: object) -> "TeachersNote | None":
        match data:
            case {
                "id": str(note_id),
                "student": str(student),
                "lesson": str(lesson),
                "step": str(step),
                "text": str(text),
                "at": int(at),
            } if re.fullmatch(NOTE_ID, note_id) and re.fullmatch(SLUG, lesson):
                return TeachersNote(note_id, student, lesson, step[:40], text[:LONGEST_NOTE], at)
        return None


@dataclass(frozen=True)
class Pigeonhole:
    """`notes/SENDER/` has ID.json for each note, and an empty ID.kept once it has arrived."""

    inbox: Inbox
    sender: str

    @property
    def folder(self) -> Path:
        return self.inbox.folder / "notes" / self.sender

    def put(self, note: TeachersNote) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.inbox.set(f"notes/{self.sender}/{note.id}.json", json.dumps(asdict(note)))

    def notes(self, leaving_out: Collection[str] = ()) -> list[TeachersNote]:
        """Oldest first."""
        found = map(self._open, self._ids(".json").difference(leaving_out))
        return sorted(filter(None, found), key=lambda note: (note.at, note.id))

    def arrived(self) -> set[str]:
        return self._ids(".kept")

    def note_arrival(self, ids: Collection[str]) -> None:
        for each in ids and self._ids(".json").intersection(ids) - self.arrived():
            with suppress(OSError):
                (self.folder / f"{each}.kept").touch()

    def _open(self, note_id: str) -> TeachersNote | None:
        with suppress(ValueError):
            return TeachersNote.read(json.loads(read_or_blank(self.folder / f"{note_id}.json")))
        return None

    def _ids(self, ending: str) -> set[str]:
        names = names_in(self.folder)
        return {name.removesuffix(ending) for name in names if name.endswith(ending)}


def pigeonholes(inbox: Inbox) -> list[Pigeonhole]:
    return [Pigeonhole(inbox, folder.name) for folder in sorted(inbox.folder.glob("notes/*/"))]
