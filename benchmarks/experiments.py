"""A student's own function, against a plain loop and against Lea."""

import random
from collections.abc import Iterator

import lea

from benchmarks.measuring import Result, race, versus
from chicago_teach import Experiment

TRIALS = 100_000


def own_loop() -> list[int]:
    return [max(random.randint(1, 6), random.randint(1, 6)) for _ in range(TRIALS)]


def our_best_three() -> dict[int, float]:
    def best_three(luck):
        return sum(sorted([luck.roll() for _ in range(6)])[3:])

    return dict(Experiment(best_three).exact())


def leas_best_three() -> dict[int, float]:
    throws = lea.joint(*(lea.interval(1, 6) for _ in range(6)))
    return throws.map(lambda faces: sum(sorted(faces)[3:])).pmf_dict()


def run() -> Iterator[Result]:
    larger = Experiment(lambda luck: max(luck.roll(), luck.roll()))
    ours, theirs = race(lambda: larger.run(TRIALS), own_loop, repeats=15)
    what = "100,000 trials of the larger of two dice, over a `random.randint` loop"
    yield Result(what, versus(ours, theirs), ours / theirs, "×", at_most=1)
    leas = leas_best_three()
    if any(abs(chance - leas[total]) > 1e-9 for total, chance in our_best_three().items()):
        raise SystemExit("The package and Lea disagree, so their times mean nothing.")
    ours, theirs = race(our_best_three, leas_best_three, repeats=15)
    what = "Exact best three of six dice, times quicker than Lea"
    yield Result(what, versus(ours, theirs), theirs / ours, "×", at_least=1.5)
