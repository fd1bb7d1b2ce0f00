"""Follow one game with a thousand."""

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.base.inputs import whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.markup import join, tag
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import as_tables, charts, more_buttons, row, status
from chicago_teach.widgets.base.surface import Keys, Surface


class RoundsLab(Surface):
    """The computer plays whole three-player games, and the hits in each round pile up.

    With a lesson, games finished at its `DiceTable` count too.

    >>> lab = RoundsLab()
    >>> lab.play(10_000)
    >>> lab.data.counts[7] > lab.data.counts[2]
    True
    """

    def __init__(
        self, *, lesson: StudentLesson | None = None, after: Keys = (), seed: int | None = None
    ) -> None:
        self._rng = generator(seed)
        summary = "Let the computer play whole games, and count the hits in each round."
        super().__init__("A thousand games", summary, lesson, after)

    @property
    def data(self) -> Distribution[int]:
        """How many hits each round has had."""
        return self._memory.data.sample("hits")

    def play(self, games: int = 1) -> None:
        with self._updating():
            self._do_play(str(whole_number(games, "The number of games")))

    def _do_play(self, games: str) -> None:
        played = dice.simulate(int(games), seed=next_seed(self._rng))
        with self._remembering() as memory:
            memory.add_samples({"hits": played.hits, "scores": played.score_counts()})
        self._say(self._histogram().description())

    def _histogram(self) -> Histogram:
        return Histogram(self.data, dice.Rules().targets, x_title="Round", noun="hits")

    def _draw(self) -> Markup:
        histogram, sheets = self._histogram(), self._memory.data.sample("scores").total_count
        return join(
            row(more_buttons("Play", "play", (1, 10, 1000), "game")),
            status(
                tag("strong", counted(self.data.total_count, "hit")),
                tag(
                    "span",
                    f"Three players a game, so each round has had {counted(sheets, 'throw')}.",
                ),
            ),
            charts(histogram.chart(Frame(height=260))),
            as_tables(histogram.numbers()),
        )
