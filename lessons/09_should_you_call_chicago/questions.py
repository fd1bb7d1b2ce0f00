"""Break-even chances, and judging a decision apart from its result."""

from fractions import Fraction
from math import comb

from chicago_teach import cards, tricks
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
    percent,
    score_sample,
    trick_sample,
)
from chicago_teach.probability import Distribution, Estimate

RULES = tricks.Rules()
CALL = RULES.call_points
FOUR_WINNERS, ONE_DANGER = cards.parse("As Ks Ah Ad 6c"), cards.parse("As Ah Ad Kd Kc")
SWEEP = tricks.trick_odds(FOUR_WINNERS).every_trick
NEARLY_HOME = RULES.goal - RULES.last_trick


def call_worth(chance: Fraction, gain: int = CALL, loss: int = CALL) -> Fraction:
    return Distribution(
        {gain: chance.numerator, -loss: chance.denominator - chance.numerator}
    ).mean()


def break_even(gain: int, loss: int) -> Fraction | float:
    return loss / (gain + loss)


def chance_safe(dangers: int) -> float:
    return comb(47 - dangers, 5) / comb(47, 5)


def signed(number: Fraction | int) -> str:
    return decimal_text(number).replace("-", "−")


def bet_tree(
    chance: Fraction, gain: int, loss: int, out_of: int, blank: bool = False
) -> TreeDiagram:
    def bet(luck: Luck) -> str:
        way = luck.pick({"wins": chance, "losses": 1 - chance})
        return f"+{gain}" if way == "wins" else f"−{loss}"

    return TreeDiagram(bet, out_of=out_of, blanks=[["losses"]] * blank)


def match_chances(mine: int, theirs: int) -> list[int]:
    """In whole percents: call, then pass, if you take all five; and the same if you do not."""
    stakes = tricks.call_stakes([mine, theirs])
    sweeping = stakes.call_and_sweep, stakes.pass_and_sweep
    return [round(100 * p) for p in (*sweeping, stakes.call_and_fail, stakes.pass_and_fail)]


def match_table(mine: int, theirs: int) -> str:
    kept, swept, failed, passed = match_chances(mine, theirs)
    return (
        "| Your chance of the match | If you take all five | If you do not |\n|---|---|---|\n"
        f"| Call | {kept}% | {failed}% |\n| Pass | {swept}% | {passed}% |"
    )


KEPT, SWEPT, FAILED, PASSED = match_chances(21, 44)
AHEAD = match_chances(30, 5)
AHEAD_GAIN, AHEAD_LOSS = AHEAD[0] - AHEAD[1], AHEAD[3] - AHEAD[2]
GAIN, LOSS = KEPT - SWEPT, PASSED - FAILED
EVEN_AT = {mine: tricks.call_stakes([mine, 20]).rounded().break_even for mine in (21, 22)}


def your_calls(data: Data) -> Finding:
    calls = data.sample(trick_sample(FOUR_WINNERS, None))
    if calls.total_count < 100:
        return Finding("Too few calls", "Above, call 1,000 times.", is_missing=True)
    kept = Estimate(calls.counts[1], calls.total_count)
    return Finding(f"{kept.rough} kept", f"Of your {calls.total_count:,} calls.")


def your_look(data: Data) -> Finding:
    if not (seen := data.sample(score_sample(NEARLY_HOME))):
        return Finding("No look yet", f"Above, set your score to {NEARLY_HOME}.", is_missing=True)
    [theirs] = seen
    stakes = tricks.call_stakes([NEARLY_HOME, theirs]).rounded()
    return Finding(
        f"Gain {stakes.points(stakes.gain)}, risk {stakes.points(stakes.loss)}",
        f"Points of match chance that the lab's model gave at {NEARLY_HOME} to {theirs}.",
    )


ITEMS = (
    Guess(
        "four_winners",
        f"You lead, with {FOUR_WINNERS}. Nothing can beat the first four. Rita has five "
        "random cards. **Does calling Chicago gain points in the long run?**",
        title="Four sure tricks",
        options={"yes": "Yes, it gains", "even": "It breaks even", "no": "No, it loses"},
        truth="yes" if call_worth(SWEEP) > 0 else "no",
        exact=f"You take all five {percent(SWEEP)} of the time, so a call is worth "
        + f"{float(call_worth(SWEEP)):.1f} points.".replace("-", "−"),
        moral="Eight clubs beat your six, and Rita has five chances to hold one. Yet this bad call "
        "**works more than one time in three**, so one success proves nothing.",
        evidence=your_calls,
    ),
    Guess(
        "nearly_home",
        f"You have {NEARLY_HOME} points, and Rita has 20. Your cards are superb: you will "
        "take all five tricks 9 times in 10. **Should you call?**",
        title="Nearly home",
        options={"call": "Yes, call", "pass": "No, pass", "same": "It makes no difference"},
        truth="call" if tricks.call_stakes([NEARLY_HOME, 20]).break_even < 0.9 else "pass",
        exact=f"If you take all five, the last trick alone brings you to {RULES.goal}. A call adds "
        "nothing to that, and can only lose.",
        moral="The call is worth 12 points on average, and is still a mistake. **Measure a choice "
        "by what you really want**, and here that is the match.",
        evidence=your_look,
    ),
    Note(
        "by_hand",
        f"""
        **Tricks.** The leader plays a card, and the other player must follow suit if they can. The
        higher card of the suit that was led wins, and its owner leads next.

        **Try Guess 1.** You need a partner and a pack. Take out {FOUR_WINNERS}.

        1. Shuffle the other 47 cards, and deal five for Rita.
        2. Your first four cards are sure to win. So the call fails if she has a club above your
           club, and is kept if she has not. Make a tally mark.
        3. Put her cards back, and repeat until you have 20 marks.
        4. Swap your 6♣ for J♣, and do it all again.

        | Club | Tally&nbsp;kept&nbsp;(+15) | Tally&nbsp;failed&nbsp;(−15) | Total | Mean | Class |
        |---|---|---|---|---|---|
        | 6♣ | | | | | |
        | J♣ | | | | | |

        Find your mean for one call, and the class's. Did any call with 6♣ work? Did any call with
        J♣ fail? Which hand would you call with?
        """,
        title="With real cards",
        paper_only=True,
    ),
    Note(
        "idea",
        r"""
        A spinner wins you 7 points four times in ten, and otherwise loses you 3. Should you spin?
        Picture ten typical spins, with one block for each point.

        ![Four columns of 7 blocks above a line, and six columns of 3 below it](ten_spins.svg)

        You gain 28 and lose 18. That leaves 10 points from ten spins, or 1 point a spin. So spin,
        even though you will lose more often than you win.

        Let $X$ be the points from one spin. Its long-run mean is its **expected value**, written
        $E(X)$. It is each result times its chance, added up, with a loss counted as negative:

        $$E(X) = 0.4 \times 7 - 0.6 \times 3 = 1$$
        """,
        title="What a risk is worth",
    ),
    Note(
        "example",
        """
        In a quiz, a right answer gains 4 points, a wrong one loses 6, and passing scores nothing.
        You are 75% sure. Should you answer?

        1. **List what the choice changes.** Compared with passing, you gain 4 or you lose 6.
        2. **Find both chances.** P(right) = 0.75, so P(wrong) = 1 − 0.75 = 0.25.
        3. **Multiply and add.** E(X) = 0.75 × 4 − 0.25 × 6 = 3 − 1.5 = 1.5.
        4. **Decide.** That is above 0, so answering beats passing by 1.5 points on average.
        """,
        title="Worked example",
    ),
    Question(
        "turn_worth",
        """
        A bet gains 12 points 35% of the time, and otherwise loses 4. The tree shows 100 such bets.

        1. The 35 wins bring 35 × 12 = 420 points.
        2. Find (a). Those losses cost (a) × 4 = … points.
        3. Share what is left over the 100 bets.

        **What is the expected value of one bet?**
        """,
        title="A hundred bets",
        part="Your turn",
        diagram=bet_tree(Fraction(35, 100), 12, 4, 100, blank=True),
        kind="value",
        unit="points",
        answer=call_worth(Fraction(35, 100), 12, 4),
        hints=(
            "Every bet that does not gain is a loss, so (a) is 100 − 35.",
            "Take the cost of the losses from 420, and then divide by 100.",
        ),
        solution="The 65 losses cost 260. That leaves 420 − 260 = 160 from 100 bets, or **1.6** a "
        "bet. In one line, E(X) = 0.35 × 12 − 0.65 × 4.",
        slips=(
            Slip("gain_only", ("4.2",), "That counts only the gains. Take off the losses."),
            Slip("added", ("6.8",), "A loss counts as negative, so take it off."),
            Slip("total", (160,), "That is for all 100 bets. What is it for one?"),
            Slip("step", (65, 260), "That is part of step 2. Carry on to step 3."),
        ),
    ),
    Question(
        "worth_at_80",
        "Your chance of all five tricks is 80%. **On average, how many points does calling "
        "add to your score, compared with passing?**",
        title="What is a call worth?",
        kind="value",
        unit="points",
        answer=call_worth(Fraction(4, 5)),
        hints=(
            "Imagine ten such calls. How many are kept, and how many fail?",
            "Add up the gains and the losses, and share them over the ten.",
        ),
        solution=f"0.8 × 15 − 0.2 × 15 = **{call_worth(Fraction(4, 5))}**. The last trick's 5 does "
        "not come into it, because you get that with or without a call.",
        slips=(
            Slip("gain_only", (12,), "That counts the calls that are kept. The others cost you."),
            Slip("last_trick", (13, 16), "You would get the last trick's points by passing, too."),
            Slip("best_case", (15, 20), "That is the best case. Weight each case by its chance."),
        ),
    ),
    Question(
        "even_chance",
        "**At what chance of all five tricks is a call worth exactly nothing?** This is its "
        "break-even chance.",
        title="Break even",
        after=("worth_at_80",),
        kind="probability",
        answer=Fraction(CALL, CALL + CALL),
        hints=(
            "Repeat your last working with 60%, and then with 40%.",
            "How many kept calls does it take to pay for one failed call?",
        ),
        solution="One kept call pays for one failed call, so you must keep **1/2** of them. Above "
        "that, calling gains points. Below it, calling loses them.",
        slips=(
            Slip(
                "last_trick",
                (Fraction(15, 35),),
                "The last trick's 5 is yours without calling, so leave it out.",
            ),
            Slip(
                "certain",
                (1, 0),
                "At break-even, the gains and the losses cancel out. Write the chance as kept "
                "calls over all calls.",
            ),
        ),
    ),
    Note(
        "formula",
        r"""
        Back to the spinner that wins 7 or loses 3. If it wins just three times in ten, the blocks
        above the line exactly match those below. It **breaks even**: $E(X) = 0$.

        ![Three columns of 7 blocks above a line, and seven of 3 below it](balanced_spins.svg)

        Algebra finds that chance without any trial and error. Call it $p$, so that the chance of
        losing is $1 - p$. The same steps work for any gain $G$ and any loss $L$.

        | Step | The spinner | Any bet |
        |---|---|---|
        | 1. Set the expected value to 0 | $7p - 3(1 - p) = 0$ | $Gp - L(1 - p) = 0$ |
        | 2. Multiply out the bracket | $7p - 3 + 3p = 0$ | $Gp - L + Lp = 0$ |
        | 3. Add the loss to both sides | $7p + 3p = 3$ | $Gp + Lp = L$ |
        | 4. Collect the terms in $p$ | $10p = 3$ | $(G + L)p = L$ |
        | 5. Divide | $p = 3 \div 10$ | $p = L \div (G + L)$ |

        $$\text{break-even chance} = \frac{\text{loss}}{\text{gain} + \text{loss}}$$

        Check that it makes sense. The more you could lose, the surer you must be. The more you
        could gain, the less sure you need be. Take the risk when your chance is **above** this.
        """,
        title="A formula for the break-even chance",
        after=("even_chance",),
    ),
    Question(
        "turn_even",
        r"""
        A bet gains 9 points or loses 16. Finish the working.

        1. Set the expected value to 0: $9p - 16(1 - p) = 0$.
        2. Multiply out the bracket: $9p - 16 + 16p = 0$.
        3. Add 16 to both sides, and collect the terms. That gives … × $p$ = 16.

        **What is the break-even chance, $p$?**
        """,
        title="Solve for p",
        part="Your turn",
        after=("even_chance",),
        kind="probability",
        answer=Fraction(16, 9 + 16),
        hints=("How many lots of $p$ are $9p + 16p$?", "Divide 16 by that number."),
        solution="25 × p = 16, so p = **16/25**, or 64%. Check: in 25 bets, 16 gains of 9 just "
        "pay for 9 losses of 16.",
        slips=(
            Slip("reversed", (Fraction(9, 25),), "That is how often you can afford to lose."),
            Slip(
                "ratio",
                (Fraction(16, 9), Fraction(9, 16)),
                "There are two terms in $p$. Add them first.",
            ),
            Slip("step", (25,), "That fills the gap in step 3. Now divide, to find $p$."),
        ),
    ),
    Question(
        "house_rule",
        "At Sam's house a kept call wins 30 points, and a failed one loses only 10. "
        "**What is the break-even chance there?**",
        title="A house rule",
        after=("even_chance",),
        kind="probability",
        answer=Fraction(10, 30 + 10),
        hints=(
            "How many failed calls does one kept call pay for?",
            "Count the kept call and those failures together. What share is kept?",
        ),
        solution="One kept call pays for three failures, so you need **1/4**. The formula "
        "agrees: 10 ÷ (30 + 10).",
        slips=(
            Slip(
                "always_half", (Fraction(1, 2),), "That holds only when the gain equals the loss."
            ),
            Slip("ratio", (Fraction(1, 3),), "That is kept calls to failures, not to all calls."),
            Slip("reversed", (Fraction(3, 4),), "With a bigger prize, you need less of a chance."),
        ),
    ),
    Question(
        "one_danger",
        f"You lead, with {ONE_DANGER}. Only one card in the pack can stop you. Rita has "
        "five of the 47 that you cannot see. **What is your chance of all five tricks?**",
        title="One card to fear",
        kind="probability",
        answer=tricks.trick_odds(ONE_DANGER).every_trick,
        hints=(
            "You fail just when Rita holds the ace of clubs.",
            "That card is equally likely to be in any of 47 places. How many are not in her hand?",
        ),
        solution="A♣ could be in any of 47 places, and 5 of them are in her hand. You are safe "
        "**42/47** of the time, far above break-even.",
        slips=(
            Slip("one_card", (Fraction(46, 47),), "Rita has five cards, and any could be the one."),
            Slip("failing", (Fraction(5, 47),), "That is the chance that you fail."),
            Slip("by_tricks", (Fraction(4, 5),), "Count where the card could be, not your tricks."),
        ),
    ),
    Question(
        "who_chose_well",
        "The scores are level and low. Ana called with an 85% chance, and failed. Bo called "
        "with a 30% chance, and took all five. **Who made a good decision?**",
        title="Who chose well?",
        after=("even_chance",),
        kind="choice",
        options={"ana": "Only Ana", "bo": "Only Bo", "both": "Both", "neither": "Neither"},
        answer="ana" if call_worth(Fraction(85, 100)) > 0 > call_worth(Fraction(3, 10)) else "both",
        hints=(
            "What did each of them know when they chose?",
            "Compare each chance with the break-even.",
        ),
        solution="**Ana.** Her call was worth +10.5 points, and Bo's was worth −6. She was unlucky "
        "and he was lucky. A decision can be judged only on what was known when it was made.",
        slips=(
            Slip(
                "by_result",
                ("bo", "both"),
                "Bo got a good result. Would he gain by making that call 100 times?",
            ),
            Slip("needs_both", ("neither",), "Would Ana gain by making her call 100 times?"),
        ),
    ),
    Note(
        "match",
        "You play to win the match, so measure the gain and the loss in your **chance of winning "
        "it**. Say you have 30 points, and Rita has 5. A computer model gives these estimates.\n\n"
        f"{match_table(30, 5)}\n\n"
        f"1. **The gain.** If you take all five, calling adds {AHEAD[0]} − {AHEAD[1]} = "
        f"{AHEAD_GAIN} "
        "percentage points.\n"
        f"2. **The loss.** If you do not, calling costs {AHEAD[3]} − {AHEAD[2]} = {AHEAD_LOSS}.\n"
        f"3. **The break-even.** {AHEAD_LOSS} ÷ ({AHEAD_GAIN} + {AHEAD_LOSS}) = "
        f"{AHEAD_LOSS / (AHEAD_GAIN + AHEAD_LOSS):.0%}.\n\n"
        "The formula is the same. Only the units have changed.",
        title="Counting what you really want",
        after=("nearly_home", "house_rule"),
    ),
    Question(
        "far_behind",
        "You have 21 points, and Rita has 44. A computer model estimates your chance of "
        f"winning the match. If you take all five, a call lifts it from {SWEPT}% to {KEPT}%. If "
        f"you do not, a call drops it from {PASSED}% to {FAILED}%. **What is the break-even chance "
        "now?**",
        title="Far behind",
        after=("house_rule",),
        kind="probability",
        answer=Fraction(LOSS, GAIN + LOSS),
        hints=(
            "Measure the gain and the loss in match chance, and forget the 15s.",
            "Then use the rule from Sam's house: loss ÷ (gain + loss).",
        ),
        solution=f"You stand to gain {GAIN} and to lose {LOSS}, so you need only "
        f"**{LOSS}/{GAIN + LOSS}**, about {LOSS / (GAIN + LOSS):.0%}. With little left to lose, a "
        "call that usually fails can be the best choice.",
        slips=(
            Slip("points", (Fraction(1, 2),), "That is for points. Here the match is what counts."),
            Slip("ratio", (Fraction(LOSS, GAIN),), "Divide by the gain and the loss together."),
            Slip("reversed", (Fraction(GAIN, GAIN + LOSS),), "The loss goes on top."),
        ),
    ),
    Note(
        "at_47",
        f"Here is the model again, when you have {NEARLY_HOME} points and Rita has 20.\n\n"
        f"{match_table(NEARLY_HOME, 20)}\n\n"
        "What can a call gain? What can it lose? Would you change your guess?",
        title="Back to Guess 2",
        paper_only=True,
    ),
    Question(
        "hanging_step",
        f"Rita has 20. When you have 21 points, the model's break-even is about {EVEN_AT[21]:.0%}. "
        f"When you have 22, it is about {EVEN_AT[22]:.0%}. **Why does one point change it so "
        "much?**",
        on_screen="Look at both scores in the lab above.",
        title="A step in the line",
        after=("far_behind",),
        kind="choice",
        options={
            "hangs": "From 22, a kept call leaves you hanging",
            "wins": "From 22, a kept call wins the match",
            "noise": "It is only simulation error",
        },
        answer="hangs" if 22 + CALL + RULES.last_trick == RULES.hang_at else "wins",
        hints=(
            "A kept call brings 20 points in all. Where does that put you?",
            "Switch the hanging rule off in the lab, and look at both scores again.",
        ),
        solution="22 + 20 = 42, so you **hang** ten points short, and never exchange again. From "
        "21 you stop on 41, and keep your exchange. The prize is worth less, so you must be "
        "surer of it.",
        slips=(
            Slip("wins", ("wins",), "Add the 15 and the 5 to 22. Is that 52?"),
            Slip(
                "noise", ("noise",), "The model is good to about 1 point. This step is far larger."
            ),
        ),
    ),
    Explain(
        "judge_the_decision",
        "Rita says: “You called and lost 15 points, so calling was a mistake.” **How could "
        "you find out whether it really was?**",
        title="In your own words",
        after=("four_winners", "who_chose_well"),
        model="One result cannot tell us, because good calls sometimes fail and bad ones sometimes "
        "work. I would work out or simulate my chance of all five, from what I knew at the time, "
        "and compare it with the break-even at that score. If it was higher, the call was right.",
        look_for=(
            "separates the decision from its result",
            "compares the chance with the break-even",
        ),
    ),
    Question(
        "ferry",
        "Walking to school by the bridge always takes 30 minutes. By the ferry it takes 18, if "
        "the ferry is running. If it is not, you must turn back, and the journey takes 50. **At "
        "what chance that the ferry is running are the two ways equally quick on average?**",
        title="The bridge or the ferry?",
        part="Real life",
        after=("house_rule",),
        kind="probability",
        answer=Fraction(50 - 30, (30 - 18) + (50 - 30)),
        hints=(
            "Compared with the bridge, how many minutes can the ferry gain? How many can it lose?",
            "Put those two differences into loss ÷ (gain + loss).",
        ),
        solution="Compared with the bridge, the ferry gains 12 minutes or loses 20. The break-even "
        "is 20 ÷ (12 + 20) = **5/8**. Try the ferry only if it runs more often than that.",
        slips=(
            Slip(
                "raw",
                (Fraction(50, 68), Fraction(18, 68)),
                "Count only what the choice changes: compare each time with the bridge.",
            ),
            Slip("reversed", (Fraction(12, 32),), "The loss goes on top."),
            Slip(
                "ratio",
                (Fraction(12, 20), Fraction(20, 12)),
                "Divide by the gain and the loss together.",
            ),
        ),
    ),
    Note(
        "summary",
        r"""
        - Compare a risk with the safe choice, and **count only what the choice changes**.
        - A risk gains $G$ with chance $p$, and otherwise loses $L$. Its **expected value** is
          $E(X) = Gp - L(1 - p)$. A negative value means a loss in the long run.
        - Its **break-even chance** makes $E(X) = 0$. It is $L \div (G + L)$. For a gain of 7 and a
          loss of 3, that is 3/10. Take the risk when your chance is higher.
        - **Judge a decision by what was known when it was made.** Good ones can fail, and bad ones
          can work.
        - **Measure what you really want.** If that is the match, the break-even moves with the
          score.
        """,
        title="Summary",
        after=("house_rule", "who_chose_well"),
        new_page=True,
    ),
    Question(
        "exit_worth",
        "A call gains 15 points or loses 15. Your chance of all five tricks is 40%. **What is the "
        "expected value of calling?**",
        title="Worth a call?",
        part="Exit ticket",
        after=("worth_at_80",),
        kind="value",
        unit="points",
        answer=call_worth(Fraction(2, 5)),
        hints=(
            "What is the chance that the call fails?",
            "Weight the gain and the loss by their chances. The answer can be negative.",
        ),
        solution="0.4 × 15 − 0.6 × 15 = **−3**. On average, calling loses points.",
        slips=(
            Slip("gain_only", (6,), "That counts the calls that are kept. The others cost you."),
            Slip("sign", (3,), "Do the gains outweigh the losses? Check the sign."),
            Slip("loss_only", (-9,), "That counts the calls that fail. The others gain."),
        ),
    ),
    Question(
        "exit_even",
        "A bet gains 20 points or loses 5. **What is its break-even chance?**",
        title="How sure?",
        part="Exit ticket",
        after=("house_rule",),
        kind="probability",
        answer=Fraction(5, 20 + 5),
        hints=("How many losses does one gain pay for?", "Use loss ÷ (gain + loss)."),
        solution="5 ÷ (20 + 5) = **1/5**. One gain pays for four losses.",
        slips=(
            Slip("ratio", (Fraction(5, 20),), "Divide by the gain and the loss together."),
            Slip(
                "reversed",
                (Fraction(20, 25),),
                "With a big gain and a small loss, must you be so sure?",
            ),
            Slip(
                "always_half", (Fraction(1, 2),), "That holds only when the gain equals the loss."
            ),
        ),
    ),
    Question(
        "exit_judge",
        "At Jo's score, the break-even is 70%. She calls with a 60% chance, and takes all five "
        "tricks. **Was calling a good decision?**",
        title="Jo's call",
        part="Exit ticket",
        after=("who_chose_well",),
        options={
            "worked": "Yes, because it worked",
            "likely": "Yes, because it was likely to work",
            "no": "No, it was too risky",
        },
        answer="no",
        hints=("Leave out what happened afterwards.", "Which two numbers should she compare?"),
        solution="**No.** Her 60% was below the 70% that she needed at that score. She made a poor "
        "decision, and had a good result.",
        slips=(
            Slip("by_result", ("worked",), "She did not know that when she chose."),
            Slip("always_half", ("likely",), "Is better than evens enough, at her score?"),
        ),
    ),
    Question(
        "break_even",
        "Write `break_even(gain, loss)`. It should return the chance "
        "at which a bet is worth nothing on average.",
        title="Any bet",
        after=("house_rule",),
        part="Code it",
        kind="function",
        answer=break_even,
        cases=((15, 15), (30, 10), (1, 9)),
        hints=("Look back at Sam's house rule.", "Remember the brackets around the bottom."),
        solution=f"Solve chance × gain = (1 − chance) × loss.\n\n{code_of(break_even)}",
        slips=(
            Slip("reversed", (lambda gain, loss: gain / (gain + loss),), "The loss goes on top."),
            Slip("ratio", (lambda gain, loss: loss / gain,), "Divide by both together."),
        ),
    ),
    Question(
        "chance_safe",
        "Write `chance_safe(dangers)`. It should return the chance that "
        "Rita's five cards, out of 47, include none of your `dangers` danger cards.",
        title="Several cards to fear",
        after=("one_danger",),
        part="Code it",
        kind="function",
        answer=chance_safe,
        cases=((1,), (8,), (20,)),
        hints=(
            "`comb(47, 5)` counts all her possible hands.",
            "A safe hand takes all five of its cards from those that are not dangers.",
        ),
        solution=f"Safe hands, over all hands.\n\n{code_of(chance_safe)}",
        slips=(
            Slip("replaced", (lambda n: (1 - n / 47) ** 5,), "That puts each card back."),
            Slip("one_card", (lambda n: 1 - n / 47,), "Rita has five cards, not one."),
            Slip(
                "added", (lambda n: 1 - 5 * n / 47,), "That counts twice a hand with two dangers."
            ),
        ),
    ),
    Question(
        "most_dangers",
        "You have four sure tricks and one club, as in Guess 1. Every higher club is a "
        "danger card. **What is the most danger cards with which a call still gains points?**",
        title="Where is the line?",
        after=("even_chance", "one_danger"),
        part="Stretch",
        kind="count",
        unit="cards",
        answer=max(n for n in range(13) if chance_safe(n) > 0.5),
        hints=(
            "With two dangers, you are safe 42/47 × 41/46 of the time.",
            "Keep multiplying, with one fewer on the top and the bottom, until you pass a half.",
        ),
        solution=f"With **5** dangers you are safe {percent(chance_safe(5))} of the time, and with "
        f"6 only {percent(chance_safe(6))}. So call with 9♣, and pass with 8♣.",
        slips=(
            Slip("added", (4,), "Adding the risks counts twice a hand that has two dangers."),
            Slip("one_past", (6,), "Is your chance still above a half with that many?"),
            Slip("one_card", (23, 12), "Rita has five cards, not one."),
        ),
    ),
)

# Each risk is its story, its unit, what one try is called, and what must go right.
RISKS = (
    (
        "At a friend's house, a kept call of Chicago gains {gain} points, and a failed one loses "
        "{loss}.",
        "points",
        "call",
        "keeping the call",
    ),
    (
        "On a game show, a right answer gains {gain} points, and a wrong one loses {loss}.",
        "points",
        "answer",
        "being right",
    ),
    (
        "A spinner gains you {gain} chips if it stops on gold, and otherwise loses you {loss}.",
        "chips",
        "spin",
        "gold",
    ),
    (
        "A back road saves a driver {gain} minutes if it is clear, and otherwise costs her an "
        "extra {loss}.",
        "minutes",
        "trip",
        "a clear road",
    ),
    (
        "Sowing a bed early gains a gardener {gain} lettuces if there is no frost, and otherwise "
        "loses him {loss}.",
        "lettuces",
        "early bed",
        "no frost",
    ),
    (
        "A short cut gains a hill runner {gain} seconds if the ground is firm, and otherwise loses "
        "her {loss}.",
        "seconds",
        "run",
        "firm ground",
    ),
)
# Each story gives the safe result, then the good one, then the bad one.
SAFE_OR_NOT = (
    (
        "In a quiz you can stop with {safe} points, or face one more question. You finish on "
        "{good} if you are right, and on {bad} if you are wrong.",
        "being right",
        1,
    ),
    (
        "A grower can pick {safe} boxes of plums today, or wait a week. She then gets {good} if "
        "the weather holds, and {bad} if it does not.",
        "the weather holding",
        1,
    ),
    (
        "The train gets you home in {safe} minutes. The bus takes {good} if the roads are clear, "
        "and {bad} if they are not.",
        "clear roads",
        -1,
    ),
)
# The aim, the bold choice, the safe one, and the two ways that things can go.
BIG_MOMENTS = (
    (
        "winning a match of Chicago",
        "Call",
        "Pass",
        "You take all five",
        "You do not",
        "taking all five",
    ),
    ("winning a motor race", "Fit wet tyres", "Keep dry tyres", "It rains", "It stays dry", "rain"),
    (
        "winning a yacht race",
        "Sail out to sea",
        "Hug the coast",
        "The wind rises",
        "It does not",
        "the wind rising",
    ),
    (
        "catching a flight",
        "Take a taxi",
        "Take the train",
        "The roads are clear",
        "They are not",
        "clear roads",
    ),
)
STAKES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25)
ASKED_ABOVE = {(15, 15), (30, 10), (20, 5), (12, 20), (12, 4), (9, 16), (30, 9)}


def pick_stakes(luck: Luck) -> tuple[int, int]:
    gain, loss = luck.draw(STAKES, 2)
    luck.given((gain, loss) not in ASKED_ABOVE)
    return gain, loss


def worth_of_a_risk(luck: Luck) -> Problem:
    (story, unit, noun, success), (gain, loss) = luck.pick(RISKS), pick_stakes(luck)
    chance, times = Fraction(luck.pick(range(15, 90, 5)), 100), luck.pick([1, 1, 20, 40])
    worth = call_worth(chance, gain, loss)
    luck.given(worth != 0 and chance != Fraction(1, 2))
    span = f"one {noun}" if times == 1 else f"{times} {noun}s"
    working = f"{signed(chance)} × {gain} − {signed(1 - chance)} × {loss}"
    slips = {
        times * chance * gain: "That counts only the gains. Take off the losses.",
        times * (chance * gain + (1 - chance) * loss): "A loss counts as negative.",
        times
        * (chance * gain - loss): "You do not lose every time. Weight the loss by its chance.",
        -times * worth: "Do the gains outweigh the losses? Check the sign.",
    }
    if times > 1:
        working, slips[worth] = f"{times} × ({working})", f"That is for one {noun}."
    return Problem(
        f"{story.format(gain=gain, loss=loss)} The chance of {success} is {percent(chance, 0)}. "
        f"**What is the expected gain from {span}, in {unit}?** Give a loss as a negative number.",
        kind="value",
        unit=unit,
        answer=times * worth,
        slips=slips,
        hints=[
            "What is the chance of the loss?",
            "Multiply the gain and the loss each by its chance, and subtract."
            + f" Then multiply by the number of {noun}s." * (times > 1),
        ],
        solution=f"{working} = **{signed(times * worth)}**. In the long run the risk "
        f"{'pays' if worth > 0 else 'does not pay'}. The tree shows {max(times, 20)} typical "
        "tries.",
        solution_diagram=bet_tree(chance, gain, loss, max(times, 20)),
    )


def break_even_problem(
    prompt: str, gain: int, loss: int, first_step: str = "", raw: Fraction | None = None
) -> Problem:
    """With a `first_step`, the gain and the loss have to be found before the formula is used."""
    needed = Fraction(loss, gain + loss)
    slips = {
        1 - needed: "That is how often you can afford to lose. The loss goes on top.",
        Fraction(loss, gain): "Divide by the gain and the loss together.",
        Fraction(1, 2): "That holds only when the gain equals the loss.",
    }
    if raw is not None:
        slips.setdefault(raw, "Count only what the choice changes: compare with the safe choice.")
    return Problem(
        prompt,
        kind="probability",
        answer=needed,
        slips=slips,
        hints=[
            "Compared with the safe choice, what can the risk gain? What can it lose?"
            if first_step
            else "At break-even, chance × gain equals the chance of losing × loss.",
            "Use loss ÷ (gain + loss).",
        ],
        solution=f"{first_step}The break-even is {loss} ÷ ({gain} + {loss}) = **{needed}**. In "
        f"{needed.denominator} tries at that chance, the gains and the losses each come to "
        f"{needed.numerator * gain}.",
        solution_diagram=bet_tree(needed, gain, loss, needed.denominator),
    )


def chance_needed(luck: Luck) -> Problem:
    gain, loss = pick_stakes(luck)
    if luck.flip():
        story, _, _, success = luck.pick(RISKS)
        ask = f"**At what chance of {success} does the risk break even?**"
        return break_even_problem(f"{story.format(gain=gain, loss=loss)} {ask}", gain, loss)
    (story, success, way), safe = luck.pick(SAFE_OR_NOT), luck.pick([40, 45, 50, 60])
    good, bad = safe + way * gain, safe - way * loss
    return break_even_problem(
        f"{story.format(safe=safe, good=good, bad=bad)} **At what chance of {success} are the two "
        "choices equally good on average?**",
        gain,
        loss,
        f"Compared with the safe {safe}, the risk gains {gain} or loses {loss}. ",
        Fraction(bad, good + bad),
    )


def missing_stake(luck: Luck) -> Problem:
    story, unit, _, success = luck.pick(RISKS)
    chance = Fraction(luck.pick([10, 20, 25, 30, 40, 60, 70, 75, 80, 90]), 100)
    known, wants_gain = luck.pick(STAKES), luck.flip()
    own, other = (chance, 1 - chance) if wants_gain else (1 - chance, chance)
    answer = known * other / own
    luck.given(answer.denominator == 1 and 1 < answer <= 40)
    gain, loss = (int(answer), known) if wants_gain else (known, int(answer))
    luck.given((gain, loss) not in ASKED_ABOVE)
    told = story.format(gain="$x$" if wants_gain else gain, loss=loss if wants_gain else "$x$")
    return Problem(
        f"{told} The chance of {success} is {percent(chance, 0)}. **For what value of $x$ does "
        "the risk break even?**",
        kind="value",
        unit=unit,
        answer=answer,
        slips={
            known
            * own
            / other: "The chances are swapped. The rarer result needs the larger stake.",
            known / own: "The gain and the loss each have a chance of their own. Use both.",
            known: "Equal stakes break even only when they are equally likely.",
        },
        hints=[
            "At break-even, chance × gain equals the chance of losing × loss.",
            f"Solve {signed(own)} × $x$ = {signed(other)} × {known}.",
        ],
        solution=f"The two sides must balance: {signed(own)} × $x$ = {signed(other)} × {known}. So "
        f"$x$ = {signed(other * known)} ÷ {signed(own)} = **{answer}**.",
        solution_diagram=bet_tree(chance, gain, loss, chance.denominator),
    )


def what_you_want(luck: Luck) -> Problem:
    (aim, bold, safe, good, bad, success), (gain, loss) = luck.pick(BIG_MOMENTS), pick_stakes(luck)
    if_good = luck.pick(range(35, 75, 5))
    if_bad = if_good - luck.pick([5, 10, 15])
    luck.given(if_bad > loss)
    return break_even_problem(
        f"The table gives your chance of {aim}.\n\n| Your choice | {good} | {bad} "
        "|\n|---|---|---|\n"
        f"| {bold} | {if_good + gain}% | {if_bad - loss}% |\n| {safe} | {if_good}% | {if_bad}% "
        "|\n\n"
        f"**At what chance of {success} are the two choices equally good?**",
        gain,
        loss,
        f"“{bold}” gains {if_good + gain} − {if_good} = {gain} percentage points, or loses "
        f"{if_bad} − {if_bad - loss} = {loss}. ",
        Fraction(if_bad - loss, if_good + gain + if_bad - loss),
    )


LESSON = Lesson(
    "should-you-call-chicago",
    "Should you call Chicago?",
    ITEMS,
    topics=[
        Topic("risk-worth", "What a risk is worth", worth_of_a_risk, after="worth_at_80"),
        Topic("break-even", "The break-even chance", chance_needed, after="house_rule"),
        Topic("missing-stake", "Balancing the stakes", missing_stake, after="house_rule"),
        Topic("what-you-want", "Counting what you want", what_you_want, after="far_behind"),
    ],
    question="Promise all five tricks, and you win 15 points or lose 15. How sure must you be?",
    recap="Two players each hold five cards. Before the tricks, you may **pass**, or **call "
    "Chicago**, which promises all five. A call gains 15 if kept, and loses 15 if not. The "
    "last trick scores 5 either way. From 42 you are **hanging**, and may not exchange; "
    "52 wins.",
)
