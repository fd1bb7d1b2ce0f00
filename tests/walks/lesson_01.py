"""Lesson 1, worked through by clicking."""

from tests.helpers import choose, submit
from tests.walks.walking import answer, click, words


def walk(student):
    for number in range(1, len(student.player.titles) + 1):
        student.player.step = number
        assert "/36" not in " ".join(map(words, [student.player, *student.player.widgets]))
    choose(table := student.widget("dice_table"), "Speed", "Instant")
    click(table, *["Roll"] * 3)
    student.guess("most_common_total", "All about the same")
    student.guess("eleven_or_twelve", "Round 11")
    click(table := student.widget("dice_table", 1), *["Roll"] * 8)
    assert "Game over" in words(table)
    assert "/36" not in words(table)
    student.answer(p_five="1 in 9")
    assert "6/36" in words(student.widget("dice_table"))
    submit(explain := student.box("why_seven"), "Seven has six ways.")
    assert "One good answer" in words(explain)

    click(games := student.widget("rounds_lab"), "Play 1,000 games")
    assert "had 3,003 throws" in words(games)
    assert "All about the same" in student.reveal("most_common_total")
    answer(student.box("outcomes"), "21")
    assert "order of the dice" in student.said
    student.answer(outcomes="36", ways_ten="3", p_nine_or_more="10/36", p_miss_eight="86%")
    student.answer(who_is_favourite="Rita")
