"""How well a student knows a topic, and which topic should come next."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from chicago_teach.practice.asked import Asked
from chicago_teach.progress.record.progress import PRACTICE, Progress
from chicago_teach.progress.students.seat import Seat

IN_A_ROW = 3
FULL = 2 * IN_A_ROW
"""An answer chosen from options could be luck, so it earns one point, and any other two."""


@dataclass(frozen=True)
class Standing:
    """Points for the run of questions that were right at the first try, with no help."""

    points: int | None = None
    """None until the topic has been tried."""

    @staticmethod
    def of(record: Progress, key: str) -> "Standing":
        stored = record.memo(PRACTICE + key)
        return Standing(int(stored) if stored in map(str, range(FULL + 1)) else None)

    @property
    def is_mastered(self) -> bool:
        return self.points == FULL

    @property
    def words(self) -> str:
        if not self.points:
            return "not tried" if self.points is None else "needs work"
        return "mastered" if self.is_mastered else f"{self.points / 2:g} of {IN_A_ROW} in a row"


def score(seat: Seat, asked: Asked, *, is_right: bool) -> None:
    """Call this once for a question: at the first try, or when help is taken."""
    slug, _, key = asked.topic.partition("/")
    record = seat.record(slug)
    points = (Standing.of(record, key).points or 0) + (1 if asked.kind == "choice" else 2)
    record.keep_memo(PRACTICE + key, str(min(points, FULL) if is_right else 0))
    seat.changed(record)


def next_topic(standings: Mapping[str, Standing], last: str, rng: np.random.Generator) -> str:
    """One that went wrong comes back after one other. Mastered ones wait for the rest."""
    unmastered = [name for name, each in standings.items() if not each.is_mastered]
    others = [name for name in unmastered or standings if name != last] or unmastered or [last]
    weak = [name for name in others if standings[name].points == 0]
    # Now and then something else, so that two hard topics do not shut out all the others.
    return str(rng.choice(weak if weak and rng.random() < 0.75 else others))
