"""Finding a course's lessons, each of which is one folder, and loading their questions."""

import re
import runpy
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from chicago_teach.base.files.reading import decode
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.source.reading import Mistakes, read_lesson

SOURCE, MATHS, PRACTICE = "lesson.md", "maths.py", "practice.py"
SOLUTION, PLAN = "solution.ipynb", "plan.md"
QUESTIONS = "questions.py"
"""In place of the first three, for a teacher who lays out the notebook by hand."""
FOLDER_NAME = re.compile(r"([0-9]{1,4})[_-]([a-z0-9]+(?:[_-][a-z0-9]+)*)", re.IGNORECASE | re.ASCII)
COURSE_FOLDERS = ("notebooks", "lessons", "apps")


class BrokenLesson(InputError):
    """A lesson's file cannot be used. The message names the file and, if it can, the line."""

    def __init__(self, file: Path, reason: object, line: int | None = None) -> None:
        place = f", line {line}" if line else ""
        super().__init__(f"{short_name(file)}{place}: {reason}")


@dataclass(frozen=True)
class Entry:
    """A lesson's folder. Its name gives the number and the slug, so listing lessons runs none."""

    folder: Path
    number: int
    slug: str

    @property
    def file_stem(self) -> str:
        return self.folder.name

    @property
    def source(self) -> Path:
        """The file that holds its questions."""
        return self.folder / (SOURCE if self.is_markdown else QUESTIONS)

    @property
    def is_markdown(self) -> bool:
        return (self.folder / SOURCE).is_file()

    @property
    def files(self) -> dict[str, bytes]:
        """All that `content` is made from."""
        names = (SOURCE, MATHS, PRACTICE) if self.is_markdown else (QUESTIONS,)
        paths = (self.folder / name for name in names)
        return {path.name: path.read_bytes() for path in paths if path.is_file()}

    @property
    def content(self) -> Lesson:
        """Run on first use, since a lesson works out its answers, and again after an edit."""
        return _load(self.folder, self.slug, tuple(self.files.items()))

    @property
    def title(self) -> str:
        """One broken lesson must not spoil a list of them all."""
        try:
            return self.content.title
        except BrokenLesson:
            return self.slug

    @property
    def heading(self) -> str:
        return f"Lesson {self.number}: {self.title}"


@dataclass(frozen=True)
class Course:
    """A folder with `lessons` and `notebooks`. The package supplies any lesson that it lacks."""

    root: Path

    @staticmethod
    def here() -> "Course":
        """The course that the working folder is part of, or else the package's."""
        return Course.around(Path.cwd()) or Course(materials())

    @staticmethod
    def around(folder: Path) -> "Course | None":
        """Lessons are code, so a course counts only from its own folders, not from any below it."""
        for inner, root in zip((None, folder, *folder.parents), (folder, *folder.parents)):  # noqa: B905
            is_inside = inner is None or inner.name in COURSE_FOLDERS
            if is_inside and (root / "lessons").is_dir() and (root / "notebooks").is_dir():
                return Course(root)
        return None

    @cached_property
    def own(self) -> list[Entry]:
        """The lessons in this folder."""
        names = ((f, FOLDER_NAME.fullmatch(f.name)) for f in sorted(self.root.glob("lessons/*")))
        return [
            Entry(folder, int(name[1]), name[2].lower().replace("_", "-"))
            for folder, name in names
            if name and any((folder / file).is_file() for file in (SOURCE, QUESTIONS))
        ]

    @cached_property
    def packaged(self) -> dict[str, Entry]:
        return {entry.slug: entry for entry in _packaged(materials())}

    @cached_property
    def lessons(self) -> list[Entry]:
        """In order. A teacher's lesson keeps its number, if an upgrade brings another with it."""
        by_slug = self.packaged | {entry.slug: entry for entry in reversed(self.own)}
        return sorted(by_slug.values(), key=lambda e: (e.number, e.slug in self.packaged))

    def find(self, which: int | str) -> Entry:
        """A lesson by its number or its slug."""
        wanted = which.strip().lower() if isinstance(which, str) else quoted(which)
        for entry in self.lessons:
            if wanted in (entry.slug, str(entry.number), f"{entry.number:02d}"):
                return entry
        known = ", ".join(f"{entry.number} ({entry.slug})" for entry in self.lessons)
        raise InputError(f"There is no lesson {quoted(which)}. The lessons are {known}.")

    def following(self, entry: Entry) -> Entry | None:
        """The lesson that it names as next, or else the next by number. "none" ends a course."""
        if entry.content.next_slug == "none":
            return None
        named = [each for each in self.lessons if each.slug == entry.content.next_slug]
        return next(iter([*named, *self.lessons[self.lessons.index(entry) + 1 :]]), None)

    def notebook(self, entry: Entry) -> Path:
        """Where the students' copy of a lesson is."""
        return self.root / "notebooks" / f"{entry.file_stem}.ipynb"


def find_lesson(which: int | str) -> Entry:
    return Course.here().find(which)


@cache
def materials() -> Path:
    """The package's own course: in the wheel, or the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "materials" if (package / "materials").is_dir() else package.parent


@cache
def _packaged(root: Path) -> list[Entry]:
    """Listed once, since a dashboard asks many times for each piece of work."""
    return Course(root).own


def short_name(file: Path) -> str:
    """A file or a lesson's folder, named from the top of its course."""
    depth = 2 if file.parent.name in COURSE_FOLDERS else 3
    return "/".join(file.parts[-depth:])


@lru_cache(maxsize=64)
def _load(folder: Path, slug: str, edition: tuple[tuple[str, bytes], ...]) -> Lesson:
    files = dict(edition)
    if SOURCE in files:
        lesson = _from_markdown(folder, slug, files)
    else:
        lesson = _from_python(folder / QUESTIONS, slug)
    for item in lesson.contents:
        item.folder = folder
    for topic in lesson.topics:
        topic.folder = folder
    return lesson


def _from_markdown(folder: Path, slug: str, files: Mapping[str, bytes]) -> Lesson:
    maths = ModuleType("maths")
    vars(maths).update(_run(folder / MATHS) if MATHS in files else {}, __name__="maths")
    topics = []
    if PRACTICE in files:
        with _importable(maths):
            topics = _run(folder / PRACTICE).get("TOPICS", [])
        if not (topics and isinstance(topics, list | tuple)):
            raise BrokenLesson(
                folder / PRACTICE, "It must have a line such as TOPICS = [Topic(…)]."
            )
    try:
        text = decode(files[SOURCE])
    except InputError:
        raise BrokenLesson(folder / SOURCE, "It is not plain text. Save it as UTF-8.") from None
    try:
        return read_lesson(text, slug, vars(maths), topics)
    except Mistakes as mistakes:
        first, *others = mistakes.found
        more = (f"\n{BrokenLesson(folder / SOURCE, each, each.line)}" for each in others)
        raise BrokenLesson(folder / SOURCE, f"{first}{''.join(more)}", first.line) from None
    except InputError as error:
        raise BrokenLesson(folder / PRACTICE, error) from None


@contextmanager
def _importable(module: ModuleType) -> Iterator[None]:
    """Only for a moment, since each lesson has a module of that name."""
    others = sys.modules.get(module.__name__)
    sys.modules[module.__name__] = module
    try:
        yield
    finally:
        del sys.modules[module.__name__]
        if others:
            sys.modules[module.__name__] = others


def _from_python(file: Path, slug: str) -> Lesson:
    lesson = _run(file).get("LESSON")
    if not isinstance(lesson, Lesson):
        raise BrokenLesson(file, "It must have a line that begins LESSON = Lesson(.")
    if lesson.slug != slug:
        raise BrokenLesson(
            file,
            f"Its slug is {quoted(lesson.slug)}, but its folder's name says {slug!r}. If this is a "
            f"new lesson, write {slug!r} here and in solution.ipynb. If students have worked on "
            "it, rename the folder back, since their work is stored under the slug.",
        )
    return lesson


def _run(file: Path) -> dict[str, Any]:
    try:
        return runpy.run_path(str(file))
    except SyntaxError as error:
        advice = " Save the file as UTF-8." if "'utf-8'" in error.msg.lower() else ""
        raise BrokenLesson(file, f"SyntaxError: {error.msg}.{advice}", error.lineno) from None
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        reason = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        if isinstance(error, TypeError) and "__init__() " in reason:
            reason = f"{str(error).replace('.__init__()', '')}. Check its commas and its names."
        raise BrokenLesson(file, reason, lines[-1] if lines else None) from None
