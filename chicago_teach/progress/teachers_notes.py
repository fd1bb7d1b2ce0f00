"""The notes that a teacher has sent, as a student's record keeps them."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass

from chicago_teach.inbox.notes import TeachersNote
from chicago_teach.progress.record.progress import FROM_TEACHER, Progress


@dataclass(frozen=True)
class KeptNote:
    id: str
    step: str
    text: str
    at: int
    is_read: bool = False

    def keep_in(self, record: Progress) -> None:
        fields = asdict(self)
        record.keep_memo(FROM_TEACHER + fields.pop("id"), json.dumps(fields))


def take_in(record: Progress, note: TeachersNote) -> bool:
    """Whether it is new."""
    if is_new := FROM_TEACHER + note.id not in record.memos:
        KeptNote(note.id, note.step, note.text, note.at).keep_in(record)
    return is_new


def note_ids(record: Progress) -> list[str]:
    return [name[len(FROM_TEACHER) :] for name in record.memos if name.startswith(FROM_TEACHER)]


def notes_in(record: Progress) -> list[KeptNote]:
    """Oldest first. One that is damaged is passed over."""
    notes = []
    for each in note_ids(record):
        with suppress(RecursionError, ValueError):
            match json.loads(record.memo(FROM_TEACHER + each)):
                case {"step": str(step), "text": str(text), "at": int(at), "is_read": bool(read)}:
                    notes.append(KeptNote(each, step, text, at, read))
    return sorted(notes, key=lambda note: (note.at, note.id))
