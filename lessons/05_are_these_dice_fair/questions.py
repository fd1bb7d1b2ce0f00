"""Judging dice against simulated fair ones, and what false alarms mean."""

from collections import Counter
from fractions import Fraction
from math import comb

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Histogram,
    Lesson,
    Question,
    Slip,
    code_of,
    counted,
    nearest_option,
    percent,
)
from chicago_teach.probability import ALARM, Distribution, Estimate, typical_distance

TOTALS = dice.totals()
SAMS_ROLLS = Distribution(dict(zip(TOTALS, (0, 1, 5, 1, 5, 9, 3, 4, 2, 3, 3), strict=True)))
SAMS_MOVES = int(SAMS_ROLLS.distance(TOTALS) * SAMS_ROLLS.total_count)
ALARMS_IN_30 = Distribution({k: comb(30, k) * 19 ** (30 - k) for k in range(31)})
SOME_ALARM_IN_30, SOME_ALARM_IN_10 = 1 - ALARMS_IN_30[0], 1 - (1 - ALARM) ** 10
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


def moves_in_36_rolls() -> Distribution[int]:
    """Exactly how many of 36 fair rolls must move, found by filling in one bar at a time."""
    size = TOTALS.total_count
    ways = Counter({(0, 0): 1})
    for due in TOTALS.counts.values():
        before, ways = ways, Counter()
        for (used, moves), so_far in before.items():
            for count in range(size - used + 1):
                these = comb(size - used, count) * due**count
                ways[used + count, moves + max(0, count - due)] += so_far * these
    return Distribution({moves: count for (used, moves), count in ways.items() if used == size})


AS_BAD_AS_SAM = moves_in_36_rolls().p(lambda moves: moves >= SAMS_MOVES)


def own_error(data: Data) -> Finding:
    yours = data.tally.first(36)
    if not yours:
        return Finding("No rolls yet", "Roll your own fair dice above.", is_missing=True)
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
        return Finding("No classes yet", "Test some classes above.", is_missing=True)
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


ITEMS = (
    Guess(
        "as_bad_as_sam",
        f"Sam rolls his lucky dice 36 times. He gets {SAMS_ROLLS.counts[7]} sevens, "
        f"{SAMS_ROLLS.counts[12]} double sixes and no double ones. In all, {SAMS_MOVES} rolls "
        "would have to move to make the triangle: an error of "
        f"{percent(SAMS_ROLLS.distance(TOTALS), 0)}. "
        "**How often do fair dice have an error at least that big?**",
        title="Is Sam cheating?",
        options=HOW_OFTEN,
        truth=nearest_option(HOW_OFTEN, 100 * AS_BAD_AS_SAM),
        exact=f"{percent(AS_BAD_AS_SAM)} of all fair samples of 36 are at least as far out.",
        moral="A gap alone proves nothing, because fair dice always leave gaps. The "
        "question is whether this gap is **bigger than fair dice usually leave**. Sam's is not.",
        evidence=own_error,
    ),
    Question(
        "share_at_least",
        "Rita compares her rolls with 1,000 fair samples. 880 have a smaller error than "
        "hers, 30 have the same, and 90 have a bigger one. **What share of the fair samples are at "
        "least "
        "as far out as hers?**",
        title="Count the fair samples",
        after=("as_bad_as_sam",),
        kind="probability",
        answer=Distribution({-1: 880, 0: 30, 1: 90}).p(lambda gap: gap >= 0),
        hints=(
            "Does “at least as far” include a tie?",
            "Add two of the three groups, and divide by 1,000.",
        ),
        solution="Ties count, so it is 30 + 90 = 120 samples, or **12%**. This share is called a "
        "p-value. Hers is above 5%, so her dice raise no alarm.",
        slips=(
            Slip(
                "no_ties",
                (Fraction(90, 1000),),
                "A sample with the same error is at least as far out.",
            ),
            Slip(
                "only_ties",
                (Fraction(30, 1000),),
                "Any one exact error is rare. Count the bigger ones too.",
            ),
            Slip(
                "wrong_side",
                (Fraction(880, 1000), Fraction(910, 1000)),
                "That counts the samples that are nearer.",
            ),
        ),
    ),
    Question(
        "same_error",
        "Ana and Bo both have an error of 10%. Ana rolled 50 times, and Bo rolled 2,000 "
        "times. **Whose dice are more suspicious?**",
        title="The same error twice",
        after=("as_bad_as_sam",),
        kind="choice",
        options={"ana": "Ana's", "bo": "Bo's", "same": "They are equally suspicious"},
        answer="bo" if typical_distance(TOTALS, 2000) < typical_distance(TOTALS, 50) else "ana",
        hints=(
            "Roll the mystery dice some more, and watch the grey pile of fair samples.",
            "Would a 10% error be unusual for fair dice after 50 rolls? After 2,000?",
        ),
        solution="**Bo's.** Fair dice typically have an error of "
        f"{percent(typical_distance(TOTALS, 50), 0)} "
        f"after 50 rolls, so Ana's is small. After 2,000 they have about "
        f"{percent(typical_distance(TOTALS, 2000), 0)}, and Bo is far beyond that.",
        slips=(
            Slip("small_is_suspect", ("ana",), "Small samples are expected to be lumpy."),
            Slip(
                "size_ignored",
                ("same",),
                "An error means nothing until you know what fair dice do with as many rolls.",
            ),
        ),
    ),
    Question(
        "passed_the_test",
        "You roll some mystery dice 30 times, and 600 of the 1,000 fair samples are at "
        "least as far out. **What can you say?**",
        title="No alarm",
        kind="choice",
        options={
            "fair": "The dice are fair",
            "sixty": "There is a 60% chance that they are fair",
            "open": "These rolls give no evidence of loading",
        },
        answer="open",
        hints=(
            "Would slightly loaded dice look any different after only 30 rolls?",
            "The 60% came from simulating fair dice. Did the simulation ever look at loaded ones?",
        ),
        solution="**There is no evidence of loading**, and that is all. Fair dice often do "
        "this, but in 30 rolls so do loaded ones. The 60% says how fair dice behave. It is not the "
        "chance that your dice are fair.",
        slips=(
            Slip("proved_fair", ("fair",), "Not being caught is different from being innocent."),
            Slip(
                "transposed",
                ("sixty",),
                "The 60% assumes that the dice are fair, so it cannot be the chance that they are.",
            ),
        ),
    ),
    Guess(
        "class_of_thirty",
        "Thirty students all have perfectly fair dice. Each runs the test, and raises "
        "the alarm if their error is in the worst 5% of fair samples. **What is the chance of at "
        "least one "
        "alarm in the class?**",
        title="Thirty honest students",
        options=HOW_LIKELY,
        truth=nearest_option(HOW_LIKELY, 100 * SOME_ALARM_IN_30),
        exact="All thirty pass with chance 0.95 to the power 30, which is "
        f"{percent(ALARMS_IN_30[0])}. "
        f"That leaves {percent(SOME_ALARM_IN_30)}.",
        moral="In most classes, **someone's fair dice will look loaded**. Test enough things and "
        "one of them will fail by luck.",
        evidence=classes_alarmed,
    ),
    Question(
        "expected_alarms",
        "All 140 students in a year test their fair dice at the 5% line. **How many false "
        "alarms should you expect?**",
        title="A whole year group",
        after=("class_of_thirty",),
        kind="value",
        unit="alarms",
        answer=140 * ALARM,
        hints=(
            "What is the chance of an alarm for one student with fair dice?",
            "Find that fraction of 140.",
        ),
        solution=f"Each has a 5% chance, and 140 × 0.05 = **{140 * ALARM}**. That many innocent "
        "students would be accused, on average.",
        slips=(
            Slip(
                "fair_never_fails", (0,), "Fair dice can fail. The line was drawn so that some do."
            ),
            Slip("percent_as_count", (5,), "It is 5 in every 100, and there are more than 100."),
            Slip("a_fifth", (28,), "5% is not one fifth."),
            Slip("passes", (133,), "That is how many pass."),
        ),
    ),
    Question(
        "alarm_in_ten",
        "Ten students test their fair dice at the 5% line. **What is the chance of at least "
        "one false alarm?**",
        title="A smaller group",
        after=("class_of_thirty",),
        kind="probability",
        answer=SOME_ALARM_IN_10,
        hints=(
            "For “at least one”, start with the chance of none.",
            "Each student passes with chance 0.95, and their tests are independent.",
        ),
        solution="All ten pass with chance 0.95 to the power 10, or "
        f"{percent(1 - SOME_ALARM_IN_10)}. "
        f"That leaves **{percent(SOME_ALARM_IN_10)}**.",
        slips=(
            Slip("added", (10 * ALARM,), "Adding would give thirty students a chance of 150%."),
            Slip("one_student", (ALARM,), "That is the chance for one student."),
            Slip("nobody", (1 - SOME_ALARM_IN_10,), "That is the chance that all ten pass."),
        ),
    ),
    Question(
        "what_next",
        "Bo's dice had the worst error in a class of thirty, and raised the alarm. "
        "**What is the fairest way to settle it?**",
        title="The alarm goes off",
        after=("class_of_thirty",),
        kind="choice",
        options={
            "accuse": "Declare them loaded: the test said so",
            "fresh": "Agree on a number of fresh rolls, and test only those",
            "until": "Keep rolling, and declare them loaded if the alarm ever goes off again",
        },
        answer="fresh",
        hints=(
            "Somebody has to be the worst of thirty. Would the same person be worst again?",
            "Every extra look at the test is another chance for a false alarm.",
        ),
        solution="**Test fresh rolls**, and fix how many beforehand. Luck is unlikely to strike Bo "
        "twice, but a real load will show again. His first rolls must be left out, because "
        "they are the reason that he was picked.",
        slips=(
            Slip("any_alarm", ("accuse",), "How often did a class of fair dice have an alarm?"),
            Slip(
                "peeking",
                ("until",),
                "If you test often enough, even fair dice will fail in the end.",
            ),
        ),
    ),
    Explain(
        "defend_ana",
        "Your class tests thirty pairs of dice. Only Ana's raise the alarm, and someone "
        "says: “That happens just 1 time in 20, so she is almost certainly cheating.” **Defend "
        "Ana.**",
        title="In your own words",
        after=("class_of_thirty",),
        model="It happens 1 time in 20 for each pair of fair dice, and we tested thirty. We should "
        f"expect {float(ALARMS_IN_30.mean())} alarms even if nobody cheats, so one is no "
        "surprise. It had to be somebody. If we doubt her dice, we should test them again with "
        "fresh rolls.",
        look_for=("says that many tests make some false alarms likely", "suggests a fresh test"),
    ),
    Question(
        "die_error",
        "Write `die_error(counts)`. It is given how often each of a "
        "die's six faces came up, and should return the share of the rolls that must move to level "
        "the bars.",
        title="Measure one die",
        part="Code it",
        kind="function",
        answer=die_error,
        cases=(([13, 8, 10, 7, 12, 10],), ([5, 5, 5, 5, 5, 5],), ([1, 0, 0, 2, 0, 7],)),
        hints=(
            "A level bar has height `sum(counts) / 6`.",
            "Add up how far the tall bars stick out above that. Then divide by the number of "
            "rolls.",
        ),
        solution=f"Only the bars that are too tall give up rolls.\n\n{code_of(die_error)}",
        slips=(
            Slip(
                "counted_twice",
                (lambda counts: 2 * die_error(counts),),
                "That counts each move twice: out of one bar, and into another.",
            ),
            Slip(
                "count_only",
                (lambda counts: die_error(counts) * sum(counts),),
                "That is a number of rolls. Make it a share.",
            ),
            Slip(
                "cancelled",
                (lambda counts: 0,),
                "The tall and short bars cancel out. Count only the tall ones.",
            ),
        ),
    ),
    Question(
        "share_as_far",
        "Write `share_as_far(mine, fair_errors)`. It should return the "
        "share of the list `fair_errors` that are at least as big as `mine`.",
        title="Find a p-value",
        part="Code it",
        kind="function",
        answer=share_as_far,
        cases=((0.2, [0.1, 0.2, 0.3, 0.15, 0.05]), (0.5, [0.1, 0.2]), (0.1, [0.3, 0.05, 0.1])),
        hints=(
            "Count the errors for which `error >= mine`.",
            "Divide that count by `len(fair_errors)`.",
        ),
        solution="Keep the ones that are as far out, and see what share they "
        f"are.\n\n{code_of(share_as_far)}",
        slips=(
            Slip(
                "no_ties",
                (lambda mine, fair: sum(e > mine for e in fair) / len(fair),),
                "A tie counts as “at least as big”.",
            ),
            Slip(
                "wrong_side",
                (lambda mine, fair: sum(e <= mine for e in fair) / len(fair),),
                "That counts the smaller errors.",
            ),
            Slip(
                "count_only",
                (lambda mine, fair: sum(e >= mine for e in fair),),
                "That is a count. Make it a share.",
            ),
        ),
    ),
    Question(
        "alarm_is_real",
        "A factory makes 1,000 pairs of dice, and 20 of them are loaded. The test "
        "catches 80% of loaded pairs, and raises a false alarm on 5% of fair ones. **What share of "
        "the "
        "alarms are for dice that really are loaded?**",
        title="Which alarms are real?",
        after=("class_of_thirty",),
        part="Stretch",
        kind="probability",
        answer=CAUGHT / (CAUGHT + FALSE_ALARMS),
        hints=(
            "Count pairs, not percentages. How many loaded pairs are caught?",
            "How many fair pairs are there, and how many of those raise an alarm?",
        ),
        solution=f"The test catches {CAUGHT} loaded pairs, and accuses {FALSE_ALARMS} of the "
        f"980 fair ones. So only **{CAUGHT}/{CAUGHT + FALSE_ALARMS}** of the alarms are real: "
        "about a "
        "quarter. When cheating is rare, most alarms are false.",
        slips=(
            Slip(
                "transposed",
                (Fraction(4, 5), 1 - ALARM),
                "That says how good the test is. Start from the alarms, and ask where they "
                "came from.",
            ),
            Slip(
                "all_pairs",
                (CAUGHT / 1000, Fraction(20, 1000)),
                "The bottom should count only the alarms.",
            ),
            Slip(
                "false_only",
                (CAUGHT / FALSE_ALARMS,),
                "The bottom should count every alarm, real and false.",
            ),
        ),
    ),
)

LESSON = Lesson(
    "are-these-dice-fair",
    "Are these dice fair?",
    ITEMS,
    question="How can you catch loaded dice without accusing honest people?",
    recap="A sample's **error** is the share of its rolls that would have to move to make the "
    "perfect triangle. To test dice, find the share of fair samples of the same size "
    "whose error is at least as big. If that is 5% or less, raise the **alarm**.",
    demo_rolls=(36,),
    demo_real_rolls=60,
)
