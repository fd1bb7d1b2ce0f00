"""A lesson's own questions, laid out for paper."""

from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from chicago_teach.course.items import Claim, Exercise, Explanation, Item, Prediction
from chicago_teach.course.recaps import RECAPS
from chicago_teach.course.syllabus import Entry
from chicago_teach.pictures.markup import join, prose, tag, with_cards
from chicago_teach.publish.printables.sheets import NAME_LINE

SCREEN_WORDS = {
    "In the cell below, finish": "Write",
    "Finish `": "Write `",
    " Then run the cell.": "",
    "Think first, then check in the lab. ": "",
    " The check calls it thousands of times.": "",
}


def worksheet(entry: Entry) -> Markup:
    """The guesses have a page to themselves, because the questions would give them away."""
    guesses = [item for item in entry.content.items if isinstance(item, Prediction | Claim)]
    others = [item for item in entry.content.items if item not in guesses]
    space = tag("div", tag("h2", "Results from the experiment that your teacher sets"), cls="box")
    return join(
        NAME_LINE,
        tag("div", prose(RECAPS[entry.slug]), cls="recap"),
        prose("**Make your guesses before you turn over.** A guess is never marked."),
        (_item(entry, item, _room(item)) for item in guesses),
        not entry.content.all(Claim) and space,
        tag("div", (_item(entry, item, _room(item)) for item in others), cls="overleaf"),
    )


def answer_key(entry: Entry) -> Markup:
    return join(
        _item(entry, item, tag("div", _answer(item), cls="answer")) for item in entry.content.items
    )


def _item(entry: Entry, item: Item, below: Markup) -> Markup:
    prompt = item.prompt
    for on_screen, on_paper in SCREEN_WORDS.items():
        prompt = prompt.replace(on_screen, on_paper)
    label = entry.content.label(item.key)
    if isinstance(item, Claim):
        return tag("section", prose(f"**{label}.** {prompt}"), below, cls="claim")
    needs = item.needs_screen and tag("small", " (needs the computer)")
    return tag("section", tag("h2", f"{label}: {item.title}", needs), prose(prompt), below)


def _room(item: Item) -> Markup:
    options: Mapping[str, str] = getattr(item, "options", {})
    if options:
        return tag(
            "p",
            (tag("span", tag("i"), with_cards(words)) for words in options.values()),
            cls="ticks",
        )
    if isinstance(item, Exercise) and item.kind != "function":
        return tag("p", "Answer", tag("i"), item.unit, cls="blanks working")
    return tag("div", [tag("i")] * 4, cls="lines")


def _answer(item: Item) -> Markup:
    match item:
        case Prediction():
            return prose(f"**{item.options[item.truth]}.** {item.exact} {item.moral}")
        case Claim():
            return prose(f"**{item.options[item.truth]}.** {item.working}")
        case Explanation():
            return prose(f"{item.model}\n\nLook for an answer that {', and '.join(item.look_for)}.")
        case Exercise():
            slips = (
                tag("li", _slip_answers(item, slip.answers), prose(slip.feedback))
                for slip in item.slips
            )
            return join(prose(item.solution), item.kind != "function" and tag("ul", slips))
    return Markup()


def _slip_answers(exercise: Exercise, answers: tuple[object, ...]) -> Markup:
    said = (exercise.options.get(str(answer), _short(answer)) for answer in answers)
    return tag("b", "If ", with_cards(" or ".join(said)), ": ")


def _short(answer: object) -> str:
    """With its decimal, since a student's fraction may not be in its lowest terms."""
    if not isinstance(answer, Fraction) or answer.denominator == 1:
        return str(answer)
    decimal = f"{float(answer):.3g}"
    return decimal if answer.denominator > 10**4 else f"{answer} ({decimal})"
