"""Writing a file whole, or not at all."""

import os
import secrets
from contextlib import suppress
from pathlib import Path


def write_whole(path: str | os.PathLike[str], contents: str | bytes) -> None:
    """A full disk, or a kernel that dies meanwhile, leaves whatever was there before."""
    target = Path(path).resolve()  # A link stays a link.
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
    try:
        draft.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
