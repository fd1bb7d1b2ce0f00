"""Thirty small samples beside their pooled total."""

from dataclasses import dataclass, field

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import join, table, tag
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import next_seed
from chicago_teach.widgets.base.controls import as_tables, button, charts, row, segments, status
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Result

STUDENTS = 30
ROLLS_EACH = (36, 360, 3600)
TOTALS = range(2, 13)


@dataclass
class Class:
    rolls_each: int = ROLLS_EACH[0]
    samples: list[Distribution[int]] = field(default_factory=list)
    includes_you: bool = False


class ClassLab(Surface[Class]):
    """A simulated class of thirty. With a lesson, the student's own first rolls join it.

    >>> lab = ClassLab()
    >>> lab.roll()
    >>> lab.data.total_count
    1080
    """

    _title = "A simulated class"
    _summary = "Thirty simulated students each draw a chart, then put their rolls together."

    def _fresh(self) -> Class:
        return Class()

    @Result
    def data(self) -> Distribution[int]:
        """The whole class's rolls, pooled."""
        return Distribution.pool(self._state.samples)

    def roll(self) -> None:
        """Roll a new class."""
        with self._updating():
            self._do_roll("")

    def _do_rolls_each(self, rolls: str) -> None:
        self._state.rolls_each = int(rolls)
        self._do_roll("")

    def _do_roll(self, _: str) -> None:
        rolls = self._state.rolls_each
        self._state.samples = [
            dice.roll_totals(rolls, seed=next_seed(self._rng)) for _ in range(STUDENTS)
        ]
        yours = self._record.tally.first(rolls)
        self._state.includes_you = bool(yours)
        if yours:
            self._state.samples[0] = yours
        if rolls == ROLLS_EACH[0]:
            with self._changing() as record:
                record.show_latest(
                    "seven_on_top", Distribution.of(map(int, self._has_seven_on_top()))
                )
        self._say(f"{self._finding()} Pooled: {self._pooled().description()}")

    def _has_seven_on_top(self) -> list[bool]:
        return [sample.modes() == (7,) for sample in self._state.samples]

    def _finding(self) -> str:
        if not self._state.samples:
            return "Nobody has rolled yet."
        return f"7 is the single tallest bar for {sum(self._has_seven_on_top())} of {STUDENTS}."

    def _pooled(self) -> Histogram:
        exact = dice.totals() if self._state.samples else None
        return Histogram(self.data, TOTALS, exact, marked=[7], as_shares=True)

    def _name(self, place: int) -> str:
        return "You" if place == 0 and self._state.includes_you else str(place + 1)

    def _draw(self) -> Markup:
        pooled = self._pooled()
        each = (
            [self._name(place), *(sample.counts[total] for total in TOTALS)]
            for place, sample in enumerate(self._state.samples)
        )
        desks = [
            Desk(self._name(place), sample, "✓" * (sample.modes() == (7,)))
            for place, sample in enumerate(self._state.samples)
        ]
        sizes = {rolls: f"{rolls:,} each" for rolls in ROLLS_EACH}
        who = "Your classmates here are" if self._state.includes_you else "This class is"
        return join(
            row(
                button("Roll a new class", "roll", primary=True),
                segments("Rolls for each student", "rolls_each", sizes, self._state.rolls_each),
                tag("span", f"{who} simulated, with fair dice.", cls="ct-aside"),
            ),
            status(tag("strong", self._finding())),
            charts(
                wall(desks, STUDENTS, self._finding(), marked=[7]),
                pooled.chart(Frame(370, 280, left=46), title="Everyone's rolls, pooled"),
            ),
            as_tables(
                pooled.numbers("Everyone's rolls"),
                table("Each student's counts", ["Student", *TOTALS], each),
                key=legend(marked="Total of 7", exact="Exact"),
            ),
        )
