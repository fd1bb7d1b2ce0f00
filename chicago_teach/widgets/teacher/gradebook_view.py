"""The dashboard's page of marks for the whole course, and its exports."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from markupsafe import Markup

from chicago_teach.base.inputs import listed
from chicago_teach.classroom import summary
from chicago_teach.classroom.collecting import ClassWork
from chicago_teach.classroom.gradebook_choices import GradebookChoices
from chicago_teach.classroom.marks import Gradebook, still_matched
from chicago_teach.classroom.names import read_roster
from chicago_teach.classroom.pile import Pile
from chicago_teach.pictures.markup import join, scrolling, table, tag
from chicago_teach.widgets.base.controls import button, row, select, upload_button
from chicago_teach.widgets.teacher.class_views import MOST_SHOWN

UNDECIDED, NOBODY = "?", ""
ACTION = "gradebook"
"""Every control here sends this, and the dashboard hands it to `GradebookView.press`."""


@dataclass(frozen=True)
class OnShow:
    pile: Pile
    lesson: ClassWork
    is_demo: bool = False


class GradebookView:
    """`download` takes a file's name and text. If `on_change` raises, nothing changes."""

    def __init__(
        self,
        on_show: Callable[[], OnShow],
        download: Callable[[str, str], None],
        choices: GradebookChoices | None = None,
        on_change: Callable[[GradebookChoices], None] = lambda _: None,
    ) -> None:
        self._on_show, self._download, self._on_change = on_show, download, on_change
        self.choices = choices or GradebookChoices()
        """It can be set, as when another class is opened. That does not call `on_change`."""

    def book(self) -> Gradebook:
        pile, roster = self._on_show().pile, self.choices.roster
        matches = still_matched(pile, self.choices.matches)
        return Gradebook(pile, read_roster(roster) if roster else None, matches)

    def page(self, hides_names: bool) -> Markup:
        return gradebook_page(self.book(), hides_names)

    def lesson_export(self, page_name: str) -> Markup:
        has_work = bool(self._on_show().lesson.students)
        return button("Export CSV", ACTION, "lesson", enabled=has_work, data_once=True)

    def add_roster(self, name: str, contents: bytes) -> None:
        read_roster(contents)
        self._keep(GradebookChoices(name, contents))

    def press(self, value: str, name: str = "") -> None:
        work = self._on_show().lesson
        if name:
            matches = still_matched(self._on_show().pile, self.choices.matches) | {name: value}
            if value == UNDECIDED:
                del matches[name]
            self._keep(replace(self.choices, matches=matches))
        elif value == "marks":
            self._export("marks", self.book().to_csv())
        elif value == "answers":
            self._export("answers", self.book().answers_to_csv())
        elif work.lesson and work.students:
            self._export(f"lesson-{work.lesson.number}", summary.as_csv(work))

    def _keep(self, choices: GradebookChoices) -> None:
        self._on_change(choices)
        self.choices = choices

    def _export(self, name: str, text: str) -> None:
        self._download(f"{'simulated-' * self._on_show().is_demo}{name}.csv", text)


def gradebook_page(book: Gradebook, hides_names: bool) -> Markup:
    if hides_names:
        return tag("p", "A gradebook is all names. Press Hide names again to see it.")

    def question(label: str, likely: tuple[str, ...] = ()) -> Markup:
        names = {name: name for name in (*likely, *book.choices)}
        options = {UNDECIDED: "Choose", **names, NOBODY: "Not on the roster"}
        return select(
            f"Who is {label}?", ACTION, options, book.matches.get(label, UNDECIDED), label
        )

    likely = {each.label: each.could_be for each in book.unclear}
    asked = sorted({*likely, *book.matches})[:MOST_SHOWN]
    rows = (
        [name, *("–" if (mark := column.marks[n]) is None else mark for column in book.columns)]
        for n, name in enumerate(book.names[:MOST_SHOWN])
    )
    return join(
        row(
            button("Export marks", ACTION, "marks", primary=True, data_once=True),
            button("Export every answer", ACTION, "answers", data_once=True),
            upload_button("Add a roster"),
        ),
        scrolling(
            "Gradebook",
            bool(asked) and row(question(label, likely.get(label, ())) for label in asked),
            bool(book.missing) and tag("p", f"No work yet from {listed(book.missing)}."),
            table("", ["Student", *(column.heading for column in book.columns)], rows),
            cls="ct-page is-gradebook",
        ),
    )
