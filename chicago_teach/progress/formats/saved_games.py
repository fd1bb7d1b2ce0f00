"""Opening a saved game of any kind."""

from importlib import import_module
from typing import Any

from chicago_teach.play.game import Game, load


def loads(text: str) -> Game[Any, Any, Any]:
    """Open the text that `game.dumps()` made.

    >>> from chicago_teach import dice
    >>> game = dice.Game(["Ana", "Bo"], rolls=[(1, 1)])
    >>> game.play("roll")
    >>> loads(game.dumps())
    <dice.Game: Ana 1, Bo 0; Bo to play>
    """
    # One at a time, so that a lesson on dice does not wait for the card games to be imported.
    games = (import_module(f"chicago_teach.{name}").Game for name in ("dice", "tricks", "stud"))
    return load(text, games)
