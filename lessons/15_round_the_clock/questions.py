"""Waiting for a hit, and counting hits: the geometric and binomial distributions."""

from fractions import Fraction
from functools import cache
from math import comb, factorial, perm
from typing import Any, NamedTuple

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
    nearest_option,
    percent,
)
from chicago_teach.probability import Distribution

TOTALS = dice.totals()
HIT, MISS = Fraction(1, 6), Fraction(5, 6)
SPINNER, SECOND_SPINNER = Fraction(1, 4), Fraction(2, 5)
LONGEST_WAIT, LONGEST_DRAWN = 40, 24
WAITS, TWELVE_THROWS = Distribution.waiting_time(HIT, LONGEST_WAIT), Distribution.binomial(12, HIT)
WHOLE_CLOCK = sum(1 / TOTALS[target] for target in TOTALS)
FLOOD = Fraction(1, 50)

NO_WAITS = Finding(
    "No waits yet", "Play a game or run the first lab, to see your results here.", is_missing=True
)
ADDED = (
    "That adds the chances. But you can hit more than once, so the events overlap, and adding "
    "counts the overlaps again. Start from the chance of no hits at all."
)
ONE_ORDER = "That is the chance of one order. The hits can come in several orders: count them."
NO_MISSES = "The other tries must all miss. Multiply by the chance of a miss for each of them."
SWAPPED = "Check which power goes with the chance of a hit, and which with the chance of a miss."


def first_hit(on: int, chance: Fraction) -> Fraction:
    return (1 - chance) ** (on - 1) * chance


def within(tries: int, chance: Any) -> Any:
    all_miss = (1 - chance) ** tries
    return 1 - all_miss


def exactly(hits: int, tries: int, chance: Any) -> Any:
    one_order = chance**hits * (1 - chance) ** (tries - hits)
    return comb(tries, hits) * one_order


def about(number: Fraction) -> str:
    return decimal_text(number, 3)


@cache
def waiting_tree(chance: Fraction, tries: int, lit: str = "") -> TreeDiagram:
    """`lit` is "last" for a first hit on the last try, "none" for no hit, or "any"."""

    def wait(luck: Luck) -> str:
        for number in range(1, tries + 1):
            if luck.pick({"hit": chance, "miss": 1 - chance}) == "hit":
                return f"wait {number}"
        return "longer"

    events = {"last": f"wait {tries}", "none": "longer", "any": lambda result: result != "longer"}
    return TreeDiagram(wait, events.get(lit))


def three_spins(luck: Luck) -> str:
    spins = [luck.pick({"hit": SPINNER, "miss": 1 - SPINNER}) for _ in range(3)]
    return counted(spins.count("hit"), "hit")


def hits_chart(tries: int, chance: Fraction, *marked: int, x_title: str = "Hits") -> Histogram:
    shape = Distribution.binomial(tries, chance)
    return Histogram(
        shape, range(tries + 1), marked=marked, as_shares=True, x_title=x_title, noun="results"
    )


def binomial_slips(hits: int, tries: int, chance: Fraction) -> tuple[Slip, ...]:
    orders = comb(tries, hits)
    return (
        Slip("one_order", (exactly(hits, tries, chance) / orders,), ONE_ORDER),
        Slip("no_misses", (orders * chance**hits, chance**hits), NO_MISSES),
        Slip("swapped", (exactly(hits, tries, 1 - chance),), SWAPPED),
    )


def waiting_slips(on: int, chance: Fraction) -> tuple[Slip, ...]:
    return (
        Slip(
            "one_try",
            (chance,),
            "That is the chance of a hit on one try. For it to be the first, every try before it "
            "must miss.",
        ),
        Slip(
            "extra_miss",
            (first_hit(on + 1, chance),),
            "That has one miss too many. The last try is the hit, so count the misses before it.",
        ),
        Slip(
            "no_hit",
            ((1 - chance) ** (on - 1),),
            "That is the chance of the misses alone. The path must end with a hit.",
        ),
        Slip(
            "by_then",
            (within(on, chance),),
            "That is the chance of a hit on that try or sooner. Follow only one path.",
        ),
    )


def own_waits(data: Data) -> Distribution[int]:
    return Distribution.pool([data.sample("clock:waits"), data.lab("waits")])


def hit_within_six(data: Data) -> Finding:
    if not (waits := own_waits(data)):
        return NO_WAITS
    detail = (
        f"The share of your {counted(waits.total_count, 'wait')} that took six throws or fewer."
    )
    if waits.total_count < 100:
        detail += " That is too few to trust. Run 1,000 more in the first lab."
    return Finding(percent(waits.p(lambda wait: wait <= 6), 0), detail)


def commonest_wait(data: Data) -> Finding:
    if not (waits := own_waits(data)):
        return NO_WAITS
    best = waits.modes()
    detail = f"The commonest of your {counted(waits.total_count, 'wait')}."
    if best != WAITS.modes():
        detail += " The first few bars are close, so luck can swap them. Run 1,000 more."
    drawn = range(1, LONGEST_DRAWN + 1)
    chart = Histogram(waits, drawn, WAITS, marked=best, x_title="Wait", noun="waits")
    return Finding(f"Throw {listed(best)}", detail, chart)


def two_in_twelve(data: Data) -> Finding:
    if not (hits := data.lab("hits")):
        return Finding("No results yet", "Run the second lab, above.", is_missing=True)
    detail = f"The share of your {counted(hits.total_count, 'trial')} with exactly two hits."
    if hits.total_count < 100:
        detail += " That is too few to trust. Run 1,000 more."
    chart = Histogram(hits, range(13), TWELVE_THROWS, marked=[2], x_title="Hits", noun="trials")
    return Finding(percent(hits[2], 0), detail, chart)


SIX_TRIES = {
    "17": "About 1 in 6",
    "50": "About 1 in 2",
    "67": "About 2 in 3",
    "90": "About 9 in 10",
    "100": "It is certain",
}
HOW_OFTEN = {str(share): f"About {share}%" for share in (10, 30, 50, 80)}

ITEMS = (
    Guess(
        "six_tries",
        "You need a 4, and each throw has a 1 in 6 chance. "
        "**What is the chance that you get it within six throws?**",
        title="Six tries",
        options=SIX_TRIES,
        truth=nearest_option(SIX_TRIES, 100 * within(6, HIT)),
        exact=f"Six misses in a row have a chance of {percent(MISS**6)}, which leaves "
        f"{percent(within(6, HIT))}.",
        moral="Six throws bring one hit on average. But some sets of six have two or three, and "
        "so others have none. No number of throws makes a hit certain.",
        evidence=hit_within_six,
        reveal_after=("within_six",),
    ),
    Guess(
        "likeliest_wait",
        "You keep throwing until the 4 comes, and then you stop. "
        "**On which throw are you most likely to stop?**",
        title="The likeliest wait",
        options={"1": "The first", "3": "The third", "6": "The sixth", "same": "All are the same"},
        truth=str(WAITS.modes()[0]),
        exact=f"The first has a chance of {percent(WAITS[1])}, the third {percent(WAITS[3])} and "
        f"the sixth {percent(WAITS[6])}.",
        moral="To stop on a later throw you must first miss all the others. The mean wait is six, "
        "but only because a few very long waits pull it up.",
        evidence=commonest_wait,
        reveal_after=("fourth_throw",),
    ),
    Note(
        "by_hand",
        """
        Play in pairs, with one die each. Your targets are 1, 2, 3, 4, 5 and 6, in that order. You
        both throw at once. **Stay on a target until you hit it**, and then move to the next. The
        first to hit the 6 wins, but the other must finish too.

        The number of throws that a target takes, counting the hit, is its **wait**. Play two games,
        and write down your waits.

        | Target | 1 | 2 | 3 | 4 | 5 | 6 |
        |---|---|---|---|---|---|---|
        | Waits in game 1 | | | | | | |
        | Waits in game 2 | | | | | | |

        Count how many waits there were of each length. Then add up the whole class's.

        | Wait | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | Longer |
        |---|---|---|---|---|---|---|---|---|---|---|
        | Yours | | | | | | | | | | |
        | Class | | | | | | | | | | |

        Which wait was commonest? What share of the waits took six throws or fewer?
        """,
        title="Play Round the Clock",
        paper_only=True,
    ),
    Note(
        "idea",
        f"""
        Try a smaller game first. A spinner hits with a chance of {SPINNER}, so it misses with a
        chance of {1 - SPINNER}. You spin until it hits. The spins are **independent**: none of them
        changes the next.

        The tree stops at each hit, and grows only after a miss. So there is just one path to each
        wait: **some misses, and then a hit**.
        """,
        title="The shape of a wait",
        diagram=waiting_tree(SPINNER, 3, "last"),
        after=("six_tries", "likeliest_wait"),
    ),
    Note(
        "example",
        rf"""
        Call the spinner's wait $W$. A number that depends on chance is a **random variable**.

        **What is the chance that the first hit is on spin 3?** The path is miss, miss, hit.
        Multiply along it.

        $$P(W = 3) = \frac34 \times \frac34 \times \frac14 \approx {about(first_hit(3, SPINNER))}$$

        **What is the chance of a hit within 3 spins?** It fails only if all three miss. Find the
        chance of that, and take it from 1.

        $$P(W \le 3) = 1 - \left(\frac34\right)^3 \approx {about(within(3, SPINNER))}$$

        Each wait is {1 - SPINNER} as likely as the one before. Chances that shrink by the same
        factor at every step make a **geometric distribution**.
        """,
        title="Worked example: waiting for the spinner",
        after=("six_tries", "likeliest_wait"),
    ),
    Question(
        "turn_wait",
        f"""
        Another spinner hits with a chance of {SECOND_SPINNER}. **What is the chance that its first
        hit is on spin 3?**

        1. The chance of a miss is 1 − {SECOND_SPINNER} = {1 - SECOND_SPINNER}.
        2. The path is miss, miss, hit.
        3. Multiply along the path: {1 - SECOND_SPINNER} × … × … = ?
        """,
        title="Finish the working",
        part="Your turn",
        after=("six_tries", "likeliest_wait"),
        answer=first_hit(3, SECOND_SPINNER),
        hints=(
            "The first gap is the chance of the second miss. The other is the chance of the hit.",
            "Multiply the three tops, and multiply the three bottoms. Or type the whole product, "
            "with `*` for times.",
        ),
        solution=f"3/5 × 3/5 × 2/5 = **{first_hit(3, SECOND_SPINNER)}**.",
        solution_diagram=waiting_tree(SECOND_SPINNER, 3, "last"),
        slips=waiting_slips(3, SECOND_SPINNER),
    ),
    Question(
        "fourth_throw",
        "Back to Round the Clock, with one die. You start on a new target. "
        "**What is the chance that your wait is exactly 4 throws?**",
        title="Misses, then a hit",
        on_screen="You can type a calculation, such as `(3/4)^2 * 1/4`.",
        after=("turn_wait",),
        answer=first_hit(4, HIT),
        hints=(
            "Write down the path in words. How many misses come before the hit?",
            "A miss has a chance of 5/6. Multiply three of those by the chance of a hit.",
        ),
        solution=f"The path is miss, miss, miss, hit. Its chance is (5/6)³ × 1/6 = "
        f"**{first_hit(4, HIT)}**, or about {percent(first_hit(4, HIT))}.",
        solution_diagram=waiting_tree(HIT, 4, "last"),
        slips=(
            *waiting_slips(4, HIT),
            Slip("all_hit", (HIT**4,), "That is four hits in a row. The early throws must miss."),
            Slip("added", (4 * HIT,), "Chances along a path are multiplied, and not added."),
        ),
    ),
    Question(
        "within_six",
        "**What is the exact chance that you hit your target within six throws?** "
        "Give a fraction, or a decimal to three places.",
        title="Six tries at 1 in 6",
        after=("fourth_throw",),
        answer=within(6, HIT),
        hints=(
            "There is only one way to fail. What must all six throws do?",
            "Multiply the chance of a miss by itself, once for each throw. Take the result from 1.",
        ),
        solution=f"All six miss with a chance of (5/6)⁶ ≈ {about(MISS**6)}. So the chance of a hit "
        f"is 1 − (5/6)⁶ ≈ **{about(within(6, HIT))}**. About one wait in three is longer than six "
        "throws.",
        slips=(
            Slip("added", (6 * HIT,), ADDED),
            Slip("all_miss", (MISS**6,), "That is the chance that all six miss. One step is left."),
            Slip(
                "exactly_sixth",
                (first_hit(6, HIT),),
                "That is a wait of exactly six. Shorter waits count too.",
            ),
            Slip(
                "one_hit",
                (exactly(1, 6, HIT),),
                "That is the chance of just one hit in six throws. Two or more would do as well.",
            ),
            Slip("five_throws", (within(5, HIT),), "That allows only five throws."),
        ),
    ),
    Note(
        "mean_wait",
        rf"""
        Spin the first spinner 400 times. It hits with a chance of {SPINNER}, so expect about 100
        hits. Each hit ends one wait, so 100 waits share the 400 spins: **{1 / SPINNER} spins
        each**, on average.

        The same argument works for any chance $p$. The **expected wait** is

        $$E(W) = \frac{{1}}{{p}}$$

        As in lesson 4, expected values add. Waiting for two hits takes twice as long, on average.
        """,
        title="How long is a wait, on average?",
        after=("within_six",),
    ),
    Question(
        "one_lap",
        "A game of Round the Clock takes you through all six targets, in order. "
        "**What is the expected number of throws in your whole game?**",
        title="Once round the clock",
        after=("within_six",),
        kind="value",
        unit="throws",
        answer=6 / HIT,
        hints=(
            "Find the expected wait for one target first. It is 1 divided by the chance of a hit.",
            "Every target is as hard as every other. Add their expected waits.",
        ),
        solution="Each target has a chance of 1/6, so its expected wait is 6 throws. Six targets "
        f"take 6 × 6 = **{6 / HIT}** throws on average. Was your own game shorter or longer?",
        slips=(
            Slip("one_target", (1 / HIT,), "That is one target's wait. A game has six targets."),
            Slip(
                "faces",
                (sum(range(1, 7)),),
                "Did you add up the targets, or use the mean face of a die? A 6 is no harder to "
                "throw than a 1. Start from the chance of a hit.",
            ),
            Slip(
                "misses", (6 * (1 / HIT - 1),), "That counts the misses. The hits are throws too."
            ),
            Slip("times_p", (6 * HIT,), "To find a wait, divide by the chance. Do not multiply."),
        ),
    ),
    Question(
        "sam_is_stuck",
        "Sam plays with **two** dice, and needs a total of 10. He has already missed 5 times. "
        "**How many more throws should he expect to need?**",
        title="Is he nearly there?",
        after=("one_lap",),
        kind="value",
        unit="throws",
        answer=1 / TOTALS[10],
        hints=(
            "Count the ways to make 10, out of 36. Do the earlier misses change that chance?",
            "The dice do not remember. Sam is exactly where he was at the start, so use 1 ÷ p.",
        ),
        solution=f"A total of 10 has a chance of {TOTALS.counts[10]}/36, so he expects 36 ÷ "
        f"{TOTALS.counts[10]} = **{1 / TOTALS[10]}** more throws, just as he did at the start. His "
        "misses have brought the hit no nearer. We say that the wait is *memoryless*.",
        slips=(
            Slip(
                "due",
                (1 / TOTALS[10] - 5,),
                "You have taken off his misses, as if the dice owed him a hit. Is his next throw "
                "any different from his first?",
            ),
            Slip(
                "in_all",
                (1 / TOTALS[10] + 5,),
                "That includes the throws that he has already made. Count only those to come.",
            ),
            Slip(
                "one_die",
                (1 / HIT, 1 / HIT - 5),
                "That uses the chance for one die. Find the chance of a total of 10 with two.",
            ),
            Slip("chance", (TOTALS[10],), "That is the chance of a hit. Turn it into a wait."),
        ),
    ),
    Guess(
        "two_of_twelve",
        "Now change the game. You get exactly 12 throws of one die, and every 6 is a hit. On "
        "average that makes two hits. **How often do you get exactly two?**",
        title="Twelve throws",
        options=HOW_OFTEN,
        truth=nearest_option(HOW_OFTEN, 100 * TWELVE_THROWS[2]),
        exact=f"C(12, 2) × (1/6)² × (5/6)¹⁰ is {percent(TWELVE_THROWS[2])}.",
        moral="Two is both the mean and the likeliest result, and yet most of the time you get "
        f"something else. In {percent(TWELVE_THROWS[0], 0)} of games you get no hits at all.",
        evidence=two_in_twelve,
        reveal_after=("three_in_ten",),
    ),
    Note(
        "by_hand_hits",
        """
        Throw one die 12 times, and count the sixes. Do that three times. Tally your three results,
        and then add up the class's.

        | Sixes in 12 throws | 0 | 1 | 2 | 3 | 4 | 5 or more |
        |---|---|---|---|---|---|---|
        | Yours | | | | | | |
        | Class | | | | | | |
        """,
        title="Count your hits",
        paper_only=True,
    ),
    Note(
        "paths",
        f"""
        Spin the first spinner three times, and do not stop at a hit. Now **several paths** give
        exactly two hits, because the miss can come first, second or last.

        Each of those paths multiplies the same three numbers, in a different order. So find the
        chance of one path, and multiply by the number of paths: 3 × {exactly(2, 3, SPINNER) / 3} =
        {exactly(2, 3, SPINNER)}.
        """,
        title="Many paths, all alike",
        diagram=TreeDiagram(three_spins, "2 hits"),
        after=("two_of_twelve",),
    ),
    Note(
        "choose",
        r"""
        Five spins would need a tree with 32 paths. We can count the ones with two hits without
        drawing it. Write H for a hit and m for a miss.

        | First hit on | Orders |
        |---|---|
        | Spin 1 | **HH**mmm, **H**m**H**mm, **H**mm**H**m, **H**mmm**H** |
        | Spin 2 | m**HH**mm, m**H**m**H**m, m**H**mm**H** |
        | Spin 3 | mm**HH**m, mm**H**m**H** |
        | Spin 4 | mmm**HH** |

        There are 5 places for one H, and then 4 for the other. But 5 × 4 counts every order
        twice, since swapping the two Hs changes nothing. So there are 5 × 4 ÷ 2 = 10.

        This is written $C(5, 2)$ or $\binom{5}{2}$, and read “5 **choose** 2”. A calculator calls
        it nCr. Three Hs can be swapped about in 3 × 2 × 1 ways, so for three hits in six spins:

        $$C(6, 3) = \frac{6 \times 5 \times 4}{3 \times 2 \times 1} = 20$$
        """,
        title="Counting the paths",
        after=("two_of_twelve",),
    ),
    Question(
        "orders",
        "You throw eight times. One order with three hits is HmmHmmmH. "
        "**How many orders have exactly three hits?**",
        title="Count the orders",
        after=("two_of_twelve",),
        unit="orders",
        one_number=True,
        answer=comb(8, 3),
        hints=(
            "You are choosing 3 of the 8 places for the hits. How many places are there for the "
            "first H, then the second, then the third?",
            "Work out 8 × 7 × 6. Then divide by the number of ways to swap three Hs about.",
        ),
        solution=f"C(8, 3) = (8 × 7 × 6) ÷ (3 × 2 × 1) = **{comb(8, 3)}** orders.",
        slips=(
            Slip(
                "not_divided",
                (perm(8, 3),),
                "That counts each order many times over. Swapping the Hs about changes nothing.",
            ),
            Slip(
                "divided_wrongly",
                (perm(8, 3) // 3, perm(8, 3) // 2),
                "Check what you divide by. Three Hs can be swapped about in 3 × 2 × 1 ways.",
            ),
            Slip("multiplied", (8 * 3, 8**3), "Each H leaves one place fewer for the next."),
            Slip("every_path", (2**8,), "That is every path. Count only those with three hits."),
        ),
    ),
    Note(
        "binomial",
        rf"""
        **The spinner hits with a chance of {SPINNER}. What is the chance of exactly 2 hits in 5
        spins?** Call the number of hits $X$. There are $C(5, 2) = 10$ paths, and each has 2 hits
        and 3 misses.

        $$P(X = 2) = 10 \times \left(\frac14\right)^2 \times \left(\frac34\right)^3
        \approx {about(exactly(2, 5, SPINNER))}$$

        Do the same for every number of hits, and you get this chart: a **binomial distribution**.
        We write $X \sim B(5, \frac14)$. Its mean is 5 × {SPINNER} = {about(5 * SPINNER)} hits.
        """,
        title="Worked example: exactly two hits",
        diagram=hits_chart(5, SPINNER, 2),
        after=("orders",),
    ),
    Question(
        "turn_hits",
        f"""
        The other spinner hits with a chance of {SECOND_SPINNER}. **What is the chance of exactly 2
        hits in 6 spins?**

        1. The number of paths is C(6, 2) = 6 × 5 ÷ 2 = {comb(6, 2)}.
        2. Each path has 2 hits and … misses, so its chance is ({SECOND_SPINNER})² × …
        3. Multiply the number of paths by the chance of each.
        """,
        title="Finish the working",
        part="Your turn",
        after=("orders",),
        answer=exactly(2, 6, SECOND_SPINNER),
        hints=(
            "Of the six spins, all but two miss. Each miss has a chance of 3/5.",
            "One path has a chance of (2/5)² × (3/5)⁴. You can type a power as `(2/5)^2`.",
        ),
        solution=f"{comb(6, 2)} × (2/5)² × (3/5)⁴ ≈ **{about(exactly(2, 6, SECOND_SPINNER))}**.",
        slips=binomial_slips(2, 6, SECOND_SPINNER),
    ),
    Question(
        "three_in_ten",
        "You throw one die ten times. **What is the chance of exactly three sixes?**",
        title="Exactly three",
        after=("turn_hits",),
        answer=exactly(3, 10, HIT),
        hints=(
            "You need two things: the number of paths, and the chance of each path.",
            "There are C(10, 3) paths. Each has three hits at 1/6, and seven misses at 5/6.",
        ),
        solution=f"There are C(10, 3) = {comb(10, 3)} paths, so the chance is {comb(10, 3)} × "
        f"(1/6)³ × (5/6)⁷ ≈ **{about(exactly(3, 10, HIT))}**.",
        solution_diagram=hits_chart(10, HIT, 3, x_title="Sixes"),
        slips=(
            *binomial_slips(3, 10, HIT),
            Slip(
                "not_divided",
                (exactly(3, 10, HIT) * factorial(3),),
                "That counts each path many times over. Divide by the ways to swap the hits.",
            ),
            Slip(
                "share",
                (Fraction(3, 10),),
                "That is the share of the throws that are sixes. How likely is it to happen?",
            ),
        ),
    ),
    Question(
        "two_or_more",
        "You win a chip if you get **two or more** sixes in nine throws. "
        "**What is the chance that you win?**",
        title="At least two",
        after=("three_in_ten",),
        answer=Distribution.binomial(9, HIT).p(lambda hits: hits >= 2),
        hints=(
            "Many different numbers of sixes win. Only two lose: which?",
            "Find the chance of no sixes, and the chance of exactly one. Take both from 1.",
        ),
        solution=f"You lose with no sixes, (5/6)⁹ ≈ {about(MISS**9)}, or with one, 9 × 1/6 × "
        f"(5/6)⁸ ≈ {about(exactly(1, 9, HIT))}. Taking both from 1 leaves "
        f"**{about(within(9, HIT) - exactly(1, 9, HIT))}**.",
        solution_diagram=hits_chart(9, HIT, *range(2, 10), x_title="Sixes"),
        slips=(
            Slip("exactly_two", (exactly(2, 9, HIT),), "That is exactly two. More would win too."),
            Slip("one_wins", (within(9, HIT),), "That lets a single six win. Take that away too."),
            Slip("lose", (MISS**9 + exactly(1, 9, HIT),), "That is the chance that you lose."),
            Slip("none_wins", (1 - exactly(1, 9, HIT),), "No sixes at all is a loss as well."),
            Slip(
                "one_order",
                (within(9, HIT) - first_hit(9, HIT),),
                "A single six could come on any of the throws. Count all of its paths.",
            ),
        ),
    ),
    Explain(
        "six_sixths",
        "Sam says: “Each throw has a chance of 1/6, and 6 × 1/6 = 1. So I am certain to hit within "
        "six throws.” **What is wrong with that, and what does his 1 really measure?**",
        title="In your own words",
        after=("within_six",),
        model="Chances add only when the events cannot happen together, and Sam can hit on more "
        "than one throw. His 1 is the expected number of hits in six throws. Some sets of six "
        "have two or more, and others have none: all six miss about a third of the time.",
        look_for=(
            "says that all six can miss, or that the hits can happen together",
            "says that the 1 is a mean number of hits, and not a chance",
        ),
    ),
    Question(
        "flood",
        "A “fifty-year flood” has a 1 in 50 chance of happening in any one year. A family will "
        "live by the river for 30 years. Take the years to be independent. "
        "**What is the chance that they see at least one such flood?**",
        title="The fifty-year flood",
        part="Real life",
        after=("within_six",),
        answer=within(30, FLOOD),
        hints=(
            "Each year is a throw, and a flood is a hit. What is the only way to see none?",
            "A year has no flood with a chance of 49/50. They need 30 of those in a row.",
        ),
        solution=f"1 − (49/50)³⁰ ≈ **{about(within(30, FLOOD))}**. “Fifty-year” is only the "
        "expected wait. It is no timetable, and a flood last year does not make this year safe.",
        slips=(
            Slip("added", (30 * FLOOD,), ADDED),
            Slip("no_flood", ((1 - FLOOD) ** 30,), "That is the chance of no flood at all."),
            Slip(
                "one_flood", (exactly(1, 30, FLOOD),), "That is exactly one. There could be more."
            ),
            Slip("one_year", (FLOOD,), "That is for one year. They stay for much longer."),
        ),
    ),
    Note(
        "summary",
        r"""
        Both ideas need **independent** tries, each with the **same chance** $p$ of a hit.

        | | Geometric | Binomial |
        |---|---|---|
        | You stop | At the first hit | After $n$ tries |
        | You count | The tries, $W$ | The hits, $X$ |
        | One result | $P(W = k) = (1-p)^{k-1} p$ | $P(X = r) = C(n, r) p^r (1-p)^{n-r}$ |
        | The mean | $E(W) = 1/p$ | $E(X) = np$ |

        - The chance of **at least one** hit in $n$ tries is $1 - (1-p)^n$. It is not $np$.
        - $C(n, r)$ counts the orders of $r$ hits in $n$ tries. Multiply $r$ numbers, counting down
          from $n$. Then divide by $r!$, which means $r \times (r-1) \times \dots \times 1$.
        - Misses do not bring a hit nearer. The expected wait from now is always $1/p$.
        """,
        title="Summary: waits and hits",
        after=("sam_is_stuck",),
        new_page=True,
    ),
    Question(
        "exit_wait",
        "You throw an eight-sided die until it shows an 8. "
        "**What is the chance that you stop on the third throw?**",
        title="A wait",
        part="Exit ticket",
        after=("within_six",),
        answer=first_hit(3, Fraction(1, 8)),
        hints=(
            "What must the first two throws do?",
            "Multiply the chances along the path miss, miss, hit.",
        ),
        solution=f"7/8 × 7/8 × 1/8 = **{first_hit(3, Fraction(1, 8))}**.",
        slips=waiting_slips(3, Fraction(1, 8)),
    ),
    Question(
        "exit_within",
        "One cereal packet in ten holds a toy. Jo opens ten packets. "
        "**What is the chance that she finds at least one toy?**",
        title="Ten tries at 1 in 10",
        part="Exit ticket",
        after=("within_six",),
        answer=within(10, Fraction(1, 10)),
        hints=(
            "Could all ten packets be empty?",
            "Find the chance of ten misses in a row, and take it from 1.",
        ),
        solution=f"1 − (9/10)¹⁰ ≈ **{about(within(10, Fraction(1, 10)))}**.",
        slips=(
            Slip("added", (1,), ADDED),
            Slip("all_miss", (Fraction(9, 10) ** 10,), "That is the chance of no toy at all."),
            Slip(
                "one_hit",
                (exactly(1, 10, Fraction(1, 10)),),
                "That is exactly one toy. She might find more.",
            ),
        ),
    ),
    Question(
        "exit_hits",
        "An archer hits the gold with a chance of 0.3 on every shot. "
        "**What is the chance of exactly 2 golds in 7 shots?**",
        title="Counting hits",
        part="Exit ticket",
        after=("orders",),
        answer=exactly(2, 7, Fraction(3, 10)),
        hints=(
            "Multiply the number of paths by the chance of each.",
            "There are C(7, 2) paths, each with two hits and five misses.",
        ),
        solution=f"C(7, 2) × 0.3² × 0.7⁵ ≈ **{about(exactly(2, 7, Fraction(3, 10)))}**.",
        slips=binomial_slips(2, 7, Fraction(3, 10)),
    ),
    Question(
        "within",
        "Write `within(tries, chance)`. It should return the chance of at least one hit in that "
        "many tries, if each has the given chance.",
        title="At least one, in Python",
        part="Code it",
        answer=within,
        cases=((2, 0.25), (1, 0.3), (7, 0.1), (24, 1 / 36), (0, 0.5)),
        hints=(
            "The chance of one miss is `1 - chance`.",
            "Raise that to the power `tries` with `**`, and take the result from 1.",
        ),
        solution=f"The only way to fail is to miss every time.\n\n{code_of(within)}",
        slips=(
            Slip("added", (lambda tries, chance: tries * chance,), ADDED),
            Slip(
                "all_miss",
                (lambda tries, chance: (1 - chance) ** tries,),
                "That returns the chance that every try misses.",
            ),
            Slip(
                "not_all_hit",
                (lambda tries, chance: 1 - chance**tries,),
                "That returns the chance of at least one miss. Start from the chance of a miss.",
            ),
        ),
    ),
    Question(
        "exactly",
        "Write `exactly(hits, tries, chance)`. It should return the chance of exactly that many "
        "hits. In Python, C(n, r) is `comb(n, r)`.",
        title="The binomial distribution, in Python",
        part="Code it",
        answer=exactly,
        cases=((1, 3, 0.25), (0, 4, 0.1), (4, 4, 0.9), (5, 20, 0.3), (2, 9, 1 / 6)),
        hints=(
            "There are `comb(tries, hits)` paths, and each has `tries - hits` misses.",
            "One path has the chance `chance ** hits`, times a power of `1 - chance`.",
        ),
        solution=f"Multiply the number of paths by the chance of each.\n\n{code_of(exactly)}",
        slips=(
            Slip("one_order", (lambda r, n, p: p**r * (1 - p) ** (n - r),), ONE_ORDER),
            Slip("no_misses", (lambda r, n, p: comb(n, r) * p**r,), NO_MISSES),
            Slip("swapped", (lambda r, n, p: exactly(r, n, 1 - p),), SWAPPED),
        ),
    ),
    Question(
        "whole_clock",
        "Play Round the Clock with two dice and Chicago's targets. You must throw a total of 2, "
        "then 3, and so on up to 12, staying on each until you hit it. "
        "**What is the expected number of throws in a game?**",
        title="The long way round",
        part="Stretch",
        after=("one_lap",),
        kind="value",
        unit="throws",
        answer=WHOLE_CLOCK,
        hints=(
            "The targets have different chances now, so each has its own expected wait.",
            "A target with w ways takes 36 ÷ w throws, on average. Add up all eleven waits.",
        ),
        solution="The expected waits are "
        f"{' + '.join(about(1 / TOTALS[target]) for target in TOTALS)} = "
        f"**{decimal_text(WHOLE_CLOCK)}** throws. The 2 and the 12 alone take "
        f"{percent(2 / TOTALS[2] / WHOLE_CLOCK, 0)} of the time.",
        slips=(
            Slip(
                "mean_chance",
                (11 * 11,),
                "That gives every target the mean chance. A hard target adds more time than an "
                "easy one saves, so find each wait separately.",
            ),
            Slip("all_sevens", (11 * 6,), "Only a 7 has a chance of 1/6. The others take longer."),
            Slip("all_twos", (11 * 36,), "Only the 2 and the 12 are as hard as that."),
            Slip(
                "seven_twice",
                (WHOLE_CLOCK + 6,),
                "Did you double the waits from 2 to 7? The 7 has no partner.",
            ),
        ),
    ),
)


class Story(NamedTuple):
    """Something that is tried again and again. Its `opening` gives the chance of a hit."""

    opening: str
    chance: Fraction
    one_try: str = "throw"
    tries: str = "throws"
    hit: str = "hit"
    hits: str = "hits"
    on: str = "on"

    @property
    def p(self) -> str:
        return self.written(self.chance)

    @property
    def q(self) -> str:
        return self.written(1 - self.chance)

    @property
    def key(self) -> str:
        """Says what a hit is, where the story has another word for it."""
        return "" if self.hit == "hit" else f"Call each {self.hit} a hit. "

    def written(self, chance: Fraction) -> str:
        return about(chance) if "%" in self.opening else str(chance)

    def so_many(self, hits: int) -> str:
        return counted(hits, self.hit, self.hits)


REAL_STORIES = (
    (
        "Mia scores with {}% of her penalties, whatever happened before.",
        (60, 65, 70, 75, 80),
        ("penalty", "penalties", "goal", "goals", "from"),
    ),
    (
        "The school bus is late on {}% of mornings, independently of other mornings.",
        (5, 10, 15, 20, 25, 30),
        ("morning", "mornings", "late bus", "late buses", "on"),
    ),
    (
        "Each pea plant in a row has a {}% chance of white flowers, independently of the others.",
        (25, 50),
        ("plant", "plants", "white-flowered plant", "white-flowered plants", "at"),
    ),
    (
        "A factory tests its bulbs one by one. Each has a {}% chance of a fault, independently.",
        (2, 4, 5, 10),
        ("test", "tests", "faulty bulb", "faulty bulbs", "in"),
    ),
    (
        "Each packet of crisps has a {}% chance of holding a sticker, independently of the others.",
        (10, 15, 20, 25, 40),
        ("packet", "packets", "sticker", "stickers", "in"),
    ),
    (
        "Omar guesses every answer in a quiz. Each guess has a {}% chance of being right.",
        (20, 25),
        ("question", "questions", "right answer", "right answers", "on"),
    ),
)


def any_story(luck: Luck) -> Story:
    """None has the chance of one face of an ordinary die, which the lesson itself uses."""
    match luck.pick(["die", "total", "spinner", "life", "life", "life"]):
        case "die":
            sides = luck.pick([4, 10, 12, 20])
            opening = f"You keep throwing a fair die with {sides} sides. A 1 counts as a hit."
            return Story(opening, Fraction(1, sides))
        case "total":
            total = luck.pick([3, 4, 5, 6, 8, 9, 11])
            opening = f"You keep throwing two fair dice. A total of {total} counts as a hit."
            return Story(opening, TOTALS[total])
        case "spinner":
            good, parts = luck.pick([(2, 7), (3, 7), (3, 8), (5, 8), (2, 9), (3, 5), (2, 3)])
            opening = f"A spinner has {parts} equal parts, and {good} of them count as a hit."
            return Story(opening, Fraction(good, parts), "spin", "spins")
    opening, percentages, words = luck.pick(REAL_STORIES)
    percentage = luck.pick(percentages)
    return Story(opening.format(percentage), Fraction(percentage, 100), *words)


def power(base: str, exponent: int) -> str:
    if exponent == 1:
        return base
    raised = str(exponent).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"({base}){raised}" if "/" in base else f"{base}{raised}"


def result(chance: Fraction) -> str:
    return f"{'=' if Fraction(about(chance)) == chance else '≈'} **{about(chance)}**"


def chance_problem(luck: Luck, story: Story, asked: str, answer: Fraction, **rest: Any) -> Problem:
    luck.given(0.01 < answer < 0.98)
    prompt = f"{story.opening} **What is the chance {asked}?**"
    return Problem(prompt, answer=answer, kind="probability", **rest)


def practise_first_hit(luck: Luck) -> Problem:
    story, lit = any_story(luck), luck.pick(["last", "last", "none", "any"])
    tries, p, q = luck.pick(range(2, 7 if lit == "last" else 13)), story.chance, 1 - story.chance
    luck.given((p, tries) not in [(SPINNER, 3), (SECOND_SPINNER, 3), (Fraction(1, 10), 10)])
    tree = waiting_tree(p, tries, lit) if tries <= 4 else None
    misses = power(story.q, tries)
    if lit == "last":
        place = ("second", "third", "fourth", "fifth", "sixth")[tries - 2]
        return chance_problem(
            luck,
            story,
            f"that the first {story.hit} comes {story.on} the {place} {story.one_try}",
            first_hit(tries, p),
            slips=waiting_slips(tries, p),
            hints=(
                f"{story.key}Write down the one path that has its first hit there.",
                f"Multiply {story.q} for each miss, and then {story.p} for the hit.",
            ),
            solution=f"{story.key}The path is {counted(tries - 1, 'miss', 'misses')} and then a "
            f"hit: {power(story.q, tries - 1)} × {story.p} {result(first_hit(tries, p))}.",
            solution_diagram=tree,
        )
    if lit == "none":
        return chance_problem(
            luck,
            story,
            f"that it takes more than {tries} {story.tries} to get the first {story.hit}",
            q**tries,
            slips={
                1 - q**tries: "That is the chance of a hit by then. You want a longer wait.",
                first_hit(tries + 1, p): "That is one particular wait. Any longer wait counts too.",
                q ** (tries + 1): "That has one miss too many. The very next try may be the hit.",
                1 - tries * p: "Chances along a path are multiplied, and not taken away.",
            },
            hints=(
                f"{story.key}What must happen in the first {tries} {story.tries}?",
                f"They must all miss, each with a chance of {story.q}. Nothing later matters.",
            ),
            solution=f"{story.key}The first {tries} {story.tries} must all miss: {misses} "
            f"{result(q**tries)}.",
            solution_diagram=tree,
        )
    return chance_problem(
        luck,
        story,
        f"of at least one {story.hit} in {tries} {story.tries}",
        within(tries, p),
        slips={
            tries * p: ADDED,
            q**tries: "That is the chance that every try misses. One step is left.",
            exactly(1, tries, p): "That is exactly one. More than one would count too.",
        },
        hints=(
            f"{story.key}There is only one way to get no hits at all.",
            f"Multiply {story.q} by itself, once for each {story.one_try}. Take that from 1.",
        ),
        solution=f"{story.key}It fails only if every {story.one_try} is a miss: 1 − {misses} "
        f"{result(within(tries, p))}.",
        solution_diagram=tree,
    )


def practise_means(luck: Luck) -> Problem:
    story, asked = any_story(luck), luck.pick(["first", "several", "stuck", "count"])
    p, wait, unit = story.chance, 1 / story.chance, story.tries
    slips = {p: "That is the chance of a hit on one try. The question asks for a mean."}
    hints = (
        f"{story.key}Find the chance of a hit on one {story.one_try}. Call it p.",
        "The expected wait for a hit is one divided by p.",
    )
    working = f"1 ÷ ({story.p})" if "/" in story.p else f"1 ÷ {story.p}"
    if asked == "first":
        question = f"**On average, how many {unit} does it take to get the first {story.hit}?**"
        answer, lead = wait, "The expected wait is"
        slips[wait - 1] = "That counts only the misses. The try that hits counts too."
        slips[1 / (1 - p)] = "That is the expected wait for a miss."
    elif asked == "several":
        hits = luck.pick(range(2, 9))
        question = f"**On average, how many {unit} does it take to get {story.so_many(hits)}?**"
        answer, lead = hits * wait, "Expected waits add, so it takes"
        working = f"{hits} × ({working})"
        slips[wait] = "That is the wait for one hit. Add a wait for each hit."
        slips[hits * p] = "To find a wait, divide by the chance. Do not multiply."
    elif asked == "stuck":
        missed = luck.pick(range(2, 8))
        luck.given(missed < wait)
        question = (
            f"The first {missed} {unit} have brought no {story.hits}. "
            f"**On average, how many more {unit} will it take to get one?**"
        )
        answer, lead = wait, "The misses change nothing, so the expected wait is still"
        slips[wait - missed] = "You have taken off the misses, but they bring a hit no nearer."
        slips[wait + missed] = "That includes the tries so far. Count only those to come."
    else:
        tries = luck.pick([15, 18, 24, 30, 36, 40, 60, 90])
        question = f"**What is the expected number of {story.hits} in {tries} {unit}?**"
        answer, lead, unit = tries * p, "The mean of a binomial count is np:", story.hits
        working = f"{tries} × {story.p}"
        hints = (hints[0], "Each try adds p to the expected number of hits.")
        slips[tries / p] = "Dividing by the chance gives a wait. Here the number of tries is fixed."
        slips[tries * (1 - p)] = "That is the expected number of misses."
    return Problem(
        f"{story.opening} {question}",
        answer=answer,
        kind="value",
        unit=unit,
        slips=slips,
        hints=hints,
        solution=f"{story.key}A hit has a chance of {story.p}. {lead} {working} {result(answer)}.",
    )


ORDER_STORIES = (
    "You throw a die {n} times, and write down hit or miss for each throw. **How many different "
    "orders have exactly {r} hits?**",
    "A coin is tossed {n} times. **How many sequences of heads and tails have exactly {r} heads?**",
    "A tree diagram shows {n} spins, each of them a hit or a miss. **How many of its paths have "
    "exactly {r} misses?**",
    "A team plays {n} matches, and wins or loses each. **In how many different orders could it "
    "get exactly {r} wins?**",
    "It rained on exactly {r} days of a holiday that lasted {n} days. **How many different sets of "
    "days could those have been?**",
    "A test has {n} questions, and Priya gets exactly {r} of them wrong. **How many different sets "
    "of questions could those be?**",
)


def practise_orders(luck: Luck) -> Problem:
    n, r = luck.pick(range(5, 15)), luck.pick(range(2, 6))
    luck.given(r <= n - 2 and (n, r) not in [(5, 2), (6, 2), (6, 3), (8, 3), (10, 3), (7, 2)])
    top, bottom = (" × ".join(map(str, range(first, first - r, -1))) for first in (n, r))
    return Problem(
        luck.pick(ORDER_STORIES).format(n=n, r=r),
        answer=comb(n, r),
        one_number=True,
        slips={
            perm(
                n, r
            ): "That counts each choice many times. Divide by the ways to swap them about.",
            n * r: "Choose the places one at a time. Each choice leaves one fewer for the next.",
            2**n: f"That counts every pattern. You want only those with exactly {r}.",
        },
        hints=(
            f"You are choosing {r} places out of {n}, which is C({n}, {r}).",
            f"Work out {top}. Then divide by the ways to swap the chosen places about.",
        ),
        solution=f"Choose {r} of the {n} places: C({n}, {r}) = ({top}) ÷ ({bottom}) = "
        f"**{comb(n, r):,}**.",
    )


def practise_binomial(luck: Luck) -> Problem:
    story, asked = any_story(luck), luck.pick(["exactly", "exactly", "at most", "at least"])
    tries, p = luck.pick(range(4, 13)), story.chance
    title, among = story.hits.capitalize(), f"in {tries} {story.tries}"
    if asked == "exactly":
        hits = luck.pick(range(1, tries))
        luck.given((hits, tries, p) not in [(2, 5, SPINNER), (2, 6, SECOND_SPINNER)])
        luck.given((hits, tries, p) != (2, 7, Fraction(3, 10)))
        paths, misses = comb(tries, hits), counted(tries - hits, "miss", "misses")
        return chance_problem(
            luck,
            story,
            f"of exactly {story.so_many(hits)} {among}",
            exactly(hits, tries, p),
            slips=binomial_slips(hits, tries, p)[: 2 if p == 1 - p else 3],
            hints=(
                f"{story.key}Multiply the number of paths by the chance of each.",
                f"There are C({tries}, {hits}) paths, each with {counted(hits, 'hit')} at "
                f"{story.p} and {misses} at {story.q}.",
            ),
            solution=f"{story.key}There are C({tries}, {hits}) = {paths} paths, each with "
            f"{counted(hits, 'hit')} and {misses}: {paths} × {power(story.p, hits)} × "
            f"{power(story.q, tries - hits)} {result(exactly(hits, tries, p))}.",
            solution_diagram=hits_chart(tries, p, hits, x_title=title),
        )
    none, one = exactly(0, tries, p), exactly(1, tries, p)
    few = f"{power(story.q, tries)} + {tries} × {story.p} × {power(story.q, tries - 1)}"
    if asked == "at most":
        wanted, answer, bars = f"at most one {story.hit}", none + one, range(2)
        working, step = f"Add the chances of no hits and of one: {few}", "Add them."
        slips = {one: "That is exactly one. None at all counts too.", none: "One hit counts too."}
    else:
        wanted, answer, bars = f"at least two {story.hits}", 1 - none - one, range(2, tries + 1)
        working, step = f"Take away no hits and one hit: 1 − [{few}]", "Take both from 1."
        slips = {
            exactly(2, tries, p): "That is exactly two. More than two counts as well.",
            1 - none: "That is at least one. A single hit is not enough.",
        }
    return chance_problem(
        luck,
        story,
        f"of {wanted} {among}",
        answer,
        slips={**slips, 1 - answer: "That is the chance that it does not happen."},
        hints=(
            f"{story.key}Which numbers of hits count, and which do not?",
            f"Find the chance of no hits, and the chance of exactly one. {step}",
        ),
        solution=f"{story.key}{working} {result(answer)}.",
        solution_diagram=hits_chart(tries, p, *bars, x_title=title),
    )


LESSON = Lesson(
    "round-the-clock",
    "Round the Clock",
    ITEMS,
    topics=[
        Topic("first-hit", "Waiting for a hit", practise_first_hit, after="within_six"),
        Topic("waits-and-means", "Expected waits and hits", practise_means, after="sam_is_stuck"),
        Topic("orders-of-hits", "Counting the orders", practise_orders, after="orders"),
        Topic("binomial-chances", "Binomial chances", practise_binomial, after="three_in_ten"),
    ],
    question="If you keep trying until you hit, how long will you wait?",
    recap="Round the Clock is a cousin of Chicago, played here with one die. You must throw a 1, "
    "then a 2, and so on up to 6. You stay on each **target** until you **hit** it, however many "
    "times you **miss**.",
)
