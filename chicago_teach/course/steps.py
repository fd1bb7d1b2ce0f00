"""A lesson in the order that it is read: steps, each made of a few pieces."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

Verb = Literal["predict", "reveal", "ask", "explain", "show", "practice"]


@dataclass(frozen=True)
class Text:
    markdown: str
    is_printed: bool = True
    line: int = 0


@dataclass(frozen=True)
class Box:
    """What `lesson.ask(key)` or one of its fellows shows. Practice has no key."""

    verb: Verb
    key: str = ""


@dataclass(frozen=True)
class WidgetCall:
    """A widget as its author wrote it. One key in two steps is one widget, with its data."""

    key: str
    code: str
    """The call, with its lesson and key written in."""
    make: Callable[[Any], Any]
    """Given the student's lesson, it makes the widget."""
    line: int = 0


@dataclass(frozen=True)
class Code:
    """A cell of Python, which may hold a solution to be blanked."""

    source: str
    line: int = 0
    varies: bool = False
    """Whether it shows something different each time that it runs."""


Piece = Text | Box | WidgetCall | Code


@dataclass(frozen=True)
class Step:
    title: str
    pieces: tuple[Piece, ...]
    is_optional: bool = False
    """Whether it comes after the last finish."""
    notes: str = ""
    """For the teacher alone."""
    minutes: int = 0
    line: int = 0
    part: int = 1
    """A lesson that takes two periods has two parts, each with its finish."""

    @property
    def needs_python(self) -> bool:
        """Such a step is laid out as cells, under the player."""
        return any(isinstance(piece, Code) for piece in self.pieces)

    @property
    def keys(self) -> list[str]:
        """The items that it shows, apart from a guess that it only looks back at."""
        boxes = (piece for piece in self.pieces if isinstance(piece, Box))
        return [box.key for box in boxes if box.key and box.verb != "reveal"]
