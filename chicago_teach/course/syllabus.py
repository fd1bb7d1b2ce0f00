"""The list of lessons."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.course.items import Content


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    """What stored progress calls the lesson, so it never changes."""
    title: str

    @property
    def file_stem(self) -> str:
        return f"{self.number:02d}_{self._module}"

    @cached_property
    def content(self) -> Content:
        """Imported on first use, since a lesson works out its answers as it loads."""
        return Content(import_module(f"chicago_teach.course.lessons.{self._module}").ITEMS)

    @property
    def _module(self) -> str:
        return self.slug.replace("-", "_")


LESSONS = (
    Entry(1, "roll-for-a-2", "Roll for a 2"),
    Entry(2, "watch-the-triangle-appear", "Watch the triangle appear"),
    Entry(3, "fact-check-the-rulebook", "Fact-check the rulebook"),
    Entry(4, "one-point-a-game", "One point a game"),
    Entry(5, "are-these-dice-fair", "Are these dice fair?"),
    Entry(6, "counting-poker-hands", "Counting poker hands"),
    Entry(7, "keep-or-draw", "Keep or draw?"),
    Entry(8, "the-last-trick", "The last trick"),
    Entry(9, "should-you-call-chicago", "Should you call Chicago?"),
    Entry(10, "a-spade-in-the-hole", "A spade in the hole"),
    Entry(11, "half-the-pot", "Half the pot"),
    Entry(12, "build-a-bot", "Build a bot"),
)


def find_lesson(which: int | str) -> Entry:
    """A lesson by its number or its slug."""
    wanted = which.strip().lower() if isinstance(which, str) else quoted(which)
    for entry in LESSONS:
        if wanted in (entry.slug, str(entry.number), f"{entry.number:02d}"):
            return entry
    known = ", ".join(f"{entry.number} ({entry.slug})" for entry in LESSONS)
    raise InputError(f"There is no lesson {quoted(which)}. The lessons are {known}.")
