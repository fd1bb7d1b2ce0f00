"""An open class is a folder. The server writes students' work into it, and a dashboard reads it."""

import os
import re
import secrets
import shutil
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

VARIABLE = "CHICAGO_TEACH_INBOX"
"""The server sets it for its kernels. Without it, there is no inbox."""
ROUTE, KEY = "chicago-teach/class/", "[0-9a-f]{32}"
MOST_BYTES, MOST_SENDERS, MOST_LESSONS = 100_000, 200, 40


@dataclass(frozen=True)
class Inbox:
    """`work/` has a file for each sender and lesson. A sender is the hash of a student's secret."""

    folder: Path

    @staticmethod
    def here() -> "Inbox | None":
        return Inbox(Path(os.environ[VARIABLE])) if VARIABLE in os.environ else None

    @property
    def work(self) -> Path:
        return self.folder / "work"

    def setting(self, name: str) -> str:
        """The "key" is blank while the class is shut. The "course" is the students' link."""
        file = self.folder / name
        return file.read_text("utf-8") if file.exists() else ""

    def set(self, name: str, text: str) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._write(self.folder / name, text)

    def open(self, *, new_key: bool = False) -> None:
        """With the key that it had before, so that students' links still work."""
        key = self.setting("last-key")
        self.set("last-key", key := secrets.token_hex(16) if new_key or not key else key)
        self.set("key", key)

    def close(self) -> None:
        self.set("key", "")

    def empty(self) -> None:
        """The key goes too, or the last class's browsers would fill it again."""
        for name in ("key", "last-key", "removed", "accepted", "order"):
            self.set(name, "")
        shutil.rmtree(self.work, ignore_errors=True)

    def admits(self, key: str) -> bool:
        return bool(key) and secrets.compare_digest(key, self.setting("key"))

    def listed(self, name: str) -> list[str]:
        """Senders: in "order" of arrival, "removed", or "accepted" as a second computer."""
        return self.setting(name).split()

    def held(self, sender: str) -> list[str]:
        """The lessons that it has work for."""
        return [file.stem for file in (self.work / sender).glob("*.txt")]

    def keep(self, sender: str, lesson: str, clock: int, code: str) -> None:
        """Unless later work is here already, as it may be from another of the student's tabs."""
        file = self.work / sender / f"{lesson}.txt"
        if not file.parent.exists():
            file.parent.mkdir(parents=True)
            self.set("order", f"{self.setting('order')} {sender}")
        if not file.exists() or clock >= int(file.read_text("utf-8").split()[0]):
            self._write(file, f"{clock} {code}")

    @staticmethod
    def _write(file: Path, text: str) -> None:
        """All at once, so that a reader never sees half."""
        unfinished = file.with_name(f".{file.name}.part")
        unfinished.write_text(text, "utf-8")
        unfinished.replace(file)


def sender_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()[:24]


def is_on_binder() -> bool:
    return "BINDER_LAUNCH_HOST" in os.environ


def read_link(text: str) -> str:
    """The join link in some text, or nothing."""
    found = re.search(rf"https?://[\w.:\[\]-]+(?:/[\w.~%@+-]+)*/{ROUTE}{KEY}\b", text, re.ASCII)
    return found[0] if found else ""
