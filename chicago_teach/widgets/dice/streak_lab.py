"""Does a hit, or a run of misses, change the next throw?"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from chicago_teach.base.inputs import whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.dice.sheets import TARGETS, after_a_streak, exact_sheets, rounds, throw_sheets
from chicago_teach.pictures.charts.intervals import Intervals, Row
from chicago_teach.pictures.markup import Markup, classes, div, join, span
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.widgets.base import Result, Surface, Switch, action
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    charts,
    more_buttons,
    news_line,
    row,
    select,
)

MIXED = 0
LONGEST_STREAK = 4
MOST_AT_ONCE = 10**6
SHEETS_ON_SHOW = 4
SAMPLES: dict[str, Callable[[int], int]] = {
    "sheets": int,
    # Summaries, which are small enough for a work code.
    "sheets:6:7": lambda sheet: sheet & rounds(6, 7),
    "sheets:points": int.bit_count,
}


@dataclass
class Streaks:
    target: int = 7
    length: int = 1
    latest: list[int] = field(default_factory=list)
    shows_exact: bool = False

    @property
    def possible_targets(self) -> tuple[int, ...]:
        return TARGETS[self.length :]

    def split(self, sheets: Distribution[int]) -> tuple[Distribution[bool], Distribution[bool]]:
        targets = self.possible_targets if self.target == MIXED else (self.target,)
        after = partial(after_a_streak, sheets, targets, self.length)
        return after(of_hits=True), after(of_hits=False)


class StreakLab(Surface[Streaks]):
    """The hit rate in one round after hits, beside the rate after misses.

    It compares within one round because mixing rounds fakes a hot hand: hits happen mostly in the
    easy rounds, and the next round is then easy too. Students can pick the mixture and see that,
    unless `choose_round` is False.

    >>> lab = StreakLab()
    >>> lab.play(1000)
    >>> after_hits, after_misses = lab.data
    >>> after_hits.total_count + after_misses.total_count
    1000
    """

    _title = "Streak explorer"
    _summary = "Compare the throws that follow a hit with the throws that follow a miss."

    choose_round = Switch(True)

    @Result
    def data(self) -> tuple[Distribution[bool], Distribution[bool]]:
        """Whether the throws on show hit: those after hits, and those after misses."""
        return self._state.split(self._sheets)

    @action
    def play(self, games: int = 1) -> None:
        games = whole_number(games, "The games in one go", high=MOST_AT_ONCE)
        sheets = throw_sheets(self._rng, games).tolist()
        self._state.latest = [*self._state.latest, *sheets[-SHEETS_ON_SHOW:]][-SHEETS_ON_SHOW:]
        played = Distribution.of(sheets)
        self._add_samples({name: played.map(part) for name, part in SAMPLES.items()})
        self._announce()

    @property
    def _sheets(self) -> Distribution[int]:
        return self._sample_of("sheets")

    def _do_reset(self, _: str) -> None:
        self._clear(*SAMPLES)
        self._state.latest = []
        self._announce()

    def _do_target(self, target: str) -> None:
        self._state.target = int(target)
        self._announce()

    def _do_length(self, length: str) -> None:
        self._state.length = int(length)
        if self._state.target != MIXED:
            self._state.target = max(self._state.target, self._state.possible_targets[0])
        self._announce()

    def _do_exact(self, _: str) -> None:
        self._state.shows_exact = not self._state.shows_exact
        self._announce()

    def _announce(self) -> None:
        intervals = self._intervals()
        self._say(f"{intervals.description()} {self._finding(intervals)}")

    def _intervals(self) -> Intervals:
        state, rows = self._state, []
        streaks = counted(state.length, "hit"), counted(state.length, "miss", "misses")
        exact = state.split(exact_sheets()) if state.shows_exact else None
        for place, (streak, throws) in enumerate(zip(streaks, self.data, strict=True)):
            label = f"After {streak}{' in a row' * (state.length > 1)}"
            seen = Estimate(throws.counts[True], throws.total_count) if throws else None
            rows.append(Row(label, seen, exact[place][True] if exact else None))
        where = "all rounds mixed together" if state.target == MIXED else f"round {state.target}"
        return Intervals(rows, f"Hit rate in {where}")

    def _finding(self, intervals: Intervals) -> str:
        hot, cold = (each.estimate for each in intervals.rows)
        if not hot or not cold:
            return "Play until both kinds of streak have turned up."
        if hot.low <= cold.high and cold.low <= hot.high:
            return "The intervals overlap, so the gap could be luck."
        return "The intervals do not overlap. Does that last if you play on?"

    def _latest_sheets(self) -> Markup:
        cells = [span(target, cls="is-heading") for target in TARGETS]
        latest = self._state.latest
        for sheet in [*latest, *[None] * (SHEETS_ON_SHOW - len(latest))]:
            for target in TARGETS:
                is_hit = sheet is not None and sheet & rounds(target)
                mark = "" if sheet is None else "✓" if is_hit else "·"
                style = classes(hit=is_hit, counted=target == self._state.target)
                cells.append(span(mark, cls=style))
        hits = (", ".join(str(t) for t in TARGETS if s & rounds(t)) or "none" for s in latest)
        description = f"The hits in the latest games: {'; '.join(hits) or 'no games yet'}."
        return div("ct-streaks", cells, role="img", aria_label=description)

    def _draw(self) -> Markup:
        intervals = self._intervals()
        targets = {**{target: target for target in self._state.possible_targets}, MIXED: "Mixed"}
        return join(
            row(
                more_buttons("Play", "play", (1, 100, 10_000), "game"),
                button("Reset", "reset"),
                button("Exact", "exact", pressed=self._state.shows_exact),
                self.choose_round and select("Round", "target", targets, self._state.target),
                select("Streak", "length", range(1, LONGEST_STREAK + 1), self._state.length),
            ),
            self._latest_sheets(),
            news_line(counted(self._sheets.total_count, "game"), self._finding(intervals)),
            charts(intervals.chart()),
            as_tables(intervals.numbers(), key=intervals.key()),
        )
