"""Test a whole class of fair dice, and count the false alarms."""

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.base.inputs import whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import join, table, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.fairness import alarm_distance, fair_distances
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import as_tables, button, charts, row, status
from chicago_teach.widgets.base.surface import Keys, Surface
from chicago_teach.widgets.experiments.class_lab import STUDENTS

ROLLS_EACH = 500
FAIR_SAMPLES = 50_000
MOST_AT_ONCE = 200


class AlarmLab(Surface):
    """Thirty simulated students, all with fair dice, each tested at the 1-in-20 line.

    >>> lab = AlarmLab()
    >>> lab.test(20)
    >>> lab.data.total_count
    20
    """

    _kept = ("_desks",)
    _kinds = (Desk,)

    def __init__(
        self, *, lesson: StudentLesson | None = None, after: Keys = (), seed: int | None = None
    ) -> None:
        self._rng = generator(seed)
        fair = fair_distances(dice.totals(), ROLLS_EACH, FAIR_SAMPLES, next_seed(self._rng))
        self._line = alarm_distance(fair)
        self._desks: list[Desk] = []
        summary = "Thirty simulated students each test their own dice."
        super().__init__("Test a whole class", summary, lesson, after)

    @property
    def data(self) -> Distribution[int]:
        """How many classes had each number of alarms."""
        return self._memory.data.sample("alarms")

    def test(self, classes: int = 1) -> None:
        with self._updating():
            self._do_test(str(whole_number(classes, "The classes in one go", 1, MOST_AT_ONCE)))

    def _student(self, place: int) -> Desk:
        totals = dice.roll_totals(ROLLS_EACH, seed=next_seed(self._rng))
        is_flagged = totals.distance(dice.totals()) > self._line
        return Desk(str(place + 1), totals, "Alarm!" * is_flagged)

    @property
    def _alarms(self) -> int:
        return sum(bool(desk.flag) for desk in self._desks)

    def _do_test(self, classes: str) -> None:
        self._desks = [self._student(place) for place in range(STUDENTS)]
        alarms = [self._alarms]
        for _ in range(int(classes) - 1):
            # Only the class on show needs its rolls.
            distances = fair_distances(dice.totals(), ROLLS_EACH, STUDENTS, next_seed(self._rng))
            alarms.append(int(STUDENTS * distances.p(lambda distance: distance > self._line)))
        with self._remembering() as memory:
            memory.add_samples({"alarms": Distribution.of(alarms)})
        self._say(f"{self._finding()} {self._so_far()}")

    def _finding(self) -> str:
        return (
            f"{counted(self._alarms, 'alarm')} in this class." if self._desks else "Test a class."
        )

    def _so_far(self) -> str:
        classes = self.data.total_count
        if classes < 2:
            return ""
        alarmed = Estimate(classes - self.data.counts[0], classes)
        return f"{alarmed.successes:,} of {classes:,} classes had at least one: {alarmed}."

    def _draw(self) -> Markup:
        counts = range(max([6, *self.data]) + 1)
        histogram = Histogram(self.data, counts, x_title="Alarms in the class", noun="classes")
        errors = ([d.name, percent(d.totals.distance(dice.totals())), d.flag] for d in self._desks)
        return join(
            row(
                button("Test a class", "test", 1, primary=True),
                button("Test 100 classes", "test", 100, primary=True),
                tag("span", f"Simulated: fair dice, {ROLLS_EACH} rolls each.", cls="ct-aside"),
            ),
            status(tag("strong", self._finding()), tag("span", self._so_far())),
            charts(
                wall(self._desks, STUDENTS, self._finding()),
                histogram.chart(Frame(370, 280, left=46)),
            ),
            as_tables(
                histogram.numbers(), table("This class", ["Student", "Error", "Result"], errors)
            ),
        )
