"""Lesson 3, worked through by clicking."""

from tests.helpers import choose
from tests.walks.walking import click

HAS_LONG_STEPS = True


def walk(student):
    student.guess("hot_hand", "Sam: he is due")
    student.guess("best_in_class", "5")
    streaks = student.widget("streak_lab")
    click(streaks, "Play 10,000 games")
    choose(streaks, "Streak", "2")
    assert "After 2 misses in a row" in student.said
    assert "Your hit rates in round 7" in student.reveal("hot_hand")
    student.answer(
        after_six_misses="5/36",
        two_in_a_row="20/1296",
        someone_hits_nine="0.298",
        exactly_one="26%",
    )
    checker = student.widget("claim_checker")
    for number in range(1, 9):
        click(checker, f"Claim {number}", "True", "Simulate 10,000 games", "Exact value")
        assert ("False" if number == 6 else "True") in student.said
    student.answer(read_an_interval="Not much yet: simulate more games", two_sheets="5")
    assert "10,000 games" in student.reveal("best_in_class")
