"""Lesson 2, worked through by clicking."""

from tests.helpers import page
from tests.walks.walking import click, words


def walk(student):
    student.guess("seven_on_top", "Nearly all 30")
    click(student.widget("triangle_lab"), "Roll 36")
    student.answer(expected_nines="20")
    room = student.widget("class_lab")
    click(room, "Roll a new class")
    assert len(page(room).select(".is-you")) == 1
    student.guess("hundred_times", "A hundredth as big")
    student.answer(
        no_twelves="That often happens with fair dice", pooled_share="16%", rolls_to_move="5"
    )
    lab = student.widget("triangle_lab_2")
    click(lab, "Roll 10,000")
    assert "10,036 rolls" in words(lab)
    assert "Your first 36 rolls" in words(student.widget("triangle_lab"))
    assert "Your error after 100 rolls" in student.reveal("hundred_times")
    assert "In your own first 36 rolls" in student.reveal("seven_on_top")
    student.answer(share_of_sevens="0,22", rolls_needed="40,000", small_or_large="12 rolls")
    assert "of 3,600" not in str(page(student.box("sort_charts")))
