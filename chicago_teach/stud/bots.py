"""The three computer players."""

from collections.abc import Callable

import numpy as np

from chicago_teach.base.inputs import one_of
from chicago_teach.play.bots import LEVELS, seeded
from chicago_teach.stud.expert import expert
from chicago_teach.stud.steady import steady
from chicago_teach.stud.view import View, read_view


def beginner(view: View, rng: np.random.Generator) -> str:
    """Plays at random."""
    return view.legal_actions[rng.integers(len(view.legal_actions))]


def bot(level: str = "steady", seed: int | None = None) -> Callable[[View], str]:
    """A function from a view to an action: "beginner", "steady" or "expert".

    >>> from chicago_teach import stud
    >>> bot("steady")(stud.Game(hands=["As 7d 2c", "Qh Qd 9s"]).view(0))
    'complete'
    """
    strategies = {"beginner": beginner, "steady": lambda view, _: steady(view), "expert": expert}
    return seeded(strategies[one_of(level, "The bot", LEVELS)], read_view, seed)
