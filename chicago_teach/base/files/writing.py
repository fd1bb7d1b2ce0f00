"""Writing a file whole, or not at all. Nothing else in the package writes one."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PAUSES = (0.01, 0.05, 0.2) if os.name == "nt" else ()
"""Windows cannot replace a file while anything reads it, as a virus scanner briefly does."""


def write_whole(path: str | os.PathLike[str], contents: str | bytes) -> None:
    """A full disk, or a kernel that dies meanwhile, leaves whatever was there before.

    Text is written as UTF-8, with its line ends as they are. An OSError names `path`.
    """
    with naming(path):
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(_encoded(contents))  # A device or a pipe must not be replaced.
            return
        target = Path(os.path.realpath(path))  # A link stays a link.
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        with _drafted(target, contents) as draft:
            for pause in PAUSES:
                with suppress(PermissionError):
                    draft.replace(target)
                    return
                time.sleep(pause)
            draft.replace(target)


def write_once(path: Path, contents: str | bytes) -> bytes:
    """What the file holds afterwards. Of any that write it at the same moment, one succeeds."""
    with naming(path), _drafted(path, contents) as draft:
        try:
            os.link(draft, path)
        except (AttributeError, OSError):
            # It is there already, or else this is a disk with no links: a USB stick's or Pyodide's.
            if not path.exists():
                draft.replace(path)
        return path.read_bytes()


@contextmanager
def _drafted(target: Path, contents: str | bytes) -> Iterator[Path]:
    draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # Before there is anything to read, in case it is private.
                shutil.copymode(target, draft)
            file.write(_encoded(contents))
            file.flush()
            _sync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _sync(descriptor: int) -> None:
    """Or a power cut may leave an empty file. A network disk says only now that it is full."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP):
            raise


@contextmanager
def naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Errors name this file. The system's own name the draft, or nothing."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None


def _encoded(contents: str | bytes) -> bytes:
    return contents.encode() if isinstance(contents, str) else contents
