"""Answers that are given by hand. `form.py` is the mechanism, and each kind has a file."""
