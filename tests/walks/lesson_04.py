"""Lesson 4, worked through by clicking."""

from tests.helpers import choose
from tests.walks.walking import answer, click, words

HAS_LONG_STEPS = True


def walk(student):
    student.guess("how_often_average", "About 50")
    click(student.widget("rules_lab"), "Play 10,000 games")
    assert "of 10,000 games" in student.reveal("how_often_average")
    student.answer(
        price_of_a_throw="2.9 chips", two_prizes="1,5", fair_prize_eleven="90", middle_points="4/9"
    )
    student.guess("three_dice", "It goes up")
    lab = student.widget("rules_lab_2")
    choose(lab, "Right", "Three dice")
    click(lab, "Play 10,000 games")
    click(lab, "More players")
    assert "Your mean over 10,000 games" in student.reveal("three_dice")
    student.answer(
        effect_of_shuffling="It changes neither",
        effect_of_big_dice="It changes only the spread",
        effect_of_elimination="It changes the mean",
    )
    deviation = student.box("whole_deviation")
    answer(deviation, "14")
    assert "That is the variance" in words(deviation)
    student.answer(whole_deviation="sqrt(14)")
