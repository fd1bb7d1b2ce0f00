"""Dealing hands, each from a freshly shuffled pack."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from chicago_teach.base.inputs import whole_number
from chicago_teach.base.long_work import Report, batches, reporting, silent
from chicago_teach.cards.card import Card
from chicago_teach.cards.category import Category
from chicago_teach.cards.counting import by_category, read_size
from chicago_teach.cards.lookup import categories, strengths
from chicago_teach.cards.pack import PACK, Cards, parse
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import generator, next_seed

MOST_KEPT = 10**7
MOST_TALLIED = 10**9
HANDS_PER_BATCH = 2**15


def deal(size: int = 5, *, seed: int | None = None) -> Cards:
    """Some cards off the top of a shuffled pack.

    >>> len(deal(7))
    7
    """
    size = whole_number(size, "The number of cards", high=len(PACK))
    return Cards(shuffled(generator(seed))[:size])


def shuffled(rng: np.random.Generator) -> Cards:
    return Cards([PACK[place] for place in rng.permutation(len(PACK)).tolist()])


def stacked(parts: Sequence[Cards], size: int, rng: np.random.Generator) -> Cards:
    """A pack that begins with these parts, each made up to `size` by chance."""
    if not any(parts):
        return shuffled(rng)
    given = set(parse([card for part in parts for card in part]))
    rest = [card for card in shuffled(rng) if card not in given]
    pack: list[Card] = []
    for part in parts:
        missing = max(size - len(part), 0)
        pack, rest = [*pack, *part, *rest[:missing]], rest[missing:]
    return Cards(pack + rest)


def deal_ids(hands: int, size: int = 5, *, seed: int | None = None) -> NDArray[np.uint8]:
    """Many hands, as a row of card ids each, ready for `strengths`.

    >>> deal_ids(1000, size=7).shape
    (1000, 7)
    """
    hands, rng = whole_number(hands, "The number of hands", high=MOST_KEPT), generator(seed)
    return np.ascontiguousarray(draw_places(len(PACK), read_size(size), hands, rng).T)


def draw_places(among: int, size: int, deals: int, rng: np.random.Generator) -> NDArray[np.uint8]:
    """For each deal, a column of `size` different places among some cards."""
    # Draw k is a place among those that are left. Going back through the earlier draws and
    # stepping over each one turns it into a place among them all.
    places = np.array([rng.integers(among - k, size=deals, dtype=np.uint8) for k in range(size)])
    for earlier in reversed(range(size - 1)):
        places[earlier + 1 :] += places[earlier + 1 :] >= places[earlier]
    return places


def ids_of(cards: Sequence[Card]) -> NDArray[np.uint8]:
    return np.array([card.id for card in cards], dtype=np.uint8)


def deal_categories(
    hands: int, size: int = 5, *, seed: int | None = None, progress: Report | None = None
) -> Distribution[Category]:
    """Deal many hands and tally their categories, in constant memory.

    >>> deal_categories(100_000).modes()
    (Category.HIGH_CARD,)
    """
    hands, size = whole_number(hands, "The number of hands", high=MOST_TALLIED), read_size(size)
    rng, tally = generator(seed), np.zeros(len(Category), dtype=np.int64)
    with reporting(progress, "Dealing") as report:
        for batch in batches(hands, HANDS_PER_BATCH, report):
            ids = deal_ids(batch.stop - batch.start, size, seed=next_seed(rng))
            tally += np.bincount(categories(strengths(ids, progress=silent)), minlength=len(tally))
    return by_category(tally.tolist())
