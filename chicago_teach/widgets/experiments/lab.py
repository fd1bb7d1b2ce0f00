"""Any experiment, live."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import log10
from typing import Any

from chicago_teach.base.inputs import InputError, quoted, switch, whole_number
from chicago_teach.base.long_work import silent
from chicago_teach.base.numerals import counted, decimal_text, percent
from chicago_teach.base.student_code import few_lines
from chicago_teach.course.samples import lab_sample
from chicago_teach.dice.tally import Tally
from chicago_teach.experiments import Experiment, NoExactAnswer
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.bins import Bins, bins_for
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.running_mean import RunningMean, mean_and_sd
from chicago_teach.pictures.markup import Markup, join, table, tag
from chicago_teach.pictures.prose import remark
from chicago_teach.probability import Distribution, honest_band
from chicago_teach.probability.distribution import is_number
from chicago_teach.progress.formats.screens import decoded, encoded
from chicago_teach.progress.record.progress import LARGEST_COUNT
from chicago_teach.progress.students.authorship import signature
from chicago_teach.widgets.base import Result, Setting, SetUp, Switch, action
from chicago_teach.widgets.base.controls import more_buttons, segments
from chicago_teach.widgets.base.traits import tuple_of
from chicago_teach.widgets.experiments.growing import Chart, Growing, steps_up_to

MEANS = (1, 2, 5, 10, 30, 100)
MOST_CALLS, MOST_DIFFERENT, FEW_OUTCOMES = 10**6, 5000, 60


def _read_size(size: object) -> int:
    return whole_number(size, "The number of trials in a mean", 1, 1000)


def _read_words(words: object) -> str:
    if not isinstance(words, str):
        raise InputError(f"A lab's name and title are text in quotes, not {quoted(words)}.")
    return words


@dataclass
class Running(Chart):
    mean_of: int
    side: str = "mean"


class Lab(Growing[Running]):
    """Run an experiment, a function of `luck` or a Distribution, and watch its chart settle.

    With `mean_of` above 1, each result is the mean of that many trials, or with `totals`, their
    total. `means` are the sizes on the menu. `compare` keeps one axis for the means of every size,
    and lists their spreads. Where there is no exact answer, the bars have margins instead, and
    decimals are kept to three figures.
    A lesson finds the results of a lab with a `name` in `data.lab(name)`.

    >>> lab = Lab(lambda luck: max(luck.roll(), luck.roll()))
    >>> lab.run(1000)
    >>> lab.data.total_count, lab.exact[6]
    (1000, Fraction(11, 36))
    """

    _summary = "Run an experiment again and again, and watch a chart of its results grow."
    _verb, _noun, _height = "Run", "trials", 232

    _in_order = ("experiment",)
    experiment = SetUp[Any](lambda luck: luck.roll())
    name = SetUp("", _read_words)
    totals = SetUp(False, lambda totals: switch(totals, "totals"))
    mean_of, x_title = Setting(1, _read_size, decides=True), Setting("", _read_words)
    means = Setting(MEANS, tuple_of(_read_size, "The means", "[1, 4, 16]"))
    compare, steps = Switch(False), steps_up_to((1, 10, 100, 1000, 10_000), MOST_CALLS)

    def _prepare(self) -> None:
        self._one = one = Experiment(self.experiment)
        self._solved: dict[int, tuple[Distribution[Any] | None, str, Bins | None]] = {}
        exact = self._solve(1)[0]
        self._has_numbers = all(map(is_number, exact or one.run(20, 0, progress=silent)))
        # An edited function must not add to the results of the old one.
        mark = repr(list(map(str, exact.items()))) if exact else signature(one.function)
        unnamed = f"{zlib.crc32(f'{one.name} {mark}'.encode())}{' totals' * self.totals}"
        self._name = self.name or unnamed
        self._solve()

    def _identity(self) -> object:
        return self._name, self.mean_of

    @property
    def _title(self) -> str:  # type: ignore[override]
        return f"Lab: {self.x_title}" if self.x_title else "Experiment lab"

    @Result
    def data(self) -> Distribution[Any]:
        """The results so far, or the means or totals."""
        return self._tally.totals.map(_outcome)

    @Result
    def exact(self) -> Distribution[Any] | None:
        """None if the experiment can only be simulated."""
        return self._solve()[0]

    @action
    def run(self, times: int = 1) -> None:
        self._repeat(times)

    @property
    def _most(self) -> int:  # type: ignore[override]
        return MOST_CALLS // self.mean_of

    @property
    def _play_stops_at(self) -> int:  # type: ignore[override]
        return self._most // 5

    @property
    def _sample_name(self) -> str:
        return lab_sample(self._name, self.mean_of)

    @property
    def _statistic(self) -> str:
        return "total" if self.totals else "mean"

    @property
    def _result_noun(self) -> str:
        return "trial" if self.mean_of == 1 else self._statistic

    def _gathered(self, one: Experiment) -> Experiment:
        size = self.mean_of

        def total(mean: Any) -> Any:
            return int(mean * size) if mean * size % 1 == 0 else mean * size

        return one.mean_of(size).map(total) if self.totals else one.mean_of(size)

    @property
    def _can_reveal(self) -> bool:
        return self.exact is not None and super()._can_reveal

    def _solve(self, size: int = 0) -> tuple[Distribution[Any] | None, str, Bins | None]:
        """The exact answer and its bars, or why there is none. By default, for the size on show."""
        if (size := size or self.mean_of) not in self._solved:
            one, why, _ = self._solved.get(1, (None, "", None))
            try:
                if why:
                    raise NoExactAnswer(why)
                quick = self._gathered(Experiment(one)) if one else self._one
                exact = quick.exact().map(lambda outcome: _outcome(_stored(outcome)))
                self._solved[size] = exact, "", bins_for(exact, trim=not self.compare)
            except NoExactAnswer as refusal:
                self._solved[size] = None, refusal.reason, None
        return self._solved[size]

    def _setting_changed(self, name: str) -> None:
        if name == "compare":
            self._solved = {}
            self._solve(1)
        super()._setting_changed(name)

    def _grown(self, tally: Tally, times: int) -> Tally:
        experiment = self._one if self.mean_of == 1 else self._gathered(self._one)

        def more(size: int) -> Distribution[Any]:
            results = experiment.run(size, self._next_seed(), progress=silent).tally
            return (results if self.exact else results.map(self._shortened)).map(_stored)

        with few_lines(quiet=self._animation.is_running):  # Play would print in every frame.
            grown = tally.grown(times, more)
        if len(grown.totals) > MOST_DIFFERENT:
            raise InputError(
                f"There are over {MOST_DIFFERENT:,} different results. Group them, as with "
                "Experiment(trial).map(lambda x: round(x, -2))."
            )
        if len(grown.totals) <= FEW_OUTCOMES:
            return grown
        tens = (each for each in grown.snapshots[:-1] if log10(each.total_count).is_integer())
        return Tally((*tens, grown.totals))

    def _shortened(self, outcome: Any) -> Any:
        is_decimal = is_number(outcome) and not isinstance(outcome, int)
        return float(f"{float(outcome):.3g}") if is_decimal else outcome

    def _histogram(self) -> Histogram:
        (exact, _, bins), data = self._solve(), self.data
        bins = bins or bins_for(data)
        bars, shape = bins.sort(data), exact and bins.sort(exact)
        gathered = f"{self._statistic.capitalize()} of {self.mean_of:,}"
        return Histogram(
            bars,
            range(len(bins.names)),
            shape if self._is_exact else None,
            honest_band(shape, data.total_count) if self._has_band and shape and data else {},
            as_shares=self._state.as_shares,
            x_title=gathered if self.mean_of > 1 else self.x_title or "Result",
            noun=f"{self._result_noun}s",
            bins=bins,
            has_margins=not exact and bool(data),
        )

    def _side_chart(self) -> ErrorChart | RunningMean | None:
        if self.compare:
            return None
        (exact, _, bins), noun = self._solve(), f"{self._result_noun}s"
        moments = [each.map(_outcome) for each in self._tally.snapshots]
        if self._is_numeric and (self._state.side == "mean" or not self._can_reveal):
            return RunningMean(moments, exact if self._is_exact else None, noun)
        if exact and bins and self._can_reveal and len(bins.names) > 1:
            return ErrorChart(list(map(bins.sort, moments)), bins.sort(exact), noun)
        return None

    @property
    def _is_numeric(self) -> bool:
        return (self._has_numbers or self.mean_of > 1) and all(map(is_number, self.data))

    def _news(self) -> list[str]:
        data, exact = self.data, self.exact if self._is_exact else None
        news = [counted(data.total_count, self._result_noun)]
        for lead, each in (("Mean", data), ("Exact mean", exact)):
            if each and self._is_numeric:
                news.append("{} {}, SD {}".format(lead, *_figures(each)))
        if data and exact and not self._is_numeric:
            news.append(f"Error {percent(data.distance(exact), 2)}")
        return news + self._band_news()

    def _do_side(self, side: str) -> None:
        self._state.side = side

    def _buttons(self) -> object:
        return more_buttons("Run", "run", [step for step in self.steps if step <= self._most])

    def _controls(self) -> Any:
        controls, sides = super()._controls(), {"mean": "Mean", "error": "Error"}
        if self._has_numbers or self.mean_of > 1:
            label = f"{self._statistic.capitalize()}s of"
            if self.means:
                controls.append(self._menu(label, "mean_of", self.means))
            if self._can_reveal and not self.compare:
                controls.append(segments("Second chart", "side", sides, self._state.side))
        return controls

    def _charts(self, histogram: Histogram, side: ErrorChart | RunningMean | None) -> object:
        if not (self.compare and self._is_numeric):
            return super()._charts(histogram, side)

        def line(size: int) -> list[str]:
            stored = self._sample_of(lab_sample(self._name, size))
            results = self.data if size == self.mean_of else stored.map(_outcome)
            figures = _figures(results) if results else ["–", "–"]
            return [f"{size:,}", f"{results.total_count:,}", *figures]

        headings = [f"{self._statistic.capitalize()}s of", "Runs", "Centre", "SD"]
        lines = map(line, sorted({*self.means, self.mean_of}))
        chart = histogram.chart(Frame(600, self._height))
        return chart, tag("div", table("Your results so far", headings, lines))

    def _picture(self) -> Markup:
        why = self._solve()[1]
        return join(super()._picture(), why and remark(f"There is no exact answer: {why}"))


def _figures(results: Distribution[Any]) -> list[str]:
    """The mean and the standard deviation."""
    return [decimal_text(Fraction(each), 3).replace("-", "−") for each in mean_and_sd(results)]


def _stored(outcome: Any) -> int | str:
    """A record holds whole numbers and words. Anything else is written as words."""
    if type(outcome) is int and abs(outcome) <= LARGEST_COUNT:
        return outcome
    with suppress(TypeError):
        return json.dumps(encoded(outcome, plain=True), separators=(",", ":"))
    return json.dumps(str(outcome))


@lru_cache(maxsize=4 * MOST_DIFFERENT)
def _outcome(stored: int | str) -> Any:
    return stored if isinstance(stored, int) else decoded(json.loads(stored), {})
