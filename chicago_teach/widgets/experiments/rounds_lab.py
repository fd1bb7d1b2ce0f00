"""Follow one game with a thousand."""

from chicago_teach import dice
from chicago_teach.base.numerals import counted
from chicago_teach.dice.simulation import MAX_SCORES
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Repeating, Result, action
from chicago_teach.widgets.base.controls import as_tables, charts


class RoundsLab(Repeating[None]):
    """The computer plays whole three-player games, and the hits in each round pile up.

    With a lesson, games finished at its `DiceTable` count too.

    >>> lab = RoundsLab()
    >>> lab.play(10_000)
    >>> lab.data.counts[7] > lab.data.counts[2]
    True
    """

    _verb, _noun, _button_noun, _sample_name = "Play", "games", "game", "hits"
    _steps, _fewest, _most = (1, 10, 1000), 0, MAX_SCORES // 3

    _title = "A thousand games"
    _summary = "Let the computer play whole games, and count the hits in each round."

    @Result
    def data(self) -> Distribution[int]:
        """How many hits each round has had."""
        return self._sample

    @action
    def play(self, games: int = 1) -> None:
        self._repeat(games)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        played = dice.simulate(times, seed=self._next_seed())
        return {self._sample_name: played.hits, "scores": played.score_counts()}

    def _news(self) -> list[str]:
        throws = counted(self._sample_of("scores").total_count, "throw")
        hits = counted(self.data.total_count, "hit")
        return [hits, f"Three players a game, so each round has had {throws}."]

    def _announce(self) -> None:
        self._say(self._histogram().description())

    def _histogram(self) -> Histogram:
        return Histogram(self.data, dice.Rules().targets, x_title="Round", noun="hits")

    def _picture(self) -> object:
        histogram = self._histogram()
        return charts(histogram.chart(Frame(height=260))), as_tables(histogram.numbers())
