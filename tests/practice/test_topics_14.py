"""Lesson 14's topics, solved from their wording by listing a whole population."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from tests.practice.solving import check_topics, numbers_in

FACTS = r", (\S+) (.*?) and the rest (.*?)\. Of those that .*?, (\S+) (.*?)\. Of the rest, (\S+) "
NO_SIGN = "passed|negative|inbox|clear roads|without a win|failed to sprout|no sound|no six"


def population(shown, total=720_000):
    """How many there are of each kind, and the words for the two causes and for the sign."""
    base, cause, other, if_so, sign, if_not = re.search(FACTS, shown).groups()
    base, if_so, if_not = numbers_in(f"{base} {if_so} {if_not}")
    kinds = Counter()
    for words, size, share in ((cause, total * base, if_so), (other, total - total * base, if_not)):
        kinds[words, True] = size * share
        kinds[words, False] = size - kinds[words, True]
    assert all(size.denominator == 1 for size in kinds.values())
    return kinds, (cause, other), sign


def asked_for(shown, total=720_000):
    kinds, causes, sign = population(shown, total)
    question = shown.split("**")[1]
    named = [cause for cause in causes if cause in question] or causes
    return sum(kinds[cause, sign in question] for cause in named)


def frequencies(shown):
    return asked_for(shown, numbers_in(shown)[0])


def turned(shown):
    kinds, causes, sign = population(shown)
    has_sign = f"at random from those that {sign}." in shown
    [cause] = (cause for cause in causes if cause in shown.split("**")[1])
    return kinds[cause, has_sign] / sum(kinds[each, has_sign] for each in causes)


def pairs_drawn(shown):
    """The two kinds, and every pair of things in order."""
    sizes = re.findall(r"(\d+) (\w+)", shown)[:2]
    things = [kind for size, kind in sizes for _ in range(int(size))]
    return [kind for _, kind in sizes], list(permutations(things, 2))


def branches(ends):
    """Of a tree whose four ends hold these numbers."""
    top, low = sum(ends[:2]), sum(ends[2:])
    wholes = [top + low] * 2 + [top] * 2 + [low] * 2
    return list(map(Fraction, [top, low, *ends], wholes))


def whole_frequency_tree(shown):
    a, b, c, d = population(shown, numbers_in(shown)[0])[0].values()
    return [a + b, c + d, a, b, c, d, a / (a + c)]


def whole_probability_tree(shown):
    ends = list(population(shown)[0].values())
    return [*branches(ends), (ends[0] + ends[2]) / sum(ends)]


def whole_tree_of_draws(shown):
    kinds, pairs = pairs_drawn(shown)
    mixed = Fraction(sum(a != b for a, b in pairs), len(pairs))
    ends = [pairs.count((a, b)) for a in kinds for b in kinds]
    return [*branches(ends), mixed if "one of each" in shown else 1 - mixed]


def tree(shown):
    if "two at random" not in shown:
        return asked_for(shown) / 720_000
    question, (_, pairs) = shown.split("**")[1], pairs_drawn(shown)
    kind = question.removesuffix("?").split()[-1]
    tests = {
        "one of each": lambda pair: len(set(pair)) == 2,
        "the same": lambda pair: len(set(pair)) == 1,
        "both": lambda pair: pair == (kind, kind),
        "at least one": lambda pair: kind in pair,
    }
    test = next(test for words, test in tests.items() if words in question)
    return Fraction(sum(map(test, pairs)), len(pairs))


def table(shown):
    events = re.search(r"A is those that (.*?), and B is those that (.*?)\.", shown).groups()
    rows = [numbers_in(row)[:2] for row in re.findall(r"A′?: (.*?)\.", shown)]
    everyone = [
        {"A" if a == 0 else "A′", "B" if b == 0 else "B′"}
        for a, row in enumerate(rows)
        for b, size in enumerate(row)
        for _ in range(int(size))
    ]
    if signs := re.search(r"P\((\S+) \| (\S+)\)", shown):
        wanted, known = signs.groups()
    else:
        parts = re.search(r"Given that (.*), what (.*)\?", shown).groups()
        # The words for "not A" and "not B" are not defined, so a reader goes by their sense.
        known, wanted = (
            next((name for name, words in zip("AB", events, strict=True) if words in part), None)
            or ("B′" if re.search(NO_SIGN, part) else "A′")
            for part in parts
        )
    kept = [each for each in everyone if known in each]
    return Fraction(sum(wanted in each for each in kept), len(kept))


@pytest.mark.slow
def test_topics():
    solvers = {
        "complete-frequencies": whole_frequency_tree,
        "complete-chances": whole_probability_tree,
        "complete-draws": whole_tree_of_draws,
        "frequency-trees": frequencies,
        "given-in-a-table": table,
        "probability-trees": tree,
        "turn-a-tree": turned,
    }
    check_topics(14, solvers)
