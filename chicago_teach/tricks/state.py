"""The rules of a match, as pure functions from one frozen state to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal, TypeVar

from chicago_teach.cards import Card, Cards, evaluate
from chicago_teach.cards.pack import Searchable, cards_named
from chicago_teach.play import IllegalAction
from chicago_teach.tricks import events
from chicago_teach.tricks.events import Event
from chicago_teach.tricks.position import Position, Trick, playable, without
from chicago_teach.tricks.rules import HAND, Rules

T = TypeVar("T")
Phase = Literal["exchange", "call", "trick", "over"]
Action = Cards | Card | str
Stage = tuple[Literal["exchange", "compare", "call"], int]
CALLS = ("chicago", "pass")
NO_CARDS = (Cards(), Cards())


@dataclass(frozen=True)
class State:
    rules: Rules
    players: tuple[str, ...]
    scores: tuple[int, ...]
    dealer: int
    round: int = 0
    hanging: tuple[bool, ...] = (False, False)
    winners: tuple[int, ...] = ()

    # From here down, each round starts afresh.
    hands: tuple[Cards, ...] = NO_CARDS
    pile: tuple[Card, ...] = ()
    discards: tuple[Cards, ...] = NO_CARDS
    compared: tuple[tuple[Cards, ...], ...] = ()
    """Both hands, as they were at each comparison."""
    called: tuple[bool, ...] = (False, False)
    agenda: tuple[Stage, ...] = ()
    """What is still to come before the tricks, and for which seat."""
    led: Card | None = None
    tricks: tuple[Trick, ...] = ()
    history: tuple[Event, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.winners:
            return "over"
        if not self.agenda:
            return "trick"
        return "call" if self.agenda[0][0] == "call" else "exchange"

    @property
    def position(self) -> Position:
        first = first_leader(self.rules, self.dealer, self.called)
        leader = self.tricks[-1].winner if self.tricks else first
        return Position(self.hands, leader, self.led, self.tricks)

    @property
    def turn(self) -> int | None:
        if self.winners:
            return None
        return self.agenda[0][1] if self.agenda else self.position.turn

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        if (seat := self.turn) is None:
            return ()
        if self.phase == "exchange":
            return every_discard(self.hands[seat])
        return CALLS if self.phase == "call" else playable(self.hands[seat], self.led)


def first_leader(rules: Rules, dealer: int, called: Sequence[bool]) -> int:
    return dealer if rules.caller_leads and called[dealer] else 1 - dealer


class Discards(Searchable[Cards]):
    """A discard is found however a move may name it: as text or a list, and in any order."""

    __slots__ = ()

    def _item_named(self, value: object) -> Cards | None:
        if (named := cards_named(value)) is None:
            return None
        return next((thrown for thrown in self if set(thrown) == set(named)), None)


def every_discard(hand: Sequence[Card]) -> Discards:
    """All 32, from keeping everything to keeping nothing."""
    return Discards(Cards(some) for size in range(HAND + 1) for some in combinations(hand, size))


def deal(state: State, pack: Sequence[Card]) -> State:
    """Begin a round. The pack holds seat 0's cards, then seat 1's, then the pile."""
    dealer = 1 - state.dealer if state.round else state.dealer
    agenda: list[Stage] = []
    for _ in range(state.rules.exchanges):
        agenda += [("exchange", 1 - dealer), ("exchange", dealer), ("compare", dealer)]
    if state.rules.has_late_comparison:
        agenda.pop()
    fresh = State(
        state.rules,
        state.players,
        state.scores,
        dealer,
        state.round + 1,
        state.hanging,
        hands=(Cards(pack[:HAND]), Cards(pack[HAND : 2 * HAND])),
        pile=tuple(pack[2 * HAND :]),
        agenda=(*agenda, ("call", 1 - dealer), ("call", dealer)),
    )
    dealt = events.Dealt(dealer, state.players[dealer], fresh.round, state.scores)
    return _on_to_a_decision(_hang(_record(fresh, dealt)))


def exchange(state: State, seat: int, discard: Cards) -> State:
    hand = state.hands[seat]
    for card in discard:
        if card not in hand:
            raise IllegalAction(f"You cannot throw {card}: your cards are {hand}.")
    drawn, pile = state.pile[: len(discard)], state.pile[len(discard) :]
    thrown = (card for card in hand if card in discard)
    state = replace(
        state,
        hands=_with(state.hands, seat, Cards((*without(hand, *discard), *drawn))),
        discards=_with(state.discards, seat, Cards((*state.discards[seat], *thrown))),
        pile=pile,
        agenda=state.agenda[1:],
    )
    exchanged = events.Exchanged(seat, state.players[seat], len(discard))
    return _on_to_a_decision(_record(state, exchanged))


def declare(state: State, seat: int, is_call: bool) -> State:
    agenda = () if is_call and state.rules.caller_leads else state.agenda[1:]
    state = replace(state, called=_with(state.called, seat, is_call), agenda=agenda)
    return _on_to_a_decision(_record(state, events.Declared(seat, state.players[seat], is_call)))


def play_card(state: State, seat: int, card: Card) -> State:
    after = state.position.after(card)
    played = events.Played(seat, state.players[seat], card, state.led)
    state = _record(replace(state, hands=after.hands, led=after.led, tricks=after.tricks), played)
    if after.led:
        return state
    winner, rules = after.leader, state.rules
    if not after.is_over:
        won = events.TrickWon(winner, state.players[winner], len(after.tricks), False)
        return _record(state, won)
    is_in_call = rules.call_includes_last_trick and _has_kept_call(state, winner)
    points = 0 if is_in_call else rules.last_trick
    won = events.TrickWon(winner, state.players[winner], HAND, True, is_in_call, points=points)
    return _settle(_record(state, won))


def _has_kept_call(state: State, seat: int) -> bool:
    return state.called[seat] and all(trick.winner == seat for trick in state.tricks)


def _on_to_a_decision(state: State) -> State:
    """Make any comparison that is due, and skip those who may not exchange or call."""
    while state.agenda:
        stage, seat = state.agenda[0]
        if stage == "exchange" and not state.hanging[seat]:
            break
        if stage == "call" and state.scores[seat] >= state.rules.call_needs:
            break
        if stage == "compare":
            state = _hang(_compare(state, state.hands))
        state = replace(state, agenda=state.agenda[1:])
    return state


def _compare(state: State, hands: tuple[Cards, ...]) -> State:
    ranked = [evaluate(hand) for hand in hands]
    is_tie = ranked[0] == ranked[1]
    seat = state.dealer if is_tie else int(ranked[1] > ranked[0])
    kind, compared = ranked[seat].category, (*state.compared, hands)
    points = 0 if is_tie else state.rules.points[kind]
    event = events.Compared(seat, state.players[seat], len(compared), kind, is_tie, points=points)
    return _record(replace(state, compared=compared), event)


def _settle(state: State) -> State:
    """The calls, any comparison that has waited, and the only moment when the match can end."""
    rules = state.rules
    for seat in (1 - state.dealer, state.dealer):
        if state.called[seat]:
            is_kept = _has_kept_call(state, seat)
            points = rules.call_points if is_kept else -rules.call_points
            name, in_all = state.players[seat], rules.call_includes_last_trick
            state = _record(state, events.CallSettled(seat, name, is_kept, in_all, points=points))
    if rules.has_late_comparison:
        played = (Cards(trick.card_of(seat) for trick in state.tricks) for seat in (0, 1))
        state = _compare(state, tuple(played))
    first, second = state.scores
    if max(first, second) < rules.goal or first == second:
        return _hang(state)
    seat = int(second > first)
    result = events.Result(seat, state.players[seat], state.scores)
    return _record(replace(state, winners=(seat,)), result)


def _hang(state: State) -> State:
    for seat, score in enumerate(state.scores):
        if score >= state.rules.hang_at and not state.hanging[seat]:
            state = replace(state, hanging=_with(state.hanging, seat, True))
            state = _record(state, events.Hung(seat, state.players[seat], score))
    return state


def _record(state: State, event: Event) -> State:
    """Scores change only here, so the log accounts for every point."""
    scores = _with(state.scores, event.seat, state.scores[event.seat] + event.points)
    return replace(state, scores=scores, history=(*state.history, event))


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (value, by_seat[1]) if seat == 0 else (by_seat[0], value)
