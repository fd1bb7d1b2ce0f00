"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import comb, isqrt, sqrt
from typing import Any

from chicago_teach import arena, cards, tricks
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    contest_sample,
    decimal_text,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Distribution, Estimate

TRIAL_GAMES, PASS_MARK = 60, 0.85
CLEAR_IN_100 = 100 // 2 + isqrt(100) + 1
"""More than one margin above a half."""
SOMEONE_IS_FOOLED = 1 - Fraction(39, 40) ** 15
HAND, FOLLOWING = cards.parse("6s 6d Qc Jh 3d"), cards.parse("Kc Tc 5c Ad 2h")
PEEKS = range(10, 201, 10)


def wins_in(games: int, skill: int = 50) -> Distribution[int]:
    ways = (comb(games, n) * skill**n * (100 - skill) ** (games - n) for n in range(games + 1))
    return Distribution(dict(enumerate(ways)))


def is_lopsided(wins: int) -> bool:
    return max(wins, 10 - wins) >= 7


def is_clear_in_100(wins: int) -> bool:
    return wins >= CLEAR_IN_100


LOPSIDED, SHOWS_UP = wins_in(10).p(is_lopsided), wins_in(100, 55).p(is_clear_in_100)
LOPSIDED_OPTIONS = {"2": "About 2%", "10": "About 10%", "35": "About 35%", "70": "About 70%"}


def your_contests(
    skill: int, games: int, event: Callable[[int], bool]
) -> Callable[[Data], Finding]:
    def finding(data: Data) -> Finding:
        contests = data.sample(contest_sample(skill, games))
        if (held := contests.total_count) < 50:
            advice = f"In the lab, hold 1,000 contests of {games} games, at {skill}%."
            return Finding("Too few contests", advice, is_missing=True)
        share = Estimate(int(contests.p(event) * held), held)
        return Finding(share.rough, f"Of your {held:,} contests.")

    return finding


def choose_throw(hand: Cards) -> list[Card]:
    ranks = [card.rank for card in hand]
    return [card for card in hand if ranks.count(card.rank) == 1 and card.rank < 12]


def choose_card(legal: Cards, led: Card | None) -> Card:
    if led is None:
        return min(legal)
    winners = [card for card in legal if card.suit == led.suit and card.rank > led.rank]
    return min(winners or legal)


def my_bot(view: Any) -> object:
    if view.phase == "exchange":
        return choose_throw(view.hand)
    if view.phase == "call":
        return "pass"
    return choose_card(view.legal_actions, view.led)


def try_against_beginner(bot: Callable[..., object]) -> tuple[str, str]:
    """Always on the same deals, so that a bot cannot pass by being tried again."""
    result = arena(tricks, {"yours": bot, "beginner": tricks.bot("beginner", 1)}, TRIAL_GAMES, 1)
    if result.fault:
        problem = f"{result.fault.reason}\n\nIt was {result.fault.view.situation}."
        return "unanswered" if result.fault.is_unfinished else "illegal", problem
    share = result["yours"].value
    seen = f"Your bot won {round(share * TRIAL_GAMES)} of {TRIAL_GAMES} against the beginner."
    return "weak" if share < PASS_MARK else "", seen


def margin(games: int) -> float:
    return float(1 / games**0.5)


def is_clear(wins: int, games: int) -> bool:
    return wins / games - margin(games) > 0.5


def games_needed(edge: float) -> float:
    return 1 / edge**2


def are_good_plans(plans: set[str]) -> bool | str:
    games = min(int(plan.removesuffix(" games").replace(",", "")) for plan in plans)
    if games < games_needed(0.04):
        return f"With {games} games, the margin is bigger than your bot's edge."
    half = f"With {games} games, the margin only matches the edge. That fails half of the time."
    return games >= 2 * games_needed(0.04) or half


def fooled(peeks: range, stops: Callable[[int, int], bool] = is_clear) -> Distribution[int]:
    """Whether an equal bot is ever clearly ahead, when it is tested at these moments."""

    def still_going(counts: dict[int, int], played: int) -> dict[int, int]:
        after = Distribution(counts).plus(Distribution({n: comb(10, n) for n in range(11)})).counts
        return {n: ways for n, ways in after.items() if played not in peeks or not stops(n, played)}

    never = sum(reduce(still_going, PEEKS, {0: 1}).values())
    return Distribution({0: never, 1: 2 ** PEEKS[-1] - never})


def plays(*cases: tuple[str, str]) -> tuple[tuple[Cards, Card | None], ...]:
    return tuple((cards.parse(legal), cards.parse(led)[0] if led else None) for legal, led in cases)


def exact_margin(games: int) -> Fraction:
    """For a square number of games."""
    return Fraction(1, isqrt(games))


def share_text(share: Fraction) -> str:
    return f"{decimal_text(100 * share, 3)}%"


def equal_players(games: int, marked: Callable[[int], bool], title: str) -> Histogram:
    scores = range(games + 1 + games // 50)  # With room for a wide last label.
    marks = [wins for wins in scores if marked(wins)]
    return Histogram(
        Distribution.binomial(games, Fraction(1, 2)),
        scores,
        marked=marks,
        as_shares=True,
        x_title=title,
        noun="contests",
    )


CONTESTS = {"short": (7, 9), "middle": (58, 100), "long": (1350, 2500)}

CHOOSE_THROW_CASES = tuple(
    (cards.parse(h),) for h in ("8s 8d 2c 5h Kd", "Qs Jd 9c 4h 3d", "3s 3d 3c Ah Kd")
)


def choose_throw_kept(hand):
    return [c for c in hand if c not in choose_throw(hand)]


def choose_throw_pairs_thrown(hand):
    return [c for c in hand if c.rank < 12]


def choose_throw_queen_thrown(hand):
    return [*choose_throw(hand), *(c for c in hand if c.rank == 12)]


CHOOSE_CARD_CASES = plays(
    ("Ah 4h Th Qh", "9h"), ("8h 4h 6h", "9h"), ("As 3c Kd", "9h"), ("7d 5c Ks", "")
)


def choose_card_always_low(legal, _):
    return min(legal)


def choose_card_always_high(legal, _):
    return max(legal)


def choose_card_any_suit(legal, led):
    return min([c for c in legal if led and c.rank > led.rank] or legal)


def my_bot_illegal(view):
    return view.hand[0]


def my_bot_returns_nothing(view):
    return None


def my_bot_crashes(view):
    return 1 / 0


def my_bot_weak(view):
    return view.legal_actions[0]


IDEA_DIAGRAM = [
    equal_players(10, is_lopsided, "Your wins in 10 games"),
    equal_players(100, lambda wins: abs(wins - 50) >= 20, "Your wins in 100 games"),
]


def margin_no_root(games):
    return 1 / games


def margin_percent(games):
    return 100 / sqrt(games)


def is_clear_no_margin(wins, games):
    return wins / games > 0.5


def is_clear_either_way(wins, games):
    return abs(wins / games - 0.5) > margin(games)


def games_needed_no_square(edge):
    return 1 / edge


def games_needed_rounded(edge):
    return int(1 / edge**2)


def games_needed_rooted(edge):
    return 1 / sqrt(edge)


PEEKING_NO_MARGIN = fooled(PEEKS, lambda wins, games: 2 * wins > games)
