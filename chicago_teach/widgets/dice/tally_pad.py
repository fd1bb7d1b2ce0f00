"""Counting real dice, one tap for each roll."""

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.base.inputs import whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import join, tag
from chicago_teach.probability import Distribution
from chicago_teach.progress.record import new_id
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import as_tables, button, row
from chicago_teach.widgets.base.surface import Keys, Surface

TOTALS = dice.Rules().totals
MOST_UNDOS = 500


class TallyPad(Surface):
    """Tap the total of each real roll. Undo takes back up to 500 taps, and Clear too.

    >>> pad = TallyPad()
    >>> pad.tap(7), pad.tap(9), pad.undo()
    (None, None, None)
    >>> pad.data
    Distribution({7: 1})
    """

    _kept = ("_changes", "_shows_exact")

    def __init__(self, *, lesson: StudentLesson | None = None, after: Keys = ()) -> None:
        self._changes: list[tuple[dict[int, int], str]] = []
        """Each with a name for putting back what it cleared, which two copies may both do."""
        self._shows_exact = False
        super().__init__("Tally pad", "Roll two real dice, and tap each total.", lesson, after)

    @property
    def data(self) -> Distribution[int]:
        return self._memory.data.sample(REAL_ROLLS)

    def tap(self, total: int) -> None:
        with self._updating():
            self._do_tap(str(whole_number(total, "A total of two dice", TOTALS[0], TOTALS[-1])))

    def undo(self) -> None:
        with self._updating():
            self._do_undo("")

    def _change(self, by: dict[int, int], news: str, once: str = "") -> None:
        """As a difference, so that undo spares counts that were typed in elsewhere meanwhile."""
        with self._remembering() as memory:
            memory.change_sample(REAL_ROLLS, by, once)
        self._say(f"{news} {counted(self.data.total_count, 'roll')}.")

    def _do_tap(self, total: str) -> None:
        self._changes = [*self._changes[1 - MOST_UNDOS :], ({int(total): 1}, "")]
        self._change({int(total): 1}, f"{total}.")

    def _do_clear(self, _: str) -> None:
        if by := {total: -count for total, count in self.data.counts.items()}:
            self._changes.append((by, new_id()))
            self._change(by, "Cleared.")

    def _do_undo(self, _: str) -> None:
        if self._changes:
            by, once = self._changes.pop()
            self._change({total: -count for total, count in by.items()}, "Undone.", once)

    def _do_exact(self, _: str) -> None:
        self._shows_exact = not self._shows_exact

    def _draw(self) -> Markup:
        taps = [total for change, _ in self._changes[-8:] for total, by in change.items() if by > 0]
        chart = Histogram(
            self.data, TOTALS, dice.totals() if self._shows_exact else None, marked=taps[-1:]
        )
        keys = (
            button(total, "tap", total, primary=True, aria_label=f"Rolled {total}")
            for total in TOTALS
        )
        latest = (
            f"Latest: {' '.join(map(str, taps))}" if taps else "Roll two dice, and tap the total."
        )
        return join(
            row(
                tag("strong", counted(self.data.total_count, "roll")),
                tag("span", latest),
                tag("span", cls="ct-aside"),
                button("Undo", "undo", enabled=bool(self._changes)),
                button("Clear", "clear", enabled=bool(self.data)),
                button("Exact shape", "exact", pressed=self._shows_exact),
            ),
            chart.chart(Frame(900, 230)),
            tag("div", keys, cls="ct-keys"),
            as_tables(
                chart.numbers(), key=legend(exact=self._shows_exact and "Fair dice, exactly")
            ),
        )
