"""Lesson 3's eight claims. Four give a figure and four compare, so the false one blends in."""

from fractions import Fraction

import numpy as np

from chicago_teach import dice
from chicago_teach.base.numerals import percent
from chicago_teach.course.items import Claim, Measure
from chicago_teach.dice.sheets import Sheets, exact_sheets, hit_any, points, rounds
from chicago_teach.dice.simulation import Flags, Numbers

SCORES, RESULTS = dice.score_distribution(), dice.win_chances(players=3)
NOBODY_HITS_7 = (1 - dice.totals()[7]) ** 3
A_MIDDLE_HIT = exact_sheets().p(lambda sheet: sheet & rounds(6, 7, 8))
TWO_OR_MORE, THREE_OR_MORE = SCORES.p(lambda s: s >= 2), SCORES.p(lambda s: s >= 3)
TWO_IS_BEATEN = 1 - (1 - THREE_OR_MORE) ** 2


def yours(sheets: Sheets) -> Numbers:
    return points(sheets[:, 0])


def best_rival(sheets: Sheets) -> Numbers:
    return np.asarray(points(sheets[:, 1:]).max(axis=1))


def anyone_hits_7(sheets: Sheets) -> Flags:
    return np.asarray(hit_any(sheets, 7).any(axis=1))


def scoring(score: int) -> Measure:
    return Measure(f"You score {score}", SCORES[score], lambda sheets: yours(sheets) == score)


CLAIMS = (
    Claim(
        key="middle_rounds",
        title="The middle rounds",
        prompt="You hit at least one of rounds 6, 7 and 8 in about 38% of games.",
        stated=Fraction(38, 100),
        measures=(Measure("You hit 6, 7 or 8", A_MIDDLE_HIT, lambda s: hit_any(s[:, 0], 6, 7, 8)),),
        working=f"You miss all three with chance 31/36 × 30/36 × 31/36, which is "
        f"{percent(1 - A_MIDDLE_HIT)}. That leaves {percent(A_MIDDLE_HIT)}.",
    ),
    Claim(
        key="empty_round_seven",
        title="Round 7",
        prompt="More often than not, nobody at the table hits round 7.",
        measures=(
            Measure("Nobody hits round 7", NOBODY_HITS_7, lambda s: ~anyone_hits_7(s)),
            Measure("Somebody does", 1 - NOBODY_HITS_7, anyone_hits_7),
        ),
        working=f"All three miss with chance 5/6 × 5/6 × 5/6 = {NOBODY_HITS_7}, or "
        f"{percent(NOBODY_HITS_7)}.",
    ),
    Claim(
        key="three_or_more",
        title="A big score",
        prompt="You score three or more in about one game in fifteen.",
        stated=Fraction(1, 15),
        measures=(Measure("You score 3 or more", THREE_OR_MORE, lambda s: yours(s) >= 3),),
        working=f"The sheets with three or more ticks add up to {percent(THREE_OR_MORE)}, which is "
        f"1 in {float(1 / THREE_OR_MORE):.1f}.",
    ),
    Claim(
        key="shared_wins",
        title="Sharing the win",
        prompt="You share the win more often than you win alone.",
        measures=(
            Measure("You share the win", RESULTS["share"], lambda s: yours(s) == best_rival(s)),
            Measure("You win alone", RESULTS["win"], lambda s: yours(s) > best_rival(s)),
        ),
        working=f"You share {percent(RESULTS['share'])} of games, and win "
        f"{percent(RESULTS['win'])} "
        "alone. Scores are so low that ties are common.",
    ),
    Claim(
        key="all_blank",
        title="An empty sheet",
        prompt="In about 4% of games, nobody scores at all.",
        stated=Fraction(4, 100),
        measures=(
            Measure("Nobody scores", SCORES[0] ** 3, lambda s: yours(s) + best_rival(s) == 0),
        ),
        working="Multiply the chances of missing, for all 33 throws at the table. That gives "
        f"{percent(SCORES[0] ** 3)}.",
    ),
    Claim(
        key="usual_score",
        title="The usual score",
        prompt="The most common final score is zero.",
        measures=(scoring(0), scoring(1)),
        working=f"Zero has a chance of {percent(SCORES[0])}, but one has {percent(SCORES[1])}. "
        "No other score comes close to either.",
    ),
    Claim(
        key="two_is_beaten",
        title="Is two enough?",
        prompt="If you score two, Rita or Sam will beat you about 13% of the time.",
        stated=Fraction(13, 100),
        # Your own score does not affect theirs, so every simulated game can count.
        measures=(Measure("A rival scores over 2", TWO_IS_BEATEN, lambda s: best_rival(s) > 2),),
        working=f"Each stays on two or less with chance {percent(1 - THREE_OR_MORE)}, so both do "
        f"{percent(1 - TWO_IS_BEATEN)} of the time. That leaves {percent(TWO_IS_BEATEN)}.",
    ),
    Claim(
        key="nothing_or_two",
        title="Low against high",
        prompt="You are more likely to score nothing than to score two or more.",
        measures=(scoring(0), Measure("You score 2 or more", TWO_OR_MORE, lambda s: yours(s) >= 2)),
        working=f"Nothing has a chance of {percent(SCORES[0])}. All the scores from two upwards "
        f"come to only {percent(TWO_OR_MORE)}.",
    ),
)
