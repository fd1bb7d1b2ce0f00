"""Opening a saved game of any kind."""

from typing import Any

from chicago_teach import dice, stud, tricks
from chicago_teach.play.game import Game, load


def loads(text: str) -> Game[Any, Any, Any]:
    """Open the text that `game.dumps()` made.

    >>> game = dice.Game(["Ana", "Bo"], rolls=[(1, 1)])
    >>> game.play("roll")
    >>> loads(game.dumps())
    <dice.Game: Ana 1, Bo 0; Bo to play>
    """
    return load(text, [dice.Game, tricks.Game, stud.Game])
