"""The end of a lesson's core: what was guessed and found, what is left, and where to go next."""

from contextlib import suppress

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.course.folders import BrokenLesson, Course, Entry
from chicago_teach.course.hands_on.form import Pieces
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.course.items import Guess
from chicago_teach.course.steps import Box
from chicago_teach.pictures import svg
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
    """Those that this part asked for, or looked back at."""
    steps = at.route.core_of(at.route.steps[at.number].part)
    keys = {piece.key for step in steps for piece in step.pieces if isinstance(piece, Box)}
    made = [guess for guess in at.route.content.all(Guess) if guess.key in keys & {*record.guessed}]
    return div("ct-found", (_tile(at, guess, record) for guess in made)) if made else None


def _tile(at: Standing, guess: Guess, record: Progress) -> Markup:
    chosen, by_hand, is_told = record.guessed[guess.key], guess.form, _is_revealed(at, guess)
    pieces: Pieces = ()
    with suppress(InputError):  # The lesson may have changed since the guess was made.
        pieces = by_hand.read(chosen) if by_hand else ()
    guessed = tag("p", "You guessed: ", guess.inline(guess.said(chosen)), cls="ct-guessed")
    if isinstance(by_hand, Sketch) and pieces:
        guessed = _thumbnail(by_hand, pieces, is_told)
    found = tag("p", tag("small", "Still to find out"))
    if is_told and by_hand and not isinstance(by_hand, Place):  # Its answer is too long to say.
        found = tag("p", bool(pieces) and guess.inline(by_hand.remark(pieces)))
    elif is_told:
        finding = guess.evidence and guess.evidence(record.data)
        data = finding and not finding.is_missing and tag("small", f"Your data: {finding.headline}")
        found = tag("p", "You found: ", strong(guess.inline(guess.said(guess.truth))), " ", data)
    return div(None, tag("h3", guess.title or at.route.content.label(guess.key)), guessed, found)


def _thumbnail(sketch: Sketch, pieces: Pieces, with_truth: bool) -> Markup:
    """The bars that were drawn, with the exact shape as a line."""
    drawn, exact = sketch.shares(pieces), sketch.exact if with_truth else []
    width, scale = 160 / len(drawn), 42 / (max(*drawn, *exact, 0) or 1)
    bars = (
        svg.rect(n * width, 44 - share * scale, 0.85 * width, share * scale)
        for n, share in enumerate(drawn)
    )
    points = (f"{(n + 0.42) * width:.1f},{44 - share * scale:.1f}" for n, share in enumerate(exact))
    label = f"Your sketch. {sketch.described(pieces)}"
    line = with_truth and tag("polyline", points=" ".join(points))
    return tag("svg", bars, line, viewBox="0 0 160 44", role="img", aria_label=label)


def _is_revealed(at: Standing, guess: Guess) -> bool:
    """The finish can be reached early, and must not tell what a step of the core has yet to."""
    core = (each for each in at.route.steps.items() if not each[1].is_optional)
    numbers = {number for number, step in core if Box("reveal", guess.key) in step.pieces}
    is_reached = bool(numbers & at.place.seen) if numbers else not at.left_by(at.number)
    return is_reached and at.done >= set(guess.reveal_after)


def onward(at: Standing, course: Course, entry: Entry) -> Markup:
    more = len(at.route.steps) - at.route.finish
    extras = bool(more) and button(counted(more, "optional step"), "open", chrome.Drawer.OPTIONAL)
    following = course.following(entry)
    later = course.lessons[course.lessons.index(following) :] if following else []
    with_app = next((each for each in later if not _needs_python(each)), None)
    links = chrome.lab_or_app(bool(later) and _link(later[0]), with_app and _link(with_app))
    return div("ct-onward", row(links, extras), chrome.python_below(at))


def _needs_python(entry: Entry) -> bool:
    """Such a lesson has no app, and nor has a broken one."""
    try:
        return entry.content.needs_python
    except BrokenLesson:
        return True


def _link(entry: Entry) -> Markup:
    return file_link(f"Next lesson: {entry.title}", f"{entry.file_stem}.ipynb", primary=True)
