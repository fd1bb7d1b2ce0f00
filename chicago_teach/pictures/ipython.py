"""Teaching IPython to show this package's values, errors and long waits."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from pkgutil import resolve_name
from typing import Any

from chicago_teach.base import long_work
from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import exact_text
from chicago_teach.base.student_code import their_lines
from chicago_teach.pictures.markup import tag

QUIET_VARIABLE = "CHICAGO_TEACH_NO_BARS"
"""Whether a bar appears depends on the machine's speed, which saved outputs must not."""
QUIET_SECONDS = 0.7
UPDATE_SECONDS = 0.2

# By name, so that no game is imported until it is used.
PICTURES = {
    "probability.distribution.Distribution": "cells:distribution_table",
    "experiments.results.Observed": "cells:observed_table",
    "experiments.sweeps.Sweep": "sweeps:sweep_picture",
    "dice.game.Game": "cells:dice_game",
    "tricks.game.Game": "cells:trick_game",
    "tricks.view.View": "cells:card_view",
    "tricks.coaching.Coaching": "cells:coaching",
    "stud.game.Game": "cells:stud_game",
    "stud.view.View": "cells:card_view",
    "play.standings.Standings": "standings:standings_table",
    "play.standings.Fault": "standings:fault_report",
    "cards.card.Card": "cells:some_cards",
    "cards.pack.Cards": "cells:some_cards",
    "cards.ranking.Hand": "cells:ranked_hand",
}


def register(shell: Any) -> None:
    formatters = shell.display_formatter.formatters
    for kind, picture in PICTURES.items():
        formatters["text/html"].for_type(f"chicago_teach.{kind}", partial(_draw, picture))
    for number in (int, Fraction):
        formatters["text/plain"].for_type(number, _print_number)
    InputError._render_traceback_ = _short_traceback  # type: ignore[attr-defined]
    if not os.environ.get(QUIET_VARIABLE):
        long_work.default_display = progress_bar


def _draw(picture: str, value: object) -> str:
    return str(resolve_name(f"chicago_teach.pictures.{picture}")(value))


def _print_number(number: int | Fraction, printer: Any, _cycle: bool) -> None:
    """As usual, except for the numbers that Python refuses to print."""
    try:
        printer.text(repr(number))
    except ValueError:
        printer.text(exact_text(number))


def _short_traceback(error: InputError) -> list[str]:
    """The message is written for the student. Pages of our own source would only bury it."""
    where = [f"In line {line.number}: {line.source}" for line in their_lines(error)]
    return [*where[-1:], f"InputError: {error}"]


@contextmanager
def progress_bar(label: str) -> Iterator[long_work.Report]:
    """A bar that appears only if the work turns out to be slow, and goes when it ends."""
    from IPython.display import display

    handle, due = None, time.monotonic() + QUIET_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal handle, due
        if time.monotonic() < due:
            return
        due = time.monotonic() + UPDATE_SECONDS
        words = f"{label}: {100 * done // total}%. {long_work.how_to_stop()}"
        bar = tag("progress", value=done, max=total, aria_label=label)
        bundle = {"text/plain": words, "text/html": str(tag("p", bar, " ", words))}
        if handle is None:
            handle = display(bundle, raw=True, display_id=True)
        else:
            handle.update(bundle, raw=True)

    try:
        yield report
    finally:
        if handle is not None:
            handle.update({"text/plain": "", "text/html": ""}, raw=True)
