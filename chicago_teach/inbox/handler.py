"""The one route that needs no login. It takes a student's work, and gives none back."""

import html
import json
import os
import re
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from time import monotonic
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.utils import url_path_join
from tornado.web import RequestHandler, stream_request_body

from chicago_teach.inbox import folders
from chicago_teach.inbox.folders import Inbox
from chicago_teach.inbox.invitations import joining
from chicago_teach.inbox.logs import hide_keys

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


@dataclass
class Allowance:
    """A steady rate, with room for a burst."""

    rate: float
    used: float = 0
    at: float = 0

    def take(self) -> bool:
        now = monotonic()
        self.used, self.at = max(0, self.used - self.rate * (now - self.at)), now
        has_room = self.used + 1 <= self.rate * BURST_SECONDS
        self.used += has_room
        return has_room


@stream_request_body
class InboxHandler(RequestHandler):
    """It knows nothing of Jupyter's logins or cookies, so it can neither need nor grant any."""

    SUPPORTED_METHODS = ("GET", "POST")

    def initialize(self, root: Path, allowances: dict[tuple[Inbox, str], Allowance]) -> None:
        self._root, self._allowances, self._body = root, allowances, b""

    def _inbox_for(self, key: str) -> Inbox | None:
        return next((each for each in folders.inboxes(self._root) if each.admits(key)), None)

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
        if not self._inbox_for(self.path_args[0]):
            self._refuse(HTTPStatus.NOT_FOUND, SHUT)
        elif size.isdecimal() and int(size) > folders.MOST_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That work is too large to send.")

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    @allow_unauthenticated
    def get(self, key: str) -> None:
        if not (inbox := self._inbox_for(key)):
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
        """A message with no work in it only asks what has arrived."""
        try:
            secret, lesson, clock, code, students = _read(self._body)
        except (KeyError, RecursionError, TypeError, ValueError):
            return self._refuse(HTTPStatus.BAD_REQUEST, "That is not a student's work.")
        if not (inbox := self._inbox_for(key)):  # It was shut while the message came in.
            return self._refuse(HTTPStatus.NOT_FOUND, SHUT)
        sender = folders.sender_of(secret)
        if sender in inbox.listed("removed"):
            return self._refuse(HTTPStatus.FORBIDDEN, "Your teacher has taken you off the list.")
        is_new = sender not in inbox.listed("order")
        # Only those with work have an allowance of their own, so that there are not too many.
        rates = {"": CLASS_EACH_SECOND} if is_new else {sender: EACH_SECOND, "": CLASS_EACH_SECOND}
        if not all(
            self._allowances.setdefault((inbox, who), Allowance(n)).take()
            for who, n in rates.items()
        ):
            return self._refuse(HTTPStatus.TOO_MANY_REQUESTS, "The class is busy.")
        if (
            is_new
            and len({*inbox.listed("order")} - {*inbox.listed("removed")}) >= folders.MOST_SENDERS
        ):
            return self._refuse(HTTPStatus.CONFLICT, "This class is full.")
        if code:
            if len({*inbox.held(sender), lesson}) > folders.MOST_LESSONS:
                return self._refuse(HTTPStatus.CONFLICT, "That is too many lessons.")
            try:
                inbox.keep(sender, lesson, clock, code)
            except OSError:
                inbox.note_unsaved(sender, True)
                return self._refuse(HTTPStatus.INSUFFICIENT_STORAGE, UNSAVED)
            inbox.note_unsaved(sender, False)
        waiting = inbox.waiting(inbox.claim({sender: students} if code else {}))
        self.finish({"held": inbox.held(sender), "waiting": sender in waiting})
        return None

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self.set_status(status)
        self.finish({"refused": reason})


def _read(body: bytes) -> tuple[str, str, int, str, list[str]]:
    message = json.loads(body)
    patterns = {"secret": "[0-9a-f]{32}", "lesson": "[a-z0-9-]{0,80}", "code": "(CHI[0-9A-Z]+)?"}
    is_sound = all(re.fullmatch(pattern, message[name]) for name, pattern in patterns.items())
    is_sound &= type(message["clock"]) is int and 0 <= message["clock"] <= 10**15
    students = message.get("students", [])  # An earlier release sends none.
    is_sound &= type(students) is list and all(re.fullmatch(".{1,100}", each) for each in students)
    if not is_sound or bool(message["lesson"]) != bool(message["code"]):
        raise ValueError
    return message["secret"], message["lesson"], message["clock"], message["code"], students


def install(server: Any) -> None:
    """One route serves every class that is open, each by its own key."""
    root = folders.classes_folder()
    os.environ[folders.VARIABLE] = str(root)
    hide_keys(server.log)
    route = url_path_join(re.escape(server.base_url), folders.ROUTE, f"({folders.KEY})")
    server.web_app.add_handlers(".*", [(route, InboxHandler, {"root": root, "allowances": {}})])
