"""Things to click: the games, their labs, and the classroom tools.

>>> DiceTable()
<DiceTable: Chicago dice>
"""

from chicago_teach.widgets.alarm_lab import AlarmLab
from chicago_teach.widgets.break_even_lab import BreakEvenLab
from chicago_teach.widgets.claim_checker import ClaimChecker
from chicago_teach.widgets.class_dashboard import ClassDashboard
from chicago_teach.widgets.class_lab import ClassLab
from chicago_teach.widgets.dice_table import DiceTable
from chicago_teach.widgets.draw_lab import DrawLab
from chicago_teach.widgets.hand_builder import HandBuilder
from chicago_teach.widgets.hand_guide import HandGuide
from chicago_teach.widgets.long_run_labs import PriceLab, RuinLab
from chicago_teach.widgets.luck_lab import LuckLab
from chicago_teach.widgets.mystery_dice import MysteryDice
from chicago_teach.widgets.outcome_grid import OutcomeGrid
from chicago_teach.widgets.poker_dealer import PokerDealer
from chicago_teach.widgets.pot_splitter import PotSplitter
from chicago_teach.widgets.rolls_upload import RollsUpload
from chicago_teach.widgets.rounds_lab import RoundsLab
from chicago_teach.widgets.rule_book import RuleBook
from chicago_teach.widgets.rules_lab import RulesLab
from chicago_teach.widgets.spade_lab import SpadeLab
from chicago_teach.widgets.streak_lab import StreakLab
from chicago_teach.widgets.stud_table import StudTable
from chicago_teach.widgets.tally_pad import TallyPad
from chicago_teach.widgets.triangle_lab import TriangleLab
from chicago_teach.widgets.trick_labs import CallLab, LeadLab
from chicago_teach.widgets.trick_puzzles import TrickPuzzles
from chicago_teach.widgets.trick_stepper import TrickStepper
from chicago_teach.widgets.trick_table import TrickTable

__all__ = [
    "AlarmLab",
    "BreakEvenLab",
    "CallLab",
    "ClaimChecker",
    "ClassDashboard",
    "ClassLab",
    "DiceTable",
    "DrawLab",
    "HandBuilder",
    "HandGuide",
    "LeadLab",
    "LuckLab",
    "MysteryDice",
    "OutcomeGrid",
    "PokerDealer",
    "PotSplitter",
    "PriceLab",
    "RollsUpload",
    "RoundsLab",
    "RuinLab",
    "RuleBook",
    "RulesLab",
    "SpadeLab",
    "StreakLab",
    "StudTable",
    "TallyPad",
    "TriangleLab",
    "TrickPuzzles",
    "TrickStepper",
    "TrickTable",
]
