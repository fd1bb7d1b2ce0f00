"""Models to start from."""

from typing import NamedTuple

from chicago_teach.experiments.models.devices import Device, Kind, Label
from chicago_teach.experiments.models.model import (
    Case,
    Measure,
    Model,
    Reading,
    Scope,
    Sign,
    Stage,
    Stop,
)


class Example(NamedTuple):
    title: str
    model: Model


def _spin(**amounts: int) -> Stage:
    return Stage(Device(Kind.SPINNER, tuple(amounts.items())))


def _is(value: Label, scope: Scope = Scope.ALL) -> Reading:
    return Reading(scope=scope, sign=Sign.IS, value=value)


BAG = Device(Kind.BAG, (("red", 5), ("blue", 3)))
PLAIN = Model(Stage(BAG))
_TWO_DICE = Stage(Device(Kind.DIE, sides=6), number=2)
_TOYS = _spin(bear=1, car=1, duck=1, frog=1, kite=1, robot=1).device

EXAMPLES = {
    "dice": Example(
        "A round of Chicago", Model(_TWO_DICE, Reading(Measure.TOTAL, sign=Sign.IS, value=7))
    ),
    "counters": Example(
        "Two counters", Model(Stage(BAG, number=2, replace=False), Reading(Measure.COUNT, "red"))
    ),
    "test": Example(
        "A medical test",
        Model(
            _spin(ill=1, well=99),
            Reading(scope=Scope.FIRST),
            (
                Case(_spin(positive=9, negative=1), _is("ill")),
                Case(_spin(positive=1, negative=19)),
            ),
            given=_is("positive", Scope.LAST),
        ),
    ),
    "toys": Example("Six toys", Model(Stage(_TOYS, Stop.EACH), Reading(Measure.DRAWS))),
}
