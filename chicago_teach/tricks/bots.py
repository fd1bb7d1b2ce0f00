"""The three computer players."""

from collections.abc import Callable

import numpy as np

from chicago_teach.base.inputs import one_of
from chicago_teach.play.bots import LEVELS, seeded
from chicago_teach.tricks.expert import expert
from chicago_teach.tricks.state import Action
from chicago_teach.tricks.steady import steady
from chicago_teach.tricks.view import View, read_view


def beginner(view: View, rng: np.random.Generator) -> Action:
    """Plays at random, and never calls."""
    if view.phase == "call":
        return "pass"
    return view.legal_actions[rng.integers(len(view.legal_actions))]


def bot(level: str = "steady", seed: int | None = None) -> Callable[[View], Action]:
    """A function from a view to an action: "beginner", "steady" or "expert".

    >>> from chicago_teach import tricks
    >>> bot("steady")(tricks.Game(hands=["8s 8d 2c 5h Kd"], dealer=1).view(0))
    2♣ 5♥
    """
    strategies = {"beginner": beginner, "steady": lambda view, _: steady(view), "expert": expert}
    return seeded(strategies[one_of(level, "The bot", LEVELS)], read_view, seed)
