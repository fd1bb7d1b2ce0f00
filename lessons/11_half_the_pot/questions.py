"""Pot odds, split and side pots, and where a long game ends."""

from fractions import Fraction
from math import comb

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Luck,
    Note,
    Problem,
    Question,
    Slip,
    Topic,
    TreeDiagram,
    code_of,
    decimal_text,
    listed,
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


def signed(number: Fraction | int) -> str:
    return decimal_text(number).replace("-", "−")


def win_or_lose(
    chance: Fraction, good: str, bad: str, out_of: int, ways: tuple[str, str] = ("wins", "losses")
) -> TreeDiagram:
    def trial(luck: Luck) -> str:
        return good if luck.pick({ways[0]: chance, ways[1]: 1 - chance}) == ways[0] else bad

    return TreeDiagram(trial, out_of=out_of)


def both_halves(luck: Luck) -> str:
    hand = luck.pick({"best hand": 1, "hand beaten": 4}) == "best hand"
    spade = luck.pick({"best spade": 1, "spade beaten": 3}) == "best spade"
    return ("nothing", "half", "all")[hand + spade]


def leak_row(hands: int) -> str:
    """For a player who wins 47% of hands, each of which moves 10 chips."""
    ahead = sum(
        comb(hands, won) * 47**won * 53 ** (hands - won) for won in range(hands // 2 + 1, hands + 1)
    )
    lost = hands * 10 * (53 - 47) // 100
    return f"| {hands:,} | {lost} | {percent(Fraction(ahead, 100**hands), 0)} |"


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
        moral="In five such calls you pay 20 five times, and collect 80 once. **Even a big pot can "
        "cost too much.**",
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
    Note(
        "by_hand",
        """
        You need a partner, a die and ten counters.

        **Try Guess 1.** Roll for each call, and roll again on a 6. A 1 wins the spade half, which
        is 80 chips once your call is in. Anything else wins nothing. Make 20 calls, paying 20
        each time. Then find the class's mean gain for one call.

        | Tally&nbsp;of&nbsp;wins | Tally&nbsp;of&nbsp;losses | Collected | Paid | Class mean |
        |---|---|---|---|---|
        | | | | | |

        **Try a short Guess 2.** One of you is the weaker player. They win a counter on 5 or 6, lose
        one on 1, 2 or 3, and roll again on a 4. So they win 40% of the hands. Play until someone
        has no counters. Play five games from 2 counters each, and then two games from 5 each.

        | Counters each | Weaker&nbsp;player&nbsp;won | Weaker&nbsp;player&nbsp;lost | Class % |
        |---|---|---|---|
        | 2 | | | |
        | 5 | | | |

        Does a longer game help the weaker player, or the stronger one?
        """,
        title="With a real die",
        paper_only=True,
    ),
    Note(
        "idea",
        r"""
        The pot holds 40 chips, and calling costs 10. Your call goes in too, so the winner collects
        50.

        ![Four stacks of ten chips in the pot, and a fifth stack for your call](five_calls.svg)

        One win pays for five calls. So if you win one time in five, you collect just what you pay,
        and the call **breaks even**. That chance is called the **pot odds**.

        $$\text{chance needed} = \frac{\text{the price}}{\text{what you would collect}}$$

        This is lesson 9's loss ÷ (gain + loss) again. You gain 40 or lose 10, and 10 ÷ 50 = 1/5.
        """,
        title="How many calls does one win pay for?",
    ),
    Note(
        "example",
        """
        The pot holds 50, and calling costs 10. You can win only the spade half, and your chance of
        it is 40%. Should you call?

        1. **Add your call.** The pot becomes 50 + 10 = 60.
        2. **Find what you would collect.** Half of 60 is 30.
        3. **Find the chance needed.** 10 ÷ 30 = 1/3. Your 40% is more than that, so call.
        4. **Find what the call is worth.** Let X be the chips that it gains you, compared with
           folding. You pay every time, so its **expected value** is E(X) = 0.4 × 30 − 10 = 2 chips.
        """,
        title="Worked example",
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
        "turn_halves",
        """
        The pot holds 70, and calling costs 10. You might win either half, or both. The tree shows
        100 such calls.

        1. With your call, the whole pot is 80, and half is 40.
        2. You take it all 5 times, and collect 5 × 80 = 400.
        3. You take half 15 + (a) times, and collect … chips.
        4. The 100 calls cost … chips.

        **On average, how many chips does one call gain?**
        """,
        title="A hundred calls",
        part="Your turn",
        diagram=TreeDiagram(both_halves, out_of=100, blanks=[["hand beaten", "best spade"]]),
        kind="value",
        unit="chips",
        answer=Distribution({80 - 10: 5, 40 - 10: 15 + 20, -10: 60}).mean(),
        hints=(
            "Your hand is beaten 80 times, and in 60 of those you get nothing. That gives (a).",
            "Add up all that you collect, take off 100 × 10, and divide by 100.",
        ),
        solution="You take half 35 times, for 1,400. So you collect 1,800 and pay 1,000, which "
        "gains "
        "**8** chips a call. In one line, E(X) = 0.05 × 80 + 0.35 × 40 − 10.",
        slips=(
            Slip("free", (18, 1800), "That is what you collect. Calling has a price."),
            Slip("one_path", (0, 2), "Two paths lead to half the pot. Count both."),
            Slip("total", (800,), "That is for all 100 calls. What is it for one?"),
            Slip("step", (20,), "That is (a). Carry on with step 3."),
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
        "the price needs only 10%.",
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
        "paid earlier is a **sunk cost**: it is spent whichever they choose. Those chips stopped "
        "being theirs when they went in, like your 60 in Guess 1.",
        slips=(
            Slip("sunk_cost", ("ana",), "If Ana wins, does she collect any more than Bo would?"),
            Slip("cheap", ("bo",), "Does Bo's call cost less, or win more?"),
        ),
    ),
    Note(
        "layers",
        """
        A player who runs out of chips is **all-in**, and stays in the hand for free. But they can
        win from each rival only as much as they put in themselves. Say Ana is all-in for 12, and Bo
        and Cai each put in 40. Cut across the stacks at Ana's height.

        ![Stacks of 12, 40 and 40 chips, cut across at a height of 12](layers.svg)

        Now divide each pot on its own, among those who can win it. Say Ana has the best hand, Cai
        the next best, and Bo the only spade in the hole.

        | Pot | Poker half | Spade half |
        |---|---|---|
        | **Main pot**, 36 | 18 to Ana | 18 to Bo |
        | **Side pot**, 56 | 28 to Cai | 28 to Bo |

        If nobody who can win a pot has a spade in the hole, the best hand takes all of that pot.
        """,
        title="Cut the chips into layers",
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
    Note(
        "leak",
        "Say you win 47% of the hands, and each hand moves 10 chips. One hand is worth "
        "0.47 × 10 − 0.53 × 10 = −0.6 chips. You would hardly notice. But expected values add up: "
        "$n$ hands are worth $n$ times as much.\n\n"
        "| Hands played | Chips that you expect to lose | Chance that you are ahead "
        "|\n|---|---|---|\n"
        + "\n".join(map(leak_row, (10, 100, 1000)))
        + "\n\nGood and bad luck partly cancel, and the leak never does. With only so many chips, "
        "you will almost surely run out. This is called **gambler's ruin**.",
        title="A small edge adds up",
        after=("long_night",),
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
        after=("sixty_in", "who_should_call"),
        model="Those chips are gone whether he folds or calls. They count only as part of the pot, "
        "like anyone else's. He should compare the price of calling with his chances and what he "
        "would collect. If the price is too high, calling just wastes more.",
        look_for=(
            "says that the earlier chips are spent either way",
            "compares the new price with the chance and the prize",
        ),
    ),
    Question(
        "old_bike",
        "You have spent 6 hours trying to mend a bike. Rebuilding it would take 10 hours, and is "
        "sure to work. Or you could first try one more repair, which takes 2 hours and has a 35% "
        "chance of working. If it fails, you rebuild. **On average, how many hours does trying the "
        "repair save?**",
        title="One more try?",
        part="Real life",
        after=("who_should_call",),
        kind="value",
        unit="hours",
        answer=Distribution({10 - 2: 35, -2: 65}).mean(),
        hints=(
            "Treat it as a call. What is the price, and what could you collect?",
            "You always pay the 2 hours. Sometimes you are spared the rebuild. Does your choice "
            "change the 6?",
        ),
        solution="0.35 × 10 − 2 = **1.5** hours, so try the repair. The 6 hours are a sunk cost. "
        "They "
        "are no reason to carry on, and no reason to stop.",
        slips=(
            Slip("free", ("3.5",), "The repair takes time, whether or not it works."),
            Slip("sunk_cost", ("-4.5", "3.6"), "The 6 hours are gone, whichever you choose."),
            Slip("pay_on_loss", ("2.2",), "The repair takes 2 hours even when it works."),
        ),
    ),
    Note(
        "summary",
        """
        - **Pot odds:** the chance that you need is the price ÷ what you would collect. Add your own
          call to the pot first. If you can win only half, halve it after that.
        - A call's **expected value**, E(X), is each prize times its chance, added up, less the
          price. Call when it is above 0.
        - A **sunk cost** is already spent, whatever you do next. Leave it out of the decision.
        - A player who is **all-in** can win only the **main pot**. The rest is a **side pot**,
          which is divided on its own.
        - Over $n$ hands, the expected value is $n$ times that of one hand. A small disadvantage
          becomes a near-certain loss: **gambler's ruin**.
        """,
        title="Summary",
        after=("half_pot", "who_should_call"),
        new_page=True,
    ),
    Question(
        "exit_whole",
        "The pot holds 105 chips, and calling costs 15. The winner takes everything. **What chance "
        "do you need, to break even?**",
        title="For the whole pot",
        part="Exit ticket",
        after=("whole_pot",),
        kind="probability",
        answer=Fraction(15, 105 + 15),
        hints=("What would you collect?", "Put the price over that."),
        solution="You would collect 120, so you need 15/120 = **1/8**.",
        slips=(
            Slip("own_call", (Fraction(15, 105),), "Your own call goes into the pot too."),
            Slip("reversed", (Fraction(105, 120),), "That is how often you can afford to lose."),
        ),
    ),
    Question(
        "exit_half",
        "The pot holds 110 chips, and you put in 40 of them. Calling costs 10 more, and you can "
        "win "
        "only half the pot. **What chance do you need, to break even?**",
        title="For half of it",
        part="Exit ticket",
        after=("half_pot", "who_should_call"),
        kind="probability",
        answer=Fraction(10, (110 + 10) // 2),
        hints=(
            "Which of these numbers does your choice change?",
            "Add your call to the pot, halve it, and put the price over that.",
        ),
        solution="You would collect 60, so you need 10/60 = **1/6**. The 40 are a sunk cost.",
        slips=(
            Slip(
                "sunk_cost",
                (Fraction(50, 60), Fraction(10, 40)),
                "The 40 are part of the pot now, and no part of the price.",
            ),
            Slip("whole_pot", (Fraction(10, 120),), "That is for the whole pot."),
            Slip(
                "call_kept",
                (Fraction(10, 55), Fraction(10, 65)),
                "Add your call first, and then halve it all.",
            ),
        ),
    ),
    Question(
        "exit_leak",
        "You win 48% of the hands, and each hand wins or loses you 5 chips. **On average, how many "
        "chips do you lose in 600 hands?**",
        title="A long evening",
        part="Exit ticket",
        after=("drift",),
        kind="value",
        unit="chips",
        answer=-600 * Distribution({5: 48, -5: 52}).mean(),
        hints=("How many hands do you expect to win, and to lose?", "Each win cancels one loss."),
        solution="You expect 288 wins and 312 losses. The 24 extra losses cost **120** chips.",
        slips=(
            Slip("one_side", (60,), "You win 2% fewer than half, and also lose 2% more."),
            Slip("losses_only", (1560,), "Take off the hands that you win."),
            Slip(
                "signed", (-120,), "The question asks for the size of the loss, with no minus sign."
            ),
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

# Each is its story, and its unit. The spent amount comes first, and has no bearing on the answer.
ONE_MORE_TRY = (
    (
        "You have put {spent} chips into a pot. Staying in costs {price} more, and gives you a "
        "{chance} chance of collecting {prize}, your call included.",
        "chips",
        "does staying in gain",
    ),
    (
        "A student has hunted for her lost essay for {spent} minutes. A full scan of her laptop "
        "takes {price} more, and has a {chance} chance of finding it. That would spare her {prize} "
        "minutes of retyping.",
        "minutes",
        "does the scan save",
    ),
    (
        "A driver has queued for {spent} minutes. Driving over to look at a side road takes "
        "{price} more. There is a {chance} chance that it is open, which would cut {prize} minutes "
        "from the rest of the trip.",
        "minutes",
        "does looking save",
    ),
    (
        "A team has spent {spent} days on an experiment. One last test takes {price} more, and has "
        "a {chance} chance of sparing them {prize} days of other work.",
        "days",
        "does the test save",
    ),
)
# Each is its story, its unit, and what its tries are called.
LEAKS = (
    (
        "You win {chance} of the hands. A win gains you {up} chips, and any other hand loses you "
        "{down}.",
        "chips",
        "hands",
    ),
    (
        "At a fair, {chance} of throws hit the target. A hit gains you {up} tokens, and a miss "
        "loses you {down}.",
        "tokens",
        "throws",
    ),
    (
        "In a dry season it rains on {chance} of days. A pond rises by {up} mm on a wet day, and "
        "falls by {down} mm on any other.",
        "mm",
        "days",
    ),
    (
        "A student who guesses gets {chance} of the questions right. A right answer gains {up} "
        "marks, and a wrong one loses {down}.",
        "marks",
        "questions",
    ),
)
NAMES = ("Ana", "Bo", "Cai", "Dee")


def price_of_a_call(luck: Luck) -> Problem:
    price, is_half = luck.pick([4, 6, 10, 12, 20, 30]), luck.flip()
    pot = luck.pick(range(4 * price, 12 * price, 2))
    luck.given(pot % 10 == 0 and Fraction(pot, price) not in (6, 7, 11))  # As in the questions.
    mine, collect = luck.pick([0, pot // 5, pot // 10 * 3]), (pot + price) // (1 + is_half)
    needed = Fraction(price, collect)
    slips = {
        1 - needed: "That is how often you can afford to lose.",
        Fraction(price * (1 + is_half), pot): "Your own call goes into the pot first.",
    }
    if is_half:
        slips[needed / 2] = "That is for the whole pot."
    if mine:
        slips[Fraction(price + mine, collect)] = (
            "Your earlier chips are a sunk cost, and no part of the price."
        )
    prize = "You can win only half of the final pot" if is_half else "The winner takes it all"
    return Problem(
        f"A pot holds {pot} chips{f', and you put in {mine} of them earlier' * bool(mine)}. "
        f"Staying in costs {price}. "
        f"{prize}. **What chance of winning do you need, to break even?**",
        kind="probability",
        answer=needed,
        slips=slips,
        hints=[
            "How big is the pot once you have paid? How much of it would you collect?",
            "Put the price over what you would collect.",
        ],
        solution=f"With your call the pot is {pot + price}{f', and half is {collect}' * is_half}. "
        "You need "
        f"{price} ÷ {collect} = **{needed}**.{f' The {mine} are a sunk cost.' * bool(mine)} The "
        "tree shows "
        f"{needed.denominator} such calls. They cost {needed.denominator * price}, and collect the "
        "same.",
        solution_diagram=win_or_lose(needed, f"collect {collect}", "nothing", needed.denominator),
    )


def one_more_try(luck: Luck) -> Problem:
    story, unit, outcome = luck.pick(ONE_MORE_TRY)
    spent, price = luck.pick([12, 15, 18, 25]), luck.pick([4, 5, 6, 8, 10])
    chance, prize = (
        Fraction(luck.pick([5, 10, 15, 20, 25, 30, 40]), 100),
        luck.pick([40, 50, 60, 70, 80]),
    )
    worth = chance * prize - price
    luck.given(worth != 0 and prize >= 2 * (spent + price))  # A rival has paid in as much.
    return Problem(
        f"{story.format(spent=spent, price=price, chance=percent(chance, 0), prize=prize)} **On "
        f"average, how many {unit} {outcome}?** Give a loss as a negative number.",
        kind="value",
        unit=unit,
        answer=worth,
        slips={
            -worth: "Is the average prize more than the price, or less? Check the sign.",
            chance * prize: "That leaves out the price of trying.",
            chance * prize - (1 - chance) * price: "The price is paid even when it works.",
            worth - spent: f"The first {spent} {unit} are gone, whichever choice is made.",
        },
        hints=[
            "One of the numbers is a sunk cost. Leave it out.",
            "Multiply the prize by its chance, and take off the price.",
        ],
        solution=f"{signed(chance)} × {prize} − {price} = **{signed(worth)}**, so it is "
        f"{'worth' if worth > 0 else 'not worth'} trying. The {spent} {unit} are a sunk cost. The "
        "tree shows 20 typical tries.",
        solution_diagram=win_or_lose(
            chance, f"+{prize - price}", f"−{price}", 20, ("works", "fails")
        ),
    )


def side_pots(luck: Luck) -> Problem:
    names = NAMES[: luck.pick([3, 4])]
    seats = range(len(names))
    short, ranking = luck.pick(seats), luck.draw(seats, len(names))
    low, high = luck.pick([6, 8, 10, 14, 16, 24, 30]), luck.pick([36, 40, 44, 60, 70])
    spade, asked = luck.pick([None, *seats]), luck.pick(seats)
    others = [seat for seat in seats if seat != short]
    main, side = low * len(names), (high - low) * len(others)
    best, side_best = ranking[0], next(seat for seat in ranking if seat != short)
    # With no spade among those who can win a pot, its best hand takes both halves.
    takers = (
        (best, best if spade is None else spade),
        (side_best, spade if spade in others else side_best),
    )
    payout = stud.settle(
        names,
        [low if seat == short else high for seat in seats],
        {seat: HANDS[place] for place, seat in enumerate(ranking)},
        {seat: cards.parse("9s")[0] if seat == spade else None for seat in seats},
    ).payouts[asked]
    unlayered = (main + side) // 2 * takers[0].count(asked)
    luck.given(payout not in (0, unlayered))
    rows = (
        f"| {name}, {chips} | {chips // 2} to {names[first]} | {chips // 2} to {names[second]} |"
        for name, chips, (first, second) in zip(("Main", "Side"), (main, side), takers, strict=True)
    )
    holder = "Nobody has a" if spade is None else f"{names[spade]} has the only"
    return Problem(
        "Each pot is shared between the best hand and the best hole spade of those who can win it. "
        "If "
        "they have no spade, the best hand takes it all.\n\n"
        f"{names[short]} is all-in for {low} chips. {listed(names[seat] for seat in others)} each "
        f"put in {high}. "
        f"From best to worst, the hands rank {', '.join(names[seat] for seat in ranking)}. "
        f"{holder} spade "
        f"in the hole. **How many chips does {names[asked]} collect?**",
        kind="count",
        unit="chips",
        answer=payout,
        slips={
            unlayered: f"There are two pots, and {names[short]} can win only the main one.",
            main + side: "That is every chip on the table. Divide each pot on its own.",
        },
        hints=[
            f"The main pot takes {low} from each player. The rest is the side pot.",
            f"Divide each pot on its own. Leave {names[short]} out of the side pot.",
        ],
        solution=f"{names[asked]} collects **{payout}**. The main pot is {len(names)} × {low}, and "
        f"the side pot is {len(others)} × {high - low}.\n\n"
        "| Pot | One half | The other half |\n|---|---|---|\n" + "\n".join(rows),
    )


def slow_leak(luck: Luck) -> Problem:
    story, unit, tries = luck.pick(LEAKS)
    chance, up, down = (
        Fraction(luck.pick([20, 25, 30, 35, 40, 45]), 100),
        luck.pick(range(2, 9)),
        luck.pick(range(2, 6)),
    )
    each, times = (1 - chance) * down - chance * up, luck.pick([40, 60, 80, 100, 120])
    luck.given(up >= down and each > 0)
    working = (
        f"On average, each loses {signed(1 - chance)} × {down} − {signed(chance)} × {up} = "
        f"{signed(each)}."
    )
    told = story.format(chance=percent(chance, 0), up=up, down=down)
    if luck.flip():
        ask, answer = f"On average, how many {unit} are lost over {times} {tries}?", each * times
        slips = {
            (1 - chance) * down * times: "That counts only the losses. Take off the gains.",
            -answer: "The question asks for the size of the loss, with no minus sign.",
        }
        last, working = (
            f"Multiply that by the number of {tries}.",
            f"{working} So {times} {tries} lose **{answer}**.",
        )
    else:
        ask, answer = (
            f"After how many {tries} does the expected loss reach {each * times} {unit}?",
            Fraction(times),
        )
        slips = {
            each
            * times
            / ((1 - chance) * down): "That counts only the losses. Take off the gains.",
            each * times * each: "Divide the whole loss by the loss for one.",
        }
        last, working = (
            "How many times does that go into the whole loss?",
            f"{working} Then {each * times} ÷ {signed(each)} = **{times}**.",
        )
        unit = tries
    return Problem(
        f"{told} **{ask}**",
        kind="value",
        unit=unit,
        answer=answer,
        slips=slips | {each: f"That is the average loss for just one of the {tries}."},
        hints=[
            f"Find the average loss for one of the {tries}: each result times its chance.",
            last,
        ],
        solution=f"{working} The tree shows {times} typical {tries}.",
        solution_diagram=win_or_lose(chance, f"+{up}", f"−{down}", times, ("gains", "losses")),
    )


LESSON = Lesson(
    "half-the-pot",
    "Half the pot",
    ITEMS,
    topics=[
        Topic("pot-odds", "Pot odds", price_of_a_call, after="half_pot"),
        Topic("sunk-costs", "One more try?", one_more_try, after="who_should_call"),
        Topic("side-pots", "Side pots", side_pots, after="side_split"),
        Topic("slow-leak", "The slow leak", slow_leak, after="drift"),
    ],
    question="Staying in has a price. When is it worth paying?",
    recap="The **pot** is all the play chips that have been bet. Half goes to the best poker hand, "
    "and half to the highest spade in the hole. When someone bets, you can **call**, which means "
    "paying the same, or **fold** and give up.",
)
