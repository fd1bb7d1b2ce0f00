"""Stopping an endless loop from inside, since a browser's Python has no threads or signals."""

from math import inf
from time import monotonic
from traceback import walk_stack
from types import FrameType

from chicago_teach.base.inputs import InputError, as_fraction, quoted
from chicago_teach.base.student_code.blame import Line, TooLong

LOOK_EVERY, LONGEST_GAP = 0.01, 1.0
"""Seconds. A longer gap is no loop of theirs, but a slow library or a laptop asleep."""
GRACE = 1.2
"""Past the limit, it runs on a little, to see which of its loops is the one that never ends."""


class _Stop(BaseException):
    """It is no Exception, so that a student's `except Exception` lets it through."""


def set_time_limit(seconds: float | None = 5) -> None:
    """How long one call of your bot, experiment or answer may take. None means for ever."""
    limit = inf if seconds in (None, inf) else float(as_fraction(seconds, "The time limit"))
    if limit <= 0:
        raise InputError(f"The time limit must be more than 0 seconds, not {quoted(seconds)}.")
    Watch.seconds = limit


class Watch:
    """Times one function's calls. A subclass calls `look` with the student's frame when `due`."""

    seconds = 5.0

    def __init__(self) -> None:
        self.due, self._looked, self._spent, self._is_stopped = inf, 0.0, 0.0, False
        self._loop: tuple[int, Line] | None = None
        """The depth of the outermost line that has run since time was up, and that line."""

    def _begin(self) -> None:
        self._looked = now = monotonic()
        self.due, self._spent, self._loop = now + LOOK_EVERY, 0.0, None

    def _say_if_stopped(self) -> None:
        """As a call ends, even if a bare `except:` swallowed the stop."""
        if self._is_stopped and self._loop:
            self._is_stopped = False
            raise TooLong(self._message(self._loop[1])) from None

    def look(self, frame: FrameType) -> None:
        if self._is_stopped:
            raise _Stop
        now = monotonic()
        self._spent += min(now - self._looked, LONGEST_GAP)
        self._looked = now
        if self._spent <= self.seconds:
            self.due = now + LOOK_EVERY
        elif frame.f_lineno:
            here = len(list(walk_stack(frame))), Line(frame.f_code, frame.f_lineno)
            self._loop = min(self._loop or here, here, key=lambda each: (each[0], each[1].number))
            self._is_stopped = self._spent > self.seconds * GRACE

    def _message(self, line: Line) -> str:
        seconds = f"{self.seconds:g} second{'' if self.seconds == 1 else 's'}"
        return (
            f"It was stopped after {seconds}, still going round at {line}. Can that loop ever end? "
            "If it is only slow, allow more seconds with "
            f"`ct.set_time_limit({max(60, 10 * self.seconds):g})`."
        )
