"""Copying the course's notebooks to where someone can work on them."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from chicago_teach.base.inputs import InputError

START_PAGE = "00_start_here.ipynb"
MANIFEST = ".chicago-teach.json"
"""Remembers what was copied, to tell a file from an older release from one that was changed."""


@dataclass
class Copied:
    written: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Files left alone because someone has changed them."""


def materials() -> Path:
    """The folder that holds notebooks/, lessons/ and docs/: in the wheel, or the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "materials" if (package / "materials").is_dir() else package.parent


def copy_course(destination: Path, *, teacher: bool = False) -> Copied:
    """Add what is missing and update what is untouched. A changed file is never overwritten."""
    source, result = materials(), Copied()
    if destination.resolve() == source:
        return result
    if destination.exists() and not destination.is_dir():
        raise InputError(f"{destination} is a file. Name a folder for the course.")
    copied_before = _read_manifest(destination / MANIFEST)
    for folder in ("notebooks", "lessons", "docs") if teacher else ("notebooks",):
        for original in sorted((source / folder).rglob("*")):
            relative = original.relative_to(source)
            if original.is_dir() or any(part.startswith((".", "__")) for part in relative.parts):
                continue
            name, target, wanted = relative.as_posix(), destination / relative, _digest(original)
            present = _digest(target) if target.exists() else None
            if present not in (None, wanted, copied_before.get(name)):
                result.kept.append(name)
                continue
            if present != wanted:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(original.read_bytes())
                result.written.append(name)
            copied_before[name] = wanted
    (destination / MANIFEST).write_text(json.dumps(copied_before, indent=1), encoding="utf-8")
    return result


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _read_manifest(path: Path) -> dict[str, str]:
    """With no readable manifest, every file that differs counts as changed, which is safe."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}
