"""Practice without end, on one lesson or on many."""

from dataclasses import dataclass, field

from chicago_teach.base.inputs import InputError, listed
from chicago_teach.course.folders import Entry
from chicago_teach.pictures.markup import Markup, classes, div, join, span, symbol, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.practice import mastery
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import Lessons, Offer, entries_for, offers
from chicago_teach.practice.mastery import Standing
from chicago_teach.progress.record.work import MOST_ATTEMPTS, Attempt, Work
from chicago_teach.progress.student_lesson import as_text
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base import SetUp, Surface
from chicago_teach.widgets.base.controls import button, heading, row, select
from chicago_teach.widgets.lesson.answering import (
    answering,
    as_draft,
    edited,
    posed,
    require_marked,
)

REMEMBERED = 60
BEGUN, ALL = "", "*"
RULE = (
    f"To master a topic, get {mastery.IN_A_ROW} in a row right, at the first try and with no hint."
)


@dataclass
class Practising:
    scope: str = BEGUN
    focus: str = ""
    seen: list[int] = field(default_factory=list)
    asked: Asked | None = None
    tries: list[Attempt] = field(default_factory=list)
    hints: int = 0
    saw_solution: bool = False
    draft: str = ""

    @property
    def work(self) -> Work:
        work = Work(tuple(self.tries), self.hints, 0 if self.saw_solution else None)
        return work.marked(self.asked.problem) if self.asked else work


class Practice(Surface[Practising]):
    """Fresh questions from these `lessons`. With none, the student chooses.

    >>> Practice([1, 2])
    <Practice: Practice>
    """

    _title = "Practice"
    _summary = "As many fresh questions as you like, until you have mastered each topic."

    _in_order = ("lessons",)
    lessons, profile = SetUp[Lessons](None), SetUp[str]("student")

    def _whose(self) -> StudentWork:
        return self._lesson or StudentWork(profile=self.profile)

    def _prepare(self) -> None:
        self._student = self._whose()
        self._entries: list[Entry] | None = [self._lesson.entry] if self._lesson else None
        if self.lessons is not None:
            self._entries = entries_for(self._student.course, self.lessons)

    def _identity(self) -> object:
        return self._entries and [entry.slug for entry in self._entries]

    @property
    def _offers(self) -> list[Offer]:
        """Only the lessons that are needed are loaded."""
        if self._entries is not None:
            return offers(self._entries)
        course, begun = self._student.course, self._read(lambda: self._student.student.begun)
        chosen = begun if self._state.scope == BEGUN else [self._state.scope]
        entries = [e for e in course.lessons if self._state.scope == ALL or e.slug in chosen]
        return offers(entries or course.lessons[:1])

    def _waits_for(self, offer: Offer) -> list[str]:
        is_own = self._lesson is not None and self._lesson.entry == offer.entry
        return self._waiting_for(offer.topic.after) if is_own else []

    def _standing(self, offer: Offer) -> Standing:
        seat, slug = self._student.seat, offer.entry.slug
        return self._read(lambda: Standing.of(seat.record(slug), offer.topic.key))

    def _do_next(self, _: str) -> None:
        ready = {offer.name: offer for offer in self._offers if not self._waits_for(offer)}
        if not ready:
            raise InputError("No topic is open yet.")
        standings = {name: self._standing(offer) for name, offer in ready.items()}
        state = self._state
        last = state.asked.topic if state.asked else ""
        offer = ready.get(state.focus) or ready[mastery.next_topic(standings, last, self._rng)]
        asked = Asked.afresh(offer, self._rng, state.seen)
        seen = [*state.seen, asked.mark][-REMEMBERED:]
        self._state = Practising(state.scope, state.focus, seen, asked)
        self._say(plain(asked.prompt))

    def _do_focus(self, name: str) -> None:
        self._state.focus = "" if name == self._state.focus else name
        if self._state.focus:
            self._do_next("")

    def _do_scope(self, scope: str) -> None:
        self._state = Practising(scope, seen=self._state.seen)

    def _do_draft(self, text: str) -> None:
        if asked := self._state.asked:
            self._state.draft = as_draft(asked.problem, text)

    def _do_edit(self, value: str, name: str = "") -> None:
        if asked := (state := self._state).asked:
            in_hand = state.draft or (state.tries[-1].answer if state.tries else "")
            self._do_draft(edited(asked.problem, in_hand, value, name))

    def _do_answer(self, answer: str) -> None:
        state = self._state
        if state.asked is None or state.work.is_correct:
            return
        self._do_draft(answer)
        problem = state.asked.problem
        feedback = require_marked(problem.check(answer))
        self._score(state.asked, is_right := feedback.status == "correct")
        at = state.tries[-1].at + 1 if state.tries else 1
        attempt = Attempt(at, is_right, feedback.slip, as_text(problem, answer), feedback.message)
        state.tries, state.draft = [*state.tries, attempt][-MOST_ATTEMPTS:], ""
        self._say(feedback)

    def _do_hint(self, _: str) -> None:
        state = self._state
        if state.asked and state.hints < len(hints := state.asked.problem.hints):
            self._score(state.asked, is_right=False)
            state.hints += 1
            self._say(plain(hints[state.hints - 1]))

    def _do_solution(self, _: str) -> None:
        if self._state.asked:
            self._score(self._state.asked, is_right=False)
            self._state.saw_solution = True
            self._say(plain(self._state.asked.solution))

    def _score(self, asked: Asked, is_right: bool) -> None:
        """Only the first thing that is done with a question counts."""
        if not (self._state.tries or self._state.hints or self._state.saw_solution):
            mastery.score(self._student.seat, asked, is_right=is_right)

    def _chip(self, offer: Offer, is_numbered: bool) -> Markup:
        standing, waits = self._standing(offer), self._waits_for(offer)
        mark = "✓" if standing.is_mastered else "○" if standing.points is None else "…"
        title = f"{offer.entry.number}. {offer.topic.title}" if is_numbered else offer.topic.title
        state = f"opens after {listed(waits)}" if waits else standing.words
        return button(
            [symbol(mark), span(title, tag("small", state))],
            "focus",
            offer.name,
            enabled=not waits,
            pressed=offer.name == self._state.focus,
            look=classes("ct-topic", done=standing.is_mastered),
            data_key=offer.name,
        )

    def _draw(self) -> Markup:
        on_offer = self._offers
        mastered = sum(self._standing(offer).is_mastered for offer in on_offer)
        is_numbered = len({offer.entry for offer in on_offer}) > 1
        scopes = {BEGUN: "The lessons I have begun", ALL: "The whole course"}
        scopes |= {entry.slug: f"Lesson {entry.number}" for entry in self._student.course.lessons}
        return join(
            heading("Practice", f"{mastered} of {len(on_offer)} topics mastered"),
            self._entries is None and row(select("From", "scope", scopes, self._state.scope)),
            self._draw_question(any(not self._waits_for(offer) for offer in on_offer)),
            div("ct-topics", (self._chip(offer, is_numbered) for offer in on_offer)),
            tag("p", RULE, " Press a topic to stay on it.", cls="ct-aside"),
        )

    def _draw_question(self, is_open: bool) -> Markup:
        if (asked := self._state.asked) is None:
            return row(button("Start practising", "next", primary=True, enabled=is_open))
        problem, work = asked.problem, self._state.work
        is_over = work.is_correct or work.saw_solution
        return div(
            "ct-problem",
            posed(problem, asked.title, not is_over, answering(problem, work, self._state.draft)),
            row(button("Try another", "next", primary=is_over, data_once=True)),
            data_key=f"question {asked.seed}",  # A new question gets a new, empty box.
        )
