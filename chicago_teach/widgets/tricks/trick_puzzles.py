"""Find the one lead that makes sure of the last trick."""

from dataclasses import dataclass

from chicago_teach import tricks
from chicago_teach.base.inputs import one_of
from chicago_teach.pictures.markup import Markup, join, symbol, tag, with_cards
from chicago_teach.probability import Distribution
from chicago_teach.tricks.puzzles import SIZES, Puzzle
from chicago_teach.tricks.walkthrough import Walkthrough
from chicago_teach.widgets.base import Result, SetUp
from chicago_teach.widgets.base.controls import button, callout, row, select
from chicago_teach.widgets.tricks.stepping import Stepping, Walking

TASK = "Just one lead makes sure of the last trick, whatever Rita does. Click it."


@dataclass
class Solving(Walking):
    difficulty: str
    puzzle: Puzzle
    has_tried: bool = False

    @property
    def is_right(self) -> bool:
        return bool(self.walk and self.walk.step and self.walk.line[0] == self.puzzle.answer)


class TrickPuzzles(Stepping[Solving]):
    """Endless puzzles, each with exactly one winning lead.

    >>> puzzles = TrickPuzzles("hard")
    >>> len(puzzles.puzzle.leader)
    4
    """

    _title = "Last-trick puzzles"
    _summary = "Find the one lead that makes sure of the last trick."

    _in_order = ("difficulty",)
    difficulty = SetUp("easy", lambda level: one_of(level, "The difficulty", SIZES))

    def _fresh(self) -> Solving:
        return self._set(self.difficulty)

    @Result
    def puzzle(self) -> Puzzle:
        return self._state.puzzle

    def _set(self, difficulty: str) -> Solving:
        puzzle = tricks.puzzle(difficulty, self._next_seed())
        return Solving(difficulty, puzzle, walk=Walkthrough.of(("You", "Rita"), puzzle.position))

    def _do_new(self, difficulty: str) -> None:
        self._state = self._set(difficulty)
        self._say(f"You have {self.puzzle.leader}. Rita has {self.puzzle.follower}. {TASK}")

    def _do_step(self, by: str) -> None:
        if self._walk.step:  # From the start, the next card would be the answer.
            super()._do_step(by)

    def _do_again(self, _: str) -> None:
        self._go_to(self._walk.at(0))

    def _go_to(self, walk: Walkthrough) -> None:
        if walk.step and not self._state.has_tried:
            self._state.has_tried = True
            result = Distribution.of([int(walk.line[0] == self.puzzle.answer)])
            self._add_samples({f"puzzles:{self.difficulty}": result})
        super()._go_to(walk)

    def _comment(self) -> str:
        walk = self._walk
        if not walk.step:
            return TASK
        if not self._state.is_right:
            return f"After {walk.line[0]}, Rita can take the last trick. Step on to see how."
        if walk.step == 1:
            return f"Yes: only {walk.line[0]} works. Step on, or play any defence for Rita."
        return walk.assessment or "Solved."

    def _draw(self) -> Markup:
        has_led, again = self._walk.step > 0, button("Try again", "again")
        tried = self._sample_of(f"puzzles:{self.difficulty}")
        levels = {level: f"{level.capitalize()}: {size} cards" for level, size in SIZES.items()}
        tone = "good" if self._state.is_right else "warn" if has_led else "plain"
        return self._board_beside(
            row(select("Level", "new", levels, self.difficulty)),
            callout(self._state.is_right and symbol("✓ "), with_cards(self._comment()), tone=tone),
            row(has_led and join(*self._step_buttons())),
            row(button("New puzzle", "new", self.difficulty), has_led and again),
            tag("small", f"Right first time: {tried.counts[1]} of {tried.total_count}"),
        )
