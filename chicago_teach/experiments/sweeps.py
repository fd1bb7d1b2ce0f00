"""One function, asked the same question for each value of a parameter."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from chicago_teach.base.inputs import InputError, as_list, listed, quoted, whole_number
from chicago_teach.base.long_work import reporting, silent
from chicago_teach.base.numerals import decimal_text, percent
from chicago_teach.experiments.branches import NoExactAnswer
from chicago_teach.experiments.experiment import Experiment
from chicago_teach.experiments.results import event_test
from chicago_teach.probability.decimals import named_by, tidy
from chicago_teach.probability.estimates import Estimate, Mean

MOST_VALUES, TRIALS = 500, 10_000
SEED = 1
"""A sweep shows the same estimates each time that it is drawn."""
Answer = Fraction | Estimate | Mean


class Sweep(Mapping[Any, Experiment]):
    """Each value's experiment. It shows the chance of True, or else the mean.

    >>> def a_six(luck, rolls):
    ...     return 6 in [luck.roll() for _ in range(rolls)]
    >>> sweep(a_six, rolls=[1, 2])
    rolls  Chance
        1  1/6 = 16.67%
        2  11/36 = 30.56%
    >>> sweep(a_six, rolls=[1, 2]).answers[2]
    Fraction(11, 36)
    """

    def __init__(self, parameter: str, experiments: dict[Any, Experiment], trials: int) -> None:
        self.parameter, self._experiments, self._trials = parameter, experiments, trials

    def chance(self, event: Any, trials: int = TRIALS) -> "Sweep":
        """The same, but showing the chance of a result, or that a function of it is true."""
        trials = whole_number(trials, "The number of trials", 1)
        asked = {value: each.map(event_test(event)) for value, each in self.items()}
        return Sweep(self.parameter, asked, trials)

    @cached_property
    def is_chance(self) -> bool:
        """Whether the results are True and False, and not numbers."""
        firsts = (self[value] for value in (next(iter(self)), list(self)[-1]))
        seen = [result for each in firsts for result in each.run(20, SEED, progress=silent)]
        for result in seen:
            if not isinstance(result, Real | np.bool_):
                raise InputError(
                    f"One result is {quoted(result)}, which has no mean. Say what to show, as in "
                    f"ct.sweep(…).chance({quoted(result)})."
                )
        return all(isinstance(result, bool | np.bool_) for result in seen)

    @property
    def heading(self) -> str:
        return "Chance" if self.is_chance else "Mean"

    @cached_property
    def answers(self) -> dict[Any, Answer]:
        """A Fraction for each value that can be solved, and an estimate for each of the others."""
        answers: dict[Any, Answer] = {}
        refusals, is_chance = 0, self.is_chance
        with reporting(None, "Working it out") as report:
            for place, (value, experiment) in enumerate(self.items()):
                # A refusal takes seconds, and the next value is seldom easier.
                if refusals < 2:
                    refusals += 1
                    with suppress(NoExactAnswer):
                        answers[value], refusals = experiment.mean(), 0
                if value not in answers:
                    results = experiment.run(self._trials, SEED + place, progress=silent)
                    is_yes_or_no = is_chance and set(results) <= {True, False}
                    answers[value] = results.chance() if is_yes_or_no else results.mean()
                report(place + 1, len(self))
        return answers

    def in_words(self, value: Any) -> str:
        """One value's answer. A fraction is shown while it is short."""
        answer = self.answers[value]
        if not isinstance(answer, Fraction):
            return str(answer)
        decimal = decimal_text(answer, 5)
        if self.is_chance:
            decimal = percent(answer, 2) if answer > 0.01 else f"{decimal_text(100 * answer, 3)}%"
        return f"{answer} = {decimal}" if 1 < answer.denominator < 10**7 else decimal

    def __getitem__(self, value: Any) -> Experiment:
        return self._experiments[named_by(value, self._experiments)]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._experiments)

    def __len__(self) -> int:
        return len(self._experiments)

    def __repr__(self) -> str:
        try:
            rows = [(str(value), self.in_words(value)) for value in self]
        except InputError as error:
            return f"<Sweep of {self.parameter}. {error}>"
        rows.insert(0, (self.parameter, self.heading))
        width = max(len(value) for value, _ in rows)
        return "\n".join(f"{value:>{width}}  {answer}" for value, answer in rows)


def sweep(trial: Callable[..., Any] | Experiment, /, **parameters: Any) -> Sweep:
    """An experiment for each value of one parameter. Give that a list, and any others one value."""
    lists = [
        name
        for name, values in parameters.items()
        if isinstance(values, Iterable) and not isinstance(values, str | Mapping)
    ]
    if len(lists) != 1:
        raise InputError(
            f"Only one parameter can change, but there are lists for {listed(lists)}. Fix the "
            f"others first, as in ct.sweep(ct.Experiment(trial, …), {lists[-1]}=…)."
            if lists
            else "Give a list of values for one parameter, as in "
            "ct.sweep(birthday, people=range(2, 61))."
        )
    name = lists[0]
    given = as_list(parameters[name], f"The values of {name}", "[1, 2, 3]")
    whole_number(len(given), f"The number of values of {name}", 1, MOST_VALUES)
    values = [tidy(each.item() if isinstance(each, np.generic) else each) for each in given]
    try:
        made = {each: Experiment(trial, **parameters | {name: each}) for each in values}
    except TypeError:
        raise InputError(f"Each value of {name} must be a number, text or a tuple.") from None
    return Sweep(name, made, TRIALS)
