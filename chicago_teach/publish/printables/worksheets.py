"""A lesson's own questions, laid out for paper."""

from bisect import bisect
from fractions import Fraction
from itertools import takewhile

from chicago_teach.course.claims import Claim
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Explain, Guess, Item, Note, Question
from chicago_teach.course.steps import Text
from chicago_teach.pictures.markup import Markup, classes, div, join, span, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.publish.plans import for_paper
from chicago_teach.publish.printables.sheets import NAME_LINE


def pack(entry: Entry) -> Markup:
    """The teacher's own copy of everything: the plan, the worksheet and the answers."""
    parts = {entry.heading: worksheet(entry), f"Answers: {entry.title}": answer_key(entry)}
    sheets = (div("overleaf", tag("h1", title), part) for title, part in parts.items())
    return join(div("plan", prose(for_paper(entry), entry.folder)), sheets)


def worksheet(entry: Entry) -> Markup:
    """The first guesses and the experiment have the front, since what follows gives them away."""
    contents, recap = entry.content.contents, entry.content.recap
    front = list(takewhile(lambda item: not isinstance(item, Question | Explain), contents))
    while front and isinstance(last := front[-1], Note) and not last.paper_only:
        front.pop()
    has_guesses = any(isinstance(item, Guess | Claim) for item in front)
    space = div("box", tag("h2", "Results from the experiment that your teacher sets"))
    *texts, ending = _texts_before(entry)
    blanks = [
        unanswered(entry.content.heading(it), it, text)
        for it, text in zip(contents, texts, strict=True)
    ]
    return join(
        NAME_LINE,
        bool(recap) and div("recap", prose(recap, entry.folder)),
        has_guesses and prose("**Make your guesses before you read on.** A guess is never marked."),
        blanks[: len(front)],
        has_guesses and not entry.content.all(Note) and space,
        div("overleaf" if has_guesses else None, blanks[len(front) :], ending),
    )


def _texts_before(entry: Entry) -> list[Markup]:
    """The steps' own words, for each item and then for the end. Those about cells are left out."""
    lesson = entry.content
    starts = [lesson.lines.get(item.key, 0) for item in lesson.contents]
    texts = [Markup()] * (len(starts) + 1)
    for piece in (piece for step in lesson.steps if not step.needs_python for piece in step.pieces):
        if isinstance(piece, Text) and piece.is_printed:
            texts[bisect(starts, piece.line)] += prose(piece.markdown, entry.folder)
    return texts


def answer_key(entry: Entry) -> Markup:
    return join(answered(entry.content.heading(item), item) for item in entry.content.items)


def unanswered(heading: str, item: Item, lead_in: str = "") -> Markup:
    text = bool(lead_in) and div(classes("lead-in", overleaf=item.new_page), lead_in)
    return join(text, _section(heading, item, _room(item), item.new_page and not lead_in))


def answered(heading: str, item: Item) -> Markup:
    return _section(heading, item, div("answer", _answer(item)))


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
    if item.options:
        ticks = (span(tag("i"), item.inline(words)) for words in item.options.values())
        return tag("p", ticks, cls="ticks")
    if isinstance(item, Question) and item.kind != "function":
        return tag("p", "Answer", tag("i"), item.unit, cls="blanks working")
    return div("lines", [tag("i")] * 4)


def _answer(item: Item) -> Markup:
    match item:
        case Guess():
            return item.prose(f"**{item.options[item.truth]}.** {item.exact} {item.moral}")
        case Claim():
            return item.prose(f"**{item.options[item.truth]}.** {item.working}")
        case Explain():
            points = f"Look for an answer that {', and '.join(item.look_for)}."
            return join(item.prose(item.model), bool(item.look_for) and item.prose(points))
        case Question():
            slips = [
                tag("li", _slip_answers(item, slip.answers), item.prose(slip.feedback))
                for slip in item.slips
                if item.kind != "function"
            ]
            return join(item.worked(), bool(slips) and tag("ul", slips))
    return Markup()


def _slip_answers(question: Question, answers: tuple[object, ...]) -> Markup:
    said = (question.options.get(str(answer), _short(answer)) for answer in answers)
    return tag("b", "If ", question.inline(" or ".join(said)), ": ")


def _short(answer: object) -> str:
    """With its decimal, since a student's fraction may not be in its lowest terms."""
    if not isinstance(answer, Fraction) or answer.denominator == 1:
        return str(answer)
    decimal = f"{float(answer):.3g}"
    return decimal if answer.denominator > 10**4 else f"{answer} ({decimal})"
