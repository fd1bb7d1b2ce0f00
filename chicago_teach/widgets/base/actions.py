"""Methods that both a cell and a control can call."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

MethodT = TypeVar("MethodT", bound=Callable[..., None])


def action(method: MethodT) -> MethodT:
    """It runs as one step, which ends in a redraw. A control of its name calls it with nothing."""

    @wraps(method)
    def step(widget: Any, *args: Any, **kwargs: Any) -> None:
        with widget._updating():
            method(widget, *args, **kwargs)

    step.is_action = True  # type: ignore[attr-defined]
    return cast(MethodT, step)


def handler_for(widget: object, name: str) -> Any:
    """What a control calls: the widget's `_do_name`, or else its `@action` of that name."""
    method = getattr(type(widget), name, None)
    if method and hasattr(method, "is_action") and not hasattr(widget, f"_do_{name}"):
        return lambda _value: method(widget)
    return getattr(widget, f"_do_{name}")
