"""What a class's work says: about each question, about each student, and as a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from chicago_teach import dice
from chicago_teach.classroom.collecting import ClassWork, Submission
from chicago_teach.classroom.spreadsheet import csv_text
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess, Item, Question, Slip
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.counting import counted_out_of
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.record.work import Work

TOTALS = dice.Rules().totals
OUTCOMES = ("right first time", "right later", "read the solution", "stuck", "not tried")
FIRST_TIME, LATER, READ, STUCK, NOT_TRIED = OUTCOMES
TROUBLES_FOR_HELP, STUCK_NOW = 2, "stuck now on"
HELP_RULE = (
    f"A student may need help if stuck on, or reading the solution to, {TROUBLES_FOR_HELP} or more "
    "questions, or if they have tried under half as many as the middle of the class. Stuck now "
    "means that their latest question is still wrong after two tries, or a try and every hint."
)


def outcome(work: Work | None) -> str:
    if work is None or not (work.attempts or work.hints or work.saw_solution):
        return NOT_TRIED
    if work.saw_solution:
        return READ
    if work.is_correct:
        return FIRST_TIME if len(work.attempts) == 1 else LATER
    return STUCK


def stuck_on(record: Progress, content: Lesson) -> Question | None:
    tried = [
        (q, w) for q in content.all(Question) if (w := record.questions.get(q.key)) and w.tries
    ]
    if not tried:
        return None
    question, work = max(tried, key=lambda pair: pair[1].tries[-1].at)
    has_no_help_left = work.hints >= len(question.hints) > 0
    is_stuck = outcome(work) == STUCK and (len(work.attempts) > 1 or has_no_help_left)
    return question if is_stuck else None


def commonest_slip(question: Question, students: Sequence[Submission]) -> tuple[Slip, int] | None:
    """With the number of students who made it."""
    works = (student.record.questions.get(question.key, Work()) for student in students)
    made = Counter(key for work in works for key in {attempt.slip for attempt in work.attempts})
    slip = max(question.slips, key=lambda slip: made[slip.key], default=None)
    return (slip, made[slip.key]) if slip and made[slip.key] else None


@dataclass(frozen=True)
class Standing:
    student: Submission
    outcomes: dict[str, str]
    """By today's label for each question that they are counted out of."""
    concerns: tuple[str, ...]
    is_from_a_worksheet: bool = False
    """If so, those are the questions that the lesson had before it was in steps."""

    @property
    def right(self) -> int:
        return sum(each in (FIRST_TIME, LATER) for each in self.outcomes.values())

    @property
    def is_stuck(self) -> bool:
        return any(concern.startswith(STUCK_NOW) for concern in self.concerns)

    @property
    def hints(self) -> int:
        return sum(work.hints for work in self.student.record.questions.values())


def standings(students: Sequence[Submission], content: Lesson) -> list[Standing]:
    """Those who may need help come first."""
    today = tuple(each.key for each in content.all(Question) if each.part == "Question")
    labels = {each.key: content.label(each.key) for each in content.all(Question)}
    cores = [tuple(counted_out_of(student.record, content)[-1]) for student in students]
    outcomes = [
        {labels[key]: outcome(student.record.questions.get(key)) for key in core}
        for student, core in zip(students, cores, strict=True)
    ]
    tried = [sum(each != NOT_TRIED for each in row.values()) for row in outcomes]
    pairs, result = list(zip(tried, cores, strict=True)), []
    usual = {core: median(n for n, its in pairs if its == core) for core in set(cores)}
    for student, row, (count, core) in zip(students, outcomes, pairs, strict=True):
        troubles = [str(n) for n, each in enumerate(row.values(), 1) if each in (READ, STUCK)]
        concerns = [f"trouble with questions {', '.join(troubles)}"] * (
            len(troubles) >= TROUBLES_FOR_HELP
        )
        if stuck := stuck_on(student.record, content):
            concerns.insert(0, f"{STUCK_NOW} {labels[stuck.key]}")
        if 2 * count < usual[core]:
            concerns.append(f"has tried only {count}" if count else "has not tried any")
        result.append(Standing(student, row, tuple(concerns), core != today))
    return sorted(result, key=lambda standing: (not standing.is_stuck, not standing.concerns))


def anonymous(work: ClassWork) -> ClassWork:
    """Numbered in order of their random ids, so that the order gives nobody away either."""
    in_order = sorted(work.students, key=lambda student: student.record.student_id)
    students = (replace(student, label=f"No. {n}") for n, student in enumerate(in_order, start=1))
    problems = (
        replace(complaint, source="A file" if complaint.source else "")
        for complaint in work.problems
    )
    files = {f"File {n}": rolls for n, rolls in enumerate(work.files_of_rolls.values(), start=1)}
    return ClassWork(work.lesson, tuple(students), tuple(problems), files)


def as_csv(work: ClassWork) -> str:
    """A row for each student."""
    content = work.lesson.content if work.lesson else Lesson("", "", ())
    headings = ["Student", "Questions right", "Hints", "May need help", "Identical rolls"]
    headings += [content.heading(item) for item in content.items]
    headings += [f"{kind} {total}" for kind in ("Rolled", "Real") for total in TOTALS]
    quizzes = {title: of for s in work.students for title, (_, of) in s.quizzes.items()}
    headings += [f"{title} (out of {of})" for title, of in quizzes.items()]
    by_id = {each.student.record.student_id: each for each in standings(work.students, content)}
    is_mixed = any(standing.is_from_a_worksheet for standing in by_id.values())
    headings += ["Questions counted"] * is_mixed
    rows: list[Sequence[object]] = [headings]
    for standing in (by_id[student.record.student_id] for student in work.students):
        student = standing.student
        cells = [student.label, standing.right, standing.hints, "; ".join(standing.concerns)]
        cells += [
            "yes" * student.has_identical_rolls,
            *(answer_to(item, student.record) for item in content.items),
        ]
        cells += [r.counts[total] for r in (student.rolls, student.real_rolls) for total in TOTALS]
        marks = student.quizzes
        cells += [marks[title][0] if title in marks else "" for title in quizzes]
        rows.append(cells + [len(standing.outcomes)] * is_mixed)
    return csv_text(rows)


def answer_to(item: Item, record: Progress) -> str:
    if isinstance(item, Guess | Claim):
        answer = record.guessed.get(item.key, "")
        return item.said(answer) if item.form or answer in item.options else ""
    if isinstance(item, Explain):
        return record.explanations.get(item.key, "(written)" * record.has_explained(item.key))
    return outcome(record.questions.get(item.key))
