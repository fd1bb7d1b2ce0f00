"""Independence, the distribution of scores, and testing what you read."""

import random
from fractions import Fraction
from itertools import accumulate
from math import prod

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
    Measure,
    Question,
    Sheets,
    Slip,
    after_a_streak,
    code_of,
    counted,
    exact_sheets,
    hit_any,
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
        f"That is about {percent(P[5] * P[6])}.",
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
            "List the four possible sheets, as in the spinner table. Which ones score exactly one?",
            "Multiply to find “hit 6, miss 7”. Do the same for “miss 6, hit 7”. Then add.",
        ),
        solution=f"Hit then miss is 5/36 × 30/36 = {HIT_THEN_MISS * 1296}/1296. Miss then hit is "
        f"31/36 × 6/36 = {MISS_THEN_HIT * 1296}/1296. Together they make "
        f"**{(HIT_THEN_MISS + MISS_THEN_HIT) * 1296}/1296**, about "
        f"{percent(HIT_THEN_MISS + MISS_THEN_HIT, 0)}.",
        slips=(
            Slip(
                "added", (P[6] + P[7],), "To score exactly one, you must also miss the other round."
            ),
            Slip(
                "one_sheet",
                (HIT_THEN_MISS, MISS_THEN_HIT),
                "That is one sheet. Another scores one too.",
            ),
            Slip("at_least_one", (1 - miss_them_all([6, 7]),), "That includes scoring two."),
            Slip(
                "equally_likely",
                (Fraction(1, 2), Fraction(1, 3)),
                "The sheets are not equally likely, and neither are the scores.",
            ),
        ),
    ),
    *CLAIMS,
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
        needs_screen=True,
        after=EVERY_CLAIM,
        model=f"The most common score is one ({percent(SCORES[1], 0)}), not zero "
        f"({percent(SCORES[0], 0)}). My simulation's intervals did not overlap, and the exact "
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
        "In the streak explorer, set Round to **Mixed** and Streak to 1, and press Exact. "
        "The hit rate really is higher after a hit! **Why?**",
        title="A hot hand after all?",
        after=("hot_hand",),
        part="Stretch",
        needs_screen=True,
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

LESSON = Lesson(
    "fact-check-the-rulebook",
    "Fact-check the rulebook",
    ITEMS,
    question="A rulebook makes eight claims about Chicago. Can you trust it?",
    recap="You, Rita and Sam each throw two dice once in each of the rounds 2 to 12. Making the "
    "round's number is a **hit**, and scores a point. A **sheet** is one player's hits "
    "and misses. Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 "
    "ways. Events are **independent** if one tells you nothing about the other, and then "
    "their chances multiply. For “at least one”, take the chance of none away from 1. A "
    "**95% interval** is the range of true chances that fit a simulation.",
)
