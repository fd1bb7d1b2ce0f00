"""Lesson 12, worked through by clicking."""

from tests.helpers import page
from tests.walks.walking import click


def walk(student):
    student.guess("seven_of_ten", "About 2%")
    student.guess("small_edge", "About 95%")
    lab = student.widget("luck_lab")
    click(lab, "Hold 1,000 contests")
    assert "1,000 contests" in student.reveal("seven_of_ten")
    assert page(student.box("example")).select("[role=img], img")
