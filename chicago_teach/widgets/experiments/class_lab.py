"""Thirty small samples beside their pooled total."""

from dataclasses import dataclass, field

from chicago_teach import dice
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import Markup, join, table
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Result, Surface, action
from chicago_teach.widgets.base.controls import (
    as_tables,
    aside,
    button,
    charts,
    news_line,
    row,
    segments,
)

STUDENTS = 30
ROLLS_EACH = (36, 360, 3600)
TOTALS = range(2, 13)


@dataclass
class Class:
    rolls_each: int = ROLLS_EACH[0]
    samples: list[Distribution[int]] = field(default_factory=list)
    includes_you: bool = False

    @property
    def desks(self) -> list[Desk]:
        """Each has a tick if 7 is its single tallest bar."""
        names = ["You" if self.includes_you else "1", *map(str, range(2, STUDENTS + 1))]
        named = zip(names, self.samples, strict=False)
        return [Desk(name, sample, "✓" * (sample.modes() == (7,))) for name, sample in named]


class ClassLab(Surface[Class]):
    """A simulated class of thirty. With a lesson, the student's own first rolls join it.

    >>> lab = ClassLab()
    >>> lab.roll()
    >>> lab.data.total_count
    1080
    """

    _title = "A simulated class"
    _summary = "Thirty simulated students each draw a chart, then put their rolls together."

    @Result
    def data(self) -> Distribution[int]:
        """The whole class's rolls, pooled."""
        return Distribution.pool(self._state.samples)

    @action
    def roll(self) -> None:
        """Roll a new class."""
        state, rolls = self._state, self._state.rolls_each
        state.samples = [dice.roll_totals(rolls, seed=self._next_seed()) for _ in range(STUDENTS)]
        yours = self._record.tally.first(rolls)
        state.includes_you = bool(yours)
        if yours:
            state.samples[0] = yours
        if rolls == ROLLS_EACH[0]:
            ticks = Distribution.of(int(bool(desk.flag)) for desk in state.desks)
            with self._changing() as record:
                record.show_latest("seven_on_top", ticks)
        self._say(f"{self._finding()} Pooled: {self._pooled().description()}")

    def _do_rolls_each(self, rolls: str) -> None:
        self._state.rolls_each = int(rolls)
        self.roll()

    def _finding(self) -> str:
        if not self._state.samples:
            return "Nobody has rolled yet."
        ticks = sum(bool(desk.flag) for desk in self._state.desks)
        return f"7 is the single tallest bar for {ticks} of {STUDENTS}."

    def _pooled(self) -> Histogram:
        exact = dice.totals() if self._state.samples else None
        return Histogram(self.data, TOTALS, exact, marked=[7], as_shares=True)

    def _draw(self) -> Markup:
        pooled, desks = self._pooled(), self._state.desks
        each = ([desk.name, *(desk.totals.counts[total] for total in TOTALS)] for desk in desks)
        sizes = {rolls: f"{rolls:,} each" for rolls in ROLLS_EACH}
        who = "Your classmates here are" if self._state.includes_you else "This class is"
        controls = row(
            button("Roll a new class", "roll", primary=True),
            segments("Rolls for each student", "rolls_each", sizes, self._state.rolls_each),
            aside(f"{who} simulated, with fair dice."),
        )
        chart = pooled.chart(Frame(370, 280, left=46), title="Everyone's rolls, pooled")
        counts = table("Each student's counts", ["Student", *TOTALS], each)
        key = legend(marked="Total of 7", exact="Exact")
        return join(
            controls,
            news_line(self._finding()),
            charts(wall(desks, STUDENTS, self._finding(), marked=[7]), chart),
            as_tables(pooled.numbers("Everyone's rolls"), counts, key=key),
        )
