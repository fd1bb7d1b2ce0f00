"""Exact answers from a student's plain function, against an expert's version for icepool."""

import gc
import time
from collections.abc import Iterator
from functools import partial
from statistics import median

import icepool

from benchmarks.measuring import Result, figure, race, versus
from benchmarks.problems import LOOPS, PROBLEMS, ours


def forget() -> None:
    """Icepool keeps its work on its dice and evaluators, so a second run would only look it up."""
    for thing in gc.get_objects():
        if str(type(thing).__module__).startswith("icepool") and not isinstance(thing, type):
            for name, held in getattr(thing, "__dict__", {}).items():
                if name.endswith("_cache") and isinstance(held, dict):
                    held.clear()


def run() -> Iterator[Result]:
    times = {}
    for trial, rival in PROBLEMS.items():
        if ours(trial) != rival():
            raise SystemExit(f"The package and icepool disagree on {trial.__name__}.")
        *times[trial.__name__], _ = race(
            partial(ours, trial), rival, forget, repeats=5, clock=time.process_time
        )
    ratios = {name: mine / theirs for name, (mine, theirs) in times.items()}
    what = f"Solving {len(ratios)} problems, over icepool {icepool.__version__}: the median"
    each = ", ".join(f"{name.replace('_', ' ')} {figure(ratios[name])}" for name in ratios)
    yield Result(what, each, median(ratios.values()), "×", at_most=3)
    for name in LOOPS:
        what = f"Solving a loop ({name.replace('_', ' ')}), over icepool"
        yield Result(what, versus(*times[name]), ratios[name], "×", at_most=1)
