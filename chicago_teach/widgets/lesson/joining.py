"""Joining a live class: where the work will go, and the student's yes or no."""

from urllib.parse import urlsplit

from chicago_teach.base.inputs import InputError
from chicago_teach.inbox.folders import ROUTE, is_on_binder, read_link
from chicago_teach.pictures.markup import Markup, span, strong, tag
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base.controls import button, callout, form, row, text_field
from chicago_teach.widgets.base.postman import postman_for

WHAT_IS_SENT = (
    "As you work, in every lesson, it will get your name, guesses, answers, explanations, dice "
    "rolls and quiz marks, including those that you have already. It gets none of your Python. "
    "Your teacher can pause your lesson, choose its step, and send you notes."
)


class Joining:
    """It draws controls for the actions `invite`, `join`, `stay_out` and `leave`."""

    def __init__(self, work: StudentWork) -> None:
        self.postman = postman_for(work.seat, work.slug)
        self._outbox = self.postman.outbox

    def invite(self, text: str) -> bool:
        """Returns whether the student has yet to join that class."""
        if not (link := read_link(text)):
            raise InputError("That is not a class's link. Ask your teacher, and copy all of it.")
        self.postman.invitation = link
        return link != self._outbox.link

    def join(self, link: str) -> bool:
        """Only the class that is on offer can be joined."""
        if is_offered := link == self.postman.invitation:
            self._outbox.join(link)
        return is_offered

    def stay_out(self) -> None:
        self.postman.invitation = ""

    def leave(self) -> None:
        self._outbox.join("")
        self.stay_out()

    @property
    def wants_a_nickname(self) -> bool:
        """mybinder.org asks people to keep personal information off it."""
        links = (self.postman.invitation, self._outbox.link)
        hosts = (urlsplit(link).hostname or "" for link in links)
        return is_on_binder() or any(host.endswith("mybinder.org") for host in hosts)

    def draw(self) -> Markup | None:
        link, invitation = self._outbox.link, self.postman.invitation
        if invitation not in ("", link):
            return callout(
                strong("Send your work to this class?"),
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
                    self.wants_a_nickname and " Use a nickname, and not your real name.",
                ),
                row(button("Yes, join", "join", invitation), button("No", "stay_out")),
                tone="warn",
                data_key="invitation",
            )
        if link:
            where = span("Your work goes to the class at ", _server_of(link), ".")
            return row(where, button("Stop sending", "leave"))
        return None

    def link_box(self) -> Markup:
        return form("invite", text_field("Your class's link", data_key=self._outbox.link), "Join")


def _server_of(link: str) -> str:
    """With its path, since on a hub every user has the same host."""
    return link.partition("://")[2].rpartition(f"/{ROUTE}")[0]
