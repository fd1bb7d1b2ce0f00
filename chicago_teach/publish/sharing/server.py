"""The shared port. It has the site's files, the inbox and the short addresses, and no Jupyter."""

import asyncio
import logging
import secrets
import socket
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlencode

from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler, StaticFileHandler

from chicago_teach.inbox import folders
from chicago_teach.inbox.folders import Inbox
from chicago_teach.inbox.handler import PAGE, InboxHandler
from chicago_teach.inbox.logs import hide_keys
from chicago_teach.inbox.reaching import short_code
from chicago_teach.inbox.register import Allowance, Register

GUESSES_AT_ONCE, GUESSES_EACH_SECOND = 30, 0.5
"""From one address. A whole class may be behind it, and each of them may mistype once."""
PATIENCE_SECONDS = 60
WRONG = "No class is open at that address. Check each letter against the board."
TOO_MANY = "There have been too many wrong addresses. Wait a few seconds, and try again."
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}
"""Browsers insist on these, and Windows' own list can be wrong."""


class ShortAddress(RequestHandler):
    def initialize(self, root: Path, guesses: defaultdict[str, Allowance]) -> None:
        """`guesses` are the wrong ones, by the address that they came from."""
        self._root, self._guesses = root, guesses

    def get(self, code: str) -> None:
        """Even the right one is refused after too many, or the refusal would slow nobody."""
        self.set_header("Cache-Control", "no-store")
        allowance = self._guesses[str(self.request.remote_ip)]
        if not allowance.has_room:
            return self._refuse(HTTPStatus.TOO_MANY_REQUESTS, TOO_MANY)
        for inbox in folders.inboxes(self._root):
            key = inbox.setting("key")
            if key and secrets.compare_digest(short_code(key), code.lower()):
                return _send_to_the_course(self, inbox, key)
        allowance.take()
        return self._refuse(HTTPStatus.NOT_FOUND, WRONG)

    def _refuse(self, status: HTTPStatus, words: str) -> None:
        self.set_status(status)
        self.finish(PAGE.format(f"<p>{words}</p>"))


class SharedInbox(InboxHandler):
    def get(self, key: str) -> None:
        inbox = self._register.inbox_for(key)
        return _send_to_the_course(self, inbox, key) if inbox else super().get(key)


def _send_to_the_course(handler: RequestHandler, inbox: Inbox, key: str) -> None:
    """The link is at whichever of this computer's names the student has reached it by."""
    query = {"class": f"http://{handler.request.host}/{folders.ROUTE}{key}"}
    if notebook := inbox.setting("notebook"):
        query["path"] = notebook
    handler.redirect(f"/?{urlencode(query)}")


class SiteFiles(StaticFileHandler):
    def get_content_type(self) -> str:
        return TYPES.get(Path(str(self.absolute_path)).suffix) or super().get_content_type()

    def set_extra_headers(self, path: str) -> None:
        """Browsers keep each file, and ask whether it has changed."""
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Referrer-Policy", "no-referrer")


def application(site: Path, classes: Path) -> Application:
    hide_keys(logging.getLogger(__name__))
    guesses = defaultdict[str, Allowance](lambda: Allowance(GUESSES_EACH_SECOND, GUESSES_AT_ONCE))
    return Application(
        [
            (f"/{folders.ROUTE}({folders.KEY})", SharedInbox, {"register": Register(classes)}),
            ("/([A-Za-z0-9]{4,9})/?", ShortAddress, {"root": classes, "guesses": guesses}),
            ("/(.*)", SiteFiles, {"path": str(site), "default_filename": "index.html"}),
        ],
        log_function=lambda _: None,  # A short address is as secret as a key.
    )


@contextmanager
def serving(app: Application, listener: socket.socket) -> Iterator[None]:
    """On a thread of its own, so that a class's downloads do not wait in JupyterLab's queue."""
    loop, stop = asyncio.new_event_loop(), asyncio.Event()

    async def serve() -> None:
        server = HTTPServer(
            app,
            max_body_size=folders.MOST_BYTES,
            idle_connection_timeout=PATIENCE_SECONDS,
            body_timeout=PATIENCE_SECONDS,
        )
        listener.setblocking(False)
        server.add_socket(listener)
        await stop.wait()
        server.stop()
        await server.close_all_connections()

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(serve())

    (thread := threading.Thread(target=run, name="shared class", daemon=True)).start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(5)
