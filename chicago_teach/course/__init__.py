"""Exercises, how they are checked, and each lesson's questions, hints and feedback."""
