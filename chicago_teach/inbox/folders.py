"""A class is a folder. The server writes students' work into it, and a dashboard reads it."""

import json
import os
import re
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from chicago_teach.base.files.writing import write_whole

VARIABLE = "CHICAGO_TEACH_CLASSES"
"""The server sets it for its kernels. Without it, no class can be live."""
ROUTE, KEY = "chicago-teach/class/", "[0-9a-f]{32}"
CLASS_ID, SENDER, SLUG = "[0-9a-f]{16}", "[0-9a-f]{24}", "[a-z0-9-]{1,80}"
MOST_BYTES, MOST_SENDERS, MOST_LESSONS, MOST_IDS = 100_000, 200, 40, 100
UNSAVED = "unsaved."
Stamp = tuple[int, int, int]


def classes_folder() -> Path:
    """It is the user's, and no course's, so publishing a course cannot publish a class."""
    if named := os.environ.get(VARIABLE):
        return Path(named)
    try:
        from jupyter_core.paths import jupyter_data_dir
    except ImportError:  # As on the static site.
        return Path.home() / ".chicago-teach" / "inbox"
    return Path(jupyter_data_dir(), "chicago-teach", "inbox")


def has_server() -> bool:
    return bool(os.environ.get(VARIABLE))


def inboxes(root: Path) -> list["Inbox"]:
    return [Inbox(root / name) for name in sorted(names_in(root)) if re.fullmatch(CLASS_ID, name)]


def read_or_blank(file: Path) -> str:
    with suppress(OSError):
        return file.read_text("utf-8", "replace")
    return ""


def names_in(folder: Path) -> list[str]:
    """Empty if it cannot be listed."""
    with suppress(OSError):
        return os.listdir(folder)  # noqa: PTH208 (This runs on every click and every request.)
    return []


def stamp_of(file: str | Path) -> Stamp | None:
    """It changes when the file does. One that has gone has none."""
    with suppress(OSError):
        found = os.stat(file)  # noqa: PTH116 (Making a Path costs more than this does.)
        return found.st_mtime_ns, found.st_size, found.st_ino
    return None


@dataclass(frozen=True)
class Inbox:
    """`work/` has a file for each sender and lesson. A sender is the hash of a student's secret."""

    folder: Path

    @property
    def work(self) -> Path:
        return self.folder / "work"

    def setting(self, name: str) -> str:
        """The "key" is blank while the class is shut. The "course" is the students' link."""
        return read_or_blank(self.folder / name)

    def set(self, name: str, text: str) -> None:
        write_whole(self.folder / name, text)

    def open(self, *, new_key: bool = False) -> None:
        """With the key that it had before, so that students' links still work."""
        key = self.setting("last-key")
        self.set("last-key", key := secrets.token_hex(16) if new_key or not key else key)
        self.set("key", key)

    def close(self) -> None:
        """It writes nothing, so it works on a full disk."""
        for name in ("key", "pacing"):
            (self.folder / name).unlink(missing_ok=True)

    def admits(self, key: str) -> bool:
        return bool(key) and secrets.compare_digest(key.encode(), self.setting("key").encode())

    def listed(self, name: str) -> list[str]:
        """Senders: in "order" of arrival, "removed", or "accepted" as a second computer."""
        return self.setting(name).split()

    def mark(self, sender: str, as_what: str, is_so: bool = True) -> None:
        if (f" {sender} " in f" {self.setting(as_what)} ") != is_so:
            others = [each for each in self.listed(as_what) if each != sender]
            self.set(as_what, " ".join([*others, sender] if is_so else others))

    def held(self, sender: str) -> list[str]:
        """The lessons that it has work for. A browser sends again whatever this leaves out."""
        files = (self.work / sender).glob("*.txt")
        return [file.stem for file in files if read_work(read_or_blank(file))[1]]

    def keep(self, sender: str, lesson: str, clock: int, code: str) -> None:
        """Unless later work is here already, as it may be from another of the student's tabs."""
        file = self.work / sender / f"{lesson}.txt"
        self.mark(sender, "order")
        file.parent.mkdir(parents=True, exist_ok=True)
        if clock >= read_work(read_or_blank(file))[0]:
            write_whole(file, f"{clock} {code}")

    def note_unsaved(self, sender: str, is_so: bool) -> None:
        """As an empty file, for which even a full disk usually has room."""
        note = self.folder / f"{UNSAVED}{sender}"
        with suppress(OSError):
            note.touch() if is_so else note.unlink()

    def unsaved(self) -> list[str]:
        return sorted(file.name.removeprefix(UNSAVED) for file in self.folder.glob(f"{UNSAVED}*"))

    def claims(self) -> dict[str, list[str]]:
        """The ids of the students whose work each sender has."""
        with suppress(AttributeError, TypeError, ValueError):
            stored = json.loads(self.setting("students"))
            return {sender: list(map(str, ids)) for sender, ids in stored.items()}
        return {}

    def claim(self, ids: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
        """All claims, with these. Both ends keep making theirs, so a lost write is made good."""
        claims = dict(before := self.claims())
        for sender, more in ids.items():
            claims[sender] = list(dict.fromkeys([*claims.get(sender, ()), *more]))[:MOST_IDS]
        if claims != before:
            with suppress(OSError):
                self.set("students", json.dumps(claims))
        return claims

    def waiting(self, claims: Mapping[str, Iterable[str]]) -> list[str]:
        """Senders with work of a student who sent from somewhere else first."""
        removed, accepted = self.listed("removed"), self.listed("accepted")
        taken: dict[str, str] = {}
        waiting = []
        for sender in dict.fromkeys([*self.listed("order"), *claims]):
            ids = dict.fromkeys(() if sender in removed else claims.get(sender, ()), sender)
            if ids.keys() & taken.keys() and sender not in accepted:
                waiting.append(sender)
            else:
                taken |= ids
        return waiting


def read_work(text: str) -> tuple[int, str]:
    """The clock and the code in a sender's file. Any work replaces a damaged one."""
    found = re.fullmatch(r"([0-9]{1,16}) (CHI[0-9A-Z]+)\s*", text)
    return (int(found[1]), found[2]) if found else (0, "")


def sender_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()[:24]


def is_on_binder() -> bool:
    return "BINDER_LAUNCH_HOST" in os.environ


def read_link(text: str) -> str:
    """The join link in some text, or nothing."""
    found = re.search(rf"https?://[\w.:\[\]-]+(?:/[\w.~%@+-]+)*/{ROUTE}{KEY}\b", text, re.ASCII)
    return found[0] if found else ""


def is_web_address(text: str) -> bool:
    return bool(re.fullmatch(r"https?://[\w.:-]+(/\S{0,2000})?", text))
