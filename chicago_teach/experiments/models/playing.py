"""One trial of a model, with all that happened in it, for watching."""

import operator
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from chicago_teach.experiments.luck import Luck, RealLuck
from chicago_teach.experiments.models.devices import Label
from chicago_teach.experiments.models.model import (
    Measure,
    Model,
    Reading,
    Scope,
    Sign,
    Stage,
    Stop,
    View,
    view_of,
)

Draws = tuple[Label, ...]
PILOT_DRAWS, PILOT_TRIALS = 20_000, 10

_SIGNS: dict[Sign, Callable[[Any, Any], bool]] = {
    Sign.IS: operator.eq,
    Sign.IS_NOT: operator.ne,
    Sign.AT_LEAST: operator.ge,
    Sign.AT_MOST: operator.le,
}
_MEASURES: dict[Measure, Callable[[Any], Any]] = {
    Measure.OUTCOME: tuple,
    Measure.TOTAL: sum,
    Measure.HIGHEST: max,
    Measure.LOWEST: min,
    Measure.GAP: lambda draws: max(draws) - min(draws),
    Measure.DIFFERENT: lambda draws: len(set(draws)),
    Measure.DRAWS: len,
}


class Trial(NamedTuple):
    first: Draws
    second: Draws
    stage: int
    """Which of the model's stages it ended on."""
    result: Any
    counts: bool


def play(model: Model, luck: Luck) -> Trial:
    first = _draws(model.first, luck)
    taken = (
        place
        for place, case in enumerate(model.cases, 1)
        if case.when is None or _read(case.when, first, view_of(model.first))
    )
    stage = next(taken, 0)
    second = _draws(model.stages[stage], luck) if stage else ()

    def read(reading: Reading) -> Any:
        scopes = {Scope.ALL: first + second, Scope.FIRST: first, Scope.LAST: second or first}
        return _read(reading, scopes[reading.scope], model.view(reading))

    counts = model.given is None or read(model.given)
    return Trial(first, second, stage, read(model.record), counts)


@lru_cache(maxsize=64)
def draws_a_result(model: Model) -> float | None:
    """About how many draws go into a trial that counts. None if hardly any trials count."""
    luck, draws, results = RealLuck(0), 0, 0
    while results < PILOT_TRIALS and draws < PILOT_DRAWS:
        trial = play(model, luck)
        draws, results = draws + len(trial.first + trial.second), results + trial.counts
    return draws / results if results else None


def _draws(stage: Stage, luck: Luck) -> Draws:
    left, drawn = dict(stage.device.amounts), list[Label]()
    while not _is_over(stage, drawn, len(left)):
        drawn.append(luck.pick(left))
        left[drawn[-1]] -= not stage.replace
    return tuple(drawn)


def _is_over(stage: Stage, drawn: Sequence[Any], kinds: int) -> bool:
    match stage.stop:
        case Stop.AFTER:
            return len(drawn) == stage.number
        case Stop.GETS:
            return drawn.count(stage.label) == stage.number
        case Stop.EACH:
            return len(set(drawn)) == kinds
        case Stop.REPEAT:
            return len(set(drawn)) < len(drawn)
        case Stop.TOTAL:
            return bool(sum(drawn) >= stage.number)


def _read(reading: Reading, draws: Draws, view: View) -> Any:
    found: Any
    if reading.measure is Measure.COUNT:
        found = draws.count(reading.label)
    elif reading.measure is Measure.OUTCOME and (view.is_single or view.waits):
        found = draws[-1]
    elif reading.measure is Measure.MIX:
        found = tuple(sorted(draws, key=str) if view.is_mixed else sorted(draws))
    else:
        found = _MEASURES[reading.measure](draws)
    return _SIGNS[reading.sign](found, reading.value) if reading.sign else found
