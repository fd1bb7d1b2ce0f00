"""The order in which a lesson's steps are played, and what each one waits for."""

import ast
from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from chicago_teach.course.items import Guess, Item
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.steps import Box, Piece, Step, Text, WidgetCall
from chicago_teach.progress.formats.screens import print_of

FINISH = Step("Finish", ())
PLACE = "step"
"""The memo that holds a student's `Place`. It travels in a work code."""


class Route:
    """The core's steps, the finish, and then the optional ones. They are numbered from 1."""

    def __init__(self, content: Lesson, *, with_python: bool = False) -> None:
        self.content = content
        self.below = [step for step in content.steps if step.needs_python and not with_python]
        """The steps that are cells under the player."""
        played = [step for step in content.steps if with_python or not step.needs_python]
        core = [step for step in played if not step.is_optional]
        self.steps = dict(enumerate([*core, FINISH, *(s for s in played if s.is_optional)], 1))
        self.finish = len(core) + 1
        self._items = {item.key for item in content.items}
        self.homes = {key: n for n, step in reversed(self.steps.items()) for key in self.asks(step)}
        """The number of the step that asks each item."""
        self._needs = {n: [*map(self._needs_of, step.pieces)] for n, step in self.steps.items()}

    def asks(self, step: Step) -> list[str]:
        """Its items that take an answer."""
        return [key for key in step.keys if key in self._items]

    def waits_for(self, number: int, done: Set[str]) -> list[str]:
        """What must be done elsewhere before a step shows anything, even its title.

        Its words may take for granted every earlier guess, and whatever an earlier step of the core
        waited for. The finish is always open, since it has the work code.
        """
        own = self.asks(self.steps[number])
        if number == self.finish or (own and done >= set(own)):
            return []
        needs = {key for piece in self._unmet(number, done) for key in piece}
        for earlier in range(1, min(number, self.finish)):
            needs.update(_guesses_in(self.steps[earlier]))
            if number < self.finish:
                needs.update(*(self.homes.keys() & piece for piece in self._unmet(earlier, done)))
        # An item that comes later cannot be waited for, or nobody could reach it.
        before = [*(self.steps[each] for each in range(1, number)), *self.below]
        return [key for step in before for key in self.asks(step) if key in needs - done]

    def shown(self, number: int, done: Set[str]) -> tuple[int, list[str]]:
        """How many of an open step's pieces show, and what in it the rest wait for."""
        pieces, asked = self.steps[number].pieces, list[str]()
        unmade = [key for key in _guesses_in(self.steps[number]) if key not in done]
        for place, (piece, unmet) in enumerate(zip(pieces, self._unmet(number, done), strict=True)):
            key = piece.key if isinstance(piece, Box) and piece.verb != "reveal" else ""
            waited = [each for each in unmet if each in asked]
            if key not in unmade and key not in done:
                waited = [each for each in unmade if each in asked] or waited
            if waited:
                # The words that lead up to it would speak of something that cannot be seen.
                while isinstance(pieces[place - 1], Text):
                    place -= 1
                return place, waited
            asked.append(key)
        return len(pieces), []

    def python_after(self, number: int) -> Step | None:
        """A step of the core that is under the player, and comes straight after this one."""
        core = [step for step in self.content.steps if not step.is_optional]
        after = (later for step, later in pairwise(core) if step is self.steps[number])
        return next((step for step in after if step in self.below), None)

    def _unmet(self, number: int, done: Set[str]) -> list[list[str]]:
        """For each piece. One that is done stays open, whatever has since been put before it."""
        return [
            []
            if isinstance(piece, Box) and piece.verb != "reveal" and piece.key in done
            else [key for key in needs if key not in done]
            for piece, needs in zip(self.steps[number].pieces, self._needs[number], strict=True)
        ]

    def _needs_of(self, piece: Piece) -> tuple[str, ...]:
        match piece:
            case Box("reveal", key):
                return key, *self.content.find(key, Guess).reveal_after
            case Box(_, key) if key:
                return self.content.find(key, Item).after
            case WidgetCall(code=code):
                return _after_in(code)
        return ()


def _guesses_in(step: Step) -> list[str]:
    return [each.key for each in step.pieces if isinstance(each, Box) and each.verb == "predict"]


def _after_in(code: str) -> tuple[str, ...]:
    """A widget's `after=`, without making it. One that has to be worked out locks only itself."""
    with suppress(SyntaxError, TypeError, ValueError):
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.keyword) and node.arg == "after":
                keys = ast.literal_eval(node.value)
                return (keys,) if isinstance(keys, str) else tuple(keys)
    return ()


@dataclass(frozen=True)
class Place:
    """The step that a student is on, and those that they have seen and left."""

    number: int = 1
    seen: frozenset[int] = frozenset()

    def dumps(self, route: Route) -> str:
        seen = sum(1 << number for number in self.seen)
        return f"{self.number} {_print(route.steps[self.number])} {seen:x}"

    @staticmethod
    def loads(text: str, route: Route) -> "Place":
        """The step is found by its title, in case the lesson has been rearranged since."""
        try:
            digits, title, letters = text.split()
            stored, seen = int(digits), int(letters, 16)
        except ValueError:
            return Place()
        alike = [number for number, step in route.steps.items() if _print(step) == title]
        number = min(alike or route.steps, key=lambda number: abs(number - stored))
        return Place(number, frozenset(each for each in route.steps if seen >> each & 1))


def _print(step: Step) -> str:
    return print_of(step.title)[:3]
