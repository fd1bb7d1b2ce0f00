from pathlib import Path

FIRST = "lessons/01_roll_for_a_2"
BY_HAND = Path(__file__).with_name("by_hand")
"""A lesson as `new` wrote one in 0.2.0: a questions.py, and a notebook laid out by hand."""
