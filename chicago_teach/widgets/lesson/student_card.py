"""Whose work this is: naming a student, changing student, and bringing work back."""

import time

from markupsafe import Markup

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.pictures.markup import folded, join, scrolling, tag
from chicago_teach.progress import authorship
from chicago_teach.progress.places import Browser
from chicago_teach.progress.seat import Student
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.progress.student_work import Arrival, Restored, StudentWork, read_own_name
from chicago_teach.progress.version_1 import DECLINED
from chicago_teach.widgets.base.controls import (
    button,
    callout,
    form,
    heading,
    paste_box,
    row,
    text_field,
    tile,
    tiles,
    upload_button,
)
from chicago_teach.widgets.base.surface import Entries, Surface

MOST_OFFERS = 4
EARLIEST_DATE = 10**9
"""A version 1 code has no date, and its clock is far below this."""


class StudentCard(Surface):
    """It also keeps a copy of the work in the browser, even while it is not on show."""

    def __init__(self, title: str, summary: str, work: StudentWork) -> None:
        self._book, self._seat = work, work.seat
        self._new_name: str | None = None
        self._arrival: Arrival | None = None
        self._news, self._is_listing, self._pastes = "", False, 0
        super().__init__(title, summary, work, (), Browser.PREFIX)

    def _stored(self, entries: Entries) -> None:
        self._seat.hear_from_browser(entries, self._store)

    def _do_name(self, typed: str) -> None:
        name, student = read_own_name(typed), self._book.student
        self._do_cancel("")
        if student.work and name.casefold() != student.name.casefold():
            self._new_name = name
            self._say("There is work here already. Is it yours?")
        else:
            self._book.correct_name(name)
            self._greet()

    def _do_correct(self, _: str) -> None:
        if self._new_name is not None:
            self._book.correct_name(self._new_name)
            self._greet()

    def _do_afresh(self, _: str) -> None:
        self._book.start_afresh(self._new_name or "")
        self._greet()
        self._tell("Every lesson starts afresh. The earlier work is under Change student.")

    def _greet(self) -> None:
        self._follow_student()
        me, self._new_name = self._book.student, None
        self._say(f"Hello, {me.name}." if me.name else "You have no name set.")
        # Someone who comes back and types their name is looking for their work.
        self._is_listing = any(
            me.name and me.name.casefold() == o.name.casefold() for o in self._others()
        )

    def _do_list(self, _: str) -> None:
        self._is_listing = not self._is_listing

    def _do_decline(self, _: str) -> None:
        ids = [*self._seat.computer.note(DECLINED).split(), *(each.id for each in self._offers())]
        self._seat.note(DECLINED, " ".join(ids))

    def _do_restore(self, student_id: str) -> None:
        for student in self._others():
            if student.id == student_id:
                me = self._book.student
                self._bring(
                    Arrival(student), may_be_mine=me.could_be(student) and not me.covers(student)
                )

    def _do_code(self, text: str) -> None:
        self._bring(self._book.read(text))

    def _uploaded(self, name: str, contents: bytes) -> None:
        self._bring(self._book.read(contents))

    def _bring(self, arrival: Arrival, *, may_be_mine: bool = True) -> None:
        self._do_cancel("")
        if may_be_mine and self._book.must_ask(arrival):
            self._arrival = arrival
            self._say("There is other work here already. Are both yours?")
        else:
            self._brought(self._book.open(arrival))

    def _do_together(self, _: str) -> None:
        if self._arrival:
            self._brought(self._book.put_together(self._arrival))

    def _do_apart(self, _: str) -> None:
        if self._arrival:
            self._brought(self._book.open(self._arrival))

    def _do_cancel(self, _: str) -> None:
        self._arrival, self._new_name, self._news = None, None, ""

    def _brought(self, restored: Restored) -> None:
        self._follow_student()
        self._arrival, self._is_listing, self._pastes = None, False, self._pastes + 1
        self._tell(repr(restored))

    def _tell(self, news: str) -> None:
        self._news = news
        self._say(news)

    def _others(self) -> list[Student]:
        return [student for student in self._seat.everyone() if student.id != self._student_id]

    def _offers(self) -> list[Student]:
        """Work that only the browser has, as after Binder has wiped the machine."""
        seat, me = self._seat, self._book.student
        ids = seat.browser.students() - {me.id, *seat.computer.note(DECLINED).split()}
        found = [seat.student(each) for each in (ids and ids - seat.disk.students())]
        offers = [
            student
            for student in found
            if student.work
            and me.could_be(student)
            and not any(o.covers(student) for o in (me, *found))
        ]
        offers.sort(key=lambda student: (self._book.slug not in student.work, -student.clock))
        return offers[:MOST_OFFERS]

    def _facts(self, student: Student) -> str:
        work = student.work
        numbers = [entry.number for entry in self._book.course.lessons if entry.slug in work]
        rolls = sum(r.tally.size + r.data.sample(REAL_ROLLS).total_count for r in work.values())
        facts = counted(sum(record.answers for record in work.values()), "answer")
        if rolls:
            facts += f" and {counted(rolls, 'roll')}"
        if numbers:
            facts += f" in {'lessons' if len(numbers) > 1 else 'lesson'} {listed(numbers)}"
        return f"{facts}, {_age(student.clock)}" if student.clock > EARLIEST_DATE else facts

    def _line(self, student: Student, label: str, remark: str = "") -> Markup:
        return tag(
            "div",
            tag("strong", student.name or "No name"),
            tag("span", self._facts(student), remark),
            button(label, "restore", student.id, data_once=True),
            cls="ct-row ct-student",
            data_key=student.id,
        )

    def _question(self) -> Markup | None:
        me, cancel = self._book.student, button("Cancel", "cancel")
        here = tile("On this computer", me.name or "No name", self._facts(me))
        if self._new_name is not None:
            words = "There is work here already. Is it yours?"
            shown = tiles(here)
            correct = f"Yes: call me {self._new_name}" if self._new_name else "Yes: remove my name"
            choices = button(correct, "correct"), button("No: I am a new student", "afresh")
        elif self._arrival:
            there = self._arrival.student
            words = "There is other work here already. Are both yours?"
            shown = tiles(here, tile("Coming back", there.name or "No name", self._facts(there)))
            choices = (
                button("Yes: put them together", "together"),
                button("No: keep them apart", "apart"),
            )
        else:
            return None
        return callout(
            tag("strong", words), shown, row(choices, cancel), tone="warn", data_key="question"
        )

    def _listing(self) -> Markup:
        others, me = self._others(), self._book.student
        copies = [each for each in others if any(other.covers(each) for other in (me, *others))]
        lines = [self._line(each, "Open") for each in others if each not in copies]
        lines += [
            self._line(each, "Open", ". A copy from before work was put together.")
            for each in copies
        ]
        return callout(
            scrolling("Other students", lines, cls="ct-students")
            if lines
            else tag("p", "Nobody else has work on this computer."),
        )

    def _notices(self) -> list[Markup]:
        unopened = self._seat.disk.unopened.values()
        warnings = [
            f"Some saved work could not be opened, and is left alone. {why}" for why in unopened
        ]
        if self._seat.browser.refuses:
            warnings.append("This browser will not keep a copy of your work.")
        return [callout(warning, tone="warn") for warning in warnings]

    def _draw_student(self, label: str, progress: str) -> Markup:
        me, question = self._book.student, self._question()
        offers = [] if question or self._is_listing else self._offers()
        whose = f"Hello, {me.name}. " if me.name else "No name yet. " if me.work else ""
        return join(
            heading(label, whose + progress),
            form(
                "name",
                text_field(
                    "Your first name or nickname (optional)",
                    me.name,
                    data_key=self._new_name is None,
                ),
                "Save",
                bool(me.work or me.name)
                and not question
                and button("Not you? Start afresh", "afresh", data_once=True),
                button("Change student", "list", pressed=self._is_listing),
            ),
            question,
            self._news and callout(self._news, tone="good"),
            self._is_listing and not question and self._listing(),
            bool(offers)
            and callout(
                tag("p", "This browser remembers earlier work. Is it yours?"),
                (self._line(student, "That's mine: bring it back") for student in offers),
                row(button("Not mine", "decline")),
            ),
            self._notices(),
        )

    def _draw_restoring(self) -> Markup:
        box = paste_box("Paste your work code", 1, self._pastes)
        return folded(
            "Carry on from a work code",
            form("code", box, "Restore", upload_button("Open a work file")),
        )


class LessonStart(StudentCard):
    def __init__(self, lesson: StudentLesson) -> None:
        self._label = f"Lesson {lesson.entry.number}"
        super().__init__("Start here", "Type your name, if you like.", lesson)

    def _do_own_python(self, _: str) -> None:
        for key in authorship.others_python(self._seat, self._book.slug):
            authorship.forget(self._seat, self._book.slug, key)
        self._tell("Run those cells again, and they will be marked as yours.")

    def _draw(self) -> Markup:
        answers = self._memory.answers
        owners = set(authorship.others_python(self._seat, self._book.slug).values())
        names = listed(
            sorted({self._seat.student(each).name or "an earlier student" for each in owners})
        )
        return join(
            self._draw_student(
                self._label,
                f"{counted(answers, 'answer')} saved." if answers else "Scroll down to begin.",
            ),
            names
            and callout(
                row(
                    tag(
                        "span",
                        f"Python that {names} typed is still in this notebook, and is not marked.",
                    ),
                    button("I wrote it", "own_python"),
                ),
                tone="warn",
            ),
            self._draw_restoring(),
        )


def _age(clock: int) -> str:
    """How long ago, since the kernel's clock is often in another time zone."""
    minutes = int(time.time() - clock) // 60
    for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute")):
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"
