"""Finding what is wrong with a course before its students do."""

from collections.abc import Iterator

from chicago_teach.course.folders import (
    FOLDER_NAME,
    QUESTIONS,
    SOLUTION,
    BrokenLesson,
    Course,
    Entry,
    short_name,
)
from chicago_teach.progress.formats.codes.answers import lookalikes
from chicago_teach.progress.formats.codes.prints import KEY_BITS
from chicago_teach.publish import notebooks
from chicago_teach.publish.checks.edits import risky_edits
from chicago_teach.publish.checks.notebook import flaws_in_cells, flaws_in_running
from chicago_teach.publish.checks.questions import flaws_in_questions, flaws_in_topics


def flaws_in_folders(course: Course) -> Iterator[str]:
    for folder in sorted(course.root.glob("lessons/[!._]*/")):
        is_lesson = (folder / QUESTIONS).exists() or (folder / SOLUTION).exists()
        if is_lesson and not FOLDER_NAME.fullmatch(folder.name):
            example = f"{course.lessons[-1].number + 1}_my_lesson"
            yield f"{short_name(folder)}: It is ignored. Name it like {example}."
        elif is_lesson and not (folder / QUESTIONS).exists():
            yield f"{short_name(folder / QUESTIONS)}: This file is missing."
    entries = sorted({*course.own, *course.lessons}, key=lambda entry: entry.file_stem)
    for place, entry in enumerate(entries):
        for other in entries[:place]:
            both = f"{short_name(entry.folder)} and {short_name(other.folder)}"
            if entry.number == other.number:
                yield f"{both} have the same number. Rename the folder of one."
            elif any(lookalikes([entry.slug, other.slug], KEY_BITS)):
                yield f"{both} would look the same in a work code. Give one another slug."


def flaws_in_lesson(course: Course, entry: Entry, *, run: bool) -> Iterator[str]:
    """Each names its file. Topics and the notebook are run only if nothing else is wrong."""
    questions, solution = (short_name(entry.folder / name) for name in (QUESTIONS, SOLUTION))
    try:
        found = [f"{questions}: {flaw}" for flaw in flaws_in_questions(entry)]
        if run and not found:
            found = [f"{questions}: {flaw}" for flaw in flaws_in_topics(entry)]
        yield from found
        cells = notebooks.read(entry.folder / SOLUTION).cells
        yield from (more := [f"{solution}: {flaw}" for flaw in flaws_in_cells(entry, cells)])
        notebooks.for_students(course, entry)
        if run and not (found or more):
            yield from (f"{solution}: {flaw}" for flaw in flaws_in_running(course, entry))
    except BrokenLesson as error:
        yield str(error)


def warnings(course: Course, entries: list[Entry]) -> list[str]:
    """Of edits that may well be meant, and so are no flaw. Ask before building, which ends them."""
    return [f"Warning: {edit}" for entry in entries for edit in risky_edits(course, entry)]


def is_as_packaged(course: Course, entry: Entry) -> bool:
    """Whether its code is the package's, whose notebooks are run before every release."""

    def code(lesson: Entry) -> object:
        cells = notebooks.code_cells(notebooks.read(lesson.folder / SOLUTION))
        return (lesson.folder / QUESTIONS).read_bytes(), [cell.source for cell in cells]

    try:
        return entry.slug in course.packaged and code(entry) == code(course.packaged[entry.slug])
    except BrokenLesson:
        return False
