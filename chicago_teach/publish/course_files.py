"""Copying a course to where someone can work on it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from chicago_teach.base.files.reading import decode
from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import SOLUTION, SOURCE, Course, Entry, materials, short_name
from chicago_teach.course.source.outline import without_blocks
from chicago_teach.pictures.prose import PICTURE_TYPES
from chicago_teach.publish import notebooks
from chicago_teach.publish.binder_folder import binder_files
from chicago_teach.publish.building import listed_cells, published
from chicago_teach.publish.lab import cell_list

MANIFEST = ".chicago-teach.json"
"""Remembers what was copied, to tell a file from an older release from one that was changed."""
FROM_A_TEACHER = "class:"
"""Marks those files in the manifest that the package's own must not replace."""


@dataclass
class Copied:
    written: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Files left alone because someone has changed them."""


def copy_course(destination: Path, *, teacher: bool = False) -> Copied:
    """Add what is missing and update what is untouched. A changed file is never overwritten."""
    source = materials()
    if destination.resolve() == source:
        return Copied()
    folders = ("notebooks", "lessons", "docs") if teacher else ("notebooks",)
    files = {
        name: path.read_bytes()
        for folder in folders
        for path in sorted((source / folder).rglob("*"))
        if path.is_file() and not is_hidden(name := path.relative_to(source).as_posix())
    }
    if teacher:
        files |= binder_files()
    adapted = _adapted(Course(destination), _read_manifest(destination))
    for stem in (entry.file_stem for entry in adapted):
        its_own = (f"lessons/{stem}/", f"notebooks/{stem}.ipynb")
        files = {name: data for name, data in files.items() if not name.startswith(its_own)}
    result = _copy(files, destination)
    for name in _read_manifest(destination).keys() - files.keys():
        if teacher and re.fullmatch(r"binder/[\w.-]+\.whl", name):  # An earlier release's.
            (destination / name).unlink(missing_ok=True)
    result.kept += [f"lesson {entry.slug}" for entry in adapted]
    return result


def copy_for_students(course: Course, destination: Path) -> Copied:
    """A teacher's course, with what its questions need to be asked, and no solutions or plans."""
    made = published(course)
    files = {f"notebooks/{name}": notebooks.as_bytes(notebook) for name, notebook in made.items()}
    files[cell_list.FILE] = cell_list.as_bytes(listed_cells(course, made))
    return _copy(files | question_files(course.own), destination, FROM_A_TEACHER)


def is_teachers(course: Course) -> bool:
    """A student's copy of a teacher's course has lessons too, but only what `copy` put there."""
    copied = _read_manifest(course.root)
    return any(course.root.glob(f"lessons/*/{SOLUTION}")) or any(
        not copied.get(short_name(file), "").startswith(FROM_A_TEACHER)
        for file in course.root.glob(f"lessons/*/{SOURCE}")
    )


def question_files(entries: list[Entry]) -> dict[str, bytes]:
    """What students need. The teacher's notes, which may name them, stay behind."""
    files: dict[str, bytes] = {}
    for entry in entries:
        found = (path for path in entry.folder.rglob("*") if path.suffix.lower() in PICTURE_TYPES)
        own = {
            path.relative_to(entry.folder).as_posix(): path.read_bytes() for path in sorted(found)
        }
        own |= entry.files
        if entry.is_markdown:
            own[SOURCE] = without_blocks(decode(own[SOURCE]), "teacher").encode()
        files |= {f"lessons/{entry.file_stem}/{n}": own[n] for n in own if not is_hidden(n)}
    return files


def _adapted(course: Course, copied_before: Mapping[str, str]) -> list[Entry]:
    """The package's lessons that were renumbered or changed here.

    Such a lesson is left whole, since a newer file of it may ask for what an older one lacks.
    """

    def differs(mine: Entry, ours: Entry) -> bool:
        written = mine.files
        if not mine.is_markdown and (mine.folder / SOLUTION).exists():
            written[SOLUTION] = (mine.folder / SOLUTION).read_bytes()
        return mine.file_stem != ours.file_stem or any(
            data != ours.files.get(name)
            and _digest(data) != copied_before.get(f"lessons/{mine.file_stem}/{name}")
            for name, data in written.items()
        )

    pairs = ((mine, course.packaged.get(mine.slug)) for mine in course.own)
    return [ours for mine, ours in pairs if ours and differs(mine, ours)]


def _copy(files: Mapping[str, bytes], destination: Path, mark: str = "") -> Copied:
    if destination.exists() and not destination.is_dir():
        raise InputError(f"{destination} is a file. Name a folder for the course.")
    copied_before, result = _read_manifest(destination), Copied()
    for name, data in files.items():
        target, wanted, earlier = destination / name, _digest(data), copied_before.get(name, "")
        present = _digest(target.read_bytes()) if target.exists() else None
        if earlier.startswith(FROM_A_TEACHER) and present and not mark:
            continue
        if present not in (None, wanted, earlier.removeprefix(mark)):
            result.kept.append(name)
            continue
        if present != wanted:
            target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target, data)
            result.written.append(name)
        copied_before[name] = mark + wanted
    # What a newer lesson has no more, such as the questions.py that its lesson.md replaces.
    lessons = {name.rpartition("/")[0] for name in files if name.startswith("lessons/")}
    for name in copied_before.keys() - files.keys():
        target, earlier = destination / name, copied_before[name]
        is_left_over = name.rpartition("/")[0] in lessons and target.is_file()
        if is_left_over and mark + _digest(target.read_bytes()) == earlier:
            target.unlink()
            del copied_before[name]
    write_whole(destination / MANIFEST, json.dumps(copied_before, indent=1))
    return result


def is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__")) for part in name.split("/"))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _read_manifest(folder: Path) -> dict[str, str]:
    """With no readable manifest, every file that differs counts as changed, which is safe."""
    try:
        return {
            name: str(d) for name, d in dict(json.loads((folder / MANIFEST).read_bytes())).items()
        }
    except (OSError, TypeError, ValueError):
        return {}
