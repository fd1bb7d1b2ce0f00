"""A class's hands-on answers, drawn together on the one diagram."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import fmean

from chicago_teach.base.numerals import counted
from chicago_teach.course.hands_on.fill import Fill
from chicago_teach.course.hands_on.form import Pieces, in_pairs
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.hands_on.select import Select
from chicago_teach.course.hands_on.sketch import Shape, Sketch
from chicago_teach.course.hands_on.sort import Order, Sort
from chicago_teach.pictures.charts.axes import legend
from chicago_teach.pictures.charts.sketches import Layers
from chicago_teach.pictures.markup import (
    Markup,
    classes,
    div,
    join,
    span,
    strong,
    symbol,
    table,
    tag,
    unseen,
)
from chicago_teach.widgets.teacher.typed import commonest

Answers = Sequence[Pieces]
SHAPES: dict[Shape, str] = {
    "close": "close",
    "flat": "flat",
    "peaked": "up and down",
    "misplaced": "peaked elsewhere",
    "narrow": "too narrow",
    "wide": "too wide",
    "rough": "roughly right",
}
MOST_LINES, MOST_LISTED, COLUMNS, TALLEST_STACK = 60, 3, 50, 7


def sketches(form: Sketch, answers: Answers, shows_truth: bool) -> Markup:
    """Each is a line, and the bars are their average."""
    each = [form.shares(pieces) for pieces in answers]
    average = [fmean(column) for column in zip(*each, strict=True)]
    exact = form.exact if shows_truth else []
    # One student's single tall bar must not flatten everyone else's.
    usual = sorted(map(max, each))[(len(each) - 1) * 9 // 10]
    layers = Layers(form.labels, form.x_title, average, exact=exact, others=each[:MOST_LINES])
    tallest = form.labels[average.index(max(average))]
    words = f"{counted(len(each), 'student')} drew it. Their average is tallest at {tallest}."
    shapes = Counter(map(form.shape, answers)).most_common() if shows_truth else []
    return join(
        _still(form.kind, layers.drawn(1.1 * max(usual, *average, *exact), words)),
        legend(other="Each sketch", drawn="Their average", exact=shows_truth and "Exact"),
        bool(shapes) and tag("p", ", ".join(f"{n} {SHAPES[shape]}" for shape, n in shapes), "."),
    )


def heat_map(form: Select, answers: Answers, shows_truth: bool) -> Markup:
    picks = Counter(key for pieces in answers for key in pieces)
    is_open = form.chance is not None or form.accept is not None
    right = form.right if shows_truth and not is_open else ()

    def pick(key: str, face: object) -> Markup:
        told = f"{form.board.things[key].name}: picked by {picks[key]}{', right' * (key in right)}."
        return span(
            span(face, cls="ct-face", aria_hidden="true"),
            bool(picks[key]) and tag("b", picks[key], cls="ct-pickers", aria_hidden="true"),
            unseen(told),
            cls=classes("ct-pick", "is-heated", true=key in right),
            style=_heat(picks[key], len(answers)),
        )

    drawn = div(f"ct-picking is-{form.board.look}", form.board.draw(pick, (), form.inline))
    good = Counter(p for p in answers if shows_truth and form.mark(p).status == "correct")
    ways = (tag("li", strong(f"{n} × "), form.words(p)) for p, n in good.most_common(MOST_LISTED))
    return join(
        _still(form.kind, drawn, is_tall=form.is_tall),
        legend(pickers="How many picked it", belongs=bool(right) and "Belongs"),
        is_open and bool(good) and tag("p", f"{counted(len(good), 'different right answer')}:"),
        is_open and bool(good) and tag("ul", ways),
    )


def blanks(form: Fill, answers: Answers, shows_truth: bool, unname: Callable[[str], str]) -> Markup:
    """The commonest answer in each blank, and then the blanks that most got wrong."""
    columns = zip(form.blanks.values(), zip(*answers, strict=True), strict=True)
    given = {blank.key: commonest(blank, typed) for blank, typed in columns}
    usual = tuple(unname(some[0].text) if some else "" for some in given.values())
    if not shows_truth:
        return join(form.picture(usual), _caption("The commonest answer in each blank."))
    wrong = {name: [each for each in some if not each.is_right] for name, some in given.items()}
    missed = Counter({name: sum(each.students for each in some) for name, some in wrong.items()})
    worst = (+missed).most_common(MOST_LISTED)
    right = dict(zip(form.blanks, form.right, strict=True))
    rows = (
        [
            form.where(name),
            right[name],
            n,
            f"{unname(wrong[name][0].text)} ({wrong[name][0].students})",
        ]
        for name, n in worst
    )
    headings = ["Blank", "Answer", "Wrong", "Commonest wrong answer"]
    return join(
        table("", headings, rows) if worst else tag("p", "No blank has a wrong answer."),
        form.picture(form.right),
    )


def markers(form: Place, answers: Answers, shows_truth: bool) -> Markup:
    """Markers that would cover each other are stacked."""
    values = sorted(Fraction(pieces[0]) for pieces in answers)
    stacks = Counter(round((value - form.low) / form.length * COLUMNS) for value in values)
    squeeze = min(1, TALLEST_STACK / max(stacks.values()))
    dots = (
        tag("i", cls="ct-placed", style=f"--at:{column / COLUMNS};--up:{up * squeeze:.2f}")
        for column, count in stacks.items()
        for up in range(count)
    )
    low, middle, high = (form.words((str(values[n]),)) for n in (0, len(values) // 2, -1))
    exact = shows_truth and form.marker(form.right, "Exact: ", "is-exact")
    return join(
        _still(form.kind, div("ct-stacked", form.scale(dots, exact))),
        _caption(f"They go from {low} to {high}, and the middle one is {middle}."),
    )


def cards(form: Sort | Order, answers: Answers, shows_truth: bool) -> Markup:
    """A row for each card, in the order that they were dealt, which gives nothing away."""
    if isinstance(form, Sort):
        places, right = form.groups, form.answer
        put = Counter(pair for pieces in answers for pair in in_pairs(pieces).items())
        headings: list[object] = [*map(form.inline, places)]
    else:
        places = [str(n) for n in range(1, len(form.cards) + 1)]
        right = dict(zip(form.cards, places, strict=True))
        put = Counter(pair for pieces in answers for pair in zip(pieces, places, strict=True))
        headings = [form.inline(form.first), *places[1:-1], form.inline(form.last)]

    def cell(card: str, place: str) -> Markup:
        is_true = shows_truth and right[card] == place
        look, heat = classes("ct-heat", true=is_true), _heat(put[card, place], len(answers))
        return span(
            put[card, place] or "·", is_true and symbol(" ✓", " (right)"), cls=look, style=heat
        )

    rows = ([form.name_of(card), *(cell(card, place) for place in places)] for card in form.dealt)
    return div("ct-sorting", table("", ["Card", *headings], rows))


def _heat(count: int, out_of: int) -> str:
    """A few students must still show."""
    return f"--heat:{(count / out_of) ** 0.7:.2f}"


def _still(kind: str, picture: Markup, *, is_tall: bool = False) -> Markup:
    return div(classes("ct-hands", f"is-{kind}", "is-still", tall=is_tall), picture)


def _caption(words: str) -> Markup:
    return tag("p", tag("small", words))
