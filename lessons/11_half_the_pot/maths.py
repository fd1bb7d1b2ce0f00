"""The values, experiments and diagrams that lesson.md names."""

from fractions import Fraction

from chicago_teach import cards, stud
from chicago_teach.authoring import (
    Data,
    Finding,
    Luck,
    mean_with_margin,
    percent,
    price_sample,
    ruin_sample,
)
from chicago_teach.cards import Category
from chicago_teach.probability import Distribution, Estimate

SKILL = Fraction(45, 100)
LONG_SHOT = Distribution({(140 + 20) // 2 - 20: 1, -20: 4}).mean()
WINS_IT_ALL = {stakes: 1 - stud.ruin_chance(SKILL, stakes, stakes) for stakes in (3, 20)}
SHARES = {"45": "About 45%", "35": "About 35%", "15": "About 15%", "2": "About 2%"}
PUT_IN = (20, 50, 50, 50)
HANDS = dict(enumerate((Category.FLUSH, Category.STRAIGHT, Category.TWO_PAIR, Category.PAIR)))
NO_SPADES = dict.fromkeys(HANDS)
SPLIT = stud.settle("ABCD", PUT_IN, HANDS, NO_SPADES | {2: cards.parse("4s")[0]}).payouts
UNDERDOG = Fraction(3, 10)
POTS = {f"Pot {chips}": chips for chips in (40, 80, 140)}
PRICES = {f"Price {chips}": chips for chips in (10, 20, 40)}


def is_a_trap(picked: set[str]) -> bool | str:
    pots, prices = ([chips[line] for line in picked if line in chips] for chips in (POTS, PRICES))
    if len(pots) != 1 or len(prices) != 1:
        return "Pick just one pot and one price."
    needed = Fraction(prices[0], pots[0] + prices[0])
    if needed >= UNDERDOG:
        return f"She would fold even for the whole pot, since she needs {percent(needed, 0)}."
    if 2 * needed <= UNDERDOG:
        return f"She would call even for half, since she needs only {percent(2 * needed, 0)}."
    return True


def your_calls(data: Data) -> Finding:
    calls = data.sample(price_sample(pot=140, price=20, chance=20, prize=50))
    if calls.total_count < 1000:
        advice = "In the price lab, call 1,000 times: pot 140, price 20, a 20% chance of half."
        return Finding("Too few calls", advice, is_missing=True)
    mean = mean_with_margin(calls).replace("-", "−")
    return Finding(f"{mean} chips", f"The mean of your {calls.total_count:,} calls.")


def your_games(data: Data) -> Finding:
    games = data.sample(ruin_sample(chance=45, mine=200, theirs=200))
    if games.total_count < 100:
        advice = "In “The long game”, play 1,000 games at 45%, with 200 chips each."
        return Finding("Too few games", advice, is_missing=True)
    won = Estimate(games.counts[1], games.total_count)
    return Finding(percent(won.value), f"Of your {won.trials:,} games: {won}.")


def share_needed(pot: int, price: int) -> float:
    return price / (pot + price)


def coin(chance: Fraction) -> Distribution[int]:
    return Distribution({1: chance.numerator, 0: chance.denominator - chance.numerator})


def both_halves(luck: Luck) -> str:
    hand = luck.pick({"best hand": 1, "hand beaten": 4}) == "best hand"
    spade = luck.pick({"best spade": 1, "spade beaten": 3}) == "best spade"
    return ("nothing", "half", "all")[hand + spade]


def share_needed_own_call(pot, price):
    return price / pot


def share_needed_reversed(pot, price):
    return pot / (pot + price)
