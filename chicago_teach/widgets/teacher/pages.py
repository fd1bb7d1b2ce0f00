"""The dashboard's frame, and which of its pages is in it."""

from dataclasses import dataclass, field
from enum import StrEnum

from chicago_teach.base.numerals import counted
from chicago_teach.classroom import summary
from chicago_teach.classroom.collecting import ClassWork, class_work
from chicago_teach.classroom.pile import Complaint
from chicago_teach.course.folders import Course
from chicago_teach.inbox.folders import is_on_binder
from chicago_teach.pictures.markup import Markup, div, join, scrolling, span, strong, tag
from chicago_teach.widgets.base.controls import aside, button, callout, menu, segments
from chicago_teach.widgets.teacher import codes_view, results_view, rolls_view
from chicago_teach.widgets.teacher.classes_view import ClassesView
from chicago_teach.widgets.teacher.gradebook_view import GradebookView
from chicago_teach.widgets.teacher.live_view import LiveView
from chicago_teach.widgets.teacher.on_show import ClassOnShow
from chicago_teach.widgets.teacher.projector import second_window
from chicago_teach.widgets.teacher.quiz_view import quiz_page
from chicago_teach.widgets.teacher.results_view import MOST_SHOWN
from chicago_teach.widgets.teacher.teach_view import TeachView


class Page(StrEnum):
    CLASSES = "classes"
    LIVE = "live"
    TEACH = "teach"
    ROLLS = "rolls"
    CODES = "codes"
    RESULTS = "results"
    GRADEBOOK = "gradebook"


TIMES = {
    "Before": (Page.CLASSES, Page.LIVE),
    "During": (Page.TEACH, Page.ROLLS),
    "After": (Page.CODES, Page.RESULTS, Page.GRADEBOOK),
}
ON_BINDER = (
    "This is Binder, which is no place for personal information. Use nicknames, and open rosters "
    "and forms' exports on your own computer."
)
STALLED = (
    "This has stopped updating, since Python is not answering. Reload the page, or choose "
    "Run > Run All Cells. Your classes are kept."
)
NO_LESSON = (
    "Choose a lesson from the menu, or wait for students' work. Demo class is for rehearsing."
)
NO_WORK = "There is no work yet. Go live, or under Codes, add some."


@dataclass
class Desk:
    """What the teacher is in the middle of. None of it is kept."""

    pastes: int = 0
    sample: str = ""
    results: str = "students"
    refused: list[Complaint] = field(default_factory=list)
    namesakes: list[tuple[str, bytes]] = field(default_factory=list)
    """Files of rolls that would replace others of the same name."""


@dataclass(frozen=True)
class Pages:
    """`work` is as it is shown, with numbers for names if those are hidden."""

    page: Page
    desk: Desk
    show: ClassOnShow
    work: ClassWork
    hides_names: bool
    classes: ClassesView
    live: LiveView
    gradebook: GradebookView

    def draw(self) -> Markup:
        contents, is_demo = self.show.contents, bool(self.show.demo)
        control, body = self._body()
        is_cut = len(self.work.students) > MOST_SHOWN
        is_polled = self.classes.any_is_live or bool(contents.watched)
        takes_names = self.page in (Page.LIVE, Page.CODES, Page.GRADEBOOK)
        return join(
            div(
                "ct-row is-tabs",
                map(self._tabs, TIMES),
                span(
                    button("Hide names", "names", pressed=self.hides_names),
                    button("Projector", "projector", data_projector=second_window().model_id),
                    cls="ct-tools",
                ),
                data_poll=is_polled or (self.page is Page.LIVE and self.live.awaits_address),
            ),
            div(
                "ct-row is-tally",
                not is_demo and self.classes.menu(),
                self.page not in (Page.CLASSES, Page.ROLLS, Page.GRADEBOOK) and self._lesson_menu(),
                strong(self.tally()),
                self._is_live and not is_demo and span("Live", cls="ct-label is-live"),
                contents.kept.is_archived and span("Archived", cls="ct-label"),
                is_demo and span("Simulated class", cls="ct-label"),
                aside(f"Lists show {MOST_SHOWN}; the CSV has all." if is_cut else ""),
                control,
            ),
            is_polled and div("ct-stalled", callout(STALLED, tone="warn"), role="alert"),
            self.classes.notices(),
            body,
            takes_names and is_on_binder() and callout(ON_BINDER, tone="warn"),
        )

    def tally(self) -> str:
        work = self.work
        parts = [counted(len(work.students), "student")]
        if work.problems:
            parts.append(counted(len(work.problems), "problem"))
        if copies := sum(student.has_identical_rolls for student in work.students):
            parts.append(f"{copies} with identical rolls")
        return f"{f'Lesson {work.lesson.number}: ' if work.lesson else ''}{', '.join(parts)}"

    @property
    def _is_live(self) -> bool:
        return bool(self.live.link(self.show.contents.kept))

    def _tabs(self, when: str) -> Markup:
        pages = {page.value: page.capitalize() for page in TIMES[when]}
        tabs = segments(f"{when} a lesson", "page", pages, self.page)
        return span(tag("small", when, aria_hidden="true"), tabs, cls="ct-when")

    def _lesson_menu(self) -> Markup:
        lessons = {each.slug: f"{each.number}. {each.title}" for each in Course.here().lessons}
        options = {"": "Follow the class", **lessons}
        return menu("Lesson", "lesson", options, self.show.settled_on or "")

    def _body(self) -> tuple[object, Markup]:
        """The page's own controls, and the page."""
        demo = button("Demo class", "demo", pressed=bool(self.show.demo))
        match self.page:
            case Page.CLASSES:
                return None, self.classes.page()
            case Page.LIVE:
                return demo, self.live.page(self.show.contents, self.hides_names)
            case Page.TEACH:
                is_idle = self.show.demo or not (self._is_live or self.work.students)
                return demo if is_idle else None, self._lesson()
            case Page.ROLLS:
                return self._rolls()
            case Page.CODES:
                return demo, self._codes()
            case Page.RESULTS:
                return self.gradebook.lesson_export(), self._results()
            case Page.GRADEBOOK:
                return None, self.gradebook.page(self.hides_names)

    def _lesson(self) -> Markup:
        if not (teaching := self.show.teaching):
            return callout(NO_LESSON)
        unname = self.show.unnamer() if self.hides_names else str
        can_pace = self._is_live or bool(self.show.demo)
        return TeachView(teaching, self.work.students, can_pace, unname).page()

    def _rolls(self) -> tuple[Markup, Markup]:
        contents, desk = None if self.show.demo else self.show.contents, self.desk
        controls, page = rolls_view.rolls_page(self.work, desk.sample, contents, self.hides_names)
        names = ("this" if self.hides_names else name for name, _ in desk.namesakes[:1])
        refused = codes_view.problems(self.work.problems[: len(desk.refused)])
        return controls, join(map(rolls_view.namesake, names), refused, page)

    def _codes(self) -> Markup:
        added, desk = {} if self.show.demo else self.show.contents.added, self.desk
        if self.hides_names:
            added = {key: f"No. {number}" for number, key in enumerate(added, start=1)}
        return codes_view.codes_page(added, self.work.problems, desk.pastes, bool(desk.refused))

    def _results(self) -> Markup:
        work, views = self.work, {"students": "By student", "questions": "By question"}
        if self.show.quizzed:
            views["quizzes"] = "Quizzes"
        elif not work.students:
            return callout(NO_WORK)
        chosen = self.desk.results if self.desk.results in views else "students"
        key = None
        if chosen == "quizzes":
            records = self.show.pile.records()
            each = (class_work(self.show.pile, records, slug) for slug in self.show.quizzed)
            body = quiz_page(list(map(summary.anonymous, each) if self.hides_names else each))
        elif work.lesson and work.students:
            draw = (
                results_view.students_table
                if chosen == "students"
                else results_view.questions_table
            )
            body = scrolling(views[chosen], draw(work.students, work.lesson.content), cls="ct-page")
            key = results_view.outcome_key()
        else:
            body = callout(NO_WORK)
        return join(
            div("ct-row is-views", segments("Results", "results", views, chosen), key), body
        )
