"""Chicago High and Low: seven-card stud, with half the pot for the best spade in the hole.

>>> spade_chance("Ks 7d", showing="2c 9h Jd 4h", opponents=3)
Fraction(37, 46)
"""

from chicago_teach.stud.bots import bot
from chicago_teach.stud.game import Game
from chicago_teach.stud.odds import equity
from chicago_teach.stud.ruin import ruin_chance
from chicago_teach.stud.rules import Rules
from chicago_teach.stud.settling import settle
from chicago_teach.stud.spades import spade_chance
from chicago_teach.stud.view import View

__all__ = ["Game", "Rules", "View", "bot", "equity", "ruin_chance", "settle", "spade_chance"]
