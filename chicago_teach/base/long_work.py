"""Progress reports from work that may take a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout

from chicago_teach.base.inputs import InputError, quoted

Report = Callable[[int, int], None]
"""Called with the amount done and the amount in all. It may raise to stop the work."""


def silent(done: int, total: int) -> None:
    """A report that goes nowhere."""


def how_to_stop() -> str:
    """Python in a browser cannot be interrupted."""
    command = "Restart" if sys.platform == "emscripten" else "Interrupt"
    return f"To stop, choose Kernel > {command} Kernel."


def _no_display(label: str) -> AbstractContextManager[Report]:
    return nullcontext(silent)


# Under IPython the package swaps in a progress bar; the engines need not know.
default_display: Callable[[str], AbstractContextManager[Report]] = _no_display


@contextmanager
def reporting(progress: Report | None, label: str) -> Iterator[Report]:
    """The caller's own callback, or else the default display for the length of the work."""
    if not (progress is None or callable(progress)):
        raise InputError(f"progress must be a function of (done, total), not {quoted(progress)}.")
    with default_display(label) if progress is None else nullcontext(progress) as report:
        page = sys.stdout

        def aloud(done: int, total: int) -> None:
            with redirect_stdout(page):  # The work may hold back what a student's function prints.
                report(done, total)

        yield aloud


def batches(total: int, size: int, report: Report) -> Iterator[slice]:
    """Cut `total` items into slices of at most `size`, reporting after each."""
    for start in range(0, total, size):
        stop = min(start + size, total)
        yield slice(start, stop)
        report(stop, total)
