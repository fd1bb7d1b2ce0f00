"""Lesson 13's topics, solved from their wording by trying every possibility."""

import re
from fractions import Fraction
from itertools import product

import pytest

from tests.practice.solving import check_topics, numbers_in

THROWS = list(product(range(1, 7), repeat=2))


def only(found):
    [one] = found
    return one


def fits(signs, a, b):
    """Whether something is in a set such as A′ ∩ B."""
    first, second = a != ("A′" in signs), b != ("B′" in signs)
    return first and second if "∩" in signs else first or second


def crowds(total, a, b):
    """Every way that two groups of these sizes can overlap."""
    for start in range(max(0, a - b), min(a, total - b) + 1):
        yield [(n < a, start <= n < start + b) for n in range(total)]


def venn(shown):
    facts = re.match(r"Out of (\d+) .*?, (\d+) (.*?), (\d+) .*?, and (\d+) \w+ (\w+)\.", shown)
    total, a, a_words, b, told, which = facts.groups()
    crowd = only(
        each
        for each in crowds(int(total), int(a), int(b))
        if each.count((which == "both",) * 2) == int(told)
    )
    question = re.search(r"\*\*(.*)\*\*", shown)[1]
    tests = {
        "but not both": lambda a, b: a != b,
        "or both": lambda a, b: a or b,
        "neither": lambda a, b: not a and not b,
        "both": lambda a, b: a and b,
        f"{a_words} but did not": lambda a, b: a and not b,
        "but did not": lambda a, b: b and not a,
    }
    test = next(test for words, test in tests.items() if words in question)
    ways = sum(test(*each) for each in crowd)
    return ways if "How many" in question else Fraction(ways, len(crowd))


def table(shown):
    signs = re.search(r"A′? [∩∪] B′?", shown)[0]
    rows = re.findall(r", (\d+|\(\w\)), (\d+|\(\w\)), (\d+|\(\w\))\.", shown)
    boxes = dict(zip(product((True, False, None), repeat=2), sum(rows, ()), strict=True))
    known = {box: int(words) for box, words in boxes.items() if words.isdigit()}
    total = known[None, None]
    a = known[True, None] if (True, None) in known else total - known[False, None]
    b = known[None, True] if (None, True) in known else total - known[None, False]

    def agrees(crowd):
        if "independent" in shown:
            return Fraction(crowd.count((True, True)), a) == Fraction(b, total)
        return all(crowd.count(box) == n for box, n in known.items() if None not in box)

    ways = sum(fits(signs, *each) for each in only(filter(agrees, crowds(total, a, b))))
    return ways if "How many" in shown else Fraction(ways, total)


def happens(words, red, blue):
    if "double" in words:
        return red == blue
    if words.startswith("an "):
        return (red + blue) % 2 == ("odd" in words)
    [number] = numbers_in(words)
    if "at least one" in words:
        return number in (red, blue)
    value = red if "red" in words else blue if "blue" in words else red + blue
    return value >= number if "more" in words else value <= number


def dice_events(shown):
    events, signs = re.findall("“(.*?)”", shown), re.search(r"P\((.*)\)", shown)[1]
    ways = sum(fits(signs, *(happens(words, *throw) for words in events)) for throw in THROWS)
    return Fraction(ways, len(THROWS))


def rule(shown):
    facts, question = shown.split("**")[:2]
    a, b, *told = (int(100 * chance) for chance in numbers_in(facts))

    def agrees(crowd):
        overlap = crowd.count((True, True))
        if told:
            return told == [sum(map(any, crowd)) if "at least one" in facts else overlap]
        return 100 * overlap == a * b if "independent" in facts else overlap == 0

    crowd = only(filter(agrees, crowds(100, a, b)))
    if "neither" in question:
        return Fraction(crowd.count((False, False)), 100)
    return Fraction(sum(map(all if "both" in question else any, crowd)), 100)


def complete(shown):
    total, a, b, overlap = map(int, numbers_in(shown)[:4])
    crowd = only(each for each in crowds(total, a, b) if each.count((True, True)) == overlap)
    return [crowd.count(region) for region in product((True, False), repeat=2)]


def shade(shown):
    name = re.search(r"Shade (.*?)\.", shown)[1]
    regions = product((True, False), repeat=2)
    return {region for region in regions if fits(name, *region) != name.endswith(")′")}


@pytest.mark.slow
def test_topics():
    solvers = {
        "complete-venn": complete,
        "shade-a-set": shade,
        "venn-diagrams": venn,
        "two-way-tables": table,
        "two-dice-events": dice_events,
        "addition-rule": rule,
    }
    check_topics(13, solvers)
