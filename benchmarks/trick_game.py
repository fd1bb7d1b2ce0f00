"""How strong and how quick the trick game's expert is."""

import time
from collections.abc import Iterator
from statistics import fmean, quantiles

import numpy as np

import chicago_teach as ct
from benchmarks.measuring import Result, race
from chicago_teach import cards, tricks
from chicago_teach.tricks import table
from chicago_teach.tricks.solver import read_position, search

MATCHES = 2000


def solver() -> Result:
    packs = [cards.deal(10, seed=seed) for seed in range(1000)]
    positions = [read_position(pack[:5], pack[5:]) for pack in packs]
    mine, theirs = (
        np.tile([table.bits_of(position.hands[seat])[0] for position in positions], 100)
        for seat in (0, 1)
    )
    ours, plain = race(
        lambda: table.on_lead(mine, theirs, 5), lambda: list(map(search, positions)), repeats=3
    )
    rate, plain_rate = len(mine) / ours, len(positions) / plain
    detail = f"{rate / 1e6:.3g} million positions a second against {plain_rate:,.0f}"
    what = "Solve open hands, times a plain search's rate"
    return Result(what, detail, rate / plain_rate, "×", at_least=1000)


def run() -> Iterator[Result]:
    yield solver()
    expert, seconds = tricks.bot("expert", seed=1), []

    def timed(view: tricks.View) -> object:
        began = time.perf_counter()
        action = expert(view)
        seconds.append(time.perf_counter() - began)
        return action

    for rival, target in (("beginner", 97), ("steady", 70)):
        result = ct.arena(tricks, {"expert": timed, rival: tricks.bot(rival, 2)}, MATCHES, seed=1)
        what = f"Trick game: `expert` against `{rival}`, {MATCHES:,} matches"
        yield Result(
            what, result.describe("expert"), 100 * result["expert"].value, "%", at_least=target
        )
    mean, slowest = 1000 * fmean(seconds), 1000 * max(seconds)
    detail = f"mean {mean:.2g} ms; slowest of {len(seconds):,}, {slowest:.0f} ms"
    slow = 1000 * quantiles(seconds, n=1000)[-1]
    yield Result("Its time for a move, 999 times in 1,000", detail, slow, " ms", at_most=100)
