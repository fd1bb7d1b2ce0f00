"""The exact size and worth of the pot when a table plays with an ante.

Hitters split the pot and the odd chips carry over, so the average pot is not enough to go on:
we follow the number of ways to reach every possible pot from round to round.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from math import comb
from typing import NamedTuple

from chicago_teach.base.inputs import InputError
from chicago_teach.base.long_work import Report, reporting
from chicago_teach.base.numerals import exact
from chicago_teach.dice.odds import rounds_before_the_cut, totals
from chicago_teach.dice.rules import Rules, read_player_count, read_rules, read_targets

Pots = Mapping[int, int]
"""For each number of chips, the number of ways that the pot holds it."""

Tick = Callable[[], None]
"""Called often during long sums, so that a progress callback can stop them."""

ANTE_OF_ONE = Rules(ante=1)


class RoundAverages(NamedTuple):
    pot: Fraction
    paid_out: Fraction
    players: Fraction


def expected_pots(
    players: int = 3,
    rules: Rules = ANTE_OF_ONE,
    *,
    targets: Iterable[int] | None = None,
    progress: Report | None = None,
) -> dict[int, Fraction]:
    """For each target, the average pot that its round is played for, antes included.

    A shuffled game's pots depend on its order, so give that as `targets`.

    >>> pots = expected_pots(players=1)
    >>> pots[2], pots[3]
    (Fraction(1, 1), Fraction(71, 36))
    """
    rounds = round_averages(players, rules, targets, progress)
    return {target: exact(average.pot) for target, average in rounds.items()}


def fair_prices(
    players: int = 3,
    rules: Rules = ANTE_OF_ONE,
    *,
    targets: Iterable[int] | None = None,
    progress: Report | None = None,
) -> dict[int, Fraction]:
    """For each target, the chips that a throw in its round wins on average.

    Paying exactly this for the throw, instead of the ante, would be fair in the long run.

    >>> fair_prices(players=1)[2]
    Fraction(1, 36)
    """
    rounds = round_averages(players, rules, targets, progress)
    return {target: exact(average.paid_out / average.players) for target, average in rounds.items()}


def round_averages(
    players: int, rules: Rules, targets: Iterable[int] | None, progress: Report | None
) -> dict[int, RoundAverages]:
    players, rules = read_player_count(players), read_rules(rules)
    if not rules.ante:
        raise InputError("With no ante there is no pot. Use rules such as dice.Rules(ante=1).")
    if targets is None and rules.order == "shuffled":
        raise InputError(
            "In a shuffled game the pots depend on the order of the rounds. "
            "Say which order, for example with targets=game.targets."
        )
    order = rules.targets if targets is None else read_targets(targets, rules)
    cut = rounds_before_the_cut(rules) if rules.elimination else None
    # For each number of players still in. Those who are out still count as throwing, unseen,
    # so that every line of play has the same number of ways in all.
    tables: Mapping[int, Pots] = {players: {0: 1}}
    throws = totals(rules.dice, rules.sides).total_count
    averages, carried = {}, Fraction(0)
    with reporting(progress, "Following the pot") as report:
        for number, target in enumerate(order):
            tick = partial(report, number, len(order))
            if number == cut:
                tables = _tables_after_the_cut(rules, players, tick)
            all_ways = throws ** (players * number)
            still_in = Fraction(sum(n * sum(pots.values()) for n, pots in tables.items()), all_ways)
            pot = carried + rules.ante * still_in
            tables = {
                n: _play_round(pots, rules, target, n, n, throws ** (players - n), tick)
                for n, pots in tables.items()
            }
            chips = sum(size * ways for pots in tables.values() for size, ways in pots.items())
            carried = Fraction(chips, all_ways * throws**players)
            averages[target] = RoundAverages(pot, pot - carried, still_in)
        report(len(order), len(order))
    return averages


def _play_round(
    pots: Pots, rules: Rules, target: int, payers: int, throwers: int, scale: int, tick: Tick
) -> Pots:
    """The pots left after one round, with every count of ways multiplied by `scale`."""
    throw = totals(rules.dice, rules.sides)
    hits = throw.counts[target]
    misses = throw.total_count - hits
    staked = [(size + payers * rules.ante, ways) for size, ways in pots.items()]
    nobody_hits = misses**throwers * scale
    after = Counter({size: ways * nobody_hits for size, ways in staked})
    for hitters in range(1, throwers + 1):
        tick()
        odd_chips = [0] * hitters
        for size, ways in staked:
            odd_chips[size % hitters] += ways
        this_many_hit = comb(throwers, hitters) * hits**hitters * misses ** (throwers - hitters)
        for size, ways in enumerate(odd_chips):
            if ways:
                after[size] += ways * (this_many_hit * scale)
    return after


def _tables_after_the_cut(rules: Rules, players: int, tick: Tick) -> dict[int, Pots]:
    """The pots by number of survivors. The two are linked: few hits mean a big pot and few left.

    It is easy to count the games in which certain players miss every round. Inclusion and
    exclusion turns those counts into the games where exactly so many players do.
    """
    throw = totals(rules.dice, rules.sides)
    tables: dict[int, Counter[int]] = defaultdict(Counter)
    for blank in range(players + 1):
        pots: Pots = {0: 1}
        for target in rules.targets[: rounds_before_the_cut(rules)]:
            they_miss = (throw.total_count - throw.counts[target]) ** blank
            pots = _play_round(pots, rules, target, players, players - blank, they_miss, tick)
        for out in range(blank + 1):
            factor = (-1) ** (blank - out) * comb(blank, out) * comb(players, blank)
            survivors = players - out or players  # If nobody has scored, nobody drops out.
            for size, ways in pots.items():
                tables[survivors][size] += factor * ways
    return dict(tables)
