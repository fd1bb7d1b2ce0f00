"""Kernels on named computers, all in one process."""

from chicago_teach.course.folders import find_lesson
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.progress.students.seat import Seat
from chicago_teach.widgets.lesson.name_box import LessonStart


def kernel(folder, lesson=1):
    """A lesson as a new kernel on that folder opens it."""
    return StudentLesson(find_lesson(lesson), seat=Seat(folder, "student"))


def start_card(lesson, browser=None):
    card = LessonStart(lesson)
    return browser.attach(card) if browser else card
