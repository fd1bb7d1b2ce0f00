"""Lesson 16, worked through by clicking."""

from tests.helpers import choose
from tests.walks.walking import click, words

HAS_LONG_STEPS = True


def walk(student):
    student.guess("few_or_many", "Eight dice")
    student.guess("four_times", "Four times as wide")
    student.guess("lopsided", "Flat")
    for lab in ("triangle_lab", "triangle_lab_2"):
        click(student.widget(lab), "Roll 1,000")
    lopsided = student.widget("lopsided")
    choose(lopsided, "Totals of", "50")
    click(lopsided, "Run 100")
    student.answer(one_variance="12")
    student.answer(turn_total="13")
    student.answer(
        twenty_dice="sqrt(20 * 35/12)", the_lead="17", mean_of_many="4 chips", how_many="196"
    )
    means = student.widget("means")
    choose(means, "Means of", "16")
    click(means, "Run 100")
    assert "100 means" in words(means)
    student.answer(turn_range="330")
    student.answer(far_out="About 2.5%")
    assert "1,000 rolls of two dice" in student.reveal("few_or_many")
    assert "1,000 totals of two dice" in student.reveal("four_times")
    assert "your 100 totals" in student.reveal("lopsided")
