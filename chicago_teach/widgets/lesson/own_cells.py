"""A student's Python, kept in their record and swapped on the page when the student changes.

The lab extension's `cells.js` does the page's part. Nothing here runs any of that Python.
"""

import json
from collections.abc import Mapping
from typing import Any

import traitlets

from chicago_teach.progress.formats.cells import Cell, cells_in, type_over
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.script import Errand

MOST_LETTERS = 200_000
"""Of a lesson's cells. Any more would crowd the rest of the work out of the browser's storage."""


class OwnCells(Errand):
    notebook = traitlets.Unicode().tag(sync=True)
    kept = traitlets.Dict().tag(sync=True)
    """The seated student's id, their cells by id, and whether someone has typed another name."""

    def __init__(self, lesson: StudentLesson) -> None:
        self._lesson = lesson
        with lesson.seat.together():
            notebook = f"{lesson.entry.file_stem}.ipynb"
            super().__init__("own_cells", notebook=notebook, kept=self._seated())
            self._first_owner = lesson.student.id
            self.listen_to(lesson.listeners, self._look)

    def _look(self) -> None:
        self.kept = self._seated()

    def _seated(self) -> dict[str, object]:
        record = self._lesson.record
        return {
            "owner": record.student_id,
            "cells": cells_in(record),
            "isInDoubt": self._lesson.typed_name is not None,
        }

    def _receive(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        self.send({"isSaved": self._save(str(message["owner"]), message)})

    def _save(self, owner: str, message: Mapping[str, Any]) -> bool:
        """For the student whose cells were on the page, who may have left the seat by now.

        A notebook from some other computer is no student's here, and stays as it is. While
        Python starts, a student can type over a cell whose saved version is not yet on the page.
        And a notebook that was autosaved in mid-word opens with less than the record has.
        """
        edits: Mapping[str, Cell | None] = message["edits"]
        lesson, seat = self._lesson, self._lesson.seat
        with seat.together():
            if owner in lesson.student.ids or self._is_stand_in(owner):
                owner = lesson.student.id
            elif not (owner.isalnum() and seat.student(owner).records):
                return False
            record = seat.record(lesson.slug, owner)
            if len(json.dumps({**cells_in(record), **edits})) > MOST_LETTERS:
                return False
            for name, cell in edits.items():
                is_older = name in message["fromFile"]
                type_over(record, name, cell, message["typedOver"][name], is_older=is_older)
                seat.changed(record)
        return True

    def _is_stand_in(self, owner: str) -> bool:
        """With no lasting disk, a blank student has the seat until the browser says whose it is."""
        first = self._lesson.seat.student(self._first_owner)
        return owner == first.id and not (first.name or first.work)
