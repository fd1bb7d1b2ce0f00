"""Timing rivals side by side, and the form of a result."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Result:
    what: str
    detail: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        if self.at_most is not None:
            target, is_met = f"at most {self.at_most:g}", self.value <= self.at_most
        else:
            target, is_met = f"at least {self.at_least:g}", self.value >= (self.at_least or 0)
        result = figure(self.value) + self.unit
        verdict = "met" if is_met else "**missed**"
        return f"| {self.what} | {self.detail} | {result} | {target}{self.unit}: {verdict} |"


def race(
    *rivals: Callable[[], object], repeats: int, clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    """Each rival's median seconds. They take turns, so a busy spell slows them all alike."""
    seconds: list[list[float]] = [[] for _ in rivals]
    for _ in range(repeats):
        for rival, times in zip(rivals, seconds, strict=True):
            began = clock()
            rival()
            times.append(clock() - began)
    return [median(times) for times in seconds]


def versus(ours: float, theirs: float) -> str:
    return f"{figure(ours * 1000)} ms against {figure(theirs * 1000)} ms"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 999.5 else f"{number:.3g}"
