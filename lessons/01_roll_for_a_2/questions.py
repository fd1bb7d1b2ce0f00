"""Why some rounds are easier than others."""

from fractions import Fraction
from itertools import combinations_with_replacement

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
    listed,
    percent,
)
from chicago_teach.probability import Distribution

TOTALS = dice.totals()
WAYS, ALL = TOTALS.counts, TOTALS.total_count
# The world as it looks to someone who thinks that 2 + 5 and 5 + 2 are one outcome.
UNORDERED = Distribution.of(map(sum, combinations_with_replacement(range(1, 7), 2)))
RITAS_TOTALS, SAMS_TOTALS = (7, 8), (2, 3, 4, 11, 12)

ORDER_MATTERS = (
    "You may have counted a pair of numbers only once. The order of the dice matters: red 1 with "
    "blue 2 is a different outcome from red 2 with blue 1."
)
EQUALLY_LIKELY = (
    "That treats all the totals as equally likely. Did they look that way when you played? "
    "Count the ways that the two dice can land instead."
)
DOUBLE_TWICE = "Did you count a double twice? Swap the two dice in a double and nothing changes."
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
    Question(
        "outcomes",
        "You throw a red die and a blue die. One outcome is red 3 with blue 5. "
        "**How many different outcomes are there?**",
        title="Count the outcomes",
        kind="count",
        unit="outcomes",
        answer=ALL,
        hints=(
            "Suppose that the red die shows 1. How many different things can the blue die show?",
            "Picture a table like the spinners' one, with a row for each red number and a column "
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
        "It is round 5. **What is the chance that your two dice make a total of 5?**",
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
            Slip(
                "total_on_top",
                (Fraction(5, ALL),),
                "The top of the fraction is the number of ways, not the total itself.",
            ),
            Slip(
                "count_only",
                (WAYS[5],),
                "That is a number of ways. A chance compares it with all the outcomes.",
            ),
        ),
    ),
    Question(
        "p_nine_or_more",
        "**What is the chance of a total of 9 or more?** Your stacks will help.",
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
        "ways",
        "Write `ways(total)` so that it returns the number of ways to make `total` with two dice.",
        title="Let Python count",
        part="Code it",
        kind="function",
        answer=ways,
        cases=EVERY_TOTAL,
        hints=(
            "Use two loops, one inside the other, as in the spinner example. `range(1, 7)` gives "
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

LESSON = Lesson(
    "roll-for-a-2",
    "Roll for a 2",
    ITEMS,
    question="In a game of pure luck, can one round be harder than another?",
    recap="Chicago has rounds 2 to 12. In each you throw two dice once, and **hit** if they add "
    "up to the round's number. Otherwise you **miss**. An **outcome** is one result for "
    "the red die together with one for the blue. With fair dice all outcomes are equally "
    "likely, so a chance is the number of outcomes that you want, over the number in all. "
    "Draw them as a grid, and stack them by their totals.",
)
