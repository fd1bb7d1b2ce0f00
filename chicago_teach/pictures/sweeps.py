"""A sweep as it ends a cell: a chart of its answers, beside their table."""

from fractions import Fraction
from math import ceil, floor, isfinite
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.experiments.sweeps import Answer, Sweep
from chicago_teach.pictures import svg
from chicago_teach.pictures.charts.axes import Frame, path, percent_mark, round_ticks
from chicago_teach.pictures.markup import Markup, div, panel, scrolling, stylesheet, table, tag
from chicago_teach.probability.distribution import is_number

FRAME = Frame(width=400, height=290, left=52, margin_right=16)


def sweep_picture(sweep: Sweep) -> Markup:
    try:
        answers = sweep.answers
    except InputError as error:
        return panel(tag("p", str(error)), "incorrect")
    rows = ([str(value), sweep.in_words(value)] for value in answers)
    numbers = table("", [sweep.parameter, sweep.heading], rows)
    beside = scrolling("The answers", numbers, style=f"max-height:{FRAME.height}px;overflow:auto")
    style = tag("style", Markup(stylesheet("theme", "charts", "narrow")))
    both = div("ct-charts", _chart(sweep), beside)
    return div("ct", style, both, tag("p", _how_it_was_found(list(answers.values()))))


def _how_it_was_found(answers: list[Answer]) -> str:
    estimates = [each for each in answers if not isinstance(each, Fraction)]
    if not estimates:
        return "Every answer is worked out exactly. Decimals are rounded."
    which = "These answers" if len(estimates) == len(answers) else "Answers that say “about”"
    return f"{which} are simulated. A line shows each 95% margin that is wider than its dot."


def _chart(sweep: Sweep) -> Markup:
    answers = sweep.answers
    across, marks = _across(list(answers))
    margins = {
        value: (answer.low, answer.high)
        for value, answer in answers.items()
        if not isinstance(answer, Fraction) and isfinite(answer.low)
    }
    heights = [0.0, *map(float, answers.values()), *(e for ends in margins.values() for e in ends)]
    levels = _round_steps(min(heights), max(heights))

    def share(height: float) -> float:
        return (height - levels[0]) / (levels[-1] - levels[0])

    def y(height: float) -> float:
        return FRAME.y(share(height))

    label = percent_mark if sweep.is_chance else _number
    points = sorted((across[value], y(float(answer))) for value, answer in answers.items())
    first, *_, last = [f"{sweep.in_words(value)} at {value}" for value in answers] * 2
    return FRAME.chart(
        f"Chart of the {sweep.heading.lower()} by {sweep.parameter}, from {first} to {last}.",
        sweep.parameter,
        sweep.heading,
        FRAME.gridlines((share(level), label(level)) for level in levels),
        FRAME.ticks(marks),
        all(map(is_number, answers)) and path(points, "ct-trail"),
        (svg.upright(across[at], y(a), y(b), "ct-whisker") for at, (a, b) in margins.items()),
        (svg.circle(*point, 5 if len(points) < 30 else 3.5, "ct-dot") for point in points),
    )


def _across(values: list[Any]) -> tuple[dict[Any, float], list[tuple[float, str]]]:
    """Each value's x, and the labels of the axis."""
    if len(values) == 1 or not all(map(is_number, values)):
        places = {each: FRAME.x((at + 0.5) / len(values)) for at, each in enumerate(values)}
        return places, [(x, str(value)[:20]) for value, x in places.items()]
    smallest_step = 1 if all(value == int(value) for value in values) else 0
    steps = _round_steps(float(min(values)), float(max(values)), smallest_step)

    def x(value: float) -> float:
        return FRAME.x((value - steps[0]) / (steps[-1] - steps[0]))

    return {value: x(float(value)) for value in values}, [(x(at), _number(at)) for at in steps]


def _round_steps(low: float, high: float, smallest_step: float = 0) -> list[float]:
    step = round_ticks((high - low) * 0.8 or 1, smallest_step)[1]
    first = floor(low / step + 1e-9)
    return [step * each for each in range(first, max(first + 1, ceil(high / step - 1e-9)) + 1)]


def _number(value: float) -> str:
    return f"{value:,.8g}".replace("-", "−")
