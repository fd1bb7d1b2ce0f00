"""Which apps there are, and what their pages are called."""

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.course.syllabus import LESSONS, Entry, find_lesson

FOLDER = "apps"
"""Where the pages are kept, beside `notebooks`."""

GAMES = {
    "dice": "Chicago dice",
    "triangle": "Watch the triangle appear",
    "poker": "Poker hands",
    "tricks": "Chicago, the trick game",
    "stud": "Chicago stud",
}
ALL_PYTHON = ("build-a-bot",)
CORE_LESSONS = tuple(entry for entry in LESSONS if entry.slug not in ALL_PYTHON)


def find_page(game: str | None = None, lesson: int | str | None = None) -> str:
    """The file name of one game's page, or one lesson's.

    >>> find_page("Dice"), find_page(lesson=1)
    ('dice.ipynb', '01_roll_for_a_2.ipynb')
    """
    choices = f"{listed(GAMES, 'or')}, or give --lesson N"
    if game and lesson is not None:
        raise InputError("Name an app or a lesson, not both.")
    if lesson is not None:
        return lesson_page(find_lesson(lesson))
    if not game:
        raise InputError(f"Which app? Name {choices}.")
    name = game.strip().lower()
    if name not in GAMES:
        raise InputError(f"There is no app called {quoted(game)}. Name {choices}.")
    return f"{name}.ipynb"


def lesson_page(entry: Entry) -> str:
    """Named like the lesson's notebook, so that a link from one lesson to another works in both."""
    if entry not in CORE_LESSONS:
        raise InputError(
            f"Lesson {entry.number} is all Python, so it has no app. Open it in JupyterLab."
        )
    return f"{entry.file_stem}.ipynb"
