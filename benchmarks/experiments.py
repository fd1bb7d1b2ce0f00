"""A student's own function, against a plain loop and against Lea."""

import random
import time
from collections.abc import Iterator

import lea

from benchmarks.measuring import Result, race, versus
from chicago_teach import Experiment
from chicago_teach.cards import PACK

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


def ruin(luck):
    money = 10
    while 0 < money < 20:
        money += 1 if luck.flip(18 / 38) else -1
    return money == 20


def plain_ruin():
    money = 10
    while 0 < money < 20:
        money += 1 if random.random() < 18 / 38 else -1
    return money == 20


def until_six(luck):
    rolls = 1
    while luck.roll() != 6:
        rolls += 1
    return rolls


def plain_until_six():
    rolls = 1
    while random.randint(1, 6) != 6:
        rolls += 1
    return rolls


def penney(luck):
    last = ""
    while last not in ("HHH", "THH"):
        last = (last + luck.pick("HT"))[-3:]
    return last


def plain_penney():
    last = ""
    while last not in ("HHH", "THH"):
        last = (last + random.choice("HT"))[-3:]
    return last


def aces(luck):
    return sum(card.rank == 14 for card in luck.cards(5))


def plain_aces():
    return sum(card.rank == 14 for card in random.sample(PACK, 5))


def friends_meet(luck):
    return abs(luck.uniform(0, 60) - luck.uniform(0, 60)) < 15


def plain_friends_meet():
    return abs(random.uniform(0, 60) - random.uniform(0, 60)) < 15


SIMULATED = {
    "gambler's ruin": (ruin, plain_ruin, 5000),
    "rolling until a six": (until_six, plain_until_six, 20_000),
    "Penney's game": (penney, plain_penney, 20_000),
    "the aces in five cards": (aces, plain_aces, 20_000),
    "two friends meeting": (friends_meet, plain_friends_meet, TRIALS),
}


def against_plain_python(name: str) -> Result:
    trial, plain, trials = SIMULATED[name]
    ours, theirs = race(
        lambda: Experiment(trial).run(trials),
        lambda: [plain() for _ in range(trials)],
        repeats=9,
        clock=time.process_time,
    )
    what = f"{trials:,} trials of {name}, time limit on, over plain Python with `random`"
    return Result(what, versus(ours, theirs), ours / theirs, "×", at_most=4)


def run() -> Iterator[Result]:
    larger = Experiment(lambda luck: max(luck.roll(), luck.roll()))
    ours, theirs = race(lambda: larger.run(TRIALS), own_loop, repeats=15)
    what = "100,000 trials of the larger of two dice, over a `random.randint` loop"
    yield Result(what, versus(ours, theirs), ours / theirs, "×", at_most=1)
    yield from map(against_plain_python, SIMULATED)
    leas = leas_best_three()
    if any(abs(chance - leas[total]) > 1e-9 for total, chance in our_best_three().items()):
        raise SystemExit("The package and Lea disagree, so their times mean nothing.")
    ours, theirs = race(our_best_three, leas_best_three, repeats=15)
    what = "Exact best three of six dice, times quicker than Lea"
    yield Result(what, versus(ours, theirs), theirs / ours, "×", at_least=1.5)
