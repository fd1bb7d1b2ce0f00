"""Lesson 13, worked through by clicking."""

from tests.walks.walking import answer, click, words


def walk(student):
    student.guess("either_bet", "About 26")
    student.guess("longer_bet", "Rita")
    click(student.widget("bets"), "Run 1,000")
    venn = student.box("overlap")
    answer(venn, "10")
    assert "double six twice" in words(venn)
    student.answer(
        overlap="9", outside="19", p_six_or_high="17/36", high_without_six="1/6", table="20"
    )
    student.answer(red_and_seven="Independent", double_and_seven="Mutually exclusive")
    events = student.widget("events")
    click(events, "or")
    assert "P(A ∪ B) = 17/36" in words(events)
    assert "of your 1,000 throws" in student.reveal("either_bet")
    assert "wins in your 1,000 throws" in student.reveal("longer_bet")
