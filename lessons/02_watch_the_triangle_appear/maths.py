"""The values, experiments and diagrams that lesson.md names."""

import random
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from math import comb

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    listed,
    markdown_table,
    percent,
)
from chicago_teach.probability import Distribution, typical_distance

TOTALS = dice.totals()
DIE = dice.totals(dice=1)
CLASS_SIZE, FEW_ROLLS = 30, 36
LUMPY_DIE = Distribution({1: 13, 2: 8, 3: 10, 4: 7, 5: 12, 6: 10})
TO_MOVE = LUMPY_DIE.distance(DIE) * LUMPY_DIE.total_count


def chance_seven_is_tallest(rolls: int) -> Fraction:
    """For each number of 7s, count the ways to fill the other rolls with fewer of every total."""
    ways = 0
    for sevens in range(1, rolls + 1):
        filled = Counter({sevens: comb(rolls, sevens) * TOTALS.counts[7] ** sevens})
        for weight in (count for total, count in TOTALS.counts.items() if total != 7):
            before, filled = filled, Counter()
            for used, so_far in before.items():
                for more in range(min(sevens - 1, rolls - used) + 1):
                    filled[used + more] += so_far * comb(rolls - used, more) * weight**more
        ways += filled[rolls]
    return Fraction(ways, TOTALS.total_count**rolls)


def chance_of_over_a_quarter_sevens(rolls: int) -> Fraction:
    one_roll = TOTALS.map(lambda total: int(total == 7))
    sevens: Distribution[int] = reduce(Distribution.plus, [one_roll] * rolls)
    return sevens.p(lambda count: 4 * count > rolls)


SEVEN_ON_TOP = chance_seven_is_tallest(FEW_ROLLS)
ERROR_AT_100, ERROR_AT_10_000 = typical_distance(TOTALS, 100), typical_distance(TOTALS, 10_000)
PRIZE = {rolls: chance_of_over_a_quarter_sevens(rolls) for rolls in (12, 120)}
STUDENTS = {
    "29": "Nearly all 30",
    "22": "About 22",
    "15": "About 15",
    "9": "About 9",
    "2": "About 2",
}
SHRINKS = {
    "1": "About the same",
    "2": "Half as big",
    "10": "A tenth as big",
    "100": "A hundredth as big",
}


def first_rolls(data: Data) -> Finding:
    yours, others = data.tally.first(FEW_ROLLS), data.sample("seven_on_top")
    chart, detail = None, f"Roll {FEW_ROLLS} times to see your own bars here."
    if yours:
        chart = Histogram(yours, range(2, 13), TOTALS, marked=yours.modes())
        detail = f"In your own first {FEW_ROLLS} rolls, {listed(yours.modes())} came up most."
    if not others:
        return Finding("No class yet", f"Roll a simulated class. {detail}", chart, is_missing=True)
    headline = f"{others.counts[1]} of {others.total_count}"
    return Finding(
        headline,
        f"That was your latest simulated class with {FEW_ROLLS} rolls each. {detail}",
        chart,
    )


def shrinking_error(data: Data) -> Finding:
    early, late = data.tally.first(100), data.tally.first(10_000)
    if not early or not late:
        return Finding("Not enough rolls yet", "Roll at least 10,000 times.", is_missing=True)
    before, after = early.distance(TOTALS), late.distance(TOTALS)
    return Finding(
        f"{percent(before)}, then {percent(after)}",
        f"Your error after 100 rolls was {float(before / after):.1f} times your error after "
        "10,000. One run is a little lucky or unlucky, so yours will not match exactly.",
    )


def roll_two() -> int:
    red = random.randint(1, 6)
    blue = random.randint(1, 6)
    return red + blue


def share(rolls: list[int], total: int) -> float:
    return rolls.count(total) / len(rolls)


def level_chart(counts: Sequence[int], x_title: str, noun: str) -> Histogram:
    """Bars numbered from 1, under the line that would make them level."""
    bars = range(1, len(counts) + 1)
    seen = Distribution(dict(zip(bars, counts, strict=True)))
    return Histogram(seen, bars, Distribution.of(bars), x_title=x_title, noun=noun)


def chart_of(rolls: int) -> Histogram:
    return Histogram(dice.roll_totals(rolls, seed=4), list(TOTALS), as_shares=True)


def errors_table() -> str:
    """Five students' errors as their rolls pile up, for a class with no computers."""
    sizes, rows = (10, 100, 1000, 10_000), []
    for student in range(1, 6):
        totals = dice.roll(sizes[-1], seed=student).sum(axis=1).tolist()
        errors = (Distribution.of(totals[:size]).distance(TOTALS) for size in sizes)
        rows.append([f"Student {student}", *map(percent, errors)])
    return markdown_table(["Error after", *(f"{size:,} rolls" for size in sizes)], *rows)


SHARED_PIN = Distribution({"up": 8 + 7 + 65, "down": 2 + 3 + 115})
KIMS = Distribution(dict(zip(TOTALS, (1, 7, 5, 6, 12, 10, 13, 6, 7, 2, 3), strict=True)))
PIN, BUSES = Distribution({"up": 28, "down": 52}), Distribution({"late": 18, "on time": 102})

ROLL_TWO_DOUBLED = DIE.map(lambda face: 2 * face)


def share_count_only(rolls, total):
    return rolls.count(total)


def share_wrong_bottom(rolls, total):
    return rolls.count(total) / 36


def share_percentage(rolls, total):
    return 100 * share(rolls, total)
