"""Things to click. Each is an ipywidget: end a cell with it, or put it in a box."""

from chicago_teach.widgets.alarm_lab import AlarmLab
from chicago_teach.widgets.claim_checker import ClaimChecker
from chicago_teach.widgets.class_lab import ClassLab
from chicago_teach.widgets.dice_table import DiceTable
from chicago_teach.widgets.draw_lab import DrawLab
from chicago_teach.widgets.hand_builder import HandBuilder
from chicago_teach.widgets.hand_guide import HandGuide
from chicago_teach.widgets.mystery_dice import MysteryDice
from chicago_teach.widgets.outcome_grid import OutcomeGrid
from chicago_teach.widgets.poker_dealer import PokerDealer
from chicago_teach.widgets.rounds_lab import RoundsLab
from chicago_teach.widgets.rules_lab import RulesLab
from chicago_teach.widgets.streak_lab import StreakLab
from chicago_teach.widgets.triangle_lab import TriangleLab

__all__ = [
    "AlarmLab",
    "ClaimChecker",
    "ClassLab",
    "DiceTable",
    "DrawLab",
    "HandBuilder",
    "HandGuide",
    "MysteryDice",
    "OutcomeGrid",
    "PokerDealer",
    "RoundsLab",
    "RulesLab",
    "StreakLab",
    "TriangleLab",
]
