"""A model of one stage, from a few keywords."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from chicago_teach.base.inputs import InputError, as_list, one_of
from chicago_teach.experiments.models.devices import Device, Kind, member, read_label
from chicago_teach.experiments.models.editing import usual_reading
from chicago_teach.experiments.models.examples import BAG, EXAMPLES
from chicago_teach.experiments.models.model import Measure, Model, Reading, Stage, Stop


def model_of(
    things: Any = None,
    *,
    device: str | None = None,
    sides: int | None = None,
    draws: int | None = None,
    replace: bool | None = None,
    until: object = None,
    count: object = None,
    record: str | None = None,
) -> Model:
    """The model that a `Sampler` with these arguments begins with.

    >>> from chicago_teach.experiments.models.words import sentence
    >>> sentence(model_of(device="die", draws=4, count=6))
    'Roll a die 4 times. Record the number of 6s.'
    """
    if isinstance(things, str | Model):
        if any(each is not None for each in (device, sides, draws, replace, until, count, record)):
            raise InputError("A whole model needs no other arguments. Change it in the sampler.")
        if isinstance(things, Model):
            return things
        return EXAMPLES[one_of(things, "A model to start from", EXAMPLES)].model
    made = _device(things, device, sides)
    stop, label = Stop.AFTER, None
    if until in (Stop.EACH, Stop.REPEAT) and until not in made.amounts:
        stop = Stop(str(until))
    elif until is not None:
        stop, label = Stop.GETS, read_label(until)
    if until is not None and draws is not None:
        raise InputError("Give draws= or until=, and not both.")
    if count is not None and record not in (None, Measure.COUNT):
        raise InputError("Give count= or record=, and not both.")
    first = Stage(made, stop, 1 if draws is None else draws, label, replace is None or replace)
    if count is not None:
        return Model(first, Reading(Measure.COUNT, read_label(count)))
    if record == Measure.COUNT:
        raise InputError('Say what to count, as in count="red".')
    return Model(
        first, Reading(member(Measure, record, "record")) if record else usual_reading(first)
    )


def _device(things: Any, name: str | None, sides: int | None) -> Device:
    kind = member(Kind, name or (Kind.BAG if sides is None else Kind.DIE), "device")
    if things is not None and kind not in (Kind.BAG, Kind.SPINNER):
        raise InputError("Only a bag or a spinner can be filled with things.")
    if sides is not None and kind is not Kind.DIE:
        raise InputError("Only a die has sides.")
    if things is None:
        return Device(kind, BAG.parts, 6 if sides is None else sides)
    if not isinstance(things, Mapping):
        things = Counter(map(read_label, as_list(things, "The things", '["red", "blue"]')))
    return Device(kind, tuple(getattr(things, "counts", things).items()))
