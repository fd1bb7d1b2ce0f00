"""What a teacher has added to a class, or decided about it.

Each fact has a key and a file of its own, and of two copies the later stands. So any number of
dashboards share a class without a lock, and taking in a copy twice changes nothing.
"""

import re
import time
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.base.stored import NewerFormat, seal, unsealed
from chicago_teach.inbox.folders import Stamp, names_in, stamp_of

VERSION = 2
"""Version 1 was an inbox with no facts."""
SHAPES: dict[str, type | dict[str, type]] = {
    "name": str,
    "archived": bool,
    "lesson": str,
    "watch": str,
    "paste": {"name": str, "text": str},
    "file": {"name": str, "base64": str},
    "rolls": {"base64": str, "reading": dict},
    "roster": dict,
    "match": str,
    "removed": bool,
    "accepted": bool,
}
"""By the part of a key before any colon."""


class Fact(NamedTuple):
    at: int
    """Microseconds since 1970, moved on by at least one at each change."""
    value: Any
    """None if it has been taken out."""


def checked(key: str, at: object, value: Any) -> Fact:
    """For use inside `unsealed`, which words whatever goes wrong."""
    shape = SHAPES[key.partition(":")[0]]
    if value is not None and not (
        all(isinstance(value[field], kind) for field, kind in shape.items())
        if isinstance(shape, dict)
        else isinstance(value, shape)
    ):
        raise TypeError(key)
    if isinstance(value, dict):
        b64decode(value.get("base64", ""), validate=True)
    return Fact(whole_number(at, "A time"), value)


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"That was not saved ({error.strerror or type(error).__name__}). Make room on the "
            "disk, or check that you may write to it, and try again."
        ) from None


def file_name(key: str) -> str:
    return f"{sha256(key.encode(errors='replace')).hexdigest()[:24]}.json"


class Facts:
    """With no folder, they are only in memory. A file is read again only if it changes."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.known: dict[str, Fact] = {}
        self.edition = 0
        """It goes up with each change."""
        self._unreadable: dict[str, InputError] = {}
        self._stamps: dict[str, Stamp] = {}
        self._keys: dict[str, str] = {}
        """By file name."""

    def __getitem__(self, key: str) -> Any:
        """As it now is on disk."""
        self._read(file_name(key))
        return self.known[key].value if key in self.known else None

    def under(self, *kinds: str) -> dict[str, Any]:
        """As of the last `refresh`, oldest first."""
        found = (pair for pair in self.known.items() if pair[0].partition(":")[0] in kinds)
        in_order = sorted(found, key=lambda pair: (pair[1].at, pair[0]))
        return {key: fact.value for key, fact in in_order if fact.value is not None}

    def __setitem__(self, key: str, value: object) -> None:
        self._read(file_name(key))
        latest = max((fact.at for fact in self.known.values()), default=0)
        self._write(key, Fact(max(time.time_ns() // 1000, latest + 1), value))

    def take_in(self, key: str, fact: Fact) -> None:
        self._read(name := file_name(key))
        if key not in self.known or fact.at > self.known[key].at:
            self._write(key, fact)
        elif self._is_lost(name):
            self._write(key, self.known[key])

    def refresh(self) -> None:
        on_disk = names_in(self.folder) if self.folder else []
        for name in {*self._stamps, *on_disk}:
            if re.fullmatch(r"[0-9a-f]{24}\.json", name):
                self._read(name)

    @property
    def lost(self) -> int:
        """How many files are damaged, or have gone since they were read."""
        return sum(map(self._is_lost, {*self._keys, *self._unreadable}))

    @property
    def is_newer(self) -> bool:
        return any(isinstance(error, NewerFormat) for error in self._unreadable.values())

    def mend(self) -> None:
        """Write again what is still in memory. A damaged file is set aside, and never deleted."""
        for name in filter(self._is_lost, {*self._keys, *self._unreadable}):
            if name in self._unreadable and self.folder:
                with saving():
                    (self.folder / name).replace(self.folder / f"{name}.damaged")
                self._read(name)
            if key := self._keys.get(name):
                self._write(key, self.known[key])

    def _is_lost(self, name: str) -> bool:
        if error := self._unreadable.get(name):
            return not isinstance(error, NewerFormat)
        return bool(self.folder) and name not in self._stamps

    def _write(self, key: str, fact: Fact) -> None:
        name = file_name(key)
        if isinstance(error := self._unreadable.get(name), NewerFormat):
            raise error
        if self.folder:
            with saving():
                self.folder.mkdir(exist_ok=True)
                text = seal("class-fact", VERSION, {"key": key, **fact._asdict()})
                write_whole(self.folder / name, text)
        self._note(key, fact)
        self._read(name)

    def _note(self, key: str, fact: Fact) -> None:
        self.known[key], self._keys[file_name(key)] = fact, key
        self.edition += 1

    def _read(self, name: str) -> None:
        if self.folder is None:
            return
        if (stamp := stamp_of(f"{self.folder}/{name}")) is None:  # This runs every second.
            self.edition += bool(self._stamps.pop(name, None))
            self._unreadable.pop(name, None)
            return
        if self._stamps.get(name) == stamp:
            return
        self._stamps[name] = stamp
        self._unreadable.pop(name, None)
        try:
            with unsealed(
                (self.folder / name).read_bytes(), "class-fact", VERSION, "class"
            ) as data:
                if file_name(data["key"]) != name:
                    raise InputError(f"{quoted(data['key'])} is in the wrong file.")
                self._note(data["key"], checked(data["key"], data["at"], data["value"]))
        except (InputError, OSError) as error:
            self._unreadable[name] = error if isinstance(error, InputError) else InputError(error)
            self.edition += 1
