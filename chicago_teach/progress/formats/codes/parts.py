"""How a version 2 work code spells times, names, samples and attempts. No width may change."""

import re
from dataclasses import replace

from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course
from chicago_teach.course.items import Item
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.formats.codes import answers
from chicago_teach.progress.formats.codes.answers import ID_BITS
from chicago_teach.progress.formats.codes.packing import GARBLED, Packer, Unpacker, fingerprint
from chicago_teach.progress.formats.codes.prints import KEY_BITS, OPTION_BITS
from chicago_teach.progress.record.ledger import Counts, Ledger, Part
from chicago_teach.progress.record.progress import Progress, as_pairs, read_counts
from chicago_teach.progress.record.work import Attempt, Work

ITEM, NUMBER, COMMON, SPELT = range(4)
COMMON_WORDS = (
    *("", "yes", "rolls", "tally", "2-12", "hits", "scores", "results", "sheets", "checked"),
    *("history", "latest", "mystery", "dice", "right", "alarms", "hands", "draws", "tricks"),
    *("call", "puzzles", "spades", "calls", "contests", "long_games", "break_even", "wins"),
    *("win", "share", "lose", "totals", "points"),
)


class Writer(Packer):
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

    def work(self, work: Work, item: Item | None) -> None:
        """With the words of only the very last try."""
        self.count(work.hints)
        self.fixed(work.solution_at is not None, 1)
        if work.solution_at is not None:
            self.time(work.solution_at)
        self.count(len(work.tries))
        for attempt in work.tries:
            self.time(attempt.at)
            self.fixed(attempt.is_correct, 1)
            if not attempt.is_correct:
                self.print(attempt.slip, OPTION_BITS)
        answers.pack_answer(self, work.tries[-1].answer if work.tries else "", item)


class Reader(Unpacker):
    def __init__(self, letters: str, course: Course) -> None:
        super().__init__(letters)
        self.content = answers.unpack_lesson(self, course)
        self.items, self.clock = answers.items_by_print(self.content), self.count()
        self.sittings: list[str] = []

    def time(self) -> int:
        return self.clock - self.count() if self.fixed(1) else self.count()

    def id(self) -> str:
        return f"{self.fixed(ID_BITS):012x}" if self.fixed(1) else self.text()

    def words(self) -> str:
        return ":".join(self._piece(self.fixed(2)) for _ in range(self.count()))

    def _piece(self, form: int) -> str:
        if form == ITEM:
            return answers.unpack_item(self, self.items)[0]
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
            slip = "" if is_correct else answers.unpack_slip(self, item)
            tries.append(Attempt(at, is_correct, slip))
        answer = answers.unpack_answer(self, item)
        return Work(
            (*tries[:-1], *(replace(t, answer=answer) for t in tries[-1:])), hints, solution_at
        )
