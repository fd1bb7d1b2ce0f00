"""The dice engine against bare NumPy and against icepool."""

import tracemalloc
from collections.abc import Iterator
from functools import partial

import icepool
import numpy as np

from benchmarks.measuring import Result, race, versus
from chicago_teach import dice
from chicago_teach.dice import odds

BATCH = 2**18


def bare_draw(count: int, dtype: type) -> None:
    rng = np.random.default_rng()
    for start in range(0, count, BATCH):
        rng.integers(1, 7, min(BATCH, count - start), dtype=dtype)


def against_numpy(what: str, work: partial[object], dice_drawn: int) -> Result:
    """NumPy gets its best case: whichever integer type it draws quickest, in cache-sized runs."""
    draws = (partial(bare_draw, dice_drawn, dtype) for dtype in (np.uint8, np.uint16, np.int64))
    ours, *bare = race(work, *draws, repeats=5)
    return Result(what, versus(ours, min(bare)), ours / min(bare), "×", at_most=2)


def peak_megabytes(rolls: int) -> float:
    tracemalloc.start()
    dice.roll_totals(rolls)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def our_odds() -> object:
    odds._totals.cache_clear()
    return dice.win_chances(3)["win"]


def icepools_odds() -> object:
    die = icepool.Die(range(1, 7))  # A new die, so that icepool has nothing cached either.
    throw = die + die
    score = sum(throw == target for target in range(2, 13))
    return (score - icepool.highest(score, score)).sign().probability(1)


def run() -> Iterator[Result]:
    yield against_numpy(
        "Roll and tally 10^8 pairs, over NumPy's draw", partial(dice.roll_totals, 10**8), 2 * 10**8
    )
    small, large = peak_megabytes(10**6), peak_megabytes(10**8)
    detail = f"{large:.2f} MB against {small:.2f} MB"
    yield Result("Peak memory for 10^8 pairs, over 10^6", detail, large / small, "×", at_most=1.1)
    yield against_numpy(
        "10^6 three-player games, over NumPy's draw", partial(dice.simulate, 10**6), 66 * 10**6
    )
    if our_odds() != icepools_odds():
        raise SystemExit("The package and icepool disagree, so their times mean nothing.")
    ours, theirs = race(our_odds, icepools_odds, repeats=201)
    what = "Exact three-player odds, times quicker than icepool"
    yield Result(what, versus(ours, theirs), theirs / ours, "×", at_least=5)
