"""The values, experiments and diagrams that lesson.md names."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import comb

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    Luck,
    TreeDiagram,
    counted,
    decimal_text,
    percent,
)
from chicago_teach.probability import ALARM, Distribution, Estimate, typical_distance

TOTALS = dice.totals()
SAMS_ROLLS = Distribution(dict(zip(TOTALS, (0, 1, 5, 1, 5, 9, 3, 4, 2, 3, 3), strict=True)))
SAMS_MOVES = int(SAMS_ROLLS.distance(TOTALS) * SAMS_ROLLS.total_count)
ALARMS_IN_30 = Distribution({k: comb(30, k) * 19 ** (30 - k) for k in range(31)})
SOME_ALARM_IN_30, SOME_ALARM_IN_10 = 1 - ALARMS_IN_30[0], 1 - (1 - ALARM) ** 10
SOME_ALARM_IN_4 = 1 - Fraction(9, 10) ** 4
CAUGHT, FALSE_ALARMS = 20 * Fraction(4, 5), 980 * ALARM
HOW_OFTEN = {
    "1": "About 1 time in 100",
    "5": "About 1 in 20",
    "15": "About 1 in 7",
    "40": "About 2 in 5",
}
HOW_LIKELY = {
    "0": "Almost none",
    "5": "About 5%",
    "30": "About 30%",
    "80": "About 80%",
    "100": "Certain",
}


def fair_moves(perfect: Sequence[int]) -> Distribution[int]:
    """Exactly how many fair rolls must move to make these bars, by filling in one at a time."""
    size = sum(perfect)
    ways = Counter({(0, 0): 1})
    for due in perfect:
        before, ways = ways, Counter()
        for (used, moves), so_far in before.items():
            for count in range(size - used + 1):
                these = comb(size - used, count) * due**count
                ways[used + count, moves + max(0, count - due)] += so_far * these
    return Distribution({moves: count for (used, moves), count in ways.items() if used == size})


def pile_of(samples: int, exact: Distribution[int]) -> Distribution[int]:
    """A typical pile. Rounding the running total keeps the number of samples right."""
    ends = [round(samples * share) for share in accumulate(exact.values(), initial=0)]
    return Distribution(dict(zip(exact, (b - a for a, b in pairwise(ends)), strict=True)))


def moves_in_36_rolls() -> Distribution[int]:
    return fair_moves(list(TOTALS.counts.values()))


MOVES_IN_36 = moves_in_36_rolls()
AS_BAD_AS_SAM = MOVES_IN_36.p(lambda moves: moves >= SAMS_MOVES)
DICE_PILE, COIN_PILE = pile_of(1000, MOVES_IN_36), pile_of(1000, fair_moves([10, 10]))
SPINNER_PILE, LAST_PILE = pile_of(200, fair_moves([10] * 4)), pile_of(500, fair_moves([8] * 3))


def own_error(data: Data) -> Finding:
    yours = data.tally.first(36)
    if not yours:
        return Finding("No rolls yet", "Go back, and roll your own fair dice.", is_missing=True)
    error = yours.distance(TOTALS)
    return Finding(
        f"{error * 36} must move",
        f"Your own fair dice had an error of {percent(error, 0)}, against Sam's "
        f"{percent(SAMS_ROLLS.distance(TOTALS), 0)}.",
        Histogram(yours, list(TOTALS), TOTALS),
    )


def classes_alarmed(data: Data) -> Finding:
    alarms = data.sample("alarms")
    if not alarms:
        return Finding("No classes yet", "Go back, and test some classes.", is_missing=True)
    alarmed = Estimate(alarms.total_count - alarms.counts[0], alarms.total_count)
    return Finding(
        f"{alarmed.successes:,} of {counted(alarmed.trials, 'class', 'classes')}",
        f"That many had an alarm: {alarmed}.",
        Histogram(
            alarms, range(max(6, *alarms) + 1), ALARMS_IN_30, x_title="Alarms", noun="classes"
        ),
    )


def die_error(counts: list[int]) -> float:
    rolls = sum(counts)
    to_move = 0.0
    for count in counts:
        if count > rolls / 6:
            to_move = to_move + count - rolls / 6
    return to_move / rolls


def share_as_far(mine: float, fair_errors: list[float]) -> float:
    as_far = [error for error in fair_errors if error >= mine]
    return len(as_far) / len(fair_errors)


def p_value(pile: Distribution[int], moves: int) -> Fraction:
    return pile.p(lambda fair: fair >= moves)


CUT_OFF = min(moves for moves in DICE_PILE if p_value(DICE_PILE, moves) <= ALARM)
HEADS = Distribution({heads: comb(10, heads) for heads in range(11)})


def is_a_good_rule(picked: set[int]) -> bool | str:
    if HEADS.p(picked.__contains__) > ALARM:
        return "That rule accuses more than 5% of fair coins."
    if not min(picked) < 5 < max(picked):
        return "That catches a bias one way. What if the coin favours its other side?"
    passed = HEADS.keys() - picked
    has_no_gaps = picked >= {0, 10} and len(passed) == max(passed) - min(passed) + 1
    return has_no_gaps or "That lets off a result that is further out than one you picked."


def share_text(share: Fraction) -> str:
    return f"{decimal_text(100 * share, 3)}%"


def pile_chart(pile: Distribution[int], moves: int | None = None) -> Histogram:
    bars = range(min(pile), max(pile) + 1)
    marked = range(moves or bars.stop, bars.stop)
    return Histogram(pile, bars, marked=marked, x_title="How many must move", noun="samples")


def alarm_tree(tests: int, line: Fraction, any_alarm: bool = True) -> TreeDiagram:
    def alarms(luck: Luck) -> str:
        results = [luck.pick({"alarm": line, "pass": 1 - line}) for _ in range(tests)]
        return counted(results.count("alarm"), "alarm")

    return TreeDiagram(alarms, lambda result: (result != "0 alarms") == any_alarm)


def factory_pair(luck: Luck) -> str:
    kind = luck.pick({"loaded": 20, "fair": 980})
    chance = Fraction(4, 5) if kind == "loaded" else ALARM
    if luck.pick({"alarm": chance, "pass": 1 - chance}) == "pass":
        return "no alarm"
    return "real alarm" if kind == "loaded" else "false alarm"


def die_error_counted_twice(counts):
    return 2 * die_error(counts)


def die_error_count_only(counts):
    return die_error(counts) * sum(counts)


def die_error_cancelled(counts):
    return 0


def share_as_far_no_ties(mine, fair):
    return sum(e > mine for e in fair) / len(fair)


def share_as_far_wrong_side(mine, fair):
    return sum(e <= mine for e in fair) / len(fair)


def share_as_far_count_only(mine, fair):
    return sum(e >= mine for e in fair)


ALARM_IS_REAL_WORKED = TreeDiagram(factory_pair, lambda end: end != "no alarm", out_of=1000)
