"""What a widget was given, and what that has to do with its stored screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from chicago_teach.progress.formats.screens import Screen, print_of
from chicago_teach.widgets.base.traits import Setting

if TYPE_CHECKING:
    from chicago_teach.widgets.base.surface import Surface


class Arguments:
    def __init__(self, widget: "Surface[Any]", traits: Mapping[str, object]) -> None:
        self._widget, self.are_as_given = widget, False
        self._settings = {n: t for n, t in widget.traits().items() if isinstance(t, Setting)}
        self.given: dict[str, Any] = {
            name: self._settings[name].checked(widget, value)
            for name, value in traits.items()
            if name in self._settings
        }

    @contextmanager
    def as_given(self) -> Iterator[None]:
        """Each trait gives its argument, whatever clicks have made of it since."""
        self.are_as_given = True
        try:
            yield
        finally:
            self.are_as_given = False

    def as_they_stand(self) -> dict[str, Any]:
        return {name: getattr(self._widget, name) for name in self.given}

    def deciding(self) -> dict[str, Any]:
        return {n: self.given[n] for n in sorted(self.given) if self._settings[n].decides}

    def prints(self) -> dict[str, str]:
        """Of those that only say how a thing is shown, and that a click can change."""
        return {
            name: print_of(value)
            for name, value in self.given.items()
            if not self._settings[name].decides and self._settings[name].is_kept(self._widget)
        }

    def impose_on(self, screen: Screen[Any]) -> None:
        """An argument that has been edited since the screen was stored has the last word."""
        prints = self.prints()
        for name, now in prints.items():
            if screen.given.get(name, now) != now:
                self._settings[name].write(self._widget, self.given[name])
        screen.given = prints
