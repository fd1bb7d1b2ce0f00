"""How each choice turns out, over many imagined deals. The expert and the coach share this."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chicago_teach.cards import Card, Cards
from chicago_teach.cards.dealing import ids_of
from chicago_teach.probability import Estimate
from chicago_teach.tricks import table
from chicago_teach.tricks.drawing import poker_points, redrawn, steady_throws, worst_cards
from chicago_teach.tricks.events import Compared, Exchanged
from chicago_teach.tricks.hidden_hand import Ids
from chicago_teach.tricks.position import without
from chicago_teach.tricks.race import Stakes, call_stakes
from chicago_teach.tricks.rules import HAND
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
            announced = None if turn else _already_thrown(view)
            gone = steady_throws(theirs) if announced is None else worst_cards(theirs, announced)
            theirs = redrawn(theirs, gone, fresh[2 * turn + 1])
        won, lost = poker_points(mine, for_each_discard(theirs), rules)
        lead, score = lead + won - lost, score + won
    verdicts = _before_tricks(view, bits_of_ids(mine), np.tile(bits_of_ids(theirs), len(discards)))
    lead += rules.last_trick * (2.0 * (verdicts & TAKES_LAST) - 1)
    may_call = score >= rules.call_needs
    lead += CALLABLE_SWEEPS * rules.call_points * (may_call & (verdicts & SWEEPS > 0))
    by_discard = zip(verdicts.reshape(-1, count), lead.reshape(-1, count), strict=True)
    return [Outlook(some, float(points.mean())) for some, points in by_discard]


def for_call(view: View, imagined: Ids) -> tuple[Estimate, Stakes]:
    """The chance of all five tricks, and what hangs on it."""
    outlook = Outlook(_before_tricks(view, bits_of(view.hand), bits_of_ids(imagined)), 0.0)
    sweeps, lasts = outlook.chance(SWEEPS), outlook.chance(TAKES_LAST)
    seats = (view.seat, view.opponent)
    return sweeps, call_stakes(
        [view.scores[seat] for seat in seats],
        view.rules,
        hanging=[view.hanging[seat] for seat in seats],
        last_anyway=(lasts.successes - sweeps.successes + 1)
        / (len(imagined) - sweeps.successes + 2),
        they_called=view.called[view.opponent],
    )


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
            lead += sign * view.rules.call_points * (2.0 * (verdicts & aim > 0) - 1)
    return [Outlook(*pair) for pair in zip(verdicts, lead.mean(axis=1).tolist(), strict=True)]


def is_call_alive(view: View, seat: int) -> bool:
    return view.called[seat] and all(trick.winner == seat for trick in view.tricks)


def _before_tricks(view: View, mine: table.Bits, theirs: table.Bits) -> Verdicts:
    if view.seat == view.dealer:
        return table.other_side(table.on_lead(theirs, mine, HAND))
    return table.on_lead(mine, theirs, HAND)


def _already_thrown(view: View) -> int | None:
    """How many cards the opponent has exchanged since the latest comparison, if they have."""
    latest = [event for event in view.log if isinstance(event, Exchanged | Compared)][-1:]
    return latest[0].count if latest and isinstance(latest[0], Exchanged) else None


def _fresh_cards(view: View, imagined: Ids, fives: int, rng: np.random.Generator) -> list[Ids]:
    """For each imagined hand, the top of a pile of the other unseen cards, five at a time."""
    order = rng.random((len(imagined), 52), dtype=np.float32)
    order[:, ids_of(Cards((*view.hand, *view.discards)))] = 2
    np.put_along_axis(order, imagined, 2, axis=1)
    pile = order.argsort(axis=1).astype(np.uint8)
    return [pile[:, HAND * n : HAND * (n + 1)] for n in range(fives)]
