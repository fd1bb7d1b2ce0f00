"""Judging dice against simulated fair ones, and what false alarms mean."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import comb

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Histogram,
    Lesson,
    Luck,
    Note,
    Problem,
    Question,
    Slip,
    Topic,
    TreeDiagram,
    code_of,
    counted,
    decimal_text,
    listed,
    markdown_table,
    nearest_option,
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


def p_value(pile: Distribution[int], moves: int) -> Fraction:
    return pile.p(lambda fair: fair >= moves)


def share_text(share: Fraction) -> str:
    return f"{decimal_text(100 * share, 3)}%"


def pile_table(pile: Distribution[int]) -> str:
    moves = range(min(pile), max(pile) + 1)
    return markdown_table(["Must move", *moves], ["Fair samples", *(pile.counts[m] for m in moves)])


def pile_chart(pile: Distribution[int], moves: int) -> Histogram:
    bars = range(min(pile), max(pile) + 1)
    marked = range(moves, bars.stop)
    return Histogram(pile, bars, marked=marked, x_title="How many must move", noun="samples")


def tail_working(pile: Distribution[int], moves: int) -> str:
    counts = [count for fair, count in pile.counts.items() if fair >= moves]
    added = f"{' + '.join(map(str, counts))} = " if len(counts) > 1 else ""
    return f"{added}{sum(counts)} of the {pile.total_count:,} fair samples have {moves} or more"


def tail_slips(pile: Distribution[int], moves: int) -> dict[Fraction, str]:
    nearer = "That counts the samples that are nearer to perfect. Count the other end."
    return {
        1 - p_value(pile, moves): nearer,
        1 - p_value(pile, moves + 1): nearer,
        p_value(pile, moves + 1): "A sample that ties is at least as far out, so count it too.",
        pile[moves]: "That counts only the ties. Count the samples that are further out too.",
    }


def any_alarm_slips(tests: int, line: Fraction) -> dict[Fraction, str]:
    return {
        tests * line: "Adding counts some cases twice, since two alarms can go off together.",
        line: "That is the chance for a single test.",
        (1 - line) ** tests: "That is the chance that they all pass.",
        line**tests: "That is the chance that they all raise the alarm.",
    }


def alarm_tree(tests: int, line: Fraction, any_alarm: bool = True) -> TreeDiagram:
    def alarms(luck: Luck) -> str:
        results = [luck.pick({"alarm": line, "pass": 1 - line}) for _ in range(tests)]
        return counted(results.count("alarm"), "alarm")

    return TreeDiagram(alarms, lambda result: (result != "0 alarms") == any_alarm)


def guessing_tree(tries: int, options: int, least: int) -> TreeDiagram:
    def score(luck: Luck) -> int:
        return [luck.pick({"right": 1, "wrong": options - 1}) for _ in range(tries)].count("right")

    return TreeDiagram(score, lambda right: right >= least)


def factory_pair(luck: Luck) -> str:
    kind = luck.pick({"loaded": 20, "fair": 980})
    chance = Fraction(4, 5) if kind == "loaded" else ALARM
    if luck.pick({"alarm": chance, "pass": 1 - chance}) == "pass":
        return "no alarm"
    return "real alarm" if kind == "loaded" else "false alarm"


SAMS_COUNTS = [SAMS_ROLLS.counts[total] for total in TOTALS]
SAMS_EXTRA = [max(0, SAMS_ROLLS.counts[total] - TOTALS.counts[total]) for total in TOTALS]
SAMS_TABLE = markdown_table(
    ["Total", *TOTALS],
    ["Perfect triangle", *TOTALS.counts.values()],
    ["Sam's rolls", *SAMS_COUNTS],
    ["Sam's extra", *SAMS_EXTRA],
    *([name, *[""] * 11] for name in ("Your tally", "Your rolls", "Your extra")),
)

BY_HAND = f"""
Roll two ordinary dice 36 times, and tally the totals. Wherever you have more than the perfect
triangle, write how many extra. Add up that row: it is the number of your rolls that **must
move**. Sam's comes to {SAMS_MOVES}.

{SAMS_TABLE}

Now collect everyone's number. All of these dice are fair.

{markdown_table(["Must move", "4 or fewer", *range(5, 12), "12 or more"], ["Samples", *[""] * 9])}

How many of the class's samples are at least as far out as Sam's?
"""

IDEA = f"""
Even fair dice hardly ever make the perfect triangle. So to judge Sam, compare him with **other
fair samples**, and not with perfection.

Here is a typical pile of 1,000 fair samples of 36 rolls. Each is a *whole sample*, placed by how
many of its rolls must move. The highlighted bars are at least as far out as Sam's {SAMS_MOVES}.
They hold {1000 * p_value(DICE_PILE, SAMS_MOVES)} samples, so he is in the thick of the pile.

A sample is suspicious only when it lies out in the thin tail, where fair dice seldom go.
"""

EXAMPLE = f"""
*A coin is flipped 20 times, and gives 16 heads. Is it fair?* Here is a **hypothesis test**.

**1. Suppose that it is fair.** This is the **null hypothesis**, $H_0$.

**2. Measure the sample.** Perfect would be 10 heads and 10 tails, so 6 flips must move.

**3. Make a pile of fair samples of the same size.**

{pile_table(COIN_PILE)}

**4. Find the share that are at least as far out.** Here {tail_working(COIN_PILE, 6)}. This share
is the **p-value**: $p$ = {share_text(p_value(COIN_PILE, 6))}.

**5. If it is 5% or less, raise the alarm.** It is, so we have evidence that the coin is not fair.

The 5% line is called the **significance level**. There is nothing magic about it, but you must
choose it, and the size of your sample, before you look.
"""

SIZES = (36, 100, 400, 1600)
ERRORS_BY_SIZE = markdown_table(
    ["Rolls", *(f"{size:,}" for size in SIZES)],
    ["Typical error", *(percent(typical_distance(TOTALS, size), 0) for size in SIZES)],
)

MYSTERY_BY_HAND = f"""
Your partner secretly flips a coin. On heads, they “load” the dice, by reading every 1 as a 6. They
roll two dice 36 times out of your sight, and call out the totals. Tally them, find how many must
move, and use the pile of 1,000 samples to give your verdict. Then swap.

{markdown_table(["Total", *TOTALS], *([name, *[""] * 11] for name in ("Tally", "Extra")))}

With more rolls, you need a different pile. Here is what fair dice do.

{ERRORS_BY_SIZE}
"""

CLASS_BY_HAND = f"""
Once you have guessed, let one throw of two dice stand for one test. A total of 11 is an alarm: that
is 1 throw in 18, which is near enough to 5%. Make 30 throws for each class, and count the alarms.

{markdown_table(["Class", *range(1, 6)], ["Alarms", *[""] * 5])}
"""

MANY_TESTS = f"""
A test can be wrong in two ways.

| The truth | The alarm goes off | No alarm |
|---|---|---|
| **The dice are fair** | A **false alarm**, or Type I error | Right |
| **The dice are loaded** | Right | A **miss**, or Type II error |

At the 5% line, fair dice raise a false alarm 1 time in 20. So in 60 tests of fair dice, you expect
60 × 0.05 = {60 * ALARM} false alarms.

*Two students test fair dice. What is the chance of at least one false alarm?* Three paths of the
tree have one. It is quicker to find the only path that has none, and take it from 1.

P(at least one) = 1 − P(none) = 1 − 0.95 × 0.95 = {share_text(1 - (1 - ALARM) ** 2)}.
"""

SUMMARY = """
**To test a claim**

1. Suppose that there is nothing but luck at work. That is the null hypothesis, $H_0$.
2. Choose the size of the sample and the significance level, often 5%. Then collect the sample.
3. Find the p-value: $p$ = P(luck alone gives a sample at least this far out). Ties count.
4. If $p$ is at or below the line, raise the alarm. The result is then called **significant**.

**To read the result**

- A small $p$ is evidence against $H_0$, and not proof. A large $p$ is not proof of $H_0$ either.
- The p-value says what fair dice do. It is not the chance that your dice are fair.
- Many tests bring false alarms. In $n$ fair tests at the 5% line, expect $0.05n$ of them. The
  chance of at least one is $1 - 0.95^n$.
"""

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
    Note("by_hand", BY_HAND, title="Try it with fair dice", paper_only=True),
    Note(
        "idea",
        IDEA,
        title="What would fair dice do?",
        diagram=pile_chart(DICE_PILE, SAMS_MOVES),
        after="as_bad_as_sam",
    ),
    Note("example", EXAMPLE, title="Worked example: testing a coin", after="as_bad_as_sam"),
    Question(
        "finish_the_test",
        "A spinner has four equal parts. In 40 spins, they come up 15, 7, 12 and 6 times.\n\n"
        "1. Suppose that it is fair.\n"
        "2. Perfect would be 10 each, so 5 + 2 = 7 spins must move.\n"
        f"3. Here are 200 fair samples of 40 spins.\n\n{pile_table(SPINNER_PILE)}\n\n"
        "**Do step 4. What is the p-value?**",
        title="Test a spinner",
        part="Your turn",
        after="as_bad_as_sam",
        kind="probability",
        answer=p_value(SPINNER_PILE, 7),
        hints=(
            "Find the 7 in the top row. You need the samples in that column, and to its right.",
            "Add those samples up, and divide by the number in the whole pile.",
        ),
        solution=f"{tail_working(SPINNER_PILE, 7)}, so the p-value is "
        f"**{share_text(p_value(SPINNER_PILE, 7))}**. That is above 5%, so there is no alarm.",
        solution_diagram=pile_chart(SPINNER_PILE, 7),
        slips={
            **tail_slips(SPINNER_PILE, 7),
            Fraction(7, 40): "That is the spinner's error. Now compare it with the pile.",
        },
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
        solution="Ties count, so it is 30 + 90 = 120 samples, or **12%**. That is her "
        "p-value. It is above 5%, so her dice raise no alarm.",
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
    Note("mystery_by_hand", MYSTERY_BY_HAND, title="Mystery dice", paper_only=True),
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
            "With the mystery dice, compare the grey pile for 10 rolls with the one for 1,000.",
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
    Note("class_by_hand", CLASS_BY_HAND, title="Test your guess", paper_only=True),
    Note(
        "many_tests",
        MANY_TESTS,
        title="Worked example: false alarms",
        diagram=alarm_tree(2, ALARM),
        new_page=True,
        after="class_of_thirty",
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
        "taste_test",
        "Ana says that she can taste the difference between two brands of cola. You give her three "
        "cups, of which just one holds her brand, and she must pick it out. You agree on four "
        "tries, and she is right every time. **What is the p-value: the chance of doing that well "
        "by guessing?**",
        title="A taste test",
        part="Real life",
        kind="probability",
        answer=Distribution.binomial(4, Fraction(1, 3))[4],
        hints=(
            "The null hypothesis is that she is guessing. What is her chance in one try?",
            "She must be right, and right, and right, and right. The tries are independent.",
        ),
        solution="A guesser is right every time with chance 1/3 × 1/3 × 1/3 × 1/3 = **1/81**, or "
        "about 1.2%. That is below 5%, so it is good evidence that she can tell. You needed no "
        "simulation, because you could work out exactly what luck would do.",
        slips={
            Fraction(1, 3): "That is the chance for one try.",
            Fraction(1, 16): "There are two brands, but she chooses from three cups.",
            Fraction(1, 12): "Multiply the chance by itself, once for each try.",
            Fraction(80, 81): "That is the chance that a guesser does worse.",
        },
    ),
    Note("summary", SUMMARY, title="Summary", after="class_of_thirty", new_page=True),
    Question(
        "exit_p_value",
        "A spinner with three equal parts is spun 24 times, and 6 spins must move to level the "
        f"bars. Here are 500 fair samples of that size.\n\n{pile_table(LAST_PILE)}\n\n"
        "**What is the p-value?**",
        part="Exit ticket",
        kind="probability",
        answer=p_value(LAST_PILE, 6),
        hints=(
            "Which columns are at least as far out as this spinner?",
            "Add up their samples, and divide by the number in the whole pile.",
        ),
        solution=f"{tail_working(LAST_PILE, 6)}, so the p-value is "
        f"**{share_text(p_value(LAST_PILE, 6))}**. That is below 5%, so raise the alarm.",
        solution_diagram=pile_chart(LAST_PILE, 6),
        slips={
            **tail_slips(LAST_PILE, 6),
            Fraction(6, 24): "That is the spinner's error. Now compare it with the pile.",
        },
    ),
    Question(
        "exit_shop",
        "A shop tests 80 pairs of dice at the 5% line, and four pairs raise the alarm. **What does "
        "that show?**",
        part="Exit ticket",
        after="class_of_thirty",
        kind="choice",
        options={
            "loaded": "Those four pairs are almost certainly loaded",
            "cleared": "The other 76 pairs are certainly fair",
            "luck": "Very little: fair dice could easily do this",
        },
        answer="luck",
        hints=(
            "How many alarms would you expect, if all 80 pairs were fair?",
            "A test can be wrong in two ways. What are they?",
        ),
        solution=f"**Very little.** With 80 fair pairs, you expect 80 × 0.05 = {80 * ALARM} false "
        "alarms. To find out about those pairs, test them on fresh rolls.",
        slips={
            "loaded": "Work out how many alarms fair dice would raise.",
            "cleared": "A test can miss a slight load.",
        },
    ),
    Question(
        "exit_any_alarm",
        "Four friends test their fair dice, and they draw the line at 10%. **What is the chance of "
        "at least one false alarm?**",
        part="Exit ticket",
        after="class_of_thirty",
        kind="probability",
        answer=SOME_ALARM_IN_4,
        hints=(
            "The line is not at 5% this time. What is the chance that one friend passes?",
            "Find the chance that all four pass, and take it from 1.",
        ),
        solution=f"All four pass with chance $0.9^4$ = {decimal_text(1 - SOME_ALARM_IN_4)}. That "
        f"leaves **{percent(SOME_ALARM_IN_4)}**.",
        slips={
            **any_alarm_slips(4, Fraction(1, 10)),
            1 - (1 - ALARM) ** 4: "That uses the usual line. These friends chose another.",
        },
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
        solution_diagram=TreeDiagram(factory_pair, lambda end: end != "no alarm", out_of=1000),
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

# What is tested, how many equally likely results it has, and what one try is called.
TESTED = (
    ("Sam flips a coin {size} times, and gets {0} heads and {1} tails.", 2, "flips"),
    ("Rita spins a spinner {size} times. Its three equal parts come up {all} times.", 3, "spins"),
    ("Bo rolls a four-sided die {size} times. Its faces come up {all} times.", 4, "rolls"),
    (
        "A gene should make purple and white flowers equally likely. Of {size} plants, {0} are "
        "purple and {1} are white.",
        2,
        "plants",
    ),
    (
        "A music player should pick from three albums with equal chances. In {size} songs, it "
        "picks them {all} times.",
        3,
        "songs",
    ),
    (
        "A sweet factory says that its four colours are equally likely. A bag of {size} has {all} "
        "of the four colours.",
        4,
        "sweets",
    ),
)


def p_value_problem(luck: Luck) -> Problem:
    story, bars, things = luck.pick(TESTED)
    due, samples = luck.pick([10, 12, 15] if bars == 2 else [6, 8, 10]), luck.pick([40, 50, 100])

    def sample(results: Sequence[int]) -> list[int]:
        seen = Counter(results[luck.roll(len(results)) - 1] for _ in range(due * bars))
        return [seen[bar] for bar in range(bars)]

    def to_move(counts: list[int]) -> int:
        return sum(max(0, count - due) for count in counts)

    # The sample on trial leans one way, so that some of them raise the alarm.
    counts = sample([*range(bars), *range(bars), luck.roll(bars) - 1])
    moves = to_move(counts)
    luck.given(2 < moves < 9)
    pile = Distribution.of(to_move(sample(range(bars))) for _ in range(samples))
    luck.given(moves in pile and moves < max(pile))
    p, slips = p_value(pile, moves), tail_slips(pile, moves)
    slips[Fraction(moves, due * bars)] = "That is the sample's error. Now compare it with the pile."
    story = story.format(*counts, size=due * bars, all=listed(map(str, counts)))
    verdict = "5% or less, so raise the alarm" if p <= ALARM else "above 5%, so there is no alarm"
    return Problem(
        f"{story} Count how many {things} must move to make the counts level.\n\nA computer does "
        f"the same for {samples} fair samples of that size.\n\n{pile_table(pile)}\n\n"
        "**What is the p-value?**",
        answer=p,
        kind="probability",
        slips=slips,
        hints=(
            f"Level counts would be {due} each. Add up how far the high ones are above that.",
            "Count the fair samples in which that many or more must move. What share are they?",
        ),
        solution=f"**{share_text(p)}**. Level counts would be {due} each, so {moves} {things} must "
        f"move. In the table, {tail_working(pile, moves)}. The p-value is {verdict}.",
        solution_diagram=pile_chart(pile, moves),
    )


# Tests in which nothing is really wrong, and what is tested.
INNOCENT = (
    ("A games shop tests {} dice for loading. All of them are fair.", "dice"),
    ("A referee tests {} coins for bias. All of them are fair.", "coins"),
    ("A games club tests {} spinners for bias. All of them are fair.", "spinners"),
    ("A lab tests {} herbs as cures for a cold. None of them has any effect.", "herbs"),
    (
        "A science museum tests {} visitors for mind-reading. All of them are only guessing.",
        "visitors",
    ),
    ("An inspector tests {} sets of scales for faults. All of them are sound.", "sets of scales"),
)
LINES = [Fraction(percentage, 100) for percentage in (1, 2, 5, 10)]


def false_alarms_problem(luck: Luck) -> Problem:
    (story, things), line = luck.pick(INNOCENT), luck.pick(LINES)
    tests, form = 20 * (1 + luck.roll(24)), luck.pick(["alarms", "alarms", "passes", "line"])
    alarms = tests * line
    luck.given(alarms.denominator == 1 and tests not in (60, 100, 140) and alarms > 1)
    story, level = story.format(tests), share_text(line)
    tree = TreeDiagram(
        lambda test: test.pick({"alarm": line, "pass": 1 - line}),
        "pass" if form == "passes" else "alarm",
        out_of=tests,
    )
    if form == "line":
        return Problem(
            f"{story} **What significance level gives {alarms} false alarms, on average?**",
            answer=line,
            kind="probability",
            slips={
                alarms / 100: f"That would be right for a hundred {things}.",
                1 - line: "That is the share that pass.",
                1 / alarms: f"Compare the alarms with the number of {things}.",
            },
            hints=(
                "The significance level is the chance of a false alarm in one test.",
                "What share of all the tests would raise the alarm?",
            ),
            solution=f"**{level}**. The level is the share of innocent tests that raise the alarm, "
            f"and {alarms} ÷ {tests} = {decimal_text(line)}.",
            solution_diagram=tree,
        )
    working = f"Each has a {level} chance of a false alarm, and {level} of {tests} is {alarms}."
    innocent = "Even when nothing is wrong, some tests raise the alarm by luck."
    if form == "alarms":
        ask, answer = "How many false alarms should you expect?", alarms
        slips = {
            0: innocent,
            tests - alarms: "That is how many pass.",
            100 * line: f"That is the number in every hundred {things}.",
        }
    else:
        ask, answer = f"How many of the {things} should you expect to pass?", tests - alarms
        slips = {tests: innocent, alarms: "That is how many raise the alarm."}
        working += f" The other {answer} pass."
    return Problem(
        f"{story} Each test raises the alarm at the {level} significance level. **{ask}**",
        answer=int(answer),
        kind="count",
        slips=slips,
        hints=(
            "The significance level is the chance of a false alarm in one test.",
            f"Find that share of all the {things}. Do you need those, or the rest?",
        ),
        solution=f"**{answer}**. {working}",
        solution_diagram=tree,
    )


def any_alarm_problem(luck: Luck) -> Problem:
    (story, _), line = luck.pick(INNOCENT), luck.pick(LINES)
    tests, wants_any = luck.pick([3, 3, 4, 5, 6, 8, 12, 15, 20, 25]), luck.flip(0.7)
    luck.given((tests, line) != (4, Fraction(1, 10)))
    none, slips = (1 - line) ** tests, any_alarm_slips(tests, line)
    working = f"P(no alarm) = ${decimal_text(1 - line)}^{{{tests}}}$ = {decimal_text(none, 4)}."
    if wants_any:
        working += " Take that from 1."
    else:
        slips = {
            1 - none: "That is the chance of at least one alarm.",
            1 - line: "That is the chance that a single test passes.",
            1 - tests * line: "They must all pass, so multiply. Do not add or take away.",
        }
    answer = 1 - none if wants_any else none
    return Problem(
        f"{story.format(tests)} The tests are independent, and each raises the alarm at the "
        f"{share_text(line)} significance level. **What is the chance of "
        f"{'at least one false alarm' if wants_any else 'no false alarm at all'}?** "
        "Give three figures.",
        answer=answer,
        kind="probability",
        slips=slips,
        hints=(
            "Start with the chance that one test passes.",
            "Multiply, to find the chance that they all pass. Do you need that, or its opposite?",
        ),
        solution=f"**{share_text(answer)}**. Each passes with chance {decimal_text(1 - line)}, so "
        f"{working}",
        solution_diagram=alarm_tree(tests, line, wants_any) if tests == 3 else None,
    )


# A boast, and the numbers of options that it can have.
BOASTS = (
    ("Sam says that he can call the flip of a coin.", [2]),
    ("Rita says that she can tell which of {} cups hides a counter.", [3, 4, 5]),
    ("Bo says that he can predict the roll of a fair die with {} faces.", [4, 6]),
    ("Ana says that her dog can smell which of {} boxes holds her sock.", [2, 3, 4, 5]),
    ("Cai says that he can taste which of {} glasses holds tap water.", [2, 3, 4]),
    ("Dee says that she can tell which of {} cards you are thinking of.", [3, 4, 5]),
)


def only_guessing_problem(luck: Luck) -> Problem:
    boast, choices = luck.pick(BOASTS)
    options, tries, misses = luck.pick(choices), 2 + luck.roll(5), luck.roll(2) - 1
    luck.given(options**tries < 1300 and (options, tries, misses) != (3, 4, 0))
    chance, least = Fraction(1, options), tries - misses
    perfect, one_path = chance**tries, chance ** (tries - 1) * (1 - chance)
    p = Distribution.binomial(tries, chance).p(lambda right: right >= least)
    slips = {
        chance: "That is the chance of guessing right once.",
        1 - p: "That is the chance that a guesser does worse.",
    }
    working = f"A guesser gets them all right with chance $({chance})^{tries}$ = {perfect}."
    hint = "The tries are independent, so multiply their chances."
    if misses:
        slips |= {
            tries * one_path: "A perfect score is at least as good, so count that too.",
            perfect + one_path: "The one wrong answer could come at any of the tries.",
            one_path: "That is one order only. Count every order, and the perfect score.",
        }
        working += (
            f" There are also {tries} orders with just one wrong, each with chance {one_path}. "
            f"Add them all: {perfect} + {tries} × {one_path} = {p}."
        )
        hint = "Add the chance of a perfect score to the chances of every order with one wrong."
    else:
        slips[chance / tries] = "Multiply the chance by itself, once for each try."
    score = f"{least} of {tries} tries are" if misses else f"all {tries} tries are"
    return Problem(
        f"{boast.format(options)} In a test, {score} right. **What is the p-value: the chance of "
        "doing at least that well by guessing?**",
        answer=p,
        kind="probability",
        slips=slips,
        hints=("Suppose that it is all guesswork. What is the chance that one try is right?", hint),
        solution=f"**{p}**, or {percent(p)}. {working} That is "
        + ("significant" if p <= ALARM else "not significant")
        + " at the 5% level.",
        solution_diagram=guessing_tree(tries, options, least) if tries == 3 else None,
    )


TOPICS = (
    Topic("p-value", "Reading a p-value", p_value_problem, after="share_at_least"),
    Topic("false-alarms", "Expecting false alarms", false_alarms_problem, after="expected_alarms"),
    Topic("any-alarm", "At least one false alarm", any_alarm_problem, after="alarm_in_ten"),
    Topic("only-guessing", "Could it be guesswork?", only_guessing_problem, after="share_at_least"),
)

LESSON = Lesson(
    "are-these-dice-fair",
    "Are these dice fair?",
    ITEMS,
    topics=TOPICS,
    question="How can you catch loaded dice without accusing honest people?",
    recap="**Loaded** dice have been weighted to favour one face. A sample's **error** is the "
    "share of its rolls that would have to move to another bar to make the perfect triangle.",
    demo_rolls=(36,),
    demo_real_rolls=60,
)
