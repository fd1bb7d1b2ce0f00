"""Lesson 17, worked through by clicking."""

from tests.helpers import submit
from tests.walks.walking import answer, click, words


def walk(student):
    submit(student.box("six_guess"), '["0.5"]')
    click(lab := student.widget("sixes"), "Run 1,000")
    assert "1,000" in words(lab) and "1/6" not in words(lab)
    answer(student.box("spinner_red"), "1/3")
    assert "three colours" in student.said
    submit(student.box("even_number"), '["6","2","1/3","is"]')
    assert "follows" in words(student.box("even_number"))
    student.guess("which_bag", "Bag B")
    submit(stall := student.box("your_stall"), '["Ball","Book"]')
    assert "Correct" in words(stall)
    student.player.step = student.player.titles.index("Finish") + 1
    assert "Next lesson: Roll for a 2" in words(student.player)
