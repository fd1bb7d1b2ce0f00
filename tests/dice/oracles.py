"""Slow, plain ways to the exact odds, which share no code with the package's own."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool


def icepool_score(rules, targets):
    throw = rules.dice @ icepool.d(rules.sides)
    return sum((throw == target) * rules.points(target) for target in targets)


def icepool_table(rules, players):
    """A die whose outcomes are everybody's final scores."""
    if not rules.elimination:
        return icepool.map(lambda *scores: scores, *[icepool_score(rules, rules.targets)] * players)
    early, late = icepool_score(rules, rules.targets[:6]), icepool_score(rules, rules.targets[6:])

    def play_on(*scores):
        seats = (late + score if score or not any(scores) else 0 for score in scores)
        return icepool.map(lambda *final: final, *seats)

    return icepool.map(play_on, *[early] * players)


def result(scores):
    if scores[0] < max(scores):
        return "lose"
    return "win" if scores.count(scores[0]) == 1 else "share"


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def plain_pots(rules, players, targets):
    """Each round's average pot and fair price, trying every pattern of hits and misses."""
    throw = chances(rules.dice @ icepool.d(rules.sides))
    tables = {(0, (False,) * players, tuple(range(players))): Fraction(1)}
    pots, prices = {}, {}
    for target in targets:
        after, average_pot, paid, throws = Counter(), 0, 0, 0
        for (carried, scored, seats), chance in tables.items():
            pot = carried + rules.ante * len(seats)
            average_pot += chance * pot
            throws += chance * len(seats)
            for hits in product([False, True], repeat=len(seats)):
                hitters = [seat for seat, hit in zip(seats, hits, strict=True) if hit]
                p = chance * throw[target] ** sum(hits) * (1 - throw[target]) ** hits.count(False)
                left = pot % len(hitters) if hitters else pot
                paid += p * (pot - left)
                now = tuple(had or seat in hitters for seat, had in enumerate(scored))
                is_cut = rules.elimination and target == 7 and any(now)
                after[left, now, tuple(s for s in seats if now[s] or not is_cut)] += p
        tables, pots[target], prices[target] = after, average_pot, paid / throws
    return pots, prices
