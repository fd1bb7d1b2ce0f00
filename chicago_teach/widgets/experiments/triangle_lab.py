"""Roll many times, and watch the bars settle."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.dice import totals
from chicago_teach.dice.rules import MAX_DICE, MAX_SIDES, dice_name, read_dice
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.charts.bins import bins_for
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import join, tag, unseen
from chicago_teach.probability import Distribution, honest_band
from chicago_teach.probability.seeds import generator
from chicago_teach.progress.record.progress import ROLLS
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import button, status
from chicago_teach.widgets.base.surface import Keys
from chicago_teach.widgets.base.traits import Result, Setting
from chicago_teach.widgets.experiments.growing import Growing

MOST_BARS, MOST_FACES_SHOWN = 80, 8


class TriangleLab(Growing):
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

    _kept = (*Growing._kept, "_dice", "_sides", "_last_roll")
    _verb, _noun, _most, _play_stops_at = "Roll", "rolls", 10**7, 10**6
    _do_roll = Growing._do_repeat

    dice = Setting(lambda dice: read_dice(dice, 6)[0])
    sides = Setting(lambda sides: read_dice(2, sides)[1])

    def __init__(
        self,
        *,
        lesson: StudentLesson | None = None,
        steps: Iterable[int] = (1, 10, 100, 1000, 100_000),
        play: bool = True,
        reveal: bool | Keys = True,
        shares: bool = False,
        band: bool = False,
        error_chart: bool = False,
        choose_dice: bool = False,
        dice: int = 2,
        sides: int = 6,
        first: int = 0,
        keep: int = 0,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self._first, self._keep = _read_moment(first, "first"), _read_moment(keep, "keep")
        self._offer(
            lesson,
            steps,
            reveal,
            play=play,
            shares=shares,
            band=band,
            error_chart=error_chart,
            choose_dice=choose_dice,
        )
        self.dice, self.sides, self._rng = dice, sides, generator(seed)
        self._height = 240 if choose_dice else 270
        self._last_roll: tuple[str, int, list[int]] | None = None
        summary = "Roll the dice again and again, and watch a bar chart of the totals grow."
        super().__init__("Dice lab", summary, lesson, after)

    @Result
    def data(self) -> Distribution[int]:
        """The totals rolled so far with the dice on show."""
        return self._shown.totals

    def roll(self, times: int = 1) -> None:
        self._repeat(times)

    def reset(self) -> None:
        with self._updating():
            self._animation.stop()
            kept = self._up_to(max(self._first, self._keep))
            if self._sample_name != ROLLS or not kept.size:
                return super().reset()
            with self._remembering() as memory:
                if kept.size < self._tally.size:
                    self._offer_undo("The later rolls were cleared.", ROLLS)
                # Cleared and added again, they would count twice when two copies are merged.
                memory.set_tally(kept)
            return self._say(f"Reset. Your first {counted(kept.size, 'roll')} are kept.")

    def _up_to(self, rolls: int) -> Tally:
        return Tally(tuple(then for then in self._tally.snapshots if then.total_count <= rolls))

    @property
    def _shown(self) -> Tally:
        """Rolls that were recorded all at once have no first few, so those show whole."""
        return self._up_to(self._first) if self._tally.first(self._first) else self._tally

    @property
    def _left_to_roll(self) -> int:
        return max(self._first - self._tally.size, 0) if self._first else self._most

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
            self._last_roll = None
            return tally.rolled(times, self._rng, self.dice, self.sides)
        faces = self._rng.integers(1, self.sides + 1, self.dice).tolist()
        self._last_roll = self._sample_name, tally.size + 1, faces
        return tally.added(Distribution.of([sum(faces)]))

    @property
    def _faces(self) -> list[int]:
        last = self._last_roll
        return last[2] if last and last[:2] == (self._sample_name, self._shown.size) else []

    def _histogram(self) -> Histogram:
        data, exact, marked = self.data, self._exact, [sum(self._faces)] if self._faces else []
        bins = bins_for(exact, trim=True) if len(exact) > MOST_BARS else None
        if bins:
            data, exact, marked = bins.sort(data), bins.sort(exact), list(map(bins.place, marked))
        return Histogram(
            data,
            list(exact),
            exact if self._shows_exact else None,
            honest_band(exact, data.total_count) if self._shows_band and data else {},
            marked=marked,
            as_shares=self._as_shares,
            bins=bins,
        )

    def _side_chart(self) -> ErrorChart | None:
        return (
            ErrorChart(self._shown.snapshots, self._exact)
            if "error_chart" in self._extras
            else None
        )

    def _news(self) -> list[str]:
        news = [f"{counted(self._shown.size, 'roll')} of {dice_name(self.dice, self.sides)}"]
        if self._first and self._shown.size == self._first:
            news = [f"Your first {news[0]}", "These are kept"]
        if self.data and "error_chart" in self._extras:
            news.append(f"Error {percent(self.data.distance(self._exact), 2)}")
        return news + self._band_news()

    def _announce(self) -> None:
        if self._faces:
            self._say(f"Rolled {sum(self._faces)}.")
        super()._announce()

    def _status(self) -> Markup:
        (headline, *facts), faces = self._news(), self._faces
        drawn = [die(face, self.sides) for face in faces if len(faces) <= MOST_FACES_SHOWN]
        thrown = join(drawn, unseen("Last roll"), f" = {sum(faces)}") if faces else ""
        return status(
            tag("strong", headline),
            (tag("span", f) for f in facts),
            tag("span", thrown, cls="ct-last-roll"),
        )

    def _buttons(self) -> object:
        if not self._first:
            return super()._buttons()
        left = self._left_to_roll
        label = f"Roll {left or self._first:,}"
        return button(label, "roll", left, primary=True, enabled=bool(left), data_key="roll")

    def _controls(self) -> Any:
        if self._first:
            return self._can_reveal and button("Exact shape", "reveal", pressed=self._shows_exact)
        if "choose_dice" not in self._extras:
            return super()._controls()
        return [
            super()._controls(),
            self._menu("Dice", "dice", range(1, MAX_DICE + 1)),
            self._menu("Sides", "sides", range(2, MAX_SIDES + 1)),
        ]

    def _setting_changed(self, name: str) -> None:
        self._announce()


def _read_moment(rolls: int, name: str) -> int:
    """A tally can look back only to its milestones."""
    rolls = whole_number(rolls, name, 0, 10**6)
    if rolls and not Tally().grown(rolls + 1, lambda more: Distribution({0: more})).first(rolls):
        raise InputError(f"{name} must be 10, 15, 22, 36, 50 or 70, or one of those times 10, 100…")
    return rolls
