"""Lesson 10, worked through by clicking."""

from chicago_teach.pictures.markup import AS_TEXT
from tests.helpers import choose, page
from tests.walks.walking import click, words


def walk(student):
    student.guess("jack_holds", "About 95%")
    student.guess("no_ace_yet", "It has risen")
    table = student.widget("stud_table")
    choose(table, "Game", "Low")
    assert page(table).select(".is-primary")
    assert "Chicago Low" in words(table)
    click(student.widget("spade_lab"), "Deal 10,000")
    assert "with 4 cards up" in student.reveal("jack_holds")
    student.answer(three_misses="0.41", at_least_one="59%", nobody_has_one="16%")
    lab = student.widget("spade_lab_2")
    click(lab, "Deal 10,000", *["Turn a card"] * 12, "Deal 10,000")
    assert "Best spade: 73.5% (true chance)" in words(lab)
    assert "with 16 cards up" in student.reveal("no_ace_yet")
    student.answer(
        count_dangers="3",
        king_early="41/47",
        king_late="16/19",
        ace_shows="It is certain",
        high_or_low=f"5♠{AS_TEXT}",
    )
    free = student.widget("spade_lab_3")
    click(free, "ace of spades", "king of spades")
    assert "Best spade: 100%" in words(free)
