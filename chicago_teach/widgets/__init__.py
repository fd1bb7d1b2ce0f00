"""Things to click. Each is an ipywidget: end a cell with it, or put it in a box."""

from chicago_teach.widgets.class_lab import ClassLab
from chicago_teach.widgets.dice_table import DiceTable
from chicago_teach.widgets.outcome_grid import OutcomeGrid
from chicago_teach.widgets.rounds_lab import RoundsLab
from chicago_teach.widgets.triangle_lab import TriangleLab

__all__ = ["ClassLab", "DiceTable", "OutcomeGrid", "RoundsLab", "TriangleLab"]
