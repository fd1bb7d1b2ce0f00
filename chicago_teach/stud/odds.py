"""What a hand is worth if everyone stays to the showdown."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.long_work import Report, batches, reporting, silent
from chicago_teach.base.numerals import counted, percent
from chicago_teach.cards import PACK, strengths
from chicago_teach.cards.dealing import draw_places, ids_of
from chicago_teach.probability import Estimate
from chicago_teach.probability.estimates import Mean, bounded_mean
from chicago_teach.probability.seeds import generator
from chicago_teach.stud.pots import Pot, make_pots, uncalled
from chicago_teach.stud.rules import LAST_STREET, Rules
from chicago_teach.stud.spades import chance_of_best, chance_of_none, ladder
from chicago_teach.stud.view import View, require_view

DEALS, MOST_DEALS, DEALS_PER_BATCH = 20_000, 10**7, 2**14
ASSUMES = (
    "It assumes that nobody else folds, and that the hidden cards are random, whatever the "
    "betting suggests."
)
HOLES = (0, 1, 6)

Hands = NDArray[np.uint8]
"""Card ids, shaped (seats, 7, deals), with your own seat first."""


@dataclass(frozen=True, repr=False)
class Equity:
    """The two spade chances are exact. The rest are simulated, with 95% intervals."""

    hand: Estimate
    """The best poker hand, alone or tied."""
    spade: Fraction
    """The best spade in the hole."""
    no_spade: Fraction
    """Nobody has a hole spade, so that the best hand takes everything."""
    scoop: Estimate
    """Everything that you can win."""
    share: Mean
    """Your average share of the pots that you can win."""
    assumes: str = ASSUMES
    why_certain: str = ""
    """The reason, when the spade half is exactly 0% or 100%."""

    def __repr__(self) -> str:
        spade = "" if self.no_spade == 1 else f"spade half {percent(self.spade)} (exact); "
        notes = f"{self.why_certain} {self.assumes}".lstrip()
        return (
            f"Your share of the pot is about {self.share.rough}: {spade}best hand "
            f"{self.hand.rough}; everything {self.scoop.rough}. {notes}"
        )


def equity(
    view: View, deals: int = DEALS, seed: int | None = None, *, progress: Report | None = None
) -> Equity:
    """A seat's chances, from every card that it has seen. It assumes that nobody else folds.

    >>> from chicago_teach import stud
    >>> hands = ["Ks 7d 2c", "3h 4h 5h", "3d 4d 5d", "3c 4c 5c"]
    >>> game = stud.Game(["You", "Rita", "Sam", "Tom"], hands=hands)
    >>> equity(game.view(0), seed=1).spade
    Fraction(37, 46)
    """
    if require_view(view).turn is None:
        raise InputError("The hand is over, so nothing is left to chance.")
    if view.seat not in view.betting.live:
        raise InputError("This seat is out of the hand, so it can win nothing.")
    deals, rng = whole_number(deals, "The number of deals", 1, MOST_DEALS), generator(seed)
    shares, best = np.empty(deals), 0
    with reporting(progress, "Dealing") as report:
        for batch in batches(deals, DEALS_PER_BATCH, report):
            ranks, spades = showdowns(view, imagine(view, batch.stop - batch.start, rng))
            shares[batch] = takings(view, ranks, spades)
            best += int(np.count_nonzero(ranks[0] == ranks.max(axis=0)))
    spade, no_spade = spade_chances(view)
    scoop = Estimate(int(np.count_nonzero(shares == 1)), deals)
    hand, share = Estimate(best, deals), bounded_mean(shares, 0, 1)
    return Equity(hand, spade, no_spade, scoop, share, why_certain=why_certain(view))


def holes_each(view: View) -> int:
    """How many of each player's cards will count for the spade half."""
    return 2 if _shares_last_card(view) else view.rules.hole_cards


def spade_chances(view: View) -> tuple[Fraction, Fraction]:
    """That this seat ends with the best hole spade, and that nobody has one."""
    each, unseen, threats = holes_each(view), len(view.unseen), len(view.dangers)
    to_come, theirs = max(each - len(view.hole), 0), each * len(view.opponents)
    none = Fraction(0) if view.spade else chance_of_none(threats, unseen, to_come + theirs)
    return chance_of_best(view.spade is not None, threats, unseen, to_come, theirs), none


def why_certain(view: View) -> str:
    """Why this seat must win the spade half, or cannot. Nothing, if it could go either way."""
    if not view.rules.spade or 0 < spade_chances(view)[0] < 1:
        return ""
    mine, threats = view.spade, len(view.dangers)
    if mine == ladder(view.rules)[0]:
        return f"No spade beats your {mine}."
    if mine and not threats:
        return f"You have seen every spade that beats your {mine}."
    if not threats:
        return "You have seen all 13 spades, so nobody has one that counts."
    if not mine:
        return f"You have no hole spade that counts. {_why_no_more(view)}"
    spare = len(view.unseen) - holes_each(view) * len(view.opponents)
    return (
        f"{counted(threats, 'unseen spade')} would beat your {mine}, and all but {spare} of the "
        "unseen cards will count as rivals' hole cards, so a rival must get one."
    )


def _why_no_more(view: View) -> str:
    """Why no card to come can help with the spade half."""
    if view.rules.hole_cards == 2:
        return "Only the first two hole cards count."
    if view.common:
        return "The shared last card is nobody's hole card."
    if _shares_last_card(view):
        return "Unless enough players fold, the pack runs out and the last card is shared, face up."
    return "No cards are left to come."


def imagine(view: View, deals: int, rng: np.random.Generator) -> Hands:
    """Fill every unknown place in the live hands from the unseen cards."""
    known = np.full((1 + len(view.opponents), LAST_STREET), -1)
    known[0, : len(view.hand)] = ids_of(view.hand)
    for row, seat in enumerate(view.opponents, start=1):
        known[row, 2 : 2 + len(view.showing[seat])] = ids_of(view.showing[seat])
    if view.common:
        known[:, -1] = view.common.id
    is_drawn, is_shared, pool = known < 0, _shares_last_card(view), ids_of(view.unseen)
    is_drawn[1:, -1] &= not is_shared
    hands = known.astype(np.uint8)[:, :, None].repeat(deals, axis=2)
    hands[is_drawn] = pool.take(draw_places(len(pool), int(is_drawn.sum()), deals, rng))
    if is_shared:
        hands[1:, -1] = hands[0, -1]
    return hands


def showdowns(view: View, hands: Hands) -> tuple[NDArray[np.int16], NDArray[np.uint8]]:
    """Each seat's poker strength, and the worth of its best hole spade, with 0 for none."""
    ranks = np.array([strengths(hand.T, progress=silent) for hand in hands])
    return ranks, spade_worth(view.rules).take(hands[:, HOLES[: holes_each(view)]]).max(axis=1)


def spade_worth(rules: Rules) -> NDArray[np.uint8]:
    """By card id."""
    worth, spades = np.zeros(len(PACK), dtype=np.uint8), ladder(rules)
    worth[ids_of(spades)] = np.arange(len(spades), 0, -1)
    return worth


def takings(view: View, ranks: NDArray[np.int16], spades: NDArray[np.uint8]) -> NDArray[np.float64]:
    """In each deal, this seat's share of the chips that it can win. Odd chips are ignored."""
    seats, pots = [view.seat, *view.opponents], _pots_once_called(view)
    chips = np.zeros(ranks.shape[1])
    for pot in pots:
        rows = [seats.index(seat) for seat in pot.seats]
        is_best, top_spade = ranks[rows] == ranks[rows].max(axis=0), spades[rows].max(axis=0)
        poker = is_best[rows.index(0)] / is_best.sum(axis=0)
        chips += pot.chips * np.where(top_spade > 0, (poker + (spades[0] == top_spade)) / 2, poker)
    return chips / sum(pot.chips for pot in pots)


def _pots_once_called(view: View) -> list[Pot]:
    live = view.betting.live
    price = view.betting.price or view.rules.bring_in * view.betting.is_bring_in
    put_in = list(view.put_in)
    for seat in live:
        put_in[seat] += min(price - view.bets[seat], view.stacks[seat])
    top, unmatched = uncalled(put_in)
    put_in[top] -= unmatched
    return [pot for pot in make_pots(put_in, live) if view.seat in pot.seats]


def _shares_last_card(view: View) -> bool:
    if view.street == LAST_STREET:
        return view.common is not None
    dealt = sum(2 + len(up) for up in view.showing if up)
    return dealt + len(view.betting.live) * (LAST_STREET - view.street) > len(PACK)
