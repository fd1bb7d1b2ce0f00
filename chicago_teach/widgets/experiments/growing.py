"""A chart that grows towards its exact shape: Play, Reset, the outline, the band and the error."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, as_list, listed, whole_number
from chicago_teach.base.numerals import percent
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.running_mean import RunningMean
from chicago_teach.pictures.markup import join
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.screens import passing
from chicago_teach.widgets.base.animation import Steps, can_animate
from chicago_teach.widgets.base.controls import as_tables, button, charts, segments
from chicago_teach.widgets.base.repeating import Repeating
from chicago_teach.widgets.base.traits import Condition, Setting

FRAME_SECONDS, FRAMES_BETWEEN_SAVES = 1 / 30, 30
PLAY_GROWTH = 50
"""Each frame of Play adds a fiftieth, so that every tenfold step takes the same few seconds."""


@dataclass(kw_only=True)
class Chart:
    as_shares: bool = False
    shows_exact: bool = False
    shows_band: bool = False
    unsaved: tuple[Tally, Tally] | None = passing(None)
    """The tally as it was last saved, and as it is. Play cannot afford to save each frame."""


ChartT = TypeVar("ChartT", bound=Chart)


class Growing(Repeating[ChartT]):
    """A subclass writes `_grown`, `_histogram` and `_side_chart`."""

    _fewest, _height = 0, 270
    _play_stops_at: int
    """It stops by itself, because a closed browser tab cannot tell it to."""

    reveal = Condition()

    def _offers(self, extra: str) -> bool:
        """Whether there is a control for "play", "band" or "shares"."""
        return True

    def _grown(self, tally: Tally, times: int) -> Tally:
        raise NotImplementedError

    def _histogram(self) -> Histogram:
        raise NotImplementedError

    def _side_chart(self) -> ErrorChart | RunningMean | None:
        raise NotImplementedError

    def reset(self) -> None:
        with self._updating(), self._changing() as record:
            self._animation.stop()
            self._clear(self._sample_name)
            record.keep_history(Tally(), self._sample_name)
            self._say(f"Reset. No {self._noun} yet.")

    @property
    def _tally(self) -> Tally:
        return self._state.unsaved[1] if self._state.unsaved else self._tally_of(self._sample_name)

    @property
    def _can_reveal(self) -> bool:
        return self._is_earned(self.reveal)

    @property
    def _is_exact(self) -> bool:
        return self._state.shows_exact and self._can_reveal

    @property
    def _has_band(self) -> bool:
        return self._state.shows_band and self._can_reveal and self._offers("band")

    def _setting_changed(self, name: str) -> None:
        self._announce()

    def _add(self, times: int) -> None:
        self._grow(times)
        self._save()

    def _grow(self, times: int) -> None:
        tally = self._tally
        self._state.unsaved = (
            self._state.unsaved[0] if self._state.unsaved else tally,
            self._grown(tally, times),
        )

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

    def _do_reset(self, _: str) -> None:
        self.reset()

    def _do_scale(self, scale: str) -> None:
        self._state.as_shares = scale == "shares"

    def _do_reveal(self, _: str) -> None:
        self._state.shows_exact = not self._state.shows_exact and self._can_reveal
        if exact := self._histogram().expected:
            shares = listed(percent(share, 0) for share in exact.values())
            self._say(f"The exact shape has these shares: {shares}.")

    def _do_band(self, _: str) -> None:
        self._state.shows_band = not self._state.shows_band and self._can_reveal
        self._announce()

    def _band_news(self) -> list[str]:
        if not (self._has_band and (histogram := self._histogram()).band):
            return []
        outside = [histogram.name(bar) for bar in histogram.outside_band]
        return [f"Outside the band: {listed(outside)}" if outside else "All inside the band"]

    def _announce(self) -> None:
        self._say(" ".join([self._histogram().description(), *(f"{n}." for n in self._news()[1:])]))

    def _controls(self) -> Any:
        scales = {"counts": "Counts", "shares": "Shares"}
        return [
            self._offers("play")
            and button("Pause" if self._animation.is_running else "Play", "play"),
            button("Reset", "reset"),
            self._can_reveal and button("Exact shape", "reveal", pressed=self._state.shows_exact),
            self._can_reveal
            and self._offers("band")
            and button("Band", "band", pressed=self._state.shows_band),
            self._offers("shares")
            and segments(
                "Bar heights", "scale", scales, "shares" if self._state.as_shares else "counts"
            ),
        ]

    def _charts(self, histogram: Histogram, side: ErrorChart | RunningMean | None) -> object:
        return (
            histogram.chart(Frame(570 if side else 900, self._height)),
            side and side.chart(Frame(320, self._height, left=56, margin_right=22)),
        )

    def _picture(self) -> Markup:
        histogram, side = self._histogram(), self._side_chart()
        return join(
            charts(self._charts(histogram, side)),
            as_tables(
                histogram.numbers(),
                side and side.numbers(),
                key=legend(
                    exact=self._is_exact and "Exact",
                    band=self._has_band and "95% of fair samples fit",
                    typical=side.key if side else None,
                    whisker=histogram.has_margins and "95% interval",
                ),
            ),
        )


def steps_up_to(default: Iterable[int], most: int) -> Setting[tuple[int, ...]]:
    def read(steps: Iterable[int]) -> tuple[int, ...]:
        given = as_list(steps, "The steps", "[1, 10, 100]")
        return tuple(whole_number(step, "Each step", 1, most) for step in given)

    return Setting(default, read)
