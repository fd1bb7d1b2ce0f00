"""Marks for any mix of lessons and quizzes, a row for each student."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from chicago_teach.base.files.sources import Source
from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.classroom import summary
from chicago_teach.classroom.marking import strays_in
from chicago_teach.classroom.names import Roster, read_roster, words_of
from chicago_teach.classroom.pile import Complaint, Pile, Watched, opened, texts_of
from chicago_teach.course.folders import Course, Entry
from chicago_teach.course.items import Question
from chicago_teach.pictures.prose import plain
from chicago_teach.practice import quizzes
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.record.work import Work

Table = Sequence[Sequence[object]]
PARTS = {"Question": "", "Exit ticket": " exit ticket"}


@dataclass(frozen=True)
class Person:
    """One student's records, by lesson. `label` is unlike anyone else's."""

    label: str
    name: str
    records: Mapping[str, Progress]


@dataclass(frozen=True)
class Unclear:
    """Work that fits no row of the roster, or more than one, or a row that other work has."""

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

    def __init__(self, pile: Pile, roster: Roster | None, matches: Mapping[str, str]) -> None:
        people, self.matches = _people(records := pile.records()), matches
        self.problems: tuple[Complaint, ...] = tuple(
            piece.complaint(piece.found.complaint) for piece in pile.pieces if piece.found.complaint
        ) + tuple(Complaint(0, message) for message in strays_in(records))
        self.roster = roster or Roster.of(_names_of(people))
        self.choices = _told_apart(self.roster.names)
        """What `matches` calls each row of the roster."""
        placed, left = _place(people, self.roster, self.choices, matches, is_own=roster is None)
        self.unclear = tuple(
            Unclear(each.label, tuple(self.choices[row] for row in self.roster.fits(each.name)))
            for each in left
            if roster and each.label not in matches
        )
        rows = [row for row in range(len(self.choices)) if roster or row in placed]
        self.missing = tuple(
            self.choices[row] for row in rows if row not in placed and self.roster.names[row]
        )
        self.names = [*(self.choices[row] for row in rows), *(each.label for each in left)]
        self._own_cells = [self.roster.rows[row] for row in rows] + [
            [
                each.label if n == self.roster.name_column else ""
                for n in range(len(self.roster.headings))
            ]
            for each in left
        ]
        self._work = [placed.get(row, {}) for row in rows] + [each.records for each in left]
        self.columns = list(self._columns())
        self._protected: Path | None = None

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The marks. The text is returned, and written to the file if one is named."""
        headings = [*self.roster.headings, *(column.heading for column in self.columns)]
        rows = (
            [*own, *(column.marks[row] for column in self.columns)]
            for row, own in enumerate(self._own_cells)
        )
        return self._saved([headings, *rows], path)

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
        return self._saved([[*self.roster.headings, *more], *rows], path)

    def __repr__(self) -> str:
        notes = {"missing": self.missing, "unclear": self.unclear, "unreadable": self.problems}
        counts = [f", {len(some)} {word}" for word, some in notes.items() if some]
        size = f"{counted(len(self.names), 'student')}, {counted(len(self.columns), 'mark')} each"
        return f"<Gradebook: {size}{''.join(counts)}>"

    def _lessons(self) -> list[Entry]:
        begun = {slug for work in self._work for slug in work}
        return [entry for entry in Course.here().lessons if entry.slug in begun]

    def _columns(self) -> Iterator[Column]:
        for entry in self._lessons():
            records = [work.get(entry.slug) for work in self._work]
            for part, words in PARTS.items():
                keys = [q.key for q in entry.content.all(Question) if q.part == part]
                tallies = [
                    Counter(summary.outcome(r.questions[key]) for key in keys if key in r.questions)
                    for r in (record or Progress("") for record in records)
                ]
                kinds = {"first try": [summary.FIRST_TIME], "any try": summary.OUTCOMES[:2]}
                for name, counted_as_right in kinds.items() if any(tallies) else ():
                    marks = [sum(t[o] for o in counted_as_right) if t else None for t in tallies]
                    yield Column(f"Lesson {entry.number}{words}: {name}", len(keys), marks)
            sat = [quizzes.marks_in(record) if record else {} for record in records]
            for title, size in sorted({(t, len(marks)) for s in sat for t, marks in s.items()}):
                papers = (each.get(title, ()) for each in sat)
                yield Column(
                    title, size, [quizzes.right_in(p) if len(p) == size else None for p in papers]
                )

    def _saved(self, table: Table, path: str | os.PathLike[str] | None) -> str:
        text = summary.csv_text(table)
        if path is not None:
            if (file := Path(path).expanduser().resolve()) == self._protected:
                raise InputError("That would replace the roster. Give the marks another name.")
            file.write_text(text, "utf-8", newline="")
        return text


def gradebook(
    work: Source | Iterable[Source],
    roster: Source | Sequence[str] | None = None,
    matches: Mapping[str, str] | None = None,
) -> Gradebook:
    """`work` is whatever `collect` takes, or a folder. `roster` is a file, or a list of names.

    `matches` settles what is `.unclear`: from a label to a name on the roster, or to "" for none.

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
    if isinstance(roster, list | tuple):
        return Gradebook(pile, Roster.of(list(map(str, roster))), matches or {})
    book = Gradebook(pile, None if roster is None else read_roster(roster), matches or {})  # type: ignore[arg-type]
    if isinstance(roster, str | os.PathLike):
        book._protected = Path(roster).expanduser().resolve()
    return book


def still_matched(pile: Pile, matches: Mapping[str, str]) -> dict[str, str]:
    """Under today's labels, since a student can change their name, or their work be taken out."""
    by_id = {label.rpartition("(")[2]: name for label, name in matches.items()}
    labels = {person.label.rpartition("(")[2]: person.label for person in _people(pile.records())}
    return {labels[short]: name for short, name in by_id.items() if short in labels}


def _people(records: Iterable[Progress]) -> list[Person]:
    """Records that share an id are one student's."""
    owners: dict[str, list[Progress]] = {}
    for record in sorted(records, key=lambda each: (-len(each.ids), each.student_id)):
        group = next((owners[each] for each in sorted(record.ids) if each in owners), [])
        group.append(record)
        owners |= dict.fromkeys(record.ids - owners.keys(), group)
    people = []
    for group in {id(group): group for group in owners.values()}.values():
        name, short = max(r.named for r in group).text, group[0].student_id[-6:]
        people.append(Person(f"{name or 'No name'} ({short})", name, _by_lesson(group)))
    return sorted(people, key=lambda person: person.label.casefold())


def _by_lesson(records: Iterable[Progress]) -> dict[str, Progress]:
    joined: dict[str, Progress] = {}
    for record in records:
        if record.lesson in joined:
            joined[record.lesson] = joined[record.lesson].copy()
        if joined.setdefault(record.lesson, record) is not record:
            joined[record.lesson].merge(record)
    return joined


def _names_of(people: Sequence[Person]) -> list[str]:
    return list({tuple(words_of(each.name)): each.name for each in people if each.name}.values())


def _told_apart(names: Sequence[str]) -> list[str]:
    counts = Counter(names)
    return [
        name if name and counts[name] == 1 else f"{name} (no. {place})".strip()
        for place, name in enumerate(names, start=1)
    ]


def _place(
    people: Sequence[Person],
    roster: Roster,
    choices: Sequence[str],
    matches: Mapping[str, str],
    is_own: bool,
) -> tuple[dict[int, dict[str, Progress]], list[Person]]:
    """Each row's work, and who is left. A student who began afresh in each lesson has one row."""
    for label, name in matches.items():
        if label not in {person.label for person in people} or name not in ("", *choices):
            raise InputError(
                f"The match of {quoted(label)} to {quoted(name)} needs a label from .unclear, "
                "and a name from the roster."
            )
    told: dict[int, list[Person]] = defaultdict(list)
    guessed: dict[int, list[Person]] = defaultdict(list)
    for person in people:
        fits = roster.fits(person.name)
        if is_own:  # The names are the students' own, so "Ana" is not "Ana L".
            fits = [row for row in fits if words_of(roster.names[row]) == words_of(person.name)]
        if match := matches.get(person.label):
            told[choices.index(match)].append(person)
        elif len(fits) == 1 and match is None and roster.is_sure(person.name, fits[0]):
            guessed[fits[0]].append(person)
    for row, group in guessed.items():
        lessons = Counter(slug for person in (*group, *told[row]) for slug in person.records)
        if max(lessons.values()) == 1:
            told[row] += group
    placed = {person.label for group in told.values() for person in group}
    work = {
        row: _by_lesson(record for person in group for record in person.records.values())
        for row, group in told.items()
        if group
    }
    return work, [person for person in people if person.label not in placed]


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
                *(item.options.get(latest, latest), " | ".join(slips)),
            ]
        elif record.has_touched(item.key):
            yield [content.heading(item), "", "", "", summary.answer_to(item, record), ""]
    for title, marks in quizzes.marks_in(record).items():
        topics = quizzes.topic_titles(entry)
        for number, mark in enumerate(marks, start=1):
            asked = f"{title}, question {number}: {topics.get(mark.topic, '')}"
            yield [asked, quizzes.OUTCOMES[mark.outcome], "", "", "", ""]
