"""The teacher's view of a class's work."""

import os
from dataclasses import replace

from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.classroom import demo_codes, summary
from chicago_teach.classroom.collecting import ClassWork, class_work, latest_lesson
from chicago_teach.classroom.pile import Complaint, Piece, Pile, Watched, opened
from chicago_teach.course.folders import Course, find_lesson
from chicago_teach.course.samples import FIRST_ROLLS
from chicago_teach.inbox.folders import is_on_binder
from chicago_teach.pictures.markup import join, scrolling, tag
from chicago_teach.practice.quizzes import marks_in
from chicago_teach.probability.seeds import next_seed
from chicago_teach.progress.formats.finding import Text, require_few, texts_in
from chicago_teach.progress.places.disk import progress_folder
from chicago_teach.progress.students.seat import seat_for
from chicago_teach.widgets.base.controls import (
    button,
    callout,
    form,
    paste_box,
    row,
    segments,
    select,
    upload_button,
)
from chicago_teach.widgets.base.traits import Result, SetUp
from chicago_teach.widgets.teacher import class_views
from chicago_teach.widgets.teacher.going_live import GoingLive
from chicago_teach.widgets.teacher.gradebook_view import GradebookView, OnShow
from chicago_teach.widgets.teacher.quiz_view import quiz_page

PAGES = (
    *("Live", "Codes", "Rolls", "Guesses", "Questions", "Students", "Writing", "Quizzes"),
    *("Gradebook", "Projector"),
)
SAMPLES = {
    "first_rolls": f"First {FIRST_ROLLS} rolls",
    "rolls": "All computer rolls",
    "real_rolls": "Real dice",
}
DEMO_LESSON, HIDES_NAMES = 2, "hides names"
NOT_AN_EXAM = "Anyone can read a code or forge one, so do not rely on these for an exam."
ON_BINDER = (
    "This is Binder, which is no place for personal information. Use nicknames, and open rosters "
    "and forms' exports on your own computer."
)
REMOVING = "Take out the last paste or file? To have it back, you would add it again."


class ClassDashboard(GoingLive):
    """A class's work: live, pasted, uploaded, or from a folder that it is to `watch`.

    >>> from chicago_teach import classroom
    >>> len(ClassDashboard(classroom.demo_codes()).work.students)
    30
    """

    _title, _summary = "Class dashboard", "See your class's work, live or from their codes."

    _in_order = ("codes",)
    codes, watch = SetUp[str](""), SetUp[str | os.PathLike[str] | None](None)

    def _prepare(self) -> None:
        first = [opened(texts_in(self.codes))] if self.codes else []
        drive = None if self.watch is None else Watched(self.watch)
        if drive:
            drive.require_folder()
            drive.refresh()
        self._added: list[list[Piece]] = first
        self._drive, self._sample, self._shows_truth = drive, "", False
        self._chosen: str | None = None
        self._refused: list[Complaint] = []
        self._gradebook = GradebookView(self._on_show, self._export)
        self._pile, self._pastes = Pile(), 0
        self._demo: Pile | None = None
        self._settings = seat_for(progress_folder(), "teacher")
        self._connect()
        self._gather()

    @Result
    def work(self) -> ClassWork:
        """What is on show, which is the demo class while that is switched on."""
        return self._work

    @property
    def _hides_names(self) -> bool:
        return bool(self._settings.computer.memo(HIDES_NAMES))

    def _gather(self) -> None:
        """The demo class never mixes with a real one."""
        files = self._drive.files.values() if self._drive else ()
        live = self._live_class.pieces if self._live_class else ()
        self._pile.batches = (*self._added, *files, live)
        pile, before = self._demo or self._pile, vars(self).get("_work")
        self._work: ClassWork = class_work(pile, self._chosen or latest_lesson(pile), any_mix=True)
        self._quizzed = sorted({record.lesson for record in pile.records() if marks_in(record)})
        self._shows_truth &= before is not None and before.lesson == self._work.lesson

    def _has_news(self) -> bool:
        if has_news := super()._has_news() | bool(self._drive and self._drive.refresh()):
            self._gather()
        return has_news

    def _add(self, texts: list[Text]) -> None:
        if not (pieces := opened(texts)):
            raise InputError("There are no work codes there. A code begins with CHI.")
        require_few(sum(map(len, [*self._added, pieces])))
        self._added, self._demo = [*self._added, pieces], None
        self._gather()
        self._say(self._tally())

    def _do_paste(self, text: str) -> None:
        self._add(texts_in(text, f"Paste {self._pastes + 1}"))
        self._pastes += 1

    def _uploaded(self, name: str, contents: bytes) -> None:
        if self._page_name == "gradebook":
            self._gradebook.add_roster(name, contents)
            return
        self._refused = [complaint for complaint in self._refused if complaint.source != name]
        try:
            self._add(texts_in(contents, name))
        except InputError as error:  # The next file is on its way, and would clear a message.
            self._refused.append(Complaint(0, str(error), name))

    def _do_undo(self, _: str) -> None:
        self._added = self._added[:-1]
        self._changed()

    def _do_dismiss(self, _: str) -> None:
        self._refused = []

    def _do_demo(self, _: str) -> None:
        self._demo = None if self._demo else self._demo_class()
        self._changed()

    def _demo_class(self) -> Pile:
        codes = demo_codes(self._chosen or DEMO_LESSON, next_seed(self._rng))
        return Pile(opened(texts_in(codes)))

    def _do_lesson(self, slug: str) -> None:
        self._chosen = find_lesson(slug).slug if slug else None
        self._demo = self._demo and self._demo_class()
        self._changed()

    def _changed(self) -> None:
        self._gather()
        self._say(self._tally())

    def _do_sample(self, name: str) -> None:
        self._sample = name

    def _do_names(self, _: str) -> None:
        with self._settings.together():
            self._settings.keep_memo(HIDES_NAMES, "" if self._hides_names else "yes")

    def _do_truth(self, _: str) -> None:
        self._shows_truth = not self._shows_truth

    def _do_gradebook(self, value: str, name: str = "") -> None:
        self._gradebook.press(value, name)

    def _export(self, name: str, text: str) -> None:
        self._download(name, text)
        self._say(f"Downloaded {name}.")

    def _on_show(self) -> OnShow:
        return OnShow(self._demo or self._pile, self._shown, is_demo=bool(self._demo))

    @property
    def _shown(self) -> ClassWork:
        work = replace(self._work, problems=(*self._refused, *self._work.problems))
        return summary.anonymous(work) if self._hides_names else work

    def _tally(self) -> str:
        work, problems = self._work, len(self._refused) + len(self._work.problems)
        parts = [counted(len(work.students), "student")]
        if problems and self._page_name != "projector":
            parts.append(counted(problems, "problem"))
        if self._page_name != "projector" and (
            copies := sum(s.has_identical_rolls for s in work.students)
        ):
            parts.append(f"{copies} with identical rolls")
        return f"{f'Lesson {work.lesson.number}: ' if work.lesson else ''}{', '.join(parts)}"

    def _lesson_menu(self) -> Markup:
        lessons = {e.slug: f"{e.number}. {e.title}" for e in Course.here().lessons}
        return select("Lesson", "lesson", {"": "From the codes", **lessons}, self._chosen or "")

    def _codes_page(self, work: ClassWork) -> Markup:
        box = paste_box("Paste a chat log, or any text with work codes in it", 3, self._pastes)
        problems = [
            tag("li", str(complaint)) for complaint in work.problems[: class_views.MOST_SHOWN]
        ]
        can_undo = bool(self._added) and not self._demo
        return join(
            form("paste", box, "Add codes", upload_button("Upload files", multiple=True)),
            row(
                self._lesson_menu(),
                button("Demo class", "demo", pressed=bool(self._demo)),
                button("Remove the last added", "undo", enabled=can_undo, data_ask=REMOVING),
                bool(self._refused) and button("Dismiss", "dismiss"),
            ),
            bool(problems) and scrolling("Problems", tag("ul", problems), cls="ct-story is-notes"),
            tag("p", tag("small", NOT_AN_EXAM)),
        )

    def _rolls_page(self, work: ClassWork) -> tuple[object, Markup]:
        kinds = {
            k: words for k, words in SAMPLES.items() if any(getattr(s, k) for s in work.students)
        }
        if not kinds:
            return None, callout("This work holds no rolls of two dice.")
        usual = "real_rolls" if "real_rolls" in kinds else next(iter(kinds))
        chosen = self._sample if self._sample in kinds else usual
        samples = [(s, rolls) for s in work.students if (rolls := getattr(s, chosen))]
        page = class_views.rolls_page(samples, chosen == "real_rolls")
        return select("Show", "sample", kinds, chosen), page

    def _body(self, work: ClassWork) -> tuple[object, Markup]:
        """The page's own control, and the page."""
        name, truth = self._page_name, button("Show the truth", "truth", pressed=self._shows_truth)
        if name == "live":
            return self._lesson_menu(), self._live_page(self._hides_names)
        if name == "codes":
            return None, self._codes_page(work)
        if name == "gradebook":
            return None, self._gradebook.page(self._hides_names)
        if name == "quizzes":
            each = (class_work(self._demo or self._pile, slug) for slug in self._quizzed)
            return None, quiz_page(
                list(map(summary.anonymous, each) if self._hides_names else each)
            )
        if name == "projector":
            return truth, class_views.projector_page(work, self._shows_truth, self._link)
        if not (work.lesson and work.students):
            return None, callout("There is no work yet. Go live, or under Codes, add some.")
        students, content = work.students, work.lesson.content
        if name == "rolls":
            return self._rolls_page(work)
        if name == "guesses":
            return truth, class_views.guesses_page(students, content, self._shows_truth)
        pages = {"questions": class_views.questions_page, "students": class_views.students_page}
        return None, pages.get(name, class_views.writing_page)(students, content)

    def _draw(self) -> Markup:
        work = self._shown
        control, body = self._body(work)
        has_quiz = self._page_name == "quizzes" or self._quizzed
        pages = {name.lower(): name for name in PAGES if has_quiz or name != "Quizzes"}
        is_cut = len(work.students) > class_views.MOST_SHOWN
        cut = is_cut and f"Lists show {class_views.MOST_SHOWN}; the CSV has all."
        takes_names = self._page_name in ("live", "codes", "gradebook")
        return join(
            tag(
                "div",
                segments("Page", "page", pages, self._page_name),
                button("Hide names", "names", pressed=self._hides_names),
                cls="ct-row is-tabs",
                data_poll=bool(self._link or self._drive),
            ),
            tag(
                "div",
                tag("strong", self._tally()),
                bool(self._link) and tag("span", "Live", cls="ct-label"),
                bool(self._demo) and tag("span", "Simulated class", cls="ct-label"),
                tag("span", cut, cls="ct-aside"),
                control,
                self._gradebook.lesson_export(self._page_name),
                cls="ct-row is-tally",
            ),
            body,
            takes_names and is_on_binder() and callout(ON_BINDER, tone="warn"),
        )
