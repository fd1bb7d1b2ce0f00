"""Lesson 9, worked through by clicking."""

from tests.helpers import choose, page
from tests.walks.walking import click, play_a_round_of_tricks, words


def walk(student):
    student.guess("four_winners", "Yes, it gains")
    student.guess("nearly_home", "Yes, call")
    table = student.widget("trick_table")
    assert page(table).select("[data-action=mark]")
    assert "Coach" not in words(table)
    click(student.widget("call_lab"), "Call 1,000 times")
    assert "1,000 calls" in student.reveal("four_winners")
    student.answer(
        worth_at_80="9",
        even_chance="50%",
        house_rule="1 in 4",
        one_danger="42/47",
        who_chose_well="Only Ana",
    )
    student.answer(far_behind="23%")
    lab = student.widget("break_even_lab")
    choose(lab, "Your score", "47")
    assert "47 to 20" in student.reveal("nearly_home")
    student.answer(hanging_step="From 22, a kept call leaves you hanging")
    click(table := student.widget("trick_table"), "Coach")
    assert "Coach:" in words(table)
    table.press("mark", page(table).select_one("[data-action=mark]")["value"])
    play_a_round_of_tricks(table)
    assert "took the last trick" in student.said
