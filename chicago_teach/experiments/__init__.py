"""A student's own function, simulated by calling it and solved by replaying it."""

from chicago_teach.experiments.branches import NoExactAnswer
from chicago_teach.experiments.experiment import Experiment, Results

__all__ = ["Experiment", "NoExactAnswer", "Results"]
