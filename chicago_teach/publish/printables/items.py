"""One item on paper: with room to answer it, or with its answer."""

from fractions import Fraction

from chicago_teach.course.claims import Claim
from chicago_teach.course.hands_on.form import pieces_in
from chicago_teach.course.items import Explain, Guess, Item, Note, Question, Slip
from chicago_teach.pictures.markup import Markup, classes, div, join, span, tag

LONGEST_QUOTED = 50
"""A longer wrong answer, as a filled-in diagram is, is told by its feedback alone."""


def unanswered(heading: str, item: Item, lead_in: str = "") -> Markup:
    text = bool(lead_in) and div(classes("lead-in", overleaf=item.new_page), lead_in)
    return join(text, _section(heading, item, _room(item), item.new_page and not lead_in))


def answered(heading: str, item: Item) -> Markup:
    key = item.form and div("ct", item.form.picture(item.form.right))
    return _section(heading, item, div("answer", key, _answer(item)))


def _section(heading: str, item: Item, below: Markup, starts_page: bool = False) -> Markup:
    looks = classes(item.noun, overleaf=starts_page)
    if isinstance(item, Claim):
        label = heading.partition(":")[0]
        return tag("section", item.prose(f"**{label}.** {item.prompt}"), below, cls=looks)
    needs = item.needs_screen and tag("small", " (needs the computer)")
    title = (item.title or not isinstance(item, Note)) and tag("h2", heading, needs)
    return tag("section", title, item.prose(item.prompt), item.diagram, below, cls=looks)


def _room(item: Item) -> Markup:
    if isinstance(item, Note):
        return Markup()
    if item.form:
        return join(tag("p", item.form.with_a_pencil, cls="how"), div("ct", item.form.picture()))
    if item.options:
        ticks = (span(tag("i"), item.inline(words)) for words in item.options.values())
        return tag("p", ticks, cls="ticks")
    if isinstance(item, Question):
        return tag("p", "Answer", tag("i"), item.unit, cls="blanks working")
    return div("lines", [tag("i")] * 4)


def _answer(item: Item) -> Markup:
    match item:
        case Guess():
            truth = "" if item.form else f"**{item.options[item.truth]}.** "
            return item.prose(f"{truth}{item.exact} {item.moral}")
        case Claim():
            return item.prose(f"**{item.options[item.truth]}.** {item.working}")
        case Explain():
            points = f"Look for an answer that {', and '.join(item.look_for)}."
            return join(item.prose(item.model), bool(item.look_for) and item.prose(points))
        case Question():
            slips = [
                tag("li", _slip_answers(item, slip), item.prose(slip.feedback))
                for slip in item.slips
            ]
            return join(item.worked(), bool(slips) and tag("ul", slips))
    return Markup()


def _slip_answers(question: Question, slip: Slip) -> Markup | None:
    if question.form:
        said = [question.form.words(pieces_in(answer)) for answer in slip.answers]
        if len(" or ".join(said)) > LONGEST_QUOTED:
            return None
    elif question.options:
        said = [question.options[answer] for answer in slip.answers]
    else:
        said = list(map(_as_written, slip.answers, slip.written))
    return tag("b", "If ", question.inline(" or ".join(said)), ": ")


def _as_written(answer: Fraction, written: object) -> str:
    """As a student would write it, then in lowest terms, and then as a decimal."""
    if answer.denominator == 1:
        return str(answer)
    fractions = [written] * (isinstance(written, str) and len(written) < 14)
    fractions += [str(answer)] * (answer.denominator <= 10**4)
    first, *others = dict.fromkeys(map(str, [*fractions, f"{float(answer):.3g}"]))
    return f"{first} ({', '.join(others)})" if others else first
