"""The table as an onlooker sees it at any point, rebuilt from the public log."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chicago_teach.cards import Card, Cards
from chicago_teach.stud import events
from chicago_teach.stud.events import Event
from chicago_teach.stud.pots import make_pots, pot_name
from chicago_teach.stud.rules import LAST_STREET


@dataclass
class Place:
    name: str
    stack: int = 0
    put_in: int = 0
    bet: int = 0
    won: int = 0
    gain: int | None = None
    """What was won less what was put in, once the hand is over."""
    is_dealt_in: bool = False
    is_live: bool = False
    hidden: int = 0
    up: Cards = field(default_factory=Cards)
    hole: Cards = field(default_factory=Cards)
    """Known only once it is shown."""
    latest: str = ""

    def pay(self, chips: int) -> None:
        self.stack, self.put_in = self.stack - chips, self.put_in + chips


class Scene:
    """
    >>> from chicago_teach import stud
    >>> game = stud.Game()
    >>> Scene(game.players, game.log).pots
    {'pot': 2}
    """

    def __init__(self, players: Sequence[str], log: Sequence[Event]) -> None:
        self.places = [Place(name) for name in players]
        self.street = 0
        self.common: Card | None = None
        self.opening = ""
        """Why this street's betting began where it did."""
        self.awards: list[events.Awarded] = []
        for event in log:
            self._apply(event)

    @property
    def pots(self) -> dict[str, int]:
        """The chips still in the middle, by the name of their pot."""
        live = [seat for seat, place in enumerate(self.places) if place.is_live]
        may_add = [seat for seat in live if self.places[seat].stack > self.places[seat].won]
        made = make_pots([place.put_in for place in self.places], live, may_add)
        pots = {pot_name(number, len(made)): pot.chips for number, pot in enumerate(made)}
        for award in self.awards:
            pots[award.pot] = pots.get(award.pot, 0) - sum(award.prize.chips)
        return pots

    def _apply(self, event: Event) -> None:
        match event:
            case events.Anted():
                for place, stack, ante in zip(self.places, event.stacks, event.antes, strict=True):
                    place.stack, place.is_dealt_in, place.is_live = stack, stack > 0, stack > 0
                    place.pay(ante)
            case events.Dealt():
                self.street, self.common, self.opening = event.street, event.common, ""
                for place, up in zip(self.places, event.showing, strict=True):
                    place.up, place.bet = up, 0
                    if place.is_live:
                        place.hidden = 2 + (event.street == LAST_STREET and not event.common)
                        place.latest = ""
            case events.Opened():
                self.opening = str(event)
            case events.Acted():
                place = self.places[event.seat]
                place.pay(event.chips)
                place.bet, place.is_live = event.total, event.action != "fold"
                place.latest = event.verb.capitalize()
            case events.Returned():
                self.places[event.seat].pay(-event.chips)
                self.places[event.seat].bet = 0
            case events.Shown():
                place, self.opening = self.places[event.seat], ""
                place.hole, place.latest, place.bet = event.hole, str(event.hand.category), 0
            case events.Awarded():
                self.awards.append(event)
                self.opening = ""
                for place in self.places:
                    place.bet = 0
                for seat, chips in zip(event.prize.seats, event.prize.chips, strict=True):
                    place = self.places[seat]
                    place.stack, place.won = place.stack + chips, place.won + chips
            case events.Result():
                for place, score in zip(self.places, event.scores, strict=True):
                    place.gain = score if place.is_dealt_in else None
