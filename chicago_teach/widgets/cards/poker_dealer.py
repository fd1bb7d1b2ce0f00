"""Deal hands by the thousand, and see how rare the good ones are."""

from dataclasses import dataclass, replace

import numpy as np

from chicago_teach import cards
from chicago_teach.base.inputs import whole_number
from chicago_teach.base.long_work import silent
from chicago_teach.base.numerals import counted
from chicago_teach.cards import Category
from chicago_teach.cards.counting import by_category, read_size
from chicago_teach.pictures.charts.axes import legend
from chicago_teach.pictures.games.card_faces import ranked_fan
from chicago_teach.pictures.games.hand_odds import BEST_FIRST, CategoryBars, one_in
from chicago_teach.pictures.markup import Markup, classes, div, join, strong, tag
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Condition, Result, Revealing, Setting, Showing, Steps, action
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    charts,
    more_buttons,
    row,
    segments,
    select,
)

MOST_AT_ONCE = 10**6
LARGEST_HUNTING_BATCH = 50_000
FRAME_SECONDS = 1 / 15


@dataclass
class Dealing(Showing):
    size: int
    hand: cards.Hand | None = None
    wanted: Category = Category.FULL_HOUSE
    news: str = ""


class PokerDealer(Revealing[Dealing]):
    """Deals hands of `size` cards, each from a full pack, and tallies their kinds.

    `reveal` is True, False, or the items of `lesson` that earn the exact shares. `ways` is
    the same for the exact counts in its table, which a later question may ask for.

    >>> dealer = PokerDealer(size=7)
    >>> dealer.deal(1000)
    >>> dealer.data.total_count, len(dealer.hand.cards)
    (1000, 7)
    """

    _title, _summary = "Poker dealer", "Deal hands, and count each kind."

    _in_order = ("size",)
    size = Setting(5, read_size, decides=True)
    ways = Condition()

    def _prepare(self) -> None:
        self._sizes = {5, 7, self.size}

    @Result
    def data(self) -> Distribution[Category]:
        """The kinds of hand dealt so far, at the size on show."""
        return self._sample_of(f"hands:{self.size}").map(Category)

    @Result
    def hand(self) -> cards.Hand | None:
        """The latest hand."""
        return self._state.hand

    @action
    def deal(self, hands: int = 1) -> None:
        hands = whole_number(hands, "The hands in one go", 1, MOST_AT_ONCE)
        self._interrupt()
        self._deal(hands)
        self._announce()

    def _deal(self, hands: int, stop_at: Category | None = None) -> int:
        """Returns how many were dealt. Hands after the wanted one never count."""
        ids = cards.deal_ids(hands, self.size, seed=self._next_seed())
        kinds = cards.categories(cards.strengths(ids, progress=silent))
        if stop_at is not None and (found := np.flatnonzero(kinds == stop_at)).size:
            kinds = kinds[: found[0] + 1]
        self._state.hand = cards.evaluate(cards.PACK[card] for card in ids[len(kinds) - 1])
        tally = by_category(np.bincount(kinds, minlength=len(Category)).tolist())
        self._add_samples({f"hands:{self.size}": tally.map(int)})
        return len(kinds)

    def _hunting(self) -> Steps:
        """Starts slowly and speeds up, so that a long wait feels like one."""
        wanted, dealt, batch = self._state.wanted, 0, 1
        while True:
            dealt += self._deal(batch, stop_at=wanted)
            if self._state.hand and self._state.hand.category is wanted:
                self._state.news = f"Found after {counted(dealt, 'hand')}."
                self._announce()
                return
            self._state.news = f"Not yet, after {counted(dealt, 'hand')}."
            batch = min(LARGEST_HUNTING_BATCH, batch + 1 + batch // 3)
            yield FRAME_SECONDS

    def _interrupt(self) -> None:
        self._animation.stop()
        self._state.news = ""

    def _do_hunt(self, _: str) -> None:
        self._animation.start(self._hunting())

    def _do_stop(self, _: str) -> None:
        self._animation.stop()
        self._announce()

    def _do_wanted(self, category: str) -> None:
        self._interrupt()
        self._state.wanted = Category(int(category))

    def _do_size(self, size: str) -> None:
        self.size = int(size)

    def _setting_changed(self, name: str) -> None:
        if name == "size":
            self._interrupt()
            self._state.hand = None
            self._announce()

    def _do_reset(self, _: str) -> None:
        self._interrupt()
        self._clear(f"hands:{self.size}")
        self._state.hand = None
        self._announce()

    def _do_exact(self, _: str) -> None:
        self._toggle_exact()
        if self._state.shows_exact:
            exact = cards.census(self.size)
            shares = "; ".join(f"{kind}, {one_in(exact[kind])}" for kind in BEST_FIRST)
            self._say(f"The exact shares are now in the chart. {shares}.")

    def _bars(self) -> CategoryBars:
        exact = cards.census(self.size) if self._is_exact else None
        hand = self._state.hand
        return CategoryBars(self.data, exact, hand.category if hand else None)

    def _announce(self) -> None:
        hand = self._state.hand
        latest = f"{hand}: {', '.join(card.name for card in hand.cards)}. " if hand else ""
        self._say(f"{latest}{self._state.news} {self._bars().description()}")

    def _baize(self) -> Markup:
        hand = self._state.hand
        hunt = ("Stop", "stop") if self._animation.is_running else ("Deal until it comes", "hunt")
        kinds = {int(kind): str(kind) for kind in BEST_FIRST}
        return div(
            "ct-baize",
            tag("p", f"{counted(self.data.total_count, 'hand')} dealt"),
            div(classes("ct-hand", small=self.size > 5), hand and ranked_fan(hand)),
            tag("p", strong(hand.name if hand else "Deal a hand.")),
            row(select("Look for", "wanted", kinds, int(self._state.wanted))),
            row(button(*hunt, data_key="hunt")),
            tag("p", self._state.news),
        )

    def _draw(self) -> Markup:
        bars = self._bars()
        sizes = {size: f"{size} cards" for size in sorted({*self._sizes, self.size})}
        listed = bars if self._is_earned(self.ways) else replace(bars, expected=None)
        return join(
            row(
                more_buttons("Deal", "deal", (1, 100, 10_000, 100_000), "hand"),
                segments("Cards in a hand", "size", sizes, self.size),
                button("Reset", "reset"),
                self._exact_button(),
            ),
            charts(self._baize(), bars.chart()),
            as_tables(listed.numbers(), key=legend(data="Dealt", exact=self._is_exact and "Exact")),
        )
