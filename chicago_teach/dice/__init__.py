"""Chicago with dice: one round for each total, and a point for hitting it.

>>> totals()[7]
Fraction(1, 6)
>>> score_distribution().mean()
Fraction(1, 1)
"""

from chicago_teach.dice.game import Game
from chicago_teach.dice.odds import score_distribution, totals, win_chances
from chicago_teach.dice.pots import expected_pots, fair_prices
from chicago_teach.dice.rules import Rules
from chicago_teach.dice.simulation import Simulation, roll, roll_totals, simulate

__all__ = [
    "Game",
    "Rules",
    "Simulation",
    "expected_pots",
    "fair_prices",
    "roll",
    "roll_totals",
    "score_distribution",
    "simulate",
    "totals",
    "win_chances",
]
