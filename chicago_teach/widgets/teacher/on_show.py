"""The work that a dashboard is showing: one lesson's, from its class or from the demo class."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.classes.contents import Contents
from chicago_teach.classroom.collecting import ClassWork, class_work, latest_lesson, was_opened
from chicago_teach.classroom.pile import Pile
from chicago_teach.classroom.roster import read_roster
from chicago_teach.classroom.unnaming import Unnamer
from chicago_teach.course.folders import Course, find_lesson
from chicago_teach.inbox import pacing
from chicago_teach.practice.quizzes import marks_in
from chicago_teach.probability import Distribution
from chicago_teach.widgets.teacher.rehearsal import DemoRoom, demo_class
from chicago_teach.widgets.teacher.room import Room
from chicago_teach.widgets.teacher.teaching import Teaching, Wall


class ClassOnShow:
    """The demo class never mixes with the real one."""

    def __init__(self, contents: Contents) -> None:
        self.contents, self.chosen = contents, _in_course(contents.kept.facts["lesson"])
        self.demo: Pile | None = None
        self.teaching: Teaching | None = None
        self.work = ClassWork(None, (), ())
        self.quizzed: list[str] = []
        """The lessons whose work holds quiz marks."""

    @property
    def pile(self) -> Pile:
        return self.demo or self.contents.pile

    def gather(self) -> None:
        files, records = {} if self.demo else self.contents.rolls, self.pile.records()
        slug = self.settled_on or latest_lesson(records)
        work = class_work(self.pile, records, slug, any_mix=True)
        self.work = replace(
            work,
            students=tuple(each for each in work.students if was_opened(each.record)),
            files_of_rolls={n: each for n, each in files.items() if isinstance(each, Distribution)},
        )
        self.quizzed = sorted({record.lesson for record in records if marks_in(record)})
        self._keep_teaching()

    @property
    def settled_on(self) -> str | None:
        """Once the teacher has chosen, paced or projected a lesson, no work can change it."""
        if self.chosen:
            return self.chosen
        if self.teaching and self.teaching.wall != Wall():
            return _in_course(self.teaching.entry.slug)
        inbox = self.contents.kept.inbox
        paced = None if self.demo or not inbox.setting("key") else pacing.pacing_of(inbox)
        return _in_course(paced.lesson) if paced else None

    def _keep_teaching(self) -> None:
        entry, before = self.work.lesson, self.teaching
        if entry is None:
            self.teaching = None
        elif before is None or before.content is not entry.content:
            kind = DemoRoom if self.demo else Room
            room = kind(self.contents.live, entry) if entry.content.steps else None
            self.teaching = now = Teaching(entry, room)
            places = Counter(now.step_of(each.record) if room else 1 for each in self.work.students)
            busiest = next((step for step, _ in places.most_common() if step), 1)
            now.step = now.pace.steps[-1] if now.pace.steps else busiest

    def choose(self, slug: str, seed: int) -> None:
        """A blank follows the class."""
        self.chosen, self.teaching = find_lesson(slug).slug if slug else None, None
        if self.demo:
            self.rehearse(seed)
        else:
            with suppress(InputError):  # A full disk must not stop a teacher from looking.
                self.contents.kept.keep("lesson", self.chosen)

    def rehearse(self, seed: int) -> None:
        entry = find_lesson(self.chosen) if self.chosen else Course.here().lessons[0]
        self.demo, self.teaching = demo_class(entry, seed), None

    def stop_rehearsing(self) -> None:
        if self.demo:
            self.demo = self.teaching = None

    def be_present(self) -> None:
        """A teacher who is rehearsing cannot see the real class's pacing, so that lapses."""
        if self.teaching and self.teaching.room:
            self.teaching.room.be_present()
        elif self.contents.kept.is_open and not self.demo:
            pacing.be_present(self.contents.kept.inbox)

    def unnamer(self) -> Unnamer:
        """It knows every name that the class's work, its senders or its roster has had."""
        contents, choices = self.contents, self.contents.choices
        pieces = (piece for batch in self.pile.batches for piece in batch)
        names = {piece.found.record.name for piece in pieces if piece.found.record}
        names |= {sender.name for sender in contents.live.senders}
        roster = _on_roster(choices.roster, tuple(choices.name_columns), choices.heading_row)
        return _unnamer(frozenset({*names, *roster}))


_unnamer = lru_cache(maxsize=2)(Unnamer)


@lru_cache(maxsize=2)
def _on_roster(file: bytes, columns: tuple[str, ...], heading_row: int | None) -> list[str]:
    with suppress(InputError):
        return list(read_roster(file, columns, heading_row).names) if file else []
    return []


def _in_course(slug: str | None) -> str | None:
    return slug if slug and any(each.slug == slug for each in Course.here().lessons) else None
