"""The dashboard's page for after a lesson: how each question went, and how each student did."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from chicago_teach.classroom import summary
from chicago_teach.classroom.collecting import Submission
from chicago_teach.course.items import Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.pictures.markup import Markup, join, span, table, tag, unseen
from chicago_teach.pictures.prose import plain
from chicago_teach.widgets.base.controls import button

MOST_SHOWN = 200
MARKS = dict(zip(summary.OUTCOMES, "✓✓→✗·", strict=True))
FROM_A_WORKSHEET = "counted out of the earlier worksheet's questions"


def outcome_mark(outcome: str, label: str) -> Markup:
    """With no label, it is beside words that say the same."""
    words = f"{label}: {outcome}"
    about = (
        {"role": "img", "aria_label": words, "title": words} if label else {"aria_hidden": "true"}
    )
    return tag(
        "i", MARKS[outcome], cls=f"ct-mark ct-outcome-{summary.OUTCOMES.index(outcome)}", **about
    )


def outcome_key() -> Markup:
    entries = (span(outcome_mark(name, ""), name) for name in summary.OUTCOMES)
    return tag("p", entries, cls="ct-legend")


def _outcomes(question: Question, students: Sequence[Submission]) -> Counter[str]:
    return Counter(summary.outcome(each.record.questions.get(question.key)) for each in students)


def how_it_went(question: Question, students: Sequence[Submission]) -> Markup:
    counts = _outcomes(question, students)
    parts = (
        tag("i", cls=f"ct-outcome-{n}", style=f"flex:{counts[name]}")
        for n, name in enumerate(summary.OUTCOMES)
    )
    words = ", ".join(f"{counts[name]} {name}" for name in summary.OUTCOMES)
    return span(parts, cls="ct-outcomes", role="img", aria_label=words, title=words)


def misconception(question: Question, students: Sequence[Submission]) -> Markup:
    if not (found := summary.commonest_slip(question, students)):
        return Markup()
    slip, count = found
    told = tag("b", f"{count} {'was' if count == 1 else 'were'} told: ")
    return join(told, question.inline(slip.feedback))


def questions_table(students: Sequence[Submission], content: Lesson) -> Markup:
    def line(question: Question) -> list[object]:
        counts = _outcomes(question, students)
        right = counts[summary.FIRST_TIME] + counts[summary.LATER]
        title = question.title or shorten(plain(question.prompt), 60, placeholder=" …")
        return [
            join(content.label(question.key), tag("small", title)),
            f"{right} of {len(students) - counts[summary.NOT_TRIED]}",
            how_it_went(question, students),
            misconception(question, students),
        ]

    touched = {key for student in students for key in student.record.questions}
    asked = [q for q in content.all(Question) if q.part == "Question" or q.key in touched]
    headings = ["Question", "Right", "How it went", "Commonest misconception"]
    return table("", headings, map(line, asked))


def students_table(students: Sequence[Submission], content: Lesson) -> Markup:
    def line(standing: summary.Standing) -> list[object]:
        student = standing.student
        marks = (outcome_mark(name, label) for label, name in standing.outcomes.items())
        notes = [
            *standing.concerns,
            *["same rolls as another student"] * student.has_identical_rolls,
            *[FROM_A_WORKSHEET] * standing.is_from_a_worksheet,
        ]
        return [
            button(student.label, "student", student.record.student_id, look="ct-name"),
            span(marks, cls="ct-marks"),
            f"{standing.right} of {len(standing.outcomes)}",
            standing.hints,
            tag("b" if standing.is_stuck else "span", "; ".join(notes).capitalize()),
        ]

    rows = summary.standings(students, content)
    needy = sum(bool(row.concerns) for row in rows)
    caption = f"{needy} may need help, and come first. {summary.HELP_RULE}"
    most = max(len(row.outcomes) for row in rows)
    numbers = (tag("i", n, cls="ct-mark") for n in range(1, most + 1))
    grid = span(unseen("Questions"), numbers, cls="ct-marks")
    return table(
        caption, ["Student", grid, "Right", "Hints", "Notes"], map(line, rows[:MOST_SHOWN])
    )
