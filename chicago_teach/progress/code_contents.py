"""What a version 2 work code holds, bit by bit. Released codes depend on every width here.

A code is part of a record, with that record's own times and sittings, so it merges as any copy
does. Answers and rolls of two dice always go in. Other samples do while there is room.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course
from chicago_teach.course.items import Claim, Explain, Guess, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import FIRST_ROLLS, REAL_ROLLS
from chicago_teach.progress import code_answers
from chicago_teach.progress.code_answers import (
    EXERCISE,
    EXPLANATION,
    GUESS,
    ID_BITS,
    KEY_BITS,
    OPTION_BITS,
)
from chicago_teach.progress.ledger import Counts, Ledger, Part
from chicago_teach.progress.packing import GARBLED, Packer, Unpacker, fingerprint
from chicago_teach.progress.record import (
    DRAFT,
    EXPLAINED,
    HISTORY,
    ROLLS,
    SCREEN,
    Progress,
    Stamped,
    as_note,
    as_pairs,
    read_counts,
)
from chicago_teach.progress.work import Attempt, Work

ROOM = 5 * 980
"""In bits. With its opening and its check, a code then stays under 1,000 letters."""
MOST_SLIPS = 3
SNAPSHOTS = (FIRST_ROLLS, 100, 10_000)
"""The moments in a run of rolls that a lesson looks back at."""
LEFT_OUT = ("drafts", "screens", "simulations")
ITEM, NUMBER, COMMON, SPELT = range(4)
COMMON_WORDS = (
    *("", "yes", "rolls", "tally", "2-12", "hits", "scores", "results", "sheets", "checked"),
    *("history", "latest", "mystery", "dice", "right", "alarms", "hands", "draws", "tricks"),
    *("call", "puzzles", "spades", "calls", "contests", "long_games", "break_even", "wins"),
    *("win", "share", "lose", "totals", "points"),
)


class _Writer(Packer):
    """Times are told backwards from the record's clock, and a sitting is spelt out only once."""

    def __init__(self, record: Progress, content: Lesson) -> None:
        super().__init__()
        self.clock, self.keys = record.clock, {item.key for item in content.items}
        self.sittings: list[str] = []

    def time(self, at: int) -> None:
        self.fixed(is_recent := 2 * at > self.clock, 1)
        self.count(self.clock - at if is_recent else at)

    def id(self, name: str) -> None:
        self.fixed(is_plain := bool(re.fullmatch("[0-9a-f]{12}", name)), 1)
        self.fixed(int(name, 16), ID_BITS) if is_plain else self.text(name)

    def words(self, text: str) -> None:
        pieces = text.split(":")
        self.count(len(pieces))
        for piece in pieces:
            if piece in COMMON_WORDS:
                self.fixed(COMMON << 5 | COMMON_WORDS.index(piece), 7)
            elif piece in self.keys:
                self.fixed(ITEM << KEY_BITS | fingerprint(piece, KEY_BITS), 2 + KEY_BITS)
            elif re.fullmatch("0|[1-9][0-9]{0,14}", piece):
                self.fixed(NUMBER, 2)
                self.count(int(piece))
            else:
                self.fixed(SPELT, 2)
                self.squeezed(piece)

    def counts(self, counts: Counts) -> None:
        """Each number by how far it is past the one before."""
        self.count(len(counts))
        last = -1
        for outcome, count in as_pairs(counts):
            if isinstance(outcome, int) and outcome > last:
                self.fixed(0, 1)
                self.count(outcome - last - 1)
                last = outcome
            elif isinstance(outcome, int):
                self.fixed(2, 2)
                self.count(-outcome)
            else:
                self.fixed(3, 2)
                self.words(outcome)
            self.count(count)

    def ledger(self, name: str, ledger: Ledger) -> None:
        self.words(name)
        self.count(len(ledger.parts))
        for sitting, (added, cleared) in sorted(ledger.parts.items()):
            if sitting in self.sittings:
                self.count(self.sittings.index(sitting) + 1)
            else:
                self.count(0)
                self.id(sitting)
                self.sittings.append(sitting)
            self.counts(added)
            self.fixed(added == cleared, 1)
            if added != cleared:
                self.counts(cleared)

    def work(self, work: Work, question: Question) -> None:
        """The first different slips, the last tries, and the words of only the very last."""
        wrong = [attempt for attempt in work.tries if not attempt.is_correct]
        firsts = {each.slip: each for each in reversed(wrong) if each.slip != wrong[-1].slip}
        kept = [*sorted(firsts.values())[: MOST_SLIPS - 1], *wrong[-1:], *work.tries[len(wrong) :]]
        self.count(work.hints)
        self.fixed(work.solution_at is not None, 1)
        if work.solution_at is not None:
            self.time(work.solution_at)
        self.count(len(kept))
        for attempt in kept:
            self.time(attempt.at)
            self.fixed(attempt.is_correct, 1)
            if not attempt.is_correct:
                self.print(attempt.slip, OPTION_BITS)
        code_answers.pack_answer(self, kept[-1].answer if kept else "", question)


class _Reader(Unpacker):
    def __init__(self, letters: str, course: Course) -> None:
        super().__init__(letters)
        self.content = code_answers.unpack_lesson(self, course)
        self.items, self.clock = code_answers.items_by_print(self.content), self.count()
        self.sittings: list[str] = []

    def time(self) -> int:
        return self.clock - self.count() if self.fixed(1) else self.count()

    def id(self) -> str:
        return f"{self.fixed(ID_BITS):012x}" if self.fixed(1) else self.text()

    def words(self) -> str:
        return ":".join(self._piece(self.fixed(2)) for _ in range(self.count()))

    def _piece(self, form: int) -> str:
        if form == ITEM:
            mark = self.fixed(KEY_BITS)
            return self.items[mark].key if mark in self.items else f"#{mark}"
        if form == COMMON:
            return COMMON_WORDS[self.fixed(5)]
        return str(self.count()) if form == NUMBER else self.squeezed()

    def counts(self) -> Counts:
        pairs, last = [], -1
        for _ in range(self.count()):
            outcome: int | str
            if self.fixed(1):
                outcome = self.words() if self.fixed(1) else -self.count()
            else:
                outcome = last = last + 1 + self.count()
            pairs.append((outcome, self.count()))
        return read_counts(pairs)

    def ledger(self) -> Ledger:
        parts = {}
        for _ in range(self.count()):
            if (place := self.count()) > len(self.sittings):
                raise InputError(GARBLED)
            if not place:
                self.sittings.append(self.id())
            added = self.counts()
            parts[self.sittings[place - 1]] = Part(added, added if self.fixed(1) else self.counts())
        return Ledger(parts)

    def work(self, item: Item | None) -> Work:
        hints, solution_at, tries = self.count(), self.time() if self.fixed(1) else None, []
        for _ in range(self.count()):
            at, is_correct = self.time(), bool(self.fixed(1))
            slip = "" if is_correct else code_answers.unpack_slip(self, item)
            tries.append(Attempt(at, is_correct, slip))
        answer = code_answers.unpack_answer(self, item)
        return Work(
            (*tries[:-1], *(replace(t, answer=answer) for t in tries[-1:])), hints, solution_at
        )


def pack(record: Progress, content: Lesson) -> str:
    out = _Writer(record, content)
    out.print(record.lesson, KEY_BITS)
    out.count(record.clock)
    out.id(record.student_id)
    out.time(record.named.at)
    out.text(record.name)
    out.count(len(record.absorbed))
    for other, clock in sorted(record.absorbed.items()):
        out.id(other)
        out.time(clock)
    items = [item for item in content.items if _is_answered(record, item)]
    out.count(len(items))
    for item in items:
        out.print(item.key, KEY_BITS)
        if isinstance(item, Question):
            out.fixed(EXERCISE, 2)
            out.work(record.exercises[item.key], item)
        elif isinstance(item, Explain):
            out.fixed(EXPLANATION, 2)
        else:
            out.fixed(GUESS, 2)
            out.time(record.guesses[item.key].at)
            out.print(record.guesses[item.key].text, OPTION_BITS)
    notes = dict(_travelling_notes(record))
    out.count(len(notes))
    for name, note in notes.items():
        out.words(name)
        out.time(note.at)
        out.words(note.text)
    is_cut = False
    for name in _by_importance(record, content):
        size, sittings = len(out), list(out.sittings)
        out.fixed(1, 1)
        out.ledger(name, record.ledgers[name])
        if len(out) > ROOM and name not in (ROLLS, REAL_ROLLS):
            out.cut_to(size)
            out.sittings, is_cut = sittings, True
    out.fixed(0, 1)
    unsent = (n for n in record.notes if n.startswith(DRAFT) and record.note(n))
    has_drafts = any(
        record.note(n).strip() != record.explanations.get(n[len(DRAFT) :]) for n in unsent
    )
    has_screens = any(name.startswith(SCREEN) and note.at for name, note in record.notes.items())
    for flag in (has_drafts, has_screens, is_cut):
        out.fixed(flag, 1)
    return out.letters()


def unpack(letters: str, course: Course) -> tuple[Progress, int, tuple[str, ...]]:
    """The work, the number of answers to questions that the lesson lacks, and what is LEFT_OUT."""
    source, unknown = _Reader(letters, course), 0
    record = Progress(source.content.slug, source.id(), Stamped(source.time(), source.text()))
    record.clock = source.clock
    record.absorbed = {source.id(): source.time() for _ in range(source.count())}
    for _ in range(source.count()):
        item, kind = source.items.get(source.fixed(KEY_BITS)), source.fixed(2)
        if kind not in (GUESS, EXERCISE, EXPLANATION):
            raise InputError(GARBLED)
        work = source.work(item) if kind == EXERCISE else None
        at, guess = (
            (source.time(), code_answers.unpack_option(source, item))
            if kind == GUESS
            else (0, None)
        )
        if work and isinstance(item, Question):
            record.exercises[item.key] = work
        elif guess is not None and isinstance(item, Guess | Claim):
            record.guesses[item.key] = Stamped(at, guess)
        elif kind == EXPLANATION and isinstance(item, Explain):
            record.notes[EXPLAINED + item.key] = Stamped(1, "yes")
        else:
            unknown += 1
    for _ in range(source.count()):
        name = source.words()
        record.notes[name] = Stamped(source.time(), source.words())
    while source.fixed(1):
        name = source.words()
        record.ledgers[name] = source.ledger()
    return record, unknown, tuple(kind for kind in LEFT_OUT if source.fixed(1))


def _is_answered(record: Progress, item: Item) -> bool:
    if isinstance(item, Explain):
        return record.has_explained(item.key)
    return item.key in (record.exercises if isinstance(item, Question) else record.guesses)


def _travelling_notes(record: Progress) -> Iterator[tuple[str, Stamped]]:
    for name, note in sorted(record.notes.items()):
        if name == HISTORY + ROLLS:
            moments = (record.tally.first(size) for size in SNAPSHOTS)
            yield name, Stamped(note.at, as_note([each for each in moments if each]))
        elif not name.startswith((DRAFT, EXPLAINED, HISTORY, SCREEN)):
            yield name, note


class _Watched(Mapping[str, Any]):
    """Samples that note which of them are looked at."""

    def __init__(self, samples: Mapping[str, Any]) -> None:
        self.samples, self.read = samples, set[str]()

    def __getitem__(self, name: str) -> Any:
        self.read.add(name)
        return self.samples[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.samples)

    def __len__(self) -> int:
        return len(self.samples)


def _by_importance(record: Progress, content: Lesson) -> list[str]:
    """Rolls, then what the lesson's reveals look at, then the rest. The small ones go first."""
    sizes = Counter(
        {
            n: sum(len(p.added) + 2 for p in each.parts.values())
            for n, each in record.ledgers.items()
        }
    )
    watched = _Watched(record.data.samples)
    if sizes.total() > 60:  # Fewer always fit, and working out the evidence takes time.
        for guess in content.all(Guess):
            if guess.evidence:
                guess.evidence(replace(record.data, samples=watched))
    return sorted(
        sizes, key=lambda n: (n not in (ROLLS, REAL_ROLLS), n not in watched.read, sizes[n], n)
    )
