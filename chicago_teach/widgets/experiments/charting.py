"""The chart of an experiment's results. It opens bare, and offers more as results come in."""

import json
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor, log10, sqrt
from textwrap import shorten
from typing import Any, TypeVar

from chicago_teach.base.inputs import InputError
from chicago_teach.base.long_work import silent
from chicago_teach.base.numerals import counted, decimal_text, percent
from chicago_teach.base.student_code import few_lines
from chicago_teach.dice.tally import Tally
from chicago_teach.experiments import Experiment
from chicago_teach.pictures.charts.bins import Bins, bins_for
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.running_mean import RunningMean, mean_and_sd
from chicago_teach.pictures.markup import Markup, div, join
from chicago_teach.probability import Distribution, Estimate, honest_band
from chicago_teach.probability.distribution import is_number
from chicago_teach.probability.estimates import ENOUGH_FOR_A_MARGIN, Z
from chicago_teach.progress.formats.screens import decoded, encoded
from chicago_teach.progress.record.progress import LARGEST_COUNT
from chicago_teach.widgets.base import Result, action
from chicago_teach.widgets.base.controls import button, more_buttons, news_line
from chicago_teach.widgets.experiments.growing import Chart, Growing, steps_up_to
from chicago_teach.widgets.experiments.solving import Solving, Work
from chicago_teach.widgets.experiments.study import WORKING, Study, advice, refusal, studying

MOST_CALLS, MOST_DIFFERENT, FEW_OUTCOMES = 10**6, 5000, 60
KEPT_WHOLE = 300
"""After this many different decimals, a new one is kept only as finely as the chart needs."""
ENOUGH_TO_COMPARE = 10


@dataclass(kw_only=True)
class Charted(Chart):
    side: str = ""
    """The second chart: "mean", "error" or none."""
    last: tuple[str, int, int | str] | None = None
    """A result that came by itself, after the name and the size of its sample."""


ChartedT = TypeVar("ChartedT", bound=Charted)


class Charting(Growing[ChartedT], Solving[ChartedT]):
    """A subclass writes `_experiment`, and a `_sample_name` that differs whenever that does."""

    _verb, _noun, _height = "Run", "trials", 250
    _most, _play_stops_at = MOST_CALLS, MOST_CALLS // 5
    _band_name = "usual range"
    _remark = ""
    _decoded: tuple[Tally, Distribution[Any]] = Tally(), Distribution()

    steps = steps_up_to((1, 10, 100, 1000, 10_000), MOST_CALLS)

    @property
    def _experiment(self) -> Experiment:
        raise NotImplementedError

    @property
    def _x_title(self) -> str:
        return "Result"

    @property
    def _result_noun(self) -> str:
        return "trial"

    @property
    def _work(self) -> Work[Study]:
        return self._worked_out(self._sample_name, lambda: studying(self._experiment))

    @property
    def _study(self) -> Study:
        return self._work.value or UNKNOWN

    @Result
    def data(self) -> Distribution[Any]:
        """The results so far."""
        if (tally := self._tally) is not self._decoded[0]:
            self._decoded = tally, tally.totals.map(outcome_of)
        return self._decoded[1]

    @Result
    def exact(self) -> Distribution[Any] | None:
        """None if the experiment can only be simulated, or its results go on for ever."""
        exact = self._waiting(lambda: self._study.exact)
        return exact and _as_stored(exact)

    @action
    def run(self, times: int = 1) -> None:
        self._repeat(times)

    # Gathering results.

    def _add_result(self, result: Any) -> None:
        tally = self._tally
        self._state.unsaved = tally, tally.added(Distribution.of([_stored(result)]))
        self._state.last = self._sample_name, tally.size + 1, _stored(result)
        self._save()

    def _grown(self, tally: Tally, times: int) -> Tally:
        experiment, seen = self._experiment, [tally.totals]

        def more(size: int) -> Distribution[Any]:
            results: Distribution[Any] = experiment.run(
                size, self._next_seed(), progress=silent
            ).tally
            seen.append(self._coarsened(results, Distribution.pool(seen)).map(_stored))
            return seen[-1]

        with few_lines(quiet=self._animation.is_running):  # Play would print in every frame.
            grown = tally.grown(times, more)
        self._remark = experiment.remark
        if len(grown.totals) > MOST_DIFFERENT:
            raise InputError(
                f"There are over {MOST_DIFFERENT:,} different results. Group them, as with "
                "Experiment(trial).map(lambda x: round(x, -2))."
            )
        if times == 1 and not self._animation.is_running:
            self._state.last = self._sample_name, grown.size, next(iter(seen[-1]))
        if len(grown.totals) <= FEW_OUTCOMES:
            return grown
        tens = (each for each in grown.snapshots[:-1] if log10(each.total_count).is_integer())
        return Tally((*tens, grown.totals))

    def _coarsened(self, results: Distribution[Any], seen: Distribution[Any]) -> Distribution[Any]:
        if len(seen) < KEPT_WHOLE or self._study.shape:
            return results
        known = seen.map(outcome_of)
        if not (bins := self._bins(known)).is_continuous:
            return results
        kept = set(known)
        return results.map(
            lambda x: bins.coarsened(float(x)) if is_number(x) and x not in kept else x
        )

    # Drawing them.

    @property
    def _trims(self) -> bool:
        return True

    def _bins(self, data: Distribution[Any]) -> Bins:
        if not (shape := self._study.shape):
            return bins_for(data, trim=True, is_sample=True)
        bins = _exact_bins(self._study, self._trims)[0]
        return bins if bins.hold(data) else bins_for(_as_stored(shape), trim=self._trims, also=data)

    def _outline(self, bins: Bins) -> Distribution[int] | None:
        if not (shape := self._study.shape):
            return None
        usual, outline = _exact_bins(self._study, self._trims)
        return outline if bins is usual else bins.sort(_as_stored(shape))

    @property
    def _can_reveal(self) -> bool:
        return super()._can_reveal and self._study.shape is not None

    def _offers(self, extra: str) -> bool:
        # The band for a rare bar would be wrong if the outline could be out by as much.
        return extra != "band" or self._study.within < Fraction(1, 10**6)

    @property
    def _last(self) -> list[Any]:
        last = self._state.last
        is_news = last and last[:2] == (self._sample_name, self._tally.size)
        return [outcome_of(last[2])] if last and is_news and last[2] in self._tally.totals else []

    def _histogram(self) -> Histogram:
        data, study = self.data, self._study
        bins = self._bins(data)
        shape = self._outline(bins)
        is_on_a_line = bool(data) and not bins.are_words
        return Histogram(
            bins.sort(data),
            range(len(bins.names)),
            shape if self._is_exact else None,
            honest_band(shape, data.total_count) if self._has_band and shape and data else {},
            marked=list(map(bins.place, self._last)),
            as_shares=self._state.as_shares,
            x_title=self._x_title,
            noun=f"{self._result_noun}s",
            bins=bins,
            balance=mean_and_sd(data)[0] if is_on_a_line and data.total_count > 1 else None,
            has_margins=bool(study.why) and not shape and data.total_count >= ENOUGH_TO_COMPARE,
            within=float(study.within),
            invitation=f"Press {self._verb}, and the results will pile up here.",
        )

    @property
    def _is_numeric(self) -> bool:
        results = [*(self._study.shape or ()), *self.data]
        return bool(results) and all(map(is_number, results))

    @property
    def _sides(self) -> dict[str, str]:
        """The second charts that there is something to draw in."""
        if self._tally.size < ENOUGH_TO_COMPARE:
            return {}
        can_compare = self._is_exact and len(self._study.shape or ()) > 1
        sides = {"mean": self._is_numeric and "Mean so far", "error": can_compare and "How close?"}
        return {side: words for side, words in sides.items() if words}

    def _side_chart(self) -> ErrorChart | RunningMean | None:
        if not self._state.side or self._state.side not in self._sides:
            return None
        study, noun = self._study, f"{self._result_noun}s"
        moments = [each.map(outcome_of) for each in self._tally.snapshots]
        titles = f"{noun.capitalize()} so far", "Distance from the exact shape"
        if self._state.side == "mean":
            is_known = self._is_exact and study.mean is not None
            return RunningMean(moments, study.shape if is_known else None, noun)
        bins = self._bins(self.data)
        return ErrorChart(
            list(map(bins.sort, moments)), self._outline(bins) or moments[-1], noun, titles
        )

    def _news(self) -> list[str]:
        data, study = self.data, self._study
        news = [counted(data.total_count, self._result_noun)]
        exact = study.shape if self._is_exact else None
        if data.total_count > 1 and self._is_numeric:
            news.append(_mean_news(data, has_margin=bool(study.why)))
        elif data.total_count > 1 and all(isinstance(each, bool) for each in data):
            news.append(f"True in {Estimate(data.counts[True], data.total_count)}")
        if study.mean is not None and (exact or (not study.shape and super()._can_reveal and data)):
            spread = f", SD {figures(exact)[1]}" if exact and not study.within else ""
            news.append(f"Exact mean {_figure(study.mean)}{spread}")
        elif exact and not study.within and all(isinstance(each, bool) for each in exact):
            news.append(f"Exact chance {percent(exact[True])}")
        return news + self._band_news()

    def _status(self) -> Markup:
        if not (self._tally.size or self._is_exact):
            return Markup()
        last = [f"Last result: {_written(result)}" for result in self._last]
        return news_line(*self._news(), *last)

    def _do_side(self, side: str) -> None:
        self._state.side = "" if side == self._state.side else side

    def _buttons(self) -> object:
        return more_buttons(self._verb, "run", [step for step in self.steps if step <= self._most])

    @property
    def _is_begun(self) -> bool:
        """The buttons stay after a Reset, so that nothing moves under the pointer."""
        return bool(self._tally.size or self._keeper.screen.wiped) or self._is_exact

    def _controls(self) -> Any:
        is_announced = not isinstance(self.reveal, bool)  # A lesson says when it has been earned.
        return [
            self._is_begun and (self._play_button(), button("Reset", "reset")),
            (self._is_begun or is_announced) and self._exact_button("Exact shape", "reveal"),
        ]

    def _views(self) -> object:
        """Other ways to look at the results, once there are enough of them."""
        if self._tally.size < ENOUGH_TO_COMPARE:
            return None
        state, sides = self._state, self._sides.items()
        scale = "counts" if state.as_shares else "shares"
        has_band = (self._is_exact or self._has_band) and self._offers("band")
        return div(
            "ct-views",
            button("Percentages", "scale", scale, pressed=state.as_shares),
            has_band and button("Usual range", "band", pressed=state.shows_band),
            (button(words, "side", side, pressed=side == state.side) for side, words in sides),
        )

    def _picture(self) -> Markup:
        work, study = self._work, self._study
        remark = self._remark or study.remark
        is_refused = study.why and not study.shape and study.why not in remark
        return join(
            super()._picture(),
            not work.is_done and WORKING,
            work.error and advice(work.error),
            is_refused and refusal(study.why),
            remark and advice(remark),
        )


UNKNOWN = Study()


@lru_cache(maxsize=32)
def _exact_bins(study: Study, trim: bool) -> tuple[Bins, Distribution[int]]:
    shape = _as_stored(study.shape or Distribution())
    bins = bins_for(shape, trim=trim)
    return bins, bins.sort(shape)


def _as_stored(results: Distribution[Any]) -> Distribution[Any]:
    return results.map(lambda result: outcome_of(_stored(result)))


def _mean_news(data: Distribution[Any], has_margin: bool) -> str:
    (mean, sd), size = mean_and_sd(data), data.total_count
    if not (has_margin and sd and size >= ENOUGH_FOR_A_MARGIN):
        return "Mean {}, SD {}".format(*figures(data))
    margin = Z * sd / sqrt(size - 1)
    places = max(0, 1 - floor(log10(margin)))
    return f"Mean {mean:,.{places}f} ± {margin:,.{places}f}, SD {_figure(sd)}".replace("-", "−")


def figures(results: Distribution[Any]) -> list[str]:
    """The mean and the standard deviation."""
    return list(map(_figure, mean_and_sd(results)))


def _figure(number: float | Fraction) -> str:
    """Three figures, or all that come before the point."""
    return decimal_text(Fraction(number), max(3, len(f"{abs(float(number)):.0f}"))).replace(
        "-", "−"
    )


def _written(result: Any) -> str:
    is_decimal = is_number(result) and not isinstance(result, int)
    return shorten(
        decimal_text(Fraction(result)) if is_decimal else str(result), 40, placeholder="…"
    )


def _stored(outcome: Any) -> Any:
    """A record holds whole numbers and words. Anything else is written as words."""
    if type(outcome) is int and abs(outcome) <= LARGEST_COUNT:
        return outcome
    with suppress(TypeError):
        return json.dumps(encoded(outcome, plain=True), separators=(",", ":"))
    return json.dumps(str(outcome))


@lru_cache(maxsize=4 * MOST_DIFFERENT)
def outcome_of(stored: int | str) -> Any:
    return stored if isinstance(stored, int) else decoded(json.loads(stored), {})
