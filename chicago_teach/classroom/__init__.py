"""The teacher's side: collecting a class's work, and reading its real rolls.

>>> collect(demo_codes(lesson=2, seed=1))
<Lesson 2: 30 students, 1 problem>
"""

from chicago_teach.classroom.collecting import collect
from chicago_teach.classroom.demo import demo_codes
from chicago_teach.classroom.marks import gradebook
from chicago_teach.classroom.rolls import read_rolls

__all__ = ["collect", "demo_codes", "gradebook", "read_rolls"]
