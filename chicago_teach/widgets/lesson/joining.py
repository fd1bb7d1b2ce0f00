"""Joining a live class: where the work will go, and the student's yes or no."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

import traitlets
from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.inbox.folders import ROUTE, is_on_binder, read_link
from chicago_teach.pictures.markup import tag
from chicago_teach.progress.places.browser import Browser
from chicago_teach.progress.sending import Outbox
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base.controls import button, callout, form, row, text_field
from chicago_teach.widgets.base.surface import Surface

WHAT_IS_SENT = (
    "As you work, in every lesson, it will get your name, guesses, answers, explanations, dice "
    "rolls and quiz marks, including those that you have already. It gets none of your Python."
)


class Joining(Surface):
    """The browser does the sending, since a Binder kernel cannot reach a school's network."""

    _outbox = traitlets.Dict().tag(sync=True)
    _invitation = ""

    def __init__(self, title: str, summary: str, work: StudentWork) -> None:
        self._sending = Outbox(work.seat, work.slug)
        super().__init__(title, summary, work, (), Browser.PREFIX)
        self._not_a_students.add("_invitation")
        self._outbox = self._sending.contents()

    def _redraw(self) -> None:
        self._outbox = self._sending.contents()
        super()._redraw()

    def _receive(
        self, widget: object, message: Mapping[str, Any], buffers: Sequence[bytes]
    ) -> None:
        if "invited" in message:
            with self._guarded():
                self._invitation = read_link(str(message["invited"]))
        else:
            super()._receive(widget, message, buffers)

    def _do_invite(self, text: str) -> None:
        if not (link := read_link(text)):
            raise InputError("That is not a class's link. Ask your teacher, and copy all of it.")
        self._invitation = link
        self._say("You are in that class." if link == self._sending.link else "Join this class?")

    def _do_join(self, link: str) -> None:
        if link == self._invitation:
            self._sending.join(link)
            self._say("You have joined the class.")

    def _do_stay_out(self, _: str) -> None:
        self._invitation = ""

    def _do_leave(self, _: str) -> None:
        self._sending.join("")
        self._invitation = ""
        self._say("Nothing more will be sent.")

    @property
    def _wants_a_nickname(self) -> bool:
        """mybinder.org asks people to keep personal information off it."""
        hosts = (urlsplit(link).hostname or "" for link in (self._invitation, self._sending.link))
        return is_on_binder() or any(host.endswith("mybinder.org") for host in hosts)

    def _draw_class(self) -> Markup | None:
        link, invitation = self._sending.link, self._invitation
        if invitation not in ("", link):
            return callout(
                tag("strong", "Send your work to this class?"),
                tag(
                    "p",
                    "It goes to the computer at ",
                    tag("b", _server_of(invitation)),
                    ". ",
                    WHAT_IS_SENT,
                ),
                tag(
                    "p",
                    "Say yes only if your teacher gave you the link.",
                    self._wants_a_nickname and " Use a nickname, and not your real name.",
                ),
                row(button("Yes, join", "join", invitation), button("No", "stay_out")),
                tone="warn",
                data_key="invitation",
            )
        if link:
            where = tag("span", "Your work goes to the class at ", _server_of(link), ".")
            return row(where, button("Stop sending", "leave"))
        return None

    def _draw_link_box(self) -> Markup:
        return form("invite", text_field("Your class's link", data_key=self._sending.link), "Join")


def _server_of(link: str) -> str:
    """With its path, since on a hub every user has the same host."""
    return link.partition("://")[2].rpartition(f"/{ROUTE}")[0]
