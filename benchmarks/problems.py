"""Textbook problems as a student would write them, each beside icepool's way to the same number.

The benchmark times them, and the tests check that they agree.
"""

from collections import Counter
from fractions import Fraction

import icepool
from icepool import Deck, Die, coin, d, d6

from chicago_teach import Experiment

PROBLEMS = {}
"""Each trial's mean, or its chance of True, by icepool."""
LOOPS = ("ruin", "board_game")
JUMPS = {1: 38, 4: 14, 9: 31, 16: 6, 21: 42, 28: 84, 36: 44, 47: 26, 49: 11, 51: 67, 56: 53}
JUMPS |= {62: 19, 64: 60, 71: 91, 80: 100, 87: 24, 93: 73, 95: 75, 98: 78}
RANKS = range(2, 15)


def beside(rival):
    def note(trial):
        PROBLEMS[trial] = rival
        return trial

    return note


def ours(trial) -> Fraction:
    return Experiment(trial).mean()


def _chicago():
    return sum((2 @ d6 == target).if_else(1, 0) for target in range(2, 13))


@beside(lambda: (_chicago() >= 3).mean())
def three_hits_at_chicago(luck):
    return chicago(luck) >= 3


@beside(lambda: (_chicago() > _chicago()).mean())
def winning_at_chicago(luck):
    mine, yours = chicago(luck), chicago(luck)
    return mine > yours


def chicago(luck):
    hits = 0
    for target in range(2, 13):
        if luck.roll() + luck.roll() == target:
            hits += 1
    return hits


@beside(lambda: (105 @ coin(9, 10) > 100).mean())
def overbooked(luck):
    return sum(luck.flip(0.9) for _ in range(105)) > 100


def _run_of_heads():
    def step(run, heads):
        return 6 if run == 6 else (run + 1) * heads

    return (icepool.map(step, 0, coin(1, 2), repeat=100) == 6).mean()


@beside(_run_of_heads)
def six_heads_running(luck):
    run = longest = 0
    for _ in range(100):
        run = run + 1 if luck.flip() else 0
        longest = max(longest, run)
    return longest >= 6


@beside(lambda: (24 @ (2 @ d6 == 12) > 0).mean())
def de_mere(luck):
    return any(luck.roll() + luck.roll() == 12 for _ in range(24))


@beside(lambda: d(10).highest(10, 3).mean())
def best_three_of_ten(luck):
    return sum(sorted(luck.roll(10) for _ in range(10))[-3:])


@beside(lambda: (9 @ d(4) > 6 @ d6).mean())
def pyramids_beat_cubes(luck):
    pyramids = sum(luck.roll(4) for _ in range(9))
    cubes = sum(luck.roll() for _ in range(6))
    return pyramids > cubes


def _risk():
    def step(attackers, defenders):
        if not (attackers and defenders):
            return attackers, defenders
        attack, defence = d6.pool(min(3, attackers)), d6.pool(min(2, defenders))
        fights = min(attackers, defenders, 2)
        wins = attack.highest(fights).sort_pair(">", defence.highest(fights)).size()
        return wins.map(lambda won: (attackers - fights + won, defenders - won))

    return (Die([(10, 10)]).map(step, repeat="inf").marginals[1] == 0).mean()


@beside(_risk)
def risk(luck):
    attackers = defenders = 10
    while attackers and defenders:
        attack = sorted([luck.roll() for _ in range(min(3, attackers))], reverse=True)
        defence = sorted([luck.roll() for _ in range(min(2, defenders))], reverse=True)
        for mine, yours in zip(attack, defence, strict=False):
            if mine > yours:
                defenders -= 1
            else:
                attackers -= 1
    return defenders == 0


def _craps():
    def first(point):
        if point in (2, 3, 7, 11, 12):
            return point in (7, 11)
        return (2 @ d6).reroll(lambda total: total not in (point, 7), depth="inf") == point

    return (2 @ d6).map(first).mean()


@beside(_craps)
def craps(luck):
    point = total = luck.roll() + luck.roll()
    if point in (2, 3, 7, 11, 12):
        return point in (7, 11)
    while True:
        total = luck.roll() + luck.roll()
        if total in (point, 7):
            return total == point


def _ruin():
    def step(money):
        return money if money in (0, 100) else money + Die({1: 18, -1: 20})

    return (Die([50]).map(step, repeat="inf") == 100).mean()


@beside(_ruin)
def ruin(luck):
    money = 50
    while 0 < money < 100:
        money += 1 if luck.flip(18 / 38) else -1
    return money == 100


def _board_game():
    def step(square):
        return square if square >= 100 else (square + d6).map(lambda to: JUMPS.get(to, to))

    return Die([0]).mean_time_to_absorb(step)


@beside(_board_game)
def board_game(luck):
    square = turns = 0
    while square < 100:
        square += luck.roll()
        square = JUMPS.get(square, square)
        turns += 1
    return turns


def _penney():
    def step(last):
        return last if last in ("HHH", "THH") else Die([(last + side)[-3:] for side in "HT"])

    return (Die([""]).map(step, repeat="inf") == "THH").mean()


@beside(_penney)
def penney(luck):
    last = ""
    while last not in ("HHH", "THH"):
        last = (last + luck.pick("HT"))[-3:]
    return last == "THH"


def _new_faces(sides):
    return lambda seen: seen + coin(sides - seen, sides)


@beside(lambda: Die([0]).mean_time_to_absorb(_new_faces(50)))
def fifty_coupons(luck):
    seen, boxes = set(), 0
    while len(seen) < 50:
        seen.add(luck.roll(50))
        boxes += 1
    return boxes


@beside(lambda: (Die([0]).map(_new_faces(365), repeat=23) < 23).mean())
def shared_birthday(luck):
    return len({luck.roll(365) for _ in range(23)}) < 23


@beside(lambda: (Deck(RANKS, times=4).deal(5).all_counts() == (3, 2)).mean())
def full_house(luck):
    return sorted(Counter(card.rank for card in luck.cards(5)).values()) == [2, 3]


@beside(lambda: (Deck({1: 6, 0: 43}).deal(6).sum() == 3).mean())
def three_in_the_lottery(luck):
    ticket = {3, 9, 14, 20, 33, 41}
    return len(ticket & set(luck.draw(range(1, 50), 6))) == 3
