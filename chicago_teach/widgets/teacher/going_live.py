"""The half of the dashboard that opens a live class, and looks for new work."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.live import LiveClass
from chicago_teach.inbox.folders import Inbox
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.teacher.live_view import NO_INBOX, live_page


class GoingLive(Surface[None]):
    """The page asks for news each second, which also stops Binder from taking it to be idle."""

    def _connect(self) -> None:
        inbox = Inbox.here()
        self._live_class = LiveClass(inbox) if inbox else None
        GoingLive._has_news(self)
        self._page_name = "live" if self._link else "codes"

    def _has_news(self) -> bool:
        return self._live_class is not None and self._live_class.refresh()

    def _receive(
        self, widget: object, message: Mapping[str, Any], buffers: Sequence[bytes]
    ) -> None:
        if "poll" not in message:
            return super()._receive(widget, message, buffers)
        try:
            with self._keeper.together():
                if self._has_news():
                    self._refresh()
        except InputError:  # Looking again shows why.
            self.press("look")
        finally:
            self.send({"polled": True})

    @property
    def _link(self) -> str:
        return self._live_class.link if self._live_class else ""

    @property
    def _class(self) -> LiveClass:
        if self._live_class is None:
            raise InputError(NO_INBOX)
        return self._live_class

    def _live_page(self, hides_names: bool) -> Markup:
        return live_page(self._live_class, hides_names)

    def _do_look(self, _: str = "") -> None:
        self._has_news()

    def _do_page(self, name: str) -> None:
        self._page_name = name

    def _do_go_live(self, server: str) -> None:
        """Only the browser knows the address by which this server is reached."""
        self._class.inbox.set("server", server)
        self._class.inbox.open()
        self._say("The class is open.")

    def _do_new_key(self, _: str) -> None:
        self._class.inbox.open(new_key=True)
        self._say("There is a new link. The old one has stopped working.")

    def _do_close_class(self, _: str) -> None:
        self._class.inbox.close()
        self._do_look()
        self._say("The class is closed.")

    def _do_course(self, address: str) -> None:
        if address.strip() and not re.fullmatch(
            r"https?://[\w.:-]+(/\S{0,2000})?", address.strip()
        ):
            raise InputError("Give the whole link that students open, beginning with https://.")
        self._class.inbox.set("course", address.strip())
        self._say("Saved.")

    def _do_remove(self, sender: str) -> None:
        self._class.mark(sender, "removed")
        self._do_look()

    def _do_readmit(self, sender: str) -> None:
        self._class.mark(sender, "removed", False)
        self._do_look()

    def _do_accept(self, sender: str) -> None:
        self._class.mark(sender, "accepted")
        self._do_look()

    def _do_empty(self, _: str) -> None:
        self._class.inbox.empty()
        self._do_look()
