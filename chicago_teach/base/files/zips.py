"""The files in a zip archive, such as a form's download."""

import io
import zipfile

from chicago_teach.base.inputs import InputError

DOCUMENTS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
"""An office document is a zip too, and has one of these."""
MOST_FILES = 2000


def files_in_zip(data: bytes, most_bytes: int) -> dict[str, bytes] | None:
    """None if it is any other kind of file."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if DOCUMENTS & set(archive.namelist()):
                return None
            members = [
                member
                for member in archive.infolist()
                if not member.is_dir() and not member.filename.rpartition("/")[2].startswith(".")
            ]
            if len(members) <= MOST_FILES and sum(m.file_size for m in members) <= most_bytes:
                return {member.filename: archive.read(member) for member in members}
    except Exception:  # Its errors have no common class.
        raise InputError("This zip is damaged, or has a password. Unpack it first.") from None
    raise InputError(f"A zip can hold up to {most_bytes // 10**6} MB, in {MOST_FILES:,} files.")
