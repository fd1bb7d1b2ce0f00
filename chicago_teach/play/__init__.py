"""What every game shares: turns, the log, undo, and saving."""

from chicago_teach.play.game import Game, IllegalAction

__all__ = ["Game", "IllegalAction"]
