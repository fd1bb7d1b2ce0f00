"""Probability, taught through the games called Chicago.

>>> import chicago_teach as ct
>>> ct.dice.totals()[7]
Fraction(1, 6)
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chicago_teach import authoring, cards, classroom, dice, practice, stud, tricks, widgets
    from chicago_teach.base.inputs import InputError
    from chicago_teach.base.student_code import set_time_limit
    from chicago_teach.experiments import Experiment
    from chicago_teach.pictures.charts.figures import plot
    from chicago_teach.play import IllegalAction
    from chicago_teach.play.arena import arena
    from chicago_teach.probability import Distribution, combine, die
    from chicago_teach.progress.formats.saved_games import loads
    from chicago_teach.widgets.lesson.live_lesson import lesson
    from chicago_teach.widgets.lesson.quiz import quiz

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
    "quiz",
    "set_time_limit",
    "stud",
    "tricks",
    "widgets",
]

# Names load on first use, so that importing an engine brings in neither matplotlib nor widgets.
_HOMES = {
    "Distribution": "probability",
    "Experiment": "experiments",
    "combine": "probability",
    "die": "probability",
    "IllegalAction": "play",
    "InputError": "base.inputs",
    "arena": "play.arena",
    "lesson": "widgets.lesson.live_lesson",
    "loads": "progress.formats.saved_games",
    "quiz": "widgets.lesson.quiz",
    "set_time_limit": "base.student_code",
    "plot": "pictures.charts.figures",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


if _shell := getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)():
    import_module(f"{__name__}.pictures.ipython").register(_shell)
