"""Totals and means of many dice: variances add, the square-root law, and the bell."""

from fractions import Fraction
from math import erf, sqrt
from typing import Any, NamedTuple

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
    decimal_text,
    listed,
    nearest_option,
    percent,
)
from chicago_teach.probability import Distribution, die

ONE, TWO, EIGHT, TWELVE = (die(6).repeat(count) for count in (1, 2, 8, 12))
WINNING_MEAN = Fraction(9, 2)
LOPSIDED = die([1, 1, 1, 1, 2, 6])
FIFTY, USUAL_FIFTIES = LOPSIDED.repeat(50), range(60, 146)
MIDDLE = FIFTY.mean()
RED, BLUE = die([0, 6]), die([0, 8])
ODD_FACES = (1, 2, 2, 7, 8, 10)
ODD = die(ODD_FACES)
GUESSES = ("few_or_many", "four_times", "lopsided")

NO_ROLLS = Finding(
    "No rolls yet", "Roll both the two dice and the eight dice, in section 2.", is_missing=True
)
SDS_ADDED = (
    "That adds the standard deviations, as if the luck never cancelled. Add the variances instead."
)
NO_ROOT = "That is the variance. One more step turns it into a standard deviation."
NOT_ROOTED = "That divides by the number of results. Divide by its square root."
OF_ONE = "That is the spread of a single result. In a mean, highs and lows partly cancel."
OF_TOTAL = "That is the spread of the total. The mean is the total divided by how many there are."


def variance(faces: list[int]) -> float:
    mean = sum(faces) / len(faces)
    squares = [(face - mean) ** 2 for face in faces]
    return sum(squares) / len(faces)


def sd_of_mean(faces: list[int], throws: int) -> float:
    return sqrt(variance(faces)) / sqrt(throws)


def about(number: float | Fraction, figures: int = 3) -> str:
    return decimal_text(Fraction(number), figures)


def chart(
    shape: Distribution[int], title: str, bars: range | None = None, **more: Any
) -> Histogram:
    bars = bars or range(min(shape), max(shape) + 1)
    return Histogram(shape, bars, as_shares=True, x_title=title, noun="results", **more)


def within_two_sds(shape: Distribution[int]) -> list[int]:
    mean, reach = shape.mean(), 2 * shape.sd()
    return [total for total in shape if abs(total - mean) <= reach]


def wins(totals: Distribution[int], count: int) -> Fraction:
    return totals.p(lambda total: total >= WINNING_MEAN * count)


def sum_slips(first: int, second: int) -> tuple[Slip, ...]:
    return (
        Slip("sds_added", (first + second,), SDS_ADDED),
        Slip("no_root", (first**2 + second**2,), NO_ROOT),
        Slip(
            "not_squared",
            (sqrt(first + second),),
            "Square each standard deviation before you add. It is the variances that add.",
        ),
    )


def mean_slips(sd: int, size: int) -> tuple[Slip, ...]:
    return (
        Slip("of_one", (sd,), OF_ONE),
        Slip("not_rooted", (Fraction(sd, size),), NOT_ROOTED),
        Slip("of_total", (sd * sqrt(size),), OF_TOTAL),
        Slip("no_root", (Fraction(sd**2, size),), NO_ROOT),
    )


def too_few(*samples: Distribution[int]) -> str:
    is_small = min(sample.total_count for sample in samples) < 100
    return " That is too few to trust. Add a thousand more, and look again." if is_small else ""


def own_wins(data: Data) -> Finding:
    two, eight = data.tally.totals, data.sample("totals:8:6")
    if not (two and eight):
        return NO_ROLLS
    return Finding(
        f"{percent(wins(two, 2), 0)} against {percent(wins(eight, 8), 0)}",
        f"Your wins in {counted(two.total_count, 'roll')} of two dice, and in "
        f"{eight.total_count:,} of eight.{too_few(two, eight)}",
    )


def own_spreads(data: Data) -> Finding:
    two, eight = data.tally.totals, data.sample("totals:8:6")
    if not (two and eight):
        return NO_ROLLS
    return Finding(
        f"{two.sd():.1f} against {eight.sd():.1f}",
        f"The SDs of your {counted(two.total_count, 'total')} of two dice, and your "
        f"{eight.total_count:,} of eight.{too_few(two, eight)}",
    )


def sides(totals: Distribution[int]) -> tuple[str, str]:
    return percent(totals.p(lambda t: t < MIDDLE), 0), percent(totals.p(lambda t: t > MIDDLE), 0)


def own_shape(data: Data) -> Finding:
    if not (totals := data.lab("lopsided", mean_of=50)):
        advice = "In section 3, set Totals of to 50, and run the lab."
        return Finding("No totals of 50 yet", advice, is_missing=True)
    below, above = sides(totals)
    return Finding(
        f"{below} below, {above} above",
        f"How your {counted(totals.total_count, 'total')} fell on each side of {MIDDLE}."
        f"{too_few(totals)}",
        Histogram(totals, USUAL_FIFTIES, FIFTY, x_title="Total of 50", noun="totals"),
    )


TIMES = {"1": "Just as wide", "2": "Twice as wide", "4": "Four times as wide", "8": "Even wider"}
TAILS = {"2.5": "About 2.5%", "5": "About 5%", "16": "About 16%", "31": "About 31%"}
SPINS = 16
# Sixteen spins, each with a mean of 5 and an SD of 3, and a total of 104.
SDS_ABOVE = (104 - SPINS * 5) / (3 * sqrt(SPINS))
SHARE_ABOVE = (1 - erf(SDS_ABOVE / sqrt(2))) / 2

ITEMS = (
    Guess(
        "few_or_many",
        "You throw a handful of dice, and win a chip if their **mean is 4.5 or more**. "
        "**How many dice would you rather throw?**",
        title="Few or many?",
        options={"2": "Two dice", "8": "Eight dice", "same": "It makes no difference"},
        truth="2" if wins(TWO, 2) > wins(EIGHT, 8) else "8",
        exact=f"Two dice win {percent(wins(TWO, 2))} of the time, and eight only "
        f"{percent(wins(EIGHT, 8))}.",
        moral="The more dice, the closer their mean stays to 3.5. When you need an unusual mean, "
        "throw few. That is also why small samples give the most surprising results.",
        evidence=own_wins,
        reveal_after=("mean_of_many",),
    ),
    Guess(
        "four_times",
        "Now look at totals. Eight dice are four times as many as two. Measure the spread by the "
        "standard deviation (SD). **Compared with two dice, how wide is the spread of eight?**",
        title="Four times the dice",
        options=TIMES,
        truth=nearest_option(TIMES, EIGHT.sd() / TWO.sd()),
        exact=f"The standard deviations are {about(TWO.sd())} and {about(EIGHT.sd())}.",
        moral="Four times the dice have four times the variance, and √4 = 2. The range does grow "
        "fourfold, but eight dice hardly ever get near its ends.",
        evidence=own_spreads,
        reveal_after=("twenty_dice",),
    ),
    Guess(
        "lopsided",
        f"A lopsided die has the faces {listed(LOPSIDED.to_list())}. You throw it 50 times and add "
        "up. **If you did that again and again, what shape would the totals make?**",
        title="A lopsided die",
        options={
            "lopsided": "Lopsided, like the die",
            "flat": "Flat",
            "two": "Two humps",
            "bell": "One hump, nearly symmetrical",
        },
        truth="bell",
        exact=f"{sides(FIFTY)[0]} of totals are below the mean of {MIDDLE}, and {sides(FIFTY)[1]} "
        f"are above. For one throw it is {percent(LOPSIDED[1], 0)} and {percent(LOPSIDED[6], 0)}.",
        moral="Add enough independent throws of any die, and you get close to the same bell. A "
        "lopsided die just needs more throws to get there.",
        evidence=own_shape,
        reveal_after=("far_out",),
    ),
    Note(
        "by_hand",
        """
        Work in pairs, with two dice. Throw them four times, and write down each total. Add the four
        to get a total of eight dice. Do that five times.

        | Go | Two dice | Two dice | Two dice | Two dice | All eight |
        |---|---|---|---|---|---|
        | 1 | | | | | |
        | 2 | | | | | |
        | 3 | | | | | |
        | 4 | | | | | |
        | 5 | | | | | |

        A mean of 4.5 or more is a total of **9 or more** with two dice, or **36 or more** with
        eight. Ring every win. What share of each kind of throw won, in the whole class?

        Put the class's totals on two dot plots, with the same scale. How wide is each?
        """,
        title="Two dice against eight",
        paper_only=True,
    ),
    Note(
        "idea",
        """
        One die is flat, and two dice make lesson 2's triangle. With three the corners soften, and
        with eight there is a **bell**.

        An extreme total needs every die to agree. A middling total can be made in a huge number of
        ways, because **high dice and low dice cancel**.
        """,
        title="From flat to a bell",
        diagram=[
            chart(ONE, "One die"),
            chart(TWO, "Total of two dice"),
            chart(ONE.repeat(3), "Total of three dice"),
            chart(EIGHT, "Total of eight dice"),
        ],
        after=GUESSES,
    ),
    Note(
        "variance",
        rf"""
        A red counter has 0 on one side and 6 on the other. You toss it, and call the result $R$.

        1. Its mean is $E(R) = {RED.mean()}$.
        2. Its distances from the mean are −3 and 3. Their squares are 9 and 9.
        3. The mean of the squares is the **variance**: $\text{{Var}}(R) = {RED.variance()}$.
        4. The square root of the variance is the **standard deviation**, or SD:
           $\sigma = {about(RED.sd())}$. It is a typical distance from the mean.

        For an ordinary die, the same steps give a variance of {ONE.variance()}, and an SD of about
        {about(ONE.sd())}.
        """,
        title="A reminder: measuring spread",
        after=GUESSES,
    ),
    Question(
        "one_variance",
        f"A fair die has the faces {listed(ODD_FACES)}. **What is the variance of one throw?**",
        title="The variance of a die",
        after=GUESSES,
        kind="value",
        answer=ODD.variance(),
        hints=(
            "Find the mean of the six faces first. Then find how far each face is from it.",
            f"The mean is {ODD.mean()}. Square the six distances, add them, and divide by six.",
        ),
        solution=f"The mean is {ODD.mean()}. The squared distances are "
        f"{listed((face - ODD.mean()) ** 2 for face in ODD_FACES)}, which add up to "
        f"{6 * ODD.variance()}. Divide by 6, and the variance is **{ODD.variance()}**.",
        slips=(
            Slip("sd", (ODD.sd(),), "That is the standard deviation. Stop before the square root."),
            Slip("mean", (ODD.mean(),), "That is the mean. Now measure the distances from it."),
            Slip("sum", (6 * ODD.variance(),), "That is the sum of the squares. Find their mean."),
            Slip(
                "not_squared",
                (ODD.map(lambda face: abs(face - ODD.mean())).mean(), 0),
                "Square each distance before you take the mean.",
            ),
            Slip(
                "by_five",
                (ODD.variance() * 6 / 5,),
                "Did you divide by 5? There are six equally likely faces, and the 2 counts twice.",
            ),
            Slip(
                "faces_squared",
                (ODD.map(lambda face: face**2).mean(),),
                "Square the distances from the mean, and not the faces themselves.",
            ),
        ),
    ),
    Note(
        "example",
        rf"""
        A blue counter has the sides 0 and 8, so its SD is {about(BLUE.sd())}. Toss it with the red
        one, whose SD is {about(RED.sd())}. **What is the SD of their total?** The four outcomes are
        equally likely, and their mean is {RED.plus(BLUE).mean()}.

        | Red + blue | 0 + 0 | 6 + 0 | 0 + 8 | 6 + 8 |
        |---|---|---|---|---|
        | Distance from the mean | −7 | −1 | 1 | 7 |
        | Squared | 49 | 1 | 1 | 49 |

        The variance is 100 ÷ 4 = {RED.plus(BLUE).variance()}, so the SD is
        **{about(RED.plus(BLUE).sd())}**. That is less than 3 + 4, because half of the time the
        counters pull opposite ways. But look at the variances: 9 + 16 = 25. For any
        **independent** results, **variances add**.

        $$\text{{Var}}(X + Y) = \text{{Var}}(X) + \text{{Var}}(Y)$$

        So square the SDs, add, and take the square root, as in Pythagoras' theorem. The rule works
        for any number of results: three red counters have a variance of 3 × 9.
        """,
        title="Worked example: the spread of a total",
        after=("one_variance",),
    ),
    Question(
        "turn_total",
        """
        One spinner has an SD of 5, and another has an SD of 12. You spin both. **What is the SD of
        the total?**

        1. Square the SDs to get the variances: 25 and …
        2. Add the variances.
        3. Take the square root.
        """,
        title="Finish the working",
        part="Your turn",
        after=("one_variance",),
        kind="value",
        answer=sqrt(5**2 + 12**2),
        hints=("The second variance is 12 × 12.", "You need the square root of 25 + 144."),
        solution=f"The variance is 25 + 144 = 169, so the SD is √169 = **{about(sqrt(169))}**.",
        slips=sum_slips(5, 12),
    ),
    Question(
        "twenty_dice",
        f"One ordinary die has a variance of {ONE.variance()}. "
        "**What is the standard deviation of the total of 20 dice?**",
        title="Twenty dice",
        on_screen="You can type a square root as `sqrt(3 * 9)`.",
        after=("turn_total",),
        kind="value",
        answer=ONE.repeat(20).sd(),
        hints=(
            "The dice are independent, so their variances add. There are twenty of them.",
            "Multiply one die's variance by 20. Take the square root last of all.",
        ),
        solution=f"The variance is 20 × {ONE.variance()} ≈ {about(20 * ONE.variance())}. Its "
        f"square root is about **{about(ONE.repeat(20).sd())}**. So although the total could "
        "be anything from 20 to 120, it is usually quite near 70.",
        slips=(
            Slip("sds_added", (20 * ONE.sd(),), SDS_ADDED),
            Slip("no_root", (20 * ONE.variance(),), NO_ROOT),
            Slip("one_die", (ONE.sd(),), "That is for one die. A total of many has more spread."),
            Slip(
                "root_too_soon",
                (sqrt(20) * float(ONE.variance()),),
                "The number in the question is already a variance. It belongs inside the root.",
            ),
            Slip("of_mean", (ONE.sd() / sqrt(20),), "That is for their mean, and not their total."),
        ),
    ),
    Question(
        "the_lead",
        "In a long game, Rita's score has an SD of 15, and Sam's has an SD of 8. The scores are "
        "independent. Rita's **lead** is her score minus his. **What is the SD of her lead?** "
        "Think first: does Sam's luck make the lead easier to predict, or harder?",
        title="Taking away",
        after=("twenty_dice",),
        kind="value",
        answer=sqrt(15**2 + 8**2),
        hints=(
            "Taking away Sam's score is the same as adding its negative, which is just as spread "
            "out.",
            "So the variances still add. Square both SDs, add, and take the square root.",
        ),
        solution=f"√(15² + 8²) = √289 = **{about(sqrt(289))}**. Sam's luck is a second source of "
        "surprise, whether you add his score or take it away.",
        slips=(
            Slip(
                "subtracted",
                (15 - 8, sqrt(15**2 - 8**2), 15**2 - 8**2),
                "You have taken one spread from the other. Then two equal players would always "
                "have the same lead! More luck cannot mean less spread.",
            ),
            *sum_slips(15, 8),
        ),
    ),
    Note(
        "root_law",
        r"""
        A spinner has an SD of 6. You spin it 9 times. **What is the SD of the mean?**

        1. The total has a variance of 9 × 6², so its SD is √9 × 6 = 18.
        2. The mean is the total ÷ 9. That divides every distance by 9, so its SD is 18 ÷ 9 = 2.

        We multiplied by √9 and divided by 9, which is the same as dividing by √9. For $n$
        independent results, each with an SD of $\sigma$, write their mean as $\bar{X}$. Then

        $$\text{SD}(\text{total}) = \sigma \sqrt{n} \qquad
        \text{SD}(\bar{X}) = \frac{\sigma}{\sqrt{n}}$$

        This is the **square-root law**. The SD of a mean is also called its **standard error**.
        """,
        title="Worked example: the spread of a mean",
        after=("twenty_dice",),
    ),
    Question(
        "mean_of_many",
        "One spin of a prize wheel pays 30 chips on average, with an SD of 20 chips. You spin it "
        "25 times. **What is the standard deviation of your mean prize?**",
        title="The spread of a mean",
        after=("twenty_dice",),
        kind="value",
        unit="chips",
        answer=20 / sqrt(25),
        hints=(
            "Is a mean of many spins more spread out than one spin, or less?",
            "Divide the SD of one spin by the square root of the number of spins.",
        ),
        solution=f"20 ÷ √25 = **{about(20 / sqrt(25))}** chips. One spin is typically 20 chips "
        "away from 30, but the mean of 25 is five times as close.",
        slips=(
            *mean_slips(20, 25),
            Slip(
                "used_mean",
                (30, 30 / sqrt(25)),
                "The 30 says where the centre is. The spread comes from the SD of one spin.",
            ),
        ),
    ),
    Question(
        "how_many",
        "Another wheel has an SD of 7 chips. You want your mean prize to have an SD of only 0.5 "
        "chips. **How many spins do you need?**",
        title="The price of precision",
        after=("mean_of_many",),
        unit="spins",
        answer=round((7 / 0.5) ** 2),
        hints=(
            "How many times smaller must the spread become?",
            "You need 7 ÷ √n = 0.5. Find √n first, and then n.",
        ),
        solution="The spread must be 7 ÷ 0.5 = 14 times smaller. So √n = 14, and n = "
        f"**{14**2}** spins. To halve the spread again would take four times as many.",
        slips=(
            Slip("not_squared", (14,), "That is √n, the number that the spread is divided by."),
            Slip("doubled", (2 * 14,), "To undo a square root, square. Do not double."),
            Slip(
                "half_squared", (98, 49), "Divide the two SDs first, and square all of the result."
            ),
            Slip("rooted", (4,), "Did you take a square root? You already have √n, so square it."),
        ),
    ),
    Note(
        "lopsided_charts",
        "These charts are for the lopsided die of Guess 3. They were worked out exactly.",
        title="What about a lopsided die?",
        diagram=[chart(LOPSIDED, "One throw"), chart(FIFTY, "Total of 50 throws", USUAL_FIFTIES)],
        paper_only=True,
    ),
    Note(
        "normal",
        f"""
        The bell is called the **normal distribution**. A total or a mean of many independent
        results is close to normal, even if the die is lopsided. That is the **central limit
        theorem**. Every normal distribution obeys the **68–95 rule**:

        - about **68%** of results are within **one** SD of the mean;
        - about **95%** are within **two** SDs. The rest are shared equally by the two tails.

        Twelve dice have a mean total of {TWELVE.mean()}, and an SD of {about(TWELVE.sd(), 2)}. The
        dark bars are within two SDs of the mean. They hold
        {percent(sum(TWELVE[total] for total in within_two_sds(TWELVE)))} of all totals.

        It works backwards too. About 95% of the time, a sample's mean is within two standard errors
        of the true mean. That distance is the **margin of error**.
        """,
        title="One bell fits all",
        diagram=chart(TWELVE, "Total of twelve dice", range(20, 65), marked=within_two_sds(TWELVE)),
        after=("mean_of_many",),
    ),
    Question(
        "turn_range",
        """
        A spinner has a mean of 3 and an SD of 1.5. You add up 100 spins. About 95% of such totals
        lie between two numbers. **What is the upper one?**

        1. The mean of the total is 100 × 3 = 300.
        2. The SD of the total is 1.5 × √100 = …
        3. Go two of those SDs above the mean.
        """,
        title="Finish the working",
        part="Your turn",
        after=("mean_of_many",),
        answer=round(100 * 3 + 2 * 1.5 * sqrt(100)),
        hints=("The square root of 100 is 10.", "Double the SD of the total, and add it to 300."),
        solution="The total has an SD of 15, so the upper number is 300 + 2 × 15 = "
        f"**{300 + 2 * 15}**. The lower one is 270.",
        slips=(
            Slip("one_sd", (300 + 15,), "One SD each way holds only about 68% of totals."),
            Slip("one_spin", (300 + 3,), "That uses the SD of one spin. Use the SD of the total."),
            Slip("sds_added", (300 + 2 * 150,), SDS_ADDED),
            Slip("lower", (300 - 2 * 15,), "That is the lower number."),
            Slip("distance", (15, 2 * 15), "That is a distance from the mean. Finish step 3."),
        ),
    ),
    Question(
        "far_out",
        f"A spinner has a mean of 5 and an SD of 3. You add up {SPINS} spins. "
        "**About how often is the total more than 104?**",
        title="How unusual is that?",
        after=("turn_range",),
        options=TAILS,
        answer=min(TAILS, key=lambda share: abs(float(share) - 100 * SHARE_ABOVE)),
        hints=(
            "Find the mean and the SD of the total. How many SDs above the mean is 104?",
            "The total has a mean of 80 and an SD of 3 × √16. Sketch the bell, and shade one tail.",
        ),
        solution=f"The total has a mean of 80 and an SD of 3 × √16 = 12, so 104 is "
        f"{about(SDS_ABOVE)} SDs above the mean. The two tails share 5%, so the upper one has "
        "**about 2.5%**.",
        slips=(
            Slip("both_tails", ("5",), "That counts very low totals as well as very high ones."),
            Slip("one_sd", ("16",), "That is the share beyond one SD. Check the SD of the total."),
            Slip("sds_added", ("31",), f"Did you take the SD to be 16 × 3? {SDS_ADDED}"),
        ),
    ),
    Explain(
        "luck_cancels",
        "Sam says: “Luck cancels out. So the more dice I throw, the closer my **total** will be to "
        "its expected value.” **What has he got right, and what has he got wrong?**",
        title="In your own words",
        after=("mean_of_many",),
        model="Luck cancels only in part. Every die adds to the variance, so his total tends to be "
        "further from its expected value: 100 dice have 10 times the SD of one. It is his mean "
        "that gets closer, because that distance is then shared among all 100 dice.",
        look_for=(
            "says that the spread of the total grows, like √n",
            "says that the spread of the mean shrinks",
        ),
    ),
    Question(
        "survey",
        "A town asks 100 pupils, chosen at random, how long they take to get to school. The mean "
        "is 23 minutes, and the SD of single journeys is 14 minutes. The town will report the mean "
        "for all its pupils as “23 minutes, give or take …”. **What is the margin of error?** Use "
        "two standard errors.",
        title="Give or take",
        part="Real life",
        after=("mean_of_many",),
        kind="value",
        unit="minutes",
        answer=Fraction(2 * 14, round(sqrt(100))),
        hints=(
            "Each pupil is like one throw of a die. You need the spread of a mean of 100 throws.",
            "The standard error is 14 ÷ √100. Double it.",
        ),
        solution=f"2 × 14 ÷ √100 = **{about(2 * 14 / sqrt(100))}** minutes. The town's true mean "
        "is probably between 20.2 and 25.8 minutes. Journey times are lopsided, with a few very "
        "long ones, but a mean of 100 is still close to normal.",
        slips=(
            Slip("of_one", (14, 2 * 14), OF_ONE),
            Slip(
                "one_error", (Fraction(14, 10),), "That is one standard error. The margin is two."
            ),
            Slip("not_rooted", (Fraction(14, 100), Fraction(28, 100)), NOT_ROOTED),
            Slip(
                "an_end",
                (23 + Fraction(28, 10), 23 - Fraction(28, 10)),
                "That is one end of the range. The margin is its distance from the mean.",
            ),
        ),
    ),
    Note(
        "summary",
        r"""
        The **variance** is the mean squared distance from the mean. The **SD** is its square root.

        For independent results, **variances add**, even when you subtract the results. SDs do not.

        $$\text{Var}(X + Y) = \text{Var}(X - Y) = \text{Var}(X) + \text{Var}(Y)$$

        | | One result | The total of $n$ | The mean of $n$ |
        |---|---|---|---|
        | Expected value | $\mu$ | $n \mu$ | $\mu$ |
        | SD | $\sigma$ | $\sigma \sqrt{n}$ | $\sigma / \sqrt{n}$ |

        Totals and means of many results are close to **normal**. About 68% are within one SD of
        the centre, and about 95% within two. A mean's **margin of error** is $2 \sigma / \sqrt{n}$.
        """,
        title="Summary: totals, means and the bell",
        after=("mean_of_many",),
        new_page=True,
    ),
    Question(
        "exit_total",
        "Jo's walk to the station has an SD of 2 minutes. Her train ride is independent of it, and "
        "has an SD of 6 minutes. **What is the SD of her whole journey?**",
        title="Two spreads",
        part="Exit ticket",
        after=("twenty_dice",),
        kind="value",
        unit="minutes",
        answer=sqrt(2**2 + 6**2),
        hints=("Which adds: the SD or the variance?", "Square, add, and take the square root."),
        solution=f"√(2² + 6²) = √40 ≈ **{about(sqrt(40))}** minutes.",
        slips=sum_slips(2, 6),
    ),
    Question(
        "exit_mean",
        "The weights of eggs have an SD of 9 grams. "
        "**What is the SD of the mean weight of 36 eggs, chosen at random?**",
        title="A mean",
        part="Exit ticket",
        after=("mean_of_many",),
        kind="value",
        unit="grams",
        answer=9 / sqrt(36),
        hints=("Use the square-root law.", "Divide one egg's SD by the square root of 36."),
        solution=f"9 ÷ √36 = **{about(9 / sqrt(36))}** grams.",
        slips=mean_slips(9, 36),
    ),
    Question(
        "exit_classes",
        "A school puts its pupils into classes at random. Some classes have 8 pupils, and as many "
        "have 32. **Which kind is more likely to have the greatest mean height?**",
        title="The tallest class",
        part="Exit ticket",
        after=("mean_of_many",),
        options={"small": "A class of 8", "large": "A class of 32", "same": "Both are as likely"},
        answer="small",
        hints=(
            "The greatest mean is an unusual mean. Whose means are more spread out?",
            "Compare dividing the SD by √8 with dividing it by √32.",
        ),
        solution="**A class of 8**. Its mean has twice the SD, so it is more likely to be the "
        "greatest. It is more likely to be the least, too.",
        slips=(
            Slip("large", ("large",), "A big class has more tall pupils, but more short ones too."),
            Slip("same", ("same",), "Their means have the same centre. Have they the same spread?"),
        ),
    ),
    Question(
        "variance_of",
        "Write `variance(faces)`. It is given the faces of a fair die as a list, such as `[0, 6]`, "
        "and should return the variance of one throw.",
        title="Variance, in Python",
        part="Code it",
        answer=variance,
        cases=([0, 6], [1, 2, 3, 4, 5, 6], [1, 1, 1, 1, 2, 6], [5, 5, 5], [-2, 0, 7, 7]),
        hints=(
            "The mean is `sum(faces) / len(faces)`. Work it out first, and give it a name.",
            "Add up `(face - mean) ** 2` for every face, and divide by `len(faces)`.",
        ),
        solution=f"It is the mean of the squared distances.\n\n{code_of(variance)}",
        slips=(
            Slip(
                "sd", (lambda faces: sqrt(variance(faces)),), "That returns the SD: drop the root."
            ),
            Slip(
                "sum",
                (lambda faces: variance(faces) * len(faces),),
                "That returns the sum of the squares. Divide by the number of faces.",
            ),
            Slip("not_squared", (lambda faces: 0,), "The distances cancel unless you square them."),
        ),
    ),
    Question(
        "sd_of_mean",
        "Write `sd_of_mean(faces, throws)`. It should return the standard deviation of the mean of "
        "that many throws of the die.",
        title="The square-root law, in Python",
        part="Code it",
        answer=sd_of_mean,
        cases=(([0, 6], 9), ([1, 2, 3, 4, 5, 6], 1), ([1, 1, 1, 1, 2, 6], 50), ([0, 1], 1000)),
        hints=(
            "The SD of one throw is `sqrt(variance(faces))`.",
            "Divide that by the square root of `throws`.",
        ),
        solution=f"Divide one throw's SD by √n.\n\n{code_of(sd_of_mean)}",
        slips=(
            Slip("not_rooted", (lambda faces, n: sqrt(variance(faces)) / n,), NOT_ROOTED),
            Slip("no_root", (lambda faces, n: variance(faces) / n,), NO_ROOT),
            Slip("of_total", (lambda faces, n: sqrt(variance(faces) * n),), OF_TOTAL),
        ),
    ),
    Question(
        "long_race",
        "Rita's die is slightly loaded: its mean is 3.7, and Sam's is 3.5. Take the variance of "
        "each to be 3. They throw the same number of times, and add up their own throws. Rita "
        "wants her expected lead to be two SDs of the lead, so that she is almost sure to be "
        "ahead. **How many throws each does that take?**",
        title="A small edge",
        part="Stretch",
        after=("the_lead",),
        unit="throws",
        answer=round(2**2 * (3 + 3) / (3.7 - 3.5) ** 2),
        hints=(
            "After one throw each, what are the mean and the variance of her lead? And after n?",
            "Her expected lead is 0.2n, and its variance is 6n. Solve 0.2n = 2√(6n) by squaring.",
        ),
        solution="After n throws her lead has a mean of 0.2n and an SD of √(6n). Squaring 0.2n = "
        f"2√(6n) gives 0.04n² = 24n, so n = **{round(24 / 0.04)}**. An edge grows like n, and luck "
        "only like √n. So the edge wins in the end, but the end can be far away.",
        slips=(
            Slip(
                "one_die",
                (300,),
                "Check the variance and the 2. Both players' dice add to the variance, and the 2 "
                "is squared along with everything else.",
            ),
            Slip("sds_added", (1200,), SDS_ADDED),
            Slip("one_sd", (150,), "That makes her expected lead only one SD."),
            Slip("not_squared", (24, 25), "That is about √n. Square it, without rounding first."),
        ),
    ),
)


class Thing(NamedTuple):
    """Something that varies. `opening` takes its mean and its SD."""

    opening: str
    many: str
    measure: str
    unit: str
    means: tuple[int, ...]
    sds: tuple[int, ...]

    def told(self, mean: int, sd: int) -> str:
        return self.opening.format(f"{mean} {self.unit}", f"{sd} {self.unit}")

    def sample(self, size: int | str) -> str:
        if self.unit in ("chips", "points"):
            return f"{size} independent {self.many}"
        return f"{size} randomly chosen {self.many}"


THINGS = (
    Thing(
        "One spin of a prize wheel pays {} on average, with an SD of {}.",
        *("spins", "prize", "chips", (15, 20, 25, 40), (6, 8, 10, 12)),
    ),
    Thing(
        "One throw of a special die scores {} on average, with an SD of {}.",
        *("throws", "score", "points", (8, 10, 12), (3, 4, 5, 6)),
    ),
    Thing(
        "Ana's score in one round of a game has a mean of {} and an SD of {}.",
        *("rounds", "score", "points", (30, 45, 50), (7, 9, 12, 14)),
    ),
    Thing(
        "An orchard's apples have a mean weight of {}, with an SD of {}.",
        *("apples", "weight", "grams", (120, 150, 160), (12, 15, 18, 24)),
    ),
    Thing(
        "A bus journey takes {} on average, with an SD of {}.",
        *("journeys", "time", "minutes", (25, 35, 40), (3, 4, 6, 8)),
    ),
    Thing(
        "The suitcases at an airport have a mean weight of {}, with an SD of {}.",
        *("suitcases", "weight", "kilograms", (16, 18, 20), (3, 4, 5)),
    ),
)
PAIRS = (
    (
        "The red spinner's score",
        "The blue spinner's score",
        "points",
        "the total",
        "red minus blue",
    ),
    ("Ana's score in a game", "Bo's score", "points", "their total", "Ana's score minus Bo's"),
    (
        "Kim's time for the swim in a race",
        "Her time for the run",
        "seconds",
        "her total time",
        "her running time minus her swimming time",
    ),
    (
        "An empty jam jar's weight",
        "The jam's weight",
        "grams",
        "the weight of a full jar",
        "the jam's weight minus the jar's",
    ),
    (
        "Leo's time to get to work",
        "His time to get home",
        "minutes",
        "his total time for the two",
        "the first time minus the second",
    ),
)
SIZES = (16, 25, 36, 49, 64, 100)


def any_thing(luck: Luck) -> tuple[Thing, int, int]:
    thing = luck.pick(THINGS)
    return thing, luck.pick(thing.means), luck.pick(thing.sds)


def result(number: float) -> str:
    if abs(number - round(number, 2)) < 1e-9:
        return f"= **{round(number, 2):g}**"
    return f"≈ **{number:#.{3 if number < 99 else 4}g}**"


def practise_variances(luck: Luck) -> Problem:
    (first, second, unit, total, difference), (a, b) = luck.pick(PAIRS), luck.draw(range(2, 16), 2)
    luck.given({a, b} not in [{3, 4}, {5, 12}, {8, 15}, {2, 6}] and max(a, b) <= 3 * min(a, b))
    asked, both = luck.pick(["total", "difference", "missing"]), a**2 + b**2
    opening = f"{first} has an SD of {a} {unit}. {second} is independent of it"
    if asked == "missing":
        whole = max(a, b) + luck.pick(range(1, 5))
        return Problem(
            f"{opening}. The SD of {total} is {whole} {unit}. "
            f"**What is the SD of {second if second.startswith('Bo') else uncapped(second)}?**",
            answer=sqrt(whole**2 - a**2),
            kind="value",
            unit=unit,
            slips={
                whole - a: "That subtracts the SDs. Work with the variances.",
                whole**2 - a**2: NO_ROOT,
                sqrt(whole**2 + a**2): "You know the total already. A part has less variance.",
            },
            hints=(
                "The two variances add up to the variance of the total.",
                f"Take {a}² from {whole}², and then take the square root.",
            ),
            solution=f"The missing variance is {whole}² − {a}² = {whole**2 - a**2}, so the SD is "
            f"√{whole**2 - a**2} {result(sqrt(whole**2 - a**2))} {unit}.",
        )
    subtracted = Slip(
        "subtracted",
        (abs(a - b), sqrt(abs(a**2 - b**2))),
        "That takes one spread from the other. More luck cannot mean less spread.",
    )
    return Problem(
        f"{opening}, and has an SD of {b} {unit}. "
        f"**What is the SD of {total if asked == 'total' else difference}?**",
        answer=sqrt(both),
        kind="value",
        unit=unit,
        slips=(*sum_slips(a, b), subtracted),
        hints=(
            "For independent results the variances add, whether you add or subtract the results.",
            "Square each SD, add the squares, and take the square root.",
        ),
        solution=f"The variances add{'' if asked == 'total' else ', even for a difference'}: "
        f"{a}² + {b}² = {both}. So the SD is √{both} {result(sqrt(both))} {unit}.",
    )


def uncapped(words: str) -> str:
    return words[0].lower() + words[1:]


def practise_totals(luck: Luck) -> Problem:
    count = luck.pick([3, 5, 6, 8, 10, 12, 15, 16, 25, 30, 40])
    if luck.flip(0.4):
        faces = sorted(luck.roll(9) for _ in range(4))
        mean, spread, unit = die(faces).mean(), die(faces).variance(), ""
        luck.given(mean.denominator == 1 and spread > 1)
        prompt = (
            f"A spinner has four equal parts, marked {listed(faces)}. "
            f"**What is the SD of the total of {count} spins?**"
        )
        first = f"Find the variance of one spin: the mean squared distance from {mean}."
        squares = " + ".join(str((face - mean) ** 2) for face in faces)
        working = f"One spin has a mean of {mean}, and a variance of ({squares}) ÷ 4"
    else:
        thing, centre, sd = any_thing(luck)
        spread, unit = Fraction(sd**2), thing.unit
        prompt = (
            f"{thing.told(centre, sd)} **What is the SD of the total {thing.measure} of "
            f"{thing.sample(count)}?**"
        )
        first, working = (
            "Square the SD to get the variance of one.",
            f"Each has a variance of {sd}²",
        )
    answer, whole = sqrt(count * spread), about(count * spread, 6)
    return Problem(
        prompt,
        answer=answer,
        kind="value",
        unit=unit,
        slips={
            count * sqrt(spread): SDS_ADDED,
            count * spread: NO_ROOT,
            sqrt(spread): "That is the SD of just one. A total has more spread.",
            sqrt(spread / count): "That is the SD of their mean, and not of their total.",
        },
        hints=(first, f"Variances add, so multiply by {count}. Take the square root last."),
        solution=f"{working} = {about(spread, 6)}. The total has a variance of {count} × "
        f"{about(spread, 6)} = {whole}, so its SD is √{whole} {result(answer)} {unit}".strip()
        + ".",
    )


def practise_root_law(luck: Luck) -> Problem:
    (thing, mean, sd), size = any_thing(luck), luck.pick([*SIZES, 10, 20, 50, 400])
    luck.given((sd, size) != (14, 100) and (sd, size) != (9, 36))
    asked, error = luck.pick(["error", "margin", "size"]), sd / sqrt(size)
    opening, unit = thing.told(mean, sd), thing.unit
    if asked == "size":
        wanted = luck.pick([Fraction(1, 4), Fraction(1, 2), 2, 3])
        times = Fraction(sd) / wanted
        luck.given(times.denominator == 1 and 3 <= times <= 30 and sd != 7)
        return Problem(
            f"{opening} You want the mean {thing.measure} of a sample to have an SD of only "
            f"{about(wanted)} {unit}. **How {thing.sample('many')} do you need?**",
            answer=int(times) ** 2,
            unit=thing.many,
            slips={
                times: "That is √n, the number that the spread is divided by.",
                2 * times: "To undo a square root, square. Do not double.",
            },
            hints=(
                "How many times smaller must the spread become?",
                f"You need {sd} ÷ √n = {about(wanted)}. Find √n first, and then n.",
            ),
            solution=f"√n = {sd} ÷ {about(wanted)} = {times}, so n = {times}² = **{times**2}**.",
        )
    sample = f"the mean {thing.measure} of {thing.sample(size)}"
    if asked == "error":
        return Problem(
            f"{opening} **What is the SD of {sample}?**",
            answer=error,
            kind="value",
            unit=unit,
            slips=mean_slips(sd, size),
            hints=(
                "A mean is less spread out than a single result.",
                "Divide the SD of one result by the square root of how many there are.",
            ),
            solution=f"By the square-root law, it is {sd} ÷ √{size} {result(error)} {unit}.",
        )
    return Problem(
        f"{opening} Jo knows only the SD, and estimates the true mean from {sample}. "
        "**What is her margin of error?** Use two standard errors.",
        answer=2 * error,
        kind="value",
        unit=unit,
        slips={
            error: "That is one standard error. The margin is twice that.",
            2 * sd: OF_ONE,
            Fraction(2 * sd, size): NOT_ROOTED,
        },
        hints=(
            "The standard error is the SD of the sample's mean.",
            f"Divide {sd} by √{size}, and double the result.",
        ),
        solution=f"Two standard errors are 2 × {sd} ÷ √{size} {result(2 * error)} {unit}.",
    )


# The share of a bell that lies below each whole number of SDs, by the 68–95 rule.
BELOW = {
    sds: (1 + Fraction(inside, 100)) / 2
    for sds, inside in {-2: -95, -1: -68, 0: 0, 1: 68, 2: 95}.items()
}


def place(sds: int) -> str:
    if sds == 0:
        return "the mean"
    return f"{counted(abs(sds), 'SD')} {'above' if sds > 0 else 'below'} the mean"


def share_text(share: Fraction) -> str:
    return f"{about(100 * share)}%"


def practise_bell(luck: Luck) -> Problem:
    (thing, mean, sd), size = any_thing(luck), luck.pick(SIZES)
    root, what = round(sqrt(size)), luck.pick(["total", "mean"])
    if what == "total":
        centre, spread, law = size * mean, Fraction(sd * root), f"{sd} × √{size}"
    else:
        centre, spread, law = mean, Fraction(sd, root), f"{sd} ÷ √{size}"
    luck.given((10 * spread).denominator == 1)
    asked = luck.pick(["more", "less", "between"])
    ends = sorted(luck.draw(list(BELOW), 2)) if asked == "between" else [luck.pick([-2, -1, 1, 2])]
    marks, shares = [about(centre + end * spread, 6) for end in ends], [BELOW[end] for end in ends]
    if asked == "between":
        event, answer = f"between {marks[0]} and {marks[1]}", shares[1] - shares[0]
        working = f"{share_text(shares[1])} − {share_text(shares[0])} = "
    else:
        event, answer = f"{asked} than {marks[0]}", shares[0] if asked == "less" else 1 - shares[0]
        working = "" if asked == "less" else f"100% − {share_text(shares[0])} = "
    slips = {1 - answer: "That is the part of the bell that you do not want. Shade a sketch."}
    if answer < Fraction(1, 2):
        slips[2 * answer] = "That counts both sides of the bell. You want only one."
    if asked != "between":
        inside = BELOW[abs(ends[0])] - BELOW[-abs(ends[0])]
        slips[inside] = "That is the middle of the bell alone. Decide which tails you need."
    facts = " ".join(
        f"{mark} is {place(end)}, and {share_text(share)} of the bell is below it."
        for mark, end, share in zip(marks, ends, shares, strict=True)
    )
    return Problem(
        f"{thing.told(mean, sd)} You find the {what} {thing.measure} of {thing.sample(size)}. "
        f"**By the 68–95 rule, what is the chance that it is {event} {thing.unit}?**",
        answer=answer,
        kind="probability",
        slips=slips,
        hints=(
            f"Find the centre of the bell, and its SD, which is {law}.",
            "Count the SDs from the centre, and shade a sketch. The bell is symmetrical, so each "
            "half has half of the middle and half of the rest.",
        ),
        solution=f"The bell's mean is {centre:,}, and its SD is {law} = {about(spread, 6)}. So "
        f"{facts} The chance is {working}**{share_text(answer)}**.",
    )


LESSON = Lesson(
    "the-triangle-becomes-a-bell",
    "The triangle becomes a bell",
    ITEMS,
    topics=[
        Topic("variances-add", "Combining two spreads", practise_variances, after="the_lead"),
        Topic("spread-of-totals", "The spread of a total", practise_totals, after="twenty_dice"),
        Topic("square-root-law", "The spread of a mean", practise_root_law, after="how_many"),
        Topic("bell-shares", "The 68–95 rule", practise_bell, after="far_out"),
    ],
    question="What happens to luck when you throw more and more dice?",
    recap="Chicago adds two dice. Today you add many more. Their **mean** is their total divided "
    "by the number of dice. The **standard deviation**, or SD, measures spread: it is a typical "
    "distance of a result from the centre.",
)
