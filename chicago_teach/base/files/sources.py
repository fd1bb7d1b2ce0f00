"""Getting a file's bytes."""

import os
from pathlib import Path
from typing import IO, TypeAlias

from chicago_teach.base.inputs import InputError, quoted

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes] | IO[str]

MAX_BYTES = 10_000_000
UNREADABLE = (
    "This file is damaged, or is neither plain text nor an .xlsx workbook. Open it, or copy its "
    "table into a spreadsheet, and save that as .xlsx or CSV with no password."
)


def read_source(source: Source) -> bytes:
    """The bytes of a path, an upload or an open file."""
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    elif isinstance(source, str | os.PathLike):
        data = _read_path(os.fspath(source))
    elif callable(getattr(source, "read", None)):
        data = _read_open_file(source)
    else:
        raise InputError(f"Give the name of a file, such as 'class.csv', not {quoted(source)}.")
    if len(data) > MAX_BYTES:
        raise InputError(
            f"This file is too large: the limit is {MAX_BYTES // 10**6} MB. "
            "Copy the part that you need into a new file."
        )
    return data


def expanded(name: str | os.PathLike[str]) -> Path:
    """As in a shell, a ~ that names nobody's home folder is part of the name."""
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's own raises on "~$class.xlsx")


def _read_path(name: str) -> bytes:
    path = expanded(name)
    if os.path.isdir(path) and name:  # noqa: PTH112 (Path's own raises on very long text)
        raise InputError(f"{quoted(name)} is a folder. Name one of the files in it.")
    if not os.path.isfile(path):  # noqa: PTH113
        raise InputError(
            f"There is no file called {quoted(name)}. Check the spelling, and that the file is "
            "in the same folder as the notebook. To read pasted text, pass text.encode()."
        )
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"{quoted(name)} cannot be opened ({error.strerror}). "
            "If another program has it open, close it there and try again."
        ) from None


def _read_open_file(file: IO[bytes] | IO[str]) -> bytes:
    try:
        content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError):
        raise InputError("That file is closed or cannot be read. Give its name instead.") from None
    return content.encode(errors="replace") if isinstance(content, str) else content
