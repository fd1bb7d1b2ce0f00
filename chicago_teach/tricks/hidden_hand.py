"""Imagining the opponent's hand: many hands at once, each of which fits what a seat has seen."""

from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.long_work import silent
from chicago_teach.cards import PACK, Cards, Category, categories, evaluate, strengths
from chicago_teach.cards.dealing import ids_of
from chicago_teach.tricks.drawing import Flags, Ids, is_paired, steady_throws
from chicago_teach.tricks.events import Compared, Exchanged, Played
from chicago_teach.tricks.rules import HAND
from chicago_teach.tricks.steady import QUEEN, card_to_play
from chicago_teach.tricks.view import View

ROWS_PER_BATCH = 2**16
ODD_KEEP = 0.05
"""How likely a low, unpaired card is to be kept, beside a high or paired one."""
BROKEN_PAIR = 0.05
BROKEN_HAND = 1e-9
"""Hands that would mean a scoring hand was thrown away count only when nothing else fits."""
ODD_PLAY = 0.15
"""How likely a card is to be held back when the steady bot would have played it sooner."""
ODD_CHOICE = 0.05
"""How likely a card is to be kept or thrown against the steady bot's rules."""


def imagine(view: View, count: int, rng: np.random.Generator, variety: int = 20) -> Ids:
    """The opponent's five cards, with any that are played.

    While the exchanges last, these are the cards at the latest comparison. They are drawn from at
    least `variety * count` hands that fit, or from all that do.
    """
    theirs = [trick.card_of(view.opponent) for trick in view.tricks]
    if view.led and view.turn == view.seat:
        theirs.append(view.led)
    known, thrown = ids_of(Cards(theirs)), thrown_since_comparison(view)
    if thrown is not None and view.phase != "exchange":
        hands = _after_exchanging(view, known, thrown, variety * count, rng)
        weights = np.ones(len(hands))
    else:
        hands, _ = _hands_that_fit(view, known, 0, variety * count, rng)
        weights = _plausibility(view, hands)
    weights *= _still_held(view)[hands].prod(axis=1)
    return np.asarray(hands[rng.choice(len(hands), count, p=weights / weights.sum())])


def thrown_since_comparison(view: View) -> int | None:
    """How many cards the opponent has exchanged since the latest comparison, if they have."""
    thrown = None
    for event in view.log:
        if isinstance(event, Compared):
            thrown = None
        elif isinstance(event, Exchanged) and event.seat == view.opponent:
            thrown = event.count
    return thrown


def _after_exchanging(
    view: View, known: Ids, thrown: int, count: int, rng: np.random.Generator
) -> Ids:
    """No comparison has seen these cards. So imagine the hand before, and then the exchange.

    Each card played was either kept or drawn, and every such split is tried. A story's weight is
    how natural its hand and its throw are, times the number of draws that would complete it.
    """
    is_live = np.isin(np.arange(len(PACK)), ids_of(view.unseen)) & ~_is_lacking(view)
    splits = [
        np.array(kept, dtype=np.uint8)
        for size in range(max(len(known) - thrown, 0), min(len(known), HAND - thrown) + 1)
        for kept in combinations(known, size)
    ]
    befores, afters, weights = [], [], []
    for kept in splits:
        hands, share = _hands_that_fit(view, kept, thrown, -(-count // len(splits)), rng)
        drawn = np.setdiff1d(known, kept)
        draws = np.array([comb(n, thrown - len(drawn)) for n in range(len(PACK))], dtype=float)
        weight = _plausibility(view, hands) * draws[is_live.sum() - is_live[hands].sum(axis=1)]
        habit, slips = steady_throws(hands), slip_chances(hands)
        for places in combinations(range(len(kept), HAND), thrown):
            throws = np.isin(np.arange(HAND), places)
            is_possible = is_live[hands[:, ~throws][:, len(kept) :]].all(axis=1)
            befores.append(hands)
            afters.append(np.hstack([hands[:, ~throws], np.tile(drawn, (len(hands), 1))]))
            chance = np.where(habit == throws, 1 - slips, slips).prod(axis=1)
            weights.append(weight / share * is_possible * chance)
    # The places that the rest of the draw must fill are marked with a card that does not exist.
    blank = len(PACK)
    padded = [np.pad(a, ((0, 0), (0, HAND - a.shape[1])), constant_values=blank) for a in afters]
    every = np.concatenate(weights)
    chosen = rng.choice(len(every), count, p=every / every.sum())
    order = rng.random((count, len(PACK))) + ~is_live
    np.put_along_axis(order, np.concatenate(befores)[chosen], 2, axis=1)
    pile, after = order.argsort(axis=1).astype(np.uint8), np.concatenate(padded)[chosen]
    return np.where(after == blank, pile[:, HAND - 1 :: -1], after)


def slip_chances(hands: Ids) -> NDArray[np.float64]:
    return np.where(is_paired(hands), BROKEN_PAIR * ODD_CHOICE, ODD_CHOICE)


def _still_held(view: View) -> NDArray[np.float64]:
    """For each card, how natural it would be for the opponent not to have played it yet."""
    plays = [e for e in view.log if isinstance(e, Played) and e.seat == view.opponent]
    weights = np.ones(len(PACK))
    for card in view.unseen:
        if any(card_to_play(Cards((play.card, card)), play.led) == card for play in plays):
            weights[card.id] = ODD_PLAY
    return weights


def _is_lacking(view: View) -> Flags:
    lacking = view.voids
    return np.array([card.suit in lacking for card in PACK])


def _hands_that_fit(
    view: View, known: Ids, thrown: int, enough: int, rng: np.random.Generator
) -> tuple[Ids, float]:
    """Hands at the latest comparison, with `known` first, and the share of all that were tried.

    A suit that the opponent lacks can be among the cards `thrown` since, and no others.
    """
    is_lacking = _is_lacking(view)
    pool = ids_of(view.unseen)
    pool = pool if thrown else pool[~is_lacking[pool]]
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
        if thrown:
            hands = hands[is_lacking[hands[:, len(known) :]].sum(axis=1) <= thrown]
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
    turns = max(-(-len(picks) // min(4 * enough, ROWS_PER_BATCH)), 1)
    found: list[Ids] = []
    total = 0
    for start in rng.permutation(turns):
        found.append(fitting(picks[start::turns]))
        if (total := total + len(found[-1])) >= enough:
            break
    return np.concatenate(found), len(found) / turns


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
        is_made = (kinds >= Category.STRAIGHT)[:, None]
        is_wanted = is_paired(hands) | (hands // 4 + 2 >= QUEEN) | is_made
        wanted, kept = is_wanted.sum(axis=1), HAND - thrown[-1]
        # Over every choice of the cards that were kept, how natural it was to keep them.
        odds = range(kept + 1)
        by_wanted = [
            sum(comb(n, kept - odd) * comb(HAND - n, odd) * ODD_KEEP**odd for odd in odds)
            for n in range(HAND + 1)
        ]
        weights *= np.take(by_wanted, wanted)
    for earlier in comparisons[:-1]:
        if earlier.seat == view.opponent or earlier.is_tie:
            doubt = BROKEN_PAIR if earlier.category == Category.PAIR else BROKEN_HAND
            weights[kinds < earlier.category] *= doubt
    return weights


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
