"""HTML and SVG built from Python values. All text is escaped unless it is already Markup."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, partial
from importlib.resources import files

from markupsafe import Markup as Markup
from markupsafe import escape

_NO_END_TAG = {"br", "img", "input", "meta"}
AS_TEXT = "\ufe0e"
"""Put after a suit, this stops phones from drawing it as an emoji."""
PANEL_COLOURS = {"correct": "#1f8a4c", "incorrect": "#d9822b"}


def join(*parts: object) -> Markup:
    """Put parts side by side. Lists are flattened, and None and False leave nothing."""
    return Markup("".join(map(_text, parts)))


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """One element. `cls` stands for class, and an underscore for a hyphen.

    >>> print(tag("td", "<b>Bo</b>", cls="name", aria_hidden="true"))
    <td class="name" aria-hidden="true">&lt;b&gt;Bo&lt;/b&gt;</td>
    """
    written = "".join(
        f' {"class" if key == "cls" else key.replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    ending = "" if name in _NO_END_TAG else f"{_text(children)}</{name}>"
    return Markup(f"<{name}{written}>{ending}")


def div(cls: str | None, /, *children: object, **attributes: object) -> Markup:
    """A box of some class, which comes first so that a nest of them reads as its HTML does."""
    return tag("div", *children, cls=cls, **attributes)


span, strong = partial(tag, "span"), partial(tag, "strong")


def classes(*always: str, **when: object) -> str:
    """A class attribute.

    >>> classes("ct-die", hit=True, tumbling=False)
    'ct-die is-hit'
    """
    return " ".join([*always, *(f"is-{name}" for name, applies in when.items() if applies)])


def unseen(text: str) -> Markup:
    """Words for screen readers only."""
    return tag("span", text, cls="ct-unseen")


def symbol(character: str, meaning: str = "") -> Markup:
    """A mark such as a tick, which screen readers skip or read as its meaning."""
    mark = tag("span", character, cls="ct-symbol", aria_hidden="true")
    return join(mark, meaning and unseen(meaning))


def suit_colour(suit_symbol: str) -> str:
    return "#ad1f18" if suit_symbol in "♦♥" else "#1b2430"


def table(caption: str, headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    """A table whose first row and first column are headings."""

    def line(first: object, *rest: object) -> Markup:
        return tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))

    head = tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings)))
    body = tag("tbody", (line(*row) for row in rows))
    return tag("table", caption and tag("caption", caption), head, body, cls="ct-numbers")


def scrolling(label: str, *children: object, cls: str = "", **attributes: object) -> Markup:
    """A box that scrolls, by keyboard too."""
    attributes = {"tabindex": 0, "role": "group", "aria_label": label, **attributes}
    return tag("div", *children, cls=f"ct-scroll {cls}", **attributes)


def folded(summary: str, *children: object) -> Markup:
    return tag("details", tag("summary", summary), *children, data_key=summary)


def panel(words: Markup, status: str = "") -> Markup:
    """Its styles are inline, because an untrusted notebook drops <style>."""
    colour = PANEL_COLOURS.get(status, "#8892a0")
    style = f"border-left:5px solid {colour};padding:4px 12px;font-size:15px"
    return tag("div", words, style=style)


@cache
def stylesheet(*names: str) -> str:
    folder = files("chicago_teach.pictures") / "styles"
    return "\n".join((folder / f"{name}.css").read_text(encoding="utf-8") for name in names)


def _text(part: object) -> str:
    if isinstance(part, Markup):
        return part
    if part is None or part is False:
        return ""
    if isinstance(part, Iterable) and not isinstance(part, str):
        return "".join(map(_text, part))
    return escape(part)


def _attribute(value: object) -> str:
    if value is True:
        return ""
    return f"{round(value, 1):g}" if isinstance(value, float) else escape(str(value))


def with_cards(text: str) -> Markup:
    """Draw each card that the text names, such as A♠, as a little card."""
    style = (
        "padding:1px 3px;border:1px solid #566172;border-radius:4px;background-color:#fffdf7;"
        "font-weight:700;white-space:nowrap;color:"
    )
    return join(
        tag("span", piece + AS_TEXT, style=style + suit_colour(piece[-1])) if place % 2 else piece
        for place, piece in enumerate(re.split(r"((?:10|[2-9JQKA])[♣♦♥♠])", text))
    )
