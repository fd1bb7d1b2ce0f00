"""Noticing chance that does not come from `luck`, which would make an exact answer wrong."""

import inspect
import random
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType

import numpy as np

from chicago_teach.experiments.branches import OUTSIDE_LUCK, NoExactAnswer
from chicago_teach.probability import seeds

SOURCES = (random.Random, np.random.Generator, np.random.RandomState)
SOURCE_NAMES = {"default_rng", "secrets", "SystemRandom", "urandom"}


@contextmanager
def only_its_own_luck(function: object) -> Iterator[None]:
    """The shared generators must not move, and the function must not know of a private one."""
    known = reach(function)
    if any(isinstance(v, SOURCES) or (isinstance(v, str) and v in SOURCE_NAMES) for v in known):
        raise NoExactAnswer(OUTSIDE_LUCK)
    before = _shared_state()
    yield
    if _shared_state() != before:
        raise NoExactAnswer(OUTSIDE_LUCK)


def reach(function: object, seen: set[int] | None = None) -> Iterator[object]:
    """The names that a function and its helpers use, and the values that they stand for."""
    seen = set() if seen is None else seen
    if not isinstance(function, FunctionType) or id(function) in seen:
        return
    seen.add(id(function))
    values = [*(function.__defaults__ or ()), *inspect.getclosurevars(function).nonlocals.values()]
    waiting = [function.__code__]
    while waiting:
        code = waiting.pop()
        waiting += [each for each in code.co_consts if isinstance(each, CodeType)]
        yield from code.co_names
        values += [function.__globals__.get(name) for name in code.co_names]
    for value in values:
        if not isinstance(value, str):
            yield value
        if getattr(value, "__globals__", None) is function.__globals__:
            yield from reach(value, seen)


def _shared_state() -> object:
    legacy = np.random.get_state()  # noqa: NPY002 (It is only looked at.)
    return random.getstate(), repr(legacy[2:]), bytes(legacy[1]), seeds.fresh_seeds  # type: ignore[index]
