"""A model as short text, for an answer that is saved or sent."""

import json
from dataclasses import astuple
from functools import lru_cache
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.experiments.models.devices import Device
from chicago_teach.experiments.models.model import Case, Model, Reading, Stage

VERSION, LONGEST = 1, 4000


def dumps(model: Model) -> str:
    """A version, and then the fields in their order. A new field needs a new version."""
    return json.dumps([VERSION, *astuple(model)], separators=(",", ":"), ensure_ascii=False)


@lru_cache(maxsize=256)
def loads(text: str) -> Model:
    if len(text) > LONGEST:
        raise InputError(f"A stored model has {LONGEST:,} characters at most.")
    try:
        version, *fields = json.loads(text)
        if type(version) is int and version > VERSION:
            raise InputError("That model was made by a newer version of chicago_teach.")
        first, record, cases, given = fields
        seconds = tuple(Case(_stage(*stage), _reading(when)) for stage, when in cases)
        return Model(_stage(*first), Reading(*record), seconds, _reading(given))
    except InputError:
        raise
    except (ArithmeticError, RecursionError, TypeError, ValueError):
        raise InputError("That is not a model that the sampler made.") from None


def _stage(device: Any, *rest: Any) -> Stage:
    return Stage(Device(*device), *rest)


def _reading(fields: Any) -> Reading | None:
    return None if fields is None else Reading(*fields)
