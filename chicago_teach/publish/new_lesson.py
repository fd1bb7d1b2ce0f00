"""Starting a lesson from a small one that works, or from any other."""

import re
import shutil
from pathlib import Path

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.course.folders import (
    FOLDER_NAME,
    PLAN,
    QUESTIONS,
    SOLUTION,
    SOURCE,
    Course,
    Entry,
)
from chicago_teach.publish.course_files import is_hidden

STARTER = Entry(Path(__file__).with_name("starter"), 0, "my-lesson")
LONGEST_SLUG = 60


def new_lesson(course: Course, slug: str, like: int | str | None = None) -> Entry:
    """It takes the next number."""
    model = STARTER if like is None else course.find(like)
    words = re.sub(r"[\s_]+", "-", slug.strip().lower())
    if not FOLDER_NAME.fullmatch(f"0_{words}") or words.isdigit() or len(words) > LONGEST_SLUG:
        raise InputError(
            f"{quoted(slug)} will not do as a slug. Use up to {LONGEST_SLUG} letters from a to z, "
            "digits and hyphens, as in under-over-7."
        )
    if any(entry.slug == words for entry in course.lessons):
        raise InputError(f"There is already a lesson called {words}. Choose another slug.")
    if not (model.is_markdown or (model.folder / SOLUTION).exists()):
        raise InputError(f"Lesson {model.number} has no {SOLUTION} here, so it cannot be copied.")
    number = course.lessons[-1].number + 1
    entry = Entry(
        course.root / "lessons" / f"{number:02d}_{words.replace('-', '_')}", number, words
    )
    old_title, title = re.escape(model.title), words.replace("-", " ").capitalize()
    # In a notebook's JSON, a closing quote has a backslash before it.
    changes = {
        rf"""(?<=["']){model.slug}(?=\\?["'])""": entry.slug,
        rf"(?<=notebooks/){model.file_stem}\b": entry.file_stem,
        rf"# Lesson {model.number}: {old_title}": f"# Lesson {number}: {title}",
        rf"""(?<=["']){old_title}(?=["'],)""": title,
        rf"(?m)^# {old_title}(?=\r?$)": f"# {title}",
    }
    to_change = (SOURCE, PLAN) if model.is_markdown else (QUESTIONS, SOLUTION, PLAN)
    entry.folder.mkdir(parents=True)
    try:
        for path in sorted(model.folder.rglob("*")):
            name = path.relative_to(model.folder)
            is_built = model.is_markdown and path.suffix == ".ipynb"
            if path.is_file() and not is_built and not is_hidden(name.as_posix()):
                text = path.read_bytes()
                for old, new in changes.items() if str(name) in to_change else ():
                    text = re.sub(old.encode(), new.encode(), text)
                (entry.folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_whole(entry.folder / name, text)
    except BaseException:
        shutil.rmtree(entry.folder, ignore_errors=True)  # Half a lesson would break the course.
        raise
    return entry
