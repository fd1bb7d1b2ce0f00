"""The course of a hand, as pure functions from one frozen state to the next."""

from dataclasses import dataclass, replace

from chicago_teach.cards import Card, Cards, evaluate
from chicago_teach.play import IllegalAction
from chicago_teach.stud import events
from chicago_teach.stud.betting import Betting, added, open_street
from chicago_teach.stud.dealing import Deal
from chicago_teach.stud.events import Event
from chicago_teach.stud.pots import Pot, make_pots, uncalled
from chicago_teach.stud.rules import FIRST_STREET, LAST_STREET, Rules
from chicago_teach.stud.settling import paid, showdown_awards, walkover
from chicago_teach.stud.showing import hole_of, opener, up_of
from chicago_teach.stud.spades import best_spade


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    deal: Deal
    stacks_before: tuple[int, ...]
    betting: Betting
    put_in: tuple[int, ...]
    """Over the whole hand, until the pots are paid."""
    held: tuple[Cards, ...]
    history: tuple[Event, ...]
    common: Card | None = None
    winners: tuple[int, ...] = ()

    @property
    def turn(self) -> int | None:
        return self.betting.turn

    @property
    def legal_actions(self) -> tuple[str, ...]:
        return tuple(self.betting.costs)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(a - b for a, b in zip(self.betting.stacks, self.stacks_before, strict=True))

    @property
    def pots(self) -> tuple[Pot, ...]:
        live, stacks = self.betting.live, self.betting.stacks
        return make_pots(self.put_in, live, may_add=[seat for seat in live if stacks[seat]])


def begin(rules: Rules, players: tuple[str, ...], stacks: tuple[int, ...], deal: Deal) -> State:
    antes = tuple(min(rules.ante, stack) for stack in stacks)
    left = tuple(stack - ante for stack, ante in zip(stacks, antes, strict=True))
    live = tuple(seat for seat, stack in enumerate(stacks) if stack)
    betting = Betting(rules, FIRST_STREET - 1, left, live, (0,) * len(stacks))
    held, anted = (Cards(),) * len(stacks), events.Anted(stacks, antes)
    undealt = State(players, deal, stacks, betting, antes, held, (anted,))
    return _on_to_a_decision(_next_street(undealt))


def act(state: State, action: str) -> State:
    seat, cost = state.betting.waiting[0], state.betting.costs.get(action)
    if cost is None:
        raise IllegalAction(state.betting.refusal(action))
    betting = state.betting.after(action, cost)
    total, is_all_in = betting.bets[seat], not betting.stacks[seat]
    acted = events.Acted(seat, state.players[seat], action, cost, total, is_all_in)
    put_in, history = added(state.put_in, seat, cost), (*state.history, acted)
    return _on_to_a_decision(replace(state, betting=betting, put_in=put_in, history=history))


def _on_to_a_decision(state: State) -> State:
    while state.turn is None:
        state = _return_uncalled(state)
        if len(state.betting.live) == 1:
            return _pay(state, [walkover(state.players, state.put_in, *state.betting.live)])
        if state.betting.street == LAST_STREET:
            return _showdown(state)
        state = _next_street(state)
    return state


def _return_uncalled(state: State) -> State:
    seat, chips = uncalled(state.put_in)
    if not chips:
        return state
    betting = replace(state.betting, stacks=added(state.betting.stacks, seat, chips))
    history = (*state.history, events.Returned(seat, state.players[seat], chips))
    put_in = added(state.put_in, seat, -chips)
    return replace(state, betting=betting, put_in=put_in, history=history)


def _next_street(state: State) -> State:
    before, held, common = state.betting, list(state.held), None
    street, live = before.street + 1, before.live
    if street < LAST_STREET:
        for seat in live:
            held[seat] = Cards(state.deal.hands[seat][:street])
    elif isinstance(last := state.deal.last_cards(held, live), Card):
        common = last
    else:
        for seat, card in last.items():
            held[seat] = Cards((*held[seat], card))
    showing = tuple(map(up_of, held))
    first = opener(street, {seat: showing[seat] for seat in live})
    betting = open_street(before.rules, street, before.stacks, live, first)
    news: list[Event] = [events.Dealt(street, showing, common)]
    if (turn := betting.turn) is not None:
        news.append(events.Opened(turn, state.players[turn], state.players[first], showing[first]))
    history = (*state.history, *news)
    return replace(state, betting=betting, held=tuple(held), common=common, history=history)


def _showdown(state: State) -> State:
    live, shared = state.betting.live, [state.common] if state.common else []
    rules, holes = state.betting.rules, {seat: hole_of(state.held[seat]) for seat in live}
    hands = {seat: evaluate([*state.held[seat], *shared]) for seat in live}
    spades = {seat: best_spade(holes[seat], rules) for seat in live}
    shown = (events.Shown(s, state.players[s], holes[s], hands[s], spades[s]) for s in live)
    won = showdown_awards(state.players, state.put_in, hands, spades, rules)
    return _pay(replace(state, history=(*state.history, *shown)), won)


def _pay(state: State, awards: list[events.Awarded]) -> State:
    stacks, nothing = paid(state.betting.stacks, awards), (0,) * len(state.players)
    winners = tuple(sorted({seat for award in awards for seat in award.prize.seats}))
    betting = replace(state.betting, stacks=stacks, bets=nothing, waiting=())
    after = replace(state, betting=betting, put_in=nothing, winners=winners)
    result = events.Result(state.players, after.scores)
    return replace(after, history=(*state.history, *awards, result))
