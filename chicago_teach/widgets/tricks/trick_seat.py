"""The trick table from one seat. It is drawn from a view and the public log, so it cannot leak."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import starmap

from chicago_teach.base.numerals import percent
from chicago_teach.cards import Card, Cards, evaluate
from chicago_teach.pictures.games.card_faces import backs
from chicago_teach.pictures.games.trick_board import call_banner, comparison_row, trick_row
from chicago_teach.pictures.markup import Markup, div, folded, join, scrolling, tag, with_cards
from chicago_teach.tricks import View
from chicago_teach.tricks.coaching import Coaching
from chicago_teach.tricks.events import (
    CallSettled,
    Compared,
    Dealt,
    Declared,
    Event,
    Hung,
    Played,
    Result,
    TrickWon,
)
from chicago_teach.tricks.position import Trick, by_suit, refusal
from chicago_teach.tricks.rules import HAND, Rules
from chicago_teach.widgets.base.controls import button, callout
from chicago_teach.widgets.cards.held_cards import badge, card_button, held, seat, still_card


@dataclass(frozen=True)
class PublicRound:
    """One round, rebuilt from the log, so that it can stay on show after the next is dealt."""

    players: tuple[str, ...]
    events: tuple[Event, ...]
    scores: tuple[int, ...]
    hanging: frozenset[int]

    @staticmethod
    def of(players: tuple[str, ...], log: Sequence[Event], number: int) -> "PublicRound":
        deals = [(at, event) for at, event in enumerate(log) if isinstance(event, Dealt)]
        start, dealt = deals[number - 1]
        stop = deals[number][0] if number < len(deals) else len(log)
        events = tuple(log[start:stop])
        scores = tuple(
            score + sum(event.points for event in events if event.seat == place)
            for place, score in enumerate(dealt.scores)
        )
        hung = frozenset(event.seat for event in log[:stop] if isinstance(event, Hung))
        return PublicRound(players, events, scores, hung)

    @property
    def plays(self) -> list[Played]:
        return [event for event in self.events if isinstance(event, Played)]

    @property
    def tricks(self) -> list[Trick]:
        return [Trick(1 - play.seat, play.led, play.card) for play in self.plays if play.led]

    @property
    def callers(self) -> list[int]:
        return [e.seat for e in self.events if isinstance(e, Declared) and e.is_call]

    def cards_left(self, place: int) -> int:
        return HAND - sum(play.seat == place for play in self.plays)

    def badges(self, place: int) -> Markup:
        is_alive = all(trick.winner == place for trick in self.tricks)
        call = badge("Chicago!", is_loud=True) if is_alive else badge("call broken")
        return join(
            self.events[0].seat == place and badge("dealer"),
            place in self.hanging and badge("hanging", is_loud=True),
            place in self.callers and call,
        )

    def far_seat(self, place: int) -> Markup:
        cards = tag("span", backs(self.cards_left(place)), cls="ct-fan")
        return seat(self.players[place], cards, self.badges(place), is_far=True)

    def middle(self, rules: Rules) -> Markup:
        plays, tricks = self.plays, self.tricks
        if rules.exchanges and not plays:
            made = [event for event in self.events if isinstance(event, Compared)]
            return comparison_row(made, rules.exchanges, is_last_late=rules.last_hand_after_tricks)
        led, leader = (plays[-1].card, plays[-1].seat) if len(plays) % 2 else (None, 0)
        settled = (event for event in self.events if isinstance(event, CallSettled))
        banners = [call_banner(call, self.players, tricks) for call in settled]
        fallen = trick_row(self.players, tricks, led, leader, HAND, self.callers)
        return join(fallen, banners and div("ct-banners", banners))

    def news(self, latest: Sequence[Event]) -> Sequence[Event]:
        """All that the end of a round scores and no banner tells, or else the last two events."""
        for at, event in enumerate(self.events):
            if isinstance(event, TrickWon) and event.is_last:
                return [e for e in self.events[at:] if not isinstance(e, CallSettled | Result)]
        return latest[-2:]

    def story(self, heading: str) -> Markup:
        def line(place: int, event: Event) -> Markup:
            words = with_cards(str(event))
            is_call = isinstance(event, Declared) and event.is_call
            matters = event.points or is_call or isinstance(event, Hung | Result)
            is_latest = place == len(self.events) - 1
            return tag("li", tag("b", words) if matters else words, data_follow=is_latest)

        lines = heading and tag("li", heading), starmap(line, enumerate(self.events))
        return scrolling("This round", tag("ul", lines), cls="ct-story")


def prompt(view: View) -> str:
    if view.phase == "exchange":
        return f"You have {evaluate(view.hand).phrase}. Click any cards to throw."
    if view.phase == "call":
        rules = view.rules
        total = ", last trick included" if rules.call_includes_last_trick else ""
        lead = " You would lead." if rules.caller_leads else ""
        return f"Promise all five tricks, for ±{rules.call_points}{total}?{lead}"
    if view.led is None:
        return "Your lead."
    if any(card.suit == view.led.suit for card in view.hand):
        return f"Follow {view.led.suit}."
    return f"You have no {view.led.suit}: play any card."


def own_cards(
    view: View,
    ticket: str,
    marked: Collection[Card],
    fresh: Collection[Card],
    coaching: Coaching | None,
) -> Markup:
    """With no `ticket`, it is not this seat's move."""

    def face(card: Card) -> Markup:
        value, is_new = f"{ticket} {card.code}", "New" if card in fresh else ""
        if not ticket or view.phase == "call":
            return still_card(card, is_new)
        if view.phase == "exchange":
            is_on = card in marked
            caption = "Throw" if is_on else is_new
            return card_button(card, "mark", value, verb="Throw", caption=caption, pressed=is_on)
        reason = refusal(card, view.hand, view.led)
        chance = coaching[card].last_trick if coaching and not reason else None
        caption = percent(chance.value, 0) if chance else is_new
        is_best = coaching is not None and coaching.best.action == card
        return card_button(card, "move", value, caption=caption, refusal=reason, is_advised=is_best)

    in_order = sorted(view.hand, reverse=True) if view.phase == "exchange" else by_suit(view.hand)
    return held(map(face, in_order))


def move_buttons(view: View, ticket: str, marked: Cards) -> Markup:
    if view.phase == "exchange":
        label = f"Exchange {len(marked)}" if marked else "Keep all five"
        return button(label, "exchange", ticket, primary=True, data_once=True)
    if view.phase != "call":
        return Markup()
    call = button("Call Chicago", "move", f"{ticket} chicago", data_once=True)
    return call + button("Pass", "move", f"{ticket} pass", primary=True, data_once=True)


def coach_says(coaching: Coaching | None, marked: Collection[Card]) -> Markup:
    if coaching is None:
        return callout("The coach speaks when it is your move.")
    yours = coaching[marked] if marked else coaching.best
    return callout(
        tag("p", tag("b", "Coach: "), _unbroken(coaching.best)),
        yours is not coaching.best and tag("p", tag("b", "Yours: "), _unbroken(yours)),
        folded("What this assumes", coaching.assumes, " ± is a 95% margin."),
    )


def _unbroken(sentence: object) -> Markup:
    """Keep each figure on one line with its margin."""
    return with_cards(str(sentence).replace(" ± ", "\N{NO-BREAK SPACE}±\N{NO-BREAK SPACE}"))
