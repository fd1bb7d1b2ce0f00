"""What is in a class, worked out from its facts, its inbox and any folder that it watches."""

import os
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from chicago_teach.base.files.sources import read_source
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.classes import copies
from chicago_teach.classroom.classes.facts import Fact
from chicago_teach.classroom.classes.shelf import GONE, KeptClass
from chicago_teach.classroom.gradebook_choices import GradebookChoices
from chicago_teach.classroom.live import LiveClass
from chicago_teach.classroom.pile import Piece, Pile, Watched, opened
from chicago_teach.classroom.rolls import AmbiguousRolls, ClassRolls, Option, read_rolls
from chicago_teach.course.folders import Course
from chicago_teach.progress.formats.finding import Text, texts_in

TAPPED = "Tapped in"
NEWER = "Part of this class comes from a newer chicago_teach. Update the package to see it."


class Contents:
    """Each paste and file is opened once. Adding one either keeps it or raises an InputError."""

    def __init__(self, kept: KeptClass) -> None:
        self.kept, self.live, self.pile = kept, LiveClass(kept.inbox), Pile()
        self.added: dict[str, str] = {}
        """The name of each paste and file, by its key, oldest first."""
        self.rolls: dict[str, ClassRolls | InputError] = {}
        """By the name of each file of rolls, what it holds or why it is not counted."""
        self.choices = GradebookChoices()
        self.watched: Watched | None = None
        self.troubles: list[str] = []
        """Why some work may be missing. They name nobody."""
        self._pieces: dict[str, list[Piece]] = {}
        self._stored_rolls: dict[str, Any] = {}
        self._edition, self._damage = -1, ""
        self.refresh()

    def refresh(self) -> bool:
        """Whether anything has changed."""
        facts = self.kept.facts
        facts.refresh()
        if has_changed := facts.edition != self._edition:
            self._edition = facts.edition
            self._open_work()
            self._open_rolls()
            self._open_choices()
            folder = facts["watch"]
            if folder != (self.watched and str(self.watched.folder)):
                self.watched = Watched(folder) if folder else None
        unread = []
        for source in (self.live, self.watched):
            try:
                has_changed |= bool(source and source.refresh())
            except InputError as error:
                unread.append(str(error))
        troubles = [GONE] if self.kept.is_gone else [*self._troubles(), *unread]
        if has_changed:
            files = self.watched.files.values() if self.watched else ()
            self.pile.batches = (*self._pieces.values(), *files, self.live.pieces)
        has_changed, self.troubles = has_changed or troubles != self.troubles, troubles
        return has_changed

    def _troubles(self) -> list[str]:
        facts = self.kept.facts
        lost = f"This class has {counted(count := facts.lost, 'damaged or missing file')}."
        own = (lost if count else "", NEWER if facts.is_newer else "", self._damage)
        return [*filter(None, own), *self.live.troubles]

    # Pastes and files of work.

    def add_paste(self, text: str) -> None:
        names, number = set(self.added.values()), 1
        while f"Paste {number}" in names:
            number += 1
        key = f"paste:{_print(text.encode(errors='replace'))}"
        self._add(key, {"name": self.added.get(key, f"Paste {number}"), "text": text})

    def add_file(self, name: str, contents: bytes) -> None:
        self._add(*_file_fact(name, contents))

    def _add(self, key: str, value: dict[str, str]) -> None:
        if not (pieces := opened(_texts_in(value))):
            raise InputError("There are no work codes there. A code begins with CHI.")
        self.kept.keep(key, value)
        self._pieces[key], self.added[key] = pieces, value["name"]

    def take_out(self, key: str) -> None:
        if key in self.added or key in self._stored_rolls:
            self.kept.keep(key, None)

    def _open_work(self) -> None:
        stored, course = self.kept.facts.under("paste", "file"), Course.here()
        self._pieces = {
            key: self._pieces.get(key) or _pieces_in(stored[key], course) for key in stored
        }
        self.added = {key: value["name"] for key, value in stored.items()}

    # Files of rolls.

    def add_rolls(self, name: str, contents: bytes) -> None:
        """It replaces any of the same name. One that could mean two things is kept, uncounted."""
        with suppress(AmbiguousRolls):
            read_rolls(contents)
        self.kept.keep(f"rolls:{name}", {"base64": b64encode(contents).decode(), "reading": {}})

    def would_lose_rolls(self, name: str, contents: bytes) -> bool:
        """Whether a file of that name is here, and this is not it with more at the end."""
        old = self._stored_rolls.get(f"rolls:{name}")
        return old is not None and not contents.startswith(b64decode(old["base64"]).rstrip())

    @property
    def taps(self) -> list[str]:
        """The totals that the teacher has tapped in. They are kept as one more file."""
        stored = self._stored_rolls.get(f"rolls:{TAPPED}", {"base64": ""})
        return b64decode(stored["base64"]).decode(errors="replace").split()[1:]

    def keep_taps(self, taps: list[str]) -> None:
        file = b64encode("\n".join(["Total", *taps]).encode()).decode()
        value = {"base64": file, "reading": {"layout": "totals"}}
        self.kept.keep(f"rolls:{TAPPED}", value if taps else None)

    def read_rolls_as(self, name: str, option: Option) -> None:
        reading = {field: value for field, value in asdict(option).items() if field != "label"}
        self.kept.keep(key := f"rolls:{name}", self._stored_rolls[key] | {"reading": reading})

    def _open_rolls(self) -> None:
        before, self._stored_rolls = self._stored_rolls, self.kept.facts.under("rolls")
        names = {key: key.removeprefix("rolls:") for key in self._stored_rolls}
        self.rolls = {
            names[key]: self.rolls[names[key]] if before.get(key) == value else _rolls_in(value)
            for key, value in self._stored_rolls.items()
        }

    # The roster and matches.

    def keep_choices(self, choices: GradebookChoices) -> None:
        """Only what has changed is written, so another dashboard's matches stand."""
        before, now = _choice_facts(self.choices), _choice_facts(choices)
        for key in dict.fromkeys([*now, *before]):
            if before.get(key) != now.get(key):
                self.kept.keep(key, now.get(key))
        self.choices = choices

    def _open_choices(self) -> None:
        matches: dict[str, dict[str, str]] = {}
        try:
            for key, row in self.kept.facts.under("match").items():
                field, _, student = key.removeprefix("match:").partition(":")
                matches.setdefault(field, {})[student] = row
            stored = {**(self.kept.facts["roster"] or {}), **matches}
            self.choices, self._damage = GradebookChoices.from_json(stored), ""
        except InputError as error:
            self.choices, self._damage = GradebookChoices(), f"{error} Add the roster again."

    # The whole class.

    def watch(self, folder: str | os.PathLike[str] | None) -> None:
        path = None if folder is None else watched_path(folder)
        if path != self.kept.facts["watch"]:
            self.kept.keep("watch", path)

    def as_parts(self) -> copies.Parts:
        """With the files of a watched folder, which another computer would not have."""
        parts = copies.parts_of(self.kept)
        for path, pieces in self.watched.files.items() if self.watched else ():
            with suppress(InputError):
                if any(piece.found.record for piece in pieces):
                    key, value = _file_fact(path.name, read_source(path))
                    parts.setdefault(key, Fact(0, value))
        return parts


def watched_path(folder: str | os.PathLike[str]) -> str:
    """In full, so that it is the same folder from any notebook."""
    if not (path := Watched(folder).folder).is_dir():
        raise InputError(f"There is no folder called {quoted(str(path))}.")
    return str(path.resolve())


def _print(contents: bytes) -> str:
    return sha256(contents).hexdigest()[:24]


def _file_fact(name: str, contents: bytes) -> tuple[str, dict[str, str]]:
    return f"file:{_print(contents)}", {"name": name, "base64": b64encode(contents).decode()}


def _texts_in(value: Mapping[str, str]) -> list[Text]:
    source = b64decode(value["base64"]) if "base64" in value else value["text"]
    return texts_in(source, value["name"])


def _pieces_in(value: Mapping[str, str], course: Course) -> list[Piece]:
    try:
        return opened(_texts_in(value), course)
    except InputError as error:
        return opened([Text(value["name"], "", failure=str(error))])


def _rolls_in(value: Mapping[str, Any]) -> ClassRolls | InputError:
    try:
        return read_rolls(b64decode(value["base64"]), **value["reading"])
    except InputError as error:
        return error
    except TypeError:
        return InputError("The way to read this file is damaged. Add it again.")


def _choice_facts(choices: GradebookChoices) -> dict[str, Any]:
    """A fact for each student's match, and one for all the rest."""
    facts: dict[str, Any] = {"roster": {}}
    for field, value in choices.to_json().items():
        if isinstance(value, dict):
            facts |= {f"match:{field}:{student}": row for student, row in value.items()}
        else:
            facts["roster"][field] = value
    return facts
