"""What goes under a question: the answer box, feedback, hints and the worked solution."""

from chicago_teach.base.inputs import InputError
from chicago_teach.course.checking import (
    BLANK,
    CORRECT,
    UNREADABLE,
    Feedback,
    marked_again,
    recalled,
)
from chicago_teach.course.hands_on.form import LONGEST_STORED, Form, pieces_in, stored
from chicago_teach.course.items import Item, Question
from chicago_teach.pictures.markup import Markup, div, join, span, strong, symbol, tag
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
    if feedback == BLANK:
        raise InputError("Give an answer first. Help is beside the Check button.")
    if feedback.slip == UNREADABLE or feedback.status == "unanswered":
        raise InputError(feedback.message)
    return feedback


def as_draft(item: Item, text: str) -> str:
    return text[: LONGEST_STORED if item.form else LONGEST_DRAFT]


def edited(item: Item, text: str, value: str, name: str) -> str:
    """A draft, after one of its "edit" controls has been used."""
    return stored(item.form.edited(pieces_in(text), value, name)) if item.form else text


def posed(problem: Question, title: object, is_open: bool, *below: object) -> Markup:
    """A question of a topic, with what goes under it."""
    words = join(tag("small", title), problem.prose(problem.prompt), problem.diagram)
    if not problem.form:
        return join(words, below)
    return div("ct-doing", div("ct-task", words, is_open and how_to(problem.form, "")), below)


def answering(question: Question, work: Work, draft: str) -> Markup:
    """Its controls send the actions "answer", "hint" and "solution"."""
    latest = work.attempts[-1] if work.attempts else None
    given = latest.answer if latest else ""
    if latest and work.is_correct:
        said = "" if question.form else question.shown_options().get(given, given)
        verdict = strong(symbol("✓ "), "Correct", said and join(": ", said))
        aside = given and remark(latest.message.removeprefix(CORRECT.message))
        done = question.form and _as_done(question, question.form, given)
        return join(done, answer_callout(verdict, aside, question.worked(), tone="good"))
    hints = (
        callout(strong(f"Hint {number}"), question.prose(hint))
        for number, hint in enumerate(question.hints[: work.hints], start=1)
    )
    feedback = None
    # It is about this answer only. But by hand, it is needed while the answer is being mended.
    if latest and (question.form or draft.strip() in ("", given)):
        told = recalled(question, latest.slip, latest.message)
        told = marked_again(question, given) if question.form and given else told
        is_old = draft.strip() not in ("", given) and strong("Last try:")
        feedback = callout(is_old, told.markup(), tone="warn", data_key="feedback")
    if question.form and work.saw_solution:
        key = question.form.picture(question.form.right)
        return join(key, answer_callout(strong("Solution"), question.worked()))
    solution = work.saw_solution and answer_callout(strong("Solution"), question.worked())
    return join(_box(question, work, draft or given), feedback, solution or hints)


def answer_field(question: Question, value: str, **attributes: object) -> Markup:
    if question.form:
        return question.form.controls(value)
    if question.kind == "choice":
        return choices("Your answer", question.shown_options(), value)
    example = PLACEHOLDERS[question.kind]
    return text_field("Your answer", value, example, data_draft=True, **attributes)


def _as_done(question: Question, form: Form, given: str) -> Markup:
    """A work code may have brought the mark without the answer."""
    given = given or question.answer
    return form.picture(pieces_in(given), marked_again(question, given).marks)


def _box(question: Question, work: Work, value: str) -> Markup:
    help_button = None
    if work.hints < len(question.hints) and not work.saw_solution:
        label = "Another hint" if work.hints else "Hint"
        help_button = button(label, "hint", data_key="help", data_once=True)
    elif not work.saw_solution:
        help_button = button("Show the solution", "solution", data_key="help", data_once=True)
    if question.kind == "function":
        return row(help_button)
    if question.form:
        controls = question.form.controls(value, _marks_that_stand(question, work, value))
        return hands_on_form("answer", controls, "Check", help_button)
    return form("answer", answer_field(question, value), "Check", help_button)


def hands_on_form(action: str, controls: Markup, submit: str, *others: object) -> Markup:
    send = tag("button", submit, type="submit", cls="ct-button is-primary")
    return tag("form", controls, row(send, others), data_action=action, novalidate=True)


def how_to(by_hand: Form, own_direction: str = "") -> Markup:
    """A lesson's own direction replaces the usual one, but not what the keys do."""
    usual = not own_direction and by_hand.direction and span(by_hand.direction)
    keys = by_hand.by_keyboard and span(by_hand.by_keyboard, cls="ct-by-keys")
    return tag("p", usual, keys, cls="ct-how") if usual or keys else Markup()


def _marks_that_stand(question: Question, work: Work, value: str) -> list[Feedback]:
    """Of the last try, for the pieces that have not been changed since."""
    if not (given := work.attempts and work.attempts[-1].answer):
        return []
    each = zip(
        marked_again(question, given).marks, pieces_in(given), pieces_in(value), strict=False
    )
    return [mark if then == now.strip() else BLANK for mark, then, now in each]
