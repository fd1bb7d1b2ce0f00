"""A class's models for one story, gathered by the chances that they give."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.course.checking import marked_again
from chicago_teach.course.hands_on.form import Pieces, stored
from chicago_teach.course.items import Question
from chicago_teach.pictures.markup import Markup, classes, div, join, span, strong, symbol, tag

MOST_GROUPS, MOST_WAYS = 6, 4


def class_models(
    question: Question,
    answers: Iterable[str],
    *,
    shows_truth: bool = True,
    unname: Callable[[str], str] = str,
) -> Markup:
    """`answers` are as they are stored, one for each student. No name is shown.

    Models that look quite different and have the same chances are worth talking about.
    """
    if not (form := question.form):
        return Markup()
    models: Counter[Pieces] = Counter()
    for answer in answers:
        with suppress(InputError):
            models[form.read(answer)] += 1
    groups: list[Counter[Pieces]] = []
    for pieces, students in models.most_common():
        alike = next((each for each in groups if form.is_like(pieces, next(iter(each)))), None)
        if alike is None:
            groups.append(alike := Counter())
        alike[pieces] = students
    groups.sort(key=Counter.total, reverse=True)

    def card(group: Counter[Pieces]) -> Markup:
        told = marked_again(question, stored(next(iter(group))))
        is_right = shows_truth and told.status == "correct"
        ways = [
            tag("li", strong(f"{students} × "), unname(form.words(pieces)))
            for pieces, students in group.most_common(MOST_WAYS)
        ]
        return div(
            classes("ct-alike", right=is_right),
            strong(is_right and symbol("✓ ", "Right:"), counted(group.total(), "student")),
            len(group) > 1 and span(f" got the same chances in {len(group)} ways"),
            tag("ul", ways, len(group) > MOST_WAYS and tag("li", "…")),
            shows_truth
            and not is_right
            and div(
                "ct-told",
                told.markup() if unname(told.message) == told.message else unname(told.message),
            ),
        )

    others = sum(group.total() for group in groups[MOST_GROUPS:])
    return join(
        div("ct-alikes", map(card, groups[:MOST_GROUPS])) if groups else tag("p", "No models yet."),
        bool(others) and tag("p", f"{counted(others, 'other student')} built something else."),
    )
