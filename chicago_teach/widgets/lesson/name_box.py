"""Whose work this is: naming a student, changing student, and bringing work back."""

from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakSet

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.inbox.folders import read_link
from chicago_teach.pictures.markup import Markup, div, folded, join, scrolling, span, strong, tag
from chicago_teach.progress.formats.screens import passing
from chicago_teach.progress.formats.version_1 import DECLINED
from chicago_teach.progress.students import authorship
from chicago_teach.progress.students.seat import COMPUTER, Seat, Student
from chicago_teach.progress.students.student_work import (
    Arrival,
    Restored,
    StudentWork,
)
from chicago_teach.widgets.base import Surface, whose
from chicago_teach.widgets.base.controls import (
    button,
    callout,
    form,
    heading,
    paste_box,
    row,
    text_field,
    tile,
    upload_button,
)
from chicago_teach.widgets.base.storage import storage_for
from chicago_teach.widgets.lesson.joining import Joining

MOST_OFFERS = 4
NAMING = "whose draft name afresh list reopen restore code upload together apart cancel"
SEATS_WITH_A_NAME_BOX: WeakSet[Seat] = WeakSet()
"""A kernel is a page, and one name box is enough for it."""


@dataclass(kw_only=True)
class Naming:
    arrival: Arrival | None = passing(None)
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

    def _is_about_names(self, action: str) -> bool:
        return action in NAMING.split()

    def _do_draft(self, text: str) -> None:
        self._state.arrival, self._state.news = None, ""
        self._work.type_name(text)

    def _do_invite(self, text: str) -> None:
        self._say("Join this class?" if self._joining.invite(text) else "You are in that class.")

    def _do_join(self, link: str) -> None:
        if self._joining.join(link):
            self._say("You have joined the class.")

    def _do_stay_out(self, _: str) -> None:
        self._joining.stay_out()

    def _do_leave(self, _: str) -> None:
        self._joining.leave()
        self._say("Nothing more will be sent.")

    def _do_name(self, typed: str) -> None:
        self._do_draft(typed)
        greeting = f"Hello, {self._work.name}." if self._work.name else "You have no name set."
        self._say(whose.QUESTION if self._is_in_doubt else greeting)

    def _do_afresh(self, _: str) -> None:
        self._work.doubt(self._work.typed_name or "")
        self._do_whose(whose.NEW)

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
        if self._work.must_ask(arrival):
            self._state.arrival, self._state.news = arrival, ""
            self._work.doubt(arrival.student.name)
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
        self._state.arrival = None
        self._work.doubt(None)

    def _brought(self, restored: Restored) -> None:
        self._catch_up()
        state = self._state
        state.arrival, state.is_listing, state.pastes = None, False, state.pastes + 1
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
        machine, or in an older release's lessons."""
        seat, me = self._seat, self._work.student
        ids = seat.browser.students() - {COMPUTER}
        ids = (ids and ids - seat.disk.students()) | seat.in_use()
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

    def _line(self, student: Student, buttons: object, remark: str = "") -> Markup:
        facts = self._read(lambda: whose.facts(self._work, student))
        words = span(strong(student.name or "No name"), " ", facts, remark)
        return div("ct-row ct-student", words, buttons, data_key=student.id)

    def _question(self) -> Markup | None:
        work, arrival = self._work, self._state.arrival
        if not (arrival and self._is_in_doubt):
            return whose.question(work)
        both = {"Open now": work.student, "Yours, to open": arrival.student}
        return whose.asking(
            "There is other work here already. Are both yours?",
            [tile(it, s.name or "No name", whose.facts(work, s)) for it, s in both.items()],
            [
                button("No: open only mine", "apart"),
                button("Yes: put them together", "together"),
                button("Cancel", "cancel"),
            ],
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

    def has_a_question(self) -> bool:
        postman = self._joining.postman
        is_invited = postman.invitation not in ("", postman.outbox.link)
        return self._is_in_doubt or is_invited or bool(self._offers())

    def concerns(self) -> set[object]:
        """What it has to ask or to tell. Whatever folds it away must open for each new one."""
        asked = self.has_a_question() and (self._is_in_doubt, self._joining.postman.invitation)
        return {each for each in (self._state.news, *self._notices(), asked) if each}

    def _who_is_here(self) -> object:
        seat, me = self._seat, self._work.student
        memos = dict(seat.computer.memos), self._joining.postman.outbox.link
        return me.name, set(me.work), me.ids, memos, dict(seat.disk.unopened)

    def _draw_student(self, label: str, progress: str) -> Markup:
        self._read(self._who_is_here)
        state, me, question = self._state, self._work.student, self._question()
        typed = self._work.typed_name
        offers = [] if question or state.is_listing else self._offers()
        greeting = f"Hello, {me.name}. " if me.name else "No name yet. " if me.work else ""
        called = "nickname" if self._joining.wants_a_nickname else "first name"
        name = me.name if typed is None else typed
        can_start_afresh = bool(me.work or me.name) and not question
        return join(
            heading(label, greeting + progress),
            form(
                "name",
                text_field(f"Your {called} (optional)", name, data_draft=True),
                "Save",
                can_start_afresh and button("Not you? Start afresh", "afresh", data_once=True),
                button("Change student", "list", pressed=state.is_listing, data_once=True),
            ),
            not self._is_asking and question,
            self._joining.draw(),
            state.news and callout(state.news, tone="good"),
            state.is_listing and not question and self._listing(),
            bool(offers) and self._draw_offers(offers),
            self._notices(),
        )

    def _draw_offers(self, offers: list[Student]) -> Markup:
        words = "That's mine: bring it back"
        lines = (
            self._line(each, button(words, "restore", each.id, data_once=True))
            for each in offers[:MOST_OFFERS]
        )
        more = len(offers) > MOST_OFFERS and span("There is more under Change student.")
        question = tag("p", "There is earlier work on this computer. Is it yours?")
        return callout(question, lines, row(button("Not mine", "decline"), more))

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

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        SEATS_WITH_A_NAME_BOX.add(self._seat)
        return super()._repr_mimebundle_(**kwargs)

    def concerns(self) -> set[object]:
        return super().concerns() | {*authorship.others_python(self._seat, self._work.slug)}

    def _do_own_python(self, _: str) -> None:
        for key in authorship.others_python(self._seat, self._work.slug):
            authorship.forget(self._seat, self._work.slug, key)
        self._tell("Run those cells again, and they will be marked as yours.")

    def _draw(self) -> Markup:
        answers = self._read(lambda: self._record.answers)
        saved = "Your work is saved as you go."
        if not self._read(lambda: self._record.is_empty):
            saved = f"{counted(answers, 'answer')} saved."
        owners = set(authorship.others_python(self._seat, self._work.slug).values())
        names = {self._seat.student(each).name or "an earlier student" for each in owners}
        return join(
            self._draw_student(f"Lesson {self._book.entry.number}", saved),
            bool(names) and _others_python(listed(sorted(names))),
            self._draw_restoring(),
        )


def _others_python(names: str) -> Markup:
    words = f"Python that {names} typed is still in this notebook, and is not marked."
    return callout(row(span(words), button("I wrote it", "own_python")), tone="warn")
