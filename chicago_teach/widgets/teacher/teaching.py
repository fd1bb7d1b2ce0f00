"""A lesson as it is being taught: the step and the student in view, and what is on the wall."""

from dataclasses import dataclass, replace
from enum import StrEnum

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.classroom.collecting import Submission
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Item
from chicago_teach.course.steps import Box, Step
from chicago_teach.progress.formats.screens import print_of
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.teacher.room import Pace, Room

ACTION = "teach"
"""Its buttons send this, with a verb and then a value."""
ROLLS = " rolls"
"""Among the keys whose truth can be shown. No item's key has a space."""


class Scene(StrEnum):
    LINK = "link"
    STEP = "step"
    ANSWERS = "answers"
    ROLLS = "rolls"


@dataclass(frozen=True)
class Wall:
    """What the projector shows."""

    scene: Scene = Scene.LINK
    step: int = 1
    key: str = ""


class Teaching:
    """With no `room`, the lesson has no steps, so each of its items stands for one."""

    def __init__(self, entry: Entry, room: Room | None) -> None:
        self.entry, self.content, self.room = entry, entry.content, room
        self.steps = dict(room.route.steps) if room else {}
        self.played = len(self.steps)
        """The steps up to this one are in the player. The rest are cells, and are never paced."""
        self._keys = {n: room.route.asks(step) for n, step in self.steps.items()} if room else {}
        for item in self.content.items:
            if not (room and item.key in room.route.homes):
                self.steps[number := len(self.steps) + 1] = self._step_for(item)
                self._keys[number] = [item.key]
        self.steps = self.steps or {1: Step(self.content.title, ())}
        self.step, self.student = 1, ""
        self.wall, self.is_frozen = Wall(), False
        self.revealed, self.uses_latest = "", False
        self.picked: dict[tuple[str, str], str] = {}
        """By item and student, the words when picked. A later edit may not be fit to show."""
        self.notes_sent = 0

    def _step_for(self, item: Item) -> Step:
        own = next((step for step in self.content.steps if item.key in step.keys), Step("", ()))
        return replace(own, title=self.content.heading(item), pieces=())

    @property
    def pace(self) -> Pace:
        return self.room.pace if self.room else Pace()

    def asked_in(self, number: int) -> list[str]:
        return self._keys.get(number, [])

    def items_in(self, number: int) -> list[Item]:
        """What the step asks, and any guess that it looks back at."""
        boxes = (piece for piece in self.steps[number].pieces if isinstance(piece, Box))
        keys = [*self.asked_in(number), *(box.key for box in boxes if box.verb == "reveal")]
        return [self.content.find(key, Item) for key in dict.fromkeys(keys)]

    def step_of(self, record: Progress) -> int | None:
        """In a lesson with no steps, the last item that they have touched."""
        if self.room:
            return self.room.step_of(record)
        touched = (n for n in self.steps if any(map(record.has_touched, self.asked_in(n))))
        return max(touched, default=None)

    def find(self, students: tuple[Submission, ...]) -> Submission | None:
        """The one whose work is open."""
        return next((each for each in students if self.student in each.record.ids), None)

    def look_at(self, number: int) -> None:
        """The wall goes to the bare step, so that nobody sees answers before giving their own."""
        self.step, self.student = whole_number(number, "The step", 1, len(self.steps)), ""
        if not self.is_frozen and (self.wall.step != self.step or self.wall.scene is Scene.LINK):
            self.wall, self.revealed = Wall(Scene.STEP, self.step), ""

    def project(self, scene: Scene, key: str = "") -> None:
        first = next((item.key for item in self.items_in(self.step)), "")
        if scene is Scene.ANSWERS and not first:
            raise InputError("This step asks nothing, so it has no answers to show.")
        self.wall = Wall(scene, self.step, (key or first) * (scene is Scene.ANSWERS))

    def move(self, by: int) -> None:
        """A class that is held at this step comes too."""
        here, pace = self.step, self.pace
        self.look_at(min(max(here + by, 1), len(self.steps)))
        if self.room and pace.steps and pace.steps[-1] == here and self.step <= self.played:
            first = self.step if len(pace.steps) == 1 else min(pace.steps[0], self.step)
            self.room.limit(first, self.step)
            if pace.is_paused:
                self.room.pause(pace.message)

    def press(self, value: str, students: tuple[Submission, ...]) -> str:
        """It returns what to announce."""
        verb, _, rest = value.partition(" ")
        match verb:
            case "step":
                self.look_at(int(rest))
            case "move":
                self.move(int(rest))
            case "student":
                self.student = "" if self.student == rest else rest
                return ""
            case "project":
                scene, _, key = rest.partition(" ")
                self.project(Scene(scene), key)
                return "It is on the projector."
            case "freeze":
                self.is_frozen = not self.is_frozen
                return ""
            case "truth":
                self.revealed = "" if self.revealed == rest else rest
                return ""
            case "tries":
                self.uses_latest = rest == "latest"
                return ""
            case "pick":
                return self._pick(rest, students)
            case _:
                return self._set_pace(verb)
        return f"Step {self.step}: {self.steps[self.step].title}"

    def _pick(self, which: str, students: tuple[Submission, ...]) -> str:
        key, student, fingerprint = which.split(" ")
        if self.picked.pop((key, student), None) is not None:
            return "It is no longer picked."
        records = (each.record for each in students if each.record.student_id == student)
        words = next((record.explanations.get(key, "") for record in records), "")
        if fingerprint != print_of(words):
            raise InputError("That has just been rewritten. Read it again before you pick it.")
        self.picked[key, student] = words
        return "Picked."

    def _set_pace(self, verb: str) -> str:
        if room := self.room:
            match verb:
                case "free":
                    room.free()
                case "up_to":
                    room.limit(1, self.step)
                case "gather":
                    room.gather(self.step)
                case "pause":
                    room.pause()
                case "resume":
                    room.resume()
        return pace_in_words(self.pace)

    def open_from(self, first: int) -> None:
        if self.room and (steps := self.pace.steps):
            self.room.limit(first, steps[-1])

    def send_note(self, student: Submission | None, text: str) -> None:
        """It appears where the student is, so that they see it at once."""
        if not (self.room and student):
            raise InputError("Choose a student first.")
        step = self.room.step_of(student.record) or min(self.step, self.played)
        self.room.send_note(student.record, step, text)
        self.notes_sent += 1

    def news(self, students: tuple[Submission, ...]) -> object:
        """What can change with no new work: the pacing lapses, or a note arrives."""
        if not self.room:
            return None
        student = self.find(students)
        return self.pace, self.room.paced_elsewhere, student and self.room.notes_to(student.record)


def pace_in_words(pace: Pace) -> str:
    if pace.is_paused:
        return "The class is paused."
    if not pace.steps:
        return "Students go at their own pace."
    if len(pace.steps) == 1:
        return f"Held at step {pace.steps[0]}."
    return f"Steps {pace.steps[0]} to {pace.steps[-1]} are open."
