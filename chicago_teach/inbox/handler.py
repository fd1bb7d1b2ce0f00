"""The one route that needs no login. It takes a student's work, and gives nobody's back."""

import html
import json
import os
import re
from dataclasses import asdict
from http import HTTPStatus
from typing import Any, NamedTuple

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.utils import url_path_join
from tornado.web import RequestHandler, stream_request_body

from chicago_teach.inbox import folders
from chicago_teach.inbox.folders import Inbox
from chicago_teach.inbox.invitations import joining
from chicago_teach.inbox.logs import hide_keys
from chicago_teach.inbox.notes import Pigeonhole
from chicago_teach.inbox.pacing import pacing_of, presence
from chicago_teach.inbox.register import Allowance, Register

EACH_SECOND, CLASS_EACH_SECOND, BURST_SECONDS = 4, 300, 10
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Join the class</title>
<meta name="viewport" content="width=device-width">
<body style="max-width:36em;margin:3em auto;padding:0 1em;font:18px/1.5 system-ui,sans-serif">
<h1>Join the class</h1>{}</body></html>"""
PASTE = (
    "<p>If you have the course open, copy this page's address. Paste it at the top of any lesson, "
    "under <b>Join a class, or carry on from a work code</b>.</p>"
    "<p>Nothing is sent until you agree to it there.</p>"
)
SHUT = "This class is not open. Ask your teacher for the link."
UNSAVED = "Your teacher's computer could not save it."
Refusal = tuple[HTTPStatus, str]


class Message(NamedTuple):
    """One with no lesson and no code only asks for news."""

    secret: str
    lesson: str
    clock: int
    code: str
    students: list[str]
    notes: list[str]
    """The ids of the teacher's notes that the student has."""


@stream_request_body
class InboxHandler(RequestHandler):
    """It knows nothing of Jupyter's logins or cookies, so it can neither need nor grant any."""

    SUPPORTED_METHODS = ("GET", "POST")

    def initialize(self, register: Register) -> None:
        self._register, self._body = register, b""

    def set_default_headers(self) -> None:
        self.set_header("Access-Control-Allow-Origin", "*")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")

    def check_xsrf_cookie(self) -> None:
        """Posts come from other sites by design, and no cookie has any say in them."""

    def prepare(self) -> None:
        """Before any of the body is read."""
        self.request.connection.set_max_body_size(folders.MOST_BYTES)  # type: ignore[union-attr]
        size = self.request.headers.get("Content-Length", "")
        if self.request.method == "GET":
            return
        if not self._register.inbox_for(self.path_args[0]):
            self._refuse(HTTPStatus.NOT_FOUND, SHUT)
        elif size.isdecimal() and int(size) > folders.MOST_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That work is too large to send.")

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    @allow_unauthenticated
    def get(self, key: str) -> None:
        if not (inbox := self._register.inbox_for(key)):
            self.set_status(HTTPStatus.NOT_FOUND)
            self.finish(PAGE.format(f"<p>{SHUT}</p>"))
            return
        link = f"{inbox.setting('server')}{folders.ROUTE}{key}"
        course = inbox.setting("course")
        button = (
            course
            and f'<h2><a href="{html.escape(joining(course, link))}">Open the course</a></h2>'
        )
        self.finish(PAGE.format(button + PASTE))

    @allow_unauthenticated
    def post(self, key: str) -> None:
        try:
            message = _read(self._body)
        except (KeyError, RecursionError, TypeError, ValueError):
            return self._refuse(HTTPStatus.BAD_REQUEST, "That is not a student's work.")
        if not (inbox := self._register.inbox_for(key)):  # It was shut while the message came in.
            return self._refuse(HTTPStatus.NOT_FOUND, SHUT)
        sender = folders.sender_of(message.secret)
        refusal = self._turn_away(inbox, sender) or self._take_work(inbox, sender, message)
        if refusal:
            return self._refuse(*refusal)
        self.finish(self._news(inbox, sender, message))
        return None

    def _turn_away(self, inbox: Inbox, sender: str) -> Refusal | None:
        senders = self._register.senders(inbox)
        if sender in senders.removed:
            return HTTPStatus.FORBIDDEN, "Your teacher has taken you off the list."
        is_new = sender not in senders.joined
        # Only those with work have an allowance of their own, so that there are not too many.
        rates = {"": CLASS_EACH_SECOND} if is_new else {sender: EACH_SECOND, "": CLASS_EACH_SECOND}
        allowances = self._register.allowances
        for who, rate in rates.items():
            if not allowances.setdefault(
                (inbox, who), Allowance(rate, rate * BURST_SECONDS)
            ).take():
                return HTTPStatus.TOO_MANY_REQUESTS, "The class is busy."
        if is_new and len(senders.joined - senders.removed) >= folders.MOST_SENDERS:
            return HTTPStatus.CONFLICT, "This class is full."
        return None

    def _take_work(self, inbox: Inbox, sender: str, message: Message) -> Refusal | None:
        if not message.code:
            return None
        if len({*inbox.held(sender), message.lesson}) > folders.MOST_LESSONS:
            return HTTPStatus.CONFLICT, "That is too many lessons."
        claimed = self._register.senders(inbox).claims.get(sender)
        try:
            inbox.keep(sender, message.lesson, message.clock, message.code)
        except OSError:
            inbox.note_unsaved(sender, True)
            return HTTPStatus.INSUFFICIENT_STORAGE, UNSAVED
        inbox.note_unsaved(sender, False)
        if claimed is None or not {*message.students} <= {*claimed}:
            inbox.claim({sender: message.students})
        return None

    def _news(self, inbox: Inbox, sender: str, message: Message) -> dict[str, object]:
        """All that the link ever gives back. Of it, only the pacing is not the sender's own."""
        is_waiting = sender in self._register.senders(inbox).waiting
        hole, pacing = Pigeonhole(inbox, sender), pacing_of(inbox)
        hole.note_arrival(message.notes)
        notes = [] if is_waiting else hole.notes(leaving_out=message.notes)
        return {
            "held": inbox.held(sender),
            "waiting": is_waiting,
            "present": int(presence(inbox)),
            "pacing": pacing and asdict(pacing),
            "notes": [asdict(note) for note in notes if note.student in message.students],
        }

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self.set_status(status)
        self.finish({"refused": reason})


def _read(body: bytes) -> Message:
    message = json.loads(body)
    patterns = {"secret": "[0-9a-f]{32}", "lesson": "[a-z0-9-]{0,80}", "code": "(CHI[0-9A-Z]+)?"}
    is_sound = all(re.fullmatch(pattern, message[name]) for name, pattern in patterns.items())
    is_sound &= type(message["clock"]) is int and 0 <= message["clock"] <= 10**15
    lists = [message.get(name, []) for name in ("students", "notes")]  # 0.2.0 sends neither.
    for ids in lists:
        is_sound &= type(ids) is list and all(re.fullmatch(".{1,100}", each) for each in ids)
    if not is_sound or bool(message["lesson"]) != bool(message["code"]):
        raise ValueError
    return Message(message["secret"], message["lesson"], message["clock"], message["code"], *lists)


def install(server: Any) -> None:
    """One route serves every class that is open, each by its own key."""
    root = folders.classes_folder()
    os.environ[folders.VARIABLE] = str(root)
    hide_keys(server.log)
    route = url_path_join(re.escape(server.base_url), folders.ROUTE, f"({folders.KEY})")
    server.web_app.add_handlers(".*", [(route, InboxHandler, {"register": Register(root)})])
