from fractions import Fraction

import numpy as np
import pytest

from chicago_teach import Distribution, dice
from chicago_teach.course.claims import Claim
from chicago_teach.dice.sheets import TARGETS, after_a_streak, exact_sheets, rounds, throw_sheets
from tests.lessons import COURSE

CLAIMS = COURSE.find(3).content.all(Claim)


def test_sheets_add_up_to_the_score_distribution():
    assert exact_sheets().map(int.bit_count) == dice.score_distribution()


@pytest.mark.parametrize("length", [1, 4])
@pytest.mark.parametrize("of_hits", [True, False])
def test_no_streak_changes_any_rounds_chance(length, of_hits):
    for target in TARGETS[length:]:
        assert (
            after_a_streak(exact_sheets(), [target], length, of_hits)[True] == dice.totals()[target]
        )


def test_mixing_rounds_fakes_a_hot_hand():
    hot, cold = (
        after_a_streak(exact_sheets(), TARGETS[1:], 1, hits)[True] for hits in (True, False)
    )
    assert (hot, cold) == (Fraction(1, 9), Fraction(56, 585))


def test_streaks_look_only_at_the_rounds_just_before():
    sheets = Distribution({rounds(5, 6, 7): 1, rounds(6): 2, rounds(2, 7): 4, rounds(5, 6): 8})
    assert after_a_streak(sheets, [7], 2, of_hits=True).counts == {True: 1, False: 8}
    assert after_a_streak(sheets, [7], 2, of_hits=False).counts == {True: 4}


def test_each_claims_simulation_agrees_with_its_exact_value():
    games = 500_000
    sheets = throw_sheets(np.random.default_rng(1), games, 3)
    for claim in CLAIMS:
        for measure in claim.measures:
            margin = 4 * (measure.chance * (1 - measure.chance) / games) ** 0.5
            assert measure.happened(sheets).mean() == pytest.approx(measure.chance, abs=margin)


def test_only_one_claim_is_false_and_its_form_does_not_mark_it_out():
    [false] = [claim for claim in CLAIMS if not claim.is_true]
    assert (len(CLAIMS), false.prompt) == (8, "The most common final score is zero.")
    assert false not in (CLAIMS[0], CLAIMS[-1])
    assert sum(claim.stated is None and len(claim.measures) == 2 for claim in CLAIMS) == 4
