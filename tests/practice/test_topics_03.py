"""Lesson 3's practice, solved by counting equally likely tickets, with no rule for multiplying."""

import re
from fractions import Fraction
from itertools import product

import pytest

from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Guess, Note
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
    story, question, _ = prompt.split("**")
    if "Chicago" in story:
        throws = list(product(range(1, 7), repeat=2))
        return share([[sum(t) == target for t in throws] for target in numbers_in(question)], all)
    if "bag" in story:
        red, blue = map(int, numbers_in(story))
        bag = ["red"] * red + ["blue"] * blue
        return share([[c == asked for c in bag] for asked in re.findall("red|blue", question)], all)
    return share(tickets(prompt) * NUMBERS[re.search(r"the next (\w+)", prompt)[1]], all)


def complete_tree(prompt):
    first, second = events = tickets(prompt.split("**")[0])
    asked = re.search(r"P\((.+?)\) =", prompt)[1]
    path = tuple(not re.search(NOT_HAPPENING, part) for part in asked.split(" and "))
    no, yes_next = 1 - share([first], all), share([second], all)
    return [no, 1 - yes_next, yes_next, 1 - yes_next, share(events, path.__eq__)]


def judge_a_claim(prompt):
    story, claim = prompt.split("Jo says")
    events, claimed = tickets(story), numbers_in(claim)[0]
    truth = share(events, any)
    reasons = {
        truth: ["right", "counts every right path once"],
        share(events, sum): ["too high", "counts one path twice"],
        share(events, lambda outcome: sum(outcome) == 1): ["too low", "leaves out one path"],
        share(events, all): ["too low", "uses only one path"],
    }
    return [truth, *reasons[claimed]]


def test_the_answer_after_a_run_is_never_printed_in_the_question():
    [topic] = [each for each in COURSE.find(3).content.topics if each.key == "after-a-run"]
    for problem in (topic.problem(seed=seed) for seed in range(60)):
        assert problem.answer not in numbers_in(problem.prompt), problem.prompt


@pytest.mark.slow
def test_every_topic_agrees_with_a_count_of_its_outcomes():
    check_topics(
        3,
        {
            "complete-tree": complete_tree,
            "judge-a-claim": judge_a_claim,
            "one-path": one_path,
            "two-paths": two_paths,
            "at-least-one": at_least_one,
            "after-a-run": after_a_run,
        },
    )


def test_the_printed_evidence_leads_to_the_right_verdict_on_every_claim():
    content, intervals = COURSE.find(3).content, {}
    for key in ("evidence", "more_evidence"):
        note = content.find(key, Note)
        assert note.new_page
        for row in re.findall(r"^\| \d.*", note.prompt, re.M):
            number, *_, low, high = numbers_in(row)
            intervals.setdefault(number, []).append((low, high))
    for claim, [(low, high), *others] in zip(content.all(Claim), intervals.values(), strict=True):
        if claim.stated:
            assert (low <= claim.stated <= high) == claim.is_true, claim.key
        else:
            [(other_low, other_high)] = others
            assert low > other_high if claim.is_true else high < other_low, claim.key


def test_only_the_made_up_run_has_no_streak_and_that_is_rare():
    prompt = COURSE.find(3).content.find("fake_run", Guess).prompt
    runs = re.findall("[HT]{24}", prompt.replace(" ", ""))
    assert [run for run in runs if not re.search("HHH|TTT", run)] == [defined_in(3, "FAKE_RUN")]
    ending_in_one, ending_in_two = 2, 0
    for _ in range(23):
        ending_in_one, ending_in_two = ending_in_one + ending_in_two, ending_in_one
    assert defined_in(3, "NO_THREE_ALIKE") == Fraction(ending_in_one + ending_in_two, 2**24)
