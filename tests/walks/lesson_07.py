"""Lesson 7, worked through by clicking."""

from tests.helpers import buttons
from tests.walks.walking import answer, click, words


def walk(student):
    student.guess("pair_or_royal", "Keep the three spades")
    student.guess("keep_the_ace", "It makes no difference")
    student.answer(unseen_cards="47")
    answer(flush := student.box("flush_draw"), "19%")
    assert "one more figure" in words(flush)
    student.answer(flush_draw="19.1%")
    lab = student.widget("draw_lab")
    for thrown in (["jack of diamonds"], ["king of spades", "queen of spades"]):
        for name in (*thrown, "four of clubs"):
            click(lab, f"Throw the {name}")
        assert f"Throwing {len(thrown) + 1}" in student.said
        click(lab, f"Draw {len(thrown) + 1}")
        click(lab, "Draw 1,000 times")
        assert "Mean of your 1,001 draws" in words(lab)
        click(lab, "Choose again")
    click(lab, *(name for name in buttons(lab) if name.startswith("Throw the")))
    assert "1,533,939 possible draws" in words(lab)
    assert "Your mean points" in student.reveal("pair_or_royal")
    student.answer(
        straight_outs="8 outs",
        cards_seen="7/42",
        two_hearts="4.2%",
        pair_outs="12",
        value_of_the_draw="1.21",
    )
    assert "7 hearts among 45" in str(student.lesson.check("glimpse", ["3h", "4h"]))
