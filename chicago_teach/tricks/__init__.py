"""Chicago, the Swedish card game: poker hands, five tricks, and a race to 52.

>>> solve("As 4h", "Kh 2s").leader_takes_last
True
"""

from chicago_teach.tricks.bots import bot
from chicago_teach.tricks.coaching import coach
from chicago_teach.tricks.game import Game
from chicago_teach.tricks.odds import trick_odds
from chicago_teach.tricks.puzzles import puzzle
from chicago_teach.tricks.rules import Rules
from chicago_teach.tricks.solver import solve
from chicago_teach.tricks.stakes import call_stakes
from chicago_teach.tricks.view import View

__all__ = ["Game", "Rules", "View", "bot", "call_stakes", "coach", "puzzle", "solve", "trick_odds"]
