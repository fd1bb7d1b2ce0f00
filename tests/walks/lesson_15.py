"""Lesson 15, worked through by clicking."""

from tests.walks.walking import answer, click, words


def walk(student):
    student.guess("six_tries", "It is certain")
    student.guess("likeliest_wait", "The sixth")
    race = student.widget("clock_race")
    for _ in range(6):
        click(race, "Roll until I hit")
    assert "Your lap took" in words(race)
    click(student.reach(student.guide.back_to("wait_shape")), "Run 1,000")
    answer(first := student.box("fourth_throw"), "1/6")
    assert "every try before it must miss" in words(first)
    student.answer(fourth_throw="(5/6)^3 * 1/6", within_six="0.665", sam_is_stuck="12 throws")

    student.guess("two_of_twelve", "About 80%")
    click(student.reach(student.guide.back_to("hits_shape")), "Run 100")
    student.answer(orders="56", three_in_ten="C(10,3) * (1/6)^3 * (5/6)^7")
    assert "your 100 trials" in student.reveal("two_of_twelve")

    assert "your 1,006 waits" in student.reveal("six_tries")
    click(student.widget("packets"), "Run 100")
    student.answer(turn_wait="18/125", one_lap="36", turn_hits="0.311", two_or_more="46%")
