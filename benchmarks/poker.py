"""The card engine against pkrbot, phevaluator and its own brute force."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import chain, combinations

import numpy as np
import phevaluator
import pkrbot

from benchmarks.measuring import Result, race, versus
from chicago_teach import cards

HANDS = 500_000
FIRST_USE = """
import time, tracemalloc
from chicago_teach import cards
{before}
began = time.perf_counter()
cards.strengths([[0, 4, 8, 12, 21]]), cards.all_draw_odds("8s 8d 2c 5h Kd"), cards.census(7)
print({reading})
"""


def against_evaluators(size: int, target: int) -> Result:
    """The rivals get their hands ready-made, so that only their own calls are timed."""
    ids = cards.deal_ids(HANDS, size, seed=1).astype(np.int64)
    rows, pack = ids.tolist(), [pkrbot.Card(card.code) for card in cards.PACK]
    hands = [[pack[card] for card in row] for row in rows]

    def with_pkrbot(evaluate=pkrbot.evaluate) -> None:
        for hand in hands:
            evaluate(hand)

    def with_phevaluator(evaluate=phevaluator.evaluate_cards) -> None:
        for row in rows:
            evaluate(*row)

    seconds = race(lambda: cards.strengths(ids), with_pkrbot, with_phevaluator, repeats=7)
    ours, theirs, other = (HANDS / each / 1e6 for each in seconds)
    detail = f"{ours:.3g} million hands a second; pkrbot {theirs:.3g}; phevaluator {other:.3g}"
    return Result(
        f"Rank {size}-card hands, times pkrbot's rate", detail, ours / theirs, "×", at_least=target
    )


def against_brute_force() -> Result:
    # The draws for all 32 discards are, between them, every five-card hand once.
    every_draw = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(
        -1, 5
    )
    hands = [cards.deal(seed=seed) for seed in range(50)]
    ours, theirs = race(
        lambda: [cards.all_draw_odds(hand) for hand in hands],
        lambda: cards.strengths(every_draw),
        repeats=15,
    )
    ours /= len(hands)
    what = "All 32 exact draws, times quicker than ranking every draw"
    return Result(what, versus(ours, theirs), theirs / ours, "×", at_least=50)


def on_first_use(reading: str, before: str = "") -> float:
    code = FIRST_USE.format(before=before, reading=reading)
    return float(
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    )


def run() -> Iterator[Result]:
    yield against_evaluators(5, target=4)
    yield against_evaluators(7, target=3)
    yield against_brute_force()
    seconds = on_first_use("time.perf_counter() - began")
    yield Result("Build the card tables", "in a new process", seconds, " s", at_most=0.5)
    peak = on_first_use("tracemalloc.get_traced_memory()[1] / 1e6", before="tracemalloc.start()")
    yield Result("Peak memory to build them", "in a new process", peak, " MB", at_most=32)
