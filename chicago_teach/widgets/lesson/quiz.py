"""A quiz: each student's own numbers, one try, and no help until it is handed in."""

from dataclasses import dataclass, field

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.course.checking import UNREADABLE, Feedback
from chicago_teach.course.folders import Course
from chicago_teach.course.hands_on.form import Form, pieces_in
from chicago_teach.course.topics import Problem
from chicago_teach.pictures.markup import Markup, div, join, span, strong, symbol, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.practice import mastery, papers, quizzes
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import Lessons, entries_for
from chicago_teach.practice.quizzes import BLANK, OUTCOMES, RIGHT, Mark
from chicago_teach.progress.formats import version_2
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base import SetUp
from chicago_teach.widgets.base.controls import button, callout, form, heading, row
from chicago_teach.widgets.lesson.answering import (
    answer_field,
    as_draft,
    edited,
    hands_on_form,
    posed,
)
from chicago_teach.widgets.lesson.hand_in import code_box
from chicago_teach.widgets.lesson.name_box import SEATS_WITH_A_NAME_BOX, NameBox, Naming

LONGEST_TITLE = 60
RULES = "You get one try and no hints. You can change any answer until you hand the quiz in."
CORRECTED = (
    "A question has been corrected since you handed this in. Your work file and a live class have "
    "your new marks, but a work code has the old ones."
)
NEW_PAPER = "This paper and its solutions will be put away for good. Your first marks stay."


def _read_title(title: object) -> str:
    if not isinstance(title, str) or len(title) > LONGEST_TITLE:
        raise InputError(f"A title is text of up to {LONGEST_TITLE} letters: {quoted(title)}.")
    return title.strip()


@dataclass
class Sitting(Naming):
    paper: list[Asked] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    place: int = 0
    is_over: bool = False
    is_retake: bool = False


class Quiz(NameBox[Sitting]):
    """Questions on these lessons, or on all. The marks go in the last lesson's work code.

    Quizzes are told apart by their `title`. With a `seed`, every student gets the same numbers.

    >>> Quiz([1, 2, 3], questions=6)
    <Quiz: Quiz on lessons 1 to 3, 6 questions>
    """

    _summary = RULES

    _in_order = ("lessons", "questions")
    title = SetUp("", _read_title)
    lessons = SetUp[Lessons](None)
    questions = SetUp(10, quizzes.quiz_size)
    profile = SetUp[str]("student")

    def _prepare(self) -> None:
        self._covered = entries_for(Course.here(), self.lessons)
        covers, size = quizzes.lessons_in_words(self._covered), counted(self.questions, "question")
        self._title = self.title or f"Quiz on {covers}, {size}"
        self._work = self._last_lesson = StudentLesson(self._covered[-1], self.profile)
        self._marker = papers.QuizMarker(Course.here())
        self._old_screen_name = version_2.quiz_screen_name(self._title)
        super()._prepare()

    def _identity(self) -> object:
        return self._title

    @property
    def _first_marks(self) -> list[Mark] | None:
        return self._read(lambda: self._marker.marks_in(self._record).get(self._title))

    @property
    def _is_sitting(self) -> bool:
        return bool(self._state.paper) and not self._state.is_over

    @property
    def _is_on_a_question(self) -> bool:
        return self._is_sitting and self._state.place < len(self._state.paper)

    @property
    def _has_name_box(self) -> bool:
        return not (self._is_sitting or self._seat in SEATS_WITH_A_NAME_BOX)

    def _is_about_names(self, action: str) -> bool:
        return super()._is_about_names(action) and (self._has_name_box or action == "whose")

    def _do_start(self, _: str) -> None:
        if not self._is_sitting:
            seen = {asked.mark for asked in self._state.paper}
            paper = quizzes.set_paper(self._covered, self.questions, self._rng, seen)
            self._state = Sitting(paper, [""] * len(paper), is_retake=self._first_marks is not None)
            self._do_go("0")

    def _do_draft(self, text: str) -> None:
        if self._is_on_a_question:
            self._state.answers[self._state.place] = as_draft(self._problem, text)
        elif self._has_name_box:
            super()._do_draft(text)

    @property
    def _problem(self) -> Problem:
        return self._state.paper[self._state.place].problem

    def _do_edit(self, value: str, name: str = "") -> None:
        if self._is_on_a_question:
            in_hand = self._state.answers[self._state.place]
            self._do_draft(edited(self._problem, in_hand, value, name))

    def _do_answer(self, text: str) -> None:
        if self._is_on_a_question:
            self._do_draft(text)
            if (feedback := self._problem.check(text)).slip == UNREADABLE:
                raise InputError(feedback.message)
            self._do_go(str(self._state.place + 1))

    def _do_go(self, place: str) -> None:
        """One past the last question is the page for handing in."""
        state = self._state
        state.place = min(int(place), len(state.paper) - state.is_over)
        if state.place < len(state.paper):
            self._say(f"Question {state.place + 1}. {plain(state.paper[state.place].prompt)}")

    def _do_hand_in(self, _: str) -> None:
        if not self._is_sitting:
            return
        marks = self._marks()
        # It may have been sat elsewhere meanwhile.
        self._state.is_retake = self._first_marks is not None
        with self._changing() as record:
            papers.keep_paper(record, self._title, self._state.paper, self._state.answers)
            for asked, mark in zip(self._state.paper, marks, strict=True):
                mastery.score(self._seat, asked, is_right=mark.outcome == RIGHT)
        self._state.is_over = True
        self._state.place = next((n for n, mark in enumerate(marks) if mark.outcome != RIGHT), 0)
        self._say(f"Handed in. {_score(marks)}.")

    def _marks(self) -> list[Mark]:
        return quizzes.marks_of(self._state.paper, self._state.answers)

    def _draw(self) -> Markup:
        name = self._read(lambda: self._work.name)
        top = heading("Quiz", ": ".join(filter(None, [name, self._title])))
        if self._is_sitting:
            is_last_page = self._state.place == len(self._state.paper)
            page = self._draw_handing_in() if is_last_page else self._draw_question()
            return join(top, self._draw_places(), page)
        if self._has_name_box:
            top = self._draw_student("Quiz", self._title)
        if (first := self._first_marks) is None:
            start = button("Start the quiz", "start", primary=True, data_once=True)
            return join(top, row(start, span(RULES)), self._has_name_box and self._draw_restoring())
        number = self._last_lesson.entry.number
        return join(
            top,
            self._state.is_over and tag("p", strong(f"{_score(self._marks())}.")),
            self._state.is_over and (self._draw_places(), self._draw_question()),
            (self._state.is_retake or not self._state.is_over)
            and tag("p", f"Your teacher sees your first try: {_score(first)}."),
            first != self._read(lambda: quizzes.marks_in(self._record)[self._title])
            and callout(CORRECTED),
            tag("p", f"To give your teacher the marks, send your work code for lesson {number}."),
            row(
                code_box(self._read(self._last_lesson.code)),
                button("Try a new paper", "start", data_ask=NEW_PAPER),
            ),
        )

    def _draw_places(self) -> Markup:
        state = self._state
        if state.is_over:
            places = [(mark.outcome == RIGHT, OUTCOMES[mark.outcome]) for mark in self._marks()]
        else:
            places = [(True, "answered") if a.strip() else (False, "blank") for a in state.answers]
        signs = ("✗", "✓") if state.is_over else ("", "•")
        buttons = (
            button(
                f"{place + 1} {signs[is_done]}".strip(),
                "go",
                place,
                pressed=place == state.place,
                look=("is-right" if is_done else "is-wrong") if state.is_over else "",
                aria_label=f"Question {place + 1}: {words}",
            )
            for place, (is_done, words) in enumerate(places)
        )
        end = len(state.paper)
        finish = not state.is_over and button("Finish", "go", end, pressed=state.place == end)
        return row(span(buttons, finish, cls="ct-strip"))

    def _draw_question(self) -> Markup:
        asked, answer = self._state.paper[self._state.place], self._state.answers[self._state.place]
        problem = asked.problem
        if self._state.is_over:
            outcome, feedback = quizzes.outcome_of(asked, answer), problem.check(answer)
            said = "" if problem.form else problem.shown_options().get(answer, answer)
            verdict = strong(
                symbol("✓ " if outcome == RIGHT else "✗ "), OUTCOMES[outcome].capitalize()
            )
            slip = next((each for each in problem.slips if each.key == feedback.slip), None)
            below = join(
                problem.form and _beside_the_key(problem.form, answer, feedback),
                callout(
                    verdict,
                    outcome != BLANK and said and join(": ", said),
                    slip and problem.prose(slip.feedback),
                    tone="good" if outcome == RIGHT else "warn",
                ),
                callout(strong("Solution"), problem.worked()),
            )
        else:
            around = hands_on_form if problem.form else form
            below = around("answer", answer_field(problem, answer, data_refocus=True), "Next")
        title = f"Question {self._state.place + 1}", self._state.is_over and f": {asked.title}"
        return div(
            "ct-problem",
            posed(problem, title, not self._state.is_over, below),
            data_key=f"question {asked.seed}",
        )

    def _draw_handing_in(self) -> Markup:
        pairs = zip(self._state.paper, self._state.answers, strict=True)
        told = {n: asked.problem.check(text) for n, (asked, text) in enumerate(pairs, 1)}
        troubles = {
            "Not answered": [n for n in told if told[n].status == "unanswered"],
            "Cannot be marked as written": [n for n in told if told[n].slip == UNREADABLE],
        }
        warnings = (f"{what}: {listed(some)}." for what, some in troubles.items() if some)
        # Not the main button, which would take the focus, and then a second Enter.
        hand_in = button("Hand it in", "hand_in", data_once=True)
        return join(
            (callout(warning, tone="warn") for warning in warnings),
            row(hand_in, span("After that, you cannot change your answers.")),
        )


def _beside_the_key(form: Form, answer: str, feedback: Feedback) -> Markup:
    own = form.picture(pieces_in(answer), feedback.marks)
    if feedback.status == "correct":
        return own
    sides = {"Your answer": own, "A right answer": form.picture(form.right)}
    return div("ct-compared", (div(None, strong(name), sides[name]) for name in sides))


def _score(marks: list[Mark]) -> str:
    return f"{quizzes.right_in(marks)} of {len(marks)} right"


quiz = Quiz
