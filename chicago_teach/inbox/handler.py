"""The one route that needs no login. It takes a student's work, and gives none back."""

import html
import json
import os
import re
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from jupyter_core.paths import jupyter_data_dir
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.utils import url_path_join
from tornado.web import RequestHandler, stream_request_body

from chicago_teach.inbox import folders
from chicago_teach.inbox.folders import Inbox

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

    def initialize(self, inbox: Inbox, allowances: dict[str, Allowance]) -> None:
        self._inbox, self._allowances, self._body = inbox, allowances, b""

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
        if not self._inbox.admits(self.path_args[0]):
            self._refuse(HTTPStatus.NOT_FOUND, SHUT)
        elif size.isdecimal() and int(size) > folders.MOST_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That work is too large to send.")

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    @allow_unauthenticated
    def get(self, key: str) -> None:
        if not self._inbox.admits(key):
            self.set_status(HTTPStatus.NOT_FOUND)
            self.finish(PAGE.format(f"<p>{SHUT}</p>"))
            return
        link = f"{self._inbox.setting('server')}{folders.ROUTE}{key}"
        course = self._inbox.setting("course")
        button = (
            course
            and f'<h2><a href="{html.escape(joining(course, link))}">Open the course</a></h2>'
        )
        self.finish(PAGE.format(button + PASTE))

    @allow_unauthenticated
    def post(self, _key: str) -> None:
        """A message with no work in it only asks what has arrived."""
        try:
            secret, lesson, clock, code = _read(self._body)
        except (KeyError, RecursionError, TypeError, ValueError):
            return self._refuse(HTTPStatus.BAD_REQUEST, "That is not a student's work.")
        inbox, sender = self._inbox, folders.sender_of(secret)
        if sender in inbox.listed("removed"):
            return self._refuse(HTTPStatus.FORBIDDEN, "Your teacher has taken you off the list.")
        is_new = not (inbox.work / sender).exists()
        # Only those with work have an allowance of their own, so that there are not too many.
        rates = {"": CLASS_EACH_SECOND} if is_new else {sender: EACH_SECOND, "": CLASS_EACH_SECOND}
        if not all(
            self._allowances.setdefault(who, Allowance(n)).take() for who, n in rates.items()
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
            inbox.keep(sender, lesson, clock, code)
        self.finish({"held": inbox.held(sender)})
        return None

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self.set_status(status)
        self.finish({"refused": reason})


def _read(body: bytes) -> tuple[str, str, int, str]:
    message = json.loads(body)
    patterns = {"secret": "[0-9a-f]{32}", "lesson": "[a-z0-9-]{0,80}", "code": "(CHI[0-9A-Z]+)?"}
    is_sound = all(re.fullmatch(pattern, message[name]) for name, pattern in patterns.items())
    is_sound &= type(message["clock"]) is int and 0 <= message["clock"] <= 10**15
    if not is_sound or bool(message["lesson"]) != bool(message["code"]):
        raise ValueError
    return message["secret"], message["lesson"], message["clock"], message["code"]


def joining(course: str, link: str) -> str:
    """The course's address, with the class in its query. Binder passes on only its `urlpath`."""
    parts = urlsplit(course)
    query = dict(parse_qsl(parts.query))
    if "/v2/" in parts.path:
        file = query.pop("labpath", "")
        inner = query.get("urlpath") or (f"lab/tree/{file}" if file else "lab")
        query["urlpath"] = f"{inner}{'&' if '?' in inner else '?'}{urlencode({'class': link})}"
    else:
        query["class"] = link
    return parts._replace(query=urlencode(query)).geturl()


def install(server: Any) -> None:
    """Each folder that is served has its own inbox, which outlasts a restart."""
    name = sha256(os.fsencode(server.root_dir)).hexdigest()[:16]
    inbox = Inbox(Path(jupyter_data_dir(), "chicago-teach", "inbox", name))
    os.environ[folders.VARIABLE] = str(inbox.folder)
    route = url_path_join(re.escape(server.base_url), folders.ROUTE, f"({folders.KEY})")
    server.web_app.add_handlers(".*", [(route, InboxHandler, {"inbox": inbox, "allowances": {}})])
