"""The demo class as a live one: it has places, obeys pacing and takes notes, all in memory."""

import numpy as np

from chicago_teach.classroom import summary
from chicago_teach.classroom.demo import chat_log, demo_records
from chicago_teach.classroom.live import LiveClass
from chicago_teach.classroom.pile import Piece, Pile, opened
from chicago_teach.course.folders import Entry
from chicago_teach.inbox.pacing import Pacing
from chicago_teach.progress.formats.finding import texts_in
from chicago_teach.progress.formats.work_codes import Found
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.lesson.steps.route import PLACE, Place, Route
from chicago_teach.widgets.teacher.room import Room, SentNote, checked_note


def demo_class(entry: Entry, seed: int) -> Pile:
    """With one damaged code, so that the teacher sees what that looks like."""
    content, rng = entry.content, np.random.default_rng(seed)
    records = demo_records(content, seed)
    if content.steps:
        route = Route(content)
        for record in records:
            record.keep_memo(PLACE, Place(_place(record, route, rng)).dumps(route))
    chat = opened(texts_in(chat_log(records[-1:], content)))
    return Pile(chat, [Piece("", Found(0, record, is_whole_record=True)) for record in records])


def _place(record: Progress, route: Route, rng: np.random.Generator) -> int:
    """At a question that is still wrong, or else on the way to the next thing to answer."""
    last = max((n for key, n in route.homes.items() if record.has_touched(key)), default=1)
    if summary.STUCK in map(summary.outcome, record.questions.values()):
        return last
    ahead = (n for key, n in route.homes.items() if not record.has_touched(key))
    return int(rng.integers(last, max(last, min([route.finish, *ahead])) + 1))


class DemoRoom(Room):
    """Nothing that is done here reaches the real class."""

    def __init__(self, live: LiveClass, entry: Entry) -> None:
        super().__init__(live, entry)
        self._wanted = Pacing(entry.slug)
        self._notes: dict[str, list[SentNote]] = {}

    def be_present(self) -> None:
        pass

    @property
    def paced_elsewhere(self) -> str:
        return ""

    def free(self) -> None:
        self._set(Pacing(self._entry.slug))

    @property
    def _pacing(self) -> Pacing:
        return self._wanted

    def _set(self, wanted: Pacing) -> None:
        self._wanted = wanted

    def step_of(self, record: Progress) -> int | None:
        own, steps = super().step_of(record), self.pace.steps
        return min(max(own, steps[0]), steps[-1]) if own and steps else own

    def why_no_note(self, record: Progress) -> str:
        return ""

    def send_note(self, record: Progress, step: int, text: str) -> None:
        note = SentNote(step, checked_note(text), has_arrived=True)
        self._notes.setdefault(record.student_id, []).append(note)

    def notes_to(self, record: Progress) -> list[SentNote]:
        return list(self._notes.get(record.student_id, ()))
