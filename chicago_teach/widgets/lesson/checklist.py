"""How far a student has got in one lesson."""

from collections.abc import Sequence

from chicago_teach.course.items import Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.pictures.markup import Markup, classes, join, strong, symbol, tag
from chicago_teach.progress.counting import counted_out_of
from chicago_teach.progress.marking import marked
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.base.controls import heading


class Checklist(Surface[None]):
    """Every item of the lesson, and where it stands."""

    _title, _summary = "Your progress", "What you have done, and what is left."
    _in_order = ("lesson",)

    @property
    def _items(self) -> Sequence[Item]:
        return self._book.content.items

    def _standing(self, item: Item) -> tuple[str, str]:
        record, work = self._record, self._book.work(item.key)
        if work.saw_solution and not work.is_correct:
            return "→", "read the solution"
        if work.is_correct if isinstance(item, Question) else item.is_done(record):
            return "✓", "done"
        if work.attempts:
            return "…", "still trying"
        return ("…", "not checked yet") if item.key in record.guesses else ("○", "not started")

    def _chip(self, item: Item) -> Markup:
        mark, state = self._read(lambda: self._standing(item))
        return chip(mark, self._book.content.label(item.key), state)

    def _draw(self) -> Markup:
        right, questions = self._read(
            lambda: core_marks(self._record, self._book.content, self._items)
        )
        return join(
            heading("Your progress", f"{right} of {questions} questions right"),
            tag("ul", map(self._chip, self._items), cls="ct-checklist"),
        )


def chip(mark: str, label: str, state: str, *, is_wide: bool = False) -> Markup:
    look = classes(done=mark == "✓", wide=is_wide)
    return tag("li", symbol(mark), strong(label), tag("small", state), cls=look)


def core_marks(record: Progress, content: Lesson, items: Sequence[Item]) -> tuple[int, int]:
    """How many of the core questions are right, and how many there are."""
    core = {item.key for item in items} & {*counted_out_of(record, content)[-1]}
    questions = marked(record, content).questions
    return sum(work.is_correct for key, work in questions.items() if key in core), len(core)
