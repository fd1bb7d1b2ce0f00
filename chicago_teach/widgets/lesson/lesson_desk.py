"""The top and the bottom of a lesson: who is working, and how far they have got."""

import time
from collections.abc import Mapping

from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.course.items import Item, Question
from chicago_teach.pictures.markup import classes, folded, join, symbol, tag
from chicago_teach.progress.record import Progress
from chicago_teach.progress.student_lesson import Clash, StudentLesson
from chicago_teach.widgets.base.controls import (
    button,
    callout,
    form,
    heading,
    paste_box,
    row,
    text_field,
    upload_button,
)
from chicago_teach.widgets.base.surface import Surface

MOST_OFFERS = 4


class LessonStart(Surface):
    """Asks the student's name, mirrors their progress in the browser, and offers it back.

    Each student's work has its own entry, so on a shared computer nobody overwrites anyone.
    """

    def __init__(self, lesson: StudentLesson) -> None:
        self._book = lesson
        self._found: dict[str, Progress] = {}
        self._browser_refused = False
        self._waiting: str | bytes | None = None
        self._restorals, self._question = 0, ""
        # Set when the disk was put back to an older copy. The browser's copy waits to be claimed.
        self._ahead_in_browser = ""
        prefix = f"chicago-teach:progress:{lesson.entry.slug}:{lesson.profile}:"
        super().__init__("Start here", "Type your name, if you like.", lesson, (), prefix)

    def _do_name(self, name: str) -> None:
        self._book.rename(name)
        self._say(f"Hello, {self._book.name}." if self._book.name else "You have no name set.")

    def _do_restore(self, student_id: str) -> None:
        if student_id not in self._offers():
            return
        interim, self._ahead_in_browser = self._book.record.student_id, ""
        if self._book.adopt(self._found.pop(student_id)) and interim != student_id:
            self._found.pop(interim, None)
            self._store(interim, None)
        self._say("Your work is back.")

    def _do_code(self, text: str) -> None:
        self._restore(text)

    def _uploaded(self, name: str, contents: bytes) -> None:
        self._restore(contents)

    def _do_replace(self, is_sure: str) -> None:
        waiting, self._waiting = self._waiting, None
        if is_sure and waiting is not None:
            self._restore(waiting, replace=True)

    def _restore(self, code: str | bytes, *, replace: bool = False) -> None:
        earlier, self._waiting = self._book.record, None
        try:
            self._book.restore(code, replace=replace)
        except Clash as clash:
            self._waiting, self._question = code, clash.question
            self._say(self._question)
            return
        if not replace and earlier.student_id != self._book.record.student_id:
            self._found.pop(earlier.student_id, None)  # It has been merged in.
            self._store(earlier.student_id, None)
        self._restorals += 1
        self._say("Your work is back.")

    def _do_decline(self, _: str) -> None:
        with self._book.changing() as record:
            record.declined += self._offers()
            self._ahead_in_browser = ""

    def _do_look_again(self, _: str) -> None:
        with self._book.changing() as record:
            record.declined = []

    def _do_afresh(self, _: str) -> None:
        earlier = self._book.record
        self._book.start_afresh()
        if not earlier.is_empty:
            self._found[earlier.student_id] = earlier
        self._say("The answers are cleared. Any Python typed in the notebook is still there.")

    def _stored(self, entries: Mapping[str, str] | None) -> None:
        self._browser_refused = entries is None
        if entries is None:
            return
        self._found = {}
        for text in entries.values():
            try:
                progress = Progress.loads(text)
            except InputError:
                continue  # It stays in the browser: a newer release may be able to read it.
            self._found[progress.student_id] = progress
        self._book.catch_up()
        record = self._book.record
        mirrored = self._found.get(record.student_id)
        if mirrored is None or mirrored.revision < record.revision:
            self._mirror()
        elif mirrored.revision > record.revision:
            self._ahead_in_browser = record.student_id

    def _lesson_changed(self) -> None:
        self._mirror()
        super()._lesson_changed()

    def _mirror(self) -> None:
        record = self._book.record
        if not record.is_empty and record.student_id != self._ahead_in_browser:
            self._store(record.student_id, record.dumps())

    def _offers(self) -> list[str]:
        record = self._book.record
        newest_first = sorted(self._found.values(), key=lambda found: -found.saved_at)
        ids = [
            found.student_id
            for found in newest_first
            if found.student_id not in record.declined
            and (
                found.student_id != record.student_id or found.student_id == self._ahead_in_browser
            )
        ]
        return ids[:MOST_OFFERS]

    def _offer(self, found: Progress) -> Markup:
        who = found.name or "No name"
        facts = f"{counted(found.answers, 'answer')}, {_age(found.saved_at)}"
        restore = button("That's mine: bring it back", "restore", found.student_id)
        return row(tag("strong", who), tag("span", facts), restore)

    def _draw(self) -> Markup:
        record, offers = self._book.record, self._offers()
        found = callout(
            tag("p", "This browser remembers earlier work on this lesson. Is it yours?"),
            (self._offer(self._found[student_id]) for student_id in offers),
            row(button("Not mine", "decline")),
        )
        greeting = f"Hello, {record.name}. " if record.name else ""
        saved = (
            f"{counted(record.answers, 'answer')} saved."
            if record.answers
            else "Scroll down to begin."
        )
        afresh = not record.is_empty and button("Not you? Start afresh", "afresh")
        has_hidden = not offers and any(key in self._found for key in record.declined)
        again = has_hidden and button("Show earlier work", "look_again")
        warnings = [
            self._book.file.warning,
            "This browser will not keep a copy of your work." * self._browser_refused,
        ]
        return join(
            heading(f"Lesson {self._book.entry.number}", greeting + saved),
            form(
                "name", text_field("Your first name (optional)", record.name), "Save", afresh, again
            ),
            bool(offers) and found,
            (callout(warning, tone="warn") for warning in warnings if warning),
            folded(
                "Carry on from a work code",
                form(
                    "code",
                    paste_box("Paste your work code", 1, self._restorals),
                    "Restore",
                    upload_button("Open a work file"),
                ),
                self._restorals > 0
                and self._waiting is None
                and callout("Your work is back.", tone="good"),
                self._waiting is not None
                and callout(
                    self._question,
                    row(
                        button("Set it aside and use the code", "replace", 1),
                        button("Cancel", "replace"),
                    ),
                    tone="warn",
                ),
            ),
        )


class ProgressCard(Surface):
    """Every item of the lesson, and where it stands."""

    def __init__(self, lesson: StudentLesson) -> None:
        self._book = lesson
        super().__init__("Your progress", "What you have done, and what is left.", lesson)

    def _chip(self, item: Item) -> Markup:
        work = self._book.work(item.key)
        if isinstance(item, Question) and work.saw_solution and not work.is_correct:
            mark, state = "→", "read the solution"
        elif self._book.is_done(item.key):
            mark, state = "✓", "done"
        elif work.attempts:
            mark, state = "…", "still trying"
        else:
            mark, state = "○", "not started"
        label = tag("strong", self._book.content.label(item.key))
        return tag("li", symbol(mark), label, tag("small", state), cls=classes(done=mark == "✓"))

    def _draw(self) -> Markup:
        content = self._book.content
        core = [exercise for exercise in content.all(Question) if exercise.part == "Question"]
        right = sum(self._book.work(exercise.key).is_correct for exercise in core)
        return join(
            heading("Your progress", f"{right} of {len(core)} questions right"),
            tag("ul", map(self._chip, content.items), cls="ct-checklist"),
        )


def _age(saved_at: int) -> str:
    """How long ago, since the kernel's clock is often in another time zone."""
    minutes = int(time.time() - saved_at) // 60
    for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute")):
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"
