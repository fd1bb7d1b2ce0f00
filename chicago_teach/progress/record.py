"""One student's work on one lesson, and its stored form."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from chicago_teach.base.inputs import InputError, quoted, switch, whole_number
from chicago_teach.base.stored import seal, unsealed
from chicago_teach.course.samples import REAL_ROLLS, Data
from chicago_teach.dice.tally import Tally
from chicago_teach.probability import Distribution

PROGRESS_VERSION = 1
MOST_ATTEMPTS = 20
EXPLAINED = "explained:"
"""Begins the note for an explanation that was written, but left behind by a work code."""


@dataclass(frozen=True)
class Attempt:
    answer: str
    is_correct: bool
    slip: str
    message: str


@dataclass
class Work:
    """What happened on one exercise."""

    attempts: list[Attempt] = field(default_factory=list)
    hints: int = 0
    saw_solution: bool = False

    @property
    def is_correct(self) -> bool:
        return any(attempt.is_correct for attempt in self.attempts)

    def add(self, attempt: Attempt) -> None:
        """Note an attempt. A repeat counts once, and nothing undoes a right answer."""
        if self.is_correct:
            return
        earlier = [other for other in self.attempts if other != attempt]
        self.attempts = [*earlier[: MOST_ATTEMPTS - 1], attempt]


@dataclass
class Progress:
    """Items are stored under their keys, so this still reads after a lesson is rearranged."""

    lesson: str
    student_id: str = field(default_factory=lambda: secrets.token_hex(6))
    name: str = ""
    revision: int = 0
    saved_at: int = 0
    """Seconds since 1970."""
    predictions: dict[str, str] = field(default_factory=dict)
    exercises: dict[str, Work] = field(default_factory=dict)
    explanations: dict[str, str] = field(default_factory=dict)
    tally: Tally = field(default_factory=Tally)
    samples: dict[str, Distribution[int]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    """What widgets must remember when their cells are run again, such as an unsent sentence."""
    declined: list[str] = field(default_factory=list)
    """The ids of work found in the browser that this student said is someone else's."""

    @property
    def data(self) -> Data:
        return Data(self.tally, self.samples)

    @property
    def answers(self) -> int:
        tried = sum(bool(work.attempts) for work in self.exercises.values())
        return len(self.predictions) + tried + len(self.explanations)

    @property
    def is_empty(self) -> bool:
        written = self.predictions or self.exercises or self.explanations or self.notes
        return not (written or self.tally.size or any(self.samples.values()))

    def has_explained(self, key: str) -> bool:
        return key in self.explanations or EXPLAINED + key in self.notes

    def has_touched(self, key: str) -> bool:
        return key in self.predictions or key in self.exercises or self.has_explained(key)

    def add_samples(self, samples: Mapping[str, Distribution[int]]) -> None:
        for name, sample in samples.items():
            self.samples[name] = Distribution.pool([self.data.sample(name), sample])

    def could_share_an_author(self, other: "Progress") -> bool:
        names = {self.name.casefold(), other.name.casefold()} - {""}
        return len(names) < 2 or other.student_id == self.student_id

    def would_lose(self, found: "Progress") -> str:
        """What of this work cannot be kept if it is merged into `found`."""
        is_copy = found.student_id == self.student_id
        if not self.could_share_an_author(found):
            return "has another name on it"
        if any(
            found.predictions.get(key, guess) != guess for key, guess in self.predictions.items()
        ):
            return "has a different guess"
        pairs = [(self.tally.totals, found.tally.totals)]
        pairs += [(self.data.sample(REAL_ROLLS), found.data.sample(REAL_ROLLS))]
        has_others = any(
            theirs and Counter(mine.counts) - Counter(theirs.counts) for mine, theirs in pairs
        )
        return "has other rolls" * (is_copy and found.revision > self.revision and has_others)

    def absorb(self, later: "Progress") -> None:
        """Take in what the same student did on a fresh machine before restoring this."""
        is_copy = later.student_id == self.student_id
        older, newer = (
            (later, self) if is_copy and later.revision < self.revision else (self, later)
        )
        self.name = (newer.name or older.name) if is_copy else (self.name or later.name)
        self.revision = max(self.revision, later.revision)
        # The first guess stands: a second one was made knowing more.
        self.predictions = later.predictions | self.predictions
        self.explanations = older.explanations | newer.explanations
        self.notes = older.notes | newer.notes
        for key, theirs in later.exercises.items():
            work = self.exercises.setdefault(key, Work())
            known = {(attempt.is_correct, attempt.slip) for attempt in work.attempts if is_copy}
            for attempt in theirs.attempts:
                # A work code keeps only the gist of an attempt, so copies match on that.
                if (attempt.is_correct, attempt.slip) not in known:
                    work.add(attempt)
            work.hints = max(work.hints, theirs.hints)
            work.saw_solution |= theirs.saw_solution
        if is_copy:  # The newer copy already holds the older one's rolls.
            self.tally = newer.tally if newer.tally.size else older.tally
            self.samples = older.samples | newer.samples
            return
        if later.tally.size:
            self.tally = self.tally.added(later.tally.totals) if self.tally.size else later.tally
        self.add_samples(later.samples)

    def dumps(self) -> str:
        contents = {
            **vars(self),
            "exercises": {key: asdict(work) for key, work in self.exercises.items()},
            "tally": [dict(counts.counts) for counts in self.tally.snapshots],
            "samples": {name: dict(sample.counts) for name, sample in self.samples.items()},
        }
        return seal("progress", PROGRESS_VERSION, contents)

    @staticmethod
    def loads(text: str | bytes) -> "Progress":
        with unsealed(text, "progress", PROGRESS_VERSION, "record of progress") as data:
            if not (_text(data["student_id"]).isascii() and data["student_id"].isalnum()):
                raise InputError("Its student id should be letters and digits.")
            return Progress(
                lesson=_text(data["lesson"]),
                student_id=data["student_id"],
                name=_text(data["name"]),
                revision=whole_number(data["revision"], "Its revision"),
                saved_at=whole_number(data["saved_at"], "Its date"),
                predictions={key: _text(value) for key, value in data["predictions"].items()},
                exercises={key: _work(value) for key, value in data["exercises"].items()},
                explanations={key: _text(value) for key, value in data["explanations"].items()},
                tally=Tally(tuple(map(_counts, data["tally"]))),
                samples={name: _counts(counts) for name, counts in data["samples"].items()},
                notes={key: _text(value) for key, value in data["notes"].items()},
                declined=[_text(value) for value in data["declined"]],
            )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"It has {quoted(value)} where there should be text.")
    return value


def _counts(stored: Mapping[str, int]) -> Distribution[int]:
    return Distribution({int(outcome): count for outcome, count in stored.items()})


def _work(stored: Mapping[str, Any]) -> Work:
    attempts = [
        Attempt(
            _text(a["answer"]),
            switch(a["is_correct"], "A mark"),
            _text(a["slip"]),
            _text(a["message"]),
        )
        for a in stored["attempts"]
    ]
    hints = whole_number(stored["hints"], "A number of hints")
    return Work(attempts, hints, switch(stored["saw_solution"], "A mark"))
