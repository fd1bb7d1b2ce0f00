"""How far a student has got in one lesson."""

from collections.abc import Sequence

from markupsafe import Markup

from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Item, Question
from chicago_teach.pictures.markup import classes, join, symbol, tag
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import (
    heading,
)
from chicago_teach.widgets.base.surface import Surface


class Checklist(Surface):
    """Every item of the lesson, and where it stands."""

    def __init__(self, lesson: StudentLesson) -> None:
        self._book = lesson
        super().__init__("Your progress", "What you have done, and what is left.", lesson)

    @property
    def _items(self) -> Sequence[Item]:
        return self._book.content.items

    def _chip(self, item: Item) -> Markup:
        work = self._book.work(item.key)
        if isinstance(item, Question) and work.saw_solution and not work.is_correct:
            mark, state = "→", "read the solution"
        elif isinstance(item, Claim) and not self._memory.memo(item.checked_memo):
            has_voted = item.key in self._memory.guesses
            mark, state = ("…", "not checked yet") if has_voted else ("○", "not started")
        elif self._book.is_done(item.key):
            mark, state = "✓", "done"
        elif work.attempts:
            mark, state = "…", "still trying"
        else:
            mark, state = "○", "not started"
        label = tag("strong", self._book.content.label(item.key))
        return tag("li", symbol(mark), label, tag("small", state), cls=classes(done=mark == "✓"))

    def _draw(self) -> Markup:
        right, questions = core_marks(self._memory, self._items)
        return join(
            heading("Your progress", f"{right} of {questions} questions right"),
            tag("ul", map(self._chip, self._items), cls="ct-checklist"),
        )


def core_marks(record: Progress, items: Sequence[Item]) -> tuple[int, int]:
    """How many of the core questions are right, and how many there are."""
    core = [item.key for item in items if item.series == "Question"]
    return sum(work.is_correct for key, work in record.questions.items() if key in core), len(core)
