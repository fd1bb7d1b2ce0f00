"""The half of every widget that can bring back what a click has wiped."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from chicago_teach.pictures.markup import tag
from chicago_teach.progress.record import HISTORY, Cleared
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.base.keeping import put_back, snapshot
from chicago_teach.widgets.base.student_bound import StudentBound

CLICKS_TO_NOTICE = 10
SWAPPED = "It is back, in place of what came after."


@dataclass(frozen=True)
class Undo:
    """How things stood. It is stored with the screen, so these names must not change."""

    words: str
    screen: str
    samples: dict[str, Cleared]
    notes: dict[str, str]
    label: str = "Bring it back"
    clicks_since: int = 0

    @property
    def results(self) -> int:
        return sum(sum(part.values()) for held in self.samples.values() for part in held.values())


class Reversible(StudentBound):
    _undo: Undo | None = None
    _always_kept, _always_kinds = ("_undo",), (Undo,)

    def _say(self, words: object) -> None:
        raise NotImplementedError

    def _offer_undo(self, words: str, *samples: str, notes: tuple[str, ...] = ()) -> None:
        """Call this just before wiping the kept attributes, these samples or these notes."""
        undo = self._as_it_stands(words, samples, notes)
        # Resetting a few new rolls must not put a long run out of reach.
        if self._undo is None or self._undo.results <= undo.results:
            self._undo = undo

    def _clear(self, *samples: str) -> None:
        """What a lab's Reset does."""
        with self._remembering() as memory:
            if any(map(memory.held, samples)):
                self._offer_undo("The results were cleared.", *samples)
            for name in samples:
                memory.clear_sample(name)

    def _as_it_stands(self, words: str, samples: tuple[str, ...], notes: tuple[str, ...]) -> Undo:
        memory = self._memory
        return Undo(
            words,
            snapshot(self, self._kept),
            {name: memory.held(name) for name in samples},
            {name: memory.note(name) for name in (*notes, *(HISTORY + each for each in samples))},
        )

    def _count_click(self) -> None:
        if (undo := self._undo) is not None:
            is_stale = undo.clicks_since >= CLICKS_TO_NOTICE
            self._undo = None if is_stale else replace(undo, clicks_since=undo.clicks_since + 1)

    def _do_bring_back(self, _: str) -> None:
        if (undo := self._undo) is None:
            return
        self._animation.stop()
        now = self._as_it_stands(SWAPPED, tuple(undo.samples), tuple(undo.notes))
        self._undo = replace(now, label="Swap again") if undo.clicks_since or now.results else None
        put_back(self, self._kept, self._kinds, undo.screen)
        if undo.samples or undo.notes:
            with self._remembering() as memory:
                for name, held in undo.samples.items():
                    memory.clear_sample(name)
                    memory.put_back(name, held)
                for name, text in undo.notes.items():
                    memory.keep_note(name, text)
        self._resumed()
        self._say("It is back.")
        self._carry_on()

    def _undo_line(self) -> Markup | None:
        if self._undo is None:
            return None
        back = button(self._undo.label, "bring_back", data_once=True)
        return tag("p", tag("span", self._undo.words), back, cls="ct-undo")
