"""Which steps a class may be on, and whether its teacher is still there to say so."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from time import time

from chicago_teach.inbox.folders import Inbox

PACING, PRESENT = "pacing", "present"
PRESENT_SECONDS = 45
"""A browser is told how much of this is left, so it frees its student with no further word."""
LONGEST_MINUTES = 90
"""A dashboard that is left open overnight must not pace anybody's homework."""


@dataclass(frozen=True)
class Pacing:
    """For one lesson. Students in any other are free."""

    lesson: str
    steps: tuple[str, ...] = ()
    """The names of the steps that are open. With none, all are."""
    is_paused: bool = False
    message: str = ""

    @staticmethod
    def read(data: object) -> "Pacing | None":
        """Anything that makes no sense leaves the class free."""
        match data:
            case {
                "lesson": str(lesson),
                "steps": list(steps) | tuple(steps),
                "is_paused": bool(is_paused),
                "message": str(message),
            }:
                return Pacing(lesson, tuple(map(str, steps)), is_paused, message)
        return None


def presence(inbox: Inbox) -> float:
    """For how many more seconds the teacher counts as present."""
    return _left_of(PRESENT_SECONDS, inbox, PRESENT)


def be_present(inbox: Inbox) -> None:
    """Pacing that has lapsed stays over, or marking in the evening would bring it back."""
    with suppress(OSError):
        if not presence(inbox):
            pace(inbox, None)
        (file := inbox.folder / PRESENT).touch()
        os.utime(file, (time(), time()))  # A network disk has a clock of its own.


def pacing_of(inbox: Inbox) -> Pacing | None:
    if presence(inbox) and _left_of(60 * LONGEST_MINUTES, inbox, PACING):
        with suppress(ValueError):
            return Pacing.read(json.loads(inbox.setting(PACING)))
    return None


def pace(inbox: Inbox, pacing: Pacing | None) -> None:
    """Freeing a class writes nothing, so it works on a full disk."""
    if pacing is None:
        (inbox.folder / PACING).unlink(missing_ok=True)
        return
    be_present(inbox)
    inbox.set(PACING, json.dumps(asdict(pacing)))
    os.utime(inbox.folder / PACING, (time(), time()))


def _left_of(seconds: float, inbox: Inbox, name: str) -> float:
    """Since that file was touched. A time that is far ahead counts as far behind."""
    try:
        return max(0, seconds - abs(time() - (inbox.folder / name).stat().st_mtime))
    except OSError:
        return 0
