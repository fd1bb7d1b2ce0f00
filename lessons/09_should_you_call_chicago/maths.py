"""The values, experiments and diagrams that lesson.md names."""

from fractions import Fraction
from math import comb

from chicago_teach import cards, tricks
from chicago_teach.authoring import (
    Data,
    Finding,
    Luck,
    TreeDiagram,
    score_sample,
    trick_sample,
)
from chicago_teach.probability import Distribution, Estimate

RULES = tricks.Rules()
CALL = RULES.call_points
FOUR_WINNERS, ONE_DANGER = cards.parse("As Ks Ah Ad 6c"), cards.parse("As Ah Ad Kd Kc")
SWEEP = tricks.trick_odds(FOUR_WINNERS).every_trick
NEARLY_HOME = RULES.goal - RULES.last_trick
DANGERS = [card for card in cards.PACK if card.suit == "clubs" and card > FOUR_WINNERS[-1]]
HOUSE_STAKES = {f"Gain {n}": n for n in (6, 15, 30)} | {f"Lose {n}": -n for n in (4, 6, 10, 20)}


def breaks_even_at_40(picked: set[str]) -> bool | str:
    stakes = sorted(HOUSE_STAKES[line] for line in picked)
    if len(stakes) != 2 or not stakes[0] < 0 < stakes[1]:
        return "Pick just one gain and one loss."
    loss, gain = -stakes[0], stakes[1]
    return call_worth(Fraction(2, 5), gain, loss) == 0 or (
        f"At 40%, two calls in five are kept. They gain {2 * gain}, "
        f"but the other three lose {3 * loss}."
    )


def call_worth(chance: Fraction, gain: int = CALL, loss: int = CALL) -> Fraction:
    return Distribution(
        {gain: chance.numerator, -loss: chance.denominator - chance.numerator}
    ).mean()


def break_even(gain: int, loss: int) -> Fraction | float:
    return loss / (gain + loss)


def chance_safe(dangers: int) -> float:
    return comb(47 - dangers, 5) / comb(47, 5)


def bet_tree(
    chance: Fraction, gain: int, loss: int, out_of: int, blank: bool = False
) -> TreeDiagram:
    def bet(luck: Luck) -> str:
        way = luck.pick({"wins": chance, "losses": 1 - chance})
        return f"+{gain}" if way == "wins" else f"−{loss}"

    return TreeDiagram(bet, out_of=out_of, blanks=[["losses"]] * blank)


def match_chances(mine: int, theirs: int) -> list[int]:
    """In whole percents: call, then pass, if you take all five; and the same if you do not."""
    stakes = tricks.call_stakes([mine, theirs])
    sweeping = stakes.call_and_sweep, stakes.pass_and_sweep
    return [round(100 * p) for p in (*sweeping, stakes.call_and_fail, stakes.pass_and_fail)]


KEPT, SWEPT, FAILED, PASSED = match_chances(21, 44)
AHEAD, HOME = match_chances(30, 5), match_chances(NEARLY_HOME, 20)
AHEAD_GAIN, AHEAD_LOSS = AHEAD[0] - AHEAD[1], AHEAD[3] - AHEAD[2]
GAIN, LOSS = KEPT - SWEPT, PASSED - FAILED
EVEN_AT = {mine: tricks.call_stakes([mine, 20]).rounded().break_even for mine in (21, 22)}


def your_calls(data: Data) -> Finding:
    calls = data.sample(trick_sample(FOUR_WINNERS, None))
    if calls.total_count < 100:
        return Finding("Too few calls", "In the call lab, call 1,000 times.", is_missing=True)
    kept = Estimate(calls.counts[1], calls.total_count)
    return Finding(f"{kept.rough} kept", f"Of your {calls.total_count:,} calls.")


def your_look(data: Data) -> Finding:
    if not (seen := data.sample(score_sample(NEARLY_HOME))):
        advice = f"In “Any score”, set your score to {NEARLY_HOME}."
        return Finding("No look yet", advice, is_missing=True)
    [theirs] = seen
    stakes = tricks.call_stakes([NEARLY_HOME, theirs]).rounded()
    return Finding(
        f"Gain {stakes.points(stakes.gain)}, risk {stakes.points(stakes.loss)}",
        f"Points of match chance that the lab's model gave at {NEARLY_HOME} to {theirs}.",
    )


def break_even_reversed(gain, loss):
    return gain / (gain + loss)


def break_even_ratio(gain, loss):
    return loss / gain


def chance_safe_replaced(n):
    return (1 - n / 47) ** 5


def chance_safe_one_card(n):
    return 1 - n / 47


def chance_safe_added(n):
    return 1 - 5 * n / 47
