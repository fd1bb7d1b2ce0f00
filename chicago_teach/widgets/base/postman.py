"""Live sending. The browser does it, since a Binder kernel cannot reach a school's network."""

from collections.abc import Mapping
from typing import Any

import traitlets

from chicago_teach.inbox.folders import read_link
from chicago_teach.inbox.notes import TeachersNote
from chicago_teach.inbox.pacing import Pacing
from chicago_teach.progress.sending import Outbox
from chicago_teach.progress.students.seat import LOCK, Seat
from chicago_teach.widgets.base.script import Errand, shared


class Postman(Errand):
    """Listens to a seat, and hands `postman.js` whatever its outbox holds.

    Watchers are told of an `invitation`: the class's link in the page's address. They are
    also told when the `pacing` changes.
    """

    post = traitlets.Dict().tag(sync=True)

    def __init__(self, seat: Seat, lesson: str) -> None:
        self._seat, self._lesson, self.outbox = seat, lesson, Outbox(seat, lesson)
        self._invitation = self._invited = ""
        self._pacing: Pacing | None = None
        self._paced_as: object = None
        with seat.together():
            super().__init__("postman", post=self.outbox.contents())
            self.listen_to(seat.listeners, self._collect)

    @property
    def invitation(self) -> str:
        """A student who is in a class already is not offered one that another was given."""
        is_theirs = self._invited == self._seat.student_id(self._lesson)
        return self._invitation if is_theirs or not self.outbox.link else ""

    @invitation.setter
    def invitation(self, link: str) -> None:
        self._invitation, self._invited = link, self._seat.student_id(self._lesson)

    @property
    def pacing(self) -> Pacing | None:
        """In this lesson. The page takes it back when the teacher or the network has gone."""
        is_theirs = self._pacing and self._paced_as == self.outbox.sender
        return self._pacing if is_theirs else None

    def _collect(self) -> None:
        self.post = self.outbox.contents()

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        with LOCK:
            if "news" in message:
                self._hear(message["news"])
            else:
                self.invitation = read_link(str(message["invited"]))
                self.tell_watchers()

    def _hear(self, news: Mapping[str, Any]) -> None:
        before, pacing = self.pacing, Pacing.read(news.get("pacing"))
        self._pacing = pacing if pacing and pacing.lesson == self._lesson else None
        self._paced_as = news.get("link"), news.get("secret")
        if isinstance(notes := news.get("notes"), list) and notes:
            with self._seat.together():  # Another kernel may have changed student.
                if self._paced_as == self.outbox.sender:
                    self.outbox.receive(filter(None, map(TeachersNote.read, notes)))
        if self.pacing != before:
            self.tell_watchers()


def postman_for(seat: Seat, lesson: str) -> Postman:
    """One for each lesson, since a version 1 folder's lessons may have different students."""
    return shared((Postman, seat, lesson), lambda: Postman(seat, lesson))
