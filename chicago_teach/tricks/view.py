"""A match as one seat knows it."""

from dataclasses import dataclass

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.tricks.events import Compared, Event, Exchanged
from chicago_teach.tricks.position import Trick, voids
from chicago_teach.tricks.rules import Rules
from chicago_teach.tricks.state import Action, Phase, State, first_leader


@dataclass(frozen=True, repr=False)
class View:
    """All that a seat may know in this round, and nothing else. A bot gets one of these.

    >>> from chicago_teach import tricks
    >>> tricks.Game(hands=["As Ks Qs Js 2d"], dealer=1).view(0)
    <View: round 1, exchange; your cards A♠ K♠ Q♠ J♠ 2♦; your score 0, theirs 0>
    """

    seat: int
    rules: Rules
    round: int
    dealer: int
    turn: int | None
    phase: Phase
    scores: tuple[int, ...]
    hanging: tuple[bool, ...]
    called: tuple[bool, ...]
    hand: Cards
    discards: Cards
    """Your own."""
    compared: tuple[Cards, ...]
    """Your own hand, as it was at each comparison so far."""
    led: Card | None
    tricks: tuple[Trick, ...]
    log: tuple[Event, ...]
    """This round's part of the public log."""
    legal_actions: tuple[Action, ...]

    @property
    def opponent(self) -> int:
        return 1 - self.seat

    @property
    def first_leader(self) -> int:
        """Who leads the first trick, as the calls stand."""
        return first_leader(self.rules, self.dealer, self.called)

    @property
    def exchanges(self) -> tuple[Exchanged, ...]:
        """Each has a `seat` and a `count`."""
        return tuple(event for event in self.log if isinstance(event, Exchanged))

    @property
    def comparisons(self) -> tuple[Compared, ...]:
        """Each has the winning `seat`, its `category`, and `is_tie`."""
        return tuple(event for event in self.log if isinstance(event, Compared))

    @property
    def played(self) -> Cards:
        """Both players' cards, in the order that they fell."""
        done = [card for trick in self.tricks for card in (trick.led, trick.reply)]
        return Cards([*done, self.led] if self.led else done)

    @property
    def unseen(self) -> Cards:
        """Cards that may be in the other hand, the other discards or the pile."""
        seen = {*self.hand, *self.discards, *self.played}
        return Cards(card for card in PACK if card not in seen)

    @property
    def voids(self) -> set[str]:
        """The suits that the opponent has failed to follow."""
        return voids(self.tricks, self.opponent)

    @property
    def situation(self) -> str:
        """In words, to follow "You are" or "It was"."""
        led = f", after {self.led} was led" if self.led else ""
        stage = f"at the {'end' if self.phase == 'over' else self.phase}"
        stage = "playing the tricks" if self.phase == "trick" else stage
        points = counted(self.scores[self.seat], "point")
        return (
            f"{stage} in round {self.round}, holding {self.hand or 'no cards'}{led}, "
            f"with {points} against {self.scores[self.opponent]}"
        )

    def __repr__(self) -> str:
        led = f"; {self.led} was led" if self.led else ""
        scores = f"your score {self.scores[self.seat]}, theirs {self.scores[self.opponent]}"
        return f"<View: round {self.round}, {self.phase}; your cards {self.hand}{led}; {scores}>"


def view_of(state: State, seat: int) -> View:
    turn = state.turn
    return View(
        seat=seat,
        rules=state.rules,
        round=state.round,
        dealer=state.dealer,
        turn=turn,
        phase=state.phase,
        scores=state.scores,
        hanging=state.hanging,
        called=state.called,
        hand=state.hands[seat],
        discards=state.discards[seat],
        compared=tuple(hands[seat] for hands in state.compared),
        led=state.led,
        tricks=state.tricks,
        log=state.history,
        legal_actions=state.legal_actions if seat == turn else (),
    )


def read_view(view: object) -> View:
    """A view that has a choice to make."""
    if not isinstance(view, View):
        raise InputError(
            f"This needs a view of the trick game, from game.view(game.turn), not {quoted(view)}."
        )
    if not view.legal_actions:
        reason = "The match is over" if view.turn is None else "It is the other seat's turn"
        raise InputError(f"{reason}, so this view has no choice to make.")
    return view
