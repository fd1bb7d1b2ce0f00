"""Finding what is wrong with a course before its students do."""

import re
from collections.abc import Iterator

from chicago_teach.course.folders import (
    FOLDER_NAME,
    PRACTICE,
    QUESTIONS,
    SOLUTION,
    SOURCE,
    BrokenLesson,
    Course,
    Entry,
    short_name,
)
from chicago_teach.course.timing import PERIOD, timings
from chicago_teach.progress.formats.codes.answers import lookalikes
from chicago_teach.progress.formats.codes.prints import KEY_BITS
from chicago_teach.publish import notebooks
from chicago_teach.publish.checks.edits import risky_edits
from chicago_teach.publish.checks.notebook import flaws_in_cells, flaws_in_running
from chicago_teach.publish.checks.questions import flaws_in_questions, flaws_in_topics
from chicago_teach.publish.checks.steps import flaws_in_steps, located


def flaws_in_folders(course: Course) -> Iterator[str]:
    for folder in sorted(course.root.glob("lessons/[!._]*/")):
        names = {path.name for path in folder.iterdir()}
        misnamed = [name for name in names if name.lower().startswith(SOURCE) and name[-1] != "~"]
        if not (misnamed or names & {QUESTIONS, SOLUTION}):
            continue
        if not FOLDER_NAME.fullmatch(folder.name):
            example = f"{course.lessons[-1].number + 1}_my_lesson"
            yield f"{short_name(folder)}: It is ignored. Name it like {example}."
        elif names >= {SOURCE, QUESTIONS}:
            yield f"{short_name(folder / QUESTIONS)}: {SOURCE} replaces it. Delete one of them."
        elif names.isdisjoint({SOURCE, QUESTIONS}):
            cure = f" Rename {misnamed[0]}." if misnamed else ""
            yield f"{short_name(folder / SOURCE)}: This file is missing.{cure}"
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
    try:
        found = [located(entry, flaw) for flaw in flaws_in_questions(entry)]
        if run and not found:
            file = short_name(entry.folder / (PRACTICE if entry.is_markdown else QUESTIONS))
            found = [f"{file}: {flaw}" for flaw in flaws_in_topics(entry)]
        yield from found
        file = short_name(notebooks.written_in(entry))
        if entry.is_markdown:
            more = [str(BrokenLesson(entry.source, *flaw)) for flaw in flaws_in_steps(entry)]
        else:
            cells = notebooks.for_teacher(entry).cells
            more = [f"{file}: {flaw}" for flaw in flaws_in_cells(entry, cells)]
        yield from more
        notebooks.for_students(course, entry)
        if run and not (found or more):
            yield from (f"{file}: {flaw}" for flaw in flaws_in_running(course, entry))
    except BrokenLesson as error:
        yield from re.split(r"\n(?=lessons/)", str(error))


def lengths(entry: Entry) -> Iterator[str]:
    """An estimate, and so no flaw."""
    parts = timings(entry.content)
    for number, timing in enumerate(parts, 1):
        part = f", part {number}" if len(parts) > 1 else ""
        advice = " That is more than a period. Move some steps below a {finish}."
        yield f"{short_name(entry.folder)}{part}: {timing}.{advice * (timing.minutes > PERIOD)}"


def warnings(course: Course, entries: list[Entry]) -> list[str]:
    """Of edits that may well be meant, and so are no flaw. Ask before building, which ends them."""
    return [f"Warning: {edit}" for entry in entries for edit in risky_edits(course, entry)]
