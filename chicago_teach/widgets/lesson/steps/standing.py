"""Where one student stands on a lesson's route."""

from dataclasses import dataclass
from enum import StrEnum

from chicago_teach.base.inputs import listed
from chicago_teach.course.steps import Step
from chicago_teach.pictures.prose import plain
from chicago_teach.widgets.lesson.steps.route import Place, Route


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

    @property
    def number(self) -> int:
        return self.place.number

    def waits_for(self, number: int) -> list[str]:
        return [] if self.is_unlocked else self.route.waits_for(number, self.done)

    def shown(self) -> tuple[int, list[str]]:
        """How many of the present step's pieces show, and what in it the rest wait for."""
        if self.is_unlocked:
            return len(self.route.steps[self.number].pieces), []
        return (0, []) if self.waits_for(self.number) else self.route.shown(self.number, self.done)

    def left_in(self, *steps: Step) -> list[str]:
        return [key for step in steps for key in self.route.asks(step) if key not in self.done]

    @property
    def left_in_core(self) -> list[str]:
        return self.left_in(*(step for step in self.route.content.steps if not step.is_optional))

    def state(self, number: int) -> State:
        step, is_seen = self.route.steps[number], number in self.place.seen
        if self.waits_for(number):
            return State.SHUT
        if number == self.route.finish:
            return State.DONE if is_seen and not self.left_in_core else State.NEW
        if self.left_in(step):
            return State.UNFINISHED if is_seen else State.NEW
        return State.DONE if is_seen or self.route.asks(step) else State.NEW

    def title(self, number: int) -> str:
        """A title can give an answer away too."""
        return "Not open yet" if self.waits_for(number) else plain(self.route.steps[number].title)

    def position(self) -> str:
        route, number = self.route, self.number
        if number > route.finish:
            return f"Optional {number - route.finish} of {len(route.steps) - route.finish}"
        return f"Step {number} of {route.finish}"

    def labels(self, keys: list[str]) -> str:
        names = [self.route.content.label(key) for key in keys]
        return listed(names) if len(names) < 4 else f"{names[0]} and {len(names) - 1} more"

    def nearest_open(self, direction: int) -> int | None:
        """Forwards for 1, and backwards for -1."""
        numbers = range(
            self.number + direction, len(self.route.steps) + 1 if direction > 0 else 0, direction
        )
        return next((number for number in numbers if not self.waits_for(number)), None)
