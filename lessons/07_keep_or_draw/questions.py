"""Outs, drawing without replacement, and choosing the best discard."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

from chicago_teach import cards
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Question,
    Slip,
    code_of,
    draw_sample,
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
        f"the chance is **{HEARTS}/{UNSEEN}**, about {float(FLUSH_DRAW[Category.FLUSH]):.0%}.",
        slips=(
            Slip(
                "full_pack",
                (Fraction(1, 4), Fraction(13, 47), Fraction(13, 48)),
                "That is for a pack with all its hearts. You are holding some.",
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
    Question(
        "two_hearts",
        f"You hold {THREE_HEARTS} and keep only the hearts. **What is the chance that "
        "both new cards are hearts?**",
        title="Two more hearts",
        after=("flush_draw",),
        kind="probability",
        answer=TWO_HEARTS,
        hints=(
            "What is the chance that the first new card is a heart?",
            "Suppose that it was. How many hearts are left, among how many cards? Multiply.",
        ),
        solution=f"10/47 × 9/46 = **{TWO_HEARTS}**, about {float(TWO_HEARTS):.1%}. Needing two "
        "cards is far worse than needing one.",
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
        "nothing, and yet this draw is worth more than a certain 1 point.",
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

LESSON = Lesson(
    "keep-or-draw",
    "Keep or draw?",
    ITEMS,
    question="You may swap any of your five cards. Which should you throw?",
    recap="An **out** is a card that would give you the hand that you want. Its chance is the "
    "number of outs over the number of cards that you have not seen. Thrown cards do not "
    "come back. **Expected points** are each score times its chance, added up. A pair "
    "scores 1, a flush 5, and the rest are on the rules card for the trick game.",
)
