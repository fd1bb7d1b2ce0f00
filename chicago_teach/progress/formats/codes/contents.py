"""What a work code holds from version 2 on, and in what order. Released codes depend on that.

A code is part of a record, with that record's own times and sittings, so it merges as any copy
does. The answers that give the marks, and rolls of two dice, always go in. While there is room, so
do other answers, and then other samples.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from chicago_teach.course.folders import Course
from chicago_teach.course.items import Guess
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import FIRST_ROLLS, REAL_ROLLS
from chicago_teach.progress.formats.codes import entries
from chicago_teach.progress.formats.codes.parts import Reader, Writer
from chicago_teach.progress.formats.codes.prints import KEY_BITS, put_names_back
from chicago_teach.progress.record.progress import (
    CELL,
    DRAFT,
    EXPLAINED,
    FROM_TEACHER,
    HISTORY,
    PAPER,
    ROLLS,
    SCREEN,
    Progress,
    Stamped,
    as_memo,
)

ROOM = 5 * 980
"""In bits. With its opening and its check, a code then stays under 1,000 letters."""
SNAPSHOTS = (FIRST_ROLLS, 100, 10_000)
"""The moments in a run of rolls that a lesson looks back at."""
LEFT_OUT = ("drafts", "screens", "simulations")
ENDING = 1 + len(LEFT_OUT)
"""The bits after the last sample."""


def pack(record: Progress, content: Lesson) -> tuple[str, int]:
    """The letters, and the earliest version of the code that can hold them."""
    put_names_back(record := replace(record), content)
    always, spare = entries.entries(record, content)
    room = len(spare)
    while len(out := _packed(record, content, spare[:room] + always)) > ROOM + ENDING and room:
        room = room * 3 // 4
    return out.letters(), 3 if any(entry.by_hand for entry in spare[:room] + always) else 2


def _packed(record: Progress, content: Lesson, items: list[entries.Entered]) -> Writer:
    out = Writer(record, content)
    out.print(record.lesson, KEY_BITS)
    out.count(record.clock)
    out.id(record.student_id)
    out.time(record.named.at)
    out.text(record.name)
    out.count(len(record.absorbed))
    for other, clock in sorted(record.absorbed.items()):
        out.id(other)
        out.time(clock)
    entries.write(out, items)
    memos = dict(travelling_memos(record))
    out.count(len(memos))
    for name, memo in memos.items():
        out.words(name)
        out.time(memo.at)
        out.words(memo.text)
    is_cut = False
    for name in _by_importance(record, content):
        size, sittings = len(out), list(out.sittings)
        out.fixed(1, 1)
        out.ledger(name, record.ledgers[name])
        if len(out) > ROOM and name not in (ROLLS, REAL_ROLLS):
            out.cut_to(size)
            out.sittings, is_cut = sittings, True
    out.fixed(0, 1)
    unsent = (n for n in record.memos if n.startswith(DRAFT) and record.memo(n))
    has_drafts = any(
        record.memo(n).strip() != record.explanations.get(n[len(DRAFT) :]) for n in unsent
    )
    has_screens = any(name.startswith(SCREEN) and memo.at for name, memo in record.memos.items())
    for flag in (has_drafts, has_screens, is_cut):
        out.fixed(flag, 1)
    return out


def unpack(letters: str, course: Course) -> tuple[Progress, tuple[str, ...]]:
    """The work, and what is LEFT_OUT."""
    source = Reader(letters, course)
    record = Progress(source.content.slug, source.id(), Stamped(source.time(), source.text()))
    record.clock = source.clock
    record.absorbed = {source.id(): source.time() for _ in range(source.count())}
    entries.read(source, record)
    for _ in range(source.count()):
        name = source.words()
        record.memos[name] = Stamped(source.time(), source.words())
    while source.fixed(1):
        name = source.words()
        record.ledgers[name] = source.ledger()
    return record, tuple(kind for kind in LEFT_OUT if source.fixed(1))


def travelling_memos(record: Progress) -> Iterator[tuple[str, Stamped]]:
    for name, memo in sorted(record.memos.items()):
        if name == HISTORY + ROLLS:
            moments = (record.tally.first(size) for size in SNAPSHOTS)
            yield name, Stamped(memo.at, as_memo([each for each in moments if each]))
        elif not name.startswith((CELL, DRAFT, EXPLAINED, FROM_TEACHER, HISTORY, PAPER, SCREEN)):
            yield name, memo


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
                with suppress(Exception):  # An author's mistake must not cost anyone their code.
                    guess.evidence(replace(record.data, samples=watched))
    return sorted(
        sizes, key=lambda n: (n not in (ROLLS, REAL_ROLLS), n not in watched.read, sizes[n], n)
    )
