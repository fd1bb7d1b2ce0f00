"""Text fields that act as they are typed in, and what the widget would not take from them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from chicago_teach.base.inputs import InputError
from chicago_teach.pictures.markup import Markup, tag


class Refusal(NamedTuple):
    typed: str
    reason: str


class Fields:
    """While a field shows something that was refused, no other control of its widget does anything.

    Otherwise a result would come from a value that is no longer on screen.
    """

    def __init__(self) -> None:
        self._labels: dict[tuple[str, str], str] = {}
        self._refused: dict[tuple[str, str], Refusal] = {}

    @property
    def refusals(self) -> list[str]:
        return [f"{self._labels[field]}: {each.reason}" for field, each in self._refused.items()]

    def number(self, label: str, action: str, name: object, value: int | None) -> Markup:
        """The widget's `_do_action(typed, name)` takes what is typed, or raises an InputError."""
        self._labels[field := (action, str(name))] = label
        refusal = self._refused.get(field)
        return tag(
            "input",
            type="text",
            inputmode="numeric",
            autocomplete="off",
            name=name,
            value=refusal.typed if refusal else "" if value is None else value,
            data_action=action,
            aria_label=label,
            aria_invalid=refusal and "true",
        )

    def blocks(self, action: str, name: str) -> bool:
        return bool(self._refused) and (action, name) not in self._labels

    @contextmanager
    def reading(self, action: str, name: str, typed: str) -> Iterator[None]:
        field = action, name
        self._refused.pop(field, None)
        try:
            yield
        except InputError as error:
            if field not in self._labels:
                raise
            self._refused[field] = Refusal(typed, str(error))
