"""Changing one part of a model. Whatever leant on that part is mended, so it is always whole."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.experiments.models.devices import Device, Kind, Label, read_label
from chicago_teach.experiments.models.examples import BAG
from chicago_teach.experiments.models.model import (
    Case,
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

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink", "white")
RECORD, GIVEN = "record", "given"
Place = int | str
"""A stage's number, counted from 0, for that stage or its "if". Or else RECORD or GIVEN."""


def with_kind(model: Model, place: int, kind: str) -> Model:
    """A bag and a spinner keep each other's parts."""
    stage = model.stages[place]
    device = Device(Kind(kind), stage.device.parts or BAG.parts, stage.device.sides or 6)
    puts_back = stage.replace if stage.device.can_run_out else False
    return _with_device(model, place, device, puts_back or not device.can_run_out)


def with_sides(model: Model, place: int, sides: int) -> Model:
    return _with_device(model, place, Device(Kind.DIE, sides=sides), True)


def with_amount(model: Model, place: int, part: int, amount: int) -> Model:
    """None of it takes the part away."""
    stage = model.stages[place]
    parts = list(stage.device.parts)
    parts[part : part + 1] = [(parts[part][0], amount)] * (amount != 0)
    device = replace(stage.device, parts=tuple(parts))
    if amount:
        return with_stage(model, place, device=device, replace=stage.replace)
    return _with_device(model, place, device, stage.replace)


def with_new_part(model: Model, place: int) -> Model:
    stage = model.stages[place]
    parts, used = stage.device.parts, stage.device.amounts
    names: Iterator[Label] = count(1) if view_of(stage).is_numeric else iter(COLOURS)
    new = next((name for name in names if name not in used), "one more")
    device = replace(stage.device, parts=(*parts, (new, 1)))
    return _with_device(model, place, device, stage.replace)


def with_name(model: Model, place: int, part: int, name: str) -> Model:
    """Whatever spoke of the old name follows it, unless another stage still has that name."""
    stages = model.stages
    stage, new = stages[place], read_label(name)
    old, amount = (parts := list(stage.device.parts))[part]
    parts[part] = new, amount
    device = replace(stage.device, parts=tuple(parts))
    label = new if stage.label == old else stage.label
    stages[place] = _nearest_stage(stage, device=device, label=label)

    def renamed(reading: Reading, view: View) -> Reading:
        if old in view.labels:
            return reading
        is_named = reading.measure is Measure.OUTCOME and reading.value == old
        counted = new if reading.label == old else reading.label
        return replace(reading, label=counted, value=new if is_named else reading.value)

    return _mended(model, _cases_with(model, stages), stages[0], renamed)


def with_stage(model: Model, place: int, **changes: Any) -> Model:
    """For how often it is drawn from, and whether things go back."""
    stages = model.stages
    old = stages[place]
    if (stop := changes.get("stop", old.stop)) != old.stop:
        amounts = old.device.amounts
        label = (
            max(amounts) if old.device.kind is Kind.DIE else max(amounts, key=amounts.__getitem__)
        )
        changes = {"label": label, "number": 1} | changes
        if stop == Stop.TOTAL and view_of(old).is_numeric:
            changes["number"] = max(1, *map(int, amounts))
    # A single draw shows no choice about putting back, so it cannot be the reason for a refusal.
    is_unasked = old.is_single and "replace" not in changes
    try:
        stages[place] = replace(old, **changes)
    except InputError:
        if not is_unasked:
            raise
        stages[place] = replace(old, **changes, replace=True)
    return _mended(model, _cases_with(model, stages), stages[0])


def with_reading(model: Model, place: Place, **changes: Any) -> Model:
    """What is changed must make sense as it is. The rest of the reading gives way to it."""
    old = reading_at(model, place) or Reading()
    scope = Scope(changes.get("scope", old.scope))
    view = view_of(model.first, () if isinstance(place, int) else model.cases, scope)
    if "label" in changes or "value" in changes:
        return _with(model, place, replace(old, **changes))
    measure = Measure(changes.get("measure", old.measure))
    sign = changes.get("sign", old.sign)
    value = old.value if measure is old.measure else None
    return _with(model, place, _fitted(view, measure, old.label, scope, sign and Sign(sign), value))


def with_question(model: Model, place: Place, is_asked: bool) -> Model:
    """Add or take away a case's "if", or the condition for a trial to count."""
    if not is_asked:
        return _with(model, place, None)
    cases = () if isinstance(place, int) else model.cases
    scope = Scope.LAST if cases else Scope.ALL
    view = view_of(model.first, cases, scope)
    question = _fitted(view, Measure.OUTCOME, None, scope, Sign.IS, None)
    if isinstance(place, int) and question.measure is Measure.OUTCOME:
        asked = {case.when.value for case in model.cases if case.when}
        unasked = (label for label in view.labels if label not in asked)
        question = replace(question, value=next(unasked, question.value))
    return _with(model, place, question)


def with_new_case(model: Model) -> Model:
    """A copy of the last stage, which is taken when no earlier one is."""
    if model.cases and model.cases[-1].when is None:
        model = with_question(model, len(model.cases), True)
    return _mended(model, [*model.cases, Case(model.stages[-1])], model.first)


def without_case(model: Model, place: int) -> Model:
    return _mended(model, [*model.cases[: place - 1], *model.cases[place:]], model.first)


def reading_at(model: Model, place: Place) -> Reading | None:
    if isinstance(place, int):
        return model.cases[place - 1].when
    return model.record if place == RECORD else model.given


def usual_reading(first: Stage) -> Reading:
    return _fitted(view_of(first), None, None, Scope.ALL, None, None)


def _with(model: Model, place: Place, reading: Reading | None) -> Model:
    if not isinstance(place, int):
        changes: dict[str, Any] = {RECORD if place == RECORD else GIVEN: reading}
        return replace(model, **changes)
    cases = list(model.cases)
    cases[place - 1] = replace(cases[place - 1], when=reading)
    if reading:
        view_of(model.first).check(reading)
    return _mended(model, cases, model.first)


def _with_device(model: Model, place: int, device: Device, puts_back: bool) -> Model:
    stages = model.stages
    stages[place] = _nearest_stage(stages[place], device=device, replace=puts_back)
    return _mended(model, _cases_with(model, stages), stages[0])


def _nearest_stage(stage: Stage, **changes: Any) -> Stage:
    """With its new device, and as much of its old way of stopping as still makes sense."""
    device = changes["device"]
    most = min(1 if stage.waits else stage.number, device.size)
    for giving_way in ({}, {"label": next(iter(device.amounts))}):
        with suppress(InputError):
            return replace(stage, **changes | giving_way)
    return replace(stage, **changes, stop=Stop.AFTER, number=most)


def _cases_with(model: Model, stages: Sequence[Stage]) -> list[Case]:
    return [Case(stage, case.when) for stage, case in zip(stages[1:], model.cases, strict=True)]


def _mended(
    model: Model,
    cases: Sequence[Case],
    first: Stage,
    change: Callable[[Reading, View], Reading] = lambda reading, _: reading,
) -> Model:
    def mend(reading: Reading, seen: Sequence[Case]) -> Reading:
        scope = reading.scope if seen else Scope.ALL
        new = change(reading, view := view_of(first, seen, scope))
        return _fitted(view, new.measure, new.label, scope, new.sign, new.value)

    record = mend(model.record, cases)
    # Someone who has left the record as it came wants the usual one for the new draws too.
    is_usual = not model.cases and model.record == usual_reading(model.first)
    if is_usual and not cases and _shape(first) != _shape(model.first):
        record = usual_reading(first)
    cases = [Case(case.stage, case.when and mend(case.when, ())) for case in cases]
    return Model(first, record, tuple(cases), model.given and mend(model.given, cases))


def _shape(stage: Stage) -> Measure:
    return usual_reading(stage).measure


def _fitted(
    view: View,
    measure: Measure | None,
    label: Label | None,
    scope: Scope,
    sign: Sign | None,
    value: Label | None,
) -> Reading:
    """The nearest reading that these draws allow."""
    allowed = view.measures(to_compare=sign is not None)
    if measure is None or measure not in allowed:
        measure, value = allowed[0], None
    if sign and sign not in view.signs(measure):
        sign = Sign.IS
    if measure is Measure.OUTCOME and value not in view.labels:
        value = view.labels[0]
    elif measure is not Measure.OUTCOME and type(value) is not int:
        sizes = (Measure.TOTAL, Measure.HIGHEST, Measure.LOWEST)
        value = max(view.labels) if measure in sizes else 1
    return Reading(measure, label if label in view.labels else view.labels[0], scope, sign, value)
