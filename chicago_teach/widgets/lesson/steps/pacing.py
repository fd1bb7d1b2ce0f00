"""The player in a live class: it keeps to the teacher's pace, and shows the teacher's notes."""

from dataclasses import replace
from typing import Any

from chicago_teach.base.inputs import InputError, listed, whole_number
from chicago_teach.inbox.pacing import Pacing
from chicago_teach.pictures.markup import Markup, div, join, span, strong, tag
from chicago_teach.progress.teachers_notes import KeptNote, notes_in
from chicago_teach.widgets.base import Surface
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.base.postman import postman_for
from chicago_teach.widgets.lesson.steps.naming import StepNames
from chicago_teach.widgets.lesson.steps.player import Player
from chicago_teach.widgets.lesson.steps.standing import Standing

MOST_SET_ASIDE = 3
PAUSED = "Your teacher has paused the class."
NOTHING_LOST = "Your work is just as you left it."
CARRY_ON = "You can carry on at your own pace."
NO_SUCH_STEP = (
    "The class is on a step that your copy of this lesson does not have. Tell your teacher, and "
    "carry on."
)


class PacedPlayer(Player):
    """A step that the teacher takes a student from stays on the page, hidden.

    So whatever was half typed there, in any kind of field, is there when they go back.
    """

    def _prepare(self) -> None:
        super()._prepare()
        self._names = StepNames(self._route.steps)
        self._postman = postman_for(self._book.seat, self._book.slug)
        self._postman.watch(self, self._refresh)

    @property
    def widgets(self) -> list[Surface[Any]]:
        made = super().widgets
        hidden = [self._made[spot] for spot in self._set_aside(self.step)]
        return [] if self._is_held else [each for each in made if each not in hidden]

    # Pacing.

    @property
    def _is_held(self) -> bool:
        return bool((pacing := self._postman.pacing) and pacing.is_paused)

    def _class_steps(self, pacing: Pacing | None) -> frozenset[int]:
        """By their numbers in this copy. With none, the student may be on any."""
        return frozenset(filter(None, map(self._names.number, pacing.steps if pacing else ())))

    def _standing(self) -> Standing:
        steps = self._class_steps(self._postman.pacing)
        return replace(super()._standing(), held_to=frozenset() if self._is_held else steps or None)

    def _carry_on(self) -> None:
        """A student has just taken the seat."""
        self._followed: Pacing | None = None
        self._interrupted: list[int] = []
        self._announced: set[str] = set()
        self._record_changed()

    def _record_changed(self) -> None:
        if self._is_in_doubt:
            return
        if (pacing := self._postman.pacing) != self._followed:
            self._follow(pacing)
        for note in self._notes():
            if not (note.is_read or note.id in self._announced):
                self._announced.add(note.id)
                self._say(f"A note from your teacher: {note.text}")

    def _follow(self, pacing: Pacing | None) -> None:
        """Only a change of steps moves anyone, since they may be catching up on an earlier one."""
        steps, here = self._class_steps(pacing), self._standing().number
        if steps and here not in steps and steps != self._class_steps(self._followed):
            self._interrupted = [*self._interrupted, here][-MOST_SET_ASIDE:]
            super()._go(min(steps, key=lambda number: (abs(number - here), number)))
        self._followed = pacing
        self._say(f"{PAUSED} {pacing.message}" if pacing and pacing.is_paused else self._reason())

    def _reason(self) -> str:
        pacing = self._postman.pacing
        steps = sorted(self._class_steps(pacing))
        if not steps:
            return NO_SUCH_STEP if pacing and pacing.steps else CARRY_ON
        if len(steps) == 1:
            return f"Your teacher has brought the class to step {steps[0]}."
        is_a_run = len(steps) == steps[-1] - steps[0] + 1 > 2
        which = f"{steps[0]} to {steps[-1]}" if is_a_run else listed([*map(str, steps)])
        return f"Your teacher has opened steps {which}."

    def _go(self, number: object) -> None:
        number, at = whole_number(number, "The step", 1, len(self._route.steps)), self._standing()
        if not at.may_go(number):
            raise InputError(PAUSED if self._is_held else self._reason())
        if number != at.number:
            self._interrupted = [each for each in self._interrupted if each != at.number]
            self._mark_read([each for each in self._notes() if self._home(each) == at.number])
        super()._go(number)

    def _set_aside(self, present: int) -> list[tuple[int, int]]:
        return sorted(spot for spot in self._made if spot[0] in {*self._interrupted} - {present})

    def _draw_stage(self, at: Standing) -> object:
        pacing = self._read(lambda: self._postman.pacing)
        aside = self._set_aside(at.number)

        def stage(number: int) -> Markup:
            parts = (self._draw_made(*spot) for spot in aside if spot[0] == number)
            return div(
                "ct-stage",
                self._draw_step(at) if number == at.number else parts,
                data_key=f"step {number}",
                hidden=self._is_held or number != at.number,
            )

        return join(
            self._draw_reason(at) if pacing and not pacing.is_paused else None,
            [self._draw_note(note, at) for note in self._read(self._notes)],
            # The page keeps an element only while it stays in the same order.
            map(stage, sorted({at.number, *(number for number, _ in aside)})),
            _pause(pacing.message) if pacing and pacing.is_paused else None,
        )

    def _draw_reason(self, at: Standing) -> Markup:
        is_behind = at.held_to and at.number not in at.held_to
        return div("ct-pace", self._reason(), is_behind and " Catch up here, and then press Next.")

    # Notes.

    def _notes(self) -> list[KeptNote]:
        """None show while it is in doubt who is at the computer."""
        return [] if self._is_in_doubt else notes_in(self._record)

    def _home(self, note: KeptNote) -> int:
        return self._names.number(note.step) or self._route.finish

    def _mark_read(self, notes: list[KeptNote]) -> None:
        for note in (note for note in notes if not note.is_read):
            with self._changing() as record:
                replace(note, is_read=True).keep_in(record)

    def _do_read_note(self, note_id: str) -> None:
        self._mark_read([note for note in self._notes() if note.id == note_id])

    def _draw_note(self, note: KeptNote, at: Standing) -> Markup | None:
        """It stays at its step. Until it has been read, it also shows wherever the student is."""
        step = self._names.number(note.step)
        is_here = self._home(note) == at.number and not self._is_held
        if note.is_read and not is_here:
            return None
        about = f", about step {step}" if step and not is_here else ""
        way = step and step != at.number and at.may_go(step)
        return div(
            "ct-from-teacher",
            tag("div", strong(f"From your teacher{about}"), tag("p", note.text, dir="auto")),
            button("Take me there", "go", step) if way else None,
            not is_here and button("Got it", "read_note", note.id),
            data_key=note.id,
            data_show=not note.is_read,
        )


def _pause(message: str) -> Markup:
    return div(
        "ct-paused",
        span(cls="ct-pause-sign", aria_hidden="true"),
        tag("p", strong(PAUSED)),
        message and tag("p", message, cls="ct-message", dir="auto"),
        tag("p", tag("small", NOTHING_LOST)),
    )
