"""Why some rounds are easier than others."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, product, starmap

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
    counted,
    listed,
    markdown_table,
    percent,
)
from chicago_teach.probability import Distribution

TOTALS = dice.totals()
WAYS, ALL = TOTALS.counts, TOTALS.total_count
# The world as it looks to someone who thinks that 2 + 5 and 5 + 2 are one outcome.
UNORDERED = Distribution.of(map(sum, combinations_with_replacement(range(1, 7), 2)))
RITAS_TOTALS, SAMS_TOTALS = (7, 8), (2, 3, 4, 11, 12)
GUESSES = ("most_common_total", "eleven_or_twelve")
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri")

ORDER_MATTERS = (
    "You may have counted a pair of numbers only once. The order of the dice matters: red 1 with "
    "blue 2 is a different outcome from red 2 with blue 1."
)
EQUALLY_LIKELY = (
    "That treats all the totals as equally likely. Did they look that way when you played? "
    "Count the ways that the two dice can land instead."
)
DOUBLE_TWICE = "Did you count a double twice? Swap the two dice in a double and nothing changes."
TOTAL_ON_TOP = "The top of the fraction is the number of ways, not the total itself."
NO_GAMES = Finding(
    "No games yet", "Play some games above, and your results will show here.", is_missing=True
)


def easiest_round(data: Data) -> Finding:
    hits = data.sample("hits")
    if not hits:
        return NO_GAMES
    best = hits.modes()
    detail = f"Most hits, out of {counted(hits.total_count, 'hit')} in your games."
    if best != TOTALS.modes():
        detail += " Luck can beat the odds for a while. Play 1,000 more games and look again."
    chart = Histogram(hits, range(2, 13), TOTALS, marked=best, x_title="Round", noun="hits")
    return Finding(f"Round {listed(best)}", detail, chart)


def last_two_rounds(data: Data) -> Finding:
    hits = data.sample("hits").counts
    if not hits:
        return NO_GAMES
    detail = "Your hits in round 11, against your hits in round 12."
    if hits[11] + hits[12] < 100:
        detail += " That is too few to trust. Play 1,000 more games."
    return Finding(f"{hits[11]:,} against {hits[12]:,}", detail)


def ways(total: int) -> int:
    count = 0
    for red in range(1, 7):
        for blue in range(1, 7):
            if red + blue == total:
                count = count + 1
    return count


def chance(total: int) -> float:
    return ways(total) / 36


def ways_of(totals: tuple[int, ...]) -> int:
    return sum(WAYS[total] for total in totals)


EVERY_TOTAL = tuple((total,) for total in (*TOTALS, 1, 13))


def grid(
    reds: Sequence[int],
    blues: Sequence[int],
    cell: Callable[[int, int], object],
    names: tuple[str, str] = ("red", "blue"),
) -> str:
    return markdown_table(
        ["", *(f"{names[1]} {blue}" for blue in blues)],
        *([f"**{names[0]} {red}**", *(cell(red, blue) for blue in blues)] for red in reds),
    )


def boxed(result: int, is_wanted: bool) -> str:
    """Brackets as well as bold, so that it stands out in a photocopy."""
    return f"**[{result}]**" if is_wanted else str(result)


def faces(sides: int) -> range:
    return range(1, sides + 1)


def totals_of(reds: Sequence[int], blues: Sequence[int]) -> Distribution[int]:
    return Distribution.of(map(sum, product(reds, blues)))


def stacks(
    ways: Distribution[int], marked: Sequence[int] = (), x_title: str = "Total"
) -> Histogram:
    bars = range(min(ways), max(ways) + 1)
    return Histogram(ways, bars, marked=marked, x_title=x_title, noun="ways")


SPINNERS, UNEVEN = totals_of(faces(3), faces(3)), totals_of(faces(3), faces(4))
FOUR_SIDED, SIX_AND_FOUR = dice.totals(2, 4), totals_of(faces(6), faces(4))
DAYS_APART = Distribution.of(abs(ana - ben) for ana, ben in product(range(5), repeat=2))
BLANKS = [""] * len(TOTALS)
SCORE_SHEET = markdown_table(
    ["Round", *TOTALS],
    *([f"Game {game}, player {player}", *BLANKS] for game in (1, 2) for player in (1, 2, 3)),
)
EMPTY_STACKS = markdown_table(
    ["Height", *TOTALS],
    *([height, *BLANKS] for height in range(7, 0, -1)),
    ["**Total**", *(f"**{total}**" for total in TOTALS)],
)

BY_HAND = f"""
Play in threes, with a red die and a blue die. In round 2, each of you throws both dice once.
Tick your box if they add up to 2. Go on to round 3, and so on up to round 12. Most ticks wins.

{SCORE_SHEET}

Now count the ticks in each column, and collect the whole class's.

{markdown_table(["Round", *TOTALS], ["Our group's hits", *BLANKS], ["The class's hits", *BLANKS])}

Where do the hits pile up? One class is too few to be sure of the winner, so look at the shape.
"""

IDEA = f"""
Two spinners, one red and one blue, each have the numbers 1, 2 and 3. You spin both and add.
Each box of this grid is one **outcome**, and the whole grid is called the **sample space**.

{grid(faces(3), faces(3), lambda red, blue: boxed(red + blue, red + blue == 3))}

The 9 outcomes are equally likely. The totals are not. Stack the boxes by their totals, and you can
see why: a total of 3 has two boxes, and a total of 2 has only one.
"""

NOTATION = r"""
An **event** is something that may happen, such as “the total is 3”. Its **chance**, or
**probability**, is written P(total is 3). Say “the probability that the total is 3”.
When the outcomes are equally likely:

$$P(\text{event}) = \frac{\text{outcomes in the event}}{\text{all the outcomes}}$$

So for the spinners, P(total is 3) = 2/9. Every chance lies between 0 and 1:
P(total is 7) = 0, which is **impossible**, and P(total is under 7) = 1, which is **certain**.
"""

EXAMPLE = f"""
A red spinner has the numbers 1 to 3, and a blue one has 1 to 4. Find P(total is 6 or more), and
P(total is under 6).

{grid(faces(3), faces(4), lambda red, blue: boxed(red + blue, red + blue >= 6))}

1. **Count all the outcomes.** There are 3 rows of 4, so 3 × 4 = {UNEVEN.total_count}.
2. **Mark the ones that you want.** Red 2 with blue 4, red 3 with blue 3, and red 3 with blue 4.
3. **Make the fraction.** P(total is 6 or more) = 3/12. You may simplify it, but you need not.
4. **For the opposite, take it from 1.** All the other boxes are under 6, so
   P(total is under 6) = 1 − 3/12 = 9/12.
"""

YOUR_TURN = f"""
A red die and a blue die each have **four** sides, numbered 1 to 4. The grid has been started.

{grid(faces(4), faces(4), lambda red, blue: red + blue if red <= 2 else "")}

1. There are 4 × 4 = {FOUR_SIDED.total_count} outcomes.
2. Work out the last two rows, and count the boxes that make 6.
3. Make the fraction. **What is P(total is 6)?**
"""

PAPER_GRID = f"""
Write the total in each box.

{grid(faces(6), faces(6), lambda red, blue: "")}

Now **stack** them. Cross off each box of the grid in turn, and shade one square above its total,
starting from the bottom. Compare the shape with your class's hits.

{EMPTY_STACKS}
"""

SUMMARY = f"""
- An **outcome** is one way that things can turn out. The **sample space** is all of them. For two
  things at once, draw a grid: rows × columns gives the number of outcomes.
- Red 2 with blue 5 is a different outcome from red 5 with blue 2. A double counts once.
- If the outcomes are equally likely, **P(event) = outcomes in the event ÷ all the outcomes**.
- A chance is from 0 (impossible) to 1 (certain), and **P(not A) = 1 − P(A)** for any event A.
- Two dice have {ALL} equally likely outcomes, but their totals are **not** equally likely.
  The stacks use each outcome once, so their chances add up to 1.
"""

ITEMS = (
    Guess(
        "most_common_total",
        "Every round of Chicago asks for a different total of two dice. "
        "**Which total do you think comes up most often?**",
        title="The easiest round",
        options={**{str(total): str(total) for total in TOTALS}, "same": "All about the same"},
        truth=str(TOTALS.modes()[0]),
        exact=f"It has {WAYS[7]} of the {ALL} ways: a chance of {TOTALS[7]}, or "
        f"{percent(TOTALS[7])}.",
        moral="The outcomes are equally likely, but the totals are not. A total's chance is its "
        f"number of ways out of {ALL}, and the ways stack up into a triangle.",
        evidence=easiest_round,
        reveal_after=("p_five",),
    ),
    Guess(
        "eleven_or_twelve",
        "To make 11 you need a 5 and a 6. To make 12 you need a 6 and a 6. "
        "**Which round is easier?**",
        title="The last two rounds",
        options={"11": "Round 11", "12": "Round 12", "same": "They are equally hard"},
        truth=str(max((11, 12), key=TOTALS.__getitem__)),
        exact=f"11 has {WAYS[11]} ways and 12 has {WAYS[12]}, so 11 is twice as likely.",
        moral="The red die can show the 5 or the blue die can, but there is only one double 6. "
        "If you said that they were equal, you are in good company: so did Leibniz, one of the "
        "inventors of calculus.",
        evidence=last_two_rounds,
        reveal_after=("p_five",),
    ),
    Note("by_hand", BY_HAND, title="Play it with real dice", paper_only=True),
    Note(
        "idea",
        IDEA,
        title="The idea: list every outcome",
        diagram=stacks(SPINNERS, [3]),
        after=GUESSES,
    ),
    Note("notation", NOTATION, title="How to write a chance", after=GUESSES),
    Note("example", EXAMPLE, title="Worked example", after=GUESSES),
    Question(
        "four_sided_six",
        YOUR_TURN,
        title="Finish the grid",
        part="Your turn",
        after=GUESSES,
        answer=FOUR_SIDED[6],
        hints=(
            "The row for red 3 begins 3 + 1 = 4, and then 3 + 2 = 5. Carry on, and do red 4 too.",
            "Count the 6s in all four rows. That goes on top, and the number of boxes underneath.",
        ),
        solution=f"P(total is 6) = **{FOUR_SIDED[6]}**, because {FOUR_SIDED.counts[6]} of the "
        f"{FOUR_SIDED.total_count} boxes make 6.\n\n"
        + grid(faces(4), faces(4), lambda red, blue: boxed(red + blue, red + blue == 6)),
        slips=(
            Slip(
                "equally_likely",
                (Fraction(1, len(FOUR_SIDED)),),
                "There are seven totals, but they are not equally likely. Count boxes.",
            ),
            Slip("unfinished", (Fraction(1, 16),), "There are more 6s in the two empty rows."),
            Slip(
                "order", (Fraction(2, 16), Fraction(2, 10)), f"You are one short. {ORDER_MATTERS}"
            ),
            Slip("double_twice", (Fraction(4, 16),), DOUBLE_TWICE),
            Slip("total_on_top", (Fraction(6, 16),), TOTAL_ON_TOP),
            Slip("count_only", (FOUR_SIDED.counts[6],), "That counts the boxes. Out of how many?"),
        ),
    ),
    Question(
        "outcomes",
        "Now for ordinary dice, with six sides. You throw a red die and a blue die. One outcome "
        "is red 3 with blue 5. "
        "**How many different outcomes are there?**",
        title="Count the outcomes",
        kind="count",
        unit="outcomes",
        answer=ALL,
        hints=(
            "Suppose that the red die shows 1. How many different things can the blue die show?",
            "Picture a grid like the spinners' one, with a row for each red number and a column "
            "for each blue number. How many boxes does it have?",
        ),
        solution=f"Each of the 6 red numbers can go with each of the 6 blue numbers, so there are "
        f"6 × 6 = **{ALL}** outcomes. With fair dice, they are all equally likely.",
        slips=(
            Slip("one_die", (6,), "That counts one die. An outcome says what both dice show."),
            Slip(
                "added",
                (6 + 6,),
                "It looks as if you added the faces of the two dice. But every red number can go "
                "with every blue number.",
            ),
            Slip(
                "totals",
                (len(TOTALS),),
                "That is the number of different totals. Several outcomes can share one total.",
            ),
            Slip("order", (UNORDERED.total_count,), ORDER_MATTERS),
            Slip(
                "no_doubles", (ALL - 6,), "Did you leave out the doubles, like red 4 with blue 4?"
            ),
            Slip("double_twice", (ALL + 6,), DOUBLE_TWICE),
        ),
    ),
    Question(
        "ways_ten",
        "The outcomes that make a total are called its **ways**. "
        "**How many ways can the red and blue dice make a total of 10?**",
        title="Count the ways",
        after=("outcomes",),
        kind="count",
        unit="ways",
        answer=WAYS[10],
        hints=(
            "Go through the red numbers one by one. If red is 1, can blue make it up to 10?",
            "Red must be at least 4. For each red number that works, write down the blue number "
            "that goes with it.",
        ),
        solution=f"Writing red first, the ways are 4 + 6, 5 + 5 and 6 + 4. That is **{WAYS[10]}** "
        "ways. The double counts once, because swapping its dice changes nothing.",
        slips=(
            Slip("order", (UNORDERED.counts[10],), ORDER_MATTERS),
            Slip("double_twice", (WAYS[10] + 1,), DOUBLE_TWICE),
            Slip("big_faces", (5, 9), "Some of your pairs use a number that is not on a die."),
            Slip("one_way", (1,), "There is more than one. Try each red number in turn."),
        ),
    ),
    Question(
        "p_five",
        "It is round 5. **What is P(total is 5), the chance that your two dice make 5?**",
        title="Your first chance",
        after=("ways_ten",),
        kind="probability",
        answer=TOTALS[5],
        hints=(
            "A chance is a fraction: the ways that you want, over all the outcomes.",
            "List the ways to make 5, starting with red 1 and blue 4. The bottom of your fraction "
            "is your answer to Question 1.",
        ),
        solution=f"The ways are 1 + 4, 2 + 3, 3 + 2 and 4 + 1. That is {WAYS[5]} of the {ALL} "
        f"equally likely outcomes, so the chance is **{WAYS[5]}/{ALL}**. You can also write it as "
        f"{TOTALS[5]}, or about {percent(TOTALS[5], 0)}.",
        slips=(
            Slip(
                "equally_likely",
                (Fraction(1, 11), Fraction(1, 12)),
                "That is what you get if all the totals are equally likely, and they are not. "
                "Count the ways instead. If you did count them, you have missed one.",
            ),
            Slip("order", (UNORDERED[5], Fraction(UNORDERED.counts[5], ALL)), ORDER_MATTERS),
            Slip(
                "one_die",
                (Fraction(1, 6), Fraction(11, ALL)),
                "That comes from reading one die and looking for a 5. In Chicago you add both "
                "dice, and it is the total that must be 5.",
            ),
            Slip(
                "wrong_bottom",
                tuple(Fraction(WAYS[5], bottom) for bottom in (11, 12, 21, ALL - WAYS[5])),
                "Check the bottom of your fraction. It should count all the outcomes.",
            ),
            Slip("total_on_top", (Fraction(5, ALL),), TOTAL_ON_TOP),
            Slip(
                "count_only",
                (WAYS[5],),
                "That is a number of ways. A chance compares it with all the outcomes.",
            ),
        ),
    ),
    Note(
        "grid", PAPER_GRID, title="Fill in the grid, and stack it", paper_only=True, new_page=True
    ),
    Question(
        "p_nine_or_more",
        "**What is P(total is 9 or more)?** Your stacks will help.",
        title="Several totals at once",
        after=("p_five",),
        kind="probability",
        answer=TOTALS.p(lambda total: total >= 9),
        hints=(
            "Which totals count as 9 or more? Find each one's stack.",
            "No outcome is in two stacks, so you can add the ways for 9, 10, 11 and 12.",
        ),
        solution=f"Add the ways: {' + '.join(str(WAYS[total]) for total in range(9, 13))} = "
        f"{ways_of((9, 10, 11, 12))}. The chance is **{ways_of((9, 10, 11, 12))}/{ALL}**.",
        solution_diagram=stacks(TOTALS, range(9, 13)),
        slips=(
            Slip("equally_likely", (Fraction(4, 11), Fraction(4, 12)), EQUALLY_LIKELY),
            Slip("left_out_nine", (TOTALS.p(lambda t: t > 9),), "“9 or more” includes 9 itself."),
            Slip("only_nine", (TOTALS[9],), "That is the chance of exactly 9. Higher counts too."),
            Slip("order", (UNORDERED.p(lambda total: total >= 9),), ORDER_MATTERS),
        ),
    ),
    Question(
        "p_miss_eight",
        "Round 8 is one of the easy ones. **What is the chance that you miss it?**",
        title="The chance of a miss",
        after=("p_five",),
        kind="probability",
        answer=1 - TOTALS[8],
        hints=(
            "Every outcome is either a hit or a miss. Which is quicker to count?",
            f"Count the ways to make 8, and take them away from {ALL}.",
        ),
        solution=f"{WAYS[8]} outcomes make 8, so the other {ALL - WAYS[8]} miss. The chance is "
        f"**{ALL - WAYS[8]}/{ALL}**, about {percent(1 - TOTALS[8], 0)}. Even in an easy round, "
        "you should expect to miss.",
        slips=(
            Slip("hit", (TOTALS[8],), "That is the chance of a hit. The question asks for a miss."),
            Slip("equally_likely", (Fraction(10, 11),), EQUALLY_LIKELY),
            Slip(
                "double_twice",
                (1 - Fraction(WAYS[8] + 1, ALL),),
                "That would be right if 8 had six ways. Count them again, with the double only "
                "once.",
            ),
            Slip(
                "fifty_fifty",
                (Fraction(1, 2),),
                "Hit and miss are two results, but they are not equally likely. Count their ways.",
            ),
        ),
    ),
    Question(
        "who_is_favourite",
        f"Sam invents a game with one throw of two dice. He wins on a total of "
        f"{listed(SAMS_TOTALS, 'or')}. Rita wins on {listed(RITAS_TOTALS, 'or')}. On anything "
        "else they throw again. **Who is more likely to win?**",
        title="Is it a fair game?",
        after=("p_five",),
        kind="choice",
        options={"sam": "Sam", "rita": "Rita", "same": "Neither: it is fair"},
        answer="rita" if ways_of(RITAS_TOTALS) > ways_of(SAMS_TOTALS) else "sam",
        hints=(
            "Do not count each player's totals. Count each player's ways.",
            "Add up the heights of Sam's five stacks. Then do the same for Rita's two.",
        ),
        solution=f"Sam has {' + '.join(str(WAYS[t]) for t in SAMS_TOTALS)} = "
        f"{ways_of(SAMS_TOTALS)} ways. Rita has {' + '.join(str(WAYS[t]) for t in RITAS_TOTALS)} "
        f"= {ways_of(RITAS_TOTALS)}. **Rita** is more likely to win, with fewer totals.",
        slips=(
            Slip(
                "equally_likely",
                ("sam",),
                "Sam has more totals, but totals are not equally likely. Count the ways.",
            ),
            Slip(
                "miscounted", ("same",), "It is fair only if both have as many ways. Count again."
            ),
        ),
    ),
    Explain(
        "why_seven",
        "A friend says: “Dice are random, so round 2 is just as easy as round 7.” "
        "**What would you tell them?**",
        title="In your own words",
        after=("p_five",),
        model=f"The dice are random, so each of the {ALL} outcomes is equally likely. But only "
        f"1 + 1 makes 2, while {WAYS[7]} outcomes make 7: whatever the first die shows, the second "
        "can finish the job. So round 7 is six times as easy.",
        look_for=(
            "says that the outcomes are equally likely, not the totals",
            "counts the ways to make 2 and to make 7",
        ),
    ),
    Question(
        "next_door_days",
        "Ana and Ben each have a driving test next week. A computer gives each of them a day from "
        "Monday to Friday, at random. They could get the same day. **What is the chance that their "
        "tests are exactly one day apart?**",
        title="Two driving tests",
        part="Real life",
        after=("p_five",),
        answer=DAYS_APART[1],
        hints=(
            "Draw a grid, with Ana's day down the side and Ben's along the top.",
            "Tick each box where the days are neighbours. Either of them could go first.",
        ),
        solution=f"The chance is **{DAYS_APART[1]}**. The grid has 5 × 5 = 25 equally likely "
        "outcomes. Ana is one day before Ben in four of them, and one day after him in four "
        "more.\n\n"
        + markdown_table(
            ["", *(f"Ben: {day}" for day in WEEKDAYS)],
            *(
                [f"**Ana: {day}**", *("✓" if abs(ana - ben) == 1 else "·" for ben in range(5))]
                for ana, day in enumerate(WEEKDAYS)
            ),
        ),
        slips=(
            Slip(
                "order",
                (DAYS_APART[1] / 2, Fraction(4, 15)),
                "Ana on Monday with Ben on Tuesday is one outcome. Have you counted it the other "
                "way round too?",
            ),
            Slip(
                "equally_likely",
                (Fraction(1, len(DAYS_APART)),),
                "The gap can be from 0 to 4 days, but those are not equally likely. Count boxes "
                "in a grid.",
            ),
            Slip(
                "edges",
                (Fraction(2, 5),),
                "Monday and Friday have only one neighbour each. And did you keep the boxes where "
                "they get the same day?",
            ),
            Slip(
                "same_day_too",
                (DAYS_APART[0] + DAYS_APART[1],),
                "The same day is not one day apart.",
            ),
        ),
    ),
    Note(
        "summary",
        SUMMARY,
        title="Summary",
        diagram=stacks(TOTALS),
        after=("p_five",),
        new_page=True,
    ),
    Question(
        "exit_uneven_dice",
        "You throw a die numbered 1 to 6 and a die numbered 1 to 4. **What is P(total is 4)?**",
        title="Different dice",
        part="Exit ticket",
        after=("p_five",),
        answer=SIX_AND_FOUR[4],
        hints=(
            "How many rows and columns does this grid have?",
            "List the ways, starting with 1 on the first die. Put them over the number of boxes.",
        ),
        solution=f"The ways are 1 + 3, 2 + 2 and 3 + 1, and there are 6 × 4 = "
        f"{SIX_AND_FOUR.total_count} outcomes. P(total is 4) = "
        f"**{SIX_AND_FOUR.counts[4]}/{SIX_AND_FOUR.total_count}**.",
        slips=(
            Slip(
                "equally_likely",
                (Fraction(1, len(SIX_AND_FOUR)),),
                "There are nine totals, but they are not equally likely. Count outcomes.",
            ),
            Slip(
                "order",
                (Fraction(2, 24),),
                "Either you counted 1 + 3 and 3 + 1 only once, or you used the grid for two "
                "six-sided dice.",
            ),
            Slip("double_twice", (Fraction(4, 24),), DOUBLE_TWICE),
            Slip("added", (Fraction(3, 6 + 4),), "Multiply to count the outcomes. Do not add."),
        ),
    ),
    Question(
        "exit_not_eleven",
        "You throw two ordinary dice. **What is P(total is not 11)?**",
        title="Anything but 11",
        part="Exit ticket",
        after=("p_five",),
        answer=1 - TOTALS[11],
        hints=(
            "Find P(total is 11) first.",
            "An event and its opposite have chances that add to 1.",
        ),
        solution=f"P(total is 11) = {WAYS[11]}/{ALL}, so P(total is not 11) = 1 − {WAYS[11]}/{ALL} "
        f"= **{ALL - WAYS[11]}/{ALL}**.",
        slips=(
            Slip("hit", (TOTALS[11],), "That is P(total is 11). You want the opposite."),
            Slip("equally_likely", (Fraction(10, 11),), EQUALLY_LIKELY),
            Slip("order", (1 - Fraction(1, ALL),), ORDER_MATTERS),
        ),
    ),
    Question(
        "exit_two_coins",
        "Jo flips two coins. She says: “I can get no heads, one head or two heads. So P(one head) "
        "= 1/3.” **Is she right?**",
        title="Jo's coins",
        part="Exit ticket",
        after=("p_five",),
        options={
            "right": "Yes",
            "more": "No: it is more than 1/3",
            "less": "No: it is less than 1/3",
        },
        answer="more" if totals_of((0, 1), (0, 1))[1] > Fraction(1, 3) else "less",
        hints=(
            "Imagine that one coin is silver and one is copper. Draw their grid.",
            "How many boxes are there? How many have exactly one head?",
        ),
        solution="**It is more than 1/3.** The equally likely outcomes are HH, HT, TH and TT. "
        "Two of "
        "the four have one head, so P(one head) = 2/4.",
        slips=(
            Slip(
                "equally_likely",
                ("right",),
                "There are three results, but do they all have the same number of ways?",
            ),
            Slip("order", ("less",), "The head could be on either coin. Count the ways again."),
        ),
    ),
    Question(
        "ways",
        "Write `ways(total)` so that it returns the number of ways to make `total` with two dice.",
        title="Let Python count",
        part="Code it",
        kind="function",
        answer=ways,
        cases=EVERY_TOTAL,
        hints=(
            "Use two loops, one inside the other, as for the spinners. `range(1, 7)` gives "
            "the numbers 1 to 6.",
            "Start with `count = 0`. Inside both loops, add 1 to it when `red + blue == total`. "
            "Return it after the loops have finished.",
        ),
        solution=f"Try every outcome, and count the ones that hit.\n\n{code_of(ways)}",
        slips=(
            Slip("order", (lambda total: UNORDERED.counts[total],), ORDER_MATTERS),
            Slip(
                "stops_at_five",
                (lambda total: dice.totals(2, 5).counts[total],),
                "Your dice never show a 6. `range` stops just before its second number.",
            ),
            Slip(
                "starts_at_zero",
                (lambda total: WAYS[total + 2], lambda total: dice.totals(2, 7).counts[total + 2]),
                "Your dice can show 0. `range` starts at 0 unless you tell it where to start.",
            ),
        ),
    ),
    Question(
        "chance",
        "Write `chance(total)` so that it returns the chance of that total.",
        title="From ways to chances",
        part="Code it",
        kind="function",
        answer=chance,
        cases=EVERY_TOTAL,
        hints=(
            "One function can call another. You already have `ways(total)`.",
            "Divide the ways by the number of outcomes, using `/`.",
        ),
        solution=f"A chance is the ways over all the outcomes.\n\n{code_of(chance)}",
        slips=(
            Slip(
                "count_only", (ways,), "That returns the ways. Compare them with all the outcomes."
            ),
            Slip(
                "whole_division",
                (lambda total: 0,),
                "Every answer is 0. Divide with `/`, not `//`.",
            ),
            Slip(
                "percentage",
                (lambda total: 100 * chance(total),),
                "That is a percentage. Return a number between 0 and 1.",
            ),
        ),
    ),
    Question(
        "three_dice_ten",
        "With **three** dice, six sets of numbers make 9, and six sets make 10. Yet players "
        "in Italy noticed that 10 came up more often, and Galileo worked out why. He found "
        f"{dice.totals(3).counts[9]} ways to make 9. **How many ways are there to make 10?**",
        title="Galileo's puzzle",
        after=("p_five",),
        part="Stretch",
        kind="count",
        unit="ways",
        answer=dice.totals(3).counts[10],
        hints=(
            "Add a green die. If green shows 1, what must red and blue make between them?",
            "For each green number from 1 to 6, look up the ways for the rest in your stacks.",
        ),
        solution="If green shows 1, 2, 3, 4, 5 or 6, the other two must make 9, 8, 7, 6, 5 or 4. "
        f"That is {' + '.join(str(WAYS[10 - green]) for green in range(1, 7))} = "
        f"**{dice.totals(3).counts[10]}** ways, out of {dice.totals(3).total_count} outcomes.",
        slips=(
            Slip(
                "order", (6,), "That counts sets of numbers. Each set can land in several orders."
            ),
            Slip(
                "all_different",
                (6 * 6,),
                "Not every set can land in six orders. How many orders does 2, 4, 4 have?",
            ),
        ),
    ),
)

# What there is, the question, and each kind: as a plural, and as what the chosen one is.
COLLECTIONS = (
    (
        "A bag holds {}. You take one without looking.",
        "it",
        {"red counters": "red", "blue counters": "blue", "green counters": "green"},
    ),
    (
        "A playlist has {}. Shuffle picks one at random.",
        "it",
        {"pop songs": "a pop song", "rock songs": "a rock song", "folk songs": "a folk song"},
    ),
    (
        "In one class there are {}. The teacher picks a name from a hat.",
        "this student",
        {"walkers": "a walker", "cyclists": "a cyclist", "bus users": "a bus user"},
    ),
    (
        "A box holds {}, which all look alike. You plant one.",
        "it",
        {"tulip bulbs": "a tulip", "iris bulbs": "an iris", "lily bulbs": "a lily"},
    ),
    (
        "A prize wheel has equal sections: {}. You spin it once.",
        "the result",
        {"stars": "a star", "moons": "a moon", "blanks": "a blank"},
    ),
)
# The story, and what one outcome is called.
PAIRINGS = (
    ("A lunch is one sandwich and one drink.", "sandwiches", "drinks", "lunches"),
    ("A team's kit is one shirt and one pair of shorts.", "shirts", "pairs of shorts", "kits"),
    ("A journey to the coast is one bus and then one train.", "buses", "trains", "journeys"),
    ("A student chooses one language and one sport.", "languages", "sports", "choices"),
    (
        "A turn in a game is one card from a red pile and one from a blue pile.",
        "red cards",
        "blue cards",
        "turns",
    ),
)
TESTS: dict[str, Callable[[int, int], bool]] = {
    "{}": operator.eq,
    "{} or more": operator.ge,
    "{} or less": operator.le,
    "more than {}": operator.gt,
    "less than {}": operator.lt,
    "not {}": operator.ne,
}
# The story, whose numbers they are, what is measured, and how.
GRID_STORIES = (
    (
        "Two fair dice, one red and one blue, are each numbered 1 to {}. You throw both.",
        ("red", "blue"),
        "the difference between the two numbers",
        "Difference",
    ),
    (
        "Two fair dice, one red and one blue, are each numbered 1 to {}. You throw both, and "
        "multiply the numbers.",
        ("red", "blue"),
        "the product",
        "Product",
    ),
    (
        "Two fair spinners, one red and one blue, are each numbered 1 to {}. You spin both, and "
        "score the higher number. A double scores its own number.",
        ("red", "blue"),
        "your score",
        "Higher",
    ),
    (
        "A hotel gives Ana and Ben each a room on a random floor from 1 to {}. They could get the "
        "same floor.",
        ("Ana", "Ben"),
        "the difference between their floor numbers",
        "Difference",
    ),
    (
        "You can take a red bus or a blue bus. Each comes after a whole number of minutes from 1 "
        "to {}, and every pair of waits is equally likely. You take whichever comes first.",
        ("red", "blue"),
        "your wait in minutes",
        "Lower",
    ),
    (
        "Ana and Ben run in different heats. Each is given a random lane from 1 to {}.",
        ("Ana", "Ben"),
        "the difference between their lane numbers",
        "Difference",
    ),
)
MEASURES: dict[str, tuple[Callable[[int, int], int], str]] = {
    "Difference": (lambda one, other: abs(one - other), "the bigger number minus the smaller"),
    "Product": (operator.mul, "the two numbers multiplied"),
    "Higher": (max, "the higher of the two numbers"),
    "Lower": (min, "the lower of the two numbers"),
}


def one_pick(luck: Luck) -> Problem:
    story, subject, kinds = luck.pick(COLLECTIONS)
    counts = dict(zip(kinds, luck.draw(range(2, 14), 3), strict=True))
    form = luck.pick(["is", "is not", "is either"])
    named = luck.draw(list(kinds), 2 if form == "is either" else 1)
    wanted = [kind for kind in kinds if (kind in named) != (form == "is not")]
    top, bottom = sum(counts[kind] for kind in wanted), sum(counts.values())
    return Problem(
        story.format(listed(f"{count} {kind}" for kind, count in counts.items()))
        + f" **What is the probability that {subject} {form} "
        f"{listed((kinds[kind] for kind in named), 'or')}?**",
        answer=Fraction(top, bottom),
        kind="probability",
        hints=(
            "Every single one is equally likely to come up. How many are there altogether?",
            f"Put the number of {listed(wanted)} on top, and the number altogether underneath.",
        ),
        solution=f"The probability is **{top}/{bottom}**. There are "
        f"{' + '.join(map(str, counts.values()))} = {bottom} equally likely outcomes. You want the "
        f"{listed(f'{counts[kind]} {kind}' for kind in wanted)}.",
        slips={
            1 - Fraction(top, bottom): "That is the chance of the opposite event.",
            Fraction(
                top, bottom - top
            ): "The bottom should count all the outcomes, including the ones that you want.",
            Fraction(len(wanted), 3): "There are three kinds, but they are not equally likely.",
        },
    )


def count_outcomes(luck: Luck) -> Problem:
    rows, columns = luck.draw(range(3, 10), 2)
    story, firsts, seconds, pairs = luck.pick(PAIRINGS)
    picture = f"Picture a grid, with the {firsts} down the side and the {seconds} along the top."
    if luck.flip(0.3):
        return Problem(
            f"{story} There are {rows} {firsts}, and {rows * columns} different {pairs} are "
            f"possible. **How many {seconds} are there?**",
            answer=columns,
            kind="count",
            hints=(picture, "You know the number of boxes and of rows. How long is each row?"),
            solution=f"There are **{columns}** {seconds}. The grid has {rows * columns} boxes in "
            f"{rows} rows, and {rows * columns} ÷ {rows} = {columns}.",
            slips={
                rows * columns - rows: "The two numbers were multiplied, not added. Undo that.",
                rows * columns * rows: "That multiplies again. You were given the whole grid.",
            },
        )
    more = luck.pick([0, 0, 2, 3])
    change = f" Then {more} more {seconds} are added." if more else ""
    across = f"{columns} + {more} = {columns + more}" if more else columns
    slips = {
        rows
        + columns
        + more: f"That adds. Each of the {firsts} can go with each of the {seconds}.",
        2 * rows * (columns + more): "That counts every box of the grid twice.",
    }
    if more:
        slips[rows * columns] = "That is how many there were before any were added."
        slips[rows * columns + more] = "Each new one adds a whole column to the grid."
    return Problem(
        f"{story} There are {rows} {firsts} and {columns} {seconds}.{change} **How many different "
        f"{pairs} are possible{' now' if more else ''}?**",
        answer=rows * (columns + more),
        kind="count",
        hints=(picture, "Each box is one outcome. Multiply the rows by the columns."),
        solution=f"There are **{rows * (columns + more)}** {pairs}. The grid has {rows} rows and "
        f"{across} columns, and {rows} × {columns + more} = {rows * (columns + more)}.",
        slips=slips,
    )


def grid_problem(
    luck: Luck,
    story: str,
    subject: str,
    sides: tuple[Sequence[int], Sequence[int]],
    measure: tuple[Callable[[int, int], int], str],
    names: tuple[str, str] = ("red", "blue"),
) -> Problem:
    """A question about any number that is worked out from two others."""
    (reds, blues), (result_of, in_words) = sides, measure
    results = Distribution.of(starmap(result_of, product(reds, blues)))
    wording, target = luck.pick(["{}", *TESTS]), luck.pick(sorted(results)[1:-1])

    def is_wanted(result: int) -> bool:
        return TESTS[wording](result, target)

    def cell(red: int, blue: int) -> str:
        return boxed(result_of(red, blue), is_wanted(result_of(red, blue)))

    chance, bottom = results.p(is_wanted), results.total_count
    slips = {1 - chance: "That is the chance of the opposite event."}
    if reds == blues:
        unordered = Distribution.of(starmap(result_of, combinations_with_replacement(reds, 2)))
        order = (
            "You may have counted each pair only once. Swapping two different numbers gives "
            "another outcome."
        )
        slips |= {unordered.p(is_wanted): order}
    slips[Distribution.of(list(results)).p(is_wanted)] = (
        "That treats the different results as equally likely. Some have more boxes than others."
    )
    if wording not in ("{}", "not {}"):
        edge = chance + (-1 if is_wanted(target) else 1) * results[target]
        slips[edge] = f"Does “{wording.format(target)}” include {target} itself?"
    return Problem(
        f"{story} **What is the probability that {subject} is {wording.format(target)}?**",
        answer=chance,
        kind="probability",
        hints=(
            f"Draw a grid with {len(reds)} rows and {len(blues)} columns. In each box, write "
            f"{in_words}.",
            "Count the boxes that you want, and put that over the number of boxes.",
        ),
        solution=f"The probability is **{chance * bottom}/{bottom}**. The grid has {len(reds)} × "
        f"{len(blues)} = {bottom} equally likely outcomes, and you want the {chance * bottom} in "
        f"brackets.\n\n{grid(reds, blues, cell, names)}",
        slips=slips,
    )


def two_totals(luck: Luck) -> Problem:
    form = luck.pick(["dice", "spinners", "journey"])
    if form == "dice":
        # Two ordinary dice are the lesson's own questions.
        red, blue = luck.pick([(4, 6), (6, 4), (4, 8), (8, 4), (6, 8)])
        story = (
            f"You throw a fair red die numbered 1 to {red}, and a fair blue die numbered 1 to "
            f"{blue}."
        )
        sides, subject, names = (faces(red), faces(blue)), "the total", ("red", "blue")
    elif form == "spinners":
        sides = tuple(sorted(luck.draw(range(1, 8), luck.pick([3, 4]))) for _ in range(2))
        story = (
            f"A fair red spinner has the numbers {listed(sides[0])}. A fair blue one has "
            f"{listed(sides[1])}. You spin both."
        )
        subject, names = "the total", ("red", "blue")
    else:
        start, names, subject, unit = luck.pick(
            [
                ("Your trip to school", ("walk", "bus"), "the total time in minutes", "minutes"),
                ("A parcel's journey", ("ship", "lorry"), "the total time in days", "days"),
            ]
        )
        lows = luck.pick(range(4, 9)), luck.pick(range(5, 10) if unit == "minutes" else [1, 2])
        sides = tuple(range(low, low + luck.pick([3, 4])) for low in lows)
        story = (
            f"{start} has two parts. The {names[0]} takes {listed(sides[0], 'or')} {unit}, and the "
            f"{names[1]} takes {listed(sides[1], 'or')} {unit}. Every pair of times is equally "
            "likely."
        )
    problem = grid_problem(luck, story, subject, sides, (operator.add, "the total"), names)
    luck.given(form != "dice" or "total is 4?" not in problem.prompt)  # The exit ticket asks that.
    return problem


def other_grids(luck: Luck) -> Problem:
    story, names, subject, measure = luck.pick(GRID_STORIES)
    size = luck.pick([4, 6, 8] if "dice" in story else [6, 8] if "lane" in story else [4, 5, 6, 7])
    luck.given((size, measure) != (5, "Difference"))  # That is the grid of the driving tests.
    return grid_problem(
        luck, story.format(size), subject, (faces(size), faces(size)), MEASURES[measure], names
    )


LESSON = Lesson(
    "roll-for-a-2",
    "Roll for a 2",
    ITEMS,
    topics=[
        Topic("one-pick", "One pick at random", one_pick, after="four_sided_six"),
        Topic("count-outcomes", "Count the outcomes", count_outcomes, after="outcomes"),
        Topic("two-totals", "The chance of a total", two_totals, after="p_five"),
        Topic("other-grids", "Grids for other events", other_grids, after="p_five"),
    ],
    question="In a game of pure luck, can one round be harder than another?",
    recap="Chicago has eleven rounds, called round 2, round 3, and so on up to round 12. In each "
    "you throw two dice once, and **hit** if they add up to the round's number. Otherwise you "
    "**miss**. A hit scores one point.",
)
