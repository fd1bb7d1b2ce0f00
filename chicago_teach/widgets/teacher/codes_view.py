"""The dashboard's page for pasted codes and files of work, and what is wrong with any of them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from chicago_teach.classroom.pile import Complaint
from chicago_teach.pictures.markup import Markup, folded, join, scrolling, span, tag
from chicago_teach.widgets.base.controls import button, form, paste_box, row, upload_button
from chicago_teach.widgets.teacher.results_view import MOST_SHOWN

NOT_AN_EXAM = "Anyone can read a code or forge one, so do not rely on these for an exam."
REMOVING = "Take out {}? To have it back, you would add it again."


def codes_page(
    added: Mapping[str, str], complaints: Sequence[Complaint], pastes: int, can_dismiss: bool
) -> Markup:
    """`added` names each paste and file by its key. The box is emptied when `pastes` changes."""
    box = paste_box("Paste a chat log, or any text with work codes in it", 3, pastes)
    last, asking = next(reversed(list(added)), ""), REMOVING.format("the last paste or file")
    lines = (_added_line(*each) for each in list(added.items())[::-1][:MOST_SHOWN])
    return join(
        form("paste", box, "Add codes", upload_button("Upload files", multiple=True)),
        row(
            button("Remove the last added", "take_out", last, enabled=bool(last), data_ask=asking),
            can_dismiss and button("Dismiss", "dismiss"),
            tag("small", NOT_AN_EXAM),
        ),
        problems(complaints),
        bool(last)
        and folded("Pastes and files", scrolling("Pastes and files", lines, cls="ct-senders")),
    )


def problems(complaints: Sequence[Complaint]) -> Markup:
    lines = [tag("li", str(complaint)) for complaint in complaints[:MOST_SHOWN]]
    return join(bool(lines) and scrolling("Problems", tag("ul", lines), cls="ct-story is-notes"))


@lru_cache(maxsize=MOST_SHOWN * 2)
def _added_line(key: str, name: str) -> Markup:
    """Each of many uploads redraws the whole list."""
    label, asking = f"Take out {name}", REMOVING.format(name)
    out = button("Take out", "take_out", key, aria_label=label, data_ask=asking)
    return span(span(name), out, cls="ct-sender", data_key=key)
