"""Outs, drawing without replacement, and choosing the best discard."""

from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import Any

from chicago_teach import Distribution, cards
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
    counted,
    decimal_text,
    draw_sample,
    listed,
    mean_with_margin,
)
from chicago_teach.cards import Cards, Category

TEMPTING, WITH_AN_ACE = cards.parse("Ks Qs Js Jd 4c"), cards.parse("8s 8d Ac 5h 2d")
FOUR_HEARTS, THREE_HEARTS = cards.parse("2h 6h 9h Qh 4c"), cards.parse("2h 7h Kh 9s 4c")
OPEN_RUN, SEEN = cards.parse("5c 6d 7s 8h Kd"), cards.parse("Kh 3h 7d Js Tc")
TEMPTING_DISCARDS = {"pair": "Ks Qs 4c", "royal": "Jd 4c", "all": ""}
ACE_DISCARDS = {"pair": "Ac 5h 2d", "ace": "5h 2d"}

FLUSH_DRAW = cards.draw_odds(FOUR_HEARTS, "4c")
UNSEEN, HEARTS = FLUSH_DRAW.total_count, FLUSH_DRAW.counts[Category.FLUSH]
FLUSH_WHEN_SEEN = cards.draw_odds(FOUR_HEARTS, "4c", SEEN)[Category.FLUSH]
STRAIGHT_OUTS = cards.draw_odds(OPEN_RUN, "Kd").counts[Category.STRAIGHT]
TWO_HEARTS = cards.draw_odds(THREE_HEARTS, "9s 4c")[Category.FLUSH]
ROYAL_CHANCE = cards.draw_odds(TEMPTING, TEMPTING_DISCARDS["royal"])[Category.ROYAL_FLUSH]
THREE_SEVENS = cards.parse("7c 7d 7h Ks 2d")
FILLING_UP = cards.draw_odds(THREE_SEVENS, "Ks 2d")
TWO_PAIR, SHOWN = cards.parse("9c 9d 4h 4s Kc"), cards.parse("9h Jd")
INSIDE_RUN, GLIMPSED = cards.parse("5c 6d 8s 9h Kd"), cards.parse("7c 7h 2d Qh")
SWEETS, SOCKS, BULBS = {"red": 3, "green": 5}, {"black": 5, "white": 7}, {"bad": 3, "good": 11}
PLANS = Distribution({10: 1, 0: 49}), Distribution({3: 1, 1: 4, 0: 5})


def tree(bag: dict[str, int], event: Any = None, blanks: Any = ()) -> TreeDiagram:
    """Two draws without replacement."""
    return TreeDiagram(lambda luck: luck.draw(bag, 2), event, blanks=blanks)


def chance(lit: TreeDiagram) -> Fraction:
    assert lit.chance is not None
    return lit.chance


def worth_table(points: Distribution[int], heading: str = "Points") -> str:
    """Each score times its chance, over the number of things that could be drawn."""
    total = points.total_count
    rows = (
        f"| {score} | {ways}/{total} | {score * ways}/{total} |"
        for score, ways in sorted(points.counts.items(), reverse=True)
    )
    return "\n".join([f"| {heading} | Chance | {heading} × chance |", "|---|---|---|", *rows])


def points_of(odds: Distribution[Category]) -> Distribution[int]:
    return odds.map(lambda kind: kind.points)


SOCKS_MATCH = tree(SOCKS, lambda two: two[0] == two[1])
BOX_FAILS = tree(BULBS, lambda two: "bad" in two)
BOTH_BLUE = tree({"blue": 5, "black": 9}, ("blue", "blue"))
HEARTS_LEFT = {"heart": 10, "other": UNSEEN - 10}


def worth(hand: Cards, discards: dict[str, str]) -> dict[str, float]:
    odds = cards.all_draw_odds(hand)
    return {key: float(cards.expected_points(odds[thrown])) for key, thrown in discards.items()}


TEMPTING_WORTH, ACE_WORTH = worth(TEMPTING, TEMPTING_DISCARDS), worth(WITH_AN_ACE, ACE_DISCARDS)


def compared(
    hand: Cards, discards: dict[str, str], plans: dict[str, str]
) -> Callable[[Data], Finding]:
    """The student's own mean points for each of two plans."""

    def finding(data: Data) -> Finding:
        means = []
        for key, plan in plans.items():
            drawn = data.sample(draw_sample(hand, cards.parse(discards[key])))
            if drawn.total_count < 100:
                return Finding(
                    "Too few draws", f"Above, keep {plan} and draw 1,000 times.", is_missing=True
                )
            means.append(mean_with_margin(drawn.map(lambda kind: Category(kind).points)))
        first, second = plans.values()
        return Finding(
            " and ".join(means),
            f"Your mean points from keeping {first}, and from keeping {second}.",
        )

    return finding


def chance_of_an_out(outs: int, unseen: int, draws: int) -> float:
    all_miss = 1.0
    for drawn in range(draws):
        all_miss = all_miss * (unseen - outs - drawn) / (unseen - drawn)
    return 1 - all_miss


def best_points(hand: Cards) -> Fraction:
    every_choice = cards.all_draw_odds(hand).values()
    return max(cards.expected_points(odds) for odds in every_choice)


ITEMS = (
    Guess(
        "pair_or_royal",
        f"You hold {TEMPTING}. The jacks are worth 1 point already. The three spades "
        "are most of a royal flush, worth 10. **Which choice scores most in the long run?**",
        title="A tempting hand",
        options={
            "pair": "Keep the two jacks",
            "royal": "Keep the three spades",
            "all": "Keep all five",
        },
        truth=max(TEMPTING_WORTH, key=TEMPTING_WORTH.__getitem__),
        exact=f"The jacks expect {TEMPTING_WORTH['pair']:.2f} points, and the spades "
        f"{TEMPTING_WORTH['royal']:.2f}. Keeping all five gives {TEMPTING_WORTH['all']:.0f}.",
        moral=f"The royal flush arrives once in {int(1 / ROYAL_CHANCE):,} tries, so it adds "
        "less than a hundredth of a point. **A prize is worth its size times its chance**, and the "
        "biggest "
        "prize is often worth the least.",
        evidence=compared(
            TEMPTING,
            TEMPTING_DISCARDS,
            {"pair": "just the two jacks", "royal": "just the three spades"},
        ),
    ),
    Guess(
        "keep_the_ace",
        f"You hold {WITH_AN_ACE}. Many players keep the ace along with the pair. "
        "**Which scores more in the long run?**",
        title="A pair and an ace",
        options={
            "ace": "Keep the eights and the ace",
            "pair": "Keep only the eights",
            "same": "It makes no difference",
        },
        truth=max(ACE_WORTH, key=ACE_WORTH.__getitem__),
        exact=f"The eights alone expect {ACE_WORTH['pair']:.2f} points. With the ace they "
        f"expect {ACE_WORTH['ace']:.2f}.",
        moral="The ace looks valuable, but here a pair of aces scores no more than a pair of twos. "
        "Keeping it **costs you one of your three chances** of another eight.",
        evidence=compared(
            WITH_AN_ACE, ACE_DISCARDS, {"pair": "only the eights", "ace": "the eights and the ace"}
        ),
    ),
    Note(
        "by_hand",
        "| Hand | Points | Hand | Points |\n|---|---|---|---|\n"
        + "\n".join(
            f"| {low} | {low.points} | {high} | {high.points} |"
            for low, high in zip(list(Category)[:5], list(Category)[5:], strict=True)
        )
        + f"\n\nWith a partner, take {TEMPTING} out of a pack, and shuffle the rest. Keep the two "
        "jacks, draw three cards, and write down your points. Put the three back and shuffle. Do "
        "this ten times. Then keep the three spades instead, and draw two each time.\n\n"
        f"| Keep | {' | '.join(map(str, range(1, 11)))} | Mean |\n{'|---' * 12}|\n"
        f"| Jacks {'| ' * 11}|\n| Spades {'| ' * 11}|\n\n"
        "Ten draws prove little, so pool the class's results.\n\n"
        "| Keep | Class&nbsp;draws | Total&nbsp;points | Mean&nbsp;points |\n|---|---|---|---|\n"
        "| Jacks | | | |\n| Spades | | | |",
        title="Try both plans",
        paper_only=True,
    ),
    Question(
        "unseen_cards",
        f"You are dealt {FOUR_HEARTS}, and you throw the club. **How many different "
        "cards could you draw in its place?**",
        title="What could come?",
        kind="count",
        unit="cards",
        answer=UNSEEN,
        hints=(
            "Start from a full pack. Which cards can it certainly not be?",
            "Could you draw the club that you have just thrown?",
        ),
        solution="You have seen five cards, and can draw none of them. That leaves 52 − 5 = "
        f"**{UNSEEN}**.",
        slips=(
            Slip(
                "thrown_returns",
                (48,),
                "A card that you throw away does not go back into the pack.",
            ),
            Slip("all_52", (52, 51), "You cannot draw a card that is in your hand."),
        ),
    ),
    Note(
        "outs",
        f"""
        You hold {TWO_PAIR}, and throw the king in the hope of a full house. Rita has let you
        see two of her cards, {SHOWN}. Cross off everything that you have seen.

        ![The pack, with seven seen cards crossed off. 9♠, 4♦ and 4♣ are marked as outs.](outs.svg)

        An **out** is an unseen card that would give you the hand that you want. Here any nine or
        four will do, and 3 are left among the 45 unseen cards. So P(full house) = 3/45.

        What about Rita's other three cards? You do not know which they are, so they stay in the
        count. To you, each unseen card is as likely as any other to come next.
        """,
        title="Outs, over unseen cards",
        after=("unseen_cards",),
    ),
    Question(
        "straight_outs",
        f"You hold {OPEN_RUN} and throw the king. **How many outs give you a straight?**",
        title="Count the outs",
        kind="count",
        unit="outs",
        answer=STRAIGHT_OUTS,
        hints=(
            "Which ranks would make five in a row? Try both ends.",
            "Each of those ranks comes in four suits, and you hold none of them.",
        ),
        solution="Any four or any nine will do, and there are four of each: "
        f"**{STRAIGHT_OUTS}** outs.",
        slips=(
            Slip("one_end", (4,), "The run can be finished at either end."),
            Slip("ranks", (2,), "That counts ranks. An out is a card."),
        ),
    ),
    Question(
        "flush_draw",
        f"You hold {FOUR_HEARTS} and throw the club. **What is the chance that you make a flush?**",
        after=("unseen_cards",),
        title="One more heart",
        kind="probability",
        answer=FLUSH_DRAW[Category.FLUSH],
        hints=(
            "A pack has 13 hearts. How many have you not seen?",
            "How many cards have you not seen, in all? You did see the club.",
        ),
        solution=f"13 − 4 = {HEARTS} hearts are left among 52 − 5 = {UNSEEN} unseen cards, so "
        f"the chance is **{HEARTS}/{UNSEEN}**, about {float(FLUSH_DRAW[Category.FLUSH]):.1%}.",
        slips=(
            Slip(
                "full_pack",
                (Fraction(1, 4), Fraction(13, 47), Fraction(13, 48)),
                "That is for a pack with all its hearts. You are holding some.",
            ),
            Slip(
                "thrown_returns",
                (Fraction(9, 48),),
                "You have seen the club too, and it does not go back into the pack.",
            ),
            Slip(
                "all_52",
                (Fraction(9, 52),),
                "You have taken your cards off the top of the fraction. Take them off the "
                "bottom too.",
            ),
        ),
    ),
    Question(
        "cards_seen",
        f"You hold {FOUR_HEARTS} again. Before you throw the club, Rita fumbles, and "
        f"you see that she has {SEEN}. **What is your chance of a flush now?**",
        title="New information",
        after=("flush_draw",),
        kind="probability",
        answer=FLUSH_WHEN_SEEN,
        hints=(
            "How many of Rita's five cards were outs for you?",
            "All five leave the unseen cards, whether they were outs or not.",
        ),
        solution="Two outs are gone, and five unseen cards: (9 − 2)/(47 − 5) = "
        f"**{FLUSH_WHEN_SEEN * 42}/42**. "
        "No card has moved, but you know more. A chance that uses new knowledge is called "
        "**conditional**.",
        slips=(
            Slip(
                "ignored",
                (Fraction(9, 47), Fraction(9, 42)),
                "Can you still draw a heart that is in Rita's hand?",
            ),
            Slip("top_only", (Fraction(7, 47),), "There are fewer unseen cards now, too."),
            Slip(
                "only_hearts",
                (Fraction(7, 45),),
                "Her other three cards are no longer unseen either.",
            ),
            Slip("all_outs", (Fraction(4, 42),), "Not all five of her cards are hearts."),
        ),
    ),
    Note(
        "example",
        r"""
        **A bag holds 3 red sweets and 5 green. You eat one, and then another. What is the chance
        that both are red?**

        This is **drawing without replacement**. Unlike dice, the bag remembers: the second draw
        **depends** on the first.

        **Step 1. Draw the first branches.** P(red) = 3/8, and P(green) = 5/8.

        **Step 2. Ask what is left.** After a red, there are 2 reds among 7 sweets. We write
        P(second red | first red) = 2/7, and read the bar as “given”. This is a **conditional
        probability**. After a green, all 3 reds are still there, so that branch says 3/7.

        **Step 3. Multiply along the path.** P(both red) = 3/8 × 2/7 = 3/28. This is the
        **multiplication rule**:

        $$P(A \text{ and } B) = P(A) \times P(B \mid A)$$

        If several paths will do, add them. P(one of each colour) = 15/56 + 15/56 = 15/28.
        """,
        title="Worked example: two draws on a tree",
        diagram=tree(SWEETS, ("red", "red")),
    ),
    Question(
        "matching_socks",
        "A drawer has 5 black socks and 7 white. You take two in the dark. They match on two of "
        "the tree's paths.\n\n"
        "Step 1. P(black, black) = 5/12 × 4/11 = 20/132.\n\n"
        "Step 2. P(white, white) = 7/12 × ___ = ___.\n\n"
        "**Fill in the tree, finish step 2, and add. What is P(they match)?**",
        title="Socks in the dark",
        on_screen="Work out the boxes on paper, and type only your final answer.",
        part="Your turn",
        diagram=tree(SOCKS, blanks=[["white", "black"], ["white", "white"]]),
        answer=chance(SOCKS_MATCH),
        hints=(
            "One white sock is in your hand. How many white ones are left, among how many socks?",
            "That is (b). Multiply it by 7/12, and add the black path from step 1.",
        ),
        solution="After a white sock, (a) is 5/11 and (b) is 6/11. So P(white, white) = 7/12 × "
        f"6/11 = 42/132, and the two paths add up to **{chance(SOCKS_MATCH) * 132}/132**.",
        solution_diagram=SOCKS_MATCH,
        slips=(
            Slip(
                "one_path",
                (Fraction(42, 132), Fraction(20, 132)),
                "That is one path. Two black socks match, and so do two white ones.",
            ),
            Slip("only_branch", (Fraction(6, 11),), "That is (b). Now multiply along its path."),
            Slip(
                "replaced",
                (Fraction(20, 132) + Fraction(49, 144), Fraction(74, 144)),
                "The first sock does not go back into the drawer.",
            ),
            Slip(
                "bottom_only",
                (Fraction(20 + 49, 132),),
                "After a white sock, there is one white sock fewer as well.",
            ),
        ),
    ),
    Question(
        "two_hearts",
        f"You hold {THREE_HEARTS} and keep only the hearts. Fill in the tree for your two "
        "new cards. **What is the chance that both new cards are hearts?**",
        title="Two more hearts",
        on_screen="Copy the tree on paper, and type only your final answer.",
        after=("flush_draw",),
        kind="probability",
        answer=TWO_HEARTS,
        diagram=tree(
            HEARTS_LEFT,
            blanks=[["heart"], ["other"], *([a, b] for a in HEARTS_LEFT for b in HEARTS_LEFT)],
        ),
        solution_diagram=tree(HEARTS_LEFT, ("heart", "heart")),
        hints=(
            "Start with (a). How many hearts are unseen, among how many cards?",
            "For (c), one more heart has gone. What is left? Multiply (a) by (c).",
        ),
        solution=f"10/47 × 9/46 = **{TWO_HEARTS}**, about {float(TWO_HEARTS):.1%}. Needing two "
        "cards is far worse than needing one. In the tree, (e) is 10/46 and (f) is 36/46.",
        slips=(
            Slip(
                "replaced",
                (Fraction(10, 47) ** 2, Fraction(1, 16)),
                "Cards are not like dice. The first heart leaves one fewer for the second.",
            ),
            Slip(
                "top_only",
                (Fraction(10 * 9, 47 * 47),),
                "The second card comes from a smaller pack.",
            ),
            Slip(
                "added",
                (Fraction(10, 47) + Fraction(9, 46), Fraction(20, 47)),
                "You need both, so multiply.",
            ),
            Slip("one_card", (Fraction(10, 47),), "That is only the first card."),
        ),
    ),
    Note(
        "worth",
        f"Go back to {TWO_PAIR}, with 3 outs among 45 unseen cards. Is the draw worth making? A "
        "full house scores 6. Any other card leaves you with two pair, which scores 2.\n\n"
        f"{worth_table(points_of(cards.draw_odds(TWO_PAIR, 'Kc', SHOWN)))}\n\n"
        "Add the last column. If X is your score, its **expected value** is E(X) = 102/45, or "
        "about 2.27 points. That is your mean score in the long run. Keeping all five scores "
        "just 2, so throw the king.",
        title="What is a draw worth?",
    ),
    Question(
        "pair_outs",
        f"Back to {FOUR_HEARTS}, throwing the club. If you miss the flush, you may "
        "still make a pair. **How many cards give you a pair?**",
        title="The consolation prize",
        after=("flush_draw",),
        kind="count",
        unit="outs",
        answer=FLUSH_DRAW.counts[Category.PAIR],
        hints=(
            "Which ranks are you keeping?",
            "How many cards of each of those ranks are still unseen?",
        ),
        solution="Each of your four ranks has three more cards: "
        f"**{FLUSH_DRAW.counts[Category.PAIR]}**. "
        "None of them is a heart, so none has been counted already.",
        slips=(
            Slip("four_each", (16,), "You are holding one card of each rank yourself."),
            Slip("thrown_rank", (15,), "You cannot pair the card that you threw away."),
            Slip(
                "one_rank",
                (3, 4),
                "Any of the ranks that you keep can be paired, by any of its other cards.",
            ),
        ),
    ),
    Question(
        "value_of_the_draw",
        f"A flush scores {Category.FLUSH.points} and a pair scores "
        f"{Category.PAIR.points}. **What "
        f"are your expected points if you throw the club from {FOUR_HEARTS}?**",
        title="What is the draw worth?",
        after=("pair_outs",),
        kind="value",
        unit="points",
        answer=cards.expected_points(FLUSH_DRAW),
        hints=(
            "Multiply each score by its chance, and add.",
            "Use your answers to Questions 3 and 6. Every other card scores nothing.",
        ),
        solution=f"5 × 9/47 + 1 × 12/47 = **{cards.expected_points(FLUSH_DRAW)}**, about "
        f"{float(cards.expected_points(FLUSH_DRAW)):.2f} points. You will usually score "
        "nothing, and yet this draw is worth more than a certain 1 point.\n\n"
        + worth_table(points_of(FLUSH_DRAW)),
        slips=(
            Slip(
                "flush_only",
                (5 * FLUSH_DRAW[Category.FLUSH],),
                "That is the flush's part. The pairs add something too.",
            ),
            Slip(
                "chance_only",
                (1 - FLUSH_DRAW[Category.HIGH_CARD],),
                "That is the chance of scoring. Weight each result by its points.",
            ),
            Slip(
                "unweighted",
                (2, 3, 5, 6),
                "The results are not equally likely. Weight each by its chance.",
            ),
        ),
    ),
    Note(
        "computer_values",
        "Each of five cards is kept or thrown, so there are 32 choices. A computer can value "
        "every one, just as you valued that draw. Compare these with your guesses, and with the "
        "class's means.\n\n| You hold | You keep | Expected points |\n|---|---|---|\n"
        + "\n".join(
            f"| {hand} | {Cards(c for c in hand if c not in cards.parse(thrown))} "
            f"| {values[key]:.2f} |"
            for hand, discards, values in (
                (TEMPTING, TEMPTING_DISCARDS, TEMPTING_WORTH),
                (WITH_AN_ACE, ACE_DISCARDS, ACE_WORTH),
            )
            for key, thrown in discards.items()
        ),
        title="Back to your guesses",
        paper_only=True,
    ),
    Explain(
        "chasing_the_prize",
        "Sam says: “I always go for the biggest hand that I could possibly make. Last "
        "week I got a straight flush, so it works.” **What would you tell him?**",
        title="In your own words",
        after=("pair_or_royal",),
        model="A big hand is worth its points times its chance, and the chance is usually "
        "tiny. Sam remembers the one time that it came, and forgets all the pairs that he threw "
        "away. "
        "Over many hands he would score more by choosing the discard with the highest expected "
        "points.",
        look_for=(
            "weighs the size of a prize against its chance",
            "says that one result cannot show that a plan is good",
        ),
    ),
    Question(
        "faulty_bulbs",
        "A shop tests two bulbs from each box of 14, and sends the box back if either is bad. "
        "This box has 3 bad bulbs. **Draw a tree. What is the chance that it is sent back?**",
        title="Testing a sample",
        part="Real life",
        answer=chance(BOX_FAILS),
        hints=(
            "Three of the four paths send the box back. Which one does not?",
            "Find P(good, good), with one bulb fewer for the second test. Take it away from 1.",
        ),
        solution="It is kept only if both are good: 11/14 × 10/13 = 110/182. So it goes back with "
        f"chance **{chance(BOX_FAILS) * 182}/182**, about 40%. More often than not, so small a "
        "sample lets this box through.",
        solution_diagram=BOX_FAILS,
        slips=(
            Slip("kept", (1 - chance(BOX_FAILS),), "That is the chance that the box is kept."),
            Slip("replaced", (1 - Fraction(11, 14) ** 2,), "The same bulb is not tested twice."),
            Slip("both", (Fraction(6, 182),), "That is both bad. One is enough to send it back."),
            Slip(
                "missed_path",
                (Fraction(66, 182), Fraction(33, 182), Fraction(3, 14)),
                "You have missed a path. The first can be bad, or the second, or both.",
            ),
            Slip(
                "added",
                (Fraction(6, 14), Fraction(3, 14) + Fraction(2, 13)),
                "Multiply along each path first. Add only whole paths.",
            ),
        ),
    ),
    Note(
        "summary",
        r"""
        - **One draw.** The chance is the number of **outs**, over the number of unseen cards. Each
          card that you see comes off the bottom. If it was an out, it comes off the top too.
        - **Conditional probability.** $P(B \mid A)$ is the chance of B, given that A has happened.
          Without replacement, A changes that chance, so the draws are **dependent**.
        - **Two draws.** Put what is left on a tree's second branches. Multiply along a path:
          $P(A \text{ and } B) = P(A) \times P(B \mid A)$. Add the paths that you want.
        - **At least one** is 1 − P(none).
        - **Choosing.** For each plan, multiply each score by its chance, and add. Take the plan
          with the highest **expected value**, E(X). It may not have the biggest prize.
        """,
        title="Summary",
        after=("chasing_the_prize",),
        new_page=True,
    ),
    Question(
        "exit_outs",
        f"You hold {INSIDE_RUN} and throw the king. You have also seen that Rita has {GLIMPSED}. "
        "**What is the chance that you make a straight?**",
        title="Fill the gap",
        part="Exit ticket",
        answer=cards.draw_odds(INSIDE_RUN, "Kd", GLIMPSED)[Category.STRAIGHT],
        hints=(
            "Which rank fills the gap? How many cards of that rank have you not seen?",
            "Take your five cards and Rita's four away from the pack.",
        ),
        solution="You need a seven, and Rita has two of the four. You have seen 9 cards, which "
        "leaves 43. So the chance is **2/43**.",
        slips=(
            Slip("ignored", (Fraction(4, 47), Fraction(4, 43)), "Rita has some of your outs."),
            Slip(
                "top_only",
                (Fraction(2, 47), Fraction(2, 45), Fraction(2, 48), Fraction(2, 52)),
                "Every card that you have seen comes off the bottom, whether an out or not.",
            ),
            Slip("thrown_returns", (Fraction(2, 44),), "The king does not go back into the pack."),
        ),
    ),
    Question(
        "exit_pens",
        "A pot holds 5 blue pens and 9 black. You take two without looking. **What is the chance "
        "that both are blue?**",
        title="Two pens",
        part="Exit ticket",
        answer=chance(BOTH_BLUE),
        hints=(
            "Draw a tree. What is the chance that the first pen is blue?",
            "Given that it was, what is left in the pot? Multiply along the path.",
        ),
        solution=f"5/14 × 4/13 = **{chance(BOTH_BLUE)}**, about 11%.",
        solution_diagram=BOTH_BLUE,
        slips=(
            Slip("replaced", (Fraction(5, 14) ** 2,), "The first pen does not go back."),
            Slip(
                "half_changed",
                (Fraction(20, 196), Fraction(25, 182)),
                "For the second pen, both the top and the bottom change.",
            ),
            Slip("added", (Fraction(5, 14) + Fraction(4, 13),), "You need both, so multiply."),
        ),
    ),
    Question(
        "exit_plans",
        "Plan A scores 10 points with chance 1/50. Plan B scores 3 points with chance 1/10, and "
        "1 point with chance 2/5. Otherwise they score nothing. **What is the expected score of "
        "the better plan?**",
        title="Two plans",
        part="Exit ticket",
        kind="value",
        unit="points",
        answer=max(plan.mean() for plan in PLANS),
        hints=(
            "For each plan, multiply each score by its chance.",
            "Plan B has two ways to score, so add them. Then compare it with plan A.",
        ),
        solution="Plan A expects 10 × 1/50 = 0.2. Plan B is better, for all its small prizes: "
        f"3 × 1/10 + 1 × 2/5 = **{decimal_text(PLANS[1].mean())}** points.",
        slips=(
            Slip("biggest_prize", (PLANS[0].mean(), 10), "That is plan A. Have you valued plan B?"),
            Slip("one_part", ("0.3", "0.4"), "That is only one of plan B's ways to score."),
            Slip("chance_only", ("0.5",), "That is a chance of scoring. Weight it by the points."),
        ),
    ),
    Question(
        "chance_of_an_out",
        "Write `chance_of_an_out(outs, unseen, draws)`. It should "
        "return the chance of at least one out, when you draw `draws` cards from `unseen`.",
        title="Several draws",
        part="Code it",
        kind="function",
        answer=chance_of_an_out,
        cases=((2, 47, 3), (9, 47, 1), (3, 10, 4)),
        hints=(
            "Find the chance that every draw misses, and take it away from 1.",
            "After each miss there is one card fewer, and one miss fewer. The outs are all "
            "still there.",
        ),
        solution="Multiply the chances of missing, from a shrinking "
        f"pack.\n\n{code_of(chance_of_an_out)}",
        slips=(
            Slip(
                "replaced",
                (lambda outs, unseen, draws: 1 - (1 - outs / unseen) ** draws,),
                "That puts each card back before the next draw.",
            ),
            Slip(
                "added",
                (lambda outs, unseen, draws: draws * outs / unseen,),
                "Adding counts a draw twice when it has two outs.",
            ),
            Slip(
                "all_miss",
                (lambda *case: 1 - chance_of_an_out(*case),),
                "That is the chance of no out at all.",
            ),
        ),
    ),
    Question(
        "best_points",
        "Write `best_points(hand)`. It should return the expected points of the best discard.",
        needs_screen=True,
        title="Try all the discards",
        part="Code it",
        kind="function",
        answer=best_points,
        cases=((cards.parse("Th Tc 7d 4s 2c"),), (FOUR_HEARTS,), (cards.parse("3c 4d 5h 6s 7c"),)),
        hints=(
            "`cards.all_draw_odds(hand).values()` gives the odds for each discard in turn.",
            "Put each through `cards.expected_points`, and take the `max`.",
        ),
        solution=f"Value every choice, and keep the best.\n\n{code_of(best_points)}",
        slips=(
            Slip(
                "first_choice",
                (lambda hand: cards.evaluate(hand).category.points,),
                "That is only the first choice: keeping all five.",
            ),
            Slip(
                "last_choice",
                (lambda hand: cards.expected_points(cards.draw_odds(hand, hand)),),
                "That is only the last choice: throwing all five.",
            ),
        ),
    ),
    Question(
        "filling_up",
        f"You hold {THREE_SEVENS}, and keep only the sevens. **What is the chance that "
        "you make a full house?**",
        title="From three to a full house",
        after=("two_hearts",),
        part="Stretch",
        kind="probability",
        answer=FILLING_UP[Category.FULL_HOUSE],
        hints=(
            "There are C(47, 2) equally likely draws, and you need them to be a pair.",
            "Count the pairs rank by rank. Two of the ranks have fewer cards left than the others.",
        ),
        solution="Ten ranks have all four cards left, which make 6 pairs each. Kings and twos "
        "have three left, which make 3 pairs each. That is "
        f"**{FILLING_UP.counts[Category.FULL_HOUSE]}/{FILLING_UP.total_count}**.",
        slips=(
            Slip(
                "thrown_returns",
                (Fraction(12 * 6, comb(47, 2)),),
                "Can you still draw the cards that you threw away?",
            ),
            Slip(
                "thrown_ranks",
                (Fraction(10 * 6, comb(47, 2)),),
                "A pair of kings or of twos is still possible.",
            ),
            Slip(
                "ranks_only",
                (Fraction(12, comb(47, 2)),),
                "Each rank can make a pair in several ways.",
            ),
        ),
    ),
)


SCORING = "Points: " + ", ".join(f"{str(k).lower()} {k.points}" for k in list(Category)[1:8]) + "."


def a_draw(luck: Luck) -> tuple[Cards, Cards, Category]:
    """Five cards, of which the last is thrown; some other seen cards; and the hand hoped for."""
    aim = luck.pick({Category.FLUSH: 3, Category.STRAIGHT: 3, Category.FULL_HOUSE: 2})
    suits = ["clubs", "diamonds", "hearts", "spades"]
    if aim is Category.FLUSH:
        suit = luck.pick(suits)
        kept = [cards.Card(rank, suit) for rank in luck.draw(range(2, 15), 4)]
    elif aim is Category.STRAIGHT:
        low = luck.pick(range(3, 10))
        kept = [cards.Card(rank, luck.pick(suits)) for rank in luck.draw(range(low, low + 5), 4)]
    else:
        a, b = luck.draw(range(2, 15), 2)
        sizes = luck.pick([{a: 2, b: 2}, {a: 3, b: 1}])
        kept = [cards.Card(rank, s) for rank, n in sizes.items() for s in luck.draw(suits, n)]
    thrown, *seen = luck.draw([c for c in cards.PACK if c not in kept], luck.pick([1, 3, 4, 5, 6]))
    hand = Cards([*sorted(kept), thrown])
    odds = cards.draw_odds(hand, hand[4:], seen)
    luck.given(cards.evaluate(hand).category < aim and aim in odds)
    luck.given(thrown.rank not in {card.rank for card in kept})
    # With both on offer, it would be unclear whether a straight flush counts.
    luck.given(not (Category.FLUSH in odds and Category.STRAIGHT in odds))
    luck.given(max(odds) < Category.STRAIGHT_FLUSH)
    # The lesson's own questions and examples have these outs and unseen cards.
    luck.given((odds.counts[aim], odds.total_count) not in ((9, 47), (7, 42), (3, 45), (2, 43)))
    return hand, Cards(seen), aim


def draw_story(hand: Cards, seen: Cards) -> str:
    story = f"You hold {hand}, from a pack of 52. You throw away {hand[4]} and draw one new card."
    return story + f" You have seen that Rita has {seen}." * bool(seen)


# What there was, what has gone, what is asked, and the wanted kind and the rest as one and several.
STOCKS = (
    (
        "A playlist has {a} and {b}. It plays them in a random order, with no repeats.",
        "So far it has played {c} and {d}.",
        "the next is a rock song",
        ("rock song", "rock songs"),
        ("pop song", "pop songs"),
    ),
    (
        "The names of {a} and {b} are put in a hat for a cup draw.",
        "So far {c} and {d} have been drawn.",
        "the next is a northern club",
        ("northern club", "northern clubs"),
        ("southern club", "southern clubs"),
    ),
    (
        "A box starts with {a} and {b}, all wrapped alike.",
        "Your family has eaten {c} and {d}.",
        "the next one you take is a toffee",
        ("toffee", "toffees"),
        ("mint", "mints"),
    ),
)


def next_from_stock(luck: Luck) -> Problem:
    start, gone, event, one, other = luck.pick(STOCKS)
    a, b, c, d = luck.roll(8) + 5, luck.roll(10) + 7, luck.roll(4), luck.roll(5)
    left = a + b - c - d
    luck.given(2 * (a - c) != left)  # A half could be a guess.
    story = f"{start} {gone}".format(
        a=counted(a, *one), b=counted(b, *other), c=counted(c, *one), d=counted(d, *other)
    )
    return Problem(
        f"{story} **What is the chance that {event}?**",
        answer=Fraction(a - c, left),
        slips={
            Fraction(a, a + b): "That was the chance at the start. Some have gone since.",
            Fraction(a - c, a + b): "Those that have gone come off the bottom too.",
            Fraction(a - c, a + b - c): f"The {other[1]} that have gone come off the bottom too.",
            Fraction(a, left): f"There are fewer {one[1]} now, too.",
        },
        hints=[f"How many {one[1]} are left?", "Put that over the number left of both kinds."],
        solution=f"**{a - c}/{left}**. Count what is left.\n\n"
        f"| | {one[1].capitalize()} | {other[1].capitalize()} | In all |\n|---|---|---|---|\n"
        f"| At first | {a} | {b} | {a + b} |\n| Gone | {c} | {d} | {c + d} |\n"
        f"| Left | {a - c} | {b - d} | {left} |",
    )


def outs(luck: Luck) -> Problem:
    if luck.flip(0.2):  # Most card hands are turned down, so this comes to about a third.
        return next_from_stock(luck)
    hand, seen, aim = a_draw(luck)
    name, odds = str(aim).lower(), cards.draw_odds(hand, hand[4:], seen)
    ways, unseen = odds.counts[aim], odds.total_count
    helpful = [c for c in cards.PACK if c not in hand[:4]]
    helpful = [c for c in helpful if cards.evaluate([*hand[:4], c]).category is aim]
    left = Cards(card for card in helpful if card not in (*hand, *seen))
    slips = {
        Fraction(ways, 52): "The cards that you have seen come off the bottom.",
        Fraction(ways, unseen + 1): "The card that you throw away does not go back into the pack.",
    }
    if seen:
        slips[Fraction(ways, 47)] = "You have seen Rita's cards too, so they come off the bottom."
    if len(helpful) > ways:
        for bottom in (unseen, 47):
            slips[Fraction(len(helpful), bottom)] = "Rita holds at least one card that you need."
    return Problem(
        f"{draw_story(hand, seen)} **What is the chance that you make a {name}?**",
        answer=odds[aim],
        slips=slips,
        hints=[
            f"List the cards that would make a {name}. Cross off any that you have seen.",
            "Put the number of outs over the number of cards that you have not seen.",
        ],
        solution=f"**{ways}/{unseen}**. You have seen {52 - unseen} cards, so {unseen} are unseen. "
        f"Among them you have {counted(ways, 'out')}: {left}.",
    )


# The story, what is taken, and the two kinds.
BAGS = (
    ("A drawer has {a} grey socks and {b} navy socks. You take {n}", "sock", "grey", "navy"),
    ("A bag has {a} red counters and {b} blue counters. You take {n}", "counter", "red", "blue"),
    ("A pile has {a} red cards and {b} black cards. You deal {n}", "card", "red", "black"),
    ("A tray has {a} ripe plums and {b} unripe plums. You buy {n}", "plum", "ripe", "unripe"),
    ("A pond has {a} tagged fish and {b} untagged fish. You net {n}", "fish", "tagged", "untagged"),
    ("A litter has {a} male mice and {b} female mice. A vet takes {n}", "mouse", "male", "female"),
    ("A box has {a} new balls and {b} worn balls. A coach takes {n}", "ball", "new", "worn"),
)


def a_bag(luck: Luck, taken: str) -> tuple[str, str, dict[str, int]]:
    story, thing, one, other = luck.pick(BAGS)
    total = luck.pick([8, 12, 14] if thing == "mouse" else [8, 12, 14, 18, 20, 24])
    a = luck.pick(range(3, total - 2))
    luck.given({a, total - a} != {3, 5})
    story = story.format(a=a, b=total - a, n=taken)
    return f"{story} at random, without putting any back.", thing, {one: a, other: total - a}


def next_branch(luck: Luck) -> Problem:
    is_third = luck.flip(0.4)
    story, thing, bag = a_bag(luck, "three" if is_third else "two")
    before = [luck.pick(list(bag)) for _ in range(1 + is_third)]
    wanted, total = luck.pick(list(bag)), sum(bag.values())
    top, bottom = bag[wanted] - before.count(wanted), total - len(before)
    path = TreeDiagram(lambda luck: luck.draw(bag, len(before) + 1), (*before, wanted))
    known = f"the first {thing} is {before[0]}" + f" and the second is {before[-1]}" * is_third
    asked = f"**Given that {known}, what is the chance that the next is {wanted}?**"
    diagram = None
    if not is_third and luck.flip(0.7):
        unwanted = next(kind for kind in bag if kind != wanted)
        diagram = tree(bag, blanks=[[*before, wanted], [*before, unwanted]])
        asked = "**What chance goes at (a) on the tree?**"
    slips = {
        Fraction(bag[wanted], total): "That is for the first draw. What is left by now?",
        chance(path): "That is the whole path. You need only its last branch.",
    }
    if wanted in before:
        slips[Fraction(top, total)] = "There are fewer left in all, too."
        slips[Fraction(bag[wanted], bottom)] = f"There are fewer {wanted} ones left, too."
    else:
        slips[Fraction(top - 1, bottom)] = f"None of the {wanted} ones has been taken yet."
    return Problem(
        f"{story} {asked}",
        answer=Fraction(top, bottom),
        diagram=diagram,
        slips=slips,
        hints=[
            f"Suppose that {known}. How many are left in all?",
            f"How many of those that are left are {wanted}?",
        ],
        solution=f"**{top}/{bottom}**. When {known}, {bottom} are left, and {top} of them "
        f"{'is' if top == 1 else 'are'} {wanted}. It is the last branch of the ticked path.",
        solution_diagram=path,
    )


def two_draws(luck: Luck) -> Problem:
    story, _, bag = a_bag(luck, "two")
    luck.given(sorted(bag.values()) not in ([5, 7], [3, 11], [5, 9]))  # The lesson's own.
    (one, other), total = luck.draw(list(bag), 2), sum(bag.values())
    both, neither, mixed = [(one, one)], [(other, other)], [(one, other), (other, one)]
    event, paths = luck.pick(
        [
            (f"both are {one}", both),
            (f"neither is {one}", neither),
            (f"the first is {one} and the second is {other}", mixed[:1]),
            (f"exactly one is {one}", mixed),
            (f"at least one is {one}", both + mixed),
            (f"they are both {one} or both {other}", both + neither),
        ]
    )
    tops = [(bag[first], bag[second] - (first == second)) for first, second in paths]
    pairs, ways = total * (total - 1), [a * b for a, b in tops]
    slips = {
        Fraction(sum(bag[a] * bag[b] for a, b in paths), total**2): "That puts the first one back.",
        Fraction(sum(ways), total**2): "The second draw is from one fewer in all.",
    }
    if len(paths) > 1:
        slips |= {Fraction(w, pairs): "That is only one path. Which others will do?" for w in ways}
    else:
        added = Fraction(tops[0][0], total) + Fraction(tops[0][1], total - 1)
        slips[added] = "Along a path you multiply. Do not add."
    working = " + ".join(f"{a}/{total} × {b}/{total - 1}" for a, b in tops)
    return Problem(
        f"{story} **What is the chance that {event}?**",
        answer=Fraction(sum(ways), pairs),
        slips=slips,
        hints=[
            "Draw a tree. On each second branch, put what is left after the first draw.",
            "Tick each path that will do. Multiply along it, and add if there are several.",
        ],
        solution=f"**{sum(ways)}/{pairs}**. Multiply along "
        f"{'each ticked path, and add' if len(paths) > 1 else 'the ticked path'}: {working}.",
        solution_diagram=tree(bag, lambda two: two in paths),
    )


# What is drawn from, what is drawn, and what each holds.
DIPS = (
    ("A lucky dip has", "parcels", "stickers"),
    ("A school fair has a tub of", "envelopes", "house points"),
    ("A café has a jar of", "folded tickets", "loyalty stamps"),
)


def lucky_dip(luck: Luck) -> Problem:
    start, things, prize = luck.pick(DIPS)
    big, small, total = luck.pick([10, 12, 20, 25]), luck.pick([2, 3, 5]), luck.pick([20, 25, 30])
    at_first = {big: luck.roll(3) + 1, small: luck.roll(5) + 3}
    taken, blanks = luck.pick([big, small]), luck.roll(5) + 1
    left = {score: ways - (score == taken) for score, ways in at_first.items()}
    points = Distribution({**left, 0: total - blanks - 1 - sum(left.values())})
    before = Fraction(sum(score * ways for score, ways in at_first.items()), total)
    kinds = listed(f"{ways} win {score} {prize} each" for score, ways in at_first.items())
    return valuing(
        f"{start} {total} {things}. Of these, {kinds}. The rest win nothing. So far {blanks + 1} "
        f"have been taken: one won {taken} {prize}, and the others nothing. You take the next. "
        f"**What is the expected number of {prize} that you win?**",
        points,
        prize,
        f"There are {points.total_count} {things} left, and one prize of {taken} has gone.",
        {before: "That was the value at the start. Count what is left now."},
    )


def valuing(
    prompt: str, points: Distribution[int], unit: str, counts: str, slips: dict[Any, str]
) -> Problem:
    total, best, mean = points.total_count, max(points), points.mean()
    return Problem(
        prompt,
        answer=mean,
        kind="value",
        unit=unit,
        slips={
            best * points[best]: "That is only the top prize's part. The others add something too.",
            Fraction(sum(points), len(points)): "The results are not equally likely.",
            **slips,
        },
        hints=[
            "List each result that you could get, and count how many of those left would give it.",
            "Multiply each score by its chance, and add.",
        ],
        solution=f"**{mean * total}/{total}**, or about {decimal_text(mean, 3)} {unit}. "
        f"{counts} Add the last column.\n\n" + worth_table(points, unit.capitalize()),
    )


def draw_worth(luck: Luck) -> Problem:
    if luck.flip(0.25):
        return lucky_dip(luck)
    hand, seen, _ = a_draw(luck)
    odds = cards.draw_odds(hand, hand[4:], seen)
    points = points_of(odds)
    counts = listed(f"{odds.counts[kind]} for “{str(kind).lower()}”" for kind in sorted(odds)[::-1])
    counts = f"Sort the {odds.total_count} unseen cards by the hand that they give: {counts}."
    prompt = f"{draw_story(hand, seen)} {SCORING} **What is your expected score?**"
    out_of_52 = points.mean() * points.total_count / 52
    return valuing(
        prompt, points, "points", counts, {out_of_52: "Only unseen cards go on the bottom."}
    )


LESSON = Lesson(
    "keep-or-draw",
    "Keep or draw?",
    ITEMS,
    topics=[
        Topic("outs", "Outs, and what is left", outs, after="cards_seen"),
        Topic("next-branch", "The next branch of a tree", next_branch, after="matching_socks"),
        Topic("no-replacement", "Two draws without replacement", two_draws, after="matching_socks"),
        Topic("draw-worth", "What a draw is worth", draw_worth, after="value_of_the_draw"),
    ],
    question="You may swap any of your five cards. Which should you throw?",
    recap="You are dealt five cards. You may throw away as many as you like, and **draw** new ones "
    "from the pack. Thrown cards do not come back. You draw once, and score the points for the "
    "poker hand that you end up with. The points are in the table below.",
)
