"""Gathering a class's work from whatever the teacher pastes or uploads."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from chicago_teach.base.files.sources import MAX_BYTES, Source
from chicago_teach.base.numerals import counted
from chicago_teach.course.folders import Entry, find_lesson
from chicago_teach.course.samples import FIRST_ROLLS, REAL_ROLLS
from chicago_teach.practice.quizzes import marks_in, right_in
from chicago_teach.probability import Distribution
from chicago_teach.progress.finding import Text, merged, require_few, require_modest, texts_in
from chicago_teach.progress.record import Progress
from chicago_teach.progress.work_codes import MOST_CODES, find_work

FEWEST_TELLING_ROLLS = 20
"""With fewer, two students in a class could easily have the same counts by chance."""
RENAMED = (
    "This code has another name than an earlier one from the same work, and they are counted as "
    "one student. Either the name was corrected, or someone put their name to another's work."
)


@dataclass(frozen=True)
class Problem:
    line: int
    message: str
    source: str = ""

    def __str__(self) -> str:
        return f"{f'{self.source}, line' if self.source else 'Line'} {self.line:,}: {self.message}"


@dataclass(frozen=True, repr=False)
class Student:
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
        return f"<Student: {self.label}>"


@dataclass(frozen=True, repr=False)
class ClassWork:
    """Each student's latest work on one lesson."""

    lesson: Entry | None
    students: tuple[Student, ...]
    problems: tuple[Problem, ...]

    @property
    def rolls(self) -> Distribution[int]:
        """Everybody's computer rolls, pooled."""
        return Distribution.pool(student.rolls for student in self.students)

    @property
    def real_rolls(self) -> Distribution[int]:
        return Distribution.pool(student.real_rolls for student in self.students)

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
    ((<Student: Ana>,), 2)
    """
    sources = codes if isinstance(codes, list | tuple) else [codes]
    texts: list[Text] = []
    size = 0
    for source in sources:
        texts += (more := texts_in(source))
        if (size := size + sum(len(text.words) for text in more)) > MAX_BYTES:
            break  # There is no need to read on, since this will be refused.
    return gather(texts, lesson)


def gather(texts: Sequence[Text], lesson: int | str | None = None) -> ClassWork:
    require_modest(texts)
    everything = ((text, each) for text in texts for each in find_work(text.words))
    found = list(islice(everything, MOST_CODES + 1))
    require_few(len(found))  # Counting those that have lost their beginning, too.
    workers = dict.fromkeys((f.record.lesson, f.record.student_id) for _, f in found if f.record)
    if lesson is None and workers:
        lesson = Counter(slug for slug, _ in workers).most_common(1)[0][0]
    entry = None if lesson is None else find_lesson(lesson)
    # A file of someone's whole course is no mistake, as long as this lesson is in it.
    course_files = {
        (text.source, each.record.student_id)
        for text, each in found
        if each.record and each.is_whole_record and entry and each.record.lesson == entry.slug
    }
    problems, records = [], []
    names: dict[str, str] = {}
    for text, each in found:
        message = each.problem
        if each.record and entry and each.record.lesson != entry.slug:
            if (text.source, each.record.student_id) in course_files:
                continue
            other = find_lesson(each.record.lesson).number
            message = f"This code is for lesson {other}, not lesson {entry.number}."
        elif each.record:
            records.append(each.record)
            name = each.record.name.casefold()
            if name and names.setdefault(each.record.student_id, name) != name:
                message = RENAMED
        if message:
            line = text.rows[each.line - 1] if text.rows else each.line
            problems.append(Problem(line, message, text.source))
    return ClassWork(entry, _students(merged(records)), tuple(problems))


def _students(records: Sequence[Progress]) -> tuple[Student, ...]:
    names = Counter(record.name.casefold() for record in records)
    short_ids = Counter(record.student_id[-4:] for record in records)
    samples = Counter(sample for record in records for sample in _telling_samples(record))

    def student(record: Progress) -> Student:
        label, short = record.name, record.student_id[-4:]
        if not label or names[label.casefold()] > 1:
            label = (
                f"{label or 'No name'} ({short if short_ids[short] == 1 else record.student_id})"
            )
        return Student(label, record, any(samples[each] > 1 for each in _telling_samples(record)))

    return tuple(sorted(map(student, records), key=lambda each: each.label.casefold()))


def _telling_samples(record: Progress) -> set[frozenset[tuple[int, int]]]:
    samples = (record.tally.totals, record.tally.first(FIRST_ROLLS), record.data.sample(REAL_ROLLS))
    return {frozenset(s.counts.items()) for s in samples if s.total_count >= FEWEST_TELLING_ROLLS}
