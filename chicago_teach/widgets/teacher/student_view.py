"""One student's own answers, sketches and tries, and the notes that the teacher has sent them."""

from contextlib import suppress

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.classroom import summary
from chicago_teach.course.items import Explain, Item, Question
from chicago_teach.inbox.notes import LONGEST_NOTE
from chicago_teach.pictures.markup import Markup, div, join, span, strong, symbol, tag
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.record.work import Attempt
from chicago_teach.widgets.base.controls import aside, button, form, text_field
from chicago_teach.widgets.teacher.results_view import outcome_mark
from chicago_teach.widgets.teacher.teaching import ACTION, Teaching
from chicago_teach.widgets.teacher.together import Unname

NO_STEPS = "A note appears at a step, and this lesson has none."
NO_WORDS = "It is written, but a work code does not hold the words."
LONGEST_BESIDE_A_PICTURE = 60


def student_panel(teaching: Teaching, standing: summary.Standing, unname: Unname) -> Markup:
    """Their latest work is first, since that is what the teacher has come to see."""
    record, label = standing.student.record, standing.student.label
    number = teaching.step_of(record)
    where = f"Step {number}: {teaching.steps[number].title}. " if teaching.room and number else ""
    done = [item for item in teaching.content.items if record.has_touched(item.key)]
    stuck = summary.stuck_on(record, teaching.content)
    latest_first = sorted(done, key=lambda item: item is stuck)[::-1]
    return join(
        div(
            "ct-heading",
            tag("h3", label),
            aside(f"{where}{standing.right} of {len(standing.outcomes)} right."),
            button("Close", ACTION, "student ", aria_label="Back to the class"),
        ),
        _notes(teaching, record),
        [_work(teaching, item, record, unname) for item in latest_first]
        or tag("p", "They have not answered anything yet."),
    )


def _notes(teaching: Teaching, record: Progress) -> Markup:
    if not (room := teaching.room):
        return tag("p", tag("small", NO_STEPS))
    sent = (
        tag(
            "li",
            note.text,
            tag("small", f" Step {note.step}." if note.step else ""),
            tag("small", " It has arrived." if note.has_arrived else " It has not arrived yet."),
        )
        for note in room.notes_to(record)
    )
    # A new key is a new, empty field, so that half a note never goes to the next student.
    key = f"{record.student_id} {teaching.notes_sent}"
    field = text_field("Note", "", "Only they see it", maxlength=LONGEST_NOTE, data_key=key)
    refusal = room.why_no_note(record)
    return div(
        "ct-noting",
        tag("p", tag("small", refusal)) if refusal else form("note", field, "Send"),
        (lines := join(sent)) and tag("ul", lines),
    )


def _work(teaching: Teaching, item: Item, record: Progress, unname: Unname) -> Markup:
    title, facts = strong(teaching.content.heading(item)), None
    if isinstance(item, Question) and (work := record.questions.get(item.key)):
        outcome = summary.outcome(work)
        hints = f", with {counted(work.hints, 'hint')}" * bool(work.hints)
        facts = span(outcome_mark(outcome, ""), f"{outcome.capitalize()}{hints}.")
        tries = (_try(item, each, each is work.attempts[-1], unname) for each in work.attempts)
        body = tag("ol", tries) if work.attempts else Markup()
    elif isinstance(item, Explain):
        body = tag("p", unname(record.explanations.get(item.key, "")) or NO_WORDS, cls="ct-wrote")
    else:
        answer = record.guessed.get(item.key, "")
        body = _drawn(item, answer, unname) or tag("p", _said(item, answer, unname))
    return tag("section", div("ct-heading", title, facts), body, cls="ct-asked", data_key=item.key)


def _try(question: Question, attempt: Attempt, is_last: bool, unname: Unname) -> Markup:
    sign = symbol("✓ ", "Right: ") if attempt.is_correct else symbol("✗ ", "Wrong: ")
    slip = next((each for each in question.slips if each.key == attempt.slip), None)
    drawn = _drawn(question, attempt.answer, unname) if is_last else None
    said = _said(question, attempt.answer, unname) or "(Not sent)"
    return tag(
        "li",
        sign,
        not (drawn and len(str(said)) > LONGEST_BESIDE_A_PICTURE) and strong(said),
        slip and tag("small", " ", question.inline(slip.feedback)),
        drawn,
    )


def _said(item: Item, answer: str, unname: Unname) -> object:
    return item.shown_options().get(answer) or unname(item.said(answer))


def _drawn(item: Item, answer: str, unname: Unname) -> Markup | None:
    with suppress(InputError):
        if (form := item.form) and answer and unname(said := item.said(answer)) == said:
            pieces = form.read(answer)
            marks = form.mark(pieces).marks if isinstance(item, Question) else ()
            return form.picture(pieces, marks)
    return None
