"""What the dashboard's Gradebook page and its exports do."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom import summary
from chicago_teach.classroom.collecting import ClassWork
from chicago_teach.classroom.gradebook_choices import GradebookChoices
from chicago_teach.classroom.marks import Gradebook
from chicago_teach.classroom.matching import NOBODY, UNDECIDED, Matching, people_in
from chicago_teach.classroom.pile import Pile
from chicago_teach.classroom.roster import Roster, read_roster
from chicago_teach.pictures.markup import Markup, join, tag
from chicago_teach.widgets.base.controls import button, callout, row
from chicago_teach.widgets.teacher.gradebook_page import ACTION, gradebook_page, remove_button

EXPORTS: Mapping[str, Callable[[Gradebook], str]] = {
    "marks": Gradebook.to_csv,
    "answers": Gradebook.answers_to_csv,
    "unmatched-marks": Gradebook.unplaced_to_csv,
}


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
        on_change: Callable[[GradebookChoices], None],
    ) -> None:
        self._on_show, self._download, self._on_change = on_show, download, on_change
        self.choices = GradebookChoices()
        """It can be set, as when another class is opened. That does not call `on_change`."""
        self._demo_matches: Mapping[str, str] = {}
        self._answered: set[str] = set()
        self._names_seen: set[tuple[str, str]] = set()

    def book(self) -> Gradebook:
        return Gradebook(self._on_show().pile, self._matching(self.choices), self.choices.vacated)

    def page(self, hides_names: bool) -> Markup:
        if hides_names:
            return tag("p", "A gradebook is all names. Press Hide names again to see it.")
        try:
            _roster_in(self.choices)
        except InputError as error:  # A stored one, which must not shut the teacher out.
            return join(callout(str(error), tone="warn"), row(remove_button()))
        return gradebook_page(self.book(), self.choices.roster_name, self._answered)

    def remember_names(self) -> None:
        """As work arrives, since a live student's next message replaces the name in their last."""
        records = self._on_show().pile.records() if self.choices.roster else ()
        if not (names := {(each.student_id, each.name) for each in records}) <= self._names_seen:
            with suppress(InputError):  # The dashboard tells of a full disk or a damaged roster.
                self._keep(self.choices)
                self._names_seen = names

    def lesson_export(self) -> Markup:
        work = self._on_show().lesson
        if not (work.lesson and work.students):
            return Markup()
        return button(f"Export lesson {work.lesson.number}", ACTION, "lesson", data_once=True)

    def add_roster(self, name: str, contents: bytes) -> None:
        """The matches carry over, and so does the reading if the headings are the same."""
        new = replace(self.choices, roster_name=name, roster=contents)
        old = _readable(self.choices)
        if not (old and (again := _readable(new)) and again.headings == old.headings):
            new = replace(new, name_columns=(), heading_row=None)
        roster = read_roster(contents, new.name_columns, new.heading_row)
        # Someone who was not on the roster may have joined it.
        matching, matches = self._matching(new), dict(new.matches)
        for person in matching.nobody:
            likely = (roster.labels[row] for row in matching.likeliest(person))
            if any(old is None or old.find(label) is None for label in likely):
                matches |= dict.fromkeys(person.ids & matches.keys(), UNDECIDED)
        self._keep(replace(new, matches=matches))

    def press(self, value: str, name: str = "") -> None:
        """A menu says in its name what it is for, and a button in its value."""
        verb, _, whom = (name or value).partition(" ")
        if verb in ("match", "undo"):
            self._match(whom, value if verb == "match" else UNDECIDED)
            self._answered.add(whom)
        elif verb in ("first", "last", "headings"):
            self._read_again(verb, int(value) if value else None)
        elif verb == "remove":
            self._keep(
                replace(self.choices, roster_name="", roster=b"", name_columns=(), heading_row=None)
            )
        elif verb == "lesson":
            if (work := self._on_show().lesson).lesson:
                self._export(f"lesson-{work.lesson.number}", summary.as_csv(work))
        else:
            book = self.book()
            lacks_some = verb == "marks" and bool(book.unclear and book.left_out)
            self._export("incomplete-" * lacks_some + verb, EXPORTS[verb](book))
            self._keep(self.choices)

    def _matching(self, choices: GradebookChoices) -> Matching:
        shown = self._on_show()
        matches = self._demo_matches if shown.is_demo else choices.matches
        return Matching(people_in(shown.pile, choices.automatic), _roster_in(choices), matches)

    def _match(self, student_id: str, label: str) -> None:
        people = people_in(self._on_show().pile, {})
        matches = {each: label for p in people if student_id in p.ids for each in p.ids}
        if self._on_show().is_demo:
            self._demo_matches = {**self._demo_matches, **matches}
        else:
            old, before = self.choices, self._matching(self.choices)
            rows = (row for person, row in before.rows.items() if student_id in person.ids)
            vacated = {**old.vacated, **{before.roster.labels[row]: student_id for row in rows}}
            self._keep(replace(old, matches={**old.matches, **matches}, vacated=vacated))

    def _read_again(self, part: str, number: int | None) -> None:
        if (old := _roster_in(self.choices)) is None:
            return
        if part == "headings":
            new = replace(self.choices, heading_row=number, name_columns=())
        else:
            first, *last = old.name_columns
            wanted = (number, *last) if part == "first" else (first, number)
            # To choose the other menu's column is to swap them.
            columns = old.name_columns[::-1] if len(set(wanted)) < len(wanted) else wanted
            new = replace(self.choices, name_columns=tuple(n for n in columns if n is not None))
        roster = read_roster(new.roster, new.name_columns, new.heading_row)
        # The rows have new labels, and are the same if they are counted from the end.
        matches = dict(new.matches)
        for who, label in new.matches.items():
            if label != NOBODY and (place := old.find(label)) is not None:
                place += len(roster.rows) - len(old.rows)
                matches[who] = roster.labels[place] if place >= 0 and roster.names[place] else label
        self._keep(replace(new, matches=matches))

    def _keep(self, choices: GradebookChoices) -> None:
        if choices.roster and not self._on_show().is_demo:
            matching = self._matching(choices)
            fitted = {
                each: name
                for person, row in matching.automatic.items()
                for name in person.names
                if matching.roster.index.is_sure(name, row)
                for each in person.ids
            }
            choices = replace(choices, automatic={**choices.automatic, **fitted})
        if choices != self.choices:
            self._on_change(choices)
            self.choices = choices

    def _export(self, name: str, text: str) -> None:
        self._download(f"{'simulated-' * self._on_show().is_demo}{name}.csv", text)


def _roster_in(choices: GradebookChoices) -> Roster | None:
    if not choices.roster:
        return None
    return read_roster(choices.roster, choices.name_columns, choices.heading_row)


def _readable(choices: GradebookChoices) -> Roster | None:
    try:
        return _roster_in(choices)
    except InputError:
        return None
