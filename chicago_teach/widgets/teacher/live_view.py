"""The dashboard's page for opening a live class, and for who is in it."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from markupsafe import Markup

from chicago_teach.classroom.live import LiveClass, Sender
from chicago_teach.pictures.markup import folded, join, scrolling, tag
from chicago_teach.widgets.base.controls import button, callout, form, row, text_field

NO_INBOX = (
    "A live class needs a Jupyter server with this package installed in it: Binder, a JupyterHub, "
    "or your own computer. The static site has none. Pasting codes works everywhere."
)
OFFER = (
    "You get a link and a QR code. Students who follow it, and agree, send their work here as they "
    "go. The link lets them do nothing else."
)
EMPTYING = "Delete all the live work from this computer? Students keep their own."
NEW_KEY = "A new key makes a new link, and the old one stops working for the whole class."
ONLY_HERE = (
    "Only this computer can reach that address. For a class, open the dashboard on Binder or a "
    "JupyterHub, or watch a shared folder."
)


@lru_cache(maxsize=4)
def qr_code(link: str) -> Markup:
    import segno

    picture = segno.make(link, error="l").svg_data_uri(light="#fff")
    return tag("img", src=picture, alt="The class's link as a QR code", cls="ct-qr")


def live_page(live: LiveClass | None, hides_names: bool) -> Markup:
    if live is None:
        return callout(NO_INBOX)
    people = (
        _line(sender, f"No. {n}" if hides_names else sender.name or "No name")
        for n, sender in sorted(enumerate(live.senders, 1), key=lambda pair: not pair[1].is_held)
    )
    listing = bool(live.senders) and scrolling("Who has joined", people, cls="ct-senders")
    if not (link := live.link):
        go = button("Go live", "go_live", primary=True, data_with_server=True)
        again = bool(live.senders) and button("Start a new class", "empty", data_ask=EMPTYING)
        return join(row(go, again), tag("p", OFFER), listing)
    box = {"name": "link", "readonly": True, "rows": 1, "aria_label": "The class's link"}
    course = text_field("Students' link to the course", live.inbox.setting("course"), "https://…")
    return tag(
        "div",
        qr_code(link),
        tag(
            "div",
            row(
                tag("textarea", link, cls="ct-code", **box),
                tag("button", "Copy", type="button", cls="ct-button is-primary", data_copy="link"),
            ),
            _is_local(link) and tag("p", tag("small", ONLY_HERE)),
            listing or tag("p", "Nobody has joined yet."),
            folded(
                "Close the class, change its key, or have the link open the course",
                row(
                    button("Close the class", "close_class"),
                    button("Change the key", "new_key", data_ask=NEW_KEY),
                ),
                form("course", course, "Save"),
            ),
        ),
        cls="ct-live",
    )


def _line(sender: Sender, name: str) -> Markup:
    if sender.is_removed:
        parts = [tag("s", name), button("Let back in", "readmit", sender.id)]
    else:
        parts = [
            tag("span", name, sender.is_held and tag("small", " again, from another computer")),
            button("Accept", "accept", sender.id) if sender.is_held else Markup(),
            button("Remove", "remove", sender.id, aria_label=f"Remove {name}"),
        ]
    return tag("span", parts, cls="ct-sender", data_key=sender.id)


def _is_local(link: str) -> bool:
    host = urlsplit(link).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
