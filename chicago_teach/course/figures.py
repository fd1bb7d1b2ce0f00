"""An item's diagrams, which are drawn only when it is known how much room they have."""

from chicago_teach.base.inputs import InputError
from chicago_teach.pictures.markup import Markup, div


class Figure:
    """No diagram, one, or a list of them. A bad one is refused at once, under the item's `key`."""

    def __init__(self, diagram: object, key: str) -> None:
        self._diagram, self._key = diagram, key
        self.drawn()

    def drawn(self) -> Markup:
        return self._draw(self._diagram)

    def _draw(self, diagram: object) -> Markup:
        if isinstance(diagram, list | tuple):
            return div("ct-events", map(self._draw, diagram))
        if not (diagram is None or hasattr(diagram, "__html__")):
            kinds = "a TreeDiagram, a VennDiagram, a TwoWayTable or a Histogram"
            raise InputError(f"{self._key}: A diagram is {kinds}.")
        return Markup(diagram or "")
