"""Lesson 3, worked through by clicking."""

from tests.helpers import buttons, choose
from tests.walks.walking import click, words


def walk(student):
    student.guess("hot_hand", "Sam: he is due")
    streaks = student.widget("streak_lab")
    click(streaks, "Play 10,000 games")
    choose(streaks, "Streak", "2")
    assert "After 2 misses in a row" in student.said
    assert "Mixed" not in words(streaks)
    student.answer(after_six_misses="5/36", two_in_a_row="20/1296")
    for rounds, status in [({2, 3}, "incorrect"), ({3, 7}, "correct"), ({9, 10}, "correct")]:
        assert student.lesson.check("make_both", rounds).status == status
    student.guess("best_in_class", "5")
    student.answer(someone_hits_nine="0.298", exactly_one="26%")
    # These have 12 ways of 36, so adding their chances gives a third.
    assert student.lesson.check("make_some", {4, 5, 6}).status == "incorrect"
    student.answer(read_an_interval="Not much yet: simulate more games")

    checker = student.widget("claim_checker")
    assert "Claim 5" not in buttons(checker)
    for number in range(1, 5):
        click(checker, f"Claim {number}", "True", "Simulate 10,000 games", "Exact value")
        assert ("False" if number == 3 else "True") in student.said
    assert "Next claim" not in buttons(checker)
    student.box("letter_to_the_editor")
    assert "10,000 games" in student.reveal("best_in_class")
    assert "Your hit rates in round 7" in student.reveal("hot_hand")
    student.answer(two_sheets="5")
    assert "all_blank" not in student.done
    click(student.widget("claim_checker_2"), "Claim 8", "True", "Simulate 100 games", "Exact value")
    assert "True" in student.said
    assert "28.2% of games" in str(student.lesson.check("make_some", {6, 7}))
    assert "3 of 1,296" in str(student.lesson.check("make_both", {2, 4}))
