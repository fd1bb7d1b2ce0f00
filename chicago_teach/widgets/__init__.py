"""Things to click: the games, their labs, and the classroom tools.

>>> from chicago_teach import widgets
>>> widgets.DiceTable()
<DiceTable: Chicago dice>
"""

from typing import TYPE_CHECKING

from chicago_teach.base.lazy import on_first_use

if TYPE_CHECKING:
    from chicago_teach.widgets.cards.draw_lab import DrawLab
    from chicago_teach.widgets.cards.hand_builder import HandBuilder
    from chicago_teach.widgets.cards.hand_guide import HandGuide
    from chicago_teach.widgets.cards.poker_dealer import PokerDealer
    from chicago_teach.widgets.dice.claim_checker import ClaimChecker
    from chicago_teach.widgets.dice.clock_race import ClockRace
    from chicago_teach.widgets.dice.dice_table import DiceTable
    from chicago_teach.widgets.dice.mystery_dice import MysteryDice
    from chicago_teach.widgets.dice.outcome_grid import OutcomeGrid
    from chicago_teach.widgets.dice.rules_lab import RulesLab
    from chicago_teach.widgets.dice.streak_lab import StreakLab
    from chicago_teach.widgets.dice.tally_pad import TallyPad
    from chicago_teach.widgets.dice.whose_die import WhoseDie
    from chicago_teach.widgets.experiments.alarm_lab import AlarmLab
    from chicago_teach.widgets.experiments.class_lab import ClassLab
    from chicago_teach.widgets.experiments.events import Events
    from chicago_teach.widgets.experiments.lab import Lab
    from chicago_teach.widgets.experiments.luck_lab import LuckLab
    from chicago_teach.widgets.experiments.rounds_lab import RoundsLab
    from chicago_teach.widgets.experiments.tree import Tree
    from chicago_teach.widgets.experiments.triangle_lab import TriangleLab
    from chicago_teach.widgets.lesson.course_progress import CourseProgress
    from chicago_teach.widgets.lesson.practice import Practice
    from chicago_teach.widgets.lesson.rule_book import RuleBook
    from chicago_teach.widgets.sampler.sampler import Sampler
    from chicago_teach.widgets.stud.pot_splitter import PotSplitter
    from chicago_teach.widgets.stud.price_lab import PriceLab
    from chicago_teach.widgets.stud.ruin_lab import RuinLab
    from chicago_teach.widgets.stud.spade_lab import SpadeLab
    from chicago_teach.widgets.stud.stud_table import StudTable
    from chicago_teach.widgets.teacher.class_dashboard import ClassDashboard
    from chicago_teach.widgets.teacher.rolls_upload import RollsUpload
    from chicago_teach.widgets.tricks.break_even_lab import BreakEvenLab
    from chicago_teach.widgets.tricks.trick_labs import CallLab, LeadLab
    from chicago_teach.widgets.tricks.trick_puzzles import TrickPuzzles
    from chicago_teach.widgets.tricks.trick_stepper import TrickStepper
    from chicago_teach.widgets.tricks.trick_table import TrickTable

__all__ = [
    "AlarmLab",
    "BreakEvenLab",
    "CallLab",
    "ClaimChecker",
    "ClassDashboard",
    "ClassLab",
    "ClockRace",
    "CourseProgress",
    "DiceTable",
    "DrawLab",
    "Events",
    "HandBuilder",
    "HandGuide",
    "Lab",
    "LeadLab",
    "LuckLab",
    "MysteryDice",
    "OutcomeGrid",
    "PokerDealer",
    "PotSplitter",
    "Practice",
    "PriceLab",
    "RollsUpload",
    "RoundsLab",
    "RuinLab",
    "RuleBook",
    "RulesLab",
    "Sampler",
    "SpadeLab",
    "StreakLab",
    "StudTable",
    "TallyPad",
    "Tree",
    "TriangleLab",
    "TrickPuzzles",
    "TrickStepper",
    "TrickTable",
    "WhoseDie",
]

if not TYPE_CHECKING:  # Or mypy would accept any name at all.
    __getattr__, __dir__ = on_first_use(__name__)
