"""How many rolls it takes for the data to look like the theory."""

import random
from collections import Counter
from fractions import Fraction
from functools import reduce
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
    listed,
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
    return Finding(headline, f"That was your latest simulated class. {detail}", chart)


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
    Question(
        "expected_nines",
        "You roll two dice 180 times. **How many totals of 9 should you expect, on average?**",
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
        "**What share of her rolls were 7s?**",
        title="What the data says",
        kind="probability",
        answer=Distribution({"seven": 11, "other": 39})["seven"],
        hints=(
            "This is about what happened to Rita, not about what should happen.",
            "Put the number of 7s on top, and the number of rolls underneath.",
        ),
        solution=f"She got 11 in 50 rolls, so her share is **11/50**, or {percent(11 / 50, 0)}. "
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
    Question(
        "rolls_needed",
        f"After 400 rolls, the typical error is about "
        f"{percent(typical_distance(TOTALS, 400), 0)}. **How many rolls in all would bring it down "
        f"to about {percent(typical_distance(TOTALS, 40_000))}?**",
        needs_screen=True,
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

LESSON = Lesson(
    "watch-the-triangle-appear",
    "Watch the triangle appear",
    ITEMS,
    question="How many rolls does it take before real dice look like the theory?",
    recap="Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. You "
    "**expect** the chance times the number of rolls. A total's **share** is its count "
    "over the number of rolls. A sample's **error** is the share of its rolls that would "
    "have to move to make the shape perfect.",
    demo_rolls=(36, 1000, 10_000),
)
