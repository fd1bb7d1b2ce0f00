"""Lesson 4, worked through by clicking."""

from tests.helpers import choose
from tests.walks.walking import answer, click, words


def walk(student):
    click(tickets := student.widget("ticket_lab"), "Run 1,000")
    assert "mean" in words(tickets).lower()
    student.guess("how_often_average", "About 50")
    click(lab := student.widget("rules_lab"), "Play 10,000 games")
    assert "More players" not in words(lab)
    student.guess("three_dice", "It goes up")
    assert "of 10,000 games" in student.reveal("how_often_average")
    student.answer(
        price_of_a_throw="2.9 chips", two_prizes="1,5", fair_prize_eleven="90", middle_points="4/9"
    )
    lab = student.widget("rules_lab_2")
    assert words(lab).count("Exact mean") == 1  # Only the standard game has been played.
    click(lab, "Play 10,000 games")
    assert words(lab).count("Exact mean 1.00") == 2
    designs = [{3, 4, 6, 7}, {0, 1, 8, 10}, {1, 2, 8, 9}]
    marks = [student.lesson.check("design_spinner", numbers).status for numbers in designs]
    assert marks == ["incorrect", "incorrect", "correct"]
    choose(lab := student.widget("rules_lab_3"), "Right", "Elimination")
    click(lab, "More players")
    assert "Your mean over 10,000 games" in student.reveal("three_dice")
    student.answer(
        effect_of_shuffling="It changes neither",
        effect_of_big_dice="It changes only the spread",
        effect_of_elimination="It changes the mean",
    )
    deviation = student.box("whole_deviation")
    answer(deviation, "14")
    assert "That is the variance" in words(deviation)
    student.answer(whole_deviation="sqrt(14)")
    for numbers, said in [({0, 1, 2, 10}, "mean of 3.25"), ({3, 4, 6, 7}, "only 1.58")]:
        assert said in str(student.lesson.check("design_spinner", numbers))
