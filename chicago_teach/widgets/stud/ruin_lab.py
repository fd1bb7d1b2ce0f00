"""Playing on until one side has every chip."""

from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.course.samples import ruin_sample
from chicago_teach.pictures.charts.walks import walks_chart
from chicago_teach.pictures.markup import classes, table
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import success_rate
from chicago_teach.stud.ruin import play_to_ruin, ruin_chance
from chicago_teach.widgets.base import Repeating, Result, Revealing, Setting, Showing, action
from chicago_teach.widgets.base.controls import as_tables
from chicago_teach.widgets.base.traits import whole

MOST_AT_ONCE, MOST_GAMES_DRAWN = 10_000, 20
STAKE, CHANCES, STACKS = 10, (40, 45, 49, 50, 55), (20, 50, 100, 200, 400)


def _stack(chips: object) -> int:
    if (number := whole_number(chips, "A stack", STAKE, 100 * STAKE)) % STAKE:
        raise InputError(
            f"Each hand moves {STAKE} chips, so a stack must be a multiple of {STAKE}."
        )
    return number


@dataclass
class Night(Showing):
    chance: int
    mine: int
    theirs: int
    games: list[NDArray[np.int64]] = field(default_factory=list)


class RuinLab(Repeating[Night], Revealing[Night]):
    """Each hand moves 10 chips, and you win `chance` hands in 100. Play until someone has none.

    >>> lab = RuinLab(chance=45, mine=20, theirs=20)
    >>> lab.play(100)
    >>> lab.data.trials, lab.exact
    (100, Fraction(81, 202))
    """

    _title, _summary = "Long game lab", "Play until one side has every chip."
    _verb, _noun, _button_noun = "Play", "games", "game"
    _steps, _most = (1, 20, 1000), MOST_AT_ONCE

    _in_order = ("chance", "mine", "theirs")
    chance = whole(45, "The chance", 1, 99)
    mine, theirs = Setting(200, _stack, decides=True), Setting(200, _stack, decides=True)

    @Result
    def data(self) -> Estimate | None:
        """How often you ended with everything."""
        return success_rate(self._sample)

    @Result
    def exact(self) -> Fraction:
        return 1 - ruin_chance(Fraction(self.chance, 100), self.mine // STAKE, self.theirs // STAKE)

    @action
    def play(self, games: int = 1) -> None:
        self._repeat(games)

    @property
    def _sample_name(self) -> str:
        return ruin_sample(self.chance, self.mine, self.theirs)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        stakes, wins = (self.mine // STAKE, self.theirs // STAKE), []
        for _ in range(times):
            chips = STAKE * play_to_ruin(self.chance / 100, *stakes, self._rng)
            self._state.games = [*self._state.games, chips][-MOST_GAMES_DRAWN:]
            wins.append(int(chips[-1] > 0))
        return {self._sample_name: Distribution.of(wins)}

    def _setting_changed(self, name: str) -> None:
        if name != "reveal":
            self._state.games = []

    def _do_exact(self, _: str) -> None:
        self._toggle_exact()
        self._announce()

    def _news(self) -> list[str]:
        news = ["Play a game."]
        for chips in self._state.games[-1:]:
            took = counted(len(chips) - 1, "hand")
            news = [f"You {'won' if chips[-1] else 'lost'} it all in {took}."]
        if data := self.data:
            news.append(f"Games won: {data.successes:,} of {data.trials:,}, {data}.")
        if self._is_exact:
            news.append(f"True chance {percent(self.exact)}.")
        return news

    def _controls(self) -> object:
        return (
            self._menu("Hands you win", "chance", CHANCES, "{}%".format),
            self._menu("Your chips", "mine", STACKS),
            self._menu("Rita's", "theirs", STACKS),
            self._exact_button(),
        )

    def _picture(self) -> object:
        games, every = self._state.games, self.mine + self.theirs
        walks = [(chips, classes("ct-walk-line", won=chips[-1])) for chips in games]
        y_title = f"Your chips, in the latest {MOST_GAMES_DRAWN} games"
        titles = self._news()[0], "Hands played", y_title
        rows = ([n, len(c) - 1, c.max(), c[-1]] for n, c in enumerate(games, start=1))
        chart = walks_chart(walks, titles, covering=(0, every), levels={every: "Every chip"})
        headings = ["Game", "Hands", "Most chips", "End"]
        return chart, as_tables(table("The latest games", headings, rows))
