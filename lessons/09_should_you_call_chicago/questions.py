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
    Question,
    Slip,
    code_of,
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


BEHIND = tricks.call_stakes([21, 44])
KEPT, SWEPT, FAILED, PASSED = (
    round(100 * chance)
    for chance in (
        BEHIND.call_and_sweep,
        BEHIND.pass_and_sweep,
        BEHIND.call_and_fail,
        BEHIND.pass_and_fail,
    )
)
GAIN, LOSS = KEPT - SWEPT, PASSED - FAILED
EVEN_AT = {mine: tricks.call_stakes([mine, 20]).break_even for mine in (21, 22)}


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
    stakes = tricks.call_stakes([NEARLY_HOME, theirs])
    return Finding(
        f"Gain {100 * stakes.gain:.0f}, risk {100 * stakes.loss:.0f}",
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
        solution="One kept call pays for three failures, so you need **1/4**. In general, "
        "break-even = loss ÷ (gain + loss).",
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
    Question(
        "hanging_step",
        "In the lab, leave Rita on 20. Look at the break-even when you have 21 points, and "
        "then 22. **Why does one point change it so much?**",
        needs_screen=True,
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
        "21 you stop on 41, and keep your exchange. The prize is worth less, so the break-even "
        f"jumps from about {EVEN_AT[21]:.0%} to about {EVEN_AT[22]:.0%}.",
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
        after=("four_winners",),
        model="One result cannot tell us, because good calls sometimes fail and bad ones sometimes "
        "work. I would work out or simulate my chance of all five, from what I knew at the time, "
        "and compare it with the break-even at that score. If it was higher, the call was right.",
        look_for=(
            "separates the decision from its result",
            "compares the chance with the break-even",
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

LESSON = Lesson(
    "should-you-call-chicago",
    "Should you call Chicago?",
    ITEMS,
    question="Promise all five tricks, and you win 15 points or lose 15. How sure must you be?",
    recap="A **call** promises all five tricks. It gains 15 if kept, and loses 15 if not. The "
    "last trick scores 5 either way. From 42 you are **hanging**, and may not exchange; "
    "52 wins. An **expected value** is each result times its chance, added up.",
)
