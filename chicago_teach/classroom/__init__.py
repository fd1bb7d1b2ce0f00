"""A student's work: what they have done, and keeping it safe."""

from chicago_teach.classroom.rolls import read_rolls

__all__ = ["read_rolls"]
