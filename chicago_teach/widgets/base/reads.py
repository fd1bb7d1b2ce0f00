"""What a widget read from the record as it drew, and so which changes call for drawing it again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class Reads:
    def __init__(self) -> None:
        self._seen: list[tuple[Callable[[], object], object]] = []
        self._is_drawing = False

    def __call__(self, look: Callable[[], T]) -> T:
        """What `look` gives now. It must not be something that later changes in place."""
        value = look()
        if self._is_drawing:
            self._seen.append((look, value))
        return value

    @contextmanager
    def drawing(self) -> Iterator[None]:
        self._seen, self._is_drawing = [], True
        try:
            yield
        finally:
            self._is_drawing = False

    @property
    def have_changed(self) -> bool:
        return any(look() != value for look, value in self._seen)
