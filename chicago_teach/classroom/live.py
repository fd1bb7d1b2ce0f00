"""What has come into the inbox, and whose it is."""

from dataclasses import dataclass, replace

from chicago_teach.classroom.pile import Piece, Watched
from chicago_teach.inbox.folders import ROUTE, Inbox
from chicago_teach.progress.record.progress import Stamped


@dataclass(frozen=True)
class Sender:
    id: str
    name: str
    is_removed: bool
    is_held: bool
    """It has work of a student who sent from somewhere else first, so the teacher must decide."""


class LiveClass:
    def __init__(self, inbox: Inbox) -> None:
        self.inbox, self._watched = inbox, Watched(inbox.work)
        self.senders: list[Sender] = []
        self.pieces: list[Piece] = []
        self._settings: object = None

    @property
    def link(self) -> str:
        """Blank while the class is shut."""
        key = self.inbox.setting("key")
        return key and f"{self.inbox.setting('server')}{ROUTE}{key}"

    def mark(self, sender: str, as_what: str, is_so: bool = True) -> None:
        others = [each for each in self.inbox.listed(as_what) if each != sender]
        self.inbox.set(as_what, " ".join([*others, sender] if is_so else others))

    def refresh(self) -> bool:
        """Whether anything has changed."""
        settings = [self.inbox.listed(name) for name in ("order", "removed", "accepted", "key")]
        if not self._watched.refresh() and settings == self._settings:
            return False
        order, removed, accepted, _ = self._settings = settings
        sent: dict[str, list[Piece]] = {sender: [] for sender in order}
        for path, pieces in self._watched.files.items():
            sent.setdefault(path.parent.name, []).extend(pieces)
        claimed: set[str] = set()
        self.senders, self.pieces = [], []
        for sender, pieces in sent.items():
            records = [piece.found.record for piece in pieces if piece.found.record]
            ids = {each for record in records for each in (record.student_id, *record.absorbed)}
            name = max((record.named for record in records), default=Stamped()).text
            is_held = bool(ids & claimed) and sender not in accepted
            self.senders.append(Sender(sender, name, sender in removed, is_held))
            if not (is_held or sender in removed):
                claimed |= ids
                self.pieces += [
                    piece if piece.found.record else replace(piece, source=name or "A live student")
                    for piece in pieces
                ]
        return True
