"""The order in which a lesson's steps are played, and what each one waits for."""

import ast
from bisect import bisect
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Guess, Item
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.steps import Box, Piece, Step, Text, WidgetCall
from chicago_teach.progress.formats.screens import print_of

PLACE = "step"
"""The memo that holds a student's `Place`. It travels in a work code."""


class Route:
    """Each part's steps and its finish, and then the optional steps. They are numbered from 1."""

    def __init__(self, content: Lesson, *, with_python: bool = False) -> None:
        self.content = content
        self.below = [step for step in content.steps if step.needs_python and not with_python]
        """The steps that are cells under the player."""
        played = [step for step in content.steps if with_python or not step.needs_python]
        self.parts = max(step.part for step in content.steps)
        order: list[Step] = []
        self.finishes: list[int] = []
        for part in range(1, self.parts + 1):
            order += [step for step in played if step.part == part and not step.is_optional]
            title = "Finish" if part == self.parts else f"End of part {part}"
            order.append(Step(title, (), part=part))
            self.finishes.append(len(order))
        self.finish = len(order)
        """The number of the last finish."""
        self.steps = dict(enumerate([*order, *(step for step in played if step.is_optional)], 1))
        self._items = {item.key for item in content.items}
        self.homes = {key: n for n, step in reversed(self.steps.items()) for key in self.asks(step)}
        """The number of the step that asks each item."""
        self._needs = {n: [*map(self._needs_of, step.pieces)] for n, step in self.steps.items()}
        self._gates = dict(self._find_gates())

    def asks(self, step: Step) -> list[str]:
        """Its items that take an answer."""
        return [key for key in step.keys if key in self._items] + self._claims_in(step)

    def _claims_in(self, step: Step) -> list[str]:
        """A claim belongs to the last step with a checker before it, or else to the first."""
        if not _checks_claims(step):
            return []
        starts = [each.line for each in self.content.steps if _checks_claims(each)]
        lines = {claim.key: self.content.lines[claim.key] for claim in self.content.all(Claim)}
        return [key for key, at in lines.items() if starts[bisect(starts, at, 1) - 1] == step.line]

    def waits_for(self, number: int, done: Set[str]) -> list[str]:
        """What must be done elsewhere before a step shows anything, even its title."""
        own = self.asks(self.steps[number])
        is_done = own and done >= set(own)  # It stays open, whatever has since been put before it.
        return [] if is_done else [key for key in self._gates[number] if key not in done]

    def _find_gates(self) -> Iterator[tuple[int, list[str]]]:
        """A step waits for every earlier guess, and for what its pieces are `after`.

        If they name nothing, its words may still follow from the step before, so it waits as that
        does. A finish is always open.
        """
        earlier, guesses, carried = list[str](), set[str](), set[str]()
        below = [key for step in self.below for key in self.asks(step)]
        for number, step in self.steps.items():
            if number in self.finishes:
                carried = set()
                yield number, []
                continue
            named = {key for needs in self._needs[number] for key in needs}
            # An item that comes later cannot be waited for, or nobody could reach it.
            carried = named & {*earlier} or (set() if step.is_optional else carried)
            needs = carried | guesses | named
            yield number, [key for key in dict.fromkeys(earlier + below) if key in needs]
            earlier += self.asks(step)
            guesses |= set() if step.is_optional else {*_guesses_in(step)}

    def core_of(self, part: int) -> list[Step]:
        """With those that are under the player."""
        return [step for step in self.content.steps if step.part == part and not step.is_optional]

    def shown(self, number: int, done: Set[str]) -> tuple[int, list[str]]:
        """How many of an open step's pieces show, and what in it the rest wait for."""
        pieces, asked = self.steps[number].pieces, list[str]()
        unmade = [key for key in _guesses_in(self.steps[number]) if key not in done]
        for place, piece in enumerate(pieces):
            key = piece.key if isinstance(piece, Box) and piece.verb != "reveal" else ""
            needs = {*self._needs[number][place], *([] if key in unmade else unmade)}
            waited = [each for each in asked if each in needs - done and key not in done]
            if waited:
                # The words that lead up to it would speak of something that cannot be seen.
                while isinstance(pieces[place - 1], Text):
                    place -= 1
                return place, waited
            asked.append(key)
        return len(pieces), []

    def python_after(self, number: int) -> Step | None:
        """A step of the core that is under the player, and comes straight after this one."""
        core = self.core_of(self.steps[number].part)
        after = (later for step, later in pairwise(core) if step is self.steps[number])
        return next((step for step in after if step in self.below), None)

    def _needs_of(self, piece: Piece) -> tuple[str, ...]:
        match piece:
            case Box("reveal", key):
                return key, *self.content.find(key, Guess).reveal_after
            case Box(_, key) if key:
                return self.content.find(key, Item).after
            case WidgetCall(code=code):
                return _after_in(code)
        return ()


def _checks_claims(step: Step) -> bool:
    return any(isinstance(it, WidgetCall) and "ClaimChecker(" in it.code for it in step.pieces)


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
