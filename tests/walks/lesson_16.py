"""Lesson 16, worked through by clicking."""

from tests.helpers import choose
from tests.walks.walking import click, words


def walk(student):
    student.guess("four_times", "Four times as wide")
    student.guess("lopsided", "Flat")
    for lab in ("triangle_lab", "triangle_lab_2"):
        click(student.widget(lab), "Roll 1,000")
    lopsided = student.widget("lopsided")
    choose(lopsided, "Totals of", "50")
    click(lopsided, "Run 100")
    student.answer(twenty_dice="sqrt(20 * 35/12)", the_lead="17")
    assert "1,000 totals of two dice" in student.reveal("four_times")

    student.guess("few_or_many", "Eight dice")
    means = student.widget("means")
    choose(means, "Means of", "16")
    click(means, "Run 100")
    assert "100 means" in words(means)
    student.answer(mean_of_many="4 chips", far_out="About 2.5%")
    assert "Your wins in 1,000 rolls of two dice" in student.reveal("few_or_many")
    assert "your 100 totals" in student.reveal("lopsided")

    student.answer(one_variance="12", turn_total="13", how_many="196", turn_range="330")
    student.player.step = student.guide.route.finish
    assert "optional steps" in words(student.player)
    assert "Next lesson" not in words(student.player)
