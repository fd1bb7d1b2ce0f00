"""The dashboard's page of marks for the whole course."""

from markupsafe import Markup

from chicago_teach.base.inputs import listed
from chicago_teach.classroom.marks import Gradebook
from chicago_teach.pictures.markup import join, scrolling, table, tag
from chicago_teach.widgets.base.controls import button, row, select, upload_button
from chicago_teach.widgets.teacher.class_views import MOST_SHOWN

UNDECIDED, NOBODY = "?", ""


def gradebook_page(book: Gradebook, hides_names: bool) -> Markup:
    if hides_names:
        return tag("p", "A gradebook is all names. Press Hide names again to see it.")

    def question(label: str, likely: tuple[str, ...] = ()) -> Markup:
        names = {name: name for name in (*likely, *book.choices)}
        options = {UNDECIDED: "Choose", **names, NOBODY: "Not on the roster"}
        return select(
            f"Who is {label}?", "match", options, book.matches.get(label, UNDECIDED), label
        )

    likely = {each.label: each.could_be for each in book.unclear}
    asked = sorted({*likely, *book.matches})[:MOST_SHOWN]
    rows = (
        [name, *("–" if (mark := column.marks[n]) is None else mark for column in book.columns)]
        for n, name in enumerate(book.names[:MOST_SHOWN])
    )
    return join(
        row(
            button("Export marks", "export_marks", primary=True, data_once=True),
            button("Export every answer", "export_answers", data_once=True),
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
