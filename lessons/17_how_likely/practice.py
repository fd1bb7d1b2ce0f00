"""The topics for practice."""

from fractions import Fraction

from maths import PAINTS, chance_of, in_words, spinner

from chicago_teach.authoring import (
    Fill,
    Luck,
    Order,
    Place,
    Problem,
    Topic,
    decimal_text,
    listed,
    markdown_table,
)

COLOURS = list(PAINTS)
TABLES = (
    ("A bent spinner lands on red, blue or green.", ("Red", "Blue", "Green")),
    ("A team wins, draws or loses its next match.", ("Win", "Draw", "Lose")),
    ("A student walks, cycles or takes the bus to school.", ("Walk", "Cycle", "Bus")),
)


def on_the_scale(luck: Luck) -> Problem:
    colours = [luck.pick(COLOURS[:3]) for _ in range(luck.pick([4, 5, 8, 10]))]
    colour, is_opposite = luck.pick(colours), luck.flip()
    ways = len(colours) - colours.count(colour) if is_opposite else colours.count(colour)
    chance, event = Fraction(ways, len(colours)), f"{'not ' * is_opposite}{colour}"
    luck.given(0 < chance < 1 and chance != Fraction(1, 2))
    return Problem(
        f"You spin this spinner once. **Put P({event}) on the scale.**",
        diagram=spinner(colours),
        answer=Place(chance),
        slips={
            1 - chance: "That is the chance that it does not happen.",
            Fraction(1, 2): "It happens or it does not, but those are not equally likely.",
        },
        hints=[
            f"Count the parts that are {event}, and then count all of the parts.",
            "Divide the first number by the second, to get a decimal.",
        ],
        solution=f"It is {ways}/{len(colours)}, which is {decimal_text(chance)}.",
    )


def best_bag(luck: Luck) -> Problem:
    bags = [{"red": luck.roll(9), "blue": luck.roll(9)} for _ in range(3)]
    bags.sort(key=lambda bag: chance_of("red", bag))
    chances, reds = [chance_of("red", bag) for bag in bags], [bag["red"] for bag in bags]
    # Counting the reds must not give the right order.
    luck.given(
        min(chances[1] - chances[0], chances[2] - chances[1]) > 0.08 and reds != sorted(reds)
    )
    return Problem(
        "You take one counter from a bag. **Put the bags in order of their chance of red.**",
        answer=Order([in_words(bag) for bag in bags], ends=("Least likely", "Most likely")),
        hints=[
            "For each bag, write the reds over all of the counters.",
            "Turn the fractions into decimals, and compare those.",
        ],
        solution=f"In order, the chances are {listed(decimal_text(each, 2) for each in chances)}.",
    )


def missing_chance(luck: Luck) -> Problem:
    story, names = luck.pick(TABLES)
    first, second = (Fraction(luck.roll(12), 20) for _ in range(2))
    luck.given(first + second < 1 and first + 2 * second != 1)
    known, rest = [decimal_text(first), decimal_text(second)], decimal_text(1 - first - second)
    return Problem(
        f"{story} **Find the missing chance.**",
        answer=Fill(
            markdown_table(["", *names], ["Chance", *known, f"[[{rest}]]"]),
            slips={"a": {first + second: "That is the other two together. Take it from 1."}},
        ),
        hints=["One of the three must happen.", "Add the two that you know, and take that away."],
        solution=f"The chances add up to 1, and 1 − {known[0]} − {known[1]} = {rest}.",
    )


def in_a_ratio(luck: Luck) -> Problem:
    story, (given, less, more) = luck.pick(TABLES)
    times, share = luck.pick([2, 3, 4]), Fraction(luck.roll(14), 50)
    known = 1 - (times + 1) * share
    luck.given(known > 0)
    small, large = decimal_text(share), decimal_text(times * share)
    return Problem(
        f"{story} “{more}” is {times} times as likely as “{less}”. **Complete the table.**",
        answer=Fill(
            markdown_table(
                ["", given, less, more],
                ["Chance", decimal_text(known), f"[[{small}]]", f"[[{large}]]"],
            ),
            slips={"a": {(1 - known) / times: "Count the smaller one's own share too."}},
            follows={"b": f"{times} * a"},
        ),
        hints=[
            "Find what is left for the two of them together.",
            "Split that into equal shares, with one for the less likely result.",
        ],
        solution=f"{decimal_text(1 - known)} is left for {times + 1} shares, so each is {small}.",
    )


TOPICS = [
    Topic("on-the-scale", "Mark it on the scale", on_the_scale, after="spinner_red"),
    Topic("best-bag", "Compare chances", best_bag, after="more_reds"),
    Topic("missing-chance", "The missing chance", missing_chance, after="school_bus"),
    Topic("chances-in-ratio", "Chances in a ratio", in_a_ratio, after="school_bus"),
]
