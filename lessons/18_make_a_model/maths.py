"""The values, experiments and diagrams that lesson.md names."""

import random
from fractions import Fraction

from chicago_teach import Distribution, Experiment
from chicago_teach.authoring import Histogram, model_of

GAPS = Experiment(lambda luck: abs(luck.roll() - luck.roll())).exact()
QUIZ = {"things": {"right": 1, "wrong": 3}, "device": "spinner", "draws": 5, "count": "right"}
SCORES = Distribution.binomial(5, Fraction(1, 4))
PASSES = SCORES.p(lambda right: right >= 3)
QUIZ_MODEL = model_of(**QUIZ)
HAT = {"cooks": 3, "others": 2}
RUN = Distribution({0: 12, 1: 25, 2: 10, 3: 3})
"""Fifty made-up weeks, by the number of late buses in each."""
RUN_CHART = Histogram(RUN, range(4), x_title="Late buses", noun="trials")


def quiz_score() -> int:
    return sum(random.random() < 1 / 4 for question in range(5))
