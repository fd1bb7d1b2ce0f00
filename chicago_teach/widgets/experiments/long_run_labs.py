"""What happens to your chips when one bet is made over and over."""

from fractions import Fraction

import numpy as np
from markupsafe import Markup
from numpy.typing import NDArray

from chicago_teach.base.inputs import one_of, whole_number
from chicago_teach.base.numerals import counted, percent
from chicago_teach.course.samples import price_sample, ruin_sample
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.walks import walks_chart
from chicago_teach.pictures.markup import join, table, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import mean_with_margin, success_rate
from chicago_teach.probability.seeds import generator
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.stud.ruin import play_to_ruin, ruin_chance
from chicago_teach.widgets.base.controls import as_tables, button, more_buttons, row, select, status
from chicago_teach.widgets.base.surface import Keys, Surface, read_condition

FRAME = Frame(900, 262, margin_right=24)
MOST_AT_ONCE, MOST_CALLS_DRAWN, MOST_GAMES_DRAWN = 10_000, 100_000, 20
PRICE_CHOICES: dict[str, tuple[str, dict[int, str]]] = {
    "pot": ("Pot", {chips: str(chips) for chips in range(20, 301, 20)}),
    "price": ("Price", {chips: str(chips) for chips in (10, 20, 40)}),
    "chance": ("Chance", {chance: f"{chance}%" for chance in range(5, 100, 5)}),
    "prize": ("Of", {50: "Half", 100: "All"}),
}
STAKE, CHANCES, STACKS = 10, (40, 45, 49, 50, 55), (20, 50, 100, 200, 400)


class PriceLab(Surface):
    """Pay `price` for a `chance` in 100 of `prize` percent of the pot, your call included.

    >>> lab = PriceLab(pot=100, price=20, chance=25, prize=50)
    >>> lab.call(500)
    >>> sorted(lab.data)
    [-20, 40]
    """

    _kept = ("_bet", "_totals")

    def __init__(
        self,
        pot: int = 100,
        price: int = 20,
        chance: int = 25,
        prize: int = 100,
        *,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        given = zip(PRICE_CHOICES.items(), (pot, price, chance, prize), strict=True)
        self._bet = {key: one_of(value, f"The {key}", menu[1]) for (key, menu), value in given}
        self._rng, self._totals = generator(seed), np.zeros(1, dtype=np.int64)
        super().__init__("Price lab", "Make the same call again and again.", lesson, after)

    @property
    def data(self) -> Distribution[int]:
        """What each call gained or lost, compared with folding."""
        return self._memory.data.sample(price_sample(**self._bet))

    def call(self, times: int = 1) -> None:
        with self._updating():
            self._do_call(str(whole_number(times, "The calls in one go", 1, MOST_AT_ONCE)))

    def _do_call(self, times: str) -> None:
        pot, price, chance, prize = self._bet.values()
        is_won = self._rng.random(int(times)) < chance / 100
        gains = is_won * ((pot + price) * prize // 100) - price
        kept = self._totals if len(self._totals) <= MOST_CALLS_DRAWN else self._totals[:1]
        self._totals = np.append(kept, kept[-1] + gains.cumsum())
        with self._remembering() as memory:
            memory.add_samples({price_sample(**self._bet): Distribution.of(gains.tolist())})
        self._say(f"{self._headline()} {self._mean()}")

    def _do_set(self, value: str, what: str) -> None:
        self._bet[what], self._totals = int(value), self._totals[:1]

    def _headline(self) -> str:
        calls, total = len(self._totals) - 1, int(self._totals[-1])
        if not calls:
            return "Make a call."
        side = "ahead of" if total > 0 else "behind"
        place = f"{abs(total):,} chips {side}" if total else "level with"
        return f"After {counted(calls, 'call')} you are {place} folding."

    def _mean(self) -> str:
        return (
            f"Mean for one call: {mean_with_margin(self.data)}.".replace("-", "−")
            if self.data
            else ""
        )

    def _draw(self) -> Markup:
        titles = (self._headline(), "Calls", "Chips gained by calling")
        walks = [(self._totals, "ct-trail")]
        counts = ([f"{gain:+}", f"{count:,}"] for gain, count in self.data.counts.items())
        return join(
            row(
                more_buttons("Call", "call", (1, 10, 1000), "time"),
                (
                    select(label, "set", menu, self._bet[k], k)
                    for k, (label, menu) in PRICE_CHOICES.items()
                ),
            ),
            status(tag("strong", self._headline()), tag("span", self._mean())),
            walks_chart(walks, titles, covering=(-50, 50), levels={0: "Folding"}, frame=FRAME),
            as_tables(table("Your calls", ["Chips", "Times"], counts)),
        )


class RuinLab(Surface):
    """Each hand moves 10 chips, and you win `chance` hands in 100. Play until someone has none.

    >>> lab = RuinLab(chance=45, mine=20, theirs=20)
    >>> lab.play(100)
    >>> lab.data.trials, lab.exact
    (100, Fraction(81, 202))
    """

    _kept = ("_set", "_games", "_shows_exact")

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
        self._set = {
            "chance": one_of(chance, "The chance", CHANCES),
            "mine": one_of(mine, "Your chips", STACKS),
            "theirs": one_of(theirs, "Rita's chips", STACKS),
        }
        self._rng, self._reveal, self._shows_exact = (
            generator(seed),
            read_condition(reveal, lesson),
            False,
        )
        self._games: list[NDArray[np.int64]] = []
        super().__init__("Long game lab", "Play until one side has every chip.", lesson, after)

    @property
    def data(self) -> Estimate | None:
        """How often you ended with everything."""
        return success_rate(self._memory.data.sample(ruin_sample(**self._set)))

    @property
    def exact(self) -> Fraction:
        chance, mine, theirs = self._set.values()
        return 1 - ruin_chance(Fraction(chance, 100), mine // STAKE, theirs // STAKE)

    def play(self, games: int = 1) -> None:
        with self._updating():
            self._do_play(str(whole_number(games, "The games in one go", 1, MOST_AT_ONCE)))

    def _do_play(self, games: str) -> None:
        (chance, mine, theirs), wins = self._set.values(), []
        for _ in range(int(games)):
            chips = STAKE * play_to_ruin(chance / 100, mine // STAKE, theirs // STAKE, self._rng)
            self._games = [*self._games, chips][-MOST_GAMES_DRAWN:]
            wins.append(int(chips[-1] > 0))
        with self._remembering() as memory:
            memory.add_samples({ruin_sample(**self._set): Distribution.of(wins)})
        self._say(f"{self._headline()} {self._record()}")

    def _do_set(self, value: str, what: str) -> None:
        self._set[what], self._games = int(value), []

    def _do_exact(self, _: str) -> None:
        self._shows_exact = not self._shows_exact and self._is_earned(self._reveal)
        self._say(self._record())

    def _headline(self) -> str:
        if not self._games:
            return "Play a game."
        chips = self._games[-1]
        return f"You {'won' if chips[-1] else 'lost'} it all in {counted(len(chips) - 1, 'hand')}."

    def _record(self) -> str:
        data, exact = self.data, f" Exactly {percent(self.exact)}." * self._shows_exact
        return (
            f"Games won: {data.successes:,} of {data.trials:,}, {data}." if data else ""
        ) + exact

    def _draw(self) -> Markup:
        chance, mine, theirs = self._set.values()
        stacks = {chips: chips for chips in STACKS}
        walks = [(chips, "ct-walk-line" + " is-won" * bool(chips[-1])) for chips in self._games]
        titles = (
            self._headline(),
            "Hands played",
            f"Your chips, in the latest {MOST_GAMES_DRAWN} games",
        )
        rows = ([n, len(c) - 1, c.max(), c[-1]] for n, c in enumerate(self._games, start=1))
        levels = {mine + theirs: "Every chip"}
        return join(
            row(
                more_buttons("Play", "play", (1, 20, 1000), "game"),
                select("Hands you win", "set", {n: f"{n}%" for n in CHANCES}, chance, "chance"),
                select("Your chips", "set", stacks, mine, "mine"),
                select("Rita's", "set", stacks, theirs, "theirs"),
                self._is_earned(self._reveal)
                and button("Exact", "exact", pressed=self._shows_exact),
            ),
            status(tag("strong", self._headline()), tag("span", self._record())),
            walks_chart(walks, titles, covering=(0, mine + theirs), levels=levels, frame=FRAME),
            as_tables(table("The latest games", ["Game", "Hands", "Most chips", "End"], rows)),
        )
