"""All that a lesson's `questions.py` needs, besides the games.

>>> from fractions import Fraction
>>> Lesson("under-over-7", "Under or over 7?", items=[
...     Question("p_under", "What is the chance of a total under 7?", answer=Fraction(15, 36)),
... ])
<Lesson: Under or over 7?>
"""

from chicago_teach.base.inputs import listed
from chicago_teach.base.numerals import counted, decimal_text, percent
from chicago_teach.course.claims import Claim, Measure
from chicago_teach.course.hands_on.fill import Fill
from chicago_teach.course.hands_on.model import Model
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.hands_on.select import Select
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.course.hands_on.sort import Order, Sort
from chicago_teach.course.items import (
    Explain,
    Finding,
    Guess,
    Note,
    Question,
    Slip,
    code_of,
    nearest_option,
)
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import (
    Data,
    contest_sample,
    draw_sample,
    price_sample,
    ruin_sample,
    score_sample,
    spade_sample,
    trick_sample,
)
from chicago_teach.course.topics import Problem, Topic
from chicago_teach.dice.sheets import Sheets, after_a_streak, exact_sheets, hit_any, points, rounds
from chicago_teach.experiments.luck import Luck
from chicago_teach.experiments.models.arguments import model_of
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.diagrams.events import TwoWayTable, VennDiagram
from chicago_teach.pictures.diagrams.grid import DiceGrid
from chicago_teach.pictures.diagrams.tree import TreeDiagram
from chicago_teach.pictures.prose import markdown_table
from chicago_teach.probability.estimates import mean_with_margin

__all__ = [
    "Claim",
    "Data",
    "DiceGrid",
    "Explain",
    "Fill",
    "Finding",
    "Guess",
    "Histogram",
    "Lesson",
    "Luck",
    "Measure",
    "Model",
    "Note",
    "Order",
    "Place",
    "Problem",
    "Question",
    "Select",
    "Sheets",
    "Sketch",
    "Slip",
    "Sort",
    "Topic",
    "TreeDiagram",
    "TwoWayTable",
    "VennDiagram",
    "after_a_streak",
    "code_of",
    "contest_sample",
    "counted",
    "decimal_text",
    "draw_sample",
    "exact_sheets",
    "hit_any",
    "listed",
    "markdown_table",
    "mean_with_margin",
    "model_of",
    "nearest_option",
    "percent",
    "points",
    "price_sample",
    "rounds",
    "ruin_sample",
    "score_sample",
    "spade_sample",
    "trick_sample",
]
