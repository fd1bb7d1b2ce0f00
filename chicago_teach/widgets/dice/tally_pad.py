"""Counting real dice, one tap for each roll."""

from dataclasses import dataclass, field

from chicago_teach import dice
from chicago_teach.base.inputs import whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import Markup, div, join, span, strong
from chicago_teach.probability import Distribution
from chicago_teach.progress.record.progress import Cleared
from chicago_teach.progress.record.sources import TAPS, TYPED
from chicago_teach.widgets.base import Result, Surface, action
from chicago_teach.widgets.base.controls import as_tables, aside, button, row
from chicago_teach.widgets.base.tally_parts import in_words, parts_row

TOTALS = dice.Rules().totals
MOST_UNDOS = 500
REPLACED = "The cleared rolls have replaced the tally that was typed since."


@dataclass
class TakenOut:
    held: Cleared


@dataclass
class Taps:
    changes: list[tuple[int, str] | TakenOut | Cleared] = field(default_factory=list)
    """A tap is its total and its sitting, so that undo takes back that very roll."""
    shows_exact: bool = False


class TallyPad(Surface[Taps]):
    """Tap or type the total of each real roll. Undo takes back up to 500 taps, and Clear too.

    >>> pad = TallyPad()
    >>> pad.tap(7), pad.tap(9), pad.undo()
    (None, None, None)
    >>> pad.data
    Distribution({7: 1})
    """

    _title = "Tally pad"
    _summary = "Roll two real dice, and tap each total."

    @Result
    def data(self) -> Distribution[int]:
        return self._sample_of(REAL_ROLLS)

    @action
    def tap(self, total: int) -> None:
        total = whole_number(total, "A total of two dice", TOTALS[0], TOTALS[-1])
        with self._changing() as record:
            record.change_sample(REAL_ROLLS, {total: 1})
            self._state.changes = [*self._state.changes[1 - MOST_UNDOS :], (total, record.sitting)]
            self._announce(f"{total}.")

    @action
    def undo(self) -> None:
        with self._changing() as record:
            if not self._state.changes:
                return
            if isinstance(change := self._state.changes[-1], tuple):
                record.change_sample(REAL_ROLLS, {change[0]: -1}, change[1])
            elif isinstance(change, TakenOut):
                record.put_back(REAL_ROLLS, change.held)
            else:
                # A tally typed since the clearing may be the same rolls, so the two never add.
                if record.held(REAL_ROLLS, TYPED):
                    self._offer_undo(REPLACED, REAL_ROLLS)
                record.clear_sample(REAL_ROLLS, TYPED)
                record.put_back(REAL_ROLLS, change)
            self._state.changes.pop()
            self._announce("Undone.")

    def _announce(self, news: str) -> None:
        self._say(f"{news} {counted(self.data.total_count, 'roll')}.")

    def _do_clear(self, _: str) -> None:
        if self.data:
            with self._changing() as record:
                self._state.changes.append(record.held(REAL_ROLLS))
                record.clear_sample(REAL_ROLLS)
            self._announce("Cleared.")

    def _do_take_out(self, key: str) -> None:
        for source in self._record.ledger(REAL_ROLLS).sources:
            if source.key == key:
                with self._changing() as record:
                    self._state.changes.append(TakenOut(record.held(REAL_ROLLS, key)))
                    record.clear_sample(REAL_ROLLS, key)
                self._announce(f"Took out {in_words(source)}.")

    def _do_exact(self, _: str) -> None:
        self._state.shows_exact = not self._state.shows_exact

    def _draw(self) -> Markup:
        taps: list[int] = []
        for change in self._state.changes[-8:]:
            taps = [*taps, change[0]] if isinstance(change, tuple) else []
        chart = Histogram(
            self.data, TOTALS, dice.totals() if self._state.shows_exact else None, marked=taps[-1:]
        )
        keys = (
            button(
                total, "tap", total, primary=True, aria_label=f"Rolled {total}", data_typed=total
            )
            for total in TOTALS
        )
        latest = (
            f"Latest: {' '.join(map(str, taps))}"
            if taps
            else "Roll two dice. Tap the total, or type it."
        )
        sources = self._read(lambda: self._record.ledger(REAL_ROLLS)).sources
        has_parts = any(source.key != TAPS for source in sources)
        return join(
            row(
                strong(counted(self.data.total_count, "roll")),
                span(latest),
                aside(""),
                button("Undo", "undo", enabled=bool(self._state.changes), data_typed="Backspace"),
                button("Clear", "clear", enabled=bool(self.data)),
                button("Exact shape", "exact", pressed=self._state.shows_exact),
            ),
            chart.chart(Frame(900, 180 if has_parts else 230)),
            div("ct-keys", keys),
            has_parts and parts_row(sources),
            as_tables(
                chart.numbers(), key=legend(exact=self._state.shows_exact and "Fair dice, exactly")
            ),
        )
