"""Lesson 14, worked through by clicking."""

from tests.walks.walking import click, words


def walk(student):
    student.guess("whose_six", "About 67%")
    game = student.widget("whose_die")
    for _ in range(3):
        click(game, "Throw until a six")
        click(game, "Sam's")
    assert "right out of 3" in words(game)
    # The figure on the true tile of each vote is a right answer to its question.
    student.answer(sam_given_six="27%", painted_die="1/12")
    assert "About 27%" in (said := student.reveal("whose_six")) and "of your 3 sixes" in said

    student.guess("positive_test", "About 90%")
    click(student.widget("clinic"), "Run 1,000")
    student.answer(ill_given_positive="16%")
    student.guess("first_or_second", "Sam")
    click(student.widget("takers"), "Run 1,000")
    student.answer(going_second="No: they are equal", exit_socks="26/56")
    assert "About 16%" in (said := student.reveal("positive_test")) and "1,000 positives" in said
    assert "your 1,000 trials" in student.reveal("first_or_second")

    student.answer(sams_sixes="20", all_sixes="75", second_branch="0.3", one_of_each="48/110")
    assert "4/15" in words(student.widget("tree"))
