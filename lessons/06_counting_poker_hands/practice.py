"""The topics for practice."""

from fractions import Fraction
from math import comb, factorial, perm

from maths import choices_table, countdown, group_chart, orders

from chicago_teach.authoring import (
    Fill,
    Luck,
    Problem,
    Topic,
    counted,
)


def written_out(n: int, r: int) -> str:
    return (
        f"C({n}, {r}) = " + (f"({countdown(n, r)}) ÷ {r}! = " if r > 1 else "") + f"{comb(n, r):,}"
    )


# The facts, what one result is called, and one member who may be put in or left out.
GROUPS = (
    ("A coach picks {r} of {n} swimmers for a gala.", "squads", "the captain"),
    ("You choose {r} of {n} different fruits for a smoothie.", "smoothies", "banana"),
    (
        "An exam has {n} questions, and you must answer {r} of them.",
        "choices",
        "the first question",
    ),
    ("A lab tests {r} of {n} water samples.", "sets", "the oldest sample"),
    ("You are dealt {r} cards from a pile of {n} different cards.", "hands", "the ace of spades"),
    ("You take {r} of your {n} board games on holiday.", "sets", "your favourite"),
)


def combinations(luck: Luck) -> Problem:
    facts, things, member = luck.pick(GROUPS)
    size, taken = luck.pick(range(7, 17)), luck.pick([2, 3, 4, 5])
    twist = luck.pick({"": 2, "include": 1, "leave out": 1})
    n, r = size - bool(twist), taken - (twist == "include")
    luck.given(r > 1 and (n, r) not in ((9, 4), (7, 3), (11, 3), (13, 5), (13, 3)))
    asked, first = "are possible", "The order does not matter."
    slips = {
        perm(n, r): "That counts each one again for every order that it could be chosen in.",
        n**r: "Nothing can be chosen twice, and the order does not matter.",
    }
    if r > 2:
        slips[Fraction(perm(n, r), r)] = "Divide by the number of orders, which is a factorial."
    if twist:
        facts += " The ace of spades is in the pile." * (things == "hands")
        asked = f"{twist} {member}"
        first = f"{'Put in' if twist == 'include' else 'Set aside'} {member}, and choose {r} "
        first += f"from the other {n}."
        slips[comb(size, taken)] = f"That counts them all. Count only those that {asked}."
    return Problem(
        f"{facts.format(n=size, r=taken)} **How many different {things} {asked}?**",
        answer=comb(n, r),
        unit=things,
        slips=slips,
        hints=[
            f"Deal with {member} first. How many are still to be chosen, and from how many?"
            if twist
            else "Would choosing the same ones in another order give anything new?",
            "Count the choices in order. Then divide by the number of orders of those chosen.",
        ],
        solution=f"**{comb(n, r):,}**. {first}\n\n{choices_table(n, r)}\n\nThat makes "
        f"{perm(n, r):,} lists. Each result is listed {r}! = {factorial(r)} times, so "
        f"C({n}, {r}) = {perm(n, r):,} ÷ {factorial(r)} = {comb(n, r):,}.",
    )


# The facts, what one result is called, and the two kinds, each as one and as several.
MIXTURES = (
    (
        "A hospital unit has {a} nurses and {b} doctors. A team of {r} is picked",
        "teams",
        ("nurse", "nurses"),
        ("doctor", "doctors"),
    ),
    (
        "A shelter has {a} cats and {b} dogs. A vet picks {r} of them",
        "groups",
        ("cat", "cats"),
        ("dog", "dogs"),
    ),
    (
        "A club has {a} juniors and {b} seniors. A committee of {r} is picked",
        "committees",
        ("junior", "juniors"),
        ("senior", "seniors"),
    ),
    (
        "A pile of cards has {a} hearts and {b} spades, all different. You take {r} cards",
        "hands",
        ("heart", "hearts"),
        ("spade", "spades"),
    ),
    (
        "Your letter tiles are {a} vowels and {b} consonants, all different. You pick up {r}",
        "sets",
        ("vowel", "vowels"),
        ("consonant", "consonants"),
    ),
)


def in_steps(luck: Luck) -> Problem:
    facts, things, first, second = luck.pick(MIXTURES)
    a, b, r = luck.pick(range(4, 6 if things == "sets" else 10)), luck.roll(6) + 3, luck.roll(3) + 2
    k = luck.roll(r - 1)
    luck.given(k < a and r - k < b)
    ways, rest = comb(a, k), comb(b, r - k)
    wanted, others = counted(k, *first), counted(r - k, *second)
    return Problem(
        f"{facts.format(a=a, b=b, r=r)}. **How many different {things} have exactly {wanted}?**",
        answer=ways * rest,
        unit=things,
        slips={
            comb(a + b, r): f"That counts all the {things}, whatever is in them.",
            perm(a, k) * perm(b, r - k): "The order does not matter, so use combinations.",
            ways * comb(a + b - k, r - k): f"The other places must all go to {second[1]}.",
            ways: f"That chooses from the {first[1]}. Now fill the rest from the {second[1]}.",
            ways + rest: "Each choice at one step goes with each at the other, so multiply.",
        },
        hints=[
            f"With exactly {wanted}, how many {second[1]} must there be?",
            f"Count the ways to choose from the {first[1]}, then from the {second[1]}. Multiply.",
        ],
        solution=f"**{ways * rest:,}**. Build it in two steps, and multiply: {ways} × {rest}.\n\n"
        f"| Choose | Ways |\n|---|---|\n| {wanted} | {written_out(a, k)} |\n"
        f"| {others} | {written_out(b, r - k)} |",
    )


def chance_by_counting(luck: Luck) -> Problem:
    facts, things, first, second = luck.pick(MIXTURES)
    a, b, r = luck.pick(range(4, 6 if things == "sets" else 10)), luck.roll(6) + 3, luck.roll(2) + 2
    k = luck.pick(range(r + 1))
    luck.given((a, b, r) not in ((8, 5, 3), (5, 8, 3)))
    ways, total = comb(a, k) * comb(b, r - k), comb(a + b, r)
    share = Fraction(a, a + b)
    slips = {
        comb(r, k) * share**k * (1 - share) ** (r - k): "That lets the same one be picked twice.",
        Fraction(1, total): f"That is for just one of the {things}. How many of them will do?",
        share: f"That is for a single pick. Count whole {things}, on the top and on the bottom.",
    }
    if 0 < k < r:
        event, working = f"exactly {counted(k, *first)}", f"C({a}, {k}) × C({b}, {r - k})"
        hint = f"Choose from the {first[1]}, then fill the rest from the {second[1]}, and multiply."
        slips[Fraction(comb(a, k), total)] = f"Choose from the {second[1]} too, and multiply."
        slips[Fraction(comb(a, k) + comb(b, r - k), total)] = "Multiply the two steps. Do not add."
    else:
        event, working = f"{'only' if k else 'no'} {first[1]}", f"C({a if k else b}, {r})"
        hint = f"How many {things} can be made from the {(first if k else second)[1]} alone?"
    return Problem(
        f"{facts.format(a=a, b=b, r=r)} at random. **What is the chance of getting {event}?**",
        answer=Fraction(ways, total),
        slips=slips,
        hints=[f"How many different {things} are there in all? That goes on the bottom.", hint],
        solution=f"**{ways}/{total}**. There are C({a + b}, {r}) = {total:,} equally likely "
        f"{things}. Of those, {working} = {ways} {'has' if ways == 1 else 'have'} {event}.",
        solution_diagram=group_chart(a, b, r, k, f"Number of {first[1]}"),
    )


def lists_to_groups(luck: Luck) -> Problem:
    facts, things, _ = luck.pick(GROUPS)
    n, r = luck.pick(range(6, 15)), luck.pick([3, 4, 5])
    luck.given(r < n - 1 and (n, r) not in ((8, 4), (9, 4), (7, 3), (11, 3), (13, 5), (13, 3)))
    return Problem(
        f"{facts.format(n=n, r=r)} **Count the different {things}, step by step.**",
        answer=Fill(
            f"In order, there are [[{perm(n, r)}]] lists.\n\n"
            f"Each of the {things} is listed [[{factorial(r)}]] times.\n\n"
            f"So there are [[{comb(n, r)}]] different {things}.",
            slips={
                "a": {n**r: "Nothing can be chosen twice."},
                "b": {r: "Count the orders of those that are chosen. It is a factorial."},
            },
            follows={"c": "a / b"},
        ),
        hints=[
            "Multiply the choices at each step. Each step has one choice fewer than the last.",
            "Count the orders of those that are chosen, and divide the lists by that.",
        ],
        solution=f"Count in order, and divide by the orders: {written_out(n, r)}.",
    )


TOPICS = [
    Topic("lists-to-groups", "From lists to groups", lists_to_groups, after="five_cards"),
    Topic("factorials", "Counting in order, and n!", orders, after="five_cards"),
    Topic("combinations", "Combinations, C(n, r)", combinations, after="five_cards"),
    Topic("build-in-steps", "Building a group in steps", in_steps, after="one_suit"),
    Topic("count-and-divide", "Chances by counting", chance_by_counting, after="one_suit"),
]
