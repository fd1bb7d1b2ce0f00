"""Expected value, fair prices, and what house rules do to the mean and the spread."""

from fractions import Fraction
from math import sqrt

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
    decimal_text,
    mean_with_margin,
    nearest_option,
    percent,
)

P = dice.totals()
ROUND_SCORING, THREE_DICE = dice.Rules(scoring="round"), dice.Rules(dice=3)
STANDARD_SCORES = dice.score_distribution()
ROUND_SCORES = dice.score_distribution(ROUND_SCORING)
THREE_DICE_MEAN = dice.score_distribution(THREE_DICE).mean()
TICKET = P.map(lambda total: {7: 6, 12: 18}.get(total, 0))
SECOND_POT = dice.expected_pots(2, dice.Rules(ante=1, order="outward"))[6]
HOW_OFTEN = {"75": "About 75", "50": "About 50", "25": "About 25", "7": "Fewer than 10"}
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
    Question(
        "effect_of_shuffling",
        "**What does a shuffled order do to your score?**",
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
        "**What does playing with two 20-sided dice do to your score?**",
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

LESSON = Lesson(
    "one-point-a-game",
    "One point a game",
    ITEMS,
    question="What is a throw worth, and which house rules really change the game?",
    recap="Out of 36, the totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. An "
    "**expected value** is a long-run mean: each result times its chance, added up. A "
    "**fair price** equals the expected prize. **Spread** is how far scores stray from "
    "their mean.",
)
