"""Where one student stands on a lesson's route."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from chicago_teach.base.inputs import listed
from chicago_teach.course.steps import Step
from chicago_teach.pictures.prose import plain
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.lesson.steps.route import PLACE, Place, Route


class State(StrEnum):
    DONE = "done"
    UNFINISHED = "unfinished"
    NEW = "new"
    SHUT = "shut"


@dataclass(frozen=True)
class Standing:
    route: Route
    place: Place
    done: frozenset[str]
    """The keys of the items that are done."""
    is_unlocked: bool = False
    held_to: frozenset[int] | None = None
    """The steps that a teacher has opened, if they are pacing the class. A pause opens none."""

    @staticmethod
    def of(record: Progress, route: Route, *, is_unlocked: bool = False) -> "Standing":
        done = frozenset(item.key for item in route.content.items if item.is_done(record))
        return Standing(route, Place.loads(record.memo(PLACE), route), done, is_unlocked)

    @property
    def number(self) -> int:
        return self.place.number

    @property
    def is_at_a_finish(self) -> bool:
        return self.number in self.route.finishes

    def waits_for(self, number: int) -> list[str]:
        return [] if self.is_unlocked else self.route.waits_for(number, self.done)

    def first_to_do(self, key: str) -> str:
        """That item, or else the first that can be done on the way to it."""
        while key in self.route.homes and (waited := self.waits_for(self.route.homes[key])):
            key = waited[0]
        return key

    def may_go(self, number: int) -> bool:
        return self.held_to is None or number == self.number or number in self._within_reach

    @cached_property
    def _within_reach(self) -> set[int | None]:
        """A student may go back for whatever the class's steps are waiting for."""
        steps = self.held_to or ()
        waited = {key for number in steps for key in self.waits_for(number)}
        return {*steps, *(self.route.homes.get(self.first_to_do(key)) for key in waited)}

    def next_with_the_class(self) -> int | None:
        later = range(self.number + 1, len(self.route.steps) + 1)
        return next(filter(self.may_go, later), None)

    def shown(self) -> tuple[int, list[str]]:
        """How many of the present step's pieces show, and what in it the rest wait for."""
        if self.is_unlocked:
            return len(self.route.steps[self.number].pieces), []
        return (0, []) if self.waits_for(self.number) else self.route.shown(self.number, self.done)

    def left_in(self, *steps: Step) -> list[str]:
        return [key for step in steps for key in self.route.asks(step) if key not in self.done]

    def left_by(self, finish: int) -> list[str]:
        """The last finish speaks for the whole lesson, and any other for the parts so far."""
        parts = range(1, self.route.steps[finish].part + 1)
        return self.left_in(*(step for part in parts for step in self.route.core_of(part)))

    def state(self, number: int) -> State:
        step, is_seen = self.route.steps[number], number in self.place.seen
        if self.waits_for(number):
            return State.SHUT
        if number in self.route.finishes:
            return State.DONE if is_seen and not self.left_by(number) else State.NEW
        if self.left_in(step):
            return State.UNFINISHED if is_seen else State.NEW
        return State.DONE if is_seen or self.route.asks(step) else State.NEW

    def title(self, number: int) -> str:
        """A title can give an answer away too."""
        if self.waits_for(number):
            return "Not open yet"
        return plain(self.route.steps[number].title or self.route.content.title)

    def position(self) -> str:
        route, number = self.route, self.number
        if number > route.finish:
            return f"Optional {number - route.finish} of {len(route.steps) - route.finish}"
        part = f"Part {route.steps[number].part} · " * (route.parts > 1)
        last = min(finish for finish in route.finishes if finish >= number)
        return f"{part}Step {number} of {last}"

    def labels(self, keys: list[str]) -> str:
        names = [self.route.content.label(key) for key in keys]
        return listed(names) if len(names) < 4 else f"{names[0]} and {len(names) - 1} more"

    def nearest_open(self, direction: int) -> int | None:
        """Forwards for 1, and backwards for -1."""
        numbers = range(
            self.number + direction, len(self.route.steps) + 1 if direction > 0 else 0, direction
        )
        return next(
            (number for number in filter(self.may_go, numbers) if not self.waits_for(number)), None
        )
