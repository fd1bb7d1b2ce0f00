"""The dashboard's page of quiz marks."""

from collections import defaultdict
from collections.abc import Sequence

from chicago_teach.base.numerals import counted
from chicago_teach.classroom.collecting import ClassWork
from chicago_teach.pictures.markup import Markup, div, join, scrolling, span, strong, table, tag
from chicago_teach.practice.quizzes import OUTCOMES, Mark, marks_in, right_in, topic_titles
from chicago_teach.widgets.base.controls import callout
from chicago_teach.widgets.teacher.results_view import MOST_SHOWN

LOOKS = (("·", 4), ("✗", 3), ("✓", 0))
"""For each outcome, its sign and the number of its colour."""


def quiz_page(lessons: Sequence[ClassWork]) -> Markup:
    """From the work on each lesson that a quiz ends with."""
    quizzes = []
    for work in lessons:
        topics = topic_titles(work.lesson) if work.lesson else {}
        sittings: dict[str, dict[str, list[Mark]]] = defaultdict(dict)
        for student in work.students:
            for title, marks in marks_in(student.record).items():
                sittings[title][student.label] = marks
        quizzes += [(title, sat, topics) for title, sat in sittings.items()]
    if not quizzes:
        return callout("This work holds no quiz marks.")
    return scrolling("Quizzes", (_quiz(*each) for each in quizzes[:MOST_SHOWN]), cls="ct-page")


def _quiz(title: str, sat: dict[str, list[Mark]], topics: dict[int, str]) -> Markup:
    by_topic: dict[str, list[Mark]] = defaultdict(list)
    for marks in sat.values():
        for mark in marks:
            by_topic[topics.get(mark.topic, "Topics that this course lacks")].append(mark)
    hardest = sorted(by_topic.items(), key=lambda pair: right_in(pair[1]) / len(pair[1]))

    def sign(mark: Mark) -> Markup:
        shown, colour = LOOKS[mark.outcome]
        words = f"{topics.get(mark.topic, 'Unknown topic')}: {OUTCOMES[mark.outcome]}"
        look = f"ct-mark ct-outcome-{colour}"
        return tag("i", shown, cls=look, role="img", aria_label=words, title=words)

    rows = (
        [label, f"{right_in(marks)} of {len(marks)}", span(map(sign, marks))]
        for label, marks in list(sat.items())[:MOST_SHOWN]
    )
    totals = ([name, f"{right_in(marks)} of {len(marks)}"] for name, marks in hardest)
    tables = (
        table("", ["Student", "Right", "Questions"], rows),
        table("", ["Topic, hardest first", "Right"], totals),
    )
    return join(
        tag("p", strong(title), f": handed in by {counted(len(sat), 'student')}."),
        div("ct-events", (tag("div", each) for each in tables)),
    )
