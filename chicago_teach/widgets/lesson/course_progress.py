"""One student's way through the whole course."""

from markupsafe import Markup

from chicago_teach.course.folders import BrokenLesson, Entry
from chicago_teach.pictures.markup import classes, join, symbol, tag
from chicago_teach.practice.quizzes import marks_in, right_in
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base.controls import button, row
from chicago_teach.widgets.base.traits import SetUp
from chicago_teach.widgets.lesson.checklist import core_marks
from chicago_teach.widgets.lesson.hand_in import file_name
from chicago_teach.widgets.lesson.name_box import SEATS_WITH_A_NAME_BOX, NameBox, Naming


class CourseProgress(NameBox[Naming]):
    """Who is working, how far they are in each lesson, and one file that holds all of it.

    >>> CourseProgress()
    <CourseProgress: Your course>
    """

    _title = "Your course"
    _summary = "Say who you are, and see how far you have got in every lesson."

    profile = SetUp[str]("student")

    def _prepare(self) -> None:
        self._work = StudentWork(profile=self.profile)
        super()._prepare()
        SEATS_WITH_A_NAME_BOX.add(self._seat)

    def _do_download(self, _: str) -> None:
        self._download(file_name("course", self._record), self._work.course_file())
        self._say("Your work file is downloaded.")

    def _chip(self, entry: Entry) -> Markup:
        """A lesson is loaded only once it has been begun."""
        record, is_done, state = self._seat.record(entry.slug), False, "not started"
        if record.is_begun:
            try:
                right, questions = core_marks(record, entry.content, entry.content.items)
                is_done, state = right == questions, f"{right} of {questions} right"
            except BrokenLesson:
                state = "begun"
            if record.student_id != self._keeper.student_id:
                state += f" ({record.name or 'no name'})"
        mark = "✓" if is_done else "…" if record.is_begun else "○"
        label = tag("strong", f"Lesson {entry.number}")
        return tag("li", symbol(mark), label, tag("small", state), cls=classes(done=is_done))

    def _chips(self) -> list[Markup]:
        quizzes = (
            tag(
                "li",
                symbol("✓"),
                tag("strong", title),
                tag("small", f"{right_in(marks)} of {len(marks)} right"),
                cls="is-done is-wide",
            )
            for record in self._work.student.work.values()
            for title, marks in marks_in(record).items()
        )
        return [*map(self._chip, self._work.course.lessons), *quizzes]

    def _draw(self) -> Markup:
        lessons, student = self._work.course.lessons, self._work.student
        begun = sum(entry.slug in student.begun for entry in lessons)
        has_work = any(entry.slug in student.work for entry in lessons)
        return join(
            self._draw_student("Your course", f"{begun} of {len(lessons)} lessons begun."),
            tag("ul", self._read(self._chips), cls="ct-checklist"),
            row(
                button("Download all my work", "download", enabled=has_work, data_once=True),
                tag(
                    "span",
                    "It is a single file, which you can open below on any computer.",
                    len(self._seat.in_use()) > 1
                    and " Lessons marked with another name are not in it.",
                ),
            ),
            self._draw_restoring(),
        )
