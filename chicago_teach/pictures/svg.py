"""The shapes that charts and diagrams are drawn with. Further keywords become attributes."""

from functools import partial

from chicago_teach.pictures.markup import Markup, tag

group = partial(tag, "g")


def text(words: object, x: float, y: float, cls: str | None = None, **more: object) -> Markup:
    return tag("text", words, x=x, y=y, cls=cls, **more)


def rect(x: float, y: float, width: float, height: float, **more: object) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, **more)


def circle(x: float, y: float, radius: float, cls: str | None = None, **more: object) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, cls=cls, **more)


def upright(x: float, top: float, bottom: float, cls: str | None = None, **more: object) -> Markup:
    return tag("line", x1=x, x2=x, y1=top, y2=bottom, cls=cls, **more)


def level(left: float, right: float, y: float, cls: str | None = None) -> Markup:
    return tag("line", x1=left, x2=right, y1=y, y2=y, cls=cls)
