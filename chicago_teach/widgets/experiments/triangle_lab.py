"""Roll many times, and watch the bars settle."""

from dataclasses import dataclass
from typing import Any

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.dice import totals
from chicago_teach.dice.rules import MAX_DICE, MAX_SIDES, dice_name, read_dice
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.charts.bins import bins_for
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import Markup, join, span, unseen
from chicago_teach.probability import Distribution, honest_band
from chicago_teach.progress.record.progress import ROLLS
from chicago_teach.widgets.base import Result, Setting, Switch, action
from chicago_teach.widgets.base.controls import button, more_buttons, news_line, segments
from chicago_teach.widgets.experiments.growing import Chart, Growing, steps_up_to

MOST_BARS, MOST_FACES_SHOWN = 80, 8


def _read_moment(rolls: int, name: str) -> int:
    """A tally can look back only to its milestones."""
    rolls = whole_number(rolls, name, 0, 10**6)
    if rolls and not Tally().grown(rolls + 1, lambda more: Distribution({0: more})).first(rolls):
        raise InputError(f"{name} must be 10, 15, 22, 36, 50 or 70, or one of those times 10, 100…")
    return rolls


@dataclass
class Rolling(Chart):
    dice: int
    sides: int
    last_roll: tuple[str, int, list[int]] | None = None


class TriangleLab(Growing[Rolling]):
    """A histogram of totals that grows as you roll, with the exact outline to reveal.

    The extras are off until asked for: `shares` (a switch between counts and shares), `band`
    (where all the bars of 95% of honest samples lie), `error_chart` and `choose_dice`. `reveal`
    is True, False, or the item of `lesson` that earns the outline. With a lesson, rolls of two
    ordinary dice are the lesson's own, shared with its other widgets.

    Two options protect a small sample that a lesson comes back to. With `first=36`, the lab makes
    only the first 36 rolls, and shows only those, however many another lab adds. With `keep=36`,
    Reset goes back to them.

    >>> lab = TriangleLab(band=True)
    >>> lab.dice = 3
    >>> lab.roll(1000)
    >>> lab.data.total_count
    1000
    """

    _title = "Dice lab"
    _summary = "Roll the dice again and again, and watch a bar chart of the totals grow."
    _verb, _noun, _most, _play_stops_at = "Roll", "rolls", 10**7, 10**6

    dice = Setting(2, lambda dice: read_dice(dice, 6)[0], decides=True)
    sides = Setting(6, lambda sides: read_dice(2, sides)[1], decides=True)
    first = Setting(0, lambda rolls: _read_moment(rolls, "first"), decides=True)
    keep = Setting(0, lambda rolls: _read_moment(rolls, "keep"), decides=True)
    steps = steps_up_to((1, 10, 100, 1000, 100_000), _most)
    play, shares, band = Switch(True), Switch(False), Switch(False)
    error_chart, choose_dice = Switch(False), Switch(False)

    def _offers(self, extra: str) -> bool:
        return bool(getattr(self, extra))

    @property
    def _height(self) -> int:  # type: ignore[override]
        return 240 if self.choose_dice else 270

    @Result
    def data(self) -> Distribution[int]:
        """The totals rolled so far with the dice on show."""
        return self._shown.totals

    @action
    def roll(self, times: int = 1) -> None:
        self._repeat(times)

    @action
    def reset(self) -> None:
        self._animation.stop()
        kept = self._up_to(max(self.first, self.keep))
        if self._sample_name != ROLLS or not kept.size:
            return super().reset()
        with self._changing() as record:
            if kept.size < self._tally.size:
                self._offer_undo("The later rolls were cleared.", ROLLS)
            # Cleared and added again, they would count twice when two copies are merged.
            record.set_tally(kept)
        return self._say(f"Reset. Your first {counted(kept.size, 'roll')} are kept.")

    def _up_to(self, rolls: int) -> Tally:
        return Tally(tuple(then for then in self._tally.snapshots if then.total_count <= rolls))

    @property
    def _shown(self) -> Tally:
        """Rolls that were recorded all at once have no first few, so those show whole."""
        return self._up_to(self.first) if self._tally.first(self.first) else self._tally

    @property
    def _left_to_roll(self) -> int:
        return max(self.first - self._tally.size, 0) if self.first else self._most

    def _add(self, times: int) -> None:
        if self._left_to_roll:
            super()._add(min(times, self._left_to_roll))

    @property
    def _sample_name(self) -> str:
        return ROLLS if (self.dice, self.sides) == (2, 6) else f"totals:{self.dice}:{self.sides}"

    @property
    def _exact(self) -> Distribution[int]:
        return totals(self.dice, self.sides)

    def _grown(self, tally: Tally, times: int) -> Tally:
        if times != 1:
            self._state.last_roll = None
            return tally.rolled(times, self._rng, self.dice, self.sides)
        faces = self._rng.integers(1, self.sides + 1, self.dice).tolist()
        self._state.last_roll = self._sample_name, tally.size + 1, faces
        return tally.added(Distribution.of([sum(faces)]))

    @property
    def _faces(self) -> list[int]:
        last = self._state.last_roll
        return last[2] if last and last[:2] == (self._sample_name, self._shown.size) else []

    def _histogram(self) -> Histogram:
        data, exact, marked = self.data, self._exact, [sum(self._faces)] if self._faces else []
        bins = bins_for(exact, trim=True, also=data) if len(exact) > MOST_BARS else None
        if bins:
            data, exact, marked = bins.sort(data), bins.sort(exact), list(map(bins.place, marked))
        return Histogram(
            data,
            list(exact),
            exact if self._is_exact else None,
            honest_band(exact, data.total_count) if self._has_band and data else {},
            marked=marked,
            as_shares=self._state.as_shares and self.shares,
            bins=bins,
        )

    def _side_chart(self) -> ErrorChart | None:
        return ErrorChart(self._shown.snapshots, self._exact) if self.error_chart else None

    def _news(self) -> list[str]:
        news = [f"{counted(self._shown.size, 'roll')} of {dice_name(self.dice, self.sides)}"]
        if self.first and self._shown.size == self.first:
            news = [f"Your first {news[0]}", "These are kept"]
        if self.data and self.error_chart:
            news.append(f"Error {percent(self.data.distance(self._exact), 2)}")
        return news + self._band_news()

    def _announce(self) -> None:
        if self._faces:
            self._say(f"Rolled {sum(self._faces)}.")
        super()._announce()

    def _status(self) -> Markup:
        faces = self._faces
        drawn = [die(face, self.sides) for face in faces if len(faces) <= MOST_FACES_SHOWN]
        thrown = join(drawn, unseen("Last roll"), f" = {sum(faces)}") if faces else ""
        return news_line(*self._news(), end=span(thrown, cls="ct-last-roll"))

    def _buttons(self) -> object:
        if not self.first:
            return more_buttons("Roll", "roll", self.steps)
        left = self._left_to_roll
        label = f"Roll {left or self.first:,}"
        return button(label, "roll", left, primary=True, enabled=bool(left), data_key="roll")

    def _controls(self) -> Any:
        if self.first:
            return self._exact_button("Exact shape", "reveal")
        dice = self._menu("Dice", "dice", range(1, MAX_DICE + 1))
        sides = self._menu("Sides", "sides", range(2, MAX_SIDES + 1))
        state, scales = self._state, {"counts": "Counts", "shares": "Shares"}
        scale = segments("Bar heights", "scale", scales, "shares" if state.as_shares else "counts")
        return [
            self.play and self._play_button(),
            button("Reset", "reset"),
            self._exact_button("Exact shape", "reveal"),
            self.band and self._can_reveal and button("Band", "band", pressed=state.shows_band),
            self.shares and scale,
            self.choose_dice and (dice, sides),
        ]
