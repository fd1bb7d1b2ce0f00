"""The class's answers to one item, with no names, for the dashboard and for the projector."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.course.checking import UNREADABLE
from chicago_teach.course.claims import Claim
from chicago_teach.course.hands_on.fill import Fill
from chicago_teach.course.hands_on.form import Form, Pieces, stored
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.hands_on.select import Select
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.course.hands_on.sort import Order, Sort
from chicago_teach.course.items import Guess, Item, Question
from chicago_teach.pictures.markup import Markup, classes, div, join, span, symbol, tag
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.teacher import by_hand
from chicago_teach.widgets.teacher.class_models import class_models
from chicago_teach.widgets.teacher.typed import commonest

MOST_BARS = 6
Unname = Callable[[str], str]


def answers_to(item: Item, records: Sequence[Progress], uses_latest: bool = False) -> list[str]:
    """One for each student who has answered. It is blank if their work code had no room for it."""
    if not isinstance(item, Question):
        return [record.guesses[item.key].text for record in records if item.key in record.guesses]
    works = (record.questions[item.key] for record in records if item.key in record.questions)
    tries = (work.attempts[-1 if uses_latest else 0] for work in works if work.attempts)
    return [each.answer for each in tries if each.slip != UNREADABLE]


def together(item: Item, answers: Sequence[str], shows_truth: bool, unname: Unname) -> Markup:
    """Whatever a student typed goes through `unname`."""
    if isinstance(item, Question) and item.kind == "function":
        return Markup()
    if item.form:
        drawn = _by_hand(item, item.form, answers, shows_truth, unname)
    elif item.options:
        votes, truth = Counter(answers), getattr(item, "truth", getattr(item, "answer", None))
        options = item.shown_options().items()
        drawn = _poll([(words, votes[key], shows_truth and key == truth) for key, words in options])
    elif isinstance(item, Question):
        drawn = _numbers(item, answers, shows_truth, unname)
    else:
        return Markup()
    return div("ct-together", drawn)


def why(item: Item) -> Markup:
    """The words that go with the truth."""
    if isinstance(item, Question):
        return item.prose(item.solution)
    if isinstance(item, Guess):
        return item.prose(item.exact or item.moral)
    return item.prose(item.working) if isinstance(item, Claim) else Markup()


def _numbers(
    question: Question, answers: Sequence[str], shows_truth: bool, unname: Unname
) -> Markup:
    given = commonest(question, answers)
    shown = [
        each for n, each in enumerate(given) if n < MOST_BARS or (shows_truth and each.is_right)
    ]
    bars = [(unname(each.text), each.students, shows_truth and each.is_right) for each in shown]
    others = sum(each.students for each in given if each not in shown)
    return join(
        _poll(bars) if bars else _none_yet(),
        bool(others)
        and tag("p", tag("small", f"{counted(others, 'student')} said something else.")),
    )


def _poll(bars: Sequence[tuple[object, int, bool]]) -> Markup:
    most = max(1, *(count for _, count, _ in bars))

    def bar(words: object, count: int, is_true: bool) -> Markup:
        run = tag("i", cls=classes(true=is_true) or None)
        look = classes(true=is_true, long=len(str(words)) > 8)
        label = span(words, is_true and symbol(" ✓", " (true)"), cls=look or None)
        return div(None, label, tag("b", count), run, style=f"--share:{count / most:.3f}")

    return div(classes("ct-votes", many=len(bars) > 7), (bar(*each) for each in bars))


def _by_hand(
    item: Item, form: Form, answers: Sequence[str], shows_truth: bool, unname: Unname
) -> Markup:
    read: list[Pieces] = []
    for answer in filter(None, answers):
        with suppress(InputError):  # The lesson may have been edited since.
            read.append(form.read(answer))
    if not read:
        return _none_yet()
    match form:
        case Sketch():
            return by_hand.sketches(form, read, shows_truth)
        case Select():
            return by_hand.heat_map(form, read, shows_truth)
        case Fill():
            return by_hand.blanks(form, read, shows_truth, unname)
        case Place():
            return by_hand.markers(form, read, shows_truth)
        case Sort() | Order():
            return by_hand.cards(form, read, shows_truth)
    if isinstance(item, Question):
        return class_models(item, map(stored, read), shows_truth=shows_truth, unname=unname)
    alike = Counter(read).most_common(MOST_BARS)
    marked = ((unname(form.words(p)), n, form.mark(p).status == "correct") for p, n in alike)
    return _poll([(words, n, shows_truth and is_right) for words, n, is_right in marked])


def _none_yet() -> Markup:
    return tag("p", "No answers yet.", cls="ct-none-yet")
