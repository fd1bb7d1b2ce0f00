"""What a widget was given, and what that has to do with its stored screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from inspect import Parameter, Signature
from typing import TYPE_CHECKING, Any, get_args

from chicago_teach.base.inputs import InputError, made_by, quoted
from chicago_teach.progress.formats.screens import Screen, print_of
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.traits import Setting

if TYPE_CHECKING:
    from chicago_teach.widgets.base.surface import Surface

COMMON = {"lesson": None, "after": (), "key": "", "seed": None, "layout": None}


class Arguments:
    def __init__(self, widget: "Surface[Any]", traits: Mapping[str, object]) -> None:
        self._widget, self.are_as_given = widget, False
        self._settings = _settings_of(type(widget))
        self.given: dict[str, Any] = {
            name: setting.checked(widget, traits.get(name, setting.default_value))
            for name, setting in self._settings.items()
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

    def as_state(self) -> Any:
        """The dataclass in `Surface[...]`, given the arguments that it has fields for."""
        kind: Any = _state_of(type(self._widget))
        if kind is None:
            return None
        return kind(**{f.name: self.given[f.name] for f in fields(kind) if f.name in self.given})

    def deciding(self) -> dict[str, Any]:
        """Leaving out None, so that a later release can add an argument and lose no screen."""
        given = sorted(self.given.items())
        return {n: value for n, value in given if self._settings[n].decides and value is not None}

    def prints(self) -> dict[str, str]:
        """Of those that only say how a thing is shown, and that a click can change."""
        kept = (each for each in self._settings.values() if each.is_kept(self._widget))
        return {each.name: print_of(self.given[each.name]) for each in kept if not each.decides}

    def impose_on(self, screen: Screen[Any]) -> None:
        """An argument that has been edited since the screen was stored has the last word."""
        prints = self.prints()
        for name, now in prints.items():
            if screen.given.get(name, now) != now:
                self._settings[name].write(self._widget, self.given[name])
        screen.given = prints


def signature_of(kind: "type[Surface[Any]]") -> Signature:
    """Its settings, and what every widget takes."""
    defaults = {name: each.default_value for name, each in _settings_of(kind).items()} | COMMON
    first: list[Any] = [(name, Parameter.POSITIONAL_OR_KEYWORD) for name in kind._in_order]
    rest = [(name, Parameter.KEYWORD_ONLY) for name in defaults if name not in kind._in_order]
    return Signature([Parameter(name, how, default=defaults[name]) for name, how in first + rest])


def _settings_of(kind: "type[Surface[Any]]") -> dict[str, Setting[Any]]:
    declared = {name: each for base in kind.__mro__[::-1] for name, each in vars(base).items()}
    return {name: each for name, each in declared.items() if isinstance(each, Setting)}


def _state_of(kind: type) -> object:
    bases = (base for each in kind.__mro__ for base in vars(each).get("__orig_bases__", ()))
    return next((named for base in bases for named in get_args(base) if is_dataclass(named)), None)


def read_lesson(lesson: object) -> StudentLesson | None:
    return None if lesson is None else made_by("ct.lesson", StudentLesson, lesson, "The lesson")


def read_key(key: object) -> str:
    if isinstance(key, str) and len(key) <= 100:
        return key
    raise InputError(f'A key is a short name in quotes, such as "first_game", not {quoted(key)}.')
