"""Lesson 15, worked through by clicking."""

from tests.walks.walking import answer, click, words

HAS_LONG_STEPS = True


def walk(student):
    student.guess("six_tries", "It is certain")
    student.guess("likeliest_wait", "The sixth")
    race = student.widget("clock_race")
    for _ in range(6):
        click(race, "Roll until I hit")
    assert "Your lap took" in words(race)
    click(student.widget("waits"), "Run 1,000")
    student.answer(turn_wait="18/125")
    answer(first := student.box("fourth_throw"), "1/6")
    assert "every try before it must miss" in words(first)
    student.answer(
        fourth_throw="(5/6)^3 * 1/6", within_six="0.665", one_lap="36", sam_is_stuck="12 throws"
    )
    student.guess("two_of_twelve", "About 80%")
    click(student.widget("hits"), "Run 100")
    student.answer(orders="56")
    student.answer(turn_hits="0.311")
    student.answer(three_in_ten="C(10,3) * (1/6)^3 * (5/6)^7", two_or_more="46%")
    assert "your 1,006 waits" in student.reveal("six_tries")
    assert "your 100 trials" in student.reveal("two_of_twelve")
