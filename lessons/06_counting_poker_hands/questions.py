"""Combinations, and why the poker hands rank as they do."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import comb, factorial, perm

from chicago_teach import Distribution, cards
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
MEANINGS = {
    Category.ROYAL_FLUSH: "10, J, Q, K and A, all one suit",
    Category.STRAIGHT_FLUSH: "Five in a row, all one suit",
    Category.FOUR_OF_A_KIND: "All four cards of one rank",
    Category.FULL_HOUSE: "Three of one rank and two of another",
    Category.FLUSH: "All one suit, not in a row",
    Category.STRAIGHT: "Five in a row, in mixed suits",
    Category.THREE_OF_A_KIND: "Three cards of one rank",
    Category.TWO_PAIR: "Two of one rank and two of another",
    Category.PAIR: "Two cards of one rank",
    Category.HIGH_CARD: "None of the others",
}
DEALT = cards.deal_categories(100_000, 5, seed=6).counts


def ladder(headings: str, cells: Callable[[Category], str]) -> str:
    """A table with a row for each kind of hand, best first."""
    headings = re.sub(r"(?<!\|) (?!\|)", "&nbsp;", headings)  # Keeps a tally's column wide.
    rule = "|---" * (headings.count("|") + 2)
    rows = (f"| {kind} | {cells(kind)} |" for kind in MEANINGS)
    return "\n".join([f"| Hand | {headings} |", f"{rule}|", *rows])


def rarity(kind: Category) -> str:
    return f"{kind.points} | 1 in {decimal_text(1 / HANDS[kind], 3)}"


def group_chart(special: int, others: int, size: int, wanted: int, title: str) -> Histogram:
    """Every group of this size, sorted by how many of the special ones it has."""
    ways = {n: comb(special, n) * comb(others, size - n) for n in range(size + 1)}
    return Histogram(Distribution(ways), list(ways), marked=[wanted], x_title=title, noun="groups")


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
    Note(
        "by_hand",
        "The better kind of hand wins. If two hands are of one kind, compare the ranks that make "
        "it, starting with the biggest or highest group. If those are level, the leftover **side "
        "cards** decide. In a straight, the ace can go above the king or below the 2.\n\n"
        "With a partner, shuffle a pack and deal ten hands of five. Name each hand, and tally it. "
        "Do this three times, and then add up the whole class's hands.\n\n"
        + ladder(
            "What it is, from best to worst | Tally of your 30 hands | Whole class",
            lambda kind: f"{MEANINGS[kind]} | |",
        ),
        title="Deal and tally",
        paper_only=True,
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
    Note(
        "computer_deals",
        "One class cannot deal enough hands to put the rare ones in order. A computer dealt "
        f"100,000. It got {DEALT[Category.HIGH_CARD]:,} high cards, {DEALT[Category.PAIR]:,} "
        f"pairs, {DEALT[Category.STRAIGHT]} straights, {DEALT[Category.FLUSH]} flushes and "
        f"{counted(DEALT[Category.ROYAL_FLUSH], 'royal flush', 'royal flushes')}. To be exact, "
        "we must count.",
        title="A hundred thousand hands",
        paper_only=True,
    ),
    Note(
        "in_order",
        """
        Ana, Bo and Cy line up for a photo. There are 3 choices for the first place. Each leaves 2
        for the second, and then 1 for the last. The tree has 3 × 2 × 1 = 6 paths, one for each
        order. If they line up at random, each order has the same chance, 1/6.

        That is the **product rule**: when you choose in steps, multiply the choices at each step.

        Multiplying all the way down to 1 is so common that it has a name. We write 3 × 2 × 1 as
        **3!**, and say “3 **factorial**”. Any *n* different things can be put in *n*! orders. For
        four things, that is 4! = 4 × 3 × 2 × 1 = 24.

        If only some places are filled, stop early. Eight runners can take gold and silver in
        8 × 7 = 56 ways. A choice in which order matters is a **permutation**.
        """,
        title="Counting in order",
        diagram=TreeDiagram(lambda luck: luck.draw(["Ana", "Bo", "Cy"], 3)),
    ),
    Note(
        "example",
        r"""
        **How many teams of 3 can be picked from 5 friends, A to E?**

        **Step 1. Count in order.** There are 5 choices, then 4, then 3. That makes 5 × 4 × 3 = 60
        lists.

        **Step 2. Divide by the orders.** ABC is the same team as CAB. Each team has been listed
        3! = 6 times, so there are 60 ÷ 6 = 10 teams.

        ![Sixty lists of three letters, in ten columns of six. Each column is one team.](teams.svg)

        A choice in which order does not matter is a **combination**. The number of ways to choose
        *r* things from *n* is written **C(*n*, *r*)**, and said “*n* choose *r*”.

        $$C(5, 3) = \frac{5 \times 4 \times 3}{3!} = 10$$

        On a calculator, the key is **nCr**. A hand of cards is a combination, since it is the same
        hand whichever card came first.
        """,
        title="Worked example: forget the order",
    ),
    Question(
        "four_books",
        "You have 9 books, and room for 4 in your bag.\n\n"
        f"Step 1. In order, there are 9 × 8 × 7 × 6 = {perm(9, 4):,} lists.\n\n"
        "Step 2. Each set of four books has been listed ___ times, so divide by that.\n\n"
        "**Finish step 2. What is C(9, 4)?**",
        title="Four books",
        part="Your turn",
        answer=comb(9, 4),
        unit="sets",
        one_number=True,
        hints=(
            "Take one set of four books. In how many orders can you put it?",
            "Four things have 4! orders. Multiply 4 × 3 × 2 × 1, and divide the lists by that.",
        ),
        solution=f"Each set is listed 4! = 24 times. So C(9, 4) = {perm(9, 4):,} ÷ 24 = "
        f"**{comb(9, 4)}**.",
        slips=(
            Slip("order", (perm(9, 4),), "That is step 1. It counts each set many times over."),
            Slip(
                "few_orders",
                (perm(9, 4) // 4, perm(9, 4) // 6, perm(9, 4) // 12),
                "Four books can be put in more orders than that. Use a factorial.",
            ),
            Slip("only_orders", (factorial(4),), "That fills the gap. Now divide the lists by it."),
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
        f"orders. So there are C(52, 2) = **{comb(52, 2):,}** hands.",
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
            "Five cards can arrive in 5! = 5 × 4 × 3 × 2 × 1 orders. Divide by that.",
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
    Note(
        "in_steps",
        r"""
        To count one kind of hand or team, **build it in steps and multiply**. For four of a kind,
        there are 13 choices for the rank, and then 48 for the fifth card: 13 × 48 = 624 hands.

        A step can be a combination. **From 4 girls and 3 boys, three are picked at random.
        What is the chance of exactly 2 girls?**

        1. Count all the groups. There are C(7, 3) = 35, all equally likely.
        2. Build the ones that you want. Choose 2 of the 4 girls, and then 1 of the 3 boys:
           C(4, 2) × C(3, 1) = 6 × 3 = 18.
        3. Divide: $P(\text{exactly 2 girls}) = \frac{18}{35}$.

        The chart sorts all 35 groups by their number of girls.
        """,
        title="From counts to chances",
        diagram=group_chart(4, 3, 3, 2, "Girls in the group"),
    ),
    Question(
        "two_aces",
        "A short pack has 20 cards, and 4 of them are aces. You are dealt three.\n\n"
        f"Step 1. There are C(20, 3) = {comb(20, 3):,} hands in all.\n\n"
        "Step 2. For exactly two aces, choose the aces in C(4, 2) = 6 ways, and then the other "
        "card in ___ ways.\n\n"
        "**Finish step 2, and divide. What is P(exactly two aces)?**",
        title="Two aces",
        part="Your turn",
        answer=Fraction(comb(4, 2) * 16, comb(20, 3)),
        hints=(
            "The other card must not be an ace. How many such cards are there?",
            "Multiply the choices at the two steps. Then put that over all the hands.",
        ),
        solution="There are 16 cards that are not aces, so 6 × 16 = 96 hands have exactly two "
        f"aces. The chance is **{comb(4, 2) * 16}/{comb(20, 3)}**, about 8.4%.",
        slips=(
            Slip(
                "any_third",
                (Fraction(6 * 18, comb(20, 3)), Fraction(6 * 20, comb(20, 3))),
                "That lets the other card be an ace too. You want exactly two.",
            ),
            Slip(
                "added",
                (Fraction(6 + 16, comb(20, 3)),),
                "Each pair of aces can go with each other card, so multiply.",
            ),
            Slip(
                "one_step",
                (Fraction(6, comb(20, 3)), Fraction(16, comb(20, 3))),
                "That is only one of the steps. A hand needs its aces and its other card.",
            ),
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
    Note(
        "ladder",
        "Count every kind of hand in this way, and divide by C(52, 5). Each kind turns out to be "
        "rarer than the one below it. The chances here are rounded.\n\n"
        + ladder("Points in Chicago | Chance", rarity),
        title="Why the hands rank as they do",
        after=("one_suit", "in_a_row"),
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
        "school_trip",
        "A trip has 4 places, and 24 students want to go. The teacher says that she drew the names "
        "from a hat, but all 4 are among the 6 students in her chess club. **If the draw was "
        "fair, what was the chance that all four would be in the club?**",
        title="Names from a hat",
        part="Real life",
        answer=Fraction(comb(6, 4), comb(24, 4)),
        hints=(
            "How many different groups of four could come out of the hat?",
            "How many of those groups come wholly from the club? Both counts are combinations.",
        ),
        solution=f"C(6, 4) ÷ C(24, 4) = **{comb(6, 4)}/{comb(24, 4)}**, or about 1 in "
        f"{round(comb(24, 4) / comb(6, 4), -2):.0f}. That is rare enough to ask how the draw was "
        "done. It is not proof: there are many other coincidences that would have caught your eye.",
        slips=(
            Slip(
                "one_group",
                (Fraction(1, comb(24, 4)),),
                "That is for four particular students. Any four from the club would count.",
            ),
            Slip("replaced", (Fraction(6, 24) ** 4,), "A name cannot come out of the hat twice."),
            Slip(
                "one_name",
                (Fraction(6, 24), Fraction(4, 24), Fraction(4, 6)),
                "That counts students. Count groups of four, on the top and on the bottom.",
            ),
            Slip(
                "half_in_order",
                (Fraction(perm(6, 4), comb(24, 4)), Fraction(comb(6, 4), perm(24, 4))),
                "One of your counts is in order, and the other is not. Count both in the same way.",
            ),
        ),
    ),
    Note(
        "summary",
        r"""
        When you choose in steps, multiply the choices. Then ask: **does the order matter?**

        | To count | Name | Example |
        |---|---|---|
        | The orders of *n* things | *n*!, or *n* **factorial** | 4! = 4 × 3 × 2 × 1 = 24 |
        | *r* things from *n*, in order | **Permutations** | 3 from 7: 7 × 6 × 5 = 210 |
        | *r* things from *n*, in any order | **Combinations**, C(*n*, *r*) | 210 ÷ 3! = 35 |

        Books also write C(*n*, *r*) as $\binom{n}{r}$ or ${}^{n}C_{r}$, and give this formula.
        The (*n* − *r*)! just cuts *n*! short after *r* steps. By agreement, 0! = 1.

        $$C(n, r) = \frac{n!}{r! \, (n - r)!}$$

        - In a fair deal or draw, every particular group is equally likely.
        - So P(a kind of group) = the groups of that kind ÷ all the groups.
        - A kind of hand is rare when there are few ways to make it.
        """,
        title="Summary",
        after=("lottery_ticket",),
        new_page=True,
    ),
    Question(
        "exit_toppings",
        "A café has 11 pizza toppings. **How many ways are there to choose 3 different ones?**",
        title="Three toppings",
        part="Exit ticket",
        answer=comb(11, 3),
        unit="ways",
        hints=(
            "Is it a different pizza if you name the same toppings in another order?",
            "Count the lists of three in order. Then divide by the orders of three things.",
        ),
        solution=f"C(11, 3) = (11 × 10 × 9) ÷ 3! = **{comb(11, 3)}**.",
        slips=(
            Slip("order", (perm(11, 3),), "That counts each pizza once for every order."),
            Slip("few_orders", (perm(11, 3) // 3,), "Three things have more than three orders."),
            Slip("replaced", (11**3,), "A topping cannot be chosen twice."),
            Slip("times_size", (11 * 3,), "Count the choices for each topping, and multiply."),
        ),
    ),
    Question(
        "exit_likeliest",
        "You are dealt five cards. **Which of these is the most likely?**",
        title="One hand, or a family?",
        part="Exit ticket",
        after=("junk_or_royal",),
        options={
            "junk": "Exactly 2♣ 7♦ 9♥ J♠ K♣",
            "aces": "Exactly A♠ A♥ A♦ A♣ K♠",
            "family": "Four of a kind, of any rank",
            "same": "All three are equally likely",
        },
        answer="family",
        hints=(
            "Every particular hand has the same chance.",
            "How many different hands fit each description?",
        ),
        solution="**Four of a kind.** The other two are one hand each, but "
        f"{WAYS[Category.FOUR_OF_A_KIND]} different hands are four of a kind.",
        slips=(
            Slip("looks_typical", ("junk",), "Junk is common, but how many hands are just this?"),
            Slip("one_hand", ("aces",), "That is a single hand. Does another option cover more?"),
            Slip("all_alike", ("same",), "Particular hands are. Is each option just one hand?"),
        ),
    ),
    Question(
        "exit_chocolates",
        "A box has 8 milk chocolates and 5 dark ones. You take 3 at random. **What is the chance "
        "that all three are milk?**",
        title="Three chocolates",
        part="Exit ticket",
        answer=Fraction(comb(8, 3), comb(13, 3)),
        hints=(
            "How many different sets of three could you take from the whole box?",
            "How many sets of three can be made from the milk ones alone?",
        ),
        solution=f"C(8, 3) ÷ C(13, 3) = **{comb(8, 3)}/{comb(13, 3)}**, about 20%.",
        solution_diagram=group_chart(8, 5, 3, 3, "Milk chocolates among the three"),
        slips=(
            Slip("replaced", (Fraction(8, 13) ** 3,), "A chocolate cannot be taken twice."),
            Slip(
                "one_each",
                (Fraction(8, 13), Fraction(3, 13), Fraction(3, 8)),
                "That counts chocolates. Count sets of three, on the top and on the bottom.",
            ),
            Slip(
                "one_group",
                (Fraction(1, comb(13, 3)),),
                "That is for three particular chocolates. Any three milk ones will do.",
            ),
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


WORDS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


def countdown(start: int, steps: int) -> str:
    return " × ".join(str(start - step) for step in range(steps))


def choices_table(start: int, steps: int) -> str:
    places = " | ".join(str(step + 1) for step in range(steps))
    choices = " | ".join(str(start - step) for step in range(steps))
    return f"| Step | {places} |\n{'|---' * (steps + 1)}|\n| Choices | {choices} |"


def written_out(n: int, r: int) -> str:
    return (
        f"C({n}, {r}) = " + (f"({countdown(n, r)}) ÷ {r}! = " if r > 1 else "") + f"{comb(n, r):,}"
    )


# The facts, what one result is called, and the result whose chance may be asked for.
LINE_UPS = (
    ("A playlist has {n} songs, and plays each once.", "orders", "they play in alphabetical order"),
    ("{n} friends form a queue.", "queues", "they stand in order of age, youngest first"),
    ("A van must call once at each of {n} shops.", "routes", "it follows yesterday's route"),
    ("{n} different cards are laid in a row.", "rows", "the row is just as you predicted"),
)
SHORT_LISTS = (
    (
        "A code uses {r} of the {n} keys on a lock, one after another, with no repeats.",
        "codes",
        "your first guess opens the lock",
    ),
    (
        "A coach picks {r} of {n} players to take penalties, and the order that they go in.",
        "lists",
        "you guess the whole list, in the right order",
    ),
    (
        "A raffle has {n} tickets, and {r} different prizes. A ticket can win only once.",
        "results",
        "you guess which ticket wins each prize",
    ),
    (
        "From a pile of {n} different cards, {r} players get one card each.",
        "deals",
        "you guess every player's card",
    ),
)


def orders(luck: Luck) -> Problem:
    is_whole = luck.flip(0.4)
    facts, things, event = luck.pick(LINE_UPS if is_whole else SHORT_LISTS)
    n = luck.pick(range(4, 9) if is_whole else range(6, 16))
    r = n if is_whole else luck.pick([3, 4, 5])
    luck.given((is_whole or r < n - 1) and (n, r) not in ((9, 4), (7, 3)))
    facts, ways = facts.format(n=n if facts[0] != "{" else WORDS[n].capitalize(), r=r), perm(n, r)
    slips = {
        n**r: "That allows repeats. Each step has one choice fewer than the step before.",
        sum(range(n - r + 1, n + 1)): "Every choice can go with every later one, so multiply.",
    }
    if not is_whole:
        slips[comb(n, r)] = "The order matters here, so do not divide by the orders."
        slips[factorial(n)] = "That puts all of them in order. Stop when the places are filled."
    hints = [
        "How many choices are there at the first step? How many are left for the second?",
        f"There are {WORDS[r]} steps. Multiply the choices at each.",
    ]
    working = f"{f'{n}! = ' * is_whole}{countdown(n, r)}"
    if luck.flip(0.6):
        return Problem(
            f"{facts} **How many different {things} are possible?**",
            answer=ways,
            unit=things,
            slips=slips,
            hints=hints,
            solution=f"**{ways:,}**. The order matters, so multiply the choices: {working}.\n\n"
            + choices_table(n, r),
        )
    return Problem(
        f"{facts} All the possible {things} are equally likely. "
        f"**What is the chance that {event}?**",
        answer=Fraction(1, ways),
        slips={Fraction(1, wrong): words for wrong, words in slips.items()},
        hints=[f"Just one of the possible {things} will do. How many are there?", hints[1]],
        solution=f"**1/{ways}**. Just one will do, among {working} = {ways:,} {things}.\n\n"
        + choices_table(n, r),
    )


# The facts, what one result is called, and one member who may be put in or left out.
GROUPS = (
    ("A coach picks {r} of {n} swimmers for a gala.", "squads", "the captain"),
    ("You choose {r} of {n} different fruits for a smoothie.", "smoothies", "banana"),
    (
        "An exam has {n} questions, and you must answer {r} of them.",
        "choices",
        "the first question",
    ),
    ("A lab tests {r} of {n} water samples.", "sets", "the oldest sample"),
    ("You are dealt {r} cards from a pile of {n} different cards.", "hands", "the ace of spades"),
    ("You take {r} of your {n} board games on holiday.", "sets", "your favourite"),
)


def combinations(luck: Luck) -> Problem:
    facts, things, member = luck.pick(GROUPS)
    size, taken = luck.pick(range(7, 17)), luck.pick([2, 3, 4, 5])
    twist = luck.pick({"": 2, "include": 1, "leave out": 1})
    n, r = size - bool(twist), taken - (twist == "include")
    luck.given(r > 1 and (n, r) not in ((9, 4), (7, 3), (11, 3), (13, 5), (13, 3)))
    asked, first = "are possible", "The order does not matter."
    slips = {
        perm(n, r): "That counts each one again for every order that it could be chosen in.",
        n**r: "Nothing can be chosen twice, and the order does not matter.",
    }
    if r > 2:
        slips[Fraction(perm(n, r), r)] = "Divide by the number of orders, which is a factorial."
    if twist:
        facts += " The ace of spades is in the pile." * (things == "hands")
        asked = f"{twist} {member}"
        first = f"{'Put in' if twist == 'include' else 'Set aside'} {member}, and choose {r} "
        first += f"from the other {n}."
        slips[comb(size, taken)] = f"That counts them all. Count only those that {asked}."
    return Problem(
        f"{facts.format(n=size, r=taken)} **How many different {things} {asked}?**",
        answer=comb(n, r),
        unit=things,
        slips=slips,
        hints=[
            f"Deal with {member} first. How many are still to be chosen, and from how many?"
            if twist
            else "Would choosing the same ones in another order give anything new?",
            "Count the choices in order. Then divide by the number of orders of those chosen.",
        ],
        solution=f"**{comb(n, r):,}**. {first}\n\n{choices_table(n, r)}\n\nThat makes "
        f"{perm(n, r):,} lists. Each result is listed {r}! = {factorial(r)} times, so "
        f"C({n}, {r}) = {perm(n, r):,} ÷ {factorial(r)} = {comb(n, r):,}.",
    )


# The facts, what one result is called, and the two kinds, each as one and as several.
MIXTURES = (
    (
        "A hospital unit has {a} nurses and {b} doctors. A team of {r} is picked",
        "teams",
        ("nurse", "nurses"),
        ("doctor", "doctors"),
    ),
    (
        "A shelter has {a} cats and {b} dogs. A vet picks {r} of them",
        "groups",
        ("cat", "cats"),
        ("dog", "dogs"),
    ),
    (
        "A club has {a} juniors and {b} seniors. A committee of {r} is picked",
        "committees",
        ("junior", "juniors"),
        ("senior", "seniors"),
    ),
    (
        "A pile of cards has {a} hearts and {b} spades, all different. You take {r} cards",
        "hands",
        ("heart", "hearts"),
        ("spade", "spades"),
    ),
    (
        "Your letter tiles are {a} vowels and {b} consonants, all different. You pick up {r}",
        "sets",
        ("vowel", "vowels"),
        ("consonant", "consonants"),
    ),
)


def in_steps(luck: Luck) -> Problem:
    facts, things, first, second = luck.pick(MIXTURES)
    a, b, r = luck.pick(range(4, 6 if things == "sets" else 10)), luck.roll(6) + 3, luck.roll(3) + 2
    k = luck.roll(r - 1)
    luck.given(k < a and r - k < b)
    ways, rest = comb(a, k), comb(b, r - k)
    wanted, others = counted(k, *first), counted(r - k, *second)
    return Problem(
        f"{facts.format(a=a, b=b, r=r)}. **How many different {things} have exactly {wanted}?**",
        answer=ways * rest,
        unit=things,
        slips={
            comb(a + b, r): f"That counts all the {things}, whatever is in them.",
            perm(a, k) * perm(b, r - k): "The order does not matter, so use combinations.",
            ways * comb(a + b - k, r - k): f"The other places must all go to {second[1]}.",
            ways: f"That chooses from the {first[1]}. Now fill the rest from the {second[1]}.",
            ways + rest: "Each choice at one step goes with each at the other, so multiply.",
        },
        hints=[
            f"With exactly {wanted}, how many {second[1]} must there be?",
            f"Count the ways to choose from the {first[1]}, then from the {second[1]}. Multiply.",
        ],
        solution=f"**{ways * rest:,}**. Build it in two steps, and multiply: {ways} × {rest}.\n\n"
        f"| Choose | Ways |\n|---|---|\n| {wanted} | {written_out(a, k)} |\n"
        f"| {others} | {written_out(b, r - k)} |",
    )


def chance_by_counting(luck: Luck) -> Problem:
    facts, things, first, second = luck.pick(MIXTURES)
    a, b, r = luck.pick(range(4, 6 if things == "sets" else 10)), luck.roll(6) + 3, luck.roll(2) + 2
    k = luck.pick(range(r + 1))
    luck.given((a, b, r) not in ((8, 5, 3), (5, 8, 3)))
    ways, total = comb(a, k) * comb(b, r - k), comb(a + b, r)
    share = Fraction(a, a + b)
    slips = {
        comb(r, k) * share**k * (1 - share) ** (r - k): "That lets the same one be picked twice.",
        Fraction(1, total): f"That is for just one of the {things}. How many of them will do?",
        share: f"That is for a single pick. Count whole {things}, on the top and on the bottom.",
    }
    if 0 < k < r:
        event, working = f"exactly {counted(k, *first)}", f"C({a}, {k}) × C({b}, {r - k})"
        hint = f"Choose from the {first[1]}, then fill the rest from the {second[1]}, and multiply."
        slips[Fraction(comb(a, k), total)] = f"Choose from the {second[1]} too, and multiply."
        slips[Fraction(comb(a, k) + comb(b, r - k), total)] = "Multiply the two steps. Do not add."
    else:
        event, working = f"{'only' if k else 'no'} {first[1]}", f"C({a if k else b}, {r})"
        hint = f"How many {things} can be made from the {(first if k else second)[1]} alone?"
    return Problem(
        f"{facts.format(a=a, b=b, r=r)} at random. **What is the chance of getting {event}?**",
        answer=Fraction(ways, total),
        slips=slips,
        hints=[f"How many different {things} are there in all? That goes on the bottom.", hint],
        solution=f"**{ways}/{total}**. There are C({a + b}, {r}) = {total:,} equally likely "
        f"{things}. Of those, {working} = {ways} {'has' if ways == 1 else 'have'} {event}.",
        solution_diagram=group_chart(a, b, r, k, f"Number of {first[1]}"),
    )


LESSON = Lesson(
    "counting-poker-hands",
    "Counting poker hands",
    ITEMS,
    topics=[
        Topic("factorials", "Counting in order, and n!", orders, after="four_books"),
        Topic("combinations", "Combinations, C(n, r)", combinations, after="four_books"),
        Topic("build-in-steps", "Building a group in steps", in_steps, after="two_aces"),
        Topic("count-and-divide", "Chances by counting", chance_by_counting, after="two_aces"),
    ],
    question="Why does a flush beat a straight?",
    recap="A pack has 52 cards: 13 **ranks** (2 to 10, jack, queen, king, ace) in each of 4 "
    "**suits** (♣ ♦ ♥ ♠). A poker **hand** is five cards, in any order. The table below "
    "has the ten kinds of hand.",
)
