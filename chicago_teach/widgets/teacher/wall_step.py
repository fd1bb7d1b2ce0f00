"""A step for the projector, as a student sees it on arriving. It gives none of its answers away."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Guess
from chicago_teach.course.steps import Box
from chicago_teach.pictures.markup import Markup, div, tag
from chicago_teach.pictures.prose import inline
from chicago_teach.progress.students.seat import Seat
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.lesson.boxes import Boxes
from chicago_teach.widgets.lesson.steps.route import Place, Route
from chicago_teach.widgets.lesson.steps.stage import WORK_CODE, Stage
from chicago_teach.widgets.lesson.steps.standing import Standing

PROFILE = "projector"


class Arrived(Boxes):
    """The lesson of someone who has done the `earlier` items."""

    earlier: frozenset[str] = frozenset()

    def waiting_for(self, keys: Iterable[str]) -> list[str]:
        return super().waiting_for(key for key in keys if key not in self.earlier)


class WallStep(Stage):
    """Its widgets work, so the teacher can play. What they do is thrown away with it."""

    def __init__(self, entry: Entry, route: Route, number: int) -> None:
        self._scratch = TemporaryDirectory(prefix="chicago-wall-", ignore_cleanup_errors=True)
        lesson = Arrived(entry, PROFILE, Seat(Path(self._scratch.name), PROFILE))
        # A teacher may skip ahead, but an optional step's answers are never taken to be known.
        before = min(number, route.finish)
        earlier = {key for key, home in route.homes.items() if home < before}
        lesson.earlier = frozenset({*earlier, *route.waits_for(number, set())})
        self.number, self._earlier = number, lesson.earlier
        super().__init__(lesson)

    def _standing(self) -> Standing:
        at = super()._standing()
        return replace(at, place=Place(self.number), done=at.done | self._earlier)

    def _draw(self) -> Markup:
        at = self._read(self._standing)
        if at.is_at_a_finish:
            return tag("p", inline(self._book.content.question), cls="ct-big-question")
        return div("ct-stage", self._draw_step(at))

    def _make(self, number: int, place: int) -> Surface[Any] | Markup:
        """Looking back at a guess would show its truth, which waits for the teacher."""
        if (number, place) == WORK_CODE:
            return Markup()
        piece = self._route.steps[number].pieces[place]
        if isinstance(piece, Box) and piece.verb == "reveal":
            guess = self._book.content.find(piece.key, Guess)
            caption = tag("small", "Look back at your guess")
            return div("ct-problem", caption, guess.prose(guess.prompt))
        return super()._make(number, place)

    def _closing(self) -> None:
        super()._closing()
        self._scratch.cleanup()
