"""Laying out the pack for one hand."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chicago_teach.cards import Card, Cards
from chicago_teach.cards.dealing import stacked
from chicago_teach.stud.rules import LAST_STREET, MOST_PLAYERS


@dataclass(frozen=True)
class Deal:
    """Each seat's cards are set aside at the start, so that a fold changes nobody else's luck.

    A full table has cards enough for only six each, and draws the seventh from what is left.
    """

    hands: tuple[Cards, ...]
    spare: Cards

    @staticmethod
    def around(
        given: Sequence[Cards], common: Cards, seats: Sequence[int], rng: np.random.Generator
    ) -> "Deal":
        size = LAST_STREET - (len(seats) == MOST_PLAYERS)
        pack, hands = stacked([*(given[seat] for seat in seats), common], size, rng), []
        for seat, cards in enumerate(given):
            count = max(size, len(cards)) * (seat in seats)
            hands.append(Cards(pack[:count]))
            pack = Cards(pack[count:])
        return Deal(tuple(hands), pack)

    def last_cards(self, held: Sequence[Cards], live: Sequence[int]) -> dict[int, Card] | Card:
        """A seventh card for each live seat, or if too few are left, one for them all."""
        planned = {s: self.hands[s][-1] for s in live if len(self.hands[s]) == LAST_STREET}
        undealt = (self.hands[s][len(held[s]) :] for s in range(len(held)) if s not in live)
        pile = [*self.spare, *(card for cards in undealt for card in cards)]
        if len(pile) + len(planned) < len(live):
            return [*pile, *planned.values()][0]
        drawn = iter(pile)
        return {seat: planned.get(seat) or next(drawn) for seat in live}
