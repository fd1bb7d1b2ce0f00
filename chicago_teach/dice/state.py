"""The dice game as pure functions: a position and a throw give the next position."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from chicago_teach.dice.events import (
    Elimination,
    Event,
    PotSettled,
    PotShared,
    Result,
    Throw,
    TieBreak,
)
from chicago_teach.dice.rules import ELIMINATION_TARGET, Rules

Seats = tuple[int, ...]


@dataclass(frozen=True)
class State:
    rules: Rules
    players: tuple[str, ...]
    targets: tuple[int, ...]
    scores: tuple[int, ...]
    chips: tuple[int, ...]
    playing: Seats
    """The seats that throw in this round."""
    waiting: Seats = ()
    """Those of them that have yet to throw."""
    hitters: Seats = ()
    eliminated: Seats = ()
    winners: Seats = ()
    round: int = 0
    """Counts from 1, and goes on counting through tie-break rounds."""
    throws: int = 0
    pot: int = 0

    @property
    def turn(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def legal_actions(self) -> tuple[str, ...]:
        return ("roll",) if self.waiting else ()

    @property
    def is_tie_break(self) -> bool:
        return self.round > len(self.targets)

    @property
    def target(self) -> int:
        return self.rules.tie_break_target if self.is_tie_break else self.targets[self.round - 1]

    def names(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in seats)


def opening(rules: Rules, players: tuple[str, ...], targets: tuple[int, ...]) -> State:
    nothing, everyone = (0,) * len(players), tuple(range(len(players)))
    table = State(rules, players, targets, scores=nothing, chips=nothing, playing=everyone)
    return _begin_round(table)


def throw(state: State, faces: tuple[int, ...]) -> tuple[State, list[Event]]:
    """The player whose turn it is throws these faces."""
    seat = state.waiting[0]
    is_hit = sum(faces) == state.target
    points = state.rules.points(state.target) if is_hit and not state.is_tie_break else 0
    player = state.players[seat]
    events: list[Event] = [
        Throw(state.round, state.target, seat, player, faces, points, state.is_tie_break)
    ]
    state = replace(
        state,
        scores=_add(state.scores, {seat: points}),
        waiting=state.waiting[1:],
        hitters=(*state.hitters, seat) if is_hit else state.hitters,
        throws=state.throws + 1,
    )
    if state.waiting:
        return state, events
    for stage in (_settle_pot, _eliminate, _share_last_pot, _move_on):
        state, happened = stage(state)
        events += happened
    return state, events


def _begin_round(state: State) -> State:
    state = replace(state, round=state.round + 1, waiting=state.playing, hitters=())
    ante = 0 if state.is_tie_break else state.rules.ante
    return _pay_from_pot(state, dict.fromkeys(state.playing, -ante))


def _settle_pot(state: State) -> tuple[State, list[Event]]:
    if not state.pot:
        return state, []
    each = state.pot // len(state.hitters) if state.hitters else 0
    after = _pay_from_pot(state, dict.fromkeys(state.hitters, each))
    return after, [PotSettled(state.round, state.pot, state.names(state.hitters), each, after.pot)]


def _eliminate(state: State) -> tuple[State, list[Event]]:
    if not state.rules.elimination or state.is_tie_break or state.target != ELIMINATION_TARGET:
        return state, []
    scorers = tuple(seat for seat in state.playing if state.scores[seat])
    others = tuple(seat for seat in state.playing if not state.scores[seat])
    if not scorers or not others:
        return state, []
    return replace(state, playing=scorers, eliminated=others), [Elimination(state.names(others))]


def _share_last_pot(state: State) -> tuple[State, list[Event]]:
    if state.round != len(state.targets) or not state.pot:
        return state, []
    each, odd_chips = divmod(state.pot, len(state.players))
    shares = {seat: each + (seat < odd_chips) for seat in range(len(state.players))}
    return _pay_from_pot(state, shares), [PotShared(state.pot)]


def _move_on(state: State) -> tuple[State, list[Event]]:
    if state.round < len(state.targets):
        return _begin_round(state), []
    best = max(state.scores)
    if state.is_tie_break:
        leaders = state.hitters or state.playing
    else:
        leaders = tuple(seat for seat in state.playing if state.scores[seat] == best)
    if len(leaders) > 1 and state.rules.tie_break:
        extra_round = _begin_round(replace(state, playing=leaders))
        return extra_round, [TieBreak(state.names(leaders), extra_round.target)]
    return replace(state, winners=leaders), [Result(state.names(leaders), best, state.is_tie_break)]


def _pay_from_pot(state: State, amounts: Mapping[int, int]) -> State:
    """The only way that chips move, so they and the pot always sum to zero."""
    return replace(state, chips=_add(state.chips, amounts), pot=state.pot - sum(amounts.values()))


def _add(values: tuple[int, ...], amounts: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(value + amounts.get(seat, 0) for seat, value in enumerate(values))
