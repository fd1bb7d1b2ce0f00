"""Moving a finished site into its folder, without touching what someone else put there."""

import json
from contextlib import suppress
from pathlib import Path

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError

MANIFEST = ".chicago-teach-site.json"
"""Lists the site's files, so that a rebuild removes those and leaves, say, a .git folder."""


def earlier_files(destination: Path) -> set[str]:
    """What the last build put in this folder. Refuses any other folder, unless it is empty."""
    if destination.exists() and not destination.is_dir():
        raise InputError(f"{destination} is a file. Name a folder for the site.")
    if not destination.exists() or not any(destination.iterdir()):
        return set()
    try:
        return set(json.loads((destination / MANIFEST).read_bytes())["files"])
    except (OSError, KeyError, TypeError, ValueError):
        raise InputError(
            f"{destination} holds files, and is not a site that this command made. "
            "Name a new or empty folder."
        ) from None


def publish(built: Path, destination: Path) -> None:
    earlier, fresh, present = earlier_files(destination), _files(built), _files(destination)
    if in_the_way := sorted(fresh & present - earlier):
        raise InputError(f"{destination / in_the_way[0]} is in the way. Move or rename it.")
    destination.mkdir(parents=True, exist_ok=True)
    # Listed before they are copied, so that an interrupted build can be run again.
    _write_manifest(destination, earlier | fresh)
    for name in earlier & present - fresh:
        (destination / name).unlink()
        with suppress(OSError):
            (destination / name).parent.rmdir()
    for name in fresh:
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(destination / name, (built / name).read_bytes())
    _write_manifest(destination, fresh)


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _write_manifest(destination: Path, files: set[str]) -> None:
    write_whole(destination / MANIFEST, json.dumps({"files": sorted(files)}))
