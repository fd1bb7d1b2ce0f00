"""Play one hand against thousands of others: for the last trick, or for all five."""

from dataclasses import dataclass, field

import numpy as np
from markupsafe import Markup

from chicago_teach.base.inputs import whole_number
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.cards.pack import parse_hand
from chicago_teach.course.samples import trick_sample
from chicago_teach.pictures.charts.axes import legend
from chicago_teach.pictures.charts.intervals import Intervals, Row
from chicago_teach.pictures.games.card_faces import backs, fan
from chicago_teach.pictures.markup import join, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import mean_with_margin, success_rate
from chicago_teach.tricks.odds import random_opponents, trick_odds, verdicts_against
from chicago_teach.tricks.position import by_suit
from chicago_teach.tricks.rules import HAND, STANDARD
from chicago_teach.tricks.table import SWEEPS, TAKES_LAST
from chicago_teach.widgets.base.controls import as_tables, button, more_buttons, row
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.base.traits import Condition, Result, SetUp
from chicago_teach.widgets.cards.held_cards import seat

MOST_AT_ONCE = 100_000
SET_UP = "You lead. Rita's cards are dealt at random, and both of you play perfectly."


@dataclass
class Deal:
    theirs: Cards = field(default_factory=Cards)
    latest: dict[Card | None, bool] = field(default_factory=dict)
    shows_exact: bool = False


class _HandLab(Surface[Deal]):
    """Each deal is played once for each of `_leads`, and counts if it reaches `_aim`."""

    _aim: int
    _verb: str
    _hand: Cards
    _leads: list[Card | None]

    reveal = Condition()

    def _fresh(self) -> Deal:
        return Deal()

    @property
    def _is_exact(self) -> bool:
        return self._state.shows_exact and self._is_earned(self.reveal)

    def deal(self, times: int = 1) -> None:
        times = whole_number(times, "The deals in one go", 1, MOST_AT_ONCE)
        with self._updating():
            theirs = random_opponents(self._hand, times, self._rng)
            self._state.theirs = by_suit(PACK[card] for card in theirs[-1])
            with self._changing() as record:
                for lead in self._leads:
                    made = verdicts_against(self._hand, lead, theirs) & self._aim > 0
                    self._state.latest[lead] = bool(made[-1])
                    results = Distribution(dict(enumerate(np.bincount(made).tolist())))
                    record.add_samples({trick_sample(self._hand, lead): results})
            self._say(f"{self._outcome()} {self._chart().description()}")

    def _sample(self, lead: Card | None) -> Distribution[int]:
        return self._sample_of(trick_sample(self._hand, lead))

    def _estimate(self, lead: Card | None) -> Estimate | None:
        return success_rate(self._sample(lead))

    def _do_deal(self, times: str) -> None:
        self.deal(int(times))

    def _do_exact(self, _: str) -> None:
        self._state.shows_exact = not self._state.shows_exact and self._is_earned(self.reveal)
        self._say(self._chart().description())

    def _outcome(self) -> str:
        raise NotImplementedError

    def _chart(self) -> Intervals:
        raise NotImplementedError

    def _draw(self) -> Markup:
        chart = self._chart()
        theirs = fan(self._state.theirs) if self._state.theirs else backs(len(self._hand))
        exact = button("Exact", "exact", pressed=self._state.shows_exact)
        hands = (seat("You", tag("div", fan(self._hand))), seat("Rita", tag("div", theirs)))
        return join(
            row(
                more_buttons(self._verb, "deal", (1, 10, 1000), "time"),
                self._is_earned(self.reveal) and exact,
                tag("span", SET_UP, cls="ct-aside"),
            ),
            tag(
                "div",
                tag("div", hands, cls="ct-pair"),
                tag("p", self._outcome() if self._state.latest else "Rita has no cards yet."),
                cls="ct-baize",
            ),
            chart.chart(),
            as_tables(
                chart.numbers(),
                key=legend(margin="95% interval", exact=self._is_exact and "Exact"),
            ),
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
        return " ".join(
            f"Leading {lead} {'takes' if is_won else 'loses'} the last trick."
            for lead, is_won in self._state.latest.items()
        )

    def _chart(self) -> Intervals:
        rows = [
            Row(
                f"Lead {lead}",
                self._estimate(lead),
                trick_odds(self._hand, lead).last_trick if self._is_exact else None,
            )
            for lead in self._leads
        ]
        return Intervals(rows, "How often you take the last trick")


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
        return self._sample(None).map(lambda is_kept: STANDARD.call_points * (2 * is_kept - 1))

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
