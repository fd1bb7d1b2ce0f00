"""Lesson 3's practice, solved by counting equally likely tickets, with no rule for multiplying."""

import re
from fractions import Fraction
from itertools import product

import pytest

from tests.lessons import COURSE, defined_in
from tests.practice.solving import check_topics, numbers_in

NUMBERS = {"two": 2, "three": 3, "four": 4}
NOT_HAPPENING = "on time|dry|miss|do not"


def tickets(prompt):
    """For each event in the story, its equally likely outcomes, as whether it happens."""
    if rounds := re.search(r"rounds (\d+) and (\d+)", prompt):
        throws = list(product(range(1, 7), repeat=2))
        return [[sum(throw) == int(target) for throw in throws] for target in rounds.groups()]
    return [[n < p.numerator for n in range(p.denominator)] for p in numbers_in(prompt)]


def share(events, is_wanted):
    outcomes = list(product(*events))
    return Fraction(sum(map(is_wanted, outcomes)), len(outcomes))


def one_path(prompt):
    path = tuple(
        not re.search(NOT_HAPPENING, part) for part in prompt.split("**")[1].split(" and ")
    )
    return share(tickets(prompt), lambda outcome: outcome == path)


def two_paths(prompt):
    wanted = [1] if "exactly one" in prompt else [0, 2]
    return share(tickets(prompt), lambda outcome: sum(outcome) in wanted)


def at_least_one(prompt):
    tries = NUMBERS.get(re.search(r"at least one of (\w+)", prompt)[1], 1)
    return share(tickets(prompt) * tries, any)


def after_a_run(prompt):
    tries = NUMBERS.get(re.search(r"the next (\w+)", prompt)[1], 1)
    return share(tickets(prompt) * tries, all)


@pytest.mark.slow
def test_every_topic_agrees_with_a_count_of_its_outcomes():
    check_topics(
        3,
        {
            "one-path": one_path,
            "two-paths": two_paths,
            "at-least-one": at_least_one,
            "after-a-run": after_a_run,
        },
    )


def test_the_printed_evidence_leads_to_the_right_verdict_on_every_claim():
    intervals = {}
    for row in defined_in(3, "CLAIMS_TABLE").splitlines()[2:]:
        number, *_, low, high = numbers_in(row)
        intervals.setdefault(number, []).append((low, high))
    for claim, [(low, high), *others] in zip(
        defined_in(3, "CLAIMS"), intervals.values(), strict=True
    ):
        if claim.stated:
            assert (low <= claim.stated <= high) == claim.is_true, claim.key
        else:
            [(other_low, other_high)] = others
            assert low > other_high if claim.is_true else high < other_low, claim.key


def test_the_printed_evidence_is_overleaf_from_the_votes():
    contents = COURSE.find(3).content.contents
    last_vote = max(place for place, item in enumerate(contents) if item.noun == "claim")
    evidence = contents[last_vote + 1]
    assert evidence.new_page and defined_in(3, "CLAIMS_TABLE") in evidence.prompt
