"""Gathering a class's work from whatever the teacher pastes or uploads."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from chicago_teach.base.files.sources import Source
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.pile import Complaint, Pile, opened, texts_of
from chicago_teach.course.folders import Entry, find_lesson
from chicago_teach.course.samples import FIRST_ROLLS, REAL_ROLLS
from chicago_teach.practice.quizzes import marks_in, right_in
from chicago_teach.probability import Distribution
from chicago_teach.progress.record.progress import Progress

FEWEST_TELLING_ROLLS = 20
"""With fewer, two students in a class could easily have the same counts by chance."""
RENAMED = (
    "This code has another name than an earlier one from the same work, and they are counted as "
    "one student. Either the name was corrected, or someone put their name to another's work."
)


@dataclass(frozen=True, repr=False)
class Submission:
    label: str
    """The name, with part of the id if it is missing or shared."""
    record: Progress
    has_identical_rolls: bool = False
    """Someone else handed in exactly the same counts."""

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def rolls(self) -> Distribution[int]:
        return self.record.tally.totals

    @property
    def first_rolls(self) -> Distribution[int]:
        return self.record.tally.first(FIRST_ROLLS)

    @property
    def real_rolls(self) -> Distribution[int]:
        return self.record.data.sample(REAL_ROLLS)

    @property
    def quizzes(self) -> dict[str, tuple[int, int]]:
        """By title, how many were right and how many were asked."""
        return {title: (right_in(each), len(each)) for title, each in marks_in(self.record).items()}

    def __repr__(self) -> str:
        return f"<Submission: {self.label}>"


@dataclass(frozen=True, repr=False)
class ClassWork:
    """Each student's latest work on one lesson."""

    lesson: Entry | None
    students: tuple[Submission, ...]
    problems: tuple[Complaint, ...]
    files_of_rolls: Mapping[str, Distribution[int]] = field(default_factory=dict)
    """Real rolls that the teacher added, by the name of each file."""

    @property
    def rolls(self) -> Distribution[int]:
        """Everybody's computer rolls, pooled."""
        return Distribution.pool(student.rolls for student in self.students)

    @property
    def real_rolls(self) -> Distribution[int]:
        own = (student.real_rolls for student in self.students)
        return Distribution.pool([*own, *self.files_of_rolls.values()])

    def __repr__(self) -> str:
        lesson = f"Lesson {self.lesson.number}: " if self.lesson else ""
        students = counted(len(self.students), "student")
        return f"<{lesson}{students}, {counted(len(self.problems), 'problem')}>"


def collect(codes: Source | Iterable[Source], lesson: int | str | None = None) -> ClassWork:
    """Find the work codes in pasted text, in a file, or in a list of either.

    A string is searched as text, so give a file as a `Path`, bytes or an open file. Without a
    `lesson`, the one that most students worked on is taken.

    >>> import chicago_teach as ct
    >>> work = collect(f"09:41 Ana: {ct.lesson(2, name='Ana').code()}\\n09:42 Bo: CHI1X04F")
    >>> work.students, work.problems[0].line
    ((<Submission: Ana>,), 2)
    """
    pile = Pile(opened(texts_of(codes)))
    if lesson is None:
        workers = dict.fromkeys(
            (r.lesson, r.student_id) for p in pile.pieces if (r := p.found.record)
        )
        lesson = _commonest(slug for slug, _ in workers)
    return class_work(pile, pile.records(), lesson)


def latest_lesson(records: Iterable[Progress]) -> str | None:
    """The one that most students worked on last."""
    in_order = sorted(filter(was_opened, records), key=lambda record: record.clock)
    return _commonest({record.student_id: record.lesson for record in in_order}.values())


def was_opened(record: Progress) -> bool:
    """A blank one is sent as a student arrives. A quiz leaves marks in lessons that it covers."""
    return record.is_begun or record.is_empty


def _commonest(slugs: Iterable[str]) -> str | None:
    return next((slug for slug, _ in Counter(slugs).most_common(1)), None)


def class_work(
    pile: Pile, records: list[Progress], lesson: int | str | None, *, any_mix: bool = False
) -> ClassWork:
    """From a pile and its records. Without `any_mix`, another lesson's code is a complaint."""
    entry, pieces = None if lesson is None else find_lesson(lesson), pile.pieces
    slug = entry.slug if entry else ""
    # A file of someone's whole course is no mistake, as long as this lesson is in it.
    course_files = {
        (piece.source, record.student_id)
        for piece in pieces
        if (record := piece.found.record) and piece.found.is_whole_record and record.lesson == slug
    }
    problems = []
    names: dict[str, str] = {}
    for piece in pieces:
        message, record = piece.found.complaint, piece.found.record
        if record and entry and record.lesson != slug:
            if any_mix or (piece.source, record.student_id) in course_files:
                continue
            other = find_lesson(record.lesson).number
            message = f"This code is for lesson {other}, not lesson {entry.number}."
        elif record and (name := record.name.casefold()):
            message = message if names.setdefault(record.student_id, name) == name else RENAMED
        if message:
            problems.append(piece.complaint(message))
    records = [record for record in records if record.lesson == slug]
    return ClassWork(entry, _students(records), (*problems, *pile.strays(records)))


def _students(records: Sequence[Progress]) -> tuple[Submission, ...]:
    names = Counter(record.name.casefold() for record in records)
    short_ids = Counter(record.student_id[-4:] for record in records)
    telling = {record.student_id: _telling_samples(record) for record in records}
    samples = Counter(sample for some in telling.values() for sample in some)

    def student(record: Progress) -> Submission:
        label, short = record.name, record.student_id[-4:]
        if not label or names[label.casefold()] > 1:
            label = (
                f"{label or 'No name'} ({short if short_ids[short] == 1 else record.student_id})"
            )
        return Submission(
            label, record, any(samples[each] > 1 for each in telling[record.student_id])
        )

    return tuple(sorted(map(student, records), key=lambda each: each.label.casefold()))


def _telling_samples(record: Progress) -> set[frozenset[tuple[int, int]]]:
    """Kept with the record, which no longer changes, so that each upload need not redo them all."""
    if "telling" not in vars(record):
        tally, real = record.tally, record.tally_of(REAL_ROLLS).totals
        vars(record)["telling"] = {
            frozenset(sample.counts.items())
            for sample in (tally.totals, tally.first(FIRST_ROLLS), real)
            if sample.total_count >= FEWEST_TELLING_ROLLS
        }
    return vars(record)["telling"]  # type: ignore[no-any-return]
