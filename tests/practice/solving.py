"""Trying a topic against a second solution, which knows only what a student is shown."""

import re
from fractions import Fraction
from unittest.mock import patch

import pytest

from chicago_teach.experiments.solving import replaying
from chicago_teach.practice.asked import Asked
from chicago_teach.practice.catalogue import offers
from chicago_teach.publish.checks.questions import flaws_in_topics
from tests.lessons import COURSE

SEEDS, FEWEST_ANSWERS = 200, 8


def numbers_in(text):
    """Whole numbers, decimals, fractions and percentages, in order."""
    found = re.findall(r"(\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?)(%?)", text)
    return [Fraction(digits.replace(",", "")) / (100 if sign else 1) for digits, sign in found]


# A tree is drawn for thousands of seeds. The search for outside luck has tests of its own.
@patch.object(replaying, "SECOND_LOOKS", 4)
def check_topics(lesson, solvers):
    """A solver takes a question's prompt, with its diagram in words, and returns the answer.

    For a hands-on question, that is whatever `check` takes.
    """
    entry = COURSE.find(lesson)
    assert list(flaws_in_topics(entry)) == []
    assert set(solvers) == {topic.key for topic in entry.content.topics}
    for offer in offers([entry]):
        every = (Asked.of(offer, seed) for seed in range(SEEDS))
        different = {asked.mark: asked for asked in every}.values()
        assert len({asked.answer for asked in different}) >= FEWEST_ANSWERS, offer.name
        for asked in different:
            problem, shown = asked.problem, f"{asked.prompt}\n\n{asked.figure}".strip()
            solved = solvers[offer.topic.key](shown)
            if problem.form:
                assert problem.check(solved).status == "correct", shown
                assert len(problem.hints) == 2 and problem.solution, shown
                continue
            expected = pytest.approx(solved) if isinstance(solved, float) else solved
            assert problem.answer == expected, shown
            assert len(problem.hints) == 2 and problem.slips, shown
            stated = re.search(r"\*\*(.+?)\*\*", problem.solution)[1]
            assert problem.check(stated).status == "correct", problem.solution
