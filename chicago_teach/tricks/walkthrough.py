"""Going through some tricks card by card, with a sentence on each step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chicago_teach.base.inputs import InputError, listed, whole_number
from chicago_teach.cards import Card, Cards
from chicago_teach.play.players import as_object, as_owner
from chicago_teach.tricks.events import Dealt, Declared, Played
from chicago_teach.tricks.game import Game
from chicago_teach.tricks.position import Position, voids
from chicago_teach.tricks.solver import best_line, last_trick_winner, sweeps, winning_cards


@dataclass(frozen=True)
class Walkthrough:
    """A line of play from `start` to the end, and how many of its cards have been shown.

    >>> from chicago_teach.tricks.solver import read_position
    >>> walk = Walkthrough.of(("You", "Rita"), read_position("As 4h", "Kh 2s")).at(2)
    >>> walk.what_happened
    'Rita followed with K♥. The trick goes to Rita.'
    """

    players: tuple[str, ...]
    start: Position
    line: tuple[Card, ...]
    step: int = 0
    note: str = ""
    """Said before the first card."""

    @staticmethod
    def of(players: Sequence[str], start: Position, first: Sequence[Card] = ()) -> "Walkthrough":
        """These cards first, and best play after them."""
        return Walkthrough(tuple(players), start, (*first, *best_line(_after(start, first))))

    @property
    def position(self) -> Position:
        return _after(self.start, self.line[: self.step])

    def at(self, step: int) -> "Walkthrough":
        return replace(self, step=min(max(step, 0), len(self.line)))

    def trying(self, card: Card) -> "Walkthrough":
        """Play this card next. If it leaves the line, best play takes over after it."""
        if self.line[self.step : self.step + 1] == (card,):
            return self.at(self.step + 1)
        other = Walkthrough.of(self.players, self.start, (*self.line[: self.step], card))
        return replace(self, line=other.line, step=self.step + 1)

    @property
    def what_happened(self) -> str:
        if not self.step:
            return f"{self.note} It is {as_owner(self.players[self.start.turn])} lead.".strip()
        before, now = self.at(self.step - 1).position, self.position
        card = self.line[self.step - 1]
        played = Played(before.turn, self.players[before.turn], card, before.led)
        if now.led:
            return str(played)
        winner = as_object(self.players[now.leader])
        return f"{played} The {'last trick' if now.is_over else 'trick'} goes to {winner}."

    @property
    def assessment(self) -> str:
        """What best play gives from here, and whether the latest card changed that."""
        before = self.at(self.step - 1).position
        if last_trick_winner(before) != last_trick_winner(self.position):
            better = listed(sorted(winning_cards(before)), "or")
            return f"A mistake: {better} would have made sure of the last trick. {self._outlook}"
        return self._outlook

    @property
    def _outlook(self) -> str:
        if (now := self.position).is_over:
            return ""
        winner = as_object(self.players[last_trick_winner(now)])
        return f"With best play, the last trick goes to {winner}."

    def shown_by(self, seat: int) -> str:
        """What anyone can tell about a hidden hand."""
        lacking = sorted(voids(self.position.tricks, seat))
        if not lacking or self.position.is_over:
            return ""
        return f"There can be no {listed(lacking, 'or')} in {as_owner(self.players[seat])} hand."


@dataclass(frozen=True)
class CalledWalkthrough(Walkthrough):
    """Of a round with a call, which is worth more than the last trick."""

    callers: tuple[int, ...] = ()

    @property
    def assessment(self) -> str:
        before, now = self.at(self.step - 1).position, self.position
        for seat in self.callers:
            if (was_sure := sweeps(before, seat)) != sweeps(now, seat):
                better = (c for c in before.playable if sweeps(before.after(c), seat) == was_sure)
                aim = "made sure of" if was_sure else "beaten"
                slip = f"A mistake: {listed(sorted(better), 'or')} would have {aim} the call."
                return f"{slip} {self._outlook}".strip()
        return super().assessment


def walk_through(game: Game, round_number: int | None = None) -> Walkthrough:
    """A finished round of a match: the latest, unless another is named."""
    finished = game.round - (not game.is_over)
    if not finished:
        raise InputError("No round of this match is finished yet. Play its last trick first.")
    wanted = finished if round_number is None else round_number
    number = whole_number(wanted, "The round", 1, finished)
    log = game.log
    begins = [place for place, event in enumerate(log) if isinstance(event, Dealt)]
    events = log[begins[number - 1] : (*begins, len(log))[number]]
    plays = [event for event in events if isinstance(event, Played)]
    hands = tuple(Cards(play.card for play in plays if play.seat == seat) for seat in (0, 1))
    calls = [event for event in events if isinstance(event, Declared) and event.is_call]
    start, line = Position(hands, plays[0].seat), tuple(play.card for play in plays)
    note = " ".join([f"Round {number}.", *map(str, calls)])
    if calls:
        return CalledWalkthrough(game.players, start, line, 0, note, tuple(c.seat for c in calls))
    return Walkthrough(game.players, start, line, 0, note)


def _after(position: Position, cards: Sequence[Card]) -> Position:
    for card in cards:
        position = position.after(card)
    return position
