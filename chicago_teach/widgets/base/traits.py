"""Settings and results as traits, so that `observe` and `link` work as on any ipywidget.

Each is a view of the widget's own state. A click, a restored screen and a change of student then
all reach observers by one route: the widget compares its views at the end of every step.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from traitlets import TraitError, TraitType

from chicago_teach.base.inputs import InputError, switch, whole_number
from chicago_teach.play import Game
from chicago_teach.probability import Distribution

T = TypeVar("T")


class BadSetting(InputError, TraitError):
    """A value that a widget cannot take."""


@contextmanager
def as_bad_setting() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise BadSetting(str(error)) from error.__cause__


class View(TraitType[T, T]):
    def seen(self, widget: Any) -> tuple[object, object]:
        """Its value, and something that differs whenever an observer should hear of it."""
        try:
            value = self.get(widget)
        except InputError:  # As for a test of no rolls.
            return None, None
        return value, _edition(value)


class Result(View[T]):
    """Decorates a method, as `property` does. It can be observed, but not set."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        super().__init__(allow_none=True, read_only=True, help=read.__doc__ or "")
        self._read = read

    def get(self, obj: Any, cls: Any = None) -> T:
        return self._read(obj)


class Setting(View[T]):
    """Kept in `store`, or else in the attribute of its own name with an underscore before it."""

    def __init__(self, check: Callable[[Any], T], store: str = "") -> None:
        super().__init__(allow_none=True)
        self._check, self._store = check, store

    def get(self, obj: Any, cls: Any = None) -> T:
        return getattr(obj, self._store or f"_{self.name}")  # type: ignore[no-any-return]

    def set(self, obj: Any, value: T) -> None:
        with as_bad_setting():
            value = self._check(value)
            if "_animation" not in vars(obj):  # The widget is still being made.
                setattr(obj, self._store or f"_{self.name}", value)
                return
            with obj._updating():
                if value != self.get(obj):
                    if obj._settings_interrupt:
                        obj._animation.stop()
                    setattr(obj, self._store or f"_{self.name}", value)
                    obj._setting_changed(self.name)


class Argument(View[Any]):
    """Any other argument of a widget. Setting it makes the widget again, with its data."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._argument(self.name)

    def set(self, obj: Any, value: Any) -> None:
        if _edition(value) != _edition(self.get(obj)):
            with obj._updating():
                obj._remake(self.name, value)


def whole(what: str, low: int, high: int) -> Setting[int]:
    return Setting(lambda value: whole_number(value, what, low, high))


def on_or_off(what: str, store: str = "") -> Setting[bool]:
    return Setting(lambda value: switch(value, what), store)


def _edition(value: object) -> object:
    """Ten rolls can equal a hundred, and a game is the same object after a move."""
    if isinstance(value, Distribution):
        return dict(value.counts)
    if isinstance(value, Game):
        return id(value), value.moves_made
    if isinstance(value, tuple | list):
        return tuple(map(_edition, value))
    return value if isinstance(value, str | int | dict) or callable(value) else repr(value)
