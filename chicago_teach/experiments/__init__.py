"""A student's own function, simulated by calling it and solved by replaying it."""

from chicago_teach.experiments.branches import NoExactAnswer
from chicago_teach.experiments.experiment import Experiment
from chicago_teach.experiments.results import Results
from chicago_teach.experiments.sweeps import sweep

__all__ = ["Experiment", "NoExactAnswer", "Results", "sweep"]
