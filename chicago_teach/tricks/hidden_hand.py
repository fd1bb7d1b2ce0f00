"""Imagining the opponent's hand: many hands at once, each of which fits what a seat has seen."""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.long_work import silent
from chicago_teach.cards import PACK, Cards, Category, categories, evaluate, strengths
from chicago_teach.cards.dealing import ids_of
from chicago_teach.tricks.events import Compared, Exchanged
from chicago_teach.tricks.rules import HAND
from chicago_teach.tricks.steady import QUEEN
from chicago_teach.tricks.view import View

Ids = NDArray[np.uint8]

ROWS_PER_BATCH = 2**16
ODD_KEEP = 0.15
"""How likely a low, unpaired card is to be kept, beside a high or paired one."""
BROKEN_PAIR = 0.05
BROKEN_HAND = 1e-9
"""Hands that would mean a scoring hand was thrown away count only when nothing else fits."""


def imagine(view: View, count: int, rng: np.random.Generator, variety: int = 20) -> Ids:
    """The opponent's five cards at the latest comparison, with any that are played first.

    They are drawn from at least `variety * count` hands that fit, or from all that do.
    """
    theirs = [trick.card_of(view.opponent) for trick in view.tricks]
    if view.led and view.turn == view.seat:
        theirs.append(view.led)
    lacking = view.voids
    pool = ids_of(Cards(card for card in view.unseen if card.suit not in lacking))
    hands = _hands_that_fit(view, ids_of(Cards(theirs)), pool, variety * count, rng)
    weights = _plausibility(view, hands)
    return np.asarray(hands[rng.choice(len(hands), count, p=weights / weights.sum())])


def _hands_that_fit(
    view: View, known: Ids, pool: Ids, enough: int, rng: np.random.Generator
) -> Ids:
    picks = every_pick(HAND - len(known))[: comb(len(pool), HAND - len(known))]
    # Comparisons with no exchange since were all made with these same five cards.
    standing: list[tuple[Compared, int]] = []
    has_changed = False
    for event in view.log:
        if isinstance(event, Exchanged) and event.seat == view.opponent:
            has_changed = event.count > 0
        elif isinstance(event, Compared):
            mine = evaluate(view.compared[event.number - 1]).strength
            standing, has_changed = [*([] if has_changed else standing), (event, mine)], False

    def fitting(some: Ids) -> Ids:
        hands = np.empty((len(some), HAND), dtype=np.uint8)
        hands[:, : len(known)], hands[:, len(known) :] = known, pool.take(some)
        strength, fits = strengths(hands, progress=silent), np.ones(len(hands), dtype=bool)
        for event, mine in standing:
            if event.is_tie:
                fits &= strength == mine
            elif event.seat == view.seat:
                fits &= strength < mine
            else:
                fits &= (strength > mine) & (categories(strength) == event.category)
        return hands[fits]

    # Taking every nth hand of the list looks at a fair share of it, and at no hand twice.
    turns = -(-len(picks) // min(4 * enough, ROWS_PER_BATCH))
    found: list[Ids] = []
    total = 0
    for start in rng.permutation(turns):
        found.append(fitting(picks[start::turns]))
        if (total := total + len(found[-1])) >= enough:
            break
    return np.concatenate(found)


def _plausibility(view: View, hands: Ids) -> NDArray[np.float64]:
    """How well each hand fits an opponent who keeps pairs and high cards."""
    weights = np.ones(len(hands))
    comparisons = view.comparisons
    if not comparisons:
        return weights
    before = view.log[: view.log.index(comparisons[-1])]
    thrown = [e.count for e in before if isinstance(e, Exchanged) and e.seat == view.opponent]
    kinds = categories(strengths(hands, progress=silent))
    if thrown:
        is_wanted = (
            is_paired(hands) | (hands // 4 + 2 >= QUEEN) | (kinds >= Category.STRAIGHT)[:, None]
        )
        wanted, kept = is_wanted.sum(axis=1), HAND - thrown[-1]
        # Over every choice of the cards that were kept, how natural it was to keep them.
        by_wanted = [
            sum(
                comb(n, kept - odd) * comb(HAND - n, odd) * ODD_KEEP**odd for odd in range(kept + 1)
            )
            for n in range(HAND + 1)
        ]
        weights *= np.take(by_wanted, wanted)
    for earlier in comparisons[:-1]:
        if earlier.seat == view.opponent or earlier.is_tie:
            doubt = BROKEN_PAIR if earlier.category == Category.PAIR else BROKEN_HAND
            weights[kinds < earlier.category] *= doubt
    return weights


def is_paired(hands: Ids) -> NDArray[np.bool_]:
    """For each card, whether its hand has another of its rank."""
    return _alike(hands // 4) > 1


def in_four_flush(hands: Ids) -> NDArray[np.bool_]:
    return np.asarray(_alike(hands % 4) == 4)


def _alike(values: Ids) -> NDArray[np.int64]:
    # Each value has a four-bit counter in one long number.
    shifts = 4 * values.astype(np.int64)
    counters = sum(1 << shifts[:, place] for place in range(HAND))
    return np.asarray(np.asarray(counters)[:, None] >> shifts & 15)


@cache
def every_pick(size: int) -> Ids:
    """Every set of places among the unseen cards. Those within the first n places come first."""
    if size == 0:
        return np.zeros((1, 0), dtype=np.uint8)
    unseen = len(PACK) - size
    picks = np.empty((comb(unseen, size), size), dtype=np.uint8)
    for top in range(size - 1, unseen):
        block = picks[comb(top, size) : comb(top + 1, size)]
        block[:, :-1], block[:, -1] = every_pick(size - 1)[: len(block)], top
    return picks
