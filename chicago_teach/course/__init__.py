"""Lessons and their items, and how answers are checked."""
