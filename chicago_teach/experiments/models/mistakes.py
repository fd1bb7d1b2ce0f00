"""The usual ways in which a model is wrong, each of which one step would undo."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.experiments.models import editing
from chicago_teach.experiments.models.editing import GIVEN, RECORD
from chicago_teach.experiments.models.model import Measure, Model, Scope, Sign

MOST_PATHS, MOST_LABELS = 2 * 10**5, 6
"""A larger model is not searched, since each of its mendings would be slow to solve."""


class Mistake(StrEnum):
    PUT_BACK = "put_back"
    KEPT_OUT = "kept_out"
    DRAWS = "draws"
    RECORD = "record"
    GIVEN = "given"


def mendings(model: Model) -> Iterator[tuple[Mistake, Model]]:
    """Each model that is one step from this one, after the mistake that the step would undo."""
    for mistake, change, place, changes in _steps(model):
        with suppress(InputError):
            mended = change(model, place, **changes)
            if mended != model and _is_small(mended):
                yield mistake, mended


def _steps(model: Model) -> Iterator[tuple[Mistake, Any, editing.Place, dict[str, Any]]]:
    for place, stage in enumerate(model.stages):
        mistake = Mistake.PUT_BACK if stage.replace else Mistake.KEPT_OUT
        yield mistake, editing.with_stage, place, {"replace": not stage.replace}
    for place, stage in enumerate(model.stages):
        for number in () if stage.waits else (stage.number + 1, stage.number - 1):
            yield Mistake.DRAWS, editing.with_stage, place, {"number": number}
    if model.given:
        yield Mistake.GIVEN, editing.with_question, GIVEN, {"is_asked": False}
    elif model.cases:
        yield Mistake.GIVEN, editing.with_question, GIVEN, {"is_asked": True}
    record, view = model.record, model.view(model.record)
    others: dict[str, Any] = {
        "measure": () if view.is_single else view.measures(to_compare=record.sign is not None),
        "label": view.labels[:MOST_LABELS] if record.measure is Measure.COUNT else (),
        "sign": Sign if record.sign else (),
        "scope": Scope if model.cases else (),
    }
    for name, values in others.items():
        yield from ((Mistake.RECORD, editing.with_reading, RECORD, {name: it}) for it in values)


def _is_small(model: Model) -> bool:
    if model.first.waits:
        is_simple = model.record.measure is Measure.DRAWS and not model.given
        return is_simple and len(model.first.device.amounts) <= MOST_LABELS
    first, *seconds = (len(stage.device.amounts) ** stage.number for stage in model.stages)
    is_a_list = model.record.measure in (Measure.OUTCOME, Measure.MIX)
    return bool(first * max(seconds, default=1) <= (100 if is_a_list else MOST_PATHS))
