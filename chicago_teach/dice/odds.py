"""Exact odds, found by counting equally likely ways."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate

from chicago_teach.base.long_work import Report, reporting
from chicago_teach.dice.rules import (
    ELIMINATION_TARGET,
    STANDARD,
    Rules,
    read_dice,
    read_player_count,
    read_rules,
)
from chicago_teach.probability import Distribution

Ways = Mapping[int, int]
"""For each score, the number of ways to throw it."""


def totals(dice: int = 2, sides: int = 6) -> Distribution[int]:
    """The ways to make each total.

    >>> list(totals().counts.values())
    [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    """
    return _totals(*read_dice(dice, sides))


def score_distribution(rules: Rules = STANDARD, players: int = 3) -> Distribution[int]:
    """One player's final score. The number of players matters only with elimination.

    >>> score_distribution()[0]
    Fraction(205831905125, 595077871104)
    """
    rules, players = read_rules(rules), read_player_count(players)
    if not rules.elimination:
        return Distribution(_score_ways(rules, rules.targets))
    survivor, second_half, blank_starts = _either_side_of_the_cut(rules)
    starts = sum(survivor.values()) // sum(second_half.values())
    others_any, others_blank = starts ** (players - 1), blank_starts ** (players - 1)
    ways = Counter({score: count * others_any for score, count in survivor.items()})
    # A player with no points at the cut plays on after all when nobody else has any either.
    ways[0] -= survivor[0] * others_blank
    for score, count in second_half.items():
        ways[score] += count * blank_starts * others_blank
    return Distribution(ways)


def win_chances(
    players: int = 3, rules: Rules = STANDARD, *, progress: Report | None = None
) -> Distribution[str]:
    """One player's chances to win alone, to share the win, and to lose.

    >>> {result: round(float(chance), 3) for result, chance in win_chances().items()}
    {'win': 0.213, 'share': 0.276, 'lose': 0.51}
    """
    rules, players = read_rules(rules), read_player_count(players)
    if rules.tie_break:
        # Exactly one player wins, and no seat is luckier than another.
        return Distribution({"win": 1, "lose": players - 1})
    with reporting(progress, "Counting the ways") as report:
        if not rules.elimination:
            return Distribution(_results(_score_ways(rules, rules.targets), players, report))
        survivor, second_half, blank_starts = _either_side_of_the_cut(rules)
        results = _results(survivor, players, report)
        # That counted games where nobody scores before the cut as ties on 0. They play on.
        results.subtract(_results({0: survivor[0]}, players, report))
        for result, count in _results(second_half, players, report).items():
            results[result] += count * blank_starts**players
        return Distribution(results)


def rounds_before_the_cut(rules: Rules) -> int:
    return rules.targets.index(ELIMINATION_TARGET) + 1


@lru_cache(maxsize=128)
def _totals(dice: int, sides: int) -> Distribution[int]:
    ways = [1]
    for _ in range(dice):
        # A total's ways are those of the `sides` totals just below it, with one die fewer.
        below = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(below, below[sides:], strict=False)]
    return Distribution(dict(enumerate(ways, start=dice)))


def _score_ways(rules: Rules, targets: Iterable[int]) -> Ways:
    """Rounds are independent, so add them one at a time: each is a hit or a miss."""
    throw = totals(rules.dice, rules.sides)
    ways = {0: 1}
    for target in targets:
        hits, points = throw.counts[target], rules.points(target)
        after = {score: count * (throw.total_count - hits) for score, count in ways.items()}
        for score, count in ways.items():
            after[score + points] = after.get(score + points, 0) + count * hits
        ways = after
    return ways


def _either_side_of_the_cut(rules: Rules) -> tuple[Ways, Ways, int]:
    """Final scores if a blank start always put you out; later rounds alone; the blank starts."""
    cut = rounds_before_the_cut(rules)
    first_half = _score_ways(rules, rules.targets[:cut])
    second_half = _score_ways(rules, rules.targets[cut:])
    survivor: Counter[int] = Counter()
    for early, early_ways in first_half.items():
        for late, late_ways in second_half.items():
            survivor[early + late if early else 0] += early_ways * late_ways
    return survivor, second_half, first_half[0]


def _results(scores: Ways, players: int, report: Report) -> Counter[str]:
    """You win if every rival scores less, and share if none scores more but one is level."""
    rivals = players - 1
    win = not_beaten = so_far = 0
    all_below = 0**rivals
    for done, score in enumerate(sorted(scores), start=1):
        so_far += scores[score]
        none_above = so_far**rivals
        win += scores[score] * all_below
        not_beaten += scores[score] * none_above
        all_below = none_above
        report(done, len(scores))
    return Counter(win=win, share=not_beaten - win, lose=so_far**players - not_beaten)
