"""The topics for practice."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, perm
from typing import Any, NamedTuple

from maths import (
    SECOND_SPINNER,
    SPINNER,
    TOTALS,
    about,
    exactly,
    first_hit,
    hits_chart,
    result,
    waiting_tree,
    within,
)

from chicago_teach.authoring import (
    Luck,
    Problem,
    Select,
    Slip,
    Topic,
    counted,
)
from chicago_teach.probability import Distribution

ADDED = (
    "That adds the chances. But you can hit more than once, so the events overlap, and adding "
    "counts the overlaps again. Start from the chance of no hits at all."
)
ONE_ORDER = "That is the chance of one order. The hits can come in several orders: count them."
NO_MISSES = "The other tries must all miss. Multiply by the chance of a miss for each of them."
SWAPPED = "Check which power goes with the chance of a hit, and which with the chance of a miss."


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


# Each wording of an event, as the fewest and the most hits that it allows.
WORDINGS: dict[str, Callable[[int, int], tuple[int, int]]] = {
    "at least {}": lambda edge, tries: (edge, tries),
    "more than {}": lambda edge, tries: (edge + 1, tries),
    "at most {}": lambda edge, tries: (0, edge),
    "no more than {}": lambda edge, tries: (0, edge),
    "fewer than {}": lambda edge, tries: (0, edge - 1),
    "no fewer than {}": lambda edge, tries: (edge, tries),
}


def shade_bars(luck: Luck) -> Problem:
    story, tries, wording = any_story(luck), luck.pick(range(5, 11)), luck.pick(list(WORDINGS))
    edge = luck.pick(range(2, tries - 1))
    fewest, most = WORDINGS[wording](edge, tries)
    bars, shape = range(fewest, most + 1), Distribution.binomial(tries, story.chance)
    chance = shape.p(lambda hits: hits in bars)
    luck.given(0.05 < chance < 0.95)
    return Problem(
        f"{story.opening} The chart shows the number of {story.hits} in {tries} {story.tries}. "
        f"**Shade the bars for {wording.format(edge)} {story.hits}.**",
        answer=Select(
            hits_chart(tries, story.chance, x_title=story.hits.capitalize()),
            list(bars),
            wrong={
                edge: f"Does “{wording.format(edge)}” include {edge} itself?",
                0 if fewest == 0 else tries: "Go to the very end, however short the bars are.",
            },
        ),
        hints=(
            f"Decide first whether {edge} itself counts.",
            "Try the smallest and the biggest number on the chart. Which of them fits the words?",
        ),
        solution=f"The event is {fewest} ≤ X ≤ {most}. Its bars add up to about {about(chance)}.",
    )


TOPICS = [
    Topic("shade-the-bars", "At least, at most", shade_bars, after="three_in_ten"),
    Topic("first-hit", "Waiting for a hit", practise_first_hit, after="within_six"),
    Topic("waits-and-means", "Expected waits and hits", practise_means, after="sam_is_stuck"),
    Topic("orders-of-hits", "Counting the orders", practise_orders, after="orders"),
    Topic("binomial-chances", "Binomial chances", practise_binomial, after="three_in_ten"),
]
