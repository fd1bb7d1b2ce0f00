"""Roll many times, and watch the bars settle."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, as_list, listed, switch, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.dice import totals
from chicago_teach.dice.rules import MAX_DICE, MAX_SIDES, dice_name, read_dice
from chicago_teach.dice.tally import Tally
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import join, tag, unseen
from chicago_teach.probability import Distribution, honest_band
from chicago_teach.probability.seeds import generator
from chicago_teach.progress.record import ROLLS, Cleared
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.animation import Steps, can_animate
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    charts,
    more_buttons,
    row,
    segments,
    select,
    status,
)
from chicago_teach.widgets.base.surface import Keys, Surface, read_condition

TWO_DICE = (2, 6)
MOST_AT_ONCE = 10**7
FRAME_SECONDS = 1 / 30
FRAMES_BETWEEN_SAVES = 30
PLAY_GROWTH = 50
"""Each frame of Play adds a fiftieth, so that every tenfold step takes the same few seconds."""
PLAY_STOPS_AT = 10**6


class TriangleLab(Surface):
    """A histogram of totals that grows as you roll, with the exact outline to reveal.

    The extras are off until asked for: `shares` (a switch between counts and shares), `band`
    (where all the bars of 95% of honest samples lie), `error_chart` and `choose_dice`. `reveal`
    is True, False, or the item of `lesson` that earns the outline. With a lesson, rolls of two
    ordinary dice are the lesson's own, shared with its other widgets.

    >>> lab = TriangleLab(band=True)
    >>> lab.roll(1000)
    >>> lab.data.total_count
    1000
    """

    _kept = ("_dice", "_as_shares", "_shows_exact", "_shows_band", "_last_roll", "_before_reset")
    _kinds = (Tally,)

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
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        steps = as_list(steps, "The steps", "[1, 10, 100]")
        self._steps = [whole_number(step, "Each step", 1, MOST_AT_ONCE) for step in steps]
        self._has_play = switch(play, "play")
        self._reveal = read_condition(reveal, lesson)
        self._has_shares = switch(shares, "shares")
        self._has_band = switch(band, "band")
        self._has_error_chart = switch(error_chart, "error_chart")
        self._has_dice_choice = switch(choose_dice, "choose_dice")
        self._dice = read_dice(dice, sides)
        self._rng = generator(seed)
        self._unsaved: tuple[Tally, Tally] | None = None
        """The tally as it was last saved, and as it is. Play cannot afford to save each frame."""
        self._before_reset: dict[tuple[int, int], tuple[Tally, Cleared]] = {}
        self._last_roll: tuple[tuple[int, int], int, list[int]] | None = None
        self._as_shares = self._shows_exact = self._shows_band = False
        summary = "Roll the dice again and again, and watch a bar chart of the totals grow."
        super().__init__("Dice lab", summary, lesson, after)

    @property
    def data(self) -> Distribution[int]:
        """The totals rolled so far with the dice on show."""
        return self._tally.totals

    def roll(self, times: int = 1) -> None:
        with self._updating():
            self._roll(whole_number(times, "The number of rolls in one go", high=MOST_AT_ONCE))
            self._save()

    def reset(self) -> None:
        with self._updating():
            self._do_reset("")

    @property
    def _sample_name(self) -> str:
        return ROLLS if self._dice == TWO_DICE else "totals:{}:{}".format(*self._dice)

    @property
    def _tally(self) -> Tally:
        return self._unsaved[1] if self._unsaved else self._memory.tally_of(self._sample_name)

    def _save(self) -> None:
        if self._unsaved is None:
            return
        (saved, tally), self._unsaved = self._unsaved, None
        with self._remembering() as memory:
            if self._tally.totals.counts != saved.totals.counts:  # Another widget has rolled too.
                more = Counter(tally.totals.counts) - Counter(saved.totals.counts)
                tally = self._tally.added(Distribution(more))
            memory.set_tally(tally, self._sample_name)

    def _roll(self, times: int) -> None:
        (dice, sides), tally = self._dice, self._tally
        if times == 1:
            faces = self._rng.integers(1, sides + 1, dice).tolist()
            rolled = tally.added(Distribution.of([sum(faces)]))
            self._last_roll = self._dice, rolled.size, faces
        else:
            rolled = tally.rolled(times, self._rng, dice, sides)
        self._unsaved = self._unsaved[0] if self._unsaved else tally, rolled

    def _do_roll(self, times: str) -> None:
        self._roll(int(times))
        self._save()
        self._announce()

    def _do_play(self, _: str) -> None:
        if self._animation.is_running:
            self._animation.stop()
        elif can_animate():
            self._animation.start(self._playing())
        else:
            raise InputError("Play needs a running notebook. Use roll() in a script.")

    def _playing(self) -> Steps:
        # It stops by itself, because a closed browser tab cannot tell it to.
        goal = (self._tally.size // PLAY_STOPS_AT + 1) * PLAY_STOPS_AT
        try:
            for frame in count(1):
                size = self._tally.size
                if size >= goal:
                    return
                self._roll(min(max(1, size // PLAY_GROWTH), goal - size))
                if frame % FRAMES_BETWEEN_SAVES == 0:
                    self._save()
                yield FRAME_SECONDS
        finally:
            self._save()
            self._announce()

    def _do_reset(self, _: str) -> None:
        self._animation.stop()
        tally, is_latest = self._tally, not self._can_undo_reset
        with self._remembering() as memory:
            cleared = memory.clear_sample(self._sample_name)
            memory.keep_history(Tally(), self._sample_name)
        if is_latest:
            self._before_reset[self._dice] = tally, cleared
        self._last_roll = None
        self._say("Reset. No rolls yet.")

    @property
    def _can_undo_reset(self) -> bool:
        """The rolls that were reset stay within reach until the new ones outnumber them."""
        before = self._before_reset.get(self._dice)
        return before is not None and before[0].size > self._tally.size

    def _do_undo_reset(self, _: str) -> None:
        self._animation.stop()
        if self._can_undo_reset:
            tally, cleared = self._before_reset.pop(self._dice)
            with self._remembering() as memory:
                memory.clear_sample(self._sample_name)
                memory.put_back(self._sample_name, cleared)
                memory.keep_history(tally, self._sample_name)
            self._announce()

    def _do_scale(self, scale: str) -> None:
        self._as_shares = scale == "shares"

    def _do_reveal(self, _: str) -> None:
        self._shows_exact = not self._shows_exact and self._is_earned(self._reveal)
        if self._shows_exact:
            self._say(
                f"The exact shape has these ways: {listed(totals(*self._dice).counts.values())}."
            )

    def _do_band(self, _: str) -> None:
        self._shows_band = not self._shows_band and self._is_earned(self._reveal)
        self._announce()

    def _do_dice(self, value: str, name: str) -> None:
        self._animation.stop()
        dice, sides = self._dice
        self._dice = read_dice(int(value), sides) if name == "dice" else read_dice(dice, int(value))
        self._announce()

    def _histogram(self) -> Histogram:
        exact, size = totals(*self._dice), self._tally.size
        return Histogram(
            self.data,
            list(exact),
            exact if self._shows_exact else None,
            honest_band(exact, size) if self._shows_band and size else {},
            marked=[sum(faces)] if (faces := self._faces_on_show()) else [],
            as_shares=self._as_shares,
        )

    def _faces_on_show(self) -> list[int]:
        last = self._last_roll
        return last[2] if last and last[:2] == (self._dice, self._tally.size) else []

    def _facts(self, histogram: Histogram) -> list[str]:
        facts = []
        if self.data and self._has_error_chart:
            facts.append(f"Error {percent(self.data.distance(totals(*self._dice)), 2)}")
        if histogram.band:
            outside = histogram.outside_band
            facts.append(
                f"Outside the band: {listed(outside)}" if outside else "All inside the band"
            )
        return facts

    def _announce(self) -> None:
        histogram, faces = self._histogram(), self._faces_on_show()
        rolled = [f"Rolled {sum(faces)}."] if faces else []
        facts = [f"{fact}." for fact in self._facts(histogram)]
        self._say(" ".join([*rolled, histogram.description(), *facts]))

    def _draw(self) -> Markup:
        histogram, faces = self._histogram(), self._faces_on_show()
        exact = totals(*self._dice)
        errors = ErrorChart(self._tally.snapshots, exact) if self._has_error_chart else None
        height = 240 if self._has_dice_choice else 270
        thrown = faces and join(
            (die(face, self._dice[1]) for face in faces), unseen("Last roll"), f" = {sum(faces)}"
        )
        return join(
            self._controls(),
            status(
                tag("strong", f"{counted(self._tally.size, 'roll')} of {dice_name(*self._dice)}"),
                (tag("span", fact) for fact in self._facts(histogram)),
                tag("span", thrown or "", cls="ct-last-roll"),
            ),
            charts(
                histogram.chart(Frame(570 if errors else 900, height)),
                errors and errors.chart(Frame(320, height, left=56, margin_right=22)),
            ),
            as_tables(
                histogram.numbers(),
                errors and errors.numbers(),
                key=legend(
                    exact=self._shows_exact and "Exact",
                    band=self._shows_band and "95% of fair samples fit",
                    typical=bool(errors) and "Typical error",
                ),
            ),
        )

    def _controls(self) -> Markup:
        can_reveal = self._is_earned(self._reveal)
        dice, sides = self._dice
        scale = "shares" if self._as_shares else "counts"
        return row(
            more_buttons("Roll", "roll", self._steps),
            self._has_play and button("Pause" if self._animation.is_running else "Play", "play"),
            button("Reset", "reset"),
            self._can_undo_reset and button("Undo", "undo_reset", aria_label="Undo reset"),
            can_reveal and button("Exact shape", "reveal", pressed=self._shows_exact),
            can_reveal and self._has_band and button("Band", "band", pressed=self._shows_band),
            self._has_shares
            and segments("Bar heights", "scale", {"counts": "Counts", "shares": "Shares"}, scale),
            self._has_dice_choice
            and join(
                select("Dice", "dice", {n: n for n in range(1, MAX_DICE + 1)}, dice, "dice"),
                select("Sides", "dice", {n: n for n in range(2, MAX_SIDES + 1)}, sides, "sides"),
            ),
        )
