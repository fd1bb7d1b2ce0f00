"""Arguments and results as traits, so that `observe` and `link` work as on any ipywidget.

Each is a view of what the widget holds. A click, a restored screen and a change of student then
all reach observers by one route: the widget compares its views at the end of every step.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from traitlets import All, Bunch, HasTraits, TraitError, TraitType

from chicago_teach.base.inputs import InputError, as_list, quoted, switch, whole_number
from chicago_teach.play import Game
from chicago_teach.probability import Distribution
from chicago_teach.progress.student_lesson import StudentLesson

if TYPE_CHECKING:
    from chicago_teach.widgets.base.surface import Surface

T = TypeVar("T")
MethodT = TypeVar("MethodT", bound=Callable[..., None])
Keys = str | Sequence[str]


class BadSetting(InputError, TraitError):
    """A value that a widget cannot take."""


@contextmanager
def as_bad_setting() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise BadSetting(str(error)) from error.__cause__


class View(TraitType[T, Any]):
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
    """An argument that changes in place. If the state has a field of its name, it lives there.

    One that `decides` what is played tells this widget's screen from another's. `via` names a
    property of the widget, for a value that the state holds in some other form.
    """

    name: str

    def __init__(
        self,
        default: object,
        check: Callable[[Any], T] = lambda value: value,
        *,
        decides: bool = False,
        via: str = "",
    ) -> None:
        super().__init__(default, allow_none=True)
        self._check, self.decides, self._via = check, decides, via

    def checked(self, widget: "Surface[Any]", value: object) -> T:
        return self._check(value)

    def is_kept(self, widget: "Surface[Any]") -> bool:
        return bool(self._via) or hasattr(widget._state, self.name)

    def get(self, obj: Any, cls: Any = None) -> Any:
        if obj._arguments.are_as_given or not self.is_kept(obj):
            return obj._arguments.given[self.name]
        return getattr(obj, self._via) if self._via else getattr(obj._state, self.name)

    def write(self, widget: "Surface[Any]", value: T) -> None:
        if self._via:
            setattr(widget, self._via, value)
        elif self.is_kept(widget):
            setattr(widget._state, self.name, value)
        else:
            widget._arguments.given[self.name] = value

    def set(self, obj: Any, value: object) -> None:
        with as_bad_setting(), obj._updating():
            new, old = self.checked(obj, value), self.get(obj)
            if _edition(new) != _edition(old) or new != old:
                self._change(obj, new, old)

    def _change(self, widget: "Surface[Any]", new: T, old: T) -> None:
        if self.decides:
            widget._animation.stop()
        self.write(widget, new)
        try:
            widget._setting_changed(self.name)
        except InputError:
            self.write(widget, old)
            raise


class SetUp(Setting[T]):
    """An argument that decides what is played, so that setting it begins again."""

    def __init__(self, default: object, check: Callable[[Any], T] = lambda value: value) -> None:
        super().__init__(default, check, decides=True)

    def _change(self, widget: "Surface[Any]", new: T, old: T) -> None:
        widget._set_up_again({self.name: new})


class Condition(Setting[bool | Keys]):
    """Always, never, or once these items of the lesson are done."""

    def __init__(self, default: bool = True) -> None:
        super().__init__(default)

    def checked(self, widget: "Surface[Any]", value: Any) -> bool | Keys:
        if isinstance(value, bool):
            return value
        keys = read_keys(value, widget._lesson)
        return value if isinstance(value, str) else keys


class Switch(Setting[bool]):
    def checked(self, widget: "Surface[Any]", value: object) -> bool:
        return switch(value, self.name)


class Observers:
    """Only what is observed is worked out after each step."""

    def __init__(self, widget: HasTraits) -> None:
        self._widget = widget
        self._seen: dict[View[Any], tuple[object, object]] = {}

    def add(self, names: Any) -> None:
        for name, trait in self._widget.traits().items():
            is_wanted = names is All or name in ([names] if isinstance(names, str) else names)
            if is_wanted and isinstance(trait, View):
                self._seen.setdefault(trait, trait.seen(self._widget))

    def tell(self) -> None:
        for trait in list(self._seen):
            (old, before), self._seen[trait] = self._seen[trait], trait.seen(self._widget)
            new, now = self._seen[trait]
            if now != before:
                change = {"name": trait.name, "old": old, "new": new, "owner": self._widget}
                self._widget.notify_change(Bunch(change, type="change"))


def action(method: MethodT) -> MethodT:
    """Decorates a method that a cell can call, and a control too. It runs as one step."""

    @wraps(method)
    def step(widget: "Surface[Any]", *args: Any, **kwargs: Any) -> None:
        with widget._updating():
            method(widget, *args, **kwargs)

    step.is_action = True  # type: ignore[attr-defined]
    return cast(MethodT, step)


def whole(default: int, what: str, low: int, high: int) -> Setting[int]:
    """A number that decides what is played."""
    return Setting(default, lambda value: whole_number(value, what, low, high), decides=True)


def or_none(check: Callable[[Any], T]) -> Callable[[Any], T | None]:
    """For an argument that can be left out."""
    return lambda value: None if value is None else check(value)


def tuple_of(check: Callable[[Any], T], what: str, example: str) -> Callable[[Any], tuple[T, ...]]:
    return lambda values: tuple(map(check, as_list(values, what, example)))


def read_keys(keys: Keys, lesson: StudentLesson | None) -> tuple[str, ...]:
    """The names of some of a lesson's items."""
    names = (keys,) if isinstance(keys, str) else tuple(as_list(keys, "The items", '["p_five"]'))
    if lesson is not None:
        lesson.waiting_for(names)
    elif names:
        raise InputError(f"To wait for {quoted(names[0])}, this widget needs lesson= as well.")
    return names


def _edition(value: object) -> object:
    """Ten rolls can equal a hundred, and a game is the same object after a move."""
    if isinstance(value, Distribution):
        return dict(value.counts)
    if isinstance(value, Game):
        return id(value), value.moves_made
    if isinstance(value, tuple | list):
        return tuple(map(_edition, value))
    return value if isinstance(value, str | int | dict) or callable(value) else repr(value)
