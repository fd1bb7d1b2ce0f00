"""The dashboard's page of marks for the whole course."""

from collections import Counter
from collections.abc import Set

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.marks import Gradebook
from chicago_teach.classroom.matching import NOBODY, UNDECIDED, Person
from chicago_teach.classroom.roster import Roster
from chicago_teach.course.folders import Course
from chicago_teach.pictures.markup import Markup, div, join, scrolling, span, table, tag
from chicago_teach.widgets.base.controls import button, callout, row, select, upload_button
from chicago_teach.widgets.teacher.results_view import MOST_SHOWN

ACTION = "gradebook"
"""Every control here sends this, and the dashboard hands it to `GradebookView.press`."""
MOST_ASKED, LONGEST_OPTION = 30, 40
REMOVING = "Remove the roster? The work and the matches are kept."


def gradebook_page(book: Gradebook, roster_name: str, answered: Set[str]) -> Markup:
    has_roster, system = book.matching.has_roster, book.roster.system.name
    marks = (
        [name, *("–" if (mark := column.marks[n]) is None else mark for column in book.columns)]
        for n, name in enumerate(book.names[:MOST_SHOWN])
    )

    def export(label: str, what: str) -> Markup:
        has_work, is_main = bool(book.matching.people), what == "marks"
        return button(label, ACTION, what, primary=is_main, enabled=has_work, data_once=True)

    return join(
        row(
            export(f"Export marks for {system}" if system else "Export marks", "marks"),
            export("Export every answer", "answers"),
            bool(book.left_out) and export("Export unmatched marks", "unmatched-marks"),
            not has_roster and upload_button("Add a roster"),
        ),
        scrolling(
            "Gradebook",
            has_roster and _reading(book.roster, roster_name),
            _questions(book, answered),
            _matches(book),
            bool(book.missing) and tag("p", f"No work yet from {listed(book.missing)}."),
            table("", ["Student", *(column.heading for column in book.columns)], marks),
            cls="ct-page is-gradebook",
        ),
    )


def remove_button() -> Markup:
    return button("Remove the roster", ACTION, "remove", data_ask=REMOVING)


def _drawer(key: str, summary: str, *children: object) -> Markup:
    """It stays open when its summary changes."""
    return tag("details", tag("summary", summary), *children, data_key=key)


def _reading(roster: Roster, file_name: str) -> Markup:
    titles = [each.strip() or f"Column {n + 1}" for n, each in enumerate(roster.headings)]
    columns = {n: title[:LONGEST_OPTION] for n, title in enumerate(titles)}
    rows = {r.number: f"Row {r.number}: {', '.join(r.cells)[:20]}" for r in roster.top}
    first, *last = roster.name_columns
    taken = listed(f"“{columns[n]}”" for n in roster.name_columns)
    example = next(filter(None, roster.names))
    return _drawer(
        "reading",
        f"Names in {file_name} are from {taken}, such as {example}. Change the roster",
        row(
            select("First or whole name", ACTION, columns, first, "first"),
            select("Last name", ACTION, {"": "None", **columns}, last[0] if last else "", "last"),
            select("Headings", ACTION, {0: "None", **rows}, roster.heading_row, "headings"),
        ),
        row(upload_button("Replace the roster"), remove_button()),
    )


def _questions(book: Gradebook, answered: Set[str]) -> Markup:
    """A menu stays once it is answered, since an arrow key answers it on the way to a name."""
    matching, labels, course = book.matching, book.roster.labels, Course.here()
    unclear = {each.label for each in book.unclear[:MOST_ASKED]}
    nobody = "Not on the roster" if matching.has_roster else "Someone else"
    everyone = {label: label for label in sorted(filter(None, labels), key=str.casefold)}

    def question(person: Person) -> Markup:
        likely = {labels[row]: labels[row] for row in matching.likeliest(person)}
        options = {UNDECIDED: "Choose", **likely, NOBODY: nobody, **everyone}
        chosen, name = book.matches.get(person.label, UNDECIDED), f"match {min(person.ids)}"
        asked = select(f"Who is {person.label}?", ACTION, options, chosen, name)
        numbers = sorted(course.find(slug).number for slug in person.records)
        did = f"lesson{'s' * (len(numbers) > 1)} {listed(numbers)}"
        return div(
            "ct-whose", asked, " ", tag("small", did, style="display:inline-block"), data_key=name
        )

    people = [p for p in matching.people if p.label in unclear or p.ids & answered]
    more, left_out = len(book.unclear) - len(unclear), counted(len(book.left_out), "unmatched name")
    return join(
        bool(book.left_out) and callout(f"The export of marks leaves out {left_out}.", tone="warn"),
        bool(people) and row(map(question, people)),
        bool(more) and tag("p", f"There are {more:,} more to settle after these."),
    )


def _matches(book: Gradebook) -> Markup:
    matching = book.matching
    sharing = Counter(matching.rows.values())
    lines = [
        div(
            "ct-sender",
            span(
                f"{person.label} is {book.matches[person.label] or 'not on the roster'}",
                person in matching.automatic and tag("small", " (by name)"),
            ),
            button("Undo", ACTION, f"undo {min(person.ids)}", aria_label=f"Undo {person.label}"),
            data_key=person.label,
        )
        for person in matching.people
        if person.label in book.matches
        # With no roster, a name that has a row to itself is no match.
        and (
            matching.has_roster
            or person not in matching.automatic
            or sharing[matching.rows[person]] > 1
        )
    ]
    summary = f"{len(lines):,} matched. See or undo"
    return _drawer("matches", summary, row(lines)) if lines else Markup()
