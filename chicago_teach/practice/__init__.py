"""Fresh questions on any topic of the course.

>>> "roll-for-a-2" in {name.split("/")[0] for name in topics()}
True
"""

from chicago_teach.practice.catalogue import question, topics

__all__ = ["question", "topics"]
