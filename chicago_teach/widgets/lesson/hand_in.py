"""Where a student takes their work away, or gives it to a teacher."""

import re

from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.pictures.markup import Markup, join, tag
from chicago_teach.pictures.prose import prose
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.base.controls import button, heading, row

ADVICE = (
    "Send the code to your teacher, or keep it: pasting it in this lesson's name box brings your "
    "work back. The work file also holds your explanation, your Python and any game in play."
)


class HandIn(Surface[None]):
    _title, _summary = "Your work code", "One line that holds your answers and rolls."
    _in_order = ("lesson",)

    def _do_download(self, _: str) -> None:
        name = file_name(f"lesson-{self._book.entry.number}", self._record)
        self._download(name, self._book.work_file())
        self._say("Your work file is downloaded.")

    def _draw(self) -> Markup:
        record = self._record
        rolls = record.tally.size + record.data.sample(REAL_ROLLS).total_count
        facts = [record.name or "No name (add one at the top)", counted(record.answers, "answer")]
        facts += [counted(rolls, "roll")] if rolls else []
        download = button("Download work file", "download", data_once=True)
        code = row(code_box(self._read(self._book.code)), download)
        return join(heading("Your work code", ", ".join(facts)), code, prose(ADVICE))


def code_box(code: str) -> Markup:
    box = {"name": "code", "readonly": True, "rows": 3, "aria_label": "Your work code"}
    return join(
        tag("textarea", code, cls="ct-code", **box),
        tag("button", "Copy", type="button", cls="ct-button is-primary", data_copy="code"),
    )


def file_name(what: str, record: Progress) -> str:
    who = "-".join(re.findall(r"\w+", record.name)) or record.student_id[-4:]
    return f"{what}-{who}.txt"
