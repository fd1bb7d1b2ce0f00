"""The values, experiments and diagrams that lesson.md names."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from chicago_teach import Distribution, cards
from chicago_teach.authoring import (
    Data,
    Finding,
    Luck,
    Problem,
    TreeDiagram,
    counted,
    draw_sample,
    mean_with_margin,
)
from chicago_teach.cards import Card, Cards, Category

# A line, and not a table, so that it wraps on a phone.
POINTS = " · ".join(f"{k} **{k.points}**".replace(" ", "&nbsp;") for k in sorted(Category)[1:])
TEMPTING, WITH_AN_ACE = cards.parse("Ks Qs Js Jd 4c"), cards.parse("8s 8d Ac 5h 2d")
FOUR_HEARTS, THREE_HEARTS = cards.parse("2h 6h 9h Qh 4c"), cards.parse("2h 7h Kh 9s 4c")
OPEN_RUN, SEEN = cards.parse("5c 6d 7s 8h Kd"), cards.parse("Kh 3h 7d Js Tc")
TEMPTING_DISCARDS = {"pair": "Ks Qs 4c", "royal": "Jd 4c", "all": ""}
ACE_DISCARDS = {"pair": "Ac 5h 2d", "ace": "5h 2d"}

FLUSH_DRAW = cards.draw_odds(FOUR_HEARTS, "4c")
UNSEEN, HEARTS = FLUSH_DRAW.total_count, FLUSH_DRAW.counts[Category.FLUSH]
FLUSH_WHEN_SEEN = cards.draw_odds(FOUR_HEARTS, "4c", SEEN)[Category.FLUSH]
STRAIGHT_OUTS = cards.draw_odds(OPEN_RUN, "Kd").counts[Category.STRAIGHT]
TWO_HEARTS = cards.draw_odds(THREE_HEARTS, "9s 4c")[Category.FLUSH]
ROYAL_CHANCE = cards.draw_odds(TEMPTING, TEMPTING_DISCARDS["royal"])[Category.ROYAL_FLUSH]
THREE_SEVENS = cards.parse("7c 7d 7h Ks 2d")
FILLING_UP = cards.draw_odds(THREE_SEVENS, "Ks 2d")
TWO_PAIR, SHOWN = cards.parse("9c 9d 4h 4s Kc"), cards.parse("9h Jd")
INSIDE_RUN, GLIMPSED = cards.parse("5c 6d 8s 9h Kd"), cards.parse("7c 7h 2d Qh")
SWEETS, SOCKS, BULBS = {"red": 3, "green": 5}, {"black": 5, "white": 7}, {"bad": 3, "good": 11}
PLANS = Distribution({10: 1, 0: 49}), Distribution({3: 1, 1: 4, 0: 5})


def tree(bag: dict[str, int], event: Any = None, blanks: Any = ()) -> TreeDiagram:
    """Two draws without replacement."""
    return TreeDiagram(lambda luck: luck.draw(bag, 2), event, blanks=blanks)


def chance(lit: TreeDiagram) -> Fraction:
    assert lit.chance is not None
    return lit.chance


SOCKS_MATCH = tree(SOCKS, lambda two: two[0] == two[1])
BOX_FAILS = tree(BULBS, lambda two: "bad" in two)
ROYAL_TREE = tree({"out": 2, "miss": UNSEEN - 2}, blanks=[["out"], ["out", "out"], ["miss", "out"]])
BOTH_BLUE = tree({"blue": 5, "black": 9}, ("blue", "blue"))
HEARTS_LEFT = {"heart": 10, "other": UNSEEN - 10}


def unseen_by(seen: Cards) -> list[Card]:
    return [card for card in cards.PACK if card not in seen]


def leaves_one_in_five(shown: set[Card]) -> bool | str:
    hearts = HEARTS - sum(card.suit == "hearts" for card in shown)
    unseen = UNSEEN - len(shown)
    left = f"That leaves {counted(hearts, 'heart')} among {counted(unseen, 'unseen card')}."
    return 0 < 5 * hearts == unseen or left


THREE_EIGHTS = cards.parse("8s 8d 8c Kh 3c")
EIGHTS_DRAW = cards.draw_odds(THREE_EIGHTS, "3c")
IMPROVERS = [
    card
    for card in unseen_by(THREE_EIGHTS)
    if cards.evaluate([*THREE_EIGHTS[:4], card]).category >= Category.FULL_HOUSE
]


def worth(hand: Cards, discards: dict[str, str]) -> dict[str, float]:
    odds = cards.all_draw_odds(hand)
    return {key: float(cards.expected_points(odds[thrown])) for key, thrown in discards.items()}


TEMPTING_WORTH, ACE_WORTH = worth(TEMPTING, TEMPTING_DISCARDS), worth(WITH_AN_ACE, ACE_DISCARDS)


def compared(
    hand: Cards, discards: dict[str, str], plans: dict[str, str]
) -> Callable[[Data], Finding]:
    """The student's own mean points for each of two plans."""

    def finding(data: Data) -> Finding:
        means = []
        for key, plan in plans.items():
            drawn = data.sample(draw_sample(hand, cards.parse(discards[key])))
            if drawn.total_count < 100:
                return Finding(
                    "Too few draws", f"Keep {plan}, and draw 1,000 times.", is_missing=True
                )
            means.append(mean_with_margin(drawn.map(lambda kind: Category(kind).points)))
        first, second = plans.values()
        return Finding(
            " and ".join(means),
            f"Your mean points from keeping {first}, and from keeping {second}.",
        )

    return finding


def chance_of_an_out(outs: int, unseen: int, draws: int) -> float:
    all_miss = 1.0
    for drawn in range(draws):
        all_miss = all_miss * (unseen - outs - drawn) / (unseen - drawn)
    return 1 - all_miss


def best_points(hand: Cards) -> Fraction:
    every_choice = cards.all_draw_odds(hand).values()
    return max(cards.expected_points(odds) for odds in every_choice)


def a_draw(luck: Luck) -> tuple[Cards, Cards, Category]:
    """Five cards, of which the last is thrown; some other seen cards; and the hand hoped for."""
    aim = luck.pick({Category.FLUSH: 3, Category.STRAIGHT: 3, Category.FULL_HOUSE: 2})
    suits = ["clubs", "diamonds", "hearts", "spades"]
    if aim is Category.FLUSH:
        suit = luck.pick(suits)
        kept = [cards.Card(rank, suit) for rank in luck.draw(range(2, 15), 4)]
    elif aim is Category.STRAIGHT:
        low = luck.pick(range(3, 10))
        kept = [cards.Card(rank, luck.pick(suits)) for rank in luck.draw(range(low, low + 5), 4)]
    else:
        a, b = luck.draw(range(2, 15), 2)
        sizes = luck.pick([{a: 2, b: 2}, {a: 3, b: 1}])
        kept = [cards.Card(rank, s) for rank, n in sizes.items() for s in luck.draw(suits, n)]
    thrown, *seen = luck.draw([c for c in cards.PACK if c not in kept], luck.pick([1, 3, 4, 5, 6]))
    hand = Cards([*sorted(kept), thrown])
    odds = cards.draw_odds(hand, hand[4:], seen)
    luck.given(cards.evaluate(hand).category < aim and aim in odds)
    luck.given(thrown.rank not in {card.rank for card in kept})
    # With both on offer, it would be unclear whether a straight flush counts.
    luck.given(not (Category.FLUSH in odds and Category.STRAIGHT in odds))
    luck.given(max(odds) < Category.STRAIGHT_FLUSH)
    # The lesson's own questions and examples have these outs and unseen cards.
    luck.given((odds.counts[aim], odds.total_count) not in ((9, 47), (7, 42), (3, 45), (2, 43)))
    return hand, Cards(seen), aim


def draw_story(hand: Cards, seen: Cards) -> str:
    story = f"You hold {hand}, from a pack of 52. You throw away {hand[4]} and draw one new card."
    return story + f" You have seen that Rita has {seen}." * bool(seen)


# What there was, what has gone, what is asked, and the wanted kind and the rest as one and several.
STOCKS = (
    (
        "A playlist has {a} and {b}. It plays them in a random order, with no repeats.",
        "So far it has played {c} and {d}.",
        "the next is a rock song",
        ("rock song", "rock songs"),
        ("pop song", "pop songs"),
    ),
    (
        "The names of {a} and {b} are put in a hat for a cup draw.",
        "So far {c} and {d} have been drawn.",
        "the next is a northern club",
        ("northern club", "northern clubs"),
        ("southern club", "southern clubs"),
    ),
    (
        "A box starts with {a} and {b}, all wrapped alike.",
        "Your family has eaten {c} and {d}.",
        "the next one you take is a toffee",
        ("toffee", "toffees"),
        ("mint", "mints"),
    ),
)


def next_from_stock(luck: Luck) -> Problem:
    start, gone, event, one, other = luck.pick(STOCKS)
    a, b, c, d = luck.roll(8) + 5, luck.roll(10) + 7, luck.roll(4), luck.roll(5)
    left = a + b - c - d
    luck.given(2 * (a - c) != left)  # A half could be a guess.
    story = f"{start} {gone}".format(
        a=counted(a, *one), b=counted(b, *other), c=counted(c, *one), d=counted(d, *other)
    )
    return Problem(
        f"{story} **What is the chance that {event}?**",
        answer=Fraction(a - c, left),
        slips={
            Fraction(a, a + b): "That was the chance at the start. Some have gone since.",
            Fraction(a - c, a + b): "Those that have gone come off the bottom too.",
            Fraction(a - c, a + b - c): f"The {other[1]} that have gone come off the bottom too.",
            Fraction(a, left): f"There are fewer {one[1]} now, too.",
        },
        hints=[f"How many {one[1]} are left?", "Put that over the number left of both kinds."],
        solution=f"**{a - c}/{left}**. Count what is left.\n\n"
        f"| | {one[1].capitalize()} | {other[1].capitalize()} | In all |\n|---|---|---|---|\n"
        f"| At first | {a} | {b} | {a + b} |\n| Gone | {c} | {d} | {c + d} |\n"
        f"| Left | {a - c} | {b - d} | {left} |",
    )


def outs(luck: Luck) -> Problem:
    if luck.flip(0.2):  # Most card hands are turned down, so this comes to about a third.
        return next_from_stock(luck)
    hand, seen, aim = a_draw(luck)
    name, odds = str(aim).lower(), cards.draw_odds(hand, hand[4:], seen)
    ways, unseen = odds.counts[aim], odds.total_count
    helpful = [c for c in cards.PACK if c not in hand[:4]]
    helpful = [c for c in helpful if cards.evaluate([*hand[:4], c]).category is aim]
    left = Cards(card for card in helpful if card not in (*hand, *seen))
    slips = {
        Fraction(ways, 52): "The cards that you have seen come off the bottom.",
        Fraction(ways, unseen + 1): "The card that you throw away does not go back into the pack.",
    }
    if seen:
        slips[Fraction(ways, 47)] = "You have seen Rita's cards too, so they come off the bottom."
    if len(helpful) > ways:
        for bottom in (unseen, 47):
            slips[Fraction(len(helpful), bottom)] = "Rita holds at least one card that you need."
    return Problem(
        f"{draw_story(hand, seen)} **What is the chance that you make a {name}?**",
        answer=odds[aim],
        slips=slips,
        hints=[
            f"List the cards that would make a {name}. Cross off any that you have seen.",
            "Put the number of outs over the number of cards that you have not seen.",
        ],
        solution=f"**{ways}/{unseen}**. You have seen {52 - unseen} cards, so {unseen} are unseen. "
        f"Among them you have {counted(ways, 'out')}: {left}.",
    )


PAIR_OR_ROYAL_EVIDENCE = compared(
    TEMPTING,
    TEMPTING_DISCARDS,
    {"pair": "just the two jacks", "royal": "just the three spades"},
)

KEEP_THE_ACE_EVIDENCE = compared(
    WITH_AN_ACE, ACE_DISCARDS, {"pair": "only the eights", "ace": "the eights and the ace"}
)

TWO_HEARTS_DIAGRAM = tree(
    HEARTS_LEFT,
    blanks=[["heart"], ["other"], *([a, b] for a in HEARTS_LEFT for b in HEARTS_LEFT)],
)


def chance_of_an_out_replaced(outs, unseen, draws):
    return 1 - (1 - outs / unseen) ** draws


def chance_of_an_out_added(outs, unseen, draws):
    return draws * outs / unseen


def chance_of_an_out_all_miss(*case):
    return 1 - chance_of_an_out(*case)


BEST_POINTS_CASES = (
    (cards.parse("Th Tc 7d 4s 2c"),),
    (FOUR_HEARTS,),
    (cards.parse("3c 4d 5h 6s 7c"),),
)


def best_points_first_choice(hand):
    return cards.evaluate(hand).category.points


def best_points_last_choice(hand):
    return cards.expected_points(cards.draw_odds(hand, hand))
