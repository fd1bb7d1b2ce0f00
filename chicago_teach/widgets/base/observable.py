"""The half of every widget that makes its arguments and results traits."""

import inspect
from typing import Any, ClassVar

from traitlets import All

from chicago_teach.play import Game
from chicago_teach.widgets.base.keeping import Arguments, reach
from chicago_teach.widgets.base.reversible import Reversible
from chicago_teach.widgets.base.traits import Argument, Setting, View

FIXED = ("self", "lesson", "after", "seed")


class Observable(Reversible):
    """Every argument is a trait. A subclass declares a `Setting` for each that changes in place."""

    _live: ClassVar[dict[str, str]] = {}
    """For other arguments that a click can change, the path to what they are now."""
    _settings_interrupt: ClassVar[bool] = False
    """Whether a change of setting stops any animation."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        if "__init__" in vars(cls) and Observable not in cls.__bases__:
            for name in inspect.signature(cls.__init__).parameters:
                if name not in FIXED and not hasattr(cls, name):
                    setattr(cls, name, trait := Argument(allow_none=True))
                    trait.class_init(cls, name)  # type: ignore[arg-type]
        super().__init_subclass__(**kwargs)

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        """As on any widget. Only what is observed is worked out after each step."""
        super().observe(handler, names, type)  # type: ignore[misc]
        wanted = [names] if isinstance(names, str) else names
        for name, view in self._views().items() if "_animation" in vars(self) else ():
            if wanted is All or name in wanted:
                self._not_a_students.add("_watched")
                vars(self).setdefault("_watched", {}).setdefault(name, view.seen(self))

    def _setting_changed(self, name: str) -> None:
        """A `Setting` has a new value."""

    def _views(self) -> dict[str, View[Any]]:
        traits = self.traits().items()  # type: ignore[attr-defined]
        return {name: trait for name, trait in traits if isinstance(trait, View)}

    def _stepped(self) -> None:
        watched = vars(self).get("_watched", {})
        for name in list(watched):
            (old, before), watched[name] = watched[name], getattr(type(self), name).seen(self)
            if watched[name][1] != before:
                self._notify_trait(name, old, watched[name][0])  # type: ignore[attr-defined]

    def _argument(self, name: str) -> Any:
        if name in self._live:
            return reach(self, self._live[name].split("."))
        return self._arguments.given.get(
            name, inspect.signature(self._init).parameters[name].default
        )

    def _remake(self, name: str, value: Any) -> None:
        """Its other settings and its data stay, and any game starts afresh."""
        given = {
            k: v
            for k, v in self._arguments.again().items()
            if k != "game" or not isinstance(v, Game)
        }
        for other in inspect.signature(self._init).parameters:
            if other in self._live or isinstance(getattr(type(self), other, None), Setting):
                given[other] = getattr(self, other)
        arguments, memory = Arguments(given | {name: value}), self._own_memory
        # A spare one is made first, so that a bad value leaves this one as it was.
        type(self)(**arguments.again()).close()  # type: ignore[attr-defined]
        self._arguments = arguments
        self._construct_again()
        self._own_memory = memory
