"""A lesson's own questions, laid out for paper."""

from fractions import Fraction

from markupsafe import Markup

from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Claim, Explain, Guess, Item, Question
from chicago_teach.pictures.markup import join, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.publish.printables.sheets import NAME_LINE


def worksheet(entry: Entry) -> Markup:
    """The guesses have a page to themselves, because the questions would give them away."""
    guesses = [item for item in entry.content.items if isinstance(item, Guess | Claim)]
    others = [item for item in entry.content.items if item not in guesses]
    recap = entry.content.recap
    space = tag("div", tag("h2", "Results from the experiment that your teacher sets"), cls="box")
    return join(
        NAME_LINE,
        bool(recap) and tag("div", prose(recap, entry.folder), cls="recap"),
        bool(guesses)
        and prose("**Make your guesses before you turn over.** A guess is never marked."),
        (_item(entry, item, _room(item)) for item in guesses),
        bool(guesses) and not entry.content.all(Claim) and space,
        tag(
            "div",
            (_item(entry, item, _room(item)) for item in others),
            cls="overleaf" if guesses else None,
        ),
    )


def answer_key(entry: Entry) -> Markup:
    return join(
        _item(entry, item, tag("div", _answer(item), cls="answer")) for item in entry.content.items
    )


def _item(entry: Entry, item: Item, below: Markup) -> Markup:
    if isinstance(item, Claim):
        label = entry.content.label(item.key)
        return tag("section", item.prose(f"**{label}.** {item.prompt}"), below, cls="claim")
    needs = item.needs_screen and tag("small", " (needs the computer)")
    return tag(
        "section",
        tag("h2", entry.content.heading(item), needs),
        item.prose(item.prompt),
        item.diagram,
        below,
    )


def _room(item: Item) -> Markup:
    if item.options:
        return tag(
            "p",
            (tag("span", tag("i"), item.inline(words)) for words in item.options.values()),
            cls="ticks",
        )
    if isinstance(item, Question) and item.kind != "function":
        return tag("p", "Answer", tag("i"), item.unit, cls="blanks working")
    return tag("div", [tag("i")] * 4, cls="lines")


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


def _slip_answers(exercise: Question, answers: tuple[object, ...]) -> Markup:
    said = (exercise.options.get(str(answer), _short(answer)) for answer in answers)
    return tag("b", "If ", exercise.inline(" or ".join(said)), ": ")


def _short(answer: object) -> str:
    """With its decimal, since a student's fraction may not be in its lowest terms."""
    if not isinstance(answer, Fraction) or answer.denominator == 1:
        return str(answer)
    decimal = f"{float(answer):.3g}"
    return decimal if answer.denominator > 10**4 else f"{answer} ({decimal})"
