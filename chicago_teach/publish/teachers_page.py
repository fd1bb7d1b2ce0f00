"""What `chicago-teach --teacher` opens: the way to the dashboard, and to each lesson's things."""

from chicago_teach.course.folders import PLAN, SOLUTION
from chicago_teach.pictures.markup import Markup, div, join, span, tag
from chicago_teach.publish import printables
from chicago_teach.publish.start_page import START_PAGE
from chicago_teach.widgets.base.controls import button, menu, row
from chicago_teach.widgets.lesson.steps.preview import Preview

FOR_A_LESSON = {
    "packs/": "Teacher's pack",
    "worksheets/": "Worksheet",
    "homework/": "Homework",
    "answers/": "Answers",
    "practice/": "Practice",
    "answers/practice_": "Practice answers",
}
"""How the names of a lesson's printed pages begin."""


class TeachersPage(Preview):
    _title = "For the teacher"
    _summary = "The class dashboard, and each lesson's plan, pages to print and preview."

    def _prepare(self) -> None:
        self._sheets = printables.sheet_pages()
        super()._prepare()

    def _do_print(self, name: str) -> None:
        if name:
            pages = self._sheets if name in self._sheets else printables.lesson_pages(self._entry)
            self._download(name.replace("/", "_"), printables.document(*pages[name]))
            self._say("It is downloaded. Open it, and print it from your browser.")

    def _draw(self) -> Markup:
        root, entry = self._course.root, self._entry
        has_topics = self._stage is None or self._stage._book.content.topics
        pages = [
            button(words, "print", f"{start}{entry.file_stem}.html")
            for start, words in FOR_A_LESSON.items()
            if has_topics or "practice" not in start
        ]
        sheets = {"": "Score sheets and rules…"} | {
            name: page[0] for name, page in self._sheets.items()
        }
        rows = {
            "Class": (
                self._link(
                    "Open the class dashboard", root / "lessons/dashboard.ipynb", primary=True
                ),
                self._link("The students' start page", root / "notebooks" / START_PAGE),
                self._link("The teacher's guide", root / "docs/teaching.md"),
            ),
            "Lesson": (
                menu("Lesson", "lesson", self._lesson_names(), entry.slug),
                self._link("Plan", entry.folder / PLAN),
                self._link("Solutions", entry.folder / SOLUTION),
                self._link("Students' copy", self._course.notebook(entry)),
            ),
            "Print": (
                pages,
                menu("Score sheets and rules", "print", sheets, ""),
                span("Each one downloads a page, to open and print.", cls="ct-aside"),
            ),
            "Preview": self._draw_tools(),
        }
        desk = div("ct-ways-in", (join(tag("h2", name), row(each)) for name, each in rows.items()))
        return join(desk, self._draw_lesson())


def teachers_page() -> TeachersPage:
    """The way to the dashboard, and to each lesson's plan, printed pages and preview."""
    return TeachersPage()
