"""Noticing what would make an exact answer wrong: other chance, or one trial changing the next."""

import os
import random
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import numpy as np

from chicago_teach.base.inputs import listed
from chicago_teach.experiments.branches import OUTSIDE_LUCK, NoExactAnswer
from chicago_teach.experiments.outside import Outside
from chicago_teach.probability import seeds

GENERATORS = (random.Random, np.random.Generator, np.random.RandomState, np.random.BitGenerator)
CLOCKS = (time.time, time.time_ns, time.monotonic, time.perf_counter, time.process_time, datetime)
SOURCES = (np.random.default_rng, os.urandom, secrets, *CLOCKS)
SOURCE_MODULES = ("secrets", "uuid")


@contextmanager
def only_its_own_luck(
    function: object, parameters: Mapping[str, Any] | None = None
) -> Iterator[Callable[[], None]]:
    """Gives a check, which is also made at the end, that the trials have left no trace.

    A variable can come back to its first value, so check after a few early trials too.
    """
    outside = Outside(function, parameters)
    if any(map(_is_a_source, outside.things.values())):
        raise NoExactAnswer(OTHER_CHANCE)
    before = _shared_state()

    def check() -> None:
        if _shared_state() != before:
            raise NoExactAnswer(OTHER_CHANCE)
        if names := outside.changed(outside.again()):
            raise NoExactAnswer(carried_over(names), advice="")

    try:
        yield check
    except NoExactAnswer as refusal:
        if refusal.reason == OUTSIDE_LUCK:
            check()  # It may be able to name the cause.
        raise
    check()


def carried_over(names: list[str]) -> str:
    variables = listed(f"`{name}`" for name in names)
    keeps, it = ("keeps", "it") if len(names) == 1 else ("keep", "them")
    return (
        f"one trial is changing the next, because {variables} {keeps} what the last trial left "
        f"there. Make {it} inside the function, so that each trial starts afresh."
    )


def _is_a_source(thing: object) -> bool:
    kind = thing if isinstance(thing, type) else type(thing)
    if issubclass(kind, GENERATORS):
        # The shared generators may be named on a line that never runs. They are watched instead.
        return thing is not _SHARED[0] and thing is not _SHARED[1]
    is_from_a_source = callable(thing) and getattr(thing, "__module__", "") in SOURCE_MODULES
    return is_from_a_source or any(thing is source for source in SOURCES)


def _shared_state() -> object:
    legacy = np.random.get_state()  # noqa: NPY002 (It is only looked at.)
    return random.getstate(), repr(legacy[2:]), bytes(legacy[1]), seeds.fresh_seeds  # type: ignore[index]


_SHARED = [getattr(draw, "__self__", None) for draw in (random.random, np.random.rand)]
OTHER_CHANCE = (
    "the function takes some of its chance from outside, such as from `random` or the clock. Take "
    "it all from `luck`."
)
