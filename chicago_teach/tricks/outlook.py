"""How each choice turns out, over many imagined deals. The expert and the coach share this."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chicago_teach.cards import Card, Cards
from chicago_teach.cards.dealing import ids_of
from chicago_teach.probability import Estimate
from chicago_teach.tricks import table
from chicago_teach.tricks.drawing import (
    Flags,
    Ids,
    poker_points,
    redrawn,
    steady_throws,
    worst_cards,
)
from chicago_teach.tricks.hidden_hand import thrown_since_comparison
from chicago_teach.tricks.position import without
from chicago_teach.tricks.race import NO_GAINS, Gains, comparison_gains
from chicago_teach.tricks.rules import HAND
from chicago_teach.tricks.stakes import Deals, Stakes, Standing
from chicago_teach.tricks.table import IS_SWEPT, SWEEPS, TAKES_LAST, Verdicts, bits_of, bits_of_ids
from chicago_teach.tricks.view import View

CALLABLE_SWEEPS = 0.25
"""The share of a call's points that a sweep is worth, since most cannot be foreseen."""


@dataclass(frozen=True)
class Outlook:
    """One choice. `worth` is the points that it should gain on the opponent in this round."""

    verdicts: Verdicts
    worth: float

    def chance(self, aim: int) -> Estimate:
        return Estimate(int(np.count_nonzero(self.verdicts & aim)), len(self.verdicts))


def for_discards(
    view: View, discards: Sequence[Cards], imagined: Ids, rng: np.random.Generator
) -> list[Outlook]:
    """Play out the exchanges that are left. Every discard meets the same deals."""
    rules, count, left = view.rules, len(imagined), view.rules.exchanges - len(view.compared)
    fresh = _fresh_cards(view, imagined, 2 * left, rng)

    def for_each_discard(hands: Ids) -> Ids:
        return np.tile(hands, (len(discards), 1))

    mine = np.tile(ids_of(view.hand), (count * len(discards), 1))
    throws = np.array([[card in thrown for card in view.hand] for thrown in discards])
    throws, theirs, lead = throws.repeat(count, axis=0), imagined, np.zeros(len(mine))
    score = np.full(len(mine), view.scores[view.seat])
    for turn in range(left):
        if turn:
            throws = steady_throws(mine) & (score < rules.hang_at)[:, None]
        mine = redrawn(mine, throws, for_each_discard(fresh[2 * turn]))
        if not view.hanging[view.opponent]:
            announced = None if turn else thrown_since_comparison(view)
            gone = steady_throws(theirs) if announced is None else worst_cards(theirs, announced)
            theirs = redrawn(theirs, gone, fresh[2 * turn + 1])
        won, lost = poker_points(mine, for_each_discard(theirs), rules)
        lead += won - lost
        if turn < left - 1 or not rules.has_late_comparison:
            score += won
    others = np.tile(bits_of_ids(theirs), len(discards))
    verdicts, calling = _passing_and_calling(view, bits_of_ids(mine), others)
    lead += rules.last_trick * (2.0 * (verdicts & TAKES_LAST) - 1)
    may_call = score >= rules.call_needs
    lead += CALLABLE_SWEEPS * rules.call_bonus * (may_call & (calling & SWEEPS > 0))
    by_discard = zip(verdicts.reshape(-1, count), lead.reshape(-1, count), strict=True)
    return [Outlook(some, float(points.mean())) for some, points in by_discard]


def for_call(view: View, imagined: Ids) -> tuple[Estimate, Stakes]:
    """The chance of all five tricks, and what hangs on it."""
    passing, calling = _passing_and_calling(view, bits_of(view.hand), bits_of_ids(imagined))
    is_kept = calling & SWEEPS > 0

    def last_trick(verdicts: Verdicts) -> float:
        """One made-up deal each way gives an answer even when there are no deals."""
        return (int(np.count_nonzero(verdicts & TAKES_LAST)) + 1) / (len(verdicts) + 2)

    def poker(among: Flags) -> Gains:
        if not view.rules.has_late_comparison:
            return NO_GAINS
        theirs = imagined[among] if among.any() else imagined
        return comparison_gains(np.tile(ids_of(view.hand), (len(theirs), 1)), theirs, view.rules)

    # A sweep takes the last trick, so only a change of lead can lose it by passing.
    kept = Deals(1, last_trick(passing[is_kept]) if takes_lead(view) else 1, poker(is_kept))
    failed = Deals(last_trick(calling[~is_kept]), last_trick(passing[~is_kept]), poker(~is_kept))
    me, them = view.seat, view.opponent
    scores, hanging = (view.scores[me], view.scores[them]), (view.hanging[me], view.hanging[them])
    standing = Standing(view.rules, scores, hanging, view.called[them])
    return Estimate(int(is_kept.sum()), len(is_kept)), standing.stakes(kept, failed)


def for_cards(view: View, choices: Sequence[Card], imagined: Ids) -> list[Outlook]:
    size = len(view.hand)
    played = np.array([bits_of([card]) for card in choices])
    mine = np.array([bits_of(without(view.hand, card)) for card in choices])
    theirs = bits_of_ids(imagined) & ~bits_of(view.played)
    if view.led is None:
        verdicts = table.after_lead(mine, theirs, played, size)
    else:
        verdicts = table.after_reply(mine, theirs, bits_of([view.led]), played, size - 1)
    lead = view.rules.last_trick * (2.0 * (verdicts & TAKES_LAST) - 1)
    for seat, aim, sign in ((view.seat, SWEEPS, 1), (view.opponent, IS_SWEPT, -1)):
        if is_call_alive(view, seat):
            lead += sign * np.where(verdicts & aim, view.rules.call_bonus, -view.rules.call_points)
    return [Outlook(*pair) for pair in zip(verdicts, lead.mean(axis=1).tolist(), strict=True)]


def takes_lead(view: View) -> bool:
    """Whether calling would bring a lead that passing would not."""
    return view.rules.caller_leads and view.seat == view.dealer


def is_call_alive(view: View, seat: int) -> bool:
    return view.called[seat] and all(trick.winner == seat for trick in view.tricks)


def _passing_and_calling(
    view: View, mine: table.Bits, theirs: table.Bits
) -> tuple[Verdicts, Verdicts]:
    """The verdicts before the first trick, for each choice, if the opponent makes no later call."""
    if view.seat != view.dealer:
        leading = table.on_lead(mine, theirs, HAND)
        return leading, leading
    following = table.other_side(table.on_lead(theirs, mine, HAND))
    return following, table.on_lead(mine, theirs, HAND) if takes_lead(view) else following


def _fresh_cards(view: View, imagined: Ids, fives: int, rng: np.random.Generator) -> list[Ids]:
    """For each imagined hand, the top of a pile of the other unseen cards, five at a time."""
    order = rng.random((len(imagined), 52), dtype=np.float32)
    order[:, ids_of(Cards((*view.hand, *view.discards)))] = 2
    np.put_along_axis(order, imagined, 2, axis=1)
    pile = order.argsort(axis=1).astype(np.uint8)
    return [pile[:, HAND * n : HAND * (n + 1)] for n in range(fives)]
