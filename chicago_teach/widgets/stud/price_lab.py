"""What happens to your chips when one call is made over and over."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.numerals import counted
from chicago_teach.course.samples import price_sample
from chicago_teach.pictures.charts.walks import walks_chart
from chicago_teach.pictures.markup import span, table
from chicago_teach.probability import Distribution
from chicago_teach.probability.estimates import mean_with_margin
from chicago_teach.widgets.base import Condition, Repeating, Result, action
from chicago_teach.widgets.base.controls import as_tables
from chicago_teach.widgets.base.traits import whole

MOST_AT_ONCE, MOST_CALLS_DRAWN = 10_000, 100_000
PRIZES = {50: "Half", 100: "All"}


@dataclass
class Calls:
    pot: int
    price: int
    chance: int
    prize: int
    totals: NDArray[np.int64] = field(default_factory=lambda: np.zeros(1, dtype=np.int64))


class PriceLab(Repeating[Calls]):
    """Pay `price` for a `chance` in 100 of `prize` percent of the pot, your call included.

    Until `explore` is earned, only the chance has a menu.

    >>> lab = PriceLab(pot=100, price=20, chance=25, prize=50)
    >>> lab.call(500)
    >>> sorted(lab.data)
    [-20, 40]
    """

    _title, _summary = "Price lab", "Make the same call again and again."
    _verb, _noun, _button_noun = "Call", "calls", "time"
    _steps, _most = (1, 10, 1000), MOST_AT_ONCE

    _in_order = ("pot", "price", "chance", "prize")
    pot = whole(100, "The pot", 0, 10**6)
    price = whole(20, "The price", 1, 10**6)
    chance = whole(25, "The chance", 0, 100)
    prize = whole(100, "The prize", 1, 100)
    explore = Condition()

    @Result
    def data(self) -> Distribution[int]:
        """What each call gained or lost, compared with folding."""
        return self._sample

    @action
    def call(self, times: int = 1) -> None:
        self._repeat(times)

    @property
    def _sample_name(self) -> str:
        return price_sample(self.pot, self.price, self.chance, self.prize)

    def _simulate(self, times: int) -> dict[str, Distribution[int]]:
        is_won = self._rng.random(times) < self.chance / 100
        gains = is_won * ((self.pot + self.price) * self.prize // 100) - self.price
        totals = self._state.totals
        kept = totals if len(totals) <= MOST_CALLS_DRAWN else totals[:1]
        self._state.totals = np.append(kept, kept[-1] + gains.cumsum())
        return {self._sample_name: Distribution.of(gains.tolist())}

    def _setting_changed(self, name: str) -> None:
        if name != "explore":
            self._state.totals = self._state.totals[:1]

    def _news(self) -> list[str]:
        calls, total = len(self._state.totals) - 1, int(self._state.totals[-1])
        side = "ahead of" if total > 0 else "behind"
        place = f"{abs(total):,} chips {side}" if total else "level with"
        so_far = f"After {counted(calls, 'call')} you are {place} folding."
        news = [so_far if calls else "Make a call."]
        if self.data:
            news.append(f"Mean for one call: {mean_with_margin(self.data)}.".replace("-", "−"))
        return news

    def _controls(self) -> object:
        chance = self._menu("Chance", "chance", range(5, 100, 5), "{}%".format)
        if not self._is_earned(self.explore):
            prize = PRIZES.get(self.prize, f"{self.prize}%").lower()
            terms = f"of {prize}. The pot is {self.pot:,}, and the price {self.price:,}."
            return chance, span(terms)
        return (
            self._menu("Pot", "pot", range(20, 301, 20)),
            self._menu("Price", "price", (10, 20, 40)),
            chance,
            self._menu("Of", "prize", PRIZES, lambda prize: PRIZES.get(prize, f"{prize}%")),
        )

    def _picture(self) -> object:
        titles = (self._news()[0], "Calls", "Chips gained by calling")
        walks = [(self._state.totals, "ct-trail")]
        counts = ([f"{gain:+}", f"{count:,}"] for gain, count in self.data.counts.items())
        chart = walks_chart(walks, titles, covering=(-50, 50), levels={0: "Folding"})
        return chart, as_tables(table("Your calls", ["Chips", "Times"], counts))
