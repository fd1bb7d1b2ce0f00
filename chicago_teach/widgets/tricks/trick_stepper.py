"""Forward and back through some tricks, trying other cards on the way."""

from dataclasses import dataclass
from typing import Any

from chicago_teach import tricks
from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.cards import Cards, deal, parse
from chicago_teach.pictures.markup import Markup, tag, with_cards
from chicago_teach.play.players import read_players
from chicago_teach.tricks.rules import HAND
from chicago_teach.tricks.solver import read_position
from chicago_teach.tricks.walkthrough import Walkthrough, walk_through
from chicago_teach.widgets.base import Condition, Result, SetUp, Switch, action
from chicago_teach.widgets.base.controls import button, callout, row, segments
from chicago_teach.widgets.base.traits import or_none
from chicago_teach.widgets.tricks.stepping import Stepping, Walking

HANDS = {"open": "Hands open", "hidden": "Hidden"}
TIP = "Click a card to try it. Best play then carries on from there."
SECRET = "The rest stays hidden until you have answered the questions about this deal."


@dataclass
class Retracing(Walking):
    original: Walkthrough
    open_hands: bool


class TrickStepper(Stepping[Retracing]):
    """Step through two hands, or a finished `round` of a match. With neither, it deals.

    Set-up hands follow the cards `played`, and best play after those. `reveal` says when it
    may spell out what a hidden hand has given away. While it waits for a lesson's items, that
    hand stays hidden, and only the cards `played` can be stepped through.

    >>> stepper = TrickStepper("As 4h", "Kh 2s")
    >>> stepper.step()
    >>> stepper.sentence
    'You led 4♥. With best play, the last trick goes to you.'
    """

    _title, _summary = "Trick stepper", "Go through the tricks one card at a time."

    _in_order = ("leader", "follower")
    leader = SetUp[Any](None, or_none(lambda it: it if isinstance(it, tricks.Game) else parse(it)))
    follower = SetUp(None, or_none(parse))
    round = SetUp(None, or_none(lambda number: whole_number(number, "The round", 1)))
    played = SetUp("", parse)
    players = SetUp(("You", "Rita"), lambda names: read_players(names, 2, 2))
    open_hands, reveal = Switch(True), Condition()

    def _prepare(self) -> None:
        leader, follower = self.leader, self.follower
        self._hides_hand, self._set_walk = not self.open_hands, None
        if isinstance(leader, tricks.Game):
            self._set_walk = walk_through(leader, self.round)
        elif leader is not None and follower is not None:
            start = read_position(leader, follower)
            self._set_walk = Walkthrough.of(self.players, start, self.played)
        elif leader is not None or follower is not None:
            raise InputError('Give both hands, as in TrickStepper("As 4h", "Kh 2s"), or a game.')

    def _fresh(self) -> Retracing:
        walk = self._set_walk or self._dealt()
        return Retracing(walk, self.open_hands, walk=walk)

    @Result
    def sentence(self) -> str:
        """What the stepper says about the present step."""
        return f"{self._walk.what_happened} {self._comment()}".strip()

    @action
    def step(self, cards: int = 1) -> None:
        """Go forward, or with a negative number, back."""
        self._go_to(self._walk.at(self._walk.step + int(cards)))

    def _dealt(self) -> Walkthrough:
        both = deal(2 * HAND, seed=self._next_seed())
        return Walkthrough.of(self.players, read_position(Cards(both[:HAND]), Cards(both[HAND:])))

    @property
    def _is_secret(self) -> bool:
        waits = self._hides_hand and bool(self.played) and not isinstance(self.reveal, bool)
        return waits and not self._is_earned(self.reveal)

    @property
    def _is_open(self) -> bool:
        return self.open_hands and not self._is_secret

    def _go_to(self, walk: Walkthrough) -> None:
        allowed = self._state.original.line[: min(walk.step, len(self.played))]
        if self._is_secret and walk.line[: walk.step] != allowed:
            self._state.refused = SECRET
            self._say(SECRET)
        else:
            super()._go_to(walk)

    def _do_restart(self, _: str) -> None:
        self._go_to(self._state.original)

    def _do_deal(self, _: str) -> None:
        self._state.original = self._dealt()
        self._go_to(self._state.original)

    def _do_hands(self, choice: str) -> None:
        self.open_hands = choice == "open" and not self._is_secret
        self._say(self._comment())

    def _comment(self) -> str:
        """With a hand hidden, the solver would give it away, so it waits until a card is tried."""
        has_tried = self._walk.line != self._state.original.line
        known = "" if self._is_open or not self._is_earned(self.reveal) else self._walk.shown_by(1)
        return f"{known} {self._walk.assessment if self._is_open or has_tried else ''}".strip()

    def _draw(self) -> Markup:
        comment, is_free = self._comment(), not self._is_secret
        hands = segments("Hands", "hands", HANDS, "open" if self._is_open else "hidden")
        new_deal = self._set_walk is None and button("New deal", "deal")
        return self._board_beside(
            row(*self._step_buttons()),
            row(button("Start again", "restart"), new_deal),
            is_free and row(hands),
            comment and callout(with_cards(comment)),
            is_free and tag("small", TIP),
        )
