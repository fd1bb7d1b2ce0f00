"""Test a whole class of fair dice, and count the false alarms."""

from chicago_teach import dice
from chicago_teach.base.numerals import counted, percent
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import table, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.fairness import alarm_distance, fair_distances
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import as_tables, button, charts
from chicago_teach.widgets.base.surface import Keys
from chicago_teach.widgets.base.traits import Result
from chicago_teach.widgets.experiments.class_lab import STUDENTS
from chicago_teach.widgets.experiments.repeating import Repeating

ROLLS_EACH = 500
FAIR_SAMPLES = 50_000


class AlarmLab(Repeating):
    """Thirty simulated students, all with fair dice, each tested at the 1-in-20 line.

    >>> lab = AlarmLab()
    >>> lab.test(20)
    >>> lab.data.total_count
    20
    """

    _kept = ("_desks",)
    _kinds = (Desk,)
    _verb, _noun, _most, _sample_name = "Test", "classes", 200, "alarms"
    _do_test = Repeating._do_repeat

    def __init__(
        self, *, lesson: StudentLesson | None = None, after: Keys = (), seed: int | None = None
    ) -> None:
        self._rng = generator(seed)
        fair = fair_distances(dice.totals(), ROLLS_EACH, FAIR_SAMPLES, next_seed(self._rng))
        self._line = alarm_distance(fair)
        self._desks: list[Desk] = []
        summary = "Thirty simulated students each test their own dice."
        super().__init__("Test a whole class", summary, lesson, after)

    @Result
    def data(self) -> Distribution[int]:
        """How many classes had each number of alarms."""
        return self._sample

    def test(self, classes: int = 1) -> None:
        self._repeat(classes)

    def _student(self, place: int) -> Desk:
        totals = dice.roll_totals(ROLLS_EACH, seed=next_seed(self._rng))
        is_flagged = totals.distance(dice.totals()) > self._line
        return Desk(str(place + 1), totals, "Alarm!" if is_flagged else "")

    @property
    def _alarms(self) -> int:
        return sum(bool(desk.flag) for desk in self._desks)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        self._desks = [self._student(place) for place in range(STUDENTS)]
        alarms = [self._alarms]
        for _ in range(times - 1):
            # Only the class on show needs its rolls.
            distances = fair_distances(dice.totals(), ROLLS_EACH, STUDENTS, next_seed(self._rng))
            alarms.append(int(STUDENTS * distances.p(lambda distance: distance > self._line)))
        return {self._sample_name: Distribution.of(alarms)}

    def _news(self) -> list[str]:
        news = [
            f"{counted(self._alarms, 'alarm')} in this class." if self._desks else "Test a class."
        ]
        if (classes := self.data.total_count) > 1:
            alarmed = Estimate(classes - self.data.counts[0], classes)
            news.append(
                f"{alarmed.successes:,} of {classes:,} classes had at least one: {alarmed}."
            )
        return news

    def _buttons(self) -> object:
        return (
            button("Test a class", "test", 1, primary=True),
            button("Test 100 classes", "test", 100, primary=True),
            tag("span", f"Simulated: fair dice, {ROLLS_EACH} rolls each.", cls="ct-aside"),
        )

    def _picture(self) -> object:
        counts = range(max([6, *self.data]) + 1)
        histogram = Histogram(self.data, counts, x_title="Alarms in the class", noun="classes")
        errors = ([d.name, percent(d.totals.distance(dice.totals())), d.flag] for d in self._desks)
        return (
            charts(
                wall(self._desks, STUDENTS, self._news()[0]),
                histogram.chart(Frame(370, 280, left=46)),
            ),
            as_tables(
                histogram.numbers(), table("This class", ["Student", "Error", "Result"], errors)
            ),
        )
