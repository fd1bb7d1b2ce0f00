"""The topics for practice."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from maths import (
    BAG,
    BOX,
    BUS,
    CLINIC,
    FAIR,
    GATE,
    SIXES,
    THREE_LOADED,
    YES_NO,
    Clue,
    Path,
    differ,
    hundredths,
    two_draws,
)

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    TreeDiagram,
    decimal_text,
)


class Story(NamedTuple):
    """Labels for a tree, the same four things in words, and the figures that are plausible."""

    one: str
    many: str
    labels: tuple[str, str, str, str]
    words: tuple[str, str, str, str]
    figures: tuple[Sequence[Fraction], Sequence[Fraction], Sequence[Fraction]]
    in_fractions: bool = False

    def clue(self, luck: Luck) -> Clue:
        clue = Clue(self.labels[:2], self.labels[2:], *map(luck.pick, self.figures))
        luck.given(all(clue[2:] != own[2:] for own in (BOX, THREE_LOADED, BAG, CLINIC, BUS, GATE)))
        return clue

    def cause(self, is_so: bool) -> str:
        return self.words[not is_so]

    def sign(self, is_so: bool) -> str:
        return self.words[2 + (not is_so)]

    def share(self, chance: Fraction) -> str:
        return str(chance) if self.in_fractions else f"{100 * chance}%"

    def chance(self, chance: Fraction) -> str:
        return str(chance) if self.in_fractions else decimal_text(chance)

    def facts(self, clue: Clue, total: int | None = None) -> str:
        group = f"Out of {total:,} {self.many}" if total else f"In a large sample of {self.many}"
        return (
            f"{group}, {self.share(clue.base)} {self.cause(True)} and the rest "
            f"{self.cause(False)}. Of those that {self.cause(True)}, {self.share(clue.if_so)} "
            f"{self.sign(True)}. Of the rest, {self.share(clue.if_not)} {self.sign(True)}."
        )


STORIES = (
    Story(
        "phone",
        "new phones",
        ("faulty", "sound", "rejected", "passed"),
        ("had a fault", "had no fault", "failed the factory's check", "passed the factory's check"),
        (hundredths(2, 4, 5, 10), hundredths(80, 90, 95), hundredths(5, 10, 15)),
    ),
    Story(
        "patient",
        "patients",
        ("allergic", "not allergic", "positive", "negative"),
        ("had an allergy", "had no allergy", "tested positive", "tested negative"),
        (hundredths(4, 5, 10, 20), hundredths(75, 80, 90), hundredths(5, 10, 15)),
    ),
    Story(
        "email",
        "emails",
        ("spam", "real", "junked", "inbox"),
        ("came from a spammer", "came from a real sender", "went to junk", "reached the inbox"),
        (hundredths(10, 20, 30, 40), hundredths(80, 90, 95), hundredths(5, 10)),
    ),
    Story(
        "morning",
        "mornings",
        ("wet", "dry", "jammed", "clear"),
        ("brought rain", "stayed dry", "had a traffic jam", "had clear roads"),
        (hundredths(20, 25, 30, 40), hundredths(50, 60, 70), hundredths(10, 20, 30)),
    ),
    Story(
        "match",
        "netball matches",
        ("home", "away", "win", "no win"),
        ("took place at home", "took place away", "ended in a win", "ended without a win"),
        (hundredths(40, 45, 55, 60), hundredths(60, 70, 75), hundredths(20, 30, 40)),
    ),
    Story(
        "seed",
        "seeds",
        ("old", "new", "sprouted", "failed"),
        ("came from an old packet", "came from a new packet", "sprouted", "failed to sprout"),
        (hundredths(20, 25, 30, 40), hundredths(30, 40, 60), hundredths(75, 80, 90)),
    ),
    Story(
        "chest",
        "dungeon chests",
        ("trapped", "safe", "rattling", "silent"),
        ("held a trap", "held no trap", "rattled", "made no sound"),
        (hundredths(10, 20, 25, 30), hundredths(60, 70, 80), hundredths(10, 20, 30)),
    ),
    Story(
        "throw",
        "throws",
        ("loaded", "fair", *SIXES),
        ("used a loaded die", "used a fair die", "showed a six", "showed no six"),
        ([Fraction(1, n) for n in (4, 5, 10, 20)], [Fraction(n, 12) for n in (4, 6, 8, 9)], [FAIR]),
        in_fractions=True,
    ),
)
ROUND_NUMBERS = (100, 120, 200, 240, 300, 400, 500, 600, 720, 800, 1000, 1200, 1440, 2000, 5000)


def round_numbers(luck: Luck, clue: Clue) -> list[int]:
    """The first few that split into whole numbers."""
    fitting = [total for total in ROUND_NUMBERS if total % clue.fewest == 0]
    luck.given(fitting)
    return fitting[:3]


def frequency_problem(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue, sign = story.clue(luck), luck.flip()
    total, causes = (
        luck.pick(round_numbers(luck, clue)),
        luck.pick([YES_NO, YES_NO, [True], [False]]),
    )
    groups = {cause: int(total * clue.first(cause)) for cause in YES_NO}
    ends = [int(total * clue.path(cause, sign)) for cause in causes]
    steps = " ".join(
        f"Of the {groups[cause]:,} that {story.cause(cause)}, "
        f"{story.share(clue.second(cause, sign))} {story.sign(sign)}, which is {end:,}."
        for cause, end in zip(causes, ends, strict=True)
    )
    if len(causes) == 2:
        asked, last = f"{story.sign(sign)} altogether", "Two paths end that way. Add them."
        steps += f" Add the two: {ends[0]:,} + {ends[1]:,} = {sum(ends):,}."
        slips = dict.fromkeys(ends, "That is only one of the two paths that end that way.")
    else:
        [cause] = causes
        asked, last = f"{story.cause(cause)} and {story.sign(sign)}", "You need just one path."
        slips = {
            groups[cause]: "That is the whole group. Now split it.",
            groups[cause] - ends[0]: f"That is how many of that group {story.sign(not sign)}.",
        }
        if (careless := total * clue.second(cause, sign)).denominator == 1:
            slips[int(careless)] = f"That is a share of all {total:,}. Take it of just that group."
    return Problem(
        f"{story.facts(clue, total)} Fill in the frequency tree. **How many {asked}?**",
        diagram=clue.tree(out_of=total, blanks=clue.branches),
        kind="count",
        answer=sum(ends),
        slips=slips,
        hints=[
            f"Find {story.share(clue.base)} of {total:,} for (a). The rest go in (b).",
            f"Split each group by its own share. {last}",
        ],
        solution=f"**{sum(ends):,}**. {steps}",
        solution_diagram=clue.tree(*((cause, sign) for cause in causes), out_of=total),
    )


def table_problem(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue, cause, sign = story.clue(luck), luck.flip(0.7), luck.flip(0.7)
    total, knows_sign = luck.pick(round_numbers(luck, clue)), luck.flip()
    top = int(total * clue.path(cause, sign))
    row = ("A" if cause else "A′", story.cause(cause), int(total * clue.first(cause)))
    column = ("B" if sign else "B′", story.sign(sign), int(total * clue.p_sign(sign)))
    (wanted, wanted_words, other), (known, known_words, bottom) = (
        (row, column) if knows_sign else (column, row)
    )
    it = "they" if story.one == "patient" else "it"
    question = (
        f"**What is P({wanted} | {known})?**"
        if luck.flip()
        else f"**Given that this {story.one} {known_words}, what is the chance that "
        f"{it} {wanted_words}?**"
    )
    return Problem(
        f"The table sorts {total:,} {story.many}. A is those that {story.cause(True)}, and B is "
        f"those that {story.sign(True)}. One {story.one} is picked at random. {question}",
        diagram=clue.table(total),
        kind="probability",
        answer=Fraction(top, bottom),
        slips={
            Fraction(top, other): f"That is P({known} | {wanted}), the other way round.",
            Fraction(
                top, total
            ): f"That is out of all {total:,}. Keep only the group that is given.",
            Fraction(other, total): f"That is P({wanted}). You have not used what is given.",
        },
        hints=[
            f"Look only at those that {known_words}. They fill one "
            f"{'column' if knows_sign else 'row'}.",
            f"Its total is the bottom of your fraction. How many of them {wanted_words}?",
        ],
        solution=f"**{top:,}/{bottom:,}**. Keep only the {bottom:,} that {known_words}. Of those, "
        f"{top:,} {wanted_words}.",
        solution_diagram=clue.table(
            total,
            lambda a, b: (a, b) == (cause, sign),
            among=lambda a, b: b == sign if knows_sign else a == cause,
        ),
    )


def turning_problem(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue, cause, sign = story.clue(luck), luck.flip(0.75), luck.flip(0.75)
    total = round_numbers(luck, clue)[0]
    top, other = (int(total * clue.path(each, sign)) for each in (cause, not cause))
    odds = {Fraction(top, other): "The bottom should count both of the paths that fit."}
    return Problem(
        f"{story.facts(clue)} One {story.one} is picked at random from those that "
        f"{story.sign(sign)}. **What is the chance that this {story.one} {story.cause(cause)}?**",
        kind="probability",
        answer=clue.turned(cause, sign),
        slips={
            clue.first(cause): "That is the base rate. You have not used what you were told.",
            clue.path(cause, sign): f"That is out of all the {story.many}. Keep only those that "
            f"{story.sign(sign)}.",
            clue.second(cause, sign): "That is the other way round: it is out of those that "
            f"{story.cause(cause)}.",
            **(odds if top < other else {}),
        },
        hints=[
            f"Imagine {total:,} {story.many}, and draw a frequency tree.",
            f"Count all those that {story.sign(sign)}, on both paths. What share of them "
            f"{story.cause(cause)}?",
        ],
        solution=f"**{top:,}/{top + other:,}**. "
        f"Imagine {total:,} {story.many}. Then {top:,} + {other:,} = {top + other:,} "
        f"{story.sign(sign)}, and {top:,} of those {story.cause(cause)}.",
        solution_diagram=clue.tree((True, sign), (False, sign), out_of=total),
    )


def tree_problem(luck: Luck) -> Problem:
    if luck.flip():
        return drawing_problem(luck)
    story = luck.pick(STORIES)
    clue, sign = story.clue(luck), luck.flip()
    causes = luck.pick([YES_NO, YES_NO, [True], [False]])
    answer = sum((clue.path(cause, sign) for cause in causes), Fraction(0))
    luck.given(answer not in (clue.base, clue.if_so, clue.if_not))
    products = " + ".join(
        f"{story.chance(clue.first(cause))} × {story.chance(clue.second(cause, sign))}"
        for cause in causes
    )
    if len(causes) == 2:
        asked, last = story.sign(sign), "Multiply along both paths that end that way, and add."
        slips = {clue.path(cause, sign): "That is only one of the two paths." for cause in causes}
        slips[clue.second(True, sign) + clue.second(False, sign)] = (
            "You added the second branches. First multiply each by the branch before it."
        )
    else:
        [cause] = causes
        asked, last = (
            f"{story.cause(cause)} and {story.sign(sign)}",
            "Multiply along that one path.",
        )
        slips = {
            clue.second(cause, sign): "That is only the second branch. You need the whole path.",
            clue.first(cause) + clue.second(cause, sign): "Along a path, multiply. Do not add.",
        }
    options = {"decimals": not story.in_fractions}
    return Problem(
        f"{story.facts(clue)} Fill in the tree. One {story.one} is picked at random. "
        f"**What is the chance that this {story.one} {asked}?**",
        diagram=clue.tree(blanks=clue.branches[1:], **options),
        kind="probability",
        answer=answer,
        slips=slips,
        hints=["The two branches from any one point add up to 1.", last],
        solution=f"**{story.chance(answer)}**. {last} That gives {products} = "
        f"{story.chance(answer)}.",
        solution_diagram=clue.tree(*((cause, sign) for cause in causes), **options),
    )


# What holds them, what they are, and their two kinds.
CONTAINERS = (
    ("A drawer", "socks", "black", "white"),
    ("A cup", "dice", "red", "blue"),
    ("A bag", "counters", "green", "yellow"),
    ("A box", "chocolates", "milk", "dark"),
    ("A tub", "batteries", "flat", "charged"),
    ("A box", "dice", "loaded", "fair"),
)


def any_container(luck: Luck) -> tuple[dict[str, int], str]:
    """What it holds, and the story so far. None is one of the lesson's own."""
    holder, things, first, second = luck.pick(CONTAINERS)
    sizes = dict(zip((first, second), luck.draw(range(2, 9), 2), strict=True))
    luck.given(set(sizes.values()) not in ({3, 8}, {2, 3}, {3, 6}, {3, 5}))
    return sizes, (
        f"{holder} holds {sizes[first]} {first} {things} and {sizes[second]} {second} {things}. "
        "You take two at random, without putting the first back."
    )


def drawing_problem(luck: Luck) -> Problem:
    sizes, story = any_container(luck)
    first, second = sizes
    total, trial = sum(sizes.values()), two_draws(sizes)
    events: dict[str, Callable[[Path], bool]] = {
        f"both are {first}": lambda pair: second not in pair,
        "you get one of each kind": differ,
        "both are of the same kind": lambda pair: not differ(pair),
        f"at least one is {first}": lambda pair: first in pair,
    }
    asked, every = luck.pick(list(events)), list(product(sizes, repeat=2))
    tops = [(sizes[a], sizes[b] - (a == b)) for a, b in every if events[asked]((a, b))]
    ways, bottom = sum(a * b for a, b in tops), total * (total - 1)
    put_back = Fraction(
        sum(sizes[a] * sizes[b] for a, b in every if events[asked]((a, b))), total**2
    )
    slips = {put_back: "That puts the first one back. There is one fewer for the second draw."}
    if len(tops) > 1:
        slips |= {Fraction(a * b, bottom): "That is one path, but others fit too." for a, b in tops}
    products = " + ".join(f"{a}/{total} × {b}/{total - 1}" for a, b in tops)
    return Problem(
        f"{story} Fill in the tree. **What is the chance that {asked}?**",
        diagram=TreeDiagram(trial, blanks=[[first], [second], *every], results=False),
        kind="probability",
        answer=Fraction(ways, bottom),
        slips=slips,
        hints=[
            f"The second draw is from {total - 1}, with one fewer of the kind that you took first.",
            "Multiply along each path that fits. If there are several, add them.",
        ],
        solution=f"**{ways}/{bottom}**. Multiply along each path that fits: {products} = "
        f"{ways}/{bottom}.",
        solution_diagram=TreeDiagram(trial, events[asked], results=False),
    )


def complete_frequencies(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue = story.clue(luck)
    total = luck.pick(round_numbers(luck, clue))
    top, bottom = clue.among(total, True, True), clue.signs_in(total)
    group = clue.among(total, True)
    slips = {
        Fraction(top, group): "That is the other way round. Which group is given?",
        Fraction(top, total): f"That is out of all {total:,}. Keep only the group that is given.",
    }
    return Problem(
        f"{story.facts(clue, total)} **Complete the frequency tree, and find the chance.**",
        answer=Fill(
            f"P({clue.causes[0]} | {clue.signs[0]}) = [[{top}/{bottom}]]",
            diagram=clue.tree(out_of=total, blanks=clue.branches),
            slips={"g": slips},
            follows={"g": "c / (c + e)"},
        ),
        hints=[
            f"Start with {story.share(clue.base)} of {total:,}. Then split each group by its own "
            "share.",
            f"Two paths end in “{clue.signs[0]}”. Together they are the bottom of your fraction.",
        ],
        solution=f"Of the {top:,} + {bottom - top:,} = {bottom:,} that {story.sign(True)}, "
        f"{top:,} {story.cause(True)}.",
    )


def complete_chances(luck: Luck) -> Problem:
    story = luck.pick(STORIES)
    clue = story.clue(luck)
    answer = story.chance(clue.p_sign())
    products = " + ".join(
        f"{story.chance(clue.first(cause))} × {story.chance(clue.second(cause, True))}"
        for cause in YES_NO
    )
    slips = {clue.path(cause, True): "That is only one of the two paths." for cause in YES_NO}
    slips[clue.if_so + clue.if_not] = "Multiply along each path before you add."
    return Problem(
        f"{story.facts(clue)} One {story.one} is picked at random. "
        "**Complete the probability tree, and find the chance.**",
        answer=Fill(
            f"P({clue.signs[0]}) = [[{answer}]]",
            diagram=clue.tree(blanks=clue.branches, decimals=not story.in_fractions),
            slips={"g": slips},
            follows={"g": "a * c + b * e"},
        ),
        hints=[
            "The two branches from any one point add up to 1.",
            f"Multiply along both paths that end in “{clue.signs[0]}”, and add.",
        ],
        solution=f"The two paths give {products} = {answer}.",
    )


def complete_draws(luck: Luck) -> Problem:
    sizes, story = any_container(luck)
    (first, a), (second, b) = sizes.items()
    total = a + b
    bottom, is_mixed = total * (total - 1), luck.flip()
    paths = [(a, b), (b, a)] if is_mixed else [(a, a - 1), (b, b - 1)]
    ways = sum(x * y for x, y in paths)
    products = " + ".join(f"{x}/{total} × {y}/{total - 1}" for x, y in paths)
    blanks = [[first], [second], *product(sizes, repeat=2)]
    return Problem(
        f"{story} **Complete the probability tree, and find the chance.**",
        answer=Fill(
            f"P({'one of each' if is_mixed else 'two of a kind'}) = [[{ways}/{bottom}]]",
            diagram=TreeDiagram(two_draws(sizes), blanks=blanks, results=False),
            slips={
                "c": {
                    Fraction(a, total): "That puts the first one back.",
                    Fraction(a - 1, total): "There is one fewer altogether, too.",
                },
                "g": {Fraction(x * y, bottom): "That is one path of two." for x, y in paths},
            },
            follows={"g": "a * d + b * e" if is_mixed else "a * c + b * f"},
        ),
        hints=[
            f"The second draw is from {total - 1}, with one fewer of the kind that you took first.",
            "Two paths fit. Multiply along each, and add.",
        ],
        solution=f"The two paths give {products} = {ways}/{bottom}.",
    )


GIVEN, TESTED = "sam_given_six", "ill_given_positive"
TOPICS = [
    Topic("complete-frequencies", "Complete a frequency tree", complete_frequencies, after=GIVEN),
    Topic("complete-chances", "Complete a probability tree", complete_chances, after=TESTED),
    Topic("complete-draws", "Trees without replacement", complete_draws, after=TESTED),
    Topic("frequency-trees", "Count with a frequency tree", frequency_problem, after=GIVEN),
    Topic("given-in-a-table", "“Given”, from a table", table_problem, after=GIVEN),
    Topic("probability-trees", "Chances from a tree", tree_problem, after=TESTED),
    Topic("turn-a-tree", "Turn a tree round", turning_problem, after=GIVEN),
]
