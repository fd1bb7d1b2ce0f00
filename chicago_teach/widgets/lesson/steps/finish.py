"""The end of a lesson's core: what was guessed and found, what is left, and where to go next."""

from chicago_teach.course.folders import BrokenLesson, Course, Entry
from chicago_teach.course.items import Guess
from chicago_teach.course.steps import Box
from chicago_teach.pictures.markup import Markup, div, join, span, strong, symbol, tag
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.base.controls import button, row
from chicago_teach.widgets.base.holder import file_link
from chicago_teach.widgets.lesson.checklist import core_marks
from chicago_teach.widgets.lesson.steps import chrome
from chicago_teach.widgets.lesson.steps.standing import Standing


def verdict(at: Standing, record: Progress) -> Markup:
    content, left = at.route.content, at.left_by(at.number)
    part, is_last = at.route.steps[at.number].part, at.number == at.route.finish
    keys = {key for step in at.route.core_of(part) for key in step.keys}
    items = [item for item in content.items if is_last or item.key in keys]
    right, questions = core_marks(record, content, items)
    marks = bool(questions) and f"{right} of {questions} questions right."
    if not left:
        what = "this lesson" if is_last else f"part {part}"
        words = span(strong(symbol("✓ "), f"You have finished {what}."), " ", marks)
        return div("ct-verdict is-done", words)
    here = [key for key in left if key in at.route.homes]
    below = [key for key in left if key not in at.route.homes]
    words = span(
        strong("Not finished yet."),
        bool(here) and f" Still to do: {at.labels(here)}.",
        bool(below) and join(" In Python, ", chrome.where_python_is(), f": {at.labels(below)}."),
    )
    return div("ct-verdict", words, bool(here) and chrome.way_to(at, here[0]))


def guesses(at: Standing, record: Progress) -> Markup | None:
    def line(guess: Guess) -> Markup:
        options, chosen = guess.shown_options(), record.guessed[guess.key]
        found: object = "Still to find out"
        if _is_revealed(at, guess):
            finding = guess.evidence and guess.evidence(record.data)
            data = finding and not finding.is_missing and f"Your data: {finding.headline}"
            found = strong(options[guess.truth]), data and tag("small", data)
        name = guess.title or at.route.content.label(guess.key)
        cells = tag("td", options.get(chosen, chosen)), tag("td", found)
        return tag("tr", tag("th", name, scope="row"), cells)

    steps = at.route.core_of(at.route.steps[at.number].part)
    keys = {piece.key for step in steps for piece in step.pieces if isinstance(piece, Box)}
    made = [guess for guess in at.route.content.all(Guess) if guess.key in keys & {*record.guessed}]
    if not made:
        return None
    headings = (tag("th", words, scope="col") for words in ("You guessed", "You found"))
    head = tag("thead", tag("tr", tag("td"), headings))
    return tag("table", head, tag("tbody", map(line, made)), cls="ct-found")


def _is_revealed(at: Standing, guess: Guess) -> bool:
    """The finish can be reached early, and must not tell what a step has yet to."""
    steps = at.route.steps.items()
    numbers = {number for number, step in steps if Box("reveal", guess.key) in step.pieces}
    is_reached = bool(numbers & at.place.seen) if numbers else not at.left_by(at.route.finish)
    return is_reached and at.done >= set(guess.reveal_after)


def onward(at: Standing, course: Course, entry: Entry) -> Markup:
    route = at.route
    optional = (n for n in route.steps if n > route.finish and not at.waits_for(n))
    extras = [button(at.title(number), "go", number) for number in optional]
    later = [each for each in course.lessons if each.number > entry.number]
    with_app = next((each for each in later if not _needs_python(each)), None)
    links = chrome.lab_or_app(bool(later) and _link(later[0]), with_app and _link(with_app))
    return div(
        "ct-onward",
        row(links, bool(extras) and span("Optional:", cls="ct-aside"), extras),
        chrome.python_below(at),
    )


def _needs_python(entry: Entry) -> bool:
    """Such a lesson has no app, and nor has a broken one."""
    try:
        return entry.content.needs_python
    except BrokenLesson:
        return True


def _link(entry: Entry) -> Markup:
    return file_link(f"Next lesson: {entry.title}", f"{entry.file_stem}.ipynb", primary=True)
