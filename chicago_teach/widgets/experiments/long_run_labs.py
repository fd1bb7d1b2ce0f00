"""What happens to your chips when one bet is made over and over."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.course.samples import price_sample, ruin_sample
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.walks import walks_chart
from chicago_teach.pictures.markup import classes, table, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import mean_with_margin, success_rate
from chicago_teach.probability.seeds import generator
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.stud.ruin import play_to_ruin, ruin_chance
from chicago_teach.widgets.base.controls import as_tables, button
from chicago_teach.widgets.base.surface import Keys, read_condition
from chicago_teach.widgets.base.traits import Result, Setting, whole
from chicago_teach.widgets.experiments.repeating import Repeating

FRAME = Frame(900, 262, margin_right=24)
MOST_AT_ONCE, MOST_CALLS_DRAWN, MOST_GAMES_DRAWN = 10_000, 100_000, 20
PRIZES = {50: "Half", 100: "All"}
STAKE, CHANCES, STACKS = 10, (40, 45, 49, 50, 55), (20, 50, 100, 200, 400)


class PriceLab(Repeating):
    """Pay `price` for a `chance` in 100 of `prize` percent of the pot, your call included.

    Until `explore` is earned, only the chance has a menu.

    >>> lab = PriceLab(pot=100, price=20, chance=25, prize=50)
    >>> lab.call(500)
    >>> sorted(lab.data)
    [-20, 40]
    """

    _kept = ("_pot", "_price", "_chance", "_prize", "_totals")
    _verb, _noun, _button_noun = "Call", "calls", "time"
    _steps, _most = (1, 10, 1000), MOST_AT_ONCE
    _do_call = Repeating._do_repeat

    pot, price = whole("The pot", 0, 10**6), whole("The price", 1, 10**6)
    chance, prize = whole("The chance", 0, 100), whole("The prize", 1, 100)

    def __init__(
        self,
        pot: int = 100,
        price: int = 20,
        chance: int = 25,
        prize: int = 100,
        *,
        explore: bool | Keys = True,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self.pot, self.price, self.chance, self.prize = pot, price, chance, prize
        self._rng, self._totals = generator(seed), np.zeros(1, dtype=np.int64)
        self._explore = read_condition(explore, lesson)
        super().__init__("Price lab", "Make the same call again and again.", lesson, after)

    @Result
    def data(self) -> Distribution[int]:
        """What each call gained or lost, compared with folding."""
        return self._sample

    def call(self, times: int = 1) -> None:
        self._repeat(times)

    @property
    def _sample_name(self) -> str:
        return price_sample(self.pot, self.price, self.chance, self.prize)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        is_won = self._rng.random(times) < self.chance / 100
        gains = is_won * ((self.pot + self.price) * self.prize // 100) - self.price
        kept = self._totals if len(self._totals) <= MOST_CALLS_DRAWN else self._totals[:1]
        self._totals = np.append(kept, kept[-1] + gains.cumsum())
        return {self._sample_name: Distribution.of(gains.tolist())}

    def _setting_changed(self, name: str) -> None:
        self._totals = self._totals[:1]

    def _news(self) -> list[str]:
        calls, total = len(self._totals) - 1, int(self._totals[-1])
        side = "ahead of" if total > 0 else "behind"
        place = f"{abs(total):,} chips {side}" if total else "level with"
        news = [
            f"After {counted(calls, 'call')} you are {place} folding." if calls else "Make a call."
        ]
        if self.data:
            news.append(f"Mean for one call: {mean_with_margin(self.data)}.".replace("-", "−"))
        return news

    def _controls(self) -> object:
        chance = self._menu("Chance", "chance", range(5, 100, 5), "{}%".format)
        if not self._is_earned(self._explore):
            prize = PRIZES.get(self.prize, f"{self.prize}%").lower()
            terms = f"of {prize}. The pot is {self.pot:,}, and the price {self.price:,}."
            return chance, tag("span", terms)
        return (
            self._menu("Pot", "pot", range(20, 301, 20)),
            self._menu("Price", "price", (10, 20, 40)),
            chance,
            self._menu("Of", "prize", PRIZES, lambda prize: PRIZES.get(prize, f"{prize}%")),
        )

    def _picture(self) -> object:
        titles = (self._news()[0], "Calls", "Chips gained by calling")
        walks = [(self._totals, "ct-trail")]
        counts = ([f"{gain:+}", f"{count:,}"] for gain, count in self.data.counts.items())
        return (
            walks_chart(walks, titles, covering=(-50, 50), levels={0: "Folding"}, frame=FRAME),
            as_tables(table("Your calls", ["Chips", "Times"], counts)),
        )


def _stack(chips: object) -> int:
    if (number := whole_number(chips, "A stack", STAKE, 100 * STAKE)) % STAKE:
        raise InputError(
            f"Each hand moves {STAKE} chips, so a stack must be a multiple of {STAKE}."
        )
    return number


class RuinLab(Repeating):
    """Each hand moves 10 chips, and you win `chance` hands in 100. Play until someone has none.

    >>> lab = RuinLab(chance=45, mine=20, theirs=20)
    >>> lab.play(100)
    >>> lab.data.trials, lab.exact
    (100, Fraction(81, 202))
    """

    _kept = ("_chance", "_mine", "_theirs", "_games", "_shows_exact")
    _verb, _noun, _button_noun = "Play", "games", "game"
    _steps, _most = (1, 20, 1000), MOST_AT_ONCE
    _do_play = Repeating._do_repeat

    chance = whole("The chance", 1, 99)
    mine, theirs = Setting(_stack), Setting(_stack)

    def __init__(
        self,
        chance: int = 45,
        mine: int = 200,
        theirs: int = 200,
        *,
        reveal: bool | Keys = True,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self.chance, self.mine, self.theirs = chance, mine, theirs
        self._rng, self._reveal, self._shows_exact = (
            generator(seed),
            read_condition(reveal, lesson),
            False,
        )
        self._games: list[NDArray[np.int64]] = []
        super().__init__("Long game lab", "Play until one side has every chip.", lesson, after)

    @Result
    def data(self) -> Estimate | None:
        """How often you ended with everything."""
        return success_rate(self._sample)

    @Result
    def exact(self) -> Fraction:
        return 1 - ruin_chance(Fraction(self.chance, 100), self.mine // STAKE, self.theirs // STAKE)

    def play(self, games: int = 1) -> None:
        self._repeat(games)

    @property
    def _sample_name(self) -> str:
        return ruin_sample(self.chance, self.mine, self.theirs)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        stakes, wins = (self.mine // STAKE, self.theirs // STAKE), []
        for _ in range(times):
            chips = STAKE * play_to_ruin(self.chance / 100, *stakes, self._rng)
            self._games = [*self._games, chips][-MOST_GAMES_DRAWN:]
            wins.append(int(chips[-1] > 0))
        return {self._sample_name: Distribution.of(wins)}

    def _setting_changed(self, name: str) -> None:
        self._games = []

    def _do_exact(self, _: str) -> None:
        self._shows_exact = not self._shows_exact and self._is_earned(self._reveal)
        self._announce()

    def _news(self) -> list[str]:
        news = ["Play a game."]
        for chips in self._games[-1:]:
            news = [
                f"You {'won' if chips[-1] else 'lost'} it all in {counted(len(chips) - 1, 'hand')}."
            ]
        if data := self.data:
            news.append(f"Games won: {data.successes:,} of {data.trials:,}, {data}.")
        if self._shows_exact:
            news.append(f"Exactly {percent(self.exact)}.")
        return news

    def _controls(self) -> object:
        return (
            self._menu("Hands you win", "chance", CHANCES, "{}%".format),
            self._menu("Your chips", "mine", STACKS),
            self._menu("Rita's", "theirs", STACKS),
            self._is_earned(self._reveal) and button("Exact", "exact", pressed=self._shows_exact),
        )

    def _picture(self) -> object:
        walks = [(chips, classes("ct-walk-line", won=chips[-1])) for chips in self._games]
        titles = (
            self._news()[0],
            "Hands played",
            f"Your chips, in the latest {MOST_GAMES_DRAWN} games",
        )
        rows = ([n, len(c) - 1, c.max(), c[-1]] for n, c in enumerate(self._games, start=1))
        every = self.mine + self.theirs
        return (
            walks_chart(
                walks,
                titles,
                covering=(0, every),
                levels={every: "Every chip"},
                frame=FRAME,
            ),
            as_tables(table("The latest games", ["Game", "Hands", "Most chips", "End"], rows)),
        )
