"""One student's work on one lesson.

Any two copies merge, in any order and any number of times, to the same record. Each field has a
rule that makes that so. Where the record is kept is no concern of this module.
"""

import json
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from operator import or_
from typing import Any, NamedTuple, TypeVar

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.course.samples import Data
from chicago_teach.dice.tally import Tally
from chicago_teach.probability import Distribution
from chicago_teach.progress.record.ledger import Counts, Ledger, Outcome
from chicago_teach.progress.record.sources import source_of
from chicago_teach.progress.record.work import Attempt, Work

T = TypeVar("T")

ROLLS = "rolls"
"""The sample of two-dice totals that the computer rolled."""
# How the names of some memos begin.
EXPLAINED, DRAFT, SCREEN, HISTORY, LATEST = "explained:", "draft:", "screen:", "history:", "latest:"
QUIZ, PAPER, PRACTICE, CELL = "quiz:", "paper:", "practice:", "cell:"
FROM_TEACHER = "from-teacher:"
BEGAN = "began"
"""The memo whose time says when the student first answered a question of the lesson in steps."""
LARGEST_COUNT = 10**15
ALWAYS = 0
NO_RESULTS = Ledger()
Cleared = dict[str, dict[Any, int]]


class Stamped(NamedTuple):
    """Some text, and the record's clock when it was written."""

    at: int = 0
    text: str = ""

    @property
    def rank(self) -> tuple[int, int, str]:
        """A work code holds a shortened history, so at the same moment the longer memo wins."""
        return self.at, len(self.text), self.text


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass
class Progress:
    """Items are stored under their keys, so this still reads after a lesson is rearranged."""

    lesson: str
    student_id: str = field(default_factory=new_id)
    named: Stamped = field(default_factory=Stamped)
    clock: int = 0
    """Seconds since 1970, but each change moves it on by at least one, whatever the time."""
    guesses: dict[str, Stamped] = field(default_factory=dict)
    """The earliest stands, since a later one was made knowing more."""
    questions: dict[str, Work] = field(default_factory=dict)
    """With the marks that the student was told. `marking.marked` gives today's."""
    writing: dict[str, dict[str, str]] = field(default_factory=dict)
    """Each explanation's versions. One that was replaced is blank, and the rest all show."""
    ledgers: dict[str, Ledger] = field(default_factory=dict)
    memos: dict[str, Stamped] = field(default_factory=dict)
    """What widgets remember. The latest stands, except for a quiz's marks and BEGAN."""
    absorbed: dict[str, int] = field(default_factory=dict)
    """Other ids whose work was put in here, each with its clock at the time, or with ALWAYS."""
    sitting: str = field(default_factory=new_id, compare=False)
    """Never stored, so that no other copy adds to this one's part of a ledger."""
    is_version_1: bool = field(default=False, compare=False)
    """Version 1 gave a student another id in every lesson."""

    @property
    def name(self) -> str:
        return self.named.text

    @property
    def guessed(self) -> dict[str, str]:
        return {key: guess.text for key, guess in self.guesses.items()}

    @property
    def explanations(self) -> dict[str, str]:
        return {
            key: "\n\n".join(dict.fromkeys(text for _, text in sorted(versions.items()) if text))
            for key, versions in self.writing.items()
        }

    @property
    def data(self) -> Data:
        samples = {name: ledger.sample for name, ledger in self.ledgers.items()}
        for name in self.memos:
            if name.startswith(LATEST):
                samples[name.removeprefix(LATEST)] = Distribution.pool(_from_memo(self.memo(name)))
        return Data(self.tally, samples)

    @property
    def tally(self) -> Tally:
        return self.tally_of(ROLLS)

    def tally_of(self, name: str) -> Tally:
        """A sample with its earlier moments, as far as those are still part of it."""
        return _tally(self.memo(HISTORY + name), tuple(self.ledger(name).sample.counts.items()))

    def memo(self, name: str) -> str:
        return self.memos.get(name, Stamped()).text

    @property
    def answers(self) -> int:
        tried = sum(bool(work.attempts) for work in self.questions.values())
        return len(self.guesses) + tried + len(self.explained)

    @property
    def explained(self) -> set[str]:
        told = (name for name in self.memos if name.startswith(EXPLAINED))
        return {*self.writing, *(name.removeprefix(EXPLAINED) for name in told)}

    @property
    def gathered(self) -> object:
        """A copy of all that `data` comes from, to tell later whether it has changed."""
        shown = {n: memo for n, memo in self.memos.items() if n.startswith((HISTORY, LATEST))}
        return dict(self.ledgers), shown

    @property
    def is_begun(self) -> bool:
        """A quiz, or practice from another page, leaves memos in lessons that were never opened."""
        elsewhere = (QUIZ, PAPER, PRACTICE, f"{SCREEN}Quiz")
        own = (memo for name, memo in self.memos.items() if not name.startswith(elsewhere))
        return self._has_work or any(memo.at for memo in own)

    @property
    def is_empty(self) -> bool:
        return not (self._has_work or any(memo.at for memo in self.memos.values()))

    @property
    def _has_work(self) -> bool:
        return bool(self.guesses or self.questions or self.writing or self.ledgers)

    def has_explained(self, key: str) -> bool:
        """A work code says that it was written, but not what."""
        return key in self.writing or EXPLAINED + key in self.memos

    def has_touched(self, key: str) -> bool:
        return key in self.guesses or key in self.questions or self.has_explained(key)

    @property
    def ids(self) -> set[str]:
        """Work under any of these is the same student's."""
        return {
            self.student_id,
            *(each for each, until in self.absorbed.items() if until == ALWAYS),
        }

    def covers(self, other: "Progress") -> bool:
        """Whether that work, under another id, was put in here and has not gone on by itself."""
        until = self.absorbed.get(other.student_id)
        return until is not None and (other.is_version_1 or until == ALWAYS or other.clock <= until)

    def tick(self) -> int:
        self.clock, self.is_version_1 = max(self.clock + 1, int(time.time())), False
        return self.clock

    def guess(self, key: str, option: str) -> None:
        if key not in self.guesses:
            self.guesses[key] = Stamped(self.tick(), option)

    def attempt(
        self, key: str, is_correct: bool, slip: str, answer: str = "", message: str = ""
    ) -> None:
        attempt = Attempt(self.tick(), is_correct, slip, answer, message)
        self.questions[key] = self.questions.get(key, Work()).tried(attempt)

    def take_help(self, key: str, hints: int = 0, *, solution: bool = False) -> None:
        now = self.tick()
        taken = Work((), hints, now if solution else None)
        self.questions[key] = self.questions.get(key, Work()) | taken

    def explain(self, key: str, text: str, replacing: Iterable[str] = ()) -> None:
        versions = self.writing.get(key, {}) | dict.fromkeys(replacing, "")
        self.writing[key] = versions | {f"{self.tick()}.{self.sitting}": text}

    def keep_memo(self, name: str, text: str) -> None:
        if text != self.memo(name):
            # Not the record's clock, which a burst of clicks elsewhere sends ahead of the time.
            now = min(self.tick(), int(time.time()))
            self.memos[name] = Stamped(max(now, self.memos.get(name, Stamped()).at + 1), text)

    def add_samples(self, samples: Mapping[str, Distribution[Any]]) -> None:
        for name, sample in samples.items():
            self.change_sample(name, sample.counts)

    def change_sample(self, name: str, by: Mapping[Any, int], sitting: str = "") -> None:
        """Negative counts take results away: first from that sitting's, or from this one's."""
        change = Counter({read_outcome(outcome): count for outcome, count in by.items()})
        if any(change.values()):
            self.tick()
            ledger = self.ledger(name).removed(-change, sitting or self.sitting)
            self.ledgers[name] = ledger.added(self.sitting, +change)

    def set_sample(self, name: str, sample: Distribution[Any]) -> None:
        """By the difference, so that only what really changed is merged into other copies."""
        change = Counter(sample.counts)
        change.subtract(self.ledger(name).sample.counts)
        self.change_sample(name, change)

    def type_count(self, name: str, outcome: Outcome, count: int) -> None:
        if count != self.ledger(name).sample.counts[outcome]:
            self.tick()
            self.ledgers[name] = self.ledger(name).typed(self.sitting, read_outcome(outcome), count)

    def add_file(
        self, name: str, label: str, counts: Mapping[Any, int], replacing: str = ""
    ) -> None:
        """`replacing` is the key of one of the ledger's sources."""
        self.tick()
        self.ledgers[name] = self.ledger(name).with_file(self.sitting, label, counts, replacing)

    def held(self, name: str, source: str = "") -> Cleared:
        """What `put_back` needs to undo a clearing."""
        parts = self.ledger(name).left().items()
        return {
            part: dict(left) for part, left in parts if left and source in ("", source_of(part))
        }

    def clear_sample(self, name: str, source: str = "") -> None:
        """All of it, or what came from one source."""
        if self.held(name, source):
            self.tick()
            self.ledgers[name] = self.ledger(name).without(source)

    def put_back(self, name: str, cleared: Cleared) -> None:
        self.tick()
        self.ledgers[name] = self.ledger(name).revived(cleared)

    def show_latest(self, name: str, sample: Distribution[Any]) -> None:
        """For a sample that replaces the one before, and is never pooled."""
        self.keep_memo(LATEST + name, as_memo([sample]))

    def set_tally(self, tally: Tally, name: str = ROLLS) -> None:
        self.set_sample(name, tally.totals)
        self.keep_history(tally, name)

    def keep_history(self, tally: Tally, name: str) -> None:
        if tally.snapshots or HISTORY + name in self.memos:
            self.keep_memo(HISTORY + name, as_memo(list(tally.snapshots)))

    def merge(self, other: "Progress") -> None:
        """Take in another copy. Work under another id is remembered as having been put in here."""
        theirs = dict(other.absorbed)
        if other.student_id == self.student_id:
            self.named = max(self.named, other.named)
        else:
            theirs[other.student_id] = max(other.clock, 1)
        self.clock = max(self.clock, other.clock)
        self.is_version_1 &= other.is_version_1
        self.guesses = _joined(self.guesses, other.guesses, min)
        self.questions = _joined(self.questions, other.questions, or_)
        self.writing = _joined(self.writing, other.writing, lambda a, b: _joined(a, b, min))
        self.ledgers = _joined(self.ledgers, other.ledgers, or_)
        in_both = self.memos.keys() & other.memos.keys()
        first_stands = (name for name in in_both if name == BEGAN or name.startswith(QUIZ))
        firsts = {name: min(self.memos[name], other.memos[name]) for name in first_stands}
        self.memos = _joined(self.memos, other.memos, lambda a, b: max(a, b, key=lambda m: m.rank))
        self.memos |= firsts
        self.absorbed = _joined(self.absorbed, theirs, lambda a, b: min(a, b) and max(a, b))
        self.absorbed.pop(self.student_id, None)

    def copy(self, student_id: str = "") -> "Progress":
        made = Progress(self.lesson, self.student_id, is_version_1=self.is_version_1)
        made.merge(self)
        return replace(made, student_id=student_id or self.student_id)

    def ledger(self, name: str) -> Ledger:
        return self.ledgers.get(name) or NO_RESULTS


@lru_cache(maxsize=64)
def _from_memo(text: str) -> tuple[Distribution[Any], ...]:
    return tuple(_sample(json.dumps(pairs)) for pairs in json.loads(text or "[]"))


@lru_cache(maxsize=256)
def _sample(pairs: str) -> Distribution[Any]:
    """A click changes only the last of a history's samples."""
    return Distribution(read_counts(json.loads(pairs)))


@lru_cache(maxsize=64)
def _tally(history: str, counts: tuple[tuple[Any, int], ...]) -> Tally:
    """Every chart in a lesson asks for this several times on each click."""
    now = Counter(dict(counts))
    earlier = (then for then in _from_memo(history) if Counter(then.counts) < now)
    return Tally((*earlier, Distribution(now)) if now else ())


def as_memo(samples: list[Distribution[Any]]) -> str:
    return json.dumps([as_pairs(sample.counts) for sample in samples], separators=(",", ":"))


def as_pairs(counts: Mapping[Any, int]) -> list[tuple[Outcome, int]]:
    """Whole numbers in order, and then words."""
    return sorted(counts.items(), key=lambda pair: (isinstance(pair[0], str), pair[0]))


def read_counts(pairs: Any) -> Counts:
    return +Counter(
        {
            read_outcome(outcome): whole_number(count, "A count", high=LARGEST_COUNT)
            for outcome, count in pairs
        }
    )


def read_outcome(outcome: object) -> Outcome:
    if isinstance(outcome, str):
        return outcome
    if isinstance(outcome, int) and abs(outcome) <= LARGEST_COUNT:
        return int(outcome)
    raise InputError(f"A saved sample holds whole numbers and words, not {quoted(outcome)}.")


def _joined(mine: dict[str, T], theirs: dict[str, T], join: Callable[[T, T], T]) -> dict[str, T]:
    return mine | {key: join(mine[key], new) if key in mine else new for key, new in theirs.items()}
