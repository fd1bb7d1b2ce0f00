"""Expected value, fair prices, standard deviation, and what house rules do to them."""

from fractions import Fraction
from itertools import pairwise
from math import prod, sqrt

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
    mean_with_margin,
    nearest_option,
    percent,
)
from chicago_teach.probability import Distribution

P = dice.totals()
ROUND_SCORING, THREE_DICE = dice.Rules(scoring="round"), dice.Rules(dice=3)
STANDARD_SCORES = dice.score_distribution()
ROUND_SCORES = dice.score_distribution(ROUND_SCORING)
THREE_DICE_MEAN = dice.score_distribution(THREE_DICE).mean()
TICKET = P.map(lambda total: {7: 6, 12: 18}.get(total, 0))
SECOND_POT = dice.expected_pots(2, dice.Rules(ante=1, order="outward"))[6]
SPINNER, STEADY_SPINNER = Distribution.of([0, 0, 2, 10]), Distribution.of([2, 3, 3, 4])
ONE_DIE_TICKET = Distribution.of([0, 0, 0, 3, 3, 9])
LUCKY_DIP, DARTS = Distribution({1: 6, 4: 3, 20: 1}), Distribution({2: 5, 4: 3, 9: 2})
BAG, BUS = Distribution.of([2, 2, 7, 7, 12]), Distribution({12: 7, 20: 2, 45: 1})
LAST_TICKET, LONG_SHOT = P.map(lambda t: {7: 3, 10: 54}.get(t, 0)), Distribution({1: 8, 16: 2})
EIGHT_SIDED_MEAN = 4 * dice.score_distribution(dice.Rules(sides=8)).mean()
HOW_OFTEN = {"75": "About 75", "50": "About 50", "25": "About 25", "7": "Fewer than 10"}
MEAN_HINTS = (
    "List every result that can happen, with its chance. The chances must add up to one.",
    "Multiply each result by its own chance, and add.",
)
EFFECTS = {
    "mean": "It changes the mean",
    "spread": "It changes only the spread",
    "nothing": "It changes neither",
}


def effect_of(rules: dice.Rules) -> str:
    scores = dice.score_distribution(rules)
    if scores.mean() != STANDARD_SCORES.mean():
        return "mean"
    return "nothing" if scores.variance() == STANDARD_SCORES.variance() else "spread"


def spread(rules: dice.Rules) -> str:
    return f"{sqrt(dice.score_distribution(rules).variance()):.2f}"


def exactly_average(data: Data) -> Finding:
    scores = data.scores(ROUND_SCORING)
    if not scores:
        return Finding("No games yet", "Play some games in the lab above.", is_missing=True)
    return Finding(
        f"{float(100 * scores[7]):.0f} in 100",
        f"You scored exactly 7 in {scores.counts[7]:,} of {counted(scores.total_count, 'game')}.",
        Histogram(
            scores,
            range(31),
            ROUND_SCORES,
            marked=[7],
            as_shares=True,
            x_title="Score",
            noun="games",
        ),
    )


def three_dice_mean(data: Data) -> Finding:
    scores = data.scores(THREE_DICE)
    if scores.total_count < 100:
        advice = "In the lab above, choose Three dice and play at least 100 games."
        return Finding("Too few games", advice, is_missing=True)
    return Finding(
        mean_with_margin(scores),
        f"Your mean over {counted(scores.total_count, 'game')}, with its 95% margin.",
    )


def expected_value(chances: dict[int, float]) -> float:
    total = 0.0
    for prize, chance in chances.items():
        total = total + prize * chance
    return total


def fair_prize(target: int, price: int) -> Fraction:
    return price / dice.totals()[target]


def written(number: Fraction | int) -> str:
    """A decimal if it is a short one, and otherwise a fraction."""
    is_short = 10_000 % number.denominator == 0
    return (f"{float(number):g}" if is_short else str(number)).replace("-", "−")


def bold(number: Fraction) -> str:
    rough = f", or about {decimal_text(number, 3)}" if "/" in written(number) else ""
    return f"**{written(number)}**{rough}".replace("-", "−")


def chance_of(x: int, results: Distribution[int]) -> str:
    is_decimal = 100 % results.total_count == 0
    return written(results[x]) if is_decimal else f"{results.counts[x]}/{results.total_count}"


def chance_table(results: Distribution[int], hidden: int | None = None) -> str:
    chances = ("?" if x == hidden else chance_of(x, results) for x in results)
    return markdown_table(["Value $x$", *results], ["$P(X = x)$", *chances])


def mean_working(results: Distribution[int]) -> str:
    products = " + ".join(f"{x} × {chance_of(x, results)}" for x in results)
    return f"$E(X)$ = {products} = {written(results.mean())}"


def spread_table(results: Distribution[int], rows_done: int | None = None) -> str:
    """The steps towards a variance. Rows past `rows_done` are left to fill in."""
    rows = []
    for x in results:
        gap = x - results.mean()
        steps = map(written, (gap, gap**2, gap**2 * results[x]))
        is_done = rows_done is None or len(rows) < rows_done
        rows.append([x, chance_of(x, results), *(steps if is_done else [""] * 3)])
    return markdown_table(["Value $x$", "Chance", "Gap", "Gap²", "Gap² × chance"], *rows)


def spread_working(results: Distribution[int]) -> str:
    return (
        f"Start with the mean: {mean_working(results)}.\n\n{spread_table(results)}\n\n"
        f"The last column adds up to the variance, {written(results.variance())}. The standard "
        f"deviation is its square root, {results.sd():.3g}."
    )


def balance(results: Distribution[int], title: str, top: int = 0, noun: str = "goes") -> Histogram:
    outcomes = range(max(top, *results) + 1)
    mean = float(results.mean())
    return Histogram(results, outcomes, as_shares=True, x_title=title, noun=noun, mean=mean)


def mean_slips(results: Distribution[int]) -> dict[Fraction | int, str]:
    return {
        results.mean() / len(results): "The chances add up to 1, so there is no need to divide.",
        Fraction(sum(results), len(results)): "That treats the results as equally likely. "
        "Multiply each by its own chance.",
        results.modes()[0]: "That is the most likely result. The expected value is the long-run "
        "mean, so the rarer results count too.",
    }


def spread_slips(results: Distribution[int], root: bool) -> dict[Fraction | float, str]:
    """For a standard deviation if `root`, and otherwise for a variance."""
    gaps = {x: x - results.mean() for x in results}
    squares = sum(gap**2 for gap in gaps.values())
    wrong_variances = {
        squares: "Multiply each square by its chance before you add.",
        squares / len(gaps): "That treats the results as equally likely. Use their chances.",
        results.map(lambda x: x * x).mean(): "Take the mean off each result before you square.",
    }
    return {
        **{sqrt(wrong) if root else wrong: why for wrong, why in wrong_variances.items()},
        0: "Gaps above and below the mean always cancel. Square them first.",
        sum(abs(gaps[x]) * results[x] for x in results): "That is the mean gap. Square each gap "
        "before you multiply by its chance.",
        results.mean(): "That is the mean. Now measure how far the results are from it.",
        results.variance() if root else results.sd(): "That is the variance. One step is left."
        if root
        else "That is the standard deviation. The variance comes one step earlier.",
    }


def rules_table() -> str:
    house_rules = {
        "Standard": dice.Rules(),
        "Shuffled order": dice.Rules(order="shuffled"),
        "Two 20-sided dice": dice.Rules(sides=20),
        "Elimination, three players": dice.Rules(elimination=True),
    }
    rows = []
    for name, rules in house_rules.items():
        scores = dice.score_distribution(rules)
        chances = (scores[0], scores[1], scores[2], scores.p(lambda score: score > 2))
        rows.append([name, *map(percent, chances), f"{float(scores.mean()):.2f}", spread(rules)])
    return markdown_table(
        ["Rules", "Score 0", "Score 1", "Score 2", "3 or more", "Mean", "Spread"], *rows
    )


BY_HAND = f"""
Chicago has eleven rounds, with the targets 2 to 12. In each round, throw two dice once. If their
total is the target, you **hit**. Today a hit scores its target, and a miss scores nothing.

Play three games. Write your points for each round, and add them up.

{markdown_table(["Round", *P, "Score"], *([f"Game {game}", *[""] * 12] for game in (1, 2, 3)))}

Now collect the whole class's scores.

{markdown_table(["Score", "0", "2 to 6", "7", "8 to 14", "15 or more"], ["Games", *[""] * 5])}

{markdown_table(["Class", "Points", "Games", "Mean"], ["In all", "", "", ""])}

Divide the points by the games. Is the mean near 7? Did most games finish near 7?
"""

IDEA = f"""
A spinner has four equal parts. One pays 10 chips, one pays 2, and two pay nothing.

In 100 spins you expect 25 tens and 25 twos. That is 300 chips, or **{SPINNER.mean()} chips a
spin**. This long-run mean is called the **expected value**.

No spin ever pays {SPINNER.mean()}. It is the point where the bars would balance on a see-saw: the
10 is a long way out, so it holds up all those zeros.
"""

EXAMPLE = rf"""
*A ticket is for one throw of one die. It pays 9 chips for a 6, and 3 chips for a 4 or a 5. What is
it worth?*

**1. Name the result.** Let $X$ be the chips that it pays. A number that depends on chance is a
**random variable**.

**2. List each value with its chance.** This is its **probability distribution**. $P(X = 9)$ means
“the chance that $X$ is 9”. Check that the chances add up to 1.

{chance_table(ONE_DIE_TICKET)}

**3. Multiply each value by its chance, and add.** The expected value is written $E(X)$.

{mean_working(ONE_DIE_TICKET)} chips.

That is also the ticket's **fair price**, at which neither side has the advantage. If you pay 3
chips a ticket, you lose {written(3 - ONE_DIE_TICKET.mean())} of a chip each time, on average.
"""

SHORT_CUTS = f"""
**Work backwards to find a fair prize.** A go costs 2 chips, and wins 1 time in 8. Eight goes bring
in 16 chips, and one of them wins on average. So the fair prize is 16 chips. Check: 16 × 1/8 = 2.

**Expected values add.** One ticket is worth {written(ONE_DIE_TICKET.mean())} chips and one spin is
worth {SPINNER.mean()}, so together they are worth
{written(ONE_DIE_TICKET.plus(SPINNER).mean())}. In symbols, $E(X + Y) = E(X) + E(Y)$.

It does not matter that both might pay out. Then you get both prizes, so both should count.
"""

THREE_DICE_WAYS = f"""
Three dice have 216 outcomes. Here are the ways to make each total.

{markdown_table(["Round", *dice.totals(3)], ["Ways", *dice.totals(3).counts.values()])}

Once you have guessed, find what each round is worth, and add them up.
"""

SAME_MEAN = f"""
Here is the first spinner again, beside one whose four parts pay 2, 3, 3 and 4 chips. Both have
$E(X)$ = {STEADY_SPINNER.mean()}, but they are very different to play.

The **spread** says how far a typical result is from the mean. It is {SPINNER.sd():.2f} chips for
the wild spinner, and {STEADY_SPINNER.sd():.2f} for the steady one. A house rule might change the
mean, or only the spread, or neither.
"""

SPREAD_EXAMPLE = rf"""
The proper name for the spread is the **standard deviation**. Here is where the wild spinner's
{SPINNER.sd():.2f} comes from.

1. Find the mean. Here $E(X)$ = {SPINNER.mean()}.
2. Take the mean off each value, to get its **gap**.
3. **Square** each gap. Otherwise the gaps above and below the mean would cancel.
4. Multiply each square by its chance, and add. This is the **variance**, $\text{{Var}}(X)$.
5. Take the **square root**, to get back to chips. This is the standard deviation, $\sigma$
   (“sigma”).

{spread_table(SPINNER)}

$\text{{Var}}(X)$ = 4.5 + 0.25 + 12.25 = {SPINNER.variance()}, so
$\sigma = \sqrt{{{SPINNER.variance()}}}$ = {SPINNER.sd():.2f} chips.
"""

SUMMARY = r"""
| Name | Written | How to find it |
|---|---|---|
| Expected value, or mean | $E(X)$, $\mu$ | Multiply each value by its chance, and add |
| Variance | $\text{Var}(X)$ | Multiply each squared gap from the mean by its chance, and add |
| Standard deviation, or spread | $\sigma$ | Take the square root of the variance |

With $\Sigma$ for “add them all up”: $E(X) = \Sigma\, x \, P(X = x)$, and
$\text{Var}(X) = \Sigma\, (x - \mu)^2 \, P(X = x)$.

- The expected value is a long-run mean. It need not be the usual result, or even a possible one.
- A price is **fair** when it equals the expected prize.
- Expected values add: $E(X + Y) = E(X) + E(Y)$.
- Chicago has a round for every total, and the chances of all the totals add up to 1. That is why
  it is worth one point a game.
- Two games can have the same mean and very different spreads.
"""

ITEMS = (
    Guess(
        "how_often_average",
        "In one house rule, a hit scores its target: 2 points in round 2, and 12 in "
        f"round 12. Your mean score is then exactly {ROUND_SCORES.mean()}. **In how many games out "
        "of 100 do "
        "you finish on exactly 7?**",
        title="An average game",
        options=HOW_OFTEN,
        truth=nearest_option(HOW_OFTEN, 100 * ROUND_SCORES[7]),
        exact=f"Exactly 7 has a chance of {percent(ROUND_SCORES[7])}. Scoring nothing has "
        f"{percent(ROUND_SCORES[0])}.",
        moral="The mean is **not** what usually happens. It is what you would get in each game if "
        "all your points were shared out evenly. A few big scores balance a great many zeros.",
        evidence=exactly_average,
    ),
    Note("by_hand", BY_HAND, title="Play it with real dice", paper_only=True),
    Note(
        "idea",
        IDEA,
        title="The mean is a balance point",
        diagram=balance(SPINNER, "Chips", noun="spins"),
        after="how_often_average",
    ),
    Note("example", EXAMPLE, title="Worked example: expected value", after="how_often_average"),
    Question(
        "finish_the_mean",
        "A lucky dip has ten parcels. Six hold 1 chip, three hold 4, and one holds 20. $X$ is the "
        "chips in the parcel that you pick. The first step is done for you.\n\n"
        + markdown_table(
            ["Value $x$", *LUCKY_DIP],
            ["$P(X = x)$", *map(written, LUCKY_DIP.values())],
            ["Value × chance", written(LUCKY_DIP[1]), "", ""],
        )
        + "\n\n**Work out the two empty boxes. What is $E(X)$?**",
        title="A lucky dip",
        part="Your turn",
        kind="value",
        unit="chips",
        answer=LUCKY_DIP.mean(),
        hints=(
            "The next box is 4 × 0.3. Do the same for the 20.",
            "Add all three boxes of the bottom row.",
        ),
        solution="$E(X)$ = 0.6 + 1.2 + 2 = "
        f"{bold(LUCKY_DIP.mean())} chips. Check: the ten parcels hold 38 chips between them.",
        slips={
            **mean_slips(LUCKY_DIP),
            (4 * LUCKY_DIP[4], 20 * LUCKY_DIP[20]): "That is one box. Add the whole bottom row.",
            LUCKY_DIP.mean() - LUCKY_DIP[1]: "Include the box that was done for you.",
        },
    ),
    Question(
        "price_of_a_throw",
        "It is round 8, and the pot holds 21 chips. Rita and Sam have missed, so if you hit "
        "you take it all. **What is the expected value of your throw, in chips?**",
        title="Sell your throw",
        kind="value",
        unit="chips",
        answer=21 * P[8],
        hints=(
            "Imagine making this throw 36 times. How many times would you expect to take the pot?",
            "Multiply the prize by the chance of an 8.",
        ),
        solution=f"You win 21 chips with chance 5/36, and nothing otherwise. 21 × 5/36 = "
        f"**{21 * P[8]}**, about {float(21 * P[8]):.1f} chips. If Sam offers more than that "
        "for your throw, sell.",
        slips=(
            Slip(
                "usual",
                (0,),
                "Nothing is what you usually get. The expected value is the long-run mean.",
            ),
            Slip("prize", (21,), "That is the prize, but you seldom win it."),
            Slip("halfway", (Fraction(21, 2),), "That treats a hit and a miss as equally likely."),
            Slip(
                "wrong_chance",
                (Fraction(21, 11), Fraction(21, 6), Fraction(21, 36)),
                "Check the chance of an 8.",
            ),
            Slip("chance_only", (P[8],), "That is the chance. What is it worth?"),
        ),
    ),
    Question(
        "two_prizes",
        "A ticket is for one throw. It pays 6 chips for a total of 7, 18 chips for a "
        "12, and nothing otherwise. **What is its fair price?**",
        title="Two prizes",
        kind="value",
        unit="chips",
        answer=TICKET.mean(),
        hints=(
            "The fair price is the expected value. It need not be a whole number.",
            "Multiply each prize by its own chance, and add the results.",
        ),
        solution=f"6 × 6/36 + 18 × 1/36 = 1 + 0.5 = **{decimal_text(TICKET.mean())}** chips. No "
        "ticket ever pays that amount, but on average they do.",
        slips=(
            Slip(
                "unweighted",
                (12, 8, 24),
                "The prizes are not equally likely. Weight each by its chance.",
            ),
            Slip("one_prize", (6 * P[7], 18 * P[12]), "That is what one of the prizes is worth."),
            Slip(
                "lumped",
                (24 * (P[7] + P[12]), 12 * (P[7] + P[12])),
                "Keep each prize with its own chance.",
            ),
        ),
    ),
    Note("short_cuts", SHORT_CUTS, title="Two more tools", after="how_often_average"),
    Question(
        "fair_prize_eleven",
        "You sell tickets for round 11 at 5 chips each, and you keep the 5 chips whatever "
        "happens. **What prize for a hit makes the ticket fair?**",
        title="Set the prize",
        kind="value",
        unit="chips",
        answer=fair_prize(11, 5),
        hints=(
            "If you sell 36 tickets, how many chips do you take in?",
            "To be fair, you must pay all of that out again. How many winners share it?",
        ),
        solution=f"36 tickets bring in 180 chips, and {P.counts[11]} of them win on average. "
        f"So each winner should get **{fair_prize(11, 5)}** chips. The rarer the hit, the bigger "
        "the "
        "prize.",
        slips=(
            Slip(
                "multiplied",
                (5 * P[11],),
                "A rare hit should pay more than the ticket costs, not less.",
            ),
            Slip("one_way", (180,), "That would be fair for round 12. How many ways make 11?"),
            Slip(
                "equally_likely",
                (55, 60),
                "Check the chance of an 11: the totals are not equally likely.",
            ),
            Slip(
                "profit",
                (85,),
                "That is the winner's profit. The prize must cover their ticket too.",
            ),
            Slip("one_chip", (18,), "That would be fair if a ticket cost one chip."),
        ),
    ),
    Question(
        "middle_points",
        "Back to one point a hit. **How many points do you expect from rounds 6, 7 and 8 "
        "together?**",
        title="Add up the rounds",
        kind="value",
        unit="points",
        answer=P[6] + P[7] + P[8],
        hints=(
            "Each round is a ticket whose prize is one point. What is round 6 worth?",
            "Expected values add, even though you might hit more than one round.",
        ),
        solution=f"5/36 + 6/36 + 5/36 = **{(P[6] + P[7] + P[8]) * 36}/36** of a point. Now add all "
        f"eleven rounds: their ways come to 36, so a whole game is worth 36/36, which is exactly "
        f"{STANDARD_SCORES.mean()} point.",
        slips=(
            Slip("usual", (0, 1), "An expected value need not be a score that you can really get."),
            Slip(
                "at_least_one",
                (1 - (1 - P[6]) * (1 - P[7]) * (1 - P[8]),),
                "That is the chance of at least one hit. Two hits should count for two points.",
            ),
            Slip("multiplied", (P[6] * P[7] * P[8],), "That is the chance of hitting all three."),
            Slip(
                "equally_likely", (Fraction(3, 11),), "These three rounds are worth more than most."
            ),
        ),
    ),
    Guess(
        "three_dice",
        "With three dice there are 16 rounds, from 3 to 18, at one point a hit. "
        "**What happens to your mean score?**",
        title="More dice, more rounds",
        options={"up": "It goes up", "down": "It goes down", "same": "It stays the same"},
        truth=("down", "same", "up")[(THREE_DICE_MEAN >= 1) + (THREE_DICE_MEAN > 1)],
        exact=f"The 16 rounds share all 216 outcomes, so the mean is 216/216 = {THREE_DICE_MEAN}.",
        moral="There is one round for every possible total, and the chances of all the totals add "
        "up to 1. So with **any** dice, even loaded ones, Chicago is worth one point a game.",
        evidence=three_dice_mean,
    ),
    Note("three_dice_ways", THREE_DICE_WAYS, title="Test your guess", paper_only=True),
    Note(
        "same_mean",
        SAME_MEAN,
        title="Same mean, different spread",
        diagram=[
            balance(SPINNER, "Chips from the wild spinner", noun="spins"),
            balance(STEADY_SPINNER, "Chips from the steady spinner", top=10, noun="spins"),
        ],
        after="three_dice",
        new_page=True,
    ),
    Question(
        "effect_of_shuffling",
        "The eleven rounds are played in a shuffled order, at one point a hit. "
        "**What does that do to your score?**",
        title="Shuffle the rounds",
        on_screen="Think first, then check in the lab.",
        after=("three_dice",),
        kind="choice",
        options=EFFECTS,
        answer=effect_of(dice.Rules(order="shuffled")),
        hints=(
            "You still throw once for each target. Does a throw know when its turn comes?",
            "Put Standard rules on the left and Shuffled order on the right. Compare the exact "
            "figures.",
        ),
        solution="**It changes neither.** You make the same eleven independent throws, and a sum "
        "does not depend on its order. The game may feel different, but every chance is the same.",
        slips=(
            Slip(
                "sample_mean",
                ("mean",),
                "Two simulations always differ a little. Compare the exact means.",
            ),
            Slip(
                "more_random",
                ("spread",),
                "It feels more random, but are any of the throws different?",
            ),
        ),
    ),
    Question(
        "effect_of_big_dice",
        "With two 20-sided dice, the rounds run from 2 to 40. **What does that do to your score?**",
        title="Bigger dice",
        after=("three_dice",),
        kind="choice",
        options=EFFECTS,
        answer=effect_of(dice.Rules(sides=20)),
        hints=(
            "There are 39 rounds, and each is harder. What do all their chances add up to?",
            "Choose Two 20-sided dice in the lab, and read both exact figures.",
        ),
        solution=f"**It changes only the spread**, from {spread(dice.Rules())} to "
        f"{spread(dice.Rules(sides=20))}. Zeros and big scores both become a little more common, "
        "and they balance exactly.",
        slips=(
            Slip("harder", ("mean",), "Each round is harder, but there are more of them."),
            Slip(
                "mean_only",
                ("nothing",),
                "Two games can share a mean and still differ. Look at both figures.",
            ),
        ),
    ),
    Question(
        "effect_of_elimination",
        "With elimination, players with no points drop out after round 7. "
        "**What does that do to your score?**",
        title="Drop out at half time",
        after=("three_dice",),
        kind="choice",
        options=EFFECTS,
        answer=effect_of(dice.Rules(elimination=True)),
        hints=(
            "Do you still get a throw for every target, in every game?",
            "Choose Elimination in the lab, with three players, and compare the exact means.",
        ),
        solution=f"**It changes the mean**, which falls to "
        f"{float(dice.score_distribution(dice.Rules(elimination=True)).mean()):.2f} with three "
        "players. Sometimes you lose five throws, and the points that they were worth. Yet you win "
        "alone more often, because your rivals lose throws too and there are fewer ties.",
        slips=(
            Slip("always_one", ("nothing",), "“One point a game” needs a throw for every total."),
            Slip(
                "spread_only",
                ("spread",),
                "Throws are taken away and none is added. What are they worth?",
            ),
        ),
    ),
    Note(
        "exact_figures",
        f"These are the exact figures, at one point a hit.\n\n{rules_table()}",
        title="Check Questions 5 to 7",
        paper_only=True,
        new_page=True,
    ),
    Note(
        "spread_example",
        SPREAD_EXAMPLE,
        title="Worked example: standard deviation",
        after="how_often_average",
    ),
    Question(
        "finish_the_variance",
        f"$X$ is the points that one dart scores. Its mean is {DARTS.mean()}, and the first row is "
        f"done for you.\n\n{spread_table(DARTS, rows_done=1)}\n\n"
        "**Work out the other two rows. What is the variance?**",
        title="Finish the table",
        part="Your turn",
        kind="value",
        answer=DARTS.variance(),
        hints=(
            "The gaps are 4 − 4 and 9 − 4. Square each, and multiply it by the chance in its row.",
            "The variance is the total of the last column, with the first row included.",
        ),
        solution=f"The last column adds up to {bold(DARTS.variance())}.\n\n{spread_table(DARTS)}"
        f"\n\nOne more step gives the standard deviation: √{DARTS.variance()} = {DARTS.sd():.2f} "
        "points.",
        slips={
            **spread_slips(DARTS, root=False),
            (9 - DARTS.mean()) ** 2 * DARTS[9]: "That is the last row alone. Add the whole column.",
        },
    ),
    Question(
        "whole_deviation",
        "A bag holds five counters, marked 2, 2, 7, 7 and 12. You take one, and win that many "
        f"chips.\n\n{spread_table(BAG, rows_done=0)}\n\n**What is the standard deviation of your "
        "winnings?** Give two decimal places.",
        title="All five steps",
        kind="value",
        unit="chips",
        answer=BAG.sd(),
        hints=(
            "Find the mean first: multiply each value by its chance, and add.",
            f"The mean is {BAG.mean()}. Fill in the table, add the last column, and take the "
            "square root.",
        ),
        solution=f"**{BAG.sd():.2f}** chips. {spread_working(BAG)}",
        slips={
            **spread_slips(BAG, root=True),
            (
                Distribution.of(list(BAG)).sd(),
                sqrt(BAG.map(lambda x: (x - 7) ** 2).mean()),
            ): "The mean is not 7. The 2 is twice as likely as the 12.",
        },
    ),
    Explain(
        "mean_is_not_typical",
        "With round-number scoring, Rita says: “The mean is 7, and I have scored 0 in "
        "my last two games. Something is wrong, and I should get about 21 next time.” **What would "
        "you "
        "tell her?**",
        title="In your own words",
        after=("how_often_average",),
        model=f"Nothing is wrong. Zero is the most common score under this rule, at "
        f"{percent(ROUND_SCORES[0], 0)} of games, and the mean is 7 only because of the rarer big "
        "scores. Her next game is independent of the last two, so its expected value is still 7.",
        look_for=(
            "says that the mean is a long-run average, not the usual result",
            "says that the next game does not make up for the last ones",
        ),
    ),
    Question(
        "bus_or_walk",
        "Sam can walk to school in 15 minutes. He takes the bus, because “it is usually quicker”. "
        "It takes 12 minutes on 70% of days, 20 minutes on 20% of days, and 45 minutes on the "
        "rest. **What is the expected time by bus?**",
        title="Bus or walk?",
        part="Real life",
        kind="value",
        unit="minutes",
        answer=BUS.mean(),
        hints=(
            "The three chances add up to 100%. What is the chance of 45 minutes?",
            "Write each chance as a decimal, multiply it by its time, and add.",
        ),
        solution=f"{bold(BUS.mean())} minutes. {mean_working(BUS)}.\n\nSam is right that the bus "
        "is usually quicker. Yet over a year, walking would save him time. It has no spread "
        "either, so he would always know when he would arrive.",
        slips={
            **mean_slips(BUS),
            BUS.mean() - 45 * BUS[45]: "That leaves out the worst days. What is their chance?",
        },
    ),
    Note("summary", SUMMARY, title="Summary", after="three_dice", new_page=True),
    Question(
        "exit_price",
        "A ticket is for one throw of two dice. It pays 54 chips for a total of 10, 3 chips for a "
        "total of 7, and nothing otherwise. **What is its fair price?**",
        part="Exit ticket",
        kind="value",
        unit="chips",
        answer=LAST_TICKET.mean(),
        hints=("How many of the 36 outcomes make 10? How many make 7?", MEAN_HINTS[1]),
        solution=f"{bold(LAST_TICKET.mean())} chips. {mean_working(LAST_TICKET)}.",
        slips={
            **mean_slips(LAST_TICKET),
            (54 * P[10], 3 * P[7]): "That is what one of the prizes is worth.",
            57 * (P[7] + P[10]): "Keep each prize with its own chance.",
        },
    ),
    Question(
        "exit_deviation",
        "A spinner pays 1 chip with chance 0.8, and 16 chips with chance 0.2. **What is the "
        "standard deviation of what it pays?**",
        part="Exit ticket",
        kind="value",
        unit="chips",
        answer=LONG_SHOT.sd(),
        hints=(
            "Find the mean, and then each value's gap from it.",
            "Square the gaps, multiply by the chances, add, and take the square root.",
        ),
        solution=f"**{LONG_SHOT.sd():g}** chips. {spread_working(LONG_SHOT)}",
        slips={
            **spread_slips(LONG_SHOT, root=True),
            (7.5, 15): "That ignores the chances. Measure each gap from the expected value.",
        },
    ),
    Question(
        "exit_any_dice",
        "You play Chicago with two eight-sided dice. There are 15 rounds, from 2 to 16, and every "
        "hit scores four points. **What is your expected score?**",
        part="Exit ticket",
        after="three_dice",
        kind="value",
        unit="points",
        answer=EIGHT_SIDED_MEAN,
        hints=(
            "There is a round for every total. What do all their chances add up to?",
            "That is your expected number of hits. Now turn hits into points.",
        ),
        solution="The chances of all 15 totals add up to 1, so you expect one hit. That is worth "
        f"{bold(EIGHT_SIDED_MEAN)} points.",
        slips={
            1: "That is the expected number of hits. What does a hit score?",
            (60, 30): "Most rounds are misses. What do the chances of all the rounds add up to?",
            Fraction(60, 64): "Most totals can be made in more than one way.",
        },
    ),
    Question(
        "expected_value",
        "Write `expected_value(chances)`. It is given a dictionary from "
        "each prize to its chance, such as `{0: 0.75, 8: 0.25}`.",
        title="Any expected value",
        part="Code it",
        kind="function",
        answer=expected_value,
        cases=(({0: 0.75, 8: 0.25},), ({-2: 0.5, 1: 0.3, 10: 0.2},), ({5: 1},)),
        hints=(
            "`for prize, chance in chances.items():` visits each prize with its chance.",
            "Keep a running total, and add `prize * chance` to it each time.",
        ),
        solution=f"Weight each prize by its chance, and add.\n\n{code_of(expected_value)}",
        slips=(
            Slip(
                "unweighted",
                (lambda chances: sum(chances) / len(chances),),
                "That ignores the chances.",
            ),
            Slip(
                "divided_again",
                (lambda chances: expected_value(chances) / len(chances),),
                "The chances already add up to 1, so there is no need to divide.",
            ),
        ),
    ),
    Question(
        "fair_prize",
        "Write `fair_prize(target, price)`. It should return the prize "
        "that makes a ticket fair. `dice.totals()[target]` is the chance of a hit.",
        title="A fair prize for any round",
        part="Code it",
        kind="function",
        answer=fair_prize,
        cases=((7, 2), (2, 1), (8, 3)),
        hints=(
            "A ticket is fair when prize × chance = price.",
            "Rearrange that to give the prize.",
        ),
        solution=f"Divide the price by the chance.\n\n{code_of(fair_prize)}",
        slips=(
            Slip(
                "multiplied",
                (lambda target, price: price * P[target],),
                "Your prizes shrink as hits get rarer.",
            ),
            Slip(
                "one_chip", (lambda target, price: 1 / P[target],), "You have not used the price."
            ),
        ),
    ),
    Question(
        "second_pot",
        "Two players each put one chip in the pot before every round. They play round 7 "
        "first. If anyone hits, the pot is emptied; if not, it stays. **What is the expected size "
        "of the "
        "pot in the second round, once they have paid in again?**",
        title="The growing pot",
        part="Stretch",
        kind="value",
        unit="chips",
        answer=SECOND_POT,
        hints=(
            "The second pot can be only two sizes. What are they?",
            "It is the larger size when both players missed round 7. How likely is that?",
        ),
        solution="There are always 2 new chips, and 2 old ones stay with chance 5/6 × 5/6 = "
        f"25/36. So the mean is 2 + 2 × 25/36 = **{SECOND_POT}**, about {float(SECOND_POT):.2f} "
        "chips.",
        slips=(
            Slip("usual", (4, 2), "That is one possible size. Weight both sizes by their chances."),
            Slip("halfway", (3,), "The two sizes are not equally likely."),
            Slip("old_chips_only", (SECOND_POT - 2,), "Remember the new antes."),
            Slip("one_player", (2 + 2 * (1 - P[7]),), "The pot stays only if both players miss."),
            Slip(
                "added", (2 + 2 * (1 - 2 * P[7]),), "To find the chance that both miss, multiply."
            ),
        ),
    ),
)

# What X is, its unit, and some believable sets of values.
SETTINGS = (
    ("chips that a spinner pays", "chips", [(0, 2, 12), (0, 5, 10), (1, 3, 11), (0, 1, 4, 10)]),
    ("points that a dart scores in a fairground game", "points", [(0, 5, 15), (1, 2, 5, 10)]),
    ("squares that you move in one turn of a board game", "squares", [(1, 2, 6), (0, 3, 8)]),
    ("minutes that Ana waits for her bus", "minutes", [(2, 5, 12), (1, 6, 11), (3, 5, 10, 15)]),
    ("goals that a hockey team scores in a match", "goals", [(0, 1, 2, 3), (0, 1, 2, 3, 4)]),
    ("eggs in a robin's nest", "eggs", [(3, 4, 5, 6), (4, 5, 6, 7)]),
    ("days that a parcel takes to arrive", "days", [(1, 2, 3, 7), (2, 3, 5), (1, 2, 6)]),
)


def some_results(luck: Luck, parts: int) -> tuple[str, str, Distribution[int]]:
    """Chances are so many `parts` of the whole, with one peak, which is not at the top end."""
    what, unit, choices = luck.pick(SETTINGS)
    values = luck.pick(choices)
    cuts = [0, *sorted(luck.draw(range(1, parts), len(values) - 1)), parts]
    weights = [high - low for low, high in pairwise(cuts)]
    peak = weights.index(max(weights))
    rising, falling = weights[: peak + 1], weights[peak:]
    luck.given(rising == sorted(rising) and falling == sorted(falling, reverse=True))
    luck.given(3 * weights[-1] < parts)
    results = Distribution(dict(zip(values, weights, strict=True)))
    return f"$X$ is the number of {what}.", unit, results


def expected_value_problem(luck: Luck) -> Problem:
    form, unit, hidden = luck.pick(["table", "table", "missing", "ticket", "raffle"]), "chips", None
    if form == "ticket":
        first, second = luck.draw(range(2, 13), 2)
        low, high = 3 * luck.roll(3), 6 + 6 * luck.roll(4)
        luck.given(P[first] > P[second] and (first, second) not in [(7, 12), (7, 10)])
        results = P.map(lambda total: {first: low, second: high}.get(total, 0))
        prompt = (
            f"A ticket is for one throw of two dice. It pays {low} chips for a total of {first}, "
            f"{high} chips for a total of {second}, and nothing otherwise. "
            "**What is its fair price?**"
        )
    elif form == "raffle":
        tickets, few, many = luck.pick([40, 50, 80, 200]), 1 + luck.roll(3), 4 + luck.roll(6)
        high, low = luck.pick([20, 25, 30]), luck.pick([2, 4, 5])
        results = Distribution({0: tickets - few - many, low: many, high: few})
        prompt = (
            f"A raffle has {tickets} tickets. Of these, {few} win {high} chips each, and {many} "
            f"win {low} chips each. The rest win nothing. **What is one ticket's expected prize?**"
        )
    else:
        story, unit, results = some_results(luck, luck.pick([10, 20]))
        hidden = luck.pick([x for x in results if x]) if form == "missing" else None
        gap = "" if hidden is None else " One chance is missing from the table."
        prompt = f"{story}{gap}\n\n{chance_table(results, hidden)}\n\n**What is $E(X)$?**"
    slips, first_step = mean_slips(results), ""
    if hidden is not None:
        slips[results.mean() - hidden * results[hidden]] = "Find the missing chance, and use it."
        first_step = f"The chances add up to 1, so the missing one is {written(results[hidden])}. "
    return Problem(
        prompt,
        answer=results.mean(),
        kind="value",
        unit=unit,
        slips=slips,
        hints=MEAN_HINTS,
        solution=f"{bold(results.mean())}. {first_step}Multiply each number of {unit} by its "
        f"chance, and add.\n\n{mean_working(results)}.",
        solution_diagram=balance(results, unit.capitalize(), noun="results"),
    )


def some_game(luck: Luck) -> tuple[str, Fraction]:
    target, parts, red = 1 + luck.roll(11), luck.pick([5, 8, 10, 12]), 1 + luck.roll(2)
    luck.given(target not in (8, 11))  # The lesson's own questions.
    games = (
        (f"You throw two dice, and win if the total is {target}.", P[target]),
        (
            f"You spin a wheel with {parts} equal parts, and {red} of them win.",
            Fraction(red, parts),
        ),
        (
            f"You take a counter from a bag of {red} red and {parts} blue, and win if it is red.",
            Fraction(red, red + parts),
        ),
    )
    return luck.pick(games)


def guessing_problem(luck: Luck) -> Problem:
    options, right, wrong = 2 + luck.roll(3), 1 + luck.roll(5), luck.roll(2)
    questions = luck.pick([12, 15, 20, 30, 60])
    luck.given(questions % options == 0 and right > wrong)
    chance = Fraction(1, options)
    each = right * chance - wrong * (1 - chance)
    return Problem(
        f"A test has {questions} questions, each with {options} options. A right answer earns "
        f"{right} marks, and a wrong one loses {counted(wrong, 'mark')}. Bo guesses them all. "
        "**What is his expected total?** It may be negative.",
        answer=questions * each,
        kind="value",
        unit="marks",
        slips={
            each: "That is for one question. He guesses them all.",
            questions * right * chance: "His wrong answers lose marks.",
            questions * (right * chance + wrong * (1 - chance)): "Marks lost count as negative.",
            Fraction(questions * (right - wrong), 2): "Right and wrong are not equally likely.",
        },
        hints=(
            "How many should he expect to get right, and how many wrong?",
            "Find the marks that he earns, and take off the marks that he loses.",
        ),
        solution=f"{bold(questions * each)}. He expects {questions * chance} right and "
        f"{questions * (1 - chance)} wrong. That makes {questions * chance} × {right} − "
        f"{questions * (1 - chance)} × {wrong} = {written(questions * each)}.",
    )


def fair_prize_problem(luck: Luck) -> Problem:
    form = luck.pick(["prize", "stall", "test"])
    if form == "test":
        return guessing_problem(luck)
    (game, chance), price = some_game(luck), 1 + luck.roll(5)
    fair = price / chance
    story = f"A go at a stall costs {price} chips, which the stall keeps whatever happens. {game}"
    tree = TreeDiagram(lambda go: go.pick({"win": chance, "lose": 1 - chance}), "win")
    if form == "prize":
        luck.given(fair.denominator == 1)
        return Problem(
            f"{story} **What prize makes the game fair?**",
            answer=fair,
            kind="value",
            unit="chips",
            slips={
                price * chance: "A rare win should pay more than a go costs, not less.",
                fair - price: "That is the winner's profit. The prize must cover their go too.",
                1 / chance: "That would be fair if a go cost one chip.",
            },
            hints=(
                "Start with the chance of a win.",
                "The game is fair when prize × chance = price. Work backwards.",
            ),
            solution=f"{bold(fair)}. The chance of a win is {chance}, and prize × {chance} must "
            f"equal the price. So the prize is {price} ÷ ({chance}) = {fair} chips.",
            solution_diagram=tree,
        )
    prize, goes = price + luck.roll(15), chance.denominator * luck.pick([5, 10, 20])
    wins = goes * chance
    profit = goes * price - wins * prize
    luck.given(0 < profit < 1000)
    return Problem(
        f"{story} The prize is {prize} chips. **What is the stall's expected profit from {goes} "
        "goes?**",
        answer=profit,
        kind="value",
        unit="chips",
        slips={
            goes * price: "That is what the stall takes in. It pays out prizes too.",
            wins * prize: "That is what the stall pays out. What does it take in?",
            profit / goes: "That is the profit on one go.",
            profit + wins * price: "The winners pay for their goes too.",
        },
        hints=(
            "How many of the goes should win? Find what the stall pays them.",
            "The profit is all that the stall takes in, less all that it pays out.",
        ),
        solution=f"{bold(profit)}. The stall takes in {goes} × {price} = {goes * price} chips. It "
        f"expects {goes} × {chance} = {wins} winners, who get {wins} × {prize} = {wins * prize} "
        f"chips. That leaves {profit}.",
        solution_diagram=TreeDiagram(
            lambda go: go.pick({"win": chance, "lose": 1 - chance}), "win", out_of=goes
        ),
    )


# The story, what is counted, its unit, and the range of believable percentages.
CHANCY_THINGS = (
    ("The chances of rain on the next few days are {}.", "wet days", "days", (10, 90)),
    ("Players take a penalty each. They score with chances {}.", "goals", "goals", (55, 90)),
    ("The chances that Cai's next trains are late are {}.", "late trains", "trains", (5, 40)),
    ("Dee sows some seeds, whose chances of growing are {}.", "plants", "plants", (30, 95)),
)


def adding_problem(luck: Luck) -> Problem:
    form, size, unit = luck.pick(["rounds", "shots", "count", "count"]), 2 + luck.roll(2), "points"
    if form == "rounds":
        targets = sorted(luck.draw(range(2, 13), size))
        luck.given(targets != [6, 7, 8])
        chances, shown = [P[t] for t in targets], [chance_of(t, P) for t in targets]
        points = luck.pick([0, 0, 2, 3, 6])
        prizes = [points or target for target in targets]
        worth = f"{points} points" if points else "as many points as its target"
        prompt = (
            f"You throw two dice once for each of the targets {listed(map(str, targets))}. A total "
            f"that hits scores {worth}. **What is your expected score?**"
        )
    elif form == "shots":
        percents = [5 * (12 + luck.roll(5)), 5 * (7 + luck.roll(4)), 5 * (3 + luck.roll(4))]
        chances, prizes = [Fraction(p, 100) for p in percents], [1, 2, 3]
        shown = list(map(written, chances))
        prompt = (
            "A basketball player takes three shots, worth 1, 2 and 3 points. Her chances of making "
            f"them are {listed(f'{p}%' for p in percents)}, in that order. **What is her expected "
            "score?**"
        )
    else:
        story, what, unit, (low, high) = luck.pick(CHANCY_THINGS)
        percents = luck.draw(range(low, high + 1, 5), size)
        chances, prizes = [Fraction(p, 100) for p in percents], [1] * size
        shown = list(map(written, chances))
        prompt = story.format(listed(f"{p}%" for p in percents))
        prompt += f" **What is the expected number of {what}?**"
    total = sum(prize * chance for prize, chance in zip(prizes, chances, strict=True))
    slips = {
        total / len(chances): "That is the mean for one of them. You need them all together.",
        prod(chances): "That multiplies the chances. Expected values add.",
        1
        - prod(1 - c for c in chances): "That is a chance of at least one, not an expected total.",
    }
    if max(prizes) > 1:
        slips[sum(chances)] = "That is the expected number of successes. What does each score?"
    if total.denominator > 1:
        slips[round(total)] = (
            "An expected value need not be a whole number, so do not round to one."
        )
    working = " + ".join(f"{prize} × {c}" for prize, c in zip(prizes, shown, strict=True))
    return Problem(
        prompt,
        answer=total,
        kind="value",
        unit=unit,
        slips=slips,
        hints=(
            "Take them one at a time. Each is worth what it counts for, times its chance.",
            "Expected values add, even when several can happen together.",
        ),
        solution=f"{bold(total)}. Each is worth what it counts for, times its chance, and expected "
        f"values add.\n\n{working} = {written(total)}.",
    )


def spread_problem(luck: Luck) -> Problem:
    if luck.flip(0.25):
        low, middle, high = sorted(luck.draw(range(13), 3))
        marks = sorted([low, middle, high, *luck.draw([low, low, middle, middle], 2)])
        results, unit = Distribution.of(marks), "points"
        story = (
            f"A bag holds five counters, marked {listed(map(str, marks))}. You take one, and score "
            "its number, $X$."
        )
    else:
        story, unit, results = some_results(luck, 10)
        story += f"\n\n{chance_table(results)}"
    luck.given(results.mean().denominator == 1 and results not in (BAG, DARTS, LONG_SHOT))
    root = luck.flip(0.7)
    ask = "standard deviation" if root else "variance"
    return Problem(
        f"{story}\n\n**What is the {ask} of $X$?**"
        + (" Give two decimal places if you need them." if root else ""),
        answer=results.sd() if root else results.variance(),
        kind="value",
        unit=unit if root else "",
        slips=spread_slips(results, root),
        hints=(
            "Find the mean first. Then find each value's gap from it, and square the gaps.",
            "Multiply each square by its chance, and add."
            + (" Finish with a square root." if root else ""),
        ),
        solution=(f"**{results.sd():.3g}**" if root else bold(results.variance()))
        + f". {spread_working(results)}",
        solution_diagram=balance(results, unit.capitalize(), noun="results"),
    )


TOPICS = (
    Topic("expected-value", "Expected values", expected_value_problem, after="two_prizes"),
    Topic("fair-prizes", "Fair prizes and profits", fair_prize_problem, after="fair_prize_eleven"),
    Topic("adding-means", "Adding expected values", adding_problem, after="middle_points"),
    Topic("find-the-spread", "Standard deviation", spread_problem, after="finish_the_variance"),
)

LESSON = Lesson(
    "one-point-a-game",
    "One point a game",
    ITEMS,
    topics=TOPICS,
    question="What is a throw worth, and which house rules really change the game?",
    recap="Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. Your "
    "**mean** score is all your scores added up, and divided by the number of games.",
)
