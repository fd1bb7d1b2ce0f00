"""The values, experiments and diagrams that lesson.md names."""

import random
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb, prod
from typing import Any, NamedTuple

import numpy as np

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    Luck,
    Measure,
    Sheets,
    TreeDiagram,
    after_a_streak,
    counted,
    exact_sheets,
    hit_any,
    markdown_table,
    percent,
    points,
    rounds,
)
from chicago_teach.probability import Distribution, Estimate

P, SCORES = dice.totals(), dice.score_distribution()
SOMEONE_HITS_9 = 1 - (1 - P[9]) ** 3
HIT_THEN_MISS, MISS_THEN_HIT = P[6] * (1 - P[7]), (1 - P[6]) * P[7]
SMALL_SIMULATION = Estimate(24, 100)
NO_GAMES = Finding("No games yet", "Play 10,000 games in the streak explorer.", is_missing=True)


def best_of_thirty(scores: Distribution[int]) -> Distribution[int]:
    """The top score is s when all thirty are at most s, but not all are below it."""
    all_at_most = [0, *(ways**30 for ways in accumulate(scores.counts.values()))]
    return Distribution({s: all_at_most[n + 1] - all_at_most[n] for n, s in enumerate(scores)})


BEST_OF_30 = best_of_thirty(SCORES)
LIKELIEST_BEST = BEST_OF_30.modes()[0]


def fuller(*samples: Distribution[int]) -> Distribution[int]:
    """Whole sheets are too many for a work code, which carries summaries of them instead."""
    return max(samples, key=lambda sample: sample.total_count)


def hot_and_cold(data: Data) -> Finding:
    sheets = fuller(data.sample("sheets"), data.sample("sheets:6:7"))
    hot, cold = (after_a_streak(sheets, [7], 1, hits) for hits in (True, False))
    if not hot or not cold:
        return NO_GAMES
    return Finding(
        f"{percent(hot[True])} and {percent(cold[True])}",
        f"Your hit rates in round 7, after {counted(hot.total_count, 'hit')} and after "
        f"{counted(cold.total_count, 'miss', 'misses')} in round 6. Small groups wobble more.",
    )


def high_scores(data: Data) -> Finding:
    scores = fuller(data.sample("sheets").map(int.bit_count), data.sample("sheets:points"))
    if not scores:
        return NO_GAMES
    best = best_of_thirty(scores)
    return Finding(
        str(best.modes()[0]),
        "The likeliest top score for thirty students drawn from your "
        f"{counted(scores.total_count, 'game')}.",
        Histogram(
            scores,
            range(max(5, *scores) + 1),
            SCORES,
            as_shares=True,
            x_title="Score",
            noun="games",
        ),
    )


def yes_with(chance: Fraction) -> Distribution[bool]:
    return Distribution({True: chance.numerator, False: chance.denominator - chance.numerator})


def someone_hits_eleven() -> bool:
    for _player in range(3):
        total = random.randint(1, 6) + random.randint(1, 6)
        if total == 11:
            return True
    return False


def miss_them_all(targets: list[int]) -> Fraction:
    chance = Fraction(1)
    for target in targets:
        chance = chance * (1 - dice.totals()[target])
    return chance


RESULTS = dice.win_chances(players=3)
NOBODY_HITS_7 = (1 - dice.totals()[7]) ** 3
A_MIDDLE_HIT = exact_sheets().p(lambda sheet: sheet & rounds(6, 7, 8))
TWO_OR_MORE, THREE_OR_MORE = SCORES.p(lambda s: s >= 2), SCORES.p(lambda s: s >= 3)
TWO_IS_BEATEN = 1 - (1 - THREE_OR_MORE) ** 2


def yours(sheets: Sheets) -> np.ndarray:
    return points(sheets[:, 0])


def best_rival(sheets: Sheets) -> np.ndarray:
    return np.asarray(points(sheets[:, 1:]).max(axis=1))


def anyone_hits_7(sheets: Sheets) -> np.ndarray:
    return np.asarray(hit_any(sheets, 7).any(axis=1))


def scoring(score: int) -> Measure:
    return Measure(f"You score {score}", SCORES[score], lambda sheets: yours(sheets) == score)


class Stage(NamedTuple):
    """One step of a tree: its chance of a yes, and the names of its two branches."""

    chance: Fraction
    yes: str = "hit"
    no: str = "miss"

    def happens(self, luck: Luck) -> bool:
        return bool(luck.pick({self.yes: self.chance, self.no: 1 - self.chance}) == self.yes)


def tree(
    stages: Sequence[Stage], lit: Sequence[int] = (), noun: str = "point", **options: Any
) -> TreeDiagram:
    """Each path ends in its number of yeses, and lights up if that is in `lit`."""

    def sheet(luck: Luck) -> str:
        return counted(sum(stage.happens(luck) for stage in stages), noun)

    names = [counted(number, noun) for number in lit]
    return TreeDiagram(sheet, names.__contains__ if lit else None, **options)


def round_of(target: int) -> Stage:
    return Stage(P[target], f"hit {target}", f"miss {target}")


def simulated_sheets(games: int, seed: int) -> Sheets:
    """Three players' sheets for each game, with every die really rolled."""
    totals = dice.roll(games * 3 * len(P), seed=seed).sum(axis=1).reshape(games, 3, len(P))
    return np.asarray((totals == list(P)) @ [rounds(target) for target in P], dtype=np.uint16)


GAMES = simulated_sheets(10_000, seed=3)
MIXED = [after_a_streak(exact_sheets(), range(3, 13), 1, hits)[True] for hits in (True, False)]
FAIRGROUND = Stage(Fraction(1, 3), "star", "blank"), Stage(Fraction(2, 7), "gold", "grey")
SHOTS = (
    Stage(Fraction(3, 4), "Rita hits", "Rita misses"),
    Stage(Fraction(3, 5), "Sam hits", "Sam misses"),
)
ALARMS = (
    Stage(Fraction(9, 10), "new rings", "new fails"),
    Stage(Fraction(7, 10), "old rings", "old fails"),
)
NO_ALARM = prod(1 - alarm.chance for alarm in ALARMS)
BIG_SIMULATION = Estimate(3300, 10_000)

BOTH_MISS_DIAGRAM = tree(
    SHOTS,
    noun="hit",
    blanks=[["Rita misses"], ["Rita hits", "Sam misses"], ["Rita misses", "Sam misses"]],
)

MIDDLE_ROUNDS_MEASURES = (
    Measure("You hit 6, 7 or 8", A_MIDDLE_HIT, lambda s: hit_any(s[:, 0], 6, 7, 8)),
)

EMPTY_ROUND_SEVEN_MEASURES = (
    Measure("Nobody hits round 7", NOBODY_HITS_7, lambda s: ~anyone_hits_7(s)),
    Measure("Somebody does", 1 - NOBODY_HITS_7, anyone_hits_7),
)

THREE_OR_MORE_MEASURES = (Measure("You score 3 or more", THREE_OR_MORE, lambda s: yours(s) >= 3),)

SHARED_WINS_MEASURES = (
    Measure("You share the win", RESULTS["share"], lambda s: yours(s) == best_rival(s)),
    Measure("You win alone", RESULTS["win"], lambda s: yours(s) > best_rival(s)),
)

ALL_BLANK_MEASURES = (
    Measure("Nobody scores", SCORES[0] ** 3, lambda s: yours(s) + best_rival(s) == 0),
)

TWO_IS_BEATEN_MEASURES = (
    Measure("A rival scores over 2", TWO_IS_BEATEN, lambda s: best_rival(s) > 2),
)

NOTHING_OR_TWO_MEASURES = (
    scoring(0),
    Measure("You score 2 or more", TWO_OR_MORE, lambda s: yours(s) >= 2),
)


CLASS_CLAIMS = (
    MIDDLE_ROUNDS_MEASURES,
    EMPTY_ROUND_SEVEN_MEASURES,
    (scoring(0), scoring(1)),
    SHARED_WINS_MEASURES,
)
MORE_CLAIMS = (
    THREE_OR_MORE_MEASURES,
    ALL_BLANK_MEASURES,
    TWO_IS_BEATEN_MEASURES,
    NOTHING_OR_TWO_MEASURES,
)


def evidence_table(first: int, claims: Sequence[Sequence[Measure]]) -> str:
    rows = []
    for number, measures in enumerate(claims, first):
        for measure in measures:
            seen = Estimate(int(measure.happened(GAMES).sum()), len(GAMES))
            interval = f"{percent(seen.low)} to {percent(seen.high)}"
            rows.append([number, measure.label, percent(seen.value), interval])
    return markdown_table(["Claim", "Event", "Share of games", "95% interval"], *rows)


def streak_table() -> str:
    sheets, rows = Distribution.of(GAMES[:, 0].tolist()), []
    for name, hits in (("A hit", True), ("A miss", False)):
        throws = after_a_streak(sheets, [7], 1, hits)
        games = f"{throws.counts[True]:,} of {throws.total_count:,}"
        rows.append([name, games, percent(throws[True])])
    return markdown_table(["Round 6 was", "Games that hit round 7", "Share"], *rows)


def flipped_run(seed: int) -> str:
    return " ".join("TH"[face % 2] for face in dice.roll(len(FAKE_RUN), dice=1, seed=seed)[:, 0])


FAKE_RUN = "HTTHTHHTHTTHHTHTHHTTHTHT"
# A run with no three alike is its first letter, and then streaks of two among streaks of one.
NO_THREE_ALIKE = Fraction(2 * sum(comb(24 - twos, twos) for twos in range(13)), 2**24)


def hits_both_once_in_108(targets: set[int]) -> bool | str:
    if len(targets) != 2:
        return "Pick exactly two rounds."
    both = prod(P[target] for target in targets)
    return both == Fraction(1, 108) or f"You hit both of those in {both * 1296} of 1,296 games."


def hits_some_about_a_third(targets: set[int]) -> bool | str:
    some = 1 - miss_them_all(list(targets))
    return 30 <= 100 * some <= 35 or f"You hit at least one of those in {percent(some)} of games."


def miss_them_all_hits(targets):
    return prod(P[t] for t in targets)


def miss_them_all_added(targets):
    return 1 - sum(P[t] for t in targets)


def miss_them_all_from_zero(targets):
    return 0
