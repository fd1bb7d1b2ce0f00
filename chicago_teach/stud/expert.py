"""The expert bot: estimate its share of the pot, and compare that with the price."""

import numpy as np

from chicago_teach.cards import Category, categories
from chicago_teach.stud.betting import RAISES
from chicago_teach.stud.events import Acted
from chicago_teach.stud.odds import imagine, showdowns, spade_worth, takings
from chicago_teach.stud.rules import LAST_STREET
from chicago_teach.stud.steady import first_legal
from chicago_teach.stud.view import View

DEALS = 600
BLUFF = 0.1
"""How likely a bet is from a player with nothing, beside one with a top spade or a strong hand."""
EDGE_TO_RAISE = 0.1
"""To bet, it needs more than an even share. To raise, it needs this much more again."""
LATER_BETS = 0.5
"""The share of the streets to come on which it expects to pay a bet."""


def expert(view: View, rng: np.random.Generator) -> str:
    share, players = share_given_betting(view, rng), 1 + len(view.opponents)
    if share > 1 / players + EDGE_TO_RAISE * bool(view.betting.full_bets):
        return first_legal(view, *RAISES, "call", "check", "bring-in")
    later = LATER_BETS * sum(map(view.rules.bet_size, range(view.street + 1, LAST_STREET + 1)))
    later = min(later, view.stacks[view.seat] - view.to_call)
    is_worth_it = share * (view.pot + view.to_call + players * later) > view.to_call + later
    return first_legal(view, "check", "bring-in", "call" if is_worth_it else "fold")


def share_given_betting(view: View, rng: np.random.Generator) -> float:
    """As `equity`, but a deal counts for less if someone who has bet had no reason to."""
    ranks, spades = showdowns(view, imagine(view, DEALS, rng))
    top_spade = max(1, int(spade_worth(view.rules)[[card.id for card in view.unseen]].max()))
    bettors = {e.seat for e in view.log if isinstance(e, Acted) and e.action in RAISES}
    weights = np.ones(DEALS)
    for row, seat in enumerate(view.opponents, start=1):
        if seat in bettors:
            is_strong = categories(ranks[row]) >= Category.THREE_OF_A_KIND
            weights[~is_strong & (spades[row] < top_spade)] *= BLUFF
    return float(np.average(takings(view, ranks, spades), weights=weights))
