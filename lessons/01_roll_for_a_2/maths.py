"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, product

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    counted,
    listed,
)
from chicago_teach.probability import Distribution

TOTALS = dice.totals()
WAYS, ALL = TOTALS.counts, TOTALS.total_count
# The world as it looks to someone who thinks that 2 + 5 and 5 + 2 are one outcome.
UNORDERED = Distribution.of(map(sum, combinations_with_replacement(range(1, 7), 2)))
RITAS_TOTALS, SAMS_TOTALS = (7, 8), (2, 3, 4, 11, 12)
NO_ROLLS = Finding(
    "No rolls yet", "Go back and roll, and your results will show here.", is_missing=True
)


def results(data: Data) -> tuple[Distribution[int], str]:
    """The student's rolls, or their games' hits if they have more of those."""
    rolls, hits = data.tally.totals, data.sample("hits")
    return (rolls, "roll") if rolls.total_count > hits.total_count else (hits, "hit")


def easiest_round(data: Data) -> Finding:
    totals, noun = results(data)
    if not totals:
        return NO_ROLLS
    best = totals.modes()
    detail = f"The commonest, out of your {counted(totals.total_count, noun)}."
    if best != TOTALS.modes():
        detail += " Luck can beat the odds for a while. Try 1,000 more, and look again."
    chart = Histogram(totals, range(2, 13), TOTALS, marked=best, x_title="Total", noun=f"{noun}s")
    return Finding(listed(best), detail, chart)


def last_two_rounds(data: Data) -> Finding:
    counts = results(data)[0].counts
    if not counts:
        return NO_ROLLS
    detail = "Your 11s, against your 12s."
    if counts[11] + counts[12] < 100:
        detail += " That is too few to trust. Try 1,000 more."
    return Finding(f"{counts[11]:,} against {counts[12]:,}", detail)


def makes_eleven_or_twelve(red: int, blue: int) -> bool:
    return red + blue >= 11


def is_left_blank(red: int, blue: int) -> bool:
    """Two slanting lines, so that the pattern shows as they are filled."""
    return red + blue in (5, 8)


def ways(total: int) -> int:
    count = 0
    for red in range(1, 7):
        for blue in range(1, 7):
            if red + blue == total:
                count = count + 1
    return count


def chance(total: int) -> float:
    return ways(total) / 36


def ways_of(totals: tuple[int, ...]) -> int:
    return sum(WAYS[total] for total in totals)


EVERY_TOTAL = tuple((total,) for total in (*TOTALS, 1, 13))


def faces(sides: int) -> range:
    return range(1, sides + 1)


def totals_of(reds: Sequence[int], blues: Sequence[int]) -> Distribution[int]:
    return Distribution.of(map(sum, product(reds, blues)))


def stacks(
    ways: Distribution[int], marked: Sequence[int] = (), x_title: str = "Total"
) -> Histogram:
    bars = range(min(ways), max(ways) + 1)
    return Histogram(ways, bars, marked=marked, x_title=x_title, noun="ways")


SPINNERS, UNEVEN = totals_of(faces(3), faces(3)), totals_of(faces(3), faces(4))
FOUR_SIDED, SIX_AND_FOUR = dice.totals(2, 4), totals_of(faces(6), faces(4))
DAYS_APART = Distribution.of(abs(ana - ben) for ana, ben in product(range(5), repeat=2))


def ways_order(total):
    return UNORDERED.counts[total]


def ways_stops_at_five(total):
    return dice.totals(2, 5).counts[total]


def ways_starts_at_zero(total):
    return WAYS[total + 2]


def ways_starts_at_zero_too(total):
    return dice.totals(2, 7).counts[total + 2]


def chance_whole_division(total):
    return 0


def chance_percentage(total):
    return 100 * chance(total)
