"""One student's way through the whole course."""

from chicago_teach.course.folders import BrokenLesson, Entry
from chicago_teach.pictures.markup import Markup, div, join, span, strong, tag
from chicago_teach.practice.quizzes import marks_in, right_in
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base import SetUp, Switch
from chicago_teach.widgets.base.controls import button, row
from chicago_teach.widgets.base.holder import file_link
from chicago_teach.widgets.lesson.checklist import chip, core_marks
from chicago_teach.widgets.lesson.hand_in import file_name
from chicago_teach.widgets.lesson.name_box import SEATS_WITH_A_NAME_BOX, NameBox, Naming
from chicago_teach.widgets.lesson.steps.route import Route
from chicago_teach.widgets.lesson.steps.standing import Standing


class CourseProgress(NameBox[Naming]):
    """Who is working, how far they are in each lesson, and one file that holds all of it.

    With `carry_on`, it is one button that leads to their lesson, and the rest is folded away.

    >>> CourseProgress()
    <CourseProgress: Your course>
    """

    _title = "Your course"
    _summary = "Say who you are, and see how far you have got in every lesson."

    profile = SetUp[str]("student")
    carry_on = Switch(False)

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
        return chip(mark, f"Lesson {entry.number}", state)

    def _chips(self) -> list[Markup]:
        quizzes = (
            chip("✓", title, f"{right_in(marks)} of {len(marks)} right", is_wide=True)
            for record in self._work.student.work.values()
            for title, marks in marks_in(record).items()
        )
        return [*map(self._chip, self._work.course.lessons), *quizzes]

    def _way_on(self) -> Markup:
        """To the lesson that was last worked on, or to the next if that one is finished."""
        lessons, records = self._work.course.lessons, {}
        for entry in lessons:
            if (record := self._seat.record(entry.slug)).is_begun:
                records[entry] = record
        entry = max(records, key=lambda each: _last_worked(records[each]), default=lessons[0])
        standing = _standing(entry, records[entry]) if records else None
        if standing and not standing.left_by(standing.route.finish):
            entry = self._work.course.following(entry) or entry
            standing = _standing(entry, records[entry]) if entry in records else None
        words = (
            f"Carry on with lesson {entry.number}"
            if entry in records
            else f"Start lesson {entry.number}"
        )
        link = file_link(words, f"{entry.file_stem}.ipynb", primary=True)
        return div(
            "ct-carry-on", link, span(strong(entry.title), standing and f" · {standing.position()}")
        )

    def _draw(self) -> Markup:
        if not self.carry_on:
            return self._draw_course()
        name = self._work.student.name
        summary = f"Hello, {name}. Not you?" if name else "Add your name, or bring back saved work"
        inside = tag("summary", summary), self._draw_course()
        return join(self._read(self._way_on), tag("details", inside, open=bool(self.concerns())))

    def _draw_course(self) -> Markup:
        lessons, student = self._work.course.lessons, self._work.student
        begun = sum(entry.slug in student.begun for entry in lessons)
        has_work = any(entry.slug in student.work for entry in lessons)
        return join(
            self._draw_student("Your course", f"{begun} of {len(lessons)} lessons begun."),
            tag("ul", self._read(self._chips), cls="ct-checklist"),
            row(
                button("Download all my work", "download", enabled=has_work, data_once=True),
                span(
                    "It is a single file, which you can open below on any computer.",
                    len(self._seat.in_use()) > 1
                    and " Lessons marked with another name are not in it.",
                ),
            ),
            self._draw_restoring(),
        )


def _last_worked(record: Progress) -> tuple[int, int]:
    """A new name moves every lesson's clock up to its own, and then the memos must tell."""
    return record.clock, max((memo.at for memo in record.memos.values()), default=0)


def _standing(entry: Entry, record: Progress) -> Standing | None:
    try:
        content = entry.content
    except BrokenLesson:
        return None
    return Standing.of(record, Route(content)) if content.steps else None
