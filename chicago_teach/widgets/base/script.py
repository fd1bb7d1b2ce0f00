"""How Python reaches the page: one copy of the script, and a wire to it for each widget.

anywidget gives each of its models two seconds to load. One that misses that, as on a slow computer,
still runs its script, but never hears from Python again. So anywidget only starts our scripts, and
all that passes afterwards goes through plain ipywidgets models, which have no such limit.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import anywidget
import ipywidgets
import traitlets

from chicago_teach.pictures.markup import stylesheet

WidgetT = TypeVar("WidgetT", bound=ipywidgets.Widget)

STYLES = (
    "theme",
    "dice",
    "charts",
    "controls",
    "safeguards",
    "labs",
    "cards",
    "tricks",
    "stud",
    "classroom",
    "diagrams",
    "hands_on",
    "sampler",
    "steps",
    "pacing",
    "teaching",
    "narrow",
)
START_ERRAND = "export default { initialize: (it) => start(it.model.get('layout'), it.signal) };"


@cache
def javascript(*names: str) -> str:
    folder = files("chicago_teach.widgets.base")
    return "".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in names)


_shared: dict[Hashable, Any] = {}


def shared(key: Hashable, make: Callable[[], WidgetT]) -> WidgetT:
    """The kernel's one widget of that key. `Widget.close_all()` may have closed the last."""
    if key not in _shared or _shared[key].comm is None:
        _shared[key] = make()
    widget: WidgetT = _shared[key]
    return widget


class Script(anywidget.AnyWidget):
    """Never shown. anywidget puts its styles on the page, and `stub.js` loads its source."""

    _esm = "export default {};\n"
    _css = stylesheet(*STYLES)
    source = traitlets.Unicode(
        javascript("patching", "holding", "controls", "hands_on", "surface")
    ).tag(sync=True)


class Wire(ipywidgets.Widget):  # type: ignore[misc]
    """The model that `surface.js` draws one widget from, and sends its clicks to."""

    script = anywidget.WidgetTrait().tag(sync=True)
    title = traitlets.Unicode().tag(sync=True)
    html = traitlets.Unicode().tag(sync=True)
    owner = traitlets.Unicode().tag(sync=True)
    """The student that it was drawn for."""
    is_watched = traitlets.Bool(True).tag(sync=True)
    """False from when its last view leaves the page until another comes."""

    def __init__(self, title: str, html: str, owner: str) -> None:
        super().__init__(script=shared(Script, Script), title=title, html=html, owner=owner)

    def show(self, html: str, owner: str) -> None:
        with self.hold_sync():
            self.html, self.owner = html, owner


class Errand(ipywidgets.Widget):  # type: ignore[misc]
    """A job that the page does for Python, whether or not any widget is on show.

    The script of that name has a function `start(model, signal)`, which is given this model.
    It may run before the constructor has returned. So `traits` must hold all that it reads, and
    `_receive` must be ready to answer.
    """

    def __init__(self, script: str, **traits: object) -> None:
        super().__init__(**traits)
        self._watchers: dict[ipywidgets.Widget, Callable[[], None]] = {}
        self._stop_listening: Callable[[], None] = lambda: None
        self.on_msg(self._receive)
        self._starter = _Starter(_esm=javascript(script) + START_ERRAND, layout=self)

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        """Whatever the script sends."""
        raise NotImplementedError

    def listen_to(self, listeners: list[Callable[[], None]], hear: Callable[[], None]) -> None:
        """Until this is closed."""
        listeners.append(hear)
        self._stop_listening = lambda: listeners.remove(hear)

    def watch(self, widget: ipywidgets.Widget, redraw: Callable[[], None]) -> None:
        """Call `redraw` whenever there is news, for as long as the widget is open."""
        self._watchers[widget] = redraw

    def tell_watchers(self) -> None:
        self._watchers = {each: redraw for each, redraw in self._watchers.items() if each.comm}
        for redraw in list(self._watchers.values()):
            redraw()

    def close(self) -> None:
        if self.comm is not None:
            self._stop_listening()
            self._starter.close()
        super().close()


class _Starter(anywidget.AnyWidget):
    """Only a view gets `host.getModel`, but ipywidgets looks up a `layout` for any model."""

    _esm = traitlets.Unicode().tag(sync=True)
    layout = traitlets.Instance(Errand).tag(sync=True, **ipywidgets.widget_serialization)
