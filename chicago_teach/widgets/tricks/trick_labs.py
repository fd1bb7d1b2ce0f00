"""Play one hand against thousands of others: for the last trick, or for all five."""

from dataclasses import dataclass, field

import numpy as np

from chicago_teach.base.inputs import whole_number
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.cards.pack import parse_hand
from chicago_teach.course.samples import trick_sample
from chicago_teach.pictures.charts.intervals import Intervals, Row
from chicago_teach.pictures.games.card_faces import backs, fan
from chicago_teach.pictures.markup import Markup, div, join, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import mean_with_margin, success_rate
from chicago_teach.tricks.odds import random_opponents, trick_odds, verdicts_against
from chicago_teach.tricks.position import by_suit
from chicago_teach.tricks.rules import HAND, STANDARD
from chicago_teach.tricks.table import SWEEPS, TAKES_LAST
from chicago_teach.widgets.base import Result, Revealing, SetUp, Showing, action
from chicago_teach.widgets.base.controls import as_tables, aside, more_buttons, row
from chicago_teach.widgets.cards.held_cards import seat

MOST_AT_ONCE = 100_000
SET_UP = "You lead. Rita's cards are dealt at random, and both of you play perfectly."


@dataclass
class Deal(Showing):
    theirs: Cards = field(default_factory=Cards)
    latest: dict[Card | None, bool] = field(default_factory=dict)


class _HandLab(Revealing[Deal]):
    """Each deal is played once for each of `_leads`, and counts if it reaches `_aim`."""

    _aim: int
    _verb: str
    _hand: Cards
    _leads: list[Card | None]

    @action
    def deal(self, times: int = 1) -> None:
        times = whole_number(times, "The deals in one go", 1, MOST_AT_ONCE)
        theirs = random_opponents(self._hand, times, self._rng)
        self._state.theirs = by_suit(PACK[card] for card in theirs[-1])
        for lead in self._leads:
            made = verdicts_against(self._hand, lead, theirs) & self._aim > 0
            self._state.latest[lead] = bool(made[-1])
            results = Distribution(dict(enumerate(np.bincount(made).tolist())))
            self._add_samples({trick_sample(self._hand, lead): results})
        self._say(f"{self._outcome()} {self._chart().description()}")

    def _estimate(self, lead: Card | None) -> Estimate | None:
        return success_rate(self._sample_of(trick_sample(self._hand, lead)))

    def _do_exact(self, _: str) -> None:
        self._toggle_exact()
        self._say(self._chart().description())

    def _outcome(self) -> str:
        raise NotImplementedError

    def _chart(self) -> Intervals:
        raise NotImplementedError

    def _draw(self) -> Markup:
        chart, deals = self._chart(), more_buttons(self._verb, "deal", (1, 10, 1000), "time")
        theirs = fan(self._state.theirs) if self._state.theirs else backs(len(self._hand))
        hands = (seat("You", tag("div", fan(self._hand))), seat("Rita", tag("div", theirs)))
        outcome = self._outcome() if self._state.latest else "Rita has no cards yet."
        return join(
            row(deals, self._exact_button(), aside(SET_UP)),
            div("ct-baize", div("ct-pair", hands), tag("p", outcome)),
            chart.chart(),
            as_tables(chart.numbers(), key=chart.key()),
        )


class LeadLab(_HandLab):
    """How often each lead from a hand of 1 to 3 cards goes on to take the last trick.

    >>> lab = LeadLab("As 3h")
    >>> lab.deal(100)
    >>> lab.data["3♥"].trials
    100
    """

    _title, _summary = "Lead lab", "Try your cards against many deals."
    _aim, _verb = TAKES_LAST, "Deal"

    _in_order = ("hand",)
    hand = SetUp("As 3h", lambda hand: parse_hand(hand, 1, 3))

    def _prepare(self) -> None:
        self._hand = by_suit(self.hand)
        self._leads = list(self._hand)

    @Result
    def data(self) -> dict[str, Estimate | None]:
        """For each lead, how often the last trick was yours."""
        return {str(lead): self._estimate(lead) for lead in self._leads}

    def _outcome(self) -> str:
        ends = {lead: "takes" if is_won else "loses" for lead, is_won in self._state.latest.items()}
        return " ".join(f"Leading {lead} {end} the last trick." for lead, end in ends.items())

    def _chart(self) -> Intervals:
        def line(lead: Card | None) -> Row:
            exact = trick_odds(self._hand, lead).last_trick if self._is_exact else None
            return Row(f"Lead {lead}", self._estimate(lead), exact)

        return Intervals(list(map(line, self._leads)), "How often you take the last trick")


class CallLab(_HandLab):
    """Call Chicago with the same five cards, again and again.

    >>> lab = CallLab("As Ks Qs Js Ts")
    >>> lab.deal(100)
    >>> lab.data
    Distribution({15: 100})
    """

    _title, _summary = "Call lab", "Make the same call against many deals."
    _aim, _verb = SWEEPS, "Call"

    _in_order = ("hand",)
    hand = SetUp("As Ks Ah Ad 9c", lambda hand: parse_hand(hand, HAND, HAND))

    def _prepare(self) -> None:
        self._hand, self._leads = by_suit(self.hand), [None]

    @Result
    def data(self) -> Distribution[int]:
        """The points that the calls won and lost."""
        calls = self._sample_of(trick_sample(self._hand, None))
        return calls.map(lambda is_kept: STANDARD.call_points * (2 * is_kept - 1))

    def _outcome(self) -> str:
        points = STANDARD.call_points
        latest = f"Kept: +{points}." if self._state.latest[None] else f"Failed: −{points}."
        if self.data.total_count < 2:
            return latest
        mean = mean_with_margin(self.data).replace("-", "−")
        return f"{latest} Your mean points from {self.data.total_count:,} calls: {mean}."

    def _chart(self) -> Intervals:
        exact = trick_odds(self._hand).every_trick if self._is_exact else None
        return Intervals([Row("Calls kept", self._estimate(None), exact)], "Share of calls")
