"""A lesson as it is being written: each save shows at once, at the same step."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.course.folders import Course, Entry
from chicago_teach.pictures.markup import Markup, div, join, strong, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.progress.students.seat import Seat
from chicago_teach.widgets.base import SetUp
from chicago_teach.widgets.base.controls import aside, button, callout, row, select
from chicago_teach.widgets.base.holder import Holder, file_link, slot
from chicago_teach.widgets.lesson.boxes import Boxes
from chicago_teach.widgets.lesson.steps.stage import Stage
from chicago_teach.widgets.lesson.steps.standing import Standing

PROFILE = "preview"


class Unlocked(Boxes):
    def waiting_for(self, keys: Iterable[str]) -> list[str]:
        return []


class Rehearsal(Stage):
    """Every step, Python too, with the teacher's notes under it."""

    _is_rehearsal = True

    def _draw(self) -> Markup:
        at = self._standing()
        step, waited = self._route.steps[at.number], self._route.waits_for(at.number, set())
        facts = [
            bool(step.minutes) and f"{counted(step.minutes, 'minute')}.",
            bool(waited) and f"For a student, it opens after {at.labels(waited)}.",
            step.needs_python and "For a student, it is cells under the player.",
            bool(step.line) and f"It begins on line {step.line}.",
        ]
        head = tag("p", strong("For the teacher."), (f" {fact}" for fact in facts if fact))
        notes = any(facts) and callout(head, prose(step.notes, self._book.entry.folder))
        return join(super()._draw(), notes)

    def _draw_onward(self, at: Standing) -> None:
        """The next lesson is chosen from the menu."""


class Preview(Holder[None]):
    """Its answers go to a folder that is thrown away, and never to a student's work or a class."""

    _title, _summary = "Preview", "A lesson as a student sees it, with everything unlocked."
    _in_order = ("which",)
    which = SetUp[int | str | None](None)
    _entry: Entry
    _stage: Rehearsal | None = None

    def _prepare(self) -> None:
        course = Course.here()
        self._choose(course.lessons[0] if self.which is None else course.find(self.which))

    @property
    def titles(self) -> list[str]:
        return self._playing.titles

    @property
    def step(self) -> int:
        return self._playing.step

    @step.setter
    def step(self, number: int) -> None:
        self._playing.step = number

    @property
    def _playing(self) -> Rehearsal:
        self.refresh()
        if self._stage is None:
            raise InputError(self._mistakes)
        return self._stage

    def refresh(self) -> None:
        """Show what has been saved since the last look. The page asks for this each second."""
        with self._keeper.together():
            if self._look() != self._edition:
                with self._guarded():
                    self._load()

    def _look(self) -> object:
        """Enough to tell that a file has changed, without loading the lesson."""
        self._course = Course.here()
        same = (entry for entry in self._course.lessons if entry.slug == self._entry.slug)
        self._entry = next(same, self._entry)
        try:
            files = {path: path.stat() for path in self._entry.folder.glob("[!._]*.*")}
        except OSError:  # An editor is halfway through saving.
            return None
        return self._course.lessons, {path: (s.st_mtime_ns, s.st_size) for path, s in files.items()}

    def _choose(self, entry: Entry) -> None:
        self._entry = entry
        self._put_on(None)
        self._scratch = TemporaryDirectory(prefix="chicago-preview-", ignore_cleanup_errors=True)
        self._seat = Seat(Path(self._scratch.name), PROFILE)
        self._load()

    def _load(self) -> None:
        """After a mistake, the last version that could be read stays on show."""
        self._edition, self._mistakes = self._look(), ""
        try:
            self._put_on(Rehearsal(Unlocked(self._entry, PROFILE, self._seat)))
        except (InputError, OSError) as error:
            self._mistakes = str(error)

    def _put_on(self, stage: Rehearsal | None) -> None:
        if self._stage:
            self._stage.close()
        self._stage = stage

    def _do_lesson(self, slug: str) -> None:
        self._choose(self._course.find(slug))

    def _do_forget(self, _: str) -> None:
        if self._stage:
            step = self._stage.step
            self._stage._book.start_afresh()
            self._stage.step = step
            self._say("Your answers are cleared.")

    def _polled(self, message: Mapping[str, Any]) -> None:
        self.refresh()

    def _closing(self) -> None:
        self._put_on(None)
        self._scratch.cleanup()

    def _draw(self) -> Markup:
        lessons = select("Lesson", "lesson", self._lesson_names(), self._entry.slug)
        return join(row(lessons, self._draw_tools()), self._draw_lesson())

    def _lesson_names(self) -> dict[str, str]:
        """From the folders' names, since a title would need its lesson loaded."""
        return {
            entry.slug: f"{entry.number}. {entry.slug.replace('-', ' ').capitalize()}"
            for entry in self._course.lessons
        }

    def _draw_tools(self) -> Markup:
        source = self._entry.source
        return join(
            self._link(f"Edit {source.name}", source, to_edit=True),
            button("Clear my answers", "forget", enabled=bool(self._stage)),
            aside("Each save shows here. No work is recorded."),
        )

    def _link(self, words: str, file: Path, **how: bool) -> Markup | None:
        """Only the course that the notebook is in can be opened from it."""
        if not (
            Course.around(Path.cwd()) and file.is_relative_to(self._course.root) and file.exists()
        ):
            return None
        return file_link(words, Path(os.path.relpath(file)).as_posix(), **how)

    def _draw_lesson(self) -> Markup:
        kept = self._stage and tag(
            "p", "Until that is mended, this is the last version that worked."
        )
        lines = (tag("p", strong(line)) for line in self._mistakes.splitlines())
        return div(
            "ct-preview",
            self._mistakes and callout(lines, kept, tone="warn", role="alert", data_show=True),
            div(
                "ct-stalled",
                callout("Python is not answering, so changes will not show.", tone="warn"),
            ),
            self._stage and slot(self._stage),
            data_poll=True,
        )


def preview(which: int | str | None = None) -> Preview:
    """See a lesson as a student would, with everything unlocked, while you write it.

    It follows each save of the lesson's files, and records no work.

    >>> preview("roll-for-a-2")
    <Preview: Preview>
    """
    return Preview(which)
