"""What any widget may show round its own picture, or in place of it."""

from typing import Any

from chicago_teach.base.inputs import listed
from chicago_teach.pictures.markup import Markup, join, span, strong, symbol, tag
from chicago_teach.progress.formats.screens import Screen
from chicago_teach.widgets.base.controls import button


def locked(title: str, locks: list[str]) -> Markup:
    needed = listed(locks) if len(locks) < 4 else f"{locks[0]} and {len(locks) - 1} more"
    opens = f"Opens after {needed}."
    return tag("p", symbol("○ "), strong(title), " ", opens, cls="ct-locked")


def error(words: object) -> Markup:
    return tag("p", str(words), cls="ct-error", role="alert")


def crash(cause: Exception) -> Markup:
    words = f"Something went wrong, and it is not your fault: {type(cause).__name__}: {cause}"
    return tag("p", words, cls="ct-error ct-crash", role="alert")


def unsaved(failure: str) -> Markup | None:
    words = f"This computer is not saving your work ({failure}). Keep your work code."
    return tag("p", words, cls="ct-error") if failure else None


def ways_back(screen: Screen[Any], is_as_given: bool) -> Markup:
    """To what a click wiped, and to what the widget's cell now asks for."""
    offers = []
    if screen.is_back and screen.wiped:
        offers.append(("It is back.", "Bring back another", "bring_back"))
    elif screen.wiped:
        offers.append((screen.wiped[-1].words, "Bring it back", "bring_back"))
    if not is_as_given:
        offers.append(("This began with another set-up.", "Begin with the new one", "begin_again"))
    return join(
        tag("p", span(words), button(label, action, data_once=True), cls="ct-undo")
        for words, label, action in offers
    )
