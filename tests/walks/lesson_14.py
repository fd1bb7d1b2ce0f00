"""Lesson 14, worked through by clicking."""

from tests.walks.walking import click, words

HAS_LONG_STEPS = True


def walk(student):
    student.guess("whose_six", "About 67%")
    student.guess("positive_test", "About 90%")
    game = student.widget("whose_die")
    for _ in range(3):
        click(game, "Throw until a six")
        click(game, "Sam's")
    assert "right out of 3" in words(game)
    student.answer(
        sams_sixes="20",
        all_sixes="75",
        sam_given_six="27%",
        painted_die="1/12",
        second_branch="0.3",
        one_of_each="48/110",
        ill_given_positive="18/116",
    )
    assert "4/15" in words(student.widget("tree"))
    click(student.widget("clinic"), "Run 1,000")
    assert "of your 3 sixes" in student.reveal("whose_six")
    assert "of your 1,000 positives" in student.reveal("positive_test")
