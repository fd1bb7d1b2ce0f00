"""Exact answers for a plain function of `luck`.

`trial.py` orders the attempts. `functions.py` reads the source, and `reads.py`, `caps.py` and
`symmetry.py` find how much of each value matters. `pieces.py` cuts the function wherever it takes
luck, `graph.py` follows its states, and `chains.py` works out their chances.

A short cut that fails as the code runs raises `TooClever`, and the function is solved again with
fewer. After changing one, add its forms to `tests/experiments/programs.py`, and run
`python -m tests.experiments.programs 5000`, which compares generated programs with a replay.
"""

from chicago_teach.experiments.solving.solution import Outline

__all__ = ["Outline"]
