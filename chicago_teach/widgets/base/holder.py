"""A widget that has others inside it."""

from typing import Any, TypeVar
from urllib.parse import quote

import traitlets

from chicago_teach.pictures.markup import Markup, classes, div, tag
from chicago_teach.widgets.base.surface import Surface

S = TypeVar("S")


class Holder(Surface[S]):
    """It draws a `slot` for each. Its own controls can be only buttons, menus and links."""

    _is_holder = traitlets.Bool(True).tag(sync=True)


def slot(widget: Surface[Any], *, is_titled: bool = False) -> Markup:
    """`surface.js` shows the widget here, and leaves it alone when its holder is drawn again.

    One that `is_titled` by its holder does not show its own title again.
    """
    return div(
        classes("ct-inset", titled=is_titled),
        data_key=widget._wire.model_id,
        data_slot=True,
        data_holder=isinstance(widget, Holder),
    )


def file_link(words: object, path: str, *, primary: bool = False, to_edit: bool = False) -> Markup:
    """A link that looks like a button. The path is from the notebook that it is shown in."""
    look = "ct-button is-primary" if primary else "ct-button"
    return tag("a", words, href=quote(path), cls=look, data_file="edit" if to_edit else "read")
