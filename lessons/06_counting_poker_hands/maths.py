"""The values, experiments and diagrams that lesson.md names."""

from fractions import Fraction
from itertools import permutations
from math import comb, factorial, perm

from chicago_teach import Distribution, cards
from chicago_teach.authoring import (
    Data,
    Finding,
    Histogram,
    Luck,
    Problem,
    TreeDiagram,
    counted,
)
from chicago_teach.cards import Card, Cards, Category

HANDS = cards.census(5)
WAYS, ALL = HANDS.counts, HANDS.total_count
SUITED_RUNS = WAYS[Category.STRAIGHT_FLUSH] + WAYS[Category.ROYAL_FLUSH]
ONE_SUIT, IN_A_ROW = WAYS[Category.FLUSH] + SUITED_RUNS, WAYS[Category.STRAIGHT] + SUITED_RUNS
FLUSHES_PER_100 = Fraction(100 * WAYS[Category.FLUSH], WAYS[Category.STRAIGHT])
FLUSH_IN_PAIRS = Fraction(WAYS[Category.PAIR], WAYS[Category.FLUSH])
ROYAL, JUNK = cards.parse("As Ks Qs Js Ts"), cards.parse("Jd 9c 7h 4s 2d")
RITAS, SAMS = cards.evaluate("Qh Qc 5d 5s 2h"), cards.evaluate("Js Jd Th Tc As")
HOW_MANY = {"5": "About 5", "20": "About 20", "50": "About 50", "90": "About 90"}
NO_DEALS = Finding("No hands yet", "Deal 100,000 hands of five cards.", is_missing=True)
DEALT = cards.deal_categories(100_000, 5, seed=6).counts
SMALL_DEALS = [str(Cards(deal)) for deal in permutations(cards.parse("Js Qs Ks As"), 2)]
SMALL_HANDS = list({frozenset(deal.split()): deal for deal in SMALL_DEALS}.values())


def is_each_hand_once(deals: set[str]) -> bool | str:
    if len({frozenset(deal.split()) for deal in deals}) < len(deals):
        return "Two of those are the same hand, dealt in a different order."
    return len(deals) == len(SMALL_HANDS) or "Those are all different, but there are more."


def is_straight(picked: set[Card]) -> bool | str:
    if len(picked) != 5:
        return "Pick exactly five cards."
    if len({card.suit for card in picked}) == 1:
        return "Those are all in one suit."
    is_a_run = cards.evaluate(sorted(picked)).category is Category.STRAIGHT
    return is_a_run or "Those are not five ranks in a row. An ace can only go at an end."


def rung(kind: Category) -> str:
    one_in = ALL / WAYS[kind]
    return f"{kind} ({kind.points}) | 1 in {one_in:,.{0 if one_in > 10 else 1}f}"


RUNGS = [rung(kind) for kind in sorted(Category, reverse=True)]
LADDER = "\n".join(f"| {a} | {b} |" for a, b in zip(RUNGS[:5], RUNGS[5:], strict=True))


def group_chart(special: int, others: int, size: int, wanted: int, title: str) -> Histogram:
    """Every group of this size, sorted by how many of the special ones it has."""
    ways = {n: comb(special, n) * comb(others, size - n) for n in range(size + 1)}
    return Histogram(Distribution(ways), list(ways), marked=[wanted], x_title=title, noun="groups")


def junk_and_royals(data: Data) -> Finding:
    dealt = data.sample("hands:5")
    if not dealt:
        return NO_DEALS
    junk, royals = dealt.counts[Category.HIGH_CARD], dealt.counts[Category.ROYAL_FLUSH]
    return Finding(
        f"{junk:,} against {royals:,}",
        f"High-card hands against royal flushes, in your {counted(dealt.total_count, 'deal')}. "
        "But that counts whole families of hands, not these two.",
    )


def flushes_and_straights(data: Data) -> Finding:
    dealt = data.sample("hands:5").counts
    flushes, straights = dealt[Category.FLUSH], dealt[Category.STRAIGHT]
    if not straights:
        return NO_DEALS
    return Finding(
        f"{100 * flushes / straights:.0f} for every 100",
        f"You dealt {counted(flushes, 'flush', 'flushes')} and {counted(straights, 'straight')}."
        + " That is too few to trust." * (straights < 100),
    )


def choose(n: int, k: int) -> int:
    in_order = 1
    orders = 1
    for taken in range(k):
        in_order = in_order * (n - taken)
        orders = orders * (taken + 1)
    return in_order // orders


def is_one_suit(hand: Cards) -> bool:
    suits = {card.suit for card in hand}
    return len(suits) == 1


WORDS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


def countdown(start: int, steps: int) -> str:
    return " × ".join(str(start - step) for step in range(steps))


def choices_table(start: int, steps: int) -> str:
    places = " | ".join(str(step + 1) for step in range(steps))
    choices = " | ".join(str(start - step) for step in range(steps))
    return f"| Step | {places} |\n{'|---' * (steps + 1)}|\n| Choices | {choices} |"


# The facts, what one result is called, and the result whose chance may be asked for.
LINE_UPS = (
    ("A playlist has {n} songs, and plays each once.", "orders", "they play in alphabetical order"),
    ("{n} friends form a queue.", "queues", "they stand in order of age, youngest first"),
    ("A van must call once at each of {n} shops.", "routes", "it follows yesterday's route"),
    ("{n} different cards are laid in a row.", "rows", "the row is just as you predicted"),
)
SHORT_LISTS = (
    (
        "A code uses {r} of the {n} keys on a lock, one after another, with no repeats.",
        "codes",
        "your first guess opens the lock",
    ),
    (
        "A coach picks {r} of {n} players to take penalties, and the order that they go in.",
        "lists",
        "you guess the whole list, in the right order",
    ),
    (
        "A raffle has {n} tickets, and {r} different prizes. A ticket can win only once.",
        "results",
        "you guess which ticket wins each prize",
    ),
    (
        "From a pile of {n} different cards, {r} players get one card each.",
        "deals",
        "you guess every player's card",
    ),
)


def orders(luck: Luck) -> Problem:
    is_whole = luck.flip(0.4)
    facts, things, event = luck.pick(LINE_UPS if is_whole else SHORT_LISTS)
    n = luck.pick(range(4, 9) if is_whole else range(6, 16))
    r = n if is_whole else luck.pick([3, 4, 5])
    luck.given((is_whole or r < n - 1) and (n, r) not in ((9, 4), (7, 3)))
    facts, ways = facts.format(n=n if facts[0] != "{" else WORDS[n].capitalize(), r=r), perm(n, r)
    slips = {
        n**r: "That allows repeats. Each step has one choice fewer than the step before.",
        sum(range(n - r + 1, n + 1)): "Every choice can go with every later one, so multiply.",
    }
    if not is_whole:
        slips[comb(n, r)] = "The order matters here, so do not divide by the orders."
        slips[factorial(n)] = "That puts all of them in order. Stop when the places are filled."
    hints = [
        "How many choices are there at the first step? How many are left for the second?",
        f"There are {WORDS[r]} steps. Multiply the choices at each.",
    ]
    working = f"{f'{n}! = ' * is_whole}{countdown(n, r)}"
    if luck.flip(0.6):
        return Problem(
            f"{facts} **How many different {things} are possible?**",
            answer=ways,
            unit=things,
            slips=slips,
            hints=hints,
            solution=f"**{ways:,}**. The order matters, so multiply the choices: {working}.\n\n"
            + choices_table(n, r),
        )
    return Problem(
        f"{facts} All the possible {things} are equally likely. "
        f"**What is the chance that {event}?**",
        answer=Fraction(1, ways),
        slips={Fraction(1, wrong): words for wrong, words in slips.items()},
        hints=[f"Just one of the possible {things} will do. How many are there?", hints[1]],
        solution=f"**1/{ways}**. Just one will do, among {working} = {ways:,} {things}.\n\n"
        + choices_table(n, r),
    )


IN_ORDER_DIAGRAM = TreeDiagram(lambda luck: luck.draw(["Ana", "Bo", "Cy"], 3))


def choose_few_orders(n, k):
    return perm(n, k) / k


def choose_replaced(n, k):
    return n**k / factorial(k)


IS_ONE_SUIT_CASES = tuple(
    (cards.parse(hand),)
    for hand in (
        "2h 6h 9h Jh Kh",
        "2h 6h 9h Jh Kd",
        "2c 6s 9s Js Ks",
        "2s 6s 9c Js Ks",
        "3c 5c 7c 9c Qc",
        "2d 6c 9d Jd Kd",
        "2d 6d 9d Jc Kd",
        "5s 6s 7s 8s 9s",
    )
)


def is_one_suit_first_card(hand):
    return True


def is_one_suit_never(hand):
    return False
