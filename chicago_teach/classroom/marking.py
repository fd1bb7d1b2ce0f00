"""Marking a class's records by the course as it is now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from chicago_teach.course.folders import BrokenLesson, Course
from chicago_teach.course.lesson import Lesson
from chicago_teach.practice.papers import QuizMarker
from chicago_teach.progress.marking import marked, strays
from chicago_teach.progress.record.progress import Progress


class Marker:
    """A record is marked again only if it is a new one, or a lesson has been edited."""

    def __init__(self) -> None:
        self._done: dict[tuple[int, Lesson, object], tuple[Progress, Progress]] = {}
        """Each record is held beside its view, so that no other can be given its id."""

    def marked(self, records: list[Progress]) -> list[Progress]:
        course, lessons = Course.here(), {}
        for slug in {record.lesson for record in records}:
            # One broken lesson must not hide the others. Whatever shows it will say what is wrong.
            with suppress(BrokenLesson):
                lessons[slug] = course.find(slug).content
        earlier, self._done, views, quizzes = self._done, {}, [], QuizMarker(course)
        editions = tuple(quizzes.editions.values())  # A quiz can ask about any lesson.
        for record in records:
            if content := lessons.get(record.lesson):
                if (key := (id(record), content, editions)) not in earlier:
                    view = marked(replace(record, memos=quizzes.memos(record)), content)
                    earlier[key] = record, view
                self._done[key] = earlier[key]
            views.append(self._done[key][1] if content else record)
        return views


def strays_in(records: Iterable[Progress]) -> Iterator[str]:
    """For each lesson, the work in these marked records that it no longer has a place for."""
    by_lesson = defaultdict(list)
    for record in records:
        by_lesson[record.lesson].append(record)
    for entry in Course.here().lessons:
        if entry.slug in by_lesson:
            with suppress(BrokenLesson):
                yield from strays(by_lesson[entry.slug], entry)
