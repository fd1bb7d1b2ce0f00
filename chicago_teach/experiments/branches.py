"""Replaying a trial down every one of its branches."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError
from chicago_teach.experiments.luck import MOST_SIDES, Luck, Rejected, alike, read_sides

MOST_BRANCHES = 10**6
LONGEST_BRANCH = 1000
STEPS_A_BRANCH = 13
"""On average, over MOST_BRANCHES, so that a tree of long branches is refused as quickly."""
TRY_RUN = "Use .run(10_000) to estimate it instead."
LEFT_OUT = object()
"""The result of a trial whose `given` was false."""


class NoExactAnswer(InputError):
    """An experiment can be simulated, but not solved. The message says why."""

    def __init__(self, reason: str, advice: str = TRY_RUN) -> None:
        self.reason = reason
        super().__init__(f"There is no exact answer: {reason} {advice}".strip())


class TooManyBranches(NoExactAnswer):
    """A replay cannot get to the end. Merging states may still."""


class _Stop(BaseException):
    """Carries a refusal past any `except Exception` in the student's function."""


class Step(NamedTuple):
    label: object
    chance: Fraction
    place: int
    """Among the choices that there were."""
    out_of: int = 1
    """The bottom of its chance, before any cancelling."""


class Replay(Luck):
    """Takes the choices in `path`, and then always the first, noting how many there were."""

    def __init__(self, most: int, longest: int = LONGEST_BRANCH) -> None:
        super().__init__()
        self.followed = self.steps_taken = 0
        self.path: list[int] = []
        self._sizes: list[int] = []
        self._most, self._longest = most, longest
        self._at, self.top, self.bottom = 0, 1, 1

    def follow(self, trial: Callable[[Luck], Any]) -> Any:
        """The branch's chance is then `top` over `bottom`."""
        self._at, self.top, self.bottom, self._pack = 0, 1, 1, None
        try:
            result = trial(self)
        except Rejected:
            result = LEFT_OUT
        except _Stop as stop:
            kind = NoExactAnswer if str(stop) == OUTSIDE_LUCK else TooManyBranches
            raise kind(str(stop)) from None
        if self._at != len(self.path):
            raise NoExactAnswer(OUTSIDE_LUCK)
        return result

    def every_branch(self, trial: Callable[[Luck], Any]) -> Iterator[Any]:
        yield self.follow(trial)
        while self.turn():
            yield self.follow(trial)

    def turn(self) -> bool:
        """Set `path` to the next branch, if there is one."""
        path, sizes = self.path, self._sizes
        self.followed += 1
        self.steps_taken += self._at + 1
        while path and path[-1] + 1 == sizes[-1]:
            path.pop()
            sizes.pop()
        if not path:
            return False
        if self.steps_taken > STEPS_A_BRANCH * MOST_BRANCHES:
            raise TooManyBranches("its branches are too many and too long to follow.")
        if self.followed == self._most:
            raise TooManyBranches(self._too_many)
        path[-1] += 1
        return True

    @property
    def width(self) -> int:
        """How many branches there would be, if all were like this one."""
        return prod(self._sizes)

    def roll(self, sides: int = 6) -> int:
        if type(sides) is not int or not 0 < sides <= MOST_SIDES:
            sides = read_sides(sides)
        self.bottom *= sides
        at = self._at
        if at < len(self.path) and self._sizes[at] == sides:  # Most steps, so it is spelt out.
            self._at = at + 1
            return self.path[at] + 1
        return self._choose(sides) + 1

    def _place(self, things: Sequence[Any]) -> int:
        if len(things) > self._most:
            raise _Stop(self._too_many)
        places, counts = alike(things)
        return places[self._by_weight(counts)]

    def _weighted(self, things: Sequence[Any], weights: Sequence[int]) -> Any:
        return things[self._by_weight(weights)]

    def _by_weight(self, weights: Sequence[int]) -> int:
        chosen = self._choose(len(weights))
        self.top *= weights[chosen]
        self.bottom *= sum(weights)
        return chosen

    def _choose(self, size: int) -> int:
        at, self._at = self._at, self._at + 1
        if at == len(self.path):
            if at == self._longest:
                raise _Stop(f"it may never end. One trial took luck {at:,} times.")
            if size > self._most:
                raise _Stop(self._too_many)
            self.path.append(0)
            self._sizes.append(size)
        elif self._sizes[at] != size:
            raise _Stop(OUTSIDE_LUCK)
        return self.path[at]

    @property
    def _too_many(self) -> str:
        return f"it has over {self._most:,} branches."


class Narrated(Replay):
    """Also notes what each choice gave, for a tree."""

    def follow(self, trial: Callable[[Luck], Any]) -> Any:
        self.steps: list[Step] = []
        self._before = (1, 1)
        return super().follow(trial)

    def roll(self, sides: int = 6) -> int:
        return int(self._told(super().roll(sides)))

    def _place(self, things: Sequence[Any]) -> int:
        self._told(things[place := super()._place(things)])
        return place

    def _weighted(self, things: Sequence[Any], weights: Sequence[int]) -> Any:
        return self._told(super()._weighted(things, weights))

    def _told(self, label: Any) -> Any:
        (top, bottom), self._before = self._before, (self.top, self.bottom)
        ways, out_of = self.top // top, self.bottom // bottom
        self.steps.append(Step(label, Fraction(ways, out_of), self.path[self._at - 1], out_of))
        return label


OUTSIDE_LUCK = (
    "the function does not always do the same when its luck is the same. Take all chance from "
    "`luck`, and change nothing outside the function."
)
