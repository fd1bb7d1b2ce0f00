"""All the work that has been handed in. Each piece is opened once, however often more is added."""

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from chicago_teach.base.files.delimited import split_text
from chicago_teach.base.files.sources import Source, expanded, read_source
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.classroom.marking import Marker
from chicago_teach.classroom.name_columns import form_columns, name_in
from chicago_teach.classroom.names import name_key, words_of
from chicago_teach.course.folders import Course
from chicago_teach.inbox.folders import Stamp, stamp_of
from chicago_teach.play.players import LONGEST_NAME
from chicago_teach.progress.formats.finding import (
    MOST_CODES,
    MOST_TEXT,
    Text,
    merged,
    require_few,
    require_modest,
    texts_in,
)
from chicago_teach.progress.formats.work_codes import Found, count_codes, find_work
from chicago_teach.progress.record.progress import Progress, Stamped

WORK_FILES = (".txt", ".csv", ".tsv", ".xlsx", ".zip", ".json")
MOST_FILES = 10_000
DISPUTED = "This code has no name, and the form has it under several. Say whose, under Gradebook."
EMPTY = "This file is empty. It needs to be saved or sent again."


@dataclass(frozen=True)
class Complaint:
    line: int
    """0 if it is about a whole file."""
    message: str
    source: str = ""

    def __str__(self) -> str:
        if not self.line:
            return f"{self.source}: {self.message}" if self.source else self.message
        return f"{f'{self.source}, line' if self.source else 'Line'} {self.line:,}: {self.message}"


@dataclass(frozen=True, eq=False)
class Piece:
    """One code or record, and where it was."""

    source: str
    found: Found
    claimed_by: tuple[str, ...] = ()
    """The names beside it in a form, if it has none of its own."""

    def complaint(self, message: str) -> Complaint:
        return Complaint(self.found.line, message, self.source)


def texts_of(codes: Source | Iterable[Source]) -> list[Text]:
    texts: list[Text] = []
    size = 0
    for source in codes if isinstance(codes, list | tuple) else [codes]:
        texts += (more := texts_in(source))
        if (size := size + sum(len(text.words) for text in more)) > MOST_TEXT:
            break  # There is no need to read on, since this will be refused.
    return texts


def opened(texts: Sequence[Text], course: Course | None = None) -> list[Piece]:
    """Listing a course's lessons costs more than opening a code, so share one `course`."""
    require_modest(texts)
    course = course or Course.here()
    every = (piece for text in texts for piece in _pieces(text, course))
    pieces = list(islice(every, MOST_CODES + 1))
    require_few(len(pieces))  # Counting those that have lost their beginning, too.
    return pieces


def _pieces(text: Text, course: Course) -> Iterator[Piece]:
    if text.failure:
        yield Piece(text.source, Found(0, complaint=text.failure))
    names = None
    for found in find_work(text.words, course):
        claims: tuple[str, ...] = ()
        if found.record and not found.record.name:
            names = _names_in_form(text) if names is None else names
            if len(claims := names.get(found.record.student_id, ())) == 1:
                found.record.named = Stamped(found.record.named.at, claims[0])
        line = text.table[found.line - 1].number if text.table else found.line
        complaint = DISPUTED if len(claims) > 1 else found.complaint
        yield Piece(text.source, replace(found, line=line, complaint=complaint), claims)


def _names_in_form(text: Text) -> dict[str, tuple[str, ...]]:
    """By student id. A chat log has no heading, and gives none."""
    names: dict[str, dict[object, str]] = defaultdict(dict)
    with suppress(InputError):
        rows = text.table or split_text(text.words)
        for row in rows if (choices := form_columns(rows)) else ():
            given = (name_in(row, columns) for columns in choices)
            name = next((n for n in given if words_of(n) not in ((), ("anonymous",))), "")
            for found in find_work(",".join(row.cells)) if name and not count_codes(name) else ():
                if found.record:
                    names[found.record.student_id][name_key(name)] = name[:LONGEST_NAME]
    return {who: tuple(some.values()) for who, some in names.items()}


class Pile:
    """Its `batches` can be set again, and what they still hold is not worked out afresh."""

    def __init__(self, *batches: Sequence[Piece]) -> None:
        self.batches = batches
        self._merged: dict[tuple[Piece, ...], Progress] = {}
        self._marker = Marker()

    @property
    def pieces(self) -> list[Piece]:
        """Without those that only quote the start of a good code, as a reply in a chat does."""
        every = [piece for batch in self.batches for piece in batch]
        good = sorted(piece.found.letters for piece in every if piece.found.record)

        def is_a_quote(found: Found) -> bool:
            place = bisect_left(good, found.letters)
            return bool(found.letters) and "".join(good[place : place + 1]).startswith(
                found.letters
            )

        return [piece for piece in every if piece.found.record or not is_a_quote(piece.found)]

    def records(self) -> list[Progress]:
        """One for each student and lesson, marked afresh. Only what is new is merged again."""
        groups = defaultdict(list)
        for piece in self.pieces:
            if record := piece.found.record:
                groups[record.lesson, record.student_id].append(piece)
        self._merged = {
            group: self._merged.get(group)
            or merged(p.found.record for p in group if p.found.record)[0]
            for group in map(tuple, groups.values())
        }
        return self._marker.marked(merged(self._merged.values()))

    def strays(self, records: list[Progress]) -> tuple[Complaint, ...]:
        """The work in some of its `records` that their lessons no longer have a place for."""
        return tuple(Complaint(0, message) for message in self._marker.strays(records))


class Watched:
    """A folder of work, with any folders inside it. A file is read again only if it changes."""

    def __init__(self, folder: str | os.PathLike[str], *, may_be_absent: bool = False) -> None:
        if not isinstance(folder, str | os.PathLike):
            raise InputError(f"Give the name of a folder, not {quoted(folder)}.")
        self.folder, self._may_be_absent = expanded(folder), may_be_absent
        self.files: dict[Path, Sequence[Piece]] = {}
        self._stamps: dict[Path, Stamp] = {}

    def refresh(self) -> bool:
        """Whether anything has changed. If the folder has gone, what was read from it stays."""
        if not (self._may_be_absent or os.path.isdir(self.folder)):  # noqa: PTH112 (never raises)
            raise InputError(
                f"The watched folder {quoted(self.folder.name)} cannot be found. Connect its "
                "drive, or under Classes, stop watching it."
            )
        stamps = {path: stamp for path in self._paths() if (stamp := stamp_of(path))}
        course = Course.here()
        self.files = {
            path: self.files[path] if self._stamps.get(path) == stamp else self._read(path, course)
            for path, stamp in stamps.items()
        }
        has_changed, self._stamps = stamps != self._stamps, stamps
        return has_changed

    def _paths(self) -> Iterator[Path]:
        count = 0
        for parent, folders, names in os.walk(self.folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            if (count := count + len(folders) + len(names)) > MOST_FILES:
                raise InputError(f"That folder has over {MOST_FILES:,} files. Name a smaller one.")
            for name in sorted(names):
                if name.lower().endswith(WORK_FILES) and not name.startswith((".", "~$")):
                    yield Path(parent, name)

    def _read(self, path: Path, course: Course) -> list[Piece]:
        name = path.relative_to(self.folder).as_posix()
        try:
            if not (contents := read_source(path)):
                raise InputError(EMPTY)
            # An inbox has thousands of these, and guessing their encoding is slow.
            is_one_code = re.fullmatch(rb"[0-9]+ CHI[0-9A-Z]+", contents)
            return opened(texts_in(contents.decode() if is_one_code else contents, name), course)
        except InputError as error:
            return opened([Text(name, "", failure=str(error))])
