"""The half of every widget that can bring back what a click has wiped."""

from dataclasses import dataclass

from markupsafe import Markup

from chicago_teach.pictures.markup import tag
from chicago_teach.progress.record.progress import HISTORY, Cleared
from chicago_teach.widgets.base.controls import button
from chicago_teach.widgets.base.keeping import put_back, snapshot
from chicago_teach.widgets.base.student_bound import StudentBound

CLICKS_TO_NOTICE, MOST_KEPT = 10, 4


@dataclass(frozen=True)
class Wiped:
    """How things stood. It is stored with the screen, so these names must not change."""

    words: str
    screen: str
    samples: dict[str, Cleared]
    notes: dict[str, str]


class Reversible(StudentBound):
    """What was wiped waits in a ring, so neither wiping again nor bringing back loses anything."""

    _wiped: tuple[Wiped, ...] = ()
    """The next to come back is last."""
    _clicks_since = 0
    _is_back = False
    _always_kept, _always_kinds = ("_wiped", "_clicks_since", "_is_back"), (Wiped,)

    def _say(self, words: object) -> None:
        raise NotImplementedError

    def _offer_undo(self, words: str, *samples: str, memos: tuple[str, ...] = ()) -> None:
        """Call this just before wiping the kept attributes, these samples or these memos."""
        self._wiped = (*self._wiped, self._as_it_stands(words, samples, memos))[-MOST_KEPT:]
        self._clicks_since, self._is_back = 0, False

    def _clear(self, *samples: str) -> None:
        """What a lab's Reset does."""
        with self._remembering() as memory:
            if any(map(memory.held, samples)):
                self._offer_undo("The results were cleared.", *samples)
            for name in samples:
                memory.clear_sample(name)

    def _as_it_stands(self, words: str, samples: tuple[str, ...], memos: tuple[str, ...]) -> Wiped:
        memory = self._memory
        return Wiped(
            words,
            snapshot(self, self._kept),
            {name: memory.held(name) for name in samples},
            {name: memory.memo(name) for name in (*memos, *(HISTORY + each for each in samples))},
        )

    def _count_click(self) -> None:
        if self._wiped:
            self._clicks_since += 1
        if self._clicks_since > CLICKS_TO_NOTICE:
            self._wiped, self._clicks_since, self._is_back = (), 0, False

    def _do_bring_back(self, _: str) -> None:
        if not self._wiped:
            return
        self._animation.stop()
        *others, wiped = self._wiped
        now = self._as_it_stands(wiped.words, tuple(wiped.samples), tuple(wiped.notes))
        is_work = any(now.samples.values()) if now.samples else self._clicks_since or self._is_back
        self._wiped = (now, *others) if is_work else tuple(others)
        self._clicks_since, self._is_back = 0, True
        put_back(self, self._kept, self._kinds, wiped.screen)
        if wiped.samples or wiped.notes:
            with self._remembering() as memory:
                for name, held in wiped.samples.items():
                    memory.clear_sample(name)
                    memory.put_back(name, held)
                for name, text in wiped.notes.items():
                    memory.keep_memo(name, text)
        self._resumed()
        self._say("It is back.")
        self._carry_on()

    def _undo_line(self) -> Markup | None:
        if not self._wiped:
            return None
        words, label = self._wiped[-1].words, "Bring it back"
        if self._is_back:
            words, label = "It is back.", "Bring back another"
        back = button(label, "bring_back", data_once=True)
        return tag("p", tag("span", words), back, cls="ct-undo")
