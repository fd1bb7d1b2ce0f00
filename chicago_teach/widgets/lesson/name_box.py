"""Whose work this is: naming a student, changing student, and bringing work back."""

import time
from dataclasses import dataclass
from typing import Any, TypeVar

from markupsafe import Markup

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.inbox.folders import read_link
from chicago_teach.pictures.markup import folded, join, scrolling, tag
from chicago_teach.practice.mastery import PRACTICE
from chicago_teach.progress.formats.screens import passing
from chicago_teach.progress.formats.version_1 import DECLINED
from chicago_teach.progress.students import authorship
from chicago_teach.progress.students.seat import Student
from chicago_teach.progress.students.student_work import (
    Arrival,
    Restored,
    StudentWork,
    read_own_name,
)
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
from chicago_teach.widgets.base.storage import storage_for
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.lesson.joining import Joining

MOST_OFFERS = 4
EARLIEST_DATE = 10**9
"""A version 1 code has no date, and its clock is far below this."""


@dataclass(kw_only=True)
class Naming:
    new_name: str | None = passing(None)
    arrival: Arrival | None = passing(None)
    typed_name: str = passing("")
    news: str = passing("")
    is_listing: bool = passing(False)
    pastes: int = passing(0)


NamingT = TypeVar("NamingT", bound=Naming)


class NameBox(Surface[NamingT]):
    """Making one also starts the browser's copy of the work, and sending it to any live class."""

    _work: StudentWork

    def _whose(self) -> StudentWork:
        return self._work

    def _prepare(self) -> None:
        """A subclass sets `_work` first."""
        self._seat, self._joining = self._work.seat, Joining(self._work)
        self._storage = storage_for(self._seat)
        for errand in (self._storage, self._joining.postman):
            errand.watch(self, self._refresh)

    def _fresh(self) -> Any:
        return Naming()

    def _do_draft(self, text: str) -> None:
        self._state.typed_name = text

    def _take_typed_name(self) -> None:
        """Someone who types a name and goes straight on meant to save it."""
        if self._state.typed_name.strip() and not self._work.name:
            self._work.correct_name(self._state.typed_name)

    def _do_invite(self, text: str) -> None:
        self._say("Join this class?" if self._joining.invite(text) else "You are in that class.")

    def _do_join(self, link: str) -> None:
        self._take_typed_name()
        if self._joining.join(link):
            self._say("You have joined the class.")

    def _do_stay_out(self, _: str) -> None:
        self._joining.stay_out()

    def _do_leave(self, _: str) -> None:
        self._joining.leave()
        self._say("Nothing more will be sent.")

    def _do_name(self, typed: str) -> None:
        name, student = read_own_name(typed), self._work.student
        self._do_cancel("")
        if student.work and name.casefold() != student.name.casefold():
            self._state.new_name = name
            self._say("There is work here already. Is it yours?")
        else:
            self._work.correct_name(name)
            self._greet()

    def _do_correct(self, _: str) -> None:
        if self._state.new_name is not None:
            old = self._work.name
            self._work.correct_name(self._state.new_name)
            self._greet()
            if old:
                self._tell(f"This work was under {old}. If that was right, type {old} again.")

    def _do_afresh(self, typed: str) -> None:
        name = read_own_name(typed) if self._state.new_name is None else self._state.new_name
        self._work.start_afresh("" if name == self._work.name else name)
        self._greet()
        self._tell("You have a new start. The last student's work is safe, under Change student.")

    def _greet(self) -> None:
        self._catch_up()
        name, self._state.new_name = self._work.name, None
        self._say(f"Hello, {name}." if name else "You have no name set.")

    def _do_list(self, _: str) -> None:
        self._state.is_listing = not self._state.is_listing

    def _do_decline(self, _: str) -> None:
        ids = [*self._seat.computer.memo(DECLINED).split(), *(each.id for each in self._offers())]
        self._seat.keep_memo(DECLINED, " ".join(ids))

    def _do_restore(self, student_id: str) -> None:
        """Someone who says that it is theirs may have work open already."""
        for student in self._others():
            if student.id == student_id:
                self._bring(Arrival(student))

    def _do_reopen(self, student_id: str) -> None:
        for student in self._others():
            if student.id == student_id:
                self._brought(self._work.reopen(student))

    def _do_code(self, text: str) -> None:
        self._do_invite(text) if read_link(text) else self._bring(self._work.read(text))

    def _uploaded(self, name: str, contents: bytes) -> None:
        self._bring(self._work.read(contents))

    def _bring(self, arrival: Arrival) -> None:
        self._do_cancel("")
        if self._work.must_ask(arrival):
            self._state.arrival = arrival
            self._say("There is other work here already. Are both yours?")
        else:
            self._brought(self._work.open(arrival))

    def _do_together(self, _: str) -> None:
        if self._state.arrival:
            self._brought(self._work.put_together(self._state.arrival))

    def _do_apart(self, _: str) -> None:
        if self._state.arrival:
            self._brought(self._work.open(self._state.arrival))

    def _do_cancel(self, _: str) -> None:
        self._state.arrival, self._state.new_name, self._state.news = None, None, ""

    def _brought(self, restored: Restored) -> None:
        self._catch_up()
        self._state.arrival, self._state.is_listing, self._state.pastes = (
            None,
            False,
            self._state.pastes + 1,
        )
        self._tell(repr(restored))

    def _tell(self, news: str) -> None:
        self._state.news = news
        self._say(news)

    def _others(self) -> list[Student]:
        return [
            student for student in self._seat.everyone() if student.id != self._keeper.student_id
        ]

    def _offers(self) -> list[Student]:
        """Work that may be this student's: only in the browser, as after Binder has wiped the
        machine; in an older release's lessons; or under the name that they have just given."""
        seat, me = self._seat, self._work.student
        ids = seat.browser.students()
        ids = (ids and ids - seat.disk.students()) | seat.in_use()
        if not me.work and (namesake := self._work.namesake(me.name) if me.name else None):
            ids.add(namesake.id)
        found = [
            seat.student(each) for each in ids - {me.id, *seat.computer.memo(DECLINED).split()}
        ]
        offers = [
            student
            for student in found
            if student.work
            and me.could_be(student)
            and not any(o.covers(student) for o in (me, *found))
        ]
        return sorted(
            offers, key=lambda student: (self._work.slug not in student.work, -student.clock)
        )

    def _facts(self, student: Student) -> str:
        work = student.work
        numbers = [entry.number for entry in self._work.course.lessons if entry.slug in work]
        rolls = sum(r.tally.size + r.data.sample(REAL_ROLLS).total_count for r in work.values())
        facts = counted(sum(record.answers for record in work.values()), "answer")
        if any(name.startswith(PRACTICE) for record in work.values() for name in record.memos):
            facts += ", some practice"
        if rolls:
            facts += f" and {counted(rolls, 'roll')}"
        if numbers:
            facts += f" in {'lessons' if len(numbers) > 1 else 'lesson'} {listed(numbers)}"
        return f"{facts}, {_age(student.clock)}" if student.clock > EARLIEST_DATE else facts

    def _line(self, student: Student, buttons: object, remark: str = "") -> Markup:
        return tag(
            "div",
            tag(
                "span",
                tag("strong", student.name or "No name"),
                " ",
                self._read(lambda: self._facts(student)),
                remark,
            ),
            buttons,
            cls="ct-row ct-student",
            data_key=student.id,
        )

    def _question(self) -> Markup | None:
        if self._state.new_name is None and not self._state.arrival:
            return None
        me = self._work.student
        shown = [tile("Open now", me.name or "No name", self._read(lambda: self._facts(me)))]
        if self._state.new_name is not None:
            words, name = "There is work here already. Is it yours?", self._state.new_name
            namesake = self._work.namesake(name)
            choices = [
                namesake and button(f"No: open {namesake.name}'s work", "reopen", namesake.id),
                button("No: I am a new student", "afresh"),
                button(f"Yes: call me {name}" if name else "Yes: remove my name", "correct"),
            ]
        elif self._state.arrival:
            words, there = (
                "There is other work here already. Are both yours?",
                self._state.arrival.student,
            )
            shown.append(tile("Yours, to open", there.name or "No name", self._facts(there)))
            choices = [
                button("No: open only mine", "apart"),
                button("Yes: put them together", "together"),
            ]
        else:
            return None
        answers = row(choices, button("Cancel", "cancel"))
        return callout(
            tag("strong", words), tiles(shown), answers, tone="warn", data_key="question"
        )

    def _listing(self) -> Markup:
        others, me = self._others(), self._work.student

        def line(student: Student, is_copy: bool) -> Markup:
            may_be_mine = bool(me.work) and me.could_be(student) and not is_copy
            buttons = (
                button("Open", "reopen", student.id, data_once=True),
                may_be_mine and button("This is mine too", "restore", student.id, data_once=True),
            )
            return self._line(
                student, buttons, ". A copy from before work was put together." if is_copy else ""
            )

        is_copy = {each.id: any(other.covers(each) for other in (me, *others)) for each in others}
        lines = [
            line(each, is_copy[each.id]) for each in sorted(others, key=lambda s: is_copy[s.id])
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

    def _who_is_here(self) -> object:
        seat, me = self._seat, self._work.student
        memos = dict(seat.computer.memos), self._joining.postman.outbox.link
        return me.name, set(me.work), me.ids, memos, dict(seat.disk.unopened)

    def _draw_student(self, label: str, progress: str) -> Markup:
        self._read(self._who_is_here)
        me, question = self._work.student, self._question()
        offers = [] if question or self._state.is_listing else self._offers()
        whose = f"Hello, {me.name}. " if me.name else "No name yet. " if me.work else ""
        called = "nickname" if self._joining.wants_a_nickname else "first name"
        return join(
            heading(label, whose + progress),
            form(
                "name",
                text_field(
                    f"Your {called} (optional)",
                    me.name,
                    data_key=self._state.new_name is None,
                    data_draft=not me.name,
                ),
                "Save",
                bool(me.work or me.name)
                and not question
                and button("Not you? Start afresh", "afresh", data_once=True, data_with_field=True),
                button("Change student", "list", pressed=self._state.is_listing, data_once=True),
            ),
            question,
            self._joining.draw(),
            self._state.news and callout(self._state.news, tone="good"),
            self._state.is_listing and not question and self._listing(),
            bool(offers)
            and callout(
                tag("p", "There is earlier work on this computer. Is it yours?"),
                (
                    self._line(
                        each,
                        button("That's mine: bring it back", "restore", each.id, data_once=True),
                    )
                    for each in offers[:MOST_OFFERS]
                ),
                row(
                    button("Not mine", "decline"),
                    len(offers) > MOST_OFFERS
                    and tag("span", "There is more under Change student."),
                ),
            ),
            self._notices(),
        )

    def _draw_restoring(self) -> Markup:
        box = paste_box("Paste your work code", 1, self._state.pastes)
        return folded(
            "Join a class, or carry on from a work code or a work file",
            self._joining.link_box(),
            form("code", box, "Restore", upload_button("Open a work file")),
        )


class LessonStart(NameBox[Naming]):
    _title, _summary = "Start here", "Type your name, if you like."
    _in_order = ("lesson",)

    def _prepare(self) -> None:
        self._work = self._book
        super()._prepare()

    def _do_own_python(self, _: str) -> None:
        for key in authorship.others_python(self._seat, self._work.slug):
            authorship.forget(self._seat, self._work.slug, key)
        self._tell("Run those cells again, and they will be marked as yours.")

    def _draw(self) -> Markup:
        answers = self._read(lambda: self._record.answers)
        owners = set(authorship.others_python(self._seat, self._work.slug).values())
        names = listed(
            sorted({self._seat.student(each).name or "an earlier student" for each in owners})
        )
        return join(
            self._draw_student(
                f"Lesson {self._book.entry.number}",
                f"{counted(answers, 'answer')} saved."
                if not self._read(lambda: self._record.is_empty)
                else "Scroll down to begin.",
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
