"""Records on disk, so that they outlive the kernel.

A file is never changed. A save writes a new one, and then removes those that it has read and
merged. So any number of kernels can share a folder without a lock, and a file that cannot be read
is never lost.
"""

import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from chicago_teach.base.files.writing import write_once, write_whole
from chicago_teach.base.inputs import InputError
from chicago_teach.base.stored import NewerFormat
from chicago_teach.inbox.folders import names_in
from chicago_teach.progress.formats.stored_record import dumps, loads
from chicago_teach.progress.record.progress import Progress, new_id

FOLDER_VARIABLE = "CHICAGO_TEACH_PROGRESS"


def progress_folder() -> Path:
    """A hidden folder beside the notebook, unless the environment names another."""
    return Path(os.environ.get(FOLDER_VARIABLE) or ".chicago-progress").absolute()


def is_fleeting() -> bool:
    """On a site without HTTPS, JupyterLite gives each kernel files that end with it."""
    return sys.platform == "emscripten" and not Path("/drive").is_dir()


class Disk:
    """One profile's files, named ID.LESSON.RANDOM.json. Trouble never stops a lesson."""

    def __init__(self, root: Path, profile: str) -> None:
        self.folder = root / profile
        self.failure = ""
        """Why the last save did not work."""
        self.unopened: dict[str, str] = {}
        """What to say about each file that could not be opened."""
        self._read: dict[str, str] = {}
        """The text of each file that has been handed over."""

    def first_student(self) -> str:
        """The same id for all kernels, even if they start at the same moment on a new folder."""
        path = self.folder / "first"
        student_id = self._last_to_save() or new_id()
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            written = path.read_bytes() if path.exists() else write_once(path, student_id)
            if not written.isalnum():
                # An earlier release left it empty. Kernels agree on an id in another file.
                written = write_once(path.with_suffix(".mended"), student_id)
                write_whole(path, written)
            return written.decode() if written.isalnum() else student_id
        return student_id

    def _last_to_save(self) -> str:
        """Whose work it is, if the disk was too full to say so when the folder was first opened."""
        saves = []
        for name in self._names(""):
            if found := re.match(r"([0-9a-f]{12})\.", name):
                with suppress(OSError):
                    saves.append(((self.folder / name).stat().st_mtime, found[1]))
        return max(saves)[1] if saves else ""

    def students(self) -> set[str]:
        return {name.partition(".")[0] for name in self._names("")}

    def news(self, student_id: str) -> Iterator[Progress]:
        tried: set[str] = set()
        # A file that has gone was replaced just now, so look again until nothing is new.
        while fresh := self._names(f"{student_id}.") - self._read.keys() - tried:
            tried |= fresh
            for name in sorted(fresh):
                if (record := self.open(self.folder / name)) is None:
                    continue
                if name.startswith(f"{record.student_id}.{record.lesson}."):
                    self._read[name] = dumps(record)
                    yield record

    def version_1_files(self) -> list[Path]:
        """Each lesson's own file, and then any that were set aside. They are only ever read."""
        root, profile = self.folder.parent, self.folder.name
        with suppress(OSError):
            return [
                *sorted(root.glob(f"*.{profile}.json")),
                *sorted(root.glob(f"*.{profile}.earlier-*.json")),
            ]
        return []

    def keep(self, record: Progress) -> bool:
        prefix, text = f"{record.student_id}.{record.lesson}.", dumps(record)
        merged = [name for name in self._read if name.startswith(prefix)]
        if any(self._read[name] == text and (self.folder / name).exists() for name in merged):
            return True
        path = self.folder / f"{prefix}{secrets.token_hex(4)}.json"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, text)
        except OSError as error:
            self.failure = error.strerror or type(error).__name__
            return False
        self.failure, self._read[path.name] = "", text
        for name in merged:
            with suppress(OSError):
                (self.folder / name).unlink(missing_ok=True)
                del self._read[name]
        return True

    def _names(self, prefix: str) -> set[str]:
        names = names_in(self.folder)
        return {name for name in names if name.startswith(prefix) and name.endswith(".json")}

    def open(self, path: Path) -> Progress | None:
        try:
            record = loads(path.read_bytes())
        except FileNotFoundError:
            return None
        except OSError as error:
            self.unopened[path.name] = f"{path.name} cannot be read ({error.strerror})."
        except NewerFormat as error:
            self.unopened[path.name] = str(error)
        except InputError as error:
            with suppress(OSError):
                path = path.rename(path.with_suffix(f".{secrets.token_hex(2)}.damaged"))
            self.unopened[path.name] = f"{error} It is kept as {path.name}."
        else:
            self.unopened.pop(path.name, None)
            return record
        return None
