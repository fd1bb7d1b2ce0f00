"""A lesson that can make its own widgets."""

from typing import Any

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.course.steps import WidgetCall
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.lesson.checklist import Checklist
from chicago_teach.widgets.lesson.hand_in import HandIn
from chicago_teach.widgets.lesson.item_boxes import (
    ExplainBox,
    GuessBox,
    NoteBox,
    QuestionBox,
    RevealBox,
)
from chicago_teach.widgets.lesson.practice import Practice


class Boxes(StudentLesson):
    def predict(self, key: str) -> Surface[Any]:
        """Ask for a guess, which is then locked in."""
        return GuessBox(self, key)

    def reveal(self, key: str) -> Surface[Any]:
        """Show a guess beside the student's data and the exact value."""
        return RevealBox(self, key)

    def ask(self, key: str) -> Surface[Any]:
        """Ask a question, with feedback, hints and a worked solution."""
        return QuestionBox(self, key)

    def explain(self, key: str) -> Surface[Any]:
        """Take the student's own sentence, then show a model answer."""
        return ExplainBox(self, key)

    def show(self, key: str) -> Surface[Any]:
        """Show a memo, such as a worked example or a summary."""
        return NoteBox(self, key)

    def practice(self) -> Surface[Any]:
        """Fresh questions on the lesson's topics, for as long as the student likes."""
        return Practice(lesson=self)

    def progress(self) -> Surface[Any]:
        """A live checklist of the lesson."""
        return Checklist(self)

    def hand_in(self) -> Surface[Any]:
        """The work code, kept up to date, with buttons to copy it and to download a work file."""
        return HandIn(self)

    def widget(self, key: str) -> Any:
        """Make the widget that has this key in `lesson.md`, with the student's data."""
        pieces = (piece for step in self.content.steps for piece in step.pieces)
        calls = [piece for piece in pieces if isinstance(piece, WidgetCall)]
        for call in calls:
            if call.key == key:
                return call.make(self)
        known = listed(map(repr, dict.fromkeys(call.key for call in calls)), "or")
        advice = f" Try {known}." if calls else ""
        raise InputError(f"This lesson has no widget called {quoted(key)}.{advice}")
