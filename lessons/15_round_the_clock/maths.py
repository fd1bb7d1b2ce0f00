"""The values, experiments and diagrams that lesson.md names."""

from fractions import Fraction
from functools import cache
from math import comb
from typing import Any

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    Luck,
    TreeDiagram,
    counted,
    decimal_text,
    listed,
    percent,
)
from chicago_teach.probability import Distribution

TOTALS = dice.totals()
HIT, MISS = Fraction(1, 6), Fraction(5, 6)
SPINNER, SECOND_SPINNER = Fraction(1, 4), Fraction(2, 5)
LONGEST_WAIT, LONGEST_DRAWN = 40, 19
WAITS, TWELVE_THROWS = Distribution.waiting_time(HIT, LONGEST_WAIT), Distribution.binomial(12, HIT)
WHOLE_CLOCK = sum(1 / TOTALS[target] for target in TOTALS)
WHOLE_SET = sum(Fraction(6, left) for left in range(1, 7))
FLOOD = Fraction(1, 50)

NO_WAITS = Finding(
    "No waits yet", "Play a game in “Race Rita”, to see your results here.", is_missing=True
)


def first_hit(on: int, chance: Fraction) -> Fraction:
    return (1 - chance) ** (on - 1) * chance


def within(tries: int, chance: Any) -> Any:
    all_miss = (1 - chance) ** tries
    return 1 - all_miss


def exactly(hits: int, tries: int, chance: Any) -> Any:
    one_order = chance**hits * (1 - chance) ** (tries - hits)
    return comb(tries, hits) * one_order


def about(number: Fraction) -> str:
    return decimal_text(number, 3)


@cache
def waiting_tree(chance: Fraction, tries: int, lit: str = "") -> TreeDiagram:
    """`lit` is "last" for a first hit on the last try, "none" for no hit, or "any"."""

    def wait(luck: Luck) -> str:
        for number in range(1, tries + 1):
            if luck.pick({"hit": chance, "miss": 1 - chance}) == "hit":
                return f"wait {number}"
        return "longer"

    events = {"last": f"wait {tries}", "none": "longer", "any": lambda result: result != "longer"}
    return TreeDiagram(wait, events.get(lit))


def three_spins(luck: Luck) -> str:
    spins = [luck.pick({"hit": SPINNER, "miss": 1 - SPINNER}) for _ in range(3)]
    return counted(spins.count("hit"), "hit")


def hits_chart(tries: int, chance: Fraction, *marked: int, x_title: str = "Hits") -> Histogram:
    shape = Distribution.binomial(tries, chance)
    return Histogram(
        shape, range(tries + 1), marked=marked, as_shares=True, x_title=x_title, noun="results"
    )


def over_sketch(data: Data, key: str) -> Distribution[int]:
    """Trials are stored by their bar's label. The long waits of “20+” count as 20."""
    return data.sample(f"sketch:{key}").map(lambda label: int(label.rstrip("+")))


def own_waits(data: Data) -> Distribution[int]:
    simulated = over_sketch(data, "wait_shape")
    return Distribution.pool([data.sample("clock:waits"), data.lab("waits"), simulated])


def hit_within_six(data: Data) -> Finding:
    if not (waits := own_waits(data)):
        return NO_WAITS
    detail = (
        f"The share of your {counted(waits.total_count, 'wait')} that took six throws or fewer."
    )
    if waits.total_count < 100:
        detail += " That is too few to trust. Run 1,000 more."
    return Finding(percent(waits.p(lambda wait: wait <= 6), 0), detail)


def commonest_wait(data: Data) -> Finding:
    if not (waits := own_waits(data)):
        return NO_WAITS
    best = waits.modes()
    detail = f"The commonest of your {counted(waits.total_count, 'wait')}."
    if best != WAITS.modes():
        detail += " The first few bars are close, so luck can swap them. Run 1,000 more."
    drawn = range(1, LONGEST_DRAWN + 1)
    chart = Histogram(waits, drawn, WAITS, marked=best, x_title="Wait", noun="waits")
    return Finding(f"Throw {listed(best)}", detail, chart)


def two_in_twelve(data: Data) -> Finding:
    if not (hits := Distribution.pool([data.lab("hits"), over_sketch(data, "hits_shape")])):
        return Finding("No results yet", "Run some trials of twelve throws.", is_missing=True)
    detail = f"The share of your {counted(hits.total_count, 'trial')} with exactly two hits."
    if hits.total_count < 100:
        detail += " That is too few to trust. Run 1,000 more."
    chart = Histogram(hits, range(13), TWELVE_THROWS, marked=[2], x_title="Hits", noun="trials")
    return Finding(percent(hits[2], 0), detail, chart)


SIX_TRIES = {
    "17": "About 1 in 6",
    "50": "About 1 in 2",
    "67": "About 2 in 3",
    "90": "About 9 in 10",
    "100": "It is certain",
}
HOW_OFTEN = {str(share): f"About {share}%" for share in (10, 30, 50, 80)}


def result(chance: Fraction) -> str:
    return f"{'=' if Fraction(about(chance)) == chance else '≈'} **{about(chance)}**"


def three_throws(luck):
    throws = [luck.pick({"hit": 1, "miss": 5}) for throw in range(3)]
    return ["no hits", "one hit", "two hits", "three hits"][throws.count("hit")]


def within_added(tries, chance):
    return tries * chance


def within_all_miss(tries, chance):
    return (1 - chance) ** tries


def within_not_all_hit(tries, chance):
    return 1 - chance**tries


def exactly_one_order(r, n, p):
    return p**r * (1 - p) ** (n - r)


def exactly_no_misses(r, n, p):
    return comb(n, r) * p**r


def exactly_swapped(r, n, p):
    return exactly(r, n, 1 - p)
