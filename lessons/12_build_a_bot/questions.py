"""Writing a strategy, and finding out how many games it takes to trust one."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import comb, isqrt, sqrt
from typing import Any

from chicago_teach import arena, cards, tricks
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
    code_of,
    contest_sample,
    decimal_text,
    markdown_table,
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


def interval_working(wins: int, games: int) -> str:
    share, gap = Fraction(wins, games), exact_margin(games)
    return (
        f"The share is {wins:,}/{games:,} = {share_text(share)}, and the margin is 1/√{games:,} = "
        f"1/{isqrt(games)} = {share_text(gap)}. So the interval runs from "
        f"{share_text(share - gap)} to {share_text(share + gap)}."
    )


def end_slips(wins: int, games: int, side: int) -> dict[Fraction, str]:
    """For the low end of an interval if `side` is −1, and the high end if it is 1."""
    share, gap = Fraction(wins, games), exact_margin(games)
    return {
        share: "That is the middle of the interval. Now use the margin.",
        gap: "That is the margin. The interval reaches that far on each side of the share.",
        share - side * gap: "That is the other end.",
        share + side * gap**2: "The margin is one over the square root of the sample's size.",
        share + side * gap / 2: "The whole margin goes on each side, so do not halve it.",
    }


def size_slips(gap: Fraction) -> dict[Fraction, str]:
    return {
        1 / gap: "That is the square root of the number that you need.",
        2 / gap: "To undo a square root, square. Do not double.",
    }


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


BY_HAND = f"""
A **bot** is a set of rules that plays a game. You can act out a contest between two bots with dice.

**Equal bots.** Roll one die for each game. Your bot wins on 4, 5 or 6, and mine wins otherwise.
Hold five contests of ten games. Ring any in which either bot won seven or more.

{markdown_table(["Contest", *range(1, 6)], *([f"{who} wins", *[""] * 5] for who in ("Your", "My")))}

**A better bot.** Roll two dice for each game. Your bot wins on a total of 5, 6, 7 or 8. That is 20
ways in 36, or about 55%. Play 100 games with a partner, ten at a time.

{markdown_table(["Games up to", *range(10, 101, 10), "All"], ["Your wins", *[""] * 11])}

Now collect the whole class's results.

{markdown_table(["Class", "Contests", "Ringed", "Worst 100", "Best 100"], ["In all", *[""] * 4])}

Every pair had the same better bot. Would every pair believe that it is better?
"""

BOTS = """
In the trick game, you are dealt five cards. Twice, you may throw some and draw new ones, and the
better poker hand scores. You may then call Chicago, which promises all five tricks. In each trick
you must follow suit if you can, and the highest card of the suit led wins. The last trick scores 5,
and the match is a race to 52.

A **bot** is a function that plays it. It is given a **view**, which holds all that its seat may
know, and it returns a move.

| If `view.phase` is | Return |
|:--|:--|
| `"exchange"` | A list of the cards to throw from `view.hand` |
| `"call"` | `"chicago"` or `"pass"` |
| `"trick"` | One card from `view.legal_actions`. `view.led` is the card to beat, or `None` |

A card has a `.suit`, and a `.rank` from 2 to 14. This function picks out a hand's high spades. From
K♠ 4♠ A♥ 10♠ 2♦ it returns K♠ 10♠.

    def high_spades(hand):
        return [card for card in hand if card.suit == "spades" and card.rank > 9]
"""

NO_PYTHON = """
Be the bot: use the rules in Questions 1 and 2 on these cards. Then skip Questions 3 to 7.

1. Which cards would you throw from 6♠ 6♦ Q♣ J♥ 3♦?
2. Rita leads 8♣, and you hold K♣ 10♣ 5♣ A♦ 2♥. Which card would you play?
"""

IDEA = f"""
Both charts show two **equal** bots. Each runs from no wins on the left to all the wins on the
right. The highlighted bars are contests in which one bot takes 70% or more.

Ten games can go $2^{{10}}$ = 1,024 ways, all equally likely, and C(10, 7) = {comb(10, 7)} of those
give your bot exactly seven wins. So luck often looks like skill. In 100 games, luck seldom moves
the share more than 10% from a half, and the highlighted bars are too small to see.

How far luck can move a share is called the **margin of error**. More games make it smaller.
"""

EXAMPLE = rf"""
*Rita's bot wins 39 of 64 games. Is it really the better bot?*

**1. Find the share of wins.** It is written $\hat p$ (“p hat”), because it only estimates the true
chance, $p$. Here it is 39/64, or about {percent(39 / 64, 0)}.

**2. Find the margin.** For $n$ games, a quick rule is 1/√*n*. Here that is 1/8, or
{share_text(exact_margin(64))}.

**3. Go that far each way.** This gives {percent(39 / 64 - margin(64), 0)} to
{percent(39 / 64 + margin(64), 0)}, the **95% confidence interval**. Intervals that are made like
this catch the true chance about 95 times in 100.

**4. Is the whole interval above 50%?** No. Equal bots would fit this result, so the lead **could be
luck**. A much better bot would fit it too: 64 games cannot tell them apart. The same share in
four times the games would have half the margin, and be a **clear** lead.

![Two intervals around 61%. For 64 games it crosses 50%, and for 256 it does not.](intervals.svg)
"""

PLANNING = """
*You think that your bot wins 60% of its games. How many should you play?*

Its **edge** over a half is 10%, so the margin must shrink to 10% or less. Work the rule backwards.

1. Write the margin as one over something: 10% = 1/10.
2. That something is the square root of the number of games.
3. Square it: 10 × 10 = 100 games, at the very least.

**Choose the number first, and play them all.** If you keep adding games until you like the result,
luck gets many chances to fool you. If the result could be luck, plan a bigger contest, and count
only its games.
"""

SUMMARY = r"""
| Name | Written | Meaning |
|---|---|---|
| Share, or sample proportion | $\hat p$ | Wins ÷ games. It estimates the true chance, $p$ |
| Margin of error | 1/√*n* | How far luck may have moved the share, in $n$ games |
| 95% confidence interval | $\hat p$ ± 1/√*n* | The true chances that fit your result |

- A lead is **clear** when the whole interval is above 50%. Otherwise it could be luck, which does
  not mean that there is no difference.
- For a margin of $m$, you need $n = 1/m^2$ games. Half the margin takes four times the games.
- Choose $n$ before you start. Do not stop when you are ahead, or keep the best of several tries.
- The rule is for independent games, or a random sample. It is close for shares near a half, and
  too cautious for shares near 0% or 100%.
"""

CONTESTS = {"short": (7, 9), "middle": (58, 100), "long": (1350, 2500)}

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
        "margin unless you plan for hundreds of games.",
        evidence=your_contests(55, 100, is_clear_in_100),
    ),
    Note("by_hand", BY_HAND, title="Hold the contests with dice", paper_only=True),
    Note("bots", BOTS, title="What a bot does"),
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
    Note("no_python", NO_PYTHON, title="If you are not using Python", paper_only=True),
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
                "Follow your code with that view. Its move must be one of `view.legal_actions`.",
            ),
            Slip(
                "weak",
                (lambda view: view.legal_actions[0],),
                'It plays legally. Does it use both your functions, and `return "pass"` when asked '
                "to call? Check that each phase is spelt as in the table.",
            ),
        ),
    ),
    Note(
        "idea",
        IDEA,
        title="Luck shrinks as games are added",
        diagram=[
            equal_players(10, is_lopsided, "Your wins in 10 games"),
            equal_players(100, lambda wins: abs(wins - 50) >= 20, "Your wins in 100 games"),
        ],
        after=("seven_of_ten", "small_edge"),
    ),
    Note("example", EXAMPLE, title="Worked example: is the lead clear?", after="small_edge"),
    Question(
        "finish_the_interval",
        "Sam's bot wins 228 of 400 games.\n\n1. Its share of the wins is 228/400 = 57%.\n"
        "2. The margin is 1/√400, which is …\n3. So the interval runs from … to …\n\n"
        "**Finish steps 2 and 3. What is the low end of the interval?**",
        title="Find the interval",
        part="Your turn",
        kind="probability",
        answer=Fraction(228, 400) - exact_margin(400),
        hints=(
            "√400 is 20. Write 1/20 as a percentage.",
            "Take that margin away from the share of wins.",
        ),
        solution=f"**{share_text(Fraction(228, 400) - exact_margin(400))}**. "
        f"{interval_working(228, 400)} All of it is above 50%, so the lead is clear. Rita had a "
        "bigger share than Sam, but he has better evidence.",
        slips=end_slips(228, 400, -1),
    ),
    Note("planning", PLANNING, title="Worked example: how many games?", after="small_edge"),
    Question(
        "finish_the_plan",
        "You want a margin of only 2.5%.\n\n1. As one over something, 2.5% = 1/40.\n"
        "2. So the square root of the number of games is …\n3. So the number of games is …\n\n"
        "**Finish steps 2 and 3. How many games do you need?**",
        title="Plan a contest",
        part="Your turn",
        after="small_edge",
        answer=round(games_needed(0.025)),
        hints=("The margin is 1/√games, and it must equal 1/40.", "Undo the root, by squaring."),
        solution="The square root is 40, so you need 40 × 40 = **1,600** games. A quarter of the "
        "worked example's margin takes sixteen times its games.",
        slips={
            **size_slips(Fraction(1, 40)),
            400: "Four times the worked example's games would only halve its margin.",
        },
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
        f"Plan for twice as many, to be fairly sure.\n\n{code_of(games_needed)}",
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
    Question(
        "which_is_clear",
        "Three students each test a new bot against their old one. **Which result is a clear "
        "lead?**",
        title="Three contests",
        after="small_edge",
        kind="choice",
        options={key: f"{wins:,} wins in {games:,}" for key, (wins, games) in CONTESTS.items()},
        answer=next(key for key, contest in CONTESTS.items() if is_clear(*contest)),
        hints=(
            "Find each share of wins, and each margin.",
            "Take each margin off its share. Which is still above 50%?",
        ),
        solution=f"**1,350 wins in 2,500.** {interval_working(1350, 2500)} The other two have "
        "bigger shares, but their margins are 33% and 10%, which reach below a half.",
        slips={
            "short": "That is the biggest share, but how big is the margin for so few games?",
            "middle": "Take the margin off. Is it still above a half?",
        },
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
        "opinion_poll",
        "A newspaper asks 2,500 voters, chosen at random, about a new tram line. Of these, 1,275 "
        "are in favour. Its headline is “Most voters want the tram”. **What is the low end of the "
        "95% confidence interval for the share in favour?**",
        title="An opinion poll",
        part="Real life",
        kind="probability",
        answer=Fraction(1275, 2500) - exact_margin(2500),
        hints=(
            "Each voter is like one game. Find the share, and then the margin.",
            "Take 1/√2,500 away from 1,275/2,500.",
        ),
        solution=f"**{share_text(Fraction(1275, 2500) - exact_margin(2500))}**. "
        f"{interval_working(1275, 2500)} It reaches below a half, so the headline claims "
        "too much. The margin covers only luck: it cannot mend a sample that was not random.",
        slips=end_slips(1275, 2500, -1),
    ),
    Note("summary", SUMMARY, title="Summary", after="small_edge", new_page=True),
    Question(
        "exit_interval",
        "A bot wins 375 of 625 games. **What is the high end of the 95% confidence interval for "
        "its true chance?**",
        part="Exit ticket",
        kind="probability",
        answer=Fraction(375, 625) + exact_margin(625),
        hints=("Find the share of wins, and the margin.", "The high end is share + margin."),
        solution=f"**{share_text(Fraction(375, 625) + exact_margin(625))}**. "
        f"{interval_working(375, 625)}",
        slips=end_slips(375, 625, 1),
    ),
    Question(
        "exit_games",
        "**How many games bring the margin down to 1%?**",
        part="Exit ticket",
        after="small_edge",
        answer=round(games_needed(0.01)),
        hints=("Write the margin as one over something.", "That something is √games."),
        solution="1% is 1/100, so you need 100 × 100 = **10,000** games.",
        slips={
            **size_slips(Fraction(1, 100)),
            (1, 10): "Write the percentage as a fraction, turn it upside down, and square it.",
        },
    ),
    Question(
        "exit_verdict",
        "Ana's new bot beats her old one in 15 of 25 games. **What has she shown?**",
        part="Exit ticket",
        after="small_edge",
        kind="choice",
        options={
            "better": "The new bot is better",
            "open": "It might be better, equal or worse",
            "equal": "The bots are equally good",
        },
        answer="better" if is_clear(15, 25) else "open",
        hints=("Find the interval.", "Which true chances are inside it?"),
        solution=f"**It might be better, equal or worse.** {interval_working(15, 25)} She needs to "
        "plan a much longer contest.",
        slips={
            "better": "Take the margin off her share. Is it still above a half?",
            "equal": "Equal bots would fit her result. Would anything else?",
        },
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

# A result, and what its sample is made of.
RESULTS = (
    ("Your bot wins {:,} of {:,} games against Rita's.", "games"),
    ("In a simulation, the dealer takes the last trick in {:,} of {:,} rounds.", "rounds"),
    ("A chess program wins {:,} of {:,} games.", "games"),
    ("In a random sample of a town's voters, {:,} of {:,} want a new cycle lane.", "voters"),
    ("A gardener finds that {:,} of {:,} seeds sprout.", "seeds"),
    ("In a random sample of buses, {:,} of {:,} are on time.", "buses"),
    ("A drawing pin lands point up in {:,} of {:,} drops.", "drops"),
)


def interval_problem(luck: Luck) -> Problem:
    (story, things), size = luck.pick(RESULTS), luck.pick([10, 20, 25, 40, 50, 100]) ** 2
    share, gap = Fraction(34 + luck.roll(31), 100), exact_margin(size)
    wins, side = int(share * size), luck.pick([-1, -1, 0, 1, 1])
    luck.given(wins == share * size and (wins, size) not in LESSONS_RESULTS)
    if side:
        ask = f"the {'low' if side < 0 else 'high'} end of the 95% confidence interval"
        answer, slips = share + side * gap, end_slips(wins, size, side)
    else:
        ask, answer = "the 95% margin of error", gap
        slips = {
            gap**2: "Luck fades more slowly than that. Take the square root first.",
            share: "That is the share. The margin says how far out it may be.",
            2 * gap: "That is the width of the whole interval. The margin is one side of it.",
        }
    return Problem(
        f"{story.format(wins, size)} **By the quick square-root rule, what is {ask}?**",
        answer=answer,
        kind="probability",
        slips=slips,
        hints=(
            f"The margin is one over the square root of the number of {things}.",
            "Find the share. The interval reaches one margin below it, and one margin above."
            if side
            else f"Use all the {things}, and not only those that were counted as successes.",
        ),
        solution=f"**{share_text(answer)}**. {interval_working(wins, size)}",
    )


# What is wanted, and what the sample is made of.
STUDIES = (
    ("Sam wants to know how often his bot beats Rita's.", "games"),
    ("Bo is simulating a card game, to find how often the dealer wins.", "games"),
    ("A newspaper wants to know what share of voters back the mayor.", "voters"),
    ("A seed company wants to know what share of its seeds sprout.", "seeds"),
    ("A railway wants to know what share of its trains are on time.", "trains"),
)


def sample_size_problem(luck: Luck) -> Problem:
    (story, things), form = luck.pick(STUDIES), luck.pick(["margin", "interval", "shrink"])
    if form == "shrink":
        size, times = 50 * (1 + luck.roll(11)), 1 + luck.roll(4)
        part = {2: "half", 3: "a third", 4: "a quarter", 5: "a fifth"}[times]
        return Problem(
            f"{story} A sample of {size} {things} gives a margin of error that is too wide. **How "
            f"many {things} would give {part} of that margin?**",
            answer=size * times**2,
            slips={
                size * times: "The margin follows the square root of the size, so that is too few.",
                Fraction(size, times): "A smaller margin needs a bigger sample.",
                times**2: f"That is how many times as big. How many {things} is that?",
            },
            hints=(
                "The margin is one over the square root of the size. What must the root do?",
                f"The square root must be {times} times as big. What does that do to the size?",
            ),
            solution=f"**{size * times**2:,}**. The square root must be {times} times as big, so "
            f"the sample must be {times} × {times} = {times**2} times as big: {size} × {times**2}.",
        )
    # The lesson's own questions use margins of 1%, 2.5%, 5% and 10%.
    root = luck.pick([25, 50, 80, 125, 200, 250])
    gap, first_step = Fraction(1, root), ""
    slips = size_slips(gap)
    if form == "margin":
        ask = f"how many {things} give a 95% margin of error of {share_text(gap)}?"
    else:
        middle = Fraction(39 + luck.roll(21), 100)
        luck.given(root != 80)
        story += (
            f" The 95% confidence interval comes out as {share_text(middle - gap)} to "
            f"{share_text(middle + gap)}."
        )
        ask = f"how many {things} were in the sample?"
        first_step = "The margin is half the width of the interval. "
        slips[Fraction(root**2, 4)] = "The margin is only half the width of the interval."
    return Problem(
        f"{story} **By the quick square-root rule, {ask}**",
        answer=root**2,
        slips=slips,
        hints=(
            f"{first_step}Write the margin as one over something.",
            f"That something is the square root of the number of {things}.",
        ),
        solution=f"**{root**2:,}**. {first_step}A margin of {share_text(gap)} is 1/{root}, so the "
        f"square root of the size is {root}. That makes {root} × {root} {things}.",
    )


# A contest, and what is counted.
TRIALS = (
    ("Your bot will play {:,} games against Sam's.", "wins"),
    ("A new chess program will play {:,} games against the old one, with no draws.", "wins"),
    ("{:,} people will each choose between a new soup and the old one.", "votes for the new soup"),
    ("A poll will ask {:,} random voters to say yes or no to a new bridge.", "yes answers"),
)


def clear_lead_problem(luck: Luck) -> Problem:
    (story, things), root = luck.pick(TRIALS), luck.pick([6, 8, 12, 14, 16, 18, 20, 30, 40, 50, 60])
    size, side = root**2, luck.pick([1, 1, -1])
    half = size // 2
    edge = half + side * root
    end, way, best = ("low", "above", "smallest") if side > 0 else ("high", "below", "largest")
    return Problem(
        f"{story.format(size)} Use the quick square-root rule. **What is the {best} number of "
        f"{things} that puts the whole 95% confidence interval {way} a half?**",
        answer=edge + side,
        slips={
            edge: f"That puts the {end} end at exactly a half. It must be {way} a half.",
            half + side: f"The share would be {way} a half, but not its whole interval.",
            root: "That is the margin, as a count. Start from half of the total.",
            half - side * (root + 1): "That is on the other side of a half.",
        },
        hints=(
            "The margin is one over the square root of the total. How many of the total is that?",
            f"Start from half of the total. You must be more than one margin {way} it.",
        ),
        solution=f"**{edge + side:,}**. The margin is 1/√{size:,} = 1/{root}, and 1/{root} of "
        f"{size:,} is {root}. Half of the total is {half:,}, so the number must be {way} "
        f"{half:,} {'+' if side > 0 else '−'} {root} = {edge:,}.",
        solution_diagram=equal_players(
            size, lambda n: side * (n - edge) > 0, "Count, by luck alone"
        )
        if size < 200
        else None,
    )


# Two equal rivals, what they play, and the one that is asked about.
RIVALS = (
    ("Your bot and Rita's are equally good. They play {} games.", "your bot"),
    ("Ana and Bo are equally good at table tennis. They play {} games.", "Ana"),
    ("Two rowing crews, Red and Blue, are equally fast. They race {} times.", "Red"),
    ("Sam and Dee are equally good at draughts. They play {} games.", "Dee"),
)


def lucky_score_problem(luck: Luck) -> Problem:
    story, one = luck.pick(RIVALS)
    games, losses, sides = 3 + luck.roll(6), luck.roll(3) - 1, luck.roll(2)
    least = games - losses
    luck.given(2 * least > games + 1)
    ways = [comb(games, wins) for wins in range(least, games + 1)]
    chance = Fraction(sum(ways), 2**games)
    slips = {
        Fraction(sides * len(ways), games + 1): "The scores are not equally likely. Count orders.",
        (3 - sides) * chance: "Either of them could be the one who does it."
        if sides == 2
        else "That counts both rivals. The question names only one.",
    }
    if losses:
        slips[Fraction(sides * ways[0], 2**games)] = "Count the even better scores too."
    terms = " + ".join(f"C({games}, {wins})" for wins in range(least, games + 1))
    doubled = f" Either could do it, which makes {2 * sum(ways)}." if sides == 2 else ""
    return Problem(
        f"{story.format(games)} The results are independent, with no draws. **What is the chance "
        f"that {'one or other of them' if sides == 2 else one} wins "
        f"{f'at least {least} times' if losses else 'every time'}?**",
        answer=sides * chance,
        kind="probability",
        slips=slips,
        hints=(
            "Each result is like a coin toss. In how many orders can all the tosses fall?",
            "C(n, k) of the orders give a rival exactly k wins. Count all the orders that will do.",
        ),
        solution=f"**{sides * sum(ways)}/{2**games}**, or {percent(sides * chance)}. There are "
        f"$2^{games}$ = {2**games} equally likely orders. For one named rival, {terms} = "
        f"{sum(ways)} of them will do.{doubled}",
        solution_diagram=equal_players(
            games, lambda wins: wins >= least or (sides == 2 and wins <= losses), f"Wins for {one}"
        ),
    )


LESSONS_RESULTS = {*CONTESTS.values(), (228, 400), (1275, 2500), (375, 625)}
TOPICS = (
    Topic("lucky-score", "Lucky scores", lucky_score_problem, after="seven_of_ten"),
    Topic("poll-interval", "Margins and intervals", interval_problem, after="finish_the_interval"),
    Topic("clear-lead", "A clear lead", clear_lead_problem, after="finish_the_interval"),
    Topic("plan-a-sample", "How big a sample?", sample_size_problem, after="finish_the_plan"),
)

LESSON = Lesson(
    "build-a-bot",
    "Build a bot",
    ITEMS,
    topics=TOPICS,
    question="Your bot beat mine. Is it better, or was it lucky?",
    recap="Two players can be equally good, and one may still win more games. Today you will find "
    "out how big a lead must be before it shows skill. You need two dice and a calculator.",
    needs_python=True,
)
