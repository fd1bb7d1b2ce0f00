"""Print the figures as a Markdown table. Name any of the SUITES to run only those."""

import os
import platform
import sys

import numpy as np

from benchmarks import (
    experiments,
    kept_class,
    live_class,
    notebooks,
    opening,
    paced_class,
    poker,
    rolling,
    solving,
    stud_game,
    trick_game,
)

SUITES = {
    "dice": rolling.run,
    "experiments": experiments.run,
    "solving": solving.run,
    "poker": poker.run,
    "tricks": trick_game.run,
    "stud": stud_game.run,
    "notebooks": notebooks.run,
    "class": live_class.run,
    "paced": paced_class.run,
    "kept": kept_class.run,
    "opening": opening.run,
}

print(f"Python {platform.python_version()}, NumPy {np.__version__}, {os.cpu_count()} cores\n")
print("| Measure | Readings | Result | Target |\n|---|---|---|---|")
for name in sys.argv[1:] or SUITES:
    for result in SUITES[name]():
        print(result, flush=True)
