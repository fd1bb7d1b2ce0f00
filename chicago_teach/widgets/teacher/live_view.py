"""The dashboard's page for opening a live class, and for who is in it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.classes.contents import Contents
from chicago_teach.classroom.classes.facts import saving
from chicago_teach.classroom.classes.shelf import KeptClass
from chicago_teach.classroom.live import Sender
from chicago_teach.inbox import folders
from chicago_teach.inbox.reaching import NO_INBOX, Reach, reach
from chicago_teach.pictures.markup import Markup, div, folded, join, scrolling, span, tag
from chicago_teach.widgets.base.controls import button, callout, form, row, text_field

NO_CLASS = "These codes are in no class. To go live, choose or make one under Classes."
OFFER = (
    "You get a link and a QR code. Students who follow it, and agree, send their work here as they "
    "go. They never see each other's."
)
NEW_KEY = "A new key makes a new link, and the old one stops working for the whole class."
MARKS = {"remove": ("removed", True), "readmit": ("removed", False), "accept": ("accepted", True)}


@lru_cache(maxsize=4)
def qr_code(link: str) -> Markup:
    import segno

    picture = segno.make(link, error="l").svg_data_uri(light="#fff")
    return tag("img", src=picture, alt="The class's link as a QR code", cls="ct-qr")


@dataclass(frozen=True)
class Joining:
    """How students join. The link is blank while the class is shut."""

    link: str
    short_address: str
    obstacle: str
    joined: int


class LiveView:
    """Only the browser knows the address by which this server is reached, and it can change."""

    def __init__(self) -> None:
        self._server = ""

    @property
    def awaits_address(self) -> bool:
        return folders.has_server() and not self._server

    def reached_at(self, server: str) -> bool:
        """Whether that is news. Each class's page for joining needs it too."""
        if server in ("", self._server) or not folders.has_server():
            return False
        self._server, for_students = server, reach(server).server
        for inbox in folders.inboxes(folders.classes_folder()):
            if inbox.setting("key") and inbox.setting("server") != for_students:
                with suppress(OSError):
                    inbox.set("server", for_students)
        return True

    def _reach(self, kept: KeptClass) -> Reach:
        return reach(self._server or kept.inbox.setting("server"))

    def link(self, kept: KeptClass) -> str:
        """Blank while the class is shut."""
        return self._reach(kept).link(kept.inbox.setting("key"))

    def joining(self, contents: Contents) -> Joining:
        at, key = self._reach(contents.kept), contents.kept.inbox.setting("key")
        joined = sum(not (each.is_removed or each.is_held) for each in contents.live.senders)
        return Joining(at.link(key), at.short_address(key), at.obstacle, joined)

    def can_go_live(self, kept: KeptClass) -> bool:
        return not _refusal(kept)

    def go_live(self, kept: KeptClass, server: str) -> None:
        if refusal := _refusal(kept):
            raise InputError(refusal)
        kept.make()
        if kept.is_archived:
            kept.keep("archived", False)
        self._server = server
        with saving():
            kept.inbox.set("server", reach(server).server)
            kept.inbox.open()

    def set_course(self, kept: KeptClass, address: str) -> None:
        if address and not folders.is_web_address(address):
            raise InputError("Give the whole link that students open, beginning with https://.")
        with saving():
            kept.inbox.set("course", address)

    def press(self, kept: KeptClass, value: str) -> str:
        """It returns what to announce."""
        verb, _, sender = value.partition(" ")
        with saving():
            if verb == "close":
                kept.inbox.close()
                for each in kept.inbox.unsaved():  # Any who are known still show as missing.
                    kept.inbox.note_unsaved(each, each in kept.inbox.listed("order"))
                return "The class is closed."
            if verb == "new_key":
                kept.inbox.open(new_key=True)
                return "There is a new link. The old one has stopped working."
            as_what, is_so = MARKS[verb]
            kept.keep(f"{as_what}:{sender}", is_so)  # With its time, for other copies of the class.
            kept.inbox.mark(sender, as_what, is_so)
        return "Done."

    def page(self, contents: Contents, hides_names: bool) -> Markup:
        kept, senders = contents.kept, contents.live.senders
        people = (
            _line(sender, f"No. {n}" if hides_names else sender.name or "No name")
            for n, sender in sorted(enumerate(senders, 1), key=lambda pair: not pair[1].is_held)
        )
        listing = bool(senders) and scrolling("Who has joined", people, cls="ct-senders")
        if refusal := _refusal(kept):
            return join(callout(refusal), listing)
        at, joining = self._reach(kept), self.joining(contents)
        obstacle = at.obstacle and callout(at.obstacle, tone="warn")
        caution = at.caution and tag("p", tag("small", at.caution))
        if not (link := joining.link):
            go = button("Go live", "go_live", primary=True, data_with_server=True)
            return join(obstacle, row(go), tag("p", OFFER), caution, listing)
        box = {"name": "link", "readonly": True, "rows": 1, "aria_label": "The class's link"}
        course = kept.inbox.setting("course")
        copy = tag("button", "Copy", type="button", cls="ct-button is-primary", data_copy="link")
        return div(
            "ct-live",
            not obstacle and qr_code(joining.short_address or link),
            tag(
                "div",
                obstacle,
                joining.short_address and tag("p", joining.short_address, cls="ct-address"),
                row(tag("textarea", link, cls="ct-code", **box), copy),
                caution,
                listing or tag("p", "Nobody has joined yet."),
                folded(
                    "Close the class, change its key, or have the link open the course",
                    row(
                        button("Close the class", "live", "close"),
                        button("Change the key", "live", "new_key", data_ask=NEW_KEY),
                    ),
                    not at.is_shared
                    and form(
                        "course",
                        text_field("Students' link to the course", course, "https://…"),
                        "Save",
                    ),
                ),
            ),
        )


def _refusal(kept: KeptClass) -> str:
    return NO_INBOX if not folders.has_server() else NO_CLASS if kept.in_memory else ""


def _line(sender: Sender, name: str) -> Markup:
    if sender.is_removed:
        parts = [tag("s", name), button("Let back in", "live", f"readmit {sender.id}")]
    else:
        parts = [
            span(name, sender.is_held and tag("small", " again, from another computer")),
            button("Accept", "live", f"accept {sender.id}") if sender.is_held else Markup(),
            button("Remove", "live", f"remove {sender.id}", aria_label=f"Remove {name}"),
        ]
    return span(parts, cls="ct-sender", data_key=sender.id)
