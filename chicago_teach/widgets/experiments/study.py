"""All that can be said exactly about an experiment's results, in the form that a chart needs."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any

from chicago_teach.experiments import Experiment, NoExactAnswer
from chicago_teach.pictures.markup import Markup, div, tag
from chicago_teach.pictures.prose import remark
from chicago_teach.probability import Distribution
from chicago_teach.probability.distribution import is_number
from chicago_teach.widgets.base.controls import callout

WORKING = div("ct-small-print", tag("p", "Working out the exact answer…"))


@dataclass(frozen=True, eq=False)
class Study:
    shape: Distribution[Any] | None = None
    """The chance of each result. For an endless experiment, of all but the rarest."""
    within: Fraction = Fraction(0)
    """It is proven that no chance in `shape`, nor any sum of them, is out by more than this."""
    mean: Fraction | None = None
    why: str = ""
    """The reason that there is no exact answer."""
    remark: str = ""
    """A likely slip in the function."""

    @property
    def exact(self) -> Distribution[Any] | None:
        return None if self.within else self.shape


def studying(experiment: Experiment) -> Generator[None, None, Study]:
    yield from experiment.solving()
    try:
        exact = experiment.exact()
        mean = exact.mean() if all(map(is_number, exact)) else None
        return Study(exact, mean=mean, remark=experiment.remark)
    except NoExactAnswer as refusal:
        why = refusal.reason
    shape, rest, mean = None, Fraction(0), None
    with suppress(NoExactAnswer):
        chances, rest = experiment.outline()
        scale = lcm(*(chance.denominator for chance in chances.values()))
        shape = Distribution({result: int(chance * scale) for result, chance in chances.items()})
    if shape is None or all(map(is_number, shape)):
        with suppress(NoExactAnswer):
            mean = experiment.mean()
    return Study(shape, rest, mean, why)


def refusal(why: str) -> Markup:
    return note(f"There is no exact answer: {why}")


def note(words: str) -> Markup:
    return div("ct-small-print", remark(words))


def advice(words: object) -> Markup:
    return callout(remark(str(words)), tone="warn")
