"""Combinations, and why the poker hands rank as they do."""

from fractions import Fraction
from math import comb, factorial, perm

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
    counted,
    nearest_option,
)
from chicago_teach.cards import Cards, Category

HANDS = cards.census(5)
WAYS, ALL = HANDS.counts, HANDS.total_count
SUITED_RUNS = WAYS[Category.STRAIGHT_FLUSH] + WAYS[Category.ROYAL_FLUSH]
ONE_SUIT, IN_A_ROW = WAYS[Category.FLUSH] + SUITED_RUNS, WAYS[Category.STRAIGHT] + SUITED_RUNS
FLUSHES_PER_100 = Fraction(100 * WAYS[Category.FLUSH], WAYS[Category.STRAIGHT])
FLUSH_IN_PAIRS = Fraction(WAYS[Category.PAIR], WAYS[Category.FLUSH])
ROYAL, JUNK = cards.parse("As Ks Qs Js Ts"), cards.parse("Jd 9c 7h 4s 2d")
RITAS, SAMS = cards.evaluate("Qh Qc 5d 5s 2h"), cards.evaluate("Js Jd Th Tc As")
HOW_MANY = {"5": "About 5", "20": "About 20", "50": "About 50", "90": "About 90"}
ORDER_COUNTED = "That counts each hand once for every order in which its cards could arrive."
NO_DEALS = Finding("No hands yet", "Deal 100,000 hands of five cards above.", is_missing=True)


def junk_and_royals(data: Data) -> Finding:
    dealt = data.sample("hands:5")
    if not dealt:
        return NO_DEALS
    junk, royals = dealt.counts[Category.HIGH_CARD], dealt.counts[Category.ROYAL_FLUSH]
    return Finding(
        f"{junk:,} against {royals:,}",
        f"High-card hands against royal flushes, in your {counted(dealt.total_count, 'deal')}. "
        "But that counts whole families of hands, not these two.",
    )


def flushes_and_straights(data: Data) -> Finding:
    dealt = data.sample("hands:5").counts
    flushes, straights = dealt[Category.FLUSH], dealt[Category.STRAIGHT]
    if not straights:
        return NO_DEALS
    return Finding(
        f"{100 * flushes / straights:.0f} for every 100",
        f"You dealt {counted(flushes, 'flush', 'flushes')} and {counted(straights, 'straight')}."
        + " That is too few to trust." * (straights < 100),
    )


def choose(n: int, k: int) -> int:
    in_order = 1
    orders = 1
    for taken in range(k):
        in_order = in_order * (n - taken)
        orders = orders * (taken + 1)
    return in_order // orders


def is_one_suit(hand: Cards) -> bool:
    suits = {card.suit for card in hand}
    return len(suits) == 1


ITEMS = (
    Guess(
        "junk_or_royal",
        f"Hand A is {ROYAL}. Hand B is {JUNK}. "
        "**Which are you more likely to be dealt: exactly hand A, or exactly hand B?**",
        title="Two particular hands",
        options={"royal": "Hand A", "junk": "Hand B", "same": "They are equally likely"},
        truth="same",
        exact=f"Each is just one of the {ALL:,} possible hands.",
        moral="Every particular hand is equally rare. High-card “junk” turns up all the time "
        f"only because **{WAYS[Category.HIGH_CARD]:,} different hands** count as junk, while "
        f"{WAYS[Category.ROYAL_FLUSH]} count as a royal flush.",
        evidence=junk_and_royals,
        reveal_after=("five_cards",),
    ),
    Guess(
        "flushes_per_straight",
        "A flush beats a straight, so it ought to be rarer. "
        "**For every 100 straights that are dealt, how many flushes are there?**",
        title="Flush against straight",
        options=HOW_MANY,
        truth=nearest_option(HOW_MANY, FLUSHES_PER_100),
        exact=f"There are {WAYS[Category.FLUSH]:,} flushes and {WAYS[Category.STRAIGHT]:,} "
        f"straights. Each is your count, less the {SUITED_RUNS} hands that are both.",
        moral="A flush beats a straight because there are **half as many ways** to make one. The "
        "whole ladder works like this: each kind of hand is rarer than the one below it.",
        evidence=flushes_and_straights,
        reveal_after=("one_suit", "in_a_row"),
    ),
    Question(
        "who_wins",
        f"Rita has {RITAS.cards}. Sam has {SAMS.cards}. **Who wins?**",
        title="A showdown",
        kind="choice",
        options={"rita": "Rita", "sam": "Sam", "tie": "It is a tie"},
        answer="rita" if RITAS > SAMS else "sam",
        hints=(
            "Name each hand first. If they are of the same kind, ranks decide.",
            "With two pair, compare the higher pairs. Look further only if those are level.",
        ),
        solution=f"**Rita.** {cards.why(RITAS, SAMS)} Sam's tens and ace never get a say.",
        slips=(
            Slip(
                "added_up",
                ("sam",),
                "Cards are not added up, and side cards come last. What is compared first?",
            ),
            Slip("kind_only", ("tie",), "Hands of one kind tie only if all their ranks match."),
        ),
    ),
    Question(
        "two_cards",
        "You are dealt two cards from a pack of 52. **How many different two-card hands "
        "are there?**",
        title="Start small",
        kind="count",
        unit="hands",
        answer=comb(len(cards.PACK), 2),
        hints=(
            "How many choices are there for the first card? And then for the second?",
            "Multiplying those counts each hand more than once. In how many orders can two "
            "cards arrive?",
        ),
        solution=f"There are 52 × 51 = {perm(52, 2):,} deals in order, and each hand arrives in 2 "
        f"orders. So there are **{comb(52, 2):,}** hands.",
        slips=(
            Slip("order", (perm(52, 2),), ORDER_COUNTED),
            Slip(
                "replaced", (52**2, 52**2 // 2), "The second card cannot be the same as the first."
            ),
            Slip(
                "added", (103, 104), "Every first card can go with every second card, so multiply."
            ),
            Slip(
                "split_pack",
                (26,),
                "That splits one pack into hands. Count every hand that could be dealt.",
            ),
        ),
    ),
    Question(
        "five_cards",
        "**How many different five-card hands are there?**",
        title="Every poker hand",
        after=("two_cards", "junk_or_royal"),
        kind="count",
        unit="hands",
        answer=ALL,
        hints=(
            "Count the deals in order first: 52 choices, then 51, and so on for five cards.",
            "Five cards can arrive in 5 × 4 × 3 × 2 × 1 orders. Divide by that.",
        ),
        solution=f"C(52, 5) = (52 × 51 × 50 × 49 × 48) ÷ 120 = **{ALL:,}**. After a good shuffle, "
        "they are all equally likely.",
        slips=(
            Slip("order", (perm(52, 5),), ORDER_COUNTED),
            Slip(
                "few_orders",
                (perm(52, 5) // 5, perm(52, 5) // 2),
                "Five cards can be put in many more orders than that.",
            ),
            Slip("replaced", (52**5,), "A card that has been dealt cannot be dealt again."),
        ),
    ),
    Question(
        "one_suit",
        "**How many five-card hands have all their cards in one suit?** Include those "
        "that are also in a row.",
        title="All one suit",
        after=("five_cards", "flushes_per_straight"),
        kind="count",
        unit="hands",
        answer=ONE_SUIT,
        hints=(
            "Start with the hands that are all hearts. How many hearts are there to choose from?",
            "Work out C(13, 5). Then remember the other suits.",
        ),
        solution=f"One suit has C(13, 5) = {comb(13, 5):,} hands, and there are 4 suits: "
        f"**{ONE_SUIT:,}**.",
        slips=(
            Slip("one_suit_only", (comb(13, 5),), "That is right for hearts alone."),
            Slip("order", (perm(13, 5), 4 * perm(13, 5)), ORDER_COUNTED),
            Slip(
                "left_out_runs", (WAYS[Category.FLUSH],), "This time, include the straight flushes."
            ),
        ),
    ),
    Question(
        "in_a_row",
        "**How many five-card hands have five ranks in a row?** Include those that are also "
        "all one suit. The ace can go at either end, but not in the middle.",
        title="Five in a row",
        after=("five_cards", "flushes_per_straight"),
        kind="count",
        unit="hands",
        answer=IN_A_ROW,
        hints=(
            "List the runs by their top card, from A-2-3-4-5 up to 10-J-Q-K-A.",
            "Take one run. Each of its five cards can be any of the four suits.",
        ),
        solution=f"There are 10 runs, and each can be dressed in 4 × 4 × 4 × 4 × 4 = {4**5:,} "
        f"ways: **{IN_A_ROW:,}**. There is nothing to divide by, since we chose a suit for each "
        "rank, not an order.",
        slips=(
            Slip("runs", (9 * 4**5, 13 * 4**5, 8 * 4**5), "Count the runs again, minding the ace."),
            Slip("one_run", (4**5,), "That is for a single run, such as 5-6-7-8-9."),
            Slip("one_suit", (10, 40, 200), "Each of the five cards picks its own suit."),
            Slip(
                "left_out_runs",
                (WAYS[Category.STRAIGHT],),
                "This time, include the straight flushes.",
            ),
        ),
    ),
    Question(
        "points_by_rarity",
        f"In Chicago a pair scores {Category.PAIR.points} point and a flush scores "
        f"{Category.FLUSH.points}. There are {WAYS[Category.PAIR]:,} pairs and "
        f"{WAYS[Category.FLUSH]:,} flushes. "
        "**If a hand twice as rare scored twice as much, what would a flush score?**",
        title="Are the points fair?",
        after=("one_suit", "in_a_row"),
        kind="value",
        unit="points",
        answer=FLUSH_IN_PAIRS,
        hints=(
            "How many times rarer than a pair is a flush?",
            "Divide the number of pairs by the number of flushes.",
        ),
        solution=f"A flush is about **{round(FLUSH_IN_PAIRS)}** times rarer, so it would score "
        "that many points. Chicago's points follow the order of rarity, but not its size. If they "
        "did, "
        "one lucky deal would settle a whole game.",
        slips=(
            Slip(
                "upside_down", (1 / FLUSH_IN_PAIRS,), "The rarer hand should score more, not less."
            ),
            Slip(
                "all_hands",
                (1 / HANDS[Category.FLUSH],),
                "That compares flushes with all hands. Compare them with pairs.",
            ),
            Slip("doubled", (2, 10), "A flush is much more than twice as rare."),
            Slip(
                "from_five", (5 * FLUSH_IN_PAIRS,), "Start from the pair's score, not the flush's."
            ),
        ),
    ),
    Explain(
        "lottery_ticket",
        "Sam would never choose 1, 2, 3, 4, 5, 6 in a lottery. He says: “Jumbled "
        "numbers come up nearly every week, so a jumbled ticket is more likely to win.” **Use "
        "poker hands to "
        "answer him.**",
        title="In your own words",
        after=("five_cards",),
        model="Jumbled numbers do come up nearly every week, just as junk hands do, because a huge "
        "number of different tickets look jumbled. But Sam has to pick one of them, and any "
        "one ticket is as unlikely as any other. One particular junk hand is as rare as the royal "
        "flush "
        "in spades.",
        look_for=(
            "says that each particular ticket or hand is equally likely",
            "says that “jumbled” is a large family of them",
        ),
    ),
    Question(
        "choose",
        "Write `choose(n, k)` so that it returns C(n, k). Use a loop.",
        title="Count combinations",
        part="Code it",
        kind="function",
        answer=choose,
        cases=((6, 3), (52, 2), (13, 5), (7, 7)),
        hints=(
            "Keep two running products, both starting at 1: the choices in order, and the orders.",
            "`for taken in range(k)` multiplies them by `n - taken` and by `taken + 1`.",
        ),
        solution=f"Count in order, then divide by the orders.\n\n{code_of(choose)}",
        slips=(
            Slip("order", (perm,), ORDER_COUNTED),
            Slip(
                "few_orders",
                (lambda n, k: perm(n, k) / k,),
                "k things can be put in more than k orders.",
            ),
            Slip(
                "replaced",
                (lambda n, k: n**k / factorial(k), pow),
                "There is one choice fewer each time.",
            ),
        ),
    ),
    Question(
        "is_one_suit",
        "Write `is_one_suit(hand)`. It should return `True` if all "
        "the cards in `hand` have the same `.suit`, and `False` if not.",
        title="Spot a flush",
        part="Code it",
        kind="function",
        answer=is_one_suit,
        cases=tuple(
            (cards.parse(hand),)
            for hand in (
                "2h 6h 9h Jh Kh",
                "2h 6h 9h Jh Kd",
                "2c 6s 9s Js Ks",
                "2s 6s 9c Js Ks",
                "3c 5c 7c 9c Qc",
                "2d 6c 9d Jd Kd",
                "2d 6d 9d Jc Kd",
                "5s 6s 7s 8s 9s",
            )
        ),
        hints=(
            "`hand[0].suit` is the first card's suit. Does any other card differ from it?",
            "Or collect the suits in a set, which keeps only one of each, and count them.",
        ),
        solution="A set drops repeats, so one suit leaves a set of size "
        f"1.\n\n{code_of(is_one_suit)}",
        slips=(
            Slip(
                "first_card",
                (lambda hand: True,),
                "That says `True` for every hand. Decide only after you have seen all five cards.",
            ),
            Slip(
                "never",
                (lambda hand: False,),
                "That says `False` even for a flush. Compare each `.suit`, which is a word "
                "such as `'hearts'`.",
            ),
        ),
    ),
    Question(
        "full_houses",
        "A full house is three cards of one rank and two of another. **How many full "
        "houses are there?**",
        title="Count the full houses",
        after=("five_cards",),
        part="Stretch",
        kind="count",
        unit="hands",
        answer=WAYS[Category.FULL_HOUSE],
        hints=(
            "Make four choices: the rank of the three, their suits, the rank of the pair, and "
            "its suits.",
            "The suits can be chosen in C(4, 3) and C(4, 2) ways. Is kings over fours the same "
            "hand as fours over kings?",
        ),
        solution=f"13 ranks × 4 sets of suits × 12 other ranks × 6 pairs of suits = "
        f"**{WAYS[Category.FULL_HOUSE]:,}**. That is fewer than the flushes, so a full house "
        "beats a flush.",
        slips=(
            Slip(
                "halved",
                (WAYS[Category.FULL_HOUSE] // 2,),
                "Kings over fours and fours over kings are different hands.",
            ),
            Slip(
                "ranks_only",
                (13 * 12, comb(13, 2)),
                "That chooses the ranks. Now choose the suits.",
            ),
            Slip(
                "same_rank", (13 * 4 * 13 * 6,), "The pair cannot have the same rank as the three."
            ),
        ),
    ),
)

LESSON = Lesson(
    "counting-poker-hands",
    "Counting poker hands",
    ITEMS,
    question="Why does a flush beat a straight?",
    recap="A pack has 13 ranks in each of 4 suits. C(n, k) counts the ways to choose k things "
    "from n when order does not matter: C(6, 3) = (6 × 5 × 4) ÷ (3 × 2 × 1) = 20. The "
    "poker hands are on the rules card for the trick game.",
)
