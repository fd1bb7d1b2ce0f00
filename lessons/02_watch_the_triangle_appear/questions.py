"""How many rolls it takes for the data to look like the theory."""

import random
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from math import comb
from typing import NamedTuple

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
    code_of,
    decimal_text,
    listed,
    markdown_table,
    nearest_option,
    percent,
)
from chicago_teach.probability import Distribution, typical_distance

TOTALS = dice.totals()
DIE = dice.totals(dice=1)
CLASS_SIZE, FEW_ROLLS = 30, 36
LUMPY_DIE = Distribution({1: 13, 2: 8, 3: 10, 4: 7, 5: 12, 6: 10})
TO_MOVE = LUMPY_DIE.distance(DIE) * LUMPY_DIE.total_count


def chance_seven_is_tallest(rolls: int) -> Fraction:
    """For each number of 7s, count the ways to fill the other rolls with fewer of every total."""
    ways = 0
    for sevens in range(1, rolls + 1):
        filled = Counter({sevens: comb(rolls, sevens) * TOTALS.counts[7] ** sevens})
        for weight in (count for total, count in TOTALS.counts.items() if total != 7):
            before, filled = filled, Counter()
            for used, so_far in before.items():
                for more in range(min(sevens - 1, rolls - used) + 1):
                    filled[used + more] += so_far * comb(rolls - used, more) * weight**more
        ways += filled[rolls]
    return Fraction(ways, TOTALS.total_count**rolls)


def chance_of_over_a_quarter_sevens(rolls: int) -> Fraction:
    one_roll = TOTALS.map(lambda total: int(total == 7))
    sevens: Distribution[int] = reduce(Distribution.plus, [one_roll] * rolls)
    return sevens.p(lambda count: 4 * count > rolls)


SEVEN_ON_TOP = chance_seven_is_tallest(FEW_ROLLS)
ERROR_AT_100, ERROR_AT_10_000 = typical_distance(TOTALS, 100), typical_distance(TOTALS, 10_000)
PRIZE = {rolls: chance_of_over_a_quarter_sevens(rolls) for rolls in (12, 120)}
STUDENTS = {
    "29": "Nearly all 30",
    "22": "About 22",
    "15": "About 15",
    "9": "About 9",
    "2": "About 2",
}
SHRINKS = {
    "1": "About the same",
    "2": "Half as big",
    "10": "A tenth as big",
    "100": "A hundredth as big",
}


def first_rolls(data: Data) -> Finding:
    yours, others = data.tally.first(FEW_ROLLS), data.sample("seven_on_top")
    chart, detail = None, f"Roll {FEW_ROLLS} times above to see your own bars here."
    if yours:
        chart = Histogram(yours, range(2, 13), TOTALS, marked=yours.modes())
        detail = f"In your own first {FEW_ROLLS} rolls, {listed(yours.modes())} came up most."
    if not others:
        return Finding("No class yet", f"Roll a class above. {detail}", chart, is_missing=True)
    headline = f"{others.counts[1]} of {others.total_count}"
    return Finding(
        headline,
        f"That was your latest simulated class with {FEW_ROLLS} rolls each. {detail}",
        chart,
    )


def shrinking_error(data: Data) -> Finding:
    early, late = data.tally.first(100), data.tally.first(10_000)
    if not early or not late:
        return Finding("Not enough rolls yet", "Roll at least 10,000 times above.", is_missing=True)
    before, after = early.distance(TOTALS), late.distance(TOTALS)
    return Finding(
        f"{percent(before)}, then {percent(after)}",
        f"Your error after 100 rolls was {float(before / after):.1f} times your error after "
        "10,000. One run is a little lucky or unlucky, so yours will not match exactly.",
    )


def roll_two() -> int:
    red = random.randint(1, 6)
    blue = random.randint(1, 6)
    return red + blue


def share(rolls: list[int], total: int) -> float:
    return rolls.count(total) / len(rolls)


def errors_on_the_way(seed: int) -> list[Fraction]:
    """One simulated student's error at each of the STAGES."""
    totals = dice.roll(STAGES[-1], seed=seed).sum(axis=1)
    return [Distribution.of(totals[:rolls]).distance(TOTALS) for rolls in STAGES]


def level_chart(counts: Sequence[int], x_title: str, noun: str) -> Histogram:
    """Bars numbered from 1, under the line that would make them level."""
    bars = range(1, len(counts) + 1)
    seen = Distribution(dict(zip(bars, counts, strict=True)))
    return Histogram(seen, bars, Distribution.of(bars), x_title=x_title, noun=noun)


KIMS = Distribution(dict(zip(TOTALS, (1, 7, 5, 6, 12, 10, 13, 6, 7, 2, 3), strict=True)))
PIN, BUSES = Distribution({"up": 28, "down": 52}), Distribution({"late": 18, "on time": 102})
STAGES = (10, 100, 1000, 10_000)
BLANKS = [""] * len(TOTALS)
WAYS_TABLE = markdown_table(["Total", *TOTALS], ["**Ways, out of 36**", *TOTALS.counts.values()])
RESULTS_TABLE = markdown_table(
    ["Total", *TOTALS],
    *([label, *BLANKS] for label in ("Your tally", "Your count", "The class's count")),
)
HANDS_TABLE = markdown_table(
    ["Charts", "Hands"], ["With 7 taller than every other bar", ""], ["With no 12 at all", ""]
)
EMPTY_CHART = markdown_table(
    ["Count", *TOTALS], *([f"{top - 1} or {top}", *BLANKS] for top in range(12, 0, -2))
)
ERRORS_TABLE = markdown_table(
    ["Error after", *(f"{rolls:,} rolls" for rolls in STAGES)],
    *([f"Student {n}", *map(percent, errors_on_the_way(seed=n))] for n in range(1, 6)),
    ["**Typical**", *(f"**{percent(typical_distance(TOTALS, rolls))}**" for rolls in STAGES)],
)

BY_HAND = f"""
Roll two dice **{FEW_ROLLS} times**, and tally each total. Keep every roll, however it looks.

{RESULTS_TABLE}

Shade a bar chart of your own counts, from the bottom up. Half a box is one roll.

{EMPTY_CHART}

Count hands. Then add up everyone's counts in the first table: that is called **pooling** them.

{HANDS_TABLE}
"""

IDEA = f"""
Kim rolls two dice {KIMS.total_count} times. Each bar is a **frequency**: the number of times that a
total really came up. The line is what the theory says. Two measures let you compare them.

- From the theory: **expected frequency = chance × number of trials.** A **trial** is one go, such
  as one roll. The answer is an average, and not a promise.
- From the data: **relative frequency = frequency ÷ number of trials.** Its short name is the
  **share**. It is an estimate of the chance.
"""

EXAMPLE = f"""
Kim got a total of 3 on {KIMS.counts[3]} of her {KIMS.total_count} rolls.
Compare that with the theory.

1. **Find the chance.** A 3 has 2 ways out of 36, so P(total is 3) = 2/36, or {percent(TOTALS[3])}.
2. **Expected frequency.** 2/36 × {KIMS.total_count} = {TOTALS[3] * KIMS.total_count}.
   That is the height of the line. She got {KIMS.counts[3]}.
3. **Relative frequency.** {KIMS.counts[3]} ÷ {KIMS.total_count} = {KIMS[3]}, or {percent(KIMS[3])}.

Compare a count with a count, and a share with a chance. Kim got more 3s than expected, but the
chance on her next roll is still 2/36.
"""

YOUR_TURN = f"""
A drawing pin can land point up or point down. No theory gives the chances, so you have to
experiment. You drop it {PIN.total_count} times, and it lands point up {PIN.counts["up"]} times.

1. The relative frequency of point up is
   {PIN.counts["up"]} ÷ {PIN.total_count} = {decimal_text(PIN["up"])}.
2. That is your best estimate, so take P(point up) to be about {decimal_text(PIN["up"])}.
3. Use the estimate. **In 500 new drops, what is the expected frequency of point up?**
"""

ERROR = """
“Looks about right” is not a measurement. Here is one: **how many results would have to move to
another bar to make the shape perfect?** As a share of all the results, we call that the **error**.

A fair spinner has four sections. In 40 spins, they come up 14, 8, 12 and 6 times.

1. **Find the expected frequency.** 1/4 × 40 = 10 for each bar.
2. **Add up the extras**, in the bars that are too tall: 4 + 2 = 6. They will just fill the gaps.
3. **Make it a share.** The error is 6/40, or 15%.
"""

EVIDENCE = f"""
A computer rolled two fair dice for five **simulated** students, and measured each one's error as
the rolls piled up. Each column has 10 times the rolls of the one before.

{ERRORS_TABLE}

How many columns does it take for the error to fall to about a tenth? Was your guess right?
"""

SUMMARY = """
- **Expected frequency = chance × number of trials.** It is an average, so it need not be a whole
  number, and real counts will stray from it.
- **Relative frequency = frequency ÷ number of trials.** It estimates the chance. Where there is no
  theory, it is all that you have.
- To **pool** samples, add the frequencies and add the trials. Do not average the shares.
- Small samples are lumpy, even with fair dice. As the trials pile up, relative frequency settles
  down towards the chance. That is the **law of large numbers**.
- It is slow: **100 times the trials gives a tenth of the error.** And nothing is ever “due”. Early
  luck is drowned by later trials, and not paid back.
"""

ITEMS = (
    Guess(
        "seven_on_top",
        f"7 is the most likely total. Suppose that {CLASS_SIZE} students each roll two dice "
        f"{FEW_ROLLS} times and draw a bar chart. **For how many of them will the bar for 7 be "
        "taller than every other bar?**",
        title="Thirty small samples",
        options=STUDENTS,
        truth=nearest_option(STUDENTS, CLASS_SIZE * SEVEN_ON_TOP),
        exact=f"Each student has a {percent(SEVEN_ON_TOP)} chance, which makes "
        f"{float(CLASS_SIZE * SEVEN_ON_TOP):.1f} of {CLASS_SIZE} on average.",
        moral="A small sample usually does **not** look like the theory, even with perfect dice. "
        "A lumpy chart is no sign that anything went wrong.",
        evidence=first_rolls,
    ),
    Note("by_hand", BY_HAND, title="Try it with real dice", paper_only=True),
    Note(
        "idea",
        IDEA,
        title="The idea: what should happen, and what did",
        diagram=Histogram(KIMS, list(TOTALS), TOTALS, marked=[3]),
        after="seven_on_top",
    ),
    Note("example", EXAMPLE, title="Worked example", after="seven_on_top"),
    Question(
        "drawing_pin",
        YOUR_TURN,
        title="When there is no theory",
        part="Your turn",
        after="seven_on_top",
        kind="value",
        unit="times",
        answer=500 * PIN["up"],
        hints=(
            "Expected frequency is the chance times the number of trials.",
            "The chance is the estimate in step 2. The trials are the new drops.",
        ),
        solution=f"{decimal_text(PIN['up'])} × 500 = **{500 * PIN['up']}** times. Data gave you a "
        "chance, and the chance gave you a prediction.",
        slips=(
            Slip(
                "equally_likely",
                (Fraction(500, 2),),
                "Two results need not be equally likely. Use the estimate from the experiment.",
            ),
            Slip("opposite", (500 * PIN["down"],), "That is for point down."),
            Slip(
                "not_scaled",
                (PIN.counts["up"], PIN["up"]),
                "That comes from the first experiment. Scale it up to the new drops.",
            ),
        ),
    ),
    Question(
        "expected_nines",
        "You roll two dice 180 times. **What is the expected frequency of a total of 9?**",
        title="What the theory expects",
        kind="value",
        unit="times",
        answer=180 * TOTALS[9],
        hints=(
            "Start with the chance of a 9. How many of the 36 outcomes make it?",
            "How many lots of 36 rolls are there in 180? Each lot brings one roll for each way, "
            "on average.",
        ),
        solution=f"A 9 has {TOTALS.counts[9]} ways out of 36, and 180 × {TOTALS.counts[9]}/36 = "
        f"**{180 * TOTALS[9]}**. That is an average: a real 180 rolls will often give a few more "
        "or a few fewer.",
        slips=(
            Slip(
                "equally_likely",
                (Fraction(180, 11), Fraction(180, 12)),
                "That shares the rolls equally among the totals, but some totals have more ways.",
            ),
            Slip("order", (180 * TOTALS[9] / 2,), "Remember that 4 + 5 and 5 + 4 are two ways."),
            Slip(
                "one_die", (Fraction(180, 6),), "One in six is for one face of one die, or for 7."
            ),
            Slip("not_scaled", (TOTALS.counts[9],), "That is for 36 rolls. You have 180."),
            Slip("one_way", (Fraction(180, 36),), "That is for a total with only one way."),
            Slip("chance_only", (TOTALS[9],), "That is the chance for one roll. You have 180."),
        ),
    ),
    Question(
        "share_of_sevens",
        "Rita rolls two dice 50 times and gets a total of 7 on 11 of them. "
        "**What is the relative frequency of a 7: what share of her rolls were 7s?**",
        title="What the data says",
        kind="probability",
        answer=Distribution({"seven": 11, "other": 39})["seven"],
        hints=(
            "This is about what happened to Rita, not about what should happen.",
            "Put the number of 7s on top, and the number of rolls underneath.",
        ),
        solution="She got 11 in 50 rolls, so the relative frequency is **11/50**, or "
        f"{percent(11 / 50, 0)}. "
        f"The exact chance is still {percent(TOTALS[7])}. A share from data only estimates it.",
        slips=(
            Slip("theory", (TOTALS[7],), "That is the exact chance of a 7. What did Rita get?"),
            Slip(
                "wrong_bottom",
                (Fraction(11, 36), Fraction(11, 39)),
                "Check the bottom of your fraction. It should count all of Rita's rolls.",
            ),
            Slip("total_on_top", (Fraction(7, 50),), "The top is how often the 7 came up."),
        ),
    ),
    Question(
        "no_twelves",
        "Sam rolls two dice 36 times and never gets a 12. **What should he think?**",
        title="A missing bar",
        after=("seven_on_top",),
        kind="choice",
        options={
            "unfair": "His dice are probably unfair",
            "due": "A 12 is now more likely on his next roll",
            "normal": "That often happens with fair dice",
        },
        answer="normal",
        hints=(
            "Look at the simulated class, with 36 rolls each. Its dice are perfectly fair.",
            "Under the class, open **The numbers**. How many students have a 0 in the 12 column?",
        ),
        solution=f"**It often happens.** With fair dice, {percent((1 - TOTALS[12]) ** 36, 0)} of "
        "students get no 12 in 36 rolls. And dice have no memory, so the chance on the next roll "
        f"is still {TOTALS[12]}.",
        slips=(
            Slip(
                "small_sample",
                ("unfair",),
                "That expects a small sample to look like the theory. See what fair dice did for "
                "the simulated class.",
            ),
            Slip("due", ("due",), "How would the dice know what they rolled before?"),
        ),
    ),
    Question(
        "pooled_share",
        "Sam gets a total of 6 on 5 of his 20 rolls. Rita gets it on 27 of her 180 rolls. "
        "They pool their results. **What share of all their rolls were 6s?**",
        title="Put two samples together",
        kind="probability",
        answer=Distribution.pool([Distribution({6: 5, 0: 15}), Distribution({6: 27, 0: 153})])[6],
        hints=(
            "Imagine that one person had made all of the rolls.",
            "Add the 6s together. Add the rolls together. Then make one fraction.",
        ),
        solution="There are 5 + 27 = 32 sixes in 20 + 180 = 200 rolls, so the share is "
        f"**32/200**, or {percent(32 / 200, 0)}. Rita's rolls count for more because she made more "
        "of them.",
        slips=(
            Slip(
                "averaged",
                ((Fraction(5, 20) + Fraction(27, 180)) / 2,),
                "That averages the two shares, as if Sam's few rolls told us as much as Rita's "
                "many.",
            ),
            Slip(
                "added_shares",
                (Fraction(5, 20) + Fraction(27, 180),),
                "Adding the shares makes 6s look more common than either of them found. Add "
                "counts.",
            ),
            Slip("theory", (TOTALS[6],), "That is the exact chance. What did their rolls give?"),
        ),
    ),
    Note(
        "error",
        ERROR,
        title="Worked example: the error",
        diagram=level_chart((14, 8, 12, 6), "Section", "spins"),
    ),
    Question(
        "rolls_to_move",
        f"One die is rolled {LUMPY_DIE.total_count} times. The faces 1 to 6 come up "
        f"{listed(LUMPY_DIE.counts.values())} times. **How many rolls would have to move to "
        "another bar to make all six bars level?**",
        title="Measure the error",
        kind="count",
        unit="rolls",
        answer=TO_MOVE,
        hints=(
            "How tall would each bar be if they were level?",
            "Look only at the bars that are too tall. Their extra rolls will just fill the gaps.",
        ),
        solution=f"Level bars would have 10 each. Face 1 has 3 too many and face 5 has 2 too many, "
        f"so **{TO_MOVE}** rolls must move. The error is {TO_MOVE}/{LUMPY_DIE.total_count}, or "
        f"about {percent(LUMPY_DIE.distance(DIE), 0)}.",
        solution_diagram=level_chart(list(LUMPY_DIE.counts.values()), "Face", "rolls"),
        slips=(
            Slip(
                "counted_twice",
                (2 * TO_MOVE,),
                "That may be the height of a level bar, or each move counted twice. One move "
                "lowers a tall bar and raises a short one at the same time.",
            ),
            Slip(
                "one_bar", (3, 6), "That looks only at the extremes. More than one bar is too tall."
            ),
            Slip("bars", (4,), "That is how many bars are wrong. Count the rolls that must move."),
        ),
    ),
    Guess(
        "hundred_times",
        "You measure your error after 100 rolls. Then you keep going until you have 10,000, "
        "which is 100 times as many. **How big will the error be then?**",
        title="A hundred times the work",
        options=SHRINKS,
        truth=nearest_option(SHRINKS, ERROR_AT_100 / ERROR_AT_10_000),
        exact=f"The typical error is {percent(ERROR_AT_100)} after 100 rolls, and "
        f"{percent(ERROR_AT_10_000, 2)} after 10,000.",
        moral="More rolls do help, but slowly: **100 times the rolls gives a tenth of the error.** "
        "The dice never make up for early luck. It just gets drowned by all the later rolls.",
        evidence=shrinking_error,
    ),
    Note("evidence", EVIDENCE, title="Ten thousand rolls", paper_only=True, new_page=True),
    Question(
        "rolls_needed",
        f"After 400 rolls, the typical error is about "
        f"{percent(typical_distance(TOTALS, 400), 0)}. **How many rolls in all would bring it down "
        f"to about {percent(typical_distance(TOTALS, 40_000))}?**",
        title="The price of accuracy",
        after=("hundred_times",),
        kind="count",
        unit="rolls",
        answer=400 * 10**2,
        hints=(
            "How many times smaller must the error become?",
            "On the error chart, follow the dashed line down by one step. How many steps to the "
            "right did you go?",
        ),
        solution="You need a tenth of the error, and that takes 100 times the rolls: "
        "400 × 100 = **40,000**.",
        slips=(
            Slip(
                "in_proportion",
                (4000,),
                "That assumes that 10 times the rolls gives a tenth of the error. Does the error "
                "chart fall that quickly?",
            ),
            Slip("fewer", (4, 40), "A smaller error needs more rolls, not fewer."),
            Slip("extra_only", (39_600,), "Give the number in all, counting the first 400."),
            Slip("too_many", (400_000, 4_000_000), "That is more than you need. Check the chart."),
        ),
    ),
    Question(
        "small_or_large",
        "You win a prize if **more than a quarter** of your rolls are 7s. You may roll 12 "
        "times or 120 times. **Which gives you the better chance?**",
        title="Choose your sample",
        after=("hundred_times",),
        kind="choice",
        options={"12": "12 rolls", "120": "120 rolls", "same": "It makes no difference"},
        answer=str(max(PRIZE, key=PRIZE.__getitem__)),
        hints=(
            "Is a quarter more or less than the exact chance of a 7?",
            "To win, your share has to be a long way from the theory. Which samples stray further?",
        ),
        solution=f"A quarter is well above {TOTALS[7]}, so you need a freak result, and small "
        f"samples have more of those. Choose **12 rolls**: you win {percent(PRIZE[12])} of the "
        f"time, against {percent(PRIZE[120])} with 120.",
        slips=(
            Slip(
                "more_is_better", ("120",), "More rolls bring more 7s, but what about their share?"
            ),
            Slip(
                "size_ignored",
                ("same",),
                "Each roll has the same chance, but do large and small samples stray equally far?",
            ),
        ),
    ),
    Explain(
        "why_pool",
        "Sam says: “My 36 rolls look nothing like the triangle, but the whole class's rolls "
        "do. So my dice must be worse than everyone else's.” **What would you tell him?**",
        title="In your own words",
        after=("seven_on_top",),
        model="Nearly everyone's 36 rolls look lumpy, because luck matters a lot in a small "
        "sample. The class has 30 times as many rolls, so one person's extra 5s are only a tiny "
        "share of "
        "the whole. The difference is the number of rolls, not the dice.",
        look_for=(
            "says that small samples are lumpy even with fair dice",
            "says that shares settle down as the number of rolls grows",
        ),
    ),
    Question(
        "buses_on_time",
        f"An inspector checks {BUSES.total_count} buses, chosen at random, and finds that "
        f"{BUSES.counts['late']} are late. The company will run 900 buses next week. **How many "
        "of them should it expect to be on time?**",
        title="Late buses",
        part="Real life",
        kind="value",
        unit="buses",
        answer=900 * BUSES["on time"],
        hints=(
            "How many of the buses that were checked were on time? Make that a relative frequency.",
            "Use the relative frequency as the chance, and multiply by next week's buses.",
        ),
        solution=f"{BUSES.counts['on time']} of the {BUSES.total_count} were on time, a relative "
        f"frequency of {decimal_text(BUSES['on time'])}. The expected frequency is "
        f"{decimal_text(BUSES['on time'])} × 900 = **{900 * BUSES['on time']}**. It is only an "
        "estimate: another sample would give another figure, and next week could bring snow.",
        slips=(
            Slip("opposite", (900 * BUSES["late"],), "That is how many to expect to be late."),
            Slip(
                "same_count",
                (900 - BUSES.counts["late"],),
                "More buses will mean more late ones. It is the share that stays about the same.",
            ),
            Slip(
                "equally_likely",
                (Fraction(900, 2),),
                "Late and on time are not equally likely. Use the inspector's data.",
            ),
            Slip(
                "not_scaled",
                (BUSES.counts["on time"], BUSES["on time"]),
                "That describes the buses that were checked. Scale it up to next week's.",
            ),
        ),
    ),
    Note("summary", SUMMARY, title="Summary", after="hundred_times", new_page=True),
    Question(
        "exit_expected",
        "You roll two dice 450 times. **What is the expected frequency of a total of 11?**",
        title="From the theory",
        part="Exit ticket",
        kind="value",
        unit="times",
        answer=450 * TOTALS[11],
        hints=("Start with P(total is 11).", "Multiply the chance by the number of rolls."),
        solution=f"An 11 has {TOTALS.counts[11]} ways out of 36, and {TOTALS.counts[11]}/36 × 450 "
        f"= **{450 * TOTALS[11]}**.",
        slips=(
            Slip(
                "equally_likely",
                (Fraction(450, 11), Fraction(450, 12)),
                "The totals are not equally likely. Count the ways to make 11.",
            ),
            Slip("order", (Fraction(450, 36),), "Remember that 5 + 6 and 6 + 5 are two ways."),
            Slip(
                "chance_only",
                (TOTALS[11],),
                "That is the chance. A frequency is a number of times.",
            ),
        ),
    ),
    Question(
        "exit_relative",
        "Ali rolls two dice 40 times, and gets a total of 10 on 7 of them. **What is the relative "
        "frequency of a total of 10?**",
        title="From the data",
        part="Exit ticket",
        answer=Fraction(7, 40),
        hints=(
            "Relative frequency uses only what happened.",
            "Divide the frequency by the number of trials.",
        ),
        solution="It came up 7 times in 40 trials, so the relative frequency is **7/40**, or "
        f"{percent(7 / 40)}. That is about twice the exact chance, which is no surprise in so few "
        "rolls.",
        slips=(
            Slip("theory", (TOTALS[10],), "That is the exact chance. What did Ali get?"),
            Slip("total_on_top", (Fraction(10, 40),), "The top is how often the total came up."),
            Slip(
                "wrong_bottom",
                (Fraction(7, 36), Fraction(7, 33)),
                "The bottom should count all of Ali's rolls.",
            ),
            Slip(
                "count_only",
                (7,),
                "That is the frequency. Make it relative to the number of rolls.",
            ),
        ),
    ),
    Question(
        "exit_more_rolls",
        "After 900 rolls, the typical error is about "
        f"{percent(typical_distance(TOTALS, 900), 0)}. **How many rolls in all would make it a "
        "tenth of that?**",
        title="A better estimate",
        part="Exit ticket",
        after="hundred_times",
        kind="count",
        unit="rolls",
        answer=900 * 10**2,
        hints=(
            "The error falls more slowly than the rolls grow.",
            "Look at the last point of the summary.",
        ),
        solution="A tenth of the error takes 100 times the rolls: 900 × 100 = **90,000**.",
        slips=(
            Slip(
                "in_proportion",
                (9000,),
                "Ten times the rolls is not enough. The error falls more slowly than that.",
            ),
            Slip("fewer", (9, 90), "A smaller error needs more rolls, not fewer."),
        ),
    ),
    Question(
        "roll_two",
        "Write `roll_two()` so that it rolls two dice and returns their total.",
        title="Build your own dice",
        on_screen="Use the cell below. The check calls it thousands of times.",
        part="Code it",
        kind="function",
        answer=TOTALS,
        hints=(
            "`random.randint(1, 6)` rolls one die.",
            "Call it twice, once for each die, and return the sum.",
        ),
        solution=f"Each die needs a roll of its own.\n\n{code_of(roll_two)}",
        slips=(
            Slip(
                "equally_likely",
                (Distribution.of(range(2, 13)), Distribution.of(range(1, 13))),
                "Your totals are all equally likely, so they make a flat chart. Roll the dice one "
                "at a time.",
            ),
            Slip(
                "doubled",
                (DIE.map(lambda face: 2 * face),),
                "Your totals are always even. Doubling one die is not the same as rolling two.",
            ),
            Slip("one_die", (DIE,), "That is only one die."),
            Slip("stops_at_five", (dice.totals(2, 5),), "Your dice never show a 6."),
        ),
    ),
    Question(
        "share",
        "Write `share(rolls, total)` so that it returns the share of "
        "the list `rolls` that equal `total`.",
        title="Work out a share",
        part="Code it",
        kind="function",
        answer=share,
        cases=(([7, 2, 7, 9], 7), ([5, 5, 6, 8, 11], 6), ([3, 4], 12), ([8, 5, 8], 8)),
        hints=(
            "`rolls.count(total)` says how many times `total` is in the list.",
            "`len(rolls)` says how long the list is. Divide one by the other.",
        ),
        solution=f"A share is a count over the number of rolls.\n\n{code_of(share)}",
        slips=(
            Slip(
                "count_only",
                (lambda rolls, total: rolls.count(total),),
                "That is a count. A share compares it with the number of rolls.",
            ),
            Slip(
                "wrong_bottom",
                (lambda rolls, total: rolls.count(total) / 36,),
                "The list does not always have 36 rolls in it.",
            ),
            Slip(
                "percentage",
                (lambda rolls, total: 100 * share(rolls, total),),
                "That is a percentage. Return a number between 0 and 1.",
            ),
        ),
    ),
    Question(
        "third_of_the_error",
        f"The typical error is about {percent(typical_distance(TOTALS, 100), 0)} after 100 "
        f"rolls, {percent(typical_distance(TOTALS, 400), 0)} after 400 and "
        f"{percent(typical_distance(TOTALS, 1600), 0)} after 1,600. Find the pattern. **How many "
        "rolls does it say will give a third of the error that 1,600 give?**",
        title="Find the law",
        after=("hundred_times",),
        part="Stretch",
        kind="count",
        unit="rolls",
        answer=1600 * 3**2,
        hints=(
            "Half the error takes 4 times the rolls. A tenth takes 100 times. How are 2 and 4 "
            "related? And 10 and 100?",
            "To divide the error by a number, multiply the rolls by that number twice.",
        ),
        solution="Dividing the error by 3 takes 3 × 3 = 9 times the rolls: 1,600 × 9 = **14,400**. "
        "This is the **square root law**, and it holds for any dice, and for opinion polls too.",
        slips=(
            Slip("in_proportion", (4800,), "Twice the rolls did not halve the error. What did?"),
            Slip(
                "doubled", (9600,), "4 is 2 × 2, but 100 is not 10 × 2. Find a rule that fits both."
            ),
            Slip("half", (6400,), "That halves the error. You need a third."),
        ),
    ),
)


class Survey(NamedTuple):
    """Something with no theory, which has to be found out by trying it."""

    story: str
    """With places for who did it, the number of trials, and the frequency."""
    trials: str
    event: str
    opposite: str
    percents: range
    """Its plausible shares."""


SURVEYS = (
    Survey(
        "{} sows {} seeds, and {} of them sprout.",
        "seeds",
        "sprout",
        "fail to sprout",
        range(60, 95),
    ),
    Survey(
        "{} checks {} trains, and {} of them are late.",
        "trains",
        "run late",
        "run on time",
        range(8, 35),
    ),
    Survey(
        "{} takes {} penalties, and scores with {} of them.",
        "penalties",
        "go in",
        "miss",
        range(55, 90),
    ),
    Survey(
        "{} flips a bottle top {} times, and it lands open side up {} times.",
        "flips",
        "land open side up",
        "land some other way",
        range(55, 80),
    ),
    Survey(
        "{} rolls a bent die {} times, and gets a six {} times.",
        "rolls",
        "show a six",
        "show another number",
        range(20, 40),
    ),
    Survey(
        "{} watches {} cars go by, and {} of them are electric.",
        "cars",
        "run on electricity",
        "run on something else",
        range(8, 35),
    ),
)
# A chance that is given, the trials, the event and its opposite, and plausible percentages.
FORECASTS = (
    (
        "The chance that a flight is delayed is {}.",
        "flights",
        "be delayed",
        "leave on time",
        range(10, 35, 5),
    ),
    (
        "The chance that a pea plant has white flowers is {}.",
        "plants",
        "have white flowers",
        "have flowers of another colour",
        [25],
    ),
    (
        "In one town, the chance of rain on any day is {}.",
        "days",
        "have rain",
        "be dry",
        range(15, 50, 5),
    ),
    (
        "The chance that a learner passes a driving test is {}.",
        "learners",
        "pass",
        "fail",
        [40, 45, 55, 60],
    ),
)
# What is measured, what the trials are called, and the distribution that they follow.
ESTIMATES = (
    (
        "A fair coin is flipped {} times, to estimate the chance of heads.",
        "flips",
        Distribution.of(range(2)),
    ),
    ("A fair die is rolled {} times, and the shares are compared with the theory.", "rolls", DIE),
    (
        "A poll asks {} people, chosen at random, how they will vote.",
        "people",
        Distribution({0: 2, 1: 3}),
    ),
    (
        "A gardener tests {} seeds, to estimate the share that will sprout.",
        "seeds",
        Distribution({0: 1, 1: 3}),
    ),
)
NAMES = ("Ana", "Ben", "Kim", "Ali", "Jo", "Dev")


def expected_count(luck: Luck) -> Problem:
    form = luck.pick(["dice", "spinner", "forecast", "forecast"])
    if form == "dice":
        total, trials = luck.pick(range(3, 12)), 36 * luck.pick([3, 4, 6, 10, 15, 20, 25])
        ending = luck.pick(["", " or more", " or less"])
        wanted = {"": [total], " or more": range(total, 13), " or less": range(2, total + 1)}[
            ending
        ]
        ways = sum(TOTALS.counts[each] for each in wanted)
        chance, written, guess = Fraction(ways, 36), f"{ways}/36", Fraction(len(wanted), 11)
        prompt = (
            f"You roll two ordinary dice {trials} times. **What is the expected frequency of "
            f"a total of {total}{ending}?**"
        )
        why, hint = (
            f"It has {ways} of the 36 ways.",
            "Start with the chance: count the ways, out of 36.",
        )
    elif form == "spinner":
        gold, grey = luck.draw(range(2, 8), 2)
        trials = (gold + grey) * luck.pick([10, 15, 20, 30, 50])
        chance, written, guess = (
            Fraction(gold, gold + grey),
            f"{gold}/{gold + grey}",
            Fraction(1, 2),
        )
        prompt = (
            f"A fair spinner has {gold} gold sections and {grey} grey ones, all the same "
            f"size. You spin it {trials} times. **How many times should you expect gold?**"
        )
        why, hint = (
            f"The chance of gold is {written}.",
            "Start with the chance of gold on one spin.",
        )
    else:
        story, noun, event, opposite, percents = luck.pick(FORECASTS)
        given, trials = Fraction(luck.pick(percents), 100), 20 * luck.pick(range(3, 19))
        chance, asked = luck.pick([(given, event), (1 - given, opposite)])
        written, guess = decimal_text(chance), Fraction(1, 2)
        prompt = (
            f"{story.format(luck.pick([decimal_text(given), percent(given, 0)]))} **Out of "
            f"{trials} {noun}, how many should you expect to {asked}?**"
        )
        why = (
            f"The chance is {'' if chance == given else f'1 − {decimal_text(given)} = '}{written}."
        )
        hint = "Is the chance that you are given the one that you need, or its opposite?"
    return Problem(
        prompt,
        answer=chance * trials,
        kind="value",
        hints=(hint, "Expected frequency is the chance times the number of trials."),
        solution=f"Expect **{chance * trials}**. {why} The expected frequency is {written} × "
        f"{trials} = {chance * trials}.",
        slips={
            chance: "That is the chance for one trial. How many trials are there?",
            (1 - chance) * trials: "That is how often to expect the opposite.",
            guess
            * trials: "That shares the trials out equally, but the results are not equally likely.",
        },
    )


def sample_of(luck: Luck, survey: Survey, sizes: Sequence[int]) -> tuple[int, int]:
    """A number of trials, and a plausible frequency."""
    trials = luck.pick(sizes)
    frequency = round(trials * luck.pick(survey.percents) / 100)
    luck.given(1 < frequency < trials - 1)
    return trials, frequency


def share_from_a_table(luck: Luck) -> Problem:
    sections = range(1, luck.pick([4, 5]) + 1)
    counts = [luck.pick(range(4, 25)) for _ in sections]
    wanted = luck.pick([[luck.pick(sections)], sections[1::2], sections[2:]])
    top, bottom = sum(counts[number - 1] for number in wanted), sum(counts)
    return Problem(
        f"{luck.pick(NAMES)} makes a spinner and tests it.\n\n"
        f"{markdown_table(['Number', *sections], ['**Frequency**', *counts])}\n\n"
        f"**What is the relative frequency of a {listed(wanted, 'or')}?**",
        answer=Fraction(top, bottom),
        kind="probability",
        hints=(
            "How many spins were there altogether?",
            "Put the spins that you want on top, and all the spins underneath.",
        ),
        solution=f"It is **{top}/{bottom}**. There were {' + '.join(map(str, counts))} = {bottom} "
        f"spins, and {top} of them gave a {listed(wanted, 'or')}.",
        solution_diagram=Histogram(
            Distribution(dict(zip(sections, counts, strict=True))),
            sections,
            marked=wanted,
            x_title="Number",
            noun="spins",
        ),
        slips={
            top: "That is the frequency. Divide it by the number of trials.",
            Fraction(top, bottom - top): "The bottom should count all of the spins.",
            Fraction(
                len(wanted), len(sections)
            ): "That is the theory for a fair spinner. Use what really happened.",
        },
    )


def relative_frequency(luck: Luck) -> Problem:
    form, survey = luck.pick(["table", "one", "pooled"]), luck.pick(SURVEYS)
    if form == "table":
        return share_from_a_table(luck)
    sizes = (
        [(20, 25, 30, 40), (60, 80, 120, 150, 160)] if form == "pooled" else [range(30, 201, 10)]
    )
    samples = [sample_of(luck, survey, each) for each in sizes]
    story = " ".join(
        survey.story.format(name, *sample)
        for name, sample in zip(luck.draw(NAMES, 2), samples, strict=False)
    )
    trials, frequency = map(sum, zip(*samples, strict=True))
    top, asked = luck.pick([(frequency, survey.event), (trials - frequency, survey.opposite)])
    taken = "" if top == frequency else f"{trials} − {frequency} = "
    working = f"Of the {trials} {survey.trials}, {taken}{top} {asked}."
    slips = {
        Fraction(top): "That is the frequency. Divide it by the number of trials.",
        Fraction(top, trials - top): f"The bottom should count all of the {survey.trials}.",
        1 - Fraction(top, trials): "That is the share for the opposite event.",
    }
    if form == "pooled":
        (few, first), (many, second) = samples
        average = (Fraction(first, few) + Fraction(second, many)) / 2
        slips[average if top == frequency else 1 - average] = (
            "That averages the two shares, but the bigger sample should count for more."
        )
        story += " They pool their results."
        working = (
            f"Add the trials: {few} + {many} = {trials}. Add the frequencies: {first} + "
            f"{second} = {frequency}. {working}"
        )
    return Problem(
        f"{story} **What is the relative frequency of {survey.trials} that {asked}?**",
        answer=Fraction(top, trials),
        kind="probability",
        hints=(
            f"How many {survey.trials} are there in all? How many of them {asked}?",
            "Relative frequency is the frequency divided by the number of trials.",
        ),
        solution=f"It is **{top}/{trials}**. {working}",
        slips=slips,
    )


def predict_from_data(luck: Luck) -> Problem:
    survey = luck.pick(SURVEYS)
    trials, frequency = sample_of(luck, survey, (20, 25, 40, 50, 80))
    story, later = (
        survey.story.format(luck.pick(NAMES), trials, frequency),
        100 * luck.pick(range(2, 11)),
    )
    top, asked = luck.pick([(frequency, survey.event), (trials - frequency, survey.opposite)])
    share = Fraction(top, trials)
    luck.given((expected := share * later).denominator == 1)
    estimate = f"The relative frequency is {top}/{trials} = {decimal_text(share)}"
    first_hint = (
        f"Find the relative frequency of {survey.trials} that {asked}. Use it as the chance."
    )
    if luck.flip(0.3) and top == frequency:
        return Problem(
            f"{story} **About how many {survey.trials} would it take to expect {expected} that "
            f"{asked}?**",
            answer=later,
            kind="count",
            hints=(first_hint, "The chance times the trials must make the frequency, so divide."),
            solution=f"About **{later:,}**. {estimate}, and {expected} ÷ {decimal_text(share)} = "
            f"{later:,}.",
            slips={
                expected * share: "That is fewer trials than the results that you need. Divide.",
                expected
                + trials
                - top: "More trials bring more of the other result too. It is the share that "
                "stays the same.",
            },
        )
    return Problem(
        f"{story} **Out of another {later:,} {survey.trials}, how many should you expect to "
        f"{asked}?**",
        answer=expected,
        kind="value",
        hints=(first_hint, "Multiply that chance by the new number of trials."),
        solution=f"About **{expected}**. {estimate}, and {decimal_text(share)} × {later:,} = "
        f"{expected}.",
        slips={
            Fraction(top): "That is for the first sample. Scale it up.",
            share: "That estimates the chance. Now turn it into a frequency.",
            later - expected: "That is how often to expect the opposite.",
            Fraction(later, 2): "Two results need not be equally likely. Use the data.",
        },
    )


def measure_the_error(luck: Luck) -> Problem:
    sides, level = luck.pick([4, 5, 6]), luck.pick([10, 15, 20, 25])
    gaps = [luck.pick(range(-5, 6)) for _ in range(sides - 1)]
    gaps.append(-sum(gaps))
    extras = [gap for gap in gaps if gap > 0]
    luck.given(len(extras) > 1 and abs(gaps[-1]) <= 6)
    counts, trials, moved = [level + gap for gap in gaps], sides * level, sum(extras)
    luck.given(trials != LUMPY_DIE.total_count)
    thing, verb, noun = ("die", "rolled", "rolls") if sides == 6 else ("spinner", "spun", "spins")
    return Problem(
        f"A fair {thing} is {verb} {trials} times. The numbers 1 to {sides} come up "
        f"{listed(counts)} times. The error is the share of the {noun} that would have to move to "
        "make the bars of the chart level. **What is the error?**",
        answer=Fraction(moved, trials),
        kind="probability",
        hints=(
            "Find the expected frequency of each number.",
            f"Add up the extras in the bars that are too tall, and divide by all the {noun}.",
        ),
        solution=f"The error is **{moved}/{trials}**. Level bars would have {trials} ÷ {sides} = "
        f"{level} each, and the extras in the tall ones come to {' + '.join(map(str, extras))} = "
        f"{moved}.",
        solution_diagram=level_chart(counts, "Number", noun),
        slips={
            Fraction(moved): f"That is how many must move. Make it a share of all the {noun}.",
            Fraction(max(extras), trials): "More than one bar is too tall.",
            Fraction(
                2 * moved, trials
            ): "That counts each move twice. One move lowers a tall bar and raises a short one.",
        },
    )


def sample_error(luck: Luck) -> Problem:
    form = luck.pick(["measure", "trials", "error"])
    if form == "measure":
        return measure_the_error(luck)
    story, noun, theory = luck.pick(ESTIMATES)
    trials = luck.pick([20, 30, 50, 60, 80, 120, 150, 200, 250, 300])
    error = Fraction(round(100 * typical_distance(theory, trials)), 100)
    start, better = percent(error, 0), f"{decimal_text(10 * error)}%"
    story = f"{story.format(trials)} The typical error is about {start}."
    rule = "A hundred times the trials gives a tenth of the error."
    if form == "trials":
        return Problem(
            f"{story} **How many {noun} in all would bring it down to about {better}?**",
            answer=100 * trials,
            kind="count",
            hints=("How many times smaller must the error become?", rule),
            solution=f"It takes **{100 * trials:,}** {noun}. {better} is a tenth of {start}, and "
            f"a tenth of the error takes 100 times the trials: {trials} × 100.",
            slips={
                10 * trials: "Ten times the trials is not enough. The error falls more slowly.",
                Fraction(trials, 10): "A smaller error needs more trials, not fewer.",
            },
        )
    return Problem(
        f"{story} **What would it be with {100 * trials:,} {noun}?** Give a percentage, with its "
        "% sign.",
        answer=error / 10,
        kind="probability",
        hints=(f"How many times as many {noun} is that?", rule),
        solution=f"About **{better}**. There are 100 times as many {noun}, which gives a tenth of "
        f"the error: {start} ÷ 10.",
        slips={
            10 * error: "If that is a percentage, add the % sign. The error should get smaller.",
            error: "More trials do make the error smaller.",
            error / 100: "The error does not fall as fast as the trials grow.",
        },
    )


LESSON = Lesson(
    "watch-the-triangle-appear",
    "Watch the triangle appear",
    ITEMS,
    topics=[
        Topic("expected-count", "Expected frequency", expected_count, after="expected_nines"),
        Topic("relative-freq", "Relative frequency", relative_frequency, after="pooled_share"),
        Topic("predict-from-data", "Predict from data", predict_from_data, after="drawing_pin"),
        Topic(
            "sample-error",
            "The error of a sample",
            sample_error,
            after=("rolls_to_move", "rolls_needed"),
        ),
    ],
    question="How many rolls does it take before real dice look like the theory?",
    recap="The ways to make each total with two dice stack into a triangle. That is the "
    "**theory**. "
    "The rolls that you really get are **data**, and one batch of them is a "
    f"**sample**.\n\n{WAYS_TABLE}",
    demo_rolls=(36, 1000, 10_000),
)
