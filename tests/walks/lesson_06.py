"""Lesson 6, worked through by clicking."""

import re

from tests.helpers import buttons, choose
from tests.walks.walking import click, words


def walk(student):
    student.guess("junk_or_royal", "Hand B")
    student.guess("flushes_per_straight", "About 20")
    builder = student.widget("hand_builder")
    choose(builder, "Example", "Unused cards")
    assert "A tie." in words(builder)
    student.answer(who_wins="Rita")
    dealer = student.widget("poker_dealer")
    click(dealer, "Deal 100,000 hands")
    assert "Exact" not in buttons(dealer)
    click(dealer, "7 cards")
    click(dealer, "Deal until it comes")
    assert re.search("Full house.*Found after", student.said)
    student.answer(
        two_cards="1326",
        five_cards="2,598,960",
        one_suit="5 148",
        in_a_row="10240",
        points_by_rarity="215",
    )
    click(student.widget("poker_dealer"), "Exact")
    assert "100,000 deals" in student.reveal("junk_or_royal")
    assert "for every 100" in student.reveal("flushes_per_straight")
    for hand, said in [("2s 3s 4s 5s 6s", "one suit"), ("Qs Ks As 2h 3h", "at an end")]:
        assert said in str(student.lesson.check("a_straight", hand.split()))
