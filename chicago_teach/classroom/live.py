"""What has come into a class's inbox, and whose it is."""

import shutil
from contextlib import suppress
from dataclasses import dataclass, field, replace

from chicago_teach.base.numerals import counted
from chicago_teach.classroom.pile import Piece, Watched
from chicago_teach.inbox.folders import MOST_BYTES, Inbox
from chicago_teach.progress.record.progress import Progress, Stamped

COMES_BACK = "It is sent again when they next have a lesson open, while the class is live."
DISK_FULL = "This computer's disk is full, so live work cannot be saved. Make room on it."


@dataclass(frozen=True)
class Sender:
    id: str
    name: str
    is_removed: bool
    is_held: bool
    """It has work of a student who sent from somewhere else first, so the teacher must decide."""
    records: tuple[Progress, ...] = field(default=(), compare=False)

    def id_for(self, student: Progress) -> str:
        """The id that this student has on this computer. It is blank if they have none."""
        theirs = (record for record in self.records if record.ids & student.ids)
        latest = max(theirs, key=lambda record: record.clock, default=None)
        return latest.student_id if latest else ""


class LiveClass:
    def __init__(self, inbox: Inbox) -> None:
        self.inbox, self._watched = inbox, Watched(inbox.work, may_be_absent=True)
        self.senders: list[Sender] = []
        self.pieces: list[Piece] = []
        self._settings: object = None
        self._damaged: set[str] = set()
        """Senders with a file that is empty or unreadable, or with none left."""

    @property
    def troubles(self) -> list[str]:
        """Why some live work is not counted."""
        present = {sender.id for sender in self.senders if not sender.is_removed}
        unsaved = set(self.inbox.unsaved()) - set(self.inbox.listed("removed"))
        kinds = {
            "is waiting for you to accept it, on the Live page.": {
                sender.id for sender in self.senders if sender.is_held
            },
            f"could not be saved. Check that the disk has room. {COMES_BACK}": unsaved,
            f"is missing or damaged here. {COMES_BACK}": self._damaged & present - unsaved,
        }
        troubles = [
            f"Work from {counted(len(who), 'computer')} {what}"
            for what, who in kinds.items()
            if who
        ]
        with suppress(OSError):
            if self.inbox.setting("key") and shutil.disk_usage(self.inbox.folder).free < MOST_BYTES:
                troubles.append(DISK_FULL)
        return troubles

    def senders_of(self, student: Progress) -> list[Sender]:
        """Those with any work that is, or once was, in that record."""
        ids = {student.student_id, *student.absorbed}
        return [
            sender
            for sender in self.senders
            if any(ids & {each.student_id, *each.absorbed} for each in sender.records)
        ]

    def refresh(self) -> bool:
        """Whether anything has changed."""
        names = ("order", "removed", "accepted", "students")
        settings = [self.inbox.setting(name) for name in names]
        if not self._watched.refresh() and settings == self._settings:
            return False
        self._settings, removed = settings, self.inbox.listed("removed")
        sent: dict[str, list[Piece]] = {sender: [] for sender in self.inbox.listed("order")}
        self._damaged = set()
        for path, pieces in self._watched.files.items():
            sent.setdefault(path.parent.name, []).extend(pieces)
            if not any(piece.found.record for piece in pieces):
                self._damaged.add(path.parent.name)
        self._damaged |= {sender for sender, pieces in sent.items() if not pieces}
        records = {
            sender: [piece.found.record for piece in pieces if piece.found.record]
            for sender, pieces in sent.items()
        }
        ids = {
            sender: [each for record in some for each in (record.student_id, *record.absorbed)]
            for sender, some in records.items()
        }
        # The server keeps only so many of a sender's ids, but here every one counts.
        claims = self.inbox.claim(ids)
        waiting = self.inbox.waiting({who: [*claims[who], *ids[who]] for who in sent})
        self.senders, self.pieces = [], []
        for sender, pieces in sent.items():
            name = max((record.named for record in records[sender]), default=Stamped()).text
            marks = sender in removed, sender in waiting
            self.senders.append(Sender(sender, name, *marks, tuple(records[sender])))
            if not (sender in waiting or sender in removed):
                self.pieces += [
                    piece if piece.found.record else replace(piece, source=name or "A live student")
                    for piece in pieces
                ]
        return True
