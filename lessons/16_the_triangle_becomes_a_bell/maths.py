"""The values, experiments and diagrams that lesson.md names."""

from fractions import Fraction
from math import erf, sqrt
from typing import Any

from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    counted,
    decimal_text,
    percent,
)
from chicago_teach.probability import Distribution, die

ONE, TWO, FOUR, EIGHT, TWELVE = (die(6).repeat(count) for count in (1, 2, 4, 8, 12))
MEAN_OF_25 = ONE.repeat(25).map(lambda total: Fraction(total, 25))
WINNING_MEAN = Fraction(9, 2)
LOPSIDED = die([1, 1, 1, 1, 2, 6])
FIFTY, USUAL_FIFTIES = LOPSIDED.repeat(50), range(60, 146)
MIDDLE = FIFTY.mean()
RED, BLUE = die([0, 6]), die([0, 8])
ODD_FACES = (1, 2, 2, 7, 8, 10)
ODD = die(ODD_FACES)

NO_ROLLS = Finding("No rolls yet", "Roll the labs in “Two dice” and “Eight dice”.", is_missing=True)


def variance(faces: list[int]) -> float:
    mean = sum(faces) / len(faces)
    squares = [(face - mean) ** 2 for face in faces]
    return sum(squares) / len(faces)


def sd_of_mean(faces: list[int], throws: int) -> float:
    return sqrt(variance(faces)) / sqrt(throws)


def about(number: float | Fraction, figures: int = 3) -> str:
    return decimal_text(Fraction(number), figures)


def chart(
    shape: Distribution[int], title: str, bars: range | None = None, **more: Any
) -> Histogram:
    bars = bars or range(min(shape), max(shape) + 1)
    return Histogram(shape, bars, as_shares=True, x_title=title, noun="results", **more)


def within_two_sds(shape: Distribution[int]) -> list[int]:
    mean, reach = shape.mean(), 2 * shape.sd()
    return [total for total in shape if abs(total - mean) <= reach]


def wins(totals: Distribution[int], count: int) -> Fraction:
    return totals.p(lambda total: total >= WINNING_MEAN * count)


def wins_with_four(total: int) -> bool:
    return total >= WINNING_MEAN * 4


def has_the_spread(spinners: set[str]) -> bool | str:
    total = sum(int(words.split()[-1]) ** 2 for words in spinners)
    return 9**2 <= total <= 10**2 or (
        f"Their variances add up to {total}, so the SD is {about(sqrt(total))}."
    )


def is_a_rare_prize(totals: set[int]) -> bool | str:
    nearest = min(sorted(totals), key=lambda total: abs(total - FOUR.mean()))
    if abs(nearest - FOUR.mean()) <= 1.5 * FOUR.sd():
        return f"A total of {nearest} is too near the mean. What is its z-score?"
    chance = FOUR.p(totals.__contains__)
    return 4 <= 100 * chance <= 6 or (
        f"Those are all far enough out, but they win {percent(chance, 2)} of the time."
    )


def too_few(*samples: Distribution[int]) -> str:
    is_small = min(sample.total_count for sample in samples) < 100
    return " That is too few to trust. Add a thousand more, and look again." if is_small else ""


def own_wins(data: Data) -> Finding:
    two, eight = data.tally.totals, data.sample("totals:8:6")
    if not (two and eight):
        return NO_ROLLS
    return Finding(
        f"{percent(wins(two, 2), 0)} against {percent(wins(eight, 8), 0)}",
        f"Your wins in {counted(two.total_count, 'roll')} of two dice, and in "
        f"{eight.total_count:,} of eight.{too_few(two, eight)}",
    )


def own_spreads(data: Data) -> Finding:
    two, eight = data.tally.totals, data.sample("totals:8:6")
    if not (two and eight):
        return NO_ROLLS
    return Finding(
        f"{two.sd():.1f} against {eight.sd():.1f}",
        f"The SDs of your {counted(two.total_count, 'total')} of two dice, and your "
        f"{eight.total_count:,} of eight.{too_few(two, eight)}",
    )


def sides(totals: Distribution[int]) -> tuple[str, str]:
    return percent(totals.p(lambda t: t < MIDDLE), 0), percent(totals.p(lambda t: t > MIDDLE), 0)


def own_shape(data: Data) -> Finding:
    if not (totals := data.lab("lopsided", mean_of=50)):
        advice = "In “Try a lopsided die”, set Totals of to 50, and run the lab."
        return Finding("No totals of 50 yet", advice, is_missing=True)
    below, above = sides(totals)
    return Finding(
        f"{below} below, {above} above",
        f"How your {counted(totals.total_count, 'total')} fell on each side of {MIDDLE}."
        f"{too_few(totals)}",
        Histogram(totals, USUAL_FIFTIES, FIFTY, x_title="Total of 50", noun="totals"),
    )


TIMES = {"1": "Just as wide", "2": "Twice as wide", "4": "Four times as wide", "8": "Even wider"}
TAILS = {"2.5": "About 2.5%", "5": "About 5%", "16": "About 16%", "31": "About 31%"}
SPINS = 16
# Sixteen spins, each with a mean of 5 and an SD of 3, and a total of 104.
SDS_ABOVE = (104 - SPINS * 5) / (3 * sqrt(SPINS))
SHARE_ABOVE = (1 - erf(SDS_ABOVE / sqrt(2))) / 2

IDEA_DIAGRAM = [
    chart(ONE, "One die"),
    chart(TWO, "Total of two dice"),
    chart(EIGHT, "Total of eight dice"),
]

LOPSIDED_CHARTS_DIAGRAM = [
    chart(LOPSIDED, "One throw"),
    chart(FIFTY, "Total of 50 throws", USUAL_FIFTIES),
]

NORMAL_DIAGRAM = chart(TWELVE, "Total of twelve dice", range(20, 65), marked=within_two_sds(TWELVE))


def variance_of_sd(faces):
    return sqrt(variance(faces))


def variance_of_sum(faces):
    return variance(faces) * len(faces)


def variance_of_not_squared(faces):
    return 0


def sd_of_mean_not_rooted(faces, n):
    return sqrt(variance(faces)) / n


def sd_of_mean_no_root(faces, n):
    return variance(faces) / n


def sd_of_mean_of_total(faces, n):
    return sqrt(variance(faces) * n)
