"""Writing a strategy, and finding out how many games it takes to trust one."""

from collections.abc import Callable
from functools import reduce
from math import comb, sqrt
from typing import Any

from chicago_teach import arena, cards, tricks
from chicago_teach.authoring import (
    Data,
    Explain,
    Finding,
    Guess,
    Lesson,
    Question,
    Slip,
    code_of,
    contest_sample,
    nearest_option,
    percent,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.probability import Distribution, Estimate

TRIAL_GAMES, PASS_MARK = 60, 0.85
PEEKS = range(10, 201, 10)


def wins_in(games: int, skill: int = 50) -> Distribution[int]:
    ways = (comb(games, n) * skill**n * (100 - skill) ** (games - n) for n in range(games + 1))
    return Distribution(dict(enumerate(ways)))


def is_lopsided(wins: int) -> bool:
    return max(wins, 10 - wins) >= 7


def is_clear_in_100(wins: int) -> bool:
    return Estimate(wins, 100).low > 0.5


LOPSIDED, SHOWS_UP = wins_in(10).p(is_lopsided), wins_in(100, 55).p(is_clear_in_100)
LOPSIDED_OPTIONS = {"2": "About 2%", "10": "About 10%", "35": "About 35%", "70": "About 70%"}
SHOWS_OPTIONS = {"18": "Under 20%", "55": "About 55%", "80": "About 80%", "95": "About 95%"}


def your_contests(
    skill: int, games: int, event: Callable[[int], bool]
) -> Callable[[Data], Finding]:
    def finding(data: Data) -> Finding:
        contests = data.sample(contest_sample(skill, games))
        if (held := contests.total_count) < 50:
            advice = f"Above, hold 1,000 contests of {games} games, at a true chance of {skill}%."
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
        problem = f"{result.fault.reason}\n\nIt was looking at `{result.fault.view!r}`."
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


def fooled(peeks: range, stops: Callable[[int, int], bool] = is_clear) -> Distribution[int]:
    """Whether an equal bot is ever clearly ahead, when it is tested at these moments."""

    def still_going(counts: dict[int, int], played: int) -> dict[int, int]:
        after = Distribution(counts).plus(Distribution({n: comb(10, n) for n in range(11)})).counts
        return {n: ways for n, ways in after.items() if played not in peeks or not stops(n, played)}

    never = sum(reduce(still_going, PEEKS, {0: 1}).values())
    return Distribution({0: never, 1: 2 ** PEEKS[-1] - never})


def plays(*cases: tuple[str, str]) -> tuple[tuple[Cards, Card | None], ...]:
    return tuple((cards.parse(legal), cards.parse(led)[0] if led else None) for legal, led in cases)


ITEMS = (
    Guess(
        "seven_of_ten",
        "Two bots are exactly as good as each other. They play ten games. **How often does "
        "one of them win seven or more?**",
        title="Equal bots",
        options=LOPSIDED_OPTIONS,
        truth=nearest_option(LOPSIDED_OPTIONS, 100 * LOPSIDED),
        exact=f"{LOPSIDED * 1024} of the 1,024 ways that ten games can go: {percent(LOPSIDED)}.",
        moral="A score of 7–3 feels decisive, and **equal players produce it all the time**. Ten "
        "games can show only a huge difference.",
        evidence=your_contests(50, 10, is_lopsided),
    ),
    Guess(
        "small_edge",
        "Your bot really is better: it wins 55% of games in the long run. You play 100. "
        "**How often will it end so far ahead that luck is ruled out?**",
        title="A better bot",
        options=SHOWS_OPTIONS,
        truth=nearest_option(SHOWS_OPTIONS, 100 * SHOWS_UP),
        exact=f"It needs 60 wins, and gets them {percent(SHOWS_UP)} of the time.",
        moral="**“Could be luck” does not mean “no better”.** A small, real edge hides inside the "
        "margin until you have played hundreds of games.",
        evidence=your_contests(55, 100, is_clear_in_100),
    ),
    Question(
        "choose_throw",
        "Write `choose_throw(hand)`. It should return a list of the cards to throw: those "
        "that are **below a queen and not paired**. A queen's `.rank` is 12.",
        title="What to throw",
        kind="function",
        answer=choose_throw,
        cases=tuple(
            (cards.parse(h),) for h in ("8s 8d 2c 5h Kd", "Qs Jd 9c 4h 3d", "3s 3d 3c Ah Kd")
        ),
        hints=(
            "Make a list of the five ranks. Then `ranks.count(card.rank)` is 1 for a lone card.",
            "Use `[card for card in hand if ... and ...]`, with your two tests.",
        ),
        solution=f"Count each rank, and filter.\n\n{code_of(choose_throw)}",
        slips=(
            Slip(
                "kept",
                (lambda hand: [c for c in hand if c not in choose_throw(hand)],),
                "Those are the cards to keep. Return the others.",
            ),
            Slip(
                "pairs_thrown",
                (lambda hand: [c for c in hand if c.rank < 12],),
                "That throws low pairs too, and they score points.",
            ),
            Slip(
                "queen_thrown",
                (lambda hand: [*choose_throw(hand), *(c for c in hand if c.rank == 12)],),
                "Keep the queens: throw only what is below one.",
            ),
        ),
    ),
    Question(
        "choose_card",
        "Write `choose_card(legal, led)`. It should return the **lowest legal card that "
        "beats `led`**. If none does, or if `led` is `None`, it should return the lowest legal "
        "card.",
        title="What to play",
        kind="function",
        answer=choose_card,
        cases=plays(
            ("Ah 4h Th Qh", "9h"), ("8h 4h 6h", "9h"), ("As 3c Kd", "9h"), ("7d 5c Ks", "")
        ),
        hints=(
            "`min` of some cards gives the lowest. Deal with `led is None` first.",
            "List the legal cards with the same `.suit` as `led` and a higher `.rank`.",
        ),
        solution=f"An empty list counts as false, so `or` falls back.\n\n{code_of(choose_card)}",
        slips=(
            Slip("always_low", (lambda legal, _: min(legal),), "Win the trick when you can."),
            Slip("always_high", (lambda legal, _: max(legal),), "That wastes your best cards."),
            Slip(
                "any_suit",
                (lambda legal, led: min([c for c in legal if led and c.rank > led.rank] or legal),),
                "A card of another suit cannot win, however high it is.",
            ),
        ),
    ),
    Question(
        "my_bot",
        "Write `my_bot(view)`, using your two functions. It must play legally, and win at "
        f"least {round(PASS_MARK * TRIAL_GAMES)} of {TRIAL_GAMES} matches against a beginner who "
        "plays at random.",
        needs_screen=True,
        title="Put it together",
        kind="function",
        answer=my_bot,
        judge=try_against_beginner,
        hints=(
            'Test `view.phase` with `if`. It is `"exchange"`, `"call"` or `"trick"`.',
            'Return `choose_throw(view.hand)`, or `"pass"`, or `choose_card(view.legal_actions, '
            "view.led)`.",
        ),
        solution=f"One line for each kind of decision.\n\n{code_of(my_bot)}",
        slips=(
            Slip(
                "illegal",
                (lambda view: view.hand[0], lambda view: None, lambda view: 1 / 0),
                "Each phase needs its own kind of move, and `view.legal_actions` lists them.",
            ),
            Slip(
                "weak",
                (lambda view: view.legal_actions[0],),
                "It plays legally. Does it use both your functions, and pass when asked to call?",
            ),
        ),
    ),
    Question(
        "ten_games",
        "Write `ten_games()`. It should simulate ten games between equal bots, each a "
        "coin toss, and return **how many the first bot won**.",
        title="Pure luck",
        after=("seven_of_ten",),
        kind="function",
        answer=wins_in(10),
        hints=(
            "`random.random() < 0.5` is `True` half the time.",
            "Do that ten times, and `sum` the results. `True` counts as 1.",
        ),
        solution="Toss ten coins, and count.\n\n    def ten_games():\n"
        "        return sum(random.random() < 0.5 for game in range(10))",
        slips=(
            Slip(
                "uniform",
                (Distribution.of(range(11)), Distribution.of(range(1, 11))),
                "That makes 10–0 as likely as 5–5. Play each game separately.",
            ),
            Slip("one_toss", (Distribution.of([0, 10]),), "Each game needs a toss of its own."),
            Slip("nine_games", (wins_in(9),), "That plays only nine games. Check your `range`."),
        ),
    ),
    Question(
        "margin",
        "Write `margin(games)`. It should return the 95% margin of a share of wins: "
        "**1 over the square root** of the number of games.",
        title="The margin",
        kind="function",
        answer=margin,
        cases=((100,), (10,), (2500,)),
        hints=("`games ** 0.5` is a square root.", "Return a share such as 0.1, not a percentage."),
        solution="Four times the games gives half the margin.\n\n    def margin(games):\n"
        "        return 1 / games ** 0.5",
        slips=(
            Slip("no_root", (lambda games: 1 / games,), "Luck fades more slowly. Take the root."),
            Slip("percent", (lambda games: 100 / sqrt(games),), "Return a share between 0 and 1."),
        ),
    ),
    Question(
        "is_clear",
        "Write `is_clear(wins, games)`. It should return `True` if the share of wins is "
        "**still above a half after the margin is taken off**.",
        title="Is it clear?",
        kind="function",
        answer=is_clear,
        cases=((7, 10), (9, 10), (55, 100), (550, 1000), (300, 1000)),
        hints=("The share is `wins / games`.", "Take off `margin(games)`, and compare with 0.5."),
        solution="7 of 10 is not clear, but 550 of 1,000 is. This quick rule is a little cautious: "
        "it wants 61 of 100, where the lab accepts 60."
        f"\n\n{code_of(is_clear)}",
        slips=(
            Slip(
                "no_margin", (lambda wins, games: wins / games > 0.5,), "Take the margin off first."
            ),
            Slip(
                "either_way",
                (lambda wins, games: abs(wins / games - 0.5) > margin(games),),
                "That is also true of a bot that is clearly worse.",
            ),
        ),
    ),
    Question(
        "games_needed",
        "A bot that wins 55% has an edge of 0.05. Finish `games_needed(edge)`. It should "
        "return the number of games at which **the margin shrinks to the edge**. Do not round it.",
        title="How many games?",
        after=("small_edge",),
        kind="function",
        answer=games_needed,
        cases=((0.05,), (0.25,), (0.01,)),
        hints=("Solve 1/√games = edge.", "Turn both sides upside down, and square them."),
        solution="An edge of 0.05 needs 400 games, and even then it shows only half the time. "
        f"Play twice as many to be fairly sure.\n\n{code_of(games_needed)}",
        slips=(
            Slip("no_square", (lambda edge: 1 / edge,), "Undo the square root as well."),
            Slip(
                "rounded",
                (lambda edge: int(1 / edge**2),),
                "Leave out `int`, which cuts 399.99 down.",
            ),
            Slip("rooted", (lambda edge: 1 / sqrt(edge),), "To undo a square root, square."),
        ),
    ),
    Explain(
        "ten_wins",
        "Sam says: “I changed my bot, and it beat the old one 7–3. The change works.” "
        "**What should he do before he believes that?**",
        title="In your own words",
        after=("seven_of_ten",),
        model="Equal bots finish 7–3 or further apart about a third of the time, so this could "
        "easily be luck. He should decide on a large number of games first, play the same deals "
        "from both seats, and see whether the whole interval is above a half.",
        look_for=(
            "says that luck alone often gives such a score",
            "asks for many more games, and for a margin",
        ),
    ),
    Question(
        "peeking",
        "Sam's bots are equal, but he tests `is_clear` after every 10 games, up to 200, and "
        "stops at the first `True`. Finish `fooled_by_peeking()`. It should simulate this once, "
        "and return **1 if he ever stops**, or else 0.",
        title="Stop while you are ahead",
        part="Stretch",
        kind="function",
        answer=fooled(PEEKS),
        hints=(
            "Keep a running total of wins. Add `ten_games()` to it, twenty times.",
            "Test inside the loop, and `return 1` at once. Return 0 only after the loop.",
        ),
        solution=f"He is fooled {percent(fooled(PEEKS)[1])} of the time, against "
        f"{percent(fooled(PEEKS[-1:])[1])} with one test at the end. So choose the number of games "
        "before you start.\n\n    def fooled_by_peeking():\n        wins = 0\n"
        "        for games in range(10, 201, 10):\n            wins += ten_games()\n"
        "            if is_clear(wins, games):\n                return 1\n        return 0",
        slips=(
            Slip(
                "one_test",
                (fooled(PEEKS[-1:]),),
                "That tests only once. Test every time round the loop, and return 0 only after it.",
            ),
            Slip(
                "no_margin",
                (fooled(PEEKS, lambda wins, games: 2 * wins > games),),
                "He stops only when the lead is clear of the margin.",
            ),
        ),
    ),
)

LESSON = Lesson(
    "build-a-bot",
    "Build a bot",
    ITEMS,
    question="Your bot beat mine. Is it better, or was it lucky?",
    recap='A bot is given a `view`, and returns a move. `view.phase` is `"exchange"`, `"call"` '
    'or `"trick"`. `view.hand` is its cards, `view.legal_actions` its choices, and '
    "`view.led` the card to beat, or `None`. A card has a `.rank` from 2 to 14, and a "
    "`.suit`.",
    needs_python=True,
)
