"""Asking whose work this is, once a name has been typed over it. Any widget may have to."""

import time

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.pictures.markup import Markup, strong
from chicago_teach.progress.record.progress import CELL, PRACTICE, QUIZ
from chicago_teach.progress.students.seat import Student
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base.controls import button, callout, row, tile, tiles

EARLIEST_DATE = 10**9
"""A version 1 code has no date, and its clock is far below this."""
QUESTION = "There is work here already. Is it yours?"
NEW, RENAME, SAME = "new", "rename", "same"
"""The answers. Any other is the id of a student who has that name."""
EXTRAS = {PRACTICE: "some practice", QUIZ: "a quiz", CELL: "some Python"}


def question(work: StudentWork) -> Markup | None:
    """Its buttons send the action "whose"."""
    if (name := work.typed_name) is None:
        return None
    me, namesakes = work.student, work.namesakes(name)
    shown = [tile("Saved here", each.name, facts(work, each)) for each in namesakes]
    choices = {each.id: f"Open the work of {each.name}, {_age(each.clock)}" for each in namesakes}
    choices[NEW] = "No: I am a new student"
    if me.work:
        shown.insert(0, tile("Open now", me.name or "No name", facts(work, me)))
        if name != me.name:
            choices[RENAME] = f"Yes: call me {name}" if name else "Yes: remove my name"
        if me.name:
            choices[SAME] = f"Yes: I am {me.name}"
    buttons = (button(words, "whose", answer, data_once=True) for answer, words in choices.items())
    return asking(QUESTION, shown, buttons)


def asking(words: str, shown: object, buttons: object) -> Markup:
    parts = strong(words), tiles(shown), row(buttons)
    return callout(*parts, tone="warn", data_key="question")


def settle(work: StudentWork, answer: str) -> str:
    """Returns what to tell the student."""
    name, old = work.typed_name, work.student
    if name is None:
        return ""
    if answer == NEW and old.work:
        work.start_afresh(name)
        return "You have a new start. The last student's work is safe, under Change student."
    for namesake in work.namesakes(name):
        if namesake.id == answer:
            return repr(work.reopen(namesake))
    was = old.name
    work.correct_name(was if answer == SAME else name)
    if was and old.work and work.name != was:
        return f"This work was under {was}. If that was right, type {was} again."
    return f"Hello, {work.name}." if work.name else "You have no name set."


def facts(work: StudentWork, student: Student) -> str:
    """Enough to know one's own work by."""
    records = student.work.values()
    numbers = [entry.number for entry in work.course.lessons if entry.slug in student.begun]
    rolls = sum(r.tally.size + r.ledger(REAL_ROLLS).sample.total_count for r in records)
    memos = [name for record in records for name in record.memos]
    words = listed(
        [
            counted(sum(record.answers for record in records), "answer"),
            *(it for start, it in EXTRAS.items() if any(n.startswith(start) for n in memos)),
            *[counted(rolls, "roll")] * bool(rolls),
        ]
    )
    if numbers:
        words += f" in {'lessons' if len(numbers) > 1 else 'lesson'} {listed(numbers)}"
    return f"{words}, {_age(student.clock)}" if student.clock > EARLIEST_DATE else words


def _age(clock: int) -> str:
    """How long ago, since the kernel's clock is often in another time zone."""
    minutes = int(time.time() - clock) // 60
    for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute")):
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"
