"""What goes under a question: the answer box, feedback, hints and the worked solution."""

from chicago_teach.base.inputs import InputError
from chicago_teach.course.checking import CORRECT, UNREADABLE, Feedback, recalled
from chicago_teach.course.items import Question
from chicago_teach.pictures.markup import Markup, join, strong, symbol
from chicago_teach.pictures.prose import remark
from chicago_teach.progress.record.work import Work
from chicago_teach.widgets.base.controls import (
    answer_callout,
    button,
    callout,
    choices,
    form,
    row,
    text_field,
)

LONGEST_DRAFT = 200
PLACEHOLDERS = {
    "count": "a whole number",
    "probability": "fraction, decimal or %",
    "value": "a number",
}


def require_marked(feedback: Feedback) -> Feedback:
    """A blank or unreadable answer is no try, and is only complained of."""
    if feedback.status == "unanswered":
        raise InputError("Give an answer first. Help is beside the Check button.")
    if feedback.slip == UNREADABLE:
        raise InputError(feedback.message)
    return feedback


def answering(question: Question, work: Work, draft: str) -> Markup:
    """Its controls send the actions "answer", "hint" and "solution"."""
    latest = work.attempts[-1] if work.attempts else None
    given = latest.answer if latest else ""
    if latest and work.is_correct:
        said = question.shown_options().get(given, given)
        verdict = strong(symbol("✓ "), "Correct", said and join(": ", said))
        aside = given and remark(latest.message.removeprefix(CORRECT.message))
        return answer_callout(verdict, aside, question.worked(), tone="good")
    hints = (
        callout(strong(f"Hint {number}"), question.prose(hint))
        for number, hint in enumerate(question.hints[: work.hints], start=1)
    )
    feedback = None
    if latest and draft.strip() in ("", given):  # It is about this answer only.
        words = recalled(question, latest.slip, latest.message).markup()
        feedback = callout(words, tone="warn", data_key="feedback")
    solution = work.saw_solution and answer_callout(strong("Solution"), question.worked())
    return join(_box(question, work, draft or given), feedback, solution or hints)


def answer_field(question: Question, value: str, **attributes: object) -> Markup:
    if question.kind == "choice":
        return choices("Your answer", question.shown_options(), value)
    example = PLACEHOLDERS[question.kind]
    return text_field("Your answer", value, example, data_draft=True, **attributes)


def _box(question: Question, work: Work, value: str) -> Markup:
    help_button = None
    if work.hints < len(question.hints) and not work.saw_solution:
        label = "Another hint" if work.hints else "Hint"
        help_button = button(label, "hint", data_key="help", data_once=True)
    elif not work.saw_solution:
        help_button = button("Show the solution", "solution", data_key="help", data_once=True)
    if question.kind == "function":
        return row(help_button)
    return form("answer", answer_field(question, value), "Check", help_button)
