"""Test a whole class of fair dice, and count the false alarms."""

from dataclasses import dataclass, field

from chicago_teach import dice
from chicago_teach.base.numerals import counted, percent
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import table
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.fairness import alarm_distance, fair_distances
from chicago_teach.widgets.base import Repeating, Result, action
from chicago_teach.widgets.base.controls import as_tables, aside, button, charts
from chicago_teach.widgets.experiments.class_lab import STUDENTS

ROLLS_EACH = 500
FAIR_SAMPLES = 50_000


@dataclass
class Classroom:
    desks: list[Desk] = field(default_factory=list)

    @property
    def alarms(self) -> int:
        return sum(bool(desk.flag) for desk in self.desks)


class AlarmLab(Repeating[Classroom]):
    """Thirty simulated students, all with fair dice, each tested at the 1-in-20 line.

    >>> lab = AlarmLab()
    >>> lab.test(20)
    >>> lab.data.total_count
    20
    """

    _title = "Test a whole class"
    _summary = "Thirty simulated students each test their own dice."
    _verb, _noun, _most, _sample_name = "Test", "classes", 200, "alarms"

    def _prepare(self) -> None:
        fair = fair_distances(dice.totals(), ROLLS_EACH, FAIR_SAMPLES, self._seed)
        self._line = alarm_distance(fair)

    @Result
    def data(self) -> Distribution[int]:
        """How many classes had each number of alarms."""
        return self._sample

    @action
    def test(self, classes: int = 1) -> None:
        self._repeat(classes)

    def _student(self, place: int) -> Desk:
        totals = dice.roll_totals(ROLLS_EACH, seed=self._next_seed())
        is_flagged = totals.distance(dice.totals()) > self._line
        return Desk(str(place + 1), totals, "Alarm!" if is_flagged else "")

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        self._state.desks = [self._student(place) for place in range(STUDENTS)]
        alarms = [self._state.alarms]
        for _ in range(times - 1):
            # Only the class on show needs its rolls.
            distances = fair_distances(dice.totals(), ROLLS_EACH, STUDENTS, self._next_seed())
            alarms.append(int(STUDENTS * distances.p(lambda distance: distance > self._line)))
        return {self._sample_name: Distribution.of(alarms)}

    def _news(self) -> list[str]:
        alarms = f"{counted(self._state.alarms, 'alarm')} in this class."
        news = [alarms if self._state.desks else "Test a class."]
        if (classes := self.data.total_count) > 1:
            seen = Estimate(classes - self.data.counts[0], classes)
            news.append(f"{seen.successes:,} of {classes:,} classes had at least one: {seen}.")
        return news

    def _buttons(self) -> object:
        return (
            button("Test a class", "test", 1, primary=True),
            button("Test 100 classes", "test", 100, primary=True),
            aside(f"Simulated: fair dice, {ROLLS_EACH} rolls each."),
        )

    def _picture(self) -> object:
        desks, counts = self._state.desks, range(max([6, *self.data]) + 1)
        histogram = Histogram(self.data, counts, x_title="Alarms in the class", noun="classes")
        chart = histogram.chart(Frame(370, 280, left=46))
        errors = ([d.name, percent(d.totals.distance(dice.totals())), d.flag] for d in desks)
        each = table("This class", ["Student", "Error", "Result"], errors)
        pictures = charts(wall(desks, STUDENTS, self._news()[0]), chart)
        return pictures, as_tables(histogram.numbers(), each)
