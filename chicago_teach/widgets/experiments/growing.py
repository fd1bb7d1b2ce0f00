"""A chart that grows towards its exact shape: Play, Reset, the outline, the band and the error."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TypeVar

from chicago_teach.base.inputs import InputError, listed, whole_number
from chicago_teach.base.numerals import percent
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.running_mean import RunningMean
from chicago_teach.pictures.markup import Markup, join
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.screens import passing, state_text
from chicago_teach.progress.record.progress import HISTORY
from chicago_teach.widgets.base import Repeating, Revealing, Setting, Showing, Steps, action
from chicago_teach.widgets.base.animation import can_animate
from chicago_teach.widgets.base.controls import as_tables, button, charts
from chicago_teach.widgets.base.traits import tuple_of

FRAME_SECONDS, FRAMES_BETWEEN_SAVES = 1 / 30, 30
PLAY_GROWTH = 50
"""Each frame of Play adds a fiftieth, so that every tenfold step takes the same few seconds."""


@dataclass(kw_only=True)
class Chart(Showing):
    as_shares: bool = False
    shows_band: bool = False
    unsaved: tuple[Tally, Tally] | None = passing(None)
    """The tally as it was last saved, and as it is. Play cannot afford to save each frame."""


ChartT = TypeVar("ChartT", bound=Chart)


class Growing(Repeating[ChartT], Revealing[ChartT]):
    """A subclass writes `_grown`, `_histogram` and `_side_chart`."""

    _fewest, _height = 0, 270
    _play_stops_at: int
    """It stops by itself, because a closed browser tab cannot tell it to."""
    _band_name = "band"
    _last_read: tuple[object, Tally] = None, Tally()
    _last_built: tuple[Tally, str, Histogram] | None = None

    def _offers(self, extra: str) -> bool:
        """Whether there is a control for "play", "band" or "shares"."""
        raise NotImplementedError

    def _grown(self, tally: Tally, times: int) -> Tally:
        raise NotImplementedError

    def _histogram(self) -> Histogram:
        raise NotImplementedError

    def _side_chart(self) -> ErrorChart | RunningMean | None:
        raise NotImplementedError

    @action
    def reset(self) -> None:
        self._animation.stop()
        self._clear(self._sample_name)
        with self._changing() as record:
            record.keep_history(Tally(), self._sample_name)
        self._say(f"Reset. No {self._noun} yet.")

    @property
    def _tally(self) -> Tally:
        """It is put together again only when the record has changed."""
        if self._state.unsaved:
            return self._state.unsaved[1]
        name = self._sample_name
        stored = self._read(lambda: (self._record.ledger(name), self._record.memo(HISTORY + name)))
        if stored != self._last_read[0]:
            self._last_read = stored, self._record.tally_of(name)
        return self._last_read[1]

    @property
    def _bars(self) -> Histogram:
        """What is announced and what is drawn in one step share one histogram."""
        tally, state, last = self._tally, state_text(self._state), self._last_built
        if not last or last[0] is not tally or last[1] != state:
            self._last_built = last = tally, state, self._histogram()
        return last[2]

    def _catch_up(self) -> None:
        self._last_built = None
        super()._catch_up()

    @property
    def _has_band(self) -> bool:
        return self._state.shows_band and self._can_reveal and self._offers("band")

    def _setting_changed(self, name: str) -> None:
        self._announce()

    def _add(self, times: int) -> None:
        self._grow(times)
        self._save()

    def _grow(self, times: int) -> None:
        state, tally = self._state, self._tally
        state.unsaved = state.unsaved[0] if state.unsaved else tally, self._grown(tally, times)

    def _save(self) -> None:
        if self._state.unsaved is None:
            return
        (saved, tally), self._state.unsaved = self._state.unsaved, None
        with self._changing() as record:
            if self._tally.totals.counts != saved.totals.counts:  # Another widget has added too.
                more = Counter(tally.totals.counts) - Counter(saved.totals.counts)
                tally = self._tally.added(Distribution(more))
            record.set_tally(tally, self._sample_name)

    def _do_play(self, _: str) -> None:
        if self._animation.is_running:
            self._animation.stop()
        elif can_animate():
            self._animation.start(self._playing())
        else:
            raise InputError(
                f"Play needs a running notebook. Use {self._verb.lower()}() in a script."
            )

    def _playing(self) -> Steps:
        goal = (self._tally.size // self._play_stops_at + 1) * self._play_stops_at
        try:
            for frame in count(1):
                if (size := self._tally.size) >= goal:
                    return
                self._grow(min(max(1, size // PLAY_GROWTH), goal - size, self._most))
                if frame % FRAMES_BETWEEN_SAVES == 0:
                    self._save()
                yield FRAME_SECONDS
        finally:
            self._save()
            self._announce()

    def _do_scale(self, scale: str) -> None:
        self._state.as_shares = scale == "shares"

    def _do_reveal(self, _: str) -> None:
        self._toggle_exact()
        if exact := self._bars.expected:
            shares = listed(percent(share, 0) for share in exact.values())
            self._say(f"The exact shape has these shares: {shares}.")

    def _do_band(self, _: str) -> None:
        self._state.shows_band = not self._state.shows_band and self._can_reveal
        self._announce()

    def _band_news(self) -> list[str]:
        if not (self._has_band and (histogram := self._bars).band):
            return []
        outside = [histogram.name(bar) for bar in histogram.outside_band]
        band = self._band_name
        return [f"Outside the {band}: {listed(outside)}" if outside else f"All inside the {band}"]

    def _announce(self) -> None:
        self._say(" ".join([self._bars.description(), *(f"{n}." for n in self._news()[1:])]))

    def _play_button(self) -> Markup:
        return button("Pause" if self._animation.is_running else "Play", "play")

    def _views(self) -> object:
        """Controls that go under the chart."""
        return None

    def _charts(self, histogram: Histogram, side: ErrorChart | RunningMean | None) -> object:
        bars = histogram.chart(Frame(570 if side else 900, self._height))
        return bars, side and side.chart(Frame(320, self._height, left=56, margin_right=22))

    def _picture(self) -> Markup:
        histogram, side = self._bars, self._side_chart()
        picture = charts(self._charts(histogram, side))
        if histogram.is_waiting:
            return picture
        key = legend(
            exact=self._is_exact and "Exact",
            band=self._has_band and "95% of fair samples fit",
            typical=side.key if side else None,
            whisker=histogram.has_margins and "95% interval",
            balance=histogram.balance is not None and "Mean",
        )
        numbers = histogram.numbers(band_name=self._band_name), side and side.numbers()
        return join(picture, as_tables(*numbers, key=(self._views(), key)))


def steps_up_to(default: Iterable[int], most: int) -> Setting[tuple[int, ...]]:
    read = partial(whole_number, what="Each step", low=1, high=most)
    return Setting(default, tuple_of(read, "The steps", "[1, 10, 100]"))
