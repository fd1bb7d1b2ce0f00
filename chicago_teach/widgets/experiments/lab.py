"""Any experiment, live."""

import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from ipywidgets import ValueWidget

from chicago_teach.base.inputs import InputError, listed, quoted, switch, whole_number
from chicago_teach.course.samples import lab_sample
from chicago_teach.dice.tally import Tally
from chicago_teach.experiments import Experiment
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.running_mean import RunningMean
from chicago_teach.pictures.markup import Markup, join, table, tag
from chicago_teach.progress.students.authorship import signature
from chicago_teach.widgets.base import Setting, SetUp, Switch, action
from chicago_teach.widgets.base.traits import tuple_of
from chicago_teach.widgets.experiments.charting import (
    MOST_CALLS,
    Charted,
    Charting,
    figures,
    outcome_of,
)
from chicago_teach.widgets.experiments.sliders import Slid, Sliding
from chicago_teach.widgets.experiments.solving import T, Work
from chicago_teach.widgets.experiments.study import Study, note, studying

MEANS = (1, 2, 5, 10, 30, 100)


def _read_size(size: object) -> int:
    return whole_number(size, "The number of trials in a mean", 1, 1000)


def _read_words(words: object) -> str:
    if not isinstance(words, str):
        raise InputError(f"A lab's name and title are text in quotes, not {quoted(words)}.")
    return words


@dataclass
class Running(Charted, Slid):
    mean_of: int
    made_by: str = ""
    """The mark of the experiment whose results are kept under the lab's own name."""


class Lab(Charting[Running], Sliding[Running]):
    """Run an experiment, a function of `luck` or a Distribution, and watch its chart settle.

    With `mean_of` above 1, each result is the mean of that many trials, or with `totals`, their
    total. `means` are the sizes on the menu. `compare` keeps one axis for the means of every size,
    and lists their spreads. Where there is no exact answer, the bars have margins instead.
    A parameter gets a slider, as in `Lab(birthday, people=range(2, 61))`.
    A lesson finds the results of a lab with a `name` in `data.lab(name)`.

    >>> lab = Lab(lambda luck: max(luck.roll(), luck.roll()))
    >>> lab.run(1000)
    >>> lab.data.total_count, lab.exact[6]
    (1000, Fraction(11, 36))
    """

    _summary = "Run an experiment again and again, and watch a chart of its results grow."

    _in_order = ("experiment",)
    experiment = SetUp[Any](lambda luck: luck.roll())
    name = SetUp("", _read_words)
    totals = SetUp(False, lambda totals: switch(totals, "totals"))
    mean_of, x_title = Setting(1, _read_size, decides=True), Setting("", _read_words)
    means = Setting(MEANS, tuple_of(_read_size, "The means", "[1, 4, 16]"))
    compare = Switch(False)

    def _prepare(self) -> None:
        super()._prepare()
        self._marks: dict[object, list[str]] = {}
        self._changed: list[str] = []
        self._since_change = 0
        # Results that were stored before the data had a mark are under the signature alone.
        bare = signature(self._opening.function)
        self._codes = [bare + self._opening.outside().mark, bare]
        if error := self._work.error:
            raise error
        self._look_outside()

    def _identity(self) -> object:
        return self.name or self._marks_now[0], self.mean_of

    @property
    def _title(self) -> str:  # type: ignore[override]
        return f"Lab: {self.x_title}" if self.x_title else "Experiment lab"

    def _waiting(self, look: Callable[[], T]) -> T:
        self._notice_changes()
        return super()._waiting(look)

    @action
    def reset(self) -> None:
        super().reset()
        for name in self._names:  # Or a smaller sample under another mark would take its place.
            self._clear(lab_sample(name, self.mean_of))

    # Which experiment it is.

    @property
    def _experiment(self) -> Experiment:
        return self._gathered(self._slid)

    def _gathered(self, one: Experiment) -> Experiment:
        size = self.mean_of

        def total(mean: Any) -> Any:
            return int(mean * size) if mean * size % 1 == 0 else mean * size

        if size == 1:
            return one
        return one.mean_of(size).map(total) if self.totals else one.mean_of(size)

    @property
    def _single(self) -> Work[Study]:
        return self._worked_out(self._moved, lambda: studying(self._slid))

    @property
    def _work(self) -> Work[Study]:
        single, size = self._single, self.mean_of
        if size == 1 or (one := single.value) is None:
            return single

        def gathering() -> Generator[None, None, Study]:
            if one.exact:
                return (yield from studying(self._gathered(Experiment(one.exact))))
            mean = one.mean and one.mean * (size if self.totals else 1)
            return replace(one, shape=None, mean=mean)

        return self._worked_out((self._moved, size), gathering)

    @contextmanager
    def _in_step(self) -> Iterator[None]:
        with super()._in_step():
            if self._depth == 1:
                self._notice_changes()
            try:
                yield
            finally:
                # A function may keep a log, which is no reason to begin again.
                if self._depth == 1:
                    self._look_outside()

    def _look_outside(self) -> None:
        self._outside = self._opening.outside()
        for thing in self._outside.things.values():
            if isinstance(thing, ValueWidget):
                thing.observe(self._control_moved, "value")

    def _control_moved(self, _change: object) -> None:
        if self._is_open and self._wire.is_watched:
            self._refresh()

    def _notice_changes(self) -> None:
        """As when the function reads a slider that has moved, or a bag that has been filled."""
        if (now := self._opening.outside()) == self._outside:
            return
        self._animation.stop()
        code = signature(self._opening.function) + now.mark
        self._changed = self._outside.changed(now)
        # What has changed may be something that leaves no mark.
        self._codes = [f"{code} {self._next_seed()}" if code in self._codes else code]
        self._outside, self._remark = now, ""
        self._works, self._marks, self._since_change = {}, {}, 0

    # Where its results are kept.

    @property
    def _marks_now(self) -> list[str]:
        """An edited function must not add to the results of the old one.

        It is known by its chances if they have been found, and until then only by its code.
        """

        def mark(text: object) -> str:
            words = f"{self._opening.name} {text}"
            return f"{zlib.crc32(words.encode())}{' totals' * self.totals}"

        study, moved = self._single.value, self._moved
        if (key := (moved, study is None)) not in self._marks:
            exact = study and study.exact
            by_chances = [mark(list(map(str, exact.items())))] if exact else []
            self._marks[key] = [
                *by_chances,
                *(mark(f"{code}{moved or ''}") for code in self._codes),
            ]
        return self._marks[key]

    @property
    def _has_own_name(self) -> bool:
        return bool(self.name) and not self._moved

    @property
    def _names(self) -> list[str]:
        return [self.name] if self._has_own_name else self._marks_now

    def _sample_for(self, size: int) -> str:
        samples = (lab_sample(name, size) for name in self._names)
        return max(samples, key=lambda sample: self._sample_of(sample).total_count)

    @property
    def _sample_name(self) -> str:
        return self._sample_for(self.mean_of)

    @property
    def _is_stale(self) -> bool:
        """Whether the results under the lab's own name came from another experiment."""
        is_known = self._has_own_name and self._single.is_done
        return is_known and self._state.made_by not in ("", self._marks_now[0])

    @property
    def _tally(self) -> Tally:
        return Tally() if self._is_stale else super()._tally

    @property
    def _has_begun_again(self) -> bool:
        """The news lasts for as long as the first run after a change is all that there is."""
        return bool(self._changed) and self._tally.size <= self._since_change

    def _grow(self, times: int) -> None:
        self._since_change = self._since_change or times
        if self._has_own_name and self._single.is_done:
            was_stale, self._state.made_by = self._is_stale, self._marks_now[0]
            if was_stale:
                own = lab_sample(self.name, 1).removesuffix("1")
                self._clear(*(name for name in self._record.ledgers if name.startswith(own)))
        super()._grow(times)

    # How it looks.

    @property
    def _most(self) -> int:  # type: ignore[override]
        return MOST_CALLS // self.mean_of

    @property
    def _play_stops_at(self) -> int:  # type: ignore[override]
        return self._most // 5

    @property
    def _height(self) -> int:  # type: ignore[override]
        return 210 if self._stops else 250

    @property
    def _statistic(self) -> str:
        return "total" if self.totals else "mean"

    @property
    def _result_noun(self) -> str:
        return "trial" if self.mean_of == 1 else self._statistic

    @property
    def _x_title(self) -> str:
        gathered = f"{self._statistic.capitalize()} of {self.mean_of:,}"
        return gathered if self.mean_of > 1 else self.x_title or "Result"

    @property
    def _trims(self) -> bool:
        return not self.compare

    @property
    def _sides(self) -> dict[str, str]:
        return {} if self.compare else super()._sides

    @property
    def _is_begun(self) -> bool:
        return super()._is_begun or bool(self._moved) or self.mean_of > 1

    def _controls(self) -> Any:
        is_asked_for = self.means != MEANS or self.totals or self.compare
        has_words = bool(self._study.shape or self.data) and not self._is_numeric
        has_menu = self.means and (is_asked_for or self._is_begun) and not has_words
        label = f"{self._statistic.capitalize()}s of"
        return *super()._controls(), bool(has_menu) and self._menu(label, "mean_of", self.means)

    def _charts(self, histogram: Histogram, side: ErrorChart | RunningMean | None) -> object:
        if not (self.compare and self._is_numeric and self._is_begun):
            return super()._charts(histogram, side)

        def line(size: int) -> list[str]:
            stored = self._sample_of(self._sample_for(size)).map(outcome_of)
            results = self.data if size == self.mean_of or self._is_stale else stored
            return [
                f"{size:,}",
                f"{results.total_count:,}",
                *(figures(results) if results else "––"),
            ]

        headings = [f"{self._statistic.capitalize()}s of", "Runs", "Centre", "SD"]
        lines = map(line, sorted({*self.means, self.mean_of}))
        chart = histogram.chart(Frame(600, self._height))
        return chart, tag("div", table("Your results so far", headings, lines))

    def _draw(self) -> Markup:
        names = listed(f"`{name}`" for name in self._changed) or "the experiment"
        news = f"The lab has begun again, because of a change to {names}."
        return join(self._sliders(), super()._draw(), self._has_begun_again and note(news))
