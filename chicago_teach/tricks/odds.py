"""A hand's chances in the tricks against cards dealt at random, when both then play perfectly."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

import numpy as np

from chicago_teach.base.inputs import InputError
from chicago_teach.base.long_work import batches, silent
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.cards.dealing import ids_of
from chicago_teach.cards.pack import CardsLike, parse_hand
from chicago_teach.tricks import table
from chicago_teach.tricks.drawing import Ids
from chicago_teach.tricks.hidden_hand import ROWS_PER_BATCH, every_pick
from chicago_teach.tricks.position import without
from chicago_teach.tricks.rules import HAND


@dataclass(frozen=True)
class TrickOdds:
    last_trick: Fraction
    every_trick: Fraction


def trick_odds(hand: CardsLike, lead: CardsLike | None = None) -> TrickOdds:
    """Exact, for a player who leads from 1 to 5 cards. `lead` fixes the first card.

    The opponent has as many cards from the rest of the pack, and both see both hands.

    >>> trick_odds("2h").last_trick
    Fraction(13, 17)
    """
    mine = parse_hand(hand, 1, HAND)
    card = None if lead is None else parse_hand(lead, 1, 1)[0]
    if card and card not in mine:
        raise InputError(f"You cannot lead {card}: your cards are {mine}.")
    return _against_every_hand(mine, card)


@lru_cache(maxsize=64)
def _against_every_hand(mine: Cards, lead: Card | None) -> TrickOdds:
    pool, tally = ids_of(without(PACK, *mine)), np.zeros(8, dtype=np.int64)
    total = comb(len(pool), len(mine))
    for batch in batches(total, ROWS_PER_BATCH // 4, silent):
        theirs = pool.take(every_pick(len(mine))[batch])
        tally += np.bincount(verdicts_against(mine, lead, theirs), minlength=len(tally))
    ways = (tally[np.arange(8) & aim > 0].sum() for aim in (table.TAKES_LAST, table.SWEEPS))
    return TrickOdds(*(Fraction(int(count), total) for count in ways))


def random_opponents(mine: Cards, count: int, rng: np.random.Generator) -> Ids:
    """Really deal that many hands from the rest of the pack."""
    packs = np.tile(ids_of(without(PACK, *mine)), (count, 1))
    return rng.permuted(packs, axis=1)[:, : len(mine)]


def verdicts_against(mine: Cards, lead: Card | None, theirs: Ids) -> table.Verdicts:
    others = table.bits_of_ids(theirs)
    if lead is None:
        return table.on_lead(table.bits_of(mine), others, len(mine))
    rest = table.bits_of(without(mine, lead))
    return table.after_lead(rest, others, table.bits_of([lead]), len(mine))
