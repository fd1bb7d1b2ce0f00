"""Pot odds, split and side pots, and where a long game ends."""

from fractions import Fraction

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Question,
    Slip,
    code_of,
    mean_with_margin,
    nearest_option,
    percent,
    price_sample,
    ruin_sample,
)
from chicago_teach.cards import Category
from chicago_teach.probability import Distribution, Estimate

SKILL = Fraction(45, 100)
LONG_SHOT = Distribution({(140 + 20) // 2 - 20: 1, -20: 4}).mean()
WINS_IT_ALL = {stakes: 1 - stud.ruin_chance(SKILL, stakes, stakes) for stakes in (3, 20)}
SHARES = {"45": "About 45%", "35": "About 35%", "15": "About 15%", "2": "About 2%"}
PUT_IN = (20, 50, 50, 50)
HANDS = dict(enumerate((Category.FLUSH, Category.STRAIGHT, Category.TWO_PAIR, Category.PAIR)))
NO_SPADES = dict.fromkeys(HANDS)
SPLIT = stud.settle("ABCD", PUT_IN, HANDS, NO_SPADES | {2: cards.parse("4s")[0]}).payouts
UNDERDOG = Fraction(3, 10)


def your_calls(data: Data) -> Finding:
    calls = data.sample(price_sample(pot=140, price=20, chance=20, prize=50))
    if calls.total_count < 1000:
        advice = "Above, call 1,000 times: pot 140, price 20, a 20% chance of half."
        return Finding("Too few calls", advice, is_missing=True)
    mean = mean_with_margin(calls).replace("-", "−")
    return Finding(f"{mean} chips", f"The mean of your {calls.total_count:,} calls.")


def your_games(data: Data) -> Finding:
    games = data.sample(ruin_sample(chance=45, mine=200, theirs=200))
    if games.total_count < 100:
        advice = "Above, play 1,000 games at 45%, with 200 chips each."
        return Finding("Too few games", advice, is_missing=True)
    won = Estimate(games.counts[1], games.total_count)
    return Finding(percent(won.value), f"Of your {won.trials:,} games: {won}.")


def share_needed(pot: int, price: int) -> float:
    return price / (pot + price)


def coin(chance: Fraction) -> Distribution[int]:
    return Distribution({1: chance.numerator, 0: chance.denominator - chance.numerator})


ITEMS = (
    Guess(
        "sixty_in",
        "It is the last bet. The pot holds 140 chips, and you put in 60 of them. Staying in "
        "costs 20 more. Your poker hand is beaten, but you have a 1 in 5 chance of the spade half. "
        "**What is better in the long run?**",
        title="In too deep?",
        options={"call": "Call", "same": "It makes no difference", "fold": "Fold"},
        truth="call" if LONG_SHOT > 0 else "fold",
        exact=f"A call loses {-LONG_SHOT} chips more than a fold, on average.",
        moral="You pay 20 five times, and collect 80 once. Your 60 chips appear nowhere in that: "
        "**they stopped being yours when they went in.**",
        evidence=your_calls,
    ),
    Guess(
        "long_night",
        "You and Rita have 200 chips each, and each hand moves 10 between you. She is a "
        "little better: you win 45% of the hands. You play until one of you has nothing. **How "
        "often do you end with all the chips?**",
        title="Nearly as good",
        options=SHARES,
        truth=nearest_option(SHARES, 100 * WINS_IT_ALL[20]),
        exact=f"You win {percent(WINS_IT_ALL[20])} of such games.",
        moral="Luck cancels out over many hands, and an edge adds up. **The longer you play at a "
        "disadvantage, the surer you are to lose.** Every casino is built on this.",
        evidence=your_games,
    ),
    Question(
        "whole_pot",
        "The pot holds 120 chips, and calling costs 20. The winner takes everything. **What "
        "chance of winning do you need, to break even?**",
        title="Pot odds",
        kind="probability",
        answer=Fraction(20, 120 + 20),
        hints=(
            "How big is the pot once you have called?",
            "How many calls does one such pot pay for?",
        ),
        solution="With your call the pot is 140, which pays for seven calls. So you need **1/7**: "
        "the price, over the pot with the price added.",
        slips=(
            Slip("own_call", (Fraction(20, 120),), "Your own call goes into the pot too."),
            Slip(
                "favourite", (Fraction(1, 2),), "You win far more than you risk, so you need less."
            ),
            Slip("reversed", (Fraction(6, 7),), "That is how often you can afford to lose."),
        ),
    ),
    Question(
        "half_pot",
        "The pot is 120 and the price is 20 again, but now you can win only the spade half. "
        "**What chance of that do you need?**",
        title="Playing for half",
        after=("whole_pot",),
        kind="probability",
        answer=Fraction(20, (120 + 20) // 2),
        hints=(
            "The pot is halved after your call goes in.",
            "Put the price over what you would collect.",
        ),
        solution="You would collect 70, so you need **2/7**. Half the prize needs twice the "
        "chance.",
        slips=(
            Slip("whole_pot", (Fraction(1, 7),), "That was for the whole pot."),
            Slip(
                "halved", (Fraction(1, 14),), "Does a smaller prize need less of a chance, or more?"
            ),
            Slip(
                "call_kept",
                (Fraction(20, 80), Fraction(20, 60)),
                "Add your call first, and then halve it all.",
            ),
        ),
    ),
    Question(
        "call_worth",
        "The pot holds 180, and calling costs 20. You have a 15% chance of both halves, a "
        "30% chance of just one, and otherwise get nothing. **On average, how many chips better "
        "is calling than folding?**",
        title="Half, or all",
        kind="value",
        unit="chips",
        answer=Distribution({200 - 20: 15, 100 - 20: 30, -20: 55}).mean(),
        hints=(
            "Imagine 100 such calls. What do you collect in all?",
            "Take off what those calls cost, and divide by 100.",
        ),
        solution="0.15 × 200 + 0.3 × 100 − 20 = **40**. Your average share of the pot is 30%, and "
        "the price needs only 10%. The table's coach compares just those two figures.",
        slips=(
            Slip("free", (60,), "That is what you collect. Calling has a price."),
            Slip("all_whole", (70, 90), "One half is worth only half the pot."),
            Slip("own_call", (34, 54), "Your call goes into the pot before it is shared."),
        ),
    ),
    Question(
        "who_should_call",
        "At two tables, Ana and Bo face the same pot, the same price and the same chances. "
        "Ana has already put 80 chips into her pot, and Bo only 20 into his. **Who has more reason "
        "to call?**",
        title="Whose chips?",
        after=("whole_pot",),
        kind="choice",
        options={"ana": "Ana", "bo": "Bo", "same": "Neither"},
        answer="same",
        hints=(
            "Which numbers did you use for the pot odds?",
            "Does folding give anyone a chip back?",
        ),
        solution="**Neither.** Calling costs each the same, and can win each the same. What they "
        "paid earlier is a sunk cost: it is spent whichever they choose.",
        slips=(
            Slip("sunk_cost", ("ana",), "If Ana wins, does she collect any more than Bo would?"),
            Slip("cheap", ("bo",), "Does Bo's call cost less, or win more?"),
        ),
    ),
    Question(
        "main_pot",
        "Ana is all-in for 20 chips. Bo, Cai and Dee each put in 50. Ana has the best hand, "
        "and nobody has a spade in the hole. **How many chips does she collect?**",
        title="All-in",
        kind="count",
        unit="chips",
        answer=stud.settle("ABCD", PUT_IN, HANDS, NO_SPADES).payouts[0],
        hints=("How much can she win from Bo?", "Her own chips come back to her as well."),
        solution="The main pot takes 20 from each of four players: **80**. The other 90 are a "
        "side pot, which Ana cannot win.",
        slips=(
            Slip("everything", (170,), "She can win from each player only as much as she put in."),
            Slip("profit", (60,), "That is her gain. She collects her own chips too."),
            Slip("half", (40, 85), "With no spade in the hole, the pot is not split."),
        ),
    ),
    Question(
        "side_split",
        "The chips are the same, and the hands rank Ana, Bo, Cai, Dee. But this time Cai "
        "has the only spade in the hole. **How many chips does Bo collect?**",
        title="Two pots, four halves",
        after=("main_pot",),
        kind="count",
        unit="chips",
        answer=SPLIT[1],
        hints=(
            "Divide each pot on its own.",
            "Who has the best hand of those who can win the side pot?",
        ),
        solution="Bo has the best hand in the side pot, so takes half of its 90: "
        f"**{SPLIT[1]}**. "
        f"Ana gets {SPLIT[0]}, and Cai's spade takes half of both pots, {SPLIT[2]}.",
        slips=(
            Slip("nothing", (0,), "Ana beats Bo, but she cannot win the side pot."),
            Slip("unsplit", (90,), "The side pot has a spade half too."),
            Slip("one_pot", (85,), "Part of that belongs to the main pot, where Ana wins."),
        ),
    ),
    Question(
        "drift",
        "You win 45% of the hands, and each hand wins or loses you 20 chips. **On average, "
        "how many chips do you lose in 400 hands?**",
        title="The slow leak",
        after=("long_night",),
        kind="value",
        unit="chips",
        answer=-400 * coin(SKILL).map(lambda is_won: 20 if is_won else -20).mean(),
        hints=("How many hands do you expect to win, and to lose?", "Each win cancels one loss."),
        solution="You expect 180 wins and 220 losses, which costs you **800** chips. "
        "Luck typically moves that by about 400. Over 40,000 hands the leak is 100 times as "
        "large, and the luck only 10 times.",
        slips=(
            Slip("one_side", (400,), "You win 5% fewer than half, and also lose 5% more."),
            Slip("losses_only", (4400,), "Take off the hands that you win."),
            Slip(
                "signed", (-800,), "The question asks for the size of the loss, with no minus sign."
            ),
        ),
    ),
    Explain(
        "sunk_cost",
        "Sam says: “I have put 60 chips into this pot. If I fold now, they are wasted.” "
        "**What would you tell him?**",
        title="In your own words",
        after=("sixty_in",),
        model="Those chips are gone whether he folds or calls. They count only as part of the pot, "
        "like anyone else's. He should compare the price of calling with his chances and what he "
        "would collect. If the price is too high, calling just wastes more.",
        look_for=(
            "says that the earlier chips are spent either way",
            "compares the new price with the chance and the prize",
        ),
    ),
    Question(
        "share_needed",
        "Write `share_needed(pot, price)`. It should return the average "
        "share of the final pot at which a call breaks even.",
        title="Any price",
        after=("whole_pot",),
        part="Code it",
        kind="function",
        answer=share_needed,
        cases=((120, 20), (10, 10), (95, 5)),
        hints=("Look back at Question 1.", "Remember the brackets around the bottom."),
        solution=f"The price, over the pot with the price in it.\n\n{code_of(share_needed)}",
        slips=(
            Slip("own_call", (lambda pot, price: price / pot,), "Your call goes into the pot too."),
            Slip("reversed", (lambda pot, price: pot / (pot + price),), "The price goes on top."),
        ),
    ),
    Question(
        "play_to_the_end",
        "Write `play_to_the_end()`. You each start with **30** chips, "
        "each hand moves 10, and you win 45% of them. Return 1 if you end with all 60, or else 0.",
        title="One long game",
        after=("long_night",),
        part="Code it",
        kind="function",
        answer=coin(WINS_IT_ALL[3]),
        hints=(
            "Loop with `while 0 < chips < 60`.",
            "`random.random() < 0.45` is `True` when you win a hand.",
        ),
        solution=f"You win {percent(WINS_IT_ALL[3])} of these short games.\n\n"
        "    def play_to_the_end():\n        chips = 30\n        while 0 < chips < 60:\n"
        "            chips += 10 if random.random() < 0.45 else -10\n"
        "        return 1 if chips == 60 else 0",
        slips=(
            Slip("one_hand", (coin(SKILL),), "That is one hand. Go on until someone has nothing."),
            Slip("reversed", (coin(1 - WINS_IT_ALL[3]),), "That is Rita's result, not yours."),
        ),
    ),
    Question(
        "twenty_each",
        "Against a champion you win only **30%** of the hands. Each hand moves 10 chips, "
        "and you each start with 20. **What is your chance of ending with all 40?**",
        title="Exactly",
        after=("long_night",),
        part="Stretch",
        kind="probability",
        answer=1 - stud.ruin_chance(UNDERDOG, 2, 2),
        hints=(
            "Take the hands in pairs. A win and a loss bring you back to the start.",
            "So only two wins or two losses can end it. What share of those endings is yours?",
        ),
        solution="Two wins have the chance 0.3², and two losses 0.7². Anything else starts again. "
        "Your share is 0.09 ÷ 0.58 = **9/58**. The odds against you, 7 to 3, have been squared. "
        "With 200 chips each, they are raised to the power 20.",
        slips=(
            Slip("one_hand", (UNDERDOG,), "That is one hand. You must get two ahead."),
            Slip("straight", (UNDERDOG**2,), "You can also win after a win and a loss."),
        ),
    ),
)

LESSON = Lesson(
    "half-the-pot",
    "Half the pot",
    ITEMS,
    question="Staying in has a price. When is it worth paying?",
    recap="Half the pot goes to the best hand and half to the best hole spade. A call **breaks "
    "even** if on average you collect what you pay. A player who is **all-in** can win "
    "from each rival only as much as they put in. The rest is a **side pot**, split on "
    "its own.",
)
