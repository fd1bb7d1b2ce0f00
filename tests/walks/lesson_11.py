"""Lesson 11, worked through by clicking."""

from tests.helpers import choose
from tests.walks.walking import click, fill, words


def walk(student):
    student.guess("sixty_in", "Call")
    click(student.widget("price_lab"), "Call 1,000 times")
    student.answer(whole_pot="1/7", half_pot="2/7", who_should_call="Neither")
    student.guess("long_night", "About 45%")
    assert "1,000 calls" in student.reveal("sixty_in")
    student.answer(call_worth="40")
    splitter = student.widget("pot_splitter")
    fill(splitter, "Your guess for Ana", "60")
    fill(splitter, "Your guess for Bo", "50")
    click(splitter, "Divide")
    assert "You had 2 of 2 right" in words(splitter)
    student.answer(main_pot="80", side_split="45", drift="800")
    choose(splitter := student.widget("pot_splitter"), "Players", "4")
    assert "Dee" in words(splitter)
    ruin = student.widget("ruin_lab")
    click(ruin, "Play 1,000 games", "Exact")
    assert "1,000 games" in student.reveal("long_night")
