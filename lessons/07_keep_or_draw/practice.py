"""The topics for practice."""

from fractions import Fraction
from typing import Any

from maths import a_draw, chance, draw_story, outs, tree, unseen_by

from chicago_teach import Distribution, cards
from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Select,
    Topic,
    TreeDiagram,
    decimal_text,
    listed,
)
from chicago_teach.cards import Cards, Category


def worth_table(points: Distribution[int], heading: str = "Points") -> str:
    """Each score times its chance, over the number of things that could be drawn."""
    total = points.total_count
    rows = (
        f"| {score} | {ways}/{total} | {score * ways}/{total} |"
        for score, ways in sorted(points.counts.items(), reverse=True)
    )
    return "\n".join([f"| {heading} | Chance | {heading} × chance |", "|---|---|---|", *rows])


def points_of(odds: Distribution[Category]) -> Distribution[int]:
    return odds.map(lambda kind: kind.points)


SCORING = "Points: " + ", ".join(f"{str(k).lower()} {k.points}" for k in list(Category)[1:8]) + "."


# The story, what is taken, and the two kinds.
BAGS = (
    ("A drawer has {a} grey socks and {b} navy socks. You take {n}", "sock", "grey", "navy"),
    ("A bag has {a} red counters and {b} blue counters. You take {n}", "counter", "red", "blue"),
    ("A pile has {a} red cards and {b} black cards. You deal {n}", "card", "red", "black"),
    ("A tray has {a} ripe plums and {b} unripe plums. You buy {n}", "plum", "ripe", "unripe"),
    ("A pond has {a} tagged fish and {b} untagged fish. You net {n}", "fish", "tagged", "untagged"),
    ("A litter has {a} male mice and {b} female mice. A vet takes {n}", "mouse", "male", "female"),
    ("A box has {a} new balls and {b} worn balls. A coach takes {n}", "ball", "new", "worn"),
)


def a_bag(luck: Luck, taken: str) -> tuple[str, str, dict[str, int]]:
    story, thing, one, other = luck.pick(BAGS)
    total = luck.pick([8, 12, 14] if thing == "mouse" else [8, 12, 14, 18, 20, 24])
    a = luck.pick(range(3, total - 2))
    luck.given({a, total - a} != {3, 5})
    story = story.format(a=a, b=total - a, n=taken)
    return f"{story} at random, without putting any back.", thing, {one: a, other: total - a}


def next_branch(luck: Luck) -> Problem:
    is_third = luck.flip(0.4)
    story, thing, bag = a_bag(luck, "three" if is_third else "two")
    before = [luck.pick(list(bag)) for _ in range(1 + is_third)]
    wanted, total = luck.pick(list(bag)), sum(bag.values())
    top, bottom = bag[wanted] - before.count(wanted), total - len(before)
    path = TreeDiagram(lambda luck: luck.draw(bag, len(before) + 1), (*before, wanted))
    known = f"the first {thing} is {before[0]}" + f" and the second is {before[-1]}" * is_third
    asked = f"**Given that {known}, what is the chance that the next is {wanted}?**"
    diagram = None
    if not is_third and luck.flip(0.7):
        unwanted = next(kind for kind in bag if kind != wanted)
        diagram = tree(bag, blanks=[[*before, wanted], [*before, unwanted]])
        asked = "**What chance goes at (a) on the tree?**"
    slips = {
        Fraction(bag[wanted], total): "That is for the first draw. What is left by now?",
        chance(path): "That is the whole path. You need only its last branch.",
    }
    if wanted in before:
        slips[Fraction(top, total)] = "There are fewer left in all, too."
        slips[Fraction(bag[wanted], bottom)] = f"There are fewer {wanted} ones left, too."
    else:
        slips[Fraction(top - 1, bottom)] = f"None of the {wanted} ones has been taken yet."
    return Problem(
        f"{story} {asked}",
        answer=Fraction(top, bottom),
        diagram=diagram,
        slips=slips,
        hints=[
            f"Suppose that {known}. How many are left in all?",
            f"How many of those that are left are {wanted}?",
        ],
        solution=f"**{top}/{bottom}**. When {known}, {bottom} are left, and {top} of them "
        f"{'is' if top == 1 else 'are'} {wanted}. It is the last branch of the ticked path.",
        solution_diagram=path,
    )


def two_draws(luck: Luck) -> Problem:
    story, _, bag = a_bag(luck, "two")
    luck.given(sorted(bag.values()) not in ([5, 7], [3, 11], [5, 9]))  # The lesson's own.
    (one, other), total = luck.draw(list(bag), 2), sum(bag.values())
    both, neither, mixed = [(one, one)], [(other, other)], [(one, other), (other, one)]
    event, paths = luck.pick(
        [
            (f"both are {one}", both),
            (f"neither is {one}", neither),
            (f"the first is {one} and the second is {other}", mixed[:1]),
            (f"exactly one is {one}", mixed),
            (f"at least one is {one}", both + mixed),
            (f"they are both {one} or both {other}", both + neither),
        ]
    )
    tops = [(bag[first], bag[second] - (first == second)) for first, second in paths]
    pairs, ways = total * (total - 1), [a * b for a, b in tops]
    slips = {
        Fraction(sum(bag[a] * bag[b] for a, b in paths), total**2): "That puts the first one back.",
        Fraction(sum(ways), total**2): "The second draw is from one fewer in all.",
    }
    if len(paths) > 1:
        slips |= {Fraction(w, pairs): "That is only one path. Which others will do?" for w in ways}
    else:
        added = Fraction(tops[0][0], total) + Fraction(tops[0][1], total - 1)
        slips[added] = "Along a path you multiply. Do not add."
    working = " + ".join(f"{a}/{total} × {b}/{total - 1}" for a, b in tops)
    return Problem(
        f"{story} **What is the chance that {event}?**",
        answer=Fraction(sum(ways), pairs),
        slips=slips,
        hints=[
            "Draw a tree. On each second branch, put what is left after the first draw.",
            "Tick each path that will do. Multiply along it, and add if there are several.",
        ],
        solution=f"**{sum(ways)}/{pairs}**. Multiply along "
        f"{'each ticked path, and add' if len(paths) > 1 else 'the ticked path'}: {working}.",
        solution_diagram=tree(bag, lambda two: two in paths),
    )


# What is drawn from, what is drawn, and what each holds.
DIPS = (
    ("A lucky dip has", "parcels", "stickers"),
    ("A school fair has a tub of", "envelopes", "house points"),
    ("A café has a jar of", "folded tickets", "loyalty stamps"),
)


def lucky_dip(luck: Luck) -> Problem:
    start, things, prize = luck.pick(DIPS)
    big, small, total = luck.pick([10, 12, 20, 25]), luck.pick([2, 3, 5]), luck.pick([20, 25, 30])
    at_first = {big: luck.roll(3) + 1, small: luck.roll(5) + 3}
    taken, blanks = luck.pick([big, small]), luck.roll(5) + 1
    left = {score: ways - (score == taken) for score, ways in at_first.items()}
    points = Distribution({**left, 0: total - blanks - 1 - sum(left.values())})
    before = Fraction(sum(score * ways for score, ways in at_first.items()), total)
    kinds = listed(f"{ways} win {score} {prize} each" for score, ways in at_first.items())
    return valuing(
        f"{start} {total} {things}. Of these, {kinds}. The rest win nothing. So far {blanks + 1} "
        f"have been taken: one won {taken} {prize}, and the others nothing. You take the next. "
        f"**What is the expected number of {prize} that you win?**",
        points,
        prize,
        f"There are {points.total_count} {things} left, and one prize of {taken} has gone.",
        {before: "That was the value at the start. Count what is left now."},
    )


def valuing(
    prompt: str, points: Distribution[int], unit: str, counts: str, slips: dict[Any, str]
) -> Problem:
    total, best, mean = points.total_count, max(points), points.mean()
    return Problem(
        prompt,
        answer=mean,
        kind="value",
        unit=unit,
        slips={
            best * points[best]: "That is only the top prize's part. The others add something too.",
            Fraction(sum(points), len(points)): "The results are not equally likely.",
            **slips,
        },
        hints=[
            "List each result that you could get, and count how many of those left would give it.",
            "Multiply each score by its chance, and add.",
        ],
        solution=f"**{mean * total}/{total}**, or about {decimal_text(mean, 3)} {unit}. "
        f"{counts} Add the last column.\n\n" + worth_table(points, unit.capitalize()),
    )


def draw_worth(luck: Luck) -> Problem:
    if luck.flip(0.25):
        return lucky_dip(luck)
    hand, seen, _ = a_draw(luck)
    odds = cards.draw_odds(hand, hand[4:], seen)
    points = points_of(odds)
    counts = listed(f"{odds.counts[kind]} for “{str(kind).lower()}”" for kind in sorted(odds)[::-1])
    counts = f"Sort the {odds.total_count} unseen cards by the hand that they give: {counts}."
    prompt = f"{draw_story(hand, seen)} {SCORING} **What is your expected score?**"
    out_of_52 = points.mean() * points.total_count / 52
    return valuing(
        prompt, points, "points", counts, {out_of_52: "Only unseen cards go on the bottom."}
    )


def pick_the_outs(luck: Luck) -> Problem:
    hand, seen, aim = a_draw(luck)
    unseen, name = unseen_by(Cards([*hand, *seen])), str(aim).lower()
    found = Cards(card for card in unseen if cards.evaluate([*hand[:4], card]).category is aim)
    return Problem(
        f"{draw_story(hand, seen)} **Pick every out that would make a {name}.**",
        answer=Select(unseen, found),
        hints=[
            f"Look at the four cards that you keep. What do they lack for a {name}?",
            "Each row is a suit, and each column is a rank. More than one rank may do.",
        ],
        solution=f"Only {listed(found, 'or')} will do. The chance is {len(found)}/{len(unseen)}.",
    )


def complete_the_tree(luck: Luck) -> Problem:
    story, _, bag = a_bag(luck, "two")
    luck.given(sorted(bag.values()) not in ([5, 7], [3, 11], [5, 9]))  # The lesson's own.
    one, other = bag
    total, wanted = sum(bag.values()), luck.pick([one, other])
    blanks = [[luck.pick([one, other])], [one, luck.pick([one, other])], [other, other]]
    ways, pairs = bag[wanted] * (bag[wanted] - 1), total * (total - 1)
    return Problem(
        f"{story} **Complete the tree, and find the chance.**",
        answer=Fill(
            f"P(both are {wanted}) = [[{ways}/{pairs}]]",
            diagram=tree(bag, blanks=blanks),
            slips={"d": {Fraction(bag[wanted], total) ** 2: "That puts the first one back."}},
        ),
        hints=[
            "For each second branch, ask what is left. The branches of a fork add up to 1.",
            f"Multiply along the path on which both are {wanted}.",
        ],
        solution=f"The second draw is from {total - 1}, with one fewer of the kind that came "
        f"first. {bag[wanted]}/{total} × {bag[wanted] - 1}/{total - 1} = {ways}/{pairs}.",
    )


TOPICS = [
    Topic("pick-the-outs", "Find the outs", pick_the_outs, after="flush_draw"),
    Topic("dependent-tree", "A tree without replacement", complete_the_tree, after="exit_pens"),
    Topic("outs", "Outs, and what is left", outs, after="flush_draw"),
    Topic("next-branch", "The next branch of a tree", next_branch, after="exit_pens"),
    Topic("no-replacement", "Two draws without replacement", two_draws, after="exit_pens"),
    Topic("draw-worth", "What a draw is worth", draw_worth, after="exit_plans"),
]
