"""Our lessons as 0.2.0 laid them out, for tests that need a lesson which stays the same.

A released item's question, answer and slips never change. Its place, its label and what it waits
for may, so those are put back from the record. These lessons have no steps.
"""

from copy import copy
from functools import cache

from chicago_teach.course.items import Item, Note, Question
from chicago_teach.course.lesson import Lesson
from tests.release.describing import recorded

LAYOUTS, NOTEBOOKS = (recorded(part)["0.2.0"] for part in ("layout", "notebooks"))
KEPT = ("topics", "question", "recap", "needs_python", "demo_rolls", "demo_real_rolls")


@cache
def as_released(lesson):
    items = []
    for key, series, title, after, reveal_after in LAYOUTS[lesson.slug]:
        items.append(item := copy(lesson.find(key, Item)))
        vars(item).update(series=series, title=title, after=tuple(after))
        vars(item).update(
            {"part": series}
            if isinstance(item, Question)
            else {"reveal_after": tuple(reveal_after)}
        )
    notes = [copy(note) for note in lesson.all(Note)]
    for note in notes:
        note.after = ()
    return Lesson(lesson.slug, lesson.title, items + notes, **{k: vars(lesson)[k] for k in KEPT})


def released_cells(entry):
    """The code in its student's notebook."""
    return NOTEBOOKS[f"notebooks/{entry.file_stem}.ipynb"]
