"""The values, experiments and diagrams that lesson.md names."""

from fractions import Fraction
from math import sqrt

from chicago_teach import dice
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    counted,
    decimal_text,
    mean_with_margin,
)
from chicago_teach.probability import Distribution

P = dice.totals()
ROUND_SCORING, THREE_DICE = dice.Rules(scoring="round"), dice.Rules(dice=3)
STANDARD_SCORES = dice.score_distribution()
ROUND_SCORES = dice.score_distribution(ROUND_SCORING)
THREE_DICE_MEAN = dice.score_distribution(THREE_DICE).mean()
SAMS_TICKET = P.map(lambda total: 60 * (total == 7))
TICKET = P.map(lambda total: {7: 6, 12: 18}.get(total, 0))
SECOND_POT = dice.expected_pots(2, dice.Rules(ante=1, order="outward"))[6]
SPINNER, STEADY_SPINNER = Distribution.of([0, 0, 2, 10]), Distribution.of([2, 3, 3, 4])
ONE_DIE_TICKET = Distribution.of([0, 0, 0, 3, 3, 9])
LUCKY_DIP, DARTS = Distribution({1: 6, 4: 3, 20: 1}), Distribution({2: 5, 4: 3, 9: 2})
BAG, BUS = Distribution.of([2, 2, 7, 7, 12]), Distribution({12: 7, 20: 2, 45: 1})
LAST_TICKET, LONG_SHOT = P.map(lambda t: {7: 3, 10: 54}.get(t, 0)), Distribution({1: 8, 16: 2})
EIGHT_SIDED_MEAN = 4 * dice.score_distribution(dice.Rules(sides=8)).mean()
HOW_OFTEN = {"75": "About 75", "50": "About 50", "25": "About 25", "7": "Fewer than 10"}


def effect_of(rules: dice.Rules) -> str:
    scores = dice.score_distribution(rules)
    if scores.mean() != STANDARD_SCORES.mean():
        return "mean"
    return "nothing" if scores.variance() == STANDARD_SCORES.variance() else "spread"


def spread(rules: dice.Rules) -> str:
    return f"{sqrt(dice.score_distribution(rules).variance()):.2f}"


def is_wild_around_five(numbers: set[str]) -> bool | str:
    if len(numbers) != 4:
        return "Pick exactly four numbers."
    spinner = Distribution.of(map(int, numbers))
    if spinner.mean() != 5:
        return f"Those have a mean of {decimal_text(spinner.mean(), 3)}."
    too_steady = f"The mean is right, but the standard deviation is only {spinner.sd():.2f}."
    return spinner.variance() > 3**2 or too_steady


def exactly_average(data: Data) -> Finding:
    scores = data.scores(ROUND_SCORING)
    if not scores:
        return Finding("No games yet", "Play some games in the rules lab.", is_missing=True)
    return Finding(
        f"{float(100 * scores[7]):.0f} in 100",
        f"You scored exactly 7 in {scores.counts[7]:,} of {counted(scores.total_count, 'game')}.",
        Histogram(
            scores,
            range(31),
            ROUND_SCORES,
            marked=[7],
            as_shares=True,
            x_title="Score",
            noun="games",
        ),
    )


def three_dice_mean(data: Data) -> Finding:
    scores = data.scores(THREE_DICE)
    if scores.total_count < 100:
        advice = "Play at least 100 games with three dice in the rules lab."
        return Finding("Too few games", advice, is_missing=True)
    return Finding(
        mean_with_margin(scores),
        f"Your mean over {counted(scores.total_count, 'game')}, with its 95% margin.",
    )


def expected_value(chances: dict[int, float]) -> float:
    total = 0.0
    for prize, chance in chances.items():
        total = total + prize * chance
    return total


def fair_prize(target: int, price: int) -> Fraction:
    return price / dice.totals()[target]


def written(number: Fraction | int) -> str:
    """A decimal if it is a short one, and otherwise a fraction."""
    is_short = 10_000 % number.denominator == 0
    return (f"{float(number):g}" if is_short else str(number)).replace("-", "−")


def bold(number: Fraction) -> str:
    rough = f", or about {decimal_text(number, 3)}" if "/" in written(number) else ""
    return f"**{written(number)}**{rough}".replace("-", "−")


def chance_of(x: int, results: Distribution[int]) -> str:
    is_decimal = 100 % results.total_count == 0
    return written(results[x]) if is_decimal else f"{results.counts[x]}/{results.total_count}"


def mean_working(results: Distribution[int]) -> str:
    products = " + ".join(f"{x} × {chance_of(x, results)}" for x in results)
    return f"$E(X)$ = {products} = {written(results.mean())}"


def balance(results: Distribution[int], title: str, top: int = 0, noun: str = "goes") -> Histogram:
    outcomes = range(max(top, *results) + 1)
    mean = float(results.mean())
    return Histogram(results, outcomes, as_shares=True, x_title=title, noun=noun, mean=mean)


SAME_MEAN_DIAGRAM = [
    balance(SPINNER, "Chips from the wild spinner", noun="spins"),
    balance(STEADY_SPINNER, "Chips from the steady spinner", top=10, noun="spins"),
]


def expected_value_unweighted(chances):
    return sum(chances) / len(chances)


def expected_value_divided_again(chances):
    return expected_value(chances) / len(chances)


def fair_prize_multiplied(target, price):
    return price * P[target]


def fair_prize_one_chip(target, price):
    return 1 / P[target]
