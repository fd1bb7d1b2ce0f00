"""A lesson with its widgets: what `ct.lesson` returns."""

from pathlib import Path
from typing import Any

from chicago_teach.course.folders import Entry, find_lesson
from chicago_teach.progress.places.disk import progress_folder
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.base.script import shared
from chicago_teach.widgets.lesson.boxes import Boxes
from chicago_teach.widgets.lesson.name_box import LessonStart
from chicago_teach.widgets.lesson.own_cells import OwnCells
from chicago_teach.widgets.lesson.steps.pacing import PacedPlayer


class LiveLesson(Boxes):
    """One student's copy of a lesson. Ending a cell with it asks for their name.

    >>> first = lesson("roll-for-a-2")
    >>> first.check("p_five", "1 in 11").status
    'incorrect'
    >>> first.ask("p_five")
    <QuestionBox: Question 4: Your first chance>
    """

    def __init__(self, entry: Entry, profile: str) -> None:
        super().__init__(entry, profile)
        # Made at once, because it mirrors progress in the browser even if it is never shown.
        self._start = LessonStart(self)
        self._player: PacedPlayer | None = None

    def steps(self) -> PacedPlayer:
        """Play the lesson, one step at a time."""
        if self._player is None or self._player.comm is None:
            self.start()
            self._player = PacedPlayer(self._start)
        return self._player

    def start(self) -> Surface[Any]:
        """Say whose work this is, change student, or bring work back."""
        if self._start.comm is None:  # As after Widget.close_all().
            self._start = LessonStart(self)
        if self.profile == "student":
            shared((OwnCells, self.seat, self.slug), lambda: OwnCells(self))
        return self._start

    def __repr__(self) -> str:
        return f"<{self.entry.heading}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.start()._repr_mimebundle_(**kwargs)


_open_lessons: dict[tuple[Path, str, str], LiveLesson] = {}


def lesson(which: int | str, name: str | None = None, *, profile: str = "student") -> LiveLesson:
    """Open a lesson by its number or slug, with any progress that was saved.

    Each `profile` has its own students. Opening a lesson again gives the same object, so that
    running the set-up cell twice does not cut off the widgets below it, unless its questions have
    been edited since.

    >>> lesson(1) is lesson("roll-for-a-2")
    True
    """
    entry = find_lesson(which)
    key = (progress_folder(), entry.slug, str(profile))
    if key not in _open_lessons or _open_lessons[key].content is not entry.content:
        _open_lessons[key] = LiveLesson(entry, profile)
    _open_lessons[key].start()  # In case it was closed, and the browser's copy with it.
    if name is not None:
        _open_lessons[key].rename(name)
    return _open_lessons[key]
