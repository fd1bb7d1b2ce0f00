"""Which apps there are, and what their pages are called."""

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.course.folders import Course, Entry

FOLDER = "apps"
"""Where the pages are kept, beside `notebooks`."""

GAMES = {
    "dice": "Chicago dice",
    "triangle": "Watch the triangle appear",
    "poker": "Poker hands",
    "tricks": "Chicago, the trick game",
    "stud": "Chicago stud",
    "sampler": "Build an experiment",
}


def lessons_with_apps(course: Course) -> list[Entry]:
    return [entry for entry in course.lessons if not entry.content.needs_python]


def find_page(course: Course, game: str | None = None, lesson: int | str | None = None) -> str:
    """The file name of one game's page, or one lesson's.

    A lesson's is named like its notebook, so that a link from one to another works in both.

    >>> find_page(Course.here(), "Dice"), find_page(Course.here(), lesson=1)
    ('dice.ipynb', '01_roll_for_a_2.ipynb')
    """
    choices = f"{listed(GAMES, 'or')}, or give --lesson N"
    if game and lesson is not None:
        raise InputError("Name an app or a lesson, not both.")
    if lesson is not None:
        entry = course.find(lesson)
        if entry.content.needs_python:
            raise InputError(
                f"Lesson {entry.number} needs Python, so it has no app. Open it in JupyterLab."
            )
        return course.notebook(entry).name
    if not game:
        raise InputError(f"Which app? Name {choices}.")
    name = game.strip().lower()
    if name not in GAMES:
        raise InputError(f"There is no app called {quoted(game)}. Name {choices}.")
    return f"{name}.ipynb"
