"""A chart that grows towards its exact shape: Play, Reset, the outline, the band and the error."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import Any, ClassVar

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, as_list, listed, switch, whole_number
from chicago_teach.base.numerals import percent
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.running_mean import RunningMean
from chicago_teach.pictures.markup import join
from chicago_teach.probability import Distribution
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.animation import Steps, can_animate
from chicago_teach.widgets.base.controls import as_tables, button, charts, segments
from chicago_teach.widgets.base.surface import Keys, read_condition
from chicago_teach.widgets.experiments.repeating import Repeating

FRAME_SECONDS, FRAMES_BETWEEN_SAVES = 1 / 30, 30
PLAY_GROWTH = 50
"""Each frame of Play adds a fiftieth, so that every tenfold step takes the same few seconds."""


class Growing(Repeating):
    """A subclass writes `_grown`, `_histogram` and `_side_chart`."""

    _kept: ClassVar[tuple[str, ...]] = ("_as_shares", "_shows_exact", "_shows_band")
    _fewest, _settings_interrupt = 0, True
    _height = 270
    _play_stops_at: int
    """It stops by itself, because a closed browser tab cannot tell it to."""

    def _offer(
        self,
        lesson: StudentLesson | None,
        steps: Iterable[int],
        reveal: bool | Keys,
        **extras: bool,
    ) -> None:
        given = as_list(steps, "The steps", "[1, 10, 100]")
        self._steps = [whole_number(step, "Each step", 1, self._most) for step in given]
        self._reveal = read_condition(reveal, lesson)
        self._extras = {name for name, is_on in extras.items() if switch(is_on, name)}
        self._as_shares = self._shows_exact = self._shows_band = False
        self._unsaved: tuple[Tally, Tally] | None = None
        """The tally as it was last saved, and as it is. Play cannot afford to save each frame."""

    def _grown(self, tally: Tally, times: int) -> Tally:
        raise NotImplementedError

    def _histogram(self) -> Histogram:
        raise NotImplementedError

    def _side_chart(self) -> ErrorChart | RunningMean | None:
        raise NotImplementedError

    def reset(self) -> None:
        with self._updating(), self._remembering() as memory:
            self._animation.stop()
            self._clear(self._sample_name)
            memory.keep_history(Tally(), self._sample_name)
            self._say(f"Reset. No {self._noun} yet.")

    @property
    def _tally(self) -> Tally:
        return self._unsaved[1] if self._unsaved else self._memory.tally_of(self._sample_name)

    @property
    def _can_reveal(self) -> bool:
        return self._is_earned(self._reveal)

    def _add(self, times: int) -> None:
        self._grow(times)
        self._save()

    def _grow(self, times: int) -> None:
        tally = self._tally
        self._unsaved = self._unsaved[0] if self._unsaved else tally, self._grown(tally, times)

    def _save(self) -> None:
        if self._unsaved is None:
            return
        (saved, tally), self._unsaved = self._unsaved, None
        with self._remembering() as memory:
            if self._tally.totals.counts != saved.totals.counts:  # Another widget has added too.
                more = Counter(tally.totals.counts) - Counter(saved.totals.counts)
                tally = self._tally.added(Distribution(more))
            memory.set_tally(tally, self._sample_name)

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
        self._as_shares = scale == "shares"

    def _do_reveal(self, _: str) -> None:
        self._shows_exact = not self._shows_exact and self._can_reveal
        if exact := self._histogram().expected:
            shares = listed(percent(share, 0) for share in exact.values())
            self._say(f"The exact shape has these shares: {shares}.")

    def _do_band(self, _: str) -> None:
        self._shows_band = not self._shows_band and self._can_reveal
        self._announce()

    def _band_news(self) -> list[str]:
        if not (self._shows_band and (histogram := self._histogram()).band):
            return []
        outside = [histogram.name(bar) for bar in histogram.outside_band]
        return [f"Outside the band: {listed(outside)}" if outside else "All inside the band"]

    def _announce(self) -> None:
        self._say(" ".join([self._histogram().description(), *(f"{n}." for n in self._news()[1:])]))

    def _controls(self) -> Any:
        scales, extras = {"counts": "Counts", "shares": "Shares"}, self._extras
        return [
            "play" in extras and button("Pause" if self._animation.is_running else "Play", "play"),
            button("Reset", "reset"),
            self._can_reveal and button("Exact shape", "reveal", pressed=self._shows_exact),
            self._can_reveal
            and "band" in extras
            and button("Band", "band", pressed=self._shows_band),
            "shares" in extras
            and segments("Bar heights", "scale", scales, "shares" if self._as_shares else "counts"),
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
                    exact=self._shows_exact and "Exact",
                    band=self._shows_band and "95% of fair samples fit",
                    typical=side.key if side else None,
                    whisker=histogram.has_margins and "95% interval",
                ),
            ),
        )
