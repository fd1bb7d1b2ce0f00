"""The teacher's view of a class's work."""

from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.classroom import demo_codes, summary
from chicago_teach.classroom.collecting import ClassWork, gather
from chicago_teach.course.folders import Course, find_lesson
from chicago_teach.course.samples import FIRST_ROLLS
from chicago_teach.pictures.markup import join, scrolling, tag
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.finding import Text, texts_in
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
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Result
from chicago_teach.widgets.teacher import class_views
from chicago_teach.widgets.teacher.quiz_view import quiz_page

PAGES = {
    name.lower(): name for name in ("Codes", "Rolls", "Guesses", "Questions", "Students", "Writing")
}
SAMPLES = {
    "first_rolls": f"First {FIRST_ROLLS} rolls",
    "rolls": "All computer rolls",
    "real_rolls": "Real dice",
}
DEMO_LESSON = 2
NOT_MARKS = (
    "Anyone can read a code or forge one, so treat this as feedback and not as marks. "
    "Nothing here is saved or sent anywhere."
)


class ClassDashboard(Surface):
    """Paste or upload work codes, and see how the class is doing. `codes` are there at the start.

    >>> from chicago_teach import classroom
    >>> len(ClassDashboard(classroom.demo_codes()).work.students)
    30
    """

    def __init__(self, codes: str = "", *, seed: int | None = None) -> None:
        self._rng, self._page_name, self._sample = generator(seed), "codes", ""
        self._hides_names = self._shows_truth = False
        self._chosen: str | None = None
        self._batches: list[list[Text]] = [texts_in(codes)] if codes else []
        self._demo: list[Text] = []
        self._pastes = 0
        self._gather(self._batches)
        super().__init__("Class dashboard", "Paste your class's work codes.")

    @Result
    def work(self) -> ClassWork:
        """What is on show, which is the demo class while that is switched on."""
        return self._work

    def _gather(self, batches: list[list[Text]]) -> None:
        """The demo class never mixes with a real one."""
        self._work = gather(
            self._demo or [text for batch in batches for text in batch], self._chosen
        )
        self._batches = batches

    def _add(self, texts: list[Text]) -> None:
        found = gather(texts)
        if not (found.students or found.problems):
            where = f"in {texts[0].source}" if texts and not self._hides_names else "there"
            raise InputError(f"There are no work codes {where}. A code begins with CHI.")
        batches = [*self._batches, texts]
        self._work = gather([text for batch in batches for text in batch], self._chosen)
        self._batches, self._demo = batches, []
        self._say(self._tally())

    def _do_paste(self, text: str) -> None:
        self._add(texts_in(text, f"Paste {self._pastes + 1}"))
        self._pastes += 1

    def _uploaded(self, name: str, contents: bytes) -> None:
        self._add(texts_in(contents, name))

    def _do_undo(self, _: str) -> None:
        self._gather(self._batches[:-1])
        self._say(self._tally())

    def _do_demo(self, _: str) -> None:
        self._demo = [] if self._demo else self._demo_class()
        self._gather(self._batches)
        self._say(self._tally())

    def _demo_class(self) -> list[Text]:
        return texts_in(demo_codes(self._chosen or DEMO_LESSON, next_seed(self._rng)))

    def _do_lesson(self, slug: str) -> None:
        self._chosen = find_lesson(slug).slug if slug else None
        self._demo = self._demo and self._demo_class()
        self._gather(self._batches)
        self._say(self._tally())

    def _do_page(self, name: str) -> None:
        self._page_name = name

    def _do_sample(self, name: str) -> None:
        self._sample = name

    def _do_names(self, _: str) -> None:
        self._hides_names = not self._hides_names

    def _do_truth(self, _: str) -> None:
        self._shows_truth = not self._shows_truth

    def _do_export(self, _: str) -> None:
        if self._work.lesson and self._work.students:
            name = f"{'simulated-' * bool(self._demo)}lesson-{self._work.lesson.number}.csv"
            self._download(name, summary.as_csv(self._shown))
            self._say(f"Downloaded {name}.")

    @property
    def _shown(self) -> ClassWork:
        return summary.anonymous(self._work) if self._hides_names else self._work

    def _tally(self) -> str:
        work = self._work
        copies = sum(student.has_identical_rolls for student in work.students)
        parts = [counted(len(work.students), "student")]
        parts += [counted(len(work.problems), "problem")] * bool(work.problems)
        parts += [f"{copies} with identical rolls"] * bool(copies)
        return f"Lesson {work.lesson.number}: {', '.join(parts)}" if work.lesson else parts[0]

    def _codes_page(self, work: ClassWork) -> Markup:
        lessons = {
            "": "From the codes",
            **{e.slug: f"{e.number}. {e.title}" for e in Course.here().lessons},
        }
        box = paste_box("Paste a chat log, or any text with work codes in it", 3, self._pastes)
        problems = [tag("li", str(problem)) for problem in work.problems[: class_views.MOST_SHOWN]]
        return join(
            form("paste", box, "Add codes", upload_button("Upload files", multiple=True)),
            row(
                select("Lesson", "lesson", lessons, self._chosen or ""),
                button("Demo class", "demo", pressed=bool(self._demo)),
                button(
                    "Remove the last added", "undo", enabled=bool(self._batches) and not self._demo
                ),
            ),
            bool(problems) and scrolling("Problems", tag("ul", problems), cls="ct-story is-notes"),
            tag("p", tag("small", NOT_MARKS)),
        )

    def _samples(self, work: ClassWork) -> tuple[dict[str, str], str]:
        """The kinds of rolls that were handed in, and the one on show."""
        kinds = {
            k: words for k, words in SAMPLES.items() if any(getattr(s, k) for s in work.students)
        }
        usual = "real_rolls" if "real_rolls" in kinds else next(iter(kinds), "")
        return kinds, self._sample if self._sample in kinds else usual

    def _body(self, work: ClassWork) -> tuple[object, Markup]:
        """The page's own control, and the page."""
        if self._page_name == "codes":
            return None, self._codes_page(work)
        if not (work.lesson and work.students):
            return None, callout(
                "There is no work yet. Under Codes, add some or try the demo class."
            )
        students, content = work.students, work.lesson.content
        if self._page_name == "rolls":
            kinds, chosen = self._samples(work)
            if not kinds:
                return None, callout("These codes hold no rolls of two dice.")
            samples = [
                (student, rolls) for student in students if (rolls := getattr(student, chosen))
            ]
            return select("Show", "sample", kinds, chosen), class_views.rolls_page(
                samples, chosen == "real_rolls"
            )
        if self._page_name == "guesses":
            switch = button("Show the truth", "truth", pressed=self._shows_truth)
            return switch, class_views.guesses_page(students, content, self._shows_truth)
        if self._page_name == "quizzes":
            return None, quiz_page(students, work.lesson)
        pages = {"questions": class_views.questions_page, "students": class_views.students_page}
        return None, pages.get(self._page_name, class_views.writing_page)(students, content)

    def _draw(self) -> Markup:
        work = self._shown
        has_quiz = self._page_name == "quizzes" or any(s.quizzes for s in work.students)
        pages = PAGES | {"quizzes": "Quizzes"} if has_quiz else PAGES
        control, body = self._body(work)
        cut = (
            len(work.students) > class_views.MOST_SHOWN
            and f"Lists show {class_views.MOST_SHOWN}; the CSV has all."
        )
        return join(
            row(
                segments("Page", "page", pages, self._page_name),
                button("Hide names", "names", pressed=self._hides_names),
                button("Export CSV", "export", enabled=bool(work.students), data_once=True),
            ),
            tag(
                "div",
                tag("strong", self._tally()),
                bool(self._demo) and tag("span", "Simulated class", cls="ct-label"),
                tag("span", cut, cls="ct-aside"),
                control,
                cls="ct-row is-tally",
            ),
            body,
        )
