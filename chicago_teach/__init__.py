"""Probability, taught through the games called Chicago.

>>> import chicago_teach as ct
>>> ct.dice.totals()[7]
Fraction(1, 6)
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from chicago_teach.base.lazy import on_first_use

if TYPE_CHECKING:
    from chicago_teach import authoring, cards, classroom, dice, practice, stud, tricks, widgets
    from chicago_teach.base.inputs import InputError
    from chicago_teach.base.student_code import set_time_limit
    from chicago_teach.experiments import Experiment, sweep
    from chicago_teach.pictures.charts.figures import plot
    from chicago_teach.play import IllegalAction
    from chicago_teach.play.arena import arena
    from chicago_teach.probability import Distribution, combine, die
    from chicago_teach.progress.formats.saved_games import loads
    from chicago_teach.publish.teachers_page import teachers_page
    from chicago_teach.widgets.lesson.live_lesson import lesson
    from chicago_teach.widgets.lesson.quiz import quiz
    from chicago_teach.widgets.lesson.steps.preview import preview

__all__ = [
    "Distribution",
    "Experiment",
    "IllegalAction",
    "InputError",
    "arena",
    "authoring",
    "cards",
    "classroom",
    "combine",
    "dice",
    "die",
    "lesson",
    "loads",
    "plot",
    "practice",
    "preview",
    "quiz",
    "set_time_limit",
    "stud",
    "sweep",
    "teachers_page",
    "tricks",
    "widgets",
]

if not TYPE_CHECKING:  # Or mypy would accept any name at all.
    __getattr__, __dir__ = on_first_use(__name__)

if _shell := getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)():
    import_module(f"{__name__}.pictures.ipython").register(_shell)
