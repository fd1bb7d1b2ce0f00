"""Marks for any mix of lessons and quizzes, a row for each student."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from chicago_teach.base.files.sources import Source, expanded, read_source
from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.classroom import summary
from chicago_teach.classroom.matching import (
    NOBODY,
    UNDECIDED,
    Matching,
    Person,
    by_lesson,
    people_in,
)
from chicago_teach.classroom.pile import Complaint, Pile, Watched, opened, texts_of
from chicago_teach.classroom.roster import Roster, read_roster
from chicago_teach.classroom.school_systems import column_of
from chicago_teach.classroom.spreadsheet import csv_text
from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.items import Part, Question
from chicago_teach.pictures.prose import plain
from chicago_teach.practice import quizzes
from chicago_teach.progress.counting import counted_out_of
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.record.work import Work

Table = Sequence[Sequence[object]]
PARTS: dict[Part, str] = {"Question": "", "Exit ticket": " exit ticket"}


@dataclass(frozen=True)
class Unclear:
    """Work that waits for the teacher to say whose it is. The likeliest come first."""

    label: str
    could_be: tuple[str, ...]

    def __str__(self) -> str:
        guesses = f"could be {listed(self.could_be, 'or')}" if self.could_be else "fits no name"
        return f"{self.label} {guesses}."


@dataclass(frozen=True)
class Column:
    title: str
    out_of: int
    marks: Sequence[int | None]
    """For each row. None is no work, which is not the same as 0."""

    @property
    def heading(self) -> str:
        return f"{self.title} (out of {self.out_of})"


class Gradebook:
    """Its rows are the roster's, and then any work that is not placed on the roster."""

    def __init__(self, pile: Pile, matching: Matching, vacated: Mapping[str, str] = {}) -> None:
        self.matching, self.roster = matching, matching.roster
        self.problems: tuple[Complaint, ...] = tuple(
            piece.complaint(piece.found.complaint) for piece in pile.pieces if piece.found.complaint
        ) + pile.strays(pile.records())
        roster, labels = self.roster, self.roster.labels
        self.name_columns = tuple(roster.headings[n].strip() for n in roster.name_columns)
        self.matches = {p.label: labels[row] for p, row in matching.rows.items()}
        self.matches |= {person.label: NOBODY for person in matching.nobody}
        left = [person for person in matching.people if person not in matching.rows]
        self.unplaced = tuple(person.label for person in left)
        self.unclear = tuple(
            Unclear(person.label, tuple(labels[row] for row in likely))
            for person in left
            if person not in matching.nobody
            and ((likely := matching.likeliest(person)) or matching.has_roster)
        )
        placed: dict[int, list[Progress]] = {}
        for person, row in matching.rows.items():
            placed.setdefault(row, []).extend(person.records.values())
        self._rows = [
            row
            for row, name in enumerate(roster.names)
            if row in placed or (name and matching.has_roster)
        ]
        self.missing = tuple(labels[row] for row in self._rows if row not in placed)
        self.names = [*(labels[row] for row in self._rows), *self.unplaced]
        self._own_cells = [roster.rows[row] for row in self._rows] + [
            [label if n == roster.name_columns[0] else "" for n in range(len(roster.headings))]
            for label in self.unplaced
        ]
        self._work = [by_lesson(placed.get(row, ())) for row in self._rows]
        self._work += [dict(person.records) for person in left]
        self.columns = list(self._columns())
        places = {row: place for place, row in enumerate(self._rows)}
        lines = {person: places[row] for person, row in matching.rows.items()}
        lines |= {person: place for place, person in enumerate(left, start=len(self._rows))}
        self._moved = {
            was: line
            for label, student in vacated.items()
            if (was := roster.find(label)) is not None
            for person, line in lines.items()
            if student in person.ids
        }
        """From a row that someone was taken off, to where their marks are now."""
        self._protected: Path | None = None

    @property
    def left_out(self) -> tuple[str, ...]:
        """Whom `to_csv` leaves out. One row that it does not know can stop a school's import."""
        return self.unplaced if self.roster.top else ()

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The marks. The text is returned, and written to the file if one is named."""
        if not self.roster.top:
            return self._saved(csv_text(self._plain_table(0)), path)
        text = csv_text(self._on_roster(), for_excel=self.roster.system.for_excel, has_roster=True)
        return self._saved(text, path)

    def unplaced_to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The marks of any work that is on no row of the roster."""
        return self._saved(csv_text(self._plain_table(len(self._rows))), path)

    def answers_to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """A row for each answer of each student, with any misconceptions."""
        more = ["Lesson", "Item", "Result", "Tries", "Hints", "Latest answer", "Misconceptions"]
        rows = (
            [*own, entry.number, *line]
            for own, work in zip(self._own_cells, self._work, strict=True)
            for entry in self._lessons()
            if entry.slug in work
            for line in _answers(entry, work[entry.slug])
        )
        table: Table = [[*self.roster.headings, *more], *rows]
        return self._saved(csv_text(table, has_roster=bool(self.roster.top)), path)

    def __repr__(self) -> str:
        notes = {"missing": self.missing, "unclear": self.unclear, "unreadable": self.problems}
        counts = [f", {len(some)} {word}" for word, some in notes.items() if some]
        size = f"{counted(len(self.names), 'student')}, {counted(len(self.columns), 'mark')} each"
        return f"<Gradebook: {size}{''.join(counts)}>"

    def _plain_table(self, start: int) -> Table:
        rows = ([name, *(c.marks[n] for c in self.columns)] for n, name in enumerate(self.names))
        return [["Name", *(column.heading for column in self.columns)], *list(rows)[start:]]

    def _on_roster(self) -> Table:
        """The roster's own table. A column from an earlier export is filled in again."""
        roster, system = self.roster, self.roster.system
        headings = list(roster.headings)
        rows: list[list[object]] = [list(cells) for cells in roster.rows]
        for column in self.columns:
            if (place := column_of(column.heading, headings)) is None:
                place = system.place_for_marks(headings)
                headings.insert(place, column.heading + system.heading_ending)
                for cells in rows:
                    cells.insert(place, system.no_mark)
            for row, mark in zip(self._rows, column.marks, strict=False):
                if mark is not None:
                    rows[row][place] = mark
                elif row in self._moved and column.marks[self._moved[row]] is not None:
                    rows[row][place] = system.no_mark
            for cells, own in zip(rows, roster.rows, strict=True):
                if system.holds_totals(own) and not cells[place]:
                    cells[place] = column.out_of
        return [headings, *rows]

    def _lessons(self) -> list[Entry]:
        begun = {slug for work in self._work for slug in work}
        return [entry for entry in Course.here().lessons if entry.slug in begun]

    def _columns(self) -> Iterator[Column]:
        for entry in self._lessons():
            records = [work.get(entry.slug) for work in self._work]
            for part, words in PARTS.items():
                yield from _marks(entry, records, part, words)
            sat = [quizzes.marks_in(record) if record else {} for record in records]
            for title, size in sorted({(t, len(marks)) for s in sat for t, marks in s.items()}):
                papers = (each.get(title, ()) for each in sat)
                yield Column(
                    title, size, [quizzes.right_in(p) if len(p) == size else None for p in papers]
                )

    def _saved(self, text: str, path: str | os.PathLike[str] | None) -> str:
        if path is not None:
            if (file := expanded(path).resolve()) == self._protected:
                raise InputError("That would replace the roster. Give the marks another name.")
            write_whole(file, text)
        return text


def gradebook(
    work: Source | Iterable[Source],
    roster: Source | Sequence[str] | None = None,
    matches: Mapping[str, str] | None = None,
    *,
    name_columns: str | Sequence[str] = (),
    heading_row: int | None = None,
) -> Gradebook:
    """`work` is whatever `collect` takes, or a folder. `roster` is a file, or a list of names.

    `matches` settles what is `.unclear`: from a label to a name on the roster, or to "" for none.
    `name_columns` are the roster's headings for the whole name, or for the first and the last.
    `heading_row` is the row that has the headings, or 0 if none has.

    >>> from chicago_teach.classroom import demo_codes
    >>> book = gradebook(demo_codes(1, seed=1), roster=["Demo 01", "Zoe"])
    >>> book.columns[0].heading, book.missing
    ('Lesson 1: first try (out of 6)', ('Zoe',))
    """
    if isinstance(work, str | os.PathLike) and os.path.isdir(work):  # noqa: PTH112 (any text)
        (watched := Watched(work)).refresh()
        pile = Pile(*watched.files.values())
    else:
        is_a_file = isinstance(work, str) and os.path.isfile(work)  # noqa: PTH113
        pile = Pile(opened(texts_of(Path(str(work)) if is_a_file else work)))
    if not pile.pieces:
        raise InputError("There are no work codes there. Give their text, a file or a folder.")
    columns = (name_columns,) if isinstance(name_columns, str) else tuple(name_columns)
    if roster is None or isinstance(roster, list | tuple):
        if columns or heading_row is not None:
            raise InputError("name_columns and heading_row need a roster that is a file.")
        table = None if roster is None else Roster.of(list(map(str, roster)))
    else:
        table = read_roster(read_source(roster), columns, heading_row)  # type: ignore[arg-type]
    people = people_in(pile, {})
    book = Gradebook(pile, Matching(people, table, _by_id(people, matches or {})))
    for name in (matches or {}).values():
        if name not in (NOBODY, UNDECIDED) and book.roster.find(str(name)) is None:
            raise InputError(f"{quoted(name)} is not the name of exactly one row of the roster.")
    if isinstance(roster, str | os.PathLike):
        book._protected = expanded(roster).resolve()
    return book


def _by_id(people: Sequence[Person], matches: Mapping[str, str]) -> dict[str, str]:
    """A label ends with part of the id, so it still serves after a change of name."""
    owners = {each[-6:]: person for person in people for each in person.ids}
    by_id: dict[str, str] = {}
    for label, name in matches.items():
        if (person := owners.get(str(label).removesuffix(")")[-6:])) is None:
            raise InputError(f"{quoted(label)} is not a label from .unclear or .matches.")
        by_id |= dict.fromkeys(person.ids, str(name))
    return by_id


def _marks(
    entry: Entry, records: Sequence[Progress | None], part: Part, words: str
) -> Iterator[Column]:
    """Two columns for each number of questions that someone is counted out of."""
    outcomes: dict[int, dict[int, list[Counter[str]]]] = {}
    for row, record in enumerate(records):
        for keys in counted_out_of(record, entry.content, part) if record else ():
            if record and (done := [record.questions[k] for k in keys if k in record.questions]):
                tally = Counter(map(summary.outcome, done))
                outcomes.setdefault(len(keys), {}).setdefault(row, []).append(tally)
    kinds = {"first try": [summary.FIRST_TIME], "any try": summary.OUTCOMES[:2]}
    for (out_of, rows), (name, right) in product(sorted(outcomes.items()), kinds.items()):
        best = {row: max(sum(each[o] for o in right) for each in rows[row]) for row in rows}
        marks = [best.get(row) for row in range(len(records))]
        yield Column(f"Lesson {entry.number}{words}: {name}", out_of, marks)


def _answers(entry: Entry, record: Progress) -> Iterator[list[object]]:
    content = entry.content
    for item in content.items:
        if isinstance(item, Question) and item.key in record.questions:
            work: Work = record.questions[item.key]
            latest = work.attempts[-1].answer if work.attempts else ""
            made = {attempt.slip for attempt in work.attempts}
            slips = [f"{s.key}: {plain(s.feedback)}" for s in item.slips if s.key in made]
            yield [
                *(content.heading(item), summary.outcome(work), len(work.attempts), work.hints),
                *(item.said(latest), " | ".join(slips)),
            ]
        elif record.has_touched(item.key):
            yield [content.heading(item), "", "", "", summary.answer_to(item, record), ""]
    for title, marks in quizzes.marks_in(record).items():
        topics = quizzes.topic_titles(entry)
        for number, mark in enumerate(marks, start=1):
            asked = f"{title}, question {number}: {topics.get(mark.topic, '')}"
            yield [asked, quizzes.OUTCOMES[mark.outcome], "", "", "", ""]
