"""Lesson 5, worked through by clicking."""

import re

from tests.helpers import submit
from tests.walks.walking import click, fill, words


def walk(student):
    student.guess("as_bad_as_sam", "About 1 in 20")
    click(student.widget("triangle_lab"), "Roll 36")
    mystery = student.widget("mystery_dice_2")
    click(mystery, "Roll 1,000")
    assert "of 1,000 fair samples" in words(mystery)
    click(mystery, "I say fair")
    assert re.search("These dice are (fair|loaded)", student.said)
    student.answer(passed_the_test="These rolls give no evidence of loading")
    student.guess("class_of_thirty", "About 5%")
    click(student.widget("alarm_lab"), "Test 100 classes")
    assert "No evidence of loading" in words(student.widget("mystery_dice"))
    assert "Your own fair dice" in student.reveal("as_bad_as_sam")
    assert "They hold 385 samples" in words(student.box("idea"))
    student.answer(share_at_least="12%", same_error="Bo's")
    assert "of 100 classes" in student.reveal("class_of_thirty")
    student.answer(
        expected_alarms="7",
        alarm_in_ten="0.4",
        what_next="Agree on a number of fresh rolls, and test only those",
    )
    real = student.widget("mystery_dice_3")
    for total, count in enumerate((30, *[1] * 9, 21), start=2):
        fill(real, f"Box {total}", str(count))
    assert "60 rolls" in words(real)
    assert "Suspicious" in words(real)
    reader = student.widget("rolls_upload")
    submit(reader, "[7, 5, 9, 8, 6]")
    click(reader, "Add to my tally")
    assert "65 rolls" in words(student.lesson.widget("tally_pad"))
    click(reader, "Take them out")
    assert "60 rolls" in words(student.widget("tally_pad"))
