"""Buttons, fields and rows. Each control names the action that it sends to its widget."""

from collections.abc import Iterable, Mapping
from typing import Any

from chicago_teach.base.numerals import counted
from chicago_teach.pictures.markup import (
    Markup,
    classes,
    div,
    folded,
    scrolling,
    span,
    strong,
    tag,
    unseen,
)
from chicago_teach.widgets.base.animation import SPEEDS

TAKES_FOCUS: Mapping[str, Any] = {"tabindex": -1, "data_refocus": True}


def button(
    label: object,
    action: str,
    value: object = "",
    *,
    primary: bool = False,
    enabled: bool = True,
    pressed: bool | None = None,
    look: str = "",
    **attributes: object,
) -> Markup:
    # A really disabled button would drop the keyboard's focus.
    return tag(
        "button",
        label,
        type="button",
        cls=classes("ct-button", *look.split(), primary=primary),
        data_action=action,
        value=value,
        aria_disabled=None if enabled else "true",
        aria_pressed=None if pressed is None else str(pressed).lower(),
        **attributes,
    )


def more_buttons(verb: str, action: str, amounts: Iterable[int], noun: str = "") -> Markup:
    """A strip such as Roll 1, 10, 100."""

    def more(place: int, amount: int) -> Markup:
        words = f"{verb} {counted(amount, noun) if noun else f'{amount:,}'}"
        label = f"{amount:,}" if place else f"{verb} {amount:,}"
        return button(label, action, amount, primary=True, aria_label=words)

    return span((more(*each) for each in enumerate(amounts)), cls="ct-strip")


def segments(label: str, action: str, options: Mapping[Any, object], chosen: object) -> Markup:
    """A few joined buttons, of which one is pressed."""
    buttons = (button(words, action, key, pressed=key == chosen) for key, words in options.items())
    return span(buttons, cls="ct-strip", role="group", aria_label=label)


def menu(
    label: str, action: str, options: Iterable[Any], chosen: object, name: str | None = None
) -> Markup:
    """Its label is only for screen readers. A mapping gives the words for each option."""
    named = options if isinstance(options, Mapping) else {each: each for each in options}
    choices = (tag("option", named[key], value=str(key), selected=key == chosen) for key in named)
    return tag(
        "select", choices, data_action=action, data_chosen=str(chosen), name=name, aria_label=label
    )


def select(
    label: str, action: str, options: Iterable[Any], chosen: object, name: str | None = None
) -> Markup:
    return labelled(label, menu(label, action, options, chosen, name))


def labelled(label: object, control: Markup) -> Markup:
    return tag("label", span(label), control, cls="ct-field")


def speed_menu(chosen: str) -> Markup:
    return select("Speed", "speed", {speed: speed.capitalize() for speed in SPEEDS}, chosen)


def form(action: str, fields: object, submit: str, *others: object) -> Markup:
    """Sends the value of its field called "answer", on Enter or on the button."""
    send = tag("button", submit, type="submit", cls="ct-button is-primary")
    return tag("form", fields, send, *others, data_action=action, cls="ct-row")


def text_field(label: str, value: str = "", placeholder: str = "", **attributes: object) -> Markup:
    attributes = {"name": "answer", "autocomplete": "off", **attributes}
    field = tag("input", type="text", value=value, placeholder=placeholder or None, **attributes)
    return labelled(label, field)


def paste_box(label: str, rows: int, version: int) -> Markup:
    """A new `version` is a new, empty box."""
    plain = {"spellcheck": "false", "autocomplete": "off", "data_key": f"paste {version}"}
    return tag("textarea", name="answer", rows=rows, aria_label=label, placeholder=label, **plain)


def upload_button(label: str, *, multiple: bool = False) -> Markup:
    """Each file that is chosen goes to the widget's `_uploaded`."""
    chooser = tag("input", type="file", hidden=True, multiple=multiple, data_action="upload")
    return tag("button", label, type="button", cls="ct-button", data_browse=True) + chooser


def choices(label: str, options: Mapping[str, str], chosen: str | None = None) -> Markup:
    def choice(key: str) -> Markup:
        is_on = key == chosen
        radio = tag("input", type="radio", name="answer", value=key, checked=is_on, data_draft=True)
        return tag("label", radio, span(options[key]), cls="ct-choice")

    return tag("fieldset", tag("legend", unseen(label)), map(choice, options), cls="ct-choices")


def row(*children: object) -> Markup:
    return div("ct-row", *children)


def status(*children: object) -> Markup:
    return div("ct-status", *children)


def news_line(headline: object, *findings: object, end: object = None) -> Markup:
    return status(strong(headline), (span(each) for each in findings if each), end)


def aside(words: str) -> Markup:
    return span(words, cls="ct-aside")


def heading(label: str, title: str, *extras: object) -> Markup:
    return div("ct-head", span(label, cls="ct-label"), strong(title), *extras)


def callout(*children: object, tone: str = "plain", **attributes: object) -> Markup:
    return div(f"ct-callout is-{tone}", *children, **attributes)


def answer_callout(*children: object, tone: str = "plain") -> Markup:
    """It takes the focus from the button that asked for it, so a second Enter cannot move on."""
    return callout(*children, tone=tone, **TAKES_FOCUS)


def charts(*pictures: object) -> Markup:
    return div("ct-charts", *pictures)


def as_tables(*tables: object, key: object = None) -> Markup:
    """The foot of a chart: its numbers in a drawer, and the key to its marks."""
    return div("ct-drawers", folded("The numbers", scrolling("The numbers", *tables)), key)


def tile(label: str, headline: object, detail: object = "") -> Markup:
    """One of a few figures that are meant to be compared."""
    return div("ct-tile", tag("small", label), strong(headline), span(detail))


def tiles(*children: object) -> Markup:
    return div("ct-tiles", *children)
