"""What the player draws round a step. Its buttons send `go`, `open` and `who`."""

from enum import StrEnum
from itertools import groupby

from chicago_teach.pictures.markup import Markup, classes, div, join, span, strong, symbol, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.lesson.steps.standing import Standing, State


class Drawer(StrEnum):
    """One at a time can be open."""

    CONTENTS = "contents"
    OPTIONAL = "optional"
    CODE = "code"


MARKS = {
    State.DONE: ("✓", "done"),
    State.UNFINISHED: ("…", "not finished"),
    State.NEW: ("", ""),
    State.SHUT: ("", ""),
}


def titles(heading: str, at: Standing) -> Markup:
    step = tag("h2", at.title(at.number), tabindex=-1, data_arrive=True, data_key=at.number)
    return div("ct-titles", tag("h1", heading), step)


def strip(at: Standing, is_open: bool) -> Markup:
    """A mark for each step of this part. It is one button, since the marks are too small to tap."""
    here = _group(at, at.number)
    states = {number: at.state(number) for number in at.route.steps if _group(at, number) == here}
    marks = (tag("i", cls=classes(f"is-{it}", here=n == at.number)) for n, it in states.items())
    done = sum(state is State.DONE for state in states.values())
    return button(
        join(span(at.position(), symbol(" ▾")), span(marks, cls="ct-step-marks")),
        "open",
        Drawer.CONTENTS,
        look="ct-where",
        aria_label=f"{at.position()}, with {done} done. All steps",
        aria_expanded=str(is_open).lower(),
    )


def who(name: str, is_open: bool) -> Markup:
    words = (name, "Not you?") if name else ("Your name", "or saved work")
    label = join(strong(words[0]), " ", tag("small", words[1]))
    return button(label, "who", look="ct-who", aria_expanded=str(is_open).lower())


def contents(at: Standing, only_optional: bool) -> Markup:
    route = at.route

    def line(number: int) -> Markup:
        state = at.state(number)
        mark, meaning = MARKS[state]
        words = span(number, cls="ct-number"), " ", span(at.title(number)), symbol(mark, meaning)
        here = "step" if number == at.number else None
        look, is_open = f"is-{state}", at.may_go(number)
        return tag("li", button(words, "go", number, look=look, enabled=is_open, aria_current=here))

    listed = (number for number in route.steps if number > route.finish or not only_optional)
    groups = groupby(listed, lambda number: _group(at, number))
    return tag(
        "nav",
        [join(name and tag("h3", name), tag("ol", map(line, numbers))) for name, numbers in groups],
        python_below(at),
        cls="ct-contents",
        aria_label="All steps",
        data_show=only_optional,
    )


def _group(at: Standing, number: int) -> str:
    step = at.route.steps[number]
    return "Optional" if step.is_optional else f"Part {step.part}" * (at.route.parts > 1)


def python_below(at: Standing) -> Markup | None:
    if not (steps := at.route.below):
        return None
    names = (plain(step.title) + " (optional)" * step.is_optional for step in steps)
    return tag("p", "In Python, ", where_python_is(), ": ", "; ".join(names), ".", cls="ct-below")


def where_python_is() -> Markup:
    return lab_or_app("further down this page", "in this lesson's notebook")


def lab_or_app(in_lab: object, in_app: object) -> Markup:
    """Only the page knows which it is, so its styles choose."""
    return span(in_lab, cls="ct-in-lab") + span(in_app, cls="ct-in-app")


def shut(at: Standing, waited: list[str]) -> Markup:
    first = at.first_to_do(waited[0])
    before = first not in waited and f" First comes {at.labels([first])}."
    return div(
        "ct-shut",
        tag("p", strong(f"This step opens after {at.labels(waited)}.")),
        tag("p", "It would give too much away.", before),
        way_to(at, first, primary=True)
        or tag("p", f"{at.labels([first])} is in Python, ", where_python_is(), "."),
    )


def way_to(at: Standing, key: str, *, primary: bool = False) -> Markup | None:
    home = at.route.homes.get(at.first_to_do(key))
    return (
        button("Take me there", "go", home, primary=primary) if home and at.may_go(home) else None
    )


def foot(at: Standing, shows_code: bool) -> Markup:
    route, number = at.route, at.number
    is_shut, back = bool(at.waits_for(number)), at.nearest_open(-1)
    label, onward = "Next", number + 1 if number < len(route.steps) else None
    if is_shut:
        onward = at.nearest_open(1)
        label = "To the finish" if onward in route.finishes else "Skip ahead"
    if at.is_at_a_finish and number < route.finish:
        label = f"Part {route.steps[number].part + 1}"
    if onward is None and number != route.finish:
        label, onward = "To the finish", route.finish
    is_ready = not (is_shut or number == route.finish or at.left_in(route.steps[number]))
    may_go_back, may_go_on = number > 1, True
    if at.held_to is not None:
        later = at.next_with_the_class()
        label, onward, may_go_back, may_go_on = "Next", later or number, bool(back), bool(later)
    return tag(
        "nav",
        button(
            "Back", "go", back or 1, enabled=may_go_back, data_key="back", data_shortcut="ArrowLeft"
        ),
        not at.is_at_a_finish
        and button(
            "Work code", "open", Drawer.CODE, look="ct-quiet", aria_expanded=str(shows_code).lower()
        ),
        span(None if is_shut else _advice(at), cls="ct-advice"),
        onward
        and button(
            label,
            "go",
            onward,
            primary=is_ready and may_go_on,
            enabled=may_go_on,
            data_key="next",
            data_shortcut="ArrowRight",
        ),
        cls="ct-foot",
        aria_label="Back and next",
    )


def _advice(at: Standing) -> object:
    route, number = at.route, at.number
    if at.held_to == frozenset():
        return None
    if waited := at.shown()[1]:
        return f"There is more here after {at.labels(waited)}."
    if at.held_to and number < len(route.steps) and not at.next_with_the_class():
        return "Your teacher will open the next step."
    if step := route.python_after(number):
        return join(f"“{plain(step.title)}” comes next. It is in Python, ", where_python_is(), ".")
    if number < len(route.steps) and (waited := at.waits_for(number + 1)):
        return f"The next step opens after {at.labels(waited)}."
    return "What comes next is optional." if number == route.finish < len(route.steps) else None
