"""Independence, the distribution of scores, and testing what you read."""

import random
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate
from math import prod
from typing import Any, NamedTuple

import numpy as np

from chicago_teach import dice
from chicago_teach.authoring import (
    Claim,
    Data,
    Explain,
    Finding,
    Guess,
    Histogram,
    Lesson,
    Luck,
    Measure,
    Note,
    Problem,
    Question,
    Sheets,
    Slip,
    Topic,
    TreeDiagram,
    after_a_streak,
    code_of,
    counted,
    decimal_text,
    exact_sheets,
    hit_any,
    listed,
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


# Four give a figure and four compare, so the false one blends in.
CLAIMS = (
    Claim(
        "middle_rounds",
        "You hit at least one of rounds 6, 7 and 8 in about 38% of games.",
        title="The middle rounds",
        stated=Fraction(38, 100),
        measures=(Measure("You hit 6, 7 or 8", A_MIDDLE_HIT, lambda s: hit_any(s[:, 0], 6, 7, 8)),),
        working=f"You miss all three with chance 31/36 × 30/36 × 31/36, which is "
        f"{percent(1 - A_MIDDLE_HIT)}. That leaves {percent(A_MIDDLE_HIT)}.",
    ),
    Claim(
        "empty_round_seven",
        "More often than not, nobody at the table hits round 7.",
        title="Round 7",
        measures=(
            Measure("Nobody hits round 7", NOBODY_HITS_7, lambda s: ~anyone_hits_7(s)),
            Measure("Somebody does", 1 - NOBODY_HITS_7, anyone_hits_7),
        ),
        working=f"All three miss with chance 5/6 × 5/6 × 5/6 = {NOBODY_HITS_7}, or "
        f"{percent(NOBODY_HITS_7)}.",
    ),
    Claim(
        "three_or_more",
        "You score three or more in about one game in fifteen.",
        title="A big score",
        stated=Fraction(1, 15),
        measures=(Measure("You score 3 or more", THREE_OR_MORE, lambda s: yours(s) >= 3),),
        working=f"The sheets with three or more ticks add up to {percent(THREE_OR_MORE)}, which is "
        f"1 in {float(1 / THREE_OR_MORE):.1f}.",
    ),
    Claim(
        "shared_wins",
        "You share the win more often than you win alone.",
        title="Sharing the win",
        measures=(
            Measure("You share the win", RESULTS["share"], lambda s: yours(s) == best_rival(s)),
            Measure("You win alone", RESULTS["win"], lambda s: yours(s) > best_rival(s)),
        ),
        working=f"You share {percent(RESULTS['share'])} of games, and win "
        f"{percent(RESULTS['win'])} "
        "alone. Scores are so low that ties are common.",
    ),
    Claim(
        "all_blank",
        "In about 4% of games, nobody scores at all.",
        title="An empty sheet",
        stated=Fraction(4, 100),
        measures=(
            Measure("Nobody scores", SCORES[0] ** 3, lambda s: yours(s) + best_rival(s) == 0),
        ),
        working="Multiply the chances of missing, for all 33 throws at the table. That gives "
        f"{percent(SCORES[0] ** 3)}.",
    ),
    Claim(
        "usual_score",
        "The most common final score is zero.",
        title="The usual score",
        measures=(scoring(0), scoring(1)),
        working=f"Zero has a chance of {percent(SCORES[0])}, but one has {percent(SCORES[1])}. "
        "No other score comes close to either.",
    ),
    Claim(
        "two_is_beaten",
        "If you score two, Rita or Sam will beat you about 13% of the time.",
        title="Is two enough?",
        stated=Fraction(13, 100),
        # Your own score does not affect theirs, so every simulated game can count.
        measures=(Measure("A rival scores over 2", TWO_IS_BEATEN, lambda s: best_rival(s) > 2),),
        working=f"Each stays on two or less with chance {percent(1 - THREE_OR_MORE)}, so both do "
        f"{percent(1 - TWO_IS_BEATEN)} of the time. That leaves {percent(TWO_IS_BEATEN)}.",
    ),
    Claim(
        "nothing_or_two",
        "You are more likely to score nothing than to score two or more.",
        title="Low against high",
        measures=(scoring(0), Measure("You score 2 or more", TWO_OR_MORE, lambda s: yours(s) >= 2)),
        working=f"Nothing has a chance of {percent(SCORES[0])}. All the scores from two upwards "
        f"come to only {percent(TWO_OR_MORE)}.",
    ),
)
EVERY_CLAIM = tuple(claim.key for claim in CLAIMS)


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


def evidence_row(happened: np.ndarray) -> list[str]:
    seen = Estimate(int(happened.sum()), len(happened))
    return [
        f"{seen.successes:,} of {seen.trials:,}",
        percent(seen.value),
        f"{percent(seen.low)} to {percent(seen.high)}",
    ]


GAMES = simulated_sheets(10_000, seed=3)
HIT_6, HIT_7 = (hit_any(GAMES[:, 0], target) for target in (6, 7))
TOP_SCORES = Distribution.of(points(GAMES).reshape(-1, 30).max(axis=1))
STREAK_TABLE = markdown_table(
    ["Round 6 was", "Games that hit round 7", "Share", "95% interval"],
    ["A hit", *evidence_row(HIT_7[HIT_6])],
    ["A miss", *evidence_row(HIT_7[~HIT_6])],
)
CLAIMS_TABLE = markdown_table(
    ["Claim", "Event", "Games", "Share", "95% interval"],
    *(
        [number, measure.label, *evidence_row(measure.happened(GAMES))]
        for number, claim in enumerate(CLAIMS, start=1)
        for measure in claim.measures
    ),
)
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
SCORE_SHEET = markdown_table(
    ["Round", *P, "Score"], *([f"Game {n}", *[""] * 12] for n in (1, 2, 3))
)
STREAK_TALLY = markdown_table(
    ["Round 6 was a", "Hit", "Miss"],
    *(
        [row, "", ""]
        for row in ("Games that hit round 7", "Games in all", "Share that hit round 7")
    ),
)

BY_HAND = f"""
Play three games each, with two dice. In every round, put a tick for a hit or a cross for a miss.

{SCORE_SHEET}

Pool the whole class's games. Does round 6 make any difference to round 7?

{STREAK_TALLY}

Count hands for the scores in **game 1** only.

{markdown_table(["Score", 0, 1, 2, 3, 4, "5 or more"], ["Students", *[""] * 6])}
"""

INTERVALS = """
A simulation gives a share, and a share wobbles. So each one comes with a **95% interval**: the
range of true chances that could easily have given that result. Such intervals catch the truth about
19 times in 20. More games make them narrower.

- A figure that is well **outside** the interval is almost certainly wrong.
- If two intervals **overlap** a lot, you have not shown any difference between them.
"""

STREAK_EVIDENCE = f"""
A computer **simulated** {len(GAMES):,} games, and sorted them as your class did.

{STREAK_TABLE}

Is there any sign of being hot, or due? Why is one interval wider than the other?
"""

IDEA = r"""
At a fair, you spin a wheel that shows a star 1/3 of the time. Then you take a counter from a bag in
which 2/7 are gold. A star scores a point, and so does gold. The wheel cannot affect the bag, so the
two events are **independent**: knowing about one does not change the chance of the other.

Picture 210 people playing. A third of them get a star, and 2/7 **of those** get gold too. That is
20 out of 210, or 2/21. “Of” means multiply. This is the **multiplication rule** for independent
events:

$$P(A \text{ and } B) = P(A) \times P(B)$$
"""

EXAMPLE = """
In the same game, find P(exactly one point) and P(at least one point).

1. **Draw a tree diagram**, with a chance on each branch. Branches from one fork add up to 1.
2. **Multiply along each path.** P(star and grey) = 1/3 × 5/7 = 5/21.
3. **Add the paths that you want**, since only one path can happen. Two paths score exactly one, so
   P(exactly one) = 5/21 + 4/21 = 9/21.
4. **For “at least one”, start from none.** It is every path but the last, so
   P(at least one) = 1 − P(none) = 1 − 10/21 = 11/21.
"""

TWO_SHOTS = """
Rita hits a target 3/4 of the time, and Sam hits it 3/5 of the time. They take one shot each,
independently.

1. Branches from one fork add up to 1, so (a) is 1 − 3/4 = 1/4.
2. Find (b) in the same way. Rita's shot does not affect Sam's, so (c) is the same as (b).
3. Multiply along the bottom path. **What is P(both miss)?**
"""

THREE_TRIES = """
A claw machine gives a prize on 1/5 of its tries, independently. You have three tries.

1. The opposite of “at least one prize” is “no prize at all”, which is a single path.
2. P(no prize on one try) = 4/5.
3. Multiply along that path, and then take the result from 1. **What is P(at least one prize)?**
"""

RULEBOOK = """
A rulebook makes eight claims about a game between you, Rita and Sam. They are not all true. For
each claim, **vote first**, and then test it against the evidence.

- If a claim gives a figure, see whether it fits the interval. Allow a little for rounding.
- If it compares two things, see whether their intervals have separated, and which is ahead.
"""

EVIDENCE = f"""
**Vote on all eight claims before you read this.** A computer **simulated** {len(GAMES):,} games
for three players, and counted the games in which each event happened.

{CLAIMS_TABLE}

Now give your final verdicts.

{markdown_table(["Claim", *range(1, len(CLAIMS) + 1)], ["True or false?", *[""] * len(CLAIMS)])}

Back to Guess 2. The same sheets were dealt out to {TOP_SCORES.total_count:,} classes of thirty.

{markdown_table(["Best score in the class", *TOP_SCORES], ["Classes", *TOP_SCORES.counts.values()])}
"""

SUMMARY = """
- Events are **independent** if knowing about one does not change the chance of the other. Throws of
  dice are independent, so nobody is hot, and nothing is due.
- For independent events, **P(A and B) = P(A) × P(B)**. Ask first whether they really are: two buses
  in the same traffic jam are not.
- On a **tree diagram**, multiply along a path, and add the paths that you want.
- **P(at least one) = 1 − P(none).** Adding the separate chances counts some paths twice.
- A **95% interval** holds the chances that fit a simulation. If it is too wide to decide,
  simulate more.
"""

ITEMS = (
    Guess(
        "hot_hand",
        "Rita has just hit round 6. Sam has just missed it. **Who is more likely to hit round 7?**",
        title="Hot or due?",
        options={"hot": "Rita: she is on a roll", "due": "Sam: he is due", "same": "Neither"},
        truth="same",
        exact=f"Each has a chance of {P[7]}, or {percent(P[7])}, whatever came before.",
        moral="Dice have no memory. Throws are **independent**: knowing how one went does not "
        "change the chances for another. Streaks happen, but they predict nothing.",
        evidence=hot_and_cold,
    ),
    Guess(
        "best_in_class",
        "Thirty students each play one game, with 11 points on offer. "
        "**What is the best score in the class most likely to be?**",
        title="The top of the class",
        options={"2": "2", "3": "3", "5": "5", "7": "7", "9": "9 or more"},
        truth=str(LIKELIEST_BEST),
        exact=f"In {percent(BEST_OF_30[LIKELIEST_BEST], 0)} of classes the top score is "
        f"{LIKELIEST_BEST}. It reaches 5 in only "
        f"{percent(BEST_OF_30.p(lambda best: best >= 5), 0)}.",
        moral="This is the **distribution** of the score: every result with its chance. Each extra "
        "hit multiplies in another small fraction, so high scores fade fast.",
        evidence=high_scores,
        reveal_after=EVERY_CLAIM,
    ),
    Note("by_hand", BY_HAND, title="Try it with real dice", paper_only=True),
    Note("intervals", INTERVALS, title="How to read a simulation"),
    Question(
        "after_six_misses",
        "Sam has missed every round from 2 to 7. **What is the chance that he hits round 8?**",
        title="A cold streak",
        after=("hot_hand",),
        kind="probability",
        answer=P[8],
        hints=(
            "The six misses have already happened. Do they change the dice in Sam's hand?",
            "Count the ways to make 8, as you would at the start of a game.",
        ),
        solution=f"The misses change nothing. There are {P.counts[8]} ways to make 8, so the "
        f"chance is **{P.counts[8]}/36**, as it always is.",
        slips=(
            Slip(
                "due",
                (Fraction(1, 5), Fraction(1, 2), 1),
                "That has Sam being owed a hit. The dice do not keep count.",
            ),
            Slip(
                "whole_streak",
                (miss_them_all([2, 3, 4, 5, 6, 7]) * P[8],),
                "That is the chance of the whole story, from before it began. The misses are "
                "already certain.",
            ),
            Slip("wrong_ways", (P[7],), "Count the ways to make 8 again. The double counts once."),
        ),
    ),
    Note("streak_evidence", STREAK_EVIDENCE, title="Back to Guess 1", paper_only=True),
    Note(
        "idea",
        IDEA,
        title="The idea: a fraction of a fraction",
        diagram=tree(FAIRGROUND, [2], out_of=210),
        after="hot_hand",
    ),
    Note(
        "example",
        EXAMPLE,
        title="Worked example",
        diagram=tree(FAIRGROUND, [1]),
        after="hot_hand",
        new_page=True,
    ),
    Question(
        "both_miss",
        TWO_SHOTS,
        title="Finish the tree",
        part="Your turn",
        after="hot_hand",
        diagram=tree(
            SHOTS,
            noun="hit",
            blanks=[["Rita misses"], ["Rita hits", "Sam misses"], ["Rita misses", "Sam misses"]],
        ),
        answer=prod(1 - shot.chance for shot in SHOTS),
        hints=(
            "Sam either hits or misses, so his two branches add up to 1.",
            "“Both miss” is Rita misses **and** Sam misses. Work out (a) × (c).",
        ),
        solution="(b) and (c) are 1 − 3/5 = 2/5, so P(both miss) = 1/4 × 2/5 = **2/20**, or 1/10.",
        solution_diagram=tree(SHOTS, [0], "hit"),
        slips=(
            Slip(
                "added",
                (sum(1 - shot.chance for shot in SHOTS),),
                "Along a path, multiply. Do not add.",
            ),
            Slip(
                "both_hit",
                (prod(shot.chance for shot in SHOTS),),
                "That is the top path, where both hit.",
            ),
            Slip(
                "not_both",
                (1 - prod(shot.chance for shot in SHOTS),),
                "That is every path but the top one. It includes just one of them missing.",
            ),
            Slip("one_branch", (1 - SHOTS[1].chance,), "That is (c). One step to go."),
        ),
    ),
    Question(
        "two_in_a_row",
        "A new game is about to start. **What is the chance that you hit both round 5 and "
        "round 6?**",
        title="This and that",
        after=("hot_hand",),
        kind="probability",
        answer=P[5] * P[6],
        hints=(
            "Should hitting both be more likely than hitting one of them, or less?",
            "You hit round 5 in 4/36 of games. In what fraction of those do you go on to hit "
            "round 6?",
        ),
        solution="The throws are independent, so multiply: 4/36 × 5/36 = "
        f"**{P[5] * P[6] * 1296}/1296**. "
        f"That is about {percent(P[5] * P[6])}. The tree has its fractions in lowest terms.",
        solution_diagram=tree([round_of(5), round_of(6)], [2]),
        slips=(
            Slip(
                "added",
                (P[5] + P[6], (P[5] + P[6]) / 2),
                "Adding will not do: “both” is harder than either one.",
            ),
            Slip(
                "tops_only",
                (P[5] * P[6] * 36, P[5] * P[6] * 18),
                "Multiply the bottoms as well as the tops.",
            ),
            Slip(
                "one_die", (Fraction(1, 36),), "Each round uses two dice. Count each total's ways."
            ),
            Slip("equally_likely", (Fraction(1, 121),), "The totals are not equally likely."),
        ),
    ),
    Question(
        "three_tries",
        THREE_TRIES,
        title="Start from none",
        part="Your turn",
        after="hot_hand",
        answer=1 - Fraction(4, 5) ** 3,
        hints=(
            "No prize at all means no prize on the first try, and the second, and the third.",
            "Work out 4/5 × 4/5 × 4/5. What is left of 1?",
        ),
        solution=f"P(no prize) = 4/5 × 4/5 × 4/5 = {Fraction(4, 5) ** 3}, so P(at least one "
        f"prize) = **{1 - Fraction(4, 5) ** 3}**. One path was quicker than adding the other "
        "seven.",
        solution_diagram=tree([Stage(Fraction(1, 5), "win", "lose")] * 3, [1, 2, 3], "prize"),
        slips=(
            Slip(
                "added",
                (Fraction(3, 5),),
                "Adding will not do: with six tries it would pass 1. Start from no prize at all.",
            ),
            Slip("nobody", (Fraction(4, 5) ** 3,), "That is P(no prize). One step to go."),
            Slip(
                "all_hit",
                (Fraction(1, 5) ** 3, 1 - Fraction(1, 5) ** 3),
                "That multiplies the chances of a prize. The single path is the one with no prize.",
            ),
        ),
    ),
    Question(
        "someone_hits_nine",
        "You, Rita and Sam each throw for round 9. **What is the chance that at least one "
        "of you hits?**",
        title="At least one",
        after=("hot_hand",),
        kind="probability",
        answer=SOMEONE_HITS_9,
        hints=(
            "There are many ways for somebody to hit, but only one way for nobody to.",
            "Multiply the three chances of a miss. Then take the result away from 1.",
        ),
        solution=f"Each misses with chance 8/9, so all three miss with chance 8/9 × 8/9 × 8/9 = "
        f"{1 - SOMEONE_HITS_9}. That leaves **{SOMEONE_HITS_9}**, about "
        f"{percent(SOMEONE_HITS_9, 0)}.",
        solution_diagram=tree([Stage(P[9])] * 3, [1, 2, 3], "hit"),
        slips=(
            Slip(
                "added",
                (3 * P[9],),
                "Adding counts a game twice when two people hit. With ten players it would "
                "pass 100%!",
            ),
            Slip("all_hit", (P[9] ** 3,), "That is the chance that all three hit."),
            Slip(
                "nobody",
                (1 - SOMEONE_HITS_9,),
                "That is the chance that nobody hits. One step to go.",
            ),
            Slip(
                "exactly_one",
                (3 * P[9] * (1 - P[9]) ** 2,),
                "“At least one” includes two or three.",
            ),
            Slip("one_player", (P[9],), "That is the chance for one player."),
        ),
    ),
    Question(
        "exactly_one",
        "You play a short game with only rounds 6 and 7. **What is the chance that you "
        "score exactly one point?**",
        title="A two-round game",
        after=("hot_hand",),
        kind="probability",
        answer=HIT_THEN_MISS + MISS_THEN_HIT,
        hints=(
            "Draw a tree, as in the worked example. Which of its four paths score exactly one?",
            "Multiply to find “hit 6, miss 7”. Do the same for “miss 6, hit 7”. Then add.",
        ),
        solution=f"Hit then miss is 5/36 × 30/36 = {HIT_THEN_MISS * 1296}/1296. Miss then hit is "
        f"31/36 × 6/36 = {MISS_THEN_HIT * 1296}/1296. Together they make "
        f"**{(HIT_THEN_MISS + MISS_THEN_HIT) * 1296}/1296**, about "
        f"{percent(HIT_THEN_MISS + MISS_THEN_HIT, 0)}. The tree has its fractions in lowest terms.",
        solution_diagram=tree([round_of(6), round_of(7)], [1]),
        slips=(
            Slip(
                "added", (P[6] + P[7],), "To score exactly one, you must also miss the other round."
            ),
            Slip(
                "one_sheet",
                (HIT_THEN_MISS, MISS_THEN_HIT),
                "That is one path. Another scores one too.",
            ),
            Slip("at_least_one", (1 - miss_them_all([6, 7]),), "That includes scoring two."),
            Slip(
                "equally_likely",
                (Fraction(1, 2), Fraction(1, 3)),
                "The paths are not equally likely, and neither are the scores.",
            ),
        ),
    ),
    Note("rulebook", RULEBOOK, title="The rulebook's claims"),
    *CLAIMS,
    Note("evidence", EVIDENCE, title="The evidence", paper_only=True, new_page=True),
    Question(
        "read_an_interval",
        "A guide to another game says that you win 30% of the time. You simulate 100 games "
        f"and win 24. The 95% interval is {percent(SMALL_SIMULATION.low, 0)} to "
        f"{percent(SMALL_SIMULATION.high, 0)}. **What have you shown?**",
        title="Read an interval",
        kind="choice",
        options={
            "false": "The guide is wrong",
            "true": "The guide is right",
            "open": "Not much yet: simulate more games",
        },
        answer="open" if 0.3 in SMALL_SIMULATION else "false",
        hints=(
            "The interval holds the values that could easily have given your result.",
            "Is 30% inside it? Is 20%?",
        ),
        solution="**Not much yet.** 30% is inside the interval, so the guide could be right. "
        "But so is 20%, so it could be well out. 10,000 games would make the interval a tenth as "
        "wide.",
        slips=(
            Slip("no_margin", ("false",), "24 is not 30, but how far can 100 games stray by luck?"),
            Slip(
                "fits_so_true", ("true",), "The guide's figure fits. Which other figures fit too?"
            ),
        ),
    ),
    Question(
        "two_sheets",
        "Sheet A has no hits at all. Sheet B has a hit in round 7, and nowhere else. "
        "**How many times as likely is sheet A as sheet B?** You will not need a calculator.",
        title="Two sheets",
        after=EVERY_CLAIM,
        kind="value",
        unit="times",
        answer=exact_sheets()[0] / exact_sheets()[rounds(7)],
        hints=(
            "Each sheet's chance is eleven fractions multiplied. How many of them differ?",
            "Compare the chance of missing round 7 with the chance of hitting it.",
        ),
        solution="Ten of the eleven fractions are the same. In round 7, A has 30/36 and B has "
        f"6/36, so A is **{exact_sheets()[0] / exact_sheets()[rounds(7)]}** times as likely. No "
        "sheet "
        "beats the blank one. But a score collects all of its sheets, and together they can.",
        slips=(
            Slip(
                "equally_likely",
                (1,),
                "Sheets are not equally likely: a miss is easier than a hit.",
            ),
            Slip(
                "no_miss", (1 / P[7],), "Sheet A has a fraction for round 7 too: it must miss it."
            ),
            Slip("backwards", (P[7] / (1 - P[7]),), "That compares B with A. Turn it over."),
        ),
    ),
    Explain(
        "letter_to_the_editor",
        "**Tell the rulebook's editor which claim is wrong, and how you know.** Why might "
        "someone have believed it?",
        title="Write to the editor",
        after=EVERY_CLAIM,
        model=f"The most common score is one ({percent(SCORES[1], 0)}), not zero "
        f"({percent(SCORES[0], 0)}). The simulation's intervals did not overlap, and the exact "
        "values agree. The mistake is easy to make: a miss is likeliest in every round, so the "
        "blank "
        "sheet is the likeliest sheet. But eleven different sheets score one, and together they "
        "beat it.",
        look_for=(
            "names the claim, and gives the true figures",
            "gives evidence: a large simulation, or the exact chances",
        ),
    ),
    Question(
        "smoke_alarms",
        "A house has two smoke alarms, each with its own battery. In a fire, the new one sounds "
        "with probability 0.9, and the old one with probability 0.7, independently. **What is the "
        "probability that at least one of them sounds?**",
        title="Two smoke alarms",
        part="Real life",
        after="hot_hand",
        answer=1 - NO_ALARM,
        hints=(
            "Draw a tree. Which is the only path on which nobody is warned?",
            "Multiply the two chances of failing, and take the result from 1.",
        ),
        solution=f"Both fail with probability 0.1 × 0.3 = {decimal_text(NO_ALARM)}, which leaves "
        f"**{decimal_text(1 - NO_ALARM)}**. The separate batteries matter. If both ran from one "
        "plug, a power cut would stop them together, and you could not multiply.",
        solution_diagram=tree(ALARMS, [1, 2], "alarm"),
        slips=(
            Slip(
                "added",
                (sum(alarm.chance for alarm in ALARMS),),
                "A chance cannot be over 1. Adding counts the fires where both sound twice.",
            ),
            Slip(
                "all_hit",
                (prod(alarm.chance for alarm in ALARMS),),
                "That is the chance that both sound. One is enough.",
            ),
            Slip("nobody", (NO_ALARM,), "That is the chance that both fail. One step to go."),
            Slip(
                "exactly_one",
                (1 - NO_ALARM - prod(alarm.chance for alarm in ALARMS),),
                "“At least one” includes both.",
            ),
        ),
    ),
    Note("summary", SUMMARY, title="Summary", after="hot_hand", new_page=True),
    Question(
        "exit_streak",
        "You have missed nine rounds running. **What is the chance that you hit round 11?**",
        title="Nine misses",
        part="Exit ticket",
        after="hot_hand",
        answer=P[11],
        hints=("What do the dice know about the last nine rounds?", "Count the ways to make 11."),
        solution=f"It is **{P.counts[11]}/36**, as always. The throws are independent.",
        slips=(
            Slip(
                "due",
                (Fraction(1, 2), Fraction(9, 10), Fraction(9, 11), 1),
                "That has you being owed a hit. The dice do not keep count.",
            ),
            Slip(
                "whole_streak",
                (miss_them_all(list(range(2, 11))) * P[11],),
                "The nine misses have already happened, so do not multiply them in.",
            ),
            Slip("order", (P[12],), "Remember that 5 + 6 and 6 + 5 are two ways."),
        ),
    ),
    Question(
        "exit_miss_both",
        "A new game is about to start. **What is P(you miss round 4 and you miss round 7)?**",
        title="Two misses",
        part="Exit ticket",
        after="hot_hand",
        answer=miss_them_all([4, 7]),
        hints=(
            "Find the chance of missing each round by itself.",
            "“And” is one path of a tree, so multiply along it.",
        ),
        solution=f"33/36 × 30/36 = **{miss_them_all([4, 7]) * 1296}/1296**, which is "
        f"{miss_them_all([4, 7])}, or about {percent(miss_them_all([4, 7]), 0)}.",
        solution_diagram=tree([round_of(4), round_of(7)], [0]),
        slips=(
            Slip(
                "added",
                (1 - P[4] - P[7], 2 - P[4] - P[7]),
                "That comes from adding. For “and”, multiply the chances of a miss.",
            ),
            Slip("hits", (P[4] * P[7],), "That is the chance of hitting both."),
            Slip("not_both", (1 - P[4] * P[7],), "That includes hitting just one of the two."),
        ),
    ),
    Question(
        "exit_interval",
        "A guide says that you win a game 40% of the time. You simulate "
        f"{BIG_SIMULATION.trials:,} games, and the 95% interval is "
        f"{percent(BIG_SIMULATION.low, 0)} to {percent(BIG_SIMULATION.high, 0)}. **What should "
        "you conclude?**",
        title="One more claim",
        part="Exit ticket",
        options={
            "false": "The guide is almost certainly wrong",
            "true": "The guide is near enough",
            "open": "Nothing: a simulation is only luck",
        },
        answer="open" if 0.4 in BIG_SIMULATION else "false",
        hints=(
            "The interval already allows for luck.",
            "Is the guide's figure inside it, just outside, or far outside?",
        ),
        solution="**The guide is almost certainly wrong.** Its figure is far outside a narrow "
        "interval.",
        slips=(
            Slip("near_enough", ("true",), "Compare the gap with the width of the interval."),
            Slip(
                "only_luck",
                ("open",),
                "There is luck in it, but the interval says how much. Could it stretch that far?",
            ),
        ),
    ),
    Question(
        "someone_hits_eleven",
        "Write `someone_hits_eleven()`. It should throw two dice for "
        "each of three players, and return `True` if anyone makes 11, and `False` if not.",
        title="Simulate a round",
        part="Code it",
        kind="function",
        answer=yes_with(1 - (1 - P[11]) ** 3),
        hints=(
            "Loop three times, and throw two fresh dice inside the loop.",
            "Return `True` as soon as someone hits. Return `False` only after the loop has ended.",
        ),
        solution="One hit is enough, but it takes three misses to say "
        f"no.\n\n{code_of(someone_hits_eleven)}",
        slips=(
            Slip(
                "one_throw",
                (yes_with(P[11]),),
                "That behaves like one player. Throw afresh for each, and do not return `False` "
                "until all have missed.",
            ),
            Slip(
                "two_players",
                (yes_with(1 - (1 - P[11]) ** 2),),
                "Hits are too rare. Check that three players throw, and that the dice go from 1 to "
                "6.",
            ),
            Slip(
                "too_common",
                (
                    yes_with(1 - (1 - dice.totals(2, 7)[11]) ** 3),
                    yes_with(1 - Fraction(10, 11) ** 3),
                ),
                "Hits are too common. Throw two separate dice. Unlike `range`, `randint` includes "
                "its top number.",
            ),
            Slip(
                "stops_at_five",
                (Distribution.of([False]),),
                "It never hits. Can your dice show a 6?",
            ),
            Slip("backwards", (yes_with((1 - P[11]) ** 3),), "Are `True` and `False` swapped?"),
        ),
    ),
    Question(
        "miss_them_all",
        "Write `miss_them_all(targets)`. It should return the exact "
        "chance of missing every round in the list. `dice.totals()[5]` is the chance of hitting "
        "round 5.",
        title="Multiply in a loop",
        part="Code it",
        kind="function",
        answer=miss_them_all,
        cases=(([6, 7],), ([7],), ([2, 5, 12],), (list(P),)),
        hints=(
            "Start with a chance of 1, and loop over `targets`.",
            "Each time round, multiply by the chance of a miss: 1 minus the chance of a hit.",
        ),
        solution="The rounds are independent, so their chances "
        f"multiply.\n\n{code_of(miss_them_all)}",
        slips=(
            Slip(
                "hits",
                (lambda targets: prod(P[t] for t in targets),),
                "That is the chance of hitting them all.",
            ),
            Slip(
                "added",
                (lambda targets: 1 - sum(P[t] for t in targets),),
                "Multiply the misses. Do not add the hits.",
            ),
            Slip("from_zero", (lambda targets: 0,), "A product must start from 1, not 0."),
        ),
    ),
    Question(
        "fake_hot_hand",
        f"Mix all the rounds together, and the exact hit rate is {percent(MIXED[0])} straight "
        f"after a hit, but only {percent(MIXED[1])} straight after a miss. It really is higher "
        "after a hit! **Why?**",
        on_screen="To see it, go to the streak explorer. Set Round to **Mixed** and Streak to 1, "
        "and press Exact.",
        title="A hot hand after all?",
        after=("hot_hand",),
        part="Stretch",
        kind="choice",
        options={
            "hot": "A hit makes the next hit more likely",
            "luck": "It is luck, and more games would remove it",
            "rounds": "The two groups hold different mixes of rounds",
        },
        answer="rounds",
        hints=(
            "Try each round by itself. Is there a gap in any of them?",
            "You hear that someone has just hit. Which round do you suppose they have reached?",
        ),
        solution="**The mixes differ.** Hits happen mostly in the middle rounds, and the round "
        "after a middle round is easy too. So the “after a hit” group is packed with easy rounds. "
        "A "
        "hidden cause like this is called a confounder, and the cure is to compare like with like.",
        slips=(
            Slip("hot", ("hot",), "If so, there would be a gap within a single round. Is there?"),
            Slip("luck", ("luck",), "The exact values have no luck in them."),
        ),
    ),
)


class Event(NamedTuple):
    """Something in a practice question: its branches, and its two results in words."""

    stage: Stage
    happens: str
    fails: str
    why: str = ""
    """Where its chance comes from, if the question does not give it."""


class Try(NamedTuple):
    """Something that is tried again and again, with its plausible chances."""

    told: str
    noun: str
    success: str
    labels: tuple[str, str]
    chances: str


# Each event: its chance in words, its two results, its branches, and its plausible chances.
PAIRS = (
    (
        (
            "The chance that Ana's bus is late is {}.",
            "Ana's bus is late",
            "Ana's bus is on time",
            ("bus late", "bus on time"),
            "0.1 0.2 0.3 0.4",
        ),
        (
            "The chance that Ben's train is late is {}.",
            "Ben's train is late",
            "Ben's train is on time",
            ("train late", "train on time"),
            "0.1 0.2 0.3 0.4",
        ),
    ),
    (
        (
            "The chance of rain tomorrow is {} in Leeds.",
            "it rains in Leeds",
            "it stays dry in Leeds",
            ("Leeds wet", "Leeds dry"),
            "0.3 0.4 0.6 0.7 0.8",
        ),
        (
            "In Tokyo it is {}.",
            "it rains in Tokyo",
            "it stays dry in Tokyo",
            ("Tokyo wet", "Tokyo dry"),
            "0.1 0.2 0.3 0.4 0.6",
        ),
    ),
    (
        (
            "Kim scores a penalty with probability {}.",
            "Kim scores",
            "Kim misses",
            ("Kim scores", "Kim misses"),
            "2/3 3/4 4/5 5/6",
        ),
        (
            "Dev scores one with probability {}. They take one each.",
            "Dev scores",
            "Dev misses",
            ("Dev scores", "Dev misses"),
            "2/5 2/3 4/7 5/8 7/10",
        ),
    ),
    (
        (
            "A spinner lands on red with probability {}.",
            "you spin red",
            "you do not spin red",
            ("red", "not red"),
            "1/4 1/5 2/5 3/8 5/8",
        ),
        (
            "A card from a pile is a joker with probability {}. You spin once and take one card.",
            "you get a joker",
            "you do not get a joker",
            ("joker", "no joker"),
            "1/6 1/7 2/9 1/10 3/10",
        ),
    ),
)
TRIES = (
    Try(
        "Each spin of a wheel lands on gold with probability {}.",
        "spin",
        "land{} on gold",
        ("gold", "not gold"),
        "1/3 1/4 2/5 3/8 1/10",
    ),
    Try(
        "In a board game, each throw of the dice scores with probability {}.",
        "throw",
        "score{}",
        ("score", "no score"),
        "1/3 1/4 5/12 1/12 2/9",
    ),
    Try(
        "Each seed from a packet sprouts with probability {}.",
        "seed",
        "sprout{}",
        ("sprout", "fail"),
        "0.4 0.6 0.7",
    ),
    Try(
        "Each box of cereal holds a toy with probability {}.",
        "box",
        "hold{} a toy",
        ("toy", "no toy"),
        "0.1 0.3 1/4 1/8",
    ),
    Try(
        "Each of an archer's arrows strikes the centre with probability {}.",
        "arrow",
        "strike{} the centre",
        ("centre", "outside"),
        "0.3 0.4 0.6 1/3 1/4",
    ),
    Try(
        "Each kitten born to two cats grows long hair with probability {}.",
        "kitten",
        "grow{} long hair",
        ("long", "short"),
        "1/4",
    ),
)
IN_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}
ADDED = "That adds the separate chances. Draw the tree, and multiply along its paths."


def written(chance: Fraction, like: str) -> str:
    """As a decimal if the question has decimals, and otherwise as a fraction."""
    return decimal_text(chance, 9) if re.search(r"\d\.\d", like) else str(chance)


def two_events(luck: Luck) -> tuple[str, Event, Event]:
    if luck.flip(0.3):
        targets = sorted(luck.draw(range(3, 12), 2))
        ways = sorted(P.counts[target] for target in targets)
        luck.given(ways not in ([4, 5], [5, 6], [3, 6]))  # The lesson asks about those.
        story = (
            "In Chicago you throw two dice once in each round, and hit if their total is the "
            f"round's number. You play rounds {listed(targets)}."
        )
        first, second = (
            Event(
                round_of(t),
                f"you hit round {t}",
                f"you miss round {t}",
                f"Round {t} has {P.counts[t]} ways out of 36. ",
            )
            for t in targets
        )
        return story, first, second
    events, story = [], ""
    for told, happens, fails, labels, chances in luck.pick(PAIRS):
        chance = luck.pick(chances.split())
        events.append(Event(Stage(Fraction(chance), *labels), happens, fails))
        story += f"{told.format(chance)} "
    first, second = events
    return f"{story}The two are independent.", first, second


def paths(stages: Sequence[Stage], is_wanted: Callable[[tuple[bool, ...]], bool]) -> TreeDiagram:
    def trial(luck: Luck) -> str:
        return "yes" if is_wanted(tuple(stage.happens(luck) for stage in stages)) else "no"

    return TreeDiagram(trial, "yes")


def one_path(luck: Luck) -> Problem:
    story, *events = two_events(luck)
    path = luck.flip(0.6), luck.flip(0.6)
    words = [e.happens if yes else e.fails for e, yes in zip(events, path, strict=True)]
    p, q = (e.stage.chance for e in events)
    first, second = p if path[0] else 1 - p, q if path[1] else 1 - q
    slips = {first + second: "That adds. Along a path, multiply: “and” makes it less likely."}
    if not all(path):
        slips[p * q] = (
            "Check which branches you need. For something not happening, take its chance from 1."
        )
    if not any(path):
        slips[1 - p * q] = "That is every path but the top one. You want only the bottom path."
    return Problem(
        f"{story} **What is the probability that {words[0]} and {words[1]}?**",
        answer=first * second,
        kind="probability",
        hints=(
            f"Find the chance that {words[0]}. Then find the chance that {words[1]}.",
            "The question asks for one path of a tree, so multiply along it.",
        ),
        solution=f"It is **{written(first * second, story)}**. "
        f"{events[0].why}{events[1].why}P({words[0]}) = {written(first, story)}, and "
        f"P({words[1]}) = {written(second, story)}. They are independent, so multiply.",
        solution_diagram=paths([e.stage for e in events], path.__eq__),
        slips=slips,
    )


def two_paths(luck: Luck) -> Problem:
    story, one, other = two_events(luck)
    p, q = one.stage.chance, other.stage.chance
    is_same = luck.flip(0.35)
    wanted = [(p, q), (1 - p, 1 - q)] if is_same else [(p, 1 - q), (1 - p, q)]
    parts = [first * second for first, second in wanted]
    working = " and ".join(" × ".join(written(c, story) for c in path) for path in wanted)
    slips = dict.fromkeys(parts, "That is one path. There is another that counts too.")
    slips[Fraction(1, 2)] = "Two of the four paths count, but the paths are not equally likely."
    if not is_same:
        slips |= {p + q: ADDED, p + q - p * q: "That includes both of them happening."}
    return Problem(
        f"{story} A is the event that {one.happens}, and B is the event that {other.happens}. "
        "**What is the probability that "
        f"{'both happen or neither does' if is_same else 'exactly one of A and B happens'}?**",
        answer=sum(parts),
        kind="probability",
        hints=(
            "Draw a tree. Which of its four paths do you want?",
            "Multiply along each of the two paths that count. Then add the results.",
        ),
        solution=f"It is **{written(sum(parts), story)}**. {one.why}{other.why}The two paths are "
        f"{working}. Add them: {' + '.join(written(part, story) for part in parts)}.",
        solution_diagram=paths(
            [one.stage, other.stage], lambda path: (path[0] == path[1]) == is_same
        ),
        slips=slips,
    )


def repeated(luck: Luck) -> tuple[str, Try, Stage]:
    each = luck.pick(TRIES)
    chance = luck.pick(each.chances.split())
    story = f"{each.told.format(chance).removesuffix('.')}, independently of the others."
    return story, each, Stage(Fraction(chance), *each.labels)


def several(each: Try, number: int) -> str:
    return f"{IN_WORDS[number]} {each.noun}{'es' if each.noun.endswith('x') else 's'}"


def at_least_one(luck: Luck) -> Problem:
    if luck.flip(0.3):
        story, one, other = two_events(luck)
        stages, why = [one.stage, other.stage], one.why + other.why
        story += f" A is the event that {one.happens}, and B is the event that {other.happens}."
        asked = "at least one of A and B happens"
    else:
        story, each, stage = repeated(luck)
        stages, why = [stage] * luck.pick([2, 3, 3, 4]), ""
        asked = f"at least one of {several(each, len(stages))} {each.success.format('s')}"
    chances = [stage.chance for stage in stages]
    none = prod(1 - chance for chance in chances)
    return Problem(
        f"{story} **What is the probability that {asked}?**",
        answer=1 - none,
        kind="probability",
        hints=(
            "The opposite of “at least one” is “none”, and that is a single path.",
            "Multiply the chances of it not happening. Then take the result from 1.",
        ),
        solution=f"It is **{written(1 - none, story)}**. {why}P(none) = "
        f"{' × '.join(written(1 - c, story) for c in chances)} = {written(none, story)}, and P(at "
        "least one) = 1 − P(none).",
        solution_diagram=paths(stages, any) if len(stages) < 4 else None,
        slips={
            prod(chances): "That is the chance that they all happen. One is enough.",
            none
            * sum(c / (1 - c) for c in chances): "That is exactly one. More than one counts too.",
            none: "That is P(none). One step to go.",
            sum(
                chances
            ): "Adding the chances counts some paths more than once. Start from P(none).",
        },
    )


def after_a_run(luck: Luck) -> Problem:
    story, each, stage = repeated(luck)
    run, ahead, was_lucky = luck.pick(range(3, 8)), luck.pick([1, 1, 2, 3]), luck.flip(0.4)
    p, past = stage.chance, stage.chance if was_lucky else 1 - stage.chance
    luck.given(past**run > Fraction(1, 200))  # A run that someone might really have seen.
    told = (
        f"{'All' if was_lucky else 'None'} of the first {several(each, run)} "
        f"{each.success.format('')}"
    )
    future = f"{several(each, ahead)} {'both' if ahead == 2 else 'all'}" if ahead > 1 else each.noun
    product = " × ".join([written(p, story)] * ahead)
    slips = {
        past**run
        * p**ahead: "That is the chance of the whole story. The first part has already happened.",
        Fraction(was_lucky): "The run does not make it certain, or impossible.",
        Fraction(not was_lucky): "Nothing is ever due. The run changes nothing.",
    }
    if ahead > 1:
        slips |= {p: "That is for just one. They must all succeed.", ahead * p: ADDED}
    return Problem(
        f"{story} {told}. **What is the probability that the next {future} "
        f"{each.success.format('s' * (ahead == 1))}?**",
        answer=p**ahead,
        kind="probability",
        hints=(
            "What does “independently” tell you about the ones so far?",
            "Leave out what has already happened. Multiply the chances for whatever is still "
            "to come.",
        ),
        solution=f"It is **{written(p**ahead, story)}**. They are independent, so the run changes "
        "nothing" + (f". Multiply for those still to come: {product}." if ahead > 1 else "."),
        solution_diagram=paths([stage] * ahead, all) if ahead > 1 else None,
        slips=slips,
    )


LESSON = Lesson(
    "fact-check-the-rulebook",
    "Fact-check the rulebook",
    ITEMS,
    topics=[
        Topic(
            "after-a-run",
            "After a run of luck",
            after_a_run,
            after=("after_six_misses", "two_in_a_row"),
        ),
        Topic("one-path", "This and that", one_path, after="two_in_a_row"),
        Topic("at-least-one", "At least one", at_least_one, after="someone_hits_nine"),
        Topic("two-paths", "Add two paths", two_paths, after="exactly_one"),
    ],
    question="A rulebook makes eight claims about Chicago. Can you trust it?",
    recap="You, Rita and Sam each throw two dice once in each of the rounds 2 to 12. Making the "
    "round's number is a **hit**, and scores a point. Most points wins. A **sheet** is one "
    "player's hits "
    "and misses. Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways.",
)
