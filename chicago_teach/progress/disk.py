"""Progress on disk, so that it outlives the kernel."""

import os
import secrets
from pathlib import Path

from chicago_teach.base.inputs import InputError
from chicago_teach.base.stored import NewerFormat
from chicago_teach.progress.record import Progress

FOLDER_VARIABLE = "CHICAGO_TEACH_PROGRESS"


def progress_folder() -> Path:
    """A hidden folder beside the notebook, unless the environment names another."""
    return Path(os.environ.get(FOLDER_VARIABLE) or ".chicago-progress").absolute()


class ProgressFile:
    """One lesson's file. Trouble with the disk becomes a `warning`, and never stops a lesson."""

    def __init__(self, path: Path, lesson: str) -> None:
        self.path = path
        self.warning = ""
        self._lesson = lesson
        self._last_seen: bytes | None = None
        self._write_failed = False

    def read_if_changed(self) -> Progress | None:
        """The stored progress, if there is any that this object has not already seen."""
        try:
            stored = self.path.read_bytes()
        except OSError:
            return None
        if stored == self._last_seen:
            return None
        try:
            progress = Progress.loads(stored)
            if progress.lesson != self._lesson:
                raise InputError("It belongs to another lesson.")
        except NewerFormat:
            raise
        except InputError as error:
            self.warning = f"Your saved work could not be opened. {error}"
            if kept := self.set_aside("damaged"):
                self.warning += f" The file was kept as {kept.name}."
            progress = None
        self._last_seen = stored
        return progress

    def write(self, progress: Progress) -> None:
        stored = progress.dumps().encode()
        draft = self.path.with_suffix(f".{secrets.token_hex(4)}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # A kernel that dies mid-write must leave the old file whole.
            draft.write_bytes(stored)
            draft.replace(self.path)
        except OSError as error:
            self._write_failed = True
            self.warning = (
                f"Your work cannot be saved on this computer's disk ({error.strerror}). "
                "This browser still keeps a copy."
            )
            return
        self._last_seen = stored
        if self._write_failed:
            self._write_failed, self.warning = False, ""

    def set_aside(self, reason: str) -> Path | None:
        """Rename the file, so that what it holds is not lost when a new one is written."""
        kept = self.path.with_suffix(f".{reason}-{secrets.token_hex(4)}.json")
        try:
            return self.path.rename(kept)
        except OSError:
            return None
