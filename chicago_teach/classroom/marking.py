"""Marking a class's records by the course as it is now."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chicago_teach.course.folders import BrokenLesson, Course, find_lesson
from chicago_teach.course.lesson import Lesson
from chicago_teach.practice.papers import QuizMarker
from chicago_teach.practice.quizzes import marks_in
from chicago_teach.progress.marking import Stray, marked, strays_in, told_of
from chicago_teach.progress.record.progress import Progress


class Marked(NamedTuple):
    record: Progress
    """It is held, so that no other can be given its id."""
    view: Progress
    strays: list[Stray]


class Marker:
    """A record is marked again only if it is a new one, or a lesson has been edited."""

    def __init__(self) -> None:
        self._done: dict[tuple[int, Lesson, object], Marked] = {}

    def marked(self, records: list[Progress]) -> list[Progress]:
        course, lessons = Course.here(), {}
        for slug in {record.lesson for record in records}:
            # One broken lesson must not hide the others. Whatever shows it will say what is wrong.
            with suppress(BrokenLesson):
                lessons[slug] = course.find(slug).content
        earlier, self._done, views, quizzes = self._done, {}, [], QuizMarker(course)
        # A quiz can ask about any lesson.
        editions = any(map(marks_in, records)) and tuple(quizzes.editions.values())
        for record in records:
            if content := lessons.get(record.lesson):
                if (key := (id(record), content, editions)) not in earlier:
                    view = marked(replace(record, memos=quizzes.memos(record)), content)
                    earlier[key] = Marked(record, view, strays_in(view, content))
                self._done[key] = earlier[key]
            views.append(self._done[key].view if content else record)
        return views

    def strays(self, views: list[Progress]) -> Iterator[str]:
        """For each lesson, the work in these views, just marked, that it has no place for."""
        wanted, by_lesson = set(map(id, views)), defaultdict[str, list[Stray]](list)
        for _, view, strays in self._done.values():
            if strays and id(view) in wanted:
                by_lesson[view.lesson] += strays
        for entry in sorted(map(find_lesson, by_lesson), key=lambda entry: entry.number):
            yield from told_of(by_lesson[entry.slug], entry)
