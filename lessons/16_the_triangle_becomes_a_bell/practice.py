"""The topics for practice."""

from fractions import Fraction
from functools import partial
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from maths import about

from chicago_teach.authoring import (
    Fill,
    Luck,
    Order,
    Problem,
    Slip,
    Topic,
    counted,
    listed,
)
from chicago_teach.probability import die

SDS_ADDED = (
    "That adds the standard deviations, as if the luck never cancelled. Add the variances instead."
)
NO_ROOT = "That is the variance. One more step turns it into a standard deviation."
NOT_ROOTED = "That divides by the number of results. Divide by its square root."
OF_ONE = "That is the spread of a single result. In a mean, highs and lows partly cancel."
OF_TOTAL = "That is the spread of the total. The mean is the total divided by how many there are."
FROM_A_TABLE = "That is right for a table or a calculator. Here, use the rule's round figures."


def sum_slips(first: int, second: int) -> tuple[Slip, ...]:
    return (
        Slip("sds_added", (first + second,), SDS_ADDED),
        Slip("no_root", (first**2 + second**2,), NO_ROOT),
        Slip(
            "not_squared",
            (sqrt(first + second),),
            "Square each standard deviation before you add. It is the variances that add.",
        ),
    )


def mean_slips(sd: int, size: int) -> tuple[Slip, ...]:
    return (
        Slip("of_one", (sd,), OF_ONE),
        Slip("not_rooted", (Fraction(sd, size),), NOT_ROOTED),
        Slip("of_total", (sd * sqrt(size),), OF_TOTAL),
        Slip("no_root", (Fraction(sd**2, size),), NO_ROOT),
    )


class Thing(NamedTuple):
    """Something that varies. `opening` takes its mean and its SD."""

    opening: str
    many: str
    measure: str
    unit: str
    means: tuple[int, ...]
    sds: tuple[int, ...]

    def told(self, mean: int, sd: int) -> str:
        return self.opening.format(f"{mean} {self.unit}", f"{sd} {self.unit}")

    def sample(self, size: int | str) -> str:
        if self.unit in ("chips", "points"):
            return f"{size} independent {self.many}"
        return f"{size} randomly chosen {self.many}"


THINGS = (
    Thing(
        "One spin of a prize wheel pays {} on average, with an SD of {}.",
        *("spins", "prize", "chips", (15, 20, 25, 40), (6, 8, 10, 12)),
    ),
    Thing(
        "One throw of a special die scores {} on average, with an SD of {}.",
        *("throws", "score", "points", (8, 10, 12), (3, 4, 5, 6)),
    ),
    Thing(
        "Ana's score in one round of a game has a mean of {} and an SD of {}.",
        *("rounds", "score", "points", (30, 45, 50), (7, 9, 12, 14)),
    ),
    Thing(
        "An orchard's apples have a mean weight of {}, with an SD of {}.",
        *("apples", "weight", "grams", (120, 150, 160), (12, 15, 18, 24)),
    ),
    Thing(
        "A bus journey takes {} on average, with an SD of {}.",
        *("journeys", "time", "minutes", (25, 35, 40), (3, 4, 6, 8)),
    ),
    Thing(
        "The suitcases at an airport have a mean weight of {}, with an SD of {}.",
        *("suitcases", "weight", "kilograms", (16, 18, 20), (3, 4, 5)),
    ),
)
PAIRS = (
    (
        "The red spinner's score",
        "The blue spinner's score",
        "points",
        "the total",
        "red minus blue",
    ),
    ("Ana's score in a game", "Bo's score", "points", "their total", "Ana's score minus Bo's"),
    (
        "Kim's time for the swim in a race",
        "Her time for the run",
        "seconds",
        "her total time",
        "her running time minus her swimming time",
    ),
    (
        "An empty jam jar's weight",
        "The jam's weight",
        "grams",
        "the weight of a full jar",
        "the jam's weight minus the jar's",
    ),
    (
        "Leo's time to get to work",
        "His time to get home",
        "minutes",
        "his total time for the two",
        "the first time minus the second",
    ),
)
SIZES = (36, 49, 64, 81, 100)


def any_thing(luck: Luck) -> tuple[Thing, int, int]:
    thing = luck.pick(THINGS)
    return thing, luck.pick(thing.means), luck.pick(thing.sds)


def result(number: float) -> str:
    if abs(number - round(number, 2)) < 1e-9:
        return f"= **{round(number, 2):g}**"
    return f"≈ **{number:#.{3 if number < 99 else 4}g}**"


def practise_variances(luck: Luck) -> Problem:
    (first, second, unit, total, difference), (a, b) = luck.pick(PAIRS), luck.draw(range(2, 16), 2)
    luck.given({a, b} not in [{3, 4}, {5, 12}, {8, 15}, {2, 6}] and max(a, b) <= 3 * min(a, b))
    asked, both = luck.pick(["total", "difference", "missing"]), a**2 + b**2
    opening = f"{first} has an SD of {a} {unit}. {second} is independent of it"
    if asked == "missing":
        whole = max(a, b) + luck.pick(range(1, 5))
        return Problem(
            f"{opening}. The SD of {total} is {whole} {unit}. "
            f"**What is the SD of {second if second.startswith('Bo') else uncapped(second)}?**",
            answer=sqrt(whole**2 - a**2),
            kind="value",
            unit=unit,
            slips={
                whole - a: "That subtracts the SDs. Work with the variances.",
                whole**2 - a**2: NO_ROOT,
                sqrt(whole**2 + a**2): "You know the total already. A part has less variance.",
            },
            hints=(
                "The two variances add up to the variance of the total.",
                f"Take {a}² from {whole}², and then take the square root.",
            ),
            solution=f"The missing variance is {whole}² − {a}² = {whole**2 - a**2}, so the SD is "
            f"√{whole**2 - a**2} {result(sqrt(whole**2 - a**2))} {unit}.",
        )
    subtracted = Slip(
        "subtracted",
        (abs(a - b), sqrt(abs(a**2 - b**2))),
        "That takes one spread from the other. More luck cannot mean less spread.",
    )
    return Problem(
        f"{opening}, and has an SD of {b} {unit}. "
        f"**What is the SD of {total if asked == 'total' else difference}?**",
        answer=sqrt(both),
        kind="value",
        unit=unit,
        slips=(*sum_slips(a, b), subtracted),
        hints=(
            "For independent results the variances add, whether you add or subtract the results.",
            "Square each SD, add the squares, and take the square root.",
        ),
        solution=f"The variances add{'' if asked == 'total' else ', even for a difference'}: "
        f"{a}² + {b}² = {both}. So the SD is √{both} {result(sqrt(both))} {unit}.",
    )


def uncapped(words: str) -> str:
    return words[0].lower() + words[1:]


def practise_totals(luck: Luck) -> Problem:
    count = luck.pick([3, 5, 6, 8, 10, 12, 15, 16, 25, 30, 40])
    if luck.flip(0.4):
        faces = sorted(luck.roll(9) for _ in range(4))
        mean, spread, unit = die(faces).mean(), die(faces).variance(), ""
        luck.given(mean.denominator == 1 and spread > 1)
        prompt = (
            f"A spinner has four equal parts, marked {listed(faces)}. "
            f"**What is the SD of the total of {count} spins?**"
        )
        first = f"Find the variance of one spin: the mean squared distance from {mean}."
        squares = " + ".join(str((face - mean) ** 2) for face in faces)
        working = f"One spin has a mean of {mean}, and a variance of ({squares}) ÷ 4"
    else:
        thing, centre, sd = any_thing(luck)
        spread, unit = Fraction(sd**2), thing.unit
        prompt = (
            f"{thing.told(centre, sd)} **What is the SD of the total {thing.measure} of "
            f"{thing.sample(count)}?**"
        )
        first, working = (
            "Square the SD to get the variance of one.",
            f"Each has a variance of {sd}²",
        )
    answer, whole = sqrt(count * spread), about(count * spread, 6)
    return Problem(
        prompt,
        answer=answer,
        kind="value",
        unit=unit,
        slips={
            count * sqrt(spread): SDS_ADDED,
            count * spread: NO_ROOT,
            sqrt(spread): "That is the SD of just one. A total has more spread.",
            sqrt(spread / count): "That is the SD of their mean, and not of their total.",
        },
        hints=(first, f"Variances add, so multiply by {count}. Take the square root last."),
        solution=f"{working} = {about(spread, 6)}. The total has a variance of {count} × "
        f"{about(spread, 6)} = {whole}, so its SD is √{whole} {result(answer)} {unit}".strip()
        + ".",
    )


def practise_root_law(luck: Luck) -> Problem:
    (thing, mean, sd), size = any_thing(luck), luck.pick([*SIZES, 10, 16, 20, 25, 50, 400])
    luck.given((sd, size) != (14, 100) and (sd, size) != (9, 36))
    asked, error = luck.pick(["error", "margin", "size"]), sd / sqrt(size)
    luck.given(asked != "margin" or size >= 30)  # Two standard errors rely on the bell.
    opening, unit = thing.told(mean, sd), thing.unit
    if asked == "size":
        wanted = luck.pick([Fraction(1, 4), Fraction(1, 2), 2, 3])
        times = Fraction(sd) / wanted
        luck.given(times.denominator == 1 and 3 <= times <= 30 and sd != 7)
        return Problem(
            f"{opening} You want the mean {thing.measure} of a sample to have an SD of only "
            f"{about(wanted)} {unit}. **How {thing.sample('many')} do you need?**",
            answer=int(times) ** 2,
            unit=thing.many,
            slips={
                times: "That is √n, the number that the spread is divided by.",
                2 * times: "To undo a square root, square. Do not double.",
            },
            hints=(
                "How many times smaller must the spread become?",
                f"You need {sd} ÷ √n = {about(wanted)}. Find √n first, and then n.",
            ),
            solution=f"√n = {sd} ÷ {about(wanted)} = {times}, so n = {times}² = **{times**2}**.",
        )
    sample = f"the mean {thing.measure} of {thing.sample(size)}"
    if asked == "error":
        return Problem(
            f"{opening} **What is the SD of {sample}?**",
            answer=error,
            kind="value",
            unit=unit,
            slips=mean_slips(sd, size),
            hints=(
                "A mean is less spread out than a single result.",
                "Divide the SD of one result by the square root of how many there are.",
            ),
            solution=f"By the square-root law, it is {sd} ÷ √{size} {result(error)} {unit}.",
        )
    return Problem(
        f"{opening} Jo knows only the SD, and estimates the true mean from {sample}. "
        "**What is her margin of error?** Use two standard errors.",
        answer=2 * error,
        kind="value",
        unit=unit,
        slips={
            error: "That is one standard error. The margin is twice that.",
            2 * sd: OF_ONE,
            Fraction(2 * sd, size): NOT_ROOTED,
        },
        hints=(
            "The standard error is the SD of the sample's mean.",
            f"Divide {sd} by √{size}, and double the result.",
        ),
        solution=f"Two standard errors are 2 × {sd} ÷ √{size} {result(2 * error)} {unit}.",
    )


# The share of a bell that lies below each whole number of SDs, by the 68–95 rule.
BELOW = {
    sds: (1 + Fraction(inside, 100)) / 2
    for sds, inside in {-2: -95, -1: -68, 0: 0, 1: 68, 2: 95}.items()
}


def place(sds: int) -> str:
    if sds == 0:
        return "the mean"
    return f"{counted(abs(sds), 'SD')} {'above' if sds > 0 else 'below'} the mean"


def share_text(share: Fraction) -> str:
    return f"{about(100 * share)}%"


def from_a_table(asked: str, ends: list[int]) -> tuple[float, float]:
    """The bell's own share, as a calculator gives it and as four-figure tables do."""

    def share(below: list[float]) -> float:
        if len(below) == 2:
            return below[1] - below[0] if asked == "between" else 2 * below[0]
        return below[0] if asked == "less" else 1 - below[0]

    exact = [NormalDist().cdf(end) for end in ends]
    return share(exact), round(share([round(each, 4) for each in exact]), 4)


def practise_bell(luck: Luck, in_steps: bool = False) -> Problem:
    (thing, mean, sd), size = any_thing(luck), luck.pick(SIZES)
    root, what = round(sqrt(size)), luck.pick(["total", "mean"])
    if what == "total":
        centre, spread, law = size * mean, Fraction(sd * root), f"{sd} × √{size}"
    else:
        centre, spread, law = mean, Fraction(sd, root), f"{sd} ÷ √{size}"
    luck.given((10 * spread).denominator == 1)
    asked = luck.pick(["more", "less", "between", "not between"])
    ends = sorted(luck.draw(list(BELOW), 2)) if asked == "between" else [luck.pick([-2, -1, 1, 2])]
    if asked == "not between":
        ends = sorted([ends[0], -ends[0]])
    marks, shares = [about(centre + end * spread, 6) for end in ends], [BELOW[end] for end in ends]
    if asked == "between":
        event, answer = f"between {marks[0]} and {marks[1]}", shares[1] - shares[0]
        working = f"{share_text(shares[1])} − {share_text(shares[0])} = "
    elif asked == "not between":
        event, answer = f"not between {marks[0]} and {marks[1]}", 2 * shares[0]
        working = f"2 × {share_text(shares[0])} = "
    else:
        event, answer = f"{asked} than {marks[0]}", shares[0] if asked == "less" else 1 - shares[0]
        working = "" if asked == "less" else f"100% − {share_text(shares[0])} = "
    slips: dict[object, str] = {
        1 - answer: "That is the part of the bell that you do not want. Shade a sketch."
    }
    if asked == "not between":
        slips[answer / 2] = "That is only one of the two tails."
    elif answer < Fraction(1, 2):
        slips[2 * answer] = "That counts both sides of the bell. You want only one."
    if len(ends) == 1:
        inside = BELOW[abs(ends[0])] - BELOW[-abs(ends[0])]
        slips[inside] = "That is the middle of the bell alone. Decide which tails you need."
    slips[from_a_table(asked, ends)] = FROM_A_TABLE
    steps = Fill(
        f"The bell has a mean of [[{centre}]], and an SD of [[{about(spread, 6)}]].\n\n"
        f"The chance is [[{share_text(answer)}]].",
        slips={"b": {sd: "That is the SD of a single result."}, "c": slips},
    )
    marked = {"answer": answer, "kind": "probability", "slips": slips}
    facts = " ".join(
        f"{mark} is {place(end)}, and {share_text(share)} of the bell is below it."
        for mark, end, share in zip(marks, ends, shares, strict=True)
    )
    return Problem(
        f"{thing.told(mean, sd)} You find the {what} {thing.measure} of {thing.sample(size)}. "
        "That is enough for it to be close to normal. "
        f"**By the 68–95 rule, what is the chance that it is {event} {thing.unit}?**",
        **({"answer": steps} if in_steps else marked),
        hints=(
            f"Find the centre of the bell, and its SD, which is {law}.",
            "Count the SDs from the centre, and shade a sketch. The bell is symmetrical, so each "
            "half has half of the middle and half of the rest.",
        ),
        solution=f"The bell's mean is {centre:,}, and its SD is {law} = {about(spread, 6)}. So "
        f"{facts} The chance is {working}**{share_text(answer)}**.",
    )


Z_SCORES = [Fraction(halves, 2) for halves in range(-5, 6) if halves]


def practise_z(luck: Luck) -> Problem:
    (thing, mean, sd), (first, second) = any_thing(luck), luck.draw(Z_SCORES, 2)
    given, wanted = mean + first * sd, mean + second * sd
    luck.given(abs(first) != abs(second) and min(given, wanted) > 0)
    luck.given(given.denominator == wanted.denominator == 1)
    further = "first|second" if abs(first) > abs(second) else "second|first"
    z, other = (about(each).replace("-", "−") for each in (first, second))
    return Problem(
        f"{thing.told(mean, sd)} Here are two {thing.many}. **Fill in the gaps.**\n\n"
        f"The first has a {thing.measure} of {given} {thing.unit}. The second has a z-score of "
        f"{other}.",
        answer=Fill(
            f"The first has a z-score of [[{about(first)}]].\n\n"
            f"The second has a {thing.measure} of [[{wanted}]] {thing.unit}.\n\n"
            f"The [[{further}]] is further from the mean.",
            slips={
                "a": {
                    -first: "Check the sign. Is it over the mean, or under it?",
                    first * sd: "That is its distance from the mean. How many SDs is that?",
                },
                "b": {mean - second * sd: "A z-score's sign says which side of the mean it is."},
            },
        ),
        hints=(
            "For a z-score, take away the mean, and then divide by the SD.",
            "To go back, multiply the z-score by the SD, and add the mean.",
        ),
        solution=f"The first has z = ({given} − {mean}) ÷ {sd} = {z}. The second is {mean} + "
        f"({other}) × {sd} = {wanted}. To compare their distances, ignore the signs.",
    )


def practise_comparing(luck: Luck) -> Problem:
    names, scores = luck.draw(["Ana", "Bo", "Cy", "Di", "Ed"], 3), luck.draw(Z_SCORES, 3)
    cards, marks = {}, {}
    for name, z, sd in zip(names, scores, luck.draw([2, 4, 6, 8, 10, 12], 3), strict=True):
        mean = luck.pick(range(40, 71, 5))
        marks[z] = mean + z * sd
        cards[z] = f"{name}: {marks[z]}, with mean {mean} and SD {sd}"
    best_first = sorted(scores, reverse=True)
    luck.given(sorted(scores, key=marks.__getitem__, reverse=True) != best_first)
    luck.given(len(set(marks.values())) == 3)
    return Problem(
        "Three friends sat different tests. "
        "**Put them in order, by how well each did compared with their own class.**",
        answer=Order([cards[z] for z in best_first], ends=("Best", "Worst")),
        hints=(
            "The marks cannot be compared, because the tests differ. Find each z-score.",
            "Take the mean from the mark, and divide by the SD. Keep the sign.",
        ),
        solution="From best to worst, the z-scores are "
        f"{listed(about(z).replace('-', '−') for z in best_first)}.",
    )


TOPICS = [
    Topic("z-scores", "z-scores", practise_z, after="far_out"),
    Topic("compare-by-z", "Compare results fairly", practise_comparing, after="far_out"),
    Topic("variances-add", "Combining two spreads", practise_variances, after="the_lead"),
    Topic("spread-of-totals", "The spread of a total", practise_totals, after="twenty_dice"),
    Topic("square-root-law", "The spread of a mean", practise_root_law, after="mean_of_many"),
    Topic("bell-steps", "Build the bell", partial(practise_bell, in_steps=True), after="far_out"),
    Topic("bell-shares", "The 68–95 rule", practise_bell, after="far_out"),
]
