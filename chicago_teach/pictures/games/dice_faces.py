"""Drawn dice."""

from functools import lru_cache

from chicago_teach.pictures import svg
from chicago_teach.pictures.markup import Markup, classes, div, join, span, strong, tag

# Places on a 3 × 3 grid, numbered across and then down.
PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


@lru_cache(maxsize=512)
def die(face: int | None, sides: int = 6, *, cls: str = "") -> Markup:
    """One die, as large as the surrounding font. With no face, it has not been thrown yet."""
    return _body(_face(face, sides), cls)


def tumbling_die(sides: int, place: int) -> Markup:
    """A die in the air. The stylesheet flicks through these faces, which foretell nothing."""
    faces = ((step + 2 * place) % sides + 1 for step in (4, 1, 3))
    return _body(join(svg.group(_face(face, sides)) for face in faces), classes(tumbling=True))


def thrown(dice: object, caption: Markup, *, is_hit: object, is_over: bool = False) -> Markup:
    """The latest throw, as it lies on the felt."""
    return div(classes("ct-throw", hit=is_hit, over=is_over), dice, caption)


def captioned(headline: object, detail: object, *more: object, **attributes: object) -> Markup:
    return div("ct-caption", strong(headline), span(detail), more, **attributes)


def _face(face: int | None, sides: int) -> Markup:
    if face is None or sides > len(PIPS):
        return svg.text(face or "?", 15, 21)
    return join(svg.circle(8 + 7 * (at % 3), 8 + 7 * (at // 3), 2.8) for at in PIPS[face])


def _body(marks: Markup, cls: str) -> Markup:
    cube = svg.rect(1, 1, 28, 28, rx=6)
    return tag("svg", cube, marks, cls=f"ct-die {cls}", viewBox="0 0 30 30", aria_hidden="true")
