"""A hand as one seat knows it."""

from dataclasses import dataclass
from fractions import Fraction

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.cards import Card, Cards
from chicago_teach.play import IllegalAction
from chicago_teach.stud import spades
from chicago_teach.stud.betting import ACTIONS, Betting
from chicago_teach.stud.events import Event, Shown
from chicago_teach.stud.pots import Pot
from chicago_teach.stud.rules import STREET_NAMES, Rules
from chicago_teach.stud.showing import hole_of, up_of
from chicago_teach.stud.state import State


@dataclass(frozen=True, repr=False)
class View:
    """All that a seat may know, and nothing else. A bot gets one of these.

    >>> from chicago_teach import stud
    >>> stud.Game(hands=["Ks 7d 2c", "Qh Qd 9s"]).view(0)
    <View: third street; your hole K♠ 7♦, up 2♣; others show 9♠; pot 2, 0 to call>
    """

    seat: int
    hand: Cards
    """Your cards, in the order that they were dealt."""
    showing: tuple[Cards, ...]
    """Each seat's face-up cards, folded ones too."""
    common: Card | None
    betting: Betting
    put_in: tuple[int, ...]
    pots: tuple[Pot, ...]
    log: tuple[Event, ...]

    @property
    def rules(self) -> Rules:
        return self.betting.rules

    @property
    def street(self) -> int:
        """From 3 to 7."""
        return self.betting.street

    @property
    def turn(self) -> int | None:
        return self.betting.turn

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def bets(self) -> tuple[int, ...]:
        """On this street."""
        return self.betting.bets

    @property
    def opponents(self) -> tuple[int, ...]:
        """The other seats that are still in."""
        return tuple(seat for seat in self.betting.live if seat != self.seat)

    @property
    def legal_actions(self) -> tuple[str, ...]:
        return tuple(self.betting.costs) if self.turn == self.seat else ()

    @property
    def hole(self) -> Cards:
        return hole_of(self.hand)

    @property
    def spade(self) -> Card | None:
        """Your best spade in the hole."""
        return spades.best_spade(self.hole, self.rules)

    @property
    def seen(self) -> Cards:
        up = (card for cards in self.showing for card in cards)
        shown = (card for event in self.log if isinstance(event, Shown) for card in event.hole)
        return Cards(dict.fromkeys([*self.hand, *up, *shown, *filter(None, [self.common])]))

    @property
    def unseen(self) -> Cards:
        return spades.unseen_after(self.seen)

    @property
    def dangers(self) -> Cards:
        """The unseen spades that would beat yours."""
        return spades.dangers(self.spade, self.seen, self.rules)

    @property
    def to_call(self) -> int:
        if self.turn is None or self.seat not in self.betting.live:
            return 0
        return min(self.betting.price - self.bets[self.seat], self.stacks[self.seat])

    @property
    def pot(self) -> int:
        """The chips in the middle that you could win by calling."""
        mine = self.put_in[self.seat] + self.to_call
        return sum(min(chips, mine) for chips in self.put_in)

    @property
    def pot_odds(self) -> Fraction:
        """The share of the pot at which a call breaks even, if no more bets follow."""
        return Fraction(self.to_call, self.pot + self.to_call or 1)

    def cost(self, action: str) -> int:
        """The chips that a legal action would take."""
        read_view(self)
        return cost_of(self.betting, action)

    @property
    def _others(self) -> str:
        return ", ".join(str(self.showing[seat]) for seat in self.opponents) or "nothing"

    @property
    def situation(self) -> str:
        """In words, to follow "You are" or "It was"."""
        return (
            f"on {STREET_NAMES[self.street].lower()} street, with {self.hole or 'nothing'} in the "
            f"hole and {self.showing[self.seat] or 'nothing'} up, against {self._others}. "
            f"Pot: {self.pot:,}. To call: {self.to_call:,}"
        )

    def __repr__(self) -> str:
        return (
            f"<View: {STREET_NAMES[self.street].lower()} street; your hole {self.hole}, "
            f"up {self.showing[self.seat]}; others show {self._others}; "
            f"pot {self.pot:,}, {self.to_call:,} to call>"
        )


def view_of(state: State, seat: int) -> View:
    hand, showing = state.held[seat], tuple(map(up_of, state.held))
    public = state.common, state.betting, state.put_in, state.pots, state.history
    return View(seat, hand, showing, *public)


def read_action(action: object) -> str:
    word = action.strip().lower() if isinstance(action, str) else ""
    word = "bring-in" if word in ("bring in", "bring_in") else word
    if word not in ACTIONS:
        known = listed((f'"{each}"' for each in ACTIONS), "or")
        raise IllegalAction(
            f"A move in stud is {known}, not {quoted(action)}. The sizes are fixed."
        )
    return word


def cost_of(betting: Betting, action: object) -> int:
    if betting.turn is None:
        raise IllegalAction("The hand is over, so there is nothing to pay.")
    if (word := read_action(action)) not in betting.costs:
        raise IllegalAction(betting.refusal(word))
    return betting.costs[word]


def require_view(view: object) -> View:
    if not isinstance(view, View):
        raise InputError(
            f"This needs a view of a stud hand, from game.view(seat), not {quoted(view)}."
        )
    return view


def read_view(view: object) -> View:
    """A view that has a choice to make."""
    if not (seen := require_view(view)).legal_actions:
        reason = "The hand is over" if seen.turn is None else "It is another seat's turn"
        raise InputError(f"{reason}, so this view has no choice to make.")
    return seen
