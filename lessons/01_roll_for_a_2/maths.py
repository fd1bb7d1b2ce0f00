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
NO_GAMES = Finding(
    "No games yet", "Play some games above, and your results will show here.", is_missing=True
)


def easiest_round(data: Data) -> Finding:
    hits = data.sample("hits")
    if not hits:
        return NO_GAMES
    best = hits.modes()
    detail = f"Most hits, out of {counted(hits.total_count, 'hit')} in your games."
    if best != TOTALS.modes():
        detail += " Luck can beat the odds for a while. Play 1,000 more games and look again."
    chart = Histogram(hits, range(2, 13), TOTALS, marked=best, x_title="Round", noun="hits")
    return Finding(f"Round {listed(best)}", detail, chart)


def last_two_rounds(data: Data) -> Finding:
    hits = data.sample("hits").counts
    if not hits:
        return NO_GAMES
    detail = "Your hits in round 11, against your hits in round 12."
    if hits[11] + hits[12] < 100:
        detail += " That is too few to trust. Play 1,000 more games."
    return Finding(f"{hits[11]:,} against {hits[12]:,}", detail)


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
