"""The package's own lessons."""

import runpy

import pytest

from chicago_teach.course.folders import QUESTIONS, Course, materials

COURSE = Course(materials())
LESSONS = COURSE.lessons
EVERY_LESSON = pytest.mark.parametrize("entry", LESSONS, ids=lambda entry: entry.slug)


def defined_in(lesson, name):
    """Something that a lesson's questions work with."""
    return runpy.run_path(str(COURSE.find(lesson).folder / QUESTIONS))[name]
